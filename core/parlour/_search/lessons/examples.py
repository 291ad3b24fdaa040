"""Finding a position for each topic, and taking from it every piece that does not matter."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from parlour._base.blame import blame
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._search.answers import Answers, Sequel
from parlour._search.lessons.practice import (
    Setup,
    can_shrink,
    practice_game,
    rules_of,
    setup_of,
    state_of,
)
from parlour._search.lessons.topics import Topic, topics_of
from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import PASS, SWAP, State
from parlour.kit.described_boards import DescribedBoard
from parlour.kit.grids import Square

_SECONDS = 8.0  # only a guard: work is what limits the search, so that each machine teaches alike
_PLIES, _PATIENCE, _WORK = 160, 1500, 30_000  # of one game; and in all, plies and moves tried
_TRIES = 2000


class Example(NamedTuple):
    """A lesson. Its position is a `setup` and then any `lead_in`, in a `practice_game`.

    With no `answers` it is only to be read. `reach` are the cells that its piece could go to.
    """

    title: str
    story: str
    task: str
    is_small: bool
    can_end: bool
    setup: Setup
    lead_in: tuple[str, ...] = ()
    answers: Answers | None = None
    star: str = ""
    reach: tuple[str, ...] = ()
    has_scores: bool = False  # whether they bear on it


class _Ply(NamedTuple):
    before: tuple[State, str] | None  # the state and the move that led here
    state: State
    moves: Sequence[Any]
    move: Any  # that was played
    is_last: bool
    is_lopsided: bool  # whether the mover may well have a win


def examples_for(line: Line, cancelled: Cancelled = never) -> list[Example]:
    """A topic goes on a small board only if it is put in the very same words there."""
    game: Any = line.game
    with blame(game.id, 3 * _SECONDS):
        topics, found = topics_of(game), dict[int, Example]()
        if can_shrink(game):
            small, moves = (
                topics_of(practice_game(game, True, True)),
                rules_of(game).plan.moves_pieces,
            )
            fitting = {
                number: each
                for number, (topic, each) in enumerate(zip(topics, small, strict=False))
                if topic.story == each.story
                and (each.found in ("alone", "among rivals") or not moves)
            }
            found = _Finder(game, True).examples(fitting, Stop(_SECONDS, cancelled))
        rest = {number: topic for number, topic in enumerate(topics) if number not in found}
        found |= _Finder(game, False).examples(rest, Stop(_SECONDS, cancelled))
        start = setup_of(game.setup(Rng(1)))
    unshown = (Example(topic.title, topic.story, "", False, True, start) for topic in topics)
    return [found.get(number, each) for number, each in enumerate(unshown)]


class _Finder:
    def __init__(self, game: DescribedBoard, is_small: bool) -> None:
        self._is_small, self._rng, self._work = is_small, Rng("lessons"), 0
        self._game, self._endless = (practice_game(game, is_small, end) for end in (True, False))
        self._rules: Any = rules_of(self._game)
        self._plan, real = self._rules.plan, rules_of(game).plan
        self._fresh = setup_of(self._game.setup(Rng(1)))
        cells = zip(real.grid.squares, real.start, strict=False)
        self._colours = {(at.column + at.row) % 2 for at, code in cells if code is not None}

    def examples(self, topics: dict[int, Topic], stop: Stop) -> dict[int, Example]:
        found: dict[int, Example | None] = {}
        for number, topic in topics.items():
            if topic.found in ("alone", "among rivals"):
                found[number] = (self._alone if topic.found == "alone" else self._among_rivals)(
                    topic
                )
        wanted = {
            number: topic
            for number, topic in topics.items()
            if number not in found and topic.found != "nowhere"
        }
        for number, ply in enumerate(self._random_play() if wanted else ()):
            # The first side's example is preferred, so that the board does not keep turning round.
            is_first = not ply.state.turns.seat
            for key, topic in list(wanted.items()):
                new = self._in(ply, topic) if is_first or key not in found else None
                found |= {key: new} if new else {}
                if (new and is_first) or (key in found and number > _PATIENCE):
                    del wanted[key]
            if not wanted or self._work > _WORK or stop():
                break
        return {number: example for number, example in found.items() if example}

    def _in(self, ply: _Ply, topic: Topic) -> Example | None:
        if topic.found == "count":
            return self._counted(topic, ply.state, ply.move) if ply.is_last else None
        tried = ply.moves if topic.found == "every" else [ply.move]
        if topic.found == "ending":
            # Random play may pass a win by for ever, so where one is likely each move is tried.
            tried = ply.moves if ply.is_lopsided else [ply.move] * ply.is_last
            self._work += len(tried)
        shown = next((each for each in tried if topic.test(ply.state, each)), None)
        return None if shown is None else self._from_play(topic, ply.before, ply.state, shown)

    def _random_play(self) -> Iterator[_Ply]:
        """Of three games with armies, one begins with fewer pieces and one with a side routed."""
        game, rng, has_armies = self._game, self._rng, self._plan.moves_pieces
        for number in count():
            setup, before, victor = setup_of(game.setup(rng)), None, number // 6 % 2
            is_routed = has_armies and number % 3 == 2
            for cell, code in enumerate(setup.board if has_armies and number % 3 else ()):
                is_spared = is_routed and code is not None and self._plan.types[code].seat == victor
                if rng.below(6 if is_routed else 2) and not is_spared and self._may_go(setup, cell):
                    setup = _without(setup, cell)
            state, self._work = state_of(game, setup), self._work + 1
            most = _PLIES // (1 + is_routed) if has_armies else 5 * _PLIES
            for _ in range(0 if game.outcome(state) else most):
                moves, self._work = game.moves(state), self._work + 4
                move = rng.choice([each for each in moves if self._is_lively(state, each)] or moves)
                after = game.apply(state, move, rng)
                is_last, is_ahead = bool(game.outcome(after)), state.turns.seat == victor
                is_likely = is_ahead and (is_routed or (not has_armies and number > 9))
                yield _Ply(before, state, moves, move, is_last, is_likely)
                if is_last:
                    break
                state, before = after, (state, str(move))
            if self._work > _WORK:
                return

    def _is_lively(self, state: State, move: Any) -> bool:
        """A game of area ends only if nobody fills their own eyes, and the count is agreed."""
        if not getattr(self._rules, "agrees_on_dead", False) or move in (PASS, SWAP):
            return move not in (PASS, SWAP)
        if state.duty:
            return bool(move == self._game.automatic(state))
        beside = self._plan.neighbours[move] if isinstance(move, Square) else ()
        return any(state.board[cell] != state.turns.seat for cell in beside)

    def _counted(self, topic: Topic, state: State, move: Any) -> Example | None:
        """The end of a game in which each side has something to count, and neither won outright."""
        tally = self._rules.tally(end := self._game.apply(state, move, Rng(0)))
        endings = (each for each in topics_of(self._game) if each.found == "ending")
        if 2 * min(tally) < max(tally) or any(each.test(state, move) for each in endings):
            return None
        return Example(
            topic.title,
            topic.story,
            "",
            self._is_small,
            False,
            setup_of(end)._replace(seat=0),
            has_scores=True,
        )

    def _from_play(self, topic: Topic, before: Any, state: State, move: Any) -> Example | None:
        """The move before is played again if the position alone does not say enough."""
        starts: list[tuple[State, tuple[str, ...]]] = [(state, ())]
        for start, lead_in in starts + ([(before[0], (before[1],))] if before else []):
            if self._shows(topic, setup := setup_of(start), lead_in, str(move)):
                return self._example(topic, self._pared(topic, setup, lead_in, str(move)), lead_in)
        return None

    def _pared(self, topic: Topic, setup: Setup, lead_in: tuple[str, ...], move: str) -> Setup:
        if not isinstance(self._rules, PieceRules):
            return setup
        fresh, last = self._fresh, None
        for simpler in ({"captured": fresh.captured}, {"placed": fresh.placed}):
            if self._shows(topic, other := setup._replace(**simpler), lead_in, move):  # type: ignore[arg-type]
                setup = other
        while setup != last and setup.board != fresh.board:
            last = setup
            for cell in range(len(setup.board)):
                fewer = _without(setup, cell)
                is_spare = self._may_go(setup, cell) and self._sides(fewer) == self._sides(setup)
                if is_spare and self._shows(topic, fewer, lead_in, move):
                    setup = fewer
        return setup

    def _sides(self, setup: Setup) -> set[int | None]:
        """The armies on the board. A rule about a rival means nothing with none there."""
        codes = (code for code in setup.board if code is not None and code >= 0)
        return {self._plan.types[code].seat for code in codes if self._plan.moves_pieces}

    def _may_go(self, setup: Setup, cell: int) -> bool:
        code, columns = setup.board[cell], self._rules.placing.columns.values()
        if code is None or self._plan.types[code].royal or self._plan.start[cell] == code < 0:
            return False
        above = (each[each.index(cell) + 1 :] for each in columns if cell in each)
        return all(setup.board[other] is None for other in next(above, ()))

    def _position(self, topic: Topic, setup: Setup, lead_in: tuple[str, ...]) -> State | None:
        """None if it could not come about, or if the game is over."""
        game = self._game if topic.found == "ending" else self._endless
        state = state_of(game, setup)
        for text in (*lead_in, ""):
            waiting = (seat for seat in self._plan.seats if seat != state.turns.seat)
            if game.outcome(state) or any(self._rules.checkers(state, seat) for seat in waiting):
                return None
            if text:
                if (move := _named(game, state).get(text)) is None:
                    return None
                state = game.apply(state, move, chance := Rng(0))
                if chance.used:
                    return None
        return state

    def _shows(self, topic: Topic, setup: Setup, lead_in: tuple[str, ...], text: str) -> bool:
        state = self._position(topic, setup, lead_in)
        move = state and _named(self._game, state).get(text)
        return state is not None and move is not None and bool(topic.test(state, move))

    def _right_moves(self, topic: Topic, setup: Setup, lead_in: tuple[str, ...] = ()) -> list[Any]:
        state = self._position(topic, setup, lead_in)
        return [m for m in self._game.moves(state) if topic.test(state, m)] if state else []

    def _example(self, topic: Topic, setup: Setup, lead_in: tuple[str, ...] = ()) -> Example:
        state, can_end = self._position(topic, setup, lead_in), topic.found == "ending"
        assert state
        moves = self._right_moves(topic, setup, lead_in)
        answers = {str(move): Sequel() if can_end else self._rest(state, move) for move in moves}
        return Example(
            *topic[:3],
            self._is_small,
            can_end,
            setup,
            lead_in,
            answers,
            has_scores=self._rules.counts_captures,
        )

    def _rest(self, state: State, move: Any, most: int = 3) -> Sequel:
        """Any moves will do for what is left of the turn."""
        game, after = self._endless, self._endless.apply(state, move, Rng(0))
        goes_on = after.turns.seat == state.turns.seat and self._plan.family != "race"
        if not (goes_on and most) or game.outcome(after):
            return Sequel()
        most = most - 1 if after.duty else 0
        return Sequel((), {str(m): self._rest(after, m, most) for m in game.moves(after)})

    def _cells_for(self, piece: PieceType) -> list[Square]:
        """Where all the pieces start on one colour, they keep to it."""
        cells = piece.keeps_to - piece.promotes_in - self._plan.skipped
        free = (at for at in sorted(cells) if not (self._plan.start[at] or 0) < 0)
        return [at for at in free if (at.column + at.row) % 2 in (self._colours or (0, 1))]

    def _set_out(self, piece: PieceType, others: dict[int, int]) -> Setup:
        plan, fresh = self._plan, self._fresh
        board = [
            others.get(at, code if code and code < 0 else None)
            for at, code in enumerate(fresh.board)
        ]
        placed = (each.supply % ENDLESS for each in plan.types[: plan.owned])  # hands are empty
        return fresh._replace(
            board=tuple(board), seat=piece.seat or 0, placed=tuple(placed), played=9, castles=()
        )

    def _alone(self, topic: Topic) -> Example | None:
        """Where it has the most moves, and then nearest the middle. The star is the farthest."""
        piece, grid = self._plan.types[topic.piece], self._plan.grid

        def merit(cell: Square) -> tuple[int, float]:
            moves = self._right_moves(topic, self._set_out(piece, {cell: int(piece.code)}))
            return len(moves), -_apart(cell, grid.width / 2 - 0.6, grid.height / 2 - 0.6)

        if (cell := max(self._cells_for(piece), key=merit, default=None)) is None:
            return None
        setup = self._set_out(piece, {cell: int(piece.code)})
        if not self._right_moves(topic, setup):  # it may need another to hop over
            crowded = self._among_rivals(topic)
            setup = crowded.setup if crowded else setup
        if not (moves := self._right_moves(topic, setup)):
            return None
        cell, ends = moves[0].squares[0], [move.squares[-1] for move in moves]
        star = max(ends, key=lambda end: (_apart(end, cell.column, cell.row), end))
        example, right = (
            self._example(topic, setup),
            [str(m) for m in moves if m.squares[-1] == star],
        )
        answers = {move: rest for move, rest in (example.answers or {}).items() if move in right}
        return example._replace(answers=answers, star=str(star), reach=tuple(map(str, ends)))

    def _among_rivals(self, topic: Topic) -> Example | None:
        piece, rng = self._plan.types[topic.piece], self._rng
        rivals = [t for t in self._plan.types if self._plan.rivals[piece.seat or 0][t.code]]
        rival = next((each for each in rivals if each.is_in_army and not each.royal), None)
        own, theirs = self._cells_for(piece), self._cells_for(rival) if rival else []
        for _ in range(_TRIES if own and theirs else 0):
            pieces = {int(rng.choice(theirs)): int(rival.code) for _ in range(3)}  # type: ignore[union-attr]
            setup = self._set_out(piece, pieces | {int(rng.choice(own)): int(piece.code)})
            if moves := self._right_moves(topic, setup):
                return self._example(topic, self._pared(topic, setup, (), str(moves[0])))
        return None


def _named(game: DescribedBoard, state: State) -> dict[str, Any]:
    return {str(move): move for move in game.moves(state)}


def _without(setup: Setup, cell: int) -> Setup:
    board = (*setup.board[:cell], None, *setup.board[cell + 1 :])
    return setup._replace(board=board, castles=tuple(at for at in setup.castles if at != cell))


def _apart(cell: Square, column: float, row: float) -> float:
    return (cell.column - column) ** 2 + (cell.row - row) ** 2
