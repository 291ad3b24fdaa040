"""What the tables of pieces, of pits and of tracks have in common."""

from collections.abc import Iterable, Sequence

from parlour._contract.game import Gesture, Refusal
from parlour._contract.scene import Scene
from parlour.kit._boards.state import Move, State


class Table:
    faces_player = False  # whether the second seat sees it from the far side

    def scene(self, state: State, seat: int, moves: Sequence[Move], turned: bool) -> Scene:
        """`moves` are the seat's own, and so none off turn or once the game is over."""
        raise NotImplementedError

    def gestures(self, state: State, move: Move) -> Iterable[Gesture]:
        raise NotImplementedError

    def picks(self, text: str) -> tuple[str, ...] | None:
        raise NotImplementedError

    def explain(self, state: State, picks: tuple[str, ...]) -> Refusal | None:
        raise NotImplementedError

    def announce(self, state: State, move: Move) -> str | None:
        return None
