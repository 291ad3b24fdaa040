"""The table screen: it reports input to the sitting, and draws the stage with its marks."""

import math

from parlour.shell import Selection, Sitting, Step, hands_scored
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.table.controls.bars import Bars
from parlour_arcade.table.controls.chooser import draw_chooser
from parlour_arcade.table.controls.ending import draw_report
from parlour_arcade.table.controls.handover import LIFT, draw_cover
from parlour_arcade.table.controls.menus import Menus
from parlour_arcade.table.controls.move_list import MoveList
from parlour_arcade.table.controls.panel import Panel
from parlour_arcade.table.controls.sheets import show_result
from parlour_arcade.table.felt import celebration
from parlour_arcade.table.felt.cursor import Cursor
from parlour_arcade.table.felt.marks import Hover, hinted, hover_over
from parlour_arcade.table.felt.pointer import Pointer
from parlour_arcade.table.felt.stage import Stage
from parlour_arcade.table.pacer import Pacer
from parlour_arcade.widgets import Ui
from parlour_art.geometry import ARROWS, Point, Rect
from parlour_art.scenery.layout import Layout
from parlour_art.scenery.motion import Actor
from parlour_art.scenery.painter import Painter

_RESTING = 5  # seconds without a touch, after which a patience's time goes in steps of as many


