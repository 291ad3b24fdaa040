"""The session that a command's arguments describe."""

from collections.abc import Sequence
from pathlib import Path

import parlour
from parlour import BadInput, IllegalMove, Session
from parlour.shell import Listing, Value, catalogue, read_board
from parlour.shell.words import quoted


def read_settings(listing: Listing, settings: Sequence[str], seats: int = 0) -> dict[str, Value]:
    for setting in settings:
        if "=" not in setting:
            raise BadInput("--set takes NAME=VALUE, not {setting}", setting=quoted(setting))
    values = listing.read(setting.partition("=")[::2] for setting in settings)
    if seats and values.setdefault("players", seats) != seats:
        raise BadInput(
            "players is set to {value}, but there are {seats} seats",
            value=values["players"],
            seats=seats,
        )
    return values


def open_session(
    game: str | Listing,
    deal: int | str | None,
    board: Path | None,
    settings: Sequence[str],
    moves: str = "",
    seats: int = 0,
) -> Session:
    listing = catalogue().find(game) if isinstance(game, str) else game
    values = read_settings(listing, settings, seats)
    text = read_board(board) if board else None
    session = parlour.start(listing, deal=deal, board=text, **values)
    for number, move in enumerate(moves.split(), 1):
        try:
            session.play(move)
        except IllegalMove as error:
            raise IllegalMove("at move {number}, {error}", number=number, error=error) from None
    return session
