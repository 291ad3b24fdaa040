"""Setting out a game's start by hand: the board with its pieces, and what a click on it changes."""

from typing import Any

import attrs

from parlour._base.phrases import say
from parlour._contract.scene import Scene
from parlour.kit._boards.language.kinds import ORDINALS
from parlour.kit._boards.language.letters import write_ranks
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import PROMOTED, Plan
from parlour.kit._boards.language.relevance import family_of
from parlour.kit._boards.state import BLOCKED, SWORD
from parlour.kit._boards.table.looks import looks_of
from parlour.kit._boards.table.surface import bare_board
from parlour.kit._language.description import Description
from parlour.kit.grids import Square


def start_of(words: Description) -> Scene | None:
    if "kinds" not in words.words or family_of(words) != "pieces":
        return None
    plan = _with_every_kind(words)
    bare, looks = bare_board(plan), looks_of(plan)
    places = [
        attrs.evolve(place, pieces=[] if code is None else [attrs.evolve(looks[code], id=place.id)])
        for place, code in zip(bare.places, plan.start, strict=True)
    ]
    tools = [
        attrs.evolve(looks[t.code], id=str(int(t.code)), name=_name(plan, t)) for t in _tools(plan)
    ]
    return attrs.evolve(bare, places=places, tools=tools)


def with_piece(words: Description, place: str, tool: str) -> dict[str, Any]:
    """The words that change. A game that gives its start as letters goes on doing so."""
    plan = _with_every_kind(words)
    board, square = list(plan.start), plan.grid.named(place)
    if square is None or square in plan.skipped:
        return {}
    board[square] = None if board[square] == int(tool) else int(tool)
    standing = {s: plan.types[board[s] or 0] for s in plan.grid.squares if board[s] is not None}
    if words["setup"] and plan.players == 2:
        letters = {s: t.letter if t.seat else t.letter.upper() for s, t in standing.items()}
        starts = {
            key: "nowhere" for key in words if key.endswith(".start") or key == "cells.blocked"
        }
        return starts | {"setup": write_ranks(plan.grid, letters)}

    def area(piece: PieceType) -> str:
        return " ".join(s.name for s, there in standing.items() if there is piece) or "nowhere"

    edits: dict[str, Any] = {"setup": "", "cells.blocked": area(plan.types[BLOCKED])}
    for kind in plan.kinds:
        own = [each for each in _tools(plan) if each.kind == kind]
        if words["setup"] or any(_has_changed(plan, t, standing) for t in own):
            said = {ORDINALS[each.seat or 0]: area(each) for each in own}
            edits[f"pieces.{kind}.start"] = said if own[0].seat is not None else area(own[0])
    return edits


def _has_changed(plan: Plan, piece: PieceType, standing: dict[Square, PieceType]) -> bool:
    """Whether it now stands otherwise than the plan has it."""
    return any(
        (plan.start[s] == piece.code) != (standing.get(s) is piece) for s in plan.grid.squares
    )


def _with_every_kind(words: Description) -> Plan:
    absent = set(words["kinds"]) - set(Plan(words).kinds)
    return Plan(words.edited({f"pieces.{kind}.hand": 1 for kind in absent}))


def _tools(plan: Plan) -> list[PieceType]:
    usable = (
        t for t in plan.types if t.is_in_army and t.code != SWORD and PROMOTED not in t.letter
    )
    return sorted(usable, key=lambda piece: plan.players if piece.seat is None else piece.seat)


def _name(plan: Plan, piece: PieceType) -> str:
    if piece.seat is None:
        return piece.name
    return say("{name}'s {thing}", name=plan.side_name(piece.seat), thing=piece.name)
