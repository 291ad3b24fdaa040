"""The launcher: a tile for each game of a shelf, with a search box."""

from functools import partial
from pathlib import Path
from time import perf_counter

from parlour import ParlourError, Session, start
from parlour.shell import (
    Listing,
    Saved,
    changes_in,
    delete_variant,
    figures_for,
    folded_up,
    search_games,
)
from parlour.shell.words import counted, itemised, joined, say
from parlour_arcade.dialogs import Message, Page
from parlour_arcade.forms.customise import Customise
from parlour_arcade.forms.settings import SettingsScreen
from parlour_arcade.forms.setup import SetUp
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.screens import tiles
from parlour_arcade.screens.history import HistoryScreen
from parlour_arcade.screens.shelves import ALL, EMPTY, FIRST, MINE, Shelves
from parlour_arcade.screens.sorting import GameFilter
from parlour_arcade.screens.statistics import Statistics
from parlour_arcade.widgets import Action, Entry, Scroller, Ui
from parlour_art.canvas import is_drawn, picture
from parlour_art.geometry import Rect
from parlour_art.paint import mix
from parlour_art.scenery.thumbnail import thumbnail

_GAP = 14
_UNFOLDED = 40  # games on a shelf, beyond which relatives are folded
_CONTINUED = 4  # unfinished games on the front page
_PICTURE_TIME = 0.008  # for each frame; the pictures that miss it come in later ones


