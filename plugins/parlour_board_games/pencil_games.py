"""Games from the margins of exercise books, each with one rule that has no word."""

from collections.abc import Sequence
from typing import Any, cast

import attrs

from parlour import Outcome, Piece, Refusal, Rng, Scene, Shape, Stone, say
from parlour.kit.described_boards import DescribedBoard, State
from parlour.kit.grids import ORTHOGONAL, Grid, Square

_NINE = Grid(3, 3, shortest_diagonal=3)
_INK = "#4a3216"


class Domineering(DescribedBoard):
    """# Dominoes

    A domino covers two squares. The first player's also covers the square above the one that is
    picked, and the second player's the square to its right.
    """

    id = "domineering"
    description = """
        title = "Domineering"
        blurb = "One lays dominoes upright and the other across, until one has no room."
        other_names = ["Crosscram", "Stop-Gate"]
        board = "8 by 8"
        sides = ["Blue", "Red"]
        kinds = "domino"
        ends.lose = "have no move"
    """

    def may_place(self, board: Any, square: Square, seat: int) -> bool:
        other = self._other_half(square, seat)
        return other is not None and board[other] is None

    def apply(self, state: State, move: Any, rng: Rng) -> State:
        after = super().apply(state, move, rng)
        board = list(after.board)
        board[self._other_half(move, state.turns.seat) or 0] = board[move]
        return after._replace(board=tuple(board))

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        return super().explain(view, picks) or Refusal(say("the domino has no room there"))

    def scene(self, view: State, seat: int) -> Scene:
        scene, halves = super().scene(view, seat), set()
        places, shapes = list(scene.places), list(scene.shapes)
        for square in self.grid.squares:
            if (owner := view.board[square]) is not None and square not in halves:
                halves.add(other := self._other_half(square, owner) or square)
                shapes.append(Shape(_around(places[square], places[other], 0.46), seat=owner))
                for half in (square, other):
                    places[half] = attrs.evolve(places[half], shape="point")
        return attrs.evolve(scene, places=places, shapes=shapes)

    def _other_half(self, square: Square, seat: int) -> Square | None:
        return self.grid.at(square.column + seat % 2, square.row + 1 - seat % 2)


class DotsAndBoxes(DescribedBoard):
    """# Boxes

    A move draws a line between two dots. If it closes a box, you capture the box and move again.
    """

    id = "dots-and-boxes"
    description = """
        title = "Dots and Boxes"
        blurb = "Draw lines in turn. Close a box to claim it and go again."
        other_names = ["Boxes", "La Pipopipette"]
        board = "11 by 11"
        sides = ["Blue", "Red"]
        pieces.line.placed_on = "light squares"
        ends.count = "captures"
    """

    def apply(self, state: State, move: Any, rng: Rng) -> State:
        after, seat = super().apply(state, move, rng), state.turns.seat
        beside = (box for box in self._around(move) if box.column % 2 and box.row % 2)
        closed = [
            box for box in beside if all(after.board[s] is not None for s in self._around(box))
        ]
        if not closed:
            return after
        board = tuple(after.board[move] if n in closed else c for n, c in enumerate(after.board))
        captured = tuple(n + len(closed) * (s == seat) for s, n in enumerate(after.captured))
        return after._replace(board=board, captured=captured, turns=state.turns)

    def estimate(self, state: State, seat: int) -> float:
        """A box with three sides drawn is as good as the mover's."""
        boxes = (s for s in self.grid.squares if s.column % 2 and s.row % 2)
        ripe = sum([state.board[s] for s in self._around(box)].count(None) == 1 for box in boxes)
        return (
            2 * state.captured[seat]
            - sum(state.captured)
            + (ripe if seat == state.turns.seat else -ripe)
        )

    def piece(self, state: State, square: Square) -> Piece:
        is_box = square.column % 2 and square.row % 2
        piece = super().piece(state, square)
        return (
            attrs.evolve(piece, name=say("box")) if is_box else attrs.evolve(piece, face=Stone(0.2))
        )

    def scene(self, view: State, seat: int) -> Scene:
        scene = super().scene(view, seat)
        paper = Shape(_around(scene.places[0], scene.places[-1], 0.55), colour="light")
        places, lines, dots = [], [], []
        for square, place in zip(self.grid.squares, scene.places, strict=True):
            across, up = square.column % 2, square.row % 2
            if not (across or up):
                dots.append(Shape(_around(place, place, 0.14), colour=_INK))
                continue
            if across != up:
                ends = [(place.x + way * across, place.y + way * up) for way in (-1, 1)]
                owner = view.board[square]
                lines.append(
                    Shape(ends, colour="dark", seat=owner, pen=0.04 if owner is None else 0.2)
                )
            if across != up or place.pieces:
                places.append(attrs.evolve(place, shape="point"))
        return attrs.evolve(
            scene, places=places, shapes=[*scene.shapes, paper, *lines, *dots], held=None
        )

    def _around(self, square: Square) -> list[Square]:
        return [near for way in ORTHOGONAL for near in self.grid.ray(square, way)[:1]]


