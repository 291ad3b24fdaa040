"""The kernel's data. One record, `k`, holds a game's tables, a position and a search's notes.

A cell is its index in the grid. A piece is 1 + its index in the plan's `types`, and 0 is `EMPTY`.
`NOWHERE` is a cell beyond every board, on which a `WALL` stands, so that a walk needs no bounds.

A move is a number: see `move_of`. A result is `OVER`, with a bit for each seat that has won.
"""

from typing import Any

import numpy as np

Kernel = Any  # a record of KERNEL
Memory = Any  # a record of MEMORY

CELLS, PIECES, SEATS = 640, 256, 6
NOWHERE, EMPTY, WALL = CELLS - 1, 0, PIECES - 1
NOBODY, VACANT = SEATS, SEATS + 1  # the owners that are not seats
OVER = 1 << SEATS
MOST_LINES = 16  # through a cell
PLIES = 128  # of a search
MOVES = 1 << 19  # in all the lists of one line of a search
PAST, CHANGES = 1 << 13, 1 << 15  # these wrap round, and so are powers of two
ENDLESS = 1 << 40

ON_CELLS, SOWING, RACE = range(3)  # families
# Kinds of move. A `STEP` takes what it lands on, and a `JUMP` the piece on its `detail`. A `CHAIN`
# is the piece's route of that number, and a `SWEEP` takes a run from that spot of a line.
STEP, JUMP, CHAIN, SWEEP, CASTLE, PLACE, POP, SHOOT, TAKE, SWAP, PASS, ROLL, SOW, ADVANCE = range(
    14
)
# A duty is the kind of move that must come next: `CHAIN`, `SHOOT` or `TAKE`.
NO_DUTY = 0
# What a way may be used for. A `SHARP` move takes nothing, but promotes or reaches a goal.
QUIET, LOUD, SHARP = 1, 2, 4
ANY = QUIET | LOUD | SHARP
# A piece's `marks` on a cell. A `FUSSY` one has moves that its `stops` cannot tell.
KEEPS, PLACED, PROMOTES, SAFE, GUARDED, PASSED, STRANDED, FUSSY = (1 << n for n in range(8))
# A cell's `traits`.
HOSTILE, OPENING, EDGE, HAVEN, AGAIN = (1 << n for n in range(5))
# Ways of capturing, in `by`.
FLANKING, TOUCHING, ENCLOSING, LEADS, APPROACH, WITHDRAWAL, MILLS, BLAST = (
    1 << n for n in range(8)
)
BY_STANDING = FLANKING | TOUCHING | ENCLOSING | LEADS
# A seat's lists of endings. Those for a seat that is stuck are asked only then.
WINS, LOSSES, DRAWS, CLAIMS, STUCK_WINS, STUCK_LOSSES, LISTS = range(7)
# A span is a line or a stretch of one. Its tally has six bits for each team, then for nobody's
# pieces, then for all pieces, and above those the sum of their cells.
FILLED, SUM = 6 * VACANT, 6 * VACANT + 6

RAY = np.dtype(
    [
        ("start", "u4"),  # in `ray_cells`, where the rest of a counted line follows it
        ("army", "u2"),  # the most pieces that its side may have, or 0
        *((name, "u1") for name in ("length", "behind", "first", "manner", "uses", "handling")),
    ],
    align=True,
)
IN_STOPS, ODD, JUMPING = range(3)  # a ray's handling
ENDING = np.dtype(
    [(name, "i8") for name in ("form", "number", "second", "kind", "is_local", "start", "end")]
)


def _numbers(names: str) -> list[tuple[str, str]]:
    return [(name, "i8") for name in names.split()]


