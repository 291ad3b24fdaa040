"""The other programs that a duel can be against. Each has `move(session, options, seconds)`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

# It runs on the other release, and so uses only the public API.
_RELEASE = """
import json, sys, parlour
assert parlour.__file__.startswith(sys.argv[1]), parlour.__file__
playing = None
for line in sys.stdin:
    game, deal, options, moves, seconds = json.loads(line)
    if playing != deal or moves[: len(session.moves)] != session.moves:
        playing, session = deal, parlour.start(game, deal=deal, **options)
    for move in moves[len(session.moves):]:
        session.play(move)
    print(session.hint(seconds), flush=True)
"""


class Program:
    def __init__(self, *command, **more):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, text=True, **pipes, **more)

    def ask(self, *lines, until=""):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        while said := self.process.stdout.readline():
            if said.strip() and said.startswith(until):
                return said.strip()
        raise RuntimeError(f"{self.process.args[0]} ended without an answer")


class Release(Program):
    """`hard` in a clone of another release. Its mods are in `RELEASE_HOME`, if that is set."""

    def __init__(self, clone):
        clone = Path(clone).resolve()
        paths = os.pathsep.join(str(clone / layer) for layer in ("core", "plugins", "shells"))
        own = clone / ".venv" / "bin" / "python"
        python, variables = own if own.exists() else sys.executable, {"PYTHONPATH": paths}
        variables |= {"PARLOUR_HOME": home} if (home := os.environ.get("RELEASE_HOME")) else {}
        super().__init__(python, "-c", _RELEASE, str(clone), env=os.environ | variables)

    def move(self, session, options, seconds):
        return self.ask(
            json.dumps([session.listing.id, session.deal, options, session.moves, seconds])
        )


class Uci(Program):
    """Fairy-Stockfish, at a `UCI_Elo`."""

    def __init__(self, path, rating):
        super().__init__(path)
        self.variants = self.ask("uci", until="option name UCI_Variant").split()
        self.rating, self.playing = rating, None

    def move(self, session, options, seconds):
        variant = {"three-check": "3check"}.get(session.listing.id, session.listing.id)
        assert variant in self.variants, f"it would play chess in place of {variant}"
        if self.playing != session.deal:
            self.playing = session.deal
            settings = {"UCI_Variant": variant, "UCI_LimitStrength": "true", "UCI_Elo": self.rating}
            lines = (f"setoption name {name} value {value}" for name, value in settings.items())
            self.ask(*lines, "ucinewgame", "isready", until="readyok")
        position = " ".join(["position startpos moves", *session.moves])
        return self.ask(position, f"go movetime {round(seconds * 1000)}", until="bestmove").split()[
            1
        ]


class GnuGo(Program):
    """At its default level, counting by area."""

    def __init__(self, path):
        super().__init__(
            path,
            "--mode",
            "gtp",
            "--chinese-rules",
            "--capture-all-dead",
            "--positional-superko",
            "--never-resign",
        )
        self.playing = self.told = None

    def move(self, session, options, seconds):
        if self.playing != session.deal:
            self.playing, self.told = session.deal, 0
            for command in (
                f"boardsize {session.game.size}",
                f"komi {session.game.komi}",
                "clear_board",
            ):
                self.ask(command)
        if session.state.duty:
            return str(session.game.automatic(session.state))
        played = [move for move in session.moves if move not in ("agree", "resume")]
        for number, move in list(enumerate(played))[self.told :]:
            self.ask(f"play {'bw'[number % 2]} {move}")
        self.told = len(played) + 1
        return self.ask(f"genmove {'bw'[session.to_move]}").split()[1].lower()


# Each game's name there, with the option that its `size` gives.
SPIEL = {
    **{name: name for name in ("amazons", "breakthrough", "gomoku", "oware")},
    "clobber": "clobber(rows=6,columns=5)",
    "four-in-a-row": "connect_four",
    "kalah": "mancala",
    "lines-of-action": "lines_of_action",
    "nine-mens-morris": "nine_mens_morris",
    **{name: name + "(board_size={size})" for name in ("go", "havannah", "y")},
}


def spiel_game(session):
    import pyspiel

    return pyspiel.load_game(
        SPIEL[session.listing.id].format(size=getattr(session.game, "size", 0))
    )


class Mcts:
    """OpenSpiel's C++ Monte Carlo search, with its solver and one random playout a leaf."""

    playing = None

    def move(self, session, options, seconds):
        import pyspiel

        if self.playing != session.deal:
            self.playing, self.game, self.followed = (
                session.deal,
                spiel_game(session),
                session.again(session.deal),
            )
            self.state = self.game.new_initial_state()
        for move in session.moves[len(self.followed.moves) :]:
            if not self.state.is_terminal():
                for action in self._moves()[move]:
                    self.state.apply_action(action)
            self.followed.play(move)
        if self.state.is_terminal():  # it stops some games sooner than their rules do
            return session.hint(seconds) if session.state.duty else session.legal_moves()[-1]
        seed = session.deal * 1000 + len(session.moves)
        bot = pyspiel.MCTSBot(
            self.game,
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2,
            max_simulations=10**9,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=seconds,
        )
        state, chosen, moves = self.state.clone(), (), self._moves()
        meant = {actions: move for move, actions in moves.items() if move in session.legal_moves()}
        while chosen not in meant and len(chosen) < 2:
            state.apply_action(action := bot.step(state))
            chosen += (action,)
        return meant.get(chosen, session.legal_moves()[-1])  # a move of Go may break superko

    def _moves(self):
        """Each of our moves, with the actions that make it there."""
        state, name, seat = self.state, self.followed.listing.id, self.followed.to_move
        legal, found = self.followed.legal_moves(), {}
        if name in ("kalah", "oware", "four-in-a-row"):
            actions = {
                action: "abcdefg"[action - (1 + 7 * seat) * (name == "kalah")]
                for action in state.legal_actions()
            }
            return {letter: (action,) for action, letter in actions.items()}
        by_cells = {tuple(re.findall(r"[a-z]\d+", move)): move for move in legal}
        for action in state.legal_actions():
            cells = self._cells(state, action)
            if name == "amazons" and not self.followed.state.duty:
                after = state.child(action)
                for end in after.legal_actions():
                    found[by_cells.get(cells + self._cells(after, end))] = action, end
            else:
                found[by_cells.get(cells)] = (action,)
        return found

    def _cells(self, state, action):
        said, grid = state.action_to_string(action).lower(), self.followed.game.grid
        name, numbers = self.followed.listing.id, [int(n) for n in re.findall(r"\d+", said)]
        if name == "nine-mens-morris":
            points = sorted(grid.squares, key=lambda square: (-square.row, square.column))
            return tuple(points[number].name for number in numbers)
        if name in ("amazons", "gomoku"):
            row, column = (number - (name == "amazons") for number in numbers[-2:])
            return (grid.at(column, grid.height - 1 - row).name,)
        cells = re.findall(r"([a-z])(\d+)", said)
        is_turned = name == "breakthrough"
        return tuple(
            f"{file}{grid.height + 1 - int(rank) if is_turned else rank}" for file, rank in cells
        )
