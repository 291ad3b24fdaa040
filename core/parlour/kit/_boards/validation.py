"""Refusing a description that cannot work, with the reason."""

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import nearest
from parlour._contract.rng import Rng
from parlour.kit._boards.endings.outcomes import Endings
from parlour.kit._boards.language.description import BoardDescription, piece_name
from parlour.kit._boards.language.pieces import named_by
from parlour.kit._boards.language.plan import Ending, Plan
from parlour.kit._boards.language.ways import spelt_out
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.steps import MOST_MOVES
from parlour.kit._language.description import Flaw
from parlour.kit._language.picture_words import check_pictures

MOST_REACH = 400_000  # cells that every kind of piece could go to, from every cell
_ANY_GAME = ("# moves", "capture #")
_BY_FAMILY = {
    "sowing": (
        *_ANY_GAME,
        "have no move",
        "# repetitions",
        "# moves without progress",
        "take every piece",
        "lose every piece",
    ),
    "race": (*_ANY_GAME, "bring every piece home"),
}
_USUAL_ENDS = {
    "pieces": 'ends.win = "take every piece"',
    "sowing": 'ends.count = "captures"',
    "race": 'ends.win = "bring every piece home"',
}
_OF_KINGS = ("checkmate", "be checkmated", "give # checks")
_OF_CAPTURES = ("capture #", "take every", "take a ", "reduce a", "lose every", "be reduced")


def check_plan(plan: Plan) -> None:
    """All that can be seen without playing. It is quick, whatever the file."""
    _check_seats(plan)
    if plan.family == "pieces":
        _check_pieces(plan)
    for key in ("ends.win", "ends.lose", "ends.draw", "ends.claim"):
        for seat in plan.seats:
            for ending in plan.endings(key, seat):
                if why := _objection(plan, ending):
                    raise Flaw(
                        "{ending} cannot end this game: {why}",
                        key,
                        "board",
                        ending=f'"{ending.text}"',
                        why=why,
                    )


def check_start(rules: Rules) -> None:
    """For a game that has no Python, which might add the very thing that its words lack."""
    words, state = rules.words, rules.setup(Rng(1))
    if not (words["ends.win"] or words["ends.lose"] or words["ends.count"] != "nothing"):
        raise Flaw(
            "nobody can win; give a way, as {example}",
            "ends.win",
            "ends",
            "board",
            example=_USUAL_ENDS[rules.plan.family],
        )
    try:
        count = len(rules.moves(state))
    except BadInput as error:
        raise Flaw(str(error), "captures.chain", "board") from None
    if count > MOST_MOVES:
        raise Flaw("a position is over the limit of {most} moves", "board", most=f"{MOST_MOVES:,}")
    if not rules.can_move(state, 0):
        raise Flaw(
            "the first player has no move; give their pieces a start or a hand, and a way to move",
            "pieces",
            "setup",
            "board",
        )
    if outcome := Endings(rules).outcome(state, rules.is_stuck):
        raise Flaw(
            "the game is over before its first move: {why}",
            "ends.win",
            "ends.lose",
            "ends.draw",
            "setup",
            why=outcome.reason,
        )


def check_written(words: BoardDescription) -> None:
    """A word that the file itself gives must not be idle: its author expects something of it."""
    check_plan(plan := Plan(words))
    check_pictures(words)
    useful = words.applying()
    for key in (key for key in words.written if key in words):
        table, _, rest = key.partition(".")
        kind = rest.partition(".")[0]
        if (
            table == "pieces"
            and plan.family == "pieces"
            and kind not in plan.kinds
            and rest != f"{kind}.letter"
        ):
            name = piece_name(kind, words["kinds"])
            raise Flaw(
                "no {piece} is ever in play; give it a start or a hand, or promote to it{hint}",
                key,
                piece=name,
                hint=nearest(kind, plan.kinds),
            )
        is_rule = table in ("captures", "sowing", "race") or (
            plan.family != "pieces" and table in ("pieces", "placing", "turn")
        )
        if is_rule and key not in useful:
            raise Flaw("{key} does nothing with this board and these captures", key, key=key)


def _check_seats(plan: Plan) -> None:
    words = plan.words
    if plan.family == "sowing" and plan.players != 2:
        raise Flaw("a board of pits is for two players", "players", "board")
    if words["teams"] != "none" and (
        plan.players % words["teams"] or plan.players <= words["teams"]
    ):
        raise Flaw(
            "the players must make teams of equal size, with two or more in each",
            "teams",
            "players",
        )
    if words["notation"] != "plain" and plan.family != "pieces":
        raise Flaw(
            "{key} does nothing with this board and these captures", "notation", key="notation"
        )
    if plan.family == "race" and not (any(words["race.faces"]) and plan.tracks):
        raise Flaw("a die needs a face other than 0", "race.faces")
    throws = {0}
    for _ in range(words["race.dice"]):
        throws = {throw + face for throw in throws for face in words["race.faces"]}
    if (
        plan.family == "race"
        and words["race.enter_on"]
        and throws.isdisjoint(words["race.enter_on"])
    ):
        raise Flaw(
            "the dice can never give a throw of race.enter_on", "race.enter_on", "race.faces"
        )
    if plan.family == "race" and throws <= set(words["race.again_on"]):
        raise Flaw(
            "every throw gives another, so the turn would never end", "race.again_on", "race.faces"
        )
    if not words["turn.moves"]:
        raise Flaw("a turn needs at least one move", "turn.moves")


