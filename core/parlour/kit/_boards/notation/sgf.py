"""Games of Go and of Hex in SGF, where Black is the first player."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._contract.notation import Transcript
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.notation.cell_lists import spell
from parlour.kit._boards.state import AGREE, PASS, RESUME, SWAP
from parlour.kit.sgf import Node, read_main_lines, write_nodes

_GO, _HEX = "1", "11"  # among SGF's games
_COLOURS = "BW"
_NAMES = ("Black", "White")
_ENDINGS = {"resigned": "R", "time": "T"}
_GO_LETTERS = ascii_lowercase.replace("i", "")


def write_file(game: Any, transcript: Transcript) -> bytes:
    plan = rules_of(game).plan
    words, grid, is_go = plan.words, plan.grid, plan.words["notation"] == "go"

    def point(name: str) -> str:
        square = grid.named(name) if is_go else None
        if square is None:
            return {SWAP: "swap-pieces", PASS: "" if is_go else PASS}.get(name, name)
        return ascii_lowercase[square.column] + ascii_lowercase[grid.height - 1 - square.row]

    root, seat = {"GM": [words["file_tag"] or (_GO if is_go else _HEX)], "SZ": [str(grid.width)]}, 0
    root |= {f"P{c}": [name] for c, name in zip(_COLOURS, transcript.names, strict=False) if name}
    if is_go:
        root |= {"KM": [f"{words['ends.komi']:g}"], "RU": ["Chinese"]}
    elif not words["turn.swap"]:
        root["RU"] = ["no swap"]
    if (winners := transcript.winners) is not None:
        root["RE"] = [
            f"{_COLOURS[winners[0] % 2]}+{_ENDINGS.get(transcript.ending, '')}" if winners else "0"
        ]
    if transcript.board:
        first = game.read_position(transcript.board)
        black, white = (
            [point(s.name) for s in grid.squares if first.board[s] == n] for n in (0, 1)
        )
        root |= {"AB": black, "AW": white, "PL": [_COLOURS[(seat := first.turns.seat) % 2]]}
    moves = list(transcript.moves)
    # Settling the dead stones is not play, and no other program would know it.
    stop = next((n + 2 for n in range(len(moves)) if moves[n : n + 2] == [PASS] * 2), len(moves))
    nodes = [{_COLOURS[n % 2]: [point(move)]} for n, move in enumerate(moves[:stop], seat)]
    return write_nodes([root, *nodes, *([{"PA": moves[stop:]}] if moves[stop:] else [])])


def read_file(data: bytes) -> Iterator[Transcript]:
    for nodes in read_main_lines(data):
        about = {name: values[0] for node in reversed(nodes) for name, values in node.items()}
        names = [about.get(f"P{colour}", "") for colour in _COLOURS]
        players = " – ".join(name or "?" for name in names) if any(names) else ""
        title = ", ".join(filter(None, [players, *map(about.get, ("GN", "EV", "DT", "RE"))]))
        try:
            yield attrs.evolve(_read(nodes, about, names), title=title)
        except BadInput as error:
            yield Transcript(title=title, fault=str(error))


def _read(nodes: list[Node], about: dict[str, str], names: list[str]) -> Transcript:
    plays = [(seat, n[c][0].lower()) for n in nodes for seat, c in enumerate(_COLOURS) if c in n]
    is_hex = _is_hex(about, plays)
    size = re.fullmatch(r"([0-9]{1,4})(?::\1)?", about.get("SZ", "11" if is_hex else "19"))
    if not size:
        raise BadInput("its board must be a square, not SZ[{about}]", about=about["SZ"][:20])
    stones = _set_up(nodes)
    if is_hex and "GM" not in about and plays and plays[0][0] and not any(stones):
        # Little Golem writes W for the moves of its first player, who is Black everywhere else.
        plays = [(1 - seat, text) for seat, text in plays]
    result = about.get("RE", "").upper()
    won = re.match(r"([BW])(?:LACK|HITE)?(?:\+(T?)|$)", result)
    winners = [_COLOURS.index(won[1])] if won else [] if result in ("0", "DRAW", "JIGO") else None
    if plays and plays[-1][1] in ("resign", "forfeit"):
        winners = [1 - plays.pop()[0]]
    first = plays[0][0] if plays else int(about.get("PL", "").upper() in ("W", "2"))
    moves, exchanged = _moves(plays, first)
    options: dict[str, bool | int | str] = {"size": int(size[1])}
    if is_hex:
        options["swap"] = about.get("RU", "").lower() != "no swap"
    else:
        options["komi"] = _komi(about.get("KM", "0"))
        stones = [[_go_point(cell, int(size[1])) for cell in own] for own in stones]
        moves = [_go_point(move, int(size[1])) for move in moves]
        moves = _resumed(moves) + [move for node in nodes for move in node.get("PA", ())]
    return Transcript(
        game=_HEX if is_hex else about.get("GM", _GO),
        moves=moves,
        names=names[::-1] if exchanged else names,
        options=options,
        board=spell(stones, first) if first or any(stones) else None,
        winners=winners and [seat ^ exchanged for seat in winners],
        ending="time" if won and won[2] else "",
    )


def _komi(said: str) -> str:
    """Some servers write it in hundredths, or in Chinese stones, which are two points each."""
    if not re.fullmatch(r"-?[0-9]{0,3}([.,][0-9]{1,4})?", said):
        raise BadInput("its komi must be a number, not KM[{about}]", about=said[:20])
    komi = float(said.replace(",", ".").strip("-") or 0) * (-1 if said[:1] == "-" else 1)
    komi /= 100 if abs(komi) >= 200 else 1
    return f"{komi * 2 if komi * 2 % 1 else komi:g}"


def _go_point(cell: str, size: int) -> str:
    """SGF counts the rows from the top, and has a column i."""
    if cell in ("", PASS) or (cell == "t20" and size < 20):
        return PASS
    if not re.fullmatch("[a-y][0-9]+", cell):
        return cell
    return f"{_GO_LETTERS[ascii_lowercase.index(cell[0])]}{size + 1 - int(cell[1:])}"


def _resumed(moves: list[str]) -> list[str]:
    """Where play goes on after two passes, the players did not agree on the dead stones."""
    stop = next((n + 2 for n in range(len(moves)) if moves[n : n + 2] == [PASS] * 2), len(moves))
    return (
        [*moves[:stop], AGREE, RESUME, *moves[stop:]]
        if set(moves[stop:]) - {PASS}
        else moves[:stop]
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


def _set_up(nodes: list[Node]) -> list[list[str]]:
    owners: dict[str, int] = {}
    begun = False
    for node in nodes:
        for owner, name in enumerate(("AB", "AW", "AE")):
            if begun and name in node:
                raise BadInput("it adds or removes counters in the middle of the game")
            owners |= {cell: owner for text in node.get(name, ()) for cell in _cells(text.lower())}
        begun |= "B" in node or "W" in node
    return [[cell for cell in owners if owners[cell] == seat] for seat in (0, 1)]


def _cells(text: str) -> list[str]:
    """`aa:cc` is a rectangle."""
    if not re.fullmatch("[a-z]{2}:[a-z]{2}", text):
        return [_cell(text)] if text else []
    columns, rows = (range(ord(text[n]), ord(text[n + 3]) + 1) for n in (0, 1))
    return [_cell(chr(column) + chr(row)) for column in columns for row in rows]


def _cell(text: str, mirrored: bool = False) -> str:
    """Older files give the row as a letter too."""
    found = re.fullmatch(r"([a-z])(?:([1-9]|1[0-9]|2[0-6])|([a-z]))", text)
    if not found:
        return text
    column = ascii_lowercase.index(found[1])
    row = int(found[2]) - 1 if found[2] else ascii_lowercase.index(found[3])
    column, row = (row, column) if mirrored else (column, row)
    return f"{ascii_lowercase[column]}{row + 1}"
