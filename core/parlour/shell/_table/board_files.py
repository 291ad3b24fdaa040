"""A position as a board file, for any game that has `write_position`."""

from pathlib import Path

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._base.files import has_contents, write_text
from parlour._base.phrases import counted
from parlour._base.text import plain
from parlour._contract.game import AnyGame
from parlour._contract.options import spell
from parlour._play.record import Record, replay
from parlour._session import Session


def has_boards(game: AnyGame) -> bool:
    """Whether the game's positions can be written as board files."""
    return callable(getattr(game, "write_position", None))


def board_of(source: Session | Record) -> str:
    """The board for where a game has got to, under a comment that says which game it is."""
    session = source if isinstance(source, Session) else Session(replay(source))
    game, listing = session.game, session.listing
    if not has_boards(game):
        raise BadInput("{game} cannot be written as a board file", game=listing.title)
    with blame(game.id):
        board = game.write_position(session.state)  # type: ignore[attr-defined]
    about = counted(
        len(session.moves),
        "{game}, deal {deal}, after 1 move",
        "{game}, deal {deal}, after {count} moves",
        game=listing.title,
        deal=session.deal,
    )
    settings = "".join(f" --set {name}={spell(v)}" for name, v in listing.chosen(game).items())
    comments = (about if session.deal else listing.title, f"parlour play {listing.id}{settings}")
    return f"# {plain(comments[0])}\n# {plain(comments[1])} --board FILE\n{board}"


def write_board(source: Session | Record, path: Path, *, force: bool = False) -> None:
    """Write the position as a board file. Without `force` it overwrites only an empty file."""
    text = board_of(source)
    if not force and has_contents(path):
        raise BadInput("{path} exists already; choose another name", path=path)
    write_text(path, text)
