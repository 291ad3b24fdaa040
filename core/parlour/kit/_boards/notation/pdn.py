"""Games of draughts in PDN. The GameType tag names the game."""

import re
from collections.abc import Iterator
from typing import Any

import attrs

from parlour._contract.notation import Transcript
from parlour._contract.options import UNLIMITED
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.notation.draughts_fen import sides_of
from parlour.kit.portable import Sheet, read_sheets, write_sheet

_ENGLISH, _INTERNATIONAL = "21", "20"  # among PDN's game types
_USUAL_PATIENCE, _MOST_PATIENCE = 40, 100  # of the option draw_after
_TURNED = str.maketrans("abcdefgh12345678", "hgfedcba87654321")


def write_file(game: Any, transcript: Transcript) -> bytes:
    plan = rules_of(game).plan
    tags, patience = (
        {"GameType": plan.words["file_tag"] or game.title},
        transcript.options.get("draw_after"),
    )
    if patience and (patience != _USUAL_PATIENCE or len(transcript.moves) > 2 * _USUAL_PATIENCE):
        tags["DrawAfter"] = str(patience)
    ply = game.read_position(transcript.board).turns.seat if transcript.board else 0
    return write_sheet(transcript, sides_of(plan), tags, ply=ply, last="*").encode()


def read_file(data: bytes) -> Iterator[Transcript]:
    for sheet in read_sheets(data):
        if sheet.moves[-1:] == ["0-0"]:  # a result, with which neither side has won
            sheet.moves.pop()
        kind = sheet.tags.get("gametype", "").partition(",")[0].strip()
        is_large = any(
            int(n) > 32 for move in sheet.moves for n in re.findall(r"\b\d{1,3}\b", move)
        )
        kind = kind or (
            _INTERNATIONAL
            if is_large and "fen" not in sheet.tags and sheet.moves[0][:1] == "3"
            else _ENGLISH
        )
        yield (
            _english(sheet)
            if kind == _ENGLISH
            else attrs.evolve(sheet.transcript(("White", "Black")), game=kind)
        )


def _english(sheet: Sheet) -> Transcript:
    transcript = attrs.evolve(sheet.transcript(("Black", "White")), game=_ENGLISH)
    # Elsewhere a draw must be claimed, so a long game may go past ours.
    long, said = len(sheet.moves) > 2 * _USUAL_PATIENCE, sheet.tags.get("drawafter", "")[:9]
    patience = int(said) if said.isdecimal() else _MOST_PATIENCE if long else None
    usual = attrs.evolve(transcript, options={"draw_after": patience} if patience else {})
    endless = attrs.evolve(transcript, options={"draw_after": UNLIMITED})
    first, *others = [endless] if said == UNLIMITED else [usual, endless]
    others += [other for each in (first, *others) if (other := _turned(each)) != each]
    return attrs.evolve(first, other_readings=others)


def _turned(transcript: Transcript) -> Transcript:
    """Most programs letter the board with Black at the top, and Parlour with Black at the foot."""
    moves = [
        re.sub("[a-h][1-8]", lambda it: it[0].translate(_TURNED), m.lower())
        for m in transcript.moves
    ]
    return attrs.evolve(transcript, moves=moves)
