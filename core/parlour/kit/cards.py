"""The standard pack."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._contract.rng import Rng
from parlour._contract.scene import CARD_HEIGHT, FACE_DOWN, Piece

__all__ = [
    "ACE",
    "ALL_RANKS",
    "CARD_HEIGHT",
    "JACK",
    "JOKERS",
    "KING",
    "QUEEN",
    "RANKS",
    "SUITS",
    "Card",
    "Cards",
    "by_suit",
    "concealed",
    "deal_out",
    "fill_in",
    "pack",
    "rank_name",
    "reshuffled",
    "short_pack",
    "shuffled_pack",
]

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
_JOKER = 14  # as a rank
ALL_RANKS = tuple(range(ACE, KING + 1))
RANKS = "A23456789TJQK"
_CODE_LETTERS = f"?{RANKS}J"
SUITS = {"C": say("clubs"), "S": say("spades"), "H": say("hearts"), "D": say("diamonds")}
_RANK_NAMES = {1: say("ace"), 11: say("jack"), 12: say("queen"), 13: say("king")}


def rank_name(rank: int) -> str:
    """'ace', '2' … '10', 'jack', 'queen' or 'king'."""
    return _RANK_NAMES.get(rank) or str(rank)


@lru_cache(maxsize=64)
def _card_name(rank: int, suit: str) -> str:
    if not rank:
        return say("face-down card")
    if rank == _JOKER:
        return say("joker") if suit == "K" else say("little joker")
    return say("{rank} of {suit}", rank=rank_name(rank), suit=SUITS[suit])


class Card(NamedTuple):
    """A card. `number` is its identity on the table, and says nothing of its face."""

    rank: int
    suit: str
    number: int = 0
    face_up: bool = True

    @classmethod
    def parse(cls, text: str) -> "Card":
        """The card that `TH`, `th`, `10H`, `10♥` or `♥10` names. `1H` is the ace."""
        # A variation selector may follow a symbol, to choose its text or emoji form.
        letters = str.maketrans("1♣♧♠♤♥♡♦♢", "ACCSSHHDD", "\ufe0e\ufe0f")
        code = text.upper().replace("10", "T").translate(letters)
        if text.startswith(tuple("♣♧♠♤♥♡♦♢")):
            code = code[1:] + code[0]
        if code in ("JK", "JL"):
            return cls(_JOKER, code[1])
        if len(code) != 2 or code[0] not in RANKS or code[1] not in SUITS:
            if code[::-1] in (card.code for card in pack()):
                raise BadInput(
                    "{text} is not a card; the nearest is '{code}'",
                    text=quoted(text),
                    code=code[::-1],
                )
            raise BadInput("{text} is not a card, such as AS, 7D or TH", text=quoted(text))
        return cls(RANKS.index(code[0]) + 1, code[1])

    @property
    def code(self) -> str:
        """`TH`, `JK` or `JL` for a joker, or `??` for a concealed card."""
        return _CODE_LETTERS[self.rank] + self.suit if self.rank else FACE_DOWN

    @property
    def name(self) -> str:
        """'10 of hearts'."""
        return _card_name(self.rank, self.suit)

    @property
    def red(self) -> bool:
        return self.suit in "HD"

    def turned(self, face_up: bool = True) -> "Card":
        """The same card, that way up."""
        if face_up is self.face_up:
            return self
        # This takes half the time of a NamedTuple's own constructor.
        return tuple.__new__(Card, (self.rank, self.suit, self.number, face_up))

    def concealed(self) -> "Card":
        """The card for a view that may not know its face."""
        return Card(0, "?", self.number, self.face_up)

    def piece(self, pick: str = "") -> Piece:
        """The card for a scene."""
        shown = self if self.face_up else self.concealed()
        return Piece(f"card-{self.number}", shown.code, shown.name, pick=pick)

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"<{self.code} #{self.number}{'' if self.face_up else ' down'}>"


Cards = tuple[Card, ...]
JOKERS = Card(_JOKER, "K"), Card(_JOKER, "L")
"""The joker, and the little one."""
_LEFT_OUT = {20: range(2, 10), 24: range(2, 9), 32: range(2, 7), 36: range(2, 6), 40: range(8, 11)}


def pack(decks: int = 1) -> list[Card]:
    """Unshuffled and unnumbered: ace to king of clubs, spades, hearts and diamonds."""
    return [Card(rank, suit) for _ in range(decks) for suit in SUITS for rank in range(1, 14)]


def short_pack(size: int) -> list[Card]:
    """The pack of 20, 24, 32 or 36 that lacks its low cards, or that of 40 with no 8, 9 or 10."""
    return [card for card in pack() if card.rank not in _LEFT_OUT[size]]


def deal_out(
    cards: Iterable[Card], sizes: Sequence[int], rng: Rng, *, eldest: int = 0, played: int = 0
) -> tuple[tuple[Cards, ...], Cards]:
    """Shuffle, and deal one at a time from the `eldest` until each hand has its size.

    Gives the hands, and the rest with the next card first. With the hands `played` so far, no
    card's number outlasts a shuffle.
    """
    whole, hands = tuple(cards), [list[Card]() for _ in sizes]
    shuffled = numbered(whole, shuffled_order(whole, rng))[::-1]
    order = (card._replace(number=card.number + len(whole) * played) for card in shuffled)
    for turn in range(eldest, eldest + len(sizes) * max(sizes)):
        if len(hand := hands[turn % len(sizes)]) < sizes[turn % len(sizes)]:
            hand.append(next(order))
    return tuple(map(tuple, hands)), tuple(order)


def concealed(cards: Iterable[Card]) -> Cards:
    """The cards for a view that may not know their faces."""
    return tuple(Card(0, "?", card.number, card.face_up) for card in cards)


def by_suit(cards: Iterable[Card], *, aces_high: bool = False) -> Cards:
    """Sorted as a hand is held: black and red by turns, and each suit rising."""
    return tuple(
        sorted(
            cards, key=lambda c: ("CDSH".find(c.suit), c.rank + 13 * (aces_high and c.rank == ACE))
        )
    )


def shuffled_pack(rng: Rng, decks: int = 1) -> list[Card]:
    """The numbered cards of this deal. Deal from the end of the list."""
    cards = tuple(pack(decks))
    return numbered(cards, shuffled_order(cards, rng))


def numbered(cards: Cards, order: Iterable[int]) -> list[Card]:
    """The cards at these indices, face up and numbered by their places."""
    placed = enumerate(map(cards.__getitem__, order))
    return [tuple.__new__(Card, (card.rank, card.suit, number, True)) for number, card in placed]


def shuffled_order(cards: Cards, rng: Rng) -> list[int]:
    """The indices of the cards, in the order of this deal."""
    return rng.shuffled(_microsoft_order(cards) if rng.microsoft else range(len(cards)))


@lru_cache(maxsize=16)
def _microsoft_order(cards: Cards) -> tuple[int, ...]:
    """One whole pack starts by rank, and then by suit."""
    indices, whole = range(len(cards)), len(cards) == len(set(cards)) == 52
    return tuple(sorted(indices, key=cards.__getitem__) if whole else indices)


def reshuffled(cards: Iterable[Card], rng: Rng) -> Cards:
    """The cards shuffled under their old numbers, so that nobody can follow one by identity."""
    places = list(cards)
    faces = rng.shuffled(places)
    return tuple(p._replace(rank=f.rank, suit=f.suit) for p, f in zip(places, faces, strict=True))


def fill_in(
    piles: Iterable[Cards], rng: Rng, decks: int = 1, *, cards: Iterable[Card] | None = None
) -> list[Cards]:
    """Every pile of a view, with the unseen of the `cards` or packs shuffled into its concealed."""
    piles = list(piles)
    unseen = pack(decks) if cards is None else list(cards)
    for card in (card for pile in piles for card in pile if card.rank):
        unseen.remove(Card(card.rank, card.suit))
    unseen = rng.shuffled(unseen)
    return [
        tuple(c if c.rank else Card(*unseen.pop()[:2], c.number, c.face_up) for c in pile)
        for pile in piles
    ]
