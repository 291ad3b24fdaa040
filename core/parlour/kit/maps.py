"""Square tiles that turn, on a map that grows as they are laid."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import attrs

from parlour._base.phrases import counted, joined, say
from parlour._contract.scene import Piece, Place

__all__ = ["Laid", "Map", "Region", "Spot"]

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south and west
_OPEN = "#33584a"


class Spot(NamedTuple):
    """So many tiles east and south of the first. Its text is `start`, `n1`, `s2e1` and so on."""

    x: int
    y: int

    def __str__(self) -> str:
        parts = zip(("sn"[self.y < 0], "ew"[self.x < 0]), (self.y, self.x), strict=True)
        return "".join(f"{way}{abs(far)}" for way, far in parts if far) or "start"

    @property
    def name(self) -> str:
        """In words: '2 south, 1 east'."""
        down, across = abs(self.y), abs(self.x)
        south, north = say("{steps} south", steps=down), say("{steps} north", steps=down)
        east, west = say("{steps} east", steps=across), say("{steps} west", steps=across)
        parts = [(south, north)[self.y < 0], (east, west)[self.x < 0]]
        said = (part for part, far in zip(parts, (down, across), strict=True) if far)
        return joined(", ", said) or say("the first tile")

    def neighbours(self) -> list["Spot"]:
        """To the north, east, south and west."""
        return [Spot(self.x + dx, self.y + dy) for dx, dy in _STEPS]


class Laid(NamedTuple):
    """A tile, by the game's own number for it, that lies `turns` quarters clockwise.

    `edges` has a letter for what is on its north, east, south and west, as it now lies.
    """

    tile: int
    edges: str
    turns: int = 0

    def turned(self, quarters: int = 1) -> "Laid":
        """Further clockwise."""
        cut = -quarters % 4
        return Laid(self.tile, self.edges[cut:] + self.edges[:cut], (self.turns + quarters) % 4)

    def ways(self) -> list["Laid"]:
        """Each way to turn it that gives other edges."""
        return sorted({(way := self.turned(n)).edges: way for n in (3, 2, 1, 0)}.values())

    @property
    def turning(self) -> str:
        """How it lies, in words."""
        turned = counted(self.turns, "1 quarter turn", "{count} quarter turns")
        return turned if self.turns else say("not turned")


class Region(NamedTuple):
    """Tiles that are joined by one kind of edge, and how many such edges have no tile beyond."""

    spots: frozenset[Spot]
    open_edges: int


@attrs.frozen(cache_hash=True)
class Map:
    """The tiles in the order of their laying. It may grow to `span` tiles each way, or freely."""

    tiles: tuple[tuple[Spot, Laid], ...] = ()
    span: int | None = None

    @cached_property
    def at(self) -> Mapping[Spot, Laid]:
        """The tile on each spot that has one."""
        return dict(self.tiles)

    @cached_property
    def frontier(self) -> Mapping[Spot, str]:
        """Each spot that is open to a tile, with the edges that it needs: `.` for any."""
        if not self.tiles:
            return {Spot(0, 0): "...."}
        beside = {near for spot in self.at for near in spot.neighbours()}.difference(self.at)
        if span := self.span:
            xs, ys = zip(*self.at, strict=True)
            across = range(max(xs) - span + 1, min(xs) + span)
            down = range(max(ys) - span + 1, min(ys) + span)
            beside = {spot for spot in beside if spot.x in across and spot.y in down}
        return {spot: "".join(self._needs(spot)) for spot in sorted(beside)}

    def fits(self, spot: Spot, tile: Laid) -> bool:
        """Whether the spot is open, and the tile's edges match those that they would touch."""
        needs = self.frontier.get(spot)
        return needs is not None and all(
            need in (".", edge) for need, edge in zip(needs, tile.edges, strict=True)
        )

    def fitting(self, tile: Laid) -> list[tuple[Spot, Laid]]:
        """Every spot and way in which the tile fits."""
        ways = tile.ways()
        return [(spot, way) for spot in self.frontier for way in ways if self.fits(spot, way)]

    def laying(self, spot: Spot, tile: Laid) -> "Map":
        """The map with one more tile."""
        return Map((*self.tiles, (spot, tile)), self.span)

    def regions(self, edge: str) -> list[Region]:
        """Such as roads or lakes. All of a tile's edges of that kind count as joined."""
        at, found, seen = self.at, [], set()
        for first, tile in self.tiles:
            if first in seen or edge not in tile.edges:
                continue
            spots, open_edges = [first], 0
            seen.add(first)
            for spot in spots:
                for (dx, dy), own in zip(_STEPS, at[spot].edges, strict=True):
                    if own != edge:
                        continue
                    if (near := Spot(spot.x + dx, spot.y + dy)) not in at:
                        open_edges += 1
                    elif near not in seen and edge in at[near].edges:
                        seen.add(near)
                        spots.append(near)
            found.append(Region(frozenset(spots), open_edges))
        return found

    def places(self, piece: Callable[[Laid], Piece], colour: str = _OPEN) -> list[Place]:
        """One for each tile, and one in that colour for each open spot. An id is a spot's text."""
        return [
            Place(str(spot), *spot, pieces, name=spot.name, colour=colour)
            for spot in (*self.at, *self.frontier)
            for pieces in [[piece(self.at[spot])] if spot in self.at else []]
        ]

    def _needs(self, spot: Spot) -> Iterator[str]:
        for side, near in enumerate(spot.neighbours()):
            yield self.at[near].edges[side - 2] if near in self.at else "."
