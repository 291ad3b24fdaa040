"""Judging the moves of an open game for two teams that is written in Python."""

import math

from parlour._contract.rng import Rng
from parlour._play.position import Position
from parlour._search.generic.alpha_beta import AlphaBeta
from parlour._search.generic.monte_carlo import MonteCarlo
from parlour._search.generic.transpositions import DECIDED
from parlour._search.reviewing.judges import Appraisal, OpenJudge
from parlour._search.reviewing.scales import scale_of


class GenericJudge(OpenJudge):
    def search(self, position: Position, seat: int) -> Appraisal:
        sides, state, moves = self.sides, position.state, list(position.legal.values())
        scale, team = scale_of(sides.game), sides.team_of[seat]
        if scale.has_estimates:
            deepening = AlphaBeta(sides, state, Rng("review"), self.stop())
            best, value = str(deepening.best(moves)), deepening.value
            if not deepening.depth:
                return Appraisal(scale.of_state(state, team))
            lead = value - sides.even(state)
            return Appraisal(
                float(value > 0) if abs(value) > DECIDED else scale.of_lead(lead), best
            )
        search = MonteCarlo(sides, state, moves, Rng("review"))
        search.run(self.stop())
        move = search.in_order(tallies := search.tallies)[0]
        if move not in tallies:
            return Appraisal(0.5, error=1.0)
        tally = tallies[move]
        if tally.proved is not None:
            return Appraisal(scale.of_reward(tally.proved), str(move))
        return Appraisal(scale.of_reward(tally.mean), str(move), 0.5 / math.sqrt(tally.visits))
