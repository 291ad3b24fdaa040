"""Attacks on royal pieces."""

from collections.abc import Collection, Iterator, Sequence

from parlour.kit._boards.language.boards import walk
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.language.ways import Manner
from parlour.kit._boards.rules.steps import Steps
from parlour.kit._boards.state import State
from parlour.kit.grids import Square

Cells = Sequence[int | None]
# The cells between an attacker and its target, and how many of them must hold a screen.
# With -1 that is just the last. With None, only the attacker's own moves can tell.
_Path = tuple[tuple[Square, ...], int | None]
_SCREENS = {Manner.PLAIN: 0, Manner.FARTHEST: 0, Manner.SCREEN: 1, Manner.HOP: -1}


class Check:
    def __init__(self, plan: Plan, steps: Steps) -> None:
        self._plan, self._steps = plan, steps
        self.royals = [[t.code for t in plan.of_seat(seat) if t.royal] for seat in plan.seats]
        self._apart = {each.code for each in plan.types if each["apart"]}
        self._known: list[list[dict[Square, list[_Path]] | None]] = [
            [None] * len(plan.start) for _ in plan.types
        ]
        self._explodes = "explosion" in plan.by

    def kings(self, board: Cells, seat: int) -> list[Square]:
        squares, found = self._plan.grid.squares, []
        for code in self.royals[seat]:
            index = -1
            for _ in range(board.count(code)):
                found.append(squares[index := board.index(code, index + 1)])
        return found

    def checkers(self, state: State, seat: int) -> list[Square]:
        return [
            s for king in self.kings(state.board, seat) for s in self.attackers(state, king, seat)
        ]

    def attackers(self, state: State, target: Square, seat: int) -> Iterator[Square]:
        """The rivals that could take the seat's piece on that cell."""
        plan, board, out = self._plan, state.board, state.turns.out
        victim, prey = board[target] or 0, self._steps.prey
        if target in plan.types[victim].safe_in:
            return
        if self._explodes:  # nobody may blow up their own king
            near = (board[square] for square in plan.neighbours[target])
            if any(c is not None and plan.rivals[seat][c] and plan.types[c].royal for c in near):
                return
        for start, code, paths in self._aimed_at(board, target, seat):
            is_clear = any(self._is_clear(state, start, target, *path) for path in paths)
            if is_clear and prey[code][victim] and plan.types[code].seat not in out:
                yield start
        for way in ((0, 1), (0, -1)) if victim in self._apart else ():
            met = next((s for s in walk(plan.grid, target, way) if board[s] is not None), None)
            if met and board[met] in self._apart:
                yield met

    def tender(self, board: Cells, seat: int) -> Collection[Square]:
        """The cells whose filling or emptying could put a safe king in check."""
        found = set(kings := self.kings(board, seat))
        for king in kings:
            for _, _, paths in self._aimed_at(board, king, seat):
                for between, screens in paths:
                    found.update(self._plan.grid.squares if screens is None else between)
            if board[king] in self._apart:
                found.update(s for s in self._plan.grid.squares if s.column == king.column)
        return found

    def _is_clear(
        self,
        state: State,
        start: Square,
        target: Square,
        between: Sequence[Square],
        screens: int | None,
    ) -> bool:
        board = state.board
        code = board[start] or 0
        if screens is None:
            return any(target in step.taken for step in self._steps.of_piece(state, start, code))
        met = [square for square in between if board[square] is not None]
        if len(met) != abs(screens) or (screens < 0 and met[0] != between[-1]):
            return False
        return not met or self._steps.screens[code][board[met[0]] or 0]

    def _aimed_at(
        self, board: Cells, target: Square, seat: int
    ) -> Iterator[tuple[Square, int, list[_Path]]]:
        """The rivals that could take on the cell if the way were clear."""
        rivals, known = self._plan.rivals[seat], self._known
        for start, code in zip(self._plan.grid.squares, board, strict=True):
            if code is not None and rivals[code]:
                paths = known[code][start]
                if paths is None:
                    paths = known[code][start] = _paths_from(self._plan.types[code], start)
                if target in paths:
                    yield start, code, paths[target]


def _paths_from(piece: PieceType, start: Square) -> dict[Square, list[_Path]]:
    found: dict[Square, list[_Path]] = {}
    for ray in (ray for ray in piece.rays(start) if ray.takes):
        screens = None if ray.down_to else _SCREENS.get(ray.manner)
        for index, cell in enumerate(ray.cells):
            if screens is None or (index >= ray.first and cell in piece.keeps_to):
                found.setdefault(cell, []).append((ray.cells[:index], screens))
    return found
