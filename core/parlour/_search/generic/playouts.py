"""Playing a position on, to learn what it is worth to each team."""

from collections.abc import Sequence
from typing import Any

from parlour._base.errors import PluginError
from parlour._contract import checked
from parlour._contract.game import Game, Outcome
from parlour._contract.stop import Stop
from parlour._search.generic.chance import Dice
from parlour._search.generic.teams import Rewards, Span, Teams, span_near

Made = list[tuple[int, Any]]  # moves, each after the seat that made it

_ENDLESS = 20_000  # plies, after which a game is taken to be going round in circles
_ROUNDS = 2  # that are played before an estimate is asked for
_NEAR_THE_END = 8  # rounds


class Playouts:
    """They run to the end of the game, unless it is far off and the game has an estimate.

    Unless the game chooses, of two random moves they play the one that has done better for its
    seat so far. That choice looks at no position, and so at no secret.
    """

    def __init__(self, sides: Teams, guesses: Sequence[Any], dice: Dice) -> None:
        self._sides, self._dice = sides, dice
        self._records: list[dict[Any, list[float]]] = [{} for _ in sides.team_of]
        self.span: Span | None = None
        self.plies = 0
        game = sides.game
        estimates = checked.estimate(game, guesses[0], game.to_move(guesses[0])) is not None
        if estimates and not all(map(self._ends_soon, guesses)):
            self.span = span_near(sides, guesses, dice)

    def final(self, outcome: Outcome) -> Rewards:
        sides, span = self._sides, self.span
        if span is None:
            return sides.rewards(outcome)
        return tuple(span.at(sides.standing(outcome, team)) for team in range(len(sides.teams)))

    def play(self, state: Any, made: Made, stop: Stop) -> Rewards | None:
        """Go on from a game that has not ended, adding to the moves `made`. None if stopped."""
        sides, dice, records = self._sides, self._dice, self._records
        game, fraction = sides.game, dice.fraction
        policy = None if type(game).playout_move is Game.playout_move else game.playout_move
        for ply in range(len(made), _ROUNDS * game.players if self.span else _ENDLESS):
            if ply % 16 == 15 and stop():
                return None
            moves, seat = game.moves(state), game.to_move(state)
            move = moves[int(fraction() * len(moves))]
            if policy and (chosen := policy(state, moves, dice)) is not None:
                if (move := chosen) not in moves:
                    raise PluginError(f"{game.id}: playout_move chose {move}, which is not legal")
            elif record := records[seat].get(move):
                other = moves[int(fraction() * len(moves))]
                rival = records[seat].get(other)
                if not rival or rival[0] > record[0]:
                    move = other
            made.append((seat, move))
            state = game.apply(state, move, dice)
            if outcome := game.outcome(state):
                return self.final(outcome)
        if self.span is None:
            return sides.drawn
        loss, _, win = self.span
        teams = range(len(sides.teams))
        return tuple(min(max(sides.estimate(state, team), loss), win) for team in teams)

    def learn(self, made: Made, rewards: Rewards) -> None:
        self.plies += len(made)
        records, team_of = self._records, self._sides.team_of
        for seat, move in made:
            if record := records[seat].get(move):  # its mean reward, and its count
                record[1] += 1
                record[0] += (rewards[team_of[seat]] - record[0]) / record[1]
            else:
                records[seat][move] = [rewards[team_of[seat]], 1]

    def _ends_soon(self, state: Any) -> bool:
        game = self._sides.game
        for _ in range(_NEAR_THE_END * game.players):
            state = game.apply(state, self._dice.choice(game.moves(state)), self._dice)
            if game.outcome(state):
                return True
        return False
