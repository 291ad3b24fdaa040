"""What a table of pieces says of a position: the scores, the prompt and the territory."""

from collections.abc import Iterator, Sequence

from parlour._base.phrases import say
from parlour._contract.scene import Label, Place, Score
from parlour.kit._boards.endings.reasons import goal_of
from parlour.kit._boards.language.pieces import ENDLESS
from parlour.kit._boards.rules.territory import owners
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import (
    ANSWER,
    CHAIN,
    MARK,
    OVER,
    PASS,
    SHOOT,
    TAKE,
    Move,
    State,
    Step,
)
from parlour.kit._boards.wording.refusals import is_outflanking, sword_name
from parlour.kit._boards.wording.step_refusals import is_jumping


def scores_of(rules: PieceRules, state: State) -> list[Score]:
    plan, count = rules.plan, rules.words["ends.count"]
    wins = [{e.form: e.numbers for e in plan.endings("ends.win", seat)} for seat in plan.seats]
    if state.checks:
        targets = (next(iter(each.get("give # checks", ())), None) for each in wins)
        return [
            Score(n, say("checks"), target) for n, target in zip(state.checks, targets, strict=True)
        ]
    if rules.counts_captures:
        targets = (next(iter(each.get("capture #", ())), None) for each in wins)
        return [
            Score(n, say("captured"), target)
            for n, target in zip(state.captured, targets, strict=True)
        ]
    if count == "pieces":
        return [Score(each, say("on the board")) for each in rules.tally(state)]
    if count == "area" and state.duty in (MARK, ANSWER, OVER):
        return [
            Score(n + rules.words["ends.komi"] * (s == 1), say("points"))
            for s, n in enumerate(rules.tally(state))
        ]
    if rules.words["notation"] == "draughts" and plan.players == 2:
        armies = [sum(code is not None and code % 2 == s for code in plan.start) for s in (1, 0)]
        return [
            Score(n - rules.army(state, 1 - s), say("captured"), n) for s, n in enumerate(armies)
        ]
    if "replacing" in plan.by and len(plan.kinds) > 2:
        return [Score(_material(rules, state, seat), say("material")) for seat in plan.seats]
    takes = plan.by or any(pattern.uses[1] for each in plan.types for pattern in each.patterns)
    return [Score(count, say("captured")) for count in state.captured] if takes else []


def _material(rules: PieceRules, state: State, seat: int) -> float:
    types = (each for each in rules.plan.of_seat(seat) if each.supply < ENDLESS)
    return sum(
        t.value * (state.board.count(t.code) + rules.placing.in_hand(state, t)) for t in types
    )


def prompt_for(rules: PieceRules, state: State, seat: int, moves: Sequence[Move]) -> str:
    plan, words = rules.plan, rules.words
    if state.duty in _DUTIES:
        return _DUTIES[state.duty]
    if state.wielding:
        return say("{sword} is yours: now place a counter", sword=sword_name(rules))
    if rules.checkers(state, state.turns.seat):
        return say("You are in check")
    if moves == [PASS]:
        return (
            say("You cannot outflank anything, so pass")
            if is_outflanking(rules)
            else say("You have no move, so pass")
        )
    if rules.placing.is_opening(state.board):
        return (
            say("Fill the marked cells first")
            if len(rules.placing.opening) != 4
            else say("Fill the four centre squares first")
        )
    if (
        words["captures.compulsory"] is True
        and moves
        and isinstance(moves[0], Step)
        and moves[0].taken
    ):
        return say("You must jump") if is_jumping(rules) else say("You must capture")
    if state.passes and rules.passing == "always" and state.passes == plan.players - 1:
        return say("Another pass will end the game")
    if state.made:
        return say("It is still your turn")
    stock = rules.placing.stock[seat]
    if len(stock) == 1 and stock[0].supply < ENDLESS and not plan.moves_pieces:
        return say("{supply} left to place", supply=rules.placing.in_hand(state, stock[0]))
    if any(each.form == "connect your sides" for each in plan.endings("ends.win", seat)):
        return say("Join {goal}", goal=goal_of(plan, seat))
    return ""


_DUTIES = {
    TAKE: say("You have made a mill: take one of your rival's pieces"),
    SHOOT: say("Now shoot"),
    CHAIN: say("The piece can capture again"),
    MARK: say("Pick any group to mark it as dead or alive, and then agree"),
    ANSWER: say("Agree that the marked stones are dead, or resume play"),
}


def territory(rules: PieceRules, state: State, places: Sequence[Place]) -> Iterator[Label]:
    """While the count is agreed, each empty point bears its owner's badge."""
    if state.duty in (MARK, ANSWER, OVER):
        for square, seat in enumerate(owners(rules.plan, state.board, state.trail)):
            if seat is not None and state.board[square] is None:
                yield Label("", places[square].x, places[square].y, seat=seat)
