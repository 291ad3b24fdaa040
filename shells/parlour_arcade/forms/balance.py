"""Whether a form's game is fair, found a game at a time in the background."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from parlour import Game, Session
from parlour.shell import Home, tokens_of
from parlour.shell.words import counted, joined, percent, say, sentence
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect

if TYPE_CHECKING:
    from parlour import Study
    from parlour.shell import RunningStudy


class Balance:
    def __init__(self, home: Home, deal: Callable[[], Session]) -> None:
        self._home, self._deal = home, deal
        self._game: Game[Any, Any] | None = None
        self._running: RunningStudy | None = None

    @property
    def searching(self) -> bool:
        return self._running is not None and not self._running.is_done

    def follow(self, game: Game[Any, Any] | None) -> bool:
        """Study the game as it now stands. Returns whether there is anything new to show."""
        if game == self._game:
            return self._running is not None and self._running.advance()
        self.stop()
        self._game = game
        self._running = self._home.study(self._deal()) if game and len(game.teams) > 1 else None
        return True

    def stop(self) -> None:
        if self._running:
            self._running.cancel()

    def draw(self, ui: Ui, rect: Rect) -> None:
        running, game, theme = self._running, self._game, ui.theme
        if running and running.problem:
            ui.paragraph(sentence(running.problem), rect, 12, theme.warning, most=3)
        elif running and running.study and game:
            _draw_study(ui, rect, running.study, game)
        else:
            ui.paragraph(say("Playing it, to see whether it is fair…"), rect, 14, theme.muted)


def _draw_study(ui: Ui, rect: Rect, study: "Study", game: Game[Any, Any]) -> None:
    from parlour.shell import answers_from

    heading, rect = rect.split_top(24)
    verdict = answers_from(study, game)[0].verdict
    ui.text(
        verdict, heading, 14 if ui.measure(verdict, 14, "bold") < rect.width else 12, face="bold"
    )
    bar, rect = rect.split_top(16)
    ui.fill(bar.inset(0, 3), ui.theme.control)
    bar, tokens = bar.inset(1, 4), tokens_of(game)
    wins = [study.wins[team[0]] for team in study.teams]
    unit = bar.width / (sum(wins) + study.draws + study.unfinished)
    for team, won in zip(study.teams, wins, strict=True):
        part, bar = bar.split_left(unit * won)
        ui.fill(part, tokens[team[0] % len(tokens)].colour)
    note = counted(
        study.games,
        "Wins {wins} and draws {draws}, in 1 game of {moves} moves at medium.",
        "Wins {wins} and draws {draws}, in {count} games of about {moves} moves at medium.",
        wins=joined(" : ", [percent(won / study.games) for won in wins]),
        draws=percent(study.draws / study.games),
        moves=round(study.length.mean),
    )
    ui.paragraph(note, rect, 12, ui.theme.muted)
