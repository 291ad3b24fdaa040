"""A stored game, and reading one from a row in which any value may be wrong."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import attrs

from parlour._base.blame import blame
from parlour._base.errors import ParlourError
from parlour._base.phrases import counted, joined, listed, looked_up, moment, say
from parlour._base.text import duration
from parlour._catalogue.listing import TITLE
from parlour._contract import checked
from parlour._contract.game import Outcome
from parlour._contract.rng import read_deal
from parlour._play.record import Record, listing_for
from parlour._play.seats import verdict
from parlour._store.exports import from_json

OPEN, FINISHED, ABANDONED = "open", "finished", "abandoned"
DAMAGED = "damaged"  # stands for a status that cannot be read, and is never stored
COLUMNS = "id, revision, updated, status, outcome, seconds, rules, record"
MOST_SECONDS = 1e10

_UNREADABLE = Record(
    game="unknown", title=say("A damaged game"), base="", options={}, deal="1", board=None
)


@attrs.define(eq=False)
class Slot:
    """A game's row, as this copy of Parlour last saw it. The id is 0 until there is a row."""

    id: int = 0
    revision: str = ""


@attrs.frozen
class Saved:
    """A game in `home.history`, whose number there is `slot.id`."""

    slot: Slot
    updated: float
    status: str
    outcome: Outcome | None
    rules: str
    record: Record
    damage: str = ""

    @property
    def title(self) -> str:
        return looked_up(self.record.title, TITLE)

    @property
    def result(self) -> str:
        if self.damage:
            return say("Unreadable")
        if self.outcome:
            return verdict(self.record.seats, self.outcome, self._teams)
        return say("Abandoned") if self.status == ABANDONED else say("Unfinished")

    @property
    def _teams(self) -> Sequence[Sequence[int]]:
        """They are not stored, and matter only where there is no lone winner."""
        if len(self.record.seats) > 1 and self.outcome and len(self.outcome.winners) != 1:
            with suppress(ParlourError), blame(self.record.game):
                return checked.teams(listing_for(self.record).build(self.record.options))
        return ()

    @property
    def details(self) -> str:
        record = self.record
        parts = [counted(len(record.moves), "1 move", "{count} moves"), duration(record.seconds)]
        if len(record.seats) > 1:
            parts.append(listed(seat.name for seat in record.seats))
        parts.append(moment(self.updated))
        if record.hints:
            parts.append(say("hints"))
        if record.undos:
            parts.append(say("undo"))
        return joined(" · ", parts)


def read_saved(number: int, revision: Any, updated: Any, status: Any, *rest: Any) -> Saved:
    """The game in a row of `COLUMNS`, or a stand-in that says what is wrong with it."""
    ending, seconds, rules, text = rest
    sound = {
        "revision": isinstance(revision, str),
        "updated": _is_seconds(updated),
        "status": status in (OPEN, FINISHED, ABANDONED),
        "outcome": isinstance(ending, str) if status == FINISHED else ending is None,
        "seconds": _is_seconds(seconds),
        "rules": isinstance(rules, str),
        "record": isinstance(text, str),
    }
    try:
        for column, is_sound in sound.items():
            if not is_sound:
                raise ValueError(f"the column '{column}' cannot be read")
        record = attrs.evolve(from_json(text, limited=False), seconds=seconds)
        if record.deal is not None:
            read_deal(record.deal)
        outcome = None if ending is None else _outcome(ending)
        return Saved(Slot(number, revision), updated, status, outcome, rules, record)
    except ValueError as error:
        return Saved(
            Slot(number),
            updated if sound["updated"] else 0,
            status if sound["status"] else DAMAGED,
            None,
            "",
            _UNREADABLE,
            say("its record is damaged: {error}", error=error),
        )


def parsed(text: object) -> object:
    """A column's JSON, or None if it holds anything else."""
    try:
        return json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None


def _is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < MOST_SECONDS


def _outcome(text: str) -> Outcome:
    match parsed(text):
        case {"winners": [*seats], "reason": str(reason), **more}:
            if all(type(seat) is int for seat in seats):
                return Outcome(seats, reason, payoffs=_payoffs(more.get("payoffs")))
    raise ValueError("the column 'outcome' cannot be read")


def _payoffs(stored: object) -> list[float] | None:
    if not isinstance(stored, list):
        return None
    return stored if all(type(n) in (int, float) and math.isfinite(n) for n in stored) else None
