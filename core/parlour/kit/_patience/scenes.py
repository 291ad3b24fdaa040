"""How a patience looks on the table, and the picks that make its moves."""

from collections.abc import Collection, Iterable, Iterator, Mapping

import attrs

from parlour._base.phrases import say
from parlour._contract.game import Gesture
from parlour._contract.scene import CARD_HEIGHT, Align, Button, Label, Place, Scene, Score
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._piles.spread import kind_of
from parlour.kit._piles.transfers import DRAW, REDEAL, Pair, Transfer
from parlour.kit.piles import Foundations
from parlour.kit.rules import Spread

_CHOOSING = say("The first card on a foundation sets the rank that they all start from")


def scene(piles: PileSet, laid: Mapping[str, Place], view: Spread) -> Scene:
    places = []
    for i, pile in zip(view.ids, view.piles, strict=True):
        pieces = [c.piece(_pick(i, len(pile) - n) if c.face_up else "") for n, c in enumerate(pile)]
        caption = _caption(piles, view, i) or laid[i].caption
        # A click on an open stock must not draw, since it may be the first of a pair.
        quick = laid[i].one_click and (i != "stock" or _goes_home(piles, view, i))
        places.append(attrs.evolve(laid[i], pieces=pieces, caption=caption, one_click=quick))
    if any(place.covered_by for place in places):
        # A pile that covers another is laid out after it, and must be drawn after it.
        order = {i: n for n, i in enumerate(laid)}
        places.sort(key=lambda place: order[place.id])
    score = Score(*piles.book.goal.tally(view))
    if points := piles.book.points:
        score = Score(points[0] + points[1] * sum(map(len, view.group("f"))), say("points"))
    drawn = _lifts_from_stock(view) and piles.stock and piles.stock.dealing.possible(view)
    return Scene(
        places=places,
        labels=list(_wanted_next(piles, laid, view)),
        scores=[score],
        buttons=[Button("draw", say("Draw", sense="cards"))] if drawn else [],
        prompt=_CHOOSING if piles.foundations.rise.start(view) is None else "",
    )


def gestures(piles: PileSet, view: Spread, move: Transfer) -> Iterable[Gesture]:
    source, target, count = move
    if isinstance(move, Pair):
        return [Gesture(source, target), Gesture(target, source)]
    if move == DRAW and _lifts_from_stock(view):
        by_hand = [Gesture("stock", "waste")] if _only_drawn_to_waste(piles, view) else []
        return [Gesture("draw"), Gesture("stock", "draw", default=True), *by_hand]
    if move in (DRAW, REDEAL):
        return [Gesture("stock")]
    lifted = _pick(source, count)
    if target != "f":
        attracted = any(rule.attracts for rule in piles.conditions.get(target, ()))
        default = attracted or target == piles.goal or target in piles.homes
        return [Gesture(lifted, target, default=default)]
    fitting = piles.homes_for(view, source, view.pile(source)[-count:])
    return [Gesture(lifted, i, default=True, at_once=count > 1) for i in fitting]


def _wanted_next(piles: PileSet, laid: Mapping[str, Place], view: Spread) -> Iterator[Label]:
    """Where foundations go by steps or stop short, a player cannot tell at a glance."""
    for i, pile in zip(view.ids, view.piles, strict=True):
        group = piles.group_of[i]
        if pile and isinstance(group, Foundations) and (ranks := group.rise.coming(pile)):
            meaning = say("{place} needs {ranks}", place=laid[i].name, ranks=ranks)
            x, y, align = _free_side(laid[i], laid.values())
            yield Label(ranks, x, y, size=0.17, align=align, meaning=meaning)


def _free_side(place: Place, places: Collection[Place]) -> tuple[float, float, Align]:
    """Below it, above it or else towards the middle of its fellows."""
    for y in (place.y + CARD_HEIGHT / 2 + 0.12, place.y - CARD_HEIGHT / 2 - 0.12):
        if not any(
            abs(p.x - place.x) < 0.9 and abs(p.y - y) < CARD_HEIGHT / 2 + 0.1 for p in places
        ):
            return place.x, y, "centre"
    fellows = [other.x for other in places if kind_of(other.id) == kind_of(place.id)]
    if place.x < sum(fellows) / len(fellows):
        return place.x + 0.58, place.y, "left"
    return place.x - 0.58, place.y, "right"


def _lifts_from_stock(view: Spread) -> bool:
    """A click on a face-up stock takes up its card, so drawing needs a button."""
    return any(pile and pile[-1].face_up for pile in view.group("stock"))


def _goes_home(piles: PileSet, view: Spread, i: str) -> bool:
    top = view.pile(i)[-1:]
    return bool(top) and top[0].face_up and any(piles.homes_for(view, i, top))


def _only_drawn_to_waste(piles: PileSet, view: Spread) -> bool:
    """Whether putting the stock's open card on the waste can mean nothing but drawing it."""
    if "waste" not in piles.index or _goes_home(piles, view, "stock"):
        return False
    top, waste, pairing = view.pile("stock")[-1:], view.pile("waste"), piles.book.pairing
    pairs = pairing and waste and pairing.matches(top[0], waste[-1])
    return not pairs and not piles.accepts(view, "stock", top, "waste")


def _caption(piles: PileSet, view: Spread, i: str) -> str:
    group = piles.group_of[i]
    if i == "stock":
        return say("Redeal") if piles.may_redeal(view) else ""
    if isinstance(group, Foundations):
        return group.rise.caption(view) or say("Home")
    return {"cell": say("Cell"), "reserve": say("Reserve")}.get(group.name, "")


def _pick(pile: str, count: int) -> str:
    return pile if count == 1 else f"{pile}:{count}"
