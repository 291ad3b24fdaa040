"""The launcher's shelves, and the list of them at its side."""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.shell import Listing, families, featured
from parlour.shell.words import say
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Action, Scroller, Ui
from parlour_art.geometry import Rect

FIRST, ALL, FAVOURITES, RECENT, MINE = "first", "all", "favourites", "recent", "mine"
_OWN = {
    FIRST: say("Start here"),
    ALL: say("All games"),
    FAVOURITES: say("Favourites"),
    RECENT: say("Recent"),
    MINE: say("My variants"),
}
EMPTY = {
    FAVOURITES: say("Press the star on a game to keep it here."),
    RECENT: say("Nothing played yet."),
    MINE: say("Press Customise on a game to make a variant of your own."),
}


class Shelves:
    """The launcher's own are known by a word in lower case, and the rest by `family NAME`."""

    def __init__(self, app: Navigator) -> None:
        self._app, self._scroller = app, Scroller()
        self.chosen = FIRST
        self.refresh([])

    def refresh(self, recent: list[Listing]) -> None:
        games = self._app.catalogue.games
        self.families = families(games.values())
        mods = [game for game in games.values() if game.is_mod]
        self._recent, self._mods = [games[g.id] for g in recent if g.id in games], mods

    def all(self) -> dict[str, tuple[str, list[Listing]]]:
        """Each one's title and games."""
        games = self._app.catalogue.games
        own = {
            FIRST: featured(),
            ALL: list(games.values()),
            FAVOURITES: [games[name] for name in self._app.settings.favourites if name in games],
            RECENT: self._recent,
            MINE: self._mods,
        }
        shelves = {shelf: (_OWN[shelf], own[shelf]) for shelf in own}
        return shelves | {f"family {name}": (name, each) for name, each in self.families.items()}

    def draw(
        self,
        ui: Ui,
        side: Rect,
        lit: bool,
        go: Callable[[str], object],
        pages: Mapping[str, Action],
    ) -> None:
        ui.fill(side, ui.theme.panel)
        title, side = side.inset(12, 0).split_top(66)
        ui.text("Parlour", title.inset(10, 0), 32, ui.theme.accent, "title")
        foot, side = side.split_bottom(16 + 36 * len(pages))
        shelves = self.all()
        with ui.scrolling(self._scroller, side) as page:
            for number, (shelf, (label, games)) in enumerate(shelves.items()):
                y = page.y + 4 + number * 36 + 12 * (shelf not in _OWN)
                row, chosen = Rect(page.x, y, page.width, 34), lit and shelf == self.chosen
                _draw_row(ui, row, label, partial(go, shelf), chosen, len(games))
            self._scroller.height = len(shelves) * 36 + 20
        ui.fill(foot._replace(height=1), ui.theme.control)
        for number, (label, action) in enumerate(pages.items()):
            _draw_row(ui, Rect(foot.x, foot.y + 8 + number * 36, foot.width, 34), label, action)


def _draw_row(
    ui: Ui, row: Rect, label: str, action: Action, chosen: bool = False, count: int = 0
) -> None:
    if ui.control(f"side {label}", row, action) or chosen:
        ui.panel(row, ui.theme.control, 8)
    number, words = row.inset(10, 1).split_right(26)
    ui.block(label, words, face="bold" if chosen else "body")
    ui.text(str(count or ""), number, 12, ui.theme.muted, align="right")
    ui.ring(f"side {label}", row)
