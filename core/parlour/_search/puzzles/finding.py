"""Looking through a game for a position that has just one answer."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Literal

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled, never
from parlour._play.line import Line
from parlour._play.record import Record, cut_at, record_of
from parlour._search import boards
from parlour._search.answers import Answers, Sequel
from parlour._search.computers.opponents import choose_move
from parlour._search.puzzles.proofs import Prover, Unproved, Work
from parlour.kit.described_boards import DescribedBoard

Aim = Literal["win", "save", "capture"]

_WORK, _MOST_WORK = 25_000, 120_000  # moves that are tried for one position
_LONGEST, _LAST_PLIES = 200, 8  # of a game
_DEPTHS = {9: 5, 16: 3}  # the most moves of a puzzle with fewer than so many choices, or else 2
_FEWEST_CHOICES = 3
_OPENING = 2  # random moves, so that games differ
_SMALL_SIDE = 9


@attrs.frozen(kw_only=True)
class Puzzle:
    """From the end of a `record`, only one move meets its `aim` within so many `moves`.

    To `save` is to stop a rival who would win in that many. `played` is what was played instead.
    """

    record: Record
    aim: Aim
    moves: int
    answers: Answers
    played: str = ""


def puzzle_from_play(
    line: Line, seed: str, aims: tuple[Aim, ...], least: int, cancelled: Cancelled = never
) -> Puzzle | None:
    """The first in a game against a beginner that takes at `least` that many moves to solve."""
    rng, by_captures = Rng(f"puzzle {seed}"), _is_won_by_area(line.game)
    line = (_on_a_small_board(line) if by_captures else line).dealt(1 + rng.below(30_000))
    better = rng.below(line.game.players)  # or a game of beginners may never near its end
    search, is_quick = _captures_at if by_captures else _puzzles_at, boards.covers(line.game)

    def turns() -> Iterator[int]:
        """Generic search is too slow to try at every move, so it tries only the last."""
        while not (line.position.outcome or line.cursor >= _LONGEST or line.rolled or cancelled()):
            if is_quick and line.cursor > _OPENING:
                yield line.cursor
            level = ("medium" if is_quick else "3") if line.position.to_move == better else "easy"
            level = "random" if line.cursor < _OPENING else level
            line.play(choose_move(line, level, seed=seed, cancelled=cancelled))
        if line.position.outcome and not is_quick:
            yield from range(max(line.cursor - _LAST_PLIES, _OPENING + 1), line.cursor)

    puzzles = (puzzle for turn in turns() for puzzle in search(line, turn, aims, cancelled))
    return next((puzzle for puzzle in puzzles if puzzle.moves >= least), None)


def puzzles_missed(
    line: Line, seats: tuple[int, ...], cancelled: Cancelled = never
) -> list[Puzzle]:
    """Where those seats had one answer, and played something else."""
    found = []
    plies = _LONGEST if boards.covers(line.game) else 2 * _LAST_PLIES
    for turn in range(max(1, line.cursor - plies), line.cursor + 1):
        aims: list[Aim] = []
        aims += ["win"] if turn < line.cursor and line.mover(turn) in seats else []
        aims += ["save"] if line.mover(turn - 1) in seats else []
        for puzzle in () if cancelled() else _puzzles_at(line, turn, tuple(aims), cancelled):
            if (played := line.whole[len(puzzle.record.moves)]) not in puzzle.answers:
                found.append(attrs.evolve(puzzle, played=played))
    return found


def _is_won_by_area(game: Any) -> bool:
    """Then no win is ever near enough to prove, and captures are the puzzles."""
    return isinstance(game, DescribedBoard) and game.in_words()["ends.count"] == "area"


def _on_a_small_board(line: Line) -> Line:
    """If an option gives one. On a large board a proof has too many moves to try."""
    game: Any = line.game
    for name in line.listing.options:
        with suppress(BadInput):
            other: Any = line.listing.build({**line.listing.chosen(game), name: _SMALL_SIDE})
            if len(other.grid.squares) < len(game.grid.squares):
                return Line(line.listing, other, 1)
    return line


def _trial(line: Line, turn: int, cancelled: Cancelled) -> Line | None:
    """A few moves in which the computer wins from there. It only chooses what to prove."""
    trial = Line(line.listing, line.game, 1, first=line.states[turn])
    seat = trial.position.to_move
    choices = max(len(line.at(each).legal) for each in range(max(turn - 3, 0), turn + 1))
    left = next((depth for limit, depth in _DEPTHS.items() if choices < limit), 2)
    while not (trial.position.outcome or trial.rolled or cancelled()):
        is_ours = trial.position.to_move == seat
        if not left and (is_ours or len(trial.position.legal) >= _FEWEST_CHOICES):
            break
        left -= is_ours
        trial.play(choose_move(trial, "4", cancelled=cancelled))
    outcome = trial.position.outcome
    return trial if outcome and trial.cursor and seat in outcome.winners else None


def _puzzles_at(
    line: Line, turn: int, aims: tuple[Aim, ...], cancelled: Cancelled
) -> Iterator[Puzzle]:
    """A quick win there may have one key, or the move before it may have had one way out."""
    if not (aims and (trial := _trial(line, turn, cancelled))):
        return
    movers = [trial.mover(index) for index in range(trial.cursor)]
    moves = movers.count(movers[0])
    for aim in aims:
        at = turn - (aim == "save")
        state, choices = line.states[at], len(line.at(at).legal)
        if choices < _FEWEST_CHOICES or (aim == "save" and moves > 2):
            continue
        # To refute every other move takes about the square of their number.
        work, found = min(max(_WORK, 2 * choices**2), _MOST_WORK), None
        # The quicker proof only sifts. The full one has the last word.
        for is_full in (False, True) if movers[-1] == movers[0] else (True,):
            prover = Prover(
                line.game, movers[0], Work(work * (1 + is_full), cancelled), trial.moves
            )
            prover.counts_last_reply, found = is_full, None
            with blame(line.game.id, 120), suppress(Unproved):
                found = (
                    _only_win(prover, state, moves) if aim == "win" else _only_save(prover, state)
                )
            if not found:
                break
        if found:
            yield _puzzle(line, at, aim, *found)


def _captures_at(line: Line, turn: int, _: object, cancelled: Cancelled) -> Iterator[Puzzle]:
    """Whether a capture that has just been made was forced, two of its maker's moves ago."""
    at, seat, found = turn - 3, line.mover(turn - 1), None
    before = line.states[at].captured[seat]
    if line.mover(at) != seat or line.states[turn].captured[seat] == before:
        return
    with blame(line.game.id, 60), suppress(Unproved):
        work, likely = Work(_WORK, cancelled), line.whole[at:turn]
        prover = Prover(line.game, seat, work, likely, lambda s: s.captured[seat] > before)
        found = _only_win(prover, line.states[at], 2)
    if found:
        yield _puzzle(line, at, "capture", *found)


def _only_win(prover: Prover, state: Any, most: int) -> tuple[int, Answers] | None:
    """The quickest win, if just one move begins it."""
    for moves in range(1, most + 1):
        if winning := list(islice(prover.winning_moves(state, moves), 2)):
            (move, after), *others = winning
            return None if others else (moves, {move: prover.sequel(after, moves - 1)})
    return None


def _only_save(rival: Prover, state: Any) -> tuple[int, Answers] | None:
    """The one move after which the rival cannot win within two, and how soon the others lose."""
    if rival.game.players != 2 or rival.game.to_move(state) == rival.seat:
        return None
    lasting = [each for each in rival.results(state) if not rival.wins(each[1], 1)]
    safe = list(islice((each for each in lasting if not rival.wins(each[1], 2)), 2))
    if len(safe) != 1 or rival.game.outcome(safe[0][1]):
        return None
    return min(len(lasting), 2), {safe[0][0]: Sequel()}


def _puzzle(line: Line, turn: int, aim: Aim, moves: int, answers: Answers) -> Puzzle:
    return Puzzle(record=cut_at(record_of(line), turn), aim=aim, moves=moves, answers=answers)
