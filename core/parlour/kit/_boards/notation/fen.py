"""Positions as FEN, with X-FEN's and Shredder's castling, hands and counts of checks."""

import re
from itertools import takewhile

from parlour._base.errors import BadInput
from parlour._contract.rng import Rng
from parlour.kit._boards.language.letters import BLOCK, read_ranks, write_ranks
from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import BLOCKED, Board, State
from parlour.kit.grids import Square
from parlour.kit.turns import Turns

TAG = re.compile(r'\[\s*FEN\s*"([^"]*)"\s*\]', re.IGNORECASE)


def read_position(rules: PieceRules, text: str) -> State:
    """The fields after the side to move may be left out, as they are in an EPD."""
    tagged = TAG.search(text)
    lines = [line for line in text.splitlines() if line.strip() and line.lstrip()[0] != "#"]
    if len(lines) > 1 and not tagged:
        raise BadInput("a FEN is one line, and this has {count}", count=len(lines))
    fen = tagged[1] if tagged else "".join(lines).strip().strip('"')
    fields = fen.partition(";")[0].split()
    if not fields:
        raise BadInput("the FEN is empty")
    state = _read_pieces(rules, fields[0])
    side = "".join(fields[1:2])
    if side.lower() not in ("w", "b", "r"):
        raise BadInput(
            "after its ranks a FEN has w or b for the side to move, not {side}",
            side=f"{side[:20]!r}",
        )
    seat, rest = int(side.lower() == "b"), fields[2:]
    state = state._replace(turns=Turns(2, seat))
    if rules.checkers(state, 1 - seat):
        waiting, mover = map(rules.plan.side_name, (1 - seat, seat))
        raise BadInput(
            "in this FEN {waiting} is in check, but it is {name}'s move",
            waiting=waiting,
            name=mover,
        )
    if checks := next((field for field in rest if re.fullmatch(r"\+?\d\d?\+\d\d?", field)), ""):
        rest.remove(checks)
        state = _read_checks(rules, state, checks)
    if rest and not (rest[0].isdecimal() and rules.words["notation"] == "shogi"):
        rights, passed, *rest = (*rest, "-")[: max(2, len(rest))]
        state = _read_passant(rules, _read_rights(rules, state, rights), passed)
    # An EPD's operations, such as `bm e4;`, begin with a letter. They may follow the counts.
    plain = takewhile(lambda field: ";" not in fen or not field[0].isalpha(), rest)
    named = dict(re.findall(r"\b(hmvc|fmvn)\s+(\d+)", fen))
    quiet, number = _read_counts([*plain] or [named.get("hmvc", "0"), named.get("fmvn", "1")])
    return state._replace(quiet=quiet, played=2 * (number - 1) + seat)


