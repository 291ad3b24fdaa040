"""Games of chess and its relatives in PGN. The Variant tag names the game."""

import re
from collections.abc import Iterator
from typing import Any

import attrs

from parlour._contract.notation import Transcript
from parlour.kit._boards.notation.access import rules_of
from parlour.kit.portable import read_sheets, write_sheet

_SIDES = ("White", "Black")
_USUAL = ("", "standard", "chess", "normal", "fromposition")
_SHUFFLED = ("chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess")
_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def write_file(game: Any, transcript: Transcript) -> bytes:
    words = rules_of(game).words
    ply = game.read_position(transcript.board).played if transcript.board else 0
    variant = words["file_tag"] or game.title
    if variant.lower() in _USUAL:
        variant = "Chess960" if words["shuffled"] else ""
    text = write_sheet(transcript, _SIDES, {"Variant": variant} if variant else {}, ply=ply)
    # The standard's encoding is Latin-1, and a byte order mark declares another.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def read_file(data: bytes) -> Iterator[Transcript]:
    for sheet in read_sheets(data):
        is_red = "red" in sheet.tags  # as xiangqi's files have it
        transcript = sheet.transcript(("Red", "Black") if is_red else _SIDES)
        named = sheet.tags.get("variant") or ("xiangqi" if is_red else "")
        variant = re.sub(r"\W", "", named.lower())
        if variant in _SHUFFLED:
            transcript = attrs.evolve(
                transcript, options={"chess960": True}, board=transcript.board or _START
            )
        transcript = attrs.evolve(
            transcript, game="Standard" if variant in (*_USUAL, *_SHUFFLED) else named
        )
        # Before 2014 a draw had to be claimed, and many sites still ask for that.
        claiming = {**transcript.options, "automatic_draws": False}
        yield attrs.evolve(transcript, other_readings=[attrs.evolve(transcript, options=claiming)])
