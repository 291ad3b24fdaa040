"""A server for the launcher, and for every table that is opened from it."""

from collections.abc import Sequence

from parlour.shell import Home
from parlour_web.hosted_table import Table
from parlour_web.launcher.open_tables import OpenTables
from parlour_web.launcher.routes import LauncherRoutes
from parlour_web.links import new_token
from parlour_web.routes import Routes
from parlour_web.server import THIS_MACHINE, Server


class Launcher(Server):
    def __init__(self, home: Home, address: str = THIS_MACHINE, port: int | None = None) -> None:
        """Its link is never stored, so stopping it withdraws the link."""
        self.home, self._token, self._open_tables = home, new_token(), OpenTables(home)
        super().__init__()
        self.listen(address, port)

    @property
    def link(self) -> str:
        return f"{self.origin}/{self._token}"

    @property
    def tables(self) -> Sequence[Table]:
        return self._open_tables.tables

    def close(self) -> None:
        for table in self.tables:
            table.close()
        super().close()

    async def _make_routes(self) -> Routes:
        return LauncherRoutes(self.home, self._open_tables, self._token, lambda: self.origin)
