"""Listening on an address, and running the tables behind it.

It has no thread. Whoever runs the sittings lets the server run in turn, so nothing is ever shared.
"""

import asyncio
import ipaddress
import re
import socket
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress

from parlour import BadInput
from parlour.shell.words import quoted
from parlour_web.hosted_table import Table
from parlour_web.routes import Routes

THIS_MACHINE, LOCAL_NETWORK = "127.0.0.1", "0.0.0.0"
_POLL = 0.01  # seconds between looks at a computer that is thinking


class Server(ABC):
    def __init__(self) -> None:
        self.address, self.port, self._name = THIS_MACHINE, 0, THIS_MACHINE
        self._loop = asyncio.new_event_loop()
        self._server: asyncio.Server | None = None
        self._routes = self._loop.run_until_complete(self._make_routes())

    @property
    @abstractmethod
    def tables(self) -> Sequence[Table]: ...

    @abstractmethod
    async def _make_routes(self) -> Routes:
        """aiohttp wants a loop to be running."""

    @property
    def origin(self) -> str:
        """What every link begins with."""
        return f"http://{self._name}:{self.port}"

    def listen(self, address: str, port: int | None = None) -> None:
        """With no port it takes the one that it last had, or else any that is free.

        Whoever was connected must connect again.
        """
        self._hang_up()
        try:
            server = self._open(address, self.port if port is None else port)
        except BadInput:
            if port is not None:
                raise
            server = self._open(address, 0)
        self._server, self.port = server, server.sockets[0].getsockname()[1]
        self.address, self._name = address, _name_of(address)
        for table in self.tables:
            table.links.port = self.port
            table.keep_up()

    def preside(self, seconds: float) -> None:
        """Answer requests for a while, and run the computers, the hints and the clocks."""
        self._loop.run_until_complete(self._preside(self._loop.time() + seconds))

    def close(self) -> None:
        self._hang_up()
        self._loop.run_until_complete(self._routes.limits.shutdown(1))
        self._loop.close()

    async def _preside(self, until: float) -> None:
        while (left := until - self._loop.time()) > 0:
            # There is one worker, and a new question cancels the last, so tables take turns at it.
            searching = (table for table in self.tables if table.needs_search)
            first = min(searching, key=lambda table: table.arrived, default=None)
            for table in self.tables:
                table.run(may_search=table is first)
            is_busy = any(table.is_busy for table in self.tables)
            self._routes.posted.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, _POLL) if is_busy else left):
                    await self._routes.posted.wait()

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
