"""A scene that gives the look of a game, for a launcher or a form."""

from functools import lru_cache

from parlour._base.errors import ParlourError
from parlour._catalogue.listing import Listing
from parlour._catalogue.loading import Fault
from parlour._catalogue.registry import catalogue
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.scene import Scene
from parlour._play.line import Line


def preview(listing: Listing, game: AnyGame | None = None) -> Scene | None:
    """A scene for a launcher's tile, or None if the game fails, which becomes a fault."""
    found, faults = _attempt(listing, game), catalogue().faults
    if isinstance(found, Scene):
        return found
    if game is None and found not in faults:
        faults.append(found)
    return None


@lru_cache(maxsize=256)  # a game that loops is waited for only once
def _attempt(listing: Listing, game: AnyGame | None) -> Scene | Fault:
    try:
        line, rng = Line(listing, game or listing.build(), deal=1), Rng("thumbnail")
        places = line.position.scene(0).places
        # An empty board says little about its game, so a few moves are made on it.
        if not any(place.pieces for place in places):
            while line.position.legal and line.cursor < min(16, len(places) // 2):
                line.play(rng.choice(list(line.position.legal)))
        return line.position.scene(0)
    except ParlourError as error:
        return Fault(listing.source, str(error))
