"""Letting a sitting go on by itself, at a pace that a person can follow."""

from parlour import ParlourError
from parlour.shell import Sitting, Step, Wish
from parlour_arcade.screen import Navigator

# Seconds before each kind of move, so that it can be told from the one before.
_PAUSES = {Step.COMPUTER: 0.55, Step.SOLUTION: 0.4, Step.AT_ONCE: 0.35, Step.AUTOPLAY: 0.11}


class Pacer:
    """It serves one position."""

    def __init__(self, app: Navigator, sitting: Sitting) -> None:
        self._app, self._sitting, self._arrived = app, sitting, app.clock
        self._failed = False  # the same search would only fail again

    def waiting(self, holding: bool) -> bool:
        unasked = self._wants_verdict() or (self._sitting.step in _PAUSES and not holding)
        return self._sitting.wish is not None or (unasked and not self._failed)

    def tick(self, holding: bool) -> bool:
        """Returns whether there is new advice, or a new position."""
        sitting = self._sitting
        if not self.waiting(holding):
            return False
        try:
            if sitting.ask(Wish.VERDICT) if self._wants_verdict() else sitting.poll():
                return True
            pause = _PAUSES.get(sitting.step, 0) / min(self._app.pace, 4)
            # Nothing plays itself while the player holds a piece, or their move would be lost.
            due = not holding and self._app.clock >= self._arrived + pause
            return due and sitting.advance() is not None
        except ParlourError:
            self._failed = True
            raise

    def _wants_verdict(self) -> bool:
        sitting = self._sitting
        live = self._app.settings.show_winnable and sitting.solvable
        return live and sitting.step is Step.PERSON and not (sitting.wish or sitting.advice)