def write_position(rules: PieceRules, state: State) -> str:
    plan, board = rules.plan, state.board
    letters = {
        s: _letter(rules.types[board[s] or 0]) for s in plan.grid.squares if board[s] is not None
    }
    pieces = write_ranks(plan.grid, letters)
    if rules.placing.is_limited:
        stock = (each for own in rules.placing.stock for each in own[::-1] if each.supply < ENDLESS)
        pieces += (
            f"[{''.join(_letter(each) * rules.placing.in_hand(state, each) for each in stock)}]"
        )
    rooks = sorted(state.castles, key=lambda rook: (rook.row, -rook.column))
    fields = [
        pieces,
        "wb"[state.turns.seat],
        "".join(_write_right(rules, board, r) for r in rooks) or "-",
    ]
    fields.append("".join(square.name for square in state.passant) or "-")
    if state.checks:
        fields.append("+".join(str(max(0, _checks_needed(rules) - n)) for n in state.checks))
    return " ".join([*fields, str(state.quiet), str(state.played // 2 + 1)]) + "\n"


def _letter(piece: PieceType) -> str:
    return piece.letter if piece.seat else piece.letter.upper()


def _read_pieces(rules: PieceRules, field: str) -> State:
    plan, state = rules.plan, rules.setup(Rng(0))
    ranks, _, hand = field.removesuffix("]").partition("[")
    if rules.placing.is_limited and not hand and ranks.count("/") == plan.grid.height:
        ranks, _, hand = ranks.rpartition("/")
    known = {each.letter for each in plan.types if each.kind in plan.kinds}
    board: list[int | None] = [None] * len(plan.start)
    for square, letter in read_ranks(plan.grid, ranks, known).items():
        piece = (
            plan.types[BLOCKED] if letter == BLOCK else plan.lettered(letter, int(letter.islower()))
        )
        assert piece
        if _is_out_of_bounds(rules, piece, square):
            raise BadInput(
                "rank {number} of the FEN has a {piece}, which cannot stand on {square}",
                number=square.row + 1,
                piece=piece.name,
                square=square,
            )
        board[square] = piece.code
    for code in (code for royals in rules.check.royals for code in royals):
        if board.count(code) != plan.start.count(code) == 1:
            raise BadInput(
                "{side} must have one king, and in this FEN has {count}",
                side=plan.side_name(code.seat or 0),
                count=board.count(code),
            )
    placed = [each.supply * (each.supply < ENDLESS) for each in plan.types[: plan.owned]]
    for count, letter in re.findall(r"(\d{0,2})(\D)", hand.strip("-")):
        piece = plan.lettered(letter, seat := int(letter.islower()))
        if piece is None or piece not in rules.placing.stock[seat] or piece.seat is None:
            raise BadInput("the FEN has {letter} in hand, which cannot be", letter=repr(letter))
        placed[piece.code] -= int(count or 1)
    return state._replace(board=tuple(board), placed=tuple(placed), castles=frozenset())


def _is_out_of_bounds(rules: PieceRules, piece: PieceType, square: Square) -> bool:
    """A pawn is never behind its start, nor where it would have been promoted."""
    if square not in piece.keeps_to or not piece.promotions or piece["promotion"] == "optional":
        return square not in piece.keeps_to
    plan, forwards = rules.plan, -1 if piece.seat else 1
    rows = [s.row * forwards for s in plan.grid.squares if plan.start[s] == piece.code]
    is_edge = square.row in (0, plan.grid.height - 1)
    return square in piece.promotes_in or (
        is_edge and square.row * forwards < min(rows, default=-99) and piece.kind == "pawn"
    )


def _checks_needed(rules: PieceRules) -> int:
    return max(each.numbers[0] for each in rules.endings if each.form == "give # checks")


def _read_checks(rules: PieceRules, state: State, field: str) -> State:
    """`2+3` has those that are left to give, and `+1+0` those that have been given."""
    if not state.checks:
        raise BadInput("the FEN counts checks, and this game does not")
    counts = map(int, field.lstrip("+").split("+"))
    return state._replace(
        checks=tuple(n if field[0] == "+" else max(0, _checks_needed(rules) - n) for n in counts)
    )


def _read_rights(rules: PieceRules, state: State, rights: str) -> State:
    rooks = [_read_right(rules, state.board, right) for right in rights if rights != "-"]
    wings = {(r.row, r > rules.castling.route(state.board, r)[0]) for r in rooks}
    if len(wings) < len(set(rooks)):
        raise BadInput("this FEN lets a king castle with two rooks on the same side of it")
    return state._replace(castles=frozenset(rooks))


def _read_right(rules: PieceRules, board: Board, right: str) -> Square:
    plan, castling, seat, letter = rules.plan, rules.castling, int(right.islower()), right.lower()
    if letter not in "kq" + plan.areas.letters[: plan.grid.width]:
        raise BadInput(
            "a FEN's castling rights are letters such as KQkq, or -, not {right}",
            right=f"{right!r}",
        )
    king, home = castling.king_of(board, seat), castling.king_of(plan.start, seat)
    if king and home and king.row != home.row:
        raise BadInput(
            "the FEN has the castling right {right}, but that king has moved to {king}",
            right=right,
            king=king,
        )
    wings = {"k": castling.partners(board, seat, True), "q": castling.partners(board, seat, False)}
    rooks = [rook for wing in wings for rook in wings[wing] if letter in (wing, rook.name[0])]
    if not rooks:
        raise BadInput(
            "the FEN has the castling right {right}, but there is no rook for it", right=right
        )
    if not rules.words["shuffled"] and (
        king != home or rooks[0] not in castling.first_rights(plan.start)
    ):
        raise BadInput(
            "the FEN lets the king on {king} castle with the rook on {rook}, which needs the "
            "option chess960",
            king=king,
            rook=rooks[0],
        )
    return rooks[0]


def _write_right(rules: PieceRules, board: Board, rook: Square) -> str:
    seat = rules.types[board[rook] or 0].seat or 0
    is_right = rook > rules.castling.route(board, rook)[0]
    is_outermost = rook == rules.castling.partners(board, seat, is_right)[0]
    letter = "qk"[is_right] if is_outermost else rook.name[0]
    return letter if seat else letter.upper()


def _read_passant(rules: PieceRules, state: State, field: str) -> State:
    if field == "-":
        return state
    names, board, seat = re.findall(r"[a-z]\d+|.", field.lower()), state.board, state.turns.seat
    passed = [square for name in names if (square := rules.plan.grid.named(name))]
    if len(passed) < len(names):
        raise BadInput(
            "a FEN's en passant field is a square, or -, not {name}", name=f"{field[:20]!r}"
        )
    for piece in (each for each in rules.plan.of_seat(1 - seat) if passed[0] in each.passed_in):
        for start in (square for square in rules.plan.grid.squares if board[square] is None):
            for ray in (ray for ray in piece.rays(start) if ray.moves and passed[0] in ray.cells):
                stop = next((cell for cell in ray.cells if board[cell] is not None), None)
                if (
                    stop
                    and board[stop] == piece.code
                    and passed[0] in ray.cells[: ray.cells.index(stop)]
                ):
                    return rules.passing_by(state._replace(last=stop), tuple(passed[:1]), seat)
    raise BadInput(
        "the FEN's en passant square is {square}, but no pawn has just passed it", square=passed[0]
    )


def _read_counts(fields: list[str]) -> tuple[int, int]:
    if len(fields) > 2:
        raise BadInput("a FEN has 6 fields, and this has {count}", count=len(fields) + 4)
    for field in fields:
        if not re.fullmatch(r"[0-9]{1,6}", field):
            raise BadInput(
                "a FEN ends with two counts of moves, and {field} is not one",
                field=f"{field[:20]!r}",
            )
    quiet, number = (*map(int, fields), 0, 0)[:2]
    return quiet, max(number, 1)
