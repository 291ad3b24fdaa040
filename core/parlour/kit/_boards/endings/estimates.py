"""How good a position is, as far as its words can say. It guides generic search."""

from functools import cached_property

from parlour.kit._boards.language.plan import Ending
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.state import State

_UNJUDGED = ("connect", "make")  # playouts judge these better than any count


class Estimates:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._plan, plan = rules, rules.plan, rules.plan
        self._wins = [plan.endings("ends.win", seat) for seat in plan.seats]
        forms = {ending.form for wins in self._wins for ending in wins}
        giving = {"lose every piece", "be reduced to # pieces", "have no move"}
        self.sign = -1 if forms & giving or plan.words["ends.fewest_wins"] else 1
        self._rows = [
            next((e.numbers[0] for e in w if e.form.endswith("# in a row")), 0) for w in self._wins
        ]
        self.by_material = plan.moves_pieces or plan.words["ends.count"] == "pieces"
        takes = plan.by or any(p.uses[1] for each in plan.types for p in each.patterns)
        self._by_mobility = plan.moves_pieces and not takes and "have no move" in rules.forms
        is_shapely = any(form.startswith(_UNJUDGED) for form in forms) and not plan.moves_pieces
        has_measure = bool(self.by_material or any(self._rows) or rules.counts_captures)
        self._by_area = plan.words["ends.count"] == "area"
        has_measure |= self._by_area
        self.is_known = plan.family != "pieces" or (has_measure and not is_shapely)

    def lead(self, state: State, seat: int) -> float:
        """The standing of the seat's team, less the mean of the other teams'."""
        team, totals = self._plan.team, [0.0] * len(set(self._plan.team))
        for each, standing in enumerate(self._standings(state)):
            totals[team[each]] += standing
        own: float = totals[team[seat]]
        return own - (sum(totals) - own) / (len(totals) - 1)

    def _standings(self, state: State) -> list[float]:
        plan, rules = self._plan, self._rules
        if isinstance(rules, RaceRules):
            return [
                sum(far + 4 * bool(far) for far in rules.gone(state, seat)) for seat in plan.seats
            ]
        if plan.family == "sowing":
            return [self.sign * (state.captured[s] + rules.army(state, s) / 8) for s in plan.seats]
        found = [self.sign * 2.0 * count * rules.counts_captures for count in state.captured]
        if self._by_area:
            found = [a + b for a, b in zip(found, self._influence(state), strict=True)]
        if self.by_material:
            worths = self.worths
            for square, code in enumerate(state.board):
                if code is not None and code >= 0:
                    found[code % plan.players] += worths[code][square]
            for code, placed in enumerate(state.placed):
                if placed and plan.types[code].supply < 2**20:
                    found[code % plan.players] -= self.sign * placed * plan.types[code].value
        for seat in plan.seats:
            found[seat] += 2 * state.checks[seat] if state.checks else 0
            found[seat] += self._row_worth(state, seat) if self._rows[seat] else 0
            found[seat] += self._spread(state, seat) if "connect every piece" in rules.forms else 0
            if self._by_mobility:
                free = state._replace(turns=state.turns._replace(seat=seat), duty="")
                found[seat] += self.sign * len(rules.moves(free)) ** 0.5
        return found

    @cached_property
    def worths(self) -> list[list[float]]:
        """Each type's on each cell: its value, and a little for the centre and for its goals."""
        plan, point, middle = self._plan, self._plan.areas.point, self._plan.areas.middle
        spots = [point((square.column, square.row)) for square in plan.grid.squares]
        span = max(abs(spot - middle) for spot in spots) * 2
        found = []
        for piece in plan.types[: plan.owned]:
            goals = [(piece.promotes_in, 0.4)] if piece.promotions else []
            goals += [
                (e.areas[0], 4 if e.kind else 1)
                for e in self._wins[piece.seat or 0]
                if _draws(e, piece.kind)
            ]
            central = 0 if piece.royal else 0.2
            worths = [
                self.sign * piece.value - central * abs(spot - middle) / span for spot in spots
            ]
            for area, pull in (goal for goal in goals if goal[0]):
                # The deepest cell of a camp draws pieces in, so that they do not stop at its door.
                is_camp = any(e.form == "fill AREA" for e in self._wins[piece.seat or 0])
                targets = [max(area, key=lambda s: abs(spots[s] - middle))] if is_camp else area
                for square, spot in enumerate(spots):
                    away = min(abs(spot - spots[target]) for target in targets) / span
                    worths[square] += pull * (-8 * away**1.5 if is_camp else (1 - away) ** 3)
            found.append(worths)
        return found

    def _influence(self, state: State) -> list[float]:
        """Each seat's stones, and the empty points within two steps that are nearest to them."""
        plan, board = self._plan, state.board
        near = {n: c % plan.players for n, c in enumerate(board) if c is not None and c >= 0}
        edge, found = near, [float(list(near.values()).count(seat)) for seat in plan.seats]
        for weight in (0.6, 0.4):
            reached: dict[int, int] = {}
            for square, seat in edge.items():
                for other in plan.neighbours[square]:
                    if other not in near and reached.setdefault(other, seat) != seat:
                        reached[other] = -1
            near, edge = near | reached, {n: seat for n, seat in reached.items() if seat >= 0}
            found = [n + weight * list(edge.values()).count(s) for s, n in enumerate(found)]
        return found

    def _row_worth(self, state: State, seat: int) -> float:
        """Each stretch of a line that the seat could still fill counts by how full it is."""
        length, friends, worth = self._rows[seat], self._plan.friends[seat], 0.0
        for line in self._plan.lines:
            cells = line.cells(state.board)
            if len(cells) >= length and cells.count(None) < len(cells):
                marks = [0 if code is None else 1 if friends[code] else -99 for code in cells]
                counts = (sum(marks[n : n + length]) for n in range(len(marks) - length + 1))
                worth += sum(5.0 ** (count - length + 1) for count in counts if count > 0)
        return worth * (2 if seat == state.turns.seat else 1)

    def _spread(self, state: State, seat: int) -> float:
        plan = self._plan
        own = [
            s
            for s in plan.grid.squares
            if state.board[s] is not None and plan.friends[seat][state.board[s] or 0]
        ]
        spots = [complex(square.column, square.row) for square in own] or [0j]
        middle = sum(spots) / len(spots)
        return -4 * sum(abs(spot - middle) for spot in spots) / len(spots) - len(own)


def _draws(ending: Ending, kind: str) -> bool:
    """Whether it gives pieces of this kind somewhere to go."""
    return (
        ending.form.endswith("AREA") and "connect" not in ending.form and ending.kind in ("", kind)
    )
