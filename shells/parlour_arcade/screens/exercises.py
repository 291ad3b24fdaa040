"""Lessons, puzzles and second tries: a table at which there is one thing to do."""

from collections.abc import Callable, Sequence
from functools import partial

import attrs

from parlour import ParlourError, Refusal, Session
from parlour.shell import Exercise, Preparation
from parlour.shell.words import capitalised, joined, say
from parlour_arcade.screen import Navigator
from parlour_arcade.screens.waiting import Waiting
from parlour_arcade.table.controls.bars import Bars, draw_title
from parlour_arcade.table.felt import celebration
from parlour_arcade.table.felt.marks import BETTER, GRADE_COLOURS, Marks
from parlour_arcade.table.felt.stage import Stage
from parlour_arcade.table.screen import Table
from parlour_arcade.widgets import Action, Scroller, Ui
from parlour_art.geometry import Rect
from parlour_art.paint import faded
from parlour_art.scenery.painter import Painter

Button = tuple[str, Action | None]
Puzzles = Preparation[list[Exercise]]

_PAUSE = 0.7  # seconds before a reply, or before a wrong move is taken back
_WRONG, _ROW = GRADE_COLOURS["??"], 26


@attrs.frozen
class Series:
    """`more` is offered after the last, and `extra` throughout."""

    heading: str
    exercises: Sequence[Exercise]
    more: Button | None = None
    extra: Button | None = None
    is_listed: bool = False
    ahead: list[Puzzles] = attrs.Factory(list)  # the search for `more`, unless it has failed


def show_lessons(app: Navigator, session: Session) -> None:
    def found(exercises: list[Exercise]) -> None:
        watch = say("Watch it played"), partial(app.teach, session, watching=True)
        app.show(ExerciseScreen(app, Series(say("How to play"), exercises, None, watch, True)))

    words, search = say("Setting out the lessons…"), app.home.learning.lessons(session)
    app.show(Waiting(app, session.listing.title, words, search, found))


def show_puzzles(
    app: Navigator, session: Session, which: int | str, search: Puzzles | None = None
) -> None:
    """The `search` for them may have been begun while the last was being solved."""

    def found(exercises: list[Exercise]) -> None:
        sequel = exercises[-1].sequel
        ahead = [app.home.learning.puzzles(session, sequel)] if sequel else []
        more = say("Next puzzle"), lambda: show_puzzles(app, session, sequel, *ahead)
        app.show(ExerciseScreen(app, Series(say("Puzzles"), exercises, more, ahead=ahead)))

    if search and search.done:
        found(search.answer)
        return
    words, search = (
        say("Looking for a puzzle…"),
        search or app.home.learning.puzzles(session, which),
    )
    app.show(Waiting(app, session.listing.title, words, search, found))


def show_retries(app: Navigator, exercises: Sequence[Exercise]) -> None:
    app.show(ExerciseScreen(app, Series(say("Learn from your mistakes"), exercises)))


