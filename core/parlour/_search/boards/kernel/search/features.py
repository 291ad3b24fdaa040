"""What a position or a move is judged by. Each feature is an index in `weights`.

A position's worth is the sum of its features' weights, on a scale where `EVEN_ODDS` more makes
a win e times as likely as it was against a loss. A move's appeal is the same among its fellows.
"""

from itertools import accumulate

from parlour._search.boards.kernel.compiling import inlined, routine, seldom
from parlour._search.boards.kernel.data import CELLS, PIECES, SEATS, TRACED, WEIGHTS, Kernel

EVEN_ODDS = 150
WIN = 30_000  # less the plies that it takes
PROVEN = WIN - 1000


def _blocks(first: int, *sizes: int) -> list[int]:
    return list(accumulate(sizes, initial=first))


# Each piece has these, from its number × `PER_PIECE`. "Waiting" is whether it is not to move.
(
    STANDING,  # by cell
    IN_HAND,  # for each, and then for having any
    MOBILITY,  # by the number of its safe moves
    STATUS,  # by waiting; and whether it is defended, attacked, and attacked by a cheaper piece
    IN_FILE,  # by whether each side has a runner there
    UNOPPOSED,  # a runner, by whether it is blocked, and by the rows that it has to go
    COMPANY,  # a runner alone, or abreast; aiming at the king; one of a pair; a runner's escorts
    BY_OWN_KING,  # by the files and rows between them
    BY_RIVAL_KING,
    FRIENDS_NEAR,  # by the number of neighbours
    ROOM_NEAR,
    CHECKS_BY,  # its like, placed or moved; and whether that is safe, beside the king, or at a loss
    PER_PIECE,
) = _blocks(0, CELLS, 2, 32, 16, 4, 64, 6, 45, 45, 9, 9, 6)
# Each seat has these.
(
    TO_MOVE,  # by seat
    ARMY,  # by seat, and by the pieces left
    CAPTURED,
    NEARNESS,  # by waiting, and by the captures that it still needs
    CHECKS_LEFT,  # by the number still needed; then that × the attacks round the rival's king
    BESIEGED,  # by the attacks round its king
    WEAK_CELLS,  # by the number round its king that are attacked and not defended
    FLIGHTS,
    EXPOSURE,  # by the rival's pieces in hand, and by the open cells round its king
    ONSLAUGHT,  # by the rival's safe checks, and by the attacks round its king
    HUNTING,  # for each step to a rival that is nearly bare; and each of that from the centre
    ROWS,  # by waiting, and by the pieces that a row lacks
    ROW_THREATS,  # by waiting, and by the cells that would make a row
    PARITY,  # where pieces fall, by the odd and even threats of each seat and of both
    LINES,  # by waiting, the lead and the pieces at stake
    INITIATIVE,  # by the threats to meet, and the best way to meet them
    FORKED,  # by the threats to meet, if the rival has a fork in hand as well
    FREEDOM,  # by waiting, and by the band of safe cells
    OPENINGS,  # the same, of safe cells that would make a threat
    PLACINGS,  # by waiting, and by the number that would capture
    TERRITORY,  # by waiting, for each cell that is nearest to it
    SPREAD,  # for each step of its pieces from their middle, on average; and for each chain
    PITS,  # by waiting, the pit and its seeds
    _MOVES,
) = _blocks(
    PIECES * PER_PIECE,
    6,
    96,
    1,
    10,
    9,
    16,
    9,
    9,
    72,
    32,
    2,
    16,
    8,
    729,
    40,
    12,
    3,
    12,
    12,
    48,
    2,
    2,
    800,
)
# A placing has these.
(
    AT_CELL,  # by seat
    FROM_LAST,  # by its distance from the last move
    INTO_ROWS,  # by whose row it is, and by the pieces that it lacks
    INTO_LINES,  # by the mover's lead, and by the leader's stake
    UNDER_THREAT,  # where pieces fall, by whose threat it is below
    FIGHTING,  # by the pieces that it captures, saves, puts in atari, or leaves in atari
    ODD_MOVES,  # passing, filling an eye, taking a sword, or swapping
    PATTERNS,  # by what is round it
    REPLIES,  # the same, next to the last move
    _,
) = _blocks(_MOVES, SEATS * CELLS, 8, 17, 25, 4, 16, 4, 1 << 16, 1 << 16)


@inlined
def weigh(k: Kernel, feature: int, amount: int) -> int:
    """Training turns `tracing` on, to learn which features there were."""
    if seldom(k.tracing != 0):
        trace(k, feature, amount)
    return k.weights[feature & WEIGHTS - 1] * amount


@routine
def trace(k: Kernel, feature: int, amount: int) -> None:
    if amount and k.traced < TRACED:
        k.trace[k.traced, 0], k.trace[k.traced, 1] = feature, amount
        k.traced += 1


@inlined
def distance(k: Kernel, one: int, other: int) -> int:
    across, up = k.column[one] - k.column[other], k.row[one] - k.row[other]
    return max(abs(across), abs(up), abs(across + k.lean * up) * (k.lean != 0))
