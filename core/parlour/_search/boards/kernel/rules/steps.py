"""Where a piece can go from its cell, whatever becomes of its king."""

from typing import Any

from parlour._search.boards.kernel.compiling import inlined, int64, routine, seldom
from parlour._search.boards.kernel.data import (
    APPROACH,
    CHAIN,
    EMPTY,
    FUSSY,
    IN_STOPS,
    JUMP,
    JUMPING,
    KEEPS,
    LOUD,
    MOST_LINES,
    MOVES,
    NOWHERE,
    ODD,
    PASSED,
    PROMOTES,
    QUIET,
    SAFE,
    STEP,
    STRANDED,
    SWEEP,
    WITHDRAWAL,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    army,
    end_of,
    kind_of,
    listing,
    move_of,
    new_stamp,
    piece_of,
    start_of,
)
from parlour.kit._boards.language.ways import Manner

_PLAIN, _SCREEN, _HOP, _COUNTED, _JUMP, _FLYING_JUMP, _JUMPS, _FARTHEST = map(int, Manner)
FORCED, OPTIONAL, ON_THE_WAY, ON_LEAVING = range(4)  # promotions
_LEFT, _TAKEN = 1, 2  # in `crossed`
_ROOM = MOVES - 4096


@inlined
def steps(k: Kernel, start: int, wanted: int, end: int) -> int:
    """List the moves of the piece on that cell that have any of the `wanted` uses."""
    piece, first = k.board[start], end
    index, last = int64(k.first_stop[piece, start]), int64(k.first_stop[piece, start + 1])
    stem = move_of(STEP, start, 0, piece, 0)
    if k.leaps[piece]:
        for each in range(index, last):
            stop = k.stops[each]
            k.moves[end & MOVES - 1] = stem | stop & 1023
            end += stop >> 10 & wanted & k.uses[piece, k.board[stop & 1023]] != 0
    else:
        while index < last:
            stop = k.stops[index & 0xFFFFF]
            other = k.board[stop & 1023]
            k.moves[end & MOVES - 1] = stem | stop & 1023
            end += stop >> 10 & wanted & k.uses[piece, other] != 0
            index += 1
            if seldom(other != EMPTY):
                index += stop >> 16
    if k.marks[piece, start] & FUSSY or (k.passed and k.passes_by[piece]):
        end = _finished(k, start, wanted, first, end)
    return end


@routine
def steps_of(k: Kernel, start: int, wanted: int, end: int) -> int:
    return steps(k, start & 1023, wanted, end)


@routine
def _finished(k: Kernel, start: int, wanted: int, first: int, end: int) -> int:
    piece = k.board[start]
    size, has_jumps = army(k, k.owner[piece]) if k.counts_army[piece] else 0, False
    for index in range(k.first_ray[piece, start], k.first_ray[piece, start + 1]):
        ray = k.rays[index]
        has_jumps |= ray.handling == JUMPING
        if ray.handling == ODD and not 0 < ray.army < size:
            end = _along(k, start, index, wanted, end)
        elif ray.handling == IN_STOPS and k.passed and k.passes_by[piece] and ray.uses & LOUD:
            end = _in_passing(k, start, index, end)
    if has_jumps:
        end = routes(k, start, -1, end)
    if k.overlaps[piece] or k.passed:
        end = _without_twins(k, first, end)
    if k.by & (APPROACH | WITHDRAWAL):
        end = _sweeping(k, first, end)
    if k.has_havens:
        kept = first
        for index in range(first, end):
            if not _takes_a_safe_piece(k, k.moves[index]):
                kept = listing(k, kept, k.moves[index])
        end = kept
    return _promoting(k, first, end) if k.promotions[piece, 0] else end


@inlined
def reached(k: Kernel, piece: int, ray: Any) -> tuple[int, int]:
    """The part of `ray_cells` at which a ray lets the piece arrive, empty or not."""
    start, manner = int64(ray.start), ray.manner
    first = second = last = start + ray.length
    met = 0
    for index in range(last - 1, start - 1, -1):
        if k.board[k.ray_cells[index & 0xFFFFF]]:
            first, second, met = index, first, met + 1
    low = high = 0
    if manner == _PLAIN:
        low, high = start + ray.first, first + 1
    elif manner == _FARTHEST:
        low, high = max(first - 1, start), first + 1
    elif manner == _COUNTED:
        low = start + met
        for index in range(last, last + ray.behind):
            low += k.board[k.ray_cells[index]] != EMPTY
        high = low + 1
        for index in range(start, min(low, last)):
            other = k.board[k.ray_cells[index]]
            high *= not other or k.friends[k.owner[piece], other] != 0
    elif met and k.screens[piece, k.board[k.ray_cells[first]]]:
        if manner == _SCREEN or manner == _FLYING_JUMP:
            low, high = first + 1, second + 1
        elif manner == _HOP or first == start:
            low, high = first + 1, first + 2
    return low, min(high, last)


