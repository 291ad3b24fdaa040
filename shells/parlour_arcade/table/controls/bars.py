"""The table's top and bottom bars."""

from collections.abc import Callable
from functools import partial

from parlour import Refusal
from parlour.shell import Step, Wish
from parlour.shell.words import capitalised, counted, duration, joined, say, stopped
from parlour_arcade.dialogs import Message
from parlour_arcade.table.controls.chooser import word_spots
from parlour_arcade.table.controls.menus import Menus
from parlour_arcade.table.felt.cursor import Cursor
from parlour_arcade.table.felt.marks import hinted
from parlour_arcade.table.felt.stage import Stage
from parlour_arcade.widgets import Action, Ui
from parlour_art.geometry import Rect

_VERDICTS = {
    "won": say("Winnable"),
    "lost": say("Not winnable"),
    "unknown": say("Undecided"),
    None: say("Solving…"),
}
_LOOKING = {
    Wish.HINT: say("Looking for a hint…"),
    Wish.SOLUTION: say("Looking for a win…"),
    Wish.REWIND: say("Looking for the last winnable position…"),
}
_BEHIND, _COMPILING = (
    say("Still looking for a win…"),
    say("Compiling the search. This happens once."),
)
_GRADED = {
    "easy": say("Winnable: easy"),
    "medium": say("Winnable: medium"),
    "hard": say("Winnable: hard"),
}
_UNDECIDED = {
    "time": say("Undecided: out of time"),
    "memory": say("Undecided: out of memory"),
    "chance": say("Undecided: a shuffle is to come"),
}


def draw_title(ui: Ui, room: Rect, title: str) -> Rect:
    name, room = room.split_left(min(room.width, ui.measure(title, 21, "title") + 14))
    ui.text(title, name, 21, face="title")
    return room


