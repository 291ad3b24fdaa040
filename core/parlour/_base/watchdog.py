"""Interrupting code that has held the main thread for too long."""

import _thread
import os
import signal
import sys
import threading
from time import sleep
from types import FrameType

_TICK = 0.25
# Nothing else uses these. A real signal also wakes a thread that is asleep or waiting for input.
if sys.platform == "win32":
    _SIGNAL = signal.SIGABRT
else:
    _SIGNAL = signal.SIGURG


class Stuck(BaseException):
    """Raised inside the code that overran. It is no `Exception`, which that code might catch."""


class Watchdog:
    """It counts its own ticks and not the clock, so a suspended program is charged nothing."""

    def __init__(self) -> None:
        self._watches: list[tuple[float, float]] = []  # each one's last tick, and its seconds
        self._ticks = 0
        self._armed = threading.Event()
        self._process = 0

    def watch(self, seconds: float) -> None:
        if self._process != os.getpid():  # a forked child has no threads
            self._process, self._armed = os.getpid(), threading.Event()
            if signal.getsignal(_SIGNAL) == signal.SIG_DFL:
                signal.signal(_SIGNAL, self._interrupt)
            threading.Thread(target=self._patrol, name="parlour-watchdog", daemon=True).start()
        self._watches.append((self._ticks + seconds / _TICK, seconds))
        if not self._armed.is_set():
            self._armed.set()

    def release(self) -> None:
        self._watches.pop()

    def _overrun(self) -> float | None:
        return next((limit for last, limit in tuple(self._watches) if self._ticks > last), None)

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        # Raising while a watch is being set or released would leave it set for ever.
        ours = frame and frame.f_globals.get("__name__") in (__name__, "parlour._base.blame")
        if not ours and (limit := self._overrun()):
            raise Stuck(limit)

    def _patrol(self) -> None:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # Ctrl-C is the main thread's
        while self._armed.wait():
            sleep(_TICK)
            self._ticks += 1
            self._armed.clear()
            if self._watches:
                self._armed.set()
            if not self._overrun():
                continue
            if sys.platform == "win32":
                _thread.interrupt_main(_SIGNAL)
            else:
                signal.pthread_kill(threading.main_thread().ident or 0, _SIGNAL)