@routine
def _along(k: Kernel, start: int, index: int, wanted: int, end: int) -> int:
    piece, ray = k.board[start], k.rays[index]
    low, high = reached(k, piece, ray)
    for each in range(low, high):
        cell = k.ray_cells[each]
        if ray.manner == _JUMPS:
            return _hopping(k, start, cell, end) if ray.uses & wanted & QUIET else end
        if ray.uses & wanted & k.uses[piece, k.board[cell]] and k.marks[piece, cell] & KEEPS:
            end = listing(k, end, move_of(STEP, start, cell, piece, 0))
    return end


@routine
def _hopping(k: Kernel, start: int, first: int, end: int) -> int:
    piece, stamp, done, count = k.board[start], new_stamp(k), 0, 1 - (k.board[first] != EMPTY)
    k.group[0], k.stamps[first] = first, stamp
    while done < count:
        here, done = k.group[done], done + 1
        if k.marks[piece, here] & KEEPS:
            end = listing(k, end, move_of(STEP, start, here, piece, 0))
        for index in range(k.first_ray[piece, here], k.first_ray[piece, here + 1]):
            if k.rays[index].manner == _JUMPS:
                over, cell = k.ray_cells[k.rays[index].start], k.ray_cells[k.rays[index].start + 1]
                is_open = not k.board[cell] and k.stamps[cell] != stamp
                if is_open and k.board[over] and over != start:
                    k.group[count], k.stamps[cell], count = cell, stamp, count + 1
    return end


@routine
def _in_passing(k: Kernel, start: int, index: int, end: int) -> int:
    piece, ray = k.board[start], k.rays[index]
    for step in range(ray.length):
        cell = k.ray_cells[ray.start + step]
        if k.board[cell]:
            break
        if step >= ray.first and k.marks[piece, cell] & KEEPS and was_passed(k, cell):
            end = listing(k, end, move_of(JUMP, start, cell, piece, k.last))
    return end


@inlined
def was_passed(k: Kernel, cell: int) -> bool:
    for index in range(k.passant, k.passant + k.passed):
        if k.ray_cells[index] == cell:
            return k.marks[k.board[k.last], cell] & PASSED != 0
    return False


@routine
def routes(k: Kernel, start: int, wanted: int, end: int) -> int:
    """List the piece's captures by jumping, or leave the `wanted` one in `route` and `victims`."""
    piece = k.board[start]
    k.routes, k.wanted_route, k.route[0], k.crossed[start] = 0, wanted, start, _LEFT
    end = _going_on(k, piece, army(k, k.owner[piece]) if k.counts_army[piece] else 0, 0, end)
    k.crossed[start] = 0
    return end


@inlined
def _is_clear(k: Kernel, cell: int) -> bool:
    return not k.board[cell] or k.crossed[cell] == _LEFT or (k.lifts and k.crossed[cell] != 0)


@inlined
def is_same_way(k: Kernel, start: int, end: int, other_start: int, other_end: int) -> bool:
    across, up = k.column[end] - k.column[start], k.row[end] - k.row[start]
    right, high = k.column[other_end] - k.column[other_start], k.row[other_end] - k.row[other_start]
    return across * high == up * right and across * right + up * high > 0


@routine
def _going_on(k: Kernel, piece: int, size: int, taken: int, end: int) -> int:
    here = k.route[taken]
    for index in range(k.first_ray[piece, here], k.first_ray[piece, here + 1]):
        ray = k.rays[index]
        if ray.handling != JUMPING or 0 < ray.army < size:
            continue
        gap, last = int64(ray.start), int64(ray.start) + ray.length
        while ray.manner == _FLYING_JUMP and gap < last and _is_clear(k, k.ray_cells[gap]):
            gap += 1
        victim = k.ray_cells[gap]
        if gap + 1 >= last or k.crossed[victim] or not k.uses[piece, k.board[victim]] & LOUD:
            continue
        if is_safe(k, victim) or (taken and is_same_way(k, here, victim, here, k.route[taken - 1])):
            continue
        beyond = gap + 1
        while beyond < last and _is_clear(k, k.ray_cells[beyond]):
            beyond += 1
        k.victims[taken], k.crossed[victim], known = victim, _TAKEN, k.routes
        # Behind one victim, it must land where it can go on.
        for stops in range(k.chains != 1, 2):
            for each in range(gap + 1, beyond if k.routes == known or not stops else 0):
                cell = k.ray_cells[each]
                if k.marks[piece, cell] & KEEPS and end < _ROOM and not _has_traced(k):
                    k.route[taken + 1] = cell
                    if stops:
                        end = _ending_route(k, taken + 1, end)
                    else:
                        end = _going_on(k, _crowned(k, piece, cell), size, taken + 1, end)
        k.crossed[victim] = 0
        if _has_traced(k):
            break
    return end


