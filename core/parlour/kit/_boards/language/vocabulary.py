"""Every word of a board file. Saved games hold them, so a default or a meaning never changes."""

from typing import Any

from parlour._base.phrases import looked_up
from parlour.kit._boards.language.kinds import Amount, BySide, Halves
from parlour.kit._boards.language.phrases import BOARDS, ENDINGS, WAYS, Area, Outline, Phrases, Ways
from parlour.kit._boards.sides import COLOURS, EMBLEMS
from parlour.kit._language.description import Word
from parlour.kit._language.kinds import (
    Choice,
    Either,
    Flag,
    Kind,
    Name,
    Number,
    Several,
    Table,
    Text,
)
from parlour.kit._language.with_choices import CHOICES, GAPS, RULINGS

AUTO, NOWHERE, EVERYWHERE, SHARED = "auto", "nowhere", "everywhere", "shared"
ANY_PIECE = "*"  # stands for a piece's name in the keys below
MOST_KINDS = 32
NAME = r"[^\W\d_][\w' -]{0,29}"
CAPTURES = (
    *("replacing", "flanking", "touching", "enclosing", "approach", "withdrawal"),
    *("mills", "leads", "explosion"),
)
PRIORITIES = ("most pieces", "greatest value", "most valuable taker", "most valuable first")
FIGURES = (
    *("pawn", "knight", "bishop", "rook", "queen", "king", "elephant", "cannon", "counsellor"),
    *("guard", "tower", "grasshopper", "camel"),
)

_AREAS = (
    *("everywhere", "nowhere", "home rank", "far rank", "ranks 1 and 2", "centre", "corners"),
    *("edges", "dark squares", "a1 to c3"),
)
_AREA = Area(("a1 h1", "a1 to c3", "ranks 1 and 2", "far rank", "edges except corners"), _AREAS)
_BOARD = Outline(
    BOARDS,
    (
        *("6 by 6", "8 by 8", "10 by 10", "9 by 9 points", "15 by 15 points"),
        *("hexagons, 5 a side", "hexagons, 11 by 11", "triangle, 9 a side", "star, 4 a side"),
        *("morris, 3 rings", "alquerque, 5 by 5", "track, 7 by 7", "pits, 6 a side"),
    ),
)
_WAYS = Several(
    Ways(
        WAYS,
        (
            *("one step forward", "one step diagonally forward", "one step sideways"),
            *("one step orthogonally", "one step diagonally", "two steps forward from rank 2"),
            *("like a king", "like a queen", "like a rook", "like a bishop", "like a knight"),
            *("leap 2 diagonally", "leap 1 by 3", "hop in any direction", "jump diagonally"),
        ),
    )
)
_ENDINGS = Several(
    Phrases(
        ENDINGS,
        (
            *("4 in a row", "5 in a row", "connect your sides", "connect every piece"),
            *("reach the far rank", "capture 5", "take every piece", "lose every piece"),
            *("checkmate", "give 3 checks", "stalemate", "have no move", "3 repetitions"),
            "50 moves without progress",
        ),
    )
)
_NAME = Name(NAME, "rook")
_TEXT = Text(r".{0,40}", "Excalibur")
_PAIR = Text("({0}) and ({0})".format("|".join(FIGURES)), "knight and rook")
_PICTURE = Text(r"((?!//)[^\\\n]{1,400}\.(?i:png|svg))?", "pictures/mine.svg", is_picture=True)
_LOOK = Either(Choice((AUTO, *FIGURES, *EMBLEMS)), _PAIR)


def _choice(*phrases: str) -> Choice:
    return Choice(phrases)


def _or(phrase: str, kind: Kind) -> Either:
    return Either(_choice(phrase), kind)


