"""The parts of one described game of tricks, put together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from parlour._contract.rng import Rng
from parlour.kit._tricks.language.description import TrickDescription
from parlour.kit._tricks.numeric import play
from parlour.kit._tricks.numeric.numbers import NO_TRUMPS, NONE, TRUMP, number_of, set_of
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules import secrets
from parlour.kit._tricks.rules.deals import OVER, Deals
from parlour.kit._tricks.rules.plan import Described, Plan
from parlour.kit._tricks.rules.stage import Stage
from parlour.kit._tricks.rules.tallies import Turn
from parlour.kit._tricks.rules.tricks import Tricks
from parlour.kit._tricks.rules.validation import check_plan
from parlour.kit._tricks.table.wording import Wording
from parlour.kit.cards import SUITS, Card, Cards


def plan_of(game: Described, layers: Sequence[Mapping[str, Any]], values: dict[str, Any]) -> Plan:
    words = TrickDescription.of_class(type(game), layers)
    check_plan(plan := Plan(words.choosing(values | {"players": game.players}), game.players))
    return plan


class Assembly:
    def __init__(self, game: Described) -> None:
        self._game, self._rules, self.deals = game, game.plan.numbers, Deals(game)
        self.tricks = Tricks(self.deals)
        self.table = Wording(self.deals, self.tricks)

    def stage(self, state: Round) -> Stage:
        return self.deals.stages[state.terms.stage]

    def playable(self, state: Round, hand: Cards) -> Cards:
        allowed = play.playable(self._rules, Turn(self._game, state), set_of(hand))
        return tuple(card for card in hand if allowed >> number_of(card) & 1)

    def strength(self, state: Round, card: Card) -> int:
        mode, number = _mode(state), number_of(card)
        group, power = self._rules.group[mode], int(self._rules.power[mode][number])
        if group[number] == TRUMP:
            return 100 + power
        led = state.trick.cards
        return power if led and group[number] == group[number_of(led[0])] else 0

    def suit_of(self, state: Round, card: Card) -> str:
        """Trumps that belong to no suit have none."""
        group = self._rules.group[_mode(state)][number_of(card)]
        return (*SUITS, "*", "*")[_mode(state) if group == TRUMP else group]

    def points(self, state: Round) -> Iterable[int]:
        tally, sides = self.deals.scored(state), self._rules.sides
        lines = tally.lines[: tally.line_count]
        return [
            sum(n for side, n, *_ in lines if side == seat % sides)
            for seat in range(self._rules.players)
        ]

    def estimate(self, state: Round, seat: int) -> float:
        """For a subclass's generic search: the lead, if the hand so far were scored."""
        totals = list(state.scorecard.totals)
        if state.tricks and state.terms.stage != OVER:
            totals = [a + b for a, b in zip(totals, self._game.points(state), strict=True)]
        lead = totals[seat] - sum(totals) / len(totals)
        return -lead if self._game.lowest_wins else lead

    def view(self, state: Round, seat: int) -> Round:
        return secrets.view_of(self._game, state, seat)

    def guess(self, view: Round, rng: Rng) -> Round:
        return secrets.guess_from(self._game, view, rng)


def _mode(state: Round) -> int:
    return (
        NO_TRUMPS
        if state.terms.mode == NONE or state.terms.stage == "auction"
        else state.terms.mode
    )