@inlined
def _has_traced(k: Kernel) -> bool:
    return 0 <= k.wanted_route < k.routes


@inlined
def _crowned(k: Kernel, piece: int, cell: int) -> int:
    is_due = k.promotion[piece] == ON_THE_WAY and k.marks[piece, cell] & PROMOTES != 0
    return k.promotions[piece, 0] if is_due else piece


@inlined
def _ending_route(k: Kernel, taken: int, end: int) -> int:
    start, number = k.route[0], k.routes
    k.routes, k.route_length = number + 1, taken
    if k.wanted_route >= 0:
        return end
    piece = int64(k.board[start])
    for step in range(1, taken):
        if piece == k.board[start]:
            piece = _crowned(k, piece, k.route[step])
    kind, detail = (CHAIN, number) if taken > 1 else (JUMP, int64(k.victims[0]))
    return listing(k, end, move_of(kind, start, k.route[taken], piece, detail))


@inlined
def is_safe(k: Kernel, cell: int) -> bool:
    return k.marks[k.board[cell], cell] & SAFE != 0


@inlined
def is_taking(k: Kernel, move: int) -> bool:
    """Whether it takes by its own way, and not by where it comes to stand."""
    kind = kind_of(move)
    return k.board[end_of(move)] != EMPTY if kind == STEP else kind <= SWEEP


@routine
def _without_twins(k: Kernel, first: int, end: int) -> int:
    """Of two ways to make one move, a capture counts."""
    stamp, kept = new_stamp(k), first
    for index in range(first, end):
        move = k.moves[index]
        cell = end_of(move)
        if kind_of(move) == CHAIN:
            kept = listing(k, kept, move)
        elif k.stamps[cell] != stamp:
            k.stamps[cell], k.slots[cell] = stamp, kept - first
            kept = listing(k, kept, move)
        elif kind_of(move) == JUMP:
            k.moves[first + k.slots[cell]] = move
    return kept


@inlined
def swept(move: int) -> tuple[int, int]:
    """Where in `line_cells` a sweep begins, and the step that it goes by."""
    return move >> 33, (move >> 32 & 1) * 2 - 1


@routine
def _sweeping(k: Kernel, first: int, end: int) -> int:
    """Turn each plain step into the captures that it makes by approach or by withdrawal."""
    for index in range(first, end):
        move = k.moves[index]
        start, piece, is_first = start_of(move), piece_of(move), True
        for line in range(0 if is_taking(k, move) else k.spots[start, MOST_LINES]):
            spot = int64(k.spots[start, line])
            for way in (-1, 1):
                ahead = spot + way
                while k.line_cells[ahead] != end_of(move) and k.line_cells[ahead] != NOWHERE:
                    ahead += way
                for how, step, begins in (
                    (APPROACH, way, ahead + way),
                    (WITHDRAWAL, -way, spot - way),
                ):
                    is_there = k.by & how and k.line_cells[ahead] != NOWHERE
                    if is_there and k.uses[piece, k.board[k.line_cells[begins]]] & LOUD:
                        sweep = move | move_of(SWEEP, 0, 0, 0, 2 * begins + (step > 0))
                        if is_first:
                            k.moves[index], is_first = sweep, False
                        else:
                            end = listing(k, end, sweep)
    return end


@routine
def _takes_a_safe_piece(k: Kernel, move: int) -> bool:
    if kind_of(move) == SWEEP:
        spot, step = swept(move)
        while k.uses[piece_of(move), k.board[k.line_cells[spot]]] & LOUD:
            if is_safe(k, k.line_cells[spot]):
                return True
            spot += step
    return kind_of(move) <= JUMP and is_safe(k, move >> 32 if kind_of(move) else end_of(move))


@routine
def _promoting(k: Kernel, first: int, end: int) -> int:
    """Give each move once for everything that its piece may become."""
    last = end
    for index in range(first, last):
        move = k.moves[index]
        start = start_of(move)
        piece = k.board[start]
        arrives, leaves = k.marks[piece, end_of(move)], k.marks[piece, start]
        if not (arrives | leaves) & PROMOTES:
            continue
        is_optional, stem = k.promotion[piece] == OPTIONAL, move & ~(255 << 24)
        is_due = arrives & PROMOTES != 0 or k.promotion[piece] == ON_LEAVING
        has_place = arrives & STRANDED != 0 if is_optional else is_due
        k.moves[index] = 0 if has_place else move
        for target in k.promotions[piece]:
            if not target or not (is_due or is_optional):
                break
            if not k.to_lost[piece] or k.counts[target] < k.at_start[target]:
                end = listing(k, end, stem | target << 24)
    kept = first
    for index in range(first, end):
        k.moves[kept] = move = k.moves[index]
        kept += move != 0
    return kept
