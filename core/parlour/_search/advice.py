"""Choosing a move for whoever is to play."""

from typing import TYPE_CHECKING

from parlour._errors import blame
from parlour._game import hides_something
from parlour._rng import Rng
from parlour._search.clock import Cancelled, Stop, never
from parlour._search.lookahead import look_ahead
from parlour._search.montecarlo import MonteCarlo

if TYPE_CHECKING:
    from parlour._session import Session


def hint(session: "Session", seconds: float, cancelled: Cancelled = never) -> str | None:
    stop, position = Stop(seconds, cancelled), session._position
    if position.to_move is None:
        return None
    game, seat = session.game, position.to_move
    view, rng = position.view(seat), Rng(f"hint {len(session.moves)}")
    with blame(game.id):
        if not hides_something(game, session.state) and game.estimate(view, seat) is not None:
            return str(look_ahead(game, view, rng, stop))
        search = MonteCarlo(game, view, rng)
        search.run(stop)
        return str(search.best(list(position.legal.values())))


def computer_move(session: "Session", level: str, cancelled: Cancelled = never) -> str | None:
    return hint(session, {"easy": 0.02, "medium": 0.2, "hard": 1.0}[level], cancelled)
