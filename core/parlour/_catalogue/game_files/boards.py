"""The language of board games, as `descriptions.FileLanguage` has it."""

from functools import lru_cache
from typing import Any, cast

from parlour._base.blame import blame
from parlour.kit._boards.assembly import Assembly
from parlour.kit._boards.language.description import BoardDescription
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.validation import check_start, check_written
from parlour.kit._language.declaring import TAILORED, Declaring
from parlour.kit.described_boards import DescribedBoard

WORDS, PLAIN, check_file = BoardDescription, DescribedBoard, check_written


def words_of(game: DescribedBoard) -> BoardDescription:
    with blame(game.id):
        return game.in_words()


def python_beneath(game: type[Any]) -> type[DescribedBoard]:
    """A class that only judges its own positions better adds nothing to another description."""
    written = [
        c for c in game.__mro__ if c not in DescribedBoard.__mro__ and c.__module__ != __name__
    ]
    code = {n for cls in written for n, member in vars(cls).items() if hasattr(member, "__get__")}
    own = {name for name in code.difference(TAILORED) if name[0] != "_" and hasattr(PLAIN, name)}
    return written[0] if own - {"players"} else PLAIN


def trimmed(words: BoardDescription) -> BoardDescription:
    plan = Plan(words)
    return words.without(set(words["kinds"]) - set(plan.kinds) if plan.family == "pieces" else ())


@lru_cache(maxsize=256)
def game_of(
    words: BoardDescription, beneath: type[DescribedBoard], name: str, title: str
) -> type[DescribedBoard]:
    members = {"id": name, "title": title, "description": words, "__module__": __name__}
    made: Any = Declaring(beneath.__name__, (beneath,), members)
    game = made()
    rules = Assembly(game.in_words(), game.grid, {}).rules
    if beneath is PLAIN:
        check_start(rules)
    return cast(type[DescribedBoard], made)
