"""Moves that make themselves."""

from parlour._base.blame import blame
from parlour._play.line import Line

_LONGEST_FINISH = 500


def safe_move(line: Line) -> str | None:
    """The game's automatic move, unless it would undo the last move or stray from a known win."""
    if line.position.outcome:
        return None
    with blame(line.game.id):
        found = line.game.automatic(line.position.state)
    if found is None or (move := str(found)) not in line.position.legal:
        return None
    if line.known_win and move != line.known_win[0]:
        return None
    return None if line.cursor and line.after(move).state == line.states[line.cursor - 1] else move


def plays_itself_out(line: Line) -> list[str]:
    """The automatic moves from here, if they alone win the game."""
    game, state = line.game, line.position.state
    finish: list[str] = []
    with blame(game.id):
        while not (outcome := game.outcome(state)) and len(finish) < _LONGEST_FINISH:
            if (move := game.automatic(state)) is None:
                break
            state = game.apply(state, move, line.rng(line.cursor + len(finish)))
            finish.append(str(move))
        return finish if outcome and outcome.winners else []
