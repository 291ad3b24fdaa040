"""A game's review, which fills in while it is being looked at."""

import math
from collections import Counter
from enum import IntEnum
from functools import partial
from statistics import fmean, harmonic_mean

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.phrases import counted, filled, joined, percent, say
from parlour._contract.game import is_puzzle, may_hide
from parlour._play.picker import Picker
from parlour._play.record import Record, cut_at, replay
from parlour._search.answers import Sequel
from parlour._search.reviewing.steps import Findings, is_sound, review_step
from parlour._search.running.searcher import Search, Searcher
from parlour.shell._learning.exercises import Exercise, Sit, name_of
from parlour.shell._learning.preparation import Plan, Preparation
from parlour.shell._table.seating import Seating


class Grade(IntEnum):
    """How good a move was. From `INACCURACY` on it is a fault."""

    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4

    @property
    def sign(self) -> str:
        """As it is written after a move."""
        return ("", "", "?!", "?", "??")[self]


_LEAST_LOSS = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.12, Grade.INACCURACY: 0.06, Grade.GOOD: 0.0}
_SAID = {
    Grade.BEST: say("That was the best move."),
    Grade.GOOD: say("No mistake was found there."),
    Grade.INACCURACY: say("An inaccuracy: better was {move}."),
    Grade.MISTAKE: say("A mistake: better was {move}."),
    Grade.BLUNDER: say("A blunder: better was {move}."),
}


@attrs.frozen(kw_only=True)
class Remark:
    """On a `seat`'s move. A fault has the `better` move, and the picks of both, to show them by."""

    seat: int
    grade: Grade
    words: str
    better: str = ""
    better_picks: tuple[str, ...] = ()
    played_picks: tuple[str, ...] = ()


