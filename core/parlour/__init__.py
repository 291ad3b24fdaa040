"""Parlour: write only the rules of a card or board game, and get everything else."""

from parlour._adviser import Adviser, Solution
from parlour._check.playing import BrokenContract, check
from parlour._errors import BadInput, IllegalMove, ParlourError, PluginError
from parlour._game import Game, Gesture, Outcome, Refusal
from parlour._hooks import hookimpl
from parlour._options import option
from parlour._rng import Rng
from parlour._scene import Button, Label, Piece, Place, Scene, Score, Shape, Token
from parlour._search.clock import Stop
from parlour._search.surveys import Played, Solved, match, survey
from parlour._session import Session, start
from parlour._theme import Theme

__all__ = [
    "Adviser",
    "BadInput",
    "BrokenContract",
    "Button",
    "Game",
    "Gesture",
    "IllegalMove",
    "Label",
    "Outcome",
    "ParlourError",
    "Piece",
    "Place",
    "Played",
    "PluginError",
    "Refusal",
    "Rng",
    "Scene",
    "Score",
    "Session",
    "Shape",
    "Solution",
    "Solved",
    "Stop",
    "Theme",
    "Token",
    "check",
    "hookimpl",
    "match",
    "option",
    "start",
    "survey",
]
