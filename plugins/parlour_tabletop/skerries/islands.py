"""The tiles, the map that they make, and what its islands are worth."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from parlour import Outcome, Picture, Rng, say
from parlour.kit.decks import read_deck
from parlour.kit.maps import Laid, Map, Spot
from parlour.kit.matches import ranked
from parlour.kit.words import looked_up

LAND, SPAN, OFFERED = "L", 7, 3


class Tile(NamedTuple):
    name: str
    edges: str
    picture: Picture
    puffins: int = 0
    seals: int = 0
    lighthouses: int = 0


TILES = read_deck(Path(__file__).with_name("tiles.csv"), Tile)


def unturned(tile: int) -> Laid:
    return Laid(tile, TILES[tile].edges)


class Lay(NamedTuple):
    """Its text is the tile's letter in the offer, the spot, and its quarter turns: `b@n1e2+3`."""

    slot: int
    spot: Spot
    way: Laid

    def __str__(self) -> str:
        return f"{'abc'[self.slot]}@{self.spot}" + (f"+{self.way.turns}" if self.way.turns else "")

    @property
    def words(self) -> str:
        tile = looked_up(TILES[self.way.tile].name)
        return say("{name} lays a tile: {tile}, at {spot}", tile=tile, spot=self.spot.name)


class Island(NamedTuple):
    size: int  # with its lighthouses
    gaps: int  # edges that still need a shore
    majority: int  # puffins less seals

    @property
    def worth(self) -> int:
        return self.size * (1 if self.gaps else 2)

    @property
    def owner(self) -> int | None:
        return int(self.majority < 0) if self.majority else None


class State(NamedTuple):
    """The `bag` is kept in order and drawn from at random, so that nothing is hidden."""

    map: Map
    offer: tuple[int | None, ...]
    bag: tuple[int, ...]

    @classmethod
    def dealt(cls, rng: Rng) -> "State":
        tiles = rng.shuffled(range(1, len(TILES)))
        first = Map(span=SPAN).laying(Spot(0, 0), unturned(0))
        return cls(first, tuple(tiles[:OFFERED]), tuple(sorted(tiles[OFFERED:])))

    @property
    def seat(self) -> int:
        return (len(self.map.tiles) - 1) % 2

    def lays(self) -> Iterator[Lay]:
        for slot, tile in enumerate(self.offer):
            if tile is not None:
                yield from (Lay(slot, *each) for each in self.map.fitting(unturned(tile)))

    def after(self, lay: Lay, rng: Rng) -> "State":
        offer, bag = list(self.offer), list(self.bag)
        offer[lay.slot] = bag.pop(rng.below(len(bag))) if bag else None
        return State(self.map.laying(lay.spot, lay.way), tuple(offer), tuple(bag))

    def islands(self) -> Iterator[Island]:
        for spots, gaps in self.map.regions(LAND):
            tiles = [TILES[self.map.at[spot].tile] for spot in spots]
            size = sum(1 + 2 * tile.lighthouses for tile in tiles)
            yield Island(size, gaps, sum(tile.puffins - tile.seals for tile in tiles))

    def scores(self) -> list[int]:
        islands = list(self.islands())
        return [sum(each.worth for each in islands if each.owner == seat) for seat in (0, 1)]

    def outcome(self) -> Outcome | None:
        if any(self.lays()):
            return None
        puffins, seals = scores = self.scores()
        return ranked(scores, say("puffins {puffins}, seals {seals}", puffins=puffins, seals=seals))

    def lead(self) -> float:
        """The puffins'. An open island may yet be doubled, or be lost if it is narrowly held."""
        time, lead = min(1, (len(TILES) - len(self.map.tiles)) / 8), 0.0
        for island in self.islands():
            worth: float = island.worth
            if island.gaps:
                hold = 1 - time * 0.4 ** abs(island.majority)
                worth *= hold * (1 + time * 0.6**island.gaps)
            lead += worth * max(-1, min(1, island.majority))
        return lead
