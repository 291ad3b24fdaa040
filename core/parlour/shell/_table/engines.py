"""The player's own engines, and our opponent in the place of one that fails.

Only the settings say which program is run. A seat, and so a saved game, says just `engine`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour._base.phrases import filled, say
from parlour._catalogue.registry import catalogue
from parlour._contract.game import AnyGame, may_hide, same_rules
from parlour._contract.interpreter import Interpreter
from parlour._play.line import Line
from parlour._play.seats import ENGINE, LEVELS
from parlour._search.running.searcher import Search
from parlour._store.settings import FULL_STRENGTH, Settings

if TYPE_CHECKING:
    from parlour._search.computers.engines import EngineCall

_UNSPOKEN = say("No engine plays this game. Parlour's own opponent takes its place.")
_NONE = say(
    "No {name} engine was found. Install one, or name it in the settings. "
    "Parlour's own opponent takes its place."
)
_MISSING = say("The engine {program} was not found. Parlour's own opponent takes its place.")
_FAILED = say("The engine {program} failed: {problem}. Parlour's own opponent takes its place.")


class Engines:
    """`home.engines`: the player's own programs. One that fails leaves a notice."""

    def __init__(self, settings: Callable[[], Settings], tell: Callable[[str], None]) -> None:
        self._settings, self._tell = settings, tell
        self._failed: set[str | None] = set()

    def names(self) -> list[str]:
        """The keys of the setting `engines`: one for each kind that a plugin can talk to."""
        return list(self._interpreters())

    def name_for(self, game: AnyGame) -> str | None:
        """The kind of engine that plays this game, if any does."""
        if may_hide(game) or game.players == 1:
            return None
        interpreters = reversed(self._interpreters().values())  # a mod's comes first
        return next(
            (
                each.name
                for each in interpreters
                if same_rules(game, each.game, each.allows_overriding)
            ),
            None,
        )

    def levels(self, game: AnyGame) -> tuple[str, ...]:
        """Those that a computer's seat may have in this game."""
        return (*LEVELS, ENGINE) if self.name_for(game) else LEVELS

    def program(self, name: str) -> str | None:
        """The path of the program that would be run, if it is there."""
        from parlour._search.computers.engines import find_program

        chosen = self._settings().engines.get(name)
        return find_program([chosen] if chosen else self._interpreters()[name].programs)

    def forgive(self) -> None:
        self._failed.clear()

    def give_hints(self, game: AnyGame) -> bool:
        return self._settings().engine_hints and self.name_for(game) is not None

    def consult(self, line: Line, seconds: float, hinting: bool) -> "EngineCall | None":
        """Start to ask for a move. If there is nobody to ask, the player is told once."""
        from parlour._search.computers.engines import EngineCall

        name, settings = self.name_for(line.game), self._settings()
        program = self.program(name) if name else None
        if name and program and program not in self._failed:
            full = hinting or settings.engine_rating == FULL_STRENGTH
            rating = None if full else int(settings.engine_rating)
            return EngineCall(self._interpreters()[name], program, line, seconds, rating)
        chosen = settings.engines.get(name or "")
        words = _MISSING if chosen else _NONE if name else _UNSPOKEN
        self._give_up(program or chosen or name, filled(words, name=name, program=chosen))
        return None

    def report(self, failed: "EngineCall") -> None:
        words = filled(_FAILED, program=failed.program, problem=failed.problem)
        self._give_up(failed.program, words)

    def _give_up(self, program: str | None, words: str) -> None:
        if program not in self._failed:
            self._failed.add(program)
            self._tell(words)

    def _interpreters(self) -> dict[str, Interpreter]:
        return {each.name: each for each in catalogue().loaded.interpreters}


class EngineSearch:
    """Like a `Search`, but it asks an engine first."""

    answer = ""

    def __init__(
        self, engines: Engines, asking: "EngineCall | None", ours: Search[str], wait: bool
    ) -> None:
        self._engines, self._asking, self._ours, self._wait = engines, asking, ours, wait

    def ready(self) -> bool:
        if asking := self._asking:
            if not asking.ready(self._wait):
                return False
            self._asking, self.answer = None, asking.move or ""
            if not asking.move:
                self._engines.report(asking)
        if not self.answer and self._ours.ready():
            self.answer = self._ours.answer
        return bool(self.answer)

    def cancel(self) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking = None
        self._ours.cancel()
