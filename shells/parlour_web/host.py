"""A server for one table's guests."""

import asyncio
from collections.abc import Sequence

from parlour.shell import Home, Sitting
from parlour_web.hosted_table import Table
from parlour_web.routes import Routes
from parlour_web.server import THIS_MACHINE, Server


class Host(Server):
    def __init__(
        self, home: Home, sitting: Sitting, address: str = THIS_MACHINE, port: int | None = None
    ) -> None:
        """With no port it takes the one that this table last had, or else any that is free."""
        self.table = Table(home, sitting)
        super().__init__()
        self.port = self.table.links.port
        self.listen(address, port)

    @property
    def tables(self) -> Sequence[Table]:
        return [self.table]

    @property
    def links(self) -> dict[int | None, str]:
        """By seat, with None for watching."""
        return {seat: f"{self.origin}/{token}" for seat, token in self.table.links.tokens.items()}

    def serve(self, seconds: float) -> None:
        """Answer guests for a moment, where a window runs the computers and the clocks."""
        self.table.keep_up()
        self._loop.run_until_complete(asyncio.sleep(seconds))

    async def _make_routes(self) -> Routes:
        return Routes(self.table.home, self.table.visitor)
