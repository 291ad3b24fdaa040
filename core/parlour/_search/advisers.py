"""Finding the adviser for a game."""

from parlour._base.errors import blame
from parlour._catalogue.registry import catalogue
from parlour._contract.adviser import Adviser
from parlour._contract.game import AnyGame, overridden


def adviser_for(game: AnyGame) -> Adviser | None:
    """An adviser that knows exactly these rules, ready to search. A mod's comes first."""
    for adviser in reversed(catalogue().advisers):
        with blame(type(adviser).__name__):
            knows = isinstance(game, adviser.game) and not overridden(type(game), adviser.game)
            if knows and adviser.covers(game):
                adviser.prepare()
                return adviser
    return None
