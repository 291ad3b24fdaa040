"""Where a plan's piles stand: of the tables that a player expects, that with the largest cards."""

from collections.abc import Callable, Iterator
from typing import Literal

import attrs

from parlour._contract.scene import CARD_HEIGHT, Place
from parlour.kit._patience_language.layout import shapes, spreads
from parlour.kit._patience_language.layout.blocks import AISLE, Block, pile, placed
from parlour.kit._patience_language.layout.framing import Frame, Others, corners, frames, in_hand
from parlour.kit._patience_language.layout.spreads import FIGURE, Arrangement
from parlour.kit._patience_language.plan import DEALT_TO, Plan
from parlour.kit.layouts import wings
from parlour.kit.rulebook import Rulebook

_READABLE = 0.075  # the least card size at which a figure is kept: 36 pixels in a small window
_SPARE_AISLE = 0.55


def arrange(plan: Plan, book: Rulebook) -> list[Place]:
    piles = [i for group in book for i in group.ids]
    worth, way, frame = max(_rated(plan, piles), key=lambda rated: rated[0])
    places = _places(plan, _filled_out(way, frame))
    if plan.words["layout"] == "wings" and not (plan.covers or plan.columns):
        winged = wings(book, max(plan.heights["reserves"], default=1))
        if _worth(_extent(winged), FIGURE) > worth:
            places = winged
    return _annotated(plan, [place for place in places if place.id in piles])


def _rated(plan: Plan, piles: list[str]) -> Iterator[tuple[float, Arrangement, Frame]]:
    for ways, others in _choices(plan, piles):
        around = {kind: list(frames(others, kind)) for kind in {way.in_columns for way in ways}}
        special = list(_special_frames(plan, others))
        for way in ways:
            tableau = way.spread(0)
            for frame in around[way.in_columns] + special:
                yield _worth(frame.around(tableau, AISLE), way.merit) * frame.merit, way, frame


def _worth(table: Block, merit: float) -> float:
    return table.card_size * (merit if table.card_size >= _READABLE else min(merit, 1.2))


def _choices(plan: Plan, piles: list[str]) -> Iterator[tuple[list[Arrangement], Others]]:
    """Ways to spread the middle of the table, with the piles that are left to stand round it."""
    words, homes = plan.words, spreads.foundations(plan)
    drawn = [pile("stock")] if "stock" in piles else []
    if "waste" in piles:
        drawn.append(pile("waste", right=0.35 * (min(words["stock.draw"], 3) - 1)))
    if words["stock.to"] == "foundation" and len(homes) == 1:
        drawn, homes = drawn + homes, []
    ways = list(spreads.tableau_ways(plan))
    cells = spreads.side_piles(plan, "cells", "right")
    # A subclass may have added piles of its own.
    planned = {"stock", "waste", *(i for table in plan.counts for i in plan.ids(table))}
    cells += [pile(i) for i in piles if i not in planned]
    fanned = [spreads.side_piles(plan, "reserves", way) for way in ("down", "right")]
    if figure := spreads.covering(plan, "reserves"):
        fanned = [[figure]] if figure.height < 8 else fanned
    for reserves in fanned[: 1 if fanned[0] == fanned[-1] else 2]:
        others = Others(drawn, cells, reserves, homes, spreads.gap(plan))
        yield ways, others
        yield from _stated_figure(plan, ways, others)


def _stated_figure(
    plan: Plan, ways: list[Arrangement], others: Others
) -> Iterator[tuple[list[Arrangement], Others]]:
    layout, homes = plan.words["layout"], others.homes
    tableau = [] if plan.covers or plan.columns else spreads.in_a_figure(plan)
    if layout == "cross" and tableau:
        cross = shapes.cross(tableau, homes)
        yield [Arrangement(lambda _: cross, FIGURE)], others._replace(homes=[])
    elif layout == "clock" and len(homes) > max(4, len(tableau) * (tableau[:1] == [pile("t1")])):
        dial = shapes.dial(spreads.by_the_hour(plan, homes))
        yield (
            [way._replace(merit=FIGURE, in_columns=False) for way in ways],
            others._replace(homes=[dial]),
        )
    elif layout == "clock" and len(tableau) > 2:
        ring = shapes.dial(tableau)
        yield [Arrangement(lambda _: ring, FIGURE)], others


def _special_frames(plan: Plan, others: Others) -> Iterator[Frame]:
    if plan.rows:
        yield corners(others, align=len(plan.rows[0]) > len(plan.rows[-1]))
    words = plan.words
    played_down = plan.counts["foundations"] == 1 and words["pairs.match"] == "none"
    if (
        played_down
        and words["tableau.build"] == "never"
        and words["stock.to"] in ("foundation", "nowhere")
    ):
        yield in_hand(others)


def _filled_out(way: Arrangement, frame: Frame) -> Block:
    """Give the aisles, and then the piles, all the room that costs the cards no size."""
    tableau = way.spread(0)
    size = frame.around(tableau, AISLE).card_size * 0.995
    aisle = AISLE + _SPARE_AISLE * _most(
        lambda share: frame.around(tableau, AISLE + _SPARE_AISLE * share).card_size >= size
    )
    room = _most(lambda share: frame.around(way.spread(share), aisle).card_size >= size)
    return frame.around(way.spread(room), aisle)


def _most(fits: Callable[[float], bool]) -> float:
    """The greatest share that fits, from 0 to nearly 1."""
    share = 0.0
    for step in (1 / 2**n for n in range(1, 7)):
        share += step * fits(share + step)
    return share


def _places(plan: Plan, table: Block) -> list[Place]:
    piles, places = list(table.piles()), []
    for x, y, block in piles:
        right, down = block.width - 1, block.height - CARD_HEIGHT
        fan: Literal["right", "down"] | None = "right" if right else "down" if down else None
        hangs_free = fan == "down" and not any(
            y2 > y and x - other.width < x2 < x + 1 for x2, y2, other in piles
        )
        places.append(
            Place(
                block.id,
                x,
                y,
                fan=fan,
                room=right or down,
                shows=min(plan.words["stock.draw"], 3) if fan and block.id == "waste" else None,
                tightest=spreads.TIGHTEST if hangs_free else 0,
            )
        )
    return places


def _extent(places: list[Place]) -> Block:
    return placed((p.x - p.room * (p.fan == "left"), p.y, pile(p.id, right=p.room)) for p in places)


def _annotated(plan: Plan, places: list[Place]) -> list[Place]:
    """Add what a shell cannot tell from where the piles stand."""
    words, covers = plan.words, plan.covers
    layered = {*covers, *(i for over in covers.values() for i in over)}
    spent = {
        i
        for table in DEALT_TO
        for i, empty in zip(plan.ids(table), plan.each(f"{table}.empty"), strict=True)
        if empty == "none" and words[f"{table}.refill"] == "never" and words["stock.to"] != table
    }
    loose = set(plan.ids("reserves") if plan.counts["reserves"] > 4 else ())
    formed = layered | set(plan.ids("tableau") if plan.columns else ())
    # Where nothing is built, a card has nowhere to go but home or into a gap.
    unbuilt = words["tableau.build"] == words["reserves.build"] == "never"
    one_click = plan.has_gaps or (unbuilt and not plan.counts["cells"])
    return [
        attrs.evolve(
            place,
            covered_by=covers.get(place.id, ()),
            vanishes=place.id in spent and (place.id in layered or place.id in loose),
            in_formation=place.id in formed,
            one_click=one_click,
        )
        for place in places
    ]
