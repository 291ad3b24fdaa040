"""English draughts."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import attrs

from parlour import Outcome, Refusal, Scene, Score, Token, hookimpl, option, say
from parlour.kit.boards import Battle, Man, MovingGame, Route
from parlour.kit.grids import DIAGONAL, Grid, Square
from parlour_draughts.evaluation import Evaluator
from parlour_draughts.move_tables import Ways
from parlour_draughts.notation import Pdn
from parlour_draughts.numbering import numbers_on, read_fen, write_fen

_CROWN = "M18 72 L10 28 L33 47 L50 16 L67 47 L90 28 L82 72 Z M18 78 H82 V86 H18 Z"
_DOT = "M40 50 A10 10 0 1 0 60 50 A10 10 0 1 0 40 50 Z"
_FORWARDS = (DIAGONAL[:2], DIAGONAL[2:])


@attrs.frozen
class Draughts(MovingGame):
    """Each player has twelve men on the dark squares. The first player starts at the bottom.

    - A man moves one square diagonally forwards, and a king one square diagonally either way.
    - A piece captures by jumping a rival next to it, onto the empty square beyond.
    - You must jump if you can, and go on jumping with that piece while it can. Where there is a
      choice of jumps, any will do.
    - A man that reaches the far row is crowned, and the turn ends.
    - A player who cannot move loses.
    - It is a draw when both have made the set number of moves with no capture and no man moved.

    The dark squares are numbered from 1 to 32. A move is written 11-15, and a jump 22x15.
    """

    id = "draughts"
    title = "English Draughts"
    blurb = "Jump when you can, crown your men, and leave your rival without a move."
    other_names = ("Checkers", "American Checkers")
    tokens = (Token("Black", "#2c2a2e"), Token("White", "#f4efe2", _DOT))
    emblems = {"king": _CROWN}  # noqa: RUF012 - a ClassVar of the base
    grid = Grid(8, 8, chequered=True)
    faces_player = True
    notation = Pdn()

    draw_after: int | None = option(
        40, "Moves each without progress that draw the game.", between=(1, 100), unlimited=True
    )

    def starts(self, square: Square) -> int | None:
        if (square.column + square.row) % 2 or square.row in (3, 4):
            return None
        return 0 if square.row < 3 else 1

    def moves(self, state: Battle) -> Sequence[Route]:
        if self._ways:
            steps, jumpers = self._ways.steps_and_jumpers(state.board, state.turns.seat)
            if not jumpers:
                return steps
            men = [(square, man) for square in jumpers if (man := state.board[square])]
        else:
            men = self.men(state, state.turns.seat)
        jumps = [jump for square, man in men for jump in self.jumps(state, man, Route((square,)))]
        return jumps or [step for square, man in men for step in self.steps(state, man, square)]

    def steps(self, state: Battle, man: Man, square: Square) -> Iterator[Route]:
        for ray in self.rays(man, square):
            if ray and state.board[ray[0]] is None:
                yield Route((square, ray[0]))

    def jumps(self, state: Battle, man: Man, so_far: Route) -> Iterator[Route]:
        """Every way to finish the jump that has got this far."""
        onward = [
            Route((*so_far.squares, ray[1]), (*so_far.taken, ray[0]))
            for ray in self.rays(man, so_far.squares[-1])
            if len(ray) > 1 and (rival := state.board[ray[0]]) and rival.seat != man.seat
            if ray[0] not in so_far.taken and state.board[ray[1]] in (None, man)
        ]
        for route in onward:
            yield from self.jumps(state, man, route)
        if so_far.taken and not onward:
            yield so_far

    def rays(self, man: Man, square: Square) -> list[tuple[Square, ...]]:
        directions = DIAGONAL if man.kind == "king" else _FORWARDS[man.seat]
        return [self.grid.ray(square, direction) for direction in directions]

    def arrives(self, man: Man, square: Square) -> Man:
        return man._replace(kind="king") if square.row == (7, 0)[man.seat] else man

    def progresses(self, man: Man, route: Route) -> bool:
        return bool(route.taken) or man.kind == "man"

    def outcome(self, state: Battle) -> Outcome | None:
        free = self._ways and self._ways.can_step(state.board, state.turns.seat)
        if not (free or self.moves(state)):
            men = self.men(state, state.turns.seat)
            why = say("the other side cannot move") if men else say("every rival piece is captured")
            return Outcome([1 - state.turns.seat], why)
        if self.draw_after and state.quiet >= 2 * self.draw_after:
            return Outcome(
                [],
                say("{count} moves each with no capture and no man moved", count=self.draw_after),
            )
        return None

    def estimate(self, state: Battle, seat: int) -> float:
        return self._evaluator.lead(state.board, seat)

    def read_position(self, text: str) -> Battle:
        return read_fen(self.grid, text)

    def write_position(self, state: Battle) -> str:
        return write_fen(self.grid, state) + "\n"

    def scene(self, view: Battle, seat: int) -> Scene:
        taken = [Score(12 - len(self.men(view, 1 - side)), say("captured"), 12) for side in (0, 1)]
        must_jump = seat == view.turns.seat and any(route.taken for route in self.moves(view))
        prompt = say("You must jump") if must_jump else ""
        scene = super().scene(view, seat)
        numbers = {square.name: str(number) for square, number in numbers_on(self.grid).items()}
        places = [
            attrs.evolve(p, legend=numbers[p.id]) if p.id in numbers else p for p in scene.places
        ]
        return attrs.evolve(scene, places=places, scores=taken, prompt=prompt)

    def explain(self, view: Battle, picks: tuple[str, ...]) -> Refusal | None:
        if refusal := super().explain(view, picks):
            return refusal
        routes = self.moves(view)
        paths = [tuple(map(str, route.squares)) for route in routes]
        if any(path[: len(picks)] == picks for path in paths):
            return Refusal(say("the jump must go on")) if routes[0].taken else None
        if routes[0].taken:
            jumpers = [path[0] for path in paths]
            if picks[0] in jumpers:
                return Refusal(
                    say("this piece must jump, one landing square at a time"), [picks[0]]
                )
            return Refusal(say("you must jump when you can"), jumpers)
        if len(set(picks)) == 1:
            return (
                None if picks[0] in (path[0] for path in paths) else Refusal(say("it is blocked"))
            )
        return Refusal(say("a piece moves one square diagonally, and only a king moves backwards"))

    @cached_property
    def _ways(self) -> Ways | None:
        """A quicker way to the same moves, unless a subclass has its own idea of them."""
        names = ("steps", "jumps", "rays", "men")
        standard = all(getattr(type(self), name) is getattr(Draughts, name) for name in names)
        return Ways(self.grid, self.rays) if standard else None

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.grid)


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(8, "draughts")]
