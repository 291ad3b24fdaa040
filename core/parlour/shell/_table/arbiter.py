"""Resignations, requests and clocks: all that a sitting's people do without making a move."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._contract import checked
from parlour._play.clocks import Timekeeper
from parlour._play.endings import (
    AGREED,
    CLAIMED,
    RESIGNED,
    TIME,
    Ending,
    grounds_for_draw,
    outcome_of,
)
from parlour._play.line import Line
from parlour.shell._table.requests import Favour, Request, Requests
from parlour.shell._table.seating import Seating


class Arbiter:
    """`sitting.arbiter`: resigning, draws, clocks, and what people ask of each other."""

    def __init__(
        self,
        line: Line,
        seating: Seating,
        timekeeper: Timekeeper | None,
        end: Callable[[Ending], None],
        go_back: Callable[[int], None],
        give_hint: Callable[[], None],
    ) -> None:
        self._line, self._seating, self._timekeeper, self._end = line, seating, timekeeper, end
        self._go_back, self._give_hint, self._requests = go_back, give_hint, Requests(seating)
        self._grounds: list[str | None] = []  # worked out when first wanted

    def resign(self, seat: int) -> None:
        """The seat's team loses, or it drops out. The sitting's `undo` takes that back."""
        self._require_person(seat, say("cannot resign"))
        self._end(Ending(RESIGNED, seat))

    def plays_on_without(self, seat: int) -> bool:
        """Whether the game would go on for the others, if that person resigned."""
        others = set(self._seating.people) - self._line.departed - {seat}
        return bool(others) and self._line.without(seat) is not None

    def resignation(self, seat: int) -> str:
        """What resigning would do, in a sentence with which to ask whether that is meant."""
        line, name = self._line, self._seating.seats[seat].name
        if self.plays_on_without(seat):
            return say("{name} drops out, and the others play on.", name=name)
        outcome = outcome_of(
            Ending(RESIGNED, seat), line.game, [line.position.state], line.departed
        )
        if len(self._seating.seats) > 2:
            return say("The game ends here for everybody, as a loss for {name}.", name=name)
        if not outcome.winners and len(checked.teams(line.game)) > 1:
            return say("The game ends here, as a draw, since nobody else could have won.")
        return say("The game ends here, as a loss for {name}.", name=name)

    def has_left(self, seat: int) -> bool:
        """Whether the seat has dropped out."""
        return seat in self._line.departed

    @property
    def request(self) -> Request | None:
        """The latest, until the position changes."""
        return self._requests.request

    def favours(self, seat: int) -> list[Favour]:
        """What a person may ask for now."""
        return [
            f for f in Favour if not self._obstacle(f, seat) and self._requests.is_open_to(f, seat)
        ]

    def ask(self, favour: Favour, seat: int) -> None:
        """Ask the others, or agree to what is asked. A computer declines by raising `BadInput`."""
        self.watch_clock()
        if seat not in self._requests.awaits(favour):
            if obstacle := self._obstacle(favour, seat):
                raise BadInput(obstacle)
            if favour is Favour.DRAW and not self._requests.awaits(favour):
                self._ask_computers(seat)
        request = self._requests.ask(
            favour, seat, () if favour is Favour.REMATCH else self._line.departed
        )
        if request.is_granted and favour is Favour.DRAW:
            self._end(Ending(AGREED, request.seat))
        elif request.is_granted and favour is Favour.UNDO:
            self._go_back(self._last_move_of(request.seat) or 0)
        elif request.is_granted and favour is Favour.HINT:
            self._give_hint()

    def decline(self, seat: int) -> None:
        """Say no to the open request, or withdraw one's own."""
        self._requests.decline(seat)

    @property
    def draw_grounds(self) -> str | None:
        """Why a draw may be claimed, if it may."""
        line = self._line
        if not (self._grounds or line.position.outcome):
            self._grounds.append(grounds_for_draw(line.game, line.states[: line.cursor + 1]))
        return next(iter(self._grounds), None)

    def claim_draw(self, seat: int) -> None:
        self._require_person(seat, say("cannot claim a draw"))
        if not self.draw_grounds:
            raise BadInput("cannot claim a draw: this position has not come three times")
        self._end(Ending(CLAIMED, seat))

    def time_left(self, seat: int) -> float | None:
        """The seconds on a person's clock, if there are clocks. Computers are not timed."""
        timed = seat in self._seating.people
        return self._timekeeper.left(seat) if self._timekeeper and timed else None

    def watch_clock(self) -> bool:
        """End the game if somebody's time has run out. Returns whether it has just done so."""
        seat = self._timekeeper.running if self._timekeeper else None
        if seat is None or self.time_left(seat):
            return False
        self._end(Ending(TIME, seat))
        return True

    def follow(self, line: Line, mover: int | None = None) -> None:
        """Take in a position, which a `mover` has just made or else was reached some other way."""
        self._line, self._grounds, position = line, [], line.position
        departing = mover is not None and self.has_left(mover)
        self._requests.lapse(None if position.outcome or departing else mover)
        if (
            (clock := self._timekeeper)
            and mover is not None
            and clock.running == mover != position.to_move
        ):
            clock.finish_turn(mover)
        self.run_clock()

    def run_clock(self) -> None:
        """None runs until the first move has been made, nor while the device changes hands."""
        position, seating = self._line.position, self._seating
        if self._timekeeper:
            timed = position.to_move in seating.people and not seating.is_covered(position)
            self._timekeeper.run(position.to_move if timed and self._line.cursor else None)

    def timed_turns(self) -> Counter[int]:
        """How many turns each person has finished on the clock, and so earned an increment for."""
        line = self._line
        if not self._timekeeper:
            return Counter()
        is_over = line.position.outcome and not line.ending
        with blame(line.game.id):
            seats = [line.game.to_move(s) for s in line.states[1 : line.cursor + (not is_over)]]
        turns = pairwise([*seats, None] if is_over else seats)
        return Counter(
            seat for seat, then in turns if seat != then and seat in self._seating.people
        )

    def _obstacle(self, favour: Favour, seat: int) -> str:
        position = self._line.position
        if favour is Favour.REMATCH and not position.outcome:
            return say("the game is not over")
        if favour is Favour.REMATCH and seat in self._seating.people:
            return ""
        attempt = (
            say("cannot offer a draw") if favour is Favour.DRAW else say("cannot ask for that")
        )
        if unfit := self._unfit(seat, attempt):
            return unfit
        if favour is Favour.DRAW and len(checked.teams(self._line.game)) < 2:
            return say("there is no other side to agree a draw with")
        if favour is Favour.UNDO and self._last_move_of(seat) is None:
            return say("there is nothing to undo")
        has_company = len(set(self._seating.people) - self._line.departed) > 1
        is_barred = seat in self._seating.guests and has_company
        if favour is Favour.HINT and (seat != position.to_move or is_barred):
            return say("there is no hint")
        return ""

    def _ask_computers(self, seat: int) -> None:
        from parlour._search.computers.draw_offers import accepts_draw

        for number, other in enumerate(self._seating.seats):
            if (
                other.level
                and not self.has_left(number)
                and not accepts_draw(self._line, number, seat)
            ):
                raise BadInput("{name} declines the draw", name=other.name)

    def _last_move_of(self, seat: int) -> int | None:
        earlier = reversed(range(self._line.cursor))
        return next((index for index in earlier if self._line.mover(index) == seat), None)

    def _require_person(self, seat: int, attempt: str) -> None:
        self.watch_clock()
        if unfit := self._unfit(seat, attempt):
            raise BadInput(unfit)

    def _unfit(self, seat: int, attempt: str) -> str:
        if self._line.position.outcome:
            return say("{attempt}: the game is over", attempt=attempt)
        if seat not in self._seating.people or self.has_left(seat):
            return say("{attempt}: no person has that seat", attempt=attempt)
        return ""
