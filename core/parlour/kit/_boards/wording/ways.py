"""A piece's ways of moving, in words."""

from collections.abc import Sequence

from parlour._base.phrases import counted, joined, listed, looked_up, say
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.language.ways import Pattern, spelt_out
from parlour.kit._boards.wording.cell_names import area_in_words


def ways_of(plan: Plan, piece: PieceType) -> tuple[str, str]:
    """How it moves, and how it captures if that is in another way."""
    moves, takes = ([p for p in piece.patterns if p.uses[use]] for use in (0, 1))
    return _ways(plan, moves), "" if takes == moves else _ways(plan, takes)


def how_it_goes(plan: Plan, piece: PieceType) -> str:
    moves, takes = ways_of(plan, piece)
    if moves and takes:
        return say(
            "the {piece} moves {ways}, and captures {others}",
            piece=piece.name,
            ways=moves,
            others=takes,
        )
    if takes:
        return say("the {piece} moves only to capture, {ways}", piece=piece.name, ways=takes)
    if moves:
        return say("the {piece} moves {ways}", piece=piece.name, ways=moves)
    return say("the {piece} never moves", piece=piece.name)


def _ways(plan: Plan, patterns: Sequence[Pattern]) -> str:
    parts = [_way(plan, pattern) for pattern in patterns]
    return parts[0] if len(parts) == 1 else (parts and _either(parts)) or ""


def _either(parts: Sequence[str]) -> str:
    rest = parts[1] if len(parts) == 2 else _either(parts[1:])
    return say("{one}, or {other}", one=parts[0], other=rest)


def _way(plan: Plan, pattern: Pattern) -> str:
    way = pattern.way
    words = _manner(pattern)
    if way.origin:
        words = say("{way} from {cells}", way=words, cells=area_in_words(plan, pattern.origin))
    elif way.within:
        words = say("{way} within {cells}", way=words, cells=area_in_words(plan, pattern.within))
    if way.down_to:
        words = say("{way} once its side is down to {count}", way=words, count=way.down_to)
    return words


def _manner(pattern: Pattern) -> str:
    form, numbers, _, _, said = spelt_out(pattern.way)
    named = listed((looked_up(each, "board") for each in said), "or")
    towards = named if said else say("in any direction", sense="board")
    count, other = (*numbers, 0, 0)[:2]
    match form.removesuffix(" DIRECTIONS"):
        case "# steps":
            return counted(count, "one step {way}", "exactly {count} steps {way}", way=towards)
        case "up to # steps":
            return say("up to {count} steps {way}", count=count, way=towards)
        case "slide":
            return say("any distance {way}", way=towards)
        case "slide as far as possible":
            return say("{way}, as far as it can go", way=towards)
        case "slide over a screen":
            return say("any distance {way}, passing over exactly one piece", way=towards)
        case "hop":
            return say("{way} to the cell just behind the first piece", way=towards)
        case "leap #":
            return say("by a leap of {count} {way}, over anything", count=count, way=towards)
        case "jump":
            return say(
                "by jumping {way} over the next piece to the empty cell behind it", way=towards
            )
        case "flying jump":
            return say(
                "by jumping {way} over a piece at any distance, to any empty cell behind it",
                way=towards,
            )
        case "chain of jumps":
            return say(
                "by any number of jumps {way}, each over the next piece of any side", way=towards
            )
        case "as far as the line has pieces":
            return say(
                "{way}, exactly as far as that whole line has pieces, passing over only its own "
                "side's",
                way=towards,
            )
        case "anywhere":
            return say("to any cell")
    leap = joined(" ", [say("{count} by {other}", count=count, other=other), named if said else ""])
    if form.startswith("lame"):
        return say(
            "by a leap of {leap}, straight and then aslant, which any piece on the way blocks",
            leap=leap,
        )
    if form.startswith("repeated"):
        return say(
            "by any number of leaps of {leap} in one line, until it meets a piece", leap=leap
        )
    return say("by a leap of {leap}, over anything", leap=leap)
