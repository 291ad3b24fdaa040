"""The state of a trick-taking game."""

from typing import NamedTuple

from parlour._contract.game import Outcome
from parlour.kit.cards import Card, Cards
from parlour.kit.matches import Scorecard


class Trick(NamedTuple):
    """The cards played to a trick, the `leader`'s first, and at the end its `winner`.

    The seats that are `absent` play none.
    """

    leader: int
    cards: Cards = ()
    winner: int | None = None
    absent: tuple[int, ...] = ()

    def seats(self, players: int) -> list[int]:
        """Those that play to it, in order."""
        seats = ((self.leader + turn) % players for turn in range(players))
        return [seat for seat in seats if seat not in self.absent]

    @property
    def suit(self) -> str | None:
        """The suit that was led."""
        return self.cards[0].suit if self.cards else None


class Known(NamedTuple):
    """A card that went to a seat's hand in sight of the `witnesses`, or with none of everybody."""

    holder: int
    card: Card
    witnesses: tuple[int, ...] = ()


class Terms(NamedTuple):
    """What a deal of a described game has, besides its hands and its tricks.

    Seats and modes that are not yet decided are -1.
    """

    stage: str = "play"
    actor: int = -1  # before the play
    mode: int = -1  # the trump suit's place in `SUITS`, 4 for no trumps, or 5 for misère
    declarer: int = -1
    said: tuple[tuple[int, str], ...] = ()  # each seat and call of the auction
    need: int = 0  # the contract's tricks
    value: int = 0  # and its worth
    is_open: bool = False
    left_kitty: bool = False
    turned: Card | None = None
    turned_down: Card | None = None
    kitty: Cards = ()
    discards: Cards = ()
    discarder: int = -1
    passes: tuple[tuple[str, ...], ...] = ()  # in turn, until they are exchanged
    known: tuple[Known, ...] = ()
    has_looked: bool = False  # the seat that is to bid, where it might have bid blind
    declared: tuple[tuple[int, int], ...] = ()  # seats, with the points of their runs and fours
    married: tuple[tuple[int, int], ...] = ()
    early: int = 0  # tricks after which cards were drawn
    closed: tuple[int, ...] = ()  # who closed the stock, and the others' tricks and points then
    bags: tuple[int, ...] = ()  # this and the rest last from deal to deal
    debts: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    ending: Outcome | None = None


class Round(NamedTuple):
    """A match, part way through one of its deals.

    `calls` are what the seats have said or set aside before play, in turn from the dealer's left.
    """

    scorecard: Scorecard
    hands: tuple[Cards, ...]
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    calls: tuple[object, ...] = ()
    stock: Cards = ()
    last: Trick | None = None  # the trick that ended the deal before
    terms: Terms = Terms()

    def call(self, seat: int) -> object:
        """What the seat has called, or None if it has yet to."""
        index = (seat - self.scorecard.dealer - 1) % len(self.hands)
        return self.calls[index] if index < len(self.calls) else None

    def won(self, seat: int) -> list[Trick]:
        """The tricks that the seat has taken in this deal."""
        return [trick for trick in self.tricks if trick.winner == seat]

    def played(self) -> list[Card]:
        """Every card that has been played in this deal."""
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    def voids(self) -> list[set[str]]:
        """The suits that each seat has failed to follow."""
        found: list[set[str]] = [set() for _ in self.hands]
        for trick in (*self.tricks, self.trick):
            for seat, card in zip(trick.seats(len(found)), trick.cards, strict=False):
                if card.suit != trick.cards[0].suit:
                    found[seat].add(trick.cards[0].suit)
        return found
