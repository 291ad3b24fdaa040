"""The chessmen, after the Staunton pattern, and their relatives."""

import re
from functools import cache

from parlour._contract.piece_looks import Figure

_FOOT = "L73 80 Q78 82 78 87 V90 H22 V87 Q22 82 27 80"
_FOOT_LINE = "M28 80 H72"

FIGURES = {
    "pawn": Figure(
        "P",
        "M43 41 A12.5 12.5 0 1 1 57 41 Q63 43 64 49 H57 Q57 67 68 79 Q73 82 73 87 V90 H27 V87 "
        "Q27 82 32 79 Q43 67 43 49 H36 Q37 43 43 41 Z",
        "M43 49 H57 M33 80 H67",
    ),
    "knight": Figure(
        "N",
        "M31 80 Q31 68 41 60 Q49 53 49 44 Q44 49 37 50 Q33 52 30 57 Q27 60 24 57 L25 54 L21 56 "
        "Q15 53 16 47 Q23 37 27 28 Q30 22 37 19 L37 9 L45 17 L51 9 L54 18 "
        f"Q77 25 76 58 Q75 71 72 80 {_FOOT} Z",
        f"{_FOOT_LINE} M34 32 L38 29 M21 47 L22 46 M49 44 Q52 40 52 36 M58 26 Q71 38 67 72",
    ),
    "bishop": Figure(
        "B",
        "M47 18 A5.5 5.5 0 1 1 53 18 Q68 30 67 43 Q66 51 60 55 Q66 56 66 62 H58 Q59 73 69 79 "
        f"{_FOOT} L31 79 Q41 73 42 62 H34 Q34 56 40 55 Q34 51 33 43 Q32 30 47 18 Z",
        f"{_FOOT_LINE} M41 55 H59 M42 62 H58 M58 28 L49 42",
    ),
    "rook": Figure(
        "R",
        "M27 16 H37 V24 H45 V16 H55 V24 H63 V16 H73 V33 L64 40 L66 69 L72 74 V80 "
        f"{_FOOT} H28 V74 L34 69 L36 40 L27 33 Z",
        f"{_FOOT_LINE} M29 33 H71 M37 40 H63 M35 69 H65",
    ),
    "queen": Figure(
        "Q",
        "M31 63 L16 31 A4.5 4.5 0 1 1 20 29 L33 46 L31.5 22 A4.5 4.5 0 1 1 36 21 L44 43 L48 17 "
        "A4.5 4.5 0 1 1 52 17 L56 43 L64 21 A4.5 4.5 0 1 1 68.5 22 L67 46 L80 29 "
        f"A4.5 4.5 0 1 1 84 31 L69 63 Q66 71 71 79 {_FOOT} L29 79 Q34 71 31 63 Z",
        f"{_FOOT_LINE} M32 63 Q50 57 68 63 M33 71 Q50 66 67 71",
    ),
    "king": Figure(
        "K",
        "M47 6 H53 V12 H59 V18 H53 V25 Q58 28 59 35 Q66 29 74 31 Q84 35 82 46 Q80 55 69 63 "
        f"Q66 71 71 79 {_FOOT} L29 79 Q34 71 31 63 Q20 55 18 46 Q16 35 26 31 Q34 29 41 35 "
        "Q42 28 47 25 V18 H41 V12 H47 Z",
        f"{_FOOT_LINE} M32 63 Q50 57 68 63 M33 71 Q50 66 67 71 M41 35 Q49 44 50 59 Q51 44 59 35",
    ),
    "elephant": Figure(
        "E",
        "M38 80 Q40 68 37 58 L29 54 Q24 60 26 68 Q27 73 22 75 Q12 76 13 62 Q13 48 19 36 "
        f"Q26 17 47 17 Q66 13 76 28 Q84 44 75 60 Q72 70 72 80 {_FOOT} Z",
        f"{_FOOT_LINE} M33 35 L35 33 M48 25 Q70 20 70 42 Q67 60 53 58 Q44 52 48 40 "
        "M37 56 Q33 64 29 63",
    ),
    "cannon": Figure(
        "C",
        f"M36 58 H64 L72 80 {_FOOT} H28 Z M14 62 Q8 48 22 42 L76 17 L79 13 L89 31 L84 32 L32 66 "
        "Q19 73 14 62 Z M30 62 A17 17 0 1 1 64 62 A17 17 0 1 1 30 62 Z",
        f"{_FOOT_LINE} M47 48 V76 M33 62 H61 M37 52 L57 72 M57 52 L37 72 M72 20 L80 34",
    ),
    "counsellor": Figure(
        "F",
        "M50 12 Q53 22 60 27 Q74 35 66 49 Q63 53 58 55 Q65 56 65 62 H57 Q58 73 69 79 "
        f"{_FOOT} L31 79 Q42 73 43 62 H35 Q35 56 42 55 Q37 53 34 49 Q26 35 40 27 Q47 22 50 12 Z",
        f"{_FOOT_LINE} M43 55 H57 M43 62 H57 M44 35 L56 47 M56 35 L44 47",
    ),
    "guard": Figure(
        "G",
        "M47 19 Q44 9 56 9 Q53 14 53 19 Q70 22 70 42 V55 L63 62 Q64 73 71 79 "
        f"{_FOOT} L29 79 Q36 73 37 62 L30 55 V42 Q30 22 47 19 Z",
        f"{_FOOT_LINE} M37 41 H63 M50 41 V56 M38 62 H62",
    ),
    "tower": Figure(
        "T",
        f"M50 11 L73 38 H64 L66 69 L72 74 V80 {_FOOT} H28 V74 L34 69 L36 38 H27 Z",
        f"{_FOOT_LINE} M37 38 H63 M35 69 H65 M50 46 V60 M43 53 H57",
    ),
    "grasshopper": Figure(
        "G",
        f"M30 60 H70 L72 80 {_FOOT} H28 Z M14 42 Q14 29 27 30 Q34 30 37 38 Q66 38 89 62 "
        "Q60 70 33 59 Q14 58 14 42 Z M45 56 L65 16 L71 18 L82 70 H77 L66 31 L56 58 Z",
        f"{_FOOT_LINE} M23 40 L24 41 M24 30 Q22 16 36 10 M36 40 Q39 49 34 57",
    ),
    "camel": Figure(
        "L",
        "M33 80 Q23 66 28 46 L29 35 L16 37 Q10 34 13 27 L27 18 L33 11 L37 19 Q43 26 42 38 "
        f"Q42 50 48 50 Q53 30 64 31 Q76 33 81 58 Q80 72 72 80 {_FOOT} Z",
        f"{_FOOT_LINE} M28 26 L31 25 M16 32 H22 M53 46 Q64 58 77 49",
    ),
}


@cache
def figure_for(look: str, letter: str) -> Figure:
    """`knight and rook` is the one in front of the other."""
    front, _, back = look.partition(" and ")
    first = FIGURES[front]
    if not back:
        return Figure(letter, first.outline, first.details)
    outline = f"{_moved(FIGURES[back].outline, 0.88, 22, 2)} {_moved(first.outline, 0.8, -5, 19)}"
    return Figure(letter, outline, _moved(first.details, 0.8, -5, 19))


def _moved(path: str, scale: float, right: float, down: float) -> str:
    """A path of absolute commands, made smaller and shifted."""

    def moved(command: re.Match[str]) -> str:
        numbers = [float(each) for each in command[2].split()]
        shifts: dict[str, list[float | None]] = {
            "H": [right],
            "V": [down],
            "A": [0, 0, None, None, None, right, down],
        }
        each_shift = shifts.get(command[1], [right, down] * 3)
        pairs = zip(numbers, each_shift, strict=False)
        return command[1] + " ".join(f"{n if by is None else n * scale + by:g}" for n, by in pairs)

    return re.sub(r"([A-Z])([^A-Z]*)", moved, path)
