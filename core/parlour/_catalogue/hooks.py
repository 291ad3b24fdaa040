"""The hooks through which plugins offer things. pluggy does registration and nothing per move."""

from collections.abc import Iterable
from pathlib import Path

import pluggy

from parlour._contract.adviser import Adviser
from parlour._contract.card_looks import Look
from parlour._contract.game import AnyGame
from parlour._contract.interpreter import Interpreter
from parlour._contract.theme import Theme

hookspec = pluggy.HookspecMarker("parlour")
hookimpl = pluggy.HookimplMarker("parlour")


@hookspec
def parlour_games() -> Iterable[type[AnyGame]]:
    """Game classes. Without this hook a plugin offers each game that it defines with an `id`."""


@hookspec
def parlour_variants() -> Iterable[Path]:
    """Game files, or folders of them."""


@hookspec
def parlour_advisers() -> Iterable[Adviser]:
    """Solvers and opponents, as instances."""


@hookspec
def parlour_interpreters() -> Iterable[Interpreter]:
    """Ways to talk to the player's own engines, as instances."""


@hookspec
def parlour_figures() -> Iterable[Path]:
    """Files of figures for the plugin's own games. It is not called until one is to be shown."""


@hookspec
def parlour_languages() -> Iterable[Path]:
    """Folders of gettext catalogues, each named for its language, as `de.po`."""


@hookspec
def parlour_themes() -> Iterable[Theme]:
    """Colour schemes for the window."""


@hookspec
def parlour_looks() -> Iterable[Look]:
    """Card faces, card backs and felts."""


@hookspec
def parlour_featured() -> Iterable[tuple[float, str]]:
    """Ids of its best-known games for the launcher's first shelf, each after its rank there."""


@hookspec
def parlour_shells() -> Iterable[object]:
    """Ways to play, as instances of `parlour.shell.Shell`."""


@hookspec
def parlour_painters() -> Iterable[object]:
    """Functions from a `Session` to its table as SVG, for a notebook. The last one is used."""
