"""The games and the saved games, as the launcher's page lists them."""

import io
from functools import lru_cache, partial

from parlour import BadInput, Theme
from parlour.shell import Home, Listing, catalogue, families, featured
from parlour.shell.words import Language, legible, quoted, say
from parlour_art.scenery.thumbnail import thumbnail
from parlour_web.drawing import Data

PAGE_OF_SAVED = 20
_TILE = 360, 240  # pixels


def listing_named(name: str) -> Listing:
    """Only an id that is listed will do. Elsewhere a game may be given as a file's path."""
    if (listing := catalogue().games.get(name)) is None:
        raise BadInput("there is no game {name}", name=quoted(name))
    return listing


def shelves(home: Home, language: Language) -> Data:
    games, said = catalogue().games, partial(legible, language=language)
    own = {
        say("Start here"): featured(),
        say("Recent"): [games[each.id] for each in home.recent_games(12) if each.id in games],
        say("Favourites"): [games[name] for name in home.settings.favourites if name in games],
        say("My variants"): [game for game in games.values() if game.is_mod],
    }
    return {
        "games": {
            game.id: {
                "title": said(game.title),
                "blurb": said(game.blurb),
                "players": said(game.players),
            }
            for game in games.values()
        },
        "shelves": [
            {"title": said(title), "games": [game.id for game in listed]}
            for title, listed in (*own.items(), *families(games.values()).items())
            if listed
        ],
    }


def unfinished(home: Home, offset: int, language: Language) -> Data:
    listings = catalogue().by_key
    return {
        "count": home.history.count(unfinished=True),
        "saved": [
            {
                "id": saved.slot.id,
                "game": listings[saved.record.key].id if saved.record.key in listings else None,
                "title": legible(saved.title, language),
                "details": legible(saved.details, language),
            }
            for saved in home.history.newest(PAGE_OF_SAVED, offset, unfinished=True)
        ],
    }


@lru_cache(maxsize=512)
def tile(listing: Listing, theme: Theme) -> bytes:
    image = thumbnail(listing, None, *_TILE, 0, theme).convert("RGB")
    image.save(data := io.BytesIO(), "WEBP", quality=72, method=2)
    return data.getvalue()
