"""Positions as XGIDs, the line in which backgammon programs share them.

Seat 0 is the player in capitals.
"""

import re

from parlour import BadInput
from parlour.kit.matches import Scorecard
from parlour_backgammon.checkers import BAR, CHECKERS, OFF, Side, side_of
from parlour_backgammon.state import State

_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
_XGID = re.compile(
    r"(?:(?i:xgid) ?[=:] ?)?(?P<points>[-a-o][-a-oA-O]{24}[-A-O]):(?P<cube>\d\d?):(?P<owner>0|-?1)"
    r":(?P<turn>-?1):(?P<dice>00|D|[1-6]{2}):(?P<first>\d{1,4}):(?P<second>\d{1,4})"
    r":(?P<rules>[0-3]):(?P<match>\d{1,3})(?::\d\d?)?(?!\S)"
)
_SEATS = {"1": 0, "-1": 1, "0": None}


def options_in(text: str) -> dict[str, bool | int]:
    xgid = _only_xgid(text)
    if match := int(xgid["match"]):
        return {"match": match}
    return {"jacoby": xgid["rules"] in "13", "beavers": xgid["rules"] in "23"}


def _only_xgid(text: str) -> re.Match[str]:
    """Other lines are passed over, since programs put a diagram beside it."""
    lines = (line.strip() for line in text.splitlines())
    found = [xgid for line in lines if (xgid := _XGID.match(line))]
    if len(found) != 1:
        raise BadInput("a backgammon board is one XGID, such as {example}", example=_EXAMPLE)
    return found[0]


def read_xgid(text: str, match: int, *, has_cube: bool) -> State:
    xgid = _only_xgid(text)
    if (length := int(xgid["match"])) != match:
        raise BadInput(
            "this position needs the option match={length}, and not match={match}",
            length=length,
            match=match,
        )
    totals = (int(xgid["first"]), int(xgid["second"])) if match else (0, 0)
    if match and max(totals) >= match:
        raise BadInput(
            "a match to {match} is over at {total} to {other_total}",
            match=match,
            total=totals[0],
            other_total=totals[1],
        )
    state = State(
        sides=(_side(xgid["points"], "A"), _side(xgid["points"][::-1], "a")),
        seat=int(xgid["turn"] == "-1"),
        scorecard=Scorecard(totals),
        cube=2 ** int(xgid["cube"]),
        owner=_SEATS[xgid["owner"]],
        offered=xgid["dice"] == "D",
        crawford=bool(match) and xgid["rules"] == "1",
    )
    if state.crawford and max(totals) != match - 1:
        raise BadInput("in the Crawford game, one player is a point from winning the match")
    if (state.cube > 1 or state.offered) and (state.crawford or not has_cube):
        raise BadInput("this position has a double, but its game has no cube")
    if state.offered and state.owner == 1 - state.seat:
        raise BadInput("only the cube's owner may double")
    return state if xgid["dice"] in ("00", "D") else state.rolled(*map(int, xgid["dice"]))


def _side(points: str, one: str) -> Side:
    counts = enumerate(ord(letter) - ord(one) + 1 for letter in points)
    side = side_of({point: count for point, count in counts if 0 < count <= CHECKERS})
    if not 0 <= side[OFF] < CHECKERS:
        raise BadInput(
            "a side has from 1 to 15 checkers in play, not {checkers}",
            checkers=CHECKERS - side[OFF],
        )
    return side


def write_xgid(state: State, match: int, rules: int) -> str:
    if state.dice and state.dice != state.throws[state.seat].dice:
        raise BadInput("an XGID cannot hold half a turn, so finish this one or undo it")
    first, second = ((0, *side[1:]) for side in state.sides)
    points = "".join(
        "-ABCDEFGHIJKLMNO"[first[n]] if first[n] else "-abcdefghijklmno"[second[BAR - n]]
        for n in range(BAR + 1)
    )
    signs = {seat: sign for sign, seat in _SEATS.items()}
    dice = "D" if state.offered else "".join(map(str, state.dice[:2])) or "00"
    cube = state.cube.bit_length() - 1
    fields = (points, cube, signs[state.owner], signs[state.seat], dice, *state.scorecard.totals)
    return f"XGID={':'.join(map(str, fields))}:{rules:d}:{match}:10\n"
