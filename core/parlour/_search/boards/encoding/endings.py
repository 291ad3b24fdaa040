"""The kernel's table of endings."""

from itertools import product

from parlour._search.boards.encoding.records import Oversized, fill
from parlour._search.boards.kernel.data import (
    CELLS,
    CLAIMS,
    DRAWS,
    ENDLESS,
    LISTS,
    LOSSES,
    SEATS,
    STUCK_WINS,
    WINS,
    Kernel,
)
from parlour._search.boards.kernel.rules.captures import REMOVED, TURNED
from parlour._search.boards.kernel.rules.conditions import (
    ALIKE,
    ANY_KIND,
    BE_MATED,
    BE_REDUCED,
    CAPTURE,
    CHECKMATE,
    CHECKS,
    CONNECT,
    DRIFT,
    END_A_KIND,
    FILL,
    FULL,
    GATHER,
    HOLD,
    HOME,
    HUNT,
    LENGTH,
    LOSE_KING,
    NO_MOVE,
    PERPETUAL,
    REACH,
    REDUCE,
    REPEATED,
    RING,
    ROW,
    SQUARE,
    STALEMATE,
    TAKE_EVERY,
    TAKE_ONE,
    TOO_FEW,
)
from parlour.kit._boards.endings.conditions import STUCK, Conditions
from parlour.kit._boards.language.plan import Ending, Plan
from parlour.kit._boards.rules.base import Rules

_FORMS = {
    ROW: ("# in a row", "exactly # in a row"),
    RING: ("make a ring",),
    SQUARE: ("make a square",),
    REACH: ("reach AREA", "PIECE reaches AREA"),
    ALIKE: ("# alike in a row",),
    GATHER: ("connect every piece",),
    HOLD: ("hold AREA", "PIECE holds AREA"),
    FILL: ("fill AREA",),
    FULL: ("fill the board",),
    HOME: ("bring every piece home",),
    CAPTURE: ("capture #",),
    REDUCE: ("take every piece", "reduce a rival to # pieces"),
    BE_REDUCED: ("lose every piece", "be reduced to # pieces"),
    END_A_KIND: ("take every piece of one kind",),
    TAKE_EVERY: ("take every PIECE",),
    TAKE_ONE: ("take a PIECE",),
    LOSE_KING: ("lose your king",),
    CHECKS: ("give # checks",),
    PERPETUAL: ("perpetual check",),
    CHECKMATE: ("checkmate",),
    BE_MATED: ("be checkmated",),
    STALEMATE: ("stalemate",),
    NO_MOVE: ("have no move",),
    TOO_FEW: ("too few to mate",),
    REPEATED: ("# repetitions",),
    LENGTH: ("# moves",),
    DRIFT: ("# moves without progress", "# moves without a PIECE"),
    HUNT: (
        "# moves against a lone piece with at most # pieces",
        "# moves against a lone piece with # PIECE",
    ),
}
_FORM_OF = {phrase: form for form, phrases in _FORMS.items() for phrase in phrases}


def write_endings(k: Kernel, rules: Rules, shapes_are_local: bool) -> None:
    plan, rows, cells = rules.plan, list[tuple[int, ...]](), list[int]()
    bits = [0] * SEATS  # of each seat's `cell_areas` that are in use
    moves_one = not (k.last_word or k.pops or k.swaps or k.swords or k.fate == TURNED)
    for which, seat in product(range(LISTS), range(SEATS)):
        for ending in _listed(plan, which, seat) if seat < plan.players else ():
            form, index = _FORM_OF.get(ending.form, CONNECT), len(rows)
            number, second = (*ending.numbers, 0, 0)[:2]
            if index == len(k.endings) or bits[seat] + len(ending.areas) > 62:
                raise Oversized
            for bit, area in enumerate(ending.areas):
                k.areas[index, list(area)] |= 1 << bit
            if form == CONNECT:
                number, second = ending.needed, (1 << len(ending.areas)) - 1 << bits[seat]
                for mate in (each for each in plan.seats if plan.team[each] == plan.team[seat]):
                    k.cell_areas[mate] |= k.areas[index] << bits[seat]
                    bits[mate] += len(ending.areas) * (mate != seat)
                bits[seat] += len(ending.areas)
            elif form == ROW:
                second = number if ending.form.startswith("exactly") else CELLS
            number = len(plan.skipped) if form == FULL else min(number, ENDLESS // 16)
            number *= plan.players if form in (LENGTH, DRIFT, HUNT) else 1
            kind = _kind_of(plan, ending)
            is_local = shapes_are_local and (form != REACH or (moves_one and not k.has_duties))
            goal = sorted(ending.areas[0]) if ending.areas else []
            second = second if form == CONNECT else min(second, ENDLESS)
            rows.append((form, number, second, kind, is_local, len(cells), len(cells) + len(goal)))
            cells += goal
            k.lists_used |= 1 << which
        k.first_ending[which * SEATS + seat + 1] = len(rows)
    fill(k.endings, rows)
    fill(k.area_cells, cells)
    wins = {ending.form for seat in plan.seats for ending in plan.endings("ends.win", seat)}
    draws = plan.endings("ends.draw", 0)
    k.repeats = min([e.numbers[0] for e in draws if e.form == "# repetitions"] + [ENDLESS])
    k.repeats, k.mates = 3 if k.repeats == ENDLESS else k.repeats, "checkmate" in wins
    if all(_has_king(plan, seat) for seat in plan.seats):
        is_chess = wins <= {"checkmate"} and k.fate == REMOVED
        k.bare_kings = 2 if is_chess else wins <= {"checkmate", "give # checks"}


def _kind_of(plan: Plan, ending: Ending) -> int:
    """A kind that is never in play has a number that no piece has."""
    return [*plan.kinds, ending.kind].index(ending.kind) if ending.kind else ANY_KIND


def _has_king(plan: Plan, seat: int) -> bool:
    return any(each.royal and each.code in plan.start for each in plan.of_seat(seat))


def _listed(plan: Plan, which: int, seat: int) -> list[Ending]:
    if which in (DRAWS, CLAIMS):
        said = list(plan.endings("ends.draw" if which == DRAWS else "ends.claim", 0))
        # A search must not go round in circles, even where the rules allow it.
        if which == CLAIMS and plan.moves_pieces:
            said.append(Ending("# repetitions", (2,), "", (), 0, ""))
        return [e for e in said if e.form not in STUCK and (not seat or Conditions.is_personal(e))]
    said = list(plan.endings("ends.win" if which in (WINS, STUCK_WINS) else "ends.lose", seat))
    if which == LOSSES and _has_king(plan, seat):
        said.append(Ending("lose your king", (), "", (), 0, ""))
    return [each for each in said if (each.form in STUCK) == (which >= STUCK_WINS)]
