"""The table screen: a sitting, with its bars, its commands and its computer players."""

from functools import partial
from typing import TYPE_CHECKING

from parlour._scene import compare
from parlour._search.opponents import choose_move
from parlour._sitting import Sitting, replayed
from parlour._words import capitalised, counted
from parlour_arcade.art import icons
from parlour_arcade.geometry import ARROWS, Point, Rect
from parlour_arcade.screens.dialogs import Menu, Message, Page, Prompt
from parlour_arcade.screens.screen import BAR, Screen
from parlour_arcade.table import scoreboard
from parlour_arcade.table.cover import draw_cover
from parlour_arcade.table.hand import Hand
from parlour_arcade.table.layout import Layout
from parlour_arcade.table.marks import Hover, Marks, hover_over
from parlour_arcade.table.motion import Motion
from parlour_arcade.table.painter import Painter
from parlour_arcade.widgets import Action, Entry, Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App

_COMPUTER_PAUSE = 0.5  # so that its move can be told from the one before


class Table(Screen):
    def __init__(self, app: "App", sitting: Sitting, still: bool = False) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.motion = Motion()
        self._still = still
        self._layout: Layout | None = None
        self._trusted: int | None = None  # the seat whose secrets may be on the screen
        self.hand = Hand(sitting.picker, sitting.scene, self._play)
        self._arrive()
        if still:
            self.motion.finish()
        else:
            self.motion.deal(sitting.scene, self.layout.spot(self.layout.bounds.centre))

    @property
    def layout(self) -> Layout:
        (width, height), scale = self.app.size, self.app.scale
        area = Rect(0, 0, width / scale, height / scale).inset(8, BAR + 10)
        if len(self.sitting.seats) > 1:
            area = area.split_right(scoreboard.WIDTH + 16)[1]
        old = self._layout
        if not old or old.scene is not self.sitting.scene or (old.area, old.scale) != (area, scale):
            old = self._layout = Layout(self.sitting.scene, area, scale)
        return old

    @property
    def waiting(self) -> bool:  # type: ignore[override]
        return self._computer_move is not None

    def _arrive(self) -> None:
        """Begin afresh in the sitting's present position."""
        sitting, cursor = self.sitting, self.hand.cursor
        self.hand = Hand(sitting.picker, sitting.scene, self._play)
        self.hand.cursor = cursor
        self.motion.aim(sitting.scene, self._raised())
        before = sitting.previous_scene()
        self._last_move = compare(before, sitting.scene) if before else None
        self._hover = Hover()
        self._hovered: object = None
        self._advice: tuple[str, ...] = ()
        self._note = ""
        self._computer_move: str | None = None
        self._arrived = self.app.clock
        self._shut = sitting.shares_secrets and sitting.viewer != self._trusted and not self._still
        self.focus = "Show my hand" if self._shut else ""
        self.app.worker.cancel()
        if (computer := sitting.computer) and not self._still:
            self.app.worker.ask(self._hear, choose_move, sitting.record(), computer.level)

    def _raised(self) -> dict[str, Point]:
        playable = self.hand.playable() if self.sitting.person_to_move else {}
        return playable | self.hand.held(self.layout)

    def _open(self) -> None:
        self._trusted, self._shut, self.focus = self.sitting.viewer, False, ""
        self.motion.finish()

    def _hear(self, move: str) -> None:
        self._computer_move = move

    def _play(self, move: str) -> None:
        self.sitting.play(move)
        self._arrive()

    def _travel(self, step: Action) -> None:
        step()
        self._arrive()

    def _hint(self) -> None:
        def show(move: str | None) -> None:
            self._advice = self.sitting.picker.gesture(move or "")
            self._note = f"Hint: {move}" if move else "No good move was found"

        if self.sitting.person_to_move:
            self._note, self.hand.refusal = "Looking for a hint…", None
            self.app.worker.ask(show, choose_move, self.sitting.record(), "hard")

    def _new_game(self, deal: str | None = None) -> None:
        self.app.go(Table(self.app, self.sitting.again(deal)))

    def _ask_deal(self) -> None:
        words = "A number from 1 to 10^20. The same number always gives the same deal."
        self.app.show(Prompt(self.app, "Deal by number", words, self._new_game, Entry(limit=21)))

    def _rules(self) -> None:
        listing = self.sitting.listing
        self.app.show(Page(self.app, listing.title, listing.rules_page(self.sitting.game)))

    def _ask_abandon(self) -> None:
        words = "The game ends here, and you go back to the launcher."
        self.app.show(Message(self.app, "Abandon this game?", words, ("Abandon", self.back)))

    def _commands(self) -> list[tuple[str, str, Action]]:
        return [
            ("New game", "Ctrl+N", self._new_game),
            ("Restart", "Ctrl+R", partial(self._travel, self.sitting.restart)),
            ("Deal by number…", "Ctrl+D", self._ask_deal),
            ("Rules", "F1", self._rules),
            ("Abandon…", "", self._ask_abandon),
            ("Back to the games", "Esc", self.back),
        ]

    def _tools(self) -> list[tuple[str, str, str, Action | None]]:
        sitting = self.sitting
        undo, redo = (partial(self._travel, step) for step in (sitting.undo, sitting.redo))
        return [
            ("Undo", "Ctrl+Z", icons.UNDO, undo if sitting.can_undo else None),
            ("Redo", "Ctrl+Y", icons.REDO, redo if sitting.can_redo else None),
            ("Hint", "H", icons.HINT, self._hint if sitting.person_to_move else None),
            ("Menu", "M", icons.MENU, lambda: self.app.show(Menu(self.app, self._commands()))),
        ]

    def tick(self, seconds: float) -> bool:
        moving = self.motion.moving
        self.motion.advance(seconds, self.hand.held(self.layout) if self.hand.dragging else ())
        if self._computer_move and self.app.clock - self._arrived > _COMPUTER_PAUSE:
            move, self._computer_move = self._computer_move, None
            self._play(move)
            return True
        return moving

    def key(self, key: str) -> bool:
        if self._shut:
            return False
        hand, self.focus = self.hand, ""
        commands = {shortcut.lower(): action for _, shortcut, *_, action in self._commands()}
        commands |= {shortcut.lower(): action for _, shortcut, _, action in self._tools() if action}
        if key == "escape" and hand.picker.picks:
            hand.put_down()
        elif key in commands:
            commands[key]()
        elif not self.sitting.person_to_move:
            return False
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
        if len(self.app.buttons) > 1 and not self.layout.bounds.contains(point):
            self.hand.put_down()
            self._ask_abandon()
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
        self.motion.aim(self.sitting.scene, self._raised())
        self.motion.finish()

    def mods_changed(self) -> None:
        if sitting := self.sitting.reloaded():
            table = Table(self.app, sitting)
            table.motion.finish()
            table._note = replayed(self.sitting, sitting)
            self.app.go(table)
        elif self.sitting.computer:
            self._arrive()

    def closed(self) -> None:
        self.app.worker.cancel()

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

    def draw(self, ui: Ui) -> None:
        ui.background = ui.theme.table
        sitting, layout, hand = self.sitting, self.layout, self.hand
        room, body = self.top_bar(ui)
        if self._shut:
            draw_cover(ui, body, sitting, self._open)
            return
        self._draw_tools(ui, room)
        self._draw_status(ui, self.bottom_bar(ui, body)[0])
        if len(sitting.seats) > 1:
            beside = Rect(
                layout.bounds.right + 14, layout.area.y, scoreboard.WIDTH, layout.area.height
            )
            scoreboard.draw_scoreboard(ui, beside, sitting)

        painter = Painter(ui, layout, sitting.tokens)
        marks, refusal = Marks(painter), self._hover.refusal or hand.refusal
        painter.board([seat.name for seat in sitting.seats])
        if self._last_move:
            marks.last_move(self._last_move)
        marks.refusal(refusal, cards=False)
        if sitting.person_to_move:
            marks.barred(hand)
        actors = self.motion.in_order()
        painter.actors(actor for actor in actors if not actor.aloft)
        marks.refusal(refusal, cards=True)
        marks.preview(self._hover.changes)
        marks.advice(self._advice)
        marks.selection(hand)
        painter.actors(actor for actor in actors if actor.aloft)
        if sitting.person_to_move and ui.keyboard:
            marks.cursor(hand.cursor)
        elif sitting.person_to_move and ui.pointer and layout.bounds.contains(ui.pointer):
            marks.held(hand.tool or layout.scene.held, ui.pointer)

    def _draw_tools(self, ui: Ui, room: Rect) -> None:
        for label, _, icon, action in reversed(self._tools()):
            rect, room = room.split_right(ui.button_width(label, icon))
            ui.button(label, rect, action, "quiet", icon)
        sitting = self.sitting
        title = sitting.listing.title
        name, room = room.split_left(min(room.width, ui.measure(title, 21, "title") + 14))
        ui.text(title, name, 21, face="title")
        if sitting.deal:
            ui.text(f"Deal {sitting.deal}", room, 13, ui.theme.muted)

    def _draw_status(self, ui: Ui, bar: Rect) -> None:
        sitting, hand, theme = self.sitting, self.hand, ui.theme
        if sitting.result:
            ui.fill(bar.inset(-16, -8), theme.accent)
            rest = ui.buttons_from_right(bar, ("New game", self._new_game))
            ui.text(sitting.result, rest, 17, theme.on_accent, "bold")
            return
        choices: list[tuple[str, str, Action]] = [
            (b.id, b.name, partial(hand.offer, self.layout, b.id)) for b in hand.scene.buttons
        ]
        choices += [(tool.id, tool.name, hand.next_tool) for tool in hand.scene.tools]
        for pick, label, action in reversed(choices if sitting.person_to_move else []):
            rect, bar = bar.split_right(ui.button_width(label) + 8)
            rect = rect.split_left(8)[1]
            lit = pick in (*hand.picker.picks, *self._advice) or hand.picker.options() == [pick]
            ui.button(label, rect, action, "primary" if lit else "plain", name=f"pick {pick}")
            if ui.keyboard and hand.cursor == pick:
                ui.panel(rect.inset(-3), theme.text, 11, line=2)
        if len(sitting.seats) == 1:
            counts = [str(score) for score in sitting.scene.scores]
            tally = " · ".join([*counts, counted(len(sitting.session.moves), "move")])
            rect, bar = bar.split_right(ui.measure(tally, 13) + 16)
            ui.text(tally, rect, 13, theme.muted, align="right")
        refusal = self._hover.refusal or hand.refusal
        if refusal:
            ui.text(capitalised(refusal.reason), bar, 15, theme.warning, "bold")
        else:
            ui.text(self._hover.words or self._note or sitting.prompt, bar, 15)
