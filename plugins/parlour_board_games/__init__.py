"""The board games: a file for each in `games`, and a class for each that needs Python."""

from pathlib import Path

from parlour import hookimpl
from parlour_board_games.frisian_draughts import FrisianDraughts
from parlour_board_games.pencil_games import Domineering, DotsAndBoxes, UltimateTicTacToe

__all__ = ["Domineering", "DotsAndBoxes", "FrisianDraughts", "UltimateTicTacToe"]


@hookimpl
def parlour_variants() -> list[Path]:
    return [Path(__file__).with_name("games")]
