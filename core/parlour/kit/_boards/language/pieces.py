"""Each seat's kinds of piece, with their words worked out for the board."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from parlour._base.text import choices, quoted
from parlour.kit._boards.language.areas import Areas, Cells
from parlour.kit._boards.language.description import piece_name
from parlour.kit._boards.language.phrases import parse_way
from parlour.kit._boards.language.vocabulary import AUTO, SHARED, WORDS
from parlour.kit._boards.language.ways import JUMPING, Pattern, Ray, merged
from parlour.kit._boards.state import Occupant
from parlour.kit._language.description import Description, Flaw
from parlour.kit.grids import Square

ENDLESS = 2**63
_WORTH_OF_REACH = 0.42  # pawns for each cell reached, which makes a rook about five


class PieceType:
    """One seat's pieces of one kind. `piece["royal"]` is any of their words, for that seat."""

    def __init__(self, code: Occupant, letter: str, words: Description, areas: Areas) -> None:
        self.code, self.seat, self.kind, self.letter = code, code.seat, code.kind, letter
        self.name = piece_name(code.kind, words["kinds"])
        self._words, self._areas = words, areas
        self._rays: dict[Square, tuple[Ray, ...]] = {}
        self._said: dict[str, Any] = {}
        self.was = code  # what it is in the hand of whoever captures it
        self.promotions: tuple[PieceType, ...] = ()
        self.royal: bool = self["royal"]

    def __getitem__(self, word: str) -> Any:
        if word not in self._said:
            is_plain = self.kind not in self._words["kinds"]  # a sword, or a blocked cell
            self._said[word] = (
                WORDS[f"pieces.*.{word}"].default
                if is_plain
                else self._areas.for_seat(self.key(word), self.seat or 0)[0]
            )
        return self._said[word]

    def key(self, word: str) -> str:
        return f"pieces.{self.kind}.{word}"

    def area(self, word: str) -> Cells:
        if self.kind not in self._words["kinds"]:
            return self._areas.cells(self[word], word)
        return self._areas.of(self.key(word), self.seat or 0, self["side"] != "each")

    @cached_property
    def is_in_army(self) -> bool:
        """Whether its seat may have any."""
        side = self["side"]
        return (
            side in ("each", SHARED) or self._areas.seat_named(side, self.key("side")) == self.seat
        )

    @cached_property
    def supply(self) -> int:
        """How many start in hand."""
        hand = self["hand"]
        if hand == AUTO:
            is_placed = self.kind in self._words["kinds"] and is_only_placed(self._words, self.kind)
            hand = ENDLESS if is_placed else 0
        return 0 if not self.is_in_army else ENDLESS if hand == "unlimited" else int(hand)

    @cached_property
    def keeps_to(self) -> Cells:
        return self.area("keeps_to")

    @cached_property
    def placed_on(self) -> tuple[Square, ...]:
        """Never where it could not move again."""
        allowed = self.area("placed_on") & self.keeps_to - self._areas.of("cells.skipped")
        return tuple(s for s in sorted(allowed) if not (self.promotions and self.is_stranded(s)))

    @cached_property
    def promotes_in(self) -> Cells:
        return self.area("promotes_in") if self.promotions else frozenset()

    @cached_property
    def safe_in(self) -> Cells:
        return self.area("safe_in")

    @cached_property
    def guarded_in(self) -> Cells:
        return self.area("guarded_in")

    @cached_property
    def passed_in(self) -> Cells:
        """The cells on which it can be taken en passant."""
        said = self["en_passant"]
        if isinstance(said, bool):
            return self._areas.whole if said else frozenset()
        return self.area("en_passant")

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        moves, takes = self["moves"], self["takes"]
        if takes == AUTO:
            takes = moves if "replacing" in self._words["captures.by"] else []
        areas, skipped = self._areas, self._areas.of("cells.skipped")
        return tuple(
            Pattern(
                parse_way(text),
                areas,
                self.seat or 0,
                self.key("moves" if text in moves else "takes"),
                skipped,
                (text in moves, text in takes),
            )
            for text in dict.fromkeys([*moves, *takes])
        )

    @cached_property
    def counts_army(self) -> bool:
        """Whether it has a way that is open only to a small army."""
        return any(each.way.down_to for each in self.patterns)

    @cached_property
    def jumps(self) -> bool:
        """Whether it captures by jumping."""
        return any(each.uses[1] and each.manner in JUMPING for each in self.patterns)

    @cached_property
    def value(self) -> float:
        """As the file gives it, or else from how many cells it reaches on a half-full board."""
        if self["value"] != AUTO:
            return float(self["value"])
        squares = self._areas.grid.squares
        sample = squares[:: max(1, len(squares) // 23)]
        rays = (ray for square in sample for ray in self.rays(square) if not ray.down_to)
        reach = sum(0.72**n for ray in rays for n in range(ray.first, len(ray.cells)))
        return 0 if self.royal else max(1, round(reach / len(sample) * _WORTH_OF_REACH * 1.5))

    def rays(self, square: Square) -> tuple[Ray, ...]:
        if (rays := self._rays.get(square)) is None:
            laid = [ray for pattern in self.patterns for ray in pattern.rays(square)]
            rays = self._rays[square] = merged(laid)
        return rays

    def is_stranded(self, square: Square) -> bool:
        return not self.rays(square)


def is_only_placed(words: Description, kind: str) -> bool:
    """Whether a kind of piece has no way onto the board, or about it, but by being placed."""
    given = {key for key in words if key.startswith("pieces.")}
    named = (words[key] for key in given if key.endswith((".shoots", ".promotes_to")))
    is_made = any(kind in _names(value) for value in named)
    moves = any(key.endswith((".moves", ".takes")) for key in given)
    return not (is_made or moves)


def letters_of(words: Description) -> dict[str, str]:
    """Those that are given, and for each other kind the first free letter of its name."""
    given = {kind: words[f"pieces.{kind}.letter"] for kind in words["kinds"]}
    taken = {*given.values(), *(["x"] if words["placing.swords"] else [])}
    for kind in (kind for kind in given if given[kind] == AUTO):
        free = (c for c in kind + ascii_lowercase if c in ascii_lowercase and c not in taken)
        given[kind] = next(free, "?")
        taken.add(given[kind])
    return given


def kinds_in_play(words: Description, at_start: set[str]) -> list[str]:
    """Those that start on the board or in hand, and all that they can become or make."""
    kinds: list[str] = words["kinds"]
    used = {k for k in kinds if k in at_start or is_only_placed(words, k)}
    used |= {k for k in kinds if words[f"pieces.{k}.hand"] not in (AUTO, 0)}
    fresh = list(used)
    while fresh:
        kind = fresh.pop()
        for word in ("promotes_to", "shoots"):
            names = set(named_by(words, f"pieces.{kind}.{word}")) - used
            fresh, used = [*fresh, *names], used | names
    return [kind for kind in kinds if kind in used]


def named_by(words: Description, key: str) -> Sequence[str]:
    """The pieces that a word names, each of which must be one of the game's."""
    names = [
        n for n in _names(words[key]) if n not in ("nothing", "any other piece", "a lost piece")
    ]
    for name in names:
        check_is_piece(words, name, key)
    return names


def check_is_piece(words: Description, name: str, key: str) -> None:
    if name not in words["kinds"]:
        hint = choices(name, words["kinds"])
        raise Flaw("there is no piece {name}{hint}", key, name=quoted(name), hint=hint)


def _names(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _names(each)
    else:
        yield str(value)
