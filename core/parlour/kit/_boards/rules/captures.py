"""The captures that follow from where a piece has come to stand."""

from collections.abc import Callable, Iterator, Sequence

from parlour.kit._boards.language.plan import Plan
from parlour.kit.grids import Line, Square

Cells = Sequence[int | None]


class Captures:
    """`lead` is a field, so that a game in Python can replace it."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._types, words = plan, plan.types, plan.words
        known = {"flanking": self.flanked, "touching": self._touched}
        known |= {"enclosing": self._enclosed, "leads": self._led}
        self.ways = [way for name, way in known.items() if name in plan.by]
        self.most_lead: int = words["captures.lead"]
        self.lead: Callable[[Cells, Line, int], int] = self.plain_lead
        self._flank, self._hostile = words["captures.flank"], plan.areas.of("captures.hostile")
        self._turns = words["captures.fate"] == "turned"
        self._reacts = words["captures.chain"] is True and not plan.moves_pieces
        self._has_havens = any(each.safe_in for each in plan.types)
        self._own = [[t.code for t in plan.types if friends[t.code]] for friends in plan.friends]
        self._has_blocks = any(code is not None and code < -1 for code in plan.start)

    def by(self, board: Cells, square: Square, seat: int) -> set[Square]:
        """What the seat's piece, which already stands on the square, captures."""
        taken: set[Square] = set()
        sparks = {square}
        while sparks:
            sparks = {s for at in sparks for way in self.ways for s in way(board, at, seat)} - taken
            if self._has_havens:
                sparks = {s for s in sparks if s not in self._types[board[s] or 0].safe_in}
            taken |= sparks
            if not self._reacts:
                break
            own = board[square] if self._turns else None
            board = [own if index in sparks else cell for index, cell in enumerate(board)]
        return taken

    def plain_lead(self, board: Cells, line: Line, seat: int) -> int:
        cells, own = line.cells(board), self._own[seat]
        count = cells.count(own[0]) if len(own) == 1 else sum(map(cells.count, own))
        return 2 * count + cells.count(None) + (self._has_blocks and cells.count(-2)) - len(cells)

    def group(self, board: Cells, square: Square) -> tuple[list[Square], set[Square]]:
        """The pieces of one team that are joined to this one, and the empty cells beside them."""
        neighbours = self._plan.neighbours
        friends = self._plan.friends[self._types[board[square] or 0].seat or 0]
        found, seen, liberties = [square], {square}, set()
        for each in found:
            for other in neighbours[each]:
                if (code := board[other]) is None:
                    liberties.add(other)
                elif other not in seen and friends[code]:
                    seen.add(other)
                    found.append(other)
        return found, liberties

    def run(self, board: Cells, square: Square, alike: Sequence[bool]) -> Iterator[list[Square]]:
        """In each line through the square, the unbroken run of such types that it is in."""
        for both in self._plan.arms[square]:
            found = [square]
            for arm in both:
                for other in arm:
                    code = board[other]
                    if code is None or not alike[code]:
                        break
                    found.append(other)
            yield found

    def is_in_mill(self, board: Cells, square: Square) -> bool:
        friends = self._plan.friends[self._types[board[square] or 0].seat or 0]
        return any(
            len(run) >= self._plan.words["captures.mill"]
            for run in self.run(board, square, friends)
        )

    def flanked(self, board: Cells, square: Square, seat: int) -> Iterator[Square]:
        rivals, neighbours = self._plan.rivals[seat], self._plan.neighbours
        for both in (
            self._plan.arms[square] if board[square] is not None or not self._reacts else ()
        ):
            for arm in both:
                count = 0
                for other in arm:
                    code = board[other]
                    if code is None or not rivals[code]:
                        break
                    count += 1
                if not count:
                    continue
                if arm[0] in self._types[board[arm[0]] or 0].guarded_in:
                    if all(self._threatens(board, s, seat) for s in neighbours[arm[0]]):
                        yield arm[0]
                    continue
                length = count if self._flank == "any" else self._flank
                if (
                    length <= count
                    and length < len(arm)
                    and self._threatens(board, arm[length], seat)
                ):
                    yield from arm[:length]

    def _threatens(self, board: Cells, square: Square, seat: int) -> bool:
        code = board[square]
        return square in self._hostile if code is None else self._plan.friends[seat][code]

    def _touched(self, board: Cells, square: Square, seat: int) -> Iterator[Square]:
        rivals = self._plan.rivals[seat]
        near = self._plan.neighbours[square]
        return (s for s in near if board[s] is not None and rivals[board[s] or 0])

    def _enclosed(self, board: Cells, square: Square, seat: int) -> Iterator[Square]:
        neighbours = self._plan.neighbours
        for other in self._touched(board, square, seat):
            if all(board[near] is not None for near in neighbours[other]):
                group, liberties = self.group(board, other)
                yield from () if liberties else group

    def _led(self, board: Cells, square: Square, seat: int) -> Iterator[Square]:
        rivals = self._plan.rivals[seat]
        for line in self._plan.lines_through[square]:
            if self.lead(board, line, seat) == self.most_lead:
                yield from (s for s in line if board[s] is not None and rivals[board[s] or 0])
