"""Square tiles that turn, on a map that grows as they are laid."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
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
        xs, ys = zip(*self.at, strict=True)
        span = self.span or len(xs) + 1
        across = range(max(xs) - span + 1, min(xs) + span)
        down = range(max(ys) - span + 1, min(ys) + span)
        needs: dict[tuple[int, int], list[str]] = {}
        for (x, y), tile in self.tiles:
            for side, (dx, dy) in enumerate(_STEPS):
                if (near := (x + dx, y + dy)) not in self.at:
                    needs.setdefault(near, ["."] * 4)[side - 2] = tile.edges[side]
        inside = sorted(near for near in needs if near[0] in across and near[1] in down)
        return {Spot(*near): "".join(needs[near]) for near in inside}

    def fits(self, spot: Spot, tile: Laid) -> bool:
        """Whether the spot is open, and the tile's edges match those that they would touch."""
        return spot in self.frontier and _match(self.frontier[spot], tile.edges)

    def fitting(self, tile: Laid) -> list[tuple[Spot, Laid]]:
        """Every spot and way in which the tile fits."""
        ways = tile.ways()
        return [(spot, way) for spot in self.frontier for way in ways if self.fits(spot, way)]

    def laying(self, spot: Spot, tile: Laid) -> "Map":
        """The map with one more tile."""
        return Map((*self.tiles, (spot, tile)), self.span)

    def regions(self, edge: str) -> list[Region]:
        """Such as roads or lakes. All of a tile's edges of that kind count as joined."""
        # Search calls this for every position, so it looks spots up as plain tuples.
        found, left = [], {tuple(s): s for s, tile in self.tiles if edge in tile.edges}
        while left:
            spots, open_edges = [left.pop(next(iter(left)))], 0
            for spot in spots:
                for dx, dy in _steps_to(edge, self.at[spot].edges):
                    if (near := (spot[0] + dx, spot[1] + dy)) in left:
                        spots.append(left.pop(near))
                    elif near not in self.at:
                        open_edges += 1
            found.append(Region(frozenset(spots), open_edges))
        return found

    def places(self, piece: Callable[[Laid], Piece], colour: str = _OPEN) -> list[Place]:
        """One for each tile, and one in that colour for each open spot. An id is a spot's text."""
        return [
            Place(str(spot), *spot, pieces, name=spot.name, colour=colour)
            for spot in (*self.at, *self.frontier)
            for pieces in [[piece(self.at[spot])] if spot in self.at else []]
        ]


@cache
def _match(needs: str, edges: str) -> bool:
    return all(need in (".", edge) for need, edge in zip(needs, edges, strict=True))


@cache
def _steps_to(edge: str, edges: str) -> list[tuple[int, int]]:
    return [step for step, own in zip(_STEPS, edges, strict=True) if own == edge]
