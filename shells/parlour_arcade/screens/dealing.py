"""The wait while the solver looks for a deal that can be won."""

from collections.abc import Callable

from parlour import ParlourError
from parlour.shell import Search
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Desk
from parlour_arcade.widgets import Ui


class Dealing(Dialog):
    def __init__(self, app: Desk, search: Search[int], found: Callable[[int], object]) -> None:
        super().__init__(app, "Dealing")
        self.focus = "Cancel"
        self._search, self._found = search, found

    def waiting(self) -> bool:
        return True

    def tick(self, seconds: float) -> bool:
        try:
            if self._search.ready():
                self._found(self._search.answer)
        except ParlourError:
            self.back()
            raise
        return False

    def closed(self) -> None:
        self._search.cancel()

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 400, 44)
        ui.paragraph(self.app.home.news or "Looking for a deal that can be won…", body, 15)
        ui.buttons_from_right(row, ("Cancel", self.back))
