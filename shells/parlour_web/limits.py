"""How much a guest may ask of a table, so that no one link can crowd out another."""

import asyncio
from collections.abc import Hashable
from time import monotonic
from typing import Any

from aiohttp import web

BODY = 4096  # bytes
PATIENCE = 10  # seconds for a request to arrive, or an answer to be taken
REQUESTS, LISTS, ACTIONS = 200, 20, 5  # each second, for each link
REMARKS, REMARKS_AT_ONCE = 0.5, 5  # in a chat
TILES = 30  # the launcher's pictures, each second
TABLES = 8  # that the launcher keeps open
SEAT_CONNECTIONS, WATCH_CONNECTIONS, STRANGERS = 48, 512, 128


class Allowance:
    """So many each second. Two seconds' worth can be saved up, or else `most`."""

    def __init__(self, rate: float, most: float = 0) -> None:
        self._rate, self._most = rate, most or 2 * rate
        self._left, self._when = self._most, monotonic()

    def spend(self) -> bool:
        then, self._when = self._when, monotonic()
        self._left = min(self._most, self._left + (self._when - then) * self._rate)
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class ConnectionLimits(web.Server):
    """It counts each connection against the link that it last used.

    One that has shown no link is a stranger's. The oldest of those makes way for a new one.
    """

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._strangers: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        self._claimed: dict[Hashable, set[web.RequestHandler]] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        if len(self._strangers) >= STRANGERS:
            self.shut(next(iter(self._strangers)))
        loop = asyncio.get_running_loop()
        self._strangers[handler] = loop.call_later(PATIENCE, self.shut, handler)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._forget(handler)

    def claim(self, handler: web.RequestHandler, link: Hashable, most: int) -> bool:
        """Whether the link has room for this connection."""
        if handler not in (own := self._claimed.get(link, set())):
            if len(own) >= most or handler.transport is None:
                return False
            self._forget(handler)
            self._claimed.setdefault(link, set()).add(handler)
        return True

    def shut(self, handler: web.RequestHandler) -> None:
        """At once, and without waiting for it to take what was sent."""
        self._forget(handler)
        if handler.transport:
            handler.transport.abort()

    def _forget(self, handler: web.RequestHandler) -> None:
        if timer := self._strangers.pop(handler, None):
            timer.cancel()
        for link, own in list(self._claimed.items()):
            own.discard(handler)
            if not own:  # or a table that has closed would be kept for ever
                del self._claimed[link]
