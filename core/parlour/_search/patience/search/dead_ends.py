"""Dead ends that can be seen from afar: positions that are lost even in a far easier game."""

from parlour._search.patience.compiling import inner
from parlour._search.patience.data import (
    CLUBS,
    DOWN,
    FACE,
    FOUNDATION,
    PACK,
    RESERVE,
    STOCK,
    TABLEAU,
    Layer,
    Pile,
    Table,
)
from parlour._search.patience.rules.bits import first, has
from parlour._search.patience.rules.legality import fillers, wants
from parlour._search.patience.rules.position import top


@inner
def is_dead_end(table: Table) -> bool:
    if not (table.pruning.foreseeing and table.calm):
        return False
    if table.rules.two_way:
        return unreachable(table) > 0
    return _is_deadlocked(table)


@inner
def _is_deadlocked(table: Table) -> bool:
    """Whether some card could never leave, even if those that did took up no room anywhere."""
    rules, left = table.rules, table.hand[0]
    tableau = table.piles[rules.first[TABLEAU]]
    # A space that goes by the base takes nothing until there is one, and then it may be any rank.
    unsettled = tableau.rules.below_base and (rules.takes_back or table.held[FOUNDATION] == 0)
    into_space = PACK if unsettled else fillers(table, tableau)
    if table.empty[TABLEAU] and into_space == PACK and has(tableau.rules.sources, TABLEAU):
        return False
    # `seen` cards have been free to move, and `hosts` have been on top of a tableau pile.
    seen = hosts = due = placeable = risen = counted = 0
    for index in range(rules.piles):
        pile = table.piles[index]
        kind, left[index] = pile.rules.kind, pile.size
        if kind == FOUNDATION:
            due |= wants(table, pile)
        if kind != TABLEAU and kind != RESERVE:
            left[index] = 0
            seen |= top(pile).faces * (kind != FOUNDATION or rules.takes_back)

    stuck = moving = True
    while stuck and moving:
        stuck, moving, before = False, False, (seen, placeable)
        for index in range(rules.piles):
            pile = table.piles[index]
            on_tableau = pile.rules.kind == TABLEAU
            while left[index]:
                faces = _may_be(table, pile.layers[left[index]])
                seen, hosts = seen | faces, hosts | faces * on_tableau
                built = placeable * has(tableau.rules.sources, pile.rules.kind)
                place = left[index] if faces & due else _leaving(pile, left[index], built)
                if place == 0:
                    stuck = True
                    break
                for carried in range(place, left[index]):
                    hosts |= _may_be(table, pile.layers[carried])
                left[index] = place - 1
            if on_tableau and left[index] == 0:
                placeable |= into_space
        seen |= hosts
        while seen & due & ~risen:
            face = first(seen & due & ~risen)
            height = rules.height[table.base, face >> 2]
            suits = CLUBS << (face & 3) if rules.copies else PACK
            due |= rules.sooner[table.base, height + 2] & suits
            risen, moving = risen | 1 << face, True
        while (hosts | seen & placeable) & ~counted:
            face = first((hosts | seen & placeable) & ~counted)
            placeable, counted = placeable | tableau.rules.guests[face], counted | 1 << face
        moving = moving or before != (seen, placeable)
    return stuck


@inner
def _may_be(table: Table, layer: Layer) -> int:
    """In the blurred game, a loose card stands for any of its twins."""
    face = layer.card & FACE
    return table.rules.twins[face] if table.pruning.swapping and layer.loose else 1 << face


@inner
def _leaving(pile: Pile, size: int, placeable: int) -> int:
    """The place of a card that could be built elsewhere from a pile of that size, or 0."""
    face = pile.layers[size].card & FACE
    if has(placeable, face):
        return size
    # A shortcut needs the room to move the top card by itself.
    for place in range(size - 1, 0 if not pile.rules.shortcut else size, -1):
        card = pile.layers[place].card
        if card >= DOWN or not has(pile.rules.joins[card], face):
            break
        if has(placeable, card):
            return place
        face = card & FACE
    return 0


@inner
def unreachable(table: Table) -> int:
    """How many cards can have none of their own to follow, on a foundation that goes both ways."""
    rules, needed, spare = table.rules, table.hand[0], table.hand[1]
    for rank in range(13):
        needed[rank] = spare[rank] = 0
    for index in range(rules.piles):
        pile = table.piles[index]
        home = pile.rules.kind == FOUNDATION
        for place in range(max(pile.size, 1) if home else 1, pile.size + 1):
            rank = (pile.layers[place].card & FACE) >> 2
            spare[rank] += 1
            needed[rank] += not home and pile.rules.kind != STOCK
    count = -table.empty[FOUNDATION]  # an empty one takes any
    # Where kings and aces are neighbours, each is counted for both its sides.
    kings, aces = spare[12] * rules.wraps, spare[0] * rules.wraps
    for rank in range(13):
        short = max(needed[rank] - (spare[rank - 1] if rank else kings), 0)
        above = spare[rank + 1] if rank < 12 else aces
        count += max(short - above, 0)
        if rank < 12:
            spare[rank + 1] = max(above - short, 0)
    return count
