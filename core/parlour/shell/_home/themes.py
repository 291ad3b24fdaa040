"""The theme, the pack and the felt that the settings choose."""

from functools import lru_cache
from typing import Any

import attrs

from parlour._base.phrases import say
from parlour._base.text import choices, quoted
from parlour._catalogue.registry import Catalogue
from parlour._contract.card_looks import SETTINGS
from parlour._contract.theme import Theme
from parlour._store.settings import Settings

# Diamonds stay warm and clubs dark, so that red and black can still be told at a glance.
_DIAMONDS, _CLUBS = "#e06a00", "#123f8c"
_DARK_INK, _PALE_INK = "#1d1a12", "#f1ede2"


def looks_for(setting: str, games: Catalogue) -> dict[str, Any]:
    """What `theme`, `card_faces`, `card_back` or `felt` may be, by name. Any other has none."""
    if setting == "theme":
        return games.themes
    return {look.name: look for look in games.loaded.looks if SETTINGS[type(look)] == setting}


def missing_looks(settings: Settings, games: Catalogue) -> list[str]:
    """A clause for each setting that names something which is not there."""
    return [
        say("there is no {kind} {name}{hint}", kind=setting, name=quoted(name), hint=hint)
        for setting in ("theme", *SETTINGS.values())
        for name, known in [(getattr(settings, setting), looks_for(setting, games))]
        if name.casefold() not in map(str.casefold, known) and (hint := choices(name, known))
    ]


@lru_cache(maxsize=4)
def theme_for(settings: Settings, games: Catalogue) -> Theme:
    """The chosen theme, with the chosen card faces, back and felt."""

    def chosen(setting: str) -> Any:
        name, known = getattr(settings, setting), looks_for(setting, games)
        alike = (known[other] for other in known if other.casefold() == name.casefold())
        return known.get(name) or next(alike, next(iter(known.values())))

    theme, (faces, back, felt) = chosen("theme"), map(chosen, SETTINGS.values())
    usual = Theme("")
    faces = theme.faces if faces == usual.faces else faces
    if settings.four_colours:
        faces = attrs.evolve(
            faces, diamonds=faces.diamonds or _DIAMONDS, clubs=faces.clubs or _CLUBS
        )
    theme = attrs.evolve(theme, faces=faces, back=theme.back if back == usual.back else back)
    if felt.colour:
        ink = _DARK_INK if sum(bytes.fromhex(felt.colour[1:])) > 420 else _PALE_INK
        theme = attrs.evolve(theme, table=felt.colour, on_table=ink)
    return theme  # type: ignore[no-any-return]
