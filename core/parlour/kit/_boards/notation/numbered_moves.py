"""Draughts' moves, by the numbers of their squares where the game has them: `11-15` and `22x15`."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from parlour._base.errors import AmbiguousMove, IllegalMove
from parlour._base.phrases import altered, filled, listed, say
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.state import Move, State, Step
from parlour.kit._boards.wording.cell_names import numbers_on
from parlour.kit.grids import Square

_SQUARE = r"(?:[a-z][0-9]{1,2}|[0-9]{1,3})"
_ROUTE = re.compile(rf"{_SQUARE}(?:(?:\s*[-x:×]\s*|\s+){_SQUARE})+|(?:[a-w][0-9]){{2,}}")


def write_move(game: Any, state: State, move: Move) -> str:
    """A jump is written by its two ends, unless another has the same."""
    numbers = numbers_on(rules_of(game).plan)
    if (
        not isinstance(move, Step)
        or move.becomes
        or (numbers and not numbers.keys() >= {*move.squares})
    ):
        return str(move)  # a mod's own kind of move
    ends = move.squares[0], move.squares[-1]
    alone = move.taken and _through(game.moves(state), ends) == [move]
    return ("x" if move.taken else "-").join(
        str(numbers.get(s, s)) for s in (ends if alone else move.squares)
    )


def read_move(game: Any, state: State, text: str) -> Move | None:
    text, plan = text.lower().rstrip("!?"), rules_of(game).plan
    if not _ROUTE.fullmatch(text):
        return None
    numbered = {str(number): square for square, number in numbers_on(plan).items()}
    names = re.findall(r"[a-wyz]?[0-9]+", text)
    squares = [
        s for name in names if (s := numbered.get(name.lstrip("0")) or plan.grid.named(name))
    ]
    by_number = names[0].isdecimal() and bool(numbered)
    if len(squares) < len(names):
        if by_number:
            raise IllegalMove("the squares are numbered 1 to {count}", count=len(numbered))
        return None
    routes = _through(game.moves(state), squares)
    if len(routes) > 1:
        ways = (write_move(game, state, r) if by_number else str(r) for r in routes)
        raise AmbiguousMove(
            "more than one jump goes that way, so write {choices}", choices=listed(ways, "or")
        ).among(routes)
    if routes or not by_number:
        return routes[0] if routes else None
    refusal = game.explain(state, tuple(square.name for square in squares))
    raise IllegalMove(_in_numbers(numbered, refusal.reason) if refusal else say("it is no move"))


def _through(routes: Sequence[Move], squares: Sequence[Square]) -> list[Step]:
    """The route through just these squares, or else those that have more between its ends."""

    def passes(route: Step) -> bool:
        between = iter(route.squares[1:-1])
        ends = (route.squares[0], route.squares[-1]) == (squares[0], squares[-1])
        return ends and all(square in between for square in squares[1:-1])

    passing = [route for route in routes if isinstance(route, Step) and passes(route)]
    return [route for route in passing if len(route.squares) == len(squares)] or passing


def _in_numbers(numbered: dict[str, Square], reason: str) -> str:
    names = {s.name: say("square {number}", number=number) for number, s in numbered.items()}
    return filled(altered(partial(_as_gaps, set(names)), reason), **names)


def _as_gaps(names: set[str], text: str) -> str:
    return re.sub(r"\b[a-z][0-9]+\b", lambda it: f"{{{it[0]}}}" if it[0] in names else it[0], text)
