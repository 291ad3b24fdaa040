"""A game's rules, written into a kernel's record."""

from typing import Any

import numpy as np

from parlour._search.boards.encoding.cells import write_cells
from parlour._search.boards.encoding.endings import write_endings
from parlour._search.boards.encoding.pieces import write_pieces
from parlour._search.boards.encoding.records import Oversized, Record, fill
from parlour._search.boards.kernel.compiling import addresses
from parlour._search.boards.kernel.data import (
    APPROACH,
    BLAST,
    CELLS,
    EMPTY,
    ENCLOSING,
    FLANKING,
    KERNEL,
    LEADS,
    MILLS,
    NOBODY,
    NOWHERE,
    ON_CELLS,
    PIECES,
    PLACED,
    RACE,
    TOUCHING,
    VACANT,
    WALL,
    WITHDRAWAL,
    Kernel,
)
from parlour._search.boards.kernel.rules.pieces import ALWAYS
from parlour.kit._boards.endings.shapes import are_local
from parlour.kit._boards.language.vocabulary import PRIORITIES
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.rules.turns import PieceRules

# Each field that is a word's value, or the place of that value in a list.
_WORDS: dict[str, tuple[Any, ...]] = {
    "fate": ("captures.fate", "removed", "turned", "kept"),
    "compulsory": ("captures.compulsory", False, True, "always"),
    "chains": ("captures.chain", False, True, "optional", "optional, in a straight line"),
    "lifts": ("captures.lifted", "at the end", "at once"),
    "flank": ("captures.flank", "any", *range(1, 10)),
    "lead": ("captures.lead",),
    "mill": ("captures.mill",),
    "ko": ("turn.ko", "none", "simple", "superko"),
    "again": ("turn.again",),
    "swaps": ("turn.swap",),
    "no_checks": ("turn.no_checks",),
    "places_first": ("placing.first",),
    "per_turn": ("placing.per_turn", "auto", *range(1, 10)),
    "next_to_own": ("placing.next_to_own",),
    "placing_captures": ("placing.captures",),
    "falls": ("placing.falls",),
    "pops": ("placing.pop_out",),
    "swords": ("placing.swords",),
    "suicide": ("placing.suicide",),
    "count": ("ends.count", "nothing", "pieces", "captures", "area"),
    "fewest_wins": ("ends.fewest_wins",),
    "stores": ("sowing.stores",),
    "skips_start": ("sowing.skips_start",),
    "relay": ("sowing.relay",),
    "feeds": ("sowing.feed",),
    "until_bare": ("sowing.until", "the mover is stuck", "a side is empty"),
    "racers": ("race.pieces",),
    "dice_count": ("race.dice",),
    "exact": ("race.exact",),
    "sharing": ("race.sharing", "never", "freely", "as a block"),
}
_WAYS = {
    "flanking": FLANKING,
    "touching": TOUCHING,
    "enclosing": ENCLOSING,
    "leads": LEADS,
    "approach": APPROACH,
    "withdrawal": WITHDRAWAL,
    "mills": MILLS,
    "explosion": BLAST,
}


def kernel_of(rules: Rules) -> Kernel:
    """A record with those rules, which is ready for a position. It may raise `Oversized`."""
    k: Kernel = Record(KERNEL)
    plan, words = rules.plan, rules.words
    fill(k.routines, addresses())
    for field, (key, *values) in _WORDS.items():
        setattr(k, field, values.index(words[key]) if values else words[key])
    k.family = ("pieces", "sowing", "race").index(plan.family)
    k.players, k.teams, k.team = plan.players, len(set(plan.team)), NOBODY
    fill(k.team, plan.team)
    k.by = sum(_WAYS.get(way, 0) for way in plan.by)
    k.passing = ("never", "when stuck", "always").index(rules.passing)
    k.last_word = ("nobody", "second player", "either player").index(words["ends.last_word"])
    k.last_word *= plan.players == 2
    k.komi, k.counts_captures = 2 * words["ends.komi"], rules.counts_captures
    k.recalls = bool(k.ko) or "# repetitions" in rules.forms or plan.moves_pieces
    # The same on every machine, so that a level plays alike on all.
    keys = np.random.PCG64(1).random_raw((min(len(plan.types), WALL) + 160, CELLS + 1))
    k.keys[1 : len(keys)] = keys[1:PIECES].view(np.int64) | 1
    write_cells(k, plan)
    if isinstance(rules, PieceRules):
        _write_turns(k, rules)
    else:
        k.owner, k.owner[EMPTY], k.is_limited = NOBODY, VACANT, True
        _write_race(k, rules) if isinstance(rules, RaceRules) else _write_pits(k, rules)
    write_endings(k, rules, isinstance(rules, PieceRules) and are_local(rules))
    _write_segments(k, plan.players * k.racers if k.family == RACE else k.pieces + 2 * k.pits + 1)
    return k


