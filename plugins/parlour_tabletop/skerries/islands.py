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
    """`coming` is the row of tiles that refills the offer. Everybody can see it."""

    map: Map
    offer: tuple[int | None, ...]
    coming: tuple[int, ...]

    @classmethod
    def dealt(cls, rng: Rng) -> "State":
        tiles = rng.shuffled(range(1, len(TILES)))
        first = Map(span=SPAN).laying(Spot(0, 0), unturned(0))
        return cls(first, tuple(tiles[:OFFERED]), tuple(tiles[OFFERED:]))

    @property
    def seat(self) -> int:
        return (len(self.map.tiles) - 1) % 2

    def lays(self) -> Iterator[Lay]:
        for slot, tile in enumerate(self.offer):
            if tile is not None:
                yield from (Lay(slot, *each) for each in self.map.fitting(unturned(tile)))

    def after(self, lay: Lay) -> "State":
        offer = list(self.offer)
        offer[lay.slot] = self.coming[0] if self.coming else None
        return State(self.map.laying(lay.spot, lay.way), tuple(offer), self.coming[1:])

    def islands(self) -> Iterator[Island]:
        for spots, gaps in self.map.regions(LAND):
            size = majority = 0
            for spot in spots:
                tile = TILES[self.map.at[spot].tile]
                size += 1 + 2 * tile.lighthouses
                majority += tile.puffins - tile.seals
            yield Island(size, gaps, majority)

    def scores(self) -> list[int]:
        islands = list(self.islands())
        return [sum(each.worth for each in islands if each.owner == seat) for seat in (0, 1)]

    def outcome(self) -> Outcome | None:
        # A map that can still grow has room for any tile, and listing the lays is slow.
        can_grow = any(max(each) - min(each) + 1 < SPAN for each in zip(*self.map.at, strict=True))
        if any(self.offer) and (can_grow or any(self.lays())):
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
