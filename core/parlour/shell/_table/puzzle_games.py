"""Which games can have puzzles."""

from functools import lru_cache

from parlour._base.errors import ParlourError
from parlour._catalogue.listing import Listing
from parlour._contract.game import may_hide
from parlour._play.line import Line

_PLIES = 4


@lru_cache(maxsize=64)
def has_puzzles(listing: Listing) -> bool:
    """Whether it has rivals and neither secrets nor dice, so that an answer can be proved."""
    if listing.seats == (1,) or may_hide(listing.game):
        return False
    try:
        line = Line(listing, listing.build(), deal=1)
        while line.position.legal and line.cursor < _PLIES:
            line.play(next(iter(line.position.legal)))
    except ParlourError:
        return False
    return len(line.game.teams) > 1 and not line.rolled