def _write_turns(k: Kernel, rules: PieceRules) -> None:
    plan, words = rules.plan, rules.words
    k.moves_pieces, k.has_royals, k.is_simple = plan.moves_pieces, rules.has_royals, rules.is_simple
    k.has_havens, k.has_duties = any(each.safe_in for each in plan.types), rules.has_duties
    k.has_opening, k.only_flanks = bool(rules.placing.opening), rules.only_flanks
    k.counts_checks, k.is_limited = "give # checks" in rules.forms, rules.placing.is_limited
    k.is_single = rules.is_single and not (k.swords or k.counts_checks)
    k.turn_moves = words["turn.moves"][-1]
    fill(k.turn_moves, words["turn.moves"])
    fill(
        k.priorities,
        [1 + PRIORITIES.index(each) for each in dict.fromkeys(words["captures.priority"])],
    )
    write_pieces(k, rules)
    k.only_adds = not (k.moves_pieces or k.by or k.pops or k.swords)
    is_bare = not (k.falls or k.has_opening or k.next_to_own or k.passing == ALWAYS)
    stocks = enumerate(rules.placing.stock)
    is_plain = all([each.code for each in stock] == [seat] for seat, stock in stocks)
    firsts = slice(1, plan.players + 1)
    is_open = (k.marks[firsts, : k.cells] & PLACED).all() and not k.per_file[firsts].any()
    k.is_free = (
        k.only_adds and k.is_simple and is_bare and is_plain and is_open and not k.is_limited
    )
    slides = {"like a queen", "like a rook", "like a bishop", "slide", "like a king"}
    k.shoots_back = not k.by and all(
        pattern.way.parsed.form.removesuffix(" DIRECTIONS") in slides
        and pattern.way == (pattern.way.parsed._replace(directions=()), "", "", 0)
        and pattern.uses == (True, False)
        and len(each.keeps_to) == k.cells
        and not each.promotions
        for each in plan.types
        for pattern in each.patterns
    )


def _write_pits(k: Kernel, rules: Any) -> None:
    k.pits, takes = rules.size, rules.words["sowing.takes"]
    k.opposite, k.counts_captures = takes == "opposite", True
    k.numbers[1, [] if k.opposite else takes] = 1
    for seat, pits in enumerate(rules.rounds):
        fill(k.rounds[seat], [2 * k.pits if pit < 0 else pit for pit in pits])


def _write_race(k: Kernel, rules: RaceRules) -> None:
    words = rules.words
    k.sides, k.needs_entry, k.recalls = (
        len(words["race.faces"]),
        bool(words["race.enter_on"]),
        False,
    )
    fill(k.numbers[0], words["race.faces"])
    k.numbers[1, words["race.enter_on"]] = k.numbers[2, words["race.again_on"]] = 1
    for seat, track in enumerate(rules.tracks):
        if len(track) >= NOWHERE - 1:
            raise Oversized
        fill(k.rounds[seat], [len(track), *track])


def _write_segments(k: Kernel, held: int) -> None:
    def words_of(part: Any) -> tuple[int, int]:
        start = part.ctypes.data - k.words.ctypes.data
        return start // 8, (start + part.nbytes + 7) // 8

    first, k.turn_words = words_of(k.held[:held])
    k.held_words, cells = k.turn_words - first, k.cells
    parts = [k.counts[: k.pieces + 1], k.listed_at[:cells], k.around[:cells], k.tallies[: k.spans]]
    parts += [k.lists[owner, :cells] for owner in (*range(k.players), NOBODY, VACANT)]
    parts += [k.roots[:cells], k.touches[:cells]] if k.only_adds else []
    board = words_of(k.sizes)[0] - 1, words_of(k.board[:cells])[1]  # from the hash
    segments = [board, *(words_of(part) for part in parts if part.size)]
    fill(k.segments, [(0, k.turn_words), *(segments if k.family == ON_CELLS else [])])
