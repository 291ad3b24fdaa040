"""One compiled solver for every patience that has only the kit's rules. See docs/solver.md.

numpy and numba are slow to load, so nothing else here is imported until a search is wanted.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from parlour._contract.adviser import Solution
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour.kit.patience import Patience

# It takes a state, each move's generator, a stop and bytes. None leaves it to generic search.
Kernel = Callable[[Any, Callable[[int], Rng], Stop, int], Solution | None]


def kernel_for(game: AnyGame) -> Kernel | None:
    """The solver for this game, compiled, unless it has a rule of its own in Python."""
    if not isinstance(game, Patience):
        return None
    from parlour._search.patience.encoding.puzzles import puzzle_of

    if not (puzzle := puzzle_of(game)):
        return None
    from parlour._search.patience.solving import compile_kernel, solve

    compile_kernel()
    return partial(solve, puzzle)
