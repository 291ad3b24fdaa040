"""Small helpers for the sentences that people read."""

import difflib
import re
import reprlib
import unicodedata
from collections.abc import Iterable

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain(text: str) -> str:
    """One line that a terminal or a font can only print: control characters become U+FFFD."""
    if text.isprintable():
        return text
    return "".join(" " if c.isspace() else "\ufffd" if _controls(c) else c for c in text)


def _controls(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_OVERRIDES


def quoted(value: object) -> str:
    """A user's value for an error message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a number that large"
    return _BRIEF.repr(value)


def nearest(name: object, valid: Iterable[str]) -> str:
    """The clause that suggests the closest valid name, or nothing if there is none."""
    folded = {known.casefold(): known for known in valid}
    close = difflib.get_close_matches(str(name)[:80].casefold(), folded, n=1, cutoff=0)
    return f"; the nearest is '{folded[close[0]]}'" if close else ""


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """'1 card', '2 cards'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(text: str) -> str:
    """Text for searching: no case, accents or apostrophes."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c) and c not in "'’")


def duration(seconds: float) -> str:
    """'4:07', or '1:04:07'."""
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    )


def blocks(page: str) -> list[str]:
    """A rules page's paragraphs, headings and items, each on one line."""
    parts = re.split(r"\n\s*\n|\n(?=[-#] )", page.strip())
    return [re.sub(r"\s*\n\s*", " ", part.strip()) for part in parts]
