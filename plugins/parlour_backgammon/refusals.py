"""Why an attempt is not a move."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from parlour import Refusal, say
from parlour_backgammon.checkers import BAR, HOME, OFF, Turn, rearmost
from parlour_backgammon.scene import dice_in_words, place_id
from parlour_backgammon.state import BEAVER, DOUBLE, DROP, ROLL, TAKE, State

_ENTER_FIRST = say("a checker on the bar must enter before anything else moves")


class Objection(NamedTuple):
    reason: str
    points: Sequence[int] = ()  # that show it


def refusal(state: State, picks: tuple[str, ...], bar_to_doubling: str | None) -> Refusal | None:
    points = {place_id(state.seat, point): point for point in range(BAR + 1)}
    if not picks:
        return None
    if picks[0] in (ROLL, DOUBLE, TAKE, DROP, BEAVER):
        return Refusal(mistimed(state, picks[0], bar_to_doubling))
    if not state.dice:
        return Refusal(mistimed(state, None, None))
    if picks[0] not in points:
        return Refusal(say("choose one of your checkers, and then the point that it goes to"))
    if picks[-1] not in points:
        return Refusal(say("a checker goes to a point, or to your own tray once all are home"))
    start, end = points[picks[0]], points[picks[-1]]
    reason, marks = objection(state.turn, start, None if start == end else end)
    return Refusal(reason, [place_id(state.seat, point) for point in marks])


def mistimed(state: State, word: str | None, bar_to_doubling: str | None) -> str:
    """Why this is not the moment for the word, or with None for moving a checker."""
    if state.offered and word == BEAVER:
        return say("beavers are not allowed in this game, so take the double or drop it")
    if state.offered:
        return say("you have been doubled, so take the double or drop it")
    if word == DOUBLE:
        return bar_to_doubling or say("you may double only before you roll")
    if word == ROLL and state.dice:
        return say("you have rolled, and have {dice} to play", dice=dice_in_words(state.dice))
    if word and word != ROLL:
        return say("you have not been doubled, and a turn passes by itself if it cannot be played")
    return say("roll the dice first")


def objection(turn: Turn, start: int, end: int | None) -> Objection:
    """Why the checker cannot go to that point, or with None anywhere."""
    if not turn.dice:
        return Objection(say("that is more than the dice allow"))
    if start == OFF:
        return Objection(say("a checker that is borne off stays off"))
    if not turn.mine[start]:
        if start == BAR:
            return Objection(say("you have no checker on the bar"))
        if turn.rivals_on(start):
            return Objection(
                say("point {start} has your rival's checkers, not yours", start=start), [start]
            )
        return Objection(say("you have no checker on point {start}", start=start), [start])
    if turn.mine[BAR] and start != BAR:
        return Objection(_ENTER_FIRST, [BAR])
    steps = [step for die in set(turn.dice) for step in turn.steps(die) if step.start == start]
    if any(end in (None, step.end) for step in steps):
        if any(turn.after(step).goes_on for step in turn.legal_steps()):
            return Objection(
                say("you must play both dice if you can, and that would leave one unplayed")
            )
        return Objection(
            say("only one die can be played, so it must be the larger, the {die}", die=turn.dice[0])
        )
    if end is None:
        return _stuck(turn, start)
    if end >= start:
        return Objection(say("your checkers move only forwards, from point 24 down to point 1"))
    return _not_off(turn, start) if end == OFF else _not_there(turn, start, end)


def _stuck(turn: Turn, start: int) -> Objection:
    if held := [start - die for die in turn.dice if turn.rivals_on(start - die) > 1]:
        dice = dice_in_words(turn.dice)
        return Objection(
            say("your rival's points block that checker from playing {dice}", dice=dice), held
        )
    return _not_off(turn, start)


def _not_off(turn: Turn, start: int) -> Objection:
    rear = rearmost(turn.mine)
    if rear > HOME:
        outside = [point for point in range(HOME + 1, BAR + 1) if turn.mine[point]]
        return Objection(
            say("you may bear off only once all your checkers are on points 1 to 6"), outside
        )
    if turn.dice[0] > start:
        return Objection(
            say("a larger die bears off only from your highest point, the {rear}", rear=rear),
            [rear],
        )
    dice = dice_in_words(turn.dice)
    return Objection(
        say("you cannot bear off from point {start} with {dice}", start=start, dice=dice)
    )


def _not_there(turn: Turn, start: int, end: int) -> Objection:
    if turn.rivals_on(end) > 1:
        return Objection(
            say("your rival holds point {end} with two checkers or more", end=end), [end]
        )
    ways = ([start - gone for gone in accumulate(dice)] for dice in (turn.dice, turn.dice[::-1]))
    stops = [way[: way.index(end)] for way in ways if end in way]
    if not stops:
        dice = dice_in_words(turn.dice)
        return Objection(
            say("that move needs {pips}, and you have {dice} to play", pips=start - end, dice=dice)
        )
    if turn.mine[BAR] > 1:
        return Objection(_ENTER_FIRST, [BAR])
    open_ways = [way for way in stops if all(turn.rivals_on(point) < 2 for point in way)]
    if blots := [point for way in open_ways for point in way if turn.rivals_on(point)]:
        return Objection(say("that would hit on the way, so play one die at a time"), blots)
    held = [point for way in stops for point in way if turn.rivals_on(point) > 1]
    return Objection(say("a checker must stop after each die, and your rival blocks the way"), held)
