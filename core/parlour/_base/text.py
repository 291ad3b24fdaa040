"""Small helpers for the sentences that people read."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable

from parlour._base.phrases import (
    ENGLISH,
    Language,
    Phrase,
    altered,
    joined,
    listed,
    say,
    translated,
)

TOO_LARGE = say("a number that large")
_MOST_LISTED = 20
_WORD = re.compile(r"[^\W_]+")
_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain(text: str) -> str:
    """One line that a terminal or a font can only print: control characters become U+FFFD."""
    return text if text.isprintable() else altered(_printable, text)


def _printable(text: str) -> str:
    return "".join(" " if c.isspace() else "\ufffd" if _controls(c) else c for c in text)


def legible(text: str, language: Language | None = None) -> str:
    """The text in the player's language, and safe to print."""
    return plain(str.__str__(translated(text, language)))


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
    return joined("", ["; ", say("the nearest is '{name}'", name=known[close[0]])]) if close else ""


def choices(name: object, valid: Iterable[str]) -> str:
    """The clause that suggests a near name, or else lists what there is."""
    names = list(valid)
    if len(names) > _MOST_LISTED:
        clause = say("the choices include {names}", names=listed(names[:_MOST_LISTED]))
    elif names:
        clause = say("the choices are {names}", names=listed(names))
    else:
        clause = say("the choices are none")
    return nearest(name, names) or joined("", ["; ", clause])


def located(where: object, what: object) -> str:
    """Something that is wrong, after the file or the place in it."""
    return say("{where}: {what}", where=where, what=what)


def capitalised(text: str) -> str:
    """The text with a capital."""
    return altered(_with_capital, text)


def _with_capital(text: str) -> str:
    is_a_file = re.match(r"[^\s.]*[./\\]\w", text)
    return text if is_a_file else text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    """The clause with a capital and a full stop."""
    return stopped(capitalised(clause))


def stopped(text: str) -> str:
    """The text with a full stop, unless it is empty or has an ending of its own."""
    return text if not text or text.endswith(tuple(".…?!")) else say("{sentence}.", sentence=text)


def clause(sentence: str) -> str:
    """A sentence as a refusal gives it."""
    return Phrase(_clause, sentence)


def _clause(language: Language, sentence: str) -> str:
    # Other languages may begin with a word that always has a capital.
    text = translated(sentence, language).rstrip(".")
    return text[:1].lower() + text[1:] if language is ENGLISH else text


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


def page_of(text: str) -> str:
    """A rules page that was written as one text, and is translated a block at a time."""
    return text if isinstance(text, Phrase) else Phrase(_page, text)


def _page(language: Language, text: str) -> str:
    if language is ENGLISH:
        return text
    marked = (re.findall(r"^([-#] )?(.*)", block)[0] for block in blocks(text))
    return "\n\n".join(mark + (words and language.message(words)) for mark, words in marked)


def section(heading: str, body: str) -> str:
    """A part of a rules page."""
    return joined("", ["# ", heading, "\n\n", body])


def itemised(sentences: Iterable[str]) -> str:
    """A list in a rules page."""
    return joined("\n", (joined("", ["- ", each]) for each in sentences))
