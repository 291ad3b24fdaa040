"""The rules page of a described game, which is true because it is made from its plan."""

from collections.abc import Iterable, Iterator

from parlour._base.phrases import counted, joined, listed, looked_up, say
from parlour._base.text import itemised, section
from parlour.kit._boards.language.phrases import BOARDS, parse
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.wording.cell_names import area_in_words
from parlour.kit._boards.wording.ending_rules import endings_in_words
from parlour.kit._boards.wording.piece_rules import pieces_in_words, start_in_words
from parlour.kit._boards.wording.refusals import sword_name

_PRIORITIES = {
    "most pieces": say("that takes the most pieces"),
    "greatest value": say("that takes the greatest value"),
    "most valuable taker": say("that is made by the most valuable piece"),
    "most valuable first": say("that takes its most valuable pieces soonest"),
}


# Lessons say these too.
POPPING = say(
    "You may instead take one of your own from the bottom row, and those above it fall. "
    "If that gives both players a line, you win."
)
SWAPPING = say(
    "The second player may swap: in place of answering the opening move, they take it "
    "over as their own."
)
TURNING = say("A captured piece stays where it is, and changes sides.")
KEEPING = say(
    "A captured piece goes to its captor's hand, losing any promotion. It may not be "
    "placed where it could never move."
)
COMPULSION = say("You must capture if you can.")
STORING = say("You sow into your own store too. If the last seed falls there, you go again.")
RELAYING = say("If the last seed falls among others, take them all up and sow on.")
HITTING = say("A rival that you land on goes back to the start.")


def rules_page(rules: Rules) -> str:
    plan = rules.plan
    parts: list[tuple[str, Iterable[str]]] = []
    if isinstance(rules, PieceRules):
        parts += [(say("The start"), start_in_words(plan))]
        parts += [(say("A turn"), turn_in_words(rules)), (say("The pieces"), pieces_in_words(plan))]
        parts += [(say("Captures"), _captures(rules))]
    else:
        parts += [
            (
                say("A turn"),
                sowing_in_words(plan) if plan.family == "sowing" else race_in_words(plan),
            )
        ]
    parts += [(say("The end"), endings_in_words(rules))]
    parts += [(say("Rulings"), map(looked_up, plan.words["rulings"]))]
    sections = (section(title, itemised(said)) for title, each in parts if (said := list(each)))
    return joined("\n\n", [joined(" ", _board(plan)), *sections])


def _board(plan: Plan) -> Iterator[str]:
    words, (form, numbers, *_) = plan.words, parse(plan.words["board"], BOARDS)
    if plan.family == "sowing":
        yield say(
            "Each player has {count} pits and a store. Every pit starts with {seeds} seeds.",
            count=numbers[0],
            seeds=words["sowing.seeds"],
        )
    elif plan.family == "race":
        yield say(
            "Each player races {count} pieces along a track of {length} cells.",
            count=words["race.pieces"],
            length=len(plan.tracks[0]),
        )
    elif getattr(plan.grid, "links", None):
        yield say(
            "The board has {count} points, and only its lines join them.", count=len(plan.start)
        )
    elif plan.areas.lean:
        yield say(
            "The board has {count} cells, each with up to six neighbours.", count=len(plan.start)
        )
    elif form.endswith("points"):
        yield say(
            "The board is {width} by {height} points.",
            width=plan.grid.width,
            height=plan.grid.height,
        )
    else:
        yield say(
            "The board is {width} by {height} squares.",
            width=plan.grid.width,
            height=plan.grid.height,
        )
    if len(words["sides"]) == plan.players:
        yield say("{name} moves first.", name=plan.side_name(0))
    if len(set(plan.team)) < plan.players:
        yield say(
            "There are {count} teams, who sit in turn and win or lose together.",
            count=len(set(plan.team)),
        )
    if plan.family == "pieces":
        yield from _cells(plan)


def _cells(plan: Plan) -> Iterator[str]:
    words, lines = plan.words, plan.lines
    if words["shuffled"]:
        yield say("The deal shuffles the home rank, alike for both sides.")
    if blocked := plan.areas.of("cells.blocked"):
        yield say("No piece may enter {cells}.", cells=area_in_words(plan, blocked))
    if plan.skipped:
        yield say(
            "Play keeps to {count} of the cells, and every move passes over the others.",
            count=len(plan.start) - len(plan.skipped),
        )
    uses_lines = plan.by - {"replacing", "explosion"} or any(
        "row" in e.form or "connect" in e.form
        for s in plan.seats
        for e in plan.endings("ends.win", s)
    )
    if uses_lines and not plan.areas.lean and not getattr(plan.grid, "links", None):
        ends = [(line[0], line[-1]) for line in lines if len(line) > 1]
        kinds = {
            say("rows"): any(a.row == b.row for a, b in ends),
            say("columns"): any(a.column == b.column for a, b in ends),
            say("diagonals"): any(a.row != b.row and a.column != b.column for a, b in ends),
        }
        yield say("Its lines are the {lines}.", lines=listed(name for name in kinds if kinds[name]))
        if kinds[say("diagonals")] and words["shortest_diagonal"] > 1:
            yield say(
                "A diagonal of fewer than {count} cells is not a line.",
                count=words["shortest_diagonal"],
            )
    if (
        plan.moves_pieces
        and plan.areas.facing != "alike"
        and any(t.promotions or t["keeps_to"] != "everywhere" for t in plan.types)
    ):
        yield say(
            "Under the pieces, cells are named as for the first player, and lie likewise for the "
            "others."
        )


