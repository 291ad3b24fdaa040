"""The part of a rules page that tells of each piece."""

from collections.abc import Iterator, Mapping

from parlour._base.phrases import counted, joined, listed, say
from parlour._base.text import capitalised, stopped
from parlour.kit._boards.language.description import piece_name
from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.language.plan import PROMOTED, Plan
from parlour.kit._boards.language.vocabulary import SHARED
from parlour.kit._boards.wording.cell_names import area_in_words
from parlour.kit._boards.wording.ways import ways_of

# Lessons say these too.
PASSANT = say(
    "Straight after it passes over a cell, a rival of its kind may capture it there en passant."
)
CHECK = say("No move may leave it attacked, which is called being in check.")


def pieces_in_words(plan: Plan) -> Iterator[str]:
    """An entry for each kind, or one for each side where the sides differ."""
    for kind in plan.kinds:
        types = [
            t for t in plan.types if t.kind == kind and t.is_in_army and PROMOTED not in t.letter
        ]
        keys = (key for key in plan.words if key.startswith(f"pieces.{kind}."))
        differs = any(
            isinstance(plan.words[k], Mapping)
            for k in keys
            if not k.endswith((".start", ".character", ".picture", ".look"))
        )
        differs |= types[0]["side"] not in ("each", SHARED) if types else False
        for piece in types if differs else types[:1]:
            if sentences := list(_about(plan, piece)):
                yield joined(" ", [_heading(plan, piece, differs), *sentences])


def start_in_words(plan: Plan) -> Iterator[str]:
    """Where each side's pieces stand, so that a printed board can be set out."""
    for seat in (*plan.seats, None):
        standing = [
            say("{piece} on {cells}", piece=piece.name, cells=area_in_words(plan, cells))
            for piece in plan.types
            if piece.seat == seat
            and (cells := [s for s in plan.grid.squares if plan.start[s] == piece.code])
        ]
        if standing:
            whose = say("Nobody's") if seat is None else plan.side_name(seat)
            yield say("{label}: {value}", label=whose, value=stopped(joined("; ", standing)))


def _heading(plan: Plan, piece: PieceType, is_one_sides: bool) -> str:
    signs = (
        [piece.letter.upper()] if plan.words["notation"] in ("chess", "shogi", "xiangqi") else []
    )
    signs += [plan.side_name(piece.seat or 0)] if is_one_sides else []
    name = capitalised(piece.name)
    return (
        say("{piece} ({sign}):", piece=name, sign=joined(", ", signs))
        if signs
        else say("{piece}:", piece=name)
    )


def moving_in_words(plan: Plan, piece: PieceType) -> Iterator[str]:
    if moves := ways_of(plan, piece)[0]:
        yield say("It moves {ways}.", ways=moves)


def taking_in_words(plan: Plan, piece: PieceType) -> Iterator[str]:
    moves, takes = ways_of(plan, piece)
    if takes:
        yield say("It captures {ways}.", ways=takes)
    elif moves and "replacing" in plan.by and not any(each.uses[1] for each in piece.patterns):
        yield say("It never captures.")


def bounds_in_words(plan: Plan, piece: PieceType) -> Iterator[str]:
    if piece["keeps_to"] != "everywhere":
        yield say("It may stop only on {cells}.", cells=area_in_words(plan, piece.keeps_to))


def shooting_in_words(plan: Plan, piece: PieceType) -> Iterator[str]:
    if piece["shoots"] != "nothing":
        yield say(
            "After it moves, it shoots: it puts one {piece} on any cell that it could now move to.",
            piece=piece_name(piece["shoots"], plan.kinds),
        )


def _about(plan: Plan, piece: PieceType) -> Iterator[str]:
    def cells(word: str) -> str:
        return area_in_words(plan, piece.area(word))

    yield from moving_in_words(plan, piece)
    yield from taking_in_words(plan, piece)
    if piece.seat is None and piece.supply:
        yield say("It is nobody's, and anybody may place it.")
    if 0 < piece.supply < ENDLESS:
        yield counted(piece.supply, "One starts in hand.", "{count} start in hand.")
    yield from bounds_in_words(plan, piece)
    if piece["placed_on"] != "everywhere":
        yield say("It may be placed only on {cells}.", cells=cells("placed_on"))
    if piece["per_file"] != "unlimited":
        yield say(
            "It may not be placed in a file where you have {count} already.",
            count=piece["per_file"],
        )
    if not piece["drops_mate"]:
        yield say("It may not be placed so as to give checkmate.")
    yield from promotion_in_words(plan, piece)
    if piece.passed_in:
        yield PASSANT
    if piece.royal:
        yield CHECK
    if piece["apart"]:
        yield say("It may not face its rival along an open file.")
    if piece["castles_with"] in plan.kinds:
        yield castling_in_words(plan, piece)
    if piece["spares"]:
        names = listed((piece_name(kind, plan.kinds) for kind in piece["spares"]), "or")
        yield say("It neither captures nor passes over a {piece}.", piece=names)
    if piece.safe_in:
        yield say("It cannot be captured on {cells}.", cells=cells("safe_in"))
    if piece.guarded_in:
        yield say(
            "On {cells} it is captured only when it is flanked on every side.",
            cells=cells("guarded_in"),
        )
    if piece["survives_blasts"]:
        yield say("An explosion beside it leaves it standing.")
    yield from shooting_in_words(plan, piece)


def promotion_in_words(plan: Plan, piece: PieceType) -> Iterator[str]:
    if not piece.promotions:
        return
    names, cells = (
        listed((each.name for each in piece.promotions), "or"),
        area_in_words(plan, piece.promotes_in),
    )
    if piece["promotion"] == "optional":
        yield say(
            "After a move into, in or out of {cells} it may be promoted to a {pieces}, and must be "
            "if it could never move again.",
            cells=cells,
            pieces=names,
        )
    elif piece["promotion"] == "forced, even on leaving":
        yield say(
            "After a move into, in or out of {cells} it is promoted to a {pieces}.",
            cells=cells,
            pieces=names,
        )
    else:
        yield say("On {cells} it is promoted to a {pieces}.", cells=cells, pieces=names)
    if piece["promotes_to"] == "a lost piece":
        yield say("It may become only a piece that its side has lost.")
    if piece["promotion"] == "on the way":
        yield say("If it gets there in a chain of jumps, it is promoted at once and goes on.")


def castling_in_words(plan: Plan, piece: PieceType) -> str:
    ends = say("the third file or the last but one")
    if piece["castles_to"] != "auto":
        ends = area_in_words(plan, piece.area("castles_to"))
    words = say(
        "It may castle with a {piece} on its rank if neither has moved and nothing is in the "
        "way: it goes to {cells}, and the other to its inner side. To castle, move it there or "
        "onto the other.",
        piece=piece_name(piece["castles_with"], plan.kinds),
        cells=ends,
    )
    safely = say("It may not castle out of check, through it or into it.") if piece.royal else ""
    return joined(" ", [words, safely])
