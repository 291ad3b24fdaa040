"""Files of tags and numbered moves, as in chess's PGN and draughts' PDN."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import decoded
from parlour._base.phrases import say
from parlour._contract.notation import Transcript

__all__ = ["Sheet", "read_sheets", "write_sheet"]

_WINNERS = {"1-0": (0,), "0-1": (1,), "1/2-1/2": (), "2-0": (0,), "0-2": (1,), "1-1": ()}
_DASHES = str.maketrans({**dict.fromkeys("–—−\u2011", "-"), "½": "1/2", "…": "..."})
_MOST_TOKENS = 250_000  # in one game
_TOKEN = re.compile(
    r"""
      \[ \s* (?P<tag>\w+) \s* ["“] (?P<value>[^\n]{0,500}?) (?<![^\\]\\) ["”] \s* \]
    | / \s* FEN \s* "? (?P<setup> [^/"\n]{0,500} ) "? \s* /
    | (?P<comment> \{ [^}]* \}? | %.* | ;.* | \$\d+ | \[ [^]\n]* \]? )
    | (?P<bracket> [()] )
    | (?P<result> (?:1-0|0-1|1/2-1/2|1/2|2-0|0-2|1-1|\*) (?![\w/-]) )
    | (?P<number> \d{1,6} ) (?: [ ]?\.+ | (?=\s+(?:[A-Za-wyz]|0-0|--\s|\d\d?[-x]\d)) )
    | (?P<null> (?: -- | Z0 | @@@@ | 0000 | <> ) (?![\w/-]) )
    | (?P<move> (?: \d{1,3} (?: [ ]*[-x:][ ]*\d+ ){1,40} | [\w♔-♟] |
                \+[A-Z][-x\d] | @[a-z] ) [^\s(){}[\];$,%]* )
    | (?P<stray> []}] )
    """,
    re.VERBOSE | re.MULTILINE,
)
# A termination may begin with the winner's name, which may be anything.
_ON_TIME = re.compile(
    r"\b(?:on|by) time(?: ?out| forfeit)?\W*$|\btime ?out vs\b"
    r"|^(?:time(?: ?out|[ _-]?forfeit(?:ure)?)?|out ?of ?time)\W*$"
)
_NO_RESULT = "0-0"  # as when both have forfeited. In chess it is also castling.
_ASIDES = ("e.p.", "ep", "N")  # en passant, and a novelty


@attrs.define
class Sheet:
    """One game's `tags`, by their names in lower case, and the `moves` of its main line."""

    tags: dict[str, str] = attrs.field(factory=dict)
    moves: list[str] = attrs.field(factory=list)
    numbers: list[int] = attrs.field(factory=list)
    result: str = ""
    fault: str = ""
    length: int = 0  # in tags, moves, comments and so on
    comments: dict[int, list[str]] = attrs.field(factory=dict)  # by the moves that come before

    def transcript(self, sides: Sequence[str]) -> Transcript:
        """What it says in any game. `sides` are the tags that name the players, by seat."""
        tags = {tag: value for tag, value in self.tags.items() if value.strip("?.- ")}
        names = [tags.get(side.lower(), "") for side in sides]
        said = tags.get("result", "").translate(_DASHES).replace(" ", "")
        result = said if said in _WINNERS else "1/2-1/2" if self.result == "1/2" else self.result
        termination = tags.get("termination", "").lower()
        # A problem's result says who should win it, and nobody has yet.
        problem = "fen" in tags and not (self.moves or termination)
        players = " – ".join(name or "?" for name in names) if any(names) else ""
        date = tags.get("date", "").rstrip("?.-")
        return Transcript(
            moves=self.moves,
            numbers=self.numbers,
            names=names,
            board=tags.get("fen"),
            winners=None if problem else _WINNERS.get(result),
            ending="time" if _ON_TIME.search(termination) else "",
            title=", ".join(filter(None, (players, tags.get("event"), date, result.strip("*")))),
            fault=self.fault,
            comments={after: " ".join(words) for after, words in self.comments.items() if words},
        )


