"""What Monte Carlo search has counted, and what it keeps for the next decision."""

from collections.abc import Sequence
from typing import Any

from parlour._contract.game import AnyGame
from parlour._search.generic.teams import Rewards

_MOST_NODES = 200_000


class Node:
    __slots__ = ("counts", "moves", "proofs", "proved", "seat", "totals", "visits")

    def __init__(self, seat: int, moves: Sequence[Any]) -> None:
        self.seat, self.moves = seat, list(moves)
        self.visits = 0
        self.counts: list[int] = []  # of the moves tried, which come first
        self.totals: list[float] = []
        self.proofs: dict[int, Rewards] = {}
        self.proved: Rewards | None = None


class Tree:
    """Nodes by position. Of an `earlier` tree's, it takes over those that are met again."""

    def __init__(self, earlier: "Tree | None" = None) -> None:
        self._nodes: dict[Any, Node] = {}
        self._earlier: dict[Any, Node] = earlier._nodes if earlier else {}  # noqa: SLF001
        self.paid: bool = earlier.paid if earlier else False  # whether it has met payoffs

    def meet(self, key: Any, seat: int) -> Node | None:
        """The position's node, unless it is met for the first time."""
        node = self._nodes.get(key)
        if node is None:
            node = self._earlier.pop(key, None)
            if len(self._nodes) < _MOST_NODES:
                self._nodes[key] = node or Node(seat, ())
        return node

    def root(self, key: Any, seat: int, moves: Sequence[Any]) -> Node:
        self.meet(key, seat)
        node = self._nodes.get(key) or Node(seat, ())
        node.moves = node.moves or list(moves)
        return node


_latest: list[tuple[AnyGame, Tree]] = []


def tree_for(game: AnyGame) -> Tree:
    """A tree that goes on from the last. It is only for a game that hides nothing."""
    earlier = _latest.pop() if _latest else None
    tree = Tree(earlier[1] if earlier and earlier[0] is game else None)
    _latest[:] = [(game, tree)]
    return tree
