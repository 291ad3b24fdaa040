"""How a game is searched, and which features it has, as its words suggest."""

import attrs
import numpy as np

from parlour._search.boards.encoding.cells import row_length
from parlour._search.boards.encoding.pieces import goals_of
from parlour._search.boards.encoding.records import fill
from parlour._search.boards.kernel.data import (
    APPROACH,
    BY_STANDING,
    EMPTY,
    ENCLOSING,
    ENDLESS,
    LEADS,
    MILLS,
    ON_CELLS,
    PLACED,
    RACE,
    SAFE,
    SOWING,
    WITHDRAWAL,
    Kernel,
)
from parlour._search.boards.kernel.rules.captures import KEPT, REMOVED, TURNED
from parlour._search.boards.kernel.rules.game import AREA
from parlour._search.boards.kernel.rules.pieces import ALWAYS
from parlour._search.boards.kernel.search.evaluation import EARLIEST
from parlour._search.boards.tuning.places import spots_of
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules

ALPHA_BETA, MONTE_CARLO = "alpha-beta", "monte carlo"


@attrs.frozen
class Settings:
    search: str
    # For alpha-beta:
    margin: int  # for each ply, how far a search is expected to stray from an estimate
    reduction: int  # how much less deeply late moves are searched, in hundredths
    breadth: int  # the moves that are tried at a shallow depth, besides its square
    null_moves: int  # whether a side that could afford to pass needs no search
    laziness: int  # how far outside the bounds a rough estimate will do, or 0
    # For Monte Carlo:
    trust: int  # visits at which a move's own games count as much as all in which it was made
    curiosity: int  # how much a move that has been tried less is favoured, in hundredths
    guidance: int  # the same for one that appeals
    ripeness: int  # visits after which a node gets children
    elsewhere: int  # the odds that a playout ignores the last move, where a plain reply has 4


def default_settings(k: Kernel, rules: Rules, sign: int) -> Settings:
    wins = [e.form for seat in rules.plan.seats for e in rules.plan.endings("ends.win", seat)]
    is_shapely = any(form.startswith(("connect", "make", "# alike")) for form in wins)
    has_measure = k.by_rows or k.lines or k.count or k.counts_captures
    is_unjudged = not k.moves_pieces and (is_shapely or k.by & ENCLOSING or not has_measure)
    is_unjudged = bool(is_unjudged or k.family == RACE or (k.teams > 2 and k.by_rows))
    is_unjudged |= _is_crowded(k) and not (k.compulsory or k.has_royals or k.count)
    is_chess = k.has_royals and sign > 0 and not k.compulsory
    return Settings(
        search=MONTE_CARLO if is_unjudged and k.family != SOWING else ALPHA_BETA,
        margin=30
        if k.lines
        else 130
        if k.fate == KEPT or k.counts_checks
        else 85
        if is_chess
        else 150,
        reduction=110 if k.lines else 45,
        breadth=4 if is_chess or k.by_policy else 8,
        null_moves=int(bool(is_chess and k.is_single)),
        laziness=0 if not is_chess else 700 if k.fate == KEPT or k.counts_checks else 350,
        trust=1 if k.family or k.falls else 100 if k.moves_pieces else 1000 if k.by else 200,
        curiosity=40 if k.family or k.falls else 15 if k.moves_pieces else 0,
        guidance=100,
        ripeness=2 if k.moves_pieces else 4 if k.by else 8,
        elsewhere=120,
    )


