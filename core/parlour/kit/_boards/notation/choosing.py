"""The notation that each word names. Its code is imported only when it is used."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar

from parlour._contract.notation import Notation, Transcript


def _module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name}")


class _Files(Notation):
    _files: ClassVar[str]

    def __init__(self, moves: str = "") -> None:
        self._moves = moves

    def write_move(self, game: Any, state: Any, move: Any) -> str:
        text: str = _module(self._moves).write_move(game, state, move) if self._moves else str(move)
        return text

    def read_moves(self, game: Any, view: Any, text: str) -> Sequence[object]:
        move = _module(self._moves).read_move(game, view, text) if self._moves else None
        return [] if move is None else [move]

    def write_file(self, game: Any, transcript: Transcript) -> bytes:
        data: bytes = _module(self._files).write_file(game, transcript)
        return data

    def read_file(self, data: bytes) -> Iterable[Transcript]:
        games: Iterable[Transcript] = _module(self._files).read_file(data)
        return games


class Pgn(_Files):
    suffix, _files = ".pgn", "pgn"


class Pdn(_Files):
    suffix, _files = ".pdn", "pdn"


class Sgf(_Files):
    suffix, _files = ".sgf", "sgf"


NOTATIONS = {
    "chess": Pgn("san"),
    "shogi": Pgn("shogi"),
    "xiangqi": Pgn("xiangqi"),
    "draughts": Pdn("numbered_moves"),
    "go": Sgf(),
    "hex": Sgf(),
}
