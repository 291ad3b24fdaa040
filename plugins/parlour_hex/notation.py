"""Games of Hex in SGF, where Black joins the top and the bottom."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import TYPE_CHECKING

import attrs

from parlour import BadInput, Notation, Transcript
from parlour_hex.positions import cells_of, spell

if TYPE_CHECKING:
    from parlour.kit.sgf import Node
    from parlour_hex import Hex

SWAP = "swap"
_HEX = "11"  # among SGF's games
_COLOURS = "BW"
_NAMES = ("Black", "White")
_ENDINGS = {"resigned": "R", "time": "T"}


class Sgf(Notation):
    suffix = ".sgf"

    def write_file(self, game: "Hex", transcript: Transcript) -> bytes:
        from parlour.kit.sgf import write_nodes

        root, seat = {"GM": [_HEX], "SZ": [str(game.size)]}, 0
        root |= {
            f"P{c}": [name] for c, name in zip(_COLOURS, transcript.names, strict=True) if name
        }
        if not game.swap:
            root["RU"] = ["no swap"]
        if (winners := transcript.winners) is not None:
            how = _ENDINGS.get(transcript.ending, "")
            root["RE"] = [f"{_COLOURS[winners[0]]}+{how}" if winners else "0"]
        if transcript.board:
            first = game.read_position(transcript.board)
            seat, (black, white) = first.turns.seat, cells_of(game.grid, first)
            root |= {"AB": black, "AW": white, "PL": [_COLOURS[seat]]}
        moves = ("swap-pieces" if move == SWAP else move for move in transcript.moves)
        return write_nodes([root, *({_COLOURS[n % 2]: [m]} for n, m in enumerate(moves, seat))])

    def read_file(self, data: bytes) -> Iterator[Transcript]:
        from parlour.kit.sgf import read_main_lines

        for nodes in read_main_lines(data):
            about = {name: values[0] for node in reversed(nodes) for name, values in node.items()}
            names = [about.get(f"P{colour}", "") for colour in _COLOURS]
            players = " – ".join(name or "?" for name in names) if any(names) else ""
            title = ", ".join(filter(None, [players, *map(about.get, ("GN", "EV", "DT", "RE"))]))
            try:
                yield attrs.evolve(_read(nodes, about, names), title=title)
            except BadInput as error:
                yield Transcript(title=title, fault=str(error))


def _read(nodes: list["Node"], about: dict[str, str], names: list[str]) -> Transcript:
    size = re.fullmatch(r"([0-9]{1,4})(?::\1)?", about.get("SZ", "11"))
    if not size:
        raise BadInput("its board must be a square, not SZ[{about}]", about=about["SZ"][:20])
    plays = [(seat, n[c][0].lower()) for n in nodes for seat, c in enumerate(_COLOURS) if c in n]
    if not _is_hex(about, plays):
        raise BadInput("it is not a game of Hex, which has GM[{hex}]", hex=_HEX)
    stones = _set_up(nodes)
    if "GM" not in about and plays and plays[0][0] and not any(stones):
        # Little Golem writes W for the moves of its first player, who is Black everywhere else.
        plays = [(1 - seat, text) for seat, text in plays]
    result = about.get("RE", "").upper()
    won = re.match(r"([BW])(?:LACK|HITE)?(?:\+(T?)|$)", result)
    winners = [_COLOURS.index(won[1])] if won else [] if result in ("0", "DRAW") else None
    if plays and plays[-1][1] in ("resign", "forfeit"):
        winners = [1 - plays.pop()[0]]
    first = plays[0][0] if plays else int(about.get("PL", "").upper() in ("W", "2"))
    moves, exchanged = _moves(plays, first)
    return Transcript(
        moves=moves,
        names=names[::-1] if exchanged else names,
        options={"size": int(size[1]), "swap": about.get("RU", "").lower() != "no swap"},
        board=spell(stones, first) if first or any(stones) else None,
        winners=winners and [seat ^ exchanged for seat in winners],
        ending="time" if won and won[2] else "",
    )


def _is_hex(about: dict[str, str], plays: list[tuple[int, str]]) -> bool:
    """A file that names no game is Go, unless it has something that Go could not."""
    if "GM" in about:
        return about["GM"] == _HEX
    named = re.search(r"\bhex", f"{about.get('EV', '')} {about.get('AP', '')}", re.IGNORECASE)
    own_moves = any(re.fullmatch(rf"{SWAP}.*|[a-z][0-9]+", text) for _, text in plays)
    white_first = plays and plays[0][0] and not about.keys() & {"AB", "HA", "KM", "PL"}
    return bool(named or own_moves or white_first)


def _moves(plays: list[tuple[int, str]], first: int) -> tuple[list[str], bool]:
    """The moves, and whether the players exchanged colours. If so the rest are mirrored."""
    moves, exchanged = list[str](), False
    for number, (colour, text) in enumerate(plays, 1):
        if (due := (first + number - 1) % 2 ^ exchanged) != colour:
            raise BadInput("at move {number}, it is {name}'s turn", number=number, name=_NAMES[due])
        # Whatever the swap is called, the same colour moves again only if the sides were changed.
        again = plays[number][0] == colour if number < len(plays) else text == "swap-sides"
        exchanged ^= text.startswith(SWAP) and (again or text == "swap-sides")
        moves.append(SWAP if text.startswith(SWAP) else _cell(text, mirrored=exchanged))
    return moves, exchanged


def _set_up(nodes: list["Node"]) -> list[list[str]]:
    owners: dict[str, int] = {}
    begun = False
    for node in nodes:
        for owner, name in enumerate(("AB", "AW", "AE")):
            if begun and name in node:
                raise BadInput("it adds or removes counters in the middle of the game")
            owners |= {_cell(text.lower()): owner for text in node.get(name, ()) if text}
        begun |= "B" in node or "W" in node
    return [[cell for cell in owners if owners[cell] == seat] for seat in (0, 1)]


def _cell(text: str, mirrored: bool = False) -> str:
    """Older files give the row as a letter too."""
    found = re.fullmatch(r"([a-z])(?:([1-9]|1[0-9]|2[0-6])|([a-z]))", text)
    if not found:
        return text
    column = ascii_lowercase.index(found[1])
    row = int(found[2]) - 1 if found[2] else ascii_lowercase.index(found[3])
    column, row = (row, column) if mirrored else (column, row)
    return f"{ascii_lowercase[column]}{row + 1}"
