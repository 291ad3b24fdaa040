"""The closed sets of phrases for boards, areas, ways of moving and endings, and reading them.

In a form, # stands for a number. PIECE is a piece's name, and AREA and DIRECTIONS are phrases too.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from typing import Any, NamedTuple

import attrs

from parlour._base.phrases import listed, say
from parlour.kit._language.kinds import Kind, Unfit

BOARDS = (
    "# by #",
    "# by # points",
    "hexagons, # a side",
    "hexagons, # by #",
    "triangle, # a side",
    "star, # a side",
    "morris, # rings",
    "morris, # rings with diagonals",
    "alquerque, # by #",
    "track, # by #",
    "pits, # a side",
)
DIRECTIONS = (
    "diagonally forward left",
    "diagonally forward right",
    "diagonally backward left",
    "diagonally backward right",
    "diagonally forward",
    "diagonally backward",
    "straight forward",
    "straight backward",
    "forward",
    "backward",
    "sideways",
    "left",
    "right",
    "orthogonally",
    "diagonally",
    "in any direction",
)
WAYS = (
    "# steps DIRECTIONS",
    "up to # steps DIRECTIONS",
    "slide DIRECTIONS",
    "slide as far as possible DIRECTIONS",
    "slide over a screen DIRECTIONS",
    "hop DIRECTIONS",
    "leap # DIRECTIONS",
    "leap # by # DIRECTIONS",
    "lame leap # by # DIRECTIONS",
    "repeated leap # by # DIRECTIONS",
    "jump DIRECTIONS",
    "flying jump DIRECTIONS",
    "chain of jumps DIRECTIONS",
    "as far as the line has pieces DIRECTIONS",
    "anywhere",
    "like a king DIRECTIONS",
    "like a queen DIRECTIONS",
    "like a rook DIRECTIONS",
    "like a bishop DIRECTIONS",
    "like a knight DIRECTIONS",
)
ENDINGS = (
    "# in a row",
    "exactly # in a row",
    "# alike in a row",
    "fill the board",
    "connect your sides",
    "connect # sides",
    "connect # sides without their corners",
    "connect # corners",
    "connect every piece",
    "make a ring",
    "make a square",
    "connect AREA with AREA",
    "reach AREA",
    "PIECE reaches AREA",
    "hold AREA",
    "PIECE holds AREA",
    "fill AREA",
    "bring every piece home",
    "capture #",
    "take every piece",
    "take every piece of one kind",
    "take every PIECE",
    "take a PIECE",
    "reduce a rival to # pieces",
    "lose every piece",
    "be reduced to # pieces",
    "checkmate",
    "be checkmated",
    "give # checks",
    "perpetual check",
    "stalemate",
    "have no move",
    "too few to mate",
    "# repetitions",
    "# moves",
    "# moves without progress",
    "# moves without a PIECE",
    "# moves against a lone piece with at most # pieces",
    "# moves against a lone piece with # PIECE",
)
_NAME = r"[^\W\d_][\w']*(?: [^\W\d_][\w']*){0,2}?"
_AREAS = {
    "ranks": r"ranks? (\d+(?: (?:to |and )?\d+)*)",
    "files": r"files? ([a-z]\b(?: (?:to |and )?[a-z]\b)*)",
    "cells": r"([a-z]\d\d?)(?: to ([a-z]\d\d?))?",
    "end": r"(far|home) (?:(\d+) )?(ranks?|half)",
    "colour": r"(dark|light) squares",
    "side": r"(top|bottom|left|right) side",
    "plain": r"(corners|edges|centre|everywhere|nowhere)",
    "joint": r"(except|of|in|and|or)",
    "region": r"(?:(opposite|every) )?([^\W\d_]+)",
}
_AREA = re.compile("|".join(rf"(?P<{name}>{form})(?: |$)" for name, form in _AREAS.items()))
_DIRECTION = "|".join(DIRECTIONS)
_SLOTS = {
    "#": r"(\d{1,19})",
    "PIECE": f"({_NAME})",
    "AREA": "(.+?)",
    " DIRECTIONS": rf"((?: (?:or |and )?(?:{_DIRECTION}))*)",
}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPELLINGS = {"forwards": "forward", "backwards": "backward", "center": "centre", "x": "by"}
_SPELLINGS |= {"×": "by", "an": "a", "the": "", "slides": "slide", "ranks": "rank", "files": "file"}
_SPELLINGS |= {word: str(number) for number, word in enumerate(_NUMBERS, 1)}
_SPELLINGS |= {f"{w}s": w for w in ("step", "piece", "move", "check", "repetition", "ring")}
_SPELLINGS |= {"row": "rank", "rows": "rank", "column": "file", "columns": "file"}
_SPELLINGS |= {"hexagon": "hexagons", "horizontally": "sideways", "ahead": "forward"}
# Other ways to say a thing, once its words have been spelt plainly.
_IDIOMS = {
    r"\b(first|back) rank": "home rank",
    r"\b(last|final|opposite) rank": "far rank",
    r"\bblack squares": "dark squares",
    r"\bwhite squares": "light squares",
    r"\bvertically\b": "forward or backward",
    r"^(exactly )?(\d+) (step|squares?|cells?|points?)\b": r"\2 step",
    r"^(1 or|1 to|up to) (\d+) (step|squares?|cells?|points?)\b": r"up to \2 step",
    r"^step\b": "1 step",
    r"^any distance\b": "slide",
    r"^(\d+) or more in": r"\1 in",
    r"in a line$": "in a rank",
    r"^(capture|take) (all|every) piece": "take every piece",
    r"^capture (?=\D)": "take ",
    r"^take (\w+)$": r"take a \1",
    r"^connect opposite sides": "connect your sides",
}
_QUALIFIED = re.compile(r"(.+?)(?: from (.+?))?(?: within (.+?))?(?: when down to (\d{1,3}))?")
_LONGEST = 4000  # characters, which is room to name every cell


class Parsed(NamedTuple):
    """A phrase as one of the `form`s, with what stood in its slots."""

    form: str
    numbers: tuple[int, ...] = ()
    piece: str = ""
    areas: tuple[str, ...] = ()
    directions: tuple[str, ...] = ()


class Way(NamedTuple):
    """A way of moving, which may be open only from an area, within one, or to a small army."""

    parsed: Parsed
    origin: str
    within: str
    down_to: int


def tidied(written: object) -> str:
    if not isinstance(written, str) or len(written) > _LONGEST:
        raise Unfit
    text = re.sub(
        r"(forward|backward)s? +diagonally(?! +(for|back)ward)", r"diagonally \1", written.lower()
    )
    text = re.sub(r"(?<=\d)[-–](?=[a-z]?\d)", " to ", text).replace("-", " ")
    return " ".join(text.replace(",", " ").replace("’", "'").split())


def _plainly(text: str) -> str:
    words = re.sub(r"(?<=\d)[x×](?=\d)", " by ", tidied(text)).replace("_", " ").split()
    # A lone x between numbers is "by", and elsewhere a file.
    spelt = (w if w == "x" and "file" in text else _SPELLINGS.get(w, w) for w in words)
    plain = " ".join(filter(None, spelt))
    return reduce(lambda said, idiom: re.sub(idiom[0], idiom[1], said), _IDIOMS.items(), plain)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    parts = re.split("(#|PIECE|AREA| DIRECTIONS)", form)
    plain = [_SLOTS.get(part) or _spaced(part) for part in parts]
    return re.compile("".join(plain))


def _spaced(part: str) -> str:
    words = " ".join(filter(None, (_SPELLINGS.get(word, word) for word in tidied(part).split())))
    return " " * part.startswith((" ", ",")) + words + " " * (part.endswith(" ") and bool(words))


@lru_cache(maxsize=2048)
def parse(text: str, forms: tuple[str, ...]) -> Parsed:
    plain = _plainly(text)
    for form in forms:
        if found := _pattern(form).fullmatch(plain):
            slots = list(zip(re.findall("#|[A-Z]+", form), found.groups(), strict=True))
            areas = tuple(said for slot, said in slots if slot == "AREA")
            for area in areas:
                area_parts(area)
            return Parsed(
                form,
                tuple(int(said) for slot, said in slots if slot == "#"),
                "".join(said for slot, said in slots if slot == "PIECE").replace(" ", "_"),
                areas,
                tuple(re.findall(_DIRECTION, dict(slots).get("DIRECTIONS", ""))),
            )
    raise Unfit


@lru_cache(maxsize=2048)
def parse_way(text: str) -> Way:
    if not (found := _QUALIFIED.fullmatch(_plainly(text))):
        raise Unfit
    manner, origin, within, down_to = found.groups("")
    area_parts(origin), area_parts(within)
    way = Way(parse(manner, WAYS), origin, within, int(down_to or 0))
    if not all(0 < number < 26 for number in way.parsed.numbers):
        raise Unfit
    return way


@lru_cache(maxsize=2048)
def area_parts(text: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each part's kind, and what was said in it."""
    plain, parts, position = _plainly(text), [], 0
    while position < len(plain):
        if not (found := _AREA.match(plain, position)) or not found.lastgroup:
            raise Unfit
        said = re.fullmatch(_AREAS[found.lastgroup], found[found.lastgroup])
        parts.append((found.lastgroup, said.groups("") if said else ()))
        position = found.end()
    if parts and "joint" in (parts[0][0], parts[-1][0]):
        raise Unfit
    return tuple(parts)


