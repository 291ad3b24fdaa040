"""The host's side of HTTP. Nothing in a request ever names a file, a game or a plugin."""

import asyncio
import html
import json
import logging
from http import HTTPStatus
from pathlib import Path
from string import Template
from time import monotonic

from aiohttp import web
from aiohttp.http import HttpProcessingError

from parlour import BadInput, ParlourError
from parlour.shell.words import Language, blocks, legible, say, sentence, translated
from parlour_web import limits
from parlour_web.actions import ACTIONS, Malformed
from parlour_web.hosted_table import Table, Visitor
from parlour_web.page_text import WORDS, Languages
from parlour_web.wire import encoded

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Parlour",
}
_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEARTBEAT, _PAGE_OF_MOVES = 15, 40


class Refused(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


def _no_such() -> Refused:
    return Refused(HTTPStatus.NOT_FOUND, say("there is nothing at this address"))


def _too_many() -> Refused:
    return Refused(HTTPStatus.TOO_MANY_REQUESTS, say("this link is asking too much; wait a moment"))


class Routes:
    def __init__(self, table: Table) -> None:
        self._table, self._languages = table, Languages()
        files = Path(__file__).with_name("page").iterdir()
        self._files = {
            f.name: (f.read_bytes(), _KINDS[f.suffix]) for f in files if f.suffix in _KINDS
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
            response = self._dead_end(language)
        else:
            response = _json({"reason": legible(reason, language)}, status)
        if status not in (HTTPStatus.CONFLICT, HTTPStatus.BAD_REQUEST):
            response.force_close()
        return response

    async def _route(self, request: web.BaseRequest, language: Language) -> web.StreamResponse:
        _, token, route, name = (*request.path.split("/", 3), "", "", "")[:4]
        if token == "page" and route in self._files and not name and request.method == "GET":
            return _response(*self._files[route])
        if (visitor := self._table.visitor(token)) is None:
            raise _no_such()
        most = limits.WATCH_CONNECTIONS if visitor.seat is None else limits.SEAT_CONNECTIONS
        if not (visitor.requests.spend() and self.limits.claim(request.protocol, visitor, most)):
            raise _too_many()
        if request.method == "POST" and route in ACTIONS and not name:
            return await self._post(request, visitor, route, language)
        if request.method != "GET" or bool(name) != (route == "art"):
            raise _no_such()
        match route:
            case "" if request.path.endswith("/"):
                return web.Response(
                    status=HTTPStatus.FOUND, headers=_HEADERS | {"Location": f"../{token}"}
                )
            case "":
                return _response(*self._files["index.html"])
            case "frame":
                return self._frame(request, visitor, language)
            case "events":
                return await self._stream(request, visitor, language)
            case "moves":
                return await self._moves(request, visitor, language)
            case "art" if art := visitor.art.get(name):
                response = _response(art.webp, "image/webp")
                response.headers["Cache-Control"] = "private, max-age=86400, immutable"
                return response
            case "words":
                words = {key: legible(text, language) for key, text in WORDS.items()}
                return _json({"language": language.code.replace("_", "-"), "words": words})
            case "rules" if visitor.lists.spend():
                page = self._table.sitting.listing.rules_page(self._table.sitting.game)
                return _json({"blocks": list(map(legible, blocks(translated(page, language))))})
            case "sheets" if visitor.lists.spend():
                self._require_current(visitor)
                sheets, pictures = self._table.writer(language).sheets(visitor.seat)
                visitor.art.update(pictures)
                return _json(sheets)
        raise _too_many() if route in ("rules", "sheets") else _no_such()

    def _dead_end(self, language: Language) -> web.Response:
        words = html.escape(legible(WORDS["gone"], language))
        page = Template(self._files["gone.html"][0].decode())
        body = page.substitute(language=language.code.replace("_", "-"), words=words)
        return _response(body.encode(), "text/html", HTTPStatus.NOT_FOUND)

    def _frame(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.Response:
        self._require_current(visitor)
        frame, visitor.polled = self._table.frame_for(visitor, language), monotonic()
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return _response(frame.body, "application/json")
        response = _response(frame.packed, "application/json")
        response.headers["Content-Encoding"] = "gzip"
        return response

    async def _post(
        self, request: web.BaseRequest, visitor: Visitor, route: str, language: Language
    ) -> web.Response:
        action, fields, table = ACTIONS[route], await _fields(request), self._table
        if action.is_rationed and not visitor.actions.spend():
            raise _too_many()
        self._require_current(visitor)
        if visitor.seat is None:
            raise BadInput("this link is only for watching")
        try:
            answer = action.do(table, visitor.seat, fields, language)
        finally:
            table.keep_up()  # even a refusal may have found that a flag has fallen
        self._require_current(visitor)
        return _json(answer or {"turn": table.turn})

    async def _moves(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.Response:
        before = request.query.get("before", "")
        if not (before.isascii() and before.isdecimal() and len(before) < 10):
            raise Malformed("before must be a whole number")
        if not visitor.lists.spend():
            raise _too_many()
        table, events = self._table, []
        for index in range(min(int(before), table.sitting.turn))[-_PAGE_OF_MOVES:]:
            await asyncio.sleep(0)  # each may take a scene or two to put in words
            self._require_current(visitor)
            if index < table.sitting.turn:
                event = table.sitting.event_for(visitor.seat, index)
                events.append(table.writer(language).event(index, event))
        return _json({"events": events})

    async def _stream(
        self, request: web.BaseRequest, visitor: Visitor, language: Language
    ) -> web.StreamResponse:
        """Each frame as it comes. One who is slow misses some, and holds up nobody."""
        headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        response = web.StreamResponse(headers=_HEADERS | headers)
        visitor.streams += 1
        try:
            await response.prepare(request)
            while not visitor.withdrawn:
                news, saved = visitor.news, self._table.is_saved
                message = self._table.frame_for(visitor, language).streamed if saved else b""
                while True:
                    async with asyncio.timeout(limits.PATIENCE):
                        await response.write(message or b"event: beat\ndata:\n\n")
                    if await _within(_HEARTBEAT, news):
                        break
                    message = b""
        except (TimeoutError, ConnectionError):
            self.limits.shut(request.protocol)
        except ParlourError as error:
            self._report(error)
        finally:
            visitor.streams -= 1
        return response

    def _require_current(self, visitor: Visitor) -> None:
        if visitor.withdrawn:
            raise _no_such()
        if not self._table.is_saved:
            raise Refused(
                HTTPStatus.SERVICE_UNAVAILABLE, say("the host cannot save the game just now")
            )

    def _report(self, error: ParlourError) -> None:
        """The host hears of each once, and of no more than a few."""
        if str(error) not in self._failures and len(self._failures) < 10:
            self._failures.add(str(error))
            self._table.home.tell(sentence(str(error)))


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


async def _fields(request: web.BaseRequest) -> dict[str, object]:
    large = say("a request is at most {most} bytes", most=limits.BODY)
    if (request.content_length or 0) > limits.BODY:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, large)
    try:
        async with asyncio.timeout(limits.PATIENCE):
            fields = json.loads(await request.clone(client_max_size=limits.BODY + 1).read())
    except web.HTTPRequestEntityTooLarge:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, large) from None
    except TimeoutError:
        raise Refused(
            HTTPStatus.REQUEST_TIMEOUT, say("the request did not arrive in time")
        ) from None
    except (ValueError, RecursionError, web.RequestPayloadError, HttpProcessingError):
        fields = None
    if not isinstance(fields, dict):
        raise Malformed("a request is a JSON object")
    return fields


def _response(body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> web.Response:
    charset = "utf-8" if kind.startswith("text") else None
    return web.Response(
        body=body, status=status, content_type=kind, charset=charset, headers=_HEADERS
    )


def _json(data: object, status: HTTPStatus = HTTPStatus.OK) -> web.Response:
    return _response(encoded(data), "application/json", status)


def _silent() -> logging.Logger:
    logger = logging.getLogger("parlour_web.http")
    logger.disabled = True
    return logger
