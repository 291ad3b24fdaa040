"""What each type of piece looks like."""

import cmath

import attrs

from parlour._base.phrases import looked_up
from parlour._base.text import id_from
from parlour._contract.piece_looks import Figure, Stone, Tile, Token
from parlour._contract.scene import Piece
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import PROMOTED, Plan
from parlour.kit._boards.language.ways import spelt_out
from parlour.kit._boards.sides import EMBLEMS
from parlour.kit._boards.state import BLOCKED, SWORD
from parlour.kit._boards.table.figures import FIGURES, figure_for
from parlour.kit._language.picture_words import picture_named

_PROMOTED_INK = "#b3261e"
_SHARED_COLOURS = ("#d9692b", "#1c8563", "#c265cf", "#6c737e")
_SPARE_EMBLEMS = ("crown", "star", "ring", "triangle", "square", "diamond", "cross", "bar")


def style_of(plan: Plan) -> str:
    style: str = plan.words["look.pieces"]
    if style != "auto":
        return style
    if plan.words["notation"] == "chess" or sum(kind in FIGURES for kind in plan.kinds) > (
        "king" in plan.kinds
    ):
        return "figures"
    return (
        "stones" if plan.words["board"].endswith("points") and len(plan.kinds) == 1 else "counters"
    )


def looks_of(plan: Plan) -> list[Piece]:
    """A piece of each type, with no id of its own."""
    style = style_of(plan)
    plain = (_owned(plan, t, style) if t.seat is not None else _shared(plan, t) for t in plan.types)
    return [_pictured(plan, t, look) for t, look in zip(plan.types, plain, strict=True)]


def _pictured(plan: Plan, piece: PieceType, look: Piece) -> Piece:
    """Sides that share a picture are told apart by the counter that it lies on."""
    if not piece["picture"]:
        return look
    is_shared = piece.seat is not None and isinstance(plan.words[piece.key("picture")], str)
    letter = piece.letter.rstrip(PROMOTED) if len(plan.kinds) > 1 and plan.players == 2 else ""
    letter = letter if piece.seat else letter.upper()
    face = picture_named(piece["picture"], "disc" if is_shared else "figure", letter)
    return attrs.evolve(look, face=face) if face else look


def _owned(plan: Plan, piece: PieceType, style: str) -> Piece:
    seat, letter = piece.seat or 0, piece.letter.rstrip(PROMOTED)
    look = piece.kind if piece["look"] == "auto" else piece["look"]
    is_figure = look.partition(" and ")[0] in FIGURES
    figure = figure_for(look, letter) if is_figure else None
    army = [each.kind for each in plan.of_seat(seat) if each.is_in_army]
    code = f"p{seat}" if piece.code < plan.players else f"p{seat}-{piece.kind}"
    if plan.words["notation"] in ("chess", "shogi", "xiangqi") and plan.players == 2:
        code = letter if seat else letter.upper()
    face: Figure | Tile | Stone | None = None
    emblem = EMBLEMS.get(look, "")
    if style == "figures" and (figure or not emblem):
        face = figure or Tile(letter, letter.upper())
    elif style in ("discs", "wedges"):
        face = _tile(plan, piece, figure, style)
    elif style == "stones" and not emblem and army[:1] == [piece.kind]:
        face = Stone(0.96 if plan.words["board"].endswith("points") else 0.82)
    elif not emblem and piece.kind in army[1:]:
        emblem = EMBLEMS[_SPARE_EMBLEMS[(army.index(piece.kind) - 1) % len(_SPARE_EMBLEMS)]]
    return Piece("", code, piece.name, seat=seat, emblem=emblem, face=face)


def _shared(plan: Plan, piece: PieceType) -> Piece:
    if piece.code == SWORD:
        name = plan.words["look.sword"] or "Sword"
        token = Token(name, "#2b313b", EMBLEMS["sword"])
        return Piece("", id_from(name) or "sword", looked_up(name, "counter"), token=token)
    if piece.code == BLOCKED:
        return Piece("", "blocked", piece.name, token=Token("Grey", "#6c737e", EMBLEMS["cross"]))
    look = piece.kind if piece["look"] == "auto" else piece["look"]
    index = BLOCKED - 1 - piece.code
    emblem = EMBLEMS.get(look, EMBLEMS[_SPARE_EMBLEMS[1:][index % 7]])
    token = Token(piece.name, _SHARED_COLOURS[index % len(_SHARED_COLOURS)], emblem)
    return Piece("", piece.kind, piece.name, token=token)


def _tile(plan: Plan, piece: PieceType, figure: Figure | None, style: str) -> Tile:
    letter = piece.letter.rstrip(PROMOTED)
    text = piece["character"] if plan.words["look.characters"] else ""
    if style == "discs":
        return Tile(letter, text or ("" if figure else letter.upper()), figure=figure)
    return Tile(
        letter,
        text or letter[-1].upper(),
        shape="wedge",
        marks="" if text else _compass(plan, piece),
        ink=_PROMOTED_INK if letter[0] == "+" else None,
        reversed=bool((piece.seat or 0) % 2),
    )


def _compass(plan: Plan, piece: PieceType) -> str:
    """A dot for each step or leap, and a stroke for each slide."""
    marks = []
    for pattern in piece.patterns:
        is_slide = spelt_out(pattern.way).form.startswith(("slide", "up to", "repeated"))
        for offset in pattern.offsets:
            ahead = plan.areas.point(offset[-1]) / plan.areas.turn(piece.seat or 0)
            way = cmath.rect(1, -cmath.phase(ahead))
            near, far = (50 + 56j + way * r for r in ((21, 33) if is_slide else (27, 28.5)))
            marks.append(f"M{near.real:.0f} {near.imag:.0f} L{far.real:.0f} {far.imag:.0f}")
    return " ".join(dict.fromkeys(marks))
