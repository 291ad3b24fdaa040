"""Patiences whose pairs are unlike any other's."""

from collections.abc import Iterable, Sequence

from parlour import Gesture, say
from parlour.kit.cards import ACE, KING, SUITS, Card, Cards
from parlour.kit.dealing import Dealer
from parlour.kit.described import Described
from parlour.kit.pairs import Pairs
from parlour.kit.patience import Pair, Transfer
from parlour.kit.piles import Foundations
from parlour.kit.rulebook import Pairing, Rulebook
from parlour.kit.rules import Cloth, Rise, Spread

JACK, QUEEN = 11, 12


class BlockTen(Described):
    id = "block-ten"
    family = "Pyramid"
    blurb = "Pair cards that make ten, while the tens themselves stay put and use up your places."
    description = """
        cards_left = 4
        pairs.match = "rank"

        [tableau]
        count = 9
        cards = 1
        columns = 3
        build = "never"
        empty = "none"
        refill = "from the stock"
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups()
        book.pairing = Pairs(10, courts=True)
        return book


class Nestor(Described):
    """No column is dealt two cards of one rank."""

    id = "nestor"
    family = "Pyramid"
    blurb = "Pair cards of one rank from the ends of eight columns, with four in reserve."
    description = """
        pairs.match = "rank"
        tableau = { count = 8, cards = 6, build = "never", empty = "none" }
        reserves.count = 4
    """

    def deal(self, dealer: Dealer) -> None:
        super().deal(dealer)
        columns = [dealer.piles[i] for i in dealer.ids("t")]
        piles = [*columns, *(dealer.piles[i] for i in dealer.ids("r"))]
        for column in columns:
            for place, card in enumerate(column):
                if card.rank in _ranks(column[:place]):
                    _exchange(column, place, piles)


def _ranks(cards: Iterable[Card]) -> set[int]:
    return {card.rank for card in cards}


def _exchange(column: list[Card], place: int, piles: Sequence[list[Card]]) -> None:
    """Swap a card for the first that leaves neither pile with two of a rank."""
    for pile in (pile for pile in piles if column[place].rank not in _ranks(pile)):
        for other, card in enumerate(pile):
            if card.rank not in _ranks(column):
                column[place], pile[other] = card, column[place]
                return


class Courtiers(Pairing):
    sentence = say("A king leaves with his queen, and a jack with the ace of his suit.")

    def matches(self, one: Card, other: Card) -> bool:
        return one.suit == other.suit and {one.rank, other.rank} in ({KING, QUEEN}, {JACK, ACE})

    def discard(self, cloth: Cloth, one: str, other: str) -> None:
        card = cloth[one][-1]
        home = f"f{list(SUITS).index(card.suit) + (1 if card.rank >= QUEEN else 5)}"
        for i in sorted((one, other), key=lambda i: cloth[i][-1].rank):
            cloth.move(i, home)
        for i in (i for i in (other, one) if i != "waste"):
            cloth.deal("waste" if cloth["waste"] else "stock", i)


class BelowTheJack(Rise):
    sentence = say("Each jack is built down in suit to the 2.")

    def caption(self, spread: Spread) -> str:
        return ""

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        below = pile and ACE < cards[0].rank < JACK and pile[-1].rank == cards[0].rank + 1
        return bool(below) and pile[-1].suit == cards[0].suit

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return say("a card goes home only on the next higher of its suit, once its jack is there")


class KingsAudience(Described):
    id = "kings-audience"
    title = "King's Audience"
    family = "Other patiences"
    other_names = ("Queen's Audience",)
    blurb = "Court cards leave in couples, and each jack then leads the rest of his suit out."
    description = """
        pairs.match = "suit"
        foundations.count = 8
        stock.to = "waste"
        waste.refill = true

        [tableau]
        count = 16
        cards = 1
        columns = 8
        build = "never"
        empty = "none"
        refill = "from the waste"
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups()
        book[:] = [Foundations(8, BelowTheJack()) if g.prefix == "f" else g for g in book]
        book.pairing = Courtiers()
        return book

    def moves(self, state: Spread) -> Sequence[Transfer]:
        # The partner's place is filled first, so each couple makes two moves.
        moves = super().moves(state)
        turned = [Pair(move.target, move.source, 2) for move in moves if isinstance(move, Pair)]
        return [m for m in (*moves, *turned) if not (isinstance(m, Pair) and m.target == "waste")]

    def gestures(self, view: Spread, move: Transfer) -> Iterable[Gesture]:
        return [Gesture(*move[:2])] if isinstance(move, Pair) else super().gestures(view, move)
