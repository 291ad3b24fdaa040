"""What a seated guest may post. Each takes the table, the seat and the request's fields."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour import BadInput, Refusal
from parlour.shell import NAME_LIMIT, Favour
from parlour.shell.words import Language, capitalised, legible, listed
from parlour_web.picking import picks_in, take
from parlour_web.table import Table

_FAVOURS = [favour.value for favour in Favour]
_LONGEST = 200
Fields = dict[str, Any]


class Malformed(BadInput):
    """The request is not of its route's form."""


class Deed(NamedTuple):
    do: Callable[[Table, int, Fields, Language], Fields | None]
    is_rationed: bool = True  # since everybody is told of it, and it may be done at any time


def move(table: Table, seat: int, fields: Fields, language: Language) -> None:
    text = _text(fields, "move")
    _require_fresh(table, fields)
    table.sitting.play(seat, text)


def pick(table: Table, seat: int, fields: Fields, language: Language) -> Fields:
    """It changes nothing."""
    new, how = _text(fields, "pick"), _choice(fields, "how", ["tap", "lift", "drop"])
    picks = fields.get("picks")
    if not isinstance(picks, list) or not all(isinstance(each, str) for each in picks):
        raise Malformed("picks must be a list of text")
    _require_fresh(table, fields)
    picker, scene = table.sitting.picker(seat), table.sitting.frame(seat).scene
    if not {new, *picks} <= picks_in(scene).keys():
        raise BadInput("that is not on the table")
    result = take(picker, scene, picks, new, how)
    refusal = result if isinstance(result, Refusal) else None
    return {
        "move": result if isinstance(result, str) else None,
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


def decline(table: Table, seat: int, fields: Fields, language: Language) -> None:
    table.sitting.arbiter.decline(seat)


def resign(table: Table, seat: int, fields: Fields, language: Language) -> None:
    _require_fresh(table, fields)
    table.sitting.arbiter.resign(seat)


def claim(table: Table, seat: int, fields: Fields, language: Language) -> None:
    _require_fresh(table, fields)
    table.sitting.arbiter.claim_draw(seat)


DEEDS = {deed.__name__: Deed(deed) for deed in (name, ask, decline, resign, claim)}
DEEDS |= {deed.__name__: Deed(deed, is_rationed=False) for deed in (move, pick)}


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
