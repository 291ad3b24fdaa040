"""The endings that pieces make together: rows, chains and rings."""

from collections.abc import Iterable, Sequence

from parlour.kit._boards.language.plan import Ending
from parlour.kit._boards.rules.pieces import PieceMoves
from parlour.kit._boards.rules.territory import regions
from parlour.kit._boards.state import State
from parlour.kit.grids import DIAGONAL, Square


def is_shape(ending: Ending) -> bool:
    return ending.form.endswith("in a row") or ending.form.startswith(("connect", "make"))


def are_local(rules: PieceMoves) -> bool:
    """Whether a new shape must hold the piece that was last played."""
    shortens = "exactly # in a row" in rules.forms and (rules.plan.by or rules.plan.moves_pieces)
    shoots = any(each["shoots"] != "nothing" for each in rules.types)
    return not (
        rules.words["captures.fate"] == "turned" or shortens or shoots or rules.castling.kings
    )


class Shapes:
    def __init__(self, rules: PieceMoves) -> None:
        self._plan, self._captures, self._is_local = rules.plan, rules.captures, are_local(rules)

    def made(self, ending: Ending, state: State, seat: int) -> Sequence[Square]:
        """The pieces with which the seat has made it, or none."""
        plan, board, form = self._plan, state.board, ending.form
        friends = plan.friends[seat]
        is_local = self._is_local and state.last is not None and form != "connect every piece"
        squares: Iterable[Square] = [state.last] if is_local and state.last else plan.grid.squares
        if form == "# alike in a row":
            for square in (s for s in squares if board[s] is not None):
                alike = [each.code == board[square] for each in plan.types]
                if run := self._row(ending, state, square, alike):
                    return run
            return ()
        own = [s for s in squares if board[s] is not None and friends[board[s] or 0]]
        if form == "make a square":
            return next(filter(None, (self._square(state, s, friends) for s in own)), ())
        if form.endswith("in a row"):
            return next(filter(None, (self._row(ending, state, s, friends) for s in own)), ())
        for chain, _ in regions(
            plan, own, lambda s: board[s] is not None and friends[board[s] or 0]
        ):
            if form == "connect every piece":
                return chain if len(chain) == len(own) else ()
            if self._is_ring(chain) if form == "make a ring" else _joins(chain, ending):
                return chain
        return ()

    def _row(self, ending: Ending, state: State, square: Square, alike: list[bool]) -> list[Square]:
        wanted, is_exact = ending.numbers[0], ending.form.startswith("exactly")
        for run in self._captures.run(state.board, square, alike):
            if len(run) == wanted or (len(run) > wanted and not is_exact):
                return run
        return []

    def _square(self, state: State, square: Square, friends: list[bool]) -> list[Square]:
        at, board = self._plan.grid.at, state.board
        for across, up in DIAGONAL:
            four = (at(square.column + a, square.row + b) for a in (0, across) for b in (0, up))
            own = [s for s in four if s and board[s] is not None and friends[board[s] or 0]]
            if len(own) == 4:
                return own
        return []

    def _is_ring(self, chain: list[Square]) -> bool:
        """Whether it goes round any cell at all, even one of its own."""
        plan, edges, inside = self._plan, self._plan.areas.edges, set(chain)
        if len(chain) < 4:
            return False
        if any(s not in edges and inside.issuperset(plan.neighbours[s]) for s in chain):
            return True
        beside = (other for square in chain for other in plan.neighbours[square])
        return any(
            edges.isdisjoint(part) for part, _ in regions(plan, beside, lambda s: s not in inside)
        )


def _joins(chain: list[Square], ending: Ending) -> bool:
    return sum(not area.isdisjoint(chain) for area in ending.areas) >= ending.needed
