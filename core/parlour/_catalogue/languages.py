"""Which language to speak, and the gettext catalogues that it is made of."""

import locale
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from parlour._base.errors import BadInput
from parlour._base.files import home
from parlour._base.phrases import ENGLISH, GAP, Language, say
from parlour._base.text import choices, quoted, sentence
from parlour._catalogue.registry import catalogue

AUTO, PSEUDO = "auto", "pseudo"
CODE = r"[A-Za-z]{2,3}([_-][A-Za-z0-9]{2,8}){0,2}"
_VARIABLE = "PARLOUR_LANGUAGE"
_LOOKALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒğĥíĵķĺṁñóṕǫŕšťúṽŵẋýžÁƁÇĎÉḞĞĤÍĴĶĹṀÑÓṔǪŔŠŤÚṼŴẊÝŽ",
)


class Pseudo(Language):
    """English in accents and a third longer, which shows any word that escapes or is cut."""

    code = PSEUDO

    def message(self, text: str, sense: str = "") -> str:
        parts = GAP.split(text)
        parts[1::2] = (f"{{{gap}}}" for gap in parts[1::2])
        parts[::2] = (re.sub(r"[A-Za-z]+", _lengthened, words) for words in parts[::2])
        return "".join(parts)

    def plural(self, one: str, many: str, count: int) -> str:
        return self.message(super().plural(one, many, count))

    def moment(self, seconds: float) -> str:
        return self.message(super().moment(seconds))

    def listed(self, items: Sequence[str], last: str) -> str:
        return super().listed(items, self.message(last))


def _lengthened(word: re.Match[str]) -> str:
    return (word[0] + word[0][-1].lower() * round(len(word[0]) / 3)).translate(_LOOKALIKES)


def own_folder() -> Path:
    """Where a player keeps catalogues of their own."""
    return home() / "languages"


def catalogue_files() -> dict[str, list[Path]]:
    """The files of each language. The first to have a message is heeded."""
    loaded, folders = catalogue().loaded, [own_folder()]
    for plugin in loaded.offers:
        loaded.each(plugin, "parlour_languages", lambda folder: folders.append(Path(folder)))
    found: dict[str, list[Path]] = {}
    for file in (file for folder in folders for file in sorted(folder.glob("*.po"))):
        if re.fullmatch(CODE, file.stem):
            found.setdefault(_spelt(file.stem), []).append(file)
    return found


def language_names() -> dict[str, str]:
    """Each language's own name for itself, by its code."""
    from parlour._catalogue.translations import own_name

    return {"en": "English"} | {code: own_name(code) for code in sorted(catalogue_files())}


def find_language(*wanted: str, tell: Callable[[str], None] = lambda _: None) -> Language | None:
    """The first of these, such as `de_AT.UTF-8` or `pt-BR`, that can be spoken."""
    for code in map(_spelt, wanted):
        if code == PSEUDO:
            return Pseudo()
        if code.partition("_")[0] in ("en", "c", "posix"):
            return ENGLISH
        from parlour._catalogue.translations import serving

        known = catalogue_files()
        if files := [file for each in serving(code, known) for file in known[each]]:
            language, problems = _read(code, tuple((f, _stamp(f)) for f in files))
            for problem in problems:
                tell(problem)
            return language
    return None


def nearest_language(wanted: Iterable[str], codes: Collection[str]) -> str | None:
    """The one of these codes that best serves a reader of the `wanted`, such as `zh-CN`."""
    from parlour._catalogue.translations import serving

    return next((code for each in wanted for code in serving(_spelt(each), codes)), None)


def chosen_language(setting: str, tell: Callable[[str], None]) -> Language:
    """That of the environment's variable, or else the setting, or else the system."""
    wanted = os.environ.get(_VARIABLE, "").strip() or setting
    if wanted.lower() == AUTO:
        return find_language(*_system_languages(), tell=tell) or ENGLISH
    if language := find_language(wanted, tell=tell):
        return language
    hint = choices(wanted, ["en", *catalogue_files()])
    tell(sentence(say("there is no language {name}{hint}", name=quoted(wanted), hint=hint)))
    return ENGLISH


def _system_languages() -> list[str]:
    """As gettext has it, `LANGUAGE` counts only where the locale is not plain C."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not named:
        import ctypes

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    preferred = [] if named in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return list(filter(None, [*preferred, named]))


def _spelt(code: str) -> str:
    return re.split(r"[.@]", code)[0].strip().lower().replace("-", "_")


def _stamp(file: Path) -> float:
    return file.stat().st_mtime if file.exists() else 0


@lru_cache(maxsize=16)
def _read(code: str, files: tuple[tuple[Path, float], ...]) -> tuple[Language, list[str]]:
    from parlour._catalogue.translations import Translation

    language, problems = Translation(code), []
    for file, _ in files:
        try:
            problems += language.learn(file)
        except BadInput as error:
            problems.append(sentence(str(error)))
    return language, problems
