"""The Universal Chess Interface, which Stockfish and most other engines speak."""

import re
from collections.abc import Sequence

from parlour import BadInput, Engine, Interpreter
from parlour.kit.described_boards import State
from parlour_chess.game import Chess

_OPTION = re.compile(r"option\s+name\s+(\S+)\s+type\s+(.*)")
_LIMITS = re.compile(r"\b(min|max)\s+(\d{1,9})\b")


class Uci(Interpreter):
    game = Chess
    name = "chess"
    programs = ("stockfish",)
    allows_overriding = ("setup", "read_position", "write_position")

    def choose(self, game: Chess, start: State, moves: Sequence[str], engine: Engine) -> str:
        declared = map(_OPTION.match, engine.ask("uci", until="uciok"))
        offered = {found[1].lower(): found[2] for found in declared if found}
        options: dict[str, object] = {}
        if game.chess960:
            if "uci_chess960" not in offered:
                raise BadInput("it does not play Chess960")
            options["UCI_Chess960"] = "true"
        if engine.rating and "uci_elo" in offered:
            limits = {end: int(number) for end, number in _LIMITS.findall(offered["uci_elo"])}
            rating = min(max(engine.rating, limits.get("min", 0)), limits.get("max", 10**9))
            options |= {"UCI_LimitStrength": "true", "UCI_Elo": rating}
        setting = [f"setoption name {name} value {value}" for name, value in options.items()]
        engine.ask(*setting, "ucinewgame", "isready", until="readyok")
        # The moves, and not only where they led, so that it knows a repetition when it sees one.
        position = [
            "position fen",
            Chess.write_position(game, start).strip(),
            *(["moves", *moves] if moves else []),
        ]
        go = f"go movetime {max(1, round(engine.seconds * 1000))}"
        words = engine.ask(" ".join(position), go, until="bestmove")[-1].split()
        return "".join(words[1:2]).lower()
