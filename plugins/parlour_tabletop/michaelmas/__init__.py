"""Michaelmas: a game of drafting cards."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import attrs

from parlour import Game, Gesture, Outcome, Piece, Refusal, Rng, Scene, option

# The rest is imported when the game is played, so that listing the games stays quick.
if TYPE_CHECKING:
    from parlour_tabletop.michaelmas.fair import Move, State


@attrs.frozen
class Michaelmas(Game["State", "Move"]):
    """Build up a farm, and turn what it gives into prizes at the autumn fair. Everybody starts
    with 5 coins, an apple, a pot of honey and a ball of wool.

    # A round

    There are six rounds. The first three use the early cards, and the rest the late ones, whose
    names are in red. Lay out two cards for each player, and one more.

    - Each player in turn bids once for the first choice. No two bids may be the same, unless they
      are 0. The first bidder moves to the left each round.
    - The highest bidder pays their bid to the player who will choose last. Nobody else pays.
    - From the highest bid to the lowest, each player takes a card. Equal bids go in the order in
      which they were made. Then each takes a second card, in the same order.
    - The card that is left is thrown away, and every farm gives its goods.

    # The cards

    - A green farm gives its goods at the end of every round, and scores any number in its corner.
    - A yellow basket gives its goods at once.
    - A blue prize costs its goods, and scores the number in its corner.

    You may sell the card that you take for 2 coins, and not keep it. That also keeps it from a
    rival.

    # The end

    After six rounds, every 3 goods or coins that you have left score 1. The most points win.
    """

    id = "michaelmas"
    blurb = "Bid for the first choice, draft a farm, and win prizes at the fair."
    family = "Card games"
    players: int = option(3, "Seats at the table.", between=(2, 4))

    def setup(self, rng: Rng) -> "State":
        from parlour_tabletop.michaelmas.fair import State

        return State.dealt(self.players, rng)

    def to_move(self, state: "State") -> int:
        return state.seat

    def moves(self, state: "State") -> Sequence["Move"]:
        return state.moves()

    def apply(self, state: "State", move: "Move", rng: Rng) -> "State":
        return state.after(move, rng)

    def outcome(self, state: "State") -> Outcome | None:
        return state.outcome()

    def estimate(self, state: "State", seat: int) -> float:
        return state.lead(seat)

    def scene(self, view: "State", seat: int) -> Scene:
        from parlour_tabletop.michaelmas.table import scene_of

        return scene_of(view, seat)

    def gestures(self, view: "State", move: "Move") -> Iterator[Gesture]:
        from parlour_tabletop.michaelmas.table import gestures_for

        return gestures_for(view, move)

    def explain(self, view: "State", picks: tuple[str, ...]) -> Refusal | None:
        from parlour_tabletop.michaelmas.table import refusal_of

        return refusal_of(view, picks)

    def announce(self, state: "State", move: "Move", seat: int) -> str:
        from parlour_tabletop.michaelmas.table import announcement

        return announcement(state, move)

    def printed_pieces(self) -> list[Piece]:
        from parlour_tabletop.michaelmas.table import every_piece

        return every_piece()