class Launcher(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.shelves, self.search, self._filter = Shelves(app), Entry(), GameFilter()
        self._scroller = Scroller()
        self._found: tuple[str, list[Listing]] = "", []  # a search's text, and its games
        self._spent = 0.0  # on pictures, in this frame
        self._picture_time = 0.0  # so that the first frame is not kept waiting
        self._pictures_due = False
        self._scrolled_to = 0.0
        self._relatives: dict[Listing, list[Listing]] = {}  # those that are folded under each tile
        self._unfolded: list[Listing] = []  # a game and its relatives, in place of the shelf
        self.uncovered()

    def uncovered(self) -> None:
        history = self.app.home.history
        self.search.key("ctrl+a")  # so that typing begins a new search
        self._recent: list[Listing] = []
        self._unfinished: list[Saved] = []
        self._open_games, self._problem = 0, ""
        try:
            self._recent = self.app.home.recent_games(12)
            self._unfinished = history.newest(_CONTINUED, unfinished=True)
            self._open_games = history.count(unfinished=True)
        except ParlourError as error:
            self._problem = say("Cannot save: {error}", error=error)
        self.mods_changed()

    def mods_changed(self) -> None:
        self._figures: dict[str, str] = {}
        self._changes: dict[str, str] = {}
        self._found = "", []
        self.shelves.refresh(self._recent)

    def key(self, key: str) -> bool:
        listing = self.app.catalogue.games.get(self.focus.split(" ")[0])
        if key == "f1" and listing:
            self._rules(listing)
        elif key == "f1":
            self.app.show_keys()
        elif key in ("backspace", "ctrl+a"):
            self.search.key(key)
        return key in ("f1", "backspace", "ctrl+a")

    def back(self) -> None:
        self._go_to(self.shelves.chosen if self._unfolded else FIRST)

    def tick(self, seconds: float) -> bool:
        return self._pictures_due

    def type(self, text: str) -> None:
        if text.strip():
            self.focus, self._scroller = "search", Scroller()
            self.search.type(text)

    def submit(self) -> None:
        if found := self.sections()[0][1]:
            self.choose(found[0])

    def choose(self, listing: Listing) -> None:
        if (saved := self.app.home.unfinished(listing)) is None:
            self._begin(listing)
            return
        words = say("You have an unfinished game: {details}.", details=saved.details)
        fresh, old = partial(self._begin, listing), partial(self._continue, saved)
        self.app.show(
            Message(
                self.app, listing.title, words, (say("New game"), fresh), (say("Continue"), old)
            )
        )

    def sections(self) -> list[tuple[str, list[Listing]]]:
        shelf, shelves = self.shelves.chosen, self.shelves.all()
        self._relatives = {}
        if self._unfolded and not (self.search.text.strip() or self._filter.is_used):
            return [(say("{game} and its relatives", game=self._unfolded[0].title), self._unfolded)]
        heading, games = shelves.get(shelf, shelves[FIRST])
        if text := self.search.text.strip():
            if self._found[0] != text:
                self._found = text, search_games(text, self.app.catalogue.games.values())
            games = self._found[1]
        elif shelf == FIRST:
            mods = shelves[MINE]
            return [(say("Well-known games"), games), *([mods] if mods[1] else [])]
        elif not self._filter.is_used:
            sections = list(self.shelves.families.items()) if shelf == ALL else [(heading, games)]
            if shelf == ALL or len(games) > _UNFOLDED:
                return [(name, self._folded(each)) for name, each in sections]
            return sections
        games = self._filter.sifted(games)
        heading = counted(len(games), "1 game found", "{count} games found")
        return [(heading if games else say("Nothing found"), games)]

    def _folded(self, games: list[Listing]) -> list[Listing]:
        self._relatives |= (heads := folded_up(games))
        return list(heads)

    def _unfold(self, games: list[Listing]) -> None:
        self._unfolded, self._scroller = games, Scroller()

    def _begin(self, listing: Listing) -> None:
        if listing.seats == (1,):
            self.app.deal(self._session(listing), at_random=True)
        else:
            self.app.show(SetUp(self.app, listing, *self.app.home.last_answers(listing)))

    def _session(self, listing: Listing) -> Session:
        return start(listing, deal=None, board=None, **self.app.home.last_answers(listing)[0])

    def _go_to(self, shelf: str) -> None:
        self.shelves.chosen, self.search, self._scroller = shelf, Entry(), Scroller()
        self._unfolded = []

    def _favour(self, listing: Listing) -> None:
        old = self.app.settings.favourites
        others = tuple(name for name in old if name != listing.id)
        self.app.home.change(favourites=others if listing.id in old else (*old, listing.id))

    def _continue(self, saved: Saved) -> None:
        # Read afresh: another copy of Parlour may have moved in it.
        self.app.sit(self.app.home.resume(self.app.home.history.find(saved.slot.id)))

    def _rules(self, listing: Listing) -> None:
        self.app.show_rules(listing, listing.build(), partial(self._session, listing))

    def _customise(self, listing: Listing) -> None:
        self.app.show(Customise(self.app, listing, self._begin))

    def _ask_delete(self, variant: Listing) -> None:
        words = say(
            "The file of {game} moves to the folder {folder}. Your saved games of it still open.",
            game=variant.title,
            folder=self.app.home.folder / "deleted",
        )
        delete = (say("Delete"), partial(delete_variant, variant))
        self.app.show(Message(self.app, say("Delete this variant?"), words, delete))

    def _show_calendar(self) -> None:
        from parlour_arcade.screens.daily import Daily

        self.app.show(Daily(self.app))

    def _faults(self) -> None:
        page = joined(
            "\n\n", [say("Everything else works."), itemised(map(str, self.app.catalogue.faults))]
        )
        self.app.show(Page(self.app, say("What did not load"), page))

    def draw(self, ui: Ui) -> None:
        self._spent, self._pictures_due = 0.0, False
        shelf = "" if self.search.text.strip() else self.shelves.chosen
        side, main = ui.area.split_left(184)
        top, body = main.inset(20, 0).split_top(62)
        ui.field("search", top.inset(0, 13), self.search, say("Type to search"))
        if faults := self.app.catalogue.faults:
            names = ", ".join(dict.fromkeys(Path(fault.plugin).name for fault in faults))
            body = _draw_notice(ui, body, say("Did not load: {names}", names=names), self._faults)
        if self._problem:
            body = _draw_notice(ui, body, self._problem)
        if shelf != FIRST:
            row, body = body.split_top(50)
            self._filter.draw(ui, row.split_top(42)[0], lambda: self._scroller.by(-1e9))
        with ui.scrolling(self._scroller, body) as page:
            if self._scroller.offset != self._scrolled_to:  # a page in motion waits for no picture
                self._scrolled_to, self._picture_time = self._scroller.offset, 0.0
            y = self._draw_unfinished(ui, page) if self._unfinished and shelf == FIRST else page.y
            for heading, games in self.sections():
                ui.text(heading, Rect(page.x, y, page.width, 32), 19, face="title")
                y = self._tiles(ui, page._replace(y=y + 38), games) + 6
                if not games and shelf in EMPTY:
                    ui.text(EMPTY[shelf], Rect(page.x, y, page.width, 20), 14, ui.theme.muted)
            self._scroller.height = y - page.y
        pages: dict[str, Action] = {
            say("Play on my phone"): self.app.show_phone_link,
            say("Every day"): self._show_calendar,
            say("History"): lambda: self.app.show(HistoryScreen(self.app)),
            say("Statistics"): lambda: self.app.show(Statistics(self.app)),
            say("Settings"): lambda: self.app.show(SettingsScreen(self.app)),
        }
        self.shelves.draw(ui, side, bool(shelf), self._go_to, pages)
        self._picture_time = _PICTURE_TIME

    def _draw_unfinished(self, ui: Ui, page: Rect) -> float:
        heading = page._replace(height=32)
        ui.text(say("Continue"), heading, 19, face="title")
        across, width = _columns(page)
        if self._open_games > across:
            label, spot = say("All {count}", count=self._open_games), heading.split_right(90)[0]
            ui.link(
                label,
                spot,
                lambda: self.app.show(HistoryScreen(self.app, "unfinished")),
                "unfinished",
            )
        for number, saved in enumerate(self._unfinished[:across]):
            rect = Rect(page.x + number * (width + _GAP), page.y + 38, width, 60)
            tiles.draw_backing(
                ui, rect, f"continue {saved.slot.id}", partial(self._continue, saved)
            )
            tiles.draw_unfinished(ui, rect, saved)
        return page.y + 112

    def _tiles(self, ui: Ui, page: Rect, games: list[Listing]) -> float:
        """Draw rows of tiles from the top of the page, and return where they end."""
        across, width = _columns(page)
        pitch = width * 0.56 + tiles.WORDS + _GAP
        for number, listing in enumerate(games):
            x, y = page.x + number % across * (width + _GAP), page.y + number // across * pitch
            # The keyboard can reach a row beyond the window, and scrolling brings the next.
            if -2 * pitch < y < ui.area.height + pitch:
                self._tile(ui, Rect(x, y, width, pitch - _GAP), listing)
        return page.y + -(-len(games) // across) * pitch

    def _tile(self, ui: Ui, rect: Rect, listing: Listing) -> None:
        tiles.draw_backing(ui, rect, listing.id, partial(self.choose, listing))
        steps = (self._rules, self._customise, self._favour, self._ask_delete)
        actions = tiles.TileActions(*(partial(step, listing) for step in steps))
        if listing.own_file and listing.id not in self._changes:
            self._changes[listing.id] = changes_in(listing)
        starred, words = listing.id in self.app.settings.favourites, self._changes.get(listing.id)
        tiles.draw_game(ui, rect, listing, words or listing.blurb, actions, starred)
        frame = tiles.picture_frame(rect)
        drawing = (thumbnail, listing, None, *ui.pixels(frame)[2:], ui.px(7), ui.theme)
        if not ui.shows(frame):
            return
        if is_drawn(*drawing) or self._spent < self._picture_time:
            began = perf_counter()
            faults = len(self.app.catalogue.faults)
            ui.put_in(picture(*drawing), frame)
            if listing.id not in self._figures and self._spent < self._picture_time:
                self._figures[listing.id] = self._brief_figures(listing)
            tiles.draw_figures(ui, frame, self._figures.get(listing.id, ""))
            self._pictures_due |= listing.id not in self._figures
            self._pictures_due |= len(self.app.catalogue.faults) > faults  # it did not start
            self._spent += perf_counter() - began
        else:
            ui.panel(frame, ui.theme.table, 7)
            self._pictures_due = True
        if relatives := self._relatives.get(listing):
            unfold = partial(self._unfold, [listing, *relatives])
            tiles.draw_relatives(ui, frame, f"{listing.id} relatives", len(relatives), unfold)

    def _brief_figures(self, listing: Listing) -> str:
        """They are for the game that the tile would start, with the options last chosen."""
        if listing.seats != (1,):
            return ""
        try:
            found = figures_for(listing, listing.build(self.app.home.last_answers(listing)[0]))
        except ParlourError:
            return ""
        return found.brief if found else ""


def _columns(page: Rect) -> tuple[int, float]:
    """How many tiles fit across, and the width of each."""
    across = max(1, int((page.width + _GAP) / (244 + _GAP)))
    return across, (page.width + _GAP) / across - _GAP


def _draw_notice(ui: Ui, body: Rect, words: str, details: Action | None = None) -> Rect:
    notice = body.split_top(38)[0]
    ui.panel(notice, mix(ui.theme.panel, ui.theme.warning, 0.2), 8)
    rest = notice.inset(4)
    if details:
        rest = ui.buttons_from_right(rest, (say("Details"), details))
    ui.block(words, rest.inset(8, 0), 13)
    return body.split_top(46)[1]
