"""Small helpers for the sentences that people read."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable

TOO_LARGE = "a number that large"
_MOST_LISTED = 20
_WORD = re.compile(r"[^\W_]+")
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
        return TOO_LARGE
    return _BRIEF.repr(value)


def nearest(name: object, valid: Iterable[str]) -> str:
    """The clause that suggests a valid name, or nothing if none is near."""
    import difflib

    wanted, known = str(name)[:80].casefold(), {known.casefold(): known for known in valid}
    close = difflib.get_close_matches(wanted, known, n=1, cutoff=0.7)
    close = close or [other for other in known if len(wanted) > 3 and wanted in other]
    return f"; the nearest is '{known[close[0]]}'" if close else ""


def choices(name: object, valid: Iterable[str]) -> str:
    """The clause that suggests a near name, or else lists what there is."""
    names = list(valid)
    if len(names) > _MOST_LISTED:
        return nearest(name, names) or f"; the choices include {listed(names[:_MOST_LISTED])}"
    return nearest(name, names) or f"; the choices are {listed(names) or 'none'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, one: str, many: str, **gaps: object) -> str:
    """The wording that suits the count, with `{count}` and any other gaps filled."""
    return (one if count == 1 else many).format(count=f"{count:,}", **gaps)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(text: str) -> str:
    """Text for searching: no case, accents or apostrophes."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c) and c not in "'’")


def id_from(name: str) -> str:
    """'Penelope's Web' gives 'penelopes-web'."""
    letters = unicodedata.normalize("NFC", name.lower()).replace("'", "").replace("’", "")
    return "-".join(_WORD.findall(letters))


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
