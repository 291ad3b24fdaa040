"""Judging the moves of a board file's game by the compiled engine."""

import math
from functools import partial

from parlour._contract.stop import Cancelled
from parlour._play.line import Line
from parlour._play.position import Position
from parlour._search.boards.encoding.positions import is_in_play, write_position
from parlour._search.boards.engine import Engine, Work, run_until
from parlour._search.boards.kernel.search.features import EVEN_ODDS
from parlour._search.boards.tuning.settings import ALPHA_BETA
from parlour._search.reviewing.judges import Appraisal, Judgement, OpenJudge, chance_of

_HUMANLY = 1.3  # people need this much more of a lead than the engine, to be as sure of a win
_SEED = 1


class KernelJudge(OpenJudge):
    def __init__(self, line: Line, seconds: float, cancelled: Cancelled, engine: Engine) -> None:
        super().__init__(line, seconds, cancelled)
        self._engine = engine
        engine.lanes(is_timed=True)  # off the clock

    def judge(self, index: int, move: str) -> Judgement | None:
        return super().judge(index, move) if is_in_play(self.line.states[index]) else None

    def search(self, position: Position, seat: int) -> Appraisal:
        engine, team_of, state = self._engine, self.sides.team_of, position.state
        if not is_in_play(state):  # the players are agreeing on the dead stones
            state = state._replace(duty="", trail=())
            position = Position(position.game, state)
        if position.outcome:
            return Appraisal(self.sides.shares(position.outcome)[team_of[seat]])
        if team_of[seat] != team_of[position.to_move or 0]:
            return self._out_of_turn(position, seat)
        moves = list(position.legal.values())
        best = str(engine.choose(state, moves, _SEED, self.stop(), Work()))
        if engine.search == ALPHA_BETA:
            return Appraisal(self._chance(engine.k.best_value), best)
        _, visits, wins, proofs = engine.root(engine.lanes(is_timed=True))
        if len(proofs) and (proofs.max() > 0 or proofs.max() < 0):
            return Appraisal(float(proofs.max() > 0), best)
        if not visits.sum():
            return Appraisal(self.sides.drawn[0], best, 1.0)
        # The moves that were tried most are the good ones, and the only ones known well.
        chance = float((wins * visits).sum() / (visits * visits).sum())
        games = (visits**2).sum() ** 2 / (visits**3).sum()
        return Appraisal(chance, best, math.sqrt(max(chance * (1 - chance), 0) / games))

    def _out_of_turn(self, position: Position, seat: int) -> Appraisal:
        """Of three or more teams, one's chances do not follow from another's."""
        engine, k, stop = self._engine, self._engine.k, self.stop(0.5)
        write_position(k, engine.rules, position.state)
        engine.prepare(k, _SEED, Work(), seat)
        if engine.search == ALPHA_BETA:
            run_until(stop, [partial(engine.think, k, engine.memory)], [k])
            return Appraisal(self._chance(-k.best_value))
        total, games = 0.0, 0
        while not (games and stop()):
            k.nodes, k.limit = 0, 1
            engine.think(k, engine.memory)
            total, games = total + float(k.rewards[k.team[seat]]), games + 1
        return Appraisal(total / games, error=0.5 / math.sqrt(games))

    def _chance(self, value: int) -> float:
        teams = len(self.sides.teams)
        return chance_of(int(value) / (EVEN_ODDS * _HUMANLY * (teams - 1)), teams)
