"""What pieces that move are worth: their freedom, their safety, their runners and their kings.

Each function gives the hero's worth, early and late in one number.
"""

from parlour._search.boards.kernel.compiling import (
    bit_count,
    inlined,
    int64,
    lowest_bit,
    routine,
    seldom,
)
from parlour._search.boards.kernel.data import EMPTY, LOUD, NOWHERE, ODD, SEATS, VACANT, Kernel
from parlour._search.boards.kernel.rules.basics import in_hand, new_stamp, next_seat
from parlour._search.boards.kernel.rules.check import aims_at
from parlour._search.boards.kernel.rules.shapes import flood
from parlour._search.boards.kernel.rules.steps import reached
from parlour._search.boards.kernel.search.features import (
    BESIEGED,
    BY_OWN_KING,
    BY_RIVAL_KING,
    CHECKS_BY,
    CHECKS_LEFT,
    COMPANY,
    EXPOSURE,
    FLIGHTS,
    FRIENDS_NEAR,
    HUNTING,
    IN_FILE,
    MOBILITY,
    ONSLAUGHT,
    PER_PIECE,
    ROOM_NEAR,
    SPREAD,
    STATUS,
    TERRITORY,
    UNOPPOSED,
    WEAK_CELLS,
    distance,
    weigh,
)


@inlined
def attackers_in(guards: int) -> int:
    return (guards * 0x11111111) >> 28 & 15


@inlined
def _guarding(k: Kernel, start: int, side: int) -> int:
    """Note the cells that the piece attacks, and count its moves that no cheaper piece punishes."""
    piece, free = k.board[start], 0
    guard, cheaper = k.guard[piece], k.cheaper[piece]
    index, last = int64(k.first_stop[piece, start]), int64(k.first_stop[piece, start + 1])
    if k.leaps[piece]:
        for each in range(index, last):
            stop = k.stops[each]
            cell = stop & 1023
            k.guards[side, cell] += guard * (stop >> 11 & 1)
            is_open = stop >> 10 & k.uses[piece, k.board[cell]] != 0
            free += is_open & (k.guards[side ^ 1, cell] & cheaper == 0)
    else:
        while index < last:
            stop = k.stops[index & 0xFFFFF]
            cell = stop & 1023
            other = k.board[cell]
            k.guards[side, cell] += guard * (stop >> 11 & 1)
            free += (stop >> 10 & k.uses[piece, other] != 0) & (
                k.guards[side ^ 1, cell] & cheaper == 0
            )
            index += 1
            if seldom(other != EMPTY):
                index += stop >> 16
    return free + (_guarding_oddly(k, start, side) if k.has_odd_rays[piece] else 0)


@routine
def _guarding_oddly(k: Kernel, start: int, side: int) -> int:
    piece, free = k.board[start & 1023], 0
    for index in range(k.first_ray[piece, start], k.first_ray[piece, start + 1]):
        ray = k.rays[index]
        low, high = reached(k, piece, ray) if ray.handling == ODD and not ray.army else (0, 0)
        for each in range(low, high):
            cell = k.ray_cells[each & 0xFFFFF]
            k.guards[side & 1, cell] += k.guard[piece] * (ray.uses >> 1 & 1)
            free += ray.uses & k.uses[piece, k.board[cell]] != 0
    return free


@routine
def weigh_attacks(k: Kernel) -> int:
    """It leaves each side's attacks in `guards`, which help to order the moves."""
    worth = later = 0
    for cell in range(k.cells):
        k.guards[0, cell] = k.guards[1, cell] = 0
    # The cheapest go first, so that the others know where they are not safe.
    for seat in range(k.players):
        for index in range(k.sizes[seat]):
            k.finds[later & 1023] = cell = k.lists[seat, index]
            piece = k.board[cell]
            if k.cheaper[piece]:
                later += 1
            else:
                free = min(_guarding(k, cell, k.side[seat] & 1), 31)
                worth += weigh(k, piece * PER_PIECE + MOBILITY + free, k.sign[seat])
    for index in range(later):
        cell = k.finds[index]
        piece = k.board[cell]
        seat = k.owner[piece]
        free = min(_guarding(k, cell, k.side[seat] & 1), 31)
        worth += weigh(k, piece * PER_PIECE + MOBILITY + free, k.sign[seat])
    for seat in range(k.players):
        side, sign = k.side[seat] & 1, k.sign[seat]
        king, other_king, waiting = k.kings[side], k.kings[side ^ 1], 8 * (seat != k.seat)
        for index in range(k.sizes[seat]):
            cell = k.lists[seat, index]
            piece = k.board[cell]
            first, against = piece * PER_PIECE, k.guards[side ^ 1, cell]
            status = (k.guards[side, cell] != 0) + 2 * (against != 0)
            worth += weigh(
                k, first + STATUS + waiting + status + 4 * (against & k.cheaper[piece] != 0), sign
            )
            if king != NOWHERE:
                worth += weigh(k, first + BY_OWN_KING + _offset(k, seat, king, cell), sign)
            if other_king != NOWHERE:
                worth += weigh(k, first + BY_RIVAL_KING + _offset(k, seat, other_king, cell), sign)
                worth += weigh(k, first + COMPANY + 2, sign * aims_at(k, piece, cell, other_king))
        if k.owner[k.board[king]] == seat:
            worth += _weigh_king(k, seat, king)
    k.has_guards = True
    return worth


