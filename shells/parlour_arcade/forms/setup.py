"""The set-up form, made from a game's seats and options."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import attrs

from parlour import ParlourError
from parlour.shell import (
    LEVELS,
    NAME_LIMIT,
    Listing,
    Seat,
    Value,
    as_guest,
    figures_for,
    read_seats,
    tokens_of,
    with_own_name,
)
from parlour.shell.words import capitalised, joined, say
from parlour_arcade.forms.form_screen import FormScreen
from parlour_arcade.forms.options_form import form_row
from parlour_arcade.forms.settings import step_setting
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Entry, Scroller, Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.painter import counter_picture

if TYPE_CHECKING:
    from parlour.shell import Rating


@attrs.define
class _Chair:
    name: Entry
    level: str | None
    token: int
    guest: bool = False


class SetUp(FormScreen):
    def __init__(
        self, app: Navigator, listing: Listing, values: Mapping[str, Value], seats: Sequence[Seat]
    ) -> None:
        super().__init__(app, listing, values)
        self.focus = "Start"
        self._scroller = Scroller()
        self._tokens = tokens_of(listing.game)
        self._measured: tuple[object, str] = None, ""  # a game, and its figures in words
        self._rated: tuple[str, Rating | None] = "", None  # a person, and their rating
        self._chairs: list[_Chair] = []
        for index, seat in enumerate(seats):
            given = read_seats(["computer" if seat.level else ""] * len(seats))[index]
            unnamed = seat.name in (given.name, app.settings.name, as_guest(given, index).name)
            name = Entry("" if unnamed else seat.name, NAME_LIMIT)
            token = seat.token % len(self._tokens)
            self._chairs.append(_Chair(name, seat.level, token, seat.guest))

    @property
    def chairs(self) -> list[_Chair]:
        players = self.form.game.players if self.form.game else len(self._chairs)
        while len(self._chairs) < players:
            taken = {chair.token for chair in self._chairs}
            token = next((t for t in range(len(self._tokens)) if t not in taken), 0)
            level = read_seats(["computer"])[0].level if self._chairs else None
            self._chairs.append(_Chair(Entry(limit=NAME_LIMIT), level, token))
        return self._chairs[:players]

    def submit(self) -> None:
        if self.form.game:
            self.app.home.remember(session := self.start(), seats := self._seats())
            self.app.deal(session, seats, at_random=True)

    def draw(self, ui: Ui) -> None:
        left, right, bar = self.panels(ui, self.listing.title)
        if players := self.listing.options.get("players"):
            self.form.draw_control(ui, left.split_top(34)[0].split_right(132)[0], players)
        left = self.heading(ui, left, say("Players"))
        with ui.scrolling(self._scroller, left) as page:
            for index, chair in enumerate(self.chairs):
                self._draw_chair(
                    ui, Rect(page.x, page.y + 4 + index * 58, page.width, 52), index, chair
                )
            self._scroller.height = len(self.chairs) * 58 + 8
        below = left.split_top(self._scroller.height + 6)[1]
        if len(self.chairs) > 1:
            below = self._draw_clock(ui, self._draw_rating(ui, below))
        if words := self._figures():
            note, below = below.split_bottom(18 * len(ui.wrap(words, below.width, 12)) + 12)
            ui.paragraph(words, note.split_top(12)[1], 12, ui.theme.muted)
        self.draw_picture(ui, below)
        self.draw_options(ui, right, without="players")
        rules, start = (self.rules, self.submit) if self.form.game else (None, None)
        rest = ui.buttons_from_right(
            bar, (say("Rules"), rules), (say("Start"), start), primary=say("Start")
        )
        ui.block(self.form.problem, rest, 14, ui.theme.warning)

    def _seats(self) -> list[Seat]:
        """A blank name is the player's own, or else the usual one for its seat."""
        usual = read_seats(["computer" if chair.level else "" for chair in self.chairs])
        seats = [
            Seat(chair.name.text.strip() or seat.name, chair.level, chair.token)
            for chair, seat in zip(self.chairs, usual, strict=True)
        ]
        seats = [as_guest(s, n) if self.chairs[n].guest else s for n, s in enumerate(seats)]
        return with_own_name(seats, self.app.settings.name)

    def _figures(self) -> str:
        if (game := self.form.game) != self._measured[0]:
            found = figures_for(self.listing, game) if game else None
            self._measured = game, found.words if found else ""
        return self._measured[1]

    def _draw_rating(self, ui: Ui, room: Rect) -> Rect:
        """Of a lone person against computers, with a button for the level that suits it."""
        people = [seat.name for seat in self._seats() if seat.level is None]
        if len(people) != 1 or room.height < 48:
            return room
        if self._rated[0] != people[0]:
            self._rated = people[0], None
            with suppress(ParlourError):  # the launcher says that the history cannot be read
                self._rated = people[0], self.app.home.learning.rating(self.listing, people[0])
        if (rating := self._rated[1]) is None:
            return room
        row, room = room.split_top(48)
        computers = [chair for chair in self.chairs if chair.level]

        def match() -> None:
            for chair in computers:
                chair.level = rating.level

        if any(chair.level != rating.level for chair in computers):
            row = ui.buttons_from_right(row.inset(0, 6), (say("Play that level"), match))
        words = joined(" ", [rating.words, rating.suggestion])
        ui.block(words, row.split_right(8)[1], 13, ui.theme.accent)
        return room

    def _draw_clock(self, ui: Ui, room: Rect) -> Rect:
        if room.height < 60:  # it is in the settings too
            return room
        option, now = self.app.settings.options()["clock"], self.app.settings.clock
        rect, height = form_row(
            ui, room, option.label, say("Minutes each, and seconds more a turn."), 118
        )
        ui.stepper("clock", rect, option.shown(now), partial(step_setting, self.app, option))
        return room.split_top(height)[1]

    def _draw_chair(self, ui: Ui, row: Rect, index: int, chair: _Chair) -> None:
        token, (badge, row) = self._tokens[chair.token], row.split_left(70)
        name = f"token {index}"
        if self.listing.game.tokens and ui.control(name, badge, partial(self._next_token, chair)):
            ui.panel(badge, ui.theme.control, 8)
        ui.put(counter_picture(ui, token, 34), (badge.centre[0], badge.y + 19))
        ui.text(
            token.name, badge.split_bottom(15)[0].inset(-6, 0), 10.5, ui.theme.muted, align="centre"
        )
        ui.ring(name, badge)
        row = row.split_left(10)[1].inset(0, 8)
        kind, row = row.split_right(118)
        if chair.level:
            level, row = row.split_right(8)[1].split_right(118)
            words = capitalised(Seat("", chair.level).strength)
        if row.width > 80:  # in a narrow window, a computer goes by its usual name
            ui.field(f"name {index}", row.split_right(8)[1], chair.name, self._seats()[index].name)
        if chair.level:
            ui.stepper(f"level {index}", level, words, partial(self._next_level, chair))
        words = say("Computer") if chair.level else say("Guest") if chair.guest else say("Person")
        caption = say("By a link") if chair.guest else ""
        ui.stepper(f"kind {index}", kind, words, partial(self._next_kind, chair), caption=caption)

    def _next_kind(self, chair: _Chair, step: int) -> None:
        computer = [(chair.level or read_seats(["computer"])[0].level, False)]
        kinds = [(None, False), *computer * (len(self.chairs) > 1), (None, True)]
        now = (chair.level, chair.guest)
        chair.level, chair.guest = kinds[
            (kinds.index(now) + step if now in kinds else 0) % len(kinds)
        ]

    def _next_level(self, chair: _Chair, step: int) -> None:
        levels = self.app.home.engines.levels(self.form.game) if self.form.game else LEVELS
        index = levels.index(chair.level) + step if chair.level in levels else len(LEVELS) - 1
        chair.level = levels[min(max(index, 0), len(levels) - 1)]

    def _next_token(self, chair: _Chair) -> None:
        """Take the next counter. Whoever had it gets this seat's old one, so all stay different."""
        wanted = (chair.token + 1) % len(self._tokens)
        free = set(range(len(self._tokens))) - {other.token for other in self.chairs}
        if free:
            wanted = min(free, key=lambda token: (token - wanted) % len(self._tokens))
        for other in self._chairs:
            if other.token == wanted:
                other.token = chair.token
        chair.token = wanted
