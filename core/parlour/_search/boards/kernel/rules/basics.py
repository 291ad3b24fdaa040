"""Moves as numbers, changing a cell, undoing, and chance."""

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import (
    CELLS,
    CHANGES,
    EMPTY,
    MOVES,
    NOBODY,
    PAST,
    PLIES,
    RACE,
    SOWING,
    SUM,
    Kernel,
)


@inlined
def move_of(kind: int, start: int, end: int, piece: int, detail: int) -> int:
    """`piece` is what stands on `end` afterwards."""
    return end | start << 10 | kind << 20 | piece << 24 | detail << 32


@inlined
def end_of(move: int) -> int:
    return move & 1023


@inlined
def start_of(move: int) -> int:
    return move >> 10 & 1023


@inlined
def kind_of(move: int) -> int:
    return move >> 20 & 15


@inlined
def piece_of(move: int) -> int:
    return move >> 24 & 255


@inlined
def listing(k: Kernel, end: int, move: int) -> int:
    """Add a move to the list that ends there, and give its new end."""
    k.moves[end & MOVES - 1] = move
    return end + 1


@inlined
def below(k: Kernel, limit: int) -> int:
    """A random whole number."""
    k.luck = k.luck * 6364136223846793005 + 1442695040888963407
    return (k.luck >> 32 & 0xFFFFFFFF) * limit >> 32


@inlined
def mixed(number: int) -> int:
    number = (number ^ number >> 31) * 0x2545F4914F6CDD1D
    return number ^ number >> 29


@inlined
def new_stamp(k: Kernel) -> int:
    """A cell whose stamp is not this one has not been met, so stamps are never cleared."""
    k.stamp += 1
    return k.stamp


@inlined
def _change(k: Kernel, cell: int, old: int, new: int) -> None:
    k.board[cell] = new
    k.hash ^= k.keys[old, cell] ^ k.keys[new, cell]
    k.counts[old] -= 1
    k.counts[new] += 1
    loser, gainer = k.owner[old], k.owner[new]
    left, place = k.sizes[loser] - 1, k.listed_at[cell]
    k.sizes[loser] = left
    k.lists[loser, place] = moved = k.lists[loser, left & 1023]
    k.listed_at[moved] = place
    size = k.sizes[gainer]
    k.lists[gainer, size & 1023], k.listed_at[cell], k.sizes[gainer] = cell, size, size + 1
    if k.tracks:
        _track(k, cell, old, new)


@routine
def _track(k: Kernel, cell: int, old: int, new: int) -> None:
    cell &= 1023
    gain = k.units[new] - k.units[old] + (cell * ((old == EMPTY) - (new == EMPTY)) << SUM)
    for index in range(k.first_span[cell], k.first_span[cell + 1]):
        k.tallies[k.spans_through[index]] += gain
    if k.has_rings:
        turned = k.colour[old] ^ k.colour[new]
        if k.is_hexagonal:
            for way in range(6):
                k.around[k.ring[cell, way]] ^= turned << (way + 3) % 6 * 2
        else:
            for way in range(8):
                k.around[k.ring[cell, way]] ^= turned << (way ^ 4) * 2


@inlined
def put_here(k: Kernel, cell: int, piece: int) -> None:
    """As `put`, for the few places where a call would be felt."""
    old = k.board[cell]
    k.changes[k.changed & CHANGES - 1] = cell << 8 | old
    k.changed += 1
    _change(k, cell, old, piece)


@routine
def put(k: Kernel, cell: int, piece: int) -> None:
    put_here(k, cell & 1023, piece & 255)


@routine
def rewind(k: Kernel, changed: int) -> None:
    """Undo every `put` since `k.changed` was this."""
    for index in range(k.changed - 1, changed - 1, -1):
        change = k.changes[index & CHANGES - 1]
        _change(k, change >> 8, k.board[change >> 8], change & 255)
    k.changed = changed


@routine
def save(k: Kernel, ply: int) -> None:
    for word in range(k.turn_words):
        k.saved[ply & PLIES - 1, word] = k.words[word]


@routine
def restore(k: Kernel, ply: int) -> None:
    rewind(k, k.saved[ply, 0])
    for word in range(k.turn_words):
        k.words[word] = k.saved[ply & PLIES - 1, word]


@routine
def take_snapshot(k: Kernel) -> None:
    """To come back to after a whole game, which is quicker than undoing its moves."""
    for word in range(len(k.words)):
        k.snapshot[word] = k.words[word]


@routine
def reset(k: Kernel) -> None:
    for start, end in k.segments:
        if not end:
            break
        for word in range(start, end):
            k.words[word] = k.snapshot[word]


@inlined
def is_playing(k: Kernel, seat: int) -> bool:
    return not k.out >> seat & 1


@inlined
def next_seat(k: Kernel, seat: int) -> int:
    for _ in range(k.players):
        seat = seat + 1 if seat + 1 < k.players else 0
        if is_playing(k, seat):
            break
    return seat


@inlined
def in_hand(k: Kernel, piece: int) -> int:
    return k.supply[piece] - (k.counts[piece] if k.owner[piece] == NOBODY else k.held[piece])


@routine
def army(k: Kernel, seat: int) -> int:
    """Its pieces on the board and in hand, or its seeds, or its racers that are not home."""
    count = 0
    if k.family == SOWING:
        for pit in range(seat * k.pits, (seat + 1) * k.pits):
            count += k.held[pit & 255]
    elif k.family == RACE:
        for racer in range(seat * k.racers, (seat + 1) * k.racers):
            count += k.held[racer] <= k.rounds[seat, 0]
    elif k.sizes[seat] or not k.next_to_own:
        count = k.sizes[seat]
        for piece in k.stock[seat]:
            if not piece:
                break
            count += (k.owner[piece] == seat) * in_hand(k, piece)
    return count


@routine
def position_key(k: Kernel) -> int:
    """All that must be alike for a position to have come again."""
    rest = k.seat | k.duty << 3 | k.made << 8 | k.castles << 16 | (k.passed > 0) << 32
    rest += k.trail_end - k.trail_start << 44
    for seat in range(k.players if k.counts_captures or k.counts_checks else 0):
        rest = mixed(rest) + k.captured[seat] * k.counts_captures + (k.checks[seat] << 20)
    for word in range(k.turn_words - k.held_words, k.turn_words if k.is_limited else 0):
        rest += (k.words[word & 255] ^ k.words[word & 255] >> 29) * k.keys[word & 255, CELLS]
    return k.hash ^ mixed(rest + 1)


@inlined
def remember(k: Kernel, board: int, position: int) -> None:
    """Add the position before a move to those that could come again."""
    slot = k.past_end & PAST - 1
    k.past_boards[slot], k.past_positions[slot] = board, position
    k.past_checks[slot] = 1 + k.seat + 8 * k.checked
    k.past_end += 1
