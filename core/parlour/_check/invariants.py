"""What must hold in every position."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import attrs

from parlour._base.errors import IllegalMove, ParlourError
from parlour._contract import checked
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.scene import Scene, picks_in, pieces_of
from parlour._play.position import Position


class Breach(ParlourError):
    """A `kind` of fault, which shrinking must keep, and what was seen."""

    def __init__(self, kind: str, detail: str, raised: type | None = None) -> None:
        super().__init__(f"{kind}: {detail}")
        self.kind = (kind, raised)


def snapshot(thing: Any, depth: int = 40) -> object:
    """A deep copy made of tuples, which compares by content whatever `thing` does."""
    if thing is None or isinstance(thing, int | float | str | bytes) or not depth:
        return thing
    if isinstance(thing, tuple | list):
        return tuple(snapshot(part, depth - 1) for part in thing)
    if isinstance(thing, set | frozenset):
        return frozenset(snapshot(part, depth - 1) for part in thing)
    if isinstance(thing, dict):
        return snapshot(list(thing.items()), depth - 1)
    if attrs.has(type(thing)):
        return snapshot(attrs.astuple(thing, recurse=False), depth - 1)
    return snapshot(vars(thing), depth - 1) if hasattr(thing, "__dict__") else repr(thing)


@contextmanager
def untouched(state: object, during: str) -> Iterator[None]:
    before, generator = snapshot(state), random.getstate()
    yield
    if snapshot(state) != before:
        raise Breach("a changed state", f"{during} changed the state that it was given")
    if random.getstate() != generator:
        raise Breach("unseeded randomness", f"{during} used the random module; use its rng")


def repeatable(state: object, name: str, call: Callable[[], Any]) -> Any:
    """What the call gives, once it has given the same several times and changed nothing."""
    with untouched(state, name):
        first = call()
    if any(snapshot(call()) != snapshot(first) for _ in range(2)):
        raise Breach("unseeded randomness", f"{name} gave different results for the same arguments")
    return first


def check_position(game: AnyGame, state: Any) -> tuple[dict[str, Any], list[Scene]]:
    """The legal moves by their text, and each seat's scene."""
    seats = range(game.players)
    outcome = repeatable(state, "outcome", lambda: checked.outcome(game, state))
    moves = [] if outcome else repeatable(state, "moves", lambda: checked.moves(game, state))
    legal = legal_moves(game, state)
    with untouched(state, "view, scene or gestures"):
        views = [game.view(state, seat) for seat in seats]
        scenes = [checked.scene(game, view, seat) for seat, view in enumerate(views)]
        for scene in scenes:
            _check_scene(scene)
        if moves:
            mover = checked.to_move(game, state)
            _check_gestures(game, views[mover], scenes[mover], moves)
    if moves and (automatic := game.automatic(state)) is not None and automatic not in moves:
        raise Breach("an illegal automatic move", str(automatic))
    return legal, scenes


def legal_moves(game: AnyGame, state: Any) -> dict[str, Any]:
    if checked.outcome(game, state):
        return {}
    if not (moves := checked.moves(game, state)):
        raise Breach("no move and no outcome", "moves is empty, and outcome is None")
    texts = [str(move) for move in moves]
    if twice := _repeated(texts):
        raise Breach("two moves with one text", f"{twice[0]!r}")
    if unfit := [text for text in texts if text.split() != [text] or not text.isprintable()]:
        raise Breach("a move's text is empty or has a space", f"{unfit[0]!r}")
    return dict(zip(texts, moves, strict=True))


def check_drop_outs(game: AnyGame, state: Any) -> None:
    for seat in range(game.players) if game.players > 2 and not game.outcome(state) else ():
        after = checked.drop_out(game, state, seat)
        if after is not None and legal_moves(game, after) and game.to_move(after) == seat:
            raise Breach("a seat that drops out and plays on", f"seat {seat} is still to move")


def check_hashable(game: AnyGame, state: object, moves: Iterable[object]) -> None:
    try:
        hash((state, game.key(state), *moves))
    except TypeError as error:
        raise Breach("a state or move that can change", f"{error}; use tuples") from None


def check_advice(game: AnyGame, state: Any, move: object) -> None:
    """Ask what the shells and searches may ask, for the sake of the answers' types."""
    seat = game.to_move(state)
    view = game.view(state, seat)
    checked.estimate(game, state, seat)
    checked.draw_claim(game, state)
    game.can_win(state, seat)
    lifted = checked.gestures(game, view, move)[0].picks[:1]
    liftable = {piece.pick for _, piece in pieces_of(game.scene(view, seat))}
    for picks in (checked.picks(game, str(move)), lifted if liftable.issuperset(lifted) else ()):
        if picks:
            checked.explain(game, view, picks)


def check_notation(position: Position, move: str) -> None:
    """What a player is shown, they must be able to type."""
    written = position.written(move)
    try:
        read = position.recognise(written)
    except IllegalMove as error:
        raise Breach(
            "a notation that does not read back", f"{move} is written, and {error}"
        ) from None
    if read != [move]:
        detail = f"{move} is written {written!r}, which is read as {' '.join(read)}"
        raise Breach("a notation that does not read back", detail)


def check_guesses(game: AnyGame, state: Any, legal: Iterable[str]) -> None:
    for seat in range(game.players):
        view = game.view(state, seat)
        if view is state:
            continue
        guess = game.guess(view, Rng("guess"))
        if game.view(guess, seat) != view:
            raise Breach("a guess that does not fit", f"seat {seat} would see something else")
        if legal and seat == game.to_move(state) and set(map(str, game.moves(guess))) != set(legal):
            raise Breach("a guess that does not fit", f"seat {seat} would have other moves")


def _repeated(things: Iterable[str]) -> list[str]:
    return [thing for thing, count in Counter(things).items() if count > 1]


def _check_scene(scene: Scene) -> None:
    if twice := _repeated(piece.id for _, piece in pieces_of(scene)):
        raise Breach("a piece drawn twice", f"two pieces have the id {twice[0]!r}")
    if twice := _repeated(place.id for place in scene.places):
        raise Breach("a place drawn twice", f"two places have the id {twice[0]!r}")


def _check_gestures(game: AnyGame, view: Any, scene: Scene, moves: list[Any]) -> None:
    offered = picks_in(scene)
    owners: dict[tuple[str, ...], Any] = {}
    choices: dict[frozenset[str], Any] = {}
    unconfirmed: dict[frozenset[str], Any] = {}  # choices of several that need no last pick
    for move in moves:
        gestures = checked.gestures(game, view, move)
        paths = [gesture.picks for gesture in gestures]
        choices |= {frozenset(g.picks[: g.choosing]): move for g in gestures if g.choosing}
        unconfirmed |= {frozenset(g.picks): move for g in gestures if g.choosing >= len(g.picks)}
        if not paths or not all(paths):
            raise Breach("a move with no gesture", str(move))
        for picks in paths:
            if owners.setdefault(picks, move) != move:
                raise Breach("two moves with one gesture", f"{owners[picks]} and {move}")
    for choice, move in unconfirmed.items():
        if larger := next((other for other in choices if choice < other), None):
            detail = f"{move} is made before {choices[larger]} can be finished"
            raise Breach("two moves with one gesture", detail)
    for picks, move in owners.items():
        if starts := [picks[:n] for n in range(1, len(picks)) if picks[:n] in owners]:
            detail = f"{owners[starts[0]]} is made before {move} can be finished"
            raise Breach("two moves with one gesture", detail)
        if missing := set(picks) - offered:
            raise Breach("a pick that is not in the scene", f"{move} needs {missing.pop()!r}")
