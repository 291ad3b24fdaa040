"""Narrowing the legal moves as picks arrive. Drags, clicks and keys all feed this."""

from parlour._contract.game import Refusal
from parlour._contract.rng import Rng
from parlour._contract.scene import Changes, compare, spoken
from parlour._play.position import Position

Picks = tuple[str, ...]


class Picker:
    """The `picks` that one seat has made so far towards a move. Off turn they lead nowhere."""

    def __init__(self, position: Position, seat: int) -> None:
        self._position, self._seat = position, seat
        self._moves: dict[Picks, str] = {}
        self._defaults: dict[str, str] = {}
        self._next: dict[Picks, list[str]] = {}
        self.picks: Picks = ()
        for move, gestures in position.gestures(seat).items():
            for gesture in gestures:
                self._learn(gesture.picks, move)
                if gesture.default and gesture.picks:
                    self._defaults.setdefault(gesture.picks[0], move)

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

    def default(self, pick: str) -> str | None:
        """The move that a double-click on this pick makes."""
        return self._defaults.get(pick)

    def gesture(self, move: str) -> Picks:
        return next((picks for picks, text in self._moves.items() if text == move), ())

    def spoken(self, move: str) -> str:
        """A move in words: '4 of spades to pile 6'."""
        return spoken(self._position.scene(self._seat), self.gesture(move)) or move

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
        if self._seat != self._position.to_move:
            return Refusal("it is not your move")
        return self._position.explain(self._seat, picks)

    def preview(self, pick: str) -> Changes | None:
        """What the move that this completes would change, unless that would give a secret away."""
        move = self.move_after(pick)
        if move is None or self._position.has_secrets:
            return None
        after = self._position.after(move, rng := Rng("preview"))
        if rng.used:
            return None
        return compare(self._position.scene(self._seat), after.scene(self._seat))
