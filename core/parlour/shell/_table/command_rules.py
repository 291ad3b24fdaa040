"""When each command is allowed, and what it does. All take a sitting and the seat that gives it."""

from collections.abc import Callable

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._play.frames.hand_order import own_hands
from parlour.shell._table.advice import Wish
from parlour.shell._table.requests import Favour
from parlour.shell._table.sitting import Sitting, Step

Test = Callable[[Sitting, int], object]
Action = Callable[[Sitting, int, str], object]  # it takes the command's argument too
NOBODY = -1  # the seat of a host who has none


def always(sitting: Sitting, seat: int) -> bool:
    return True


def without_guests(sitting: Sitting, seat: int) -> bool:
    return not sitting.is_hosted


def solvable(sitting: Sitting, seat: int) -> bool:
    return sitting.solvable


def awaits_a_person(sitting: Sitting, seat: int) -> bool:
    return sitting.step not in (Step.COMPUTER, Step.HANDOVER, Step.END)


def contending(sitting: Sitting, seat: int) -> bool:
    is_person = seat != NOBODY and not (sitting.seats[seat].level or sitting.arbiter.has_left(seat))
    has_rivals = len(sitting.seats) > 1 or sitting.is_hosted
    return is_person and has_rivals and sitting.step is not Step.END


def may_ask(favour: Favour, otherwise: Test | None = None) -> Test:
    """Where there are no guests, `otherwise` decides, if it is given."""
    return lambda sitting, seat: (
        otherwise(sitting, seat)
        if otherwise and not sitting.is_hosted
        else favour in sitting.arbiter.favours(seat)
    )


def ask(favour: Favour, otherwise: Action | None = None) -> Action:
    return lambda sitting, seat, argument: (
        otherwise(sitting, seat, argument)
        if otherwise and not sitting.is_hosted
        else sitting.arbiter.ask(favour, seat)
    )


def wish(wanted: Wish) -> Action:
    return lambda sitting, seat, _: sitting.ask(wanted)


def has_sheet(sitting: Sitting, seat: int) -> bool:
    return bool(sitting.scene(max(seat, 0)).sheet)


def has_last_trick(sitting: Sitting, seat: int) -> bool:
    return bool(sitting.scene(max(seat, 0)).last_trick)


def has_a_hand(sitting: Sitting, seat: int) -> bool:
    is_seen = seat != NOBODY and (sitting.seats[seat].guest or not sitting.is_veiled)
    return is_seen and any(len(h.pieces) > 1 for h in own_hands(sitting.scene(seat), seat))


def is_asked(sitting: Sitting, seat: int) -> bool:
    return _answerer(sitting, seat) is not None


def is_asking(sitting: Sitting, seat: int) -> bool:
    request = sitting.arbiter.request
    return bool(request and request.awaits and request.seat == seat and not is_asked(sitting, seat))


def accept(sitting: Sitting, seat: int, _: str) -> None:
    if (answerer := _answerer(sitting, seat)) is None or not sitting.arbiter.request:
        raise BadInput("nothing has been asked")
    sitting.arbiter.ask(sitting.arbiter.request.favour, answerer)


def decline(sitting: Sitting, seat: int, _: str) -> None:
    answerer = _answerer(sitting, seat)
    sitting.arbiter.decline(seat if answerer is None else answerer)


def go_to_move(sitting: Sitting, seat: int, number: str) -> None:
    record = sitting.record()
    sitting.seek(_number(number, 0, len(record.moves + record.undone), say("a move")))


def go_to_bookmark(sitting: Sitting, seat: int, number: str) -> None:
    if not (marks := sitting.record().bookmarks):
        raise BadInput("there are no bookmarks; 'mark' makes one")
    sitting.return_to(marks[_number(number, 1, len(marks), say("a bookmark")) - 1])


def _answerer(sitting: Sitting, seat: int) -> int | None:
    """People who share a screen answer in turn."""
    request, seats = sitting.arbiter.request, sitting.seats
    is_here = seat != NOBODY and seats[seat].is_present
    awaited = request.awaits if request else ()
    return next((n for n in awaited if n == seat or (is_here and seats[n].is_present)), None)


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and low <= int(text) <= high):
        raise BadInput(
            "{what} is a number from {low} to {high}, not {text}",
            what=what,
            low=low,
            high=high,
            text=quoted(text),
        )
    return int(text)
