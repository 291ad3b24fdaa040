"""Draughts as its players write it: numbered squares, and games in PDN."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import attrs

from parlour import AmbiguousMove, IllegalMove, Notation, Transcript, say
from parlour.kit.boards import Battle, Route
from parlour.kit.grids import Grid, Square
from parlour.kit.words import altered, filled, listed
from parlour_draughts.numbering import SIDES, numbered, numbers_on, turned

if TYPE_CHECKING:
    from parlour_draughts import Draughts

_UNLIMITED = "unlimited"
_ENGLISH = "21"  # among PDN's game types
_SQUARE = r"(?:[a-z][0-9]{1,2}|[0-9]{1,3})"
_ROUTE = re.compile(rf"{_SQUARE}(?:(?:\s*[-x:×]\s*|\s+){_SQUARE})+|(?:[a-w][0-9]){{2,}}")
_USUAL_PATIENCE, _MOST_PATIENCE = 40, 100  # of the option draw_after


class Pdn(Notation):
    suffix = ".pdn"

    def write_move(self, game: "Draughts", state: Battle, move: Route) -> str:
        """A jump is written by its two ends, unless another has the same."""
        numbers = numbers_on(game.grid)
        if not (isinstance(move, Route) and set(move.squares) <= numbers.keys()):
            return str(move)  # a mod's own kind of move
        ends = move.squares[0], move.squares[-1]
        alone = move.taken and _through(game.moves(state), ends) == [move]
        squares = ends if alone else move.squares
        return ("x" if move.taken else "-").join(str(numbers[square]) for square in squares)

    def read_moves(self, game: "Draughts", view: Battle, text: str) -> Sequence[Route]:
        text = text.lower().rstrip("!?")
        if not _ROUTE.fullmatch(text):
            return []
        names = re.findall(r"[a-wyz]?[0-9]+", text)
        squares = [square for name in names if (square := _square(game.grid, name))]
        by_number = names[0].isdecimal()
        if len(squares) < len(names):
            if by_number:
                raise IllegalMove(
                    "the squares are numbered 1 to {count}", count=len(numbers_on(game.grid))
                )
            return []
        routes = _through(game.moves(view), squares)
        if len(routes) > 1:
            ways = (self.write_move(game, view, r) if by_number else str(r) for r in routes)
            raise AmbiguousMove(
                "more than one jump goes that way, so write {choices}", choices=listed(ways, "or")
            ).among(routes)
        if routes or not by_number:
            return routes
        refusal = game.explain(view, tuple(square.name for square in squares))
        raise IllegalMove(
            _in_numbers(game.grid, refusal.reason) if refusal else say("it is no move")
        )

    def write_file(self, game: "Draughts", transcript: Transcript) -> bytes:
        from parlour.kit.portable import write_sheet

        tags = {"GameType": _ENGLISH}
        if game.draw_after != _USUAL_PATIENCE or len(transcript.moves) > 2 * _USUAL_PATIENCE:
            tags["DrawAfter"] = str(game.draw_after or _UNLIMITED)
        ply = game.read_position(transcript.board).turns.seat if transcript.board else 0
        return write_sheet(transcript, SIDES, tags, ply=ply, last="*").encode()

    def read_file(self, data: bytes) -> Iterator[Transcript]:
        from parlour.kit.portable import read_sheets

        for sheet in read_sheets(data):
            if sheet.moves[-1:] == ["0-0"]:  # a result, with which neither side has won
                sheet.moves.pop()
            transcript = sheet.transcript(SIDES)
            kind = sheet.tags.get("gametype", "").partition(",")[0].strip() or _ENGLISH
            if kind != _ENGLISH:
                fault = say(
                    "its GameType is {kind}, and English draughts is {english}",
                    kind=repr(kind[:20]),
                    english=_ENGLISH,
                )
                transcript = attrs.evolve(transcript, fault=fault)
            # Elsewhere a draw must be claimed, so a long game may go past ours.
            long = len(sheet.moves) > 2 * _USUAL_PATIENCE
            said = sheet.tags.get("drawafter", "")[:9]
            patience = int(said) if said.isdecimal() else _MOST_PATIENCE if long else None
            usual = attrs.evolve(transcript, options={"draw_after": patience} if patience else {})
            endless = attrs.evolve(transcript, options={"draw_after": _UNLIMITED})
            first, *others = [endless] if said == _UNLIMITED else [usual, endless]
            others += [other for each in (first, *others) if (other := _turned(each)) != each]
            yield attrs.evolve(first, other_readings=others)


def _turned(transcript: Transcript) -> Transcript:
    """Most programs letter the board with Black at the top, and Parlour with Black at the foot."""
    moves = [re.sub("[a-h][1-8]", lambda it: turned(it[0]), m.lower()) for m in transcript.moves]
    return attrs.evolve(transcript, moves=moves)


def _square(grid: Grid, name: str) -> Square | None:
    return numbered(grid, int(name)) if name.isdecimal() else grid.named(name)


def _through(routes: Sequence[Route], squares: Sequence[Square]) -> list[Route]:
    """The route through just these squares, or else those that have more between its ends."""

    def passes(route: Route) -> bool:
        between = iter(route.squares[1:-1])
        ends = (route.squares[0], route.squares[-1]) == (squares[0], squares[-1])
        return ends and all(square in between for square in squares[1:-1])

    passing = [route for route in routes if isinstance(route, Route) and passes(route)]
    return [route for route in passing if len(route.squares) == len(squares)] or passing


def _in_numbers(grid: Grid, reason: str) -> str:
    squares = numbers_on(grid).items()
    numbers = {square.name: say("square {number}", number=number) for square, number in squares}
    return filled(altered(partial(_as_gaps, set(numbers)), reason), **numbers)


def _as_gaps(names: set[str], text: str) -> str:
    return re.sub(r"\b[a-z][0-9]+\b", lambda it: f"{{{it[0]}}}" if it[0] in names else it[0], text)
