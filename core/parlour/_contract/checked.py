"""The one place where what a game returns is checked. Call these inside `blame`."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain, islice
from numbers import Real
from typing import Any

from parlour._base.errors import BadInput, PluginError
from parlour._base.text import quoted
from parlour._contract.game import AnyGame, Gesture, Outcome, Refusal, overridden
from parlour._contract.notation import Notation, Transcript
from parlour._contract.scene import Piece, Scene, seats_in

MOST_PLAYERS = 1000
MOST_GAMES = 30_000  # in one file


def _wrong(game: object, method: str, gave: object, wanted: str) -> PluginError:
    code = getattr(getattr(game, method), "__code__", None)
    where = f"{code.co_filename}, line {code.co_firstlineno}" if code else type(game).__name__
    return PluginError(f"{where}: {method} gave {quoted(gave)}, not {wanted}")


def players(game: AnyGame) -> int:
    if not (isinstance(game.players, int) and 1 <= game.players <= MOST_PLAYERS):
        raise _wrong(game, "players", game.players, f"a whole number from 1 to {MOST_PLAYERS}")
    return game.players


def teams(game: AnyGame) -> tuple[tuple[int, ...], ...]:
    with suppress(TypeError):
        found = tuple(map(tuple, game.teams))
        if all(found) and sorted(chain(*found)) == list(range(game.players)):
            return found
    raise _wrong(game, "teams", game.teams, "groups that hold each seat once")


def outcome(game: AnyGame, state: object) -> Outcome | None:
    found: object = game.outcome(state)
    if found is None:
        return None
    if not isinstance(found, Outcome):
        raise _wrong(game, "outcome", found, "an Outcome or None")
    _check_text(game, "outcome", found.reason, "text for its reason")
    _check_seats(game, "outcome", found.winners)
    if (payoffs := found.payoffs) is not None and not (
        len(payoffs) == game.players
        and all(isinstance(each, Real) and math.isfinite(each) for each in payoffs)
    ):
        raise _wrong(game, "outcome", payoffs, "a number for each seat as its payoffs")
    return found


def to_move(game: AnyGame, state: object) -> int:
    _check_seats(game, "to_move", [seat := game.to_move(state)])
    return seat


def moves(game: AnyGame, state: object) -> list[Any]:
    return _listed(game, "moves", game.moves(state), object, "a list of moves")


def scene(game: AnyGame, view: object, seat: int) -> Scene:
    found: object = game.scene(view, seat)
    if not isinstance(found, Scene):
        raise _wrong(game, "scene", found, "a Scene")
    _check_seats(game, "scene", seats_in(found))
    return found


def gestures(game: AnyGame, view: object, move: object) -> tuple[Gesture, ...]:
    found = game.gestures(view, move)
    return tuple(_listed(game, "gestures", found, Gesture, "a list of Gestures"))


def explain(game: AnyGame, view: object, picks: tuple[str, ...]) -> Refusal | None:
    found: object = game.explain(view, picks)
    if not found:
        return None
    if not isinstance(found, Refusal):
        raise _wrong(game, "explain", found, "a Refusal or None")
    _check_text(game, "explain", found.reason, "text for its reason")
    marks = _listed(game, "explain", found.marks or (), object, "a list of places for its marks")
    return Refusal(found.reason, tuple(map(str, marks)))


def announce(game: AnyGame, state: object, move: object, seat: int) -> str | None:
    return _words_or_none(game, "announce", state, move, seat)


def draw_claim(game: AnyGame, state: object) -> str | None:
    return _words_or_none(game, "draw_claim", state)


def drop_out(game: AnyGame, state: object, seat: int) -> Any:
    """None too where a subclass has turns or an ending of its own, unknown to its base."""
    owner = next(cls for cls in type(game).__mro__ if "drop_out" in vars(cls))
    changed = overridden(type(game), owner) & {"setup", "to_move", "apply", "outcome"}
    return None if changed else game.drop_out(state, seat)


def board_options(game: type[AnyGame], text: str) -> Mapping[str, object]:
    found: object = game.board_options(text)
    if not isinstance(found, Mapping):
        raise _wrong(game, "board_options", found, "a dict of option values")
    return found


def picks(game: AnyGame, text: str) -> tuple[Any, ...]:
    return tuple(_listed(game, "picks", game.picks(text) or (), object, "a tuple of picks or None"))


def notation(game: AnyGame) -> Notation | None:
    return game.notation if isinstance(game.notation, Notation) else None


def written(game: AnyGame, state: object, move: object) -> str:
    own = notation(game)
    text: object = own.write_move(game, state, move) if own else str(move)
    if not isinstance(text, str):
        raise _wrong(own, "write_move", text, "text")
    return text


def typed_moves(game: AnyGame, view: object, text: str) -> list[str]:
    own = notation(game)
    found = own.read_moves(game, view, text) if own else ()
    if not isinstance(found, list) and type(found) is not tuple:  # a move may be a NamedTuple
        raise _wrong(own, "read_moves", found, "a list of moves")
    return [str(move) for move in found]


def transcripts(own: Notation, data: bytes) -> list[Transcript]:
    found: object = own.read_file(data)
    first = islice(found, MOST_GAMES + 1) if isinstance(found, Iterable) else found
    games = _listed(own, "read_file", first, Transcript, "a list of Transcripts")
    if len(games) > MOST_GAMES:
        raise BadInput(f"it is over the limit of {MOST_GAMES:,} games")
    return games


def file_of(own: Notation, game: AnyGame, transcript: Transcript) -> bytes:
    data: object = own.write_file(game, transcript)
    if not isinstance(data, bytes):
        raise _wrong(own, "write_file", data, "bytes")
    return data


def estimate(game: AnyGame, state: object, seat: int) -> float | None:
    found = game.estimate(state, seat)
    if found is not None and (not hasattr(found, "__float__") or math.isnan(found)):
        raise _wrong(game, "estimate", found, "a number or None")
    return found


def rules(game: AnyGame) -> str:
    _check_text(game, "rules", page := game.rules(), "text")
    return page


def printed_pieces(game: AnyGame) -> list[Piece] | None:
    if (found := game.printed_pieces()) is None:
        return None
    return _listed(game, "printed_pieces", found, Piece, "a list of Pieces or None")


def _words_or_none(game: AnyGame, name: str, *arguments: object) -> str | None:
    found: str | None = getattr(game, name)(*arguments)
    if found is not None:
        _check_text(game, name, found, "text or None")
    return found


def _listed(game: object, method: str, found: object, kind: type, wanted: str) -> list[Any]:
    things = list(found) if isinstance(found, Iterable) else None
    if things is None or (kind is not object and not all(isinstance(t, kind) for t in things)):
        raise _wrong(game, method, found, wanted)
    return things


def _check_text(game: AnyGame, method: str, text: object, wanted: str) -> None:
    if not isinstance(text, str):
        raise _wrong(game, method, text, wanted)


def _check_seats(game: AnyGame, method: str, seats: Iterable[object]) -> None:
    for seat in seats:
        if not (isinstance(seat, int) and 0 <= seat < game.players):
            raise _wrong(game, method, seat, f"a seat from 0 to {game.players - 1}")
