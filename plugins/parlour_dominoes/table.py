"""How dominoes lie on the table."""

from collections.abc import Sequence

import attrs

from parlour import Button, Label, Place, Scene, Score, counted, say
from parlour.kit.dominoes import Bones, line_places
from parlour.kit.tables import Table
from parlour.kit.words import joined, listed
from parlour_dominoes.state import DRAW, PASS, State

_LINE = (10.9, 4.3, -0.15)  # its width, its height, and how far down its middle is
_OWN_ROOM, _OTHERS_ROOM = 6.0, 2.4
_TILE = 0.78  # the room that one takes in a hand, at full size


def scene(view: State, seat: int, moves: Sequence[str], facts: Sequence[str], target: int) -> Scene:
    """`moves` is empty unless the seat is to move."""
    seats = range(len(view.hands))
    table = Table(len(seats), seat, sides=0, room=_OTHERS_ROOM)
    numbers = sorted({end.pips for end in view.line.ends})
    ends = say("Ends: {numbers}", numbers=joined(", ", numbers)) if numbers else ""
    stock = [bone.piece(f"boneyard-{n}") for n, bone in enumerate(view.boneyard)]
    boneyard = Place("boneyard", 4.7, 2.9, stock, name=say("boneyard"), shape="card", vanishes=True)
    names = {DRAW: say("Draw", sense="cards"), PASS: say("Pass")}
    return Scene(
        places=[
            boneyard,
            *line_places(view.line, *_LINE),
            *(_hand(table, owner, view.hands[owner]) for owner in seats),
        ],
        labels=[
            *table.corners(),
            *table.facts([ends, *facts], near=True),
            *(_note(table, owner, len(view.hands[owner])) for owner in seats if owner != seat),
        ],
        scores=[Score(total, say("points"), target) for total in view.scorecard.totals],
        buttons=[Button(move, names[move]) for move in moves if move in names],
        prompt=_prompt(view, moves, numbers) if moves else "",
        sheet=view.scorecard.sheet,
    )


def _hand(table: Table, owner: int, bones: Bones) -> Place:
    """The tiles shrink sooner than cover one another."""
    is_own = owner == table.viewer
    room, size = (_OWN_ROOM, 1.0) if is_own else (_OTHERS_ROOM, 0.6)
    tiles = (b.piece(f"hand {owner} tile {n}", b.code * is_own) for n, b in enumerate(bones))
    hand = table.hand(owner, tiles)
    width = min(size, room / _TILE / max(1, len(bones) - 1))
    return attrs.evolve(hand, y=hand.y + (0.35 if is_own else -0.3), room=room, width=width)


def _note(table: Table, owner: int, count: int) -> Label:
    note = table.note(owner, counted(count, "1 tile", "{count} tiles"))
    return attrs.evolve(note, y=note.y - 0.6)


def _prompt(view: State, moves: Sequence[str], numbers: Sequence[int]) -> str:
    if moves[0] == DRAW:
        return say("No tile fits, so draw")
    if moves[0] == PASS:
        return say("No tile fits, so pass")
    if numbers:
        return say("Play a tile with {numbers}", numbers=listed(numbers, "or"))
    return say("Lead the {tile}", tile=moves[0]) if view.leads_heaviest else say("Lead any tile")
