"""The rules of any family, as a search asks for them: the moves, playing one, and the result."""

from parlour._search.boards.kernel.compiling import bit_count, inlined, int64, lowest_bit, routine
from parlour._search.boards.kernel.data import (
    CLAIMS,
    DRAWS,
    EMPTY,
    ENDLESS,
    LEADS,
    LISTS,
    LOSSES,
    NOWHERE,
    ON_CELLS,
    OVER,
    PASS,
    PLACE,
    PLIES,
    RACE,
    SOWING,
    STUCK_LOSSES,
    STUCK_WINS,
    VACANT,
    WINS,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    army,
    below,
    is_playing,
    listing,
    mixed,
    move_of,
    position_key,
    put,
    remember,
    reset,
    restore,
    save,
    take_snapshot,
)
from parlour._search.boards.kernel.rules.check import is_checked
from parlour._search.boards.kernel.rules.conditions import any_ended, has_ended
from parlour._search.boards.kernel.rules.pieces import ALWAYS, can_play, piece_moves
from parlour._search.boards.kernel.rules.racing import advance, advances
from parlour._search.boards.kernel.rules.shapes import count_area, join
from parlour._search.boards.kernel.rules.sowing import is_bare, sow, sowings
from parlour._search.boards.kernel.rules.turns import hand_on, play_piece

_NOTHING, _PIECES, _CAPTURES, AREA = range(4)  # counts


@routine
def list_moves(k: Kernel, lazily: int) -> int:
    """List them from `top`, and give the end. There are none only if play cannot go on."""
    if k.family == RACE:
        return advances(k)
    if k.passing == ALWAYS and _have_all_passed(k):
        return k.top
    if k.family == SOWING and k.until_bare and is_bare(k):
        return k.top
    end = sowings(k, k.seat & 1) if k.family == SOWING else piece_moves(k, lazily)
    if k.passing and not (k.duty or k.checked):
        may_pass = k.passing == ALWAYS
        for seat in range(k.players if end == k.top else 0):
            may_pass = may_pass or (
                seat != k.seat and is_playing(k, seat) and can_move(k, seat) > 0
            )
        if may_pass:
            end = listing(k, end, move_of(PASS, NOWHERE, NOWHERE, 0, 0))
    return end


@inlined
def _have_all_passed(k: Kernel) -> bool:
    return k.passes >= k.players - bit_count(k.out) and not k.checked


@routine
def can_move(k: Kernel, seat: int) -> bool:
    if k.family == ON_CELLS:
        return can_play(k, seat)
    return k.family == RACE or sowings(k, seat) > k.top


@routine
def play(k: Kernel, move: int, doubted: int) -> bool:
    """False if it is `doubted` and proves illegal. The caller must then restore the position."""
    if k.family == SOWING:
        sow(k, move)
    elif k.family == RACE:
        advance(k, move)
    elif not play_piece(k, move, doubted):
        return False
    elif k.has_royals and k.is_single and not k.duty:
        k.checked = is_checked(k, k.seat)
    if k.players > 2:
        _drop_losers(k)
    return True


@inlined
def _team_of(k: Kernel, seat: int) -> int:
    members = 0
    for each in range(k.players):
        members |= (k.team[each] == k.team[seat]) << each
    return members


@inlined
def _has_one_team_left(k: Kernel) -> bool:
    playing = (1 << k.players) - 1 & ~k.out
    return not playing & ~_team_of(k, lowest_bit(playing))


@routine
def _drop_losers(k: Kernel) -> None:
    while not _has_one_team_left(k):
        loser = -1
        for seat in range(k.players - 1, -1, -1):
            loser = seat if is_playing(k, seat) and any_ended(k, LOSSES, seat) else loser
        is_lost = (k.mates and k.checked) or any_ended(k, STUCK_LOSSES, k.seat)
        if loser < 0 and is_lost and not can_move(k, k.seat):
            loser = k.seat
        if loser < 0:
            return
        k.out |= 1 << loser
        if loser == k.seat:
            k.dice = 0
            hand_on(k)
        k.checked = is_checked(k, k.seat)


@inlined
def _in_order(k: Kernel, place: int) -> int:
    """The mover comes first."""
    return k.mover if not place else place - (place <= k.mover)


@routine
def judge(k: Kernel) -> int:
    """The result, or 0. Then the seat to move may yet be stuck, as its moves will show."""
    if k.out and _has_one_team_left(k):
        return OVER | _team_of(k, lowest_bit(~k.out))
    for place in range(k.players if k.lists_used & 1 << WINS else 0):
        seat = _in_order(k, place) & 7
        if is_playing(k, seat) and has_ended(k, WINS, seat):
            result = _after_last_word(k, seat) if k.last_word else OVER | _team_of(k, seat)
            if result:
                return result
    for place in range(2 if k.players == 2 and k.lists_used & 1 << LOSSES else 0):
        if any_ended(k, LOSSES, _in_order(k, place)):
            return OVER | 2 >> _in_order(k, place)
    if k.passing == ALWAYS and _have_all_passed(k):
        return when_stuck(k)
    for which in range(DRAWS, CLAIMS + k.is_searching):
        for seat in range(k.players if k.lists_used >> which & 1 else 0):
            if any_ended(k, which, seat):
                return counted(k) if list_moves(k, False) > k.top else when_stuck(k)
    return 0