class Table(Screen):
    has_side = False  # even for a lone player

    def __init__(self, app: Navigator, sitting: Sitting, note: str = "") -> None:
        """With a `note` it goes on from another table, so the cards are not dealt again."""
        super().__init__(app)
        self.sitting, self.stage = sitting, Stage(app, sitting, self.has_side)
        self.motion, self._clock_shown = self.stage.motion, 0
        self._moves = MoveList(sitting)
        self.pointer, self.cursor = Pointer(self._play, self._rearrange), Cursor()
        self.menus = Menus(app, sitting, self.arrive, self.back, self._redraw_hand)
        self.bars = Bars(self.stage, self.menus, self.cursor, self._press_button)
        self.arrive()
        self.bars.note = note
        if note:
            self.motion.finish()
        else:
            self.motion.deal(self.layout.scene, self.layout.spot(self.layout.bounds.centre))

    @property
    def layout(self) -> Layout:
        return self.stage.layout

    @property
    def selection(self) -> Selection:
        return self.pointer.selection

    @property
    def is_under_way(self) -> bool:
        """Whether a new game would cut this one short."""
        sitting = self.sitting
        begun = sitting.can_undo or (sitting.is_hosted and sitting.turn > 0)
        return begun and sitting.step is not Step.END

    def waiting(self) -> bool:
        return self._pacer.waiting(self._holding)

    def arrive(self, by_move: bool = False) -> None:
        """Begin afresh in the sitting's present position."""
        scored = hands_scored(self.stage.frame.scene)
        frame, self.pointer.selection = self.stage.arrive(), self.sitting.selection()
        self._panel = Panel(self._press_button)
        self.cursor.settle(self.layout, self.selection.picker)
        self.motion.aim(frame.scene, self._raised())
        self._pacer = Pacer(self.app, self.sitting)
        self._hover = Hover()
        self._hovered: object = None
        self._stamp, self.bars.note = self.sitting.stamp, ""
        likeliest = self.menus.afterwards()[-1][0] if frame.outcome else ""
        self.focus = LIFT if self._shut else likeliest
        self._steered = False  # whether the cursor has moved since a hint was asked for
        self.report = self.app.home.report(self.sitting) if frame.outcome else None
        mood = self.report.mood if self.report else ""
        self._cheering: float = 0 if by_move and mood == "won" else celebration.SECONDS  # its age
        if by_move:
            changes = self.stage.last_move
            usual = "take" if changes and changes.removed else "move"
            self.app.sound({"won": "win", "lost": "loss"}.get(mood, usual))
        if (
            by_move
            and hands_scored(frame.scene) > scored
            and self.sitting.seats[frame.seat].is_present
        ):
            show_result(self.app, self.sitting, self if self.sitting.is_hosted else None)

    def tick(self, seconds: float) -> bool:
        moving = self.stage.tick(seconds)
        cheering = self._cheer(seconds)
        news = self._hear_guests() or self._pacer.tick(self._holding)
        if news and (turn := self.sitting.frame().turn) != self.stage.frame.turn:
            self.arrive(by_move=turn > self.stage.frame.turn)
        return self._watch_clock() or news or moving or cheering

    def _cheer(self, seconds: float) -> bool:
        cheering = self._cheering < celebration.SECONDS
        self._cheering += seconds * (1 if self.app.settings.animation != "off" else 1e6)
        return cheering

    def key(self, key: str) -> bool:
        if self._shut:
            if key in ("enter", "space"):
                self._open()
            return key != "escape"
        if self.sitting.step is Step.SOLUTION:
            self.sitting.ask(None)
        elif key == "escape" and (self.selection.picker.picks or self.selection.premove):
            self.selection.put_down()
        elif action := self.menus.for_key(key):
            self.selection.refusal, self._steered = None, False
            action()
        elif self.sitting.step is Step.END:
            return False  # Tab and Enter go to the buttons
        elif not self._playing:
            return key in ARROWS or key.endswith("tab")
        elif not self._play_key(key):
            return False
        self._follow_pointer()
        return True

    def _play_key(self, key: str) -> bool:
        selection, advice, self.focus = self.selection, self.sitting.advice, ""
        picker, pick = selection.picker, self.cursor.pick
        if key == "enter" and advice and hinted(picker, advice) and not self._steered:
            self._play(advice.move)
        elif key in ARROWS or key.endswith("tab") or (key == "enter" and not pick):
            self.cursor.step(self.layout, picker, key)
            self._steered = True
        elif key in ("enter", "space") and pick:
            if move := selection.choose(pick):
                self._play(move)
            elif picker.picks:
                self.cursor.settle(self.layout, picker)
        elif key == "shift+enter" and pick:
            self._play(selection.send(pick))
        elif key in ("d", "space") and picker.drawing:
            self._play(picker.drawing)
        elif key == "t":
            selection.next_tool()
        else:
            return False
        return True

    def press(self, point: Point, button: str) -> None:
        if self._shut:
            return
        if self.sitting.step is Step.SOLUTION:
            self.sitting.ask(None)
        if len(self.app.buttons) > 1 and not self.layout.bounds.contains(point):
            self.selection.put_down()
            for _, abandon in self.menus.buttons("abandon"):
                abandon()
        elif self._playing and button == "right" and self.layout.scene.tools:
            self.selection.next_tool()
        elif self._playing and button == "right":
            self.selection.put_down()
            place, piece = self.layout.hit(point)
            if place and piece and piece.pick and place.shape == "card" and place.stacked:
                self._play(self.selection.send(piece.pick))
        elif self._playing or self._waits_for_another:
            self.pointer.press(self.layout, point, self.app.clock)
        self._follow_pointer()

    def move(self, point: Point) -> None:
        self.pointer.move(self.layout, point)
        self._follow_pointer()

    def release(self, point: Point, button: str) -> None:
        if button == "left":
            self.pointer.release(self.layout, point)
        self._follow_pointer()

    def covered(self) -> None:
        if self.selection.is_gripping:
            self.selection.put_down()
        self._follow_pointer()
        self.motion.finish()
        self._cheering = celebration.SECONDS

    def mods_changed(self) -> None:
        if reloaded := self.app.home.reloaded(self.sitting):
            self.app.sit(*reloaded)
        else:
            self._pacer = Pacer(self.app, self.sitting)  # what failed may work now

    def closed(self) -> None:
        self.sitting.leave()

    def draw(self, ui: Ui) -> None:
        room, body = self.top_bar(ui)
        picker, layout, playing = self.selection.picker, self.layout, self._playing
        refusal = self._hover.refusal or self.selection.refusal
        advice, hint = self.sitting.advice, hinted(picker, self.sitting.advice)
        if not self._shut:
            self.bars.draw_top(ui, room)
        marks = self.stage.draw_board(ui)
        bar, body = self.bottom_bar(ui, body)
        if self._shut:
            draw_cover(ui, bar, self.sitting, self._open)
        else:
            self.bars.draw_bottom(ui, bar, refusal, self._hover.words)
        marks.raised = self.pointer.playable(layout) if playing else {}
        marks.refusal(refusal, cards=False)
        if playing:
            marks.barred(set(picker.options()))
        actors = self.motion.in_order()
        self._draw_pieces(marks.painter, [actor for actor in actors if not actor.aloft], body)
        marks.pinned()
        marks.winning_line()
        marks.refusal(refusal, cards=True)
        marks.preview(self._hover.changes)
        if advice:
            marks.advice(hint, advice.verdict in ("unknown", "lost"), picker.is_choice(hint))
        marks.selection(self.pointer)
        marks.premove(self.selection.premove)
        marks.painter.actors(actor for actor in actors if actor.aloft)
        lit = (*hint, self.cursor.pick) if ui.keyboard else hint
        draw_chooser(ui, marks.painter, picker, lit, self._press_button)
        if playing:
            self._panel.draw(ui, layout, picker, hint, self.cursor.pick if ui.keyboard else "")
        if playing and ui.keyboard:
            marks.cursor(self.cursor.pick)
        elif playing and ui.pointer and layout.bounds.contains(ui.pointer):
            marks.held(self.selection.tool or layout.scene.held, ui.pointer)
        self._draw_news(ui, body)

    def _draw_pieces(self, painter: Painter, actors: list[Actor], body: Rect) -> None:
        outcome = self.stage.frame.outcome
        if self._cheering >= celebration.SECONDS or not outcome:
            painter.actors(actors)
        elif len(self.sitting.seats) == 1 and not self.layout.scene.shapes:
            celebration.ring_dance(painter, actors, body, self._cheering)
        else:
            celebration.wave(painter, actors, outcome.winners, self._cheering)

    def _draw_news(self, ui: Ui, body: Rect) -> None:
        """The move list, and at the end the result."""
        frame, room, solo = self.stage.frame, self.stage.below_seats, len(self.sitting.seats) == 1
        if self.report and solo and self.report.mood == "lost":
            ui.fill(body, "#000000", 0.35)
        if self._cheering < celebration.SECONDS:
            celebration.fireworks(ui, body, self._cheering)
        if self.report:
            room = draw_report(ui, body if solo else room, self.report, self._dismiss, not solo)
        if not solo:
            since = sum(event.seat != frame.seat for event in frame.events)
            self._moves.draw(ui, room, frame.turn, range(frame.turn - max(1, since), frame.turn))

    def _dismiss(self) -> None:
        self.report = None

    @property
    def _shut(self) -> bool:
        return self.sitting.step is Step.HANDOVER

    @property
    def _playing(self) -> bool:
        return bool(self.stage.frame.legal)

    @property
    def _holding(self) -> bool:
        return self.selection.is_holding and self._playing  # a premove holds nobody up

    @property
    def _waits_for_another(self) -> bool:
        sitting = self.sitting
        is_seated = sitting.seats[sitting.viewer].is_present and not sitting.is_veiled
        return is_seated and sitting.step in (Step.COMPUTER, Step.GUEST)

    def _hear_guests(self) -> bool:
        """Returns whether a guest, or a request that guests have granted, has changed anything."""
        sitting, shown = self.sitting, self.stage.frame
        if not sitting.is_hosted or sitting.stamp == self._stamp:
            return False
        self._stamp = sitting.stamp
        if (frame := sitting.frame()).outcome != shown.outcome or frame.turn != shown.turn:
            self.arrive(by_move=frame.turn >= shown.turn)
        else:
            self.stage.arrive()
        self._follow_pointer()
        return True

    def _watch_clock(self) -> bool:
        """Returns whether a clock shows another time."""
        shown, self._clock_shown = self._clock_shown, self._time_to_show()
        if self.sitting.arbiter.watch_clock():
            self.arrive()
            return True
        return shown != self._clock_shown

    def _time_to_show(self) -> int:
        if (left := self.sitting.arbiter.time_left(self.stage.frame.to_move or 0)) is not None:
            return math.ceil(left)
        # A whole window is shown for each tick, which is most of what a table at rest costs.
        step = 1 if self.app.clock - self.app.stirred < _RESTING else _RESTING
        return int(self.sitting.seconds) // step * step if self.bars.clock else 0

    def _press_button(self, pick: str) -> None:
        self.pointer.press(self.layout, self.app.pointer or (0, 0), self.app.clock, pick)

    def _rearrange(self, pick: str, onto: str) -> None:
        self.sitting.move_in_hand(self.stage.frame.seat, pick, onto)
        self._redraw_hand()

    def _redraw_hand(self) -> None:
        self.stage.arrive()
        self._follow_pointer()

    def _play(self, move: str | None) -> None:
        if move is None:
            return
        if not self.sitting.arbiter.watch_clock():
            self.sitting.play(self.stage.frame.seat, move)
        self.arrive(by_move=True)

    def _open(self) -> None:
        self.sitting.hand_over()
        self.arrive()
        self.motion.finish()

    def _raised(self) -> dict[str, Point]:
        pointer, layout = self.pointer, self.layout
        return pointer.playable(layout) | pointer.held(layout) if self._playing else {}

    def _follow_pointer(self) -> None:
        picker, layout = self.selection.picker, self.layout
        if self.pointer.dragging:
            self.motion.carry(self.pointer.held(layout))
        else:
            self.motion.aim(layout.scene, self._raised())
        point, place = self.app.pointer, None
        if self.app.keyboard:
            place = layout.places.get(self.cursor.pick)
        elif point:
            place = layout.hit(point)[0]
        hovered = (place.id if place else "", picker.picks)
        if hovered != self._hovered and self._playing:
            self._hovered, self._hover = hovered, hover_over(picker, layout.scene, place)
            if layout.scene.held and self._hover.changes:
                self.selection.refusal = None
