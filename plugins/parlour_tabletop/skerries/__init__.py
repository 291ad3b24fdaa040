"""Skerries: a game of laying tiles."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from parlour import Game, Gesture, Outcome, Piece, Refusal, Rng, Scene, Token

# The rest is imported when the game is played, so that listing the games stays quick.
if TYPE_CHECKING:
    from parlour_tabletop.skerries.islands import Lay, State


class Skerries(Game["State", "Lay"]):
    """Puffins and seals are settling a new archipelago. The first player is the puffins, and the
    second the seals. Start the map with the bare neck of land. Shuffle the other tiles into a row,
    face up, and move the first three to the offer.

    # Your turn

    Take one of the three tiles on offer, whoever's animals it shows. Turn it as you like, and lay
    it beside the map so that land meets land and sea meets sea. Then the next tile of the row joins
    the offer. The map may never be more than 7 tiles each way.

    # Islands

    Land that is joined is one island. It belongs to the side with more animals on it, and with a
    tie it is nobody's.

    - An island is worth 1 for each of its tiles, and 2 more for each lighthouse.
    - It is worth double once it has a shore all the way round.

    # The end

    The game ends when no tile can be laid. The side whose islands are worth more wins.

    Strand your rival's animals on a rock, or join two islands to take over both.
    """

    id = "skerries"
    blurb = "Lay tiles to raise islands, and settle them with puffins or seals."
    family = "Board games"
    players = 2
    tokens = (Token("Orange", "#ee7b22"), Token("Grey", "#66788c"))

    def setup(self, rng: Rng) -> "State":
        from parlour_tabletop.skerries.islands import State

        return State.dealt(rng)

    def to_move(self, state: "State") -> int:
        return state.seat

    def moves(self, state: "State") -> Sequence["Lay"]:
        return list(state.lays())

    def apply(self, state: "State", move: "Lay", rng: Rng) -> "State":
        return state.after(move)

    def outcome(self, state: "State") -> Outcome | None:
        return state.outcome()

    def estimate(self, state: "State", seat: int) -> float:
        return state.lead() * (-1 if seat else 1)

    def scene(self, view: "State", seat: int) -> Scene:
        from parlour_tabletop.skerries.table import scene_of

        return scene_of(view, seat)

    def gestures(self, view: "State", move: "Lay") -> Iterator[Gesture]:
        from parlour_tabletop.skerries.table import gestures_for

        return gestures_for(view, move)

    def explain(self, view: "State", picks: tuple[str, ...]) -> Refusal | None:
        from parlour_tabletop.skerries.table import refusal_of

        return refusal_of(view, picks)

    def announce(self, state: "State", move: "Lay", seat: int) -> str:
        return move.words

    def printed_pieces(self) -> list[Piece]:
        from parlour_tabletop.skerries.table import every_tile

        return every_tile()
