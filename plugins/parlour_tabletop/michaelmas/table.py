"""The market, with each player's goods beneath it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import attrs

from parlour import (
    Button,
    Face,
    Gesture,
    Label,
    Picture,
    Piece,
    Place,
    Refusal,
    Scene,
    Score,
    counted,
    say,
)
from parlour.kit.resources import Good, Resources, amount_buttons, resource_row
from parlour.kit.words import listed, looked_up
from parlour_tabletop.michaelmas.fair import CARDS, GOODS_ON, ROUNDS, Move, State

_HERE = Path(__file__).parent
_GOODS = {
    "apples": Good(say("apples"), Picture(_HERE / "apple.svg", letter="Ap")),
    "honey": Good(say("honey"), Picture(_HERE / "honey.svg", letter="Ho")),
    "wool": Good(say("wool"), Picture(_HERE / "wool.svg", letter="Wo")),
    "coins": Good(say("coins"), Picture(_HERE / "coin.svg", letter="Co")),
}
_GROUNDS = {"farm": "#d9efc4", "basket": "#fdeeb8", "prize": "#d8e7fb"}
_ACROSS, _PITCH, _ROW = 5, 1.1, 1.5
_PRINTED_GOODS = 22


def every_piece() -> list[Piece]:
    goods = [
        Piece(key, key, good.name, face=attrs.evolve(good.picture, shape="figure"))
        for key, good in _GOODS.items()
    ]
    return [
        *map(_card, range(len(CARDS))),
        *(good for good in goods for _ in range(_PRINTED_GOODS)),
    ]


def scene_of(state: State, seat: int) -> Scene:
    players, is_on = len(state.stalls), state.round < ROUNDS
    places = list(_market(state))
    below = _ROW * (2 if players > 2 else 1) - 0.3
    stage = say("Round {round} of {rounds}", round=min(state.round + 1, ROUNDS), rounds=ROUNDS)
    labels = [Label(stage, 2.2, -1, size=0.26)]
    for owner, stall in enumerate(state.stalls):
        y = below + 1.3 + owner * 0.8
        goods, amounts = resource_row(stall.goods, _GOODS, owner, 0.6, y)
        places += goods
        labels += [*amounts, *_notes(state, owner, goods)]
    is_mine = is_on and seat == state.seat
    if is_mine and not state.queue:
        bids = [move.number for move in state.moves()]
        buttons, prompt = (
            amount_buttons("bid", bids, (2.2, below + 0.2)),
            say("Bid for the first choice"),
        )
    else:
        buttons = [
            Button("keep", say("Keep"), at=(1.1, below + 0.2)),
            Button("sell", say("Sell for 2 coins"), at=(3.1, below + 0.2)),
        ]
        prompt = say("Choose a card, and keep it or sell it")
    return Scene(
        places=places,
        labels=labels,
        scores=[Score(score, counted(score, "point", "points")) for score in state.scores()],
        buttons=buttons if is_mine else (),
        prompt=prompt if is_mine else "",
    )


def gestures_for(state: State, move: Move) -> Iterator[Gesture]:
    if move.verb == "bid":
        yield Gesture(move)
    else:
        yield Gesture(move.number, move.verb)


def refusal_of(state: State, picks: tuple[str, ...]) -> Refusal | None:
    if not state.queue:
        return Refusal(say("the bidding comes first"))
    if picks[0] in ("keep", "sell"):
        return Refusal(say("choose a card first"))
    cards = {str(n): card for n, card in enumerate(state.market, 1) if card is not None}
    if (card := cards.get(picks[0])) is not None and picks[1:] == ("keep",):
        return Refusal(say("that prize costs {goods}", goods=_in_words(GOODS_ON[card])), picks[:1])
    return None


def announcement(state: State, move: Move) -> str:
    if move.verb == "bid":
        return counted(move.number, "{name} bids 1 coin", "{name} bids {count} coins")
    card = looked_up(CARDS[state.market[move.number - 1] or 0].name)
    if move.verb == "keep":
        return say("{name} keeps a card: {card}", card=card)
    return say("{name} sells a card: {card}", card=card)


def _market(state: State) -> Iterator[Place]:
    size = 2 * len(state.stalls) + 1
    across = size if size <= _ACROSS else (size + 1) // 2
    for index in range(size):
        (row, column), pick = divmod(index, across), str(index + 1)
        x = 2.2 + (column - (min(across, size - row * across) - 1) / 2) * _PITCH
        card = state.market[index] if state.market else None
        pieces = [] if card is None else [attrs.evolve(_card(card), pick=pick)]
        name = say("market card {number}", number=index + 1)
        yield Place(pick, x, row * _ROW, pieces, name=name, shape="card")


def _notes(state: State, owner: int, goods: list[Place]) -> Iterator[Label]:
    """The seat's badge, with its bid, and what its farms give beside each good."""
    bid = dict(state.bids).get(owner)
    meaning = "" if bid is None else counted(bid, "{name} bids 1 coin", "{name} bids {count} coins")
    yield Label("" if bid is None else str(bid), -0.15, goods[0].y, seat=owner, meaning=meaning)
    for place, (key, good) in zip(goods, _GOODS.items(), strict=True):
        if more := state.stalls[owner].harvest[key]:
            said = say("{good}: {amount} each round", good=good.name, amount=more)
            yield Label(
                f"+{more}", place.x + 0.32, place.y + 0.32, size=0.2, align="left", meaning=said
            )


@cache
def _card(number: int) -> Piece:
    card, goods = CARDS[number], GOODS_ON[number]
    face = Face(
        str(card.points or ""),
        colour="#8f1d1d" if card.late else "#1b1d24",
        ground=_GROUNDS[card.kind],
        caption=(title := looked_up(card.name)),
        picture=card.picture,
        icons=[good.picture for key, good in _GOODS.items() for _ in range(goods[key])],
    )
    said = _in_words(goods)
    does = {
        "farm": say("{card}: {goods} each round", card=title, goods=said),
        "basket": say("{card}: {goods} at once", card=title, goods=said),
        "prize": say("{card}: costs {goods}", card=title, goods=said),
    }[card.kind]
    name = counted(card.points, "{does}, for 1 point", "{does}, for {count} points", does=does)
    return Piece(f"card-{number}", card.name, name if card.points else does, face=face)


def _in_words(goods: Resources) -> str:
    each = {
        "apples": counted(goods["apples"], "1 apple", "{count} apples"),
        "honey": counted(goods["honey"], "1 honey", "{count} honey"),
        "wool": counted(goods["wool"], "1 wool", "{count} wool"),
        "coins": counted(goods["coins"], "1 coin", "{count} coins"),
    }
    return listed(said for key, said in each.items() if goods[key])
