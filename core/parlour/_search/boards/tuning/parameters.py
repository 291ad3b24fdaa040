"""The numbers that training fits, and how they add up to the kernel's weights.

A weight is its default plus some parameters. Parameters come in named groups, so that weights which
are alike share one, and so that a variant can take from its base the groups that it has too.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from parlour._search.boards.kernel.data import WEIGHTS

Array = Any
Learnt = Mapping[str, Sequence[int]]  # by group: each one's mean, then any change by the game's end


class Parameters:
    def __init__(self) -> None:
        self.groups: dict[str, tuple[int, int, bool]] = {}  # its first, its size, whether it tapers
        self.size = 0
        self._defaults: list[tuple[Array, Array, Array]] = []
        self._links: list[tuple[Array, Array, Array]] = []

    def begin(self, first: Array, early: Array, late: Array = None) -> None:
        """Add to the defaults of the features from `first` on, or of those that it lists."""
        early, late = np.broadcast_arrays(
            np.ravel(early), np.ravel(early if late is None else late)
        )
        self._defaults.append(np.broadcast_arrays(_features(first, len(early)), early, late))  # type: ignore[arg-type]

    def share(
        self, name: str, first: Array, members: Array, amounts: Array = 1, tapers: bool = True
    ) -> None:
        """Give each of those features that member of the group, or each one its own of so many."""
        members = np.arange(members) if isinstance(members, int) else np.ravel(members)
        size = int(members.max(initial=0)) + 1
        if name not in self.groups:
            self.groups[name], self.size = (self.size, size, tapers), self.size + size
        start, size, _ = self.groups[name]
        features = _features(first, len(members))
        links = features, start + np.minimum(members, size - 1), np.ravel(amounts)
        self._links.append(np.broadcast_arrays(*links))  # type: ignore[arg-type]

    def slope(self, name: str, first: Array, amounts: Array, tapers: bool = True) -> None:
        """One parameter, of which each of those features has its amount."""
        self.share(name, first, np.zeros(np.size(amounts), int), amounts, tapers)

    @cached_property
    def links(self) -> list[Array]:
        """Features, their parameters and the amounts, as three arrays."""
        return [np.concatenate(each) for each in zip(*self._links, strict=True)]

    @cached_property
    def defaults(self) -> Array:
        """Of every feature, early and late."""
        features, *phases = (np.concatenate(each) for each in zip(*self._defaults, strict=True))
        return np.array([np.bincount(features, each, WEIGHTS) for each in phases], np.float32)

    def weights(self, values: Array) -> Array:
        """Of every feature, early and late. `values` has a row of means and a row of changes."""
        features, members, amounts = self.links
        mean, change = (np.bincount(features, row[members] * amounts, WEIGHTS) for row in values)
        return self.defaults + np.array([mean - change, mean + change], np.float32)

    def values_of(self, learnt: Learnt) -> Array:
        values = np.zeros((2, self.size))
        for name, (start, size, tapers) in self.groups.items():
            if len(learnt.get(name, ())) == size * (1 + tapers):
                values[: 1 + tapers, start : start + size] = np.reshape(learnt[name], (-1, size))
        return values

    def learnt_from(self, values: Array) -> dict[str, list[int]]:
        rounded = values.round().astype(int)
        found = {
            name: rounded[: 1 + tapers, start : start + size].ravel().tolist()
            for name, (start, size, tapers) in self.groups.items()
        }
        return {name: numbers for name, numbers in found.items() if any(numbers)}


def _features(first: Array, count: int) -> Array:
    return np.ravel(first) if np.ndim(first) else first + np.arange(count)


def classes(keys: Sequence[Any]) -> Array:
    """A number for each key, which equal keys share."""
    numbers = {key: number for number, key in enumerate(sorted(set(keys)))}
    return np.array([numbers[key] for key in keys])
