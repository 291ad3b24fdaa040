"""A language other than English, read from `.po` files."""

import gettext
import io
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, dates, lists, negotiate_locale, numbers
from babel.core import get_global, parse_locale
from babel.messages import Catalog, Message, pofile

from parlour._base.errors import BadInput
from parlour._base.files import MIB, read_text
from parlour._base.phrases import GAP, Language, say
from parlour._base.text import capitalised, quoted

_LIMIT = 4 * MIB


class Translation(Language):
    def __init__(self, code: str) -> None:
        self.code, self._locale = code, locale_of(code) or Locale("en")
        self._messages: dict[tuple[str, str], str] = {}
        self._plurals: dict[str, tuple[Callable[[int], int], Sequence[str]]] = {}

    def learn(self, file: Path) -> list[str]:
        """Add a file's messages to those known. Returns a sentence on the first that is wrong."""
        book, problems = read_catalogue(file), []
        try:
            form = gettext.c2py(book.plural_expr)
        except ValueError:
            raise BadInput("{path}: its Plural-Forms line cannot be read", path=file) from None
        for message in (each for each in book if each.id and not each.fuzzy):
            english, said = forms(message.id), forms(message.string)
            if not all(said):
                continue
            if not has_its_gaps(message):
                problems.append(_mismatch(file, message))
            elif message.pluralizable:
                self._plurals.setdefault(english[0], (form, said))
            else:
                self._messages.setdefault((message.context or "", english[0]), said[0])
        return problems[:1]

    def message(self, text: str, sense: str = "") -> str:
        return self._messages.get((sense, text), text)

    def plural(self, one: str, many: str, count: int) -> str:
        if one not in self._plurals:
            return super().plural(one, many, count)
        form, said = self._plurals[one]
        return said[min(form(abs(count)), len(said) - 1)]

    def number(self, number: float) -> str:
        return numbers.format_decimal(number, locale=self._locale)

    def percent(self, share: float, digits: int) -> str:
        pattern = self._locale.percent_formats[None].pattern
        pattern = pattern.replace("0", "0." + "0" * digits) if digits else pattern
        return numbers.format_percent(share, pattern, self._locale)

    def moment(self, seconds: float) -> str:
        when = datetime.fromtimestamp(seconds)
        day = dates.format_date(when, "medium", self._locale)
        return f"{day} {dates.format_time(when, 'short', locale=self._locale)}"

    def listed(self, items: Sequence[str], last: str) -> str:
        return lists.format_list(items, "or" if last == "or" else "standard", self._locale)


def read_catalogue(file: Path) -> Catalog:
    text = io.StringIO(read_text(file, _LIMIT), newline=None)
    try:
        return pofile.read_po(text, locale_of(file.stem), abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        raise BadInput(
            "{path}: this is not a gettext catalogue: {why}", path=file, why=error
        ) from None


def has_its_gaps(message: Message) -> bool:
    """Each form needs the gaps of the English. A plural's may have its count, or do without."""
    free = {"count"} if message.pluralizable else set()
    wanted = set(GAP.findall(forms(message.id)[-1])) | free
    return all(set(GAP.findall(form)) | free == wanted for form in forms(message.string))


def forms(text: Any) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def locale_of(code: str) -> Locale | None:
    for tried in (code.replace("-", "_"), code[:3].rstrip("-_")):
        try:
            return Locale.parse(tried)
        except (ValueError, UnknownLocaleError):
            continue
    return None


def serving(code: str, codes: Collection[str]) -> list[str]:
    """Those of the codes that a reader of this one can read, the nearest first."""
    language, script, territory = _likely(code)
    own = [code, f"{language}_{script}_{territory}", f"{language}_{territory}"]
    own += [f"{language}_{script}", language]
    readable = sorted(other for other in codes if _likely(other)[:2] == (language, script))
    agreed = (negotiate_locale([each], readable) for each in own)
    return list(dict.fromkeys([*(each.lower() for each in agreed if each), *readable]))


def _likely(code: str) -> tuple[str, str, str]:
    """A code's language, script and territory, with the usual ones where it gives none."""
    try:
        language, territory, script = parse_locale(code)[:3]
    except ValueError:
        return code, "", ""
    language = {"no": "nb"}.get(language) or get_global("language_aliases").get(language, language)
    usual = get_global("likely_subtags")
    whole = usual.get(f"{language}_{script or territory}") or usual.get(language) or "und"
    _, its_territory, its_script = parse_locale(whole)[:3]
    return (
        language,
        (script or its_script or "").lower(),
        (territory or its_territory or "").lower(),
    )


def own_name(code: str) -> str:
    known = locale_of(code)
    return capitalised((known and known.display_name) or code)


def _mismatch(file: Path, message: Message) -> str:
    return say(
        "{path}: line {number}: the gaps differ from those of {text}, so it stays in English.",
        path=file,
        number=message.lineno,
        text=quoted(forms(message.id)[0]),
    )
