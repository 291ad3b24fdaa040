"""The cards on the table, whose keys and costs are kept up as they move."""

import numpy as np
from numpy.typing import NDArray

from parlour._search.patience.compiling import inlined, inner, widened
from parlour._search.patience.data import (
    BLURRED,
    CELL,
    CLUBS,
    DOWN,
    END,
    FACE,
    FOUNDATION,
    HEADER,
    IGNORED,
    NONE,
    SEEPING,
    STOCK,
    SUPPLE,
    TABLEAU,
    TOP_ONLY,
    WASTE,
    WHOLE_SUITS,
    Layer,
    Pile,
    PileRules,
    Table,
)
from parlour._search.patience.rules.bits import has, hashed

Bytes = NDArray[np.int8]


@inlined
def top(pile: Pile) -> Layer:
    return pile.layers[pile.size]


@inner
def goes_one_way(rules: PileRules, low: int, middle: int, high: int) -> bool:
    """Whether three cards take the same step twice."""
    place = rules.place
    bend = place[(low & FACE) >> 2] - 2 * place[(middle & FACE) >> 2] + place[(high & FACE) >> 2]
    return bend == 0 or abs(bend) == rules.cycle


@inner
def lay(table: Table, pile: Pile, card: int) -> None:
    """Put one card on a pile."""
    _fill(table, pile, widened(pile.size), widened(card))
    _resize(table, pile, pile.size + 1)


@inner
def lay_again(table: Table, pile: Pile, cards: Bytes, first: int, end: int) -> None:
    """Put a stretch of cards on a pile."""
    for n in range(end - first):
        _fill(table, pile, pile.size + n, widened(cards[first + n]))
    _resize(table, pile, pile.size + end - first)


@inlined
def _fill(table: Table, pile: Pile, size: int, card: int) -> None:
    """Work out the layer above that many cards."""
    rules = pile.rules
    under, layer, face = pile.layers[size], pile.layers[size + 1], card & FACE
    if rules.kind == STOCK:  # it is long and often laid again, and nothing is built there
        layer.card, layer.faces, layer.run, layer.loose = card, under.faces | 1 << face, 1, False
        layer.exact = hashed(under.exact, card)
        layer.key = under.key if pile.keying == IGNORED else layer.exact
        layer.cost = under.cost + table.card_cost[STOCK]
        layer.family = 0 if table.pruning.talon else np.int64(layer.key)
        return
    built = size > 0 and has(rules.guests[under.card & FACE], face)
    both_up = (card | under.card) < DOWN
    layer.card, layer.faces, layer.run = card, under.faces | 1 << face, 1
    layer.loose = both_up and (built or size == 0)
    if size > 0 and both_up and has(rules.joins[under.card & FACE], face):
        layer.run = under.run + 1
        may_turn = rules.turns and under.run > 1
        if may_turn and not goes_one_way(rules, pile.layers[size - 1].card, under.card, card):
            layer.run = 2

    layer.exact = hashed(under.exact, table.rules.blind[card] if table.pruning.alike else card)
    layer.key = layer.exact
    if pile.keying == TOP_ONLY:
        seen = rules.guests[face] ^ layer.faces * (rules.takes == SEEPING)
        start = pile.layers[int(rules.minds_base)].exact
        layer.key = hashed(start, seen | (0 if table.pruning.skipping else size + 1 << 52))
    elif pile.keying == SUPPLE and layer.loose and size > 0:
        layer.key = under.key
    elif pile.keying == BLURRED and layer.loose:
        layer.key = hashed(under.key, table.rules.twin[face] + 2 * DOWN)

    layer.cost, layer.family = under.cost + table.card_cost[rules.kind], under.family
    if rules.kind == FOUNDATION:
        layer.family = layer.key
    elif rules.kind != CELL and table.weighs:
        layer.cost += _faults(table, pile, size, under, layer, built)
        if rules.kind != WASTE and not (layer.loose and rules.kind == TABLEAU):
            layer.family = layer.exact


