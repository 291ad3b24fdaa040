"""The share of a form's game that can be won, found a few deals at a time in the background."""

from collections.abc import Callable
from typing import Any

from parlour import Game, Session
from parlour.shell import Home, Search
from parlour.shell.words import joined, say, winnable_share
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect

_DEALS, _SECONDS = 200, 0.5


class Winnable:
    def __init__(self, home: Home, deal: Callable[[], Session]) -> None:
        self._home, self._deal = home, deal
        self._game: Game[Any, Any] | None = None
        self._verdicts: list[str] = []
        self._search: Search[list[str]] | None = None

    @property
    def searching(self) -> bool:
        return self._search is not None

    def follow(self, game: Game[Any, Any] | None) -> bool:
        """Survey the game as it now stands. Returns whether there is anything new to show."""
        search, self._search = self._search, None  # one that fails is not tried again
        if game != self._game:
            self._game, self._verdicts = game, []
            if search:
                search.cancel()
        elif search and search.ready():
            self._verdicts += search.answer
        else:
            self._search = search
            return False
        done = len(self._verdicts)
        if game and game.players == 1 and game.for_score is not True and done < _DEALS:
            self._search = self._home.verdicts(self._deal(), range(done + 1, done + 3), _SECONDS)
        return True

    def stop(self) -> None:
        if self._search:
            self._search.cancel()

    def draw(self, ui: Ui, rect: Rect) -> None:
        theme, verdicts = ui.theme, self._verdicts
        if not verdicts:
            words = self._home.news or say("Estimating how many deals can be won…")
            ui.paragraph(words if self._search else "", rect, 14, theme.muted)
            return
        share, counts = winnable_share(verdicts)
        note = say("{counts}, at half a second each, with every card in view.", counts=counts)
        if unknown := verdicts.count("unknown"):
            note = joined(" ", [note, say("Any unknown deal may be winnable too.")])
            if 2 * unknown > len(verdicts):
                share = say("Most deals are too hard to decide")
            elif "won" not in verdicts:
                share = say("No win has been found so far")
        heading, rect = rect.split_top(24)
        ui.text(
            share, heading, 14 if ui.measure(share, 14, "bold") < rect.width else 12, face="bold"
        )
        bar, rect = rect.split_top(16)
        bar = bar.inset(0, 5)
        parts = ((verdicts.count("won"), theme.accent), (unknown, theme.control))
        for count, colour in (*parts, (verdicts.count("lost"), theme.warning)):
            part, bar = bar.split_left(heading.width * count / len(verdicts))
            ui.fill(part, colour)
        ui.paragraph(note, rect, 12, theme.muted)
