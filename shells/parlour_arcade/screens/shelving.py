"""The order in which the launcher offers the games."""

from collections import Counter
from collections.abc import Iterable, Sequence

from parlour.shell import Listing

_SMALL_FAMILY = 6


def families(games: Iterable[Listing]) -> dict[str, list[Listing]]:
    """Each family by title, after the game that it is named for and any that others vary."""
    games = list(games)
    relatives = Counter(game.base for game in games)
    found: dict[str, list[Listing]] = {}
    for game in sorted(games, key=lambda g: (g.family, not _leads(g, relatives), g.title.lower())):
        found.setdefault(game.family, []).append(game)
    return found


def front_page(games: Sequence[Listing]) -> list[tuple[str, list[Listing]]]:
    """The games that lead a family or stand nearly alone, and then the rest of each family."""
    relatives, sizes = Counter(game.base for game in games), Counter(game.family for game in games)
    first = [
        game
        for game in games
        if _leads(game, relatives) or (not game.is_variant and sizes[game.family] <= _SMALL_FAMILY)
    ]
    # A game with relatives of its own comes before one that only gives a family its name.
    first.sort(key=lambda game: (game.is_variant, -relatives[game.base], -sizes[game.family]))
    ids = {game.id for game in first}
    return [("Games", first), *families(game for game in games if game.id not in ids).items()]


def _leads(game: Listing, relatives: Counter[str]) -> bool:
    return game.title == game.family or (not game.is_variant and relatives[game.base] > 1)
