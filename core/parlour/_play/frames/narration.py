"""A move in words, from nothing but the scenes that the listener saw before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from parlour._base.errors import BadInput
from parlour._base.phrases import counted, filled, listed, say
from parlour._base.text import capitalised
from parlour._contract.piece_looks import Die
from parlour._contract.scene import FACE_DOWN, Changes, Piece, Place, Scene, pieces_of
from parlour.kit._piles.card_names import the_card
from parlour.kit.cards import Card

_MOST_NAMED = 3


def action(name: str, written: str, picks: Sequence[str], before: Scene, changes: Changes) -> str:
    """What somebody did, in a move that is no secret. `picks` are those of its gesture."""
    tools = {tool.id: tool.name for tool in before.tools}
    if len(picks) > 1 and picks[0] in tools:
        return say(
            "{name} plays {tool} on {place}", name=name, tool=tools[picks[0]], place=picks[-1]
        )
    cards = [(place, piece) for place, piece in changes.arrived if place.shape == "card"]
    origins = {piece.id: place for place, piece in changes.left}
    if len(cards) == 1 and (origin := origins.get(cards[0][1].id)):
        (target, card), named = cards[0], _named(cards[0][1])
        if origin.seat is None and target.seat is not None:
            hidden = card.code == FACE_DOWN
            return (
                say("{name} draws a card", name=name)
                if hidden
                else say("{name} draws {card}", name=name, card=named)
            )
        if origin.seat is not None and card.code != FACE_DOWN:
            return say("{name} plays {card}", name=name, card=named)
    if written == "pass":
        return say("{name} passes", name=name)
    return say("{name} plays {move}", name=name, move=written)


def lone_action(written: str, picks: Sequence[str], before: Scene, changes: Changes) -> str:
    """The same in a game for one, where the cards are the subject."""
    lifted = [piece for _, piece in pieces_of(before) if piece.pick and piece.pick in picks]
    landed = {piece.id: place for place, piece in changes.arrived if place.shape == "card"}
    moved = [piece for piece in lifted if piece.id in landed]
    if len(moved) == 2:
        return capitalised(
            say("{card} pairs with {other}", card=_named(moved[0]), other=_named(moved[1]))
        )
    if moved:
        card, target = _named(moved[0]), landed[moved[0].id]
        others = sum(place is target for place in landed.values()) - 1
        if not others:
            return capitalised(say("{card} goes to {place}", card=card, place=target.name))
        return capitalised(
            counted(
                others,
                "{card} goes to {place}, with 1 card on it",
                "{card} goes to {place}, with {count} cards on it",
                card=card,
                place=target.name,
            )
        )
    if written == "redeal":
        return say("The cards are dealt again")
    if written == "draw":
        return counted(len(landed), "1 card is drawn", "{count} cards are drawn")
    return say("The move is {move}", move=written)


def effects(names: Sequence[str], before: Scene, after: Scene, changes: Changes) -> Iterator[str]:
    """What came of a move, as clauses."""
    old = {piece.id: (place, piece) for place, piece in pieces_of(before)}
    kept = [(*old[new.id], at, new) for at, new in pieces_of(after) if new.id in old]
    taken = [piece for place, piece in changes.removed if _is_man(place, piece)]
    if len(taken) == 1:
        yield say("that takes the {piece}", piece=taken[0].name)
    elif taken:
        yield counted(len(taken), "that takes 1 piece", "that takes {count} pieces")
    if turned := [n for _, was, at, n in kept if _is_man(at, n) and was.seat != n.seat]:
        yield counted(len(turned), "that turns 1 piece", "that turns {count} pieces")
    if len(names) == 1:
        shown = [n for _, was, _, n in kept if was.code == FACE_DOWN != n.code]
        if 0 < len(shown) <= _MOST_NAMED:
            yield say("that turns up {cards}", cards=listed(map(_named, shown)))
        emptied = {place.id for place, _ in changes.left}
        for place in after.places:
            if place.id in emptied and place.legend and not place.pieces:
                yield say("that leaves {place} empty", place=place.name)
    lying, now = _dice(before), _dice(after)
    # Where the seats have dice of their own, any other is a marker, such as a doubling cube.
    for owner in sorted({*lying, *now} - {None}, key=str) or [None]:
        if not set(dice := now.get(owner, [])) <= set(lying.get(owner, [])):
            yield say("the dice show {numbers}", numbers=listed(value for _, value in dice))


def captured(start: Scene, now: Scene) -> tuple[Piece, ...]:
    """A piece that has come back under another id, as from a hand, makes up for one like it."""
    old, new = ({p.id: p for at, p in pieces_of(s) if at.shape != "card"} for s in (start, now))
    back = Counter((piece.seat, piece.code) for id, piece in new.items() if id not in old)
    gone = []
    for place, piece in pieces_of(start):
        if piece.id not in new and piece.seat is not None and _is_man(place, piece):
            back[piece.seat, piece.code] -= 1
            gone += [piece] * (back[piece.seat, piece.code] < 0)
    return tuple(sorted(gone, key=lambda piece: piece.code))


def gains(names: Sequence[str], mover: int, before: Scene, after: Scene) -> Iterator[str]:
    """The mover's new badges, and new score."""
    for label in after.labels:
        if label.seat == mover and label.meaning and label not in before.labels:
            yield filled(label.meaning, name=names[mover])
    was, now = before.scores[mover : mover + 1], after.scores[mover : mover + 1]
    if now and was != now and len(names) == 1:
        yield say("that makes {score}", score=now[0])
    elif now and was != now:
        yield say("{name} now has {score}", name=names[mover], score=now[0])


def _named(piece: Piece) -> str:
    with suppress(BadInput):
        if piece.face is None and (card := Card.parse(piece.code)).name == piece.name:
            return the_card(card)
    return piece.name


def _is_man(place: Place, piece: Piece) -> bool:
    """A place that vanishes, such as a hand, is no part of the board."""
    return place.shape != "card" and not (place.vanishes or isinstance(piece.face, Die))


def _dice(scene: Scene) -> dict[int | None, list[tuple[str, int]]]:
    """Each die's id and value, by whose it is."""
    found: dict[int | None, list[tuple[str, int]]] = {}
    for _, piece in pieces_of(scene):
        if isinstance(piece.face, Die):
            found.setdefault(piece.seat, []).append((piece.id, piece.face.value))
    return found
