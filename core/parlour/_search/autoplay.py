"""Moves that make themselves."""

from parlour._base.errors import blame
from parlour._contract.rng import move_rng
from parlour._session import Session

_LONGEST_FINISH = 500


def safe_move(session: Session) -> str | None:
    """The game's automatic move, unless it would undo the last move or stray from a known win."""
    if session.outcome:
        return None
    with blame(session.game.id):
        move = session.game.automatic(session.state)
    if move is None or str(move) not in session._position.legal:
        return None
    known = session._known_win()
    if known and str(move) != known[0]:
        return None
    before = session._states[session._cursor - 1] if session._cursor else None
    return None if session._after(str(move)).state == before else str(move)


def plays_itself_out(session: Session) -> list[str]:
    """The automatic moves from here, if they alone win the game."""
    game, state = session.game, session.state
    line: list[str] = []
    with blame(game.id):
        while not (outcome := game.outcome(state)) and len(line) < _LONGEST_FINISH:
            if (move := game.automatic(state)) is None:
                break
            state = game.apply(state, move, move_rng(session._deal, session._cursor + len(line)))
            line.append(str(move))
    return line if outcome and outcome.winners else []
