"""The patiences: a file for each in `games`, and a class for each that needs a rule of its own."""

from pathlib import Path

from parlour import hookimpl
from parlour_patiences.accordion import Accordion
from parlour_patiences.building import (
    CurdsAndWhey,
    DeadKingGolf,
    DiamondMine,
    Duchess,
    Martha,
    UnionSquare,
    Windmill,
)
from parlour_patiences.clock import Clock
from parlour_patiences.dealing import AllInARow, Doublets, EagleWing, FourColours, Frog, Jane
from parlour_patiences.mahjong.game import Mahjong
from parlour_patiences.pairing import BlockTen, KingsAudience, Nestor
from parlour_patiences.picture_gallery import PictureGallery
from parlour_patiences.poker_squares import PokerSquares

__all__ = [
    "Accordion",
    "AllInARow",
    "BlockTen",
    "Clock",
    "CurdsAndWhey",
    "DeadKingGolf",
    "DiamondMine",
    "Doublets",
    "Duchess",
    "EagleWing",
    "FourColours",
    "Frog",
    "Jane",
    "KingsAudience",
    "Mahjong",
    "Martha",
    "Nestor",
    "PictureGallery",
    "PokerSquares",
    "UnionSquare",
    "Windmill",
]


@hookimpl
def parlour_variants() -> list[Path]:
    return [Path(__file__).with_name("games")]


@hookimpl
def parlour_figures() -> list[Path]:
    return [Path(__file__).with_name("figures.json")]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(5, "spider"), (10, "pyramid"), (11, "tri-peaks"), (12, "mahjong")]
