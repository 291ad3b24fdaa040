"""A board game in words. Its keys depend on its pieces' names, and its words may have gaps."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from parlour._base.files import key_from
from parlour._base.phrases import looked_up, say
from parlour._base.text import capitalised
from parlour.kit._boards.language.relevance import applying
from parlour.kit._boards.language.vocabulary import ANY_PIECE, MOST_KINDS, PLACES, WORDS
from parlour.kit._language.description import Flaw, Word, value_of
from parlour.kit._language.with_choices import RESERVED, WithChoices

_CHESSMEN = ("pawn", "knight", "bishop", "rook", "queen", "king")


def piece_name(kind: str, kinds: Collection[str]) -> str:
    """In most languages a crowned man and a chess king have different names."""
    is_chessman = kind in _CHESSMEN and "man" not in kinds
    return looked_up(kind.replace("_", " "), "chess" if is_chessman else "piece")


@lru_cache(maxsize=128)
def _vocabulary(kinds: tuple[str, ...]) -> tuple[dict[str, Word], dict[str, tuple[str, str]]]:
    """The words and their labels, with those of a piece once for each kind."""
    keys = [(key, "") for key in WORDS if ANY_PIECE not in key]
    at = keys.index(("placing.first", ""))
    keys[at:at] = [(key, kind) for kind in kinds for key in WORDS if ANY_PIECE in key]
    words, labels = {}, {}
    for key, kind in keys:
        own = key.replace(ANY_PIECE, kind)
        words[own] = WORDS[key]._replace(key=own)
        if key in PLACES:
            labels[own] = (
                (capitalised(piece_name(kind, kinds)), PLACES[key][1]) if kind else PLACES[key]
            )
    return words, labels


class BoardDescription(WithChoices):
    words, labels, sense = WORDS, PLACES, "board"
    _not_inherited = ("rulings", "file_tag")
    _reserved = (*RESERVED, "grid", "captures", "lead", "piece")

    def _prepared(self, given: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
        given["kinds"] = kinds = _kinds(given, old)
        self.words, self.labels = _vocabulary(tuple(kinds))
        if given.get("setup"):
            old = {key: value for key, value in old.items() if not key.endswith(".start")}
        given["regions"] = {**old.get("regions", {}), **self._table(given, "regions")}
        return old

    @classmethod
    def flattened(cls, written: Mapping[str, object]) -> Iterator[tuple[str, object]]:
        for key, value in written.items():
            if key_from(key) != "pieces":
                yield from super().flattened({key: value})
                continue
            for name, piece in value.items() if isinstance(value, Mapping) else [("", None)]:
                if not isinstance(piece, Mapping):
                    words = say("each piece has a table of its own, headed as [pieces.pawn]")
                    raise Flaw(words, f"pieces.{key_from(name)}", "pieces")
                for inner, each in piece.items() or [("side", "each")]:
                    yield f"pieces.{key_from(name)}.{key_from(inner)}", each

    def __getitem__(self, key: str) -> Any:
        """A piece that the game lacks has every default."""
        table, _, rest = key.partition(".")
        is_absent = table == "pieces" and key not in self.words
        return (
            WORDS[f"pieces.*.{rest.partition('.')[2]}"].default
            if is_absent
            else super().__getitem__(key)
        )

    def without(self, kinds: Collection[str]) -> Self:
        """With none of these pieces' words."""

        def kept(words: Mapping[str, Any]) -> dict[str, Any]:
            return {
                k: v
                for k, v in words.items()
                if not k.startswith(tuple(f"pieces.{n}." for n in kinds))
            }

        said = kept(self) | {
            "kinds": [k for k in self["kinds"] if k not in kinds],
            "gaps": kept(self["gaps"]),
        }
        return type(self)(said) if kinds else self

    def applying(self) -> list[str]:
        return applying(self)

    def essential(self) -> set[str]:
        return {"board", "ends.win"}

    def as_written(self, key: str) -> Any:
        return None if key == "kinds" and self._kinds_are_implied() else super().as_written(key)

    def examples(self, key: str) -> Sequence[str]:
        return super().examples(key)[:6]

    def _kinds_are_implied(self) -> bool:
        return {key.split(".")[1] for key in self if key.startswith("pieces.")} >= {*self["kinds"]}

    def _meant(self, key: str) -> str:
        is_takes = key.startswith("pieces.") and key.endswith(".captures")
        return super()._meant(key.removesuffix("captures") + "take" if is_takes else key)


def _kinds(given: Mapping[str, Any], old: Mapping[str, Any]) -> list[str]:
    named = [key.split(".")[1] for key in given if key.startswith("pieces.")]
    inherited = old.get("kinds", WORDS["kinds"].default if old else [])
    kinds = value_of(WORDS["kinds"], given["kinds"]) if "kinds" in given else inherited
    for name in named:
        value_of(WORDS["kinds"]._replace(key=f"pieces.{name}"), name)
    if len(kinds := list(dict.fromkeys([*kinds, *named]))) > MOST_KINDS:
        raise Flaw("a game has at most {most} kinds of piece", "kinds", "pieces", most=MOST_KINDS)
    return kinds or WORDS["kinds"].default
