"""Why an attempt in a game of pieces is not a move."""

import re

from parlour._base.phrases import listed, looked_up, say
from parlour._contract.game import Refusal
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import (
    ANSWER,
    BLOCKED,
    MARK,
    PASS,
    POP,
    SHOOT,
    SWAP,
    SWORD,
    TAKE,
    Drop,
    State,
)
from parlour.kit._boards.wording.cell_names import area_in_words, cell_name
from parlour.kit._boards.wording.step_refusals import StepRefusals, marks
from parlour.kit.grids import Square


def is_outflanking(rules: PieceRules) -> bool:
    return (
        rules.compulsory == "always"
        and rules.plan.by == {"flanking"}
        and not rules.plan.moves_pieces
    )


def sword_name(rules: PieceRules) -> str:
    return looked_up(rules.words["look.sword"], "counter")


class Refusals:
    def __init__(self, rules: PieceRules) -> None:
        self._rules, self._plan, self.steps = rules, rules.plan, StepRefusals(rules)

    def of(self, state: State, picks: tuple[str, ...]) -> Refusal | None:
        rules, seat = self._rules, state.turns.seat
        route = [square for pick in picks if (square := self._plan.grid.named(pick))]
        if picks[0] in (PASS, SWAP) or (rules.placing.columns and not self._plan.moves_pieces):
            return self._of_word(state, picks[0])
        if missing := [
            p for p in picks if re.fullmatch(r"[a-z]\d+", p) and not self._plan.grid.named(p)
        ]:
            return Refusal(say("the board has no cell {name}", name=missing[0]))
        if not route:
            return None
        if blocked := [square for square in route if state.board[square] == BLOCKED]:
            return Refusal(say("{square} is blocked", square=blocked[0]), marks(blocked))
        if state.duty in (TAKE, SHOOT, MARK, ANSWER):
            return self._of_duty(state, route[-1])
        code = state.board[route[0]]
        is_own = code is not None and rules.types[code].seat == seat and rules.types[code].patterns
        piece = rules.effects.plain[seat] or self._held(state)
        places = not self._plan.moves_pieces or (code is None and rules.hand(state, seat))
        is_placing = rules.words["placing.first"] and rules.hand(state, seat) and len(route) == 1
        if is_placing and code is not None:
            return Refusal(say("{square} is taken", square=route[0]))
        if not piece and code is None and len(route) == 1 and (hand := rules.hand(state, seat)):
            example = Drop(route[0], rules.drop_letter(hand[0]))
            return Refusal(say("choose a piece from your hand first, as in {move}", move=example))
        if piece and places and not is_own and len(set(route)) == 1:
            return self.of_placing(state, piece, route[0])
        return self.steps.of_route(state, route, len(picks) > len(route))

    def of_placing(self, state: State, piece: PieceType, square: Square | None) -> Refusal | None:
        rules, placing, seat = self._rules, self._rules.placing, state.turns.seat
        if piece.code == SWORD and not placing.swords_left(state):
            if rules.words["placing.swords"]:
                return Refusal(say("{sword} is taken", sword=sword_name(rules)))
            return Refusal(say("{sword} is not in this game", sword=sword_name(rules)))
        if square is None:
            return None
        if state.board[square] is not None:
            return Refusal(say("{square} is taken", square=cell_name(self._plan, square)))
        if state.duty:
            return self._of_duty(state, square)
        piece = rules.placing.stock[seat][0] if piece.code == SWORD else piece
        if placing.in_hand(state, piece) <= 0:
            if rules.effects.plain[seat]:
                return Refusal(say("you have no counters left"))
            return Refusal(say("you have no {piece} in hand", piece=piece.name))
        move = (
            square if piece is rules.effects.plain[seat] else Drop(square, rules.drop_letter(piece))
        )
        legal = rules.moves(state)
        if move in legal:
            return None
        return (
            self._closed(state, piece, square)
            or self.steps.of_fault(state, move)
            or self._idle(state, square)
        )

    def _held(self, state: State) -> PieceType | None:
        stock = self._rules.placing.stock[state.turns.seat]
        return stock[0] if stock and not self._plan.moves_pieces else None

    def _closed(self, state: State, piece: PieceType, square: Square) -> Refusal | None:
        plan, placing, board, seat = self._plan, self._rules.placing, state.board, state.turns.seat
        if square not in piece.placed_on:
            return Refusal(
                say(
                    "the {piece} may be placed only on {cells}",
                    piece=piece.name,
                    cells=area_in_words(plan, piece.placed_on),
                )
            )
        if placing.is_opening(board) and square not in placing.opening:
            left = marks(s for s in placing.opening if board[s] is None)
            if len(placing.opening) == 4:
                return Refusal(say("the four centre squares are filled first"), left)
            return Refusal(
                say("{cells} must be filled first", cells=area_in_words(plan, placing.opening)),
                left,
            )
        alike = [
            s for s in plan.grid.squares if s.column == square.column and board[s] == piece.code
        ]
        if piece["per_file"] != "unlimited" and len(alike) >= piece["per_file"]:
            return Refusal(
                say("you already have a {piece} in that file", piece=piece.name), marks(alike)
            )
        if "leads" in plan.by and (
            barring := placing.barring(board, plan.lines_through[square], seat)
        ):
            names, most = listed(line.name for line in barring), self._rules.captures.most_lead
            reason = say(
                "you would lead {names} by more than {count}",
                names=names,
                count=say("two") if most == 2 else most,
            )
            return Refusal(reason, marks(other for line in barring for other in line))
        if plan.words["placing.next_to_own"] and not placing.is_next_to_own(board, square, seat):
            return Refusal(say("a piece is placed only next to one of your own"))
        if (
            "enclosing" in plan.by
            and not plan.words["placing.suicide"]
            and placing.is_suicide(board, square, seat)
        ):
            return Refusal(say("it would have no liberty there, and would capture nothing"))
        return None

    def _idle(self, state: State, square: Square) -> Refusal | None:
        """The placing is sound in itself, but captures too little."""
        rules = self._rules
        if not rules.compulsory:
            return None  # a rule in Python has closed it
        legal = [str(move) for move in rules.moves(state) if isinstance(move, Square)]
        if not is_outflanking(rules):
            return Refusal(say("you must capture when you can"), legal)
        if not legal:
            return Refusal(say("you cannot outflank anything, so you must pass"))
        near = (state.board[other] for other in self._plan.neighbours[square])
        if not any(code is not None and self._plan.rivals[state.turns.seat][code] for code in near):
            return Refusal(say("a disc must go next to one of your rival's, to outflank it"), legal)
        return Refusal(
            say(
                "no line of your rival's discs runs from {square} to one of your own", square=square
            ),
            legal,
        )

    def _of_duty(self, state: State, square: Square) -> Refusal | None:
        rules, code = self._rules, state.board[square]
        legal = [move for move in rules.moves(state) if isinstance(move, Square)]
        if square in legal or (state.duty == MARK and code is not None):
            return None
        if state.duty == TAKE:
            if code is not None and self._plan.rivals[state.turns.seat][code]:
                return Refusal(
                    say("a piece in a mill may be taken only if there is no other"), marks(legal)
                )
            return Refusal(say("you must first take one of your rival's pieces"), marks(legal))
        if state.duty == SHOOT:
            return Refusal(
                say("you must now shoot, to a cell that the piece could move to"), marks(legal)
            )
        if state.duty in (MARK, ANSWER):
            return Refusal(say("play has stopped, and the dead stones are being agreed"))
        return Refusal(
            say("the piece that has captured must go on, by a capture that is open to it")
        )

    def _of_word(self, state: State, pick: str) -> Refusal | None:
        rules, columns = self._rules, self._rules.placing.columns
        legal = [str(move) for move in rules.moves(state)]
        if pick in legal:
            return None
        if pick == SWAP:
            return Refusal(
                say("only the opening move may be swapped, and only under the swap rule")
            )
        if pick == PASS:
            if is_outflanking(rules):
                return Refusal(say("you may pass only when you cannot outflank anything"), legal)
            if "leads" in self._plan.by:
                return Refusal(say("you may pass only when no square is open"))
            return Refusal(say("you may not pass while you have a move"))
        if pick.startswith(POP) and not rules.words["placing.pop_out"]:
            return Refusal(say("discs may be taken out only under the pop out rule"))
        if pick.startswith(POP):
            return Refusal(say("you may take out only a disc of your own from the bottom row"))
        name = pick[0] if self._plan.grid.named(pick) else pick
        if name not in columns:
            return Refusal(
                say("a move is the letter of a column, from a to {name}", name=max(columns))
            )
        if not (landing := rules.placing.landing(state.board, columns[name])):
            return Refusal(say("column {name} is full", name=name), marks(columns[name]))
        piece = rules.effects.plain[state.turns.seat]
        return (piece and name not in legal and self._closed(state, piece, landing)) or None