class UltimateTicTacToe(DescribedBoard):
    """# Boards within a board

    The board is nine small boards. Three in a row on a small board wins it, and three small boards
    in a row win the game.

    The square that you take in a small board sends your rival to the small board in that position.
    If that one is won or full, they may play in any that is not.
    """

    id = "ultimate-tic-tac-toe"
    description = """
        title = "Ultimate Tic-Tac-Toe"
        blurb = "Nine games at once, where each move chooses your rival's board."
        other_names = ["Ultimate Noughts and Crosses", "Super Tic-Tac-Toe"]
        board = "9 by 9"
        sides = ["Red", "Blue"]
        look.emblems = ["cross", "ring"]
    """

    def moves(self, state: State) -> Sequence[Any]:
        won, last = _won(state), state.last
        free = [s for s in self.grid.squares if state.board[s] is None and won[_small(s)] is None]
        return [s for s in free if last and _small(s) == last.row % 3 * 3 + last.column % 3] or free

    def outcome(self, state: State) -> Outcome | None:
        if (winner := _three(_won(state))) is not None:
            return Outcome([winner], say("three small boards are in a row"))
        return super().outcome(state)

    def estimate(self, state: State, seat: int) -> None:
        return None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        marks = [str(move) for move in self.moves(view)]
        return super().explain(view, picks) or Refusal(
            say("that small board is not open to you"), marks
        )

    def scene(self, view: State, seat: int) -> Scene:
        scene, won = super().scene(view, seat), _won(view)
        places, playable = [], {_small(square) for square in self.moves(view)}
        for square, place in zip(self.grid.squares, scene.places, strict=True):
            x, y = place.x + (square.column // 3 - 1) / 8, place.y - (square.row // 3 - 1) / 8
            colour = "light" if _small(square) in playable else "dark"
            shape = "square" if won[_small(square)] is None else "point"
            places.append(attrs.evolve(place, x=x, y=y, colour=colour, shape=cast(Any, shape)))
        corners = (n // 3 * 27 + n % 3 * 3 for n in range(9))
        claims = [
            Shape(_around(places[c], places[c + 20], 0.5), seat=s)
            for c, s in zip(corners, won, strict=True)
            if s is not None
        ]
        return attrs.evolve(scene, places=places, shapes=[*scene.shapes, *claims])


def _small(square: Square) -> int:
    return square.row // 3 * 3 + square.column // 3


def _won(state: State) -> list[int | None]:
    corners = (n // 3 * 27 + n % 3 * 3 for n in range(9))
    return [_three([state.board[c + n // 3 * 9 + n % 3] for n in range(9)]) for c in corners]


def _three(cells: Sequence[int | None]) -> int | None:
    rows = (line.cells(cells) for line in _NINE.lines)
    return next((a for a, b, c in rows if a is not None and a == b == c), None)


def _around(one: Any, other: Any, margin: float) -> list[tuple[float, float]]:
    (left, right), (top, low) = sorted((one.x, other.x)), sorted((one.y, other.y))
    left, top, right, low = left - margin, top - margin, right + margin, low + margin
    return [(left, top), (right, top), (right, low), (left, low)]
