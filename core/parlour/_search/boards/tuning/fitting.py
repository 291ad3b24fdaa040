"""Fitting the parameters to what search has found.

A sample is a choice among rows of features, with the odds that each should have. A position is a
choice between its own row, which stands for winning, and an empty one.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from parlour._search.boards.kernel.data import WEIGHTS
from parlour._search.boards.kernel.search.features import AT_CELL, EVEN_ODDS
from parlour._search.boards.tuning.parameters import Array, Parameters
from parlour.kit.kernels import kernel

_SPREAD = 14  # how far a parameter is expected to be from its default
_ALIKE = 5  # the samples of one game that tell no more than one would
_STEPS, _REMEMBERED = 50, 10


class Samples(NamedTuple):
    terms: Array  # features and their amounts
    rows: Array  # for each, its number of terms, its phase from 0 to 1, and its odds
    choices: Array  # for each, its number of rows


@kernel(nogil=True, error_model="numpy")
def _loss(terms: Array, rows: Array, choices: Array, weights: Array, slopes: Array) -> float:
    """The cross-entropy. Its slope by each weight is added to `slopes`."""
    total, row, term, odds = 0.0, 0, 0, np.empty(choices.max())
    for count in choices:
        at = term
        for index in range(count):
            size, phase, early, late = int(rows[row + index, 0]), rows[row + index, 1], 0.0, 0.0
            for each in range(at, at + size):
                early += weights[terms[each, 0], 0] * terms[each, 1]
                late += weights[terms[each, 0], 1] * terms[each, 1]
            at, odds[index] = (
                at + size,
                min(max((late + phase * (early - late)) / EVEN_ODDS, -60), 60),
            )
            total -= rows[row + index, 2] * odds[index]
            odds[index] = np.exp(odds[index])
        whole = odds[:count].sum()
        total += np.log(whole)
        for index in range(count):
            size, phase = int(rows[row + index, 0]), rows[row + index, 1]
            slope = (odds[index] / whole - rows[row + index, 2]) / EVEN_ODDS
            for each in range(term, term + size):
                slopes[terms[each, 0], 0] += slope * phase * terms[each, 1]
                slopes[terms[each, 0], 1] += slope * (1 - phase) * terms[each, 1]
            term += size
        row += count
    return total


def fitted(parameters: Parameters, start: Array, prior: Array, batches: Sequence[Samples]) -> Array:
    """The likeliest values, given the samples and that they should be near the `prior` ones."""
    features, members, amounts = parameters.links
    tapers = np.zeros(parameters.size)
    for first, size, is_tapered in parameters.groups.values():
        tapers[first : first + size] = is_tapered

    def gathered(by_feature: Array, power: int = 1) -> Array:
        return np.bincount(members, by_feature[features] * amounts**power, parameters.size)

    def loss(values: Array) -> tuple[float, Array]:
        weights = np.ascontiguousarray(parameters.weights(values).T)
        slopes, away = np.zeros_like(weights), (values - prior) / _SPREAD
        total = sum(_loss(*each, weights, slopes) for each in batches if len(each.choices))
        early, late = slopes.T
        slope = np.array([gathered(early + late), gathered(late - early) * tapers])
        return total / _ALIKE + (away**2).sum() / 2, slope / _ALIKE + away / _SPREAD

    uses = sum(np.bincount(each.terms[:, 0], each.terms[:, 1] ** 2.0, WEIGHTS) for each in batches)
    is_placing = np.arange(WEIGHTS) >= AT_CELL
    curvature = gathered(uses * np.where(is_placing, 0.02, 0.15), 2) / EVEN_ODDS**2 / _ALIKE
    return _minimum(loss, start, 1 / (curvature + _SPREAD**-2))


def _minimum(loss: Callable[[Array], tuple[float, Array]], point: Array, scales: Array) -> Array:
    """By limited-memory BFGS."""
    (value, slope), history = loss(point), list[tuple[Array, Array]]()
    for _ in range(_STEPS):
        way, parts = -slope, []
        for step, change in reversed(history):
            parts.append(part := (step * way).sum() / (step * change).sum())
            way = way - part * change
        way *= scales * (
            (history[-1][0] * history[-1][1]).sum() / (history[-1][1] ** 2 * scales).sum()
            if history
            else 0.1
        )
        for (step, change), part in zip(history, reversed(parts), strict=True):
            way += (part - (change * way).sum() / (step * change).sum()) * step
        for _ in range(8):
            new_value, new_slope = loss(point + way)
            if new_value < value:
                break
            way /= 3
        if value - new_value < 0.02:
            break
        history = [*history[1 - _REMEMBERED :], (way, new_slope - slope)]
        point, value, slope = point + way, new_value, new_slope
    return point