def choose_features(k: Kernel, rules: Rules) -> None:
    plan, forms = rules.plan, rules.forms
    wins = [ending for seat in plan.seats for ending in plan.endings("ends.win", seat)]
    goals = (e.numbers[0] for e in wins if e.form in ("capture #", "give # checks"))
    drifts = (e.numbers[0] for e in rules.endings if e.form == "# moves without progress")
    k.target, k.fades = (
        min(min(goals, default=ENDLESS), ENDLESS),
        min(min(drifts, default=0), 999) * k.players,
    )
    k.longest = ENDLESS if "# moves" in forms else len(rules.words["turn.moves"]) + k.swaps
    if k.family != ON_CELLS:
        k.full_mass = (EARLIEST << 16) // (2 * k.pits * rules.words["sowing.seeds"] or 1)
        return
    takes = any(pattern.uses[1] for each in plan.types for pattern in each.patterns)
    is_placing = not (k.moves_pieces or k.has_duties)
    is_plain = is_placing and k.is_simple and all(_places_freely(k, seat) for seat in plan.seats)
    is_plain = is_plain and not (k.has_opening or k.next_to_own or k.pops)
    k.is_direct = takes and not k.by & (BY_STANDING | APPROACH | WITHDRAWAL)
    k.only_leads = is_plain and k.by == LEADS and not k.falls and k.lines <= len(k.span_bits)
    k.quiesces = (takes or k.by & ~MILLS) and k.fate != TURNED and k.compulsory != ALWAYS
    k.quiesces = k.quiesces and (not _is_crowded(k) or k.compulsory > 0)
    k.is_lazy = k.has_royals and not (k.compulsory or k.passing or k.swaps)
    k.by_attacks = k.moves_pieces and "fill AREA" not in forms
    k.by_rows, k.by_placings = k.spans > k.lines, k.only_flanks and k.compulsory == ALWAYS
    k.by_spread, k.by_territory = "connect every piece" in forms, k.shoots.any() or k.count == AREA
    k.by_contact = not (k.has_royals or k.only_adds or k.only_leads or k.shoots.any())
    k.by_policy, k.by_patterns = (
        is_placing,
        is_placing and k.has_rings and not (k.only_leads or k.falls),
    )
    k.is_forcing = (
        is_plain
        and k.only_adds
        and k.is_single
        and k.players == 2
        and not k.is_limited
        and {ending.form for ending in rules.endings} == {"# in a row"}
        and all(ending.numbers[0] == row_length(plan) for ending in wins)
        and len(wins) == 2
    ) and not k.lists_used & ~1
    is_go = k.by == ENCLOSING and k.fate == REMOVED and k.placing_captures and not k.pops
    is_go = is_go and not (k.suicide or k.has_royals or k.compulsory or k.is_limited)
    is_go = is_go and is_placing and not (k.has_opening or k.next_to_own or k.falls or k.swords)
    k.is_patterned = k.is_free or (is_go and all(_places_freely(k, seat) for seat in plan.seats))
    _write_twins(k, plan)
    _write_prices(k, plan)


def _is_crowded(k: Kernel) -> bool:
    """Then nearly every move is a capture, and counting pieces says little."""
    return 4 * k.at_start[1 : k.owned + 1].sum() > 3 * k.cells


def _places_freely(k: Kernel, seat: int) -> bool:
    is_alone = k.stock[seat, :2].tolist() == [seat + 1, EMPTY] and not k.per_file[seat + 1]
    return bool(is_alone and (k.marks[seat + 1, : k.cells] & (PLACED | SAFE) == PLACED).all())


def _write_twins(k: Kernel, plan: Plan) -> None:
    grid = plan.grid
    is_whole = k.cells == grid.width * grid.height and plan.lines == (*grid.rows, *grid.columns)
    k.has_twin_lines = (
        k.only_leads and is_whole and not k.by_rows and k.count != AREA and not any(plan.start)
    )
    k.has_twin_lines &= not any(
        each.areas or "connect" in each.form or "make" in each.form
        for each in plan.endings("ends.win", 0)
    )
    fill(k.twins[0], range(1, grid.height + 1))
    fill(k.twins[1], range(grid.height + 1, grid.height + grid.width + 1))


def _write_prices(k: Kernel, plan: Plan) -> None:
    pieces = plan.types[: plan.owned]
    prices = [2000 if piece.royal else max(round(100 * piece.value), 50) for piece in pieces]
    classes = [min(prices, default=100)]
    for price in sorted(prices):
        classes += [price] if price > 1.25 * classes[-1] and len(classes) < 8 else []
    k.class_price[: len(classes)] = classes
    for number, (piece, price) in enumerate(zip(pieces, prices, strict=True), 1):
        rank = sum(price >= each for each in classes) - 1
        k.price[number], k.guard[number], k.cheaper[number] = price, 16**rank, 16**rank - 1
        k.runs[number] = _is_runner(plan, piece)
        is_counted = k.moves_pieces and not piece.royal and not (k.runs[number] and k.has_royals)
        k.mass[number] = price * (is_counted and not k.shoots[number])
    k.mass[EMPTY] = 100 * (not k.moves_pieces or k.shoots.any())
    full = k.mass[EMPTY] * k.cells + k.mass @ (k.at_start + np.minimum(k.supply, 20))
    k.full_mass = (EARLIEST << 16) // max(full, 1) + 1
    k.by_runners = k.players == 2 and k.runs.any()
    k.remoteness[: k.cells] = np.round(abs(np.array(spots_of(plan, 0))))
    for seat in plan.seats:
        k.forward[seat] = -1 if plan.areas.turn(seat).real < 0 else 1
        rows = np.arange(plan.grid.height)
        k.to_go[seat, : len(rows)] = rows[:: -k.forward[seat]]


def _is_runner(plan: Plan, piece: PieceType) -> bool:
    turn = plan.areas.turn(piece.seat or 0)
    ways = [
        plan.areas.point(offset[-1]) / turn
        for each in piece.patterns
        for offset in each.offsets
        if each.uses[0]
    ]
    is_short = all(
        len(ray.cells) <= 2 for square in plan.grid.squares[:30] for ray in piece.rays(square)
    )
    has_goal = bool(piece.promotions or goals_of(plan, piece))
    return has_goal and is_short and bool(ways) and all(0 < way.imag < 1.5 for way in ways)
