"""A description worked out for its board: the numbers and tables that the rules read."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._contract.piece_looks import Token
from parlour.kit._boards.language.areas import Areas, Cells
from parlour.kit._boards.language.boards import Graph, heading, spots_in, through, whole_board
from parlour.kit._boards.language.description import piece_name
from parlour.kit._boards.language.letters import BLOCK, read_ranks
from parlour.kit._boards.language.phrases import ENDINGS, parse
from parlour.kit._boards.language.pieces import (
    PieceType,
    check_is_piece,
    kinds_in_play,
    letters_of,
    named_by,
)
from parlour.kit._boards.language.relevance import family_of
from parlour.kit._boards.language.vocabulary import EVERYWHERE, SHARED
from parlour.kit._boards.sides import tokens_for
from parlour.kit._boards.state import BLOCKED, SWORD, Board, Occupant
from parlour.kit._language.description import Description, Flaw
from parlour.kit.grids import Direction, Grid, Line, Square

PROMOTED = "~"  # ends the letter of a piece that goes back to what it was when it is captured


class Ending(NamedTuple):
    """One phrase of `[ends]`, for one seat. A connection joins `needed` of its `areas`."""

    form: str
    numbers: tuple[int, ...]
    kind: str
    areas: tuple[Cells, ...]
    needed: int
    text: str


def board_of(words: Description) -> Graph:
    whole = whole_board(words)
    if words["cells.only"] == EVERYWHERE:
        return whole
    kept = Areas(words, whole).of("cells.only")
    if len(kept) < 2:
        raise Flaw("cells.only must leave at least two cells", "cells.only", "board")
    return whole_board(words, [(square.column, square.row) for square in kept])


class Plan:
    """`types` is indexed by what stands on a cell: a kind's index × the players + its seat.

    The types that are nobody's have negative numbers, and so come last.
    """

    def __init__(self, words: Description, grid: Grid | None = None) -> None:
        self.words, self.grid = words, grid or board_of(words)
        self.areas, self.family = Areas(words, self.grid), family_of(words)
        self.players: int = words["players"]
        self.seats = range(self.players)
        teams = self.players if words["teams"] == "none" else words["teams"]
        self.team = [seat % teams for seat in self.seats]
        self.by = frozenset(words["captures.by"])
        self.skipped = self.areas.of("cells.skipped")
        letters = letters_of(words)
        laid = dict(self._laid_out(letters)) if self.family == "pieces" else {}
        self.kinds = kinds_in_play(words, {kind for kind, _ in laid.values()})
        self._number_types(letters, {kind for kind, _ in laid.values()})
        self.start: Board = tuple(
            self.code(*laid[square]) if square in laid else None for square in self.grid.squares
        )

    def code(self, kind: str, seat: int | None) -> Occupant:
        codes = self._codes
        return codes[kind, seat] if (kind, seat) in codes else codes[kind, None]

    def of_seat(self, seat: int) -> list[PieceType]:
        return self.types[seat : self.owned : self.players]

    def lettered(self, letter: str, seat: int) -> PieceType | None:
        """The seat's own piece with that letter, or else a shared one."""
        types = [*self.of_seat(seat), *self.types[self.owned :]]
        return next((each for each in types if each.letter == letter.lower()), None)

    def endings(self, key: str, seat: int) -> tuple[Ending, ...]:
        said, is_own = self.areas.for_seat(key, seat)
        return tuple(self._ending(text, key, seat, is_own) for text in said)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        if not self.skipped:
            return self.grid.lines
        kept = ([s for s in line if s not in self.skipped] for line in self.grid.lines)
        return tuple(Line(line) for line in kept if line)

    @cached_property
    def lines_through(self) -> list[tuple[Line, ...]]:
        found: list[tuple[Line, ...]] = [() for _ in self.grid.squares]
        for line in self.lines:
            for square in line:
                found[square] += (line,)
        return found

    @cached_property
    def arms(self) -> list[list[tuple[tuple[Square, ...], tuple[Square, ...]]]]:
        """For each cell, each line through it as its two halves, which run outwards."""
        return [
            [(line[: line.index(s)][::-1], line[line.index(s) + 1 :]) for line in lines]
            for s, lines in zip(self.grid.squares, self.lines_through, strict=True)
        ]

    @cached_property
    def neighbours(self) -> list[tuple[Square, ...]]:
        return [tuple(arm[0] for both in arms for arm in both if arm) for arms in self.arms]

    @cached_property
    def friends(self) -> list[list[bool]]:
        """For each seat, whether each type is its team's."""
        team = [None if each.seat is None else self.team[each.seat] for each in self.types]
        return [[each == self.team[seat] for each in team] for seat in self.seats]

    @cached_property
    def rivals(self) -> list[list[bool]]:
        owned = [each.seat is not None for each in self.types]
        return [[o and not f for o, f in zip(owned, ours, strict=True)] for ours in self.friends]

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tokens_for(
            self.players, *(self.words[key] for key in ("sides", "look.colours", "look.emblems"))
        )

    def side_name(self, seat: int) -> str:
        if len(self.words["sides"]) == self.players:
            return self.tokens[seat].name
        return say("Player {number}", number=seat + 1)

    @cached_property
    def moves_pieces(self) -> bool:
        return any(each.patterns for each in self.types)

    @cached_property
    def tracks(self) -> list[tuple[Square, ...]]:
        """In a race, the cells that each seat's pieces go through."""
        return [self._track(seat) for seat in self.seats]

    def turning_points(self, seat: int) -> dict[Square, Direction]:
        """Where a track begins, turns and ends, each with the way that it goes on."""
        track = self.tracks[seat]
        ways = [heading(here, there) for here, there in pairwise(track)]
        turns = (n for n in range(len(ways)) if not n or ways[n] != ways[n - 1])
        return {track[n]: ways[n] for n in turns} | {track[-1]: ways[-1]}

    def _track(self, seat: int) -> tuple[Square, ...]:
        said, is_own = self.areas.for_seat("race.track", seat)
        right, top = self.grid.width - 1, self.grid.height - 1
        corners = spots_in(said, self.areas.letters) or [
            (0, 0),
            (0, top),
            (right, top),
            (right, 0),
            (1, 0),
        ]
        cells = [self.grid.at(*spot) for spot in through(corners)]
        if not is_own and all(cells):
            cells = [cell and self.areas.seen_by(seat, cell) for cell in cells]
        if len(cells) < 2 or not all(cells):
            raise Flaw("every side's track must keep to the board", "race.track", "facing", "board")
        return tuple(filter(None, cells))

    def _laid_out(self, letters: dict[str, str]) -> Iterator[tuple[Square, tuple[str, int | None]]]:
        words, areas = self.words, self.areas
        kinds = {letter: kind for kind, letter in letters.items()}
        try:
            setup = read_ranks(self.grid, words["setup"], kinds) if words["setup"] else {}
        except BadInput as error:
            raise Flaw(str(error), "setup", "board") from None
        for square, letter in setup.items():
            yield (
                square,
                (BLOCK, None)
                if letter == BLOCK
                else (kinds[letter.lower()], int(letter.islower())),
            )
        claims: dict[Square, tuple[str, int | None]] = {}
        for kind in words["kinds"]:
            key, side = f"pieces.{kind}.start", words[f"pieces.{kind}.side"]
            seats = self.seats if side == "each" else [0]
            if side not in ("each", SHARED):
                seats = [areas.seat_named(side, f"pieces.{kind}.side")]
            for seat in (seat for seat in seats if seat in self.seats):
                for square in areas.of(key, seat, side != "each") - self.skipped:
                    # A later kind takes an earlier one's place, as a variant's new piece must.
                    if claims.get(square, ("", seat))[1] != seat:
                        raise Flaw(
                            "two sides start on {square}",
                            key,
                            "facing",
                            "players",
                            "board",
                            square=square,
                        )
                    claims[square] = kind, seat
        yield from claims.items()
        yield from ((square, (BLOCK, None)) for square in areas.of("cells.blocked"))

    def _number_types(self, letters: dict[str, str], at_start: set[str]) -> None:
        words = self.words
        shared = [kind for kind in self.kinds if words[f"pieces.{kind}.side"] == SHARED]
        own = [kind for kind in self.kinds if kind not in shared]
        rows = [(kind, letters[kind], kind) for kind in own]
        becomes = {(k, seat): self._becomes(k, seat, at_start) for k in own for seat in self.seats}
        if words["captures.fate"] == "kept":
            for (kind, _), targets in becomes.items():
                marked = [(t, letters[t] + PROMOTED, kind) for t in targets if letters[t][0] != "+"]
                rows += [row for row in marked if row[:2] not in [each[:2] for each in rows]]
        for index, (kind, letter, _) in enumerate(rows):
            if other := next((k for k, said, _ in rows[:index] if said == letter), None):
                raise Flaw(
                    "{piece} and {other} both have the letter {letter}",
                    *(f"pieces.{each}.letter" for each in (kind, other)),
                    piece=piece_name(kind, self.kinds),
                    other=piece_name(other, self.kinds),
                    letter=letter,
                )
        self.owned = len(rows) * self.players
        made = [
            (Occupant(n * self.players + s, s, row[0]), row[1])
            for n, row in enumerate(rows)
            for s in self.seats
        ]
        made += [(Occupant(BLOCKED - n, None, k), letters[k]) for n, k in enumerate(shared, 1)][
            ::-1
        ]
        made += [(Occupant(BLOCKED, None, BLOCK), BLOCK), (Occupant(SWORD, None, "@"), "x")]
        self.types = [PieceType(code, letter, words, self.areas) for code, letter in made]
        self.types[BLOCKED].name = say("blocked cell")
        self._codes = {(each.kind, each.seat): each.code for each in reversed(self.types)}
        for each in self.types[: self.owned]:
            seat, was = each.seat or 0, rows[each.code // self.players][2]
            plain = self.lettered(each.letter[1:], seat) if each.letter[0] == "+" else None
            each.was = plain.code if plain else self.code(was, seat)
            names = [letters[target] for target in becomes[each.kind, seat]]
            found = (self.lettered(n + PROMOTED, seat) or self.lettered(n, seat) for n in names)
            each.promotions = tuple(filter(None, found))

    def _becomes(self, kind: str, seat: int, at_start: set[str]) -> list[str]:
        """The strongest first, which is usually the last to be described."""
        words, key = self.words, f"pieces.{kind}.promotes_to"
        named_by(words, key)
        if isinstance(said := self.areas.for_seat(key, seat)[0], list):
            if shared := [name for name in said if words[f"pieces.{name}.side"] == SHARED]:
                raise Flaw("nothing is promoted to {piece}, which is shared", key, piece=shared[0])
            return said
        others = (k for k in reversed(self.kinds) if k != kind and k in at_start)
        return [
            k
            for k in others
            if not words[f"pieces.{k}.royal"] and words[f"pieces.{k}.side"] != SHARED
        ]

    def _ending(self, text: str, key: str, seat: int, is_own: bool) -> Ending:
        form, numbers, kind, said, _ = parse(text, ENDINGS)
        if kind:
            kind = kind if kind in self.words["kinds"] else kind.removesuffix("s")
            check_is_piece(self.words, kind, key)
        areas, sides = [self.areas.cells(a, key, seat, is_own) for a in said], self.areas.sides
        if form == "connect your sides":
            if len(sides) % 2 or len(sides) < 2 * len(set(self.team)):
                raise Flaw("this board has too few sides for each player to have two", key, "board")
            areas = [sides[self.team[seat]], sides[self.team[seat] + len(sides) // 2]]
        elif form == "connect # corners":
            areas = [frozenset([corner]) for corner in self.areas.corners]
        elif form.startswith("connect #"):
            areas = [
                side.difference(self.areas.corners) if "without" in form else side for side in sides
            ]
        needed = numbers[0] if form.startswith("connect #") else len(areas)
        if len(list(filter(None, areas))) < needed:
            raise Flaw("this board has nowhere to {ending}", key, "board", ending=f'"{text}"')
        return Ending(form, numbers, kind, tuple(areas), needed, text)
