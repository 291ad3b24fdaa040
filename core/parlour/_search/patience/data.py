"""The solver's data: numpy records that `encoding` fills in, and `rules` and `search` work on.

A search has one TABLE, which it changes in place and puts back:

    TABLE        the position, with its hash (`key`) and its distance from a win (`cost`)
      rules      RULES, the game's rules as numbers, which never change
      now        COUNTERS, such as the redeals used
      piles      a PILE for each pile
        rules    PILE_RULES, what that pile gives and takes
        layers   a LAYER for each card, bottom first

Each layer holds the hash and cost of the pile up to its card, so lifting cards costs nothing. The
`marked` fields hold the position that `go_back` returns to after a move has been tried.

A *face* is a number from 0 to 51, rank by rank, and a set of faces is the bits of an integer. A
*card* is a face, plus DOWN if it lies face down. Ranks count from 0. A *move* is one integer, which
`rules.bits` packs and unpacks. To go *home* is to go to a foundation.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

MOST_CARDS, MOST_PILES = 416, 202
MOST_MOVES = 1 << 15  # from one position
LAST_SHUFFLE = 1000  # the latest move of a line at which a redeal may shuffle

MEMORIES = 64  # of what is safe

FACE, DOWN = 63, 64
PACK = (1 << 52) - 1
ACES = 0b1111
CLUBS = PACK // ACES
NONE = -1
NO_BASE = 13
END = -1  # of a pile, in a packed position
HEADER = 7  # bytes before its piles, for its counters

# The kinds of pile.
TABLEAU, FOUNDATION, CELL, RESERVE, STOCK, WASTE = range(6)
KINDS = {"t": TABLEAU, "f": FOUNDATION, "c": CELL, "r": RESERVE, "stock": STOCK, "waste": WASTE}

# What decides the cards that a pile takes.
BY_TOP, IN_ORDER, WHOLE_SUIT, OUTRANKED, SEEPING, AFTER_LEFT, SAME_STEP = range(7)
# What makes room for a shortcut.
NO_SHORTCUT, THROUGH_CELLS, THROUGH_PILES = range(3)
# What drawing does, and what empty piles do about it.
NEVER, TO_WASTE, TO_PILES, TO_SPACES = range(4)
FILLED, PASSED, BARRING = range(3)
# What a redeal does.
TURN_WASTE, CLOSE_GAPS, IN_PACKETS, DEAL_AGAIN, RESTOCK, SHUFFLE_GAPS = range(6)
# What happens by itself after a move.
UNCOVER, CLOSE_UP, CLOSE_UP_ONCE_DEALT, REFILL, TURN_AND_REFILL, OPEN_TOP, TURN = range(7)
HIDE, FREE_LAST_TWO = range(7, 9)
# What wins.
CARDS_HOME, STAND_ALONE, CLEAR_TABLEAU, ROWS_IN_ORDER, WHOLE_SUITS = range(5)
# Which cards two that leave together may be.
ANYWHERE, TOUCHING, IN_LINE = range(3)
# What a move does. PASS is no move at all. For FROM_TALON the count is the card's place, and for
# AFTER_DRAWS the draws before one card moves. SWAP sends the source's top card home as its twin,
# which is at that place in the target.
PASS, CARRY, FROM_TALON, PAIR, DRAW, REDEAL, SWAP, AFTER_DRAWS = range(8)
ANY_HOME = 255  # a target that need not be named, since there is only one way home
# What a position's key remembers of a pile: see `Pruning`.
EXACT, TOP_ONLY, SUPPLE, BLURRED, IGNORED = range(5)
# What the last move obliges the next to be.
FREE, ONTO_IT, AWAY_FROM_IT = range(3)


class Pruning(NamedTuple):
    """Which ways of saving work a search uses. With none, it tries just the engine's moves."""

    alike: bool = False  # piles may change places, and suits too if no rule looks at them
    safe: bool = False  # a card that nothing needs goes home at once, and stays
    talon: bool = False  # the stock and waste are the cards that drawing can reach
    supple: bool = False  # it does not matter which of two twins a run lies on
    deferring: bool = False  # a card that blocks nothing comes out only to be built on
    skipping: bool = False  # a foundation is drawn onto only until a card fits; the less the better
    foreseeing: bool = False  # a position that is plainly a dead end is not looked into
    blurred: bool = False  # loose twins are confused, which loses wins unless they can swap
    swapping: bool = False  # they can, which makes an easier game: only a loss counts
    hasty: bool = False  # moves that seldom help are left out: only a win counts


