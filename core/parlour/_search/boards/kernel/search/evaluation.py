"""What a position is worth without looking ahead."""

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import EMPTY, NOWHERE, SOWING, VACANT, Kernel
from parlour._search.boards.kernel.rules.basics import in_hand, mixed
from parlour._search.boards.kernel.rules.captures import flanks
from parlour._search.boards.kernel.search.armies import (
    weigh_attacks,
    weigh_contact,
    weigh_hunt,
    weigh_runners,
    weigh_spread,
    weigh_territory,
)
from parlour._search.boards.kernel.search.features import (
    ARMY,
    CAPTURED,
    CHECKS_LEFT,
    COMPANY,
    EVEN_ODDS,
    IN_HAND,
    NEARNESS,
    PER_PIECE,
    PITS,
    PLACINGS,
    PROVEN,
    STANDING,
    TO_MOVE,
    weigh,
)
from parlour._search.boards.kernel.search.lines import weigh_leads, weigh_rows

EARLIEST = 256  # the `phase` of a game's start. It ends at 0.


@inlined
def _tapered(k: Kernel, worth: int) -> int:
    """For the side to move, from the hero's early and late worths."""
    late = worth + (1 << 31) >> 32
    blend = (worth - (late << 32)) * k.phase + late * (EARLIEST - k.phase)
    blend = (-blend if k.side[k.seat] else blend) >> 8
    return blend if k.teams == 2 else blend // (k.teams - 1)


@routine
def evaluate(k: Kernel, alpha: int, beta: int) -> int:
    """For the side to move: the hero's team, or the rest. Far out of bounds it is rough."""
    k.urgent, k.decided, k.has_guards = NOWHERE, 0, False
    worth = _weigh_counts(k) + (_weigh_pits(k) if k.family else _weigh_pieces(k))
    rough = _tapered(k, worth)
    if k.laziness and not alpha - k.laziness < rough < beta + k.laziness:
        return rough
    if k.by_attacks:
        worth += weigh_attacks(k)
        leader = k.seat if rough > 0 else 1 - k.seat
        if k.players == 2 and abs(rough) > EVEN_ODDS // 2 and 0 < k.sizes[1 - leader] <= 3:
            worth += weigh_hunt(k, leader)
    worth += weigh_runners(k) if k.by_runners else 0
    worth += weigh_rows(k) if k.by_rows else 0
    worth += weigh_leads(k) if k.lines else 0
    worth += weigh_contact(k) if k.by_contact else 0
    worth += weigh_territory(k) if k.by_territory else 0
    for seat in range(k.players if k.by_spread or k.by_placings else 0):
        worth += weigh_spread(k, seat) if k.by_spread else 0
        worth += _weigh_placings(k, seat) if k.by_placings else 0
    value = _tapered(k, worth)
    if (
        k.bare_kings == 2
        and k.phase < EARLIEST // 2
        and _cannot_mate(k, k.side[k.seat] ^ (value < 0))
    ):
        value >>= 3
    if k.fades:  # so that it makes progress
        value -= value * min(k.quiet, k.fades) // (2 * k.fades)
    if k.noise:  # a weak level misjudges, and always alike
        luck = mixed(k.hash + k.age * 0x9E3779B97F4A7C1 + k.captured[0] + (k.held[k.seat] << 20))
        value += ((luck & 1023) + (luck >> 10 & 1023) - 1023) * k.noise >> 10
    return min(max(value, 1000 - PROVEN), PROVEN - 1000)


@inlined
def _weigh_counts(k: Kernel) -> int:
    worth = weigh(k, TO_MOVE + k.seat, k.sign[k.seat])
    for seat in range(k.players if k.counts_captures or k.counts_checks else 0):
        sign, needed = k.sign[seat], min(max(k.target - k.captured[seat], 1), 5)
        worth += weigh(k, CAPTURED, sign * k.captured[seat] * k.counts_captures)
        worth += weigh(k, NEARNESS + 5 * (seat != k.seat) + needed - 1, sign * k.counts_captures)
        if k.counts_checks:
            worth += weigh(k, CHECKS_LEFT + min(max(k.target - k.checks[seat], 0), 7), sign)
    return worth


@inlined
def _weigh_pieces(k: Kernel) -> int:
    worth = k.officers[0] = k.officers[1] = 0
    k.kings[0] = k.kings[1] = NOWHERE
    for seat in range(k.players if not k.only_leads else 0):
        sign, side, mass = k.sign[seat], k.side[seat] & 1, 0
        for index in range(k.sizes[seat]):
            cell = k.lists[seat, index]
            piece = k.board[cell]
            worth += weigh(k, piece * PER_PIECE + STANDING + cell, sign)
            mass += k.mass[piece]
            k.kings[2 - k.royal[piece] * (2 - side) & 3] = cell
        for piece in k.stock[seat]:
            if not piece or not k.is_limited:
                break
            count = in_hand(k, piece) * (k.supply[piece] < 1000 and k.owner[piece] == seat)
            worth += weigh(k, piece * PER_PIECE + IN_HAND, sign * count)
            worth += weigh(k, piece * PER_PIECE + IN_HAND + 1, sign * (count > 0))
            mass += k.mass[piece] * count
        if k.moves_pieces:
            worth += weigh(k, ARMY + 16 * seat + min(k.sizes[seat], 15), sign)
            for piece in range(1 + seat, k.owned + 1 if k.has_royals else 0, k.players):
                worth += weigh(
                    k, piece * PER_PIECE + COMPANY + 3, sign * (k.counts[piece & 255] > 1)
                )
        k.officers[side] += mass
    mass = k.officers[0] + k.officers[1] + k.mass[EMPTY] * k.sizes[VACANT]
    k.phase = min(mass * k.full_mass >> 16, EARLIEST)
    return worth


@routine
def _weigh_pits(k: Kernel) -> int:
    worth = seeds = 0
    for seat in range(2 if k.family == SOWING else 0):
        for place in range(k.pits):
            count = k.held[k.rounds[seat, place]]
            worth += weigh(
                k, PITS + 400 * (seat != k.seat) + 16 * place + min(count, 15), k.sign[seat]
            )
            seeds += count
    k.phase = min(seeds * k.full_mass >> 16, EARLIEST)
    return worth


@routine
def _weigh_placings(k: Kernel, seat: int) -> int:
    count = 0
    for index in range(k.sizes[VACANT]):
        count += flanks(k, k.lists[VACANT, index], seat)
    return weigh(k, PLACINGS + 24 * (seat != k.seat) + min(count, 23), k.sign[seat])


@routine
def _cannot_mate(k: Kernel, leader: int) -> bool:
    """With no runner left, one light piece more is seldom enough."""
    for piece in range(1, k.owned + 1):
        if k.counts[piece] and k.promotions[piece, 0] and k.side[k.owner[piece]] == leader:
            return False
    return k.officers[leader] - k.officers[leader ^ 1] < 400
