"""Why a piece cannot go from one cell to another."""

from collections.abc import Iterable, Sequence

from parlour._base.phrases import listed, say
from parlour._contract.game import Refusal
from parlour.kit._boards.language.ways import Manner
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import Move, State, Step
from parlour.kit._boards.wording.cell_names import area_in_words, cell_name
from parlour.kit._boards.wording.ways import how_it_goes
from parlour.kit.grids import Square


def marks(squares: Iterable[Square]) -> list[str]:
    return [square.name for square in squares]


def is_jumping(rules: PieceRules) -> bool:
    return any(each.jumps for each in rules.types)


class StepRefusals:
    def __init__(self, rules: PieceRules) -> None:
        self._rules, self._plan = rules, rules.plan

    def of_route(
        self, state: State, route: Sequence[Square], becomes: bool = False
    ) -> Refusal | None:
        """A route that ends where it starts asks only whether the piece has a move."""
        rules, seat, start, end = self._rules, state.turns.seat, route[0], route[-1]
        code = state.board[start]
        if code is None or rules.types[code].seat != seat:
            return Refusal(say("you have no piece on {start}", start=self._cell(start)))
        legal = [move for move in rules.moves(state) if isinstance(move, Step)]
        own = [move for move in legal if move.squares[0] == start]
        if start == end and own:
            return None
        if fitting := [move for move in own if move.squares[: len(route)] == tuple(route)]:
            return self._unfinished(state, fitting, len(route), becomes)
        if state.duty:
            return Refusal(
                say("the piece that has captured must go on, by a capture that is open to it"),
                marks(filter(None, [state.last])),
            )
        if rules.words["placing.first"] and rules.hand(state, seat):
            return Refusal(say("you must place all your pieces before you move any"))
        if code in rules.castling.kings and start != end and self._is_castling(state, start, end):
            return self.of_castling(state, end > start)
        tried = rules.steps.of_piece(state, start, code)
        tried = [step for step in tried if start == end or step.squares == tuple(route)]
        if tried and all(rules.fault(state, step, seat) for step in tried):
            if start == end and rules.types[code].royal:
                return Refusal(
                    say("the king has no safe square to go to"), marks(rules.checkers(state, seat))
                )
            return self.of_fault(state, tried[0])
        if (
            legal
            and all(rules.takes_something(state, move, seat) for move in legal)
            and (tried or is_jumping(rules))
        ):
            return self._outranked(state, legal, tried, start)
        if start == end:
            return Refusal(
                say(
                    "the {piece} on {start} is blocked",
                    piece=self._name(state, start),
                    start=self._cell(start),
                )
            )
        if tried:
            return Refusal(say("every move must capture"))
        return self._out_of_reach(state, start, end)

    def of_fault(self, state: State, move: Move) -> Refusal | None:
        """For an attempt that the pieces could make, but for what would come of it."""
        rules, seat = self._rules, state.turns.seat
        match rules.fault(state, move, seat):
            case "":
                return None
            case "ko":
                return Refusal(say("it would bring back an earlier position, which is ko"))
            case "regicide":
                return Refusal(say("it would destroy your own king"))
            case "gives check":
                return Refusal(say("no move may give check"))
            case "mate":
                return Refusal(say("this piece may not be placed with checkmate"))
        after = state._replace(board=rules.effects.of(state, move, seat).board)
        rivals, kings = rules.checkers(after, seat), rules.check.kings(state.board, seat)
        rival, square = self._name(after, rivals[0]), self._cell(rivals[0])
        if isinstance(move, Step) and move.squares[0] in kings:
            return Refusal(
                say(
                    "the king would be in check from the {rival} on {square}",
                    rival=rival,
                    square=square,
                ),
                marks(rivals),
            )
        if rivals[0] in rules.checkers(state, seat):
            reason = say(
                "you must get out of check from the {rival} on {square}", rival=rival, square=square
            )
        elif isinstance(move, Step):
            start = move.squares[0]
            reason = say(
                "the {name} on {start} is pinned to your king by the {rival} on {square}",
                name=self._name(state, start),
                start=self._cell(start),
                rival=rival,
                square=square,
            )
        else:
            reason = say(
                "the king would be in check from the {rival} on {square}",
                rival=rival,
                square=square,
            )
        return Refusal(reason, marks([*rivals, *kings]))

    def of_castling(self, state: State, is_right: bool) -> Refusal | None:
        rules, seat, board = self._rules, state.turns.seat, state.board
        rooks = [r for r in rules.castling.partners(board, seat, is_right) if r in state.castles]
        if not rooks:
            return Refusal(say("you may castle only with a king and a rook that have never moved"))
        if checkers := rules.checkers(state, seat):
            return Refusal(say("you may not castle out of check"), marks(checkers))
        if blocking := rules.castling.in_the_way(board, rooks[0]):
            reason = say(
                "the {name} on {square} is in the way of castling",
                name=self._name(state, blocking[0]),
                square=blocking[0],
            )
            return Refusal(reason, marks(blocking))
        king, end, _ = rules.castling.route(board, rooks[0])
        for square in rules.castling.guarded(state, rooks[0]):
            there = state._replace(board=(*board[:square], board[king], *board[square + 1 :]))
            shown = marks([square, *rules.check.attackers(there, square, seat)])
            if square == end:
                return Refusal(
                    say("you may not castle into check, and {square} is attacked", square=square),
                    shown,
                )
            return Refusal(
                say("you may not castle through check, and {square} is attacked", square=square),
                shown,
            )
        return None

    def _is_castling(self, state: State, start: Square, end: Square) -> bool:
        castling = self._rules.castling
        partner = castling.kings[self._rules.types[state.board[start] or 0].code]
        is_home = self._plan.start[start] is not None or bool(state.castles)
        is_far = abs(end - start) > 1 and end.column in (2, self._plan.grid.width - 2)
        return start.row == end.row and is_home and (is_far or state.board[end] == partner)

    def _unfinished(
        self, state: State, moves: list[Step], length: int, becomes: bool
    ) -> Refusal | None:
        if all(len(move.squares) > length for move in moves):
            return Refusal(say("the jump must go on"))
        piece = self._rules.types[state.board[moves[0].squares[0]] or 0]
        if any(move.becomes for move in moves):
            names = listed((each.name for each in piece.promotions), "or")
            return Refusal(
                say("say what the {piece} becomes: {choices}", piece=piece.name, choices=names)
            )
        if moves[0].aim:
            aims = marks(filter(None, (move.aim for move in moves)))
            return Refusal(say("say which pieces it takes, by the nearest of them"), aims)
        return (
            Refusal(say("the {piece} is not promoted there", piece=piece.name)) if becomes else None
        )

    def _outranked(
        self, state: State, legal: list[Step], tried: list[Step], start: Square
    ) -> Refusal:
        rules, takers = self._rules, marks(move.squares[0] for move in legal)
        if any(rules.takes_something(state, step, state.turns.seat) for step in tried):
            return Refusal(say("you must make the greatest capture that you can"), takers)
        if not is_jumping(rules):
            return Refusal(say("you must capture when you can"), takers)
        if start.name in takers:
            return Refusal(say("this piece must jump, one landing square at a time"), [start.name])
        return Refusal(say("you must jump when you can"), takers)

    def _out_of_reach(self, state: State, start: Square, end: Square) -> Refusal:
        rules, board = self._rules, state.board
        piece, other = rules.types[board[start] or 0], board[end]
        rays = [ray for ray in piece.rays(start) if end in ray.cells[ray.first :]]
        plain = [ray for ray in rays if ray.manner == Manner.PLAIN and not ray.down_to]
        met = [
            [s for s in ray.cells[: ray.cells.index(end)] if board[s] is not None] for ray in plain
        ]
        if met and all(met):
            reason = say(
                "the {piece} on {square} is in the way",
                piece=self._name(state, met[0][0]),
                square=self._cell(met[0][0]),
            )
            return Refusal(reason, marks(met[0][:1]))
        if rays and other is not None and rules.plan.friends[piece.seat or 0][other]:
            return Refusal(
                say(
                    "your own {piece} is on {end}",
                    piece=self._name(state, end),
                    end=self._cell(end),
                ),
                [end.name],
            )
        if rays and end not in piece.keeps_to:
            return Refusal(
                say(
                    "the {piece} keeps to {cells}",
                    piece=piece.name,
                    cells=area_in_words(self._plan, piece.keeps_to),
                )
            )
        if other is not None and (
            plain or not any(p.uses[1] for p in piece.patterns) or piece.jumps
        ):
            return self._not_taken(state, piece.name, end, any(ray.takes for ray in plain))
        if plain and other is None:
            passed = self._plan.grid.at(end.column, start.row)
            if (
                piece.passed_in
                and passed
                and board[passed] is not None
                and rules.types[board[passed] or 0].passed_in
                and rules.plan.rivals[piece.seat or 0][board[passed] or 0]
            ):
                offered = state._replace(passant=(end,), last=passed)
                step = rules.steps.step((start, end), (passed,))
                late = say("a pawn is taken en passant only straight after its move of two squares")
                return (state.last == passed and self.of_fault(offered, step)) or Refusal(late)
            return Refusal(say("the {piece} goes that way only to capture", piece=piece.name))
        return Refusal(how_it_goes(self._plan, piece))

    def _not_taken(self, state: State, name: str, end: Square, takes_so: bool) -> Refusal:
        if takes_so:
            reason = say(
                "the {piece} on {square} cannot be captured like that",
                piece=self._name(state, end),
                square=self._cell(end),
            )
        elif "replacing" in self._plan.by:
            reason = say("the {piece} does not capture that way", piece=name)
        else:
            reason = say("{square} is taken", square=self._cell(end))
        return Refusal(reason, [end.name])

    def _name(self, state: State, square: Square) -> str:
        return self._rules.types[state.board[square] or 0].name

    def _cell(self, square: Square) -> str:
        return cell_name(self._plan, square)
