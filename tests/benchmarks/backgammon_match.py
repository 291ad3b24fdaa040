"""One backgammon player against another, in single games with the cube.

    python tests/benchmarks/backgammon_match.py hard gnubg --peer /usr/games/gnubg [--games 60]

A player is a level, `random`, or `gnubg`: GNU Backgammon at 0-ply, in a process of its own. The
players change seats each game.
"""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from time import perf_counter

import parlour
from parlour._search.computers.opponents import choose_move
from parlour.shell.words import share
from parlour_backgammon.xgid import write_xgid

_SETTINGS = (
    "set lang en_US",
    "set confirm new off",
    "set display off",
    "set threads 1",
    "set player 0 human",
    "set evaluation sameasanalysis off",
    "set evaluation chequerplay evaluation plies 0",
    "set evaluation cubedecision evaluation plies 0",
)


class Gnubg:
    def __init__(self, process):
        self._process = process
        self._ask(*_SETTINGS)

    def move(self, game, state):
        """It is always shown the position from the side whose turn it is."""
        seat = state.seat
        owner = None if state.owner is None else int(state.owner != seat)
        seen = state._replace(sides=state.turn[:2], seat=0, owner=owner, offered=False)
        # Only who owns the cube matters to a decision, and gnubg's own stops at 4096.
        seen = seen._replace(throws=(state.throws[seat],) * 2, cube=min(state.cube, 2))
        advice = self._ask(f"set xgid {write_xgid(seen, 0, 0).strip()}", "hint 1")
        if "0-ply" not in advice or "Not a valid" in advice:
            raise RuntimeError(f"gnubg gave no 0-ply advice:\n{advice}")
        if state.dice:
            return in_full(game, state, re.search(r"1\. Cubeful 0-ply +(.*?) +Eq", advice)[1])
        action = re.search(r"Proper cube action: (.*)", advice)[1].lower()
        if state.offered:
            return "drop" if "pass" in action else "take"
        return "double" if action.startswith(("double", "redouble")) else "roll"

    def _ask(self, *commands):
        print(*commands, "show version", sep="\n", file=self._process.stdin, flush=True)
        lines = []
        while not (lines and lines[-1].startswith("GNU Backgammon")):
            if not (line := self._process.stdout.readline()):
                raise RuntimeError("gnubg has ended")
            lines.append(line)
        return "".join(lines)


def in_full(game, state, play):
    """gnubg writes 5/off for 5/4/off too, which here would leave the 1 to play."""
    turn = state.turn
    for move in game.notation.read_moves(game, state, play):
        turn = turn.after(move)
    if not turn.goes_on:
        return play
    start = int(play.partition("/")[0])
    return f"{start}/{start - turn.dice[0]}/off"


@contextmanager
def running(path):
    """It gets an empty home, so that the user's own settings play no part."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "HOME": home, "LC_ALL": "C"}
        with subprocess.Popen([path, "-t", "-q", "-r"], text=True, env=env, **pipes) as process:
            try:
                while "GNU Backgammon" not in process.stdout.readline() and process.poll() is None:
                    pass
                yield Gnubg(process)
            finally:
                process.kill()


def move_of(player, session, seconds, peer):
    legal = session.legal_moves()
    if player == "gnubg":
        return "roll" if legal == ["roll"] else peer.move(session.game, session.state)
    if player == "random":
        return parlour.Rng(f"{session.deal} {len(session.moves)}").choice(legal)
    return choose_move(session._line, player, seconds)


def play(given, number, peer, times):
    """The points that the player wins, or loses."""
    session = parlour.start("backgammon", deal=given.first + number, cube=not given.no_cube)
    while not session.outcome:
        began, ours = perf_counter(), session.to_move == number % 2
        move = move_of(given.player if ours else given.rival, session, given.seconds, peer)
        if ours:
            times.append(perf_counter() - began)
        session.play(move)
    return session.outcome.payoffs[number % 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("player")
    parser.add_argument("rival")
    parser.add_argument("--peer", help="gnubg's path")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--no-cube", action="store_true")
    given, times = parser.parse_args(), []
    if "gnubg" in (given.player, given.rival) and not given.peer:
        parser.error("give gnubg's path with --peer")
    if "hard" in (given.player, given.rival):
        move_of("hard", parlour.start("backgammon"), 0, None)  # compiling is not timed
    with ExitStack() as stack:
        peer = given.peer and stack.enter_context(running(given.peer))
        points = [play(given, number, peer, times) for number in range(given.games)]
    wins, margin = sum(n > 0 for n in points), 1.96 * statistics.stdev(points) / len(points) ** 0.5
    print(f"{given.player} against {given.rival}")
    print(f"won {wins} of {len(points)}; {share(wins, len(points))[1]}")
    print(f"{statistics.mean(points):+.2f} ± {margin:.2f} points a game")
    print(f"{statistics.mean(times):.3f} s a move, and {max(times):.3f} s at most")


if __name__ == "__main__":
    main()
