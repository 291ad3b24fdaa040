"""The window as a host, and its dialog of links."""

from functools import partial

from parlour.shell import Sitting
from parlour.shell.words import counted, say
from parlour_arcade.dialogs import Dialog, Message
from parlour_arcade.network.chat import ChatDialog, in_words
from parlour_arcade.network.qr_codes import qr_code
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Ui
from parlour_art.canvas import picture
from parlour_art.geometry import Rect
from parlour_web.host import Host
from parlour_web.server import LOCAL_NETWORK, THIS_MACHINE

_TURN = 0.002  # seconds that the guests are served for in each frame
_CODE, _ROW = 232, 46


class Hosting:
    def __init__(self, app: Navigator, sitting: Sitting) -> None:
        self._app, self.host = app, Host(app.home, sitting)
        self._heard = 0  # remarks

    @property
    def sitting(self) -> Sitting:
        """After a rematch it is a new one."""
        return self.host.table.sitting

    @property
    def attendance(self) -> dict[int | None, int]:
        """How many devices each link has connected."""
        return {seat: visitor.connected for seat, visitor in self.host.table.visitors.items()}

    def goes_on_to(self, sitting: Sitting) -> bool:
        """Whether these guests follow to that sitting. A saved game has links of its own."""
        if sitting is not self.sitting and sitting.is_hosted and not sitting.is_resumed:
            self.host.table.go_on(sitting)
        return sitting is self.sitting

    def serve(self) -> None:
        self.host.serve(_TURN)

    def new_remark(self) -> str:
        """The chat's latest, if it is news to somebody who sits at this window."""
        chat, heard = self.host.table.chat, self._heard
        self._heard = chat.count
        is_news = chat.count > heard and any(seat.is_present for seat in self.sitting.seats)
        return in_words(chat.remarks[-1]) if is_news else ""

    def show_chat(self) -> None:
        self._app.show(ChatDialog(self._app, self.host.table))

    def show_links(self) -> None:
        self._app.show(Guests(self._app, self))


class Guests(Dialog):
    def __init__(self, app: Navigator, hosting: Hosting) -> None:
        super().__init__(app, say("Guests"))
        self._hosting, self._host = hosting, hosting.host
        self._chosen, self._copied = next(iter(self._host.links)), ""
        self.focus = "Close"

    def draw(self, ui: Ui) -> None:
        links = self._host.links
        self._chosen = self._chosen if self._chosen in links else None
        link = links[self._chosen]
        body, row = self.box(ui, 640, max(_CODE + 108, 108 + len(links) * _ROW))
        reach, body = body.split_top(64)
        self._draw_reach(ui, reach)
        address, body = body.split_bottom(26)
        code, names = body.split_right(min(_CODE, body.height))
        names, pitch = names.split_right(20)[1], min(_ROW, body.height / len(links))
        for seat in links:
            line, names = names.split_top(pitch)
            self._draw_guest(ui, line.inset(0, 2), seat)
        shown = picture(qr_code, link, ui.px(code.width))
        ui.put(shown, (code.centre[0], code.y + code.width / 2))
        ui.text(link, address, 14, ui.theme.accent, "bold", "right")
        copy = say("Copied") if self._copied == link else say("Copy the link")
        withdraw, close = (say("Withdraw…"), self._ask_withdraw), (say("Close"), self.back)
        ui.buttons_from_right(
            row, withdraw, (copy, partial(self._copy, link)), close, primary="Close"
        )

    def _draw_reach(self, ui: Ui, rect: Rect) -> None:
        wide = self._host.address == LOCAL_NETWORK
        (switch, words), address = rect.split_right(64), THIS_MACHINE if wide else LOCAL_NETWORK
        ui.toggle("network", switch.split_top(40)[0], wide, partial(self._host.listen, address))
        label, note = words.split_top(22)
        ui.text(say("Open to the local network"), label, 15, face="bold")
        warning = (
            say("Anybody on this network who has a link can use it. Nothing is encrypted.")
            if wide
            else say("The links work only on this computer until you turn this on.")
        )
        ui.paragraph(warning, note, 12, ui.theme.muted if wide else ui.theme.accent, most=2)

    def _draw_guest(self, ui: Ui, rect: Rect, seat: int | None) -> None:
        theme, devices = ui.theme, self._hosting.attendance[seat]
        hover = ui.control(f"guest {seat}", rect, partial(setattr, self, "_chosen", seat))
        if hover or seat == self._chosen:
            ui.panel(rect, theme.control, 8)
        if seat == self._chosen:
            ui.panel(rect, theme.accent, 8, line=1.5)
        ui.ring(f"guest {seat}", rect)
        lamp, words = rect.split_left(34)
        ui.panel(Rect.around(lamp.centre, 12, 12), theme.accent, 6, line=0 if devices else 1.5)
        if seat is None:
            name = say("Watching")
            state = counted(devices, "1 person", "{count} people") if devices else say("Nobody")
        else:
            name = self._hosting.sitting.seats[seat].name
            state = say("Connected") if devices else say("Not connected")
        aside, words = words.split_right(ui.measure(state, 12) + 20)
        ui.text(name, words, 15, face="bold")
        ui.text(state, aside.inset(10, 0), 12, theme.muted, align="right")

    def _copy(self, link: str) -> None:
        self.app.clipboard = self._copied = link

    def _ask_withdraw(self) -> None:
        words = say("Whoever has this link is shut out, and a new link takes its place.")
        withdraw = say("Withdraw"), partial(self._host.table.withdraw, self._chosen)
        self.app.show(Message(self.app, say("Withdraw this link?"), words, withdraw))
