"""The one place where what a game returns is checked. Call these inside `blame`."""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Any

from parlour._base.errors import BadInput, PluginError
from parlour._base.words import quoted
from parlour._contract.game import AnyGame, Gesture, Outcome, Refusal, overridden
from parlour._contract.notation import Notation, Transcript
from parlour._contract.scene import Scene, seats_in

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


def offered(game: AnyGame, name: str, arguments: int) -> Callable[..., Any] | None:
    """A method that is newer than release 1.0, unless a plugin means something else by the name."""
    method = getattr(game, name, None)
    return method if inspect.ismethod(method) and _takes(method.__func__, arguments) else None


@lru_cache(maxsize=256)
def _takes(function: Callable[..., Any], arguments: int) -> bool:
    return len(inspect.signature(function).parameters) == arguments + 1


def teams(game: AnyGame) -> tuple[tuple[int, ...], ...]:
    """The game's teams. Each seat is alone unless they hold every seat once."""
    found, seats = stated_teams(game), list(range(game.players))
    if found and all(found) and sorted(seat for team in found for seat in team) == seats:
        return found
    return tuple((seat,) for seat in seats)


def stated_teams(game: AnyGame) -> tuple[tuple[int, ...], ...] | None:
    """None if `teams` is not groups of numbers, as in a plugin that had the name first."""
    groups: Any = (tuple, list, set, frozenset, range)
    found: Any = game.teams
    if isinstance(found, groups) and all(
        isinstance(team, groups) and all(isinstance(seat, int) for seat in team) for team in found
    ):
        return tuple(map(tuple, found))
    return None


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


def can_win(game: AnyGame, state: object, seat: int) -> bool:
    method = offered(game, "can_win", 2)
    return bool(method(state, seat)) if method else True


def drop_out(game: AnyGame, state: object, seat: int) -> Any:
    """None too where a subclass has turns or an ending of its own, unknown to its base."""
    method = offered(game, "drop_out", 2)
    owner = next(cls for cls in type(game).__mro__ if "drop_out" in vars(cls))
    changed = overridden(type(game), owner) & {"setup", "to_move", "apply", "outcome"}
    return method(state, seat) if method and not changed else None


def board_options(game: type[AnyGame], text: str) -> Mapping[str, object]:
    found: object = game.board_options(text) if inspect.ismethod(game.board_options) else {}
    if not isinstance(found, Mapping):
        raise _wrong(game, "board_options", found, "a dict of option values")
    return found


def repetition(game: AnyGame, state: object) -> object:
    method = offered(game, "repetition", 1)
    return method(state) if method else state


def picks(game: AnyGame, text: str) -> tuple[Any, ...]:
    return tuple(_listed(game, "picks", game.picks(text) or (), object, "a tuple of picks or None"))


def notation(game: AnyGame) -> Notation | None:
    """None too where a plugin that had the name first means something else by it."""
    found = getattr(game, "notation", None)
    return found if isinstance(found, Notation) else None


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


def _words_or_none(game: AnyGame, name: str, *arguments: object) -> str | None:
    method = offered(game, name, len(arguments))
    found: str | None = method(*arguments) if method else None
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