class Bars:
    def __init__(
        self, stage: Stage, menus: Menus, cursor: Cursor, press: Callable[[str], None]
    ) -> None:
        """`press` is given the pick of a game's own button."""
        self._stage, self._menus, self._cursor, self._press = stage, menus, cursor, press
        self._app, self._sitting = stage.app, (sitting := stage.sitting)
        self._solo = len(sitting.seats) == 1
        self.note = ""  # shown until the position changes
        self.newcomer = (sitting.is_kept and not sitting.is_hosted) and self._app.home.is_new_to(
            sitting.listing
        )
        options, chosen = sitting.listing.options, sitting.listing.chosen(sitting.game)
        self._options = [options[name].stated(chosen[name]) for name in chosen if name != "players"]

    @property
    def clock(self) -> str:
        """A patience's time, if it is shown."""
        shown = self._solo and self._app.settings.show_time
        return duration(int(self._sitting.seconds)) if shown else ""

    def draw_top(self, ui: Ui, room: Rect) -> None:
        tools = self._menus.toolbar()
        wanted = sum(ui.button_width(tool.label, tool.icon) for tool in tools)
        worded = wanted < max(room.width * 0.55, room.width - 420)
        for label, _, action, icon in reversed(tools):
            shown = label if worded else ""
            rect, room = room.split_right(ui.button_width(shown, icon))
            ui.button(shown, rect, action, "quiet", icon, name=label)
        if problem := self._app.home.history.problem:
            rect, room = room.split_right(ui.button_width(say("Cannot save")))
            words = say(
                "{problem}. You can play on, and Parlour keeps trying.",
                problem=capitalised(problem),
            )
            explain = partial(self._app.show, Message(self._app, say("Cannot save"), words))
            ui.control("Cannot save", rect, explain)
            ui.panel(rect.inset(4), ui.theme.warning, 14)
            ui.text(say("Cannot save"), rect, 13, ui.theme.backdrop, "bold", "centre")
        room = draw_title(ui, room, self._sitting.listing.title)
        deal = say("Deal {deal}", deal=self._sitting.deal) if self._sitting.deal else ""
        ui.block(joined(" · ", [deal, *self._options]), room, 13, ui.theme.muted)

    def draw_bottom(self, ui: Ui, bar: Rect, refusal: Refusal | None, hover: str) -> None:
        frame, theme, buttons = self._stage.frame, ui.theme, self._menus.buttons
        bar = self._draw_request(ui, bar)
        if frame.outcome:
            self._draw_ending(ui, bar)
            return
        if frame.legal:
            bar = ui.buttons_from_right(self._draw_choices(ui, bar), *buttons("claim"))
        aside = capitalised(refusal.reason) if refusal else hover or self._aside()
        if self._sitting.solvable:
            bar = self._draw_verdict(ui, bar)
        if frame.stalled and not aside:
            bar = ui.buttons_from_right(bar, *buttons("new"), primary="New game")
        elif self.newcomer and not (aside or self._sitting.can_undo):
            offers = buttons("teach", "watch")
            bar = ui.buttons_from_right(bar, *offers, primary="How to play").split_right(8)[1]
        if self._solo:
            moves = counted(frame.turn, "1 move", "{count} moves")
            tally = joined(" · ", [*frame.scene.scores, moves, self.clock])
            counts, bar = bar.split_right(min(ui.measure(tally, 13) + 16, bar.width * 0.6))
            ui.block(tally, counts, 13, theme.muted, align="right")
        colour = theme.warning if refusal or (frame.stalled and not aside) else theme.text
        ui.block(aside or self._news(), bar.inset(0, -4), 15, colour, "bold" if refusal else "body")

    def _draw_request(self, ui: Ui, bar: Rect) -> Rect:
        """It shares the bottom bar, so as to hide none of the table. Returns what it leaves."""
        request, seats = self._sitting.arbiter.request, self._sitting.seats
        if request is None:
            return bar
        answers = self._menus.buttons("decline", "accept", "cancel")
        if not (words := request.words(seats, request.seat if len(answers) == 1 else None)):
            return bar
        wanted = ui.measure(words, 14, "bold") + sum(ui.button_width(a) + 8 for a, _ in answers)
        own, rest = bar.split_right(min(wanted + 44, bar.width * 0.62))
        own = own.split_left(14)[1]
        ui.panel(own.inset(-4), ui.theme.accent, 11, line=1.5)
        room = ui.buttons_from_right(own, *answers, primary=say("Accept"))
        ui.block(words, room.split_left(10)[1], 14, ui.theme.accent, "bold")
        return rest

    def _draw_ending(self, ui: Ui, bar: Rect) -> None:
        offers = self._menus.afterwards()
        rest = ui.buttons_from_right(bar, *offers, primary=offers[-1][0])
        if aside := self._aside():
            ui.block(aside, rest.inset(0, -4), 15)
        elif ui.measure(status := stopped(self._stage.frame.status), 15) < 2 * rest.width:
            ui.block(status, rest.inset(0, -4), 15)

    def _aside(self) -> str:
        """What search is doing for the player, or has found."""
        sitting, advice = self._sitting, self._sitting.advice
        if sitting.step is Step.SOLUTION:
            return say("Showing the solution. Click or press a key to stop")
        news, behind = self._app.home.news, ""
        if advice and advice.provisional and sitting.wish:
            behind = _COMPILING if news else _BEHIND
        elif words := news or (sitting.wish and _LOOKING.get(sitting.wish)):
            return words
        if advice is None or advice.wish is Wish.VERDICT:
            return self.note
        move = advice.move and advice.suggesting(sitting.selection().picker.spoken(advice.move))
        return joined(" ", [stopped(move or advice.words), behind, advice.caveat])

    def _news(self) -> str:
        """The status, after any move that left nothing to see, such as a pass."""
        frame, changes = self._stage.frame, self._stage.last_move
        unseen = changes and not (changes.arrived or changes.removed)
        if changes and not self._solo and (unseen or frame.events[-1].move is None):
            return joined(" ", [stopped(frame.events[-1].words), frame.status])
        return frame.status

    def _draw_choices(self, ui: Ui, bar: Rect) -> Rect:
        picker, frame = self._sitting.selection().picker, self._stage.frame
        forced, choices = len(frame.legal) == 1, list[tuple[str, str, Action | None]]()
        for button in (
            button for button in frame.scene.buttons if not (button.piece or button.row)
        ):
            usable = button.id in picker.picks or picker.accepts(button.id)
            press = partial(self._press, button.id)
            choices.append((button.id, button.name, press if usable else None))
        choices += [
            (tool.id, tool.name, partial(self._press, tool.id)) for tool in frame.scene.tools
        ]
        on_felt = word_spots(ui, self._stage.layout, picker)
        for pick, label, action in reversed(choices):
            if (rect := on_felt.get(pick)) is None:
                rect, bar = bar.split_right(ui.button_width(label) + 8)
                rect = rect.split_left(8)[1]
            chosen = pick in (*picker.picks, *hinted(picker, self._sitting.advice))
            lit = chosen or ((forced or picker.chosen) and picker.move_after(pick))
            ui.button(label, rect, action, "primary" if lit else "plain", name=f"pick {pick}")
            if ui.keyboard and self._cursor.pick == pick:
                ui.panel(rect.inset(-3), ui.theme.text, 11, line=2)
        return bar

    def _draw_verdict(self, ui: Ui, bar: Rect) -> Rect:
        sitting, advice, live = (
            self._sitting,
            self._sitting.advice,
            self._app.settings.show_winnable,
        )
        verdict = "won" if sitting.step is Step.SOLUTION else advice.verdict if advice else None
        asked = live or (advice and advice.wish is not Wish.VERDICT)
        if verdict == "lost" and asked and sitting.can_undo:
            rewind = say("Rewind"), self._menus.item("rewind").action
            bar = ui.buttons_from_right(bar, rewind, primary="Rewind")
        if not live:
            return bar
        words = _VERDICTS[None if advice and advice.provisional else verdict]
        if advice:
            words = _GRADED.get(advice.grade or "") or _UNDECIDED.get(advice.reason or "", words)
        if advice and advice.caveat:
            words = say("{words} (it looks at hidden cards)", words=words)
        chip, bar = bar.split_right(ui.measure(words, 13, "bold") + 34)
        colours = {"won": ui.theme.accent, "lost": ui.theme.warning}
        colour = colours.get(verdict or "", ui.theme.muted)
        ui.panel(chip.split_left(10)[1].inset(0, 4), colour, 14, line=1.5)
        ui.text(words, chip.split_left(10)[1], 13, colour, "bold", "centre")
        return bar
