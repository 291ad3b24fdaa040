"""What a seated guest may post. Each takes the table, the seat and the request's fields."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from parlour import BadInput
from parlour.shell import COMMANDS, NAME_LIMIT, Command, Favour
from parlour.shell.words import Language, capitalised, legible, listed
from parlour_web.hosted_table import Table

_FAVOURS = [favour.value for favour in Favour]
_LONGEST = 200
Fields = dict[str, Any]


class Malformed(BadInput):
    """The request is not of its route's form."""


class Action(NamedTuple):
    do: Callable[[Table, int, Fields, Language], Fields | None]
    is_rationed: bool = True  # since everybody is told of it, and it may be done at any time


def move(table: Table, seat: int, fields: Fields, language: Language) -> None:
    text = _text(fields, "move")
    _require_fresh(table, fields)
    table.sitting.play(seat, text)


def pick(table: Table, seat: int, fields: Fields, language: Language) -> Fields:
    """It changes nothing in the game. The page keeps the picks so far, and sends them back."""
    new, how = (
        _text(fields, "pick"),
        _choice(fields, "how", ["tap", "lift", "drop", "carry", "key", "cancel"]),
    )
    picks, when = fields.get("picks"), fields.get("when")
    if not isinstance(picks, list) or not all(isinstance(each, str) for each in picks):
        raise Malformed("picks must be a list of text")
    _require_fresh(table, fields)
    selection = table.sitting.selection(seat)
    if not all(map(selection.knows, filter(None, {new, *picks}))):
        raise BadInput("that is not on the table")
    picker, selection.refusal = selection.picker, None
    picker.picks = tuple(picks) if len(picks) < 2 or picker.options(tuple(picks)) else ()
    seconds = when if isinstance(when, int | float) and abs(when) < 1e12 else math.nan
    events: dict[str, Callable[[], str | None]] = {
        "tap": lambda: selection.click(new, seconds, fields.get("same_spot") is True),
        "lift": lambda: selection.drag(new),
        "drop": lambda: selection.drop(new),
        "carry": lambda: selection.press(_text(fields, "card")) or selection.drop(new),
        "key": lambda: selection.choose(new),
        "cancel": selection.put_down,
    }
    move, refusal = events[how](), selection.refusal
    return {
        "move": move,
        "picks": picker.picks,
        "options": [*picker.options(), *(picker.options(()) if picker.chosen else ())],
        "choosing": bool(picker.chosen),
        "refusal": refusal and legible(capitalised(refusal.reason), language),
        "marks": list(refusal.marks) if refusal else [],
    }


def name(table: Table, seat: int, fields: Fields, language: Language) -> None:
    if not isinstance(text := fields.get("name"), str):
        raise Malformed(
            "{key} must be text of at most {most} characters", key="name", most=NAME_LIMIT
        )
    table.sitting.rename(seat, text)


def ask(table: Table, seat: int, fields: Fields, language: Language) -> None:
    """A request, or a yes to one."""
    favour = Favour(_choice(fields, "for", _FAVOURS))
    _require_fresh(table, fields)
    table.sitting.arbiter.ask(favour, seat)


def command(given: Command, table: Table, seat: int, fields: Fields, language: Language) -> None:
    if given.name not in ("decline", "cancel", "sort", "flip"):  # these are never out of date
        _require_fresh(table, fields)
    given.run(table.sitting, seat)
    table.refresh(seat)


def arrange(table: Table, seat: int, fields: Fields, language: Language) -> None:
    """Put one card of the guest's hand where another is."""
    table.sitting.move_in_hand(seat, _text(fields, "pick"), _text(fields, "onto"))
    table.refresh(seat)


ACTIONS = {name: Action(partial(command, c)) for name, c in COMMANDS.items() if c.guests_label}
ACTIONS |= {each.__name__: Action(each) for each in (name, ask, arrange)}
ACTIONS |= {each.__name__: Action(each, is_rationed=False) for each in (move, pick)}


def _require_fresh(table: Table, fields: Fields) -> None:
    if type(turn := fields.get("turn")) is not int:
        raise Malformed("turn must be a whole number")
    if turn != table.turn:
        raise BadInput("the game has moved on since that was sent")


def _text(fields: Fields, key: str) -> str:
    if not isinstance(text := fields.get(key), str) or len(text) > _LONGEST:
        raise Malformed("{key} must be text of at most {most} characters", key=key, most=_LONGEST)
    return text


def _choice(fields: Fields, key: str, allowed: list[str]) -> str:
    if (text := _text(fields, key)) not in allowed:
        raise Malformed("{key} must be {allowed}", key=key, allowed=listed(allowed, "or"))
    return text