@inlined
def _faults(table: Table, pile: Pile, size: int, under: Layer, layer: Layer, built: bool) -> int:
    weights, face = table.weights, layer.card & FACE
    height = table.rules.height[table.base, face >> 2]
    blocked = under.faces & table.rules.sooner[table.base, height]
    cost = weights.hidden * (layer.card >= DOWN) + (weights.shade * pile.rules.shade >> 2)
    cost += (weights.blocker if pile.rules.kind == TABLEAU else weights.buried) * (blocked != 0)
    cost += weights.suit_blocker * (blocked & CLUBS << (face & 3) != 0)
    if pile.rules.kind != TABLEAU:
        return cost
    cost += weights.scattered * max(13 - layer.run, 0) >> 2
    if size == 0:
        return cost + (weights.occupied + (weights.footing * (12 - height) >> 2))
    joined = has(pile.rules.joins[under.card & FACE], face)
    if table.rules.home_size > 1 or table.rules.goal == WHOLE_SUITS:
        joined = joined and built and (under.card ^ face) & 3 == 0
    return cost + (weights.unbuilt * (not built) + weights.unjoined * (not joined))


@inlined
def _resize(table: Table, pile: Pile, size: int) -> None:
    before, after, kind = top(pile), pile.layers[size], pile.rules.kind
    table.key += after.key - before.key
    if kind == FOUNDATION:
        table.homes_key += after.key - before.key
    table.cost += after.cost - before.cost
    table.family += after.family - before.family
    table.held[kind] += size - pile.size
    table.empty[kind] += (size == 0) - (pile.size == 0)
    if pile.lowest == NONE:
        pile.lowest = pile.size
        table.touched[table.touched_count] = pile.rules.index
        table.touched_count += 1
    pile.lowest, pile.size = min(pile.lowest, size), size


@inlined
def cut(table: Table, pile: Pile, size: int) -> None:
    """Leave only that many cards. The layers above can be read until they are laid on."""
    _resize(table, pile, size)


@inner
def mark(table: Table) -> None:
    """Make this the position that `go_back` returns to."""
    for n in range(table.touched_count):
        pile = table.piles[table.touched[n]]
        for place in range(pile.lowest, pile.size):
            pile.marked[place] = pile.layers[place + 1].card
        pile.lowest, pile.marked_size = NONE, pile.size
    table.touched_count, table.marked = 0, table.now


@inner
def go_back(table: Table) -> None:
    for n in range(table.touched_count):
        pile = table.piles[table.touched[n]]
        cut(table, pile, pile.lowest)
        if pile.size < pile.marked_size:
            lay_again(table, pile, pile.marked[:], pile.size, pile.marked_size)
        pile.lowest = NONE
    table.touched_count, table.now = 0, table.marked


@inner
def pack(table: Table, store: Bytes, at: int) -> None:
    """Write the marked position down."""
    now = table.now
    store[at], store[at + 1], store[at + 2] = now.redeals, now.owing, now.owed
    store[at + 3], store[at + 4] = now.played >> 7, now.played & 127
    store[at + 5], store[at + 6] = now.turned >> 7, now.turned & 127
    at += HEADER
    for index in range(table.rules.piles):
        pile = table.piles[index]
        for place in range(pile.size):
            store[at + place] = pile.marked[place]
        store[at + pile.size] = END
        at += pile.size + 1


@inner
def unpack(table: Table, store: Bytes, at: int) -> None:
    """Positions that are searched in turn are much alike, so only what differs is laid again."""
    now = table.now
    now.redeals, now.owing, now.owed = store[at], store[at + 1], store[at + 2] & 255
    now.played, now.turned = store[at + 3] << 7 | store[at + 4], store[at + 5] << 7 | store[at + 6]
    at += HEADER
    for index in range(table.rules.piles):
        pile, same = table.piles[index], 0
        while same < pile.size and pile.layers[same + 1].card == store[at + same]:
            same += 1
        if same < pile.size:
            cut(table, pile, same)
        end = at + same
        while store[end] != END:
            end += 1
        if end > at + same:
            lay_again(table, pile, store, at + same, end)
        at += pile.size + 1
