"""Choosing a move by trying each in the same guesses at the hidden cards, in plain Python."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour._contract.stop import Stop

__all__ = ["best_tried"]

Choice = TypeVar("Choice")
Guess = TypeVar("Guess")

_BATCH = 12  # guesses between looks for choices that are out of the running


def best_tried(
    choices: Sequence[Choice],
    guess: Callable[[], Guess],
    worth: Callable[[Guess, Choice], float],
    stop: Stop,
    most: int = 1000,
) -> Choice:
    """The choice of greatest `worth` on average, over at `most` that many guesses.

    Put first the one that rules of thumb prefer. It stands unless another leads by more than luck
    is likely to give, so that a short search does no harm.
    """
    results: dict[int, list[float]] = {n: [] for n in range(len(choices))}
    for tried in range(1, most + 1):
        if len(results) == 1:
            break
        state = guess()
        found = {n: worth(state, choices[n]) for n in results if not stop()}
        if len(found) < len(results):
            break
        for n, result in found.items():
            results[n].append(result)
        if tried % _BATCH == 0:
            best = max(results.values(), key=sum)
            results = {n: own for n, own in results.items() if _lead(best, own, 2.5) <= 0}
    usual = next(iter(results.values()))
    return choices[max(results, key=lambda n: _lead(results[n], usual, 0.7))]


def _lead(ours: Sequence[float], theirs: Sequence[float], errors: float) -> float:
    """The mean difference, less that many standard errors."""
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    if len(gaps) < 4:
        return 0
    mean = sum(gaps) / len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return float(mean - errors * (variance / len(gaps)) ** 0.5)
