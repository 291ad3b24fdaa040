"""Chess as its players write it: moves in SAN, and games in PGN."""

import re
from collections.abc import Iterator, Sequence

import attrs

from parlour import Game, Notation, Transcript, say
from parlour_chess.fen import write_fen
from parlour_chess.position import SIDES, Move
from parlour_chess.san import read_san, write_san
from parlour_chess.state import State, start

_USUAL = ("", "standard", "chess", "normal", "fromposition")
_SHUFFLED = ("chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess")


class Pgn(Notation):
    suffix = ".pgn"

    def write_move(self, game: Game[State, Move], state: State, move: Move) -> str:
        return write_san(state.position, move)

    def read_moves(self, game: Game[State, Move], view: State, text: str) -> Sequence[Move]:
        move = read_san(view.position, game.moves(view), text)
        return [move] if move else []

    def write_file(self, game: Game[State, Move], transcript: Transcript) -> bytes:
        from parlour.kit.portable import write_sheet

        first = game.read_position(transcript.board) if transcript.board else None
        ply = 2 * (first.number - 1) + first.position.seat if first else 0
        tags = {"Variant": "Chess960"} if getattr(game, "chess960", False) else {}
        text = write_sheet(transcript, SIDES, tags, ply=ply)
        # The standard's encoding is Latin-1, and a byte order mark declares another.
        return text.encode("ascii" if text.isascii() else "utf-8-sig")

    def read_file(self, data: bytes) -> Iterator[Transcript]:
        from parlour.kit.portable import read_sheets

        for sheet in read_sheets(data):
            transcript, named = sheet.transcript(SIDES), sheet.tags.get("variant", "")
            variant = re.sub(r"\W", "", named.lower())
            if variant in _SHUFFLED:
                board = transcript.board or write_fen(start())
                transcript = attrs.evolve(transcript, options={"chess960": True}, board=board)
            elif variant not in _USUAL:
                fault = say("it is {name}, not chess or Chess960", name=repr(named[:40]))
                transcript = attrs.evolve(transcript, fault=fault)
            # Before 2014 a draw had to be claimed, and many sites still ask for that.
            claiming = {**transcript.options, "automatic_draws": False}
            yield attrs.evolve(
                transcript, other_readings=[attrs.evolve(transcript, options=claiming)]
            )
