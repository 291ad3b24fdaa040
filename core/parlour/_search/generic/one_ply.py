"""Looking one move ahead: a win on offer, an immediate gain, and a move that loses at once."""

from collections.abc import Sequence
from typing import Any

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.generic.chance import Dice, Samples, every_result
from parlour._search.generic.teams import Teams

_TRIALS = 100  # guesses and throws that a win must survive to count as certain
_THROWS = 12
_TWO_DICE = 36


def certain_win(sides: Teams, view: Any, moves: list[Any], team: int, rng: Rng, stop: Stop) -> Any:
    """A move that wins for the team whatever is hidden or thrown, and whether payoffs are at stake.

    Of several it is the one that pays best. With none it is None.
    """
    game, dice = sides.game, Dice(rng.below(2**40))
    paid, lucky, payoffs = dict.fromkeys(moves, 0.0), set(), False
    for trial in range(_TRIALS):
        state = game.guess(view, dice)
        for move in list(paid):
            dice.used = False
            outcome = game.outcome(game.apply(state, move, dice))
            if outcome and sides.standing(outcome, team) == 1:
                paid[move] += sides.rewards(outcome)[team]
                payoffs |= outcome.payoffs is not None
                lucky |= {move} if dice.used else set()
            else:
                del paid[move]
        if not (paid and (lucky or sides.may_hide)) or (trial and stop()):
            break
    return max(paid, key=lambda move: (paid[move], move not in lucky), default=None), payoffs


def by_gain(
    sides: Teams, states: Sequence[Any], moves: list[Any], team: int, rng: Rng, stop: Stop
) -> list[Any]:
    """The moves, best first by where they lead from these guesses, with no thought of the reply."""
    game, dice, samples = sides.game, Dice(0), Samples(rng)
    even, gains = sides.even(states[0]), {}
    for move in moves:
        standing = gain = 0.0
        for state in states:
            dice.used = False
            odds = [(game.apply(state, move, dice), 1.0)]
            if dice.used:
                counted = every_result(game, state, move, _TWO_DICE)
                odds = counted or samples.results(game, state, move, _THROWS)
            for after, chance in odds:
                if outcome := game.outcome(after):
                    standing += chance * sides.standing(outcome, team)
                    gain += chance * (sides.rewards(outcome)[team] if outcome.payoffs else even)
                else:
                    gain += chance * sides.estimate(after, team)
        gains[move] = round(standing, 9), gain
        if stop():
            break
    return sorted(gains, key=gains.__getitem__, reverse=True) + moves[len(gains) :]


def captures_first(game: AnyGame, state: Any, moves: list[Any]) -> list[Any]:
    captures = game.forcing_moves(state)
    return sorted(moves, key=lambda move: move not in captures)


def unexposed_first(sides: Teams, state: Any, moves: list[Any], team: int, stop: Stop) -> list[Any]:
    """The moves of an open game, with those last that lose ground to a rival's forcing reply."""
    game, dice, now = sides.game, Dice(0), sides.estimate(state, team)

    def is_exposed(move: Any) -> bool:
        after = game.apply(state, move, dice)
        if game.outcome(after) or sides.team_of[game.to_move(after)] == team:
            return False
        replies = [reply for reply in game.forcing_moves(after) if reply in game.moves(after)]
        results = (game.apply(after, reply, dice) for reply in replies)
        return any(not game.outcome(s) and sides.estimate(s, team) < now for s in results)

    return sorted(moves, key=lambda move: stop() or is_exposed(move))


def first_safe(sides: Teams, state: Any, moves: list[Any], team: int, stop: Stop) -> Any:
    """The first move of an open game after which no rival can win at once, or else the first."""
    game, dice, threats = sides.game, Dice(0), set()

    def is_lost(state: Any) -> bool:
        outcome = game.outcome(state)
        sure = outcome and outcome.payoffs is None and not dice.used
        return bool(outcome and sure and sides.standing(outcome, team) < 0)

    def loses(move: Any) -> bool:
        dice.used = False
        after = game.apply(state, move, dice)
        if dice.used or game.outcome(after) or sides.team_of[game.to_move(after)] == team:
            return is_lost(after)
        for reply in sorted(game.moves(after), key=lambda reply: reply not in threats):
            dice.used = False
            if is_lost(game.apply(after, reply, dice)):
                threats.add(reply)
                return True
        return False

    return next((move for move in moves if stop() or not loses(move)), moves[0])