def read_sheets(text: str | bytes) -> Iterator[Sheet]:
    """Each game of a text or a file's bytes, without its annotations and variations."""
    text = text if isinstance(text, str) else decoded(text)
    sheet, depth, number = Sheet(), 0, 0
    for token in _TOKEN.finditer(text.replace("\r\n", "\n").replace("\r", "\n")):
        kind, sheet.length = token.lastgroup, sheet.length + 1
        if sheet.length > _MOST_TOKENS:
            raise BadInput(
                "a game is over the limit of {most} words and marks", most=f"{_MOST_TOKENS:,}"
            )
        if kind == "value":
            tag = token["tag"].lower()
            if sheet.moves or sheet.result or tag in sheet.tags:
                yield from _finished(sheet, depth, followed=True)
                sheet, depth, number = Sheet(), 0, 0
            sheet.tags[tag] = re.sub(r'\\([\\"])', r"\1", token["value"]).strip()
        elif kind == "bracket":
            depth += 1 if token[0] == "(" else -1
            if depth < 0:
                sheet.fault, depth = say("it has a ) that closes no variation"), 0
        elif kind == "comment":
            if token[0][0] == "{" and token[0][-1] != "}":
                sheet.fault = say("it has a comment that is never closed with }")
            elif token[0][0] == "[" and token[0][-1] != "]":
                sheet.fault = say("its tag {tag} is never closed with ]", tag=token[0][:80])
            elif re.match(r"\[\s*(fen|setup|variant|gametype)\b", token[0], re.IGNORECASE):
                sheet.fault = say(
                    'its tag {tag} is not written as [Name "value"]', tag=token[0][:80]
                )
            elif token[0][0] in "{;" and not depth:
                said = token[0][1:-1] if token[0][0] == "{" else token[0][1:]
                sheet.comments.setdefault(len(sheet.moves), []).extend(said.split())
        elif depth or token[0] in _ASIDES:
            continue
        elif kind == "setup":
            if sheet.moves:
                sheet.fault = sheet.fault or say("it sets up a position in the middle of the game")
            sheet.tags["fen"] = token["setup"].strip()
        elif kind == "null":
            if not sheet.result and (number or sheet.moves):
                sheet.fault = sheet.fault or say(
                    "at move {number}, {mark} is a null move, and a player may not pass",
                    number=number or len(sheet.moves) // 2 + 1,
                    mark=token[0],
                )
        elif kind == "stray":
            sheet.fault = sheet.fault or say(
                "it has a {mark} that belongs to no tag or comment", mark=token[0]
            )
        elif kind == "result":
            sheet.result = token[0]
        elif kind == "number":
            number = int(token["number"])
            if sheet.result and number == 1:  # the next game has no tags
                yield from _finished(sheet, depth, followed=True)
                sheet = Sheet()
        elif (word := token[0].translate(_DASHES)) in _WINNERS:
            sheet.result = word
        elif not sheet.result:
            sheet.moves.append(word.rstrip("!?*"))
            sheet.numbers.append(number or (len(sheet.moves) + 1) // 2)
        elif number != next(reversed(sheet.numbers), 0):
            sheet.fault = sheet.fault or say(
                "it has moves after its result, {result}", result=sheet.result
            )
    yield from _finished(sheet, depth, followed=False)


def _finished(sheet: Sheet, depth: int, followed: bool) -> Iterator[Sheet]:
    """Words above a file's first tag are a heading, and no game."""
    if sheet.moves[-1:] == [_NO_RESULT] and sheet.tags.get("result") == _NO_RESULT:
        sheet.result = sheet.result or sheet.moves.pop()
    if depth and not sheet.fault:
        sheet.fault = say("it has a variation that is never closed with )")
    if sheet.tags or (sheet.moves and (sheet.result or not followed)):
        yield sheet


def write_sheet(
    transcript: Transcript,
    sides: Sequence[str],
    tags: Mapping[str, str],
    *,
    ply: int = 0,
    last: str = "",
) -> str:
    """A game under the seven usual tags and these others.

    `ply` moves came before its first. It ends with its result, or else with `last`.
    """
    winners = None if transcript.winners is None else tuple(transcript.winners)
    result = next((result for result in _WINNERS if _WINNERS[result] == winners), "*")
    players = {side: name or "?" for side, name in zip(sides, transcript.names, strict=True)}
    every = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
    every |= {"White": "?", "Black": "?", **players, "Result": result, **tags}
    if transcript.board is not None:
        every |= {"SetUp": "1", "FEN": transcript.board.strip()}
    if transcript.ending:
        every["Termination"] = "time forfeit" if transcript.ending == "time" else "normal"
    said = {after: f"{{{text.replace('}', ')')}}}" for after, text in transcript.comments.items()}
    words = [said[0]] if 0 in said else []
    for made, move in enumerate(transcript.moves):
        number, is_second = divmod(ply + made, 2)
        if not is_second or not made or made in said:
            words.append(f"{number + 1}{'...' if is_second else '.'}")
        words += [move, said[made + 1]] if made + 1 in said else [move]
    escaped = {tag: re.sub(r'[\\"]', r"\\\g<0>", value) for tag, value in every.items()}
    moves = textwrap.wrap(
        " ".join([*words, last or result]), 79, break_on_hyphens=False, break_long_words=False
    )
    return "\n".join([*(f'[{tag} "{value}"]' for tag, value in escaped.items()), "", *moves, "\n"])
