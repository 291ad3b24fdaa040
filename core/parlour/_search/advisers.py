"""Finding the adviser for a game."""

import math

from parlour._base.blame import blame
from parlour._catalogue.registry import catalogue
from parlour._contract.adviser import Adviser
from parlour._contract.game import AnyGame, same_rules

unlisted: list[Adviser] = []  # from the files outside the mods folder that have been surveyed


def adviser_for(game: AnyGame, *, prepared: bool = True) -> Adviser | None:
    """An adviser that knows exactly these rules, ready to search. A mod's comes first."""
    for adviser in reversed(catalogue().loaded.advisers + unlisted):
        with blame(type(adviser).__name__, math.inf):
            if same_rules(game, adviser.game, adviser.allows_overriding) and adviser.covers(game):
                if prepared:
                    adviser.prepare()
                return adviser
    return None
