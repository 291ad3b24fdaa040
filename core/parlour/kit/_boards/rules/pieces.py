"""The legal moves of a game whose pieces are placed and moved."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from parlour._contract.rng import Rng
from parlour.kit._boards.language.boards import heading
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.captures import Captures
from parlour.kit._boards.rules.castling import Castling, shuffled
from parlour.kit._boards.rules.check import Check
from parlour.kit._boards.rules.effects import Effects
from parlour.kit._boards.rules.placing import Placing
from parlour.kit._boards.rules.steps import Steps
from parlour.kit._boards.rules.territory import owners
from parlour.kit._boards.state import (
    AGREE,
    ANSWER,
    CHAIN,
    MARK,
    PASS,
    POP,
    RESUME,
    SHOOT,
    SWAP,
    TAKE,
    Drop,
    Move,
    Position,
    State,
    Step,
)
from parlour.kit.grids import Square
from parlour.kit.turns import Turns

_Judge = Callable[[Move], bool]


class PieceMoves(Rules):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        words, self.types = plan.words, plan.types
        self.steps, self.captures = Steps(plan, self.army), Captures(plan)
        self.check, self.placing = Check(plan, self.steps), Placing(plan, self.captures)
        self.castling = Castling(plan, self.check, self.steps.step)
        self.effects = Effects(plan, self.captures, self.castling, self.placing)
        self.compulsory, self.ko = words["captures.compulsory"], words["turn.ko"]
        self.has_royals = any(self.check.royals)
        self._crowns = any(  # whether a move can make a new royal piece
            (each.royal and each.supply) or any(t.royal for t in each.promotions)
            for each in plan.types
        )
        self._movers = [{t.code for t in plan.of_seat(s) if t.patterns} for s in plan.seats]
        self.is_simple = not (self.has_royals or self.ko != "none" or self.compulsory == "always")
        # Then what a placing captures does not depend on the piece's being there yet.
        self.only_flanks = (
            plan.by == {"flanking"}
            and words["placing.captures"]
            and words["captures.chain"] is not True
            and not any(each.safe_in or each.guarded_in for each in plan.types)
        )
        self._drops = [
            [Drop(s, self.drop_letter(t)) for s in plan.grid.squares] for t in plan.types
        ]

    def setup(self, rng: Rng) -> State:
        plan, nothing = self.plan, (0,) * self.plan.players
        board = shuffled(plan, self.castling, rng) if self.words["shuffled"] else plan.start
        return State(
            board,
            Turns(plan.players),
            nothing,
            (0,) * plan.owned,
            castles=self.castling.first_rights(board),
            checks=nothing if "give # checks" in self.forms else (),
        )

    def moves(self, state: State) -> Sequence[Move]:
        if state.duty:
            return self.duties(state)
        seat = state.turns.seat
        found = self.narrowed(state, list(self.options(state, seat)))
        if self.words["turn.swap"] and state.played == 1 and not state.made and state.last:
            found += [SWAP] if found and self.effects.swapped(state) else []
        if self.passing == "always" or (self.passing != "never" and not found):
            found += [] if self.checkers(state, seat) else [PASS]
        return found

    def can_move(self, state: State, seat: int) -> bool:
        if state.duty:
            return True
        if self.is_simple and not self.plan.moves_pieces and not self.words["placing.pop_out"]:
            return any(self.placing.has_room(state, t, seat) for t in self.hand(state, seat))
        return next(self.options(state, seat), None) is not None

    def options(self, state: State, seat: int) -> Iterator[Move]:
        """The legal moves, but for any duty to capture in place of them."""
        found = self.attempts(state, seat)
        return found if self.is_simple else filter(self.judge(state, seat), found)

    def attempts(self, state: State, seat: int) -> Iterator[Move]:
        """What the pieces could do, whatever came of it."""
        board, placing, hand = state.board, self.placing, self.hand(state, seat)
        if (movers := self._movers[seat]) and not (hand and self.words["placing.first"]):
            of_piece = self.steps.of_piece
            for square, code in zip(self.plan.grid.squares, board, strict=True):
                if code in movers:
                    yield from of_piece(state, square, code or 0)
            if state.castles and not self.checkers(state, seat):
                yield from self.castling.moves(state, seat)
        for piece in hand:
            squares: Iterator[Square] | list[Square] = placing.squares(state, piece, seat)
            swords = piece is hand[0] and placing.swords_left(state)
            squares = list(squares) if swords else squares
            if piece is not self.effects.plain[seat]:
                yield from map(self._drops[piece.code].__getitem__, squares)
            else:
                yield from (s.name[0] for s in squares) if placing.columns else squares
            yield from map(Drop, squares if swords else ())
        for letter, column in placing.columns.items() if self.words["placing.pop_out"] else ():
            if board[column[0]] is not None and self.types[board[column[0]] or 0].seat == seat:
                yield POP + letter

    def hand(self, state: State, seat: int) -> list[PieceType]:
        return [each for each in self.placing.stock[seat] if self.placing.in_hand(state, each) > 0]

    def drop_letter(self, piece: PieceType) -> str:
        return piece.letter if self.steps.step is Step else piece.letter.upper()

    def judge(self, state: State, seat: int) -> _Judge:
        """Whether an attempt is legal. Only one that could be at fault is tried on a board."""
        must_capture = self.compulsory == "always" and not self.placing.is_opening(state.board)
        doubtful = self._doubtful(state, seat)

        def is_legal(move: Move) -> bool:
            if must_capture and not self.takes_something(state, move, seat):
                return False
            if doubtful is not None:
                if isinstance(move, Step):
                    if doubtful.isdisjoint(move.squares) and doubtful.isdisjoint(move.taken):
                        return True
                elif self.effects.target(state, move) not in doubtful:
                    return not self.mates_by_drop(state, move, seat)
            return not self.fault(state, move, seat)

        return is_legal

    def fault(self, state: State, move: Move, seat: int) -> str:
        """What the position after an attempt shows to be wrong with it."""
        after = state._replace(board=self.effects.of(state, move, seat).board)
        if self.ko != "none" and any(after.board == board for board, _, _ in self._recalled(state)):
            return "ko"
        if not self.has_royals:
            return ""
        kings, rivals = self.check.kings, [s for s in self.plan.seats if self.plan.rivals[seat][s]]
        if len(kings(after.board, seat)) < len(kings(state.board, seat)):
            return "regicide"
        if (
            any(kings(state.board, s) and not kings(after.board, s) for s in rivals)
            and self.plan.players == 2
        ):
            return ""
        if self.checkers(after, seat):
            return "check"
        if self.words["turn.no_checks"] and any(self.checkers(after, s) for s in rivals):
            return "gives check"
        return "mate" if self.mates_by_drop(state, move, seat) else ""

    def mates_by_drop(self, state: State, move: Move, seat: int) -> bool:
        if not (self.has_royals and isinstance(move, Drop | Square)):
            return False
        piece, square = self.effects.placed_by(move, seat), self.effects.target(state, move)
        rival = state.turns._replace(seat=seat).next().seat
        if piece["drops_mate"] or square is None:
            return False
        if not any(
            king in ray.cells
            for king in self.check.kings(state.board, rival)
            for ray in piece.rays(square)
        ):
            return False
        after = state._replace(board=self.effects.of(state, move, seat).board)
        return bool(self.checkers(after, rival)) and not self.can_move(after, rival)

    def takes_something(self, state: State, move: Move, seat: int) -> bool:
        if isinstance(move, Step):
            return bool(
                move.taken or (self.captures.ways and self.effects.of(state, move, seat).lost)
            )
        square = self.effects.target(state, move)
        if square and self.only_flanks and not self.effects.captures:
            return any(self.captures.flanked(state.board, square, seat))
        return bool(self.effects.of(state, move, seat).lost)

    def narrowed(self, state: State, moves: list[Move]) -> list[Move]:
        """The captures that must be preferred, if there are any."""
        seat = state.turns.seat
        taking = (
            [m for m in moves if self.takes_something(state, m, seat)]
            if self.compulsory is True
            else []
        )
        moves = taking or moves
        if (
            len(moves) > 1
            and self.words["captures.priority"]
            and (taking or self.compulsory == "always")
        ):
            ranks = [self._greatness(state, move) for move in moves]
            best = max(ranks)
            return [move for move, rank in zip(moves, ranks, strict=True) if rank == best]
        return moves

    def duties(self, state: State) -> list[Move]:
        board, seat, last, duty = state.board, state.turns.seat, state.last, state.duty
        squares, rivals = self.plan.grid.squares, self.plan.rivals[seat]
        if duty == TAKE:
            men = [s for s in squares if board[s] is not None and rivals[board[s] or 0]]
            men = [square for square in men if not self.steps.is_safe(board, square)]
            return [*([s for s in men if not self.captures.is_in_mill(board, s)] or men)]
        if duty == MARK:
            stones = (s for s in squares if board[s] is not None and (board[s] or 0) >= 0)
            return [AGREE, *sorted({min(self.captures.group(board, s)[0]) for s in stones})]
        if duty == ANSWER:
            return [AGREE, RESUME]
        steps = (
            self.steps.of_piece(state, last, board[last] or 0)
            if last and board[last] is not None
            else []
        )
        if duty == SHOOT:
            return [*dict.fromkeys(step.squares[-1] for step in steps if not step.taken)]
        is_legal = self.judge(state, seat)
        going = [
            s for s in steps if self._goes_on(state, s) and self.takes_something(state, s, seat)
        ]
        found: list[Move] = list(filter(is_legal, going)) if duty == CHAIN else []
        return [*found, PASS] if found and self.words["captures.chain"] is not True else found

    def checkers(self, state: State, seat: int) -> list[Square]:
        return self.check.checkers(state, seat) if self.has_royals else []

    def army(self, state: State, seat: int) -> int:
        own, count = self.plan.of_seat(seat), state.board.count
        standing = sum(count(each.code) for each in own)
        if not standing and self.words["placing.next_to_own"]:  # its hand is of no use
            return 0
        return standing + sum(self.placing.in_hand(state, each) for each in own)

    def tally(self, state: State) -> list[float]:
        plan, count = self.plan, self.words["ends.count"]
        if count == "area":
            return list(map(owners(plan, state.board, state.trail).count, plan.seats))
        if count == "pieces":
            return [sum(state.board.count(t.code) for t in plan.of_seat(s)) for s in plan.seats]
        return super().tally(state)

    def position(self, state: State) -> Position:
        hands = self.placing.is_limited and state.placed
        rest = state.castles, state.passant, hands, self.counts_captures and state.captured
        return (
            state.board,
            state.turns.seat,
            (*rest, state.checks, state.duty, state.made, state.trail),
        )

    def told_by(self, rest: Any) -> dict[str, Any]:
        names = ("castles", "passant", "placed", "captured", "checks", "duty", "made", "trail")
        return {name: told for name, told in zip(names, rest, strict=True) if told is not False}

    def _recalled(self, state: State) -> Sequence[Position]:
        return state.earlier[-1:] if self.ko == "simple" else state.earlier

    def _doubtful(self, state: State, seat: int) -> set[int] | None:
        """The cells that an illegal attempt must touch, or None if it could be any."""
        board, found = state.board, set[int]()
        if self.has_royals:
            has_side_effects = self.captures.ways or "explosion" in self.plan.by or self._crowns
            if has_side_effects or self.words["turn.no_checks"] or self.checkers(state, seat):
                return None
            found.update(self.check.tender(board, seat))
        if self.ko != "none":
            if (
                self.plan.moves_pieces
                or self.plan.owned > self.plan.players
                or self.words["placing.suicide"]
            ):
                return None
            # A board comes back only if it had just one more of the mover's stones.
            wanted = board.count(seat) + 1
            for old, _, _ in self._recalled(state):
                if old.count(seat) == wanted or self.words["captures.fate"] == "turned":
                    found.update(n for n, code in enumerate(old) if code == seat != board[n])
        return found

    def _goes_on(self, state: State, step: Step) -> bool:
        """A chain by approach must turn and never come back, and a straight one must not turn."""
        same_way = len(state.trail) > 1 and heading(*state.trail[-2:]) == heading(*step.squares[:2])
        if self.plan.by & {"approach", "withdrawal"}:
            return not (same_way or step.squares[-1] in state.trail)
        return same_way or self.words["captures.chain"] != "optional, in a straight line"

    def _greatness(self, state: State, move: Move) -> list[object]:
        board, seat = state.board, state.turns.seat
        is_direct = isinstance(move, Step) and not self.captures.ways
        lost: Collection[int | None] = [board[s] for s in getattr(move, "taken", ())]
        values = [
            self.types[c or 0].value
            for c in (lost if is_direct else self.effects.of(state, move, seat).lost)
        ]
        taker = self.types[board[move.squares[0]] or 0].value if isinstance(move, Step) else 0
        measures = {"most pieces": len(values), "greatest value": sum(values)}
        ranks = {**measures, "most valuable taker": taker, "most valuable first": values}
        return [ranks[each] for each in self.words["captures.priority"]]