def turn_in_words(rules: PieceRules) -> Iterator[str]:
    plan, words, placing = rules.plan, rules.words, rules.placing
    if placing.columns:
        yield say("Drop a piece into a column, where it falls to the lowest empty cell.")
    elif not plan.moves_pieces:
        yield say("Place a piece on an empty cell.")
    elif not any(placing.stock):
        yield say("Move one of your pieces.")
    elif words["placing.first"]:
        yield say(
            "Place a piece from your hand on an empty cell. Once your hand is empty, move a piece "
            "instead."
        )
    else:
        yield say("Move one of your pieces, or place one from your hand on an empty cell.")
    if words["placing.pop_out"]:
        yield POPPING
    if placing.opening:
        yield say("These are filled first: {cells}.", cells=area_in_words(plan, placing.opening))
    if words["placing.next_to_own"]:
        yield say("A piece is placed only next to one of your own.")
    if (counts := words["turn.moves"]) != [1]:
        yield say(
            "The number of moves in each turn is {counts}, and then always {count}.",
            counts=joined(", ", counts[:-1] or counts),
            count=counts[-1],
        )
    if rules.has_royals and (counts != [1] or words["turn.again"]):
        yield say("Giving check ends your turn.")
    if words["placing.per_turn"] != "auto":
        yield say(
            "While you are placing, you place {count} in a turn.", count=words["placing.per_turn"]
        )
    if words["turn.again"]:
        yield say("After a capture you move again.")
    if words["placing.swords"]:
        yield swords_in_words(rules)
        yield say("At a keyboard, it is placed as x@c3.")
    if words["turn.swap"]:
        yield SWAPPING
    yield from ko_in_words(plan)
    if words["turn.no_checks"]:
        yield say("No move may give check.")
    if rules.passing == "always":
        yield say("You may pass. Play stops when everybody has passed in turn.")
    if rules.passing == "when stuck":
        yield say(
            "You pass if you have no move, and never otherwise. Play stops when nobody can move."
        )


def swords_in_words(rules: PieceRules) -> str:
    return counted(
        rules.words["placing.swords"],
        "{sword} is for whoever takes it first. You may open your turn by placing it, and "
        "then place as usual. For that turn it counts as your own piece, and afterwards "
        "against everybody. It is never captured.",
        "There are {count} of {sword}, for whoever takes them first. You may open your turn "
        "by placing one, and then place as usual. For that turn it counts as your own piece, "
        "and afterwards against everybody. It is never captured.",
        sword=sword_name(rules),
    )


def ko_in_words(plan: Plan) -> Iterator[str]:
    if plan.words["turn.ko"] == "simple":
        yield say("Ko: no move may bring back the board as it was before the last move.")
    if plan.words["turn.ko"] == "superko":
        yield say("Superko: no move may bring back the board as it has ever been.")


def _captures(rules: PieceRules) -> Iterator[str]:
    plan, words = rules.plan, rules.words
    yield from filter(None, (capture_in_words(rules, way) for way in words["captures.by"]))
    if not words["placing.captures"]:
        yield say("Placing a piece captures nothing.")
    if hostile := plan.areas.of("captures.hostile"):
        yield say(
            "While they are empty, these help anybody to flank: {cells}.",
            cells=area_in_words(plan, hostile),
        )
    if words["captures.fate"] == "turned":
        yield TURNING
    if words["captures.fate"] == "kept":
        yield KEEPING
    if rules.compulsory:
        yield (say("Every move must capture.") if rules.compulsory == "always" else COMPULSION)
    if priorities := words["captures.priority"]:
        yield say(
            "Of several captures you must choose, by these tests in turn, one {tests}.",
            tests=joined("; ", map(_PRIORITIES.get, priorities)),
        )
        if priorities != ["most pieces"]:
            worths = (
                say("{label}: {value}", label=t.name, value=f"{t.value:g}") for t in plan.of_seat(0)
            )
            yield say("The values are {values}.", values=joined(", ", worths))
    yield from chains_in_words(rules)


def chains_in_words(rules: PieceRules) -> Iterator[str]:
    chain = rules.words["captures.chain"]
    if chain and not rules.plan.moves_pieces:
        yield say("One capture can set off another, as if you had played on each captured cell.")
    elif chain is True:
        yield say("A piece that has captured must go on capturing while it can.")
        if any(each.jumps for each in rules.types):
            at_once = rules.words["captures.lifted"] == "at once"
            yield (
                say("Each jumped piece is removed at once.")
                if at_once
                else say("Jumped pieces are removed at the end, and none is jumped twice.")
            )
    elif chain == "optional":
        yield say("A piece that has captured may go on capturing. Pass to stop.")
    elif chain:
        yield say(
            "A piece that has captured may go on capturing in the same direction. Pass to stop."
        )
    if chain and rules.plan.by & {"approach", "withdrawal"}:
        yield say("In a chain it must change direction each time, and never return to a point.")


