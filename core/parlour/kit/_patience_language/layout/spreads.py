"""The ways in which each kind of pile might be spread out, before the kinds are put together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from parlour.kit._patience_language.layout import shapes
from parlour.kit._patience_language.layout.blocks import GAP, Block, grid, pile
from parlour.kit._patience_language.layout.pile_lengths import is_squared, longest
from parlour.kit._patience_language.plan import Plan
from parlour.kit.cards import RANKS

STRIP = 0.26  # of a card in a fan, enough to read its corner
TIGHTEST = 0.22  # the least at which its rank can still be made out
FIGURE = 3  # the merit of a shape that the file asks for
_LOOSE = 0.4
_LONGEST_COLUMN, _LONGEST_FAN = 3.9, 3.2


class Arrangement(NamedTuple):
    """`spread` takes how much of its spare room each pile gets, from 0 to 1.

    A way of less `merit` is chosen only if it makes the cards that much larger.
    """

    spread: Callable[[float], Block]
    merit: float = 1
    in_columns: bool = False


def tableau_ways(plan: Plan) -> Iterator[Arrangement]:
    ids, layout, faces = plan.ids("tableau"), plan.words["layout"], longest(plan, "tableau")
    figure = covering(plan, "tableau")
    if figure:
        yield Arrangement(lambda _: figure, FIGURE)
    if plan.rows:
        return
    shapes = [plan.columns] if plan.columns else _widths(len(ids))
    if not faces:
        for across in shapes:
            whole = 1 if len(ids) % across == 0 else 0.9
            yield Arrangement(partial(_squares, ids, across, gap(plan, across)), whole)
        return
    growing = plan.words["tableau.build"] != "never" or plan.words["stock.to"] == "tableau"
    most = faces * _LOOSE * (1.6 if growing and plan.words["tableau.limit"] == "none" else 1)
    for across in shapes:
        single = across >= len(ids)
        whole = 1 if len(ids) % across == 0 else 0.96
        if layout != "fans":
            rooms = min(faces * STRIP, _LONGEST_COLUMN), most
            merit = 1 if single and layout != "grid" else 0.72 * whole
            yield Arrangement(
                partial(_columns, ids, across, gap(plan), rooms), merit, in_columns=single
            )
        if layout != "columns":
            rooms = min(faces * STRIP * (0.8 if growing else 1.1), _LONGEST_FAN), most
            merit = 1 if layout in ("fans", "grid") else 0.66
            yield Arrangement(partial(_fans, ids, across, rooms), merit * whole)


def gap(plan: Plan, across: int = 0) -> float:
    """The space between piles, which is less on a wide table."""
    others = sum(plan.counts.values()) - plan.counts["tableau"] + 2 * bool(plan.in_stock)
    return GAP if max(across or plan.counts["tableau"], others) < 10 else GAP * 0.55


def covering(plan: Plan, table: str) -> Block:
    """The piles as overlapping rows, if they cover one another."""
    ids = plan.ids(table)
    room = 0 if is_squared(plan, table) else min(longest(plan, table) * STRIP, _LONGEST_COLUMN)
    if table == "tableau" and plan.rows:
        names = iter(ids)
        rows = [{next(names): x for x in xs} for xs in plan.rows]
    elif table == "tableau" and plan.columns:
        return Block()
    elif any(j in ids for i in ids for j in plan.covers.get(i, ())):
        rows = shapes.layers(ids, plan.covers)
    else:
        return Block()
    heights = dict(zip(ids, plan.heights[table], strict=True))
    fixed = plan.words[f"{table}.build"] == "never" and plan.words["stock.to"] != table
    rooms = {i: 0 if fixed and heights[i] <= 1 else room for i in ids}
    return shapes.overlapping(rows, plan.covers, rooms)


def side_piles(plan: Plan, table: str, way: str) -> list[Block]:
    """Each pile of a kind, fanned `right` or `down` if it has more than its top card to show."""
    faces = 0 if is_squared(plan, table) else longest(plan, table)
    room = faces * (STRIP + 0.04)
    if way == "down":
        room = min(room, max(_LONGEST_COLUMN, faces * TIGHTEST + 0.01))
        return [pile(i, down=room) for i in plan.ids(table)]
    return [pile(i, right=min(room, _LONGEST_FAN * 1.5)) for i in plan.ids(table)]


def in_a_figure(plan: Plan) -> list[Block]:
    """The tableau for a cross or a dial, which long fans would pull out of shape."""
    faces = longest(plan, "tableau")
    short = max(plan.heights["tableau"], default=0) <= 1
    room = min(faces * STRIP, 0.9 if short else _LONGEST_FAN)
    return [pile(i, right=room) for i in plan.ids("tableau")]


def foundations(plan: Plan) -> list[Block]:
    """Where any rank may be wanted next, the player needs to see them all."""
    builds = plan.each("foundations.build")
    room = (len(plan.ranks) - 1) * STRIP
    return [
        pile(i, right=room * (build == "ranks of the one before"))
        for i, build in zip(plan.ids("foundations"), builds, strict=True)
    ]


def by_the_hour(plan: Plan, homes: Sequence[Block]) -> Sequence[Block]:
    """In order of the rank at which each ends: the one below the next that starts in its suit."""
    starts = plan.words["foundations.start"]
    if not isinstance(starts, list) or len(starts) != len(homes):
        return homes
    cards = {RANKS[card.rank - 1] + card.suit: card for card in plan.cards}
    if not cards.keys() >= set(starts):
        return homes

    def hour(start: str) -> int:
        card = cards[start]
        ranks = [cards[other].rank for other in starts if cards[other].suit == card.suit]
        return (card.rank - 1 + min((rank - card.rank - 1) % 13 for rank in ranks)) % 13

    return [homes[n] for n in sorted(range(len(homes)), key=lambda n: hour(starts[n]))]


def _widths(count: int) -> list[int]:
    """Each number of piles to a row that leaves the rows about even."""
    return sorted({-(-count // rows) for rows in range(1, min(count, 16) + 1)}, reverse=True) or [1]


def _squares(ids: Sequence[str], across: int, between: float, _: float) -> Block:
    return grid([pile(i) for i in ids], across, between)


def _room(rooms: tuple[float, float], share: float) -> float:
    least, most = rooms
    return least + share * max(0, most - least)


def _columns(
    ids: Sequence[str], across: int, between: float, rooms: tuple[float, float], share: float
) -> Block:
    return grid([pile(i, down=_room(rooms, share)) for i in ids], across, between)


def _fans(ids: Sequence[str], across: int, rooms: tuple[float, float], share: float) -> Block:
    return grid([pile(i, right=_room(rooms, share)) for i in ids], across, GAP * 1.4)
