"""Narrowing the legal moves as picks arrive. Drags, clicks and keys all feed this."""

from parlour._base.errors import blame
from parlour._contract.game import Refusal, hides_something
from parlour._contract.rng import Rng, was_used
from parlour._contract.scene import Changes, compare
from parlour._session import Position

Picks = tuple[str, ...]


class Picker:
    """The picks made so far towards a move in one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._game = game = position.game
        self._seat = position.to_move or 0
        self._view = position.view(self._seat)
        self._moves: dict[Picks, str] = {}
        self._defaults: dict[str, str] = {}
        self._next: dict[Picks, list[str]] = {}
        self.picks: Picks = ()
        with blame(game.id):
            self._open = not hides_something(game, position.state)
            for text, move in position.legal.items():
                for gesture in game.gestures(self._view, move):
                    self._learn(gesture.picks, text)
                    if gesture.default:
                        self._defaults.setdefault(gesture.picks[0], text)

    def _learn(self, picks: Picks, move: str) -> None:
        self._moves.setdefault(picks, move)
        for index, pick in enumerate(picks):
            options = self._next.setdefault(picks[:index], [])
            if pick not in options:
                options.append(pick)

    def options(self, picks: Picks | None = None) -> list[str]:
        """What may be picked next, after the picks so far or after the given ones."""
        return self._next.get(self.picks if picks is None else picks, [])

    def move_after(self, pick: str) -> str | None:
        """The move that this pick would complete."""
        return self._moves.get((*self.picks, pick))

    def only_move(self, pick: str) -> bool:
        return len(self._position.legal) == 1 and self.move_after(pick) is not None

    def default(self, pick: str) -> str | None:
        """The move that a double-click on this pick makes."""
        return self._defaults.get(pick)

    def gesture(self, move: str) -> Picks:
        return next((picks for picks, text in self._moves.items() if text == move), ())

    def pick(self, pick: str) -> str | Refusal | None:
        """The move that this completes, or why it leads to none, or None if more must follow."""
        if move := self.move_after(pick):
            self.picks = ()
            return move
        if pick not in self.options():
            return self.objection(*self.picks, pick) or Refusal("that is not a legal move")
        self.picks += (pick,)
        return None

    def lift(self, pick: str) -> Refusal | None:
        """Take up a piece, even one with nowhere to go, so that the attempt can be explained."""
        refusal = None if pick in self.options(()) else self.objection(pick)
        self.picks = () if refusal else (pick,)
        return refusal

    def objection(self, *picks: str) -> Refusal | None:
        with blame(self._game.id):
            return self._game.explain(self._view, picks)

    def preview(self, pick: str) -> Changes | None:
        """What the move that this completes would change, unless that would give a secret away."""
        move = self.move_after(pick)
        if move is None or not self._open:
            return None
        rng = Rng("preview")
        after = self._position.after(move, rng)
        if was_used(rng):
            return None
        return compare(self._position.scene(self._seat), after.scene(self._seat))
