"""A table's side of HTTP. Nothing in a request ever names a file, a game or a plugin."""

import asyncio
import html
import logging
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from string import Template
from time import monotonic

from aiohttp import web

from parlour import BadInput, ParlourError
from parlour.shell import Home
from parlour.shell.words import Language, legible, say, sentence
from parlour_web import limits
from parlour_web.actions import ACTIONS, OWNERS_ACTIONS, Action
from parlour_web.hosted_table import Visitor
from parlour_web.messages import (
    GZIP_HEAD,
    HEADERS,
    Malformed,
    Packed,
    Refused,
    StreamPart,
    fields_of,
    json_response,
    no_such,
    number_asked,
    picture_response,
    response,
    takes_gzip,
    too_many,
)
from parlour_web.page_text import WORDS, Languages, rules_in, words_in

_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEARTBEAT, _PAGE_OF_MOVES = 15, 40
_BEAT = StreamPart(b"event: beat\ndata:\n\n")


def parts_of(request: web.BaseRequest) -> tuple[str, str, str]:
    """The path's token, its route, and any name after that."""
    _, token, route, name = (*request.path.split("/", 3), "", "", "")[:4]
    return token, route, name


class Routes:
    def __init__(self, home: Home, visitor: Callable[[str], Visitor | None]) -> None:
        """`visitor` finds who holds a token."""
        self._home, self._visitor, self._languages = home, visitor, Languages()
        self.posted = asyncio.Event()
        folder = Path(__file__).with_name("page")
        self._files = {
            file.relative_to(folder).as_posix(): Packed(file.read_bytes(), _KINDS[file.suffix])
            for file in folder.rglob("*")
            if file.suffix in _KINDS
        }
        self._failures: set[str] = set()
        # aiohttp's log would hold the line of a bad request, and so perhaps a link.
        self.limits = limits.ConnectionLimits(
            self.answer,
            handler_cancellation=True,
            access_log=None,
            logger=_silent(),
            auto_decompress=False,
            keepalive_timeout=limits.PATIENCE,
            lingering_time=1,
        )

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        language = self._languages.choose(request.headers.get("Accept-Language", ""))
        try:
            return await self._route(request, language)
        except Refused as refused:
            status, reason = refused.status, refused.reason
        except BadInput as error:
            bad = isinstance(error, Malformed)
            status, reason = HTTPStatus.BAD_REQUEST if bad else HTTPStatus.CONFLICT, str(error)
        except ParlourError as error:  # its words name the host's files, and may tell a secret
            self._report(error)
            status, reason = (
                HTTPStatus.INTERNAL_SERVER_ERROR,
                say("the game has failed at the host"),
            )
        if status is HTTPStatus.NOT_FOUND and _wants_a_page(request):
            answer = self._dead_end(language)
        else:
            answer = json_response({"reason": legible(reason, language)}, status)
        if status not in (HTTPStatus.CONFLICT, HTTPStatus.BAD_REQUEST):
            answer.force_close()
        return answer

    async def _route(self, request: web.BaseRequest, language: Language) -> web.StreamResponse:
        token, file = parts_of(request)[0], self._files.get(request.path.removeprefix("/page/"))
        if token == "page" and file and request.method == "GET":
            return file.response_to(request)
        if (visitor := self._visitor(token)) is None:
            raise no_such()
        is_watching = visitor.seat is None and not visitor.is_owner
        most = limits.WATCH_CONNECTIONS if is_watching else limits.SEAT_CONNECTIONS
        if not (visitor.requests.spend() and self.limits.claim(request.protocol, visitor, most)):
            raise too_many()
        return await self._at_table(request, visitor, language)

    async def _at_table(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.StreamResponse:
        table, (_, route, name) = visitor.table, parts_of(request)
        action = (OWNERS_ACTIONS if visitor.is_owner else ACTIONS).get(route)
        if request.method == "POST" and action and not name:
            return await self._post(request, visitor, action, language)
        if request.method != "GET" or bool(name) != (route == "art"):
            raise no_such()
        match route:
            case "":
                return self._page(request, "table.html")
            case "frame":
                self._require_current(visitor)
                visitor.polled = monotonic()
                return table.frame_for(visitor, language, _is_upright(request)).response_to(request)
            case "events":
                return await self._stream(request, visitor, language)
            case "moves":
                return await self._moves(request, visitor, language)
            case "art" if art := visitor.art.get(name):
                return picture_response(art.webp)
            case "words":
                return json_response(words_in(WORDS, language))
            case "rules" if visitor.lists.spend():
                page = table.sitting.listing.rules_page(table.sitting.game)
                return json_response(rules_in(page, language))
            case "sheets" if visitor.lists.spend():
                self._require_current(visitor)
                sheets, pictures = table.writer(language, _is_upright(request)).sheets(visitor.seat)
                visitor.art.update(pictures)
                return json_response(sheets)
        raise too_many() if route in ("rules", "sheets") else no_such()

    def _page(self, request: web.BaseRequest, file: str) -> web.Response:
        if request.path.endswith("/"):  # from which its scripts would not be found
            moved = {"Location": f"../{parts_of(request)[0]}"}
            return web.Response(status=HTTPStatus.FOUND, headers=HEADERS | moved)
        return self._files[file].response_to(request)

    def _dead_end(self, language: Language) -> web.Response:
        words = html.escape(legible(WORDS["gone"], language))
        page = Template(self._files["gone.html"].body.decode())
        body = page.substitute(language=language.code.replace("_", "-"), words=words)
        return response(body.encode(), "text/html", HTTPStatus.NOT_FOUND)

    async def _post(
        self, request: web.BaseRequest, visitor: Visitor, action: Action, language: Language
    ) -> web.Response:
        fields, table = await fields_of(request), visitor.table
        if action.is_rationed and not visitor.actions.spend():
            raise too_many()
        self._require_current(visitor)
        try:
            answer = action.do(visitor, fields, language)
        finally:
            table.keep_up()  # even a refusal may have found that a flag has fallen
            self.posted.set()
        if not table.is_closed:
            self._require_current(visitor)
        return json_response(answer or {"turn": table.turn})

    async def _moves(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.Response:
        before = number_asked(request, "before")
        if not visitor.lists.spend():
            raise too_many()
        table, events = visitor.table, []
        for index in range(min(before, table.sitting.turn))[-_PAGE_OF_MOVES:]:
            await asyncio.sleep(0)  # each may take a scene or two to put in words
            self._require_current(visitor)
            if index < table.sitting.turn:
                event = table.sitting.event_for(visitor.seat, index)
                events.append(table.writer(language).event(index, event))
        return json_response({"events": events})

    async def _stream(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.StreamResponse:
        """Each frame as it comes. One who is slow misses some, and holds up nobody."""
        headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        headers |= {"Content-Encoding": "gzip"} if (is_packed := takes_gzip(request)) else {}
        stream, table = web.StreamResponse(headers=HEADERS | headers), visitor.table
        visitor.streams += 1
        try:
            await stream.prepare(request)
            await stream.write(GZIP_HEAD if is_packed else b"")
            while not visitor.withdrawn:
                news, message = visitor.news, _BEAT
                if table.is_saved:
                    message = table.frame_for(visitor, language, _is_upright(request)).event
                while True:
                    async with asyncio.timeout(limits.PATIENCE):
                        await stream.write(message.as_sent(is_packed))
                    if await _within(_HEARTBEAT, news):
                        break
                    message = _BEAT
        except (TimeoutError, ConnectionError):
            self.limits.shut(request.protocol)
        except ParlourError as error:
            self._report(error)
        finally:
            visitor.streams -= 1
        return stream

    def _require_current(self, visitor: Visitor) -> None:
        if visitor.withdrawn:
            raise no_such()
        if not visitor.table.is_saved:
            raise Refused(
                HTTPStatus.SERVICE_UNAVAILABLE, say("the host cannot save the game just now")
            )

    def _report(self, error: ParlourError) -> None:
        """The host hears of each once, and of no more than a few."""
        if str(error) not in self._failures and len(self._failures) < 10:
            self._failures.add(str(error))
            self._home.tell(sentence(str(error)))


def _is_upright(request: web.BaseRequest) -> bool:
    return request.query.get("shape") == "upright"


def _wants_a_page(request: web.BaseRequest) -> bool:
    is_link = request.path.strip("/").count("/") == 0 and "json" not in request.headers.get(
        "Accept", ""
    )
    return request.method == "GET" and (is_link or "text/html" in request.headers.get("Accept", ""))


async def _within(seconds: float, news: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(seconds):
            return await news.wait()
    except TimeoutError:
        return False


def _silent() -> logging.Logger:
    logger = logging.getLogger("parlour_web.http")
    logger.disabled = True
    return logger
