"""A board game in words. Its keys depend on its pieces' names, and its words may have gaps."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Self

from parlour._base.files import key_from
from parlour._base.phrases import looked_up, say
from parlour._base.text import capitalised, choices, quoted
from parlour._contract.options import UNLIMITED
from parlour.kit._boards.choices import default_of, filled_in, gaps_in
from parlour.kit._boards.language.relevance import applying
from parlour.kit._boards.language.vocabulary import ANY_PIECE, MOST_KINDS, PLACES, WORDS
from parlour.kit._language.description import Description, Flaw, Word, value_of

_NOT_INHERITED = ("rulings", "file_tag")
_CHESSMEN = ("pawn", "knight", "bishop", "rook", "queen", "king")
_RESERVED = (
    *("deal", "board", "id", "title", "blurb", "family", "tokens", "preset", "description"),
    *("grid", "teams", "notation", "rules", "moves", "setup", "key", "view", "captures"),
    *("lead", "piece", "scene", "apply", "outcome", "picks", "estimate", "explain"),
)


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


class BoardDescription(Description):
    """A word with a gap has the value that its choices' defaults give it."""

    words, labels, sense = WORDS, PLACES, "board"

    def __init__(
        self, written: Mapping[str, object], base: Mapping[str, Any] | None = None
    ) -> None:
        pairs, old = list(self.flattened(written)), dict(base or {})
        given = dict(pairs)
        if len(given) < len(pairs):
            twice = next(key for n, (key, _) in enumerate(pairs) if key in dict(pairs[:n]))
            raise Flaw("{key} is given twice", twice, key=twice)
        self.written = list(given)  # the keys that this layer gives
        given["kinds"] = kinds = _kinds(given, old)
        self.words, self.labels = _vocabulary(tuple(kinds))
        if given.get("setup"):
            old = {key: value for key, value in old.items() if not key.endswith(".start")}
        given["regions"] = {**old.get("regions", {}), **_table(given, "regions")}
        given |= _with_gaps_filled(given, old)
        super().__init__(given, {k: v for k, v in old.items() if k not in _NOT_INHERITED})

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

    def edited(self, edits: Mapping[str, Any]) -> Self:
        return type(self)(edits, self)

    def choosing(self, values: Mapping[str, Any]) -> Self:
        """The same game, with these values of its options as their defaults."""
        offers = dict(self["choices"])
        for name, offer in offers.items():
            if name not in values:
                continue
            value = UNLIMITED if values[name] is None else values[name]
            if value != default_of(offer, values.get("players", self["players"])):
                is_halves = isinstance(offer["default"], float)
                offers[name] = offer | {"default": float(value) if is_halves else value}
        kept = {key: self[key] for key in _NOT_INHERITED}
        return self if offers == self["choices"] else type(self)({"choices": offers} | kept, self)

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
        is_implied = key == "gaps" or (key == "kinds" and self._kinds_are_implied())
        return None if is_implied else self["gaps"].get(key, self[key])

    def keys_for_a_file(self) -> list[str]:
        return [k for k in self.words if k in self or k in self.essential() or k in self["gaps"]]

    def examples(self, key: str) -> Sequence[str]:
        return super().examples(key)[:6]

    def _kinds_are_implied(self) -> bool:
        return {key.split(".")[1] for key in self if key.startswith("pieces.")} >= {*self["kinds"]}

    def _meant(self, key: str) -> str:
        is_takes = key.startswith("pieces.") and key.endswith(".captures")
        return super()._meant(key.removesuffix("captures") + "take" if is_takes else key)

    def _keys_near(self, table: str) -> list[str]:
        keys = (key.rpartition(".") for key in self.words if key != "gaps")
        return [name for within, _, name in keys if within == table]


def _table(given: Mapping[str, Any], key: str) -> dict[str, Any]:
    table: dict[str, Any] = value_of(WORDS[key], given.get(key, {}))
    return table


def _kinds(given: Mapping[str, Any], old: Mapping[str, Any]) -> list[str]:
    named = [key.split(".")[1] for key in given if key.startswith("pieces.")]
    inherited = old.get("kinds", WORDS["kinds"].default if old else [])
    kinds = value_of(WORDS["kinds"], given["kinds"]) if "kinds" in given else inherited
    for name in named:
        value_of(WORDS["kinds"]._replace(key=f"pieces.{name}"), name)
    if len(kinds := list(dict.fromkeys([*kinds, *named]))) > MOST_KINDS:
        raise Flaw("a game has at most {most} kinds of piece", "kinds", "pieces", most=MOST_KINDS)
    return kinds or WORDS["kinds"].default


def _with_gaps_filled(given: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    """A word that is given anew loses its gaps, and a choice lasts while it has a gap to fill."""
    own = _table(given, "choices")
    gaps = {key: said for key, said in old.get("gaps", {}).items() if key not in given}
    gaps |= _table(given, "gaps")
    gaps |= {
        k: v for k, v in given.items() if k not in ("choices", "gaps", "rulings") and gaps_in(v)
    }
    offers = {**old.get("choices", {}), **own}
    for key, said in gaps.items():
        for name in sorted(gaps_in(said) - offers.keys()):
            hint = choices(name, offers)
            raise Flaw("[choices] has no {name}{hint}", key, name=quoted(name), hint=hint)
    used = gaps_in(gaps)
    for name in own:
        if (
            name not in used
            or name in _RESERVED
            or (name == "players") != (name in gaps_in(gaps.get("players")))
        ):
            words = say(
                "the choice {name} must fill a gap, and have a name that is free", name=name
            )
            raise Flaw(words, f"choices.{name}", "choices")
    offers = {name: offers[name] for name in sorted(offers, key="players".__ne__) if name in used}
    players = given.get("players", old.get("players", 2))
    players = default_of(offers["players"], 2) if "players" in offers else players
    with suppress(Flaw):
        players = value_of(WORDS["players"], players)
    chosen = {n: default_of(o, players if type(players) is int else 2) for n, o in offers.items()}
    filled = {key: filled_in(said, offers, chosen) for key, said in gaps.items()}
    return filled | {"choices": offers, "gaps": gaps}
