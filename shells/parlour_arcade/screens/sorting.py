"""Sorting and filtering the launcher's games by how often they can be won, and in how long."""

from collections.abc import Callable
from functools import partial

from parlour.shell import Figures, Listing, usual_figures
from parlour.shell.words import say
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect

Measure = Callable[[Figures], float]


def _chance(figures: Figures) -> float:
    return figures.won / figures.total


def _length(figures: Figures) -> float:
    return figures.moves or float("inf")


_CAPTIONS = {"order": say("Order"), "chance": say("Can be won"), "length": say("A win takes")}
# Each choice's words, and its sort key or its test. The first of each does nothing.
_CHOICES: dict[str, list[tuple[str, Measure | None]]] = {
    "order": [
        (say("by family"), None),
        (say("easiest first"), lambda figures: -_chance(figures)),
        (say("hardest first"), lambda figures: _chance(figures) + figures.unknown / figures.total),
        (say("shortest first"), _length),
        (say("longest first"), lambda figures: -figures.moves),
    ],
    "chance": [
        (say("at any odds"), None),
        (say("3 times in 4, or more"), lambda figures: _chance(figures) >= 0.75),
        (say("sometimes"), lambda figures: 0.25 <= _chance(figures) < 0.75),
        (say("under 1 time in 4"), lambda figures: _chance(figures) < 0.25),
    ],
    "length": [
        (say("any time"), None),
        (say("under 70 moves"), lambda figures: _length(figures) < 70),
        (say("70 to 130 moves"), lambda figures: 70 <= _length(figures) <= 130),
        (say("over 130 moves"), lambda figures: figures.moves > 130),
    ],
}


class GameFilter:
    def __init__(self) -> None:
        self._chosen = dict.fromkeys(_CHOICES, 0)

    @property
    def is_used(self) -> bool:
        return any(self._chosen.values())

    def sifted(self, games: list[Listing]) -> list[Listing]:
        """A game with no figures passes no filter, and comes last in any order."""
        order, *tests = (_CHOICES[name][index][1] for name, index in self._chosen.items())
        figures = {game.id: found for game in games if (found := usual_figures(game))}
        for test in filter(None, tests):
            games = [game for game in games if game.id in figures and test(figures[game.id])]
        if order is None:
            return games
        measured = sorted((g for g in games if g.id in figures), key=lambda g: order(figures[g.id]))
        return measured + [game for game in games if game.id not in figures]

    def draw(self, ui: Ui, row: Rect, changed: Callable[[], object]) -> None:
        width = min(220, (row.width + 8) / len(_CHOICES))
        for name, index in self._chosen.items():
            spot, row = row.split_left(width)
            step, words = partial(self._step, name, changed), _CHOICES[name][index][0]
            ui.stepper(name, spot.split_right(8)[1], words, step, caption=_CAPTIONS[name])

    def _step(self, name: str, changed: Callable[[], object], step: int) -> None:
        self._chosen[name] = (self._chosen[name] + step) % len(_CHOICES[name])
        changed()
