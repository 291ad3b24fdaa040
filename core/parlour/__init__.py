"""Parlour: write only the rules of a card or board game, and get everything else."""

from typing import TYPE_CHECKING

from parlour._base.errors import AmbiguousMove, BadInput, IllegalMove, ParlourError, PluginError
from parlour._base.late import late
from parlour._base.phrases import counted, say
from parlour._catalogue.hooks import hookimpl
from parlour._contract.adviser import Adviser, Solution
from parlour._contract.clock import Stop
from parlour._contract.game import Game, Gesture, Outcome, Refusal
from parlour._contract.interpreter import Engine, Interpreter
from parlour._contract.looks import Die, Face, Figure, Token
from parlour._contract.notation import Notation, Transcript
from parlour._contract.options import option
from parlour._contract.packs import CardBack, CardFaces, Felt
from parlour._contract.rng import Rng
from parlour._contract.scene import Button, Label, Piece, Place, Scene, Score, Shape
from parlour._contract.theme import Theme

if TYPE_CHECKING:
    from parlour._check.playing import BrokenContract, check
    from parlour._search.surveys import Played, Solved
    from parlour._session import Session, match, start, survey
else:
    __getattr__ = late(
        __name__,
        {
            "_session": ("Session", "match", "start", "survey"),
            "_check.playing": ("BrokenContract", "check"),
            "_search.surveys": ("Played", "Solved"),
        },
    )

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Adviser",
    "AmbiguousMove",
    "BadInput",
    "BrokenContract",
    "Button",
    "CardBack",
    "CardFaces",
    "Die",
    "Engine",
    "Face",
    "Felt",
    "Figure",
    "Game",
    "Gesture",
    "IllegalMove",
    "Interpreter",
    "Label",
    "Notation",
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
    "Transcript",
    "check",
    "counted",
    "hookimpl",
    "match",
    "option",
    "say",
    "start",
    "survey",
]
