"""Moves in Standard Algebraic Notation, for any of chess's relatives."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from parlour._base.errors import AmbiguousMove, IllegalMove
from parlour._base.phrases import listed, say
from parlour._contract.rng import Rng
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import Drop, Move, State, Step
from parlour.kit._boards.wording.step_refusals import StepRefusals
from parlour.kit.grids import Square

_FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟×", "KQRBNPKQRBNPx")
_TRIMMINGS = re.compile(r"^\d+\.+\s*|(?:[+#!?=/\s-]|e\.?p\.?)+$")
_CASTLING = re.compile(r"[O0o]-?[O0o](-?[O0o])?")
_DROP = re.compile(r"([A-Za-z]?)[@*]([a-z]\d\d?)")
_SAN = re.compile(r"([A-Z]?)([a-w]?)(\d?\d?)[-x:]?([a-y]\d\d?)[=/(]?([A-Za-z]?)\)?")
_PAWN = "p"


def write_move(game: Any, state: State, move: Move) -> str:
    rules = rules_of(game)
    if not isinstance(move, Step | Drop) or (
        isinstance(move, Step) and (move.aim or move.squares[2:])
    ):
        return str(move)
    reached = rules.apply(state, move, Rng(0))
    seat = reached.turns.seat
    check = (
        "" if not rules.checkers(reached, seat) else "+" if rules.can_move(reached, seat) else "#"
    )
    if isinstance(move, Drop):
        return f"{move}{check}"
    start, end = move.squares
    if move.partner:
        return ("O-O" if move.partner > start else "O-O-O") + check
    letter = _letter(rules, state, start)
    others = [
        other.squares[0]
        for other in rules.moves(state)
        if isinstance(other, Step) and not other.partner and other.squares[-1] == end
        if other.squares[0] != start and _letter(rules, state, other.squares[0]) == letter
    ]
    origins = ["", start.name[0], start.name[1:], start.name]
    if letter == _PAWN:
        origins = [start.name[0] if move.taken or start.column != end.column else "", start.name]
    origin = next(
        o for o in origins if not any(_is_from(other, o, end, letter) for other in others)
    )
    becomes = f"={move.becomes.upper()}" if move.becomes else ""
    named = "" if letter == _PAWN else letter.upper()
    return f"{named}{origin}{'x' * bool(move.taken)}{end}{becomes}{check}"


def read_move(game: Any, state: State, text: str) -> Move | None:
    """The move that was written, however loosely. Raises `IllegalMove` if there is not just one."""
    text, legal = _TRIMMINGS.sub("", text.translate(_FIGURINES)), game.moves(state)
    if castling := _CASTLING.fullmatch(text):
        return _castling(rules_of(game), state, legal, is_right=not castling[1])
    if drop := _DROP.fullmatch(text):
        return next((m for m in legal if str(m) == f"{drop[1].upper() or 'P'}@{drop[2]}"), None)
    # In lower case a letter is a pawn's file first, and a piece second.
    readings = (
        [text, text[0].upper() + text[1:]] if text[:1].islower() and text[1:2].isalpha() else [text]
    )
    faults = []
    for reading in readings:
        try:
            if (move := _step(game, state, legal, reading)) is not None:
                return move
        except IllegalMove as error:
            faults.append(error)
    if faults:
        raise next((each for each in faults if isinstance(each, AmbiguousMove)), faults[0])
    return None


def _letter(rules: PieceRules, state: State, square: Square) -> str:
    return rules.types[state.board[square] or 0].letter.rstrip("~")


def _is_from(square: Square, origin: str, end: Square, letter: str) -> bool:
    """A pawn with no origin is on the file that it goes to."""
    origin = origin or end.name[0] * (letter == _PAWN)
    file, rank = origin.rstrip("0123456789"), origin.lstrip(ascii_lowercase)
    return file in ("", square.name[0]) and rank in ("", square.name[1:])


def _castling(rules: PieceRules, state: State, legal: Sequence[Move], is_right: bool) -> Move:
    for move in legal:
        if isinstance(move, Step) and move.partner and (move.partner > move.squares[0]) == is_right:
            return move
    refusal = StepRefusals(rules).of_castling(state, is_right)
    raise IllegalMove(refusal.reason if refusal else say("you may not castle here"))


def _step(game: Any, state: State, legal: Sequence[Move], text: str) -> Move | None:
    rules, san = rules_of(game), _SAN.fullmatch(text)
    if not san or not (end := rules.plan.grid.named(san[4])):
        return None
    letter, origin, is_whole = san[1].lower(), san[2] + san[3], bool(san[2] and san[3])
    piece = rules.plan.lettered(letter or _PAWN, state.turns.seat)
    if piece is None and (letter or not is_whole):
        return None
    own = [
        s
        for s in rules.plan.grid.squares
        if state.board[s] is not None and rules.types[state.board[s] or 0].seat == state.turns.seat
    ]
    starts = [s for s in own if _is_from(s, origin, end, letter or _PAWN)]
    starts = [
        s
        for s in starts
        if (is_whole and not letter) or _letter(rules, state, s) == (letter or _PAWN)
    ]
    fitting = [
        m for m in legal if isinstance(m, Step) and m.squares[0] in starts and m.squares[-1] == end
    ]
    fitting = [move for move in fitting if is_whole or not move.partner]
    chosen = [move for move in fitting if move.becomes == san[5].lower()]
    if len(chosen) == 1:
        return chosen[0]
    if chosen:
        ways = listed((write_move(game, state, move) for move in chosen), "or")
        words = say("more than one piece can make that move, so write {ways}", ways=ways)
        raise AmbiguousMove(words).among(chosen)
    if fitting:
        raise IllegalMove(_wrong_promotion(game, state, fitting[0]))
    if piece is None or (is_whole and not letter):
        return None  # it names both squares, as a gesture does, and is explained as one
    raise IllegalMove(why_not(rules, state, piece, starts, end))


def _wrong_promotion(game: Any, state: State, move: Step) -> str:
    piece = rules_of(game).types[state.board[move.squares[0]] or 0]
    if not move.becomes:
        return say("the {piece} is not promoted there", piece=piece.name)
    names = listed((each.name for each in piece.promotions), "or")
    return say(
        "the {piece} must become a {choices}, as in {move}",
        piece=piece.name,
        choices=names,
        move=write_move(game, state, move),
    )


def why_not(
    rules: PieceRules, state: State, piece: PieceType, starts: Sequence[Square], end: Square
) -> str:
    if not starts:
        return say("you have no {piece} that can go to {end}", piece=piece.name, end=end)
    # The one that the player most likely means is the nearest of those in line with the square.
    start = min(
        starts, key=lambda s: (not any(end in ray.cells for ray in piece.rays(s)), abs(s - end))
    )
    refusal = StepRefusals(rules).of_route(state, (start, end)) if start != end else None
    if refusal:
        return refusal.reason
    return say("your {piece} on {start} cannot go to {end}", piece=piece.name, start=start, end=end)