@inlined
def _offset(k: Kernel, seat: int, king: int, cell: int) -> int:
    ahead = (k.row[cell] - k.row[king]) * k.forward[seat]
    return min(abs(k.column[cell] - k.column[king]), 4) * 9 + min(max(ahead, -4), 4) + 4


@routine
def _weigh_king(k: Kernel, seat: int, king: int) -> int:
    side, sign, rival = k.side[seat] & 1, k.sign[seat], next_seat(k, seat)
    attacks = weak = flights = bare = hand = 0
    for index in range(k.degree[king & 1023]):
        near = k.neighbours[king & 1023, index]
        against, is_alone = (
            attackers_in(k.guards[side ^ 1, near]),
            attackers_in(k.guards[side, near]) < 2,
        )
        attacks, weak = attacks + against, weak + ((against > 0) & is_alone)
        flights += (against == 0) & (k.friends[seat, k.board[near]] == 0)
        bare += (k.board[near] == EMPTY) & (is_alone | (against > 0))
    worth = weigh(k, BESIEGED + min(attacks, 15), sign) + weigh(k, WEAK_CELLS + min(weak, 8), sign)
    worth += weigh(k, FLIGHTS + min(flights, 8), sign)
    if k.counts_checks:
        worth += weigh(k, CHECKS_LEFT + 8, -sign * (attacks + bare) * (1 + k.checks[rival]))
    for piece in k.stock[rival]:
        if not piece:
            break
        hand += min(in_hand(k, piece), 2) * (1 + (k.cheaper[piece] != 0))
    if (hand or attacks or k.counts_checks) and k.players == 2:
        worth += _weigh_checks(k, seat, king, min(attacks + weak, 7))
    if hand:
        worth += weigh(k, EXPOSURE + min(hand + 1 >> 1, 7) * 9 + min(bare + weak, 8), sign)
    return worth


@routine
def _weigh_checks(k: Kernel, seat: int, king: int, pressure: int) -> int:
    """A rival checks from where the seat's own of that kind could take, were it the king."""
    side, sign, worth, safe = k.side[seat] & 1, -k.sign[seat], 0, 0
    for own in range(1 + seat, k.owned + 1, 2):
        piece = own + 1 - 2 * seat & 255
        is_held = k.is_limited != 0 and in_hand(k, piece) > 0
        if k.royal[piece] or not (is_held or (k.counts[piece] and k.cheaper[piece])):
            continue
        index, last = int64(k.first_stop[own, king]), int64(k.first_stop[own, king + 1])
        movers, ways = 15 * k.guard[piece] * (k.counts[piece] > 0), 0
        while index < last:
            stop, index = k.stops[index & 0xFFFFF], index + 1
            cell = stop & 1023
            other, attacks, guards = k.board[cell], k.guards[side ^ 1, cell], k.guards[side, cell]
            can_move = (attacks & movers != 0) & (k.owner[other] != seat ^ 1)
            can_place = is_held & (other == EMPTY)
            if stop >> 10 & LOUD and can_move | can_place:
                is_beside = guards == k.guard[k.board[king]] and attackers_in(attacks) > (
                    not can_place
                )
                ways |= 1 << 3 * (not can_place) + (0 if not guards else 1 if is_beside else 2)
            if seldom(other != EMPTY):
                index += stop >> 16
        safe += bit_count(ways & 0o33)
        while ways:
            worth += weigh(k, piece * PER_PIECE + CHECKS_BY + lowest_bit(ways), sign)
            ways &= ways - 1
    return worth + weigh(k, ONSLAUGHT + 8 * min(safe, 3) + pressure, sign)


