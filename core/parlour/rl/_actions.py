"""A number for each move, which is the same in every position.

The moves that were sampled are sorted into forms, such as CELL-CELL, and each form is filled in
every way. A move that is still missing is spelt in several actions: its words, or failing that
their bytes, and then an end. So every legal move can be made, in any game.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise, product

from parlour.rl._sampling import Sampled

_SLOT = re.compile(r"([2-9TJQKA][CDHS]|[a-z]\d+|\d+)")  # a card, a cell or a pile, or a number
# The most moves to fill in: for two slots, for a set such as three cards, for others, and in all.
_PAIRS, _SETS, _OTHERS, _FILLED = 2**16, 25_000, 4096, 100_000

Form = tuple[str, ...]  # the text between the slots


class Actions:
    """First the whole `moves`, then words, bytes and the end."""

    def __init__(self, sampled: Sampled) -> None:
        self.moves = sorted({*sampled.moves, *_filled_in(sampled)})
        words = sorted({word for move in sampled.moves for word in _words(move)})
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        self._words = {word: number for number, word in enumerate(words, len(self.moves))}
        self._bytes = len(self.moves) + len(words)
        self._end = self._bytes + 256
        self.count = self._end + 1

    def spelling(self, move: str) -> tuple[int, ...]:
        """The actions that make a move. None is the beginning of another's."""
        if move in self.numbers:
            return (self.numbers[move],)
        actions: list[int] = []
        for word in _words(move):
            known = word in self._words
            actions += [self._words[word]] if known else [self._bytes + b for b in word.encode()]
        return (*actions, self._end)


def _words(move: str) -> list[str]:
    return list(filter(None, _SLOT.split(move)))


def _filled_in(sampled: Sampled) -> Iterator[str]:
    forms: dict[Form, list[Sequence[str]]] = defaultdict(list)
    for parts in map(_SLOT.split, sorted(sampled.moves)):
        forms[tuple(parts[::2])].append(parts[1::2])
    cells = {p for p, shape in sampled.places.items() if shape != "card" and _SLOT.fullmatch(p)}
    room = _FILLED
    for form in sorted(forms, key=lambda form: (len(form), form)):
        fillings = list(_fillings(forms[form], cells))
        if len(fillings) <= room:
            room -= len(fillings)
            yield from ("".join(map(str.__add__, form, (*values, ""))) for values in fillings)


def _fillings(seen: list[Sequence[str]], cells: set[str]) -> Iterable[Sequence[str]]:
    slots = [set(values) for values in zip(*seen, strict=True)]
    most = _PAIRS if len(slots) <= 2 else _OTHERS
    widened = [cells if slot <= cells else _with_gaps_filled(slot) for slot in slots]
    if math.prod(map(len, widened)) <= most:
        return product(*widened)
    order = _order_of(seen)
    return combinations(order, len(slots)) if math.comb(len(order), len(slots)) <= _SETS else ()


def _with_gaps_filled(slot: set[str]) -> set[str]:
    """Amounts that were seen suggest those between them."""
    numbers = [int(value) for value in slot if value.isdecimal() and len(value) < 4]
    return slot.union(map(str, range(min(numbers), max(numbers)))) if numbers else slot


def _order_of(seen: list[Sequence[str]]) -> list[str]:
    """The order in which the values are always written, if there is one."""
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for before, after in sorted({pair for values in seen for pair in pairwise(values)}):
        sorter.add(after, before)
    try:
        return list(sorter.static_order())
    except CycleError:
        return []
