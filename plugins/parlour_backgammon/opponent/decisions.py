"""Choosing a play, and what to do with the cube."""

from functools import cache

from parlour import Rng, Stop
from parlour_backgammon.checkers import BAR, HOME, OFF, Move, Side, Turn, rearmost
from parlour_backgammon.game import Backgammon
from parlour_backgammon.opponent.lookahead import Worth, foreseen
from parlour_backgammon.stakes import Stakes, cube_life
from parlour_backgammon.state import BEAVER, DOUBLE, DROP, ROLL, TAKE, State

Board = tuple[Side, Side]

# For each depth in rolls: how many plays are looked at, and how far behind they may be, as a share
# of what a win is worth.
_SIEVES = ((1, 12, 0.2), (2, 5, 0.08))
_TIME_FOR_TWO = 0.03  # seconds, in which a board can be seen two rolls ahead
_NEATNESS, _ROUNDING = 0.001, 1e-5


@cache
def warm_up() -> None:
    game = Backgammon()
    state = game.setup(Rng("warm"))
    for plies in (0, 1):
        foreseen(*state.sides, plies, _worths(game.stakes(state), 0, 1))


def best_move(game: Backgammon, state: State, stop: Stop) -> Move | str:
    stakes = game.stakes(state)
    if state.dice:
        return _play(stakes, state, stop)
    seat, cube, (mine, theirs, _) = state.seat, state.cube, state.turn
    plies = 2 if stop.seconds_left > _TIME_FOR_TWO else 1
    chances = foreseen(mine, theirs, plies, _worths(stakes, seat, cube))
    life = cube_life(mine, theirs)
    if state.offered:
        taken = stakes.playing_on(seat, chances, 2 * cube, 1 - seat, life)
        if taken < 0 and BEAVER in game.moves(state):
            return BEAVER
        return TAKE if taken < stakes.winning(seat, cube) else DROP
    waiting = stakes.playing_on(seat, chances, cube, state.owner, life)
    gain = stakes.doubling(seat, chances, cube, life) - waiting
    # A sure win is worth the same either way, and a double ends it sooner.
    wanted = gain > (-_ROUNDING if chances.win > 0.5 else _ROUNDING)
    return DOUBLE if wanted and DOUBLE in game.moves(state) else ROLL


def _play(stakes: Stakes, state: State, stop: Stop) -> Move:
    rival, cube = 1 - state.seat, state.cube
    worths = _worths(stakes, rival, cube)
    scale = worths[0][0] / 2

    def equity(board: Board, plies: int) -> float:
        mine, theirs = board
        chances = foreseen(theirs, mine, plies, worths)
        worth = -stakes.before_rolling(rival, chances, cube, state.owner, cube_life(mine, theirs))
        return worth + scale * _NEATNESS * _neatness(mine, theirs)

    plays = _plays(state.turn)
    equities = {board: equity(board, 0) for board in plays}
    for plies, most, margin in _SIEVES:
        ranked = sorted(equities, key=equities.__getitem__, reverse=True)[:most]
        close = [b for b in ranked if equities[b] >= equities[ranked[0]] - margin * scale]
        deeper = {}
        for board in close if len(close) > 1 else ():
            if stop() or (plies > 1 and stop.seconds_left < _TIME_FOR_TWO):
                break
            deeper[board] = equity(board, plies)
        if len(deeper) < 2:
            break
        equities = deeper
    return plays[max(equities, key=equities.__getitem__)]


def _plays(turn: Turn) -> dict[Board, Move]:
    """Each board that the turn can end with, and a first move towards it: the longest there is."""
    plays: dict[Board, Move] = {}
    seen: set[Turn] = set()
    for first in sorted(turn.moves(), key=lambda move: -len(move.dice)):
        waiting = [turn.after(first)]
        while waiting:
            if (rest := waiting.pop()) not in seen:
                seen.add(rest)
                steps = rest.legal_steps()
                waiting += map(rest.after, steps)
                if not steps:
                    plays.setdefault((rest.mine, rest.theirs), first)
    return plays


def _neatness(mine: Side, theirs: Side) -> float:
    """Where a race is all but decided the net sees no difference, and would seem to dawdle."""
    if rearmost(mine) + rearmost(theirs) > BAR:
        return 0
    return 6 * mine[OFF] - sum((point - 3) * mine[point] for point in range(HOME + 1, BAR))


def _worths(stakes: Stakes, seat: int, cube: int) -> tuple[Worth, Worth]:
    """The seat's and then its rival's, as if the cube would not be turned again."""
    ours, theirs = (
        [stakes.winning(side, cube * multiple) for multiple in stakes.multiples]
        for side in (seat, 1 - seat)
    )

    def worth(wins: list[float], losses: list[float]) -> Worth:
        gains = wins[0] + losses[0], wins[1] - wins[0], wins[2] - wins[1]
        return (*gains, losses[0] - losses[1], losses[1] - losses[2])

    return worth(ours, theirs), worth(theirs, ours)
