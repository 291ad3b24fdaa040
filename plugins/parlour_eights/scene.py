"""How Crazy Eights lies on the table."""

from collections.abc import Sequence

from parlour import Button, Face, Label, Piece, Place, say
from parlour.kit.cards import SUITS, Cards
from parlour.kit.words import capitalised

_WIDTH = 7.6
_SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}


def places(hands: Sequence[Cards], stock: Cards, discards: Cards, seat: int) -> list[Place]:
    drawn, played = ([card.piece() for card in pile] for pile in (stock, discards))
    return [
        Place("stock", -0.7, 2, drawn, name=say("stock"), shape="card", caption=say("Shuffle")),
        Place("discards", 0.7, 2, played, name=say("discards"), shape="card"),
        *(_hand(hands, owner, seat) for owner in range(len(hands))),
    ]


def suit_to_follow(suit: str) -> Label:
    return Label(say("Play {suit}", suit=SUITS[suit]), 2.2, 2)


def buttons(moves: Sequence[str]) -> list[Button]:
    offered = {
        "draw": Button("draw", say("Draw", sense="cards")),
        "pass": Button("pass", say("Pass")),
    }
    for suit, name in SUITS.items():
        face = Face(_SYMBOLS[suit], colour="#c8232c" if suit in "HD" else "#1b1d24")
        offered[name] = Button(name, capitalised(name), piece=Piece(name, suit, name, face=face))
    return [offered[move] for move in moves if move in offered]


def _hand(hands: Sequence[Cards], owner: int, seat: int) -> Place:
    if owner == seat:
        cards = sorted(hands[owner], key=lambda card: ("CHSD".index(card.suit), card.rank))
        pieces, x, y, room = [card.piece(card.code) for card in cards], 0.0, 4.1, _WIDTH - 1
    else:
        players, pieces = len(hands), [card.piece() for card in hands[owner]]
        share = (_WIDTH + 0.25) / (players - 1)
        x, y, room = ((owner - seat) % players - players / 2) * share, 0, share - 1.25
    return Place(
        f"h{owner}",
        x,
        y,
        pieces,
        name=say("hand"),
        shape="card",
        fan="across",
        room=room,
        stacked=False,
        seat=owner,
    )
