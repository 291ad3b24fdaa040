"""A review as short steps, each of which takes what the last one found and adds to it."""

import math

import attrs

from parlour._base.blame import blame
from parlour._base.phrases import say
from parlour._contract import checked
from parlour._contract.game import is_puzzle, may_hide
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._search import boards
from parlour._search.one_player.solving import Solver
from parlour._search.reviewing.generic_judge import GenericJudge
from parlour._search.reviewing.guessing_judge import GuessingJudge
from parlour._search.reviewing.judges import Judge, Judgement

_WHOLE, _LEAST, _MOST = 5.5, 0.05, 0.25  # seconds: for the game, and for one position
_STEP, _SOLVING, _ATTEMPT = 1.0, 1.5, 0.4
_TURNS, _TURNING = 3, 0.12


@attrs.frozen(kw_only=True)
class Findings:
    """`course` has a height from 0 to 1 for each position so far, and `judged` goes by index.

    Of a patience, the positions before `winnable` were won, and those from `doubtful` on were not.
    They are `proved` if the first of those was found lost, and not only left undecided.
    """

    course: tuple[float, ...] = ()
    judged: dict[int, Judgement] = attrs.field(factory=dict)
    done: float = 0.0  # the share of the work
    winnable: int = 0
    doubtful: int | None = None
    proved: bool = False
    onward: str = ""  # a move that wins from the last winnable position


def review_step(
    line: Line, seats: tuple[int, ...], found: Findings, cancelled: Cancelled = never
) -> Findings:
    """It judges those seats' moves, and follows the chances of the first."""
    if line.game.players == 1 and not found.course:
        found = attrs.evolve(found, course=_progress(line))
    if is_puzzle(line.game):
        return _narrowed(line, found, cancelled)
    choices = sum(line.mover(index) in seats for index in range(line.cursor))
    judge = _judge_for(line, min(max(_WHOLE / (choices + 1), _LEAST), _MOST), cancelled)
    course, judged, stop = list(found.course), dict(found.judged), Stop(_STEP, cancelled)
    for turn in range(round(found.done * (line.cursor + 1)), line.cursor + 1):
        position = line.at(turn)
        if len(course) == turn:
            course.append(_height(judge, turn, seats[0], course))
        is_choice = turn < line.cursor and len(position.legal) > 1 and position.to_move in seats
        is_move = is_choice and line.whole[turn] in position.legal  # not a seat's dropping out
        if is_move and (judgement := judge.judge(turn, line.whole[turn])):
            judged[turn] = judgement
        if stop():
            break
    return Findings(course=tuple(course), judged=judged, done=(turn + 1) / (line.cursor + 1))


def is_sound(line: Line, move: str, most: float, cancelled: Cancelled = never) -> bool | None:
    """Whether a move would lose less than that where the line stands, if there is any telling."""
    if is_puzzle(line.game):
        tried = line.branch(move)
        verdict = Solver(tried).at(tried.cursor, Stop(2 * _SOLVING, cancelled)).verdict
        return {"won": True, "lost": False}.get(verdict)
    judged = _judge_for(line, _ATTEMPT, cancelled).judge(line.cursor, move)
    return judged.loss < most if judged else None


def turning_points(line: Line, cancelled: Cancelled = never) -> dict[int, str]:
    """The few moves that threw most away."""
    found = Findings()
    while found.done < 1 and not cancelled():
        found = review_step(line, tuple(range(line.game.players)), found, cancelled)
    if is_puzzle(line.game):
        if not found.winnable:
            return {0: say("The deal could not have been won.")} if found.proved else {}
        lost, unsure = say("This move lost the game."), say("After this move no win was found.")
        is_lost = found.winnable <= line.cursor
        return {found.winnable - 1: lost if found.proved else unsure} if is_lost else {}
    worst = sorted(found.judged, key=lambda index: found.judged[index].loss)[-_TURNS:]
    words = say("The game turned against them here.")
    return {index: words for index in sorted(worst) if found.judged[index].loss >= _TURNING}


def _judge_for(line: Line, seconds: float, cancelled: Cancelled) -> Judge:
    game = line.game
    if boards.covers(game):
        from parlour._search.boards.levels import engine_of
        from parlour._search.reviewing.kernel_judge import KernelJudge

        if engine := engine_of(line):
            return KernelJudge(line, seconds, cancelled, engine)
    is_plain = len(game.teams) == 2 and not (may_hide(game) or line.rolled)
    return (GenericJudge if is_plain else GuessingJudge)(line, seconds, cancelled)


def _height(judge: Judge, turn: int, seat: int, course: list[float]) -> float:
    if outcome := judge.line.at(turn).outcome:
        return judge.sides.shares(outcome)[judge.sides.team_of[seat]]
    chance = judge.chance(turn, seat)
    return chance if chance is not None else course[-1] if course else judge.sides.drawn[0]


def _progress(line: Line) -> tuple[float, ...]:
    """A patience's estimate, which moves long before its score does, or else the score."""
    game, values = line.game, list[float]()
    with blame(game.id, 5):
        for turn in range(line.cursor + 1):
            estimate = checked.estimate(game, line.states[turn], 0) if is_puzzle(game) else None
            if estimate is None or not math.isfinite(estimate):
                scores = line.at(turn).scene(0).scores if estimate is None else ()
                estimate = scores[0].value if scores else next(reversed(values), 0)
            values.append(estimate)
    low, high = min(values), max(values)
    return tuple((value - low) / (high - low or 1) for value in values)


def _narrowed(line: Line, found: Findings, cancelled: Cancelled) -> Findings:
    """A position that leads to a winnable one is winnable, so each verdict halves the doubt."""
    doubtful = line.cursor + 1 if found.doubtful is None else found.doubtful
    turn = line.cursor if found.doubtful is None else (found.winnable + doubtful) // 2
    solution = Solver(line).at(turn, Stop(_SOLVING, cancelled))
    if solution.verdict == "won":
        onward = next(iter(solution.moves), "")
        found = attrs.evolve(found, winnable=turn + 1, doubtful=doubtful, onward=onward)
    else:
        found = attrs.evolve(found, doubtful=(doubtful := turn), proved=solution.verdict == "lost")
    left = (doubtful - found.winnable).bit_length()
    return attrs.evolve(found, done=1 - left / ((line.cursor + 1).bit_length() + 1))
