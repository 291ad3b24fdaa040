"""Chess, whose rules are in `chess.toml`."""

from pathlib import Path

from parlour.kit.described_boards import DescribedBoard, State
from parlour_chess.draws import could_mate, is_locked
from parlour_chess.men import men_of
from parlour_chess.values import whites_lead


class Chess(DescribedBoard):
    id = "chess"
    description = Path(__file__).with_name("chess.toml")
    chess960: bool

    def can_win(self, state: State, seat: int) -> bool:
        men = men_of(state.board)
        return could_mate(men, seat) and (bool(state.passant) or not is_locked(men))

    def estimate(self, state: State, seat: int) -> float:
        if any(earlier[:2] == (state.board, state.turns.seat) for earlier in state.earlier):
            return 0  # so that whoever is ahead looks for something new
        lead = whites_lead(men_of(state.board))
        return -lead if seat else lead
