"""Whether a phrase of `[ends]` holds for a seat."""

from collections.abc import Callable, Sequence

from parlour.kit._boards.endings.shapes import Shapes, is_shape
from parlour.kit._boards.language.plan import Ending
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.castling import keeps_colour
from parlour.kit._boards.rules.pieces import PieceMoves
from parlour.kit._boards.state import State
from parlour.kit.grids import Square

# These are asked only when the seat to move has no move.
STUCK = ("checkmate", "be checkmated", "stalemate", "have no move")
_Test = Callable[[Ending, State, int], bool]


class Conditions:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._plan, plan = rules, rules.plan, rules.plan
        self._pieces = rules if isinstance(rules, PieceMoves) else None
        self._shapes = self._pieces and Shapes(self._pieces)
        self._rivals = [[r for r in plan.seats if plan.team[r] != plan.team[s]] for s in plan.seats]
        self._royals = [
            [t.code for t in plan.of_seat(s) if t.royal and t.code in plan.start]
            for s in plan.seats
        ]
        repeats = [
            each.numbers[0] for each in plan.endings("ends.draw", 0) if each.form == "# repetitions"
        ]
        self._repeats = min(repeats, default=3)
        players, army = plan.players, rules.army
        self._tests: dict[str, _Test] = {
            "fill the board": lambda e, s, seat: s.board.count(None) <= len(plan.skipped),
            "reach AREA": self._reaches,
            "PIECE reaches AREA": self._reaches,
            "hold AREA": lambda e, s, seat: s.turns.seat == seat and self._reaches(e, s, seat),
            "PIECE holds AREA": lambda e, s, seat: (
                s.turns.seat == seat and self._reaches(e, s, seat)
            ),
            "fill AREA": self._fills,
            "bring every piece home": lambda e, s, seat: (
                not any(army(s, t) for t in self._mates(seat))
            ),
            "capture #": lambda e, s, seat: (
                sum(s.captured[t] for t in self._mates(seat)) >= e.numbers[0]
            ),
            "take every piece": lambda e, s, seat: self._all(s, seat, lambda r: not army(s, r)),
            "take every piece of one kind": self._ends_a_kind,
            "take every PIECE": lambda e, s, seat: self._all(
                s, seat, lambda r: not self._left(s, r, e.kind)
            ),
            "take a PIECE": self._has_taken,
            "reduce a rival to # pieces": lambda e, s, seat: self._all(
                s, seat, lambda r: army(s, r) <= e.numbers[0]
            ),
            "lose every piece": lambda e, s, seat: not army(s, seat),
            "be reduced to # pieces": lambda e, s, seat: army(s, seat) <= e.numbers[0],
            "checkmate": lambda e, s, seat: (
                s.turns.seat in self._rivals[seat] and self._in_check(s)
            ),
            "be checkmated": lambda e, s, seat: s.turns.seat == seat and self._in_check(s),
            "stalemate": lambda e, s, seat: (
                s.turns.seat in self._rivals[seat] and not self._in_check(s)
            ),
            "have no move": lambda e, s, seat: s.turns.seat == seat,
            "give # checks": lambda e, s, seat: bool(s.checks) and s.checks[seat] >= e.numbers[0],
            "perpetual check": self._checks_for_ever,
            "too few to mate": self._too_few,
            "# repetitions": lambda e, s, seat: self._times(s) >= e.numbers[0],
            "# moves": lambda e, s, seat: s.played >= players * e.numbers[0],
            "# moves without progress": lambda e, s, seat: s.quiet >= players * e.numbers[0],
            "# moves without a PIECE": self._drifts,
            "# moves against a lone piece with at most # pieces": self._hunts,
            "# moves against a lone piece with # PIECE": self._hunts,
        }

    def met(self, ending: Ending, state: State, seat: int) -> bool:
        if test := self._tests.get(ending.form):
            return test(ending, state, seat)
        return bool(self._shapes and self._shapes.made(ending, state, seat))

    def shape(self, ending: Ending, state: State, seat: int) -> Sequence[Square]:
        return self._shapes.made(ending, state, seat) if self._shapes and is_shape(ending) else ()

    @staticmethod
    def is_personal(ending: Ending) -> bool:
        """Whether it can hold for one seat and not for another."""
        return (
            not ending.form.startswith(("too few", "# repetitions", "# moves"))
            or "lone" in ending.form
        )

    def has_lost_king(self, state: State, seat: int) -> bool:
        royals = self._royals[seat]
        return bool(royals) and not any(code in state.board for code in royals)

    def _mates(self, seat: int) -> Sequence[int]:
        return [each for each in self._plan.seats if each not in self._rivals[seat]]

    def _all(self, state: State, seat: int, test: Callable[[int], bool]) -> bool:
        return all(test(rival) for rival in self._rivals[seat] if rival not in state.turns.out)

    def _in_check(self, state: State) -> bool:
        return bool(self._rules.checkers(state, state.turns.seat))

    def _left(self, state: State, seat: int, kind: str) -> int:
        pieces = self._pieces
        types = [each for each in self._plan.of_seat(seat) if each.kind == kind]
        return sum(
            state.board.count(t.code) + (pieces.placing.in_hand(state, t) if pieces else 0)
            for t in types
        )

    def _at_first(self, seat: int, kind: str) -> int:
        types = [each for each in self._plan.of_seat(seat) if each.kind == kind]
        return sum(self._plan.start.count(each.code) + each.supply for each in types)

    def _ends_a_kind(self, ending: Ending, state: State, seat: int) -> bool:
        def has_lost_one(rival: int) -> bool:
            return any(
                not self._left(state, rival, k) and self._at_first(rival, k)
                for k in self._plan.kinds
            )

        return self._all(state, seat, has_lost_one)

    def _has_taken(self, ending: Ending, state: State, seat: int) -> bool:
        return any(
            self._left(state, r, ending.kind) < self._at_first(r, ending.kind)
            for r in self._rivals[seat]
        )

    def _reaches(self, ending: Ending, state: State, seat: int) -> bool:
        types, board = self._plan.types, state.board
        for square in ending.areas[0]:
            code = board[square]
            if (
                code is not None
                and types[code].seat == seat
                and ending.kind in ("", types[code].kind)
            ):
                return True
        return False

    def _fills(self, ending: Ending, state: State, seat: int) -> bool:
        """Rivals that stay there count too, or they could spoil the game by never leaving."""
        cells = [state.board[square] for square in ending.areas[0]]
        if None in cells:
            return False
        own = sum(self._plan.types[code or 0].seat == seat for code in cells)
        return 2 * own > len(cells)

    def _times(self, state: State) -> int:
        return 1 + state.earlier.count(self._rules.position(state)) if state.earlier else 1

    def _checks_for_ever(self, ending: Ending, state: State, seat: int) -> bool:
        """It has checked with every move since this position first came, and its rival has not."""
        if self._times(state) < self._repeats:
            return False
        cycle = state.earlier[state.earlier.index(self._rules.position(state)) :]

        def is_hounded(victim: int) -> bool:
            boards = (board for board, mover, _ in cycle if mover == victim)
            return all(
                self._rules.checkers(state._replace(board=board), victim) for board in boards
            )

        return any(map(is_hounded, self._rivals[seat])) and not is_hounded(seat)

    def _drifts(self, ending: Ending, state: State, seat: int) -> bool:
        if state.quiet < self._plan.players * ending.numbers[0]:
            return False
        return not any(self._left(state, each, ending.kind) for each in self._plan.seats)

    def _hunts(self, ending: Ending, state: State, seat: int) -> bool:
        """The lone piece is one that has been promoted, or never could be. So is one hunter."""
        if state.steady < self._plan.players * ending.numbers[0]:
            return False
        (moves, most), army = ending.numbers, self._rules.army

        def has_officer(each: int) -> bool:
            return any(t.code in state.board and not t.promotions for t in self._plan.of_seat(each))

        is_force = (
            self._left(state, seat, ending.kind) >= most
            if ending.kind
            else army(state, seat) <= most
        )
        is_lone = self._all(
            state, seat, lambda rival: army(state, rival) == 1 and has_officer(rival)
        )
        return bool(moves) and is_force and is_lone and has_officer(seat)

    def _too_few(self, ending: Ending, state: State, seat: int) -> bool:
        """Only kings are left, with one piece that leaps or with any that keep to one colour."""
        plan, pieces, types = self._plan, self._pieces, self._plan.types
        codes = {code for code in state.board if code is not None and code >= 0}
        others = [code for code in codes if not types[code].royal]
        if len(others) > 2 or not pieces or any(pieces.hand(state, each) for each in plan.seats):
            return False
        goals = {each.form for s in plan.seats for each in plan.endings("ends.win", s)} - {
            "checkmate"
        }
        if goals or not all(self._royals) or plan.words["captures.fate"] != "removed":
            return not others and goals <= {"give # checks"} and all(self._royals)
        ways = {
            code: {p.way.parsed.form.removesuffix(" DIRECTIONS") for p in types[code].patterns}
            for code in codes
        }
        if any(ways[code] != {"like a king"} for code in codes if types[code].royal):
            return not others
        squares = [square for square in plan.grid.squares if state.board[square] in others]
        if len(squares) == 1 and ways[others[0]] == {"like a knight"}:
            return True
        colours = {(square.column + square.row) % 2 for square in squares}
        return len(colours) < 2 and all(keeps_colour(plan, code) for code in others)
