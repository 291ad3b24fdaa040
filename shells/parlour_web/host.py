"""Listening for a table's guests.

It has no thread. Whoever runs the sitting lets the host run in turn, so nothing is ever shared.
"""

import asyncio
import ipaddress
import re
import socket
from contextlib import suppress

from parlour import BadInput, ParlourError
from parlour.shell import Home, Sitting, Step
from parlour.shell.words import quoted, sentence
from parlour_web.hosted_table import Table
from parlour_web.routes import Routes

THIS_MACHINE, LOCAL_NETWORK = "127.0.0.1", "0.0.0.0"
_WAITS_FOR_PEOPLE = (Step.PERSON, Step.GUEST, Step.HANDOVER, Step.END)
_POLL = 0.01  # seconds between looks at a computer that is thinking


class Host:
    def __init__(
        self, home: Home, sitting: Sitting, address: str = THIS_MACHINE, port: int | None = None
    ) -> None:
        """With no port it takes the one that this table last had, or else any that is free."""
        self.table, self._loop = Table(home, sitting), asyncio.new_event_loop()
        self._routes = self._loop.run_until_complete(_routes_for(self.table))
        self._server: asyncio.Server | None = None
        self._failed: object = None  # the stamp at which a computer could not move
        self.listen(address, port)

    @property
    def links(self) -> dict[int | None, str]:
        """By seat, with None for watching."""
        base = f"http://{self._name}:{self.table.links.port}"
        return {seat: f"{base}/{token}" for seat, token in self.table.links.tokens.items()}

    def listen(self, address: str, port: int | None = None) -> None:
        """Whoever was connected must connect again."""
        self._hang_up()
        try:
            self._server = self._open(address, self.table.links.port if port is None else port)
        except BadInput:
            if port is not None:
                raise
            self._server = self._open(address, 0)
        self.address, self._name = address, _name_of(address)
        self.table.links.port = self._server.sockets[0].getsockname()[1]
        self.table.keep_up()

    def serve(self, seconds: float) -> None:
        """Answer guests for a moment."""
        self.table.keep_up()
        self._loop.run_until_complete(asyncio.sleep(seconds))

    def preside(self, seconds: float) -> None:
        """The same with no window, where the computers and the clocks are the host's to run."""
        self._loop.run_until_complete(self._preside(self._loop.time() + seconds))

    def close(self) -> None:
        self._hang_up()
        self._loop.run_until_complete(self._routes.limits.shutdown(1))
        self._loop.close()

    async def _preside(self, until: float) -> None:
        while (left := until - self._loop.time()) > 0:
            sitting = self.table.sitting
            due = sitting.step not in _WAITS_FOR_PEOPLE and sitting.stamp != self._failed
            try:
                sitting.arbiter.watch_clock()
                if due and self.table.is_saved:
                    sitting.advance()
            except ParlourError as error:
                self._failed = sitting.stamp
                self.table.home.tell(sentence(str(error)))
            self.table.keep_up()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, _POLL) if due else left):
                    await self.table.visitors[None].news.wait()

    def _open(self, address: str, port: int) -> asyncio.Server:
        try:
            family = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0][0]
            listener = socket.create_server((address, port), family=family, backlog=512)
        except (OSError, UnicodeError) as error:
            why = getattr(error, "strerror", None) or error
            raise BadInput(
                "cannot listen on {address}: {why}", address=f"{address}:{port}", why=why
            ) from error
        opening = self._loop.create_server(self._routes.limits, sock=listener, backlog=512)
        return self._loop.run_until_complete(opening)

    def _hang_up(self) -> None:
        if self._server:
            self._server.close()
        for connection in self._routes.limits.connections:
            self._routes.limits.shut(connection)
        self._loop.run_until_complete(asyncio.sleep(0.01))


def read_address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[(.+)\]|([^:\s]+)):([0-9]{1,5})", text.strip())
    if not found or int(found[3]) >= 2**16:
        raise BadInput(
            "--listen takes HOST:PORT, such as 0.0.0.0:8000, not {text}", text=quoted(text)
        )
    return found[1] or found[2], int(found[3])


async def _routes_for(table: Table) -> Routes:
    return Routes(table)  # aiohttp wants a loop to be running


def _name_of(address: str) -> str:
    """What others call this machine, when it listens on that address."""
    with suppress(ValueError):
        if (every := ipaddress.ip_address(address)).is_unspecified:
            address = _own_address(every.version)
    return f"[{address}]" if ":" in address else address


def _own_address(version: int) -> str:
    # Nothing is sent: the system only says which of its addresses it would send from.
    family, far = (
        (socket.AF_INET6, "2001:db8::1") if version == 6 else (socket.AF_INET, "192.0.2.1")
    )
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((far, 9))
        return str(probe.getsockname()[0]).partition("%")[0]
    return "::1" if version == 6 else socket.gethostname()
