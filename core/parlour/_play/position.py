"""A state, with the rules' answers about it."""

from functools import cached_property
from typing import Any

from parlour._base.blame import blame
from parlour._base.errors import AmbiguousMove, IllegalMove
from parlour._base.phrases import say
from parlour._base.text import nearest, quoted
from parlour._contract import checked
from parlour._contract.game import AnyGame, Gesture, Outcome, Refusal, hides_something
from parlour._contract.rng import Rng
from parlour._contract.scene import Scene, picks_in
from parlour.kit._patience.stalling import only_turns
from parlour.kit.patience import referee_of


class Position:
    """Making one proves that the game can go on, or has ended."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self.game, self.state = game, state
        self._scenes: dict[int, Scene] = {}
        with blame(game.id):
            self.outcome = checked.outcome(game, state)
            self.to_move = None if self.outcome else checked.to_move(game, state)
            referee = None if self.outcome else referee_of(game)
            # Its outcome has shown that there is a move, so the list can wait until it is wanted.
            self._referee = referee if referee and referee.infallible else None
            if not (self.outcome or self._referee or self.legal):
                raise ValueError("it has no move and no outcome")

    @cached_property
    def legal(self) -> dict[str, Any]:
        with blame(self.game.id):
            return {} if self.outcome else {str(m): m for m in checked.moves(self.game, self.state)}

    def ended(self, outcome: Outcome) -> "Position":
        """The same state, with the game ended by the players."""
        position = Position(self.game, self.state)
        position.outcome, position.to_move, position.legal = outcome, None, {}
        position._referee = None
        return position

    def view(self, seat: int) -> Any:
        with blame(self.game.id):
            return self.game.view(self.state, seat)

    def scene(self, seat: int) -> Scene:
        if seat not in self._scenes:
            with blame(self.game.id):
                self._scenes[seat] = checked.scene(self.game, self.view(seat), seat)
        return self._scenes[seat]

    @cached_property
    def has_secrets(self) -> bool:
        with blame(self.game.id):
            return hides_something(self.game, self.state)

    @cached_property
    def is_stalled(self) -> bool:
        """Whether only turning the stock is left."""
        with blame(self.game.id):
            return not self.outcome and self.game.players == 1 and only_turns(self.game, self.state)

    def gestures(self, seat: int) -> dict[str, tuple[Gesture, ...]]:
        """The seat's legal moves, each with the ways to make it. Off turn there are none."""
        return self._gestures if seat == self.to_move else {}

    def ways_to_make(self, move: str) -> tuple[Gesture, ...]:
        """One legal move's gestures."""
        with blame(self.game.id):
            found = self._found(move) or self.legal[move]
            return checked.gestures(self.game, self.view(self.to_move or 0), found)

    def explain(self, seat: int, picks: tuple[str, ...]) -> Refusal | None:
        with blame(self.game.id):
            return checked.explain(self.game, self.view(seat), picks)

    def after(self, move: str, rng: Rng) -> "Position":
        with blame(self.game.id):
            found = self._found(move) or self.legal[move]
            return Position(self.game, self.game.apply(self.state, found, rng))

    def without(self, seat: int) -> "Position | None":
        """Where the others play on, if the game lets a seat drop out."""
        with blame(self.game.id):
            state = checked.drop_out(self.game, self.state, seat)
        return None if state is None else Position(self.game, state)

    def written(self, move: str) -> str:
        """A legal move in the game's own notation."""
        if not checked.notation(self.game) or move not in self.legal:
            return move
        with blame(self.game.id):
            return checked.written(self.game, self.state, self.legal[move])

    def recognise(self, text: str) -> list[str]:
        """The move that was typed, in any case, or the several that a notation writes as one.

        Raises `IllegalMove` with the reason.
        """
        if not isinstance(text, str):
            raise IllegalMove("a move is text, not {text}", text=quoted(text))
        if self._found(text) or text in self.legal:
            return [text]
        text = text.strip()
        if self.to_move is None:
            raise IllegalMove("cannot play {text}: the game is over", text=quoted(text))
        brief, reason, meant = len(text) < 100, "", ()
        try:  # first, since case may matter to it
            with blame(self.game.id):
                if brief and (
                    moves := checked.typed_moves(self.game, self.view(self.to_move), text)
                ):
                    return moves
        except IllegalMove as error:
            reason, meant = str(error), getattr(error, "moves", ())
        if move := {move.casefold(): move for move in self.legal}.get(text.casefold()):
            return [move]
        with blame(self.game.id):
            picks = checked.picks(self.game, text) if brief and not reason else ()
        for move, gestures in self._gestures.items() if picks else ():
            if any(gesture.picks == picks for gesture in gestures):
                return [move]  # another way to write it, such as a pair named in the other order
        if picks and (refusal := self.explain(self.to_move, picks)):
            reason = refusal.reason
        reason = reason or say(
            "it is not a legal move{hint}", hint=nearest(text, map(self.written, self.legal))
        )
        words = say("cannot play {text}: {reason}", text=quoted(text), reason=reason)
        raise AmbiguousMove(words).among(meant) if meant else IllegalMove(words)

    def spells_a_move(self, text: str) -> bool:
        """Whether it is written as the game writes its moves, with picks that the table has."""
        with blame(self.game.id):
            picks = checked.picks(self.game, text)
        known = picks_in(self.scene(self.to_move or 0)) | {"f"}
        return bool(picks) and all(str(pick).partition(":")[0] in known for pick in picks)

    def _found(self, text: str) -> object:
        """The legal move with this text, if a referee can tell. It runs no plugin's code."""
        return self._referee and self._referee.find(self.state, text)

    @cached_property
    def _gestures(self) -> dict[str, tuple[Gesture, ...]]:
        view = self.view(self.to_move or 0)
        with blame(self.game.id):
            return {text: checked.gestures(self.game, view, m) for text, m in self.legal.items()}