# What a move changes but for the board. It is copied to be undone. Most are as in a `State`.
_TURN = [
    *_numbers("changed"),  # the length of `changes`
    *_numbers("seat out mover played made duty last before_last sword quiet steady passes dice"),
    *_numbers("checked"),  # whether the seat to move is in check
    *_numbers("castles"),  # a bit for each row of `castlings`
    *_numbers("passant passed"),  # where in `ray_cells` the last piece passed, and how many
    *_numbers("trail_start trail_end past_start past_end"),
    ("captured", "i4", SEATS),
    ("checks", "i4", SEATS),
    ("held", "i4", PIECES),  # pieces placed, or seeds in each pit, or how far each racer has gone
]
# The board, and all that `put` keeps in step with it.
_BOARD = [
    *_numbers("hash"),
    ("sizes", "i8", 8),
    ("board", "u1", CELLS),
    ("counts", "i2", PIECES),
    ("lists", "u2", (8, CELLS)),  # each owner's cells
    ("listed_at", "u2", CELLS),
    ("around", "u2", CELLS),  # two bits for each cell of its ring: empty, each team, or other
    ("roots", "u2", CELLS),  # a union-find of chains
    ("touches", "i8", CELLS),  # for a root, the areas that its chain touches
    ("tallies", "i8", 4096),  # of each span
]
_RULES = [
    *_numbers("family players teams cells pieces owned"),
    *_numbers("turn_words held_words"),  # how much of the turn, and of `held`, is in use
    *_numbers("by fate compulsory chains lifts flank lead mill passing ko again swaps no_checks"),
    *_numbers("places_first per_turn next_to_own placing_captures falls pops swords suicide"),
    *_numbers("count komi fewest_wins last_word repeats bare_kings mates columns"),
    *_numbers("lists_used"),  # a bit for each list of endings that any seat has
    *_numbers("only_flanks"),  # what a placing captures can be told without making it
    *_numbers("shoots_back"),  # a piece can always shoot at the cell that it has left
    *_numbers("lean"),
    *_numbers("moves_pieces has_royals has_havens has_duties has_opening has_rings is_hexagonal"),
    *_numbers("is_simple"),  # every attempt is legal
    *_numbers("is_free"),  # the only moves are to place on any empty cell
    *_numbers("is_single"),  # a turn is one move
    *_numbers("only_adds"),  # no piece ever leaves its cell
    *_numbers("recalls counts_captures counts_checks is_limited sword_piece"),
    *_numbers("spans lines"),  # the first spans are the lines that are led
    *_numbers("pits stores skips_start relay opposite feeds until_bare"),
    *_numbers("racers dice_count sides exact sharing needs_entry"),
    ("team", "u1", 8),
    ("turn_moves", "u1", 64),  # the last goes on
    ("priorities", "u1", 8),
    ("royals", "u1", PIECES),  # lists such as this end with 0
    ("stock", "u1", (SEATS, PIECES)),
    ("rivals", "u1", (SEATS, PIECES)),
    ("friends", "u1", (SEATS, PIECES)),
    ("supply", "i8", PIECES),
    ("at_first", "i8", (SEATS, PIECES)),  # of each kind
    ("units", "i8", PIECES),  # what each adds to a tally
    *((name, "u2", PIECES) for name in ("value", "value_rank", "at_start")),
    *(
        (name, "u1", PIECES)
        for name in (
            *("owner", "kind", "was", "royal", "apart", "leaps", "overlaps", "jumps", "shoots"),
            *("per_file", "drops_mate", "survives", "promotion", "to_lost", "passes_by", "colour"),
            *("counts_army", "mating", "has_odd_rays"),
        )
    ),
    ("promotions", "u1", (PIECES, 64)),
    ("uses", "u1", (PIECES, PIECES)),  # of a way that ends on that other piece
    *((name, "u1", (PIECES, PIECES)) for name in ("screens", "same")),
    ("marks", "u1", (PIECES, CELLS)),
    ("keys", "i8", (PIECES, CELLS + 1)),
    ("traits", "u1", CELLS),
    *((name, "i2", CELLS) for name in ("column", "row")),
    *((name, "u2", CELLS) for name in ("above", "below", "mirror", "degree", "rim")),
    ("neighbours", "u2", (CELLS, 2 * MOST_LINES)),
    ("ring", "u2", (CELLS, 8)),  # anticlockwise, with the diagonals
    ("squares", "u2", (CELLS, 4, 3)),  # the other cells of each two by two that holds it
    ("tops", "u2", 32),  # of each column
    ("line_cells", "u2", 1 << 14),  # every line, with `NOWHERE` between them
    ("spots", "u2", (CELLS, MOST_LINES + 1)),  # a cell's places in `line_cells`
    ("first_span", "u4", CELLS + 1),
    ("spans_through", "u2", 1 << 16),
    ("span_length", "u1", 4096),
    ("span_sum", "u2", 4096),
    ("castlings", "u2", (2 * SEATS, 6)),  # king, its cell and its end; then the partner's
    ("first_ending", "u2", 8 * SEATS + 1),  # by list × SEATS + seat
    ("endings", ENDING, 512),
    ("areas", "i8", (512, CELLS)),  # for each ending, a bit for each area that a cell is in
    ("area_cells", "u2", 1 << 16),
    ("cell_areas", "i8", (SEATS, CELLS)),  # all of a seat's connections, in bits of their own
    ("rounds", "u2", (SEATS, 1024)),  # the order of sowing, or the cells of a track
    ("numbers", "u1", (3, 128)),  # faces; then counts that take or throws that enter; then again
    ("first_stop", "u4", (PIECES, CELLS + 1)),
    ("first_ray", "u4", (PIECES, CELLS + 1)),
    ("aims", "i8", (CELLS, CELLS // 64, PIECES)),  # for a target, the cells that could take there
    (
        "stops",
        "u4",
        1 << 20,
    ),  # a cell, its uses << 10, and << 16 the stops that a piece there hides
    ("rays", RAY, 1 << 18),
    ("ray_cells", "u2", 1 << 20),
]
_SCRATCH = [
    *_numbers("luck stamp loops"),
    *_numbers("top"),  # where the next list of moves begins
    *_numbers("lost found group_size"),  # the lengths of `losses`, `finds` and `group`
    *_numbers("routes wanted_route route_length"),
    *_numbers("joins"),  # whether `roots` is kept, which cannot be undone
    *_numbers("tracks"),  # whether `tallies` and `around` are kept
    *_numbers("hindsight"),  # how many positions back a repetition is looked for
    *_numbers("is_searching"),  # then a claim is a draw, and so is the first repetition
    ("totals", "i8", 8),
    ("liberties", "u2", 8),
    ("losses", "u1", CELLS),
    *((name, "u2", CELLS) for name in ("finds", "group", "route", "victims", "slots")),
    ("crossed", "u1", CELLS),
    *((name, "i8", CELLS) for name in ("stamps", "found_stamps")),
    ("changes", "u4", CHANGES),  # a cell << 8, and what stood there
    ("trail", "u2", PAST),
    *((name, "i8", PAST) for name in ("past_boards", "past_positions")),
    ("past_checks", "u1", PAST),  # 1 + the seat to move, and 8 more if it was in check
    ("saved", "i8", (PLIES, 160)),
    ("segments", "u4", (24, 2)),  # the runs of `words` that a position uses
    ("snapshot", "i8", 8192),
    ("moves", "i8", MOVES),
]

GAMES = 4096  # in one batch of random ones
TRACED = 1 << 18
WEIGHTS = 1 << 19
_SEARCH = [
    # Its settings, which `settings.py` explains.
    *_numbers("margin reduction breadth null_moves quiesces laziness"),
    *_numbers("trust curiosity guidance ripeness elsewhere"),
    *_numbers("noise horizon least_depth"),
    # The families of features that the game has.
    *_numbers("by_attacks by_runners by_rows by_contact by_placings by_territory by_spread"),
    *_numbers("by_policy by_patterns"),
    *_numbers("fades"),  # the quiet moves that draw a game, or 0
    *_numbers("target"),  # the captures or checks that win
    *_numbers("full_mass"),  # what turns the mass of the pieces into a phase, × 65536
    *_numbers("is_direct"),  # every capture is made by a step
    *_numbers("only_leads"),  # every capture is made by placing one kind of piece in a line
    *_numbers("is_forcing"),  # a row that lacks one piece must be blocked at once
    *_numbers("is_patterned"),  # playouts answer the last move by the patterns round it
    *_numbers("has_twin_lines"),  # empty rows are all alike, and so are empty columns
    *_numbers("is_lazy"),  # its moves are listed without regard to check
    *_numbers("longest"),  # the turns after which their number no longer matters
    *_numbers("hero heroes nodes limit halted best best_value depth slots_mask age"),
    *_numbers("tracing traced phase urgent decided has_guards tree_size"),
    ("side", "u1", 8),  # 0 for the hero's team
    ("sign", "i8", 8),
    ("kings", "u2", 8),  # by side, as are `officers`
    ("officers", "i8", 2),
    ("forward", "i1", 8),
    ("files", "i8", (2, 32)),  # for each side and 1 + column, the rows of its runners
    *((name, "i8", PIECES) for name in ("price", "mass", "guard", "cheaper")),
    ("class_price", "i8", 8),
    ("runs", "u1", PIECES),  # whether it only advances, towards a goal
    ("to_go", "u1", (SEATS, 32)),  # from each row to the far one
    ("remoteness", "u1", CELLS),
    ("guards", "u4", (2, CELLS)),  # four bits for each class of price count a side's attacks
    ("threats", "u1", CELLS),  # a bit for each side that would make a row there
    ("span_features", "u4", 4096),
    ("span_bits", "i8", (256, CELLS // 64)),
    ("twins", "u2", (2, 32)),  # 1 + the span of each row, and of each column
    *((name, "i8", PLIES) for name in ("estimates", "path", "answers")),
    ("killers", "i8", (PLIES, 2)),
    ("history", "i4", 1 << 16),
    ("sequels", "i2", (1024, 1024)),
    ("scores", "i8", MOVES),
    ("weights", "i8", WEIGHTS),  # each an early one, with a late one << 32
    ("reply_odds", "u2", 1 << 16),  # by pattern
    ("keenness", "u1", 1 << 16),  # in 256, the chance that a playout accepts a random cell
    ("trace", "i4", (TRACED, 2)),  # features, and their amounts
    ("first_played", "i4", 1 << 13),
    ("line_of_play", "i4", (PAST, 2)),
    ("urgencies", "f4", 1 << 15),
    ("rewards", "f4", 8),  # of each team, in the game just played out
    ("ownership", "i8", CELLS),
    ("games", "i8", (GAMES, 3)),  # each one's result, moves and choices
]


def _record(fields: list[Any], overlay: tuple[str, Any], at: str) -> np.dtype[Any]:
    """With one more field, which lies over the others from that one on."""
    plain: Any = np.dtype(fields, align=True)
    formats, offsets = zip(*plain.fields.values(), strict=True)
    layout: Any = {
        "names": [*plain.names, overlay[0]],
        "formats": [*formats, overlay[1]],
        "offsets": [*offsets, plain.fields[at][1]],
    }
    return np.dtype(layout, align=True)


KERNEL = _record(
    [("routines", "i8", 256), *_TURN, *_BOARD, *_RULES, *_SCRATCH, *_SEARCH],
    ("words", ("i8", 8192)),
    at="changed",
)

NODES = 1 << 21
# A search's large tables: Monte Carlo's tree, or in the same bytes alpha-beta's positions.
MEMORY = _record(
    [
        ("move", "i8", NODES),
        *((name, "i4", NODES) for name in ("first_child", "children")),
        *((name, "f4", NODES) for name in ("visits", "wins", "all_visits", "all_wins", "prior")),
    ],
    ("table", ("i8", (NODES, 2))),
    at="move",
)