# By section of the form, each word's key, label, kind, default and help.
_SECTIONS: dict[str, list[tuple[str, str, Kind, Any, str]]] = {
    "Board": [
        ("board", "Board", _BOARD, "8 by 8", "The board's shape and size."),
        ("cells.only", "Cells", _AREA, EVERYWHERE, "The part of that shape that is there."),
        ("cells.blocked", "Blocked cells", _AREA, NOWHERE, "Cells that no piece may enter."),
        ("cells.skipped", "Skipped cells", _AREA, NOWHERE,
         "Cells that are drawn, but that every move passes over as if they were not there."),
        ("cells.links", "Lines of your own",
         Several(Text(r"(?i:[a-z]\d\d?[\s,]*){2,26}", "a1 d1 g1")), [],
         "Straight lines, each through its points. The board then has only these."),
        ("lines", "Lines",
         Choice((AUTO, "rows", "columns", "diagonals", "rows and columns", "every line")), AUTO,
         "What counts as a line, and so which cells are neighbours."),
        ("shortest_diagonal", "Shortest diagonal", Number(1, 26), 1,
         "Shorter diagonals are not lines."),
        ("regions", "Regions", Table(Name(r"[^\W\d_]{1,30}", "palace"), BySide(_AREA)), {},
         "Names for areas, which other words may use."),
    ],
    "Players": [
        ("players", "Players", Number(2, 6), 2, "Seats at the table."),
        ("teams", "Teams", _or("none", Number(2, 3)), "none",
         "How many teams there are. They sit in turn."),
        ("sides", "Sides", Several(Text(NAME, "White")), [],
         "Each side's name, in the order of play."),
        ("facing", "Facing", _choice(AUTO, "mirrored", "turned", "alike"), AUTO,
         "How an area that is given for the first side lies for the others."),
        ("kinds", "Kinds of piece", Several(_NAME), ["counter"], "The names of the pieces."),
        ("setup", "Position", Text(r"[\w+*./\s]{0,1500}", "rnbqk/ppppp/5/PPPPP/RNBQK"), "",
         "The whole start as letters, rank by rank from the far side. Capitals are the first "
         "side's."),
        ("shuffled", "Shuffled start", Flag(), False,
         "The deal shuffles the pieces of the home rank, alike for both sides."),
    ],
    ANY_PIECE: [
        ("pieces.*.start", "Starts on", BySide(_AREA), NOWHERE, "Where these pieces start."),
        ("pieces.*.hand", "In hand",
         BySide(Either(_choice(AUTO, "unlimited"), Amount(0, 2**63))), AUTO,
         "How many each player has to place. With auto, a piece that never moves is unlimited."),
        ("pieces.*.side", "Belongs to", _or("each", _or(SHARED, Name(NAME, "second"))), "each",
         "The one side that has it. A shared piece is nobody's, and anybody may place it."),
        ("pieces.*.moves", "Moves", BySide(_WAYS), [], "How it goes to an empty cell."),
        ("pieces.*.takes", "Takes", BySide(_or(AUTO, _WAYS)), AUTO,
         "How it captures. With auto it takes as it moves, if captures are by replacing."),
        ("pieces.*.keeps_to", "Keeps to", BySide(_AREA), EVERYWHERE,
         "The cells that it may stop on."),
        ("pieces.*.placed_on", "Placed on", BySide(_AREA), EVERYWHERE,
         "The cells that it may be placed on."),
        ("pieces.*.per_file", "Most in a file", _or("unlimited", Number(1, 9)), "unlimited",
         "It may not be placed in a file that has this many of your own."),
        ("pieces.*.drops_mate", "May be placed with mate", Flag(), True,
         "Placing it may give checkmate."),
        ("pieces.*.royal", "Royal", Flag(), False, "No move may leave it attacked."),
        ("pieces.*.apart", "Keeps apart", Flag(), False,
         "Two of these royal pieces may not face each other along an open file."),
        ("pieces.*.castles_with", "Castles with", _or("nothing", _NAME), "nothing",
         "The piece with which it may castle."),
        ("pieces.*.castles_to", "Castles to", _or(AUTO, _AREA), AUTO,
         "Where castling puts it. With auto, the third file and the last but one."),
        ("pieces.*.en_passant", "En passant", Either(Flag(), _AREA), False,
         "Its like may take it on a cell that it has just passed, or only on those of an area."),
        ("pieces.*.promotes_to", "Promotes to",
         BySide(Either(_choice("any other piece", "a lost piece"), Several(_NAME))), [],
         "What it may become."),
        ("pieces.*.promotes_in", "Promotes in", BySide(_AREA), "far rank", "Where it is promoted."),
        ("pieces.*.promotion", "Promotion",
         _choice("forced", "optional", "on the way", "forced, even on leaving"), "forced",
         "An optional promotion may follow any move into, in or out of that area. On the way is "
         "in the middle of a chain of jumps."),
        ("pieces.*.spares", "Spares", Several(_NAME), [],
         "The pieces that it can neither take nor use as a screen."),
        ("pieces.*.safe_in", "Safe in", BySide(_AREA), NOWHERE, "Where it cannot be captured."),
        ("pieces.*.guarded_in", "Guarded in", BySide(_AREA), NOWHERE,
         "Where it must be flanked on every side."),
        ("pieces.*.survives_blasts", "Survives explosions", Flag(), False,
         "An explosion beside it leaves it standing."),
        ("pieces.*.shoots", "Shoots", _or("nothing", _NAME), "nothing",
         "After it moves, it puts this shared piece on a cell that it could move to."),
        ("pieces.*.value", "Value", _or(AUTO, Amount(0, 1000)), AUTO,
         "Its worth, in the score and where the greatest capture is due."),
        ("pieces.*.letter", "Letter", _or(AUTO, Name(r"\+?[a-zA-Z]", "n")), AUTO,
         "Its letter in moves and positions. A promoted piece may have + and the letter of what "
         "it was."),
        ("pieces.*.look", "Look", _LOOK, AUTO,
         "Its figure, two figures together, or the emblem on its counter."),
        ("pieces.*.character", "Character", BySide(Text(r"\S{0,2}", "車")), "",
         "What is written on it."),
        ("pieces.*.picture", "Picture", BySide(_PICTURE), "",
         "A PNG or SVG file. One for all sides lies on a counter, and a side's own stands alone."),
    ],
    "Placing": [
        ("placing.first", "Place before moving", Flag(), False,
         "A player places every piece in hand before moving any."),
        ("placing.per_turn", "Placed in a turn", _or(AUTO, Number(1, 9)), AUTO,
         "How many are placed in a turn, if that is not the usual number of moves."),
        ("placing.opening", "Filled first", _AREA, NOWHERE,
         "Cells that must be filled before any other. Those placings need not capture."),
        ("placing.next_to_own", "Next to your own", Flag(), False,
         "A piece is placed only next to one of your own."),
        ("placing.captures", "Placing captures", Flag(), True,
         "A piece captures when it is placed, and not only when it moves."),
        ("placing.falls", "Pieces fall", Flag(), False,
         "A piece is dropped into a column, and falls to the lowest empty cell."),
        ("placing.pop_out", "Pop out", Flag(), False,
         "You may take one of your own pieces from the bottom row."),
        ("placing.swords", "Swords", Number(0, 9), 0,
         "Extra pieces for whoever takes them first. One counts as yours for a turn, and then "
         "against everybody."),
        ("placing.suicide", "Suicide", Flag(), False,
         "A piece may be placed so that its own group is enclosed and lost."),
    ],
    "Captures": [
        ("captures.by", "Captures by", Several(Choice(CAPTURES)), [],
         "The ways to capture, besides any that a piece has in takes."),
        ("captures.fate", "Captured pieces are", _choice("removed", "turned", "kept"), "removed",
         "A turned piece changes sides where it stands. A kept one goes to its captor's hand."),
        ("captures.compulsory", "Compulsory", Either(Flag(), _choice("always")), False,
         "You must capture if you can. With always, a move that captures nothing is never legal."),
        ("captures.priority", "Greatest capture", Several(Choice(PRIORITIES)), [],
         "Which capture you must choose, by each of these in turn."),
        ("captures.chain", "Chains",
         Either(Flag(), _choice("optional", "optional, in a straight line")), False,
         "A piece that has captured goes on capturing. Where placing captures, one capture sets "
         "off another."),
        ("captures.lifted", "Jumped pieces go", _choice("at the end", "at once"), "at the end",
         "When the pieces that a chain jumps leave the board."),
        ("captures.flank", "Pieces flanked", _or("any", Number(1, 9)), 1,
         "How many pieces in a line are caught between two of yours."),
        ("captures.hostile", "Hostile cells", _AREA, NOWHERE,
         "Empty cells that help anybody to flank."),
        ("captures.lead", "Lead that captures", Number(1, 9), 2,
         "The lead in a line that captures there, and that you may not pass."),
        ("captures.mill", "Mill", Number(2, 9), 3, "How many in a row let you take a piece."),
    ],
    "Turn": [
        ("turn.moves", "Moves in a turn", Several(Number(1, 9)), [1],
         "The moves in the first turn, the second and so on. The last number goes on."),
        ("turn.pass", "Passing", _choice("never", "when stuck", "always"), "never",
         "When a player may pass. The game ends when nobody can or will move."),
        ("turn.again", "Again after a capture", Flag(), False,
         "A player who captures has another move."),
        ("turn.swap", "Swap rule", Flag(), False,
         "The second player may take over the opening move."),
        ("turn.ko", "Ko", _choice("none", "simple", "superko"), "none",
         "No move may bring back the board as it was one move ago, or with superko as it ever "
         "was."),
        ("turn.no_checks", "No checks", Flag(), False, "No move may give check."),
    ],
    "Sowing": [
        ("sowing.seeds", "Seeds", Number(1, 12), 4, "The seeds in each pit at the start."),
        ("sowing.clockwise", "Clockwise", Flag(), False, "Seeds are sown clockwise."),
        ("sowing.stores", "Into the store", Flag(), False,
         "You sow into your own store, and go again if the last seed falls there."),
        ("sowing.skips_start", "Skips its pit", Flag(), False,
         "A long sowing passes over the pit that it came from."),
        ("sowing.relay", "Relay", Flag(), False,
         "If the last seed falls among others, they are all taken up and sown on."),
        ("sowing.takes", "Takes", Either(_choice("opposite"), Several(Number(1, 12))), [],
         "The pit opposite an empty one of yours, or rival pits that you bring to these numbers."),
        ("sowing.feed", "Feeding", Flag(), False,
         "You must give seeds to a rival who has none, and a move that would take them all "
         "takes nothing."),
        ("sowing.until", "Played until",
         _choice("a side is empty", "the mover is stuck"), "the mover is stuck",
         "When play stops, and the seeds that are left go to their own sides."),
    ],
    "Race": [
        ("race.track", "Track", BySide(Text(r"(?i:[a-z]\d\d?[\s,]*){0,200}", "a1 a8 h8")), "",
         "The cells at which the first side's track begins, turns and ends."),
        ("race.pieces", "Pieces", Number(1, 15), 4, "How many each player must bring home."),
        ("race.dice", "Dice", Number(1, 6), 1,
         "How many dice are thrown. One piece moves by their sum."),
        ("race.faces", "Faces", Several(Number(0, 20)), [1, 2, 3, 4, 5, 6],
         "The numbers on each die."),
        ("race.enter_on", "Enter on", Several(Number(1, 120)), [],
         "The throws that bring a piece onto the first cell. With none, it enters by any throw."),
        ("race.again_on", "Again on", Several(Number(0, 120)), [], "The throws that give another."),
        ("race.again_at", "Again at", _AREA, NOWHERE, "The cells that give another throw."),
        ("race.safe", "Safe cells", _AREA, NOWHERE,
         "Where a piece cannot be landed on by a rival."),
        ("race.sharing", "Sharing a cell", _choice("never", "freely", "as a block"), "never",
         "Whether your pieces may share a cell. No rival can pass a block."),
        ("race.exact", "Exact throw", Flag(), True, "A piece goes home only by the exact throw."),
        ("race.yard", "Yard", _AREA, NOWHERE, "Where the waiting pieces are drawn."),
    ],
    "Ending": [
        ("ends.win", "You win by", BySide(_ENDINGS), [], "The ways to win."),
        ("ends.lose", "You lose by", BySide(_ENDINGS), [], "The ways to lose."),
        ("ends.draw", "It is drawn by", _ENDINGS, [],
         "What stops the game with no winner, or else starts the count."),
        ("ends.claim", "A draw may be claimed by", _ENDINGS, [],
         "What lets a player claim a draw."),
        ("ends.count", "The count", _choice("nothing", "pieces", "captures", "area"), "nothing",
         "What decides a game that stops with no winner."),
        ("ends.fewest_wins", "Fewest wins", Flag(), False, "The lowest count wins."),
        ("ends.komi", "Komi", Halves(), 0.0, "Points that are added to the second player's count."),
        ("ends.last_word", "Last word",
         _choice("nobody", "second player", "either player"), "nobody",
         "Who may answer a win with one of their own, and so draw."),
    ],
    "Look": [
        ("look.board", "Surface", _choice(AUTO, "chequered", "plain", "wood", "baize"), AUTO,
         "How the board is painted."),
        ("look.picture", "Picture", _PICTURE, "", "A PNG or SVG file that covers the board."),
        ("look.pieces", "Pieces",
         _choice(AUTO, "counters", "stones", "figures", "discs", "wedges"), AUTO,
         "How the pieces are made."),
        ("look.characters", "Characters", Flag(), True,
         "Discs and wedges bear their characters, and not figures or letters."),
        ("look.colours", "Colours",
         Several(Either(Choice(tuple(COLOURS)), Text("#[0-9a-fA-F]{6}", "#c23b32"))), [],
         "Each side's colour."),
        ("look.emblems", "Emblems", Several(Choice(tuple(EMBLEMS))), [],
         "The emblem on each side's counters."),
        ("look.marks", "Marked cells", _or(AUTO, _AREA), AUTO,
         "Cells with a mark, such as star points."),
        ("look.homes", "Coloured cells", BySide(_AREA), NOWHERE,
         "Cells that are painted in each side's colour."),
        ("look.crosses", "Crossed areas", _AREA, NOWHERE,
         "An area of each side's that has its diagonals drawn, as a palace does."),
        ("look.river", "River", Flag(), False, "A river runs between the middle ranks."),
        ("look.dark_corner", "Dark corner", _choice("left", "right"), "left",
         "Which of the first side's corners is a dark square."),
        ("look.first_row", "Row 1 is at the", _choice("bottom", "top"), "bottom",
         "Where the rows are counted from."),
        ("look.skips_i", "No column i", Flag(), False, "The columns are lettered without i."),
        ("look.numbers", "Numbered from",
         _choice("nowhere", "the first side", "the far side"), "nowhere",
         "Where the numbers of the dark squares begin."),
        ("look.sword", "The sword's name", _TEXT, "Sword", "What a sword is called."),
        ("notation", "Notation",
         _choice("plain", "chess", "shogi", "xiangqi", "draughts", "go", "hex"), "plain",
         "How moves, positions and games are written."),
    ],
    "": [
        ("choices", "", *CHOICES),
        ("rulings", "", *RULINGS),
        ("file_tag", "", _TEXT, "",
         "What PGN, PDN or SGF files call this game. A variant does not inherit it."),
        ("gaps", "", *GAPS),
    ],
}  # fmt: skip

WORDS = {row[0]: Word(row[0], *row[2:]) for rows in _SECTIONS.values() for row in rows}
# Each word's section and label, in the form's order.
PLACES = {
    key: (looked_up(section, "form"), looked_up(label, "form"))
    for section, rows in _SECTIONS.items()
    for key, label, *_ in rows
    if section
}
