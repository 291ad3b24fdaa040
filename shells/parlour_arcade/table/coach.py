"""What comes from search: computers' moves, hints, verdicts, and play that runs itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from parlour._base.words import capitalised
from parlour._contract.adviser import Solution
from parlour._contract.scene import spoken
from parlour._search.opponents import choose_move
from parlour._search.solving import PEEKING, VERDICTS, last_winnable, peeks, rewound, solve
from parlour._sitting import Sitting

if TYPE_CHECKING:
    from parlour_arcade.app import App

# Seconds before each kind of move, so that it can be told from the one before.
_COMPUTER_PAUSE, _SHOWING_PAUSE, _AUTOPLAY_PAUSE = 0.55, 0.4, 0.11

Wish = Literal["", "hint", "show"]


class Coach:
    def __init__(self, app: "App", sitting: Sitting, arrive: Callable[[bool], None]) -> None:
        self._app, self._sitting, self._arrive = app, sitting, arrive
        self._arrived = app.clock
        self.showing = False
        self.forget()

    def forget(self) -> None:
        self.verdict = ""  # on the present position, once it is known
        self.advice: tuple[str, ...] = ()  # the picks of a hinted move
        self.note = ""
        self._solution: Solution | None = None
        self._wish: Wish = ""
        self._due: tuple[float, str, bool] | None = None  # when, which move, and whether unasked

    @property
    def waiting(self) -> bool:
        return self._due is not None

    def arrive(self, by_move: bool) -> None:
        """Drop every search of the last position, and begin what this one calls for."""
        self.forget()
        self._app.worker.cancel()
        self._arrived = self._app.clock
        sitting, session = self._sitting, self._sitting.session
        known = session._known_win()
        self._solution = None if known is None else Solution("won", known)
        self.showing = bool(self.showing and by_move and known)
        if self.showing and known:
            self.note = "Showing the solution. Click or press a key to stop"
            self._schedule(known[0], _SHOWING_PAUSE)
        elif by_move and (move := sitting.automatic(self._app.settings.autoplay)):
            self._schedule(move, _AUTOPLAY_PAUSE, unasked=True)
        self.resume()

    def resume(self) -> None:
        """Ask for whatever is still wanted, since the worker may have been lent to a dialog."""
        sitting, worker = self._sitting, self._app.worker
        live = sitting.solo and self._app.settings.show_winnable
        if self._due or sitting.session.outcome:
            self.verdict = "won" if self._solution else ""
        elif computer := sitting.computer:
            worker.ask(self._computer_chose, choose_move, sitting.record(), computer.level)
        elif self._solution:
            self._solved(self._solution)
        elif sitting.solo and (live or self._wish):
            worker.ask(self._solved, solve, sitting.record())

    def tick(self) -> bool:
        if self._due is None or self._app.clock < self._due[0]:
            return False
        (_, move, unasked), self._due = self._due, None
        self._sitting.play(move, unasked)
        self._arrive(True)
        return True

    def stop_showing(self) -> None:
        if self.showing:
            self.showing, self._due, self.note = False, None, ""

    def hint(self) -> None:
        if self._sitting.solo:
            self._wish_for("hint")
        else:
            self.note = "Looking for a hint…"
            self._app.worker.ask(self._advise, choose_move, self._sitting.record(), "hard")

    def show_me(self) -> None:
        self._wish_for("show")

    def rewind(self) -> None:
        self._due, self.note = None, "Looking for the last winnable position…"
        self._app.worker.ask(self._rewind_to, last_winnable, self._sitting.record())

    def _wish_for(self, wish: Wish) -> None:
        searching = self._app.worker.busy and bool(self._wish or self._app.settings.show_winnable)
        self._wish, self._due, self.note = wish, None, "Looking for a win…"
        if not searching:
            self.resume()

    def _schedule(self, move: str, pause: float, unasked: bool = False) -> None:
        self._due = (self._arrived + pause / min(self._app.pace, 4), move, unasked)

    def _computer_chose(self, move: str) -> None:
        self._schedule(move, _COMPUTER_PAUSE)

    def _advise(self, move: str) -> None:
        self._sitting.take_hint()
        self.advice = self._sitting.picker.gesture(move)
        self.note = f"Hint: {spoken(self._sitting.scene, self.advice) or move}"

    def _solved(self, found: Solution) -> None:
        sitting, wish = self._sitting, self._wish
        self._solution, self.verdict, self._wish = found, found.verdict, ""
        if wish or self._app.settings.show_winnable:
            sitting.take_hint()
        if not wish:
            return
        sitting.session._remember(found)
        if not found.moves:
            self.note = capitalised(VERDICTS[found.verdict])
        elif wish == "hint":
            self._advise(found.moves[0])
        else:
            self.showing = True
            self._schedule(found.moves[0], 0)
        self.note += f". {PEEKING}" if peeks(sitting.session) else ""

    def _rewind_to(self, found: tuple[int, Solution, bool] | None) -> None:
        words = rewound(len(self._sitting.session.moves), found)
        self._sitting.take_hint()
        if found:
            self._sitting.seek(found[0])
            self._arrive(False)
        self.note = words
