"""Why a game ended, in words."""

from collections.abc import Sequence
from functools import reduce

from parlour._base.phrases import counted, number, say
from parlour.kit._boards.language.description import piece_name
from parlour.kit._boards.language.plan import Ending, Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.state import State

_PLAIN = {
    "fill the board": say("the board is full"),
    "connect # corners": say("corners are joined"),
    "connect every piece": say("all of one side's pieces are joined"),
    "make a ring": say("a ring is closed"),
    "reach AREA": say("a piece has reached its goal"),
    "hold AREA": say("a piece has held its goal"),
    "PIECE holds AREA": say("a piece has held its goal"),
    "make a square": say("four make a square"),
    "fill AREA": say("the goal is filled"),
    "bring every piece home": say("every piece is home"),
    "take every piece": say("every rival piece is captured"),
    "take every piece of one kind": say("one kind of piece has died out"),
    "lose every piece": say("one side has no piece left"),
    "checkmate": say("checkmate"),
    "be checkmated": say("checkmate"),
    "stalemate": say("stalemate"),
    "perpetual check": say("perpetual check is not allowed"),
    "too few to mate": say("too few pieces are left for checkmate"),
}


def goal_of(plan: Plan, seat: int) -> str:
    """The two sides that the seat is to join."""
    if len(plan.areas.sides) != 4:
        return say("two opposite sides")
    return say("the left and the right") if plan.team[seat] else say("the top and the bottom")


def of(ending: Ending, rules: Rules, state: State, seat: int) -> str:
    form, plan, count = ending.form, rules.plan, next(iter(ending.numbers), 0)
    piece = piece_name(ending.kind, plan.kinds)
    if form.endswith("in a row"):
        if not plan.words["placing.falls"]:
            return say("{count} are in a row", count=count)
        if state.mover not in (seat, None):
            return say("{count} discs have fallen into a line", count=count)
        return say("{count} discs are in a line", count=count)
    if form.startswith("# moves"):
        return _drift(ending, plan)
    match form:
        case "connect your sides":
            return say("{goal} are joined", goal=goal_of(plan, seat))
        case "connect # sides" | "connect # sides without their corners" | "connect AREA with AREA":
            return say("{count} sides are joined", count=ending.needed)
        case "PIECE reaches AREA":
            return say("the {piece} has reached its goal", piece=piece)
        case "capture #":
            return _captured(
                plan, state.captured[seat] if plan.team.count(plan.team[seat]) == 1 else count
            )
        case "take every PIECE" | "take a PIECE":
            return say("the {piece} is captured", piece=piece)
        case "reduce a rival to # pieces" | "be reduced to # pieces":
            return counted(
                count, "one side is down to 1 piece", "one side is down to {count} pieces"
            )
        case "give # checks":
            return counted(count, "check is given", "check is given {count} times")
        case "# repetitions":
            return say("the same position has come {count} times", count=count)
        case "have no move" if ending not in plan.endings("ends.lose", seat):
            return say("the player to move has no move")
        case "have no move":
            has_pieces = rules.army(state, seat)
            return say("the other side cannot move") if has_pieces else _PLAIN["take every piece"]
    return _PLAIN[form]


def _drift(ending: Ending, plan: Plan) -> str:
    count = ending.numbers[0]
    if ending.form == "# moves":
        return say("{count} moves each have been made", count=count)
    if "lone" in ending.form:
        return say("a lone piece has held out for {count} moves", count=count)
    promoted = {each.kind for each in plan.types if each.promotions}
    if promoted == {"pawn"}:
        return say("{count} moves each with no capture and no pawn moved", count=count)
    if promoted == {"man"}:
        return say("{count} moves each with no capture and no man moved", count=count)
    return say("{count} moves each with no progress", count=count)


def _captured(plan: Plan, count: int) -> str:
    if plan.family == "sowing":
        return counted(count, "1 seed captured", "{count} seeds captured")
    if "leads" in plan.by:
        return counted(count, "1 counter captured", "{count} counters captured")
    return counted(count, "1 piece captured", "{count} pieces captured")


def count(rules: Rules, totals: Sequence[float], why: str) -> str:
    """`totals` has the best first."""
    plan, figures = rules.plan, [number(t if t % 1 else int(t)) for t in totals]
    if "leads" in plan.by and plan.words["ends.count"] == "captures" and not why:
        return say("no square is open; {tally}", tally=_captured(plan, int(totals[0])))
    if len(set(totals)) == 1 and plan.kinds == ["disc"]:
        return say("each has {black} discs", black=figures[0])
    rest = reduce(lambda a, b: say("{winner} to {loser}", winner=a, loser=b), figures[1:])
    tally = say("the count is {winner} to {loser}", winner=figures[0], loser=rest)
    return say("{why}; {tally}", why=why, tally=tally) if why else tally


def nobody_moves(rules: Rules, state: State) -> str:
    if None not in state.board and rules.plan.family == "pieces":
        return (
            say("the frame is full") if rules.words["placing.falls"] else _PLAIN["fill the board"]
        )
    return say("everybody has passed") if rules.passing == "always" else say("no move is left")


def last_left() -> str:
    return say("every rival is out")


def both_won() -> str:
    return say("both have done what wins")


def king_lost() -> str:
    return say("a royal piece is lost")
