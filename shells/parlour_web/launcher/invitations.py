"""A table's links as its owner hands them out, each with its QR code."""

import re

import segno

from parlour.shell.words import Language, legible, say
from parlour_web.drawing import Data
from parlour_web.hosted_table import Table

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,120}", re.ASCII)
_LOOPBACK = re.compile(r"https?://(localhost|127\.[\d.]+|\[::1\])(:\d+)?")


def origin_for(browsers: str, own: str) -> str:
    """Friends come the way that the owner's browser did, as through a proxy, if they can."""
    return browsers if _ORIGIN.fullmatch(browsers) and not _LOOPBACK.fullmatch(browsers) else own


def invitations(table: Table, origin: str, language: Language) -> Data:
    seats = table.sitting.seats
    return {
        "local": bool(_LOOPBACK.fullmatch(origin)),
        "guests": [
            {
                "seat": seat,
                "name": legible(say("Watching") if seat is None else seats[seat].name, language),
                "link": (link := f"{origin}/{token}"),
                "code": ["".join(map(str, row)) for row in segno.make_qr(link).matrix_iter()],
                "connected": bool(table.visitors[seat].connected),
            }
            for seat, token in table.links.tokens.items()
        ],
    }
