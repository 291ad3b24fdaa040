"""What one move does to the board."""

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import (
    BLAST,
    BY_STANDING,
    CASTLE,
    CHAIN,
    EMPTY,
    JUMP,
    LOUD,
    NOWHERE,
    PLACE,
    POP,
    SEATS,
    STEP,
    SWEEP,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    kind_of,
    piece_of,
    put,
    put_here,
    start_of,
)
from parlour._search.boards.kernel.rules.captures import capture_by_standing, lose, take
from parlour._search.boards.kernel.rules.steps import routes, swept


@inlined
def carry_out(k: Kernel, move: int, seat: int) -> int:
    """Give the cell that was played to, and leave the pieces that were captured in `losses`."""
    kind, end, piece = kind_of(move), end_of(move), piece_of(move)
    k.lost = 0
    if kind == PLACE:
        put_here(k, end, seat + 1 if piece == k.sword_piece else piece)
    elif kind == STEP and not k.by & BLAST:
        k.losses[0], k.lost = k.board[end], k.board[end] != EMPTY
        put_here(k, start_of(move), EMPTY)
        put_here(k, end, piece)
    elif kind == POP:
        _pop(k, end)
        return NOWHERE
    else:
        _journey(k, move, seat)
    if k.by & BY_STANDING and k.board[end] and (kind != PLACE or k.placing_captures):
        capture_by_standing(k, end, seat)
    return end


@routine
def try_out(k: Kernel, move: int, seat: int) -> int:
    """The same, for a caller that will `rewind`. It gives the number that were captured."""
    carry_out(k, move, seat)
    return k.lost


@routine
def _journey(k: Kernel, move: int, seat: int) -> None:
    kind, start, end, detail = kind_of(move), start_of(move), end_of(move), move >> 32
    if kind == CHAIN:
        routes(k, start, detail, 0)
        for step in range(k.route_length):
            take(k, k.victims[step], seat)
    elif kind == SWEEP:
        spot, step = swept(move)
        while k.uses[k.board[start], k.board[k.line_cells[spot]]] & LOUD:
            take(k, k.line_cells[spot], seat)
            spot += step
    elif kind != CASTLE:
        take(k, detail if kind == JUMP else end, seat)
    put(k, start, EMPTY)
    if kind == CASTLE:
        put(k, k.castlings[detail, 4], EMPTY)
        put(k, k.castlings[detail, 5], k.castlings[detail, 3])
    put(k, end, piece_of(move))
    if k.lost and k.by & BLAST:
        put(k, end, EMPTY)
        for index in range(k.degree[end]):
            near = k.neighbours[end, index]
            piece = k.board[near]
            if k.owner[piece] < SEATS and not k.survives[piece]:
                if k.rivals[seat, piece]:
                    lose(k, piece)
                put(k, near, EMPTY)


@routine
def _pop(k: Kernel, bottom: int) -> None:
    cell = bottom
    while k.above[cell] != NOWHERE:
        put(k, cell, k.board[k.above[cell]])
        cell = k.above[cell]
    put(k, cell, EMPTY)