class Weights(NamedTuple):
    """What a search counts against a position."""

    tableau: int = 0  # each card there; the first six are in the order of the kinds of pile
    foundation: int = 0
    cell: int = 0
    reserve: int = 0
    stock: int = 0
    waste: int = 0
    hidden: int = 0  # each card that is face down, outside the stock
    blocker: int = 0  # each card above one that goes home sooner
    buried: int = 0  # the same, in the waste or a reserve
    suit_blocker: int = 0  # each card above such a one of its own suit
    unbuilt: int = 0  # each card on, or in a row after, one that it does not follow
    unjoined: int = 0  # each card that cannot move with the one under it, or is out of order
    scattered: int = 0  # each four cards by which the run down to a card falls short of a suit
    occupied: int = 0  # each tableau pile that is not empty
    cramped: int = 0  # there is no space; in rows, each gap that takes nothing
    clearing: int = 0  # each card in the shortest pile
    footing: int = 0  # each four ranks by which a pile's bottom card goes home before the last
    shade: int = 0  # each four piles that a card covers
    cover: int = 0  # each card above one that is due home
    stranded: int = 0  # each card with too few of the ranks beside it, for a two-way foundation
    redeal: int = 0  # each that has been used
    move: int = 0  # each that has been made, other than to a foundation or from the stock
    draw: int = 0  # each turn of the stock
    staleness: int = 0  # the square root of how many positions have got exactly as far
    stuck: int = 0  # each card that a `forecast` leaves out
    backlog: int = 0  # each 16 draws for which a card waits in it


Records: TypeAlias = NDArray[Any]


def record(*fields: str | tuple[Any, ...]) -> np.dtype[Any]:
    """A bare name is a whole number."""
    return np.dtype([(f, np.int64) if isinstance(f, str) else f for f in fields], align=True)


def _flags(*names: str) -> list[tuple[str, type]]:
    return [(name, np.bool_) for name in names]


PileRules: TypeAlias = Any
PILE_RULES = record(
    "index",
    "kind",
    "group",  # the first pile with the same rules
    "like",  # the first pile that it may change places with, once the dealing is over
    "gives",  # the most cards that leave at once
    "takes",
    "fillers",  # the faces that it takes when empty
    "limit",
    "sources",  # the kinds of pile that it takes from, as bits
    "base_source",  # the same, while no foundation has been started
    "shortcut",
    "share",  # the most foundations that a suit may start, or 0
    "shade",  # how many piles it covers
    "cover_count",
    "cycle",  # the length of `order`
    *_flags("singly", "one_way", "turns", "whole_pile", "waits", "waits_to_give", "keeps_base"),
    *_flags("at_base", "below_base", "minds_base", "spare", "waits_for_base"),
    *_flags("fills_singly", "takes_whole_piles", "reserves_first"),
    ("guests", np.int64, 52),  # for each face, those that may go on it
    ("joins", np.int64, 52),  # for each face, those that move along with it
    ("place", np.int16, 13),  # of each rank in `order`
    ("order", np.int8, MOST_CARDS),
    ("covers", np.int16, MOST_PILES),
)

Upkeep: TypeAlias = Any
UPKEEP = record("what", "first", "end", "source")

