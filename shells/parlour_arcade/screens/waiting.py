"""The wait for a search, such as for a deal that can be won."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from parlour import ParlourError
from parlour.shell import Search
from parlour.shell.words import say
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Ui

if TYPE_CHECKING:
    from parlour.shell import Preparation


class Waiting(Dialog):
    def __init__(
        self,
        app: Navigator,
        title: str,
        words: str,
        search: "Search[Any] | Preparation[Any]",
        found: Callable[[Any], object],
    ) -> None:
        super().__init__(app, title)
        self.focus = "Cancel"
        self._words, self._search, self._found = words, search, found

    def waiting(self) -> bool:
        return True

    def tick(self, seconds: float) -> bool:
        try:
            ready = self._search.ready()
        except ParlourError:
            self.back()
            raise
        if ready:
            self.back()
            self._found(self._search.answer)
        shown, self._words = self._words, getattr(self._search, "words", "") or self._words
        return shown != self._words

    def closed(self) -> None:
        self._search.cancel()

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 400, 44)
        ui.paragraph(self.app.home.news or self._words, body, 15, most=2)
        ui.buttons_from_right(row, (say("Cancel"), self.back))