class Review:
    """It goes on only while `advance` is being called. If the game fails, `problem` says why.

    `course` has a height from 0 to 1 for each position so far, which its `caption` explains.
    `remarks` go by a move's index, and `caveat` says what they know of hidden cards.
    """

    def __init__(self, record: Record, searcher: Searcher, sit: Sit) -> None:
        self._record, self._searcher, self._sit = record, searcher, sit
        self._line = line = replay(record)
        everybody = range(line.game.players)
        people = [n for n, seat in enumerate(record.seats) if seat.is_present] or list(everybody)
        self._is_secret, self.problem = may_hide(line.game), ""
        if self._is_secret and not line.position.outcome:  # its replay shows one hand at most
            seating = Seating(record.seats, line.position)
            people = [seating.viewer]
            if seating.guests and not seating.present:
                self.problem = say("the guests' hands are still secret")
        others = [] if self._is_secret else [n for n in everybody if n not in people]
        self._people, self.seats = people, (*people, *others)
        """The seats that are graded. The `course` is the first one's."""
        self._found = Findings()
        self.remarks: dict[int, Remark] = {}
        self._work = Preparation(searcher, self._steps(), line.game)

    @property
    def course(self) -> tuple[float, ...]:
        return self._found.course

    @property
    def is_done(self) -> bool:
        return bool(self.problem) or self._work.done

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return 1.0 if self.is_done else self._found.done

    @property
    def status(self) -> str:
        """How it is getting on, or nothing once it is done."""
        return self.problem or self._searcher.news or self._work.words

    @property
    def is_contest(self) -> bool:
        """Whether the `course` is a side's chances, and not a lone player's progress."""
        return self._line.game.players > 1

    def caption(self, turn: int | None = None) -> str:
        """With a `turn` it has the chances there, unless luck leaves them too rough to state."""
        name = self._record.seats[self.seats[0]].name
        if not self.is_contest:
            return say("Progress")
        if self._is_secret or self._line.rolled:
            return say("How it stood for {name}", name=name)
        if turn is None or turn >= len(self.course):
            return say("Chances for {name}", name=name)
        return say("Chances for {name}: {share}", name=name, share=percent(self.course[turn]))

    @property
    def caveat(self) -> str:
        if is_puzzle(self._line.game):
            sees = self._line.at(0).has_secrets
            return say("The solver looks at the hidden cards, as you could not.") if sees else ""
        fair = say("Each move is judged only by what its player could see.")
        return fair if self._is_secret else ""

    @property
    def conclusion(self) -> str:
        """Of a patience that was not won, what no remark says."""
        found, line = self._found, self._line
        if not is_puzzle(line.game) or found.done < 1:
            return ""
        if not found.winnable:
            unsure = say("No win was found for this deal, though there may be one.")
            return say("The deal could not have been won.") if found.proved else unsure
        if found.winnable > line.cursor and found.onward:
            move = name_of(line.position, found.onward)
            return say("It could still have been won, beginning with {move}.", move=move)
        return ""

    @property
    def faults(self) -> list[int]:
        """The indices of the moves that had a better one."""
        return [index for index, remark in self.remarks.items() if remark.better]

    @property
    def own_faults(self) -> list[int]:
        """Those of the people at this screen."""
        return [index for index in self.faults if self.remarks[index].seat in self._people]

    def counts(self, seat: int) -> dict[Grade, int]:
        """Of each kind of fault."""
        made = Counter(each.grade for each in self.remarks.values() if each.seat == seat)
        return {grade: made[grade] for grade in Grade if grade.sign}

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 1. Among secrets too few moves can be faulted for it to mean anything."""
        judged = self._found.judged.items()
        losses = [each.loss for index, each in judged if self.remarks[index].seat == seat]
        if self._is_secret or not (losses and self.is_contest):
            return None
        # The harmonic mean keeps one blunder from being lost among many quiet moves.
        each = [max(math.exp(-4.5 * loss), 0.1) for loss in losses]
        return (fmean(each) + harmonic_mean(each)) / 2

    def summary(self, seat: int) -> str:
        """A seat's accuracy and faults, in words."""
        slight, middling, grave = self.counts(seat).values()
        accuracy = self.accuracy(seat)
        parts = [
            "" if accuracy is None else say("{share} accuracy", share=percent(accuracy)),
            counted(slight, "1 inaccuracy", "{count} inaccuracies"),
            counted(middling, "1 mistake", "{count} mistakes"),
            counted(grave, "1 blunder", "{count} blunders"),
        ]
        return joined(", ", parts)

    def advance(self) -> bool:
        """Returns whether there is anything new. In the background it never waits."""
        if self.is_done:
            return False
        before = self._found, self.status
        try:
            self._work.ready()
        except ParlourError as error:
            self.problem = str(error)
        return self.is_done or before != (self._found, self.status)

    def cancel(self) -> None:
        self._work.cancel()

    def retry(self, index: int) -> Exercise:
        """The position before a fault, in which any move will do that is no fault itself."""
        if index not in self.faults:
            raise BadInput("move {number} had no better one", number=index + 1)
        record, position = self._record, self._line.at(index)
        earlier = cut_at(record, index)
        played = say(
            "{name} played {move} here.",
            name=record.seats[self.remarks[index].seat].name,
            move=name_of(position, record.moves[index]),
        )
        least = _LEAST_LOSS[Grade.INACCURACY]
        return Exercise(
            title=say("Try again"),
            story=joined(" ", [played, self.caveat]),
            task=say("Find a better move."),
            answers={self.remarks[index].better: Sequel()},
            played=record.moves[index],
            praise=say("Yes, that is the move."),
            rebuke=say("That is a mistake too. Try again."),
            second_opinion=lambda move: Search(
                self._searcher, is_sound, replay(earlier), move, least
            ),
            can_play_on=True,
            sit=self._sit,
            begin=partial(replay, earlier),
            seats=record.seats,
        )

    def _steps(self) -> Plan[None]:
        while self._found.done < 1:
            search = Search(self._searcher, review_step, self._line, self.seats, self._found)
            yield search, say("Reviewing: {share}", share=percent(self._found.done))
            found = self._found = search.answer
            for index in sorted(found.judged.keys() - self.remarks.keys()):
                best, loss = found.judged[index]
                grade = next(grade for grade, least in _LEAST_LOSS.items() if loss >= least)
                grade = Grade.BEST if best == self._line.whole[index] else grade
                self._remark(index, grade, _SAID[grade], best)
        if is_puzzle(self._line.game) and 0 < found.winnable <= self._line.cursor:
            lost = say("This move lost the game: better was {move}.")
            unsure = say("After this move no win was found: better was {move}.")
            grade, words = (Grade.BLUNDER, lost) if found.proved else (Grade.INACCURACY, unsure)
            self._remark(found.winnable - 1, grade, words, found.onward)

    def _remark(self, index: int, grade: Grade, words: str, best: str) -> None:
        seat, played = self._line.mover(index), self._line.whole[index]
        self.remarks[index] = Remark(seat=seat, grade=grade, words=words)
        if grade.sign and best not in ("", played):
            picker = Picker(position := self._line.at(index), seat)
            self.remarks[index] = attrs.evolve(
                self.remarks[index],
                words=filled(words, move=name_of(position, best)),
                better=best,
                better_picks=picker.gesture(best),
                played_picks=picker.gesture(played),
            )
        elif grade.sign:  # the solver's own move, after which it ran out of time
            del self.remarks[index]