def capture_in_words(rules: PieceRules, way: str) -> str:
    words = rules.words
    match way:
        case "replacing":
            return say("A piece captures a rival by moving to its cell.")
        case "flanking" if words["captures.flank"] == "any":
            return say(
                "The piece that you play captures any unbroken line of rivals between it and "
                "another of yours."
            )
        case "flanking":
            return counted(
                words["captures.flank"],
                "The piece that you play captures a single rival that stands in line between it "
                "and another of yours.",
                "The piece that you play captures exactly {count} rivals that stand in line "
                "between it and another of yours.",
            )
        case "touching":
            return say("The piece that you play captures every rival next to it.")
        case "enclosing" if words["placing.suicide"]:
            return say(
                "A group with no empty point beside it is captured, your rival's before your own."
            )
        case "enclosing":
            return say(
                "A group with no empty point beside it is captured. You may not leave your own "
                "so, unless you capture."
            )
        case "approach":
            return say(
                "By moving up to a rival you capture it, and the unbroken line of rivals behind it."
            )
        case "withdrawal":
            return say(
                "By moving straight away from a rival next to you, you capture it and the "
                "unbroken line behind it. One move captures in only one direction."
            )
        case "mills":
            return say(
                "When you make a row of {count}, which is a mill, take any rival piece. One in a "
                "mill is safe while there is another.",
                count=words["captures.mill"],
            )
        case "leads":
            return say(
                "Your lead in a line, edge to edge, is your pieces there less everybody else's. "
                "If your placing makes it exactly {count}, you capture every rival in that line. "
                "You may not place so as to make it more.",
                count=words["captures.lead"],
            )
    return say(
        "A capture explodes: it destroys the capturing piece and every piece next to it. You may "
        "not destroy your own king."
    )


def sowing_in_words(plan: Plan) -> Iterator[str]:
    words = plan.words
    way = say("clockwise") if words["sowing.clockwise"] else say("anticlockwise")
    yield say("Take all the seeds from one of your pits, and sow them one by one {way}.", way=way)
    if words["sowing.stores"]:
        yield STORING
    if words["sowing.skips_start"]:
        yield say("A long sowing passes over the pit that it came from.")
    if words["sowing.relay"]:
        yield RELAYING
    yield from reaping_in_words(plan)
    if words["sowing.feed"]:
        yield say(
            "You must give seeds to a rival who has none. A move that would capture all their "
            "seeds captures nothing."
        )
    if words["sowing.until"] == "a side is empty":
        yield say("Play stops when either side is empty.")
    elif words["turn.pass"] == "never":
        yield say("Play stops when the player to move has no move.")
    else:
        yield say(
            "You pass if you have no move, and never otherwise. Play stops when nobody can move."
        )


def reaping_in_words(plan: Plan) -> Iterator[str]:
    words = plan.words
    if words["sowing.takes"] == "opposite":
        yield say(
            "If the last seed falls in an empty pit of yours, and the pit opposite has seeds, you "
            "capture them and it."
        )
    elif words["sowing.takes"]:
        yield say(
            "If the last seed brings a rival's pit to {counts}, you capture it, and likewise the "
            "rival's pits just before it.",
            counts=listed(words["sowing.takes"], "or"),
        )


def race_in_words(plan: Plan) -> Iterator[str]:
    def cells(key: str) -> str:
        return area_in_words(plan, plan.areas.of(key))

    words = plan.words
    faces = joined(", ", map(str, words["race.faces"]))
    yield counted(
        words["race.dice"],
        "Roll a die whose faces are {faces}, and move one piece that far.",
        "Roll {count} dice whose faces are {faces}, and move one piece by their sum.",
        faces=faces,
    )
    yield say(
        "The first player's track runs through {cells}.", cells=joined(", ", plan.turning_points(0))
    )
    if words["race.enter_on"]:
        yield say(
            "A waiting piece enters on the first cell, and only on a throw of {throws}.",
            throws=listed(words["race.enter_on"], "or"),
        )
    yield HITTING
    if words["race.safe"] != "nowhere":
        yield say("A piece is safe from that on {cells}.", cells=cells("race.safe"))
    if words["race.sharing"] == "never":
        yield say("No two pieces share a cell.")
    if words["race.sharing"] == "as a block":
        yield say("Two of yours on one cell are a block, which no rival can pass or land on.")
    if words["race.again_on"]:
        yield say(
            "A throw of {throws} gives you another.", throws=listed(words["race.again_on"], "or")
        )
    if words["race.again_at"] != "nowhere":
        yield say(
            "Landing on one of these gives you another throw: {cells}.",
            cells=cells("race.again_at"),
        )
    if words["turn.again"]:
        yield say("After a capture you move again.")
    if words["race.exact"]:
        yield say("A piece goes home only by the exact throw.")
    yield say("You must move if you can, and otherwise pass.")
