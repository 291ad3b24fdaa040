"""The computer's levels."""

import math
from collections.abc import Callable, Iterable
from time import perf_counter, sleep

from parlour._base.blame import blame
from parlour._base.errors import BadInput, PluginError
from parlour._base.garbage import uncollected
from parlour._contract.game import AnyGame, is_puzzle, may_hide
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._play.seats import LEVELS
from parlour._search import boards, cards
from parlour._search.advisers import adviser_for
from parlour._search.generic.choosing import Decision
from parlour._search.one_player.solving import SOLVING_TIME, verdict_in_words, win_to_follow

THINKING_TIME = 1.0
_UNTIMED = 1e7
_EASY, _MEDIUM, _TOP = map(LEVELS.index, ("easy", "medium", "hard"))
_LOOKS = 200
# A steady computer waits a margin past the longest choice that its level has yet made.
_UNTRIED, _MARGIN, _SLOWEST = 0.25, 1.3, 3.0
_longest: dict[tuple[type, str], float] = {}
_RECALLED = 16  # plies, in which a position counts as coming again


def choose_move(
    line: Line,
    level: str,
    seconds: float = THINKING_TIME,
    seed: str = "",
    is_compiling: bool = False,
    cancelled: Cancelled = never,
) -> str:
    """The move of the seat to move. Against others it is chosen from that seat's view alone.

    While another process `is_compiling` the game's kernel, generic search stands in.
    """
    position, game, strength = line.position, line.game, LEVELS.index(level)
    rng = Rng(f"opponent {seed or line.deal} {line.cursor}")
    if not strength or (len(position.legal) == 1 and not is_puzzle(game)):
        return rng.choice(list(position.legal))
    if is_puzzle(game):
        found = win_to_follow(line, SOLVING_TIME, cancelled)
        if not found.moves:
            raise BadInput(verdict_in_words(found))
        return found.moves[0]
    view, moves = position.view(position.to_move or 0), list(position.legal.values())
    with blame(game.id):
        if not may_hide(game) and str(obvious := game.automatic(view)) in position.legal:
            return str(obvious)
    # Between medium and the top, a level asks the adviser for more and more of its moves.
    is_advised = strength == _TOP or (
        strength > _MEDIUM and rng.below(_TOP - _MEDIUM) < strength - _MEDIUM
    )
    adviser = adviser_for(game, prepared=is_advised)
    player = None if is_compiling or adviser else _compiled(line, strength)
    watch = blame(game.id, math.inf if player or (adviser and is_advised) else seconds)

    def is_cancelled() -> bool:
        watch.renew()
        return cancelled()

    # The lower levels are limited by work alone, so no clock may cut them short.
    stop = Stop(seconds, cancelled) if strength == _TOP else Stop(_UNTIMED, is_cancelled)
    with watch:
        move = player(view, moves, rng, stop) if player else None
        if adviser and is_advised:
            move = adviser.choose(game, view, rng, stop if strength == _TOP else _Looks(stop))
        elif adviser and (strength > 1 or rng.below(2)):
            is_medium = strength >= _MEDIUM or (
                strength > _EASY and rng.below(_MEDIUM - _EASY) < strength - _EASY
            )
            move = adviser.choose_gently(game, view, rng, "medium" if is_medium else "easy")
        if move is None:
            with uncollected():
                move = Decision(game, view, moves, rng, stop).choice(strength, _stale(line))
    if str(move) not in position.legal:
        raise PluginError(f"{type(adviser or game).__name__} chose {move}, which is not legal")
    return str(move)


class _Looks(Stop):
    """It limits an adviser by work: it says to stop once it has been asked so often."""

    def __init__(self, outer: Stop) -> None:
        self._outer, self._left = outer, _LOOKS

    def __call__(self) -> bool:
        self._left -= 1
        return self._left < 0 or self._outer()

    @property
    def seconds_left(self) -> float:
        return max(self._left, 0) / _LOOKS * THINKING_TIME / 10


def prepare(line: Line, levels: Iterable[str]) -> None:
    """Compile or load whatever those levels will need."""
    strength = max(map(LEVELS.index, levels))
    if not adviser_for(line.game, prepared=strength > _MEDIUM) and strength:
        _compiled(line, strength)


def _compiled(line: Line, strength: int) -> boards.Player | None:
    return boards.player_for(line, strength) or cards.player_for(line, strength)


def kernel_of(game: AnyGame) -> Callable[[], None] | None:
    """What compiles the kernel that plays the game, if there is one."""
    if boards.covers(game):
        return boards.compile_kernel
    return cards.compile_card_kernel if cards.covers(game) else None


def choose_steadily(
    line: Line, level: str, is_compiling: bool = False, cancelled: Cancelled = never
) -> str:
    """The same for a game with secrets, in which a forced move must take as long as a choice."""
    if not is_compiling:
        prepare(line, [level])
    began, player = perf_counter(), (type(line.game), level)
    move = choose_move(line, level, is_compiling=is_compiling, cancelled=cancelled)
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
