"""The page's own words, and the language that a browser asks for."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from parlour.shell import NAME_LIMIT, find_language, language_names, nearest_language
from parlour.shell.words import Language, blocks, legible, say, translated
from parlour_web.chat import LENGTH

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
    "games": say("Games"),
    "undo": say("Undo"),
    "redo": say("Redo"),
    "hint": say("Hint"),
    "chat": say("Chat"),
    "message": say("A message, of at most {most} characters", most=LENGTH),
    "send": say("Send"),
    "unread": say("Chat ({count} new)"),
    "remark": say("{name}: {text}"),
    "invite": say("Invite"),
    "invitation": say("Let each friend scan their own code, or send them its link."),
    "local": say(
        "These links work only on this computer, since Parlour is not open to the network."
    ),
    "copy": say("Copy the link"),
    "copied": say("Copied"),
    "connected": say("Connected"),
    "withdraw": say("Withdraw"),
    "withdrawing": say("Withdraw this link?"),
    "shut": say("Whoever has this link is shut out, and a new link takes its place."),
    "premove": say("Your premove is set. Tap the table to withdraw it."),
    "keys": say(
        "Arrows move round the table, N goes to the next choice, Enter picks, and Esc puts down."
    ),
}
LAUNCHER_WORDS = {key: WORDS[key] for key in ("rules", "close", "seats", "games", "lost")} | {
    "gone": say("This link has been withdrawn. Get a new one from Parlour on your computer."),
    "search": say("Type to search"),
    "continue": say("Continue"),
    "all": say("All {count}"),
    "nothing": say("Nothing found"),
    "start": say("Start"),
    "new": say("New game"),
    "options": say("Options"),
    "more": say("More", sense="amount"),
}


def words_in(words: Mapping[str, str], language: Language) -> dict[str, object]:
    said = {key: legible(text, language) for key, text in words.items()}
    return {"language": language.code.replace("_", "-"), "words": said}


def rules_in(page: str, language: Language) -> dict[str, object]:
    return {"blocks": list(map(legible, blocks(translated(page, language))))}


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
