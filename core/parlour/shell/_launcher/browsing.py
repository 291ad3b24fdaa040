"""Finding a game among hundreds: by name, by shelf, and by its chances."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from parlour._base.phrases import Language, say, translated
from parlour._base.text import folded
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import Catalogue, catalogue

_ALONE = say("solitaire patience", sense="words to search by")
_NEAR = 0.78  # how alike a misspelt word must be


def search_games(
    text: str, games: Iterable[Listing], language: Language | None = None
) -> list[Listing]:
    """The games that the words may mean, the likeliest first. Spelling is forgiven if need be.

    The words may be English, or in the `language`, which is by default the player's.
    """
    words, featured_games = folded(text[:80]).split(), featured()
    order = {game.id: rank for rank, game in enumerate(featured_games)}
    names = {game: _names(game, translated(game.title, language), language) for game in games}
    for match in (_exactly, _nearly):
        ranks = {game: match(words, tiers) for game, tiers in names.items()}
        if found := [game for game in ranks if ranks[game] is not None]:
            return sorted(found, key=lambda g: (ranks[g], order.get(g.id, len(order))))
    return []


def featured() -> list[Listing]:
    """The well-known games, as their plugins rank them."""
    return _featured(catalogue())


def families(games: Iterable[Listing]) -> dict[str, list[Listing]]:
    """Each family by title, after the game that it is named for and any that others vary."""
    games = list(games)
    relatives = Counter(game.relative_of for game in games)

    def place(game: Listing) -> tuple[str, bool, str]:
        leads = game.title == game.family or relatives[game.key] > (2 if game.is_variant else 0)
        return folded(translated(game.family)), not leads, folded(translated(game.title))

    found: dict[str, list[Listing]] = {}
    for game in sorted(games, key=place):
        found.setdefault(game.family, []).append(game)
    return found


def folded_up(games: Sequence[Listing]) -> dict[Listing, list[Listing]]:
    """The games that stand for the rest, each with its relatives. A mod is never folded away."""
    heads = {game.key: game for game in games if not game.relative_of}
    found: dict[Listing, list[Listing]] = {}
    for game in games:
        is_folded = game.relative_of in heads and not game.is_mod
        relatives = found.setdefault(heads[game.relative_of] if is_folded else game, [])
        relatives += [game] if is_folded else []
    return found


@lru_cache(maxsize=1)
def _featured(games: Catalogue) -> list[Listing]:
    ranked: list[tuple[float, Listing]] = []
    for plugin in games.loaded.offers:
        own = {g.key.rpartition(":")[2]: g for g in games.games.values() if g.source == plugin}

        def add(entry: tuple[float, str], own: dict[str, Listing] = own) -> None:
            if entry[1] in own:
                ranked.append((float(entry[0]), own[entry[1]]))

        games.loaded.each(plugin, "parlour_featured", add)
    return [game for _, game in sorted(ranked, key=lambda entry: entry[0])]


@lru_cache(maxsize=4096)
def _names(game: Listing, title: str, language: Language | None) -> tuple[tuple[str, ...], ...]:
    """What a game is called, what else it is called, and what is said of it."""
    alone = _ALONE if game.seats == (1,) else ""
    about = [
        form
        for text in (game.family, game.blurb, alone)
        for form in (text, translated(text, language))
    ]
    tiers = ((title, game.title, game.id), game.other_names, (" ".join(about),))
    return tuple(tuple(map(folded, tier)) for tier in tiers)


def _exactly(words: Sequence[str], tiers: tuple[tuple[str, ...], ...]) -> float | None:
    phrase = " ".join(words)
    if phrase in tiers[0] or phrase in tiers[1]:
        return -2 if phrase in tiers[0] else -1
    for depth in range(len(tiers)):
        text = " ".join(name for tier in tiers[: depth + 1] for name in tier)
        if all(word in text for word in words):
            return depth
    return None


def _nearly(words: Sequence[str], tiers: tuple[tuple[str, ...], ...]) -> float | None:
    known = {word for tier in tiers[:2] for name in tier for word in name.replace("-", " ").split()}
    known |= set(folded(_ALONE).split()).intersection(tiers[2][0].split())
    likeness = [max(_likeness(word, other) for other in known) for word in words]
    return -round(min(likeness), 2) if min(likeness) >= _NEAR else None


@lru_cache(maxsize=20_000)
def _likeness(typed: str, word: str) -> float:
    """A word that is still being typed is compared with as much of the other."""
    wholes = (word, word[: len(typed)]) if len(typed) > 4 else (word,)
    return max(SequenceMatcher(None, typed, each).ratio() for each in wholes)
