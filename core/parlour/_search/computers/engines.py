"""Asking a program of the player's for a move. Each question gets a process of its own."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from parlour._base.blame import blame
from parlour._base.errors import BadInput, ParlourError
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._contract.interpreter import Interpreter
from parlour._play.line import Line

PATIENCE = 8.0  # seconds to start and to answer, on top of those to think
_LONGEST_LINE, _MOST_LINES = 4096, 1000
_GAMES = "/usr/games"  # Debian's engines are here, which is not on every PATH


def find_program(names: Sequence[str]) -> str | None:
    """The first of these paths or commands that can be run."""
    path = os.pathsep.join([*os.get_exec_path(), _GAMES])
    found = (shutil.which(os.path.expanduser(name), path=path) for name in names)
    return next(filter(None, found), None)


class EngineCall:
    """It ends with a legal `move`, or else with the `problem`. An interpreter sees an `Engine`."""

    def __init__(
        self, interpreter: Interpreter, program: str, line: Line, seconds: float, rating: int | None
    ) -> None:
        self.program, self.seconds, self.rating = program, seconds, rating
        self.move: str | None = None
        self.problem = ""
        self._legal, self._deadline = set(line.position.legal), monotonic() + seconds + PATIENCE
        self._said: list[str | ParlourError] = []
        self._over = threading.Event()
        try:
            # A session of its own spares it our Ctrl-C, and lets a wrapper's children be ended too.
            self._process = subprocess.Popen(
                [program],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            self.problem = say("it cannot be started ({why})", why=error.strerror)
            return
        question = (interpreter, line.game, line.states[0], tuple(line.moves))
        threading.Thread(target=self._converse, args=question, daemon=True).start()

    def ask(self, *lines: str, until: str) -> list[str]:
        send, receive = self._process.stdin, self._process.stdout
        assert send and receive
        heard = deque[str](maxlen=_MOST_LINES)
        with suppress(OSError):
            send.write("".join(f"{line}\n" for line in lines).encode())
            send.flush()
            while said := receive.readline(_LONGEST_LINE):
                heard.append(said.decode(errors="replace").strip())
                if heard[-1].split()[:1] == [until]:
                    return list(heard)
        raise BadInput("it ended without giving a move")

    def ready(self, wait: bool) -> bool:
        """Whether it has ended."""
        if self.move or self.problem:
            return True
        try:
            over = self._over.wait(max(0, self._deadline - monotonic()) if wait else 0)
        except BaseException:
            self.cancel()
            raise
        if not (over or wait or monotonic() > self._deadline):
            return False
        said = self._said[0] if over else BadInput("it did not answer in time")
        self.cancel()
        if isinstance(said, ParlourError):
            self.problem = str(said)
        elif said in self._legal:
            self.move = said
        else:
            self.problem = say("it chose {said}, which is not legal", said=quoted(said))
        return True

    def cancel(self) -> None:
        if self.problem or self._process.returncode is not None:
            return
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses one that has ended
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _converse(
        self, interpreter: Interpreter, game: object, start: object, moves: Sequence[str]
    ) -> None:
        try:
            with blame(type(interpreter).__name__):
                self._said.append(str(interpreter.choose(game, start, moves, self)))
        except ParlourError as error:
            self._said.append(error)
        self._over.set()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
