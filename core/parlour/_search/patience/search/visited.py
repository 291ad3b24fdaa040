"""The set of positions that a search has met, each known by a hash."""

from typing import Any

import numpy as np

from parlour._search.patience.compiling import entry, inlined
from parlour._search.patience.data import FREE, STOCK, Records, Table
from parlour._search.patience.rules.bits import hashed
from parlour._search.patience.rules.phases import has_redeal
from parlour._search.patience.rules.position import top

_SLACK = np.uint64(511)


@inlined
def key_of(table: Table) -> Any:
    """A hash of the position. Its low bits are its slack: the draws or redeals that are left."""
    now, rules = table.now, table.rules
    key, extra = table.key, 0
    if now.owing != FREE:
        owed = top(table.piles[now.owed])
        key, extra = key + hashed(owed.key, owed.card), now.owing << 8
    # From the start of a turn of the stock, the same cards can be reached as from any other.
    if rules.draw > 1 and now.turned and now.turned % rules.draw and now.turned < table.held[STOCK]:
        extra += now.turned << 17
    # A shuffle depends on how many moves came before it.
    if rules.shuffles and not table.pruning.hasty and has_redeal(table):
        extra += now.played << 26
    slack = table.held[STOCK] if table.pruning.skipping else 127 - now.redeals
    if not (table.pruning.skipping or table.pruning.alike):
        extra += now.redeals
    return hashed(key, extra) & ~_SLACK | np.uint64(slack + 1)


@inlined
def first_slot(keys: Records, key: Any) -> Any:
    """The table is indexed by a key's high bits, so that growing it goes through it in order."""
    return np.int64((key >> np.uint64(32)) * np.uint64(len(keys)) >> np.uint64(32))


@inlined
def _slot(keys: Records, key: Any) -> int:
    slot = first_slot(keys, key)
    while keys[slot] and keys[slot] ^ key > _SLACK:
        slot = slot + 1 if slot + 1 < len(keys) else 0
    return slot


@inlined
def is_new(keys: Records, key: Any) -> bool:
    """Add it, unless the same position has been met with as much slack."""
    slot = _slot(keys, key)
    new = keys[slot] < key
    if new:
        keys[slot] = key
    return new


@inlined
def is_outdone(keys: Records, key: Any) -> bool:
    return keys[_slot(keys, key)] > key


@entry
def copy_keys(old: Records, new: Records) -> None:
    for key in old:
        if key:
            is_new(new, key)
