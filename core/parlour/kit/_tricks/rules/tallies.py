"""A state as the numbers that `play` and `scoring` read."""

from parlour.kit._tricks.numeric.numbers import NO_TRUMPS, NONE, Rules, number_of, set_of
from parlour.kit._tricks.numeric.scoring import MOST_LINES
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.plan import Described

NIL, BLIND_NIL = "nil", "blind-nil"


def is_drawing(game: Described, state: Round) -> bool:
    """Whether cards are still drawn after each trick."""
    has_stock = game.plan.words["deal.rest"] == "stock" and not state.terms.closed
    return has_stock and bool(state.stock)


def tricks_bid(call: object) -> int:
    return NONE if call is None else 0 if call in (NIL, BLIND_NIL) else int(str(call))


class Turn:
    """All that decides which cards may be played."""

    def __init__(self, game: Described, state: Round) -> None:
        trick, mode = state.trick, state.terms.mode
        seats = trick.seats(game.players)
        self.mode = NO_TRUMPS if mode == NONE else mode
        self.seat = seats[len(trick.cards) % len(seats)]
        self.played, self.finished = set_of(state.played()), len(state.tricks)
        self.is_drawing = is_drawing(game, state)
        self.led = self.best = NONE
        self.winning = trick.leader
        if trick.cards:
            self.led, self.winning = number_of(trick.cards[0]), game.winner(state)
            self.best = number_of(trick.cards[seats.index(self.winning)])


class Counts(Turn):
    """The same, with all that scoring reads. Each list is by seat."""

    def __init__(self, game: Described, state: Round) -> None:
        super().__init__(game, state)
        terms, seats, rules = state.terms, range(game.players), game.plan.numbers
        self.declarer, self.need, self.value = terms.declarer, terms.need, terms.value
        self.is_open, self.left_kitty = int(terms.is_open), int(terms.left_kitty)
        self.absent = sum(1 << seat for seat in state.trick.absent)
        self.aside = set_of((*terms.kitty, *terms.discards))
        self.closer, self.closed_tricks, self.closed_points = terms.closed or (NONE, 0, 0)
        self.bags = list(terms.bags or [0] * game.players)
        self.bids = [tricks_bid(state.call(seat)) for seat in seats]
        if quotas := game.plan.words["bidding.quotas"]:
            self.bids = [quotas[(seat - state.scorecard.dealer - 1) % len(seats)] for seat in seats]
        self.nils = [
            (None, NIL, BLIND_NIL).index(c) if c in (NIL, BLIND_NIL) else 0
            for c in map(state.call, seats)
        ]
        self.married = [sum(n for owner, n in terms.married if owner == seat) for seat in seats]
        self.declared = [
            self.married[seat] + sum(n for owner, n in terms.declared if owner == seat)
            for seat in seats
        ]
        self._count_tricks(rules, state)
        self.lines, self.line_count = [[0] * 5 for _ in range(MOST_LINES)], 0

    def _count_tricks(self, rules: Rules, state: Round) -> None:
        self.tricks, self.early, self.taken, self.points = ([0] * rules.players for _ in range(4))
        self.held = [set_of(hand) for hand in state.hands]
        for index, trick in enumerate((*state.tricks, state.trick)):
            for seat, card in zip(trick.seats(rules.players), trick.cards, strict=False):
                self.held[seat] |= 1 << number_of(card)
            if (winner := trick.winner) is not None:
                self.tricks[winner] += 1
                self.early[winner] += index < state.terms.early
                self.taken[winner] |= set_of(trick.cards)
                self.points[winner] += sum(
                    rules.worth[self.mode][number_of(c)] for c in trick.cards
                )
        if state.tricks and not (state.hands[state.trick.leader] or state.trick.cards):
            self.points[state.trick.leader] += rules.last_trick
