"""What there is to teach of a board game: each piece, rule and ending, with a test of a move."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from parlour._base.phrases import joined, say
from parlour._base.text import capitalised
from parlour._contract.rng import Rng
from parlour._search.lessons.practice import rules_of
from parlour.kit._boards.endings import reasons
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import PROMOTED, Ending
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import CHAIN, PASS, POP, ROLL, SWAP, TAKE, Drop, State, Step
from parlour.kit._boards.wording import ending_rules, piece_rules, rules_page
from parlour.kit._boards.wording.refusals import sword_name
from parlour.kit.described_boards import DescribedBoard

Test = Callable[[State, Any], object]  # whether a legal move shows the topic

_CAPTURE = say("Make a capture.")


class Topic(NamedTuple):
    """Its example is `found` by setting out a `piece`, or in random games.

    There a test is put to `every` legal move if it is quick, or else only to the one `played`.
    """

    title: str
    story: str
    task: str
    test: Test
    found: Literal["alone", "among rivals", "every", "played", "ending", "count", "nowhere"] = (
        "played"
    )
    piece: int = 0


def topics_of(game: DescribedBoard) -> list[Topic]:
    rules = rules_of(game)
    if isinstance(rules, PieceRules):
        own = [*_pieces(rules), *_captures(game, rules), *_specials(rules), *_turns(game, rules)]
    else:
        own = list(_race(game, rules) if isinstance(rules, RaceRules) else _sowing(game))
    return [*own, *_endings(game)]


def _kinds(rules: PieceRules) -> list[PieceType]:
    """One piece of each kind that moves, and the first side's if it has any."""
    armies = (each for each in rules.types[: rules.plan.owned] if each.is_in_army)
    found: dict[str, PieceType] = {}
    for each in armies:
        if each.patterns and PROMOTED not in each.letter:
            found.setdefault(each.kind, each)
    return list(found.values())


def _is_step_of(piece: PieceType, state: State, move: Any) -> bool:
    return isinstance(move, Step) and state.board[move.squares[0]] == piece.code


def _pieces(rules: PieceRules) -> Iterator[Topic]:
    def moves(piece: PieceType, is_taking: bool, state: State, move: Any) -> bool:
        is_plain = _is_step_of(piece, state, move) and not (move.partner or move.becomes)
        return is_plain and bool(move.taken) == is_taking

    plan = rules.plan
    if any(each.supply for each in plan.types):
        story, task = next(rules_page.turn_in_words(rules)), say("Place a piece.")
        yield Topic(say("A turn"), story, task, lambda _, m: not isinstance(m, Step) and m != PASS)
    for piece in _kinds(rules):
        name, parts = (
            capitalised(piece.name),
            (
                piece_rules.moving_in_words,
                piece_rules.bounds_in_words,
                piece_rules.shooting_in_words,
            ),
        )
        if any(each.uses[0] for each in piece.patterns):
            story = joined(" ", [words for part in parts for words in part(plan, piece)])
            task = say("Move it to the star.")
            yield Topic(name, story, task, partial(moves, piece, False), "alone", piece.code)
        story = joined(" ", piece_rules.taking_in_words(plan, piece))
        if story and any(each.uses[1] for each in piece.patterns):
            title, test = say("{piece}: capturing", piece=name), partial(moves, piece, True)
            yield Topic(title, story, _CAPTURE, test, "among rivals", piece.code)


def _captures(game: DescribedBoard, rules: PieceRules) -> Iterator[Topic]:
    def captures(state: State, move: Any) -> bool:
        after, seat = game.apply(state, move, Rng(0)), state.turns.seat
        return after.captured[seat] > state.captured[seat] or after.duty == TAKE

    def is_compelled(state: State, move: Any) -> bool:
        return captures(state, move) and len([*rules.options(state, state.turns.seat)]) > len(
            game.moves(state)
        )

    def goes_on(state: State, move: Any) -> bool:
        return len(getattr(move, "taken", ())) > 1 or game.apply(state, move, Rng(0)).duty == CHAIN

    words = rules.words
    if ways := [rules_page.capture_in_words(rules, way) for way in words["captures.by"]]:
        turned = rules_page.TURNING if words["captures.fate"] == "turned" else ""
        yield Topic(say("Captures"), joined(" ", [*ways, turned]), _CAPTURE, captures)
    if rules.compulsory is True:
        task = say("Find the move that you must make.")
        yield Topic(say("Capturing is a duty"), rules_page.COMPULSION, task, is_compelled)
    if words["captures.chain"] and rules.plan.moves_pieces:
        story, task = joined(" ", rules_page.chains_in_words(rules)), say("Capture more than once.")
        yield Topic(say("Chains of captures"), story, task, goes_on)
    if words["captures.fate"] == "kept":
        task = say("Place a piece from your hand.")
        yield Topic(say("Drops"), rules_page.KEEPING, task, lambda _, m: isinstance(m, Drop))


