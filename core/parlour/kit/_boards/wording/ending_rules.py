"""The part of a rules page that says how the game ends."""

from collections.abc import Iterator, Sequence
from itertools import chain

from parlour._base.phrases import counted, listed, number, say
from parlour.kit._boards.endings.reasons import goal_of
from parlour.kit._boards.endings.shapes import is_shape
from parlour.kit._boards.language.description import piece_name
from parlour.kit._boards.language.plan import Ending, Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.wording.cell_names import area_in_words

# Each completes "You win if" and the like.
_PLAIN = {
    "fill the board": say("the board is full"),
    "connect every piece": say("all your pieces form one connected group"),
    "make a ring": say("your pieces make a ring round at least one cell"),
    "make a square": say("four of your pieces make a square, two by two"),
    "bring every piece home": say("all your pieces are home"),
    "take every piece": say("your rival has no piece left"),
    "take every piece of one kind": say("your rival has lost every piece of any one kind"),
    "lose every piece": say("you have no piece left"),
    "checkmate": say("you give checkmate, which is a check with no escape"),
    "be checkmated": say("you are checkmated"),
    "stalemate": say("the player to move has no move and is not in check"),
    "have no move": say("you have no move on your turn"),
    "perpetual check": say("you give check with every move while a position repeats"),
    "too few to mate": say("too few pieces are left for checkmate"),
}


def endings_in_words(rules: Rules) -> Iterator[str]:
    plan, words = rules.plan, rules.words
    for key in ("ends.win", "ends.lose"):
        said = [
            [ending_in_words(plan, key, e, seat) for e in plan.endings(key, seat)]
            for seat in plan.seats
        ]
        yield from dict.fromkeys(chain(*said))
    if any(is_shape(each) for each in plan.endings("ends.lose", 0)) and words["ends.win"]:
        yield say("A move that would both win and lose is a win.")
    if plan.players > 2 and (words["ends.lose"] or "checkmate" in rules.forms):
        yield say("Whoever loses drops out. Their pieces stay, and the rest play on.")
    if words["ends.last_word"] == "second player":
        yield say(
            "If the second player can answer the first player's win with one of their own, it is "
            "a draw."
        )
    if words["ends.last_word"] == "either player":
        yield say("A player who can answer a win at once with one of their own gets a draw.")
    is_counted = words["ends.count"] != "nothing"
    for ending in plan.endings("ends.draw", 0):
        clause = _clause(plan, ending, 0)
        yield (
            say("Play stops if {this}.", this=clause)
            if is_counted
            else say("It is a draw if {this}.", this=clause)
        )
    for ending in plan.endings("ends.claim", 0):
        yield say("A draw may be claimed if {this}.", this=_clause(plan, ending, 0))
    yield from count_in_words(rules) if is_counted else _otherwise(rules)


def is_one_sides(plan: Plan, key: str, ending: Ending, seat: int) -> bool:
    """Whether it reads otherwise for another seat, or does not apply to one."""
    others = ([_clause(plan, each, n) for each in plan.endings(key, n)] for n in plan.seats)
    return not all(_clause(plan, ending, seat) in clauses for clauses in others)


def ending_in_words(plan: Plan, key: str, ending: Ending, seat: int) -> str:
    """One of `ends.win` or `ends.lose`."""
    clause = _clause(plan, ending, seat)
    said = (
        say("You win if {this}.", this=clause)
        if key == "ends.win"
        else say("You lose if {this}.", this=clause)
    )
    is_own = is_one_sides(plan, key, ending, seat)
    return say("{label}: {value}", label=plan.side_name(seat), value=said) if is_own else said


def _otherwise(rules: Rules) -> Iterator[str]:
    is_decided = rules.forms & {"have no move", "stalemate"} or rules.plan.family == "race"
    if not is_decided:
        yield say("If play cannot go on and nobody has won, it is a draw.")


