"""The launcher's side of HTTP. A request names only a listed game, or a number in the history."""

from collections.abc import Callable
from functools import partial

from aiohttp import web

from parlour.shell import Home, catalogue, search_games, theme_for
from parlour.shell.words import Language
from parlour_web import limits
from parlour_web.hosted_table import Table, Visitor
from parlour_web.launcher import games, invitations, setting_up
from parlour_web.launcher.open_tables import OpenTables
from parlour_web.links import is_same
from parlour_web.messages import (
    Packed,
    fields_of,
    json_response,
    no_such,
    number_asked,
    number_in,
    picture_response,
    too_many,
)
from parlour_web.page_text import LAUNCHER_WORDS, rules_in, words_in
from parlour_web.routes import Routes, parts_of
from parlour_web.wire import encoded


class LauncherRoutes(Routes):
    def __init__(
        self, home: Home, tables: OpenTables, token: str, origin: Callable[[], str]
    ) -> None:
        super().__init__(home, tables.visitor)
        self._tables, self._token, self._origin = tables, token, origin
        self._requests, self._lists, self._actions, self._tiles = map(
            limits.Allowance, (limits.REQUESTS, limits.LISTS, limits.ACTIONS, limits.TILES)
        )

    async def _route(self, request: web.BaseRequest, language: Language) -> web.StreamResponse:
        token, route, name = parts_of(request)
        if not is_same(token, self._token):
            return await super()._route(request, language)
        has_room = self.limits.claim(request.protocol, self, limits.SEAT_CONNECTIONS)
        if not (self._requests.spend() and has_room):
            raise too_many()
        match request.method, route, name:
            case "GET", "", "":
                return self._page(request, "launcher.html")
            case "GET", "words", "":
                return json_response(words_in(LAUNCHER_WORDS, language))
            case "GET", "tile", _ if listing := catalogue().games.get(name):
                _spend(self._tiles)
                theme = theme_for(self._home.settings, catalogue())
                return picture_response(games.tile(listing, theme))
            case "GET", "games" | "search" | "saved", "":
                _spend(self._lists)
                return Packed(encoded(self._list(request, route, language))).response_to(request)
            case "POST", "form" | "rules", "":
                fields = await fields_of(request)
                _spend(self._lists)
                if route == "rules":
                    return json_response(rules_in(setting_up.rules(fields), language))
                return json_response(setting_up.form(self._home, fields, language))
            case "POST", "start" | "continue", "":
                fields = await fields_of(request)
                _spend(self._actions)
                if route == "continue":
                    return self._opened(self._tables.resume(number_in(fields, "id")))
                table = self._tables.open(partial(setting_up.begin, self._home, fields))
                if (grade := setting_up.grade_in(fields)) is not None:
                    table.deal_winnable(grade)
                return self._opened(table)
        raise no_such()

    async def _at_table(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.StreamResponse:
        if visitor.is_owner and (request.method, *parts_of(request)[1:]) == ("GET", "guests", ""):
            _spend(visitor.lists)
            origin = invitations.origin_for(request.query.get("origin", ""), self._origin())
            return json_response(invitations.invitations(visitor.table, origin, language))
        return await super()._at_table(request, visitor, language)

    def _list(self, request: web.BaseRequest, route: str, language: Language) -> object:
        if route == "games":
            return games.shelves(self._home, language)
        if route == "saved":
            return games.unfinished(self._home, number_asked(request, "from"), language)
        found = search_games(request.query.get("for", ""), catalogue().games.values(), language)
        return {"games": [game.id for game in found]}

    def _opened(self, table: Table) -> web.Response:
        table.links.port = int(self._origin().rpartition(":")[2])
        table.keep_up()
        self.posted.set()
        return json_response({"table": table.owner_token})


def _spend(allowance: limits.Allowance) -> None:
    if not allowance.spend():
        raise too_many()
