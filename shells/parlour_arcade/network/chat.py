"""The table's chat, for the host who sits at the window."""

from parlour import BadInput
from parlour.shell.words import capitalised, say
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Entry, Ui
from parlour_web.chat import LENGTH, Remark
from parlour_web.hosted_table import Table

_LINE = 20


def in_words(remark: Remark) -> str:
    return say("{name}: {text}", name=remark.name, text=remark.text)


class ChatDialog(Dialog):
    def __init__(self, app: Navigator, table: Table) -> None:
        super().__init__(app, say("Chat"))
        self._table, self._entry, self._problem = table, Entry(limit=LENGTH), ""
        self.focus = "message"

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 520, 14 * _LINE + 50)
        field, body = body.split_bottom(40)
        body = body.split_bottom(10)[1]
        lines = [
            line for r in self._table.chat.remarks for line in ui.wrap(in_words(r), body.width)
        ]
        for words in reversed(lines):
            if body.height >= _LINE:
                line, body = body.split_bottom(_LINE)
                ui.text(words, line)
        ui.field("message", field, self._entry)
        buttons = (say("Close"), self.back), (say("Send"), self.submit)
        rest = ui.buttons_from_right(row, *buttons, primary="Send")
        ui.block(self._problem, rest, 13, ui.theme.warning)

    def submit(self) -> None:
        sitting = self._table.sitting
        try:
            self._table.chat.add(sitting.seats[sitting.viewer].name, self._entry.text)
        except BadInput as error:
            self._problem = capitalised(str(error))
        else:
            self._entry, self._problem, self.focus = Entry(limit=LENGTH), "", "message"
