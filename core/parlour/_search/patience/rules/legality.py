"""What a pile gives and takes: the kit's rules, read from numbers."""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import (
    ACES,
    AFTER_LEFT,
    BY_TOP,
    CELL,
    CLUBS,
    DOWN,
    FACE,
    FOUNDATION,
    IN_ORDER,
    NO_BASE,
    NONE,
    OUTRANKED,
    PACK,
    RESERVE,
    SAME_STEP,
    SEEPING,
    STOCK,
    TABLEAU,
    THROUGH_PILES,
    WASTE,
    WHOLE_SUIT,
    Pile,
    Table,
)
from parlour._search.patience.rules.bits import has
from parlour._search.patience.rules.phases import base_rank
from parlour._search.patience.rules.position import goes_one_way, top


@inner
def is_covered(table: Table, pile: Pile) -> bool:
    for n in range(pile.rules.cover_count):
        if table.piles[pile.rules.covers[n]].size:
            return True
    return False


@inlined
def is_exposed(table: Table, pile: Pile) -> bool:
    """Whether it has a top card that is face up, and that nothing holds down."""
    if pile.size == 0 or top(pile).card >= DOWN:
        return False
    if pile.rules.waits_for_base and table.held[FOUNDATION] == 0:
        return False
    return not ((pile.rules.waits_to_give and table.held[STOCK] > 0) or is_covered(table, pile))


@inlined
def gives(table: Table, pile: Pile) -> int:
    """How many of its top cards may leave together."""
    if not is_exposed(table, pile) or (pile.rules.keeps_base and pile.size == 1):
        return 0
    return min(top(pile).run, pile.rules.gives)


@inlined
def wants(table: Table, pile: Pile) -> int:
    """The faces that may go on it, alone or under others."""
    rules = pile.rules
    if pile.size >= rules.limit or (rules.waits and table.held[STOCK] > 0):
        return 0
    if rules.cover_count and is_covered(table, pile):
        return 0
    faces = rules.guests[top(pile).card & FACE] if pile.size else fillers(table, pile)
    return faces if rules.takes == BY_TOP else _wanted_by_others(table, pile, faces)


@inner
def fillers(table: Table, pile: Pile) -> int:
    """The faces that it would take if it were empty."""
    rules = pile.rules
    faces = rules.fillers
    if rules.at_base or rules.below_base:
        base = base_rank(table)
        if rules.below_base:
            faces &= 0 if base == NO_BASE else table.rules.below[base]
        elif base != NO_BASE:
            faces &= ACES << 4 * base
    for suit in range(4 if rules.share else 0):
        started = 0
        for index in range(table.rules.first[FOUNDATION], table.rules.end[FOUNDATION]):
            other = table.piles[index]
            started += other.size > 0 and other.layers[1].card & 3 == suit
        if started >= rules.share:
            faces &= ~(CLUBS << suit)
    return faces


@inner
def _wanted_by_others(table: Table, pile: Pile, faces: int) -> int:
    """For a pile whose top card does not decide it alone."""
    rules, first = pile.rules, table.rules.first[pile.rules.kind]
    neighbour = table.piles[max(rules.index - 1, 0)]
    if rules.takes == IN_ORDER and pile.size:
        start = rules.place[(pile.layers[1].card & FACE) >> 2]
        rank = rules.order[(start + pile.size) % rules.cycle]
        return 0 if start == NONE else faces & ACES << 4 * int(rank)
    if rules.takes == SAME_STEP and pile.size > 1:
        step = ((pile.layers[2].card & FACE) >> 2) - ((pile.layers[1].card & FACE) >> 2)
        rank = ((top(pile).card & FACE) >> 2) + step
        return faces & ACES << 4 * rank if 0 <= rank < 13 else 0
    if rules.takes == WHOLE_SUIT:
        return 0 if pile.size else faces
    if rules.takes == OUTRANKED:
        faces = 0
        for index in range(table.rules.first[TABLEAU], table.rules.end[TABLEAU]):
            other = table.piles[index]
            if other.size and top(other).card < DOWN:
                faces |= rules.guests[top(other).card]
    elif rules.takes == SEEPING:
        faces = CLUBS << (pile.layers[1].card & 3) if pile.size else PACK
        if rules.index > first:
            held = neighbour.layers[neighbour.size if pile.size else min(neighbour.size, 1)].faces
            faces &= ((held | held >> 1 | held >> 2 | held >> 3) & CLUBS) * ACES
    elif rules.takes == AFTER_LEFT and (rules.index - first) % table.rules.columns:
        faces = table.rules.follower[top(neighbour).card & FACE] if neighbour.size else 0
    return faces


@inner
def accepts(table: Table, source: Pile, target: Pile, count: int) -> bool:
    """Whether cards that the source gives, and whose first the target wants, may go there."""
    rules = target.rules
    if not has(rules.sources if table.held[FOUNDATION] else rules.base_source, source.rules.kind):
        return False
    if rules.kind == FOUNDATION:
        if count != table.rules.home_size or source.rules.kind == FOUNDATION:
            return False
        if rules.takes == WHOLE_SUIT and not _is_whole_suit(source, target, count):
            return False
    if rules.takes_whole_piles and source.rules.kind == TABLEAU and count < source.size:
        return False
    if rules.reserves_first and source.rules.kind == WASTE and target.size == 0:
        return table.held[RESERVE] == 0
    if count == 1:
        return source.rules.index != rules.index
    if rules.fills_singly and target.size == 0:
        return False
    if rules.singly or target.size + count > rules.limit or source.rules.index == rules.index:
        return False
    if source.rules.whole_pile and count < source.size:
        return False
    if rules.shortcut:
        spaces = table.empty[TABLEAU] - (target.size == 0) if rules.shortcut == THROUGH_PILES else 0
        return count <= table.empty[CELL] + 1 << min(spaces, 9)
    lower, upper = source.layers[source.size - count + 1], source.layers[source.size - count + 2]
    bound = rules.one_way and target.size > 0
    return not bound or goes_one_way(rules, top(target).card, lower.card, upper.card)


@inner
def _is_whole_suit(source: Pile, home: Pile, count: int) -> bool:
    for place in range(source.size - count + 1, source.size):
        if not has(home.rules.guests[source.layers[place].card], source.layers[place + 1].card):
            return False
    return count == home.rules.cycle


@inner
def is_own_way_home(table: Table, source: Pile, home: Pile, face: int, count: int) -> bool:
    """Whether no earlier foundation takes the cards, or none to the same effect."""
    for index in range(table.rules.first[FOUNDATION], home.rules.index):
        other = table.piles[index]
        same = other.rules.group == home.rules.group and other.size == home.size
        if table.rules.choice_matters and not (same and top(other).card == top(home).card):
            continue
        if has(wants(table, other), face) and accepts(table, source, other, count):
            return False
    return True


@inner
def first_home(table: Table, face: int) -> int:
    """The first foundation that wants the face, or NONE."""
    for index in range(table.rules.first[FOUNDATION], table.rules.end[FOUNDATION]):
        if has(wants(table, table.piles[index]), face):
            return index
    return NONE


@inlined
def must_choose_base(table: Table) -> bool:
    return table.rules.base_first and table.held[FOUNDATION] == 0
