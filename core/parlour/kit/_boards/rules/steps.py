"""Where a piece can go from its cell, whatever becomes of its king."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from parlour._base.errors import BadInput
from parlour.kit._boards.language.boards import heading
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.language.ways import JUMPING, Manner, Ray
from parlour.kit._boards.state import Board, BriefStep, State, Step
from parlour.kit.grids import Square

MOST_MOVES = 20_000
Route = tuple[Square, ...]
# A cell of a ray, with the move to it if it is empty and the move to it if it is not.
_Stop = tuple[int, Step | None, Step | None]


class _Table(NamedTuple):
    plain: list[list[_Stop]]
    odd: list[Ray]
    jumps: list[Ray]
    overlaps: bool  # whether two rays can give the same move


class Steps:
    def __init__(self, plan: Plan, army: Callable[[State, int], int]) -> None:
        self._plan, self._types, self._army, words = plan, plan.types, army, plan.words
        self.step = BriefStep if words["notation"] in ("chess", "shogi", "xiangqi") else Step
        self._tables: list[list[_Table | None]] = [[None] * len(plan.start) for _ in plan.types]
        # For each type, whether it can take each other type, and whether it can pass over it.
        self.screens = [[o.kind not in t["spares"] for o in plan.types] for t in plan.types]
        self.prey = [
            [a and b for a, b in zip(plan.rivals[each.seat or 0], screens, strict=True)]
            for each, screens in zip(plan.types, self.screens, strict=True)
        ]
        self._has_havens = any(each.safe_in for each in plan.types)
        self._chains = words["captures.chain"] is True
        self._lifts_at_once = words["captures.lifted"] == "at once"
        self._by_line = plan.by & {"approach", "withdrawal"}

    def of_piece(self, state: State, square: Square, code: int) -> list[Step]:
        board, prey, piece = state.board, self.prey[code], self._types[code]
        plain, odd, jumps, overlaps = self._tables[code][square] or self._table(piece, square)
        passant = state.passant if state.passant and piece.passed_in else ()
        found = []
        for stops in plain:
            for cell, quiet, loud in stops:
                other = board[cell]
                if other is not None:
                    if loud and prey[other]:
                        found.append(loud)
                    break
                if passant and loud and cell in passant and state.last:
                    found.append(loud._replace(taken=(state.last,)))
                elif quiet:
                    found.append(quiet)
        army = self._army(state, piece.seat or 0) if piece.counts_army else 0
        for ray in odd:
            if not ray.down_to or army <= ray.down_to:
                found += self._along(board, square, piece, ray)
        if jumps and self._may_jump(board, jumps):
            found += self._jumps(board, piece, army, (square,), ())
        if overlaps:  # of two ways to make one move, a capture counts
            taking = {step.squares: step for step in found if step.taken}
            found = list(dict.fromkeys(taking.get(step.squares, step) for step in found))
        if self._by_line:
            found = [each for step in found for each in self._sweeps(board, step, prey)]
        if self._has_havens:
            found = [step for step in found if not any(self.is_safe(board, s) for s in step.taken)]
        return self._promoting(board, piece, found) if piece.promotions else found

    def is_safe(self, board: Sequence[int | None], square: Square) -> bool:
        code = board[square]
        return code is not None and square in self._types[code].safe_in

    def _table(self, piece: PieceType, square: Square) -> _Table:
        rays, step = piece.rays(square), self.step
        plain = [ray for ray in rays if ray.manner == Manner.PLAIN and not ray.down_to]
        jumps = [ray for ray in rays if ray.manner in JUMPING and ray.takes]
        ends = [(cell, use) for r in rays for cell in r.cells[r.first :] for use in _uses(r, jumps)]
        landings = [cell for ray in jumps for cell in ray.cells[1:]]
        ends += [(cell, "move") for cell in landings]

        def stops(ray: Ray) -> Iterator[_Stop]:
            for index, cell in enumerate(ray.cells):
                may_stop = index >= ray.first and cell in piece.keeps_to
                quiet = step((square, cell)) if may_stop and ray.moves else None
                loud = step((square, cell), (cell,)) if may_stop and ray.takes else None
                yield int(cell), quiet, loud

        odd = [ray for ray in rays if ray not in jumps and (ray.manner or ray.down_to)]
        overlaps = len(set(ends)) < len(ends) or any(ray.manner == Manner.JUMPS for ray in odd)
        table = _Table([list(stops(ray)) for ray in plain], odd, jumps, overlaps)
        self._tables[piece.code][square] = table
        return table

    def _along(self, board: Board, square: Square, piece: PieceType, ray: Ray) -> Iterator[Step]:
        for end in self._reached(board, square, piece, ray):
            if end in piece.keeps_to:
                if (other := board[end]) is None:
                    yield from [self.step((square, end))] if ray.moves else ()
                elif ray.takes and self.prey[piece.code][other]:
                    yield self.step((square, end), (end,))

    def _reached(
        self, board: Board, square: Square, piece: PieceType, ray: Ray
    ) -> Sequence[Square]:
        """The cells at which a ray lets the piece arrive, empty or not."""
        cells, manner = ray.cells, ray.manner
        met = [index for index, cell in enumerate(cells) if board[cell] is not None]
        first, second = (*met, len(cells), len(cells))[:2]
        if manner == Manner.PLAIN:
            return cells[ray.first : first + 1]
        if manner == Manner.FARTHEST:
            return cells[max(first - 1, 0) : first + 1]
        if manner == Manner.COUNTED:
            distance = 1 + len(met) + sum(board[cell] is not None for cell in ray.behind)
            friends = self._plan.friends[piece.seat or 0]
            is_open = all(friends[board[cells[n]] or 0] for n in met if n < distance - 1)
            return cells[distance - 1 : distance] if is_open else ()
        if not met or not self.screens[piece.code][board[cells[first]] or 0]:
            return ()
        if manner in (Manner.SCREEN, Manner.FLYING_JUMP):
            return cells[first + 1 : second + 1]
        if manner == Manner.JUMPS:
            return self._hopped_to(board, square, piece, cells[1]) if met == [0] else ()
        return cells[first + 1 : first + 2] if manner == Manner.HOP or not first else ()

    def _hopped_to(
        self, board: Board, start: Square, piece: PieceType, first: Square
    ) -> list[Square]:
        found = [first]
        for square in found:
            for ray in piece.rays(square):
                if ray.manner == Manner.JUMPS:
                    over, end = ray.cells
                    is_screen = board[over] is not None and over != start
                    if is_screen and board[end] is None and end not in found:
                        found.append(end)
        return found

    @staticmethod
    def _may_jump(board: Board, jumps: list[Ray]) -> bool:
        for ray in jumps:
            if not ray.first or (board[ray.cells[0]] is not None and board[ray.cells[1]] is None):
                return True
        return False

    def _jumps(
        self, board: Board, piece: PieceType, army: int, route: Route, taken: Route
    ) -> list[Step]:
        """Every way to go on from where the route has got to."""
        here, prey, found = route[-1], self.prey[piece.code], []
        gone = {route[0], *taken} if self._lifts_at_once else {route[0]}

        def is_empty(cell: Square) -> bool:
            return board[cell] is None or cell in gone

        for ray in (self._tables[piece.code][here] or self._table(piece, here)).jumps:
            if 0 < ray.down_to < army:
                continue
            cells = ray.cells
            gap = len(list(takewhile(is_empty, cells))) if ray.manner == Manner.FLYING_JUMP else 0
            if gap + 1 >= len(cells) or is_empty(victim := cells[gap]) or victim in taken:
                continue
            if not prey[board[victim] or 0] or self.is_safe(board, victim):
                continue
            if taken and heading(here, victim) == heading(here, route[-2]):
                continue
            ends = [end for end in takewhile(is_empty, cells[gap + 1 :]) if end in piece.keeps_to]
            onward = []
            for end in ends if self._chains else ():
                is_crowned = end in piece.promotes_in and piece["promotion"] == "on the way"
                going = piece.promotions[0] if is_crowned else piece
                onward += self._jumps(board, going, army, (*route, end), (*taken, victim))
            # Behind one victim, it must land where it can go on.
            found += onward or [self.step((*route, end), (*taken, victim)) for end in ends]
            if len(found) > MOST_MOVES:
                raise BadInput(
                    "a position is over the limit of {most} moves", most=f"{MOST_MOVES:,}"
                )
        return found

    def _sweeps(self, board: Board, step: Step, prey: list[bool]) -> list[Step]:
        """A plain step, as the captures that it makes by approach or by withdrawal."""
        start, end = step.squares[0], step.squares[-1]
        runs: list[Route] = []
        for both in () if step.taken else self._plan.arms[start]:
            for ahead, behind in (both, both[::-1]):
                if end in ahead:
                    lines = {"approach": ahead[ahead.index(end) + 1 :], "withdrawal": behind}
                    for line in (lines[how] for how in lines if how in self._by_line):
                        victims = takewhile(
                            lambda s: board[s] is not None and prey[board[s] or 0], line
                        )
                        runs += filter(None, [tuple(victims)])
        aimed = [step._replace(taken=run, aim=run[0] if runs[1:] else None) for run in runs]
        return aimed or [step]

    def _promoting(self, board: Board, piece: PieceType, steps: list[Step]) -> list[Step]:
        zone, found = piece.promotes_in, []
        for step in steps:
            start, end = step.squares[0], step.squares[-1]
            if end not in zone and start not in zone:
                found.append(step)
                continue
            is_optional, targets = piece["promotion"] == "optional", piece.promotions
            if piece["promotes_to"] == "a lost piece":
                targets = tuple(t for t in targets if self._is_lost(board, t))
            elif len(targets) == 1 and not is_optional and self.step is Step:
                found.append(step)  # there is nothing to choose, and so nothing to say
                continue
            is_due = end in zone or piece["promotion"] == "forced, even on leaving"
            if is_due or is_optional:
                found += [step._replace(becomes=each.letter.rstrip("~")) for each in targets]
            if not piece.is_stranded(end) if is_optional else not is_due:
                found.append(step)
        return found

    def _is_lost(self, board: Board, piece: PieceType) -> bool:
        return board.count(piece.code) < self._plan.start.count(piece.code)


def _uses(ray: Ray, jumps: list[Ray]) -> list[str]:
    return [] if ray in jumps else ["move"] * ray.moves + ["take"] * ray.takes
