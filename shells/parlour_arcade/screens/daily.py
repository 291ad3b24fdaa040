"""The calendar of daily deals and puzzles, with the player's streak and ratings."""

from datetime import date, timedelta
from functools import partial

from parlour import start
from parlour.shell import Day, Listing, Rating
from parlour.shell.words import counted, joined, listed, say
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.screens.graph import draw_graph
from parlour_arcade.table.felt.marks import BETTER, GRADE_COLOURS
from parlour_arcade.widgets import Action, Scroller, Ui
from parlour_art import icons
from parlour_art.geometry import Rect
from parlour_art.paint import mix

_PUZZLE, _PITCH = GRADE_COLOURS["?!"], 48


class Daily(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.uncovered()
        self._chosen = self._month = self.calendar.today
        self._steps = {"deal": 0, "puzzle": 0}  # from the day's own game
        self._scroller, self.focus = Scroller(), "Play"

    def uncovered(self) -> None:
        learning = self.app.home.learning
        self.calendar, self._ratings = learning.calendar(), learning.ratings()

    def draw(self, ui: Ui) -> None:
        body = self.titled(ui, say("Every day"))
        body = Rect.around(body.centre, min(body.width - 32, 1080), min(body.height - 32, 700))
        left, right = body.split_left(body.width * 0.54)
        self._draw_month(ui, left)
        day, below = right.split_left(14)[1].split_top(262)
        self._draw_day(ui, day, self.calendar.day(self._chosen))
        self._draw_ratings(ui, below.split_top(14)[1])

    def _choose(self, when: date) -> None:
        self._chosen, self._steps = when, dict.fromkeys(self._steps, 0)

    def _turn(self, months: int) -> None:
        self._month = (self._month.replace(day=15) + timedelta(30 * months)).replace(day=1)

    def _step(self, kind: str, step: int) -> None:
        self._steps[kind] += step

    def _solve(self, game: Listing, which: int | str) -> None:
        self.app.puzzle(start(game), which)

    def _draw_month(self, ui: Ui, panel: Rect) -> None:
        theme, calendar = ui.theme, self.calendar
        ui.panel(panel, theme.panel, 12)
        streak, rest = panel.inset(18, 12).split_top(64)
        count, streak = streak.split_left(ui.measure(str(calendar.streak), 40, "bold") + 18)
        ui.text(
            str(calendar.streak),
            count,
            44,
            theme.accent if calendar.streak else theme.muted,
            "title",
        )
        ui.block(calendar.words, streak.inset(0, 6), 15)
        heading, rest = rest.split_top(44)
        is_latest = self._month.replace(day=1) >= calendar.today.replace(day=1)
        later, heading = heading.inset(0, 4).split_right(36)
        earlier, heading = heading.split_right(36)
        ui.button("", earlier, partial(self._turn, -1), "quiet", icons.BACK, "Earlier")
        ui.button(
            "",
            later,
            None if is_latest else partial(self._turn, 1),
            "quiet",
            icons.FORWARD,
            "Later",
        )
        ui.text(calendar.month_name(self._month), heading, 20, face="title")
        legend, rest = rest.split_bottom(28)
        for label, colour in (
            (say("Deal won"), BETTER),
            (say("Puzzle solved"), _PUZZLE),
            (say("Done on the day"), theme.accent),
        ):
            spot, legend = legend.split_left(min(ui.measure(label, 12) + 34, legend.width))
            ui.panel(Rect(spot.x, spot.y + 12, 10, 10), colour, 5)
            ui.text(label, spot.split_left(15)[1].split_top(6)[1], 12, theme.muted)
        names, grid = rest.split_top(24)
        weeks, width = calendar.month(self._month), grid.width / 7
        for column, name in enumerate(calendar.weekdays):
            cell = names._replace(x=names.x + column * width, width=width)
            ui.text(name, cell, 12, theme.muted, align="centre")
        height = grid.height / len(weeks)
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day:
                    cell = Rect(grid.x + column * width, grid.y + row * height, width, height)
                    self._draw_cell(ui, cell.inset(3), day)

    def _draw_cell(self, ui: Ui, cell: Rect, day: Day) -> None:
        theme, name, today = ui.theme, f"day {day.number}", self.calendar.today
        if day.date > today:
            ui.text(str(day.date.day), cell, 15, mix(theme.muted, theme.panel, 0.5), align="centre")
            return
        hover = ui.control(name, cell, partial(self._choose, day.date))
        fill, ink = (theme.accent, theme.on_accent) if day.counts else (theme.control, theme.text)
        ui.panel(cell, mix(fill, theme.text, 0.14 * hover), 8)
        if day.date == self._chosen:
            ui.panel(cell.inset(-2), theme.text, 10, line=2)
        ui.text(str(day.date.day), cell, 15, ink, "bold" if day.date == today else "body", "centre")
        dots = [(BETTER, 0 if day.won else 1.5)] * bool(day.won or day.tried)
        dots += [(_PUZZLE, 0)] * bool(day.solved)
        for number, (colour, line) in enumerate(dots):
            x = cell.centre[0] + 14 * number - 7 * (len(dots) - 1)
            ui.panel(Rect.around((x, cell.bottom - 11), 10, 10), colour, 5, line)
        ui.ring(name, cell)

    def _draw_day(self, ui: Ui, panel: Rect, day: Day) -> None:
        ui.panel(panel, ui.theme.panel, 12)
        heading, rest = panel.inset(18, 10).split_top(36)
        ui.text(day.title, heading, 20, face="title")
        deal, rest = rest.split_top(82)
        puzzle, rest = rest.split_top(82)
        if games := self.calendar.patiences:
            game = self._draw_choice(
                ui, deal, "deal", say("The deal of the day"), day, games, day.won
            )
            self._draw_go(
                ui, deal, say("Play"), lambda: self.app.deal(start(game, deal=day.number))
            )
        if games := self.calendar.board_games:
            other = self._draw_choice(
                ui, puzzle, "puzzle", say("The puzzle of the day"), day, games, day.solved
            )
            solve = partial(self._solve, other)
            self._draw_go(ui, puzzle, say("Solve"), partial(solve, day.number))
            more = (say("More puzzles"), partial(solve, ""))
            ui.buttons_from_right(
                rest.split_top(34)[0], (say("From my own games"), partial(solve, "mine")), more
            )

    def _draw_choice(
        self,
        ui: Ui,
        room: Rect,
        kind: str,
        label: str,
        day: Day,
        games: list[Listing],
        done: list[Listing],
    ) -> Listing:
        game = games[(games.index(day.choice_of(games)) + self._steps[kind]) % len(games)]
        words, row = room.split_top(30)
        tally = say("Done: {games}", games=listed(each.title for each in done)) if done else ""
        ui.block(
            joined(" · ", [label, tally]), words, 13, ui.theme.accent if done else ui.theme.muted
        )
        ui.stepper(
            kind, row.split_top(40)[0].split_right(108)[1], game.title, partial(self._step, kind)
        )
        return game

    def _draw_go(self, ui: Ui, room: Rect, label: str, action: Action) -> None:
        ui.button(
            label, room.split_top(30)[1].split_top(40)[0].split_right(100)[0], action, "primary"
        )

    def _draw_ratings(self, ui: Ui, panel: Rect) -> None:
        ui.panel(panel, ui.theme.panel, 12)
        heading, rest = panel.inset(18, 10).split_top(36)
        ui.text(say("Ratings"), heading, 20, face="title")
        if not self._ratings:
            words = say(
                "Play a game against the computer, with no hint or undo, to get a rating in it."
            )
            ui.paragraph(words, rest, 14, ui.theme.muted)
        self._scroller.height = len(self._ratings) * _PITCH
        is_shared = len({rating.player for rating in self._ratings}) > 1
        with ui.scrolling(self._scroller, rest) as page:
            for number, rating in enumerate(self._ratings):
                row = Rect(page.x, page.y + number * _PITCH, page.width, _PITCH - 6)
                if ui.shows(row):
                    _draw_rating(ui, row, rating, is_shared)


def _draw_rating(ui: Ui, row: Rect, rating: Rating, is_named: bool) -> None:
    figure, row = row.split_right(66)
    ui.text(rating.figure, figure, 19, ui.theme.accent, "bold", "right")
    if row.width > 300:
        plot, row = row.split_right(90)
        low, high = min(rating.course) - 30, max(rating.course) + 30
        heights = [(value - low) / (high - low) for value in rating.course]
        draw_graph(ui, plot.inset(4, 6), heights, len(heights) - 1, ui.theme.muted)
    title, detail = row.split_top(22)
    ui.text(
        joined(" · ", [rating.listing.title, rating.player if is_named else ""]),
        title,
        15,
        face="bold",
    )
    games = counted(len(rating.course), "1 game", "{count} games")
    ui.text(joined(" · ", [games, rating.suggestion]), detail, 12, ui.theme.muted)
