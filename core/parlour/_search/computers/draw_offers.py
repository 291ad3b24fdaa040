"""Whether a computer accepts a draw."""

from typing import Any

from parlour._base.blame import blame
from parlour._contract import checked
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._play.line import Line

_GUESSES, _LONGEST = 12, 300
_EARLY = 40  # moves; until then a level game is played on


def accepts_draw(line: Line, seat: int, offered_by: int) -> bool:
    """It does if it seems to be behind, or level in a long game, from its own view alone."""
    game, rng, view = line.game, Rng(f"draw {line.deal} {line.cursor}"), line.position.view(seat)
    lead = 0.0
    for _ in range(_GUESSES):
        with blame(game.id):
            if any(seat in team and offered_by in team for team in checked.teams(game)):
                return True
            lead += _lead(game, game.guess(view, rng), seat, offered_by, rng)
    return lead <= 0 and line.cursor >= (_EARLY if lead == 0 else 2 * game.players)


def _lead(game: AnyGame, state: Any, seat: int, rival: int, rng: Rng) -> float:
    own, theirs = (checked.estimate(game, state, side) for side in (seat, rival))
    if own is not None and theirs is not None:
        return own - theirs
    for _ in range(_LONGEST):
        if outcome := game.outcome(state):
            return (seat in outcome.winners) - (rival in outcome.winners)
        state = game.apply(state, rng.choice(game.moves(state)), rng)
    return 0
