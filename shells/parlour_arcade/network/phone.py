"""Play on my phone: the launcher on the local network, and the dialog with its QR code."""

from collections.abc import Callable

from parlour.shell import Home
from parlour.shell.words import say
from parlour_arcade.dialogs import Dialog
from parlour_arcade.network.qr_codes import qr_code
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Ui
from parlour_art.canvas import picture
from parlour_web.launcher.server import Launcher
from parlour_web.server import LOCAL_NETWORK

_TURN = 0.002  # seconds that the phone is served for in each frame
_CODE = 232


class Phone:
    def __init__(self, app: Navigator) -> None:
        # A home has one worker, so with the window's own each would cancel the other's searches.
        self._app, self._home = app, Home()
        self._home.notices()  # the window has had these already
        self._home.search_in_background()
        self.launcher = Launcher(self._home, LOCAL_NETWORK)

    def serve(self) -> None:
        self._home.settings = self._app.settings
        self.launcher.preside(_TURN)
        self._pass_on_notices()

    def close(self) -> None:
        self.launcher.close()
        self._home.close()
        self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        for notice in self._home.notices():
            self._app.home.tell(notice)


class PhoneLink(Dialog):
    def __init__(self, app: Navigator, link: str, stop: Callable[[], None]) -> None:
        super().__init__(app, say("Play on my phone"))
        self._link, self._stop, self._is_copied = link, stop, False
        self.focus = "Close"

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, 600, _CODE + 30)
        address, body = body.split_bottom(26)
        code, words = body.split_right(min(_CODE, body.height))
        words = words.split_right(24)[1]
        how = say("Scan this with a phone on the same network. It works while this window is open.")
        risk = say("Whoever has this link can play your games. Nothing is encrypted.")
        below = words.split_top(ui.paragraph(how, words, 15) + 14)[1]
        ui.paragraph(risk, below, 13, ui.theme.muted)
        ui.put(picture(qr_code, self._link, ui.px(code.width)), code.centre)
        ui.text(self._link, address, 14, ui.theme.accent, "bold", "right")
        copy = say("Copied") if self._is_copied else say("Copy the link"), self._copy
        stop, close = (say("Turn it off"), self.then(self._stop)), (say("Close"), self.back)
        ui.buttons_from_right(row, stop, copy, close, primary="Close")

    def _copy(self) -> None:
        self.app.clipboard, self._is_copied = self._link, True