@routine
def _after_last_word(k: Kernel, seat: int) -> int:
    """A win, unless the rival has drawn with its answer or still can."""
    rival, top, can_answer = 1 - seat, k.top, False
    if any_ended(k, WINS, rival):
        return OVER
    if k.seat == rival and (rival == 1 or k.last_word == 2):
        k.top = list_moves(k, False)
        save(k, PLIES - 1)
        for index in range(top, k.top):
            play(k, k.moves[index], False)
            can_answer |= any_ended(k, WINS, rival) != 0
            restore(k, PLIES - 1)
        k.top = top
    return 0 if can_answer else OVER | 1 << seat


@routine
def when_stuck(k: Kernel) -> int:
    """The result when play cannot go on."""
    for which in range(STUCK_WINS, LISTS if k.passing != ALWAYS or not k.passes else 0):
        for place in range(k.players if k.lists_used >> which & 1 else 0):
            seat = _in_order(k, place)
            if is_playing(k, seat) and any_ended(k, which, seat):
                others = (1 << k.players) - 1 & ~k.out & ~_team_of(k, seat)
                return OVER | (_team_of(k, seat) if which == STUCK_WINS else others)
    return counted(k)


@routine
def counted(k: Kernel) -> int:
    """A game that nobody has won goes to the count, if it has one. `totals` are in half points."""
    if k.count == _NOTHING:
        return OVER
    for team in range(8):
        k.totals[team] = 0
    k.totals[k.team[1]] = k.komi
    if k.count == AREA and k.family == ON_CELLS:
        count_area(k)
        for cell in range(k.cells):
            k.totals[k.team[k.slots[cell]]] += 2
    for seat in range(k.players):
        part = int64(k.captured[seat])
        if k.family == SOWING:
            part += army(k, seat)
        elif k.count != _CAPTURES:
            part = k.racers - army(k, seat) if k.family else k.sizes[seat] * (k.count == _PIECES)
        k.totals[k.team[seat]] += 2 * part
    best, winners = -ENDLESS, 0
    for seat in range(k.players):
        total = k.totals[k.team[seat]] * (-1 if k.fewest_wins else 1)
        if is_playing(k, seat) and total >= best:
            best, winners = total, winners * (total == best) | _team_of(k, seat)
    return OVER | winners * (k.by & LEADS != 0 or winners + 1 < 1 << k.players)


@routine
def set_up(k: Kernel) -> None:
    """Work out all that follows from `board`, once it and the turn have been written."""
    for cell in range(k.cells):
        k.slots[cell], k.board[cell], k.around[cell] = k.board[cell], EMPTY, k.rim[cell]
        k.lists[VACANT, cell] = k.listed_at[cell] = k.roots[cell] = cell
    for index in range(4096):
        k.counts[index & 255] = k.sizes[index & 7] = k.tallies[index] = 0
    k.hash, k.top, k.counts[EMPTY], k.sizes[VACANT] = 0, 0, k.cells, k.cells
    for cell in range(k.cells):
        k.group[cell] = k.slots[cell]
    for cell in range(k.cells):
        if k.group[cell]:
            put(k, cell, k.group[cell])
            if k.joins:
                join(k, cell)
    k.changed, k.loops, k.checked = 0, 6, is_checked(k, k.seat)


@routine
def recall(k: Kernel) -> None:
    """Count the position that has been set up among those that could come again."""
    remember(k, k.hash, position_key(k))


@routine
def random_games(k: Kernel, seed: int, games: int, longest: int) -> None:
    """Play them from here, choosing evenly among the legal moves, and note them in `games`."""
    take_snapshot(k)
    for game in range(games):
        k.luck = mixed(mixed(seed + game) + 1)
        result = made = choices = 0
        while not result and made < longest:
            if k.is_free and not (k.swaps and k.played == 1):
                count = k.sizes[VACANT]
                move = move_of(PLACE, NOWHERE, k.lists[VACANT, below(k, count)], k.seat + 1, 0)
            else:
                count = list_moves(k, False)
                move = k.moves[below(k, count)]
            if count:
                play(k, move, False)
                made, choices = made + 1, choices + count
            result = judge(k) if count else when_stuck(k)
        k.games[game, 0], k.games[game, 1], k.games[game, 2] = result, made, choices
        reset(k)
