"""Positions of any described game, as lines such as `First: a1 b2` and `To move: second`."""

import re
from collections.abc import Iterator, Sequence

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._contract.rng import Rng
from parlour.kit._boards.language.kinds import ORDINALS
from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import BLOCKED, SWORD, State
from parlour.kit.turns import Turns

_MOST = 10**6  # of any count


def spell(cells: Sequence[Sequence[str]], seat: int) -> str:
    lines = [" ".join([f"{ORDINALS[n].capitalize()}:", *each]) for n, each in enumerate(cells)]
    return "\n".join([*lines, f"To move: {ORDINALS[seat]}\n"])


def write_position(rules: Rules, state: State) -> str:
    plan, lines = rules.plan, dict[str, Sequence[object]]()
    if isinstance(rules, PieceRules):
        for piece in (*plan.types[: plan.owned], *plan.types[plan.owned :][::-1]):
            cells = [square for square in plan.grid.squares if state.board[square] == piece.code]
            if cells or 0 <= piece.code < plan.players:
                lines[_heading(plan, piece)] = cells
        for piece in (
            each for stock in rules.placing.stock for each in stock if each.seat is not None
        ):
            if piece.supply < ENDLESS:
                lines[f"{_heading(plan, piece)} in hand"] = [rules.placing.in_hand(state, piece)]
    elif isinstance(rules, RaceRules):
        lines = {
            ORDINALS[s]: [rules.name(s, far) for far in rules.gone(state, s)] for s in plan.seats
        }
    else:
        size = plan.grid.width
        lines = {
            ORDINALS[seat]: state.board[seat * size : (seat + 1) * size] for seat in plan.seats
        }
    extras = {"captured": state.captured if any(state.captured) else (), "dice": state.dice}
    lines |= {name: values for name, values in extras.items() if values}
    lines["to move"] = [ORDINALS[state.turns.seat]]
    return "".join(
        " ".join([f"{name.capitalize()}:", *map(str, said)]) + "\n" for name, said in lines.items()
    )


def read_position(rules: Rules, text: str) -> State:
    plan, said = rules.plan, dict[str, list[str]]()
    headings = {
        "to move",
        "captured",
        *ORDINALS[: plan.players],
        *(["dice"] * (plan.family == "race")),
    }
    if plan.family == "pieces":
        headings |= {
            f"{_heading(plan, each)}{more}" for each in plan.types for more in ("", " in hand")
        }
    for heading, rest, line in _lines(plan, text):
        if heading not in headings or (
            heading == "to move" and rest not in ORDINALS[: plan.players]
        ):
            raise BadInput(
                "a line is like 'First: a1 b2' or 'To move: second', not {line}",
                line=f"{line[:40]!r}",
            )
        said.setdefault(heading, []).extend(filter(None, re.split(r"[\s,;]", rest)))
    state = rules.setup(Rng(0))
    if isinstance(rules, PieceRules):
        state = _read_pieces(rules, state, said)
    elif isinstance(rules, RaceRules):
        state = _read_race(rules, state, said)
    else:
        rows = (_numbers(said, ORDINALS[seat], plan.grid.width, 999) for seat in plan.seats)
        state = state._replace(board=tuple(count for row in rows for count in row))
    if "to move" not in said:
        raise BadInput("the board needs the line 'To move: first' or 'To move: second'")
    if "captured" in said:
        state = state._replace(captured=_numbers(said, "captured", plan.players, 999))
    seat = ORDINALS.index(said["to move"][-1])
    return state._replace(turns=Turns(plan.players, seat), played=_turns_played(rules, state, seat))


def _lines(plan: Plan, text: str) -> Iterator[tuple[str, str, str]]:
    """A side may go by its own name."""
    sides = {
        key_from(side).replace("_", " "): ORDINALS[n] for n, side in enumerate(plan.words["sides"])
    }
    for line in filter(None, (line.partition("#")[0].strip() for line in text.splitlines())):
        heading, _, rest = (" ".join(part.split()) for part in line.lower().partition(":"))
        first, space, others = heading.partition(" ")
        yield sides.get(first, first) + space + others, sides.get(rest, rest), line


