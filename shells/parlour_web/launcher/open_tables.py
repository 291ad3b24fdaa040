"""The tables that have been opened from the launcher, and not yet left."""

from collections.abc import Callable

from parlour import BadInput
from parlour.shell import Home, Sitting
from parlour_web import limits
from parlour_web.hosted_table import Table, Visitor


class OpenTables:
    def __init__(self, home: Home) -> None:
        self._home, self._tables = home, list[Table]()

    @property
    def tables(self) -> list[Table]:
        self._tables = [table for table in self._tables if not table.is_closed]
        return self._tables

    def visitor(self, token: str) -> Visitor | None:
        found = [table.visitor(token) for table in self.tables]  # all, so that it takes as long
        return next(filter(None, found), None)

    def open(self, sit: Callable[[], Sitting]) -> Table:
        """If there are too many, one that nobody is at is closed, and stays saved."""
        if problem := self._home.history.problem:
            raise BadInput("a game that cannot be saved cannot be hosted: {why}", why=problem)
        is_full = len(self.tables) >= limits.TABLES
        idle = [table for table in self.tables if not table.has_company]
        if is_full and not idle:
            raise BadInput(
                "{count} tables are in use, which is the most; leave one first", count=limits.TABLES
            )
        table = Table(self._home, sit(), has_owner=True)
        if is_full:
            min(idle, key=lambda each: (each.sitting.is_hosted, each.arrived)).close()
        self._tables.append(table)
        return table

    def resume(self, number: int) -> Table:
        history = self._home.history
        saved = history.find(number)
        for table in self.tables:
            if table.sitting.number == number:
                if table.sitting.is_hosted or table.has_company:
                    return table
                table.close()  # the window may have moved in it since
                saved = history.find(number)
        if obstacle := history.obstacle(saved):
            raise BadInput("game {text} cannot be opened: {damage}", text=number, damage=obstacle)
        return self.open(lambda: self._home.resume(saved))
