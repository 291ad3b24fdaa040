"""The wait while the solver looks for a deal that can be won."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour._play.record import record_of
from parlour._search.surveys import winnable_deal
from parlour._session import Session
from parlour_arcade.dialogs import Dialog
from parlour_arcade.widgets import Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App


class Dealing(Dialog):
    def __init__(self, app: "App", session: Session, found: Callable[[int], object]) -> None:
        super().__init__(app, "Dealing")
        self.focus = "Cancel"
        app.worker.ask(found, winnable_deal, record_of(session))

    def tick(self, seconds: float) -> bool:
        if not self.app.worker.busy:  # the search failed, and has said so
            self.back()
        return False

    def back(self) -> None:
        self.app.worker.cancel()
        super().back()

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 400, 44)
        words = "Looking for a deal that can be won. The first time, the solver must be compiled."
        ui.paragraph(words, body, 15)
        ui.buttons_from_right(row, ("Cancel", self.back))
