"""Any game as an environment for reinforcement learning. It needs the extra `parlour[rl]`."""

from importlib.util import find_spec
from os import PathLike
from typing import TYPE_CHECKING

from parlour._base.errors import BadInput, ParlourError
from parlour._catalogue.listing import Listing
from parlour._contract.game import AnyGame

if TYPE_CHECKING:
    from parlour.rl._episode import Episode
    from parlour.rl._gymnasium import SoloEnv
    from parlour.rl._pettingzoo import TableEnv

__all__ = ["env", "gym_env"]

_Named = str | PathLike[str] | Listing | type[AnyGame]


def env(game: _Named, /, *, render_mode: str | None = None, **options: object) -> "TableEnv":
    """A PettingZoo AEC environment for a game, given by id, file, class or listing."""
    episode = _open(game, options, render_mode, "pettingzoo")
    from parlour.rl._pettingzoo import TableEnv

    return TableEnv(episode, render_mode)


def gym_env(game: _Named, /, *, render_mode: str | None = None, **options: object) -> "SoloEnv":
    """A Gymnasium environment for a game for one player."""
    episode = _open(game, options, render_mode, "gymnasium")
    if episode.players != 1:
        raise BadInput(
            "{game} is for {players} players here, and Gymnasium for one; use parlour.rl.env",
            game=episode.session.listing.title,
            players=episode.players,
        )
    from parlour.rl._gymnasium import SoloEnv

    return SoloEnv(episode, render_mode)


def _open(
    game: _Named, options: dict[str, object], render_mode: str | None, library: str
) -> "Episode":
    if not find_spec(library):
        raise ParlourError("{library} is missing; run: pip install 'parlour[rl]'", library=library)
    if render_mode not in (None, "ansi"):
        raise BadInput("render_mode must be 'ansi' or None, not {mode}", mode=repr(render_mode))
    from parlour._catalogue.registry import listing_of
    from parlour._search.games_for_workers import find_game
    from parlour.rl._episode import Episode

    listing = listing_of(game) if isinstance(game, type) else find_game(game)
    return Episode(listing, listing.build(options))