Rules: TypeAlias = Any
RULES = record(
    "piles",
    "packed_size",
    ("first", np.int64, 6),  # the piles of each kind; where there are none, an empty one
    ("end", np.int64, 6),
    "goal",
    "target",  # the cards that the goal counts up to
    "suit_length",
    "home_size",
    "columns",
    "within",
    "dealing",
    "draw",
    "dealt_to",
    "spaces",
    "last_count",
    "redeals",  # NONE is no limit
    "redealing",
    "packet",
    "pattern_length",
    "upkeep_count",
    "copies",  # the foundations for each suit, or 0 if they mix suits
    "unsettling",  # the kinds of pile, as bits, that must be empty before the table is calm
    *_flags("base_first", "choice_matters", "pairs", "single_waste", "shuffles", "loose_gaps"),
    *_flags("takes_back", "any_group", "two_way", "builds", "wraps", "keeps_last"),
    ("blind", np.int8, 2 * DOWN),  # for each card, one that no rule can tell from it
    ("twin", np.int8, 52),  # for each face, the first that builds just as it does
    ("twins", np.int64, 52),
    ("hosts", np.int64, 52),  # for each face, those that it may go on in the tableau
    ("needs", np.int64, 52),  # for each face, those that may need it to stay out
    ("partners", np.int64, 52),
    ("follower", np.int64, 52),  # for each face, the next in a suit that is in order
    ("below", np.int64, 13),  # for each base, the faces one rank lower
    ("height", np.int8, (14, 13)),  # for each base, how soon each rank goes home
    ("sooner", np.int64, (14, 15)),  # for each base and height, the faces that go home before it
    ("last", np.int16, MOST_PILES),
    ("pattern", np.int16, (MOST_CARDS, 2)),
    ("upkeep", UPKEEP, (16,)),
)

# A card in a pile, with all that follows from it and the cards beneath.
Layer: TypeAlias = Any
LAYER = record(
    ("exact", np.uint64),  # a hash of the cards
    ("key", np.uint64),  # a hash of what the search minds about them
    "faces",
    ("cost", np.int32),
    ("family", np.int32),  # a hash that moving built cards about does not change
    ("run", np.int16),  # how many cards move together with this one on top
    ("card", np.int8),
    ("loose", np.bool_),  # it is face up, and on the table or on one that it could have gone to
)

Pile: TypeAlias = Any
PILE = record(
    "size",
    "wants",
    "forecast",  # what it wants in one
    "keying",
    "lowest",  # the least size since the mark, or NONE if it is untouched
    "marked_size",
    ("rules", PILE_RULES),
    ("marked", np.int8, MOST_CARDS),
    ("layers", LAYER, (MOST_CARDS + 1,)),  # the first stands for the bare table
)

# What a position has besides its piles.
COUNTERS = record("redeals", "played", "turned", "owing", "owed")

# Where a move leads. A win has NONE for its cost.
Child: TypeAlias = Any
CHILD = record(("key", np.uint64), ("seen", np.uint64), "cost", "spent", "family", "is_free")

Table: TypeAlias = Any
TABLE = record(
    ("key", np.uint64),
    ("homes_key", np.uint64),  # the foundations' part of it
    "cost",
    "family",
    ("held", np.int64, 6),  # cards, by kind of pile
    ("empty", np.int64, 6),  # piles, by kind
    ("now", COUNTERS),
    ("marked", COUNTERS),
    "base",
    *_flags("dealt", "calm", "unproved", "weighs"),
    ("pruning", record(*_flags(*Pruning._fields))),
    ("weights", record(*Weights._fields)),
    ("card_cost", np.int64, 6),
    "touched_count",
    "taker_count",
    "move_count",
    "tried",  # moves, in tidying a line
    "homeward",  # the faces that a foundation or a cell takes
    ("safe", np.int64, MEMORIES),
    ("safe_for", np.uint64, MEMORIES),  # the foundations for which that was worked out
    "due",
    ("due_for", np.uint64),
    ("rules", RULES),
    ("touched", np.int16, MOST_PILES),
    ("takers", np.int16, MOST_PILES),
    ("hand", np.int16, (2, MOST_CARDS)),
    ("lifted", np.int8, MOST_CARDS),
    ("moves", np.int32, MOST_MOVES),
    ("children", CHILD, (MOST_MOVES,)),
    ("piles", PILE, (MOST_PILES + 1,)),
    ("rolled", np.int8, LAST_SHUFFLE),
    ("rolls", np.float64, (LAST_SHUFFLE, MOST_CARDS + MOST_PILES)),  # each move's chance
)
