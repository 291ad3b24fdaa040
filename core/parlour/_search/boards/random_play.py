"""Random games, inside the kernel."""

import threading
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from parlour._contract.rng import Rng, deal_after
from parlour._play.line import Line
from parlour._search.boards.encoding.games import kernel_of
from parlour._search.boards.encoding.positions import write_position
from parlour._search.boards.encoding.records import Oversized
from parlour._search.boards.kernel.data import GAMES, SEATS
from parlour._search.boards.kernel.rules.game import random_games
from parlour._search.boards.levels import parts_of
from parlour._search.findings import LONGEST_GAME
from parlour.kit.described_boards import DescribedBoard

_MOVES_AT_ONCE = 400_000  # between chances to hear Ctrl-C
_last = threading.local()


class Tally(NamedTuple):
    results: Counter[tuple[int, ...] | None]  # by winners
    lengths: Counter[int]
    breadths: Counter[int]  # by a game's mean choices, in tenths
    choices: int


def random_tally(line: Line, first: int, games: int) -> Tally | None:
    """Of the games with those numbers. None if the game is too large for the kernel."""
    rules, tally, made = parts_of(line.game).rules, Tally(Counter(), Counter(), Counter(), 0), 0
    if (k := _kernel_for(rules)) is None:
        return None
    is_dealt = rules.words["shuffled"] or type(line.game).setup is not DescribedBoard.setup
    seed, size, end = Rng(f"study {line.deal}").below(2**50), 1 if is_dealt else 16, first + games
    while first < end:
        start = line.dealt(deal_after(line.deal or 1, first)) if is_dealt else line
        write_position(k, rules, start.states[0])
        random_games(k, seed + first, size := min(size, end - first), LONGEST_GAME)
        results, lengths, choices = k.games[:size].T
        tally.results.update({_winners(result): n for result, n in _counts(results).items()})
        tally.lengths.update(_counts(lengths))
        tally.breadths.update(_counts(10 * choices // np.maximum(lengths, 1)))
        made += int(choices.sum())
        first += size
        size = (
            1
            if is_dealt
            else min(GAMES, max(_MOVES_AT_ONCE * size // max(int(lengths.sum()), 1), 1))
        )
    return tally._replace(choices=made)


def random_results(
    line: Line, states: Sequence[Any], games: int
) -> list[Counter[tuple[int, ...] | None]] | None:
    """The winners of so many games from each state, if the game fits the kernel."""
    rules, found = parts_of(line.game).rules, []
    if (k := _kernel_for(rules)) is None:
        return None
    seed = Rng(f"playouts {line.deal}").below(2**50)
    for number, state in enumerate(states):
        write_position(k, rules, state)
        random_games(k, seed + number * games, games, LONGEST_GAME)
        found.append(Counter(map(_winners, k.games[:games, 0].tolist())))
    return found


def _kernel_for(rules: Any) -> Any:
    """Encoding takes as long as a thousand games, so each thread keeps its last record."""
    if getattr(_last, "rules", None) is not rules:
        _last.k, _last.rules = _encoded(rules), rules
    return _last.k


def _encoded(rules: Any) -> Any:
    try:
        k = kernel_of(rules)
    except Oversized:
        return None
    k.tracks, k.recalls = (
        bool(k.lines),
        bool(k.ko) or "# repetitions" in rules.forms or "perpetual check" in rules.forms,
    )
    k.joins = k.only_adds and any(form.startswith(("connect", "make")) for form in rules.forms)
    return k


def _counts(values: Any) -> Counter[int]:
    found, counts = np.unique(values, return_counts=True)
    return Counter(dict(zip(found.tolist(), counts.tolist(), strict=True)))


def _winners(result: int) -> tuple[int, ...] | None:
    return tuple(seat for seat in range(SEATS) if result >> seat & 1) if result else None