def _spelt(form: str) -> str:
    return form.replace("#", "N")


@attrs.frozen
class Phrases(Kind):
    """One of the `forms`. A form suggests the `examples`."""

    forms: tuple[str, ...]
    examples: tuple[str, ...]
    is_open = True

    @property
    def allowed(self) -> str:
        return listed((f'"{_spelt(form)}"' for form in self.forms), "or")

    def read(self, written: object) -> str:
        parse(text := tidied(written), self.forms)
        return text

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [{"enum": list(self.examples)}, {"type": "string"}]}

    @property
    def values(self) -> Sequence[str]:
        return self.examples


class Outline(Phrases):
    def read(self, written: object) -> str:
        form, numbers, *_ = parse(tidied(written).removesuffix(" squares"), self.forms)
        return form.replace("#", "{}").format(*numbers)


class Ways(Phrases):
    @property
    def allowed(self) -> str:
        return say(
            "{ways}. The directions are {directions}. A way may end with {limits}",
            ways=super().allowed,
            directions=listed(DIRECTIONS),
            limits=listed(('"from AREA"', '"within AREA"', '"when down to N"'), "or"),
        )

    def read(self, written: object) -> str:
        parse_way(text := tidied(written))
        return text


class Area(Phrases):
    @property
    def allowed(self) -> str:
        return say("an area, such as {examples}", examples=super().allowed)

    def read(self, written: object) -> str:
        parts = written if isinstance(written, list) else [written]
        area_parts(text := tidied(" ".join(map(tidied, parts))))
        return text or "nowhere"

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [*super().schema()["anyOf"], {"type": "array"}]}
