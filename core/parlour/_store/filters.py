"""Choosing among stored games."""

import json

import attrs

from parlour._base.phrases import translated
from parlour._base.text import folded
from parlour._catalogue.ids import DISTRIBUTION, STANDARD
from parlour._catalogue.registry import catalogue
from parlour._contract.game import may_hide
from parlour._store.saved import ABANDONED, FINISHED, OPEN

_RESULT = "EXISTS (SELECT 1 FROM results WHERE results.id = games.id AND won)"
KINDS = {
    "all": "1",
    "unfinished": f"status = '{OPEN}'",
    "won": _RESULT,
    "lost": f"status NOT IN ('{OPEN}', '{ABANDONED}') AND NOT {_RESULT}",
    "abandoned": f"status = '{ABANDONED}'",
}
_MOST_WORDS = 8


def _field(path: str) -> str:
    """A damaged record must spoil only its own row."""
    sound = "typeof(record) = 'text' AND json_valid(record)"
    return f"CASE WHEN {sound} THEN json_extract(record, '{path}') END"


_PREFIX = f"CASE {_field('$.plugin')} WHEN '{DISTRIBUTION}' THEN '{STANDARD}' ELSE '' END"
_KEY = f"{_PREFIX} || {_field('$.game')}"
_AMONG = f"{_KEY} IN (SELECT value FROM json_each(?))"
_NAMES = (
    f"(SELECT group_concat(json_extract(value, '$.name'), ' ')"
    f" FROM json_each({_field('$.seats')}) WHERE type = 'object')"
)


@attrs.frozen(kw_only=True)
class Sieve:
    """Games of one `kind` and `game`, with each of the `words` in a title, a name or the deal."""

    kind: str = attrs.field(default="all", validator=attrs.validators.in_(KINDS))
    game: str = ""
    words: str = ""

    def clauses(self, unfinished: bool) -> tuple[list[str], list[object]]:
        """Open and ended games are indexed apart, so that a move writes to only one index."""
        tests: list[str] = [KINDS[self.kind]]
        values: list[object] = []
        if self.game:
            tests.append(f"{_KEY} = ?")
            values.append(self.game)
        for word in self.words.split()[:_MOST_WORDS]:
            text = f"{_field('$.title')} || ' ' || coalesce({_NAMES}, '')"
            tests.append(
                f"({_AMONG} OR {_field('$.deal')} = ? AND (status = '{FINISHED}' OR NOT {_AMONG})"
                f" OR instr(lower({text}), lower(?)) OR instr({text}, ?))"
            )
            values += [json.dumps(_games_called(word)), word, _with_secrets(), word, word.title()]
        signs = ("=",) if unfinished else ("=", "IS NOT")
        where = " AND ".join(tests)
        return [f"FROM games WHERE status {s} '{OPEN}' AND {where}" for s in signs], values * len(
            signs
        )


EVERY = Sieve()


def _with_secrets() -> str:
    """The games whose deals must not be found by trying one number after another."""
    games = catalogue().by_key.items()
    return json.dumps([key for key, game in games if game.seats != (1,) and may_hide(game.game)])


def _games_called(word: str) -> list[str]:
    return [
        key
        for key, game in catalogue().by_key.items()
        if any(folded(word) in folded(name) for name in (translated(game.title), *game.other_names))
    ]
