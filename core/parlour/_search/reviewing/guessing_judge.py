"""Judging moves among secrets and dice, from the mover's view alone.

The move and the computer's own are played out in the same guesses with the same luck. Only a
difference that stands clear of the noise counts.
"""

import math
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any

from parlour._base.blame import blame
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled
from parlour._play.line import Line
from parlour._search import cards
from parlour._search.computers.opponents import choose_move, prepare
from parlour._search.generic.chance import Dice
from parlour._search.reviewing.judges import Judge, Judgement
from parlour._search.reviewing.scales import scale_of

_FEWEST, _MOST = 8, 400  # guesses
_CLEAR = 1.5  # standard errors
_ROUNDS, _LONGEST = 2, 2000  # of a playout with an estimate, and the plies of one without
_TRUST = 0.4  # in a lead, which the luck to come may undo
_HAND = 0.25  # the loss in a trick game of as many points as a hand usually varies by


class GuessingJudge(Judge):
    def __init__(self, line: Line, seconds: float, cancelled: Cancelled) -> None:
        super().__init__(line, seconds, cancelled)
        prepare(line, ["hard"])
        with blame(line.game.id, 5):
            self._scale = scale_of(line.game)
        self._hand = _spread_of_a_hand(line) if cards.covers(line.game) else 0.0

    def judge(self, index: int, move: str) -> Judgement | None:
        line, position = self.line, self.line.at(index)
        seat, game = position.to_move or 0, position.game
        view = position.view(seat)
        if self._hand and _plays_a_card(game, view):
            return self._of_a_card(view, position.legal, move)
        cursor = line.cursor
        line.seek(index)
        best = choose_move(line, "hard", self.seconds / 2, "review", cancelled=self.cancelled)
        line.seek(cursor)
        if best == move:
            return Judgement(move, 0.0)
        stop, gains = self.stop(), list[float]()
        with blame(game.id, 10 * self.seconds):
            while len(gains) < _FEWEST or not (stop() or len(gains) >= _MOST):
                guess = game.guess(view, Rng(f"review {len(gains)}"))
                one, other = (
                    self._played_out(guess, position.legal[each], seat, len(gains))
                    for each in (best, move)
                )
                gains.append(one - other)
        return Judgement(best, _surely(gains))

    def chance(self, turn: int, seat: int) -> float | None:
        game, position = self.line.game, self.line.at(turn)
        if position.to_move != seat:
            return None
        view, stop, found = position.view(seat), self.stop(0.15), list[float]()
        with blame(game.id, 10 * self.seconds):
            while not found or not (stop() or len(found) >= _MOST):
                guess = game.guess(view, Rng(f"review {len(found)}"))
                if self._scale.has_estimates:
                    found.append(self._scale.of_state(guess, self.sides.team_of[seat], _TRUST))
                else:
                    found.append(self._played_out(guess, None, seat, len(found)))
        return fmean(found)

    def _played_out(self, state: Any, move: Any, seat: int, luck: int) -> float:
        """A `move` of None leaves the first to chance too."""
        game, scale, team = self.line.game, self._scale, self.sides.team_of[seat]
        dice, choices = Dice(luck), Dice(luck + _MOST)
        for _ in range(1 + _ROUNDS * game.players if scale.has_estimates else _LONGEST):
            if (
                move is None
                and (move := game.playout_move(state, moves := game.moves(state), choices)) is None
            ):
                move = choices.choice(moves)
            state, move = game.apply(state, move, dice), None
            if outcome := game.outcome(state):
                return scale.of_outcome(outcome, team)
        return scale.of_state(state, team) if scale.has_estimates else self.sides.drawn[team]

    def _of_a_card(self, view: Any, legal: dict[str, Any], move: str) -> Judgement:
        """The best is chosen in some guesses and measured in others, lest luck flatter it."""
        from parlour._search.cards.choosing import leads_after

        game: Any = self.line.game
        leads = leads_after(game, view, list(legal.values()), Rng("choosing"), _MOST // 2)
        best = max(leads, key=lambda card: sum(leads[card]))
        if sum(leads[best]) == sum(leads[legal[move]]):
            return Judgement(move, 0.0)
        leads = leads_after(game, view, [best, legal[move]], Rng("review"), _MOST)
        gains = [a - b for a, b in zip(leads[best], leads[legal[move]], strict=True)]
        return Judgement(str(best), min(_surely(gains) * _HAND / self._hand, 1.0))


def _surely(gains: Sequence[float]) -> float:
    return max(fmean(gains) - _CLEAR * pstdev(gains) / math.sqrt(len(gains)), 0.0)


def _plays_a_card(game: Any, view: Any) -> bool:
    return not game.is_calling(view) and all(len(str(move)) == 2 for move in game.moves(view))


def _spread_of_a_hand(line: Line) -> float:
    """In a deal of its own, at the first card. It is 0 if no card comes to be played."""
    from parlour._search.cards.choosing import leads_after

    game: Any = line.game
    other, rng = line.dealt(1), Rng("hand")
    while not other.position.outcome and other.cursor < 100:
        view, legal = other.position.view(other.position.to_move or 0), other.position.legal
        if _plays_a_card(game, view):
            (leads,) = leads_after(game, view, [*legal.values()][:1], rng, _MOST).values()
            return pstdev(leads)
        other.play(rng.choice(list(legal)))
    return 0.0
