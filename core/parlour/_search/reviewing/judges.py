"""What a judge of moves does, and the way to judge them where nothing is hidden."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from parlour._base.blame import blame
from parlour._contract.stop import Cancelled, Stop
from parlour._play.line import Line
from parlour._play.position import Position
from parlour._search.generic.chance import Dice
from parlour._search.generic.teams import Teams

_WORTH_CHECKING = 0.04


class Judgement(NamedTuple):
    """A move's `loss` is how far it lowered its maker's chances, from 0 to 1, beside the `best`."""

    best: str
    loss: float


class Appraisal(NamedTuple):
    """A team's chances, from 0 to 1, and their standard error. `best` is the mover's."""

    chance: float
    best: str = ""
    error: float = 0.0


class Judge(ABC):
    """It serves one line, and gives each search so many `seconds`."""

    def __init__(self, line: Line, seconds: float, cancelled: Cancelled) -> None:
        self.line, self.seconds, self.cancelled = line, seconds, cancelled
        with blame(line.game.id):
            self.sides = Teams(line.game)

    def stop(self, share: float = 1) -> Stop:
        return Stop(self.seconds * share, self.cancelled)

    @abstractmethod
    def judge(self, index: int, move: str) -> Judgement | None:
        """Of any legal move in place of the one with that index. None if there is no telling."""

    @abstractmethod
    def chance(self, turn: int, seat: int) -> float | None:
        """The seat's after that many moves, in a game that goes on. None if there is no news."""


class OpenJudge(Judge):
    """It compares what search makes of the position before a move and after it."""

    def __init__(self, line: Line, seconds: float, cancelled: Cancelled) -> None:
        super().__init__(line, seconds, cancelled)
        self._known: dict[tuple[object, int], Appraisal] = {}

    @abstractmethod
    def search(self, position: Position, seat: int) -> Appraisal:
        """For that seat, which of two teams is always the mover."""

    def judge(self, index: int, move: str) -> Judgement | None:
        before, dice = self.line.at(index), Dice(0)
        seat = before.to_move or 0
        played, now = before.after(move, dice), self._appraised(before, seat)
        if move == now.best:
            return Judgement(move, 0.0)
        if dice.used or not now.best:  # luck would be taken for skill
            return None
        got = self._appraised(played, seat)
        loss = now.chance - got.chance - math.hypot(now.error, got.error)
        if loss > _WORTH_CHECKING:
            # A search that starts a move later sees further, so like is compared with like too.
            other = self._appraised(before.after(now.best, dice), seat)
            loss = min(loss, other.chance - got.chance - math.hypot(other.error, got.error))
        return Judgement(now.best, max(loss, 0.0))

    def chance(self, turn: int, seat: int) -> float:
        now = self._appraised(self.line.at(turn), seat)
        if not (now.error and turn):
            return now.chance
        # Playouts flatter whoever is to move, which would make the course a saw.
        return (now.chance + self._appraised(self.line.at(turn - 1), seat).chance) / 2

    def _appraised(self, position: Position, seat: int) -> Appraisal:
        team_of, mover = self.sides.team_of, position.to_move or 0
        if position.outcome:
            return Appraisal(self.sides.shares(position.outcome)[team_of[seat]])
        if len(self.sides.teams) == 2 and team_of[seat] != team_of[mover]:
            theirs = self._appraised(position, mover)
            return theirs._replace(chance=1 - theirs.chance)
        if (key := (position.state, team_of[seat])) not in self._known:
            with blame(self.line.game.id, self.seconds):
                self._known[key] = self.search(position, seat)
        return self._known[key]


def chance_of(lead: float, teams: int = 2) -> float:
    """A lead of 0 is an even share, and each 1 more multiplies the odds by e."""
    return 1 / (1 + max(teams - 1, 1) * math.exp(min(-lead, 50)))