@routine
def weigh_runners(k: Kernel) -> int:
    """Pieces such as pawns, and the files that they leave open to the others."""
    worth = 0
    for column in range(32):
        k.files[0, column] = k.files[1, column] = 0
    for seat in range(2):
        for index in range(k.sizes[seat]):
            cell = k.lists[seat, index]
            k.files[seat, k.column[cell] + 1 & 31] |= int64(k.runs[k.board[cell]]) << k.row[cell]
    for seat in range(2):
        sign, rival, forward = k.sign[seat], seat ^ 1, k.forward[seat]
        for index in range(k.sizes[seat]):
            cell = k.lists[seat, index]
            piece, column, row = k.board[cell], k.column[cell] & 31, k.row[cell] & 31
            first, own = piece * PER_PIECE, k.files[seat, column + 1] & ~(1 << row)
            worth += weigh(
                k, first + IN_FILE + (own != 0) + 2 * (k.files[rival, column + 1] != 0), sign
            )
            if not k.runs[piece]:
                continue
            beside = k.files[seat, column] | k.files[seat, column + 2]
            worth += weigh(k, first + COMPANY, sign * (not beside))
            worth += weigh(k, first + COMPANY + 1, sign * (beside >> row & 1))
            ahead = -2 << row if forward > 0 else (1 << row) - 1
            foes = k.files[rival, column] | k.files[rival, column + 1] | k.files[rival, column + 2]
            if not (foes | own) & ahead:
                front, to_go = k.above[cell] if forward > 0 else k.below[cell], k.to_go[seat, row]
                worth += weigh(k, first + UNOPPOSED + 32 * (k.board[front] != EMPTY) + to_go, sign)
                for side in range(2 if front != NOWHERE else 0):
                    king = k.kings[k.side[seat] ^ side]
                    away = distance(k, king, front) * max(5 - int64(to_go), 0) * (king != NOWHERE)
                    worth += weigh(k, first + COMPANY + 4 + side, sign * away)
    return worth


@routine
def weigh_hunt(k: Kernel, hunter: int) -> int:
    """A lead wins only if the pieces go after the last of the rival's."""
    prey, sign = k.kings[k.side[1 - hunter]], k.sign[hunter]
    prey, steps, count = k.lists[1 - hunter, 0] if prey == NOWHERE else prey, 0, 0
    for index in range(k.sizes[hunter]):
        cell = k.lists[hunter, index]
        share = 4 * k.royal[k.board[cell]] + (not k.runs[k.board[cell]])
        steps, count = steps + share * distance(k, cell, prey), count + share
    worth = weigh(k, HUNTING, sign * (2 * steps // max(count, 1) - 16))
    return worth + weigh(k, HUNTING + 1, sign * k.remoteness[prey])


@routine
def weigh_contact(k: Kernel) -> int:
    worth = 0
    for seat in range(k.players):
        for index in range(k.sizes[seat]):
            cell, friends, room = k.lists[seat, index], 0, 0
            for each in range(k.degree[cell]):
                near = k.board[k.neighbours[cell, each]]
                friends, room = friends + k.friends[seat, near], room + (near == EMPTY)
            first = k.board[cell] * PER_PIECE
            worth += weigh(k, first + FRIENDS_NEAR + min(friends, 8), k.sign[seat])
            worth += weigh(k, first + ROOM_NEAR + min(room, 8), k.sign[seat])
    return worth


@routine
def weigh_spread(k: Kernel, seat: int) -> int:
    size, across, up, steps, chains, stamp = max(k.sizes[seat], 1), 0, 0, 0, 0, new_stamp(k)
    for index in range(k.sizes[seat]):
        cell = k.lists[seat, index]
        across, up = across + k.column[cell], up + k.row[cell]
        if k.stamps[cell] != stamp:
            chains += flood(k, cell, seat, stamp) > 0
    for index in range(k.sizes[seat]):
        cell = k.lists[seat, index]
        steps += max(abs(k.column[cell] * size - across), abs(k.row[cell] * size - up))
    worth = weigh(k, SPREAD, k.sign[seat] * (8 * steps // size**2))
    return worth + weigh(k, SPREAD + 1, k.sign[seat] * chains)


@routine
def weigh_territory(k: Kernel) -> int:
    """The empty cells that each side can reach first, a step at a time."""
    done = size = own = theirs = 0
    for cell in range(k.cells):
        seat = k.owner[k.board[cell]]
        # In `slots`: 4 × the steps, and a bit for each side that takes so few.
        k.slots[cell] = 0 if seat == VACANT else 4 + (seat < SEATS) * (1 + k.side[seat])
        k.group[size & 1023], size = cell, size + (seat < SEATS)
    while done < size:
        here, done = k.group[done & 1023], done + 1
        onward = k.slots[here] + 4
        own, theirs = own + (onward & 3 == 1), theirs + (onward & 3 == 2)
        for index in range(k.degree[here]):
            near = k.neighbours[here, index]
            known = k.slots[near]
            k.group[size & 1023], size = near, size + (known == 0)
            k.slots[near] = known | onward * ((known == 0) | (known >> 2 == onward >> 2))
    waiting = k.side[k.seat]
    return weigh(k, TERRITORY + waiting, own) + weigh(k, TERRITORY + 1 - waiting, -theirs)
