"""A board game that is written in the words of a board file."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._base.phrases import joined
from parlour._contract.game import Game, Gesture, Outcome, Refusal
from parlour._contract.options import UNLIMITED
from parlour._contract.rng import Rng
from parlour._contract.scene import Piece, Scene, Score
from parlour.kit._boards.notation.choosing import NOTATIONS
from parlour.kit._boards.sides import tokens_for
from parlour.kit._boards.state import PASS, Board, Drop, Move, Occupant, State, Step
from parlour.kit._language.choices import default_of, gaps_in
from parlour.kit._language.declaring import Declaring, several
from parlour.kit.grids import Grid, Line, Square

# The language is imported only when a game is played, so that listing hundreds stays quick.
if TYPE_CHECKING:
    from parlour.kit._boards.assembly import Assembly
    from parlour.kit._boards.language.description import BoardDescription

__all__ = ["DescribedBoard", "Drop", "Occupant", "State", "Step"]


class DescribedBoard(Game[State, Move], metaclass=Declaring):
    # No docstring, as for `Game`. A subclass sets `description`, and overrides what it cannot say.

    # TOML text, its file, or values by dotted key. It is laid over any that is inherited.
    description: ClassVar[str | Path | Mapping[str, Any]] = ""
    family = "Board games"
    players = 2
    _written: ClassVar[tuple[Mapping[str, Any], ...]] = ()
    _offers: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    _looks: ClassVar = ("file_tag",)

    def __attrs_post_init__(self) -> None:
        defaults = {name: default_of(offer, self.players) for name, offer in self._offers.items()}
        if defaults != {name: UNLIMITED if v is None else v for name, v in self._values.items()}:
            self._parts  # noqa: B018 - options that cannot work are refused at once

    def in_words(self) -> "BoardDescription":
        """Its whole description, with this game's options as the defaults."""
        return self._words

    @cached_property
    def grid(self) -> Grid:
        """The board's cells."""
        from parlour.kit._boards.language.plan import board_of

        return board_of(self._words)

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        count = self.players if self._words["teams"] == "none" else self._words["teams"]
        return tuple(tuple(range(team, self.players, count)) for team in range(count))

    def may_place(self, board: Board, square: Square, seat: int) -> bool:
        """Whether an empty cell is open to the seat."""
        return self._parts.pieces.placing.is_open(board, square, seat)

    def captures(self, board: Board, square: Square, seat: int) -> set[Square]:
        """The cells that are captured by the seat's piece, which already stands on `square`."""
        return self._parts.pieces.captures.by(board, square, seat)

    def lead(self, board: Board, line: Line, seat: int) -> int:
        """The seat's pieces in the line, less everybody else's."""
        return self._parts.pieces.captures.plain_lead(board, line, seat)

    def piece(self, state: State, square: Square) -> Piece:
        """What stands on an occupied cell, for the scene."""
        return self._parts.piece_table.plain_piece(state, square)

    def scoreboard(self, state: State) -> Sequence[Score]:
        """A score for each seat in place of the usual ones, or none."""
        return ()

    def setup(self, rng: Rng) -> State:
        return self._parts.rules.setup(rng)

    def to_move(self, state: State) -> int:
        return state.turns.seat

    def moves(self, state: State) -> Sequence[Move]:
        return self._parts.rules.moves(state)

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        after = self._parts.rules.apply(state, move, rng)
        return self._parts.endings.thinned(after) if self.players > 2 else after

    def outcome(self, state: State) -> Outcome | None:
        parts, has_own_moves = self._parts, type(self).moves is not DescribedBoard.moves
        return parts.endings.outcome(
            state, self._is_stuck if has_own_moves else parts.rules.is_stuck
        )

    def drop_out(self, state: State, seat: int) -> State:
        return self._parts.rules.without(state, seat)

    def key(self, state: State) -> object:
        return self._parts.rules.key(state)

    def repetition(self, state: State) -> object:
        return self._parts.rules.position(state), state.notes

    def draw_claim(self, state: State) -> str | None:
        return self._parts.endings.claim(state)

    def estimate(self, state: State, seat: int) -> float | None:
        estimates = self._parts.estimates
        return estimates.lead(state, seat) if estimates.is_known else None

    def forcing_moves(self, state: State) -> Sequence[Move]:
        if state.duty:
            return self.moves(state)
        is_sharp = self._words["captures.compulsory"] is True
        return [m for m in self.moves(state) if getattr(m, "taken", None)] if is_sharp else ()

    def automatic(self, state: State) -> Move | None:
        return self._parts.pieces.agreeable(state) if state.duty else None

    def scene(self, view: State, seat: int) -> Scene:
        table = self._parts.table
        moves = self.moves(view) if seat == self.to_move(view) and not self.outcome(view) else ()
        turned = seat == 1 and getattr(self, "faces_player", table.faces_player)
        scene, scores = table.scene(view, seat, moves, turned), self.scoreboard(view)
        return attrs.evolve(scene, scores=scores) if scores else scene

    def gestures(self, view: State, move: Move) -> Iterable[Gesture]:
        return self._parts.table.gestures(view, move)

    def picks(self, text: str) -> tuple[str, ...] | None:
        return self._parts.table.picks(text)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        return self._parts.table.explain(view, picks)

    def announce(self, state: State, move: Move, seat: int) -> str | None:
        return self._parts.table.announce(state, move)

    def read_position(self, text: str) -> State:
        return self._parts.read_position(text)

    def write_position(self, state: State) -> str:
        """The text of a board file."""
        return self._parts.write_position(state)

    @classmethod
    def board_options(cls, text: str) -> Mapping[str, bool | int | str]:
        """A position that only a shuffled start could lead to turns on the option for that."""
        game: Any = cls
        for name in gaps_in(game().in_words()["gaps"].get("shuffled")):
            for value in (False, True):
                with suppress(BadInput):
                    game(**{name: value}).read_position(text)
                    return {name: True} if value else {}
        return {}

    def rules(self) -> str:
        from parlour.kit._boards.wording.rules_page import rules_page

        return joined("\n\n", [rules_page(self._parts.rules), super().rules()])

    @staticmethod
    def _declared(
        words: Mapping[str, Any], own: Mapping[str, Any], offers: Mapping[str, Any]
    ) -> dict[str, Any]:
        looks = (several(words.get(key, [])) for key in ("sides", "look.colours", "look.emblems"))
        offer = offers.get("players", {})
        seats = [*offer.get("values", ()), *offer.get("between", ())]
        plain = ([each for each in said if not gaps_in(each)] for said in looks)
        return {
            "tokens": tokens_for(max(seats or [int(words.get("players", 2))]), *plain),
            "notation": NOTATIONS.get(key_from(str(words.get("notation")))),
            "file_tag": own.get("file_tag", ""),
        }

    def _is_stuck(self, state: State) -> bool:
        """As the subclass's own `moves` has it."""
        moves = self.moves(state)
        return (
            not moves
            or (list(moves) == [PASS] and self._parts.rules.is_stuck(state))
            or (state.passes >= len(state.turns.playing))
        )

    @property
    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._offers}

    @cached_property
    def _words(self) -> "BoardDescription":
        from parlour.kit._boards.language.description import BoardDescription

        words = BoardDescription.of_class(type(self), self._written)
        return words.choosing(self._values | {"players": self.players})

    @cached_property
    def _parts(self) -> "Assembly":
        from parlour.kit._boards.assembly import Assembly

        names = ("may_place", "captures", "lead", "piece")
        own = (n for n in names if getattr(type(self), n) is not getattr(DescribedBoard, n))
        return Assembly(self._words, self.grid, {name: getattr(self, name) for name in own})
