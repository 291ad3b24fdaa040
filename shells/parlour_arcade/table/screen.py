"""The table screen: it sends input to the hand, and draws the stage with the hand's marks."""

from typing import TYPE_CHECKING

from parlour._sitting import Sitting
from parlour._store.openings import reloaded, replayed
from parlour_arcade.geometry import ARROWS, Point
from parlour_arcade.scenery.layout import Layout
from parlour_arcade.screen import Screen
from parlour_arcade.table import bars, confetti
from parlour_arcade.table.coach import Coach
from parlour_arcade.table.commands import Commands
from parlour_arcade.table.cover import LIFT, draw_cover
from parlour_arcade.table.hand import Hand
from parlour_arcade.table.marks import Hover, hover_over
from parlour_arcade.table.stage import Stage
from parlour_arcade.widgets import Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App


class Table(Screen):
    def __init__(self, app: "App", sitting: Sitting, still: bool = False) -> None:
        """A `still` table is only for a picture: nothing moves, and nobody thinks."""
        super().__init__(app)
        self.sitting, self.subtitle = sitting, bars.subtitle(sitting)
        self.stage = Stage(app, sitting)
        self.motion = self.stage.motion
        self.coach = Coach(app, sitting, self.arrive)
        self.commands = Commands(self)
        self.hand = Hand(sitting.picker, sitting.scene, self._play)
        self._hover = Hover()
        self._hovered: object = None
        self._trusted: int | None = None  # the seat whose secrets may be on the screen
        self._shut = False
        self._cheering = confetti.SECONDS  # the age of the last celebration
        if still:
            self.stage.arrive()
            self.motion.finish()
            return
        self.arrive(by_move=bool(sitting.session.moves) and not sitting.can_redo, quietly=True)
        self.motion.deal(sitting.scene, self.layout.spot(self.layout.bounds.centre))

    @property
    def layout(self) -> Layout:
        return self.stage.layout

    def waiting(self) -> bool:
        return self.coach.waiting and not self.hand.lifted(self.layout)

    def arrive(self, by_move: bool, quietly: bool = False) -> None:
        """Begin afresh in the sitting's present position."""
        sitting, cursor = self.sitting, self.hand.cursor
        self.hand = Hand(sitting.picker, sitting.scene, self._play)
        self.hand.cursor = cursor
        self._hover, self._hovered = Hover(), None
        self._shut = sitting.shares_secrets and sitting.viewer != self._trusted
        self.focus = LIFT if self._shut else ""
        self.stage.arrive(self._raised())
        self.coach.arrive(by_move)
        outcome, changes = sitting.session.outcome, self.stage.last_move
        cheer = by_move and not quietly and outcome and set(outcome.winners) & set(sitting.people)
        self._cheering = 0 if cheer else confetti.SECONDS
        if by_move and not quietly:
            self.app.sound("win" if cheer else "take" if changes and changes.removed else "move")

    def tick(self, seconds: float) -> bool:
        moving = self.stage.tick(seconds)
        cheering = self._cheering < confetti.SECONDS
        self._cheering += seconds * (1 if self.app.settings.animation != "off" else 1e6)
        # Nothing plays itself while the player holds a piece, or their move would be lost.
        return (not self.hand.lifted(self.layout) and self.coach.tick()) or moving or cheering

    def key(self, key: str) -> bool:
        if self._shut:
            if key in ("enter", "space"):
                self._open()
            return key != "escape"
        hand, self.focus = self.hand, ""
        if self.coach.showing:
            self.coach.stop_showing()
        elif key == "escape" and hand.picker.picks:
            hand.put_down()
        elif action := self.commands.for_key(key):
            hand.refusal = None
            action()
        elif not self.sitting.person_to_move:
            return key in ARROWS or key.endswith("tab")
        elif key in ARROWS or key.endswith("tab"):
            hand.step(self.layout, key)
        elif key in ("enter", "space") and hand.cursor:
            hand.offer(self.layout, hand.cursor)
        elif key == "shift+enter" and hand.cursor:
            hand.send_home(hand.cursor)
        elif key == "t":
            hand.next_tool()
        else:
            return False
        self._follow_hand()
        return True

    def press(self, point: Point, button: str) -> None:
        if self._shut:
            return
        self.coach.stop_showing()
        if len(self.app.buttons) > 1 and not self.layout.bounds.contains(point):
            self.hand.put_down()
            self.commands.ask_abandon()
        elif self.sitting.person_to_move and button == "right":
            self.hand.next_tool()
        elif self.sitting.person_to_move:
            self.hand.press(self.layout, point, self.app.clock)
        self._follow_hand()

    def move(self, point: Point) -> None:
        self.hand.move(self.layout, point)
        self._follow_hand()

    def release(self, point: Point, button: str) -> None:
        if button == "left":
            self.hand.release(self.layout, point)
        self._follow_hand()

    def covered(self) -> None:
        self.hand.let_go()
        self._follow_hand()
        self.motion.finish()
        self._cheering = confetti.SECONDS

    def uncovered(self) -> None:
        # After a failure the same search would only fail again.
        if not (self.app.worker.busy or self.app.failed):
            self.coach.resume()

    def mods_changed(self) -> None:
        if sitting := reloaded(self.sitting):
            table = self.app.sit(sitting)
            table.motion.finish()
            table.coach.note = replayed(self.sitting, sitting)
        else:
            self.coach.resume()

    def closed(self) -> None:
        self.app.worker.cancel()
        self.sitting.leave()

    def draw(self, ui: Ui) -> None:
        room, body = self.top_bar(ui)
        if self._shut:
            self.stage.draw_felt(ui)
            draw_cover(ui, body, self.sitting, self._open)
            return
        hand, layout, playing = self.hand, self.layout, self.sitting.person_to_move
        refusal = self._hover.refusal or hand.refusal
        bars.draw_top(ui, room, self)
        bar, body = self.bottom_bar(ui, body)
        bars.draw_bottom(ui, bar, self, refusal, self._hover.words)
        marks = self.stage.draw_board(ui)
        marks.refusal(refusal, cards=False)
        if playing:
            marks.barred(hand)
        actors = self.motion.in_order()
        marks.painter.actors(actor for actor in actors if not actor.aloft)
        marks.refusal(refusal, cards=True)
        marks.preview(self._hover.changes)
        marks.advice(self.coach.advice)
        marks.selection(hand)
        marks.painter.actors(actor for actor in actors if actor.aloft)
        if playing and ui.keyboard:
            marks.cursor(hand.cursor)
        elif playing and ui.pointer and layout.bounds.contains(ui.pointer):
            marks.held(hand.tool or layout.scene.held, ui.pointer)
        if self._cheering < confetti.SECONDS:
            confetti.draw_confetti(ui, body, self._cheering)

    def _play(self, move: str) -> None:
        self.sitting.play(move)
        self.arrive(by_move=True)

    def _open(self) -> None:
        self._trusted, self._shut, self.focus = self.sitting.viewer, False, ""
        self.motion.finish()

    def _raised(self) -> dict[str, Point]:
        playable = self.hand.playable() if self.sitting.person_to_move else {}
        return playable | self.hand.held(self.layout)

    def _follow_hand(self) -> None:
        hand, layout = self.hand, self.layout
        if hand.dragging:
            self.motion.carry(hand.held(layout))
        else:
            self.motion.aim(layout.scene, self._raised())
        pointer, place = self.app.pointer, None
        if self.app.keyboard:
            place = layout.places.get(hand.cursor)
        elif pointer:
            place = layout.hit(pointer)[0]
        hovered = (place.id if place else "", hand.picker.picks)
        if hovered != self._hovered and self.sitting.person_to_move:
            self._hovered, self._hover = hovered, hover_over(hand, place)
            if layout.scene.held and self._hover.changes:
                hand.refusal = None
