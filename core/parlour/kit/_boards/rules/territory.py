"""Who has which part of the board, and which stones look dead."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from parlour.kit._boards.language.plan import Plan
from parlour.kit.grids import Square

Cells = Sequence[int | None]
_ROOM_TO_LIVE = 7  # points in one eye, from which two can be made


def regions(
    plan: Plan, squares: Iterable[Square], belongs: Callable[[Square], bool]
) -> Iterator[tuple[list[Square], set[Square]]]:
    """Each connected set of cells that belong and that holds one of these, with its border."""
    seen: set[Square] = set()
    for first in squares:
        if first not in seen and belongs(first):
            found, border = [first], set()
            seen.add(first)
            for square in found:
                for other in plan.neighbours[square]:
                    if not belongs(other):
                        border.add(other)
                    elif other not in seen:
                        seen.add(other)
                        found.append(other)
            yield found, border


def owners(plan: Plan, board: Cells, dead: Collection[Square] = ()) -> list[int | None]:
    """The seat of each living stone, and of each empty region that only one seat borders."""
    seats = [None if code is None else plan.types[code].seat for code in board]
    found = list(seats)
    gone = set(dead)
    for region, border in regions(plan, plan.grid.squares, lambda s: board[s] is None or s in gone):
        around = {seats[square] for square in border} - {None}
        for square in region:
            found[square] = next(iter(around)) if len(around) == 1 else None
    return found


def looking_dead(plan: Plan, board: Cells) -> tuple[Square, ...]:
    """The weakest enclosure with no room for two eyes is given up, again and again.

    Saved games replay this, so its answers can never change.
    """
    cells, dead = list(board), list[Square]()
    while weak := [stones for seat in plan.seats for stones in _without_eyes(plan, cells, seat)]:
        for square in min(weak, key=len):
            cells[square] = None
            dead.append(square)
    return tuple(sorted(dead))


def _without_eyes(plan: Plan, board: Cells, seat: int) -> Iterator[list[Square]]:
    friends, owned = plan.friends[seat], owners(plan, board)

    def is_own(square: Square) -> bool:
        return board[square] is not None and friends[board[square] or 0]

    stones = filter(is_own, plan.grid.squares)
    for zone, wall in regions(plan, stones, lambda s: board[s] is None or is_own(s)):
        inside = list(filter(is_own, zone))
        eyes = [
            eye for eye, _ in regions(plan, zone, lambda s: board[s] is None and owned[s] == seat)
        ]
        if len(eyes) > 1 or sum(map(len, eyes)) >= _ROOM_TO_LIVE or len(wall) <= len(inside) // 2:
            continue
        walls = regions(plan, wall, lambda s: board[s] is not None and not is_own(s))
        air = [sum(board[s] is None for s in border) for group, border in walls if len(group) > 2]
        shared = len(zone) - len(inside) - sum(map(len, eyes))
        # Neither side can fill the last shared liberties, or else the game has hardly begun.
        is_stand_off = shared in (1, 2) and min(air, default=9) <= 2 and len(inside) > 3
        if air and not is_stand_off:
            yield inside
