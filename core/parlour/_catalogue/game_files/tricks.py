"""The language of tricks, as `descriptions.FileLanguage` has it."""

from functools import lru_cache
from typing import Any, cast

from parlour._base.blame import blame
from parlour.kit._language.declaring import Declaring
from parlour.kit._tricks.language.description import TrickDescription
from parlour.kit._tricks.rules.validation import check_written
from parlour.kit.described_tricks import DescribedTricks

WORDS, PLAIN, check_file = TrickDescription, DescribedTricks, check_written


def words_of(game: DescribedTricks) -> TrickDescription:
    with blame(game.id):
        return game.in_words()


def python_beneath(game: type[Any]) -> type[DescribedTricks]:
    written = [c for c in game.__mro__ if c not in PLAIN.__mro__ and c.__module__ != __name__]
    code = {n for cls in written for n, member in vars(cls).items() if n[0] != "_" and member}
    own = {name for name in code if name == "trumps" or callable(getattr(PLAIN, name, None))}
    return written[0] if own else PLAIN


def trimmed(words: TrickDescription) -> TrickDescription:
    return words


@lru_cache(maxsize=256)
def game_of(
    words: TrickDescription, beneath: type[DescribedTricks], name: str, title: str
) -> type[DescribedTricks]:
    members = {"id": name, "title": title, "description": words, "__module__": __name__}
    made: Any = Declaring(beneath.__name__, (beneath,), members)
    made().in_words()  # which refuses what cannot work
    return cast(type[DescribedTricks], made)