def _check_pieces(plan: Plan) -> None:
    words, cells = plan.words, len(plan.start)
    if not plan.owned and not any(each.supply for each in plan.types):
        raise Flaw(
            "the first player has no move; give their pieces a start or a hand, and a way to move",
            "pieces",
            "setup",
            "board",
        )
    stocks = [[each for each in plan.of_seat(seat) if each.supply] for seat in plan.seats]
    is_plain = words["notation"] in ("plain", "go", "hex") and words["captures.fate"] != "kept"
    is_plain &= all(len(stock) == 1 for stock in stocks) and not any(
        t.supply for t in plan.types[plan.owned :]
    )
    if words["placing.swords"] and (not is_plain or words["placing.falls"] or plan.moves_pieces):
        raise Flaw(
            "swords need a game in which each player places one kind of piece, and none moves or "
            "falls",
            "placing.swords",
        )
    reach, longest = 0, max(plan.grid.width, plan.grid.height)
    for kind in plan.kinds:
        for word in ("spares", "castles_with", "shoots", "promotes_to"):
            for name in named_by(words, key := f"pieces.{kind}.{word}"):
                is_shared = words[f"pieces.{name}.side"] == "shared"
                if word != "spares" and is_shared != (word == "shoots"):
                    raise Flaw(
                        'only a piece with side = "shared" is shot, and it cannot be used '
                        "otherwise",
                        key,
                        f"pieces.{name}.side",
                    )
    for piece in plan.types:
        for word in ("placed_on", "keeps_to", "promotes_in", "safe_in", "guarded_in"):
            piece.area(word)
        if piece.seat is None and piece.patterns:
            raise Flaw("a shared piece cannot move", piece.key("moves"), piece.key("side"))
        has_partner = piece["castles_with"] != "nothing"
        if has_partner and (
            piece["castles_with"] == piece.kind or plan.start.count(piece.code) > 1
        ):
            raise Flaw(
                "a piece that castles must be its side's only one, and castle with another kind",
                piece.key("castles_with"),
                "setup",
            )
        if piece["castles_to"] != "auto" and not piece.area("castles_to"):
            raise Flaw("castles_to must name a cell", piece.key("castles_to"))
        for pattern in piece.patterns:
            form, numbers, *_ = spelt_out(pattern.way)
            length = (
                max(numbers)
                if numbers and "repeated" not in form
                else 2
                if "jump" in form and "flying" not in form
                else longest // 2
            )
            reach += len(pattern.origin) * (
                cells if form == "anywhere" else len(pattern.offsets) * length
            )
            if not pattern.offsets:
                raise Flaw(
                    "this board has no such direction for {piece}",
                    piece.key("moves"),
                    piece.key("takes"),
                    "board",
                    piece=piece.name,
                )
        if reach > MOST_REACH:
            raise Flaw(
                "the pieces have too many moves for a board so large; the limit is {most} in all",
                "board",
                "pieces",
                most=f"{MOST_REACH:,}",
            )
    for key in ("placing.opening", "captures.hostile", "look.homes", "look.crosses"):
        for seat in plan.seats:
            plan.areas.of(key, seat)


def _objection(plan: Plan, ending: Ending) -> str:
    form, count = ending.form, next(iter(ending.numbers), 1)
    if count < (2 if form.endswith(("row", "repetitions")) else 1):
        return say("its number is too small")
    if plan.family != "pieces" or form == "bring every piece home":
        return (
            ""
            if form in _BY_FAMILY.get(plan.family, ())
            else say("it is for another kind of board")
        )
    if form.endswith("in a row") and count > max(map(len, plan.lines), default=0):
        return say("a line of {count} does not fit on the board", count=count)
    if (
        form == "capture #"
        and plan.by == {"leads"}
        and plan.words["captures.lead"] + 2 > max(map(len, plan.lines), default=0)
    ):
        return say("no line is long enough for that lead")
    if form in _OF_KINGS and not any(each.royal for each in plan.types):
        return say("no piece has royal = true")
    takes = plan.by or any(pattern.uses[1] for each in plan.types for pattern in each.patterns)
    if form.startswith(_OF_CAPTURES) and not takes:
        return say("nothing captures; give a piece its takes, or set captures.by")
    return ""
