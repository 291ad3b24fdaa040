"""Reviews, lessons and puzzles in the terminal."""

from collections.abc import Sequence
from time import sleep
from typing import TYPE_CHECKING

from parlour import BadInput, ParlourError
from parlour.shell import Record, Sitting
from parlour.shell.words import joined, legible, listed, located, quoted, say, sentence, stopped
from parlour_cli.shells import warn
from parlour_cli.terminal.table import Terminal
from parlour_cli.waiting import progress_bar

if TYPE_CHECKING:
    from parlour.shell import Exercise, Review

_BARS, _WIDTH = "▁▂▃▄▅▆▇█", 72
_STYLES = {"?!": "cyan", "?": "yellow", "??": "bold red"}


def reviewed(terminal: Terminal, record: Record) -> "Review":
    review = terminal.home.learning.review(record)
    with progress_bar(legible(say("Reviewing"))) as show:
        while not review.is_done:
            if review.advance():
                show(review.progress)
            else:
                sleep(0.01)
    return review


def table_review(terminal: Terminal) -> "Review":
    """That of the game at the table. It takes seconds, so it is kept until the game changes."""
    if (stamp := terminal.sitting.stamp) not in terminal.reviews:
        terminal.reviews = {stamp: reviewed(terminal, terminal.sitting.record())}
    return terminal.reviews[stamp]


def show_review(terminal: Terminal, sitting: Sitting, review: "Review | None") -> None:
    """The moves with their comments, and with a `review` their faults and the game's course."""
    display, comments = terminal.display, sitting.comments
    faults = {index: review.remarks[index] for index in review.faults} if review else {}
    if 0 in comments:
        display.write(comments[0], "dim")
    for index in range(sitting.turn):
        fault = faults.get(index)
        words = [f"{index + 1:3}.", sitting.event(index).brief, fault.words if fault else ""]
        display.write(joined(" ", words), _STYLES[fault.grade.sign] if fault else "")
        if index + 1 in comments:
            display.write(f"     {comments[index + 1]}", "dim")
    if not review:
        return
    if review.course and not display.sentences:
        display.write(review.caption(), "bold")
        display.write(_graph(review.course))
    for seat in sorted(review.seats) if review.is_contest else ():
        display.write(stopped(located(sitting.seats[seat].name, review.summary(seat))))
    problem = sentence(review.problem) if review.problem else ""
    display.write_all(filter(None, [review.conclusion, review.caveat, problem]))


def retry(terminal: Terminal, review: "Review", number: str) -> None:
    if number and not (number.isdecimal() and len(number) < 9):
        raise BadInput("a move is a number, not {text}", text=quoted(number))
    if not (indices := [int(number) - 1] if number else review.own_faults):
        raise BadInput("the review found no mistake of yours")
    work_through(terminal, [review.retry(index) for index in indices])


def work_through(
    terminal: Terminal, exercises: Sequence["Exercise"], is_asking: bool = True
) -> None:
    """Without `is_asking` each is only shown, with its answer."""
    display = terminal.display
    if is_asking:
        display.write(say("Type a move, or 'moves', 'hint', 'skip' or 'quit'."), "dim")
    for exercise in exercises:
        display.write(exercise.title, "bold")
        _show_position(terminal, exercise)
        display.write_all(filter(None, [exercise.story, _task(exercise)]))
        if exercise.task and not is_asking:
            display.write(say("Play {move}.", move=exercise.sitting.written(exercise.answer)))
        elif not _attempt(terminal, exercise):
            return


def _task(exercise: "Exercise") -> str:
    """There is no star to see here, and a move that is set is given as it is typed."""
    if exercise.star:
        reach = say("It can go to {cells}.", cells=listed(dict.fromkeys(exercise.reach)))
        return joined(" ", [reach, say("Move it to {cell}.", cell=exercise.star)])
    typed = say("Type {move}.", move=exercise.answer) if exercise.example and exercise.task else ""
    return joined(" ", [exercise.task, typed])


def _show_position(terminal: Terminal, exercise: "Exercise") -> None:
    sitting, display = exercise.sitting, terminal.display
    last = sitting.frame().events[-1:]
    display.write_all(event.brief for event in last)
    if exercise.shows_seats:  # which also says whose each counter is
        display.table(sitting)
    else:
        arrived = [pair for event in last for pair in event.changes.arrived]
        display.scene(sitting, sitting.frame().scene, arrived)


def _attempt(terminal: Terminal, exercise: "Exercise") -> bool:
    """Returns whether to go on to the next."""
    sitting, display = exercise.sitting, terminal.display
    while exercise.awaits_a_move:
        if (line := terminal.read()) is None or line.lower() in ("quit", "skip"):
            return line is not None and line.lower() == "skip"
        if line.lower() == "moves":
            display.write(" ".join(map(sitting.written, sitting.frame().legal)))
        elif line.lower() == "hint":
            exercise.hint()
            display.write(exercise.feedback)
        elif line:
            _play(terminal, exercise, line)
    return True


def _play(terminal: Terminal, exercise: "Exercise", move: str) -> None:
    try:
        exercise.play(move)
    except ParlourError as error:
        warn(sentence(str(error)))
        return
    while exercise.is_busy:
        if not exercise.advance():
            sleep(0.01)
    if exercise.mood == "right":
        _show_position(terminal, exercise)
    terminal.display.write(exercise.feedback, "bold")


def _graph(course: Sequence[float]) -> str:
    count = min(len(course), _WIDTH)
    heights = (course[n * (len(course) - 1) // max(count - 1, 1)] for n in range(count))
    return "".join(_BARS[min(int(height * len(_BARS)), len(_BARS) - 1)] for height in heights)
