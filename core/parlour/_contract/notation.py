"""How a game's own players write moves, and the files in which they keep games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import attrs

from parlour._base.errors import BadInput
from parlour._contract.options import Value


@attrs.frozen(kw_only=True)
class Transcript:
    """One game of a file, with its `moves` as the notation writes them.

    `names` go by seat, and are empty where unknown. `winners` is None while the game goes on.
    `ending` is `resigned`, `agreed`, `claimed` or `time` if the players ended it.
    `comments` go by the number of moves that come before each.

    A reader may add a `title` to choose the game by, and the `numbers` that the file gives the
    moves. A game that it cannot read has a `fault`, so that the others still open. Where only the
    moves can show what a file means, the `other_readings` are tried if this one cannot be played.
    If the file says that it is of another `game`, that is the game's file tag, its id or a name.
    """

    moves: Sequence[str] = ()
    names: Sequence[str] = ()
    options: Mapping[str, Value] = attrs.field(factory=dict)
    board: str | None = None
    winners: Sequence[int] | None = None
    ending: str = ""
    title: str = ""
    numbers: Sequence[int] = ()
    fault: str = ""
    game: str = ""
    other_readings: Sequence["Transcript"] = ()
    comments: Mapping[int, str] = attrs.field(factory=dict)


class Notation:
    """A game has one as its `notation`. Every method is optional."""

    suffix: ClassVar[str] = ""  # of its files' names, such as ".pgn"

    def write_move(self, game: Any, state: Any, move: Any) -> str:
        """A legal move as players write it. `state` is the one before it."""
        return str(move)

    def read_moves(self, game: Any, view: Any, text: str) -> Sequence[object]:
        """The legal moves, one after another, that were typed. None of them, if it is not notation.

        Raises `IllegalMove` with the reason if it is notation, but for no legal move.
        """
        return ()

    def write_file(self, game: Any, transcript: Transcript) -> bytes:
        """A file that holds this one game."""
        raise BadInput("{suffix} files can be opened, but not written", suffix=self.suffix)

    def read_file(self, data: bytes) -> Iterable[Transcript]:
        """Every game in a file, in order."""
        raise BadInput("{suffix} files can be written, but not opened", suffix=self.suffix)
