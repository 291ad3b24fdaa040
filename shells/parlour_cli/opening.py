"""The session that a command's arguments describe."""

from collections.abc import Sequence
from pathlib import Path

from parlour._base.errors import BadInput
from parlour._base.files import read_text
from parlour._base.words import quoted
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.options import Value, find_option
from parlour._session import BOARD_LIMIT, Session, start_listed


def read_settings(listing: Listing, settings: Sequence[str], seats: int = 0) -> dict[str, Value]:
    values = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadInput(f"--set takes NAME=VALUE, not {quoted(setting)}")
        option = find_option(listing.game, name.strip().replace("-", "_"))
        values[option.name] = option.read(text)
    if seats and values.setdefault("players", seats) != seats:
        raise BadInput(f"players is set to {values['players']}, but there are {seats} seats")
    return values


def read_board(board: Path | None) -> str | None:
    return None if board is None else read_text(board, BOARD_LIMIT)


def open_session(
    game: str,
    deal: str | None,
    board: Path | None,
    settings: Sequence[str],
    moves: str = "",
    seats: int = 0,
) -> Session:
    listing = catalogue().find(game)
    values = read_settings(listing, settings, seats)
    session = start_listed(listing, values, deal, read_board(board))
    session._play_all(moves.split())
    return session
