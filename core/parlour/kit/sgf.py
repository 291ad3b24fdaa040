"""Files in the Smart Game Format, FF[4]."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from parlour._base.errors import BadInput
from parlour._base.files import decoded

__all__ = ["Node", "read_main_lines", "write_nodes"]

Node = dict[str, list[str]]  # each property's values

_TOKEN = re.compile(r"\[((?:[^\\\]]++|\\.?)*+)(\]?)|([A-Za-z]+)|([();])", re.DOTALL)
_MOST_TOKENS = 250_000  # in one game
_START = re.compile(r"\(\s*;")
_USUAL = re.compile(r"utf-?8|(?:iso-?8859-|latin-?)1", re.IGNORECASE)
_CHARSET = re.compile(rb"\bCA\s*\[([^]]{1,40})\]")


def read_main_lines(data: bytes) -> Iterator[list[Node]]:
    """The nodes of each game, taking the first way wherever it branches."""
    named = _CHARSET.search(data)
    charset = named[1].decode("latin-1").strip() if named else ""
    # Programs write these two whatever they have saved.
    text, position = decoded(data, "" if _USUAL.fullmatch(charset) else charset), 0
    while start := _START.search(text, position):
        nodes: list[Node] = []
        depth, main, name = 0, True, ""
        for count, token in enumerate(_TOKEN.finditer(text, start.start())):
            if count > _MOST_TOKENS:
                raise BadInput(
                    "a game is over the limit of {most} words and marks", most=f"{_MOST_TOKENS:,}"
                )
            value, closed, letters, mark = token.groups()
            if value is not None and not closed:
                raise BadInput(
                    "line {text} has a [ that is never closed", text=_line(text, token.start())
                )
            if mark in ("(", ")"):
                depth, main = depth + (1 if mark == "(" else -1), main and mark == "("
            elif main and mark:
                nodes.append({})
            elif main and letters:
                name = re.sub("[a-z]", "", letters) or letters.upper()  # FF[3] has AddBlack for AB
            elif main and value is not None:
                nodes[-1].setdefault(name, []).append(_unescaped(value))
            if not depth:
                position = token.end()
                break
        else:
            raise BadInput(
                "the game that begins on line {text} is cut short", text=_line(text, start.start())
            )
        yield nodes


def write_nodes(nodes: Iterable[Mapping[str, Sequence[str]]]) -> bytes:
    """One game with no branches, in UTF-8."""

    def spelt(name: str, values: Sequence[str]) -> str:
        return name + "".join("[" + re.sub(r"[\\\]]", r"\\\g<0>", v) + "]" for v in values)

    root, *rest = ["".join(spelt(*pair) for pair in node.items() if pair[1]) for node in nodes]
    lines = [";" + ";".join(rest[first : first + 10]) for first in range(0, len(rest), 10)]
    return "\n".join([f"(;FF[4]CA[UTF-8]{root}", *lines, ")\n"]).encode()


def _unescaped(value: str) -> str:
    return re.sub(r"\\(?:\r\n|\n\r|[\r\n]|(.))", r"\1", value).strip()


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