def _heading(plan: Plan, piece: PieceType) -> str:
    kind = {BLOCKED: "blocked", SWORD: "sword"}.get(piece.code, piece.kind.replace("_", " "))
    if piece.seat is None:
        return kind
    kind = f"promoted {kind}" if piece.letter.endswith("~") else kind
    return ORDINALS[piece.seat] + (f" {kind}" if piece.code >= plan.players else "")


def _numbers(
    said: dict[str, list[str]], heading: str, count: int, most: int = _MOST
) -> tuple[int, ...]:
    words = said.get(heading, [])
    if len(words) != count or not all(
        re.fullmatch("[0-9]{1,7}", w) and int(w) <= most for w in words
    ):
        raise BadInput(
            "the line {name} needs {count} whole numbers, from 0 to {most}",
            name=f"'{heading.capitalize()}:'",
            count=count,
            most=most,
        )
    return tuple(map(int, words))


def _read_pieces(rules: PieceRules, state: State, said: dict[str, list[str]]) -> State:
    plan = rules.plan
    board: list[int | None] = [
        code if code == BLOCKED and "blocked" not in said else None for code in plan.start
    ]
    placed = list(state.placed)
    for piece in plan.types:
        heading = _heading(plan, piece)
        for name in said.get(heading, ()):
            if (cell := plan.grid.named(name)) is None:
                raise BadInput(
                    "a board of size {width} has no cell {name}",
                    width=plan.grid.width,
                    name=f"{name[:20]!r}",
                )
            if board[cell] is not None:
                raise BadInput("the board has two counters on {cell}", cell=cell)
            board[cell] = piece.code
        if piece.seat is not None and f"{heading} in hand" in said:
            placed[piece.code] = piece.supply - _numbers(said, f"{heading} in hand", 1)[0]
        elif piece.seat is not None:
            added = max(0, board.count(piece.code) - plan.start.count(piece.code))
            placed[piece.code] = (
                piece.supply
                if plan.moves_pieces and piece.supply < ENDLESS
                else min(added, piece.supply)
            )
    new = [square for square in plan.grid.squares if board[square] != plan.start[square]]
    kept = frozenset(
        rook
        for rook in state.castles
        if not {rook, rules.castling.route(plan.start, rook)[0]} & {*new}
    )
    # The swap rule needs to know the opening move.
    last = new[0] if len(new) == 1 and board[new[0]] is not None else None
    return state._replace(board=tuple(board), placed=tuple(placed), last=last, castles=kept)


def _read_race(rules: RaceRules, state: State, said: dict[str, list[str]]) -> State:
    board = []
    for seat in rules.plan.seats:
        gone = {rules.name(seat, far): far for far in reversed(range(len(rules.tracks[seat]) + 2))}
        names = said.get(ORDINALS[seat], [])
        if len(names) > rules.size or not gone.keys() >= set(names):
            raise BadInput(
                "the line {name} needs up to {count} cells of its own track, or yard or home",
                name=f"'{ORDINALS[seat].capitalize()}:'",
                count=rules.size,
            )
        board += [*map(gone.__getitem__, names), *[0] * (rules.size - len(names))]
    dice = (
        _numbers(said, "dice", rules.words["race.dice"], max(rules.words["race.faces"]))
        if "dice" in said
        else ()
    )
    return state._replace(board=tuple(board), dice=dice)


def _turns_played(rules: Rules, state: State, seat: int) -> int:
    """Enough to tell the first turns, which may have rules of their own, from the rest."""
    if state.board == rules.setup(Rng(0)).board:
        return 0
    return 1 if state.last is not None and seat == 1 else len(rules.words["turn.moves"]) + 1
