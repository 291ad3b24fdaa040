"""The computer's levels."""

import math
from typing import TYPE_CHECKING, Any

from parlour._base.errors import PluginError, blame
from parlour._contract.clock import Cancelled, Stop, never
from parlour._contract.game import AnyGame, hides_something
from parlour._contract.rng import Rng, was_used
from parlour._search.advisers import adviser_for
from parlour._search.lookahead import WIN, look_ahead, worth
from parlour._search.montecarlo import MonteCarlo
from parlour._search.solving import SOLVING_TIME, winning_move

if TYPE_CHECKING:
    from parlour._session import Session

THINKING_TIME = 1.0

# Easy and medium are limited by work and not by time, so they play alike on every machine.
_POSITIONS = {"medium": 2500, "hard": math.inf}
_SIMULATIONS = {"easy": 20, "medium": 300, "hard": math.inf}
_NOTICED = 70  # of every hundred moves, by easy


def choose_move(
    session: "Session",
    level: str,
    seconds: float = THINKING_TIME,
    seed: str = "",
    cancelled: Cancelled = never,
) -> str | None:
    """The move of the seat to move. It is chosen from that seat's view alone."""
    position, game = session._position, session.game
    if game.players == 1:
        return winning_move(session, SOLVING_TIME, cancelled)
    adviser = adviser_for(game) if level == "hard" and len(position.legal) > 1 else None
    stop = Stop(seconds, cancelled)
    if position.to_move is None or len(position.legal) == 1:
        return next(iter(position.legal), None)
    view = position.view(position.to_move)
    rng = Rng(f"opponent {seed or session._deal} {len(session.moves)}")
    with blame(game.id):
        move = adviser.choose(game, view, rng, stop) if adviser else None
        if move is None:
            moves, hidden = list(position.legal.values()), hides_something(game, session.state)
            move = _search(game, view, moves, hidden, level, rng, stop)
    if str(move) not in position.legal:
        raise PluginError(f"{type(adviser or game).__name__} chose {move}, which is not legal")
    return str(move)


def _search(
    game: AnyGame, view: Any, moves: list[Any], hidden: bool, level: str, rng: Rng, stop: Stop
) -> Any:
    state, dice = game.guess(view, rng), Rng("dice")
    seat = game.to_move(state)
    if level == "easy":
        moves = [move for move in moves if rng.below(100) < _NOTICED] or moves
    worths = {}
    for move in rng.shuffled(moves):
        worths[move] = worth(game, game.apply(state, move, dice), seat)
        if stop():
            break
    # Taking what is on offer, with no thought of the reply, is the whole of easy's skill.
    greediest = max(worths, key=lambda move: worths[move][0])
    certain = not (hidden or was_used(dice))
    estimates = game.estimate(state, seat) is not None
    wins = worths[greediest][1] and worths[greediest][0] >= WIN
    if stop() or (certain and wins) or (estimates and level == "easy"):
        return greediest
    if certain and estimates:
        return look_ahead(game, state, rng, stop, positions=_POSITIONS[level])
    search = MonteCarlo(game, view, rng)
    search.run(stop, _SIMULATIONS[level])
    return search.best(moves)
