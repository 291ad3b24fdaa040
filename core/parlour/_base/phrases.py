"""Text for people: English to every program, and any language once a shell shows it."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

GAP = re.compile(r"\{(\w+)\}")


class Language:
    """English, in which every message is written. Any other language overrides these."""

    code = "en"

    def message(self, text: str, sense: str = "") -> str:
        return text

    def plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def number(self, number: float) -> str:
        return f"{number:,}" if isinstance(number, int) else f"{number:g}"

    def percent(self, share: float, digits: int) -> str:
        return f"{share:.{digits}%}"

    def moment(self, seconds: float) -> str:
        return time.strftime("%d %b %Y %H:%M", time.localtime(seconds))

    def listed(self, items: Sequence[str], last: str) -> str:
        *most, final = items or [""]
        return f"{', '.join(most)} {last} {final}" if most else final


ENGLISH = Language()
Wording = Callable[..., str]


class Phrase(str):
    """English text that remembers how it was put together, and so can be said in any language.

    Slicing it, or joining it with `+` or an f-string, leaves only the English.
    """

    wording: Wording  # given a language and the parts
    parts: tuple[Any, ...]

    def __new__(cls, wording: Wording, *parts: Any) -> "Phrase":
        phrase = super().__new__(cls, wording(ENGLISH, *parts))
        phrase.wording, phrase.parts = wording, parts
        return phrase

    def __str__(self) -> str:
        return self  # so that it outlasts `str(error)` and the converters of a scene

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.wording, *self.parts)


_spoken = ENGLISH


def speak(language: Language) -> None:
    """Choose the language of this process's own screen."""
    global _spoken
    _spoken = language


def translated(text: str, language: Language | None = None) -> str:
    """The text as people are to read it. Only a phrase changes, so a name stays as it is."""
    language = language or _spoken
    if isinstance(text, Phrase) and language is not ENGLISH:
        return text.wording(language, *text.parts)
    return text


def say(text: str, /, *, sense: str = "", **gaps: Any) -> str:
    """A whole sentence or label for people, with its named gaps filled, ready for translation.

    `sense` tells apart two uses of the same English, such as a draw of a card and of a game.
    """
    return Phrase(_said, text, sense, _texts(gaps)) if gaps else _constant(text, sense)


def counted(count: int, one: str, many: str, **gaps: object) -> str:
    """The wording that suits the count, with `{count}` and any other gaps filled."""
    return Phrase(_counted, count, one, many, _texts(gaps))


def looked_up(text: str, sense: str = "") -> str:
    """`say`, for text that was written elsewhere, such as a game's title."""
    return text if isinstance(text, Phrase) or not text else _constant(text, sense)


def filled(text: str, **gaps: object) -> str:
    """The text with gaps that were left open now filled."""
    return Phrase(_filled, text, _texts(gaps))


def joined(between: str, parts: Iterable[object]) -> str:
    """Those of the sentences or labels that are not empty, with this between them."""
    return Phrase(_joined, between, tuple(filter(None, map(str, parts))))


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    return Phrase(_listed, tuple(map(str, items)), last)


def altered(change: Callable[[str], str], text: str) -> str:
    """The text with a change, such as a capital, that is made in whatever language it is said."""
    return Phrase(_altered, change, text) if isinstance(text, Phrase) else change(text)


def number(value: float) -> str:
    """A number, as the language writes it."""
    return Phrase(_asked, "number", value)


def percent(share: float, digits: int = 0) -> str:
    """A share from 0 to 1, as a percentage."""
    return Phrase(_asked, "percent", share, digits)


def moment(seconds: float) -> str:
    """The local date and time."""
    return Phrase(_asked, "moment", seconds)


@lru_cache(maxsize=4096)
def _constant(text: str, sense: str) -> str:
    return Phrase(_said, text, sense, {})


def _texts(gaps: dict[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in gaps.items()}


def _said(language: Language, text: str, sense: str, gaps: dict[str, str]) -> str:
    return _filled(language, language.message(text, sense), gaps)


def _counted(language: Language, count: int, one: str, many: str, gaps: dict[str, str]) -> str:
    wording = language.plural(one, many, count)
    return _filled(language, wording, {"count": language.number(count), **gaps})


def _filled(language: Language, text: str, gaps: dict[str, str]) -> str:
    # Unlike `format`, this lets a translator's file reach no attribute and raise no error.
    text = translated(text, language)
    return (
        GAP.sub(lambda gap: translated(gaps.get(gap[1], gap[0]), language), text) if gaps else text
    )


def _joined(language: Language, between: str, parts: tuple[str, ...]) -> str:
    return between.join([translated(part, language) for part in parts])


def _listed(language: Language, items: tuple[str, ...], last: str) -> str:
    return language.listed([translated(item, language) for item in items], last)


def _altered(language: Language, change: Callable[[str], str], text: str) -> str:
    return change(str.__str__(translated(text, language)))


def _asked(language: Language, method: str, *arguments: object) -> str:
    answer: str = getattr(language, method)(*arguments)
    return answer
