"""What calls and contracts are called."""

from parlour._base.phrases import looked_up, say
from parlour.kit._piles.card_names import the_card
from parlour.kit.cards import SUITS, Card

_NAMES = {
    **{str.__str__(name): name for name in SUITS.values()},
    "no-trumps": say("no trumps"),
    "misere": say("misère"),
    "open-misere": say("open misère"),
    "grand": say("grand"),
    "null": say("null"),
    "null-ouvert": say("null ouvert"),
    "nil": say("nil"),
    "blind-nil": say("blind nil"),
    "pass": say("pass", sense="bid"),
    "hold": say("hold", sense="bid"),
    "look": say("look at the cards"),
    "take": say("take the kitty"),
    "hand": say("leave the kitty"),
    "exchange": say("exchange the trump"),
    "close": say("close the stock"),
}
_SYMBOLS = {"clubs": "♣", "spades": "♠", "hearts": "♥", "diamonds": "♦"}


def call_name(call: str) -> str:
    """'pass', '7 hearts' or 'clubs, alone'."""
    first, _, rest = call.partition("-")
    if first.isdecimal() and rest:
        return say("{tricks} {trumps}", tricks=first, trumps=call_name(rest))
    if rest == "alone":
        return say("{trumps}, alone", trumps=call_name(first))
    return _NAMES.get(call, call)


def short_name(call: str) -> str:
    """The same for a small key: '7♥'."""
    first, _, rest = call.partition("-")
    if not (first.isdecimal() and rest):
        return call_name(call)
    return first + _SYMBOLS[rest] if rest in _SYMBOLS else say("{tricks} NT", tricks=first)


def faces_name(faces: str) -> str:
    """'the queen of spades', 'hearts' or 'ace'."""
    return the_card(Card.parse(faces)) if faces.isupper() else looked_up(str.__str__(faces))
