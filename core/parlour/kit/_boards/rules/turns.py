"""From one state of a game of pieces to the next: hands, counts, duties and whose turn it is."""

from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.effects import Effect
from parlour.kit._boards.rules.pieces import PieceMoves
from parlour.kit._boards.rules.territory import looking_dead
from parlour.kit._boards.state import (
    AGREE,
    ANSWER,
    CHAIN,
    MARK,
    OVER,
    PASS,
    RESUME,
    SHOOT,
    SWAP,
    SWORD,
    TAKE,
    Board,
    Move,
    Position,
    State,
    Step,
)
from parlour.kit.grids import Square
from parlour.kit.turns import Turns


class PieceRules(PieceMoves):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        words = self.words
        self._keeps = words["captures.fate"] == "kept"
        self._recalls = self.ko != "none" or "# repetitions" in self.forms
        self._follows_ids = plan.moves_pieces or words["placing.pop_out"]
        self._has_passant = any(each.passed_in for each in plan.types)
        self.has_duties = bool(
            "mills" in plan.by
            or (words["captures.chain"] and plan.moves_pieces)
            or any(each["shoots"] != "nothing" for each in plan.types)
        )
        is_single = words["turn.moves"] == [1] and words["placing.per_turn"] == "auto"
        self.is_single = is_single and not words["turn.again"]
        self.agrees_on_dead = words["ends.count"] == "area" and "enclosing" in plan.by

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        seat, duty = state.turns.seat, state.duty
        if duty in (MARK, ANSWER):
            return self._marked(state, move)
        if move == PASS:
            return self._finished(state, seat) if duty else self._passed(state)
        if move == SWAP and (swapped := self.effects.swapped(state)):
            placed = tuple(state.placed[code ^ 1] for code in range(len(state.placed)))
            after = state._replace(
                board=swapped[0], last=swapped[1], placed=placed, mover=seat, ids=()
            )
            return self.handed_on(after, state.turns.next())
        if duty in (TAKE, SHOOT) and isinstance(move, Square):
            return self._finished(self._duty_done(state, move), seat, captured=duty == TAKE)
        effect = self.effects.of(state, move, seat)
        after = self._after(state, move, effect)
        if after.sword != state.sword:
            return (
                after if self.can_move(after, seat) else self.handed_on(after, after.turns.next())
            )
        if self.has_duties and (owing := self._owing(state, after, move, effect)):
            return owing
        return self._finished(after, seat, bool(effect.lost), is_placing=not effect.journeys)

    def handed_on(self, state: State, turns: Turns) -> State:
        board, checks, mover = state.board, state.checks, state.turns.seat
        if state.sword is not None and state.wielding:
            board = (*board[: state.sword], self.types[SWORD].code, *board[state.sword + 1 :])
        if checks and any(self.checkers(state, s) for s in turns.playing if s != mover):
            checks = _added(checks, mover, 1)
        return state._replace(
            board=board,
            turns=turns,
            played=state.played + 1,
            made=0,
            duty="",
            trail=(),
            checks=checks,
        )

    def _after(self, state: State, move: Move, effect: Effect) -> State:
        seat, (board, end, lost, journeys, is_promotion) = state.turns.seat, effect
        captured, placed, sword, castles = state.captured, state.placed, state.sword, state.castles
        is_progress = is_upset = bool(lost) or is_promotion
        if journeys:
            mover = self.types[state.board[journeys[0][0]] or 0]
            is_progress |= bool(mover.promotions) and isinstance(move, Step)
        elif (code := self.effects.placed_by(move, seat).code) == SWORD:
            sword = end
        else:
            placed = _added(placed, code, 1) if code >= 0 else placed
            is_progress |= not (
                self._keeps or self.words["placing.pop_out"] or self.words["placing.next_to_own"]
            )
        if lost:
            captured = _added(captured, seat, len(lost))
            for each in lost if self._keeps else ():
                placed = _added(
                    placed, self.plan.code(self.types[self.types[each].was].kind, seat), -1
                )
        if castles:
            castles = self._castles_left(
                state, board, seat if getattr(move, "partner", None) else None
            )
        after = State(
            board, state.turns, captured, placed, sword, end,
            0 if is_progress else state.quiet + (not state.made), state.notes, seat, state.played,
            state.made, "", (), 0, 0 if is_upset else state.steady + (not state.made), castles, (),
            state.checks, (), state.disputed, self._earlier(state, is_progress),
            self._ids(state, effect) if self._follows_ids else (),
        )  # fmt: skip
        return self._with_passant(state, after, move) if self._has_passant else after

    def _earlier(self, state: State, is_progress: bool) -> tuple[Position, ...]:
        if not self._recalls or (is_progress and self.ko == "none" and not self._keeps):
            return ()
        is_short = self.ko == "simple" and "# repetitions" not in self.forms
        return (*(() if is_short else state.earlier), self.position(state))

    def _ids(self, state: State, effect: Effect) -> tuple[int, ...]:
        old = state.ids or range(len(state.board))
        ids = list(old)
        for start, end in effect.journeys:
            ids[end] = old[start]
        if effect.end and not effect.journeys:
            ids[effect.end] = self._new_id(state)
        return tuple(ids)

    def _new_id(self, state: State) -> int:
        return max(state.ids, default=len(state.board)) + 1

    def _castles_left(self, state: State, board: Board, castler: int | None) -> frozenset[Square]:
        """After a shuffled start, a king can castle without leaving its cell."""
        old, kings = state.board, self.castling.kings
        stayed = [code.seat for code in kings if code in old and board[old.index(code)] == code]
        kept = [
            s
            for s in state.castles
            if board[s] == old[s] and self.types[old[s] or 0].seat in {*stayed} - {castler}
        ]
        return state.castles if len(kept) == len(state.castles) else frozenset(kept)

    def _with_passant(self, state: State, after: State, move: Move) -> State:
        if not isinstance(move, Step) or move.taken or move.becomes:
            return after
        start, end = move.squares[0], move.squares[-1]
        piece = self.types[state.board[start] or 0]
        rays = (ray for ray in piece.rays(start) if ray.moves and end in ray.cells[ray.first :])
        ray = next(rays, None) if piece.passed_in else None
        passed = (
            [s for s in ray.cells[: ray.cells.index(end)] if s in piece.passed_in] if ray else []
        )
        return self.passing_by(after, tuple(passed), after.turns.next().seat) if passed else after

    def passing_by(self, state: State, passed: tuple[Square, ...], seat: int) -> State:
        """The piece on `last` has passed these cells. That matters only if the seat can take it."""
        offered = state._replace(passant=passed)
        takers = {each.code for each in self.plan.of_seat(seat) if each.passed_in}
        for square, code in zip(self.plan.grid.squares, state.board, strict=True):
            for step in self.steps.of_piece(offered, square, code or 0) if code in takers else ():
                if (
                    step.taken
                    and step.squares[-1] in passed
                    and not self.fault(offered, step, seat)
                ):
                    return offered
        return state

    def _owing(self, state: State, after: State, move: Move, effect: Effect) -> State | None:
        """The state in which the mover has more to do, if there is more that can be done."""
        end = effect.end
        if end is None or (code := after.board[end]) is None:
            return None
        piece, chain, duty = self.types[code], self.words["captures.chain"], ""
        may_mill = "mills" in self.plan.by and (effect.journeys or self.words["placing.captures"])
        if may_mill and self.captures.is_in_mill(after.board, end):
            duty = TAKE
        elif isinstance(move, Step) and piece["shoots"] != "nothing":
            duty = SHOOT
        elif isinstance(move, Step) and effect.lost and chain:
            has_gone_on = chain is True and self.types[state.board[move.squares[0]] or 0].jumps
            duty = "" if has_gone_on else CHAIN
        trail = (
            (*(state.trail or move.squares[:1]), end)
            if isinstance(move, Step) and duty == CHAIN
            else ()
        )
        owing = after._replace(duty=duty, trail=trail)
        return owing if duty and self.duties(owing) else None

    def _duty_done(self, state: State, square: Square) -> State:
        board, seat, ids = list(state.board), state.turns.seat, list(state.ids)
        if state.duty == SHOOT:
            board[square] = self.plan.code(self.types[board[state.last or 0] or 0]["shoots"], seat)
            ids[square] = self._new_id(state)
            return state._replace(board=tuple(board), ids=tuple(ids), last=square, quiet=0, duty="")
        board[square] = None
        captured = _added(state.captured, seat, 1)
        return state._replace(board=tuple(board), captured=captured, quiet=0, steady=0, duty="")

    def _finished(
        self, state: State, seat: int, captured: bool = False, is_placing: bool = False
    ) -> State:
        """One move is complete, and the turn goes on if it has more."""
        if not self.is_single:
            counts, per_turn = self.words["turn.moves"], self.words["placing.per_turn"]
            due = (
                per_turn
                if is_placing and per_turn != "auto"
                else counts[min(state.played, len(counts) - 1)]
            )
            going = state._replace(made=state.made + 1, duty="", trail=(), passant=())
            has_more = going.made < due or (captured and self.words["turn.again"])
            # Giving check ends the turn, or the king could be taken.
            is_calm = has_more and not any(self.checkers(going, other) for other in self.plan.seats)
            if is_calm and self.can_move(going, seat):
                return going
        return self.handed_on(state, state.turns.next())

    def _passed(self, state: State) -> State:
        earlier = self._earlier(state, False)
        after = state._replace(
            last=None, mover=state.turns.seat, passes=state.passes + 1, passant=(), earlier=earlier
        )
        after = self.handed_on(after, state.turns.next())
        is_done = after.passes >= len(after.turns.playing)
        if (
            is_done
            and self.agrees_on_dead
            and not after.disputed
            and len({*after.board} - {None}) > 1
        ):
            return after._replace(duty=MARK, trail=looking_dead(self.plan, after.board), passes=0)
        return after

    def _marked(self, state: State, move: Move) -> State:
        """One player marks the dead, and each other agrees. If not, they play on to settle it."""
        if isinstance(move, Square):
            group = self.captures.group(state.board, move)[0]
            return state._replace(trail=tuple(sorted({*state.trail} ^ {*group})))
        turns, agreed = state.turns.next(), state.passes + (move == AGREE)
        if move == RESUME:
            return state._replace(turns=turns, duty="", trail=(), passes=0, disputed=True)
        return state._replace(
            turns=turns, duty=OVER if agreed >= len(turns.playing) else ANSWER, passes=agreed
        )

    def agreeable(self, state: State) -> Move | None:
        """What a fair player says of the stones that are marked dead."""
        if state.duty != ANSWER:
            return AGREE if state.duty == MARK else None
        seat, fair = state.turns.seat, state._replace(trail=looking_dead(self.plan, state.board))
        marked, due = (2 * (t := self.tally(each))[seat] - sum(t) for each in (state, fair))
        return AGREE if marked >= due else RESUME


def _added(counts: tuple[int, ...], index: int, more: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + more, *counts[index + 1 :])
