"""Which cells are alike, and so share what is learnt about them."""

from typing import Any

from parlour._search.boards.tuning.parameters import Array, classes
from parlour.kit._boards.language.plan import Plan


def spots_of(plan: Plan, seat: int) -> list[complex]:
    """Each cell from the middle of the board, as the seat sees it if its pieces move."""
    areas, turn = plan.areas, plan.areas.turn(seat) if plan.moves_pieces else 1
    return [(areas.point((s.column, s.row)) - areas.middle) / turn for s in plan.grid.squares]


def cell_classes(plan: Plan, seat: int) -> dict[str, Array]:
    """Several ways to sort the cells, by names that hold the board's shape."""
    spots = [complex(round(abs(s.real), 1), round(s.imag, 1)) for s in spots_of(plan, seat)]
    rings = [round(abs(spot)) for spot in spots]
    keys: dict[str, list[Any]] = {"cells": [(s.real, s.imag) for s in spots], "rings": rings}
    if plan.moves_pieces or plan.words["placing.falls"]:
        keys |= {"ranks": [s.imag for s in spots], "files": [s.real for s in spots]}
    elif goals := [area for each in plan.endings("ends.win", seat) for area in each.areas]:
        whole = spots_of(plan, seat)
        away = [
            sorted(round(min(abs(s - whole[c]) for c in area), 1) for area in goals) for s in whole
        ]
        keys["cells"] = [(each[0], round(abs(s), 1)) for each, s in zip(away, whole, strict=True)]
        keys["edges"] = [each[0] for each in away]
    else:
        keys["cells"] = [tuple(sorted((s.real, abs(s.imag)))) for s in spots]
        keys["edges"] = [max(s.real, abs(s.imag)) for s in spots]
    board = f"{plan.grid.width} by {plan.grid.height}"
    return {f"{name} of {board}": classes(each) for name, each in keys.items()}
