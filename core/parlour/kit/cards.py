"""The standard pack."""

from collections.abc import Iterable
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
    "KING",
    "RANKS",
    "SUITS",
    "Card",
    "Cards",
    "fill_in",
    "pack",
    "rank_name",
    "reshuffled",
    "shuffled_pack",
]

ACE, KING = 1, 13
ALL_RANKS = tuple(range(ACE, KING + 1))
RANKS = "A23456789TJQK"
SUITS = {"C": say("clubs"), "S": say("spades"), "H": say("hearts"), "D": say("diamonds")}
_RANK_NAMES = {1: say("ace"), 11: say("jack"), 12: say("queen"), 13: say("king")}


def rank_name(rank: int) -> str:
    """'ace', '2' … '10', 'jack', 'queen' or 'king'."""
    return _RANK_NAMES.get(rank) or str(rank)


@lru_cache(maxsize=64)
def _card_name(rank: int, suit: str) -> str:
    if not rank:
        return say("face-down card")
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
        """`TH`, or `??` for a concealed card."""
        return RANKS[self.rank - 1] + self.suit if self.rank else FACE_DOWN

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


def pack(decks: int = 1) -> list[Card]:
    """Unshuffled and unnumbered: ace to king of clubs, spades, hearts and diamonds."""
    return [Card(rank, suit) for _ in range(decks) for suit in SUITS for rank in range(1, 14)]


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
