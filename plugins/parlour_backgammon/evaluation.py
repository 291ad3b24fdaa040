"""A player's rules of thumb, by which `easy` and `medium` go. Everything is counted in pips."""

import math
from functools import lru_cache

from parlour_backgammon.checkers import BAR, CHECKERS, HOME, OFF, Side, Turn, pips, rearmost
from parlour_backgammon.stakes import Chances

_ROLL = 49 / 6  # on average
_POINTS = {2: 1, 3: 4, 4: 7, 5: 9, 6: 9, 7: 6, 8: 5, 9: 3, 10: 2, 11: 2, 13: 2}
_ANCHORS = {18: 5, 19: 5, 20: 7, 21: 6, 22: 4, 23: 2, 24: 2}
_SHOTS = (0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3)  # rolls that hit from each distance
_CONTACT_SPREAD = 48  # the lead that makes the odds e to 1


def chances_at_a_glance(turn: Turn) -> Chances:
    """The mover's chances. Any dice that it has left are taken to be well played."""
    mine, theirs, dice = turn
    rolling = sum(dice) - _ROLL / 2 if dice else _ROLL / 2
    if rearmost(mine) + rearmost(theirs) <= BAR:
        ours, rivals = _length_of_race(mine), _length_of_race(theirs)
        win = (1 + math.erf((rivals - ours + rolling) / math.sqrt(ours + rivals))) / 2
        return Chances(win)
    lead = _standing(mine) - _standing(theirs) + _danger(theirs, mine) - _danger(mine, theirs)
    lead += rolling
    win = 1 / (1 + math.exp(-lead / _CONTACT_SPREAD))
    gammon = 0 if theirs[OFF] else win**2 / 2
    lose_gammon = 0 if mine[OFF] else (1 - win) ** 2 / 2
    return Chances(win, gammon, 0, lose_gammon, 0)


def _length_of_race(side: Side) -> float:
    """Pips are wasted in bearing off, and more of them from the lowest points."""
    outside = sum((point - 1) // HOME * side[point] for point in range(HOME + 1, BAR + 1))
    return 5 + pips(side) + (CHECKERS - side[OFF]) / 4 + 1.5 * side[1] + side[2] + outside / 2


@lru_cache(maxsize=2**12)
def _standing(side: Side) -> float:
    held = [point for point in range(1, BAR) if side[point] > 1]
    worth = sum(_POINTS.get(point, 0) + 2 * (point < 10 and point + 1 in held) for point in held)
    anchor = max((_ANCHORS.get(point, 0) for point in held), default=0)
    buried = 4 * side[1] + 2 * side[2] + sum(max(0, count - 4) for count in side[1:BAR]) / 2
    behind = sum(side[22:]) * 2 + side[BAR] * 4
    return 0.55 * (worth + anchor - buried - behind + 3 * side[OFF]) - pips(side)


def _danger(side: Side, rival: Side) -> float:
    """What the side stands to lose by its blots, and by being shut out."""
    shooters = [BAR - point for point in range(1, BAR + 1) if rival[point]]
    shut = sum(count > 1 for count in rival[1 : HOME + 1]) ** 2
    risk = 0.0
    for point in range(1, BAR):
        if side[point] == 1:
            shots = sum(_SHOTS[point - at] for at in shooters if 0 < point - at < len(_SHOTS))
            risk += (1 - math.exp(-shots / 32)) * (BAR - point + 8 + shut)
    return 0.4 * risk + side[BAR] * shut
