"""The replay of a game that has ended, with its graph, its grades and the better moves.

A fault is shown in the position before it, where both moves can be pointed out.
"""

from functools import partial

from parlour.shell import Record, Remark
from parlour.shell.words import joined, percent, say, sentence, stopped
from parlour_arcade.screen import BAR, Navigator
from parlour_arcade.screens.exercises import show_retries
from parlour_arcade.screens.graph import draw_graph, point_on
from parlour_arcade.screens.replay import Replay
from parlour_arcade.table.controls.move_list import MoveList
from parlour_arcade.table.felt.marks import BETTER, GRADE_COLOURS, Marks
from parlour_arcade.widgets import Ui
from parlour_art import icons
from parlour_art.geometry import Point, Rect
from parlour_art.paint import faded
from parlour_art.scenery.painter import counter_picture

_ROW = 22


class ReviewScreen(Replay):
    def __init__(self, app: Navigator, record: Record, number: int | None = None) -> None:
        super().__init__(app, record, number)
        # Of a game that may go on, grades would be a hint.
        self.review = app.home.learning.review(record) if self.has_ended and record.moves else None
        self._moves = MoveList(self.sitting, self._go_to_move)

    def waiting(self) -> bool:
        return super().waiting() or bool(self.review and not self.review.is_done)

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | bool(self.review and self.review.advance())

    def key(self, key: str) -> bool:
        if action := {"t": self._next_fault, "r": self._retry}.get(key):
            action()
        return bool(action) or super().key(key)

    def covered(self) -> None:
        self.closed()

    def closed(self) -> None:
        if self.review:
            self.review.cancel()

    def draw(self, ui: Ui) -> None:
        self.stage.foot = 0 if not self.review else 96 if ui.area.height >= 700 else 62
        super().draw(ui)

    def draw_rest(self, ui: Ui, bar: Rect, marks: Marks) -> None:
        if not (review := self.review):
            super().draw_rest(ui, bar, marks)
            return
        self._draw_course(ui, ui.area.split_bottom(BAR)[1].split_bottom(self.stage.foot)[0])
        if fault := self._faults.get(self.cursor):
            picker, colour = self.sitting.picker(fault.seat), GRADE_COLOURS[fault.grade.sign]
            for picks, ink, sign in (
                (fault.played_picks, colour, fault.grade.sign),
                (fault.better_picks, BETTER, ""),
            ):
                for place in filter(None, map(marks.layout.places.get, picks[-1:])):
                    if not place.pieces and place.shape != "card":
                        marks.painter.tint(place, ink, 0.45)
                marks.pointing(picks, ink, picker.is_choice(picks))
                if on_table := [pick for pick in picks if marks.layout.find(pick)]:
                    marks.badge(on_table[-1], ink, sign)
        onward = (say("Next mistake"), self._next_fault if review.faults else None)
        retry = (say("Try again"), self._retry if fault or review.own_faults else None)
        bar = ui.buttons_from_right(bar, onward, retry, primary=retry[0] if fault else onward[0])
        ui.block(self._words(), bar.inset(0, -4).split_right(8)[1], 15)

    def draw_side(self, ui: Ui, room: Rect) -> None:
        if self.review and self.review.is_contest:
            room = self._draw_tally(ui, room)
        shown = self.cursor if self.cursor in self._faults else self.cursor - 1
        self._moves.draw(ui, room, self._length, range(shown, shown + 1), self._faults)

    @property
    def _faults(self) -> dict[int, Remark]:
        review = self.review
        return {index: review.remarks[index] for index in review.faults} if review else {}

    def _go_to_move(self, cursor: int) -> None:
        self.seek(cursor - 1 if cursor - 1 in self._faults else cursor)

    def _next_fault(self) -> None:
        """The player's own, if they made any."""
        if faults := self.review and (self.review.own_faults or self.review.faults):
            self.seek(min(faults, key=lambda index: (index <= self.cursor, index)))

    def _retry(self) -> None:
        """From the fault that is shown, or else from the player's first."""
        if review := self.review:
            here = [self.cursor] if self.cursor in review.faults else []
            later = [index for index in review.own_faults if not here or index > self.cursor]
            if here or later:
                show_retries(self.app, [review.retry(index) for index in here + later])

    def _words(self) -> str:
        assert self.review
        review, index = self.review, self.cursor - (self.cursor not in self._faults)
        if review.conclusion and self.cursor == len(self.record.moves):
            return review.conclusion
        if index < 0:
            return say("The start of the game.")
        remark = review.remarks.get(index)
        return joined(
            " ", [stopped(self.sitting.event(index).words), remark.words if remark else ""]
        )

    def _draw_course(self, ui: Ui, band: Rect) -> None:
        assert self.review
        review, theme, steps = self.review, ui.theme, self._length
        ui.fill(band, theme.panel)
        heading, plot = band.inset(16, 0).split_top(22)
        plot = plot.split_bottom(2)[1]

        def at(turn: int) -> Point:
            return point_on(plot, turn, steps, next(iter(review.course[turn:]), 0.5))

        def drag(point: Point) -> None:
            self.seek(round((point[0] - plot.x) / plot.width * steps))

        ui.control("scrubber", plot.inset(-10, 0), drag=drag)
        ui.panel(plot, theme.backdrop, 4)
        if review.is_contest:
            ui.fill(Rect(plot.x, plot.centre[1], plot.width, 1), theme.muted, 0.35)
        for index in review.faults if self.sitting.solvable else ():  # from here it was lost
            colour = GRADE_COLOURS[review.remarks[index].grade.sign]
            ui.fill(plot.split_left(at(index)[0] - plot.x)[1], colour, 0.16)
        draw_graph(ui, plot, review.course, steps, theme.accent)
        if not review.is_done:
            ui.fill(Rect(plot.x, plot.bottom - 3, plot.width * review.progress, 3), theme.text)
        ui.fill(Rect(at(self.cursor)[0] - 1, plot.y, 2, plot.height), theme.text)
        ui.ring("scrubber", plot, 4)
        for turn in self._bookmarked:
            ui.icon(icons.STAR, (at(turn)[0], plot.y + 7), 12, theme.text)
        for index, fault in self._faults.items():
            dot = Rect.around(at(index), *[13 if index == self.cursor else 10] * 2)
            ui.control(
                f"fault {index + 1}", dot.inset(-4), partial(self.seek, index), focusable=False
            )
            ui.panel(dot.inset(-1.5), theme.backdrop, 9)
            ui.panel(dot, GRADE_COLOURS[fault.grade.sign], 7)
        place = say("Move {number} of {total}", number=self.cursor, total=steps)
        right, heading = heading.split_right(ui.measure(place, 12) + 12)
        ui.text(place, right, 12, theme.muted, align="right")
        caption = review.caption(self.cursor)
        status = sentence(review.problem) if review.problem else review.status
        ui.text(joined(" · ", [caption, status or review.caveat]), heading, 12, theme.muted)

    def _draw_tally(self, ui: Ui, room: Rect) -> Rect:
        """Each graded seat's accuracy and faults, if the moves keep some room. Returns that."""
        assert self.review
        review, theme = self.review, ui.theme
        seats = sorted(review.seats if room.height > 260 else review.seats[:2])
        height = _ROW * (len(seats) + 1) + 12
        if room.height < height + 70:
            return room
        card, rest = room.split_top(height)
        ui.panel(card, faded(theme.panel, 0.9), 12)
        heading, rows = card.inset(10, 6).split_top(_ROW)
        for sign in reversed(GRADE_COLOURS):
            cell, heading = heading.split_right(32)
            ui.text(sign, cell, 13, GRADE_COLOURS[sign], "bold", "centre")
        is_measured = any(review.accuracy(seat) is not None for seat in seats)
        ui.text(say("Accuracy") if is_measured else say("Mistakes"), heading, 12, theme.muted)
        for seat in seats:
            row, rows = rows.split_top(_ROW)
            for count in reversed(review.counts(seat).values()):
                cell, row = row.split_right(32)
                ui.text(str(count), cell, 13, theme.text if count else theme.muted, align="centre")
            counter, row = row.split_left(24)
            ui.panel(Rect.around((counter.x + 8, counter.centre[1]), 18, 18), theme.muted, 9)
            ui.put(
                counter_picture(ui, self.sitting.tokens[seat], 17),
                (counter.x + 8, counter.centre[1]),
            )
            accuracy = review.accuracy(seat)
            ui.text(
                self.sitting.seats[seat].name if accuracy is None else percent(accuracy),
                row,
                14,
                face="bold",
            )
        return rest.split_top(6)[1]
