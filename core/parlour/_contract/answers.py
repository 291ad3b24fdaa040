"""The one place where what a game returns is checked. Call these inside `blame`."""

import math
from collections.abc import Iterable
from typing import Any

from parlour._base.errors import PluginError
from parlour._base.words import quoted
from parlour._contract.game import AnyGame, Gesture, Outcome, Refusal
from parlour._contract.scene import Scene, seats_in

MOST_PLAYERS = 1000


def _wrong(game: AnyGame, method: str, gave: object, wanted: str) -> PluginError:
    code = getattr(getattr(game, method), "__code__", None)
    where = f"{code.co_filename}, line {code.co_firstlineno}" if code else type(game).__name__
    return PluginError(f"{where}: {method} gave {quoted(gave)}, not {wanted}")


def players(game: AnyGame) -> int:
    if not (isinstance(game.players, int) and 1 <= game.players <= MOST_PLAYERS):
        raise _wrong(game, "players", game.players, f"a whole number from 1 to {MOST_PLAYERS}")
    return game.players


def outcome(game: AnyGame, state: object) -> Outcome | None:
    found: object = game.outcome(state)
    if found is None:
        return None
    if not isinstance(found, Outcome):
        raise _wrong(game, "outcome", found, "an Outcome or None")
    _check_text(game, "outcome", found.reason, "text for its reason")
    _check_seats(game, "outcome", found.winners)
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


def picks(game: AnyGame, text: str) -> tuple[Any, ...]:
    return tuple(_listed(game, "picks", game.picks(text) or (), object, "a tuple of picks or None"))


def estimate(game: AnyGame, state: object, seat: int) -> float | None:
    found = game.estimate(state, seat)
    if found is not None and (not hasattr(found, "__float__") or math.isnan(found)):
        raise _wrong(game, "estimate", found, "a number or None")
    return found


def rules(game: AnyGame) -> str:
    _check_text(game, "rules", page := game.rules(), "text")
    return page


def _listed(game: AnyGame, method: str, found: object, kind: type, wanted: str) -> list[Any]:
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
