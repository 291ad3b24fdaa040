"""Choosing or typing the value of one word of a game."""

from functools import partial
from typing import TYPE_CHECKING

from parlour import BadInput
from parlour.shell.words import say, sentence
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Entry, Ui
from parlour_art.geometry import Rect

if TYPE_CHECKING:
    from parlour.shell import Draft, Field

_WIDTH = 600
_LONGEST = 4000  # characters, which is room for a cover on every pile


class WordDialog(Dialog):
    def __init__(self, app: Navigator, draft: "Draft", field: "Field", typed: str = "") -> None:
        super().__init__(app, field.label)
        self._draft, self._field = draft, field
        text = typed or field.text
        self._entry = Entry(text, max(_LONGEST, len(text)), selected=bool(text) and not typed)
        self._problem = ""
        self.focus = "answer" if field.typing else f"choose {field.text}"

    def submit(self) -> None:
        self._answer(self._entry.text)

    def draw(self, ui: Ui) -> None:
        field, theme = self._field, ui.theme
        width = min(_WIDTH, ui.area.width - 88)
        labels = field.choices or field.members
        spots = ui.flow(labels, Rect(0, 0, width, 0))
        above = len(ui.wrap(field.help, width)) * 21 + 10
        chips = spots[-1].bottom + 14 if spots else 0
        body, row = self.box(ui, width, above + chips + (100 if field.typing else 0))
        ui.paragraph(field.help, body, 14, theme.muted)
        body = body.split_top(above)[1]
        chosen = self._items() if field.members else [field.text]
        for label, spot in zip(labels, ui.flow(labels, body), strict=True):
            action = partial(self._toggle if field.members else self._answer, label)
            ui.chip(label, spot, label in chosen, action, f"choose {label}")
        if field.typing:
            entry, below = body.split_top(chips)[1].split_top(38)
            ui.field("answer", entry, self._entry)
            colour = theme.warning if self._problem else theme.muted
            ui.paragraph(self._problem or field.typing, below.split_top(8)[1], 13, colour, most=3)
        restore = self.then(partial(self._draft.restore, field.key))
        ui.buttons_from_right(
            row,
            *([(say("As it was"), restore)] if field.changed else []),
            (say("Cancel"), self.back),
            *([(say("OK"), self.submit)] if field.typing else []),
            primary=say("OK"),
        )

    def _items(self) -> list[str]:
        return [item.strip() for item in self._entry.text.split(",") if item.strip()]

    def _toggle(self, member: str) -> None:
        items, members = self._items(), self._field.members
        # A rank that is put back belongs in its old place, and not above the king.
        in_order = len(items) > 2 and items == [each for each in members if each in items]
        if member in items:
            items = [item for item in items if item != member]
        else:
            items = sorted([*items, member], key=members.index) if in_order else [*items, member]
        self._entry = Entry(", ".join(items), _LONGEST)

    def _answer(self, text: str) -> None:
        try:
            self._draft.type(self._field.key, text)
        except BadInput as error:
            self._problem = sentence(str(error))
        else:
            self.back()
