"""The page's own words, and the language that a browser asks for."""

import re
from functools import cache, lru_cache

from parlour.shell import NAME_LIMIT, find_language, language_names, nearest_language
from parlour.shell.words import Language, say

WORDS = {
    "table": say("The table"),
    "seats": say("Players"),
    "moves": say("Moves"),
    "earlier": say("Earlier moves"),
    "rules": say("Rules"),
    "sheet": say("Score sheet"),
    "last": say("Last trick"),
    "unscored": say("Nothing has been scored yet."),
    "less": say("Less"),
    "more": say("More", sense="amount"),
    "close": say("Close"),
    "cancel": say("Cancel"),
    "rename": say("Change name"),
    "name": say("Your name"),
    "left": say("Dropped out"),
    "limit": say("From 1 to {most} characters.", most=NAME_LIMIT),
    "sit": say("Sit down"),
    "you": say("{name} (you)"),
    "yours": say("Your move"),
    "watching": say("You are watching."),
    "menu": say("Menu"),
    "partner": say("with {name}"),
    "holding": say("{place}: {piece}"),
    "heap": say("{place}: {piece}, on top of a pile of {count}"),
    "empty": say("empty"),
    "lost": say("The connection is lost. Trying again…"),
    "gone": say("This link is wrong, or has been withdrawn. Ask the host for another."),
    "keys": say(
        "Arrows move round the table, N goes to the next choice, Enter picks, and Esc puts down."
    ),
}


class Languages:
    """Only those that the host has are ever loaded, each once, whatever a header says."""

    def __init__(self) -> None:
        self._codes = set(language_names())
        self._spoken = cache(lambda code: find_language(code) or Language())
        self.choose = lru_cache(maxsize=64)(self._chosen)

    def _chosen(self, header: str) -> Language:
        """The best for an `Accept-Language`, or else English."""
        found = re.findall(r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", header[:200].lower())
        ranked = sorted(found, key=lambda each: -float(each[1] or 1))
        tags = [tag for tag, weight in ranked if float(weight or 1)]
        return self._spoken(nearest_language(tags, self._codes) or "en")
