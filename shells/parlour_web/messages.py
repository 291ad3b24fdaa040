"""Reading a request's fields, and writing an answer with the headers that every answer has."""

import asyncio
import gzip
import json
import zlib
from http import HTTPStatus
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from parlour import BadInput
from parlour.shell.words import listed, say
from parlour_web import limits
from parlour_web.wire import encoded

Fields = dict[str, Any]
GZIP_HEAD = gzip.compress(b"", mtime=0)[:10]
_LONGEST = 200
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Parlour",
}


class Malformed(BadInput):
    """The request is not of its route's form."""


class Refused(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


def no_such() -> Refused:
    return Refused(HTTPStatus.NOT_FOUND, say("there is nothing at this address"))


def too_many() -> Refused:
    return Refused(HTTPStatus.TOO_MANY_REQUESTS, say("that is too much at once; wait a moment"))


async def fields_of(request: web.BaseRequest) -> Fields:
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


def text_in(fields: Fields, key: str, most: int = _LONGEST) -> str:
    if not isinstance(text := fields.get(key), str) or len(text) > most:
        raise Malformed("{key} must be text of at most {most} characters", key=key, most=most)
    return text


def choice_in(fields: Fields, key: str, allowed: list[str]) -> str:
    if (text := text_in(fields, key)) not in allowed:
        raise Malformed("{key} must be {allowed}", key=key, allowed=listed(allowed, "or"))
    return text


def number_in(fields: Fields, key: str) -> int:
    if type(number := fields.get(key)) is not int:
        raise Malformed("{key} must be a whole number", key=key)
    return number


def number_asked(request: web.BaseRequest, key: str) -> int:
    """From the address's query."""
    text = request.query.get(key, "")
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise Malformed("{key} must be a whole number", key=key)
    return int(text)


def response(body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> web.Response:
    charset = "utf-8" if kind.startswith("text") else None
    return web.Response(
        body=body, status=status, content_type=kind, charset=charset, headers=HEADERS
    )


def json_response(data: object, status: HTTPStatus = HTTPStatus.OK) -> web.Response:
    return response(encoded(data), "application/json", status)


def picture_response(webp: bytes) -> web.Response:
    answer = response(webp, "image/webp")
    answer.headers["Cache-Control"] = "private, max-age=86400, immutable"
    return answer


def takes_gzip(request: web.BaseRequest) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


class StreamPart:
    """It is compressed by itself, so the same bytes can follow `GZIP_HEAD` in anybody's stream."""

    def __init__(self, body: bytes) -> None:
        self._body, self._packed = body, b""

    def as_sent(self, is_packed: bool) -> bytes:
        if is_packed and not self._packed:
            packer = zlib.compressobj(3, wbits=-zlib.MAX_WBITS)
            self._packed = packer.compress(self._body) + packer.flush(zlib.Z_SYNC_FLUSH)
        return self._packed if is_packed else self._body


class Packed:
    """A body that is sent often, and so is compressed only once."""

    def __init__(self, body: bytes, kind: str = "application/json") -> None:
        self.body, self._kind, self._packed = body, kind, b""

    def response_to(self, request: web.BaseRequest) -> web.Response:
        if not takes_gzip(request):
            return response(self.body, self._kind)
        self._packed = self._packed or gzip.compress(self.body, 3, mtime=0)
        answer = response(self._packed, self._kind)
        answer.headers["Content-Encoding"] = "gzip"
        return answer