def count_in_words(rules: Rules) -> Iterator[str]:
    words = rules.words
    counts = {
        "pieces": say("the pieces that each has on the board"),
        "captures": say("what each has captured"),
        "area": say("each player's stones and the empty points that only they surround"),
    }
    what = counts[words["ends.count"]]
    if rules.plan.family == "sowing":
        what = say("the seeds in each player's store and on their side")
    if words["ends.fewest_wins"]:
        yield say(
            "If play stops and nobody has won, count {what}. The lowest count wins.", what=what
        )
    else:
        yield say(
            "If play stops and nobody has won, count {what}. The highest count wins.", what=what
        )
    if words["ends.komi"]:
        yield say(
            "The second player adds {komi} points, which is the komi.",
            komi=number(words["ends.komi"]),
        )
    if getattr(rules, "agrees_on_dead", False):
        yield say(
            "Before the count the stones that look dead are marked. One player may change the "
            "marks, and the other agrees or resumes play. After resuming, every stone left on the "
            "board counts as alive."
        )


def _clause(plan: Plan, ending: Ending, seat: int) -> str:
    count, other = (*ending.numbers, 0, 0)[:2]
    piece = piece_name(ending.kind, plan.kinds)
    cells: Sequence[str] = (
        [area_in_words(plan, area) for area in ending.areas] if "AREA" in ending.form else ()
    )
    promoted = list(dict.fromkeys(each.name for each in plan.types if each.promotions))
    match ending.form:
        case "stalemate" if ending in plan.endings("ends.win", seat):
            return say("your rival has no move and is not in check")
        case "# in a row":
            return say("you have {count} or more in a row", count=count)
        case "exactly # in a row":
            return say("you have exactly {count} in a row", count=count)
        case "# alike in a row":
            return say(
                "{count} pieces that are alike stand in a row, whoever placed them", count=count
            )
        case "connect your sides":
            return say("a chain of your pieces joins {goal}", goal=goal_of(plan, seat))
        case "connect # sides":
            return say(
                "a chain of your pieces joins {count} sides, a corner being part of both its sides",
                count=count,
            )
        case "connect # sides without their corners":
            return say(
                "a chain of your pieces joins {count} sides, not counting their corners",
                count=count,
            )
        case "connect # corners":
            return say("a chain of your pieces joins {count} corners", count=count)
        case "connect AREA with AREA":
            return say("a chain of your pieces joins {goal}", goal=listed(cells))
        case "reach AREA":
            return say("one of your pieces reaches {cells}", cells=cells[0])
        case "PIECE reaches AREA":
            return say("your {piece} reaches {cells}", piece=piece, cells=cells[0])
        case "hold AREA":
            return say(
                "you still have a piece on {cells} when your turn comes round", cells=cells[0]
            )
        case "PIECE holds AREA":
            return say(
                "your {piece} is still on {cells} when your turn comes round",
                piece=piece,
                cells=cells[0],
            )
        case "fill AREA":
            return say(
                "the goal is full and most of the pieces in it are yours; it is {cells}",
                cells=cells[0],
            )
        case "capture #":
            return say("you have captured {count} or more", count=count)
        case "take every PIECE":
            return say("your rival has no {piece} left", piece=piece)
        case "take a PIECE":
            return say("you capture a {piece}", piece=piece)
        case "reduce a rival to # pieces":
            return counted(
                count, "your rival is down to 1 piece", "your rival is down to {count} pieces"
            )
        case "be reduced to # pieces":
            return counted(count, "you are down to 1 piece", "you are down to {count} pieces")
        case "give # checks":
            return counted(count, "you give check", "you have given check {count} times")
        case "# repetitions":
            return say("the same position has come {count} times", count=count)
        case "# moves":
            return say("{count} moves each have been made", count=count)
        case "# moves without progress" if promoted:
            return say(
                "{count} moves each go by with no capture and no {piece} moved",
                count=count,
                piece=listed(promoted, "or"),
            )
        case "# moves without progress":
            return say("{count} moves each go by with no capture", count=count)
        case "# moves without a PIECE":
            return say(
                "no {piece} is left and {count} moves each go by with no capture",
                piece=piece,
                count=count,
            )
        case "# moves against a lone piece with at most # pieces":
            return say(
                "a lone piece holds out for {count} moves against {other} or fewer",
                count=count,
                other=other,
            )
        case "# moves against a lone piece with # PIECE":
            return say(
                "a lone piece holds out for {count} moves against a side with {other} × {piece} "
                "or more",
                count=count,
                other=other,
                piece=piece,
            )
    return _PLAIN[ending.form]
