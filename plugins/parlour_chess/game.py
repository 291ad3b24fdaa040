"""Chess as a game of Parlour's."""

import re
from collections.abc import Iterable, Sequence

import attrs

from parlour import Button, Gesture, Outcome, Piece, Refusal, Rng, Scene, Score, Token, option, say
from parlour.kit.boards import BoardGame
from parlour.kit.grids import Square
from parlour.kit.words import capitalised
from parlour_chess.draws import could_mate, is_locked, too_few_to_mate
from parlour_chess.fen import is_chess960, read_fen, write_fen
from parlour_chess.figures import FIGURES
from parlour_chess.laws import castled, legal_moves
from parlour_chess.notation import Pgn
from parlour_chess.position import ARMIES, GRID, NAMES, PROMOTIONS, Move, owner
from parlour_chess.refusals import why_not, why_stuck
from parlour_chess.state import State, start
from parlour_chess.values import whites_lead

_CHECK = "#d9584a"
_POINTS = (1, 3, 3, 5, 9, 0)
_TYPED = re.compile(r"([a-h][1-8])[-x]?([a-h][1-8])=?([qrbn]?)")


@attrs.frozen
class Chess(BoardGame[State, Move]):
    """White moves first. Win by checkmate: attack the rival king so that it has no escape.

    # The pieces

    - A rook moves any distance along a rank or a file, a bishop along a diagonal, and a queen
      along either. None of them jumps.
    - A knight moves two squares along a rank or a file and one to the side, over anything.
    - A king moves one square in any direction.
    - A pawn moves one square forwards, or two from its start, and captures one square diagonally
      forwards. On the far rank it becomes a queen, a rook, a bishop or a knight.
    - A piece captures a rival by moving to its square. No move may leave your own king attacked,
      which is called being in check.

    # Special moves

    - To castle, move the king two squares towards a rook, or onto it. The rook goes to the square
      that the king crossed. Neither may have moved, the squares between them must be empty, and
      the king may not castle out of check, through it or into it.
    - A pawn that has just moved two squares may be captured en passant, as if it had moved one.

    # Draws

    - The game is drawn at once if the player to move has no move and is not in check, or if too
      few pieces are left for any checkmate.
    - A player may claim a draw when a position comes for the third time, or after 50 moves each
      with no capture and no pawn moved. At the fifth time, or after 75 moves, no claim is needed.
    - Resigning, or running out of time, is a draw if no moves at all could give the rival a mate.

    # Chess960

    The deal shuffles the first rank, with the bishops on opposite colours and the king between the
    rooks, and Black's mirrors White's. To castle, move the king onto the rook. They end on the same
    squares as in ordinary chess, and nothing else may stand on the way of either.
    """

    id = "chess"
    blurb = "Checkmate the king, from the usual start or one of Chess960's."
    other_names = ("Chess960", "Fischer Random")
    tokens = (Token("White", "#f6f1e4"), Token("Black", "#2c2a2e"))
    grid = GRID
    faces_player = True
    notation = Pgn()

    chess960: bool = option(False, "Shuffle the first rank, by the deal's number.")
    automatic_draws: bool = option(
        True, "A fifth repetition, 75 moves or too few pieces draw the game with no claim."
    )

    def setup(self, rng: Rng) -> State:
        return start(rng.below(960)) if self.chess960 else start()

    def to_move(self, state: State) -> int:
        return state.position.seat

    def moves(self, state: State) -> Sequence[Move]:
        return list(legal_moves(state.position, self.chess960))

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        return state.after(move)

    def outcome(self, state: State) -> Outcome | None:
        position = state.position
        if self.automatic_draws and too_few_to_mate(position.men):
            return Outcome([], say("too few pieces are left for checkmate"))
        if not any(legal_moves(position)):
            if position.checkers:
                return Outcome([1 - position.seat], say("checkmate"))
            return Outcome([], say("stalemate"))
        if self.automatic_draws and state.quiet >= 150:
            return Outcome([], say("75 moves each with no capture and no pawn moved"))
        if self.automatic_draws and state.earlier.count(position) >= 4:
            return Outcome([], say("the same position has come five times"))
        return None

    def key(self, state: State) -> object:
        # The way to a position matters only as it brings a draw near.
        return state.position, state.earlier.count(state.position), max(state.quiet, 90)

    def repetition(self, state: State) -> object:
        return state.position

    def draw_claim(self, state: State) -> str | None:
        return (
            say("50 moves each with no capture and no pawn moved") if state.quiet >= 100 else None
        )

    def can_win(self, state: State, seat: int) -> bool:
        return could_mate(state.position.men, seat) and not is_locked(state.position)

    def estimate(self, state: State, seat: int) -> float:
        if state.position in state.earlier:
            return 0  # so that whoever is ahead looks for something new
        lead = whites_lead(state.position.men)
        return -lead if seat else lead

    def read_position(self, text: str) -> State:
        return read_fen(text, self.chess960)

    @classmethod
    def board_options(cls, text: str) -> dict[str, bool]:
        return {"chess960": True} if is_chess960(text) else {}

    def write_position(self, state: State) -> str:
        return write_fen(state) + "\n"

    def piece(self, state: State, square: Square) -> Piece:
        return _piece(f"man-{state.identities[square]}", state.position.men[square], square.name)

    def scoreboard(self, state: State) -> Sequence[Score]:
        men = state.position.men
        return [
            Score(
                sum(n * men.count(man) for man, n in zip(army, _POINTS, strict=True)),
                say("material"),
            )
            for army in ARMIES
        ]

    def scene(self, view: State, seat: int) -> Scene:
        scene, position = super().scene(view, seat), view.position
        if position.checkers:
            king = position.king(position.seat).name
            places = [attrs.evolve(p, colour=_CHECK) if p.id == king else p for p in scene.places]
            scene = attrs.evolve(scene, places=places, prompt=say("You are in check"))
        if seat == position.seat and any(move.becomes for move in self.moves(view)):
            men = PROMOTIONS if seat else PROMOTIONS.upper()
            pieces = [_piece(f"new-{man}", man) for man in men]
            buttons = [Button(p.name, capitalised(p.name), piece=p) for p in pieces]
            scene = attrs.evolve(scene, buttons=buttons)
        return scene

    def gestures(self, view: State, move: Move) -> Iterable[Gesture]:
        if move.becomes:
            return [Gesture(move.start, move.end, NAMES[move.becomes])]
        if not move.rook:
            return [Gesture(move.start, move.end)]
        lands = castled(move.start, move.rook)[0]
        ends = [move.end, move.rook, *([lands] if abs(lands - move.start) > 1 else [])]
        return [Gesture(move.start, end) for end in dict.fromkeys(ends)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if typed := _TYPED.fullmatch(text.lower()):
            return (typed[1], typed[2], NAMES[typed[3]]) if typed[3] else (typed[1], typed[2])
        return None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        start, end = GRID.named(picks[0]), GRID.named(picks[:2][-1])
        if start is None or end is None:
            return None
        if start == end:
            return why_stuck(view.position, start)
        refusal = why_not(view.position, start, end)
        if refusal is None and len(picks) > 2:
            return Refusal(say("only a pawn that reaches the far rank is promoted"))
        return refusal


def _piece(identity: str, man: str, pick: str = "") -> Piece:
    kind = man.lower()
    return Piece(identity, man, NAMES[kind], seat=owner(man), pick=pick, face=FIGURES[kind])
