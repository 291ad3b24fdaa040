"""What may be posted to a table. Each takes the visitor and the request's fields."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from parlour import BadInput
from parlour.shell import COMMANDS, NAME_LIMIT, Favour, Step
from parlour.shell.words import Language, capitalised, legible
from parlour_web import owner
from parlour_web.chat import LENGTH
from parlour_web.hosted_table import Table, Visitor
from parlour_web.messages import Fields, Malformed, choice_in, number_in, text_in, too_many

_FAVOURS = [favour.value for favour in Favour]


class Action(NamedTuple):
    do: Callable[[Visitor, Fields, Language], Fields | None]
    is_rationed: bool = True  # since everybody is told of it, and it may be done at any time


def move(visitor: Visitor, fields: Fields, language: Language) -> None:
    seat, text = _seat_of(visitor), text_in(fields, "move")
    _require_fresh(visitor.table, fields)
    visitor.table.sitting.play(seat, text)


def pick(visitor: Visitor, fields: Fields, language: Language) -> Fields:
    """It makes no move. The page keeps the picks so far, and sends them back."""
    table, seat = visitor.table, _seat_of(visitor)
    if table.sitting.step is Step.SOLUTION:
        table.sitting.ask(None)
    new, how = (
        text_in(fields, "pick"),
        choice_in(fields, "how", ["tap", "lift", "drop", "carry", "key", "cancel"]),
    )
    picks, when = fields.get("picks"), fields.get("when")
    if not isinstance(picks, list) or not all(isinstance(each, str) for each in picks):
        raise Malformed("picks must be a list of text")
    if not (fields.get("ahead") is True and table.sitting.clock):  # a premove is never too late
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
        "carry": lambda: selection.press(text_in(fields, "card")) or selection.drop(new),
        "key": lambda: selection.choose(new),
        "cancel": selection.put_down,
    }
    move, refusal = events[how](), selection.refusal
    return {
        "turn": table.turn,
        "move": move,
        "picks": picker.picks,
        "options": [*picker.options(), *(picker.options(()) if picker.chosen else ())],
        "choosing": bool(picker.chosen),
        "refusal": refusal and legible(capitalised(refusal.reason), language),
        "marks": list(refusal.marks) if refusal else [],
    }


def name(visitor: Visitor, fields: Fields, language: Language) -> None:
    if not isinstance(text := fields.get("name"), str):
        raise Malformed(
            "{key} must be text of at most {most} characters", key="name", most=NAME_LIMIT
        )
    visitor.table.sitting.rename(_seat_of(visitor), text)


def ask(visitor: Visitor, fields: Fields, language: Language) -> None:
    """A request, or a yes to one."""
    seat, favour = _seat_of(visitor), Favour(choice_in(fields, "for", _FAVOURS))
    _require_fresh(visitor.table, fields)
    visitor.table.sitting.arbiter.ask(favour, seat)


def chat(visitor: Visitor, fields: Fields, language: Language) -> None:
    table, seat, text = visitor.table, _seat_of(visitor), text_in(fields, "text", LENGTH)
    if not visitor.remarks.spend():
        raise too_many()
    table.chat.add(table.sitting.seats[seat].name, text)


def command(name: str, visitor: Visitor, fields: Fields, language: Language) -> None:
    table, seat = visitor.table, None if visitor.is_owner else _seat_of(visitor)
    if name not in ("decline", "cancel", "sort", "flip"):  # these are never out of date
        _require_fresh(table, fields)
    if seat is not None:
        COMMANDS[name].run(table.sitting, seat)
    elif (following := owner.carry_out(name, table.home, table.sitting)) is not table.sitting:
        table.go_on(following)
        if name == "new":
            table.deal_winnable()
    elif name == "abandon":
        table.close()
    table.refresh(visitor)


def arrange(visitor: Visitor, fields: Fields, language: Language) -> None:
    """Put one card of the guest's hand where another is."""
    table, seat = visitor.table, _seat_of(visitor)
    table.sitting.move_in_hand(seat, text_in(fields, "pick"), text_in(fields, "onto"))
    table.refresh(visitor)


def handover(visitor: Visitor, fields: Fields, language: Language) -> None:
    _require_fresh(visitor.table, fields)
    visitor.table.sitting.hand_over()


def withdraw(visitor: Visitor, fields: Fields, language: Language) -> None:
    visitor.table.withdraw(None if fields.get("seat", 0) is None else number_in(fields, "seat"))


def leave(visitor: Visitor, fields: Fields, language: Language) -> None:
    """It stops the clock. A table stays open for guests who may still want it."""
    table = visitor.table
    is_over = table.sitting.step is Step.END
    if not table.visitors or (is_over and not any(v.connected for v in table.visitors.values())):
        table.close()


def _commands(names: Iterable[str]) -> dict[str, Action]:
    return {name: Action(partial(command, name)) for name in names}


ACTIONS = _commands(name for name, each in COMMANDS.items() if each.guests_label)
ACTIONS |= {each.__name__: Action(each) for each in (name, ask, arrange, chat)}
ACTIONS |= {each.__name__: Action(each, is_rationed=False) for each in (move, pick)}
OWNERS_ACTIONS = ACTIONS | _commands(owner.NAMES)
OWNERS_ACTIONS |= {each.__name__: Action(each) for each in (handover, withdraw, leave)}


def _seat_of(visitor: Visitor) -> int:
    if visitor.seat is None:
        raise BadInput("this link is only for watching")
    return visitor.seat


def _require_fresh(table: Table, fields: Fields) -> None:
    if number_in(fields, "turn") != table.turn:
        raise BadInput("the game has moved on since that was sent")