class ExerciseScreen(Table):
    has_side = True

    def __init__(self, app: Navigator, series: Series, page: int = 0) -> None:
        self.series, self.page, self.exercise = series, page, series.exercises[page]
        self._due, self._pages = app.clock, Scroller(offset=(page - 3) * _ROW)
        super().__init__(app, self.exercise.sitting, note=self.exercise.title)
        self.stage.shows_seats &= self.exercise.shows_seats
        self.bars = _Bars(self, self.stage, self._press_button)

    @property
    def is_under_way(self) -> bool:
        return False

    def waiting(self) -> bool:
        return self.exercise.is_busy or any(not each.done for each in self.series.ahead)

    def arrive(self, by_move: bool = False) -> None:
        super().arrive(by_move)
        self.report, self._due = None, self.app.clock + _PAUSE / min(self.app.pace, 4)
        if by_move and not self.exercise.is_solved:  # a wrong move may end the game too
            self._cheering = celebration.SECONDS
            self.app.sound("move")
        elif by_move and self.exercise.can_play_on:
            self.app.sound("win")
        self.focus = "" if self._playing or self.exercise.is_busy else self.onward()[0]

    def tick(self, seconds: float) -> bool:
        turn, exercise, ahead = self.sitting.turn, self.exercise, self.series.ahead
        try:
            if ahead:
                ahead[0].ready()
        except ParlourError:  # it is tried again, and reported, if the player asks for it
            ahead.clear()
        is_new = exercise.is_busy and self.app.clock >= self._due and exercise.advance()
        if is_new:
            self.arrive(by_move=self.sitting.turn > turn)
        return self.stage.tick(seconds) | self._cheer(seconds) or is_new

    def key(self, key: str) -> bool:
        if key == "h":
            self._hint()
        elif key in ("pageup", "pagedown") or (key in ("left", "right") and not self._playing):
            self._turn_to(self.page + (1 if key in ("pagedown", "right") else -1))
        elif key == "escape" and self.selection.picker.picks:
            self.selection.put_down()
        elif not (self._playing and self._play_key(key)):
            return False
        self._follow_pointer()
        return True

    def mods_changed(self) -> None: ...

    def closed(self) -> None:
        self.exercise.cancel()
        for search in self.series.ahead:
            search.cancel()

    def onward(self) -> Button:
        is_open = self.exercise.task and not self.exercise.is_solved
        if self.page + 1 < len(self.series.exercises):
            return say("Skip") if is_open else say("Next"), partial(self._turn_to, self.page + 1)
        label, action = self.series.more or (say("Done"), None)
        return label, partial(self._leave_for, action)

    def buttons(self) -> list[Button]:
        exercise = self.exercise
        if not exercise.is_solved:
            hint = say("Hint"), self._hint if exercise.awaits_a_move else None
            return [hint, self.onward()] if exercise.task else [self.onward()]
        is_playable = exercise.can_play_on and not self.stage.frame.outcome
        return [*[(say("Play on from here"), self._play_on)] * is_playable, self.onward()]

    def _hint(self) -> None:
        self.selection.refusal = None
        self.exercise.hint()

    @property
    def _playing(self) -> bool:
        return self.exercise.awaits_a_move

    def _play(self, move: str | None) -> None:
        if move is not None:
            self.exercise.play(move)
            self.arrive(by_move=True)

    def _turn_to(self, page: int) -> None:
        if 0 <= page < len(self.series.exercises):
            self._leave_for(lambda: self.app.show(ExerciseScreen(self.app, self.series, page)))

    def _leave_for(self, action: Action | None) -> None:
        self.back()
        if action:
            action()

    def _play_on(self) -> None:
        self.app.sit(self.app.home.play_on(self.exercise.record(), self.sitting.turn))

    def _draw_news(self, ui: Ui, body: Rect) -> None:
        exercise, marks = self.exercise, Marks(Painter(ui, self.layout, self.sitting.tokens))
        if not (exercise.is_solved or exercise.is_busy):
            if not self.pointer.dragging and exercise.mood != "right":
                marks.goals(exercise.star, () if self.selection.picker.picks else exercise.reach)
            if exercise.refusal or not self.selection.picker.picks:
                marks.example(exercise.example, exercise.refusal)
            marks.advice(exercise.hinted, False, self.selection.picker.is_choice(exercise.hinted))
        elif exercise.mood and (changes := self.stage.last_move) and self._is_own_move:
            for place, _ in changes.arrived[:1] if len(changes.arrived) < 3 else ():
                marks.badge(place.id, *((BETTER,) if exercise.mood == "right" else (_WRONG, "×")))
        room = self._draw_card(ui, self.stage.below_seats)
        if self.series.is_listed and room.height > 2 * _ROW + 16:
            self._draw_pages(ui, room)

    @property
    def _is_own_move(self) -> bool:
        return self.stage.frame.events[-1].seat == self.sitting.viewer

    def _draw_card(self, ui: Ui, room: Rect) -> Rect:
        """The story and the task. Returns the room below."""
        exercise, theme, width = self.exercise, ui.theme, room.width - 28
        task = 20 * len(ui.wrap(exercise.task, width, 15, "bold")) + 10 if exercise.task else 0
        story = 20.3 * len(ui.wrap(exercise.story, width, 14)) if exercise.story else 0
        story = max(0, min(story, room.height - task - 58))
        card, rest = room.split_top(story + task + 58)
        ui.panel(card, theme.panel, 12)
        heading, inside = card.inset(14, 10).split_top(34)
        ui.block(exercise.title, heading, 19, theme.text, "title")
        if story:
            ui.paragraph(exercise.story, inside, 14, most=max(1, round(story / 20.3)))
        ui.block(exercise.task, inside.split_bottom(task)[0], 15, theme.accent, "bold")
        return rest.split_top(6)[1]

    def _draw_pages(self, ui: Ui, room: Rect) -> None:
        theme, exercises = ui.theme, self.series.exercises
        room = room.split_top(min(room.height, len(exercises) * _ROW + 16))[0]
        ui.panel(room, faded(theme.panel, 0.9), 12)
        self._pages.height = len(exercises) * _ROW
        with ui.scrolling(self._pages, room.inset(8).split_right(8)[1]) as top:
            for page, each in enumerate(exercises):
                row = Rect(top.x, top.y + page * _ROW, top.width, _ROW)
                go = partial(self._turn_to, page)
                if ui.control(f"lesson {page + 1}", row, go, focusable=False) or page == self.page:
                    ui.panel(row, theme.control, 6)
                dot, words = row.split_left(24)
                ui.panel(
                    Rect.around(dot.centre, 10, 10),
                    BETTER if each.is_solved else theme.muted,
                    5,
                    0 if each.is_solved else 1,
                )
                ui.text(each.title, words, 13, theme.text if page == self.page else theme.muted)


class _Bars(Bars):
    def __init__(self, screen: ExerciseScreen, stage: Stage, press: Callable[[str], None]) -> None:
        super().__init__(stage, screen.menus, screen.cursor, press)
        self._screen = screen

    def draw_top(self, ui: Ui, room: Rect) -> None:
        series, page = self._screen.series, self._screen.page
        if series.extra:
            room = ui.buttons_from_right(room, series.extra)
        place = say("{number} of {total}", number=page + 1, total=len(series.exercises))
        words = joined(" · ", [series.heading, place if len(series.exercises) > 1 else ""])
        ui.block(words, draw_title(ui, room, self._sitting.listing.title), 13, ui.theme.muted)

    def draw_bottom(self, ui: Ui, bar: Rect, refusal: Refusal | None, hover: str) -> None:
        exercise, buttons = self._screen.exercise, self._screen.buttons()
        is_done = exercise.is_solved or not exercise.task
        bar = ui.buttons_from_right(bar, *buttons, primary=buttons[-1][0] if is_done else "")
        if exercise.awaits_a_move:
            bar = self._draw_choices(ui, bar.split_right(16)[1])
        words = capitalised(refusal.reason) if refusal else exercise.feedback or exercise.task
        mood = "wrong" if refusal else exercise.mood
        if mood:
            dot, bar = bar.split_left(22)
            ui.panel(
                Rect.around((dot.x + 6, dot.centre[1]), 12, 12),
                BETTER if mood == "right" else _WRONG,
                6,
            )
        ink = ui.theme.warning if mood == "wrong" else ui.theme.text
        ui.block(words, bar.inset(0, -4), 15, ink, "bold" if mood else "body")
