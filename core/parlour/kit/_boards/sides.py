"""The sides' counters: their colours by name, and the emblems that they may bear."""

from collections.abc import Sequence

from parlour._contract.piece_looks import Token

COLOURS = {
    "white": "#f4efe2",
    "black": "#2c2a2e",
    "red": "#d8392f",
    "yellow": "#f5c431",
    "blue": "#2a62b8",
    "green": "#1c8563",
    "purple": "#c265cf",
    "orange": "#e07b28",
    "brown": "#7a4a26",
    "grey": "#6c737e",
}
_PLAIN = ("Red", "Blue", "Yellow", "Green", "Purple", "Grey")

EMBLEMS = {
    "none": "",
    "dot": "M40 50 A10 10 0 1 0 60 50 A10 10 0 1 0 40 50 Z",
    "ring": "M20 50 A30 30 0 1 0 80 50 A30 30 0 1 0 20 50 Z "
    "M35 50 A15 15 0 1 0 65 50 A15 15 0 1 0 35 50 Z",
    "cross": "M28 17 L50 39 L72 17 L83 28 L61 50 L83 72 L72 83 L50 61 L28 83 L17 72 L39 50 "
    "L17 28 Z",
    "star": "M50 14 L59 39 L86 40 L65 56 L72 82 L50 67 L28 82 L35 56 L14 40 L41 39 Z",
    "triangle": "M50 16 L82 72 H18 Z",
    "square": "M26 26 H74 V74 H26 Z",
    "diamond": "M50 14 L80 50 L50 86 L20 50 Z",
    "bar": "M18 41 H82 V59 H18 Z",
    "flame": "M52 6 C56 26 78 36 78 62 C78 80 66 92 50 92 C34 92 22 80 22 64 C22 52 28 46 33 38 "
    "C35 46 38 50 42 52 C40 34 42 18 52 6 Z M50 60 C44 68 41 72 41 76 A9 9 0 0 0 59 76 "
    "C59 70 54 67 50 60 Z",
    "crown": "M18 72 L10 28 L33 47 L50 16 L67 47 L90 28 L82 72 Z M18 78 H82 V86 H18 Z",
    "jewelled crown": "M20 68 L12 30 L34 47 L50 18 L66 47 L88 30 L80 68 Z M20 74 H80 V84 H20 Z "
    "M50 48 L56 56 L50 64 L44 56 Z",
    "horse": "M28 88 C28 70 44 64 48 48 C42 52 36 53 31 58 C27 62 22 62 20 59 C14 58 12 53 15 48 "
    "L31 26 L31 11 L41 20 L47 10 L51 21 C74 25 82 52 79 88 Z M31 38 L37 31 L40 36 Z",
    "hat": "M28 68 L43 22 C47 11 62 8 74 17 C64 17 60 21 60 28 L72 68 Z "
    "M8 80 C22 70 78 70 92 80 C76 89 24 89 8 80 Z "
    "M50 42 L53 50 L61 50 L55 55 L57 63 L50 58 L43 63 L45 55 L39 50 L47 50 Z",
    "moon": "M58 12 A39 39 0 1 0 87 64 A32 32 0 1 1 58 12 Z "
    "M68 26 L71 37 L82 40 L71 43 L68 54 L65 43 L54 40 L65 37 Z",
    "mitre": "M50 8 C68 22 82 40 72 74 H28 C18 40 32 22 50 8 Z M27 80 H73 V90 H27 Z "
    "M46 30 H54 V41 H64 V49 H54 V66 H46 V49 H36 V41 H46 Z",
    "sword": "M50 99 L43 86 V38 H57 V86 Z M26 27 C38 30 62 30 74 27 V35 H26 Z M46 14 H54 V27 H46 Z "
    "M50 0 L57 7 L50 14 L43 7 Z",
    "shield": "M50 10 Q66 19 82 19 Q84 70 50 92 Q16 70 18 19 Q34 19 50 10 Z "
    "M46 28 H54 V42 H68 V50 H54 V74 H46 V50 H32 V42 H46 Z",
    "axe": "M45 8 H53 V94 H45 Z M55 24 Q70 24 80 12 Q94 38 80 62 Q70 46 55 44 Z "
    "M43 26 L28 30 V38 L43 42 Z",
    "fox": "M14 10 L38 30 H62 L86 10 L84 46 L92 58 L68 70 L50 92 L32 70 L8 58 L16 46 Z "
    "M28 47 L42 54 L33 59 Z M72 47 L58 54 L67 59 Z M44 74 H56 L50 82 Z",
    "hound": "M34 16 Q50 10 66 16 Q70 40 66 62 Q64 86 50 88 Q36 86 34 62 Q30 40 34 16 Z "
    "M30 16 Q8 24 10 62 Q22 70 29 56 Q26 36 30 16 Z M70 16 Q92 24 90 62 Q78 70 71 56 Q74 36 70 16 "
    "Z "
    "M38 38 H45 V45 H38 Z M55 38 H62 V45 H55 Z M43 66 H57 L50 76 Z",
    "goose": "M8 24 L22 17 Q27 6 38 11 Q47 17 41 32 L37 50 Q60 42 92 44 Q90 80 54 84 L54 90 "
    "H62 V94 H42 L48 84 Q18 82 21 56 Q23 42 29 28 Z M28 17 H33 V22 H28 Z",
    "tiger": "M12 22 Q14 8 30 17 Q50 9 70 17 Q86 8 88 22 Q88 30 83 34 Q96 66 68 82 Q50 96 32 82 "
    "Q4 66 17 34 Q12 30 12 22 Z M26 44 L42 50 L33 56 Z M74 44 L58 50 L67 56 Z M42 66 H58 L50 76 Z "
    "M36 22 H64 L50 28 Z M38 32 H62 L50 38 Z M15 58 L30 64 L19 67 Z M85 58 L70 64 L81 67 Z",
    "goat": "M37 32 H63 L66 40 L90 44 Q80 55 66 50 L59 76 L54 80 L50 96 L46 80 L41 76 L34 50 "
    "Q20 55 10 44 L34 40 Z M38 29 Q34 14 16 14 Q40 0 47 29 Z M62 29 Q66 14 84 14 Q60 0 53 29 Z "
    "M39 45 H46 V50 H39 Z M54 45 H61 V50 H54 Z",
}
_SHAPES = ("star", "ring", "triangle", "square", "diamond", "bar")


def tokens_for(
    players: int, sides: Sequence[str], colours: Sequence[str], emblems: Sequence[str]
) -> tuple[Token, ...]:
    """A side named for a colour has it. Unless one is black or white, they differ in shape too."""
    if not (sides or colours or emblems):
        return ()
    names = list(sides or (c.capitalize() for c in colours if c in COLOURS))[:6]
    lacking = min(6, max(players, len(colours), len(emblems))) - len(names)
    names += [name for name in _PLAIN if name not in names][: max(0, lacking)]
    is_plain = len(names) == 2 and {"white", "black"} & {*colours, *map(str.lower, names)}
    tokens = []
    for seat, name in enumerate(names):
        colour = colours[seat] if seat < len(colours) else name.lower()
        colour = colour if colour[:1] == "#" else COLOURS.get(colour, COLOURS[_PLAIN[seat].lower()])
        emblem = emblems[seat] if seat < len(emblems) else "none" if is_plain else _SHAPES[seat]
        tokens.append(Token(name, colour, EMBLEMS.get(emblem, "")))
    return tuple(tokens)
