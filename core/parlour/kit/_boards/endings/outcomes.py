"""When a game is over, and who has won."""

from collections.abc import Callable, Iterable, Sequence

from parlour._contract.game import Outcome
from parlour._contract.rng import Rng
from parlour.kit._boards.endings import reasons
from parlour.kit._boards.endings.conditions import STUCK, Conditions
from parlour.kit._boards.language.plan import Ending
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.state import ANSWER, MARK, OVER, State
from parlour.kit.grids import Square


class Endings:
    """Wins come before losses and the mover's first, then having no move, and draws last."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._plan, plan = rules, rules.plan, rules.plan
        self._conditions = Conditions(rules)
        self._met = self._conditions.met
        self.wins = [plan.endings("ends.win", seat) for seat in plan.seats]
        self.losses = [plan.endings("ends.lose", seat) for seat in plan.seats]
        self.draws, self.claims = plan.endings("ends.draw", 0), plan.endings("ends.claim", 0)
        self._last_word = plan.words["ends.last_word"]

    def outcome(self, state: State, is_stuck: Callable[[State], bool]) -> Outcome | None:
        plan, turns = self._plan, state.turns
        if state.duty in (MARK, ANSWER, OVER):
            return self._stopped(state, "") if state.duty == OVER else None
        seats: Sequence[int] = turns.playing if turns.out else plan.seats
        if turns.out and len({plan.team[seat] for seat in seats}) == 1:
            return Outcome(self._team(seats[0]), reasons.last_left())
        if state.mover and state.mover in seats:
            seats = [state.mover, *(seat for seat in seats if seat != state.mover)]
        for seat in seats:
            for ending in self.wins[seat]:
                is_met = ending.form not in STUCK and self._met(ending, state, seat)
                if is_met and (found := self._won(state, seat, ending)):
                    return found
        if plan.players == 2:
            for seat in seats:
                if reason := self._loss(state, seat):
                    return Outcome([1 - seat], reason)
        if is_stuck(state):
            return self._when_stuck(state, seats)
        for ending in self.draws:
            if ending.form not in STUCK and (reason := self._drawn(ending, state)):
                return self._stopped(state, reason)
        return None

    def claim(self, state: State) -> str | None:
        claims = (ending for ending in self.claims if ending.form not in STUCK)
        return next(filter(None, (self._drawn(ending, state) for ending in claims)), None)

    def winning_cells(self, state: State) -> Sequence[Square]:
        shapes = (
            self._conditions.shape(e, state, seat)
            for seat in self._plan.seats
            for e in self.wins[seat]
        )
        return next(filter(None, shapes), ())

    def thinned(self, state: State) -> State:
        """Of three or more, whoever has lost drops out, and the rest play on."""
        while len({self._plan.team[seat] for seat in state.turns.playing}) > 1:
            losers = [seat for seat in state.turns.playing if self._loss(state, seat)]
            mover = state.turns.seat
            if not (losers or self._rules.can_move(state, mover)):
                mated = any(e.form == "checkmate" for each in self.wins for e in each)
                is_mated = mated and self._rules.checkers(state, mover)
                losers = [mover] if is_mated or self._stuck(self.losses, state, [mover]) else []
            if not losers:
                break
            state = self._rules.without(state, losers[0])
        return state

    def _team(self, seat: int) -> list[int]:
        return [each for each in self._plan.seats if self._plan.team[each] == self._plan.team[seat]]

    def _has_won(self, state: State, seat: int) -> bool:
        return any(e.form not in STUCK and self._met(e, state, seat) for e in self.wins[seat])

    def _won(self, state: State, seat: int, ending: Ending) -> Outcome | None:
        """Unless the rival has the last word, and has drawn with it or still can."""
        if self._last_word != "nobody" and self._plan.players == 2:
            rival, rules = 1 - seat, self._rules
            if self._has_won(state, rival):
                return Outcome([], reasons.both_won())
            if state.turns.seat == rival and (rival == 1 or self._last_word == "either player"):
                answers = (rules.apply(state, move, Rng(0)) for move in rules.moves(state))
                if any(self._has_won(answer, rival) for answer in answers):
                    return None
        return Outcome(self._team(seat), reasons.of(ending, self._rules, state, seat))

    def _loss(self, state: State, seat: int) -> str:
        for ending in self.losses[seat]:
            if ending.form not in STUCK and self._met(ending, state, seat):
                return reasons.of(ending, self._rules, state, seat)
        return reasons.king_lost() if self._conditions.has_lost_king(state, seat) else ""

    def _drawn(self, ending: Ending, state: State) -> str:
        seats = self._plan.seats if self._conditions.is_personal(ending) else [0]
        seat = next((seat for seat in seats if self._met(ending, state, seat)), None)
        return "" if seat is None else reasons.of(ending, self._rules, state, seat)

    def _stuck(
        self, endings: Sequence[Sequence[Ending]], state: State, seats: Iterable[int]
    ) -> tuple[int, str] | None:
        for seat in seats:
            for ending in endings[seat]:
                if ending.form in STUCK and self._met(ending, state, seat):
                    return seat, reasons.of(ending, self._rules, state, seat)
        return None

    def _when_stuck(self, state: State, seats: Sequence[int]) -> Outcome:
        if not state.passes or self._rules.passing != "always":
            if found := self._stuck(self.wins, state, seats):
                return Outcome(self._team(found[0]), found[1])
            if found := self._stuck(self.losses, state, seats):
                return Outcome(
                    [s for s in sorted(seats) if s not in self._team(found[0])], found[1]
                )
            if found := self._stuck([self.draws] * self._plan.players, state, seats):
                return self._stopped(state, found[1])
        return self._stopped(state, "")

    def _stopped(self, state: State, why: str) -> Outcome:
        """A game that nobody has won goes to the count, if it has one."""
        plan, words = self._plan, self._plan.words
        if words["ends.count"] == "nothing":
            return Outcome([], why or reasons.nobody_moves(self._rules, state))
        tally = self._rules.tally(state)
        tally[1] += words["ends.komi"]
        totals = {s: sum(tally[each] for each in self._team(s)) for s in state.turns.playing}
        sign = -1 if words["ends.fewest_wins"] else 1
        best = max(sign * total for total in totals.values())
        winners = [
            s
            for s in plan.seats
            if any(sign * totals.get(t, -sign * 1e9) == best for t in self._team(s))
        ]
        reason = reasons.count(self._rules, sorted(totals.values(), reverse=sign > 0), why)
        if "leads" in plan.by:  # equals share the win
            return Outcome(winners, reason)
        lead = sign * (tally[0] - tally[1])
        payoffs = (lead, -lead) if plan.players == 2 else None
        return Outcome(winners if len(winners) < plan.players else [], reason, payoffs=payoffs)
