"""The computer's levels."""

import math
from time import perf_counter, sleep

from parlour._base.blame import blame
from parlour._base.errors import BadInput, PluginError
from parlour._base.garbage import uncollected
from parlour._contract.game import is_puzzle, may_hide
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._search.advisers import adviser_for
from parlour._search.generic.choosing import Decision
from parlour._search.solving import SOLVING_TIME, verdict_in_words, win_to_follow

THINKING_TIME = 1.0
_UNTIMED = 1e7
# A steady computer waits a margin past the longest choice that its level has yet made.
_UNTRIED, _MARGIN, _SLOWEST = 0.25, 1.3, 3.0
_longest: dict[tuple[type, str], float] = {}
_RECALLED = 16  # plies, in which a position counts as coming again


def choose_move(
    line: Line,
    level: str,
    seconds: float = THINKING_TIME,
    seed: str = "",
    cancelled: Cancelled = never,
) -> str:
    """The move of the seat to move. Against others it is chosen from that seat's view alone."""
    position, game = line.position, line.game
    if is_puzzle(game):
        found = win_to_follow(line, SOLVING_TIME, cancelled)
        if not found.moves:
            raise BadInput(verdict_in_words(found))
        return found.moves[0]
    hard = level == "hard"
    adviser = adviser_for(game, prepared=hard) if len(position.legal) > 1 else None
    if len(position.legal) == 1:
        return next(iter(position.legal))
    view = position.view(position.to_move or 0)
    with blame(game.id):
        if not may_hide(game) and str(obvious := game.automatic(view)) in position.legal:
            return str(obvious)
    rng = Rng(f"opponent {seed or line.deal} {line.cursor}")
    watch = blame(game.id, math.inf if adviser and hard else seconds)

    def is_cancelled() -> bool:
        watch.renew()
        return cancelled()

    # The lower levels are limited by work alone, so no clock may cut them short.
    stop = Stop(seconds, cancelled) if hard else Stop(_UNTIMED, is_cancelled)
    with watch:
        if adviser and not hard:
            move = adviser.choose_gently(game, view, rng, level)
        else:
            move = adviser.choose(game, view, rng, stop) if adviser else None
        if move is None:
            with uncollected():
                decision = Decision(game, view, list(position.legal.values()), rng, stop)
                move = decision.choice(level, _stale(line))
    if str(move) not in position.legal:
        raise PluginError(f"{type(adviser or game).__name__} chose {move}, which is not legal")
    return str(move)


def choose_steadily(line: Line, level: str, cancelled: Cancelled = never) -> str:
    """The same, but in a game with secrets a forced move takes as long as a choice."""
    if not may_hide(line.game):
        return choose_move(line, level, cancelled=cancelled)
    adviser_for(line.game, prepared=level == "hard")
    began, player = perf_counter(), (type(line.game), level)
    move = choose_move(line, level, cancelled=cancelled)
    took = perf_counter() - began
    usual = THINKING_TIME if level == "hard" else _longest.get(player, _UNTRIED)
    if level != "hard" and len(line.position.legal) > 1:
        _longest[player] = max(_longest.get(player, 0), min(took, _SLOWEST))
    wait = Stop(max(0, usual * (1.05 if level == "hard" else _MARGIN) - took), cancelled)
    while not wait():
        sleep(min(0.005, wait.seconds_left))
    return move


def _stale(line: Line) -> set[object]:
    """The latest positions, once play has begun to go round in circles and hides nothing."""
    if may_hide(line.game):
        return set()
    states = line.states[max(0, line.cursor - _RECALLED) : line.cursor + 1]
    seen = {line.game.repetition(state) for state in states}
    return seen if len(seen) < len(states) else set()
