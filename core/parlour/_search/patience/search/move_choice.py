"""The moves worth trying. With no pruning they are just the legal ones."""

from parlour._search.patience.compiling import inlined, inner, shared
from parlour._search.patience.data import (
    AWAY_FROM_IT,
    CARRY,
    CELL,
    DRAW,
    FACE,
    FOUNDATION,
    FREE,
    FROM_TALON,
    LAST_SHUFFLE,
    NONE,
    ONTO_IT,
    REDEAL,
    STOCK,
    SUPPLE,
    TABLEAU,
    Pile,
    Table,
)
from parlour._search.patience.rules.bits import first, has, move_of
from parlour._search.patience.rules.legality import (
    accepts,
    gives,
    is_own_way_home,
    must_choose_base,
    wants,
)
from parlour._search.patience.rules.other_moves import add_move, list_pairs, list_skips, list_swaps
from parlour._search.patience.rules.position import top
from parlour._search.patience.rules.stock import may_draw, may_redeal
from parlour._search.patience.search.safe_moves import settled


@shared
def list_moves(table: Table) -> None:
    """Write them in `table.moves`."""
    rules, pruning, now = table.rules, table.pruning, table.now
    table.move_count = 0
    wanted = _list_takers(table)
    deferring = pruning.deferring and (table.calm or pruning.hasty)
    stock = table.piles[rules.first[STOCK]]
    free_talon = pruning.talon and rules.draw == 1 and deferring
    movable, spare = 0, top(stock).faces if free_talon else 0
    staying = settled(table) if rules.takes_back else 0

    for index in range(rules.piles):
        source = table.piles[index]
        most = gives(table, source)
        if most == 0 or (source.rules.kind == STOCK and pruning.talon):
            continue
        if source.rules.kind == FOUNDATION and (
            pruning.hasty or has(staying, top(source).card & FACE)
        ):
            continue
        if now.owing == AWAY_FROM_IT:
            most = int(index == now.owed)
        if deferring and source.rules.spare and source.size == 1:
            spare |= top(source).faces * most
            continue
        for place in range(source.size, source.size - most, -1):
            face = source.layers[place].card & FACE
            if not _is_idle_shift(table, source, place):
                movable |= 1 << face
            if has(wanted, face):
                _offer(table, source, place, NONE)
    if now.owing == AWAY_FROM_IT:
        return

    useful = _hosts_among(table, spare, movable)
    for index in range(rules.piles if spare & wanted else 0):
        source = table.piles[index]
        if source.rules.spare and source.size == 1 and top(source).faces & spare & wanted:
            _offer(table, source, source.size, useful)
    for place in range(1, stock.size + 1 if pruning.talon else 0):
        if has(wanted, stock.layers[place].card & FACE) and turns_to(table, place) != NONE:
            _offer(table, stock, place, useful if free_talon else NONE)

    if now.owing == ONTO_IT or must_choose_base(table):
        return
    if rules.pairs:
        list_pairs(table)
    if pruning.swapping and table.calm:
        list_swaps(table)
    if pruning.skipping:
        list_skips(table)
    elif not pruning.talon and may_draw(table):
        add_move(table, DRAW)
    elif not pruning.talon and may_redeal(table):
        if rules.shuffles and now.played >= LAST_SHUFFLE:
            table.unproved = True
        else:
            add_move(table, REDEAL)


@inner
def _list_takers(table: Table) -> int:
    """Note what each pile wants and which may be used, and return all that those want."""
    wanted, space, owing = 0, NONE, table.now.owing
    home_only = must_choose_base(table)
    table.taker_count = table.homeward = 0
    for index in range(table.rules.piles):
        pile = table.piles[index]
        pile.wants, kind = wants(table, pile), pile.rules.kind
        away = kind == FOUNDATION or kind == CELL
        table.homeward |= pile.wants * away
        if pile.wants == 0 or (home_only and kind != FOUNDATION):
            continue
        if (owing == ONTO_IT and index != table.now.owed) or (owing == AWAY_FROM_IT and not away):
            continue
        if pile.size == 0 and kind != FOUNDATION and table.pruning.alike and table.dealt:
            if pile.rules.like == space:
                continue
            space = pile.rules.like
        table.takers[table.taker_count] = index
        table.taker_count += 1
        wanted |= pile.wants
    return wanted


@inlined
def _is_shift(source: Pile, place: int) -> bool:
    """Whether putting the cards on another card would only change which twin they lie on."""
    return source.keying == SUPPLE and place > 1 and source.layers[place].loose


@inlined
def _is_idle_shift(table: Table, source: Pile, place: int) -> bool:
    return _is_shift(source, place) and not has(
        table.homeward, source.layers[place - 1].card & FACE
    )


@inner
def _offer(table: Table, source: Pile, place: int, useful: int) -> None:
    """List where the card at a place may go. A spare one needs a guest unless it goes home."""
    pruning, face = table.pruning, source.layers[place].card & FACE
    drawn = pruning.talon and source.rules.kind == STOCK
    count = 1 if drawn else source.size - place + 1
    for n in range(table.taker_count):
        target, owing = table.piles[table.takers[n]], FREE
        if not (has(target.wants, face) and accepts(table, source, target, count)):
            continue
        if target.rules.kind == FOUNDATION:
            if not is_own_way_home(table, source, target, face, count):
                continue
        elif useful != NONE:
            owing = ONTO_IT
            if not has(useful, face) or target.rules.kind != TABLEAU:
                continue
        elif target.size == 0:
            same = target.rules.like == source.rules.like and pruning.alike and table.dealt
            if place == 1 and same and not table.rules.upkeep_count:
                continue
        elif _is_shift(source, place):
            owing = AWAY_FROM_IT
            if _is_idle_shift(table, source, place):
                continue
        elif pruning.hasty and _splits_a_suit(table, source, target, count):
            continue
        what, number = (FROM_TALON, place) if drawn else (CARRY, count)
        add_move(table, move_of(what, source.rules.index, target.rules.index, number, owing))


@inner
def _splits_a_suit(table: Table, source: Pile, target: Pile, count: int) -> bool:
    """Whether, where whole suits are wanted, a run would be broken to make no longer one."""
    if table.rules.home_size == 1 or table.rules.any_group or count == top(source).run:
        return False
    under, card = source.layers[source.size - count], source.layers[source.size - count + 1]
    if (under.card ^ card.card) & 3:
        return False
    joined = (top(target).card ^ card.card) & 3 == 0
    return not (joined and top(target).run + count > top(source).run)


@inner
def _hosts_among(table: Table, spare: int, guests: int) -> int:
    """The spare faces on which a guest could lie, at once or on others of them."""
    hosts = 0
    while guests and spare:
        more = table.rules.hosts[first(guests)] & spare & ~hosts
        hosts, guests = hosts | more, guests & guests - 1 | more
    return hosts


@inner
def turns_to(table: Table, place: int) -> int:
    """How many moves bring the talon's card at a place to the top of the waste, or NONE."""
    size, turned, step = table.held[STOCK], table.now.turned, table.rules.draw
    if place >= turned and (place == size or (place - turned) % step == 0):
        return (place - turned + step - 1) // step
    if place % step == 0:
        return (size - turned + step - 1) // step + 1 + place // step
    return NONE
