from . import rl as rl
from ._base.errors import (
    AmbiguousMove as AmbiguousMove,
    BadInput as BadInput,
    IllegalMove as IllegalMove,
    ParlourError as ParlourError,
    PluginError as PluginError,
)
from ._base.phrases import counted as counted, say as say
from ._catalogue.hooks import hookimpl as hookimpl
from ._check.runner import BrokenContract as BrokenContract, check as check
from ._contract.adviser import Adviser as Adviser, Solution as Solution
from ._contract.card_looks import CardBack as CardBack, CardFaces as CardFaces, Felt as Felt
from ._contract.game import Game as Game, Gesture as Gesture, Outcome as Outcome, Refusal as Refusal
from ._contract.interpreter import Engine as Engine, Interpreter as Interpreter
from ._contract.notation import Notation as Notation, Transcript as Transcript
from ._contract.options import option as option
from ._contract.pictures import Picture as Picture
from ._contract.piece_looks import (
    Chips as Chips,
    Die as Die,
    Domino as Domino,
    Face as Face,
    Figure as Figure,
    Stone as Stone,
    Tile as Tile,
    Token as Token,
)
from ._contract.rng import Rng as Rng
from ._contract.scene import (
    Button as Button,
    Entry as Entry,
    Label as Label,
    Piece as Piece,
    Place as Place,
    Scene as Scene,
    Score as Score,
    Shape as Shape,
)
from ._contract.stop import Stop as Stop
from ._contract.theme import Theme as Theme
from ._search.findings import (
    Lead as Lead,
    Rung as Rung,
    Sample as Sample,
    Spread as Spread,
    Study as Study,
    StudyInterrupted as StudyInterrupted,
    Trained as Trained,
    Usage as Usage,
    Winnable as Winnable,
)
from ._search.studying.surveys import Played as Played, Solved as Solved
from ._session import (
    Session as Session,
    match as match,
    start as start,
    study as study,
    survey as survey,
    train as train,
)