def _specials(rules: PieceRules) -> Iterator[Topic]:
    def promotes(piece: PieceType, state: State, move: Any) -> bool:
        is_there = _is_step_of(piece, state, move) and move.squares[-1] in piece.promotes_in
        return is_there and rules.effects.of(state, move, state.turns.seat).is_promotion

    def takes_in_passing(state: State, move: Any) -> object:
        return isinstance(move, Step) and move.taken and move.squares[-1] in state.passant

    def escapes(state: State, move: Any) -> object:
        return rules.checkers(state, state.turns.seat)

    def about(piece: PieceType, *sentences: str) -> str:
        return joined(" ", [say("{piece}:", piece=capitalised(piece.name)), *sentences])

    plan, kinds = rules.plan, _kinds(rules)
    for piece in [each for each in kinds if each.promotions][:1]:
        story, task = about(piece, *piece_rules.promotion_in_words(plan, piece)), say("Promote it.")
        yield Topic(say("Promotion"), story, task, partial(promotes, piece), "every")
    for piece in [each for each in kinds if each.royal][:1]:
        yield Topic(
            say("Check"), about(piece, piece_rules.CHECK), say("Get out of check."), escapes
        )
    for piece in [each for each in kinds if each["castles_with"] in plan.kinds][:1]:
        story, task = about(piece, piece_rules.castling_in_words(plan, piece)), say("Castle.")
        yield Topic(say("Castling"), story, task, lambda _, m: getattr(m, "partner", None), "every")
    for piece in [each for each in kinds if each.passed_in][:1]:
        story, task = (
            about(piece, piece_rules.PASSANT),
            say("Capture the piece that has just moved."),
        )
        yield Topic(say("En passant"), story, task, takes_in_passing, "every")


def _turns(game: DescribedBoard, rules: PieceRules) -> Iterator[Topic]:
    def is_in_ko(state: State, move: Any) -> bool:
        seat, earlier = state.turns.seat, state.earlier[-1:]
        if move == PASS or not earlier or earlier[0][0].count(None) != state.board.count(None):
            return False
        return any(rules.fault(state, each, seat) == "ko" for each in rules.attempts(state, seat))

    def wields(state: State, move: Any) -> bool:
        return game.apply(state, move, Rng(0)).sword != state.sword

    words = rules.words
    if words["placing.swords"]:
        story, task = rules_page.swords_in_words(rules), say("Place it, and then your own piece.")
        yield Topic(sword_name(rules), story, task, wields)
    if words["placing.pop_out"]:
        task = say("Take one of yours out.")
        yield Topic(say("Pop out"), rules_page.POPPING, task, lambda _, m: str(m).startswith(POP))
    if words["turn.swap"]:
        task = say("Take over the opening move.")
        yield Topic(say("Swap rule"), rules_page.SWAPPING, task, lambda _, m: m == SWAP, "every")
    if story := joined(" ", rules_page.ko_in_words(rules.plan)):
        yield Topic(
            say("Ko"), story, say("You may not take back at once. Play elsewhere."), is_in_ko
        )


def _sowing(game: DescribedBoard) -> Iterator[Topic]:
    def goes_again(state: State, move: Any) -> bool:
        return game.apply(state, move, Rng(0)).turns.seat == state.turns.seat

    def captures(state: State, move: Any) -> bool:
        seat, after = state.turns.seat, game.apply(state, move, Rng(0))
        return after.captured[seat] > state.captured[seat] + 1 and after.turns.seat != seat

    plan = rules_of(game).plan
    relay = rules_page.RELAYING if plan.words["sowing.relay"] else ""
    story = joined(" ", [next(rules_page.sowing_in_words(plan)), relay])
    yield Topic(say("A turn"), story, say("Sow one of your pits."), lambda _, m: m != PASS)
    if plan.words["sowing.stores"]:
        yield Topic(say("Your store"), rules_page.STORING, say("Earn another move."), goes_again)
    if story := joined(" ", rules_page.reaping_in_words(plan)):
        yield Topic(say("Captures"), story, _CAPTURE, captures)


def _race(game: DescribedBoard, rules: RaceRules) -> Iterator[Topic]:
    def hits(state: State, move: Any) -> bool:
        return move != ROLL and game.apply(state, move, Rng(0)).board.count(0) > state.board.count(
            0
        )

    def advances(state: State, move: Any) -> bool:
        return move not in (ROLL, PASS) and bool(rules.advances(state)[move][0])

    story = next(rules_page.race_in_words(rules.plan))
    yield Topic(say("A turn"), story, say("The throw is made. Move a piece."), advances)
    yield Topic(say("Captures"), rules_page.HITTING, _CAPTURE, hits)


def _endings(game: DescribedBoard) -> Iterator[Topic]:
    def wins(key: str, ending: Ending, seat: int | None, state: State, move: Any) -> bool:
        after, mover = game.apply(state, move, Rng(0)), state.turns.seat
        subject = mover if key == "ends.win" else after.turns.seat
        if not (outcome := game.outcome(after)) or mover not in outcome.winners:
            return False
        is_theirs = seat in (None, subject)
        return is_theirs and outcome.reason == reasons.of(ending, rules, after, subject)

    rules = rules_of(game)
    plan = rules.plan
    for key in ("ends.win", "ends.lose"):
        seats: Iterable[int] = plan.seats if isinstance(plan.words[key], dict) else [0]
        for seat in seats:
            for ending in plan.endings(key, seat):
                story = ending_rules.ending_in_words(plan, key, ending, seat)
                is_own = ending_rules.is_one_sides(plan, key, ending, seat)
                title = say("Winning") if key == "ends.win" else say("Losing")
                task = (
                    say("Win in one move.") if key == "ends.win" else say("Make your rival lose.")
                )
                test = partial(wins, key, ending, seat if is_own else None)
                is_slow = ending.form.startswith(("perpetual", "# moves", "# repetitions"))
                yield Topic(title, story, task, test, "nowhere" if is_slow else "ending")
    if plan.words["ends.count"] != "nothing":
        story = joined(" ", ending_rules.count_in_words(rules))
        yield Topic(say("The count"), story, "", lambda *_: False, "count")
