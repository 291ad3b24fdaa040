"""Dialogs: messages, questions, menus and pages of text."""

from collections.abc import Callable, Sequence

from parlour import BadInput
from parlour.shell.words import blocks, capitalised, say, translated
from parlour_arcade.screen import BAR, Navigator, Screen
from parlour_arcade.widgets import Action, Entry, Scroller, Ui
from parlour_art.geometry import Point, Rect


class Dialog(Screen):
    floats = True

    def __init__(self, app: Navigator, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.rect = Rect(0, 0, 0, 0)

    def box(self, ui: Ui, width: float, height: float) -> tuple[Rect, Rect]:
        """Draw the box, for a body of about this size. Returns the body and the button row."""
        width, height = min(width + 56, ui.area.width - 32), min(height + 146, ui.area.height - 32)
        self.rect = Rect.around(ui.area.centre, width, height)
        ui.fill(ui.area, "#000000", 0.55)
        ui.panel(self.rect, ui.theme.panel, 14)
        ui.panel(self.rect, ui.theme.control, 14, line=1)
        heading, body = self.rect.inset(28, 20).split_top(48)
        ui.text(self.title, heading.split_top(36)[0], 24, face="title")
        buttons, body = body.split_bottom(58)
        return body, buttons.split_bottom(38)[0]

    def then(self, action: Action) -> Action:
        """The action, after closing the dialog."""

        def run() -> None:
            self.back()
            action()

        return run

    def press(self, point: Point, button: str) -> None:
        if button == "left" and not self.rect.contains(point):
            self.back()


class Message(Dialog):
    """Some words, and perhaps a question. Of the answers, with their actions, the last is yes."""

    def __init__(
        self, app: Navigator, title: str, words: str, *answers: tuple[str, Action]
    ) -> None:
        super().__init__(app, title)
        self.words, self.answers = words, answers
        self.focus = answers[-1][0] if answers else "OK"

    def draw(self, ui: Ui) -> None:
        lines = min(14, len(ui.wrap(self.words, 440, 15)))
        body, row = self.box(ui, 440, lines * 22)
        ui.paragraph(self.words, body, 15, most=14)
        answers = [(label, self.then(action)) for label, action in self.answers]
        buttons = [(say("Cancel"), self.back), *answers] if answers else [(say("OK"), self.back)]
        ui.buttons_from_right(row, *buttons, primary=buttons[-1][0])


class Prompt(Dialog):
    """Asks for a line of text. If `accept` raises `BadInput`, it stays open and says why."""

    def __init__(
        self, app: Navigator, title: str, words: str, accept: Callable[[str], object], entry: Entry
    ) -> None:
        super().__init__(app, title)
        self.words, self.accept, self.entry = words, accept, entry
        self.problem = ""
        self.focus = "answer"

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 440, 88)
        field, below = body.split_top(40)
        ui.field("answer", field, self.entry)
        colour = ui.theme.warning if self.problem else ui.theme.muted
        ui.paragraph(self.problem or self.words, below.split_top(10)[1], 13, colour, most=2)
        ui.buttons_from_right(
            row, (say("Cancel"), self.back), (say("OK"), self.submit), primary="OK"
        )

    def submit(self) -> None:
        try:
            self.accept(self.entry.text)
        except BadInput as error:
            self.problem = capitalised(str(error))
        else:
            self.back()


class Page(Dialog):
    """Text to read, in the markup of `Game.rules`. A tab in an item makes two columns."""

    def __init__(
        self, app: Navigator, title: str, text: str, buttons: Sequence[tuple[str, Action]] = ()
    ) -> None:
        super().__init__(app, title)
        self.blocks, self._buttons = blocks(translated(text)), buttons
        self.scroller = Scroller()
        self.focus = "Close"

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 640, 560)
        with ui.scrolling(self.scroller, body) as page:
            y = page.y
            for block in self.blocks:
                y += self._block(ui, block, page._replace(y=y))
            self.scroller.height = y - page.y
        more = [(label, self.then(action)) for label, action in self._buttons]
        ui.buttons_from_right(row, *more, (say("Close"), self.back), primary="Close")

    def _block(self, ui: Ui, block: str, rect: Rect) -> float:
        line = rect._replace(height=22)
        if block.startswith("# "):
            ui.text(block[2:], line._replace(y=line.y + 14), 18, ui.theme.accent, "title")
            return 44
        if not block.startswith("- "):
            return ui.paragraph(block, rect, 15) + 10
        term, _, words = block[2:].rpartition("\t")
        indent = 190 if term else 18
        ui.text(term or "•", line.split_left(indent)[0], 15, ui.theme.accent, "bold")
        return ui.paragraph(words, rect.split_left(indent)[1], 15) + 6


class Menu(Dialog):
    """A list of (label, key, action) under the top right corner."""

    def __init__(self, app: Navigator, items: Sequence[tuple[str, str, Action]]) -> None:
        super().__init__(app, "")
        self.items = items
        self.focus = items[0][0]

    def key(self, key: str) -> bool:
        action = next((action for _, shown, action in self.items if shown.lower() == key), None)
        if action:
            self.then(action)()
        return action is not None

    def draw(self, ui: Ui) -> None:
        pitch = min(34, (ui.area.height - BAR - 24) / len(self.items))
        widest = max(ui.measure(label) + ui.measure(key, 12) for label, key, _ in self.items)
        width = min(max(280, widest + 56), ui.area.width - 16)
        self.rect = Rect(ui.area.right - width - 8, BAR + 2, width, len(self.items) * pitch + 12)
        ui.panel(self.rect, ui.theme.panel, 10)
        ui.panel(self.rect, ui.theme.control, 10, line=1.5)
        rest = self.rect.inset(6)
        for label, key, action in self.items:
            row, rest = rest.split_top(pitch)
            hover = ui.control(label, row, self.then(action))
            if hover or (ui.keyboard and ui.focus == label):
                ui.panel(row, ui.theme.control, 6)
            ui.text(label, row.inset(10, 0))
            ui.text(key, row.inset(10, 0), 12, ui.theme.muted, align="right")
