"""A game for a lesson: the same rules on a smaller board, from a position that is plain data."""

from functools import lru_cache
from string import ascii_lowercase
from typing import Any, NamedTuple

import attrs

from parlour._base.errors import BadInput
from parlour._contract.game import Outcome
from parlour._contract.rng import Rng
from parlour.kit._boards.language.phrases import BOARDS, parse
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.state import State
from parlour.kit.described_boards import DescribedBoard
from parlour.kit.turns import Turns

_SIDES = {"# by #": 6, "# by # points": 6, "hexagons, # by #": 5, "hexagons, # a side": 4}
_SIDES |= {"triangle, # a side": 6}
_SMALL_ENOUGH = 45  # cells
_OF_ONE_BOARD = ["regions", "cells.only", "cells.blocked", "cells.skipped", "cells.links"]
_OF_ONE_BOARD += ["captures.hostile", "look.picture", "look.river"]


class Setup(NamedTuple):
    """What a lesson keeps of a state."""

    board: tuple[int | None, ...]
    seat: int
    placed: tuple[int, ...]
    captured: tuple[int, ...]
    played: int
    castles: tuple[int, ...] = ()
    checks: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()


def rules_of(game: DescribedBoard) -> Rules:
    return game._parts.rules  # noqa: SLF001


def setup_of(state: State) -> Setup:
    board = tuple(None if code is None else int(code) for code in state.board)
    counts = state.placed, state.captured, state.played
    return Setup(
        board, state.turns.seat, *counts, (*map(int, state.castles),), state.checks, state.dice
    )


def state_of(game: DescribedBoard, setup: Setup) -> State:
    plan, board = rules_of(game).plan, setup.board
    if plan.family == "pieces":
        board = tuple(None if code is None else plan.types[code].code for code in board)
    return game.setup(Rng(1))._replace(
        board=board,
        turns=Turns(plan.players, setup.seat),
        placed=setup.placed,
        captured=setup.captured,
        played=setup.played,
        castles=frozenset(plan.grid.squares[cell] for cell in setup.castles),
        checks=setup.checks,
        dice=setup.dice,
    )


@lru_cache(maxsize=8)
def practice_game(game: DescribedBoard, is_small: bool, can_end: bool) -> DescribedBoard:
    """Unless it `can_end` it goes on while there is a move, as it must for a lone piece."""
    members: dict[str, Any] = {} if can_end else {"outcome": _when_stuck}
    if is_small:
        members["description"] = _smaller(game)
    kind = type(type(game))(type(game).__name__, (type(game),), members)  # type: ignore[misc]
    options = {each.alias: getattr(game, each.name) for each in attrs.fields(kind) if each.init}
    made: DescribedBoard = kind(**options)
    return made


def can_shrink(game: DescribedBoard) -> bool:
    words, plan = game.in_words(), rules_of(game).plan
    is_plain = all(words[key] == words.words[key].default for key in _OF_ONE_BOARD)
    if not is_plain or len(plan.start) <= _SMALL_ENOUGH or plan.family != "pieces":
        return False
    try:
        small = parse(words["board"], BOARDS).form in _SIDES and practice_game(game, True, True)
        return bool(small) and rules_of(small).plan.kinds == plan.kinds  # type: ignore[arg-type]
    except BadInput:  # a word names a cell that is no longer there
        return False


def _smaller(game: DescribedBoard) -> dict[str, Any]:
    rules, form = rules_of(game), parse(game.in_words()["board"], BOARDS).form
    rows = [each.numbers[0] + 1 for each in rules.endings if each.form.endswith("in a row")]
    side, plan = max([_SIDES[form], *rows]), rules.plan
    words: dict[str, Any] = {"board": form.replace("#", str(side)), "look.marks": "nowhere"}
    if plan.moves_pieces:  # one of each kind keeps them all in the game
        words |= {"setup": "", "shuffled": False}
        kinds = dict.fromkeys(code.kind for code in plan.start if code)  # type: ignore[attr-defined]
        for number, kind in enumerate(kinds):
            cell = f"{ascii_lowercase[number % side]}{number // side + 1}"
            words[f"pieces.{kind}.start"] = cell
    return words


def _when_stuck(game: DescribedBoard, state: State) -> Outcome | None:
    return None if game.moves(state) else Outcome([], "")
