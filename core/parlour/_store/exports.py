"""A record as versioned JSON. The database holds records in this form too."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import MIB
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._contract.options import Value
from parlour._play.clocks import Clocks
from parlour._play.endings import Ending
from parlour._play.record import Bookmark, Comment, Record
from parlour._play.seats import NAME_LIMIT, SEAT_LEVELS, Seat, no_such_level
from parlour._store.id_migration import with_keys

FORMAT = "parlour-game"
SIZE_LIMIT = 10 * MIB
MOVE_LIMIT = 100_000
VERSION = 6
_PARTS = (Record, Seat, Bookmark, Comment, Ending, Clocks)
_NAMES = {kind: tuple(attrs.fields_dict(kind)) for kind in _PARTS}


def _fields(part: Any) -> dict[str, Any]:
    return {name: getattr(part, name) for name in _NAMES[type(part)]}


_ENCODER = json.JSONEncoder(check_circular=False, default=_fields)  # every move is saved by it


def to_json(record: Record) -> str:
    return _ENCODER.encode({"format": FORMAT, "version": VERSION, **_fields(record)})


def from_json(text: str, *, limited: bool = True) -> Record:
    """The limits are for a stranger's file. Whatever was saved here must open."""
    try:
        document = json.loads(text)
    except RecursionError:
        raise BadInput("it is nested too deeply to be a Parlour game") from None
    except ValueError as error:
        if FORMAT in text[:200]:
            raise BadInput("it is cut short or damaged ({error})", error=error) from None
        raise BadInput("it is not a Parlour game ({error})", error=error) from None
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise BadInput("it is not a Parlour game")
    found = document.pop("version", None)
    if type(found) is not int or found < 1:
        raise BadInput("its version must be a whole number, not {found}", found=quoted(found))
    if found > VERSION:
        raise BadInput(
            "it is from a newer Parlour (format {found}); upgrade to open it", found=quoted(found)
        )
    lists = (document.get(key) for key in ("moves", "undone"))
    if limited and sum(len(moves) for moves in lists if isinstance(moves, list)) > MOVE_LIMIT:
        raise BadInput("it is over the limit of {most} moves", most=f"{MOVE_LIMIT:,}")
    record = _checked(_structured(document))
    record = with_keys(record) if found < 6 else record
    return _within_limits(record) if limited else record


def _structured(document: dict[str, Any]) -> Record:
    from cattrs import BaseValidationError, transform_error
    from cattrs.v import format_exception

    def describe(error: BaseException, kind: type | None) -> str:
        return str(error) if isinstance(error, BadInput) else format_exception(error, kind)

    try:
        record: Record = _converter().structure(document, Record)
    except BaseValidationError as error:
        what, _, where = transform_error(error, "", describe)[0].rpartition(" @ ")
        raise BadInput(f"{where.lstrip('.')[:80] or 'at the top'}: {what[:200]}") from None
    return record


def _checked(record: Record) -> Record:
    if (record.deal is None) == (record.board is None):
        raise BadInput("it must have a deal or a board, and not both")
    if not 0 <= record.seconds < 1e10:
        raise BadInput("seconds must be from 0 to 10^10, not {seconds}", seconds=record.seconds)
    if record.seed is not None and record.board is None:
        raise BadInput("only a game from a board has a seed")
    if record.ending and record.undone:
        raise BadInput("a game that the players have ended cannot have undone moves")
    if clocks := record.clocks:
        if len(clocks.left) != len(record.seats):
            raise BadInput("there must be a clock for each seat")
        if not all(0 <= n < 1e10 for n in (clocks.minutes - 1, clocks.increment, *clocks.left)):
            raise BadInput("a clock allows at least a minute, and its times are from 0 to 10^10")
    for seat in record.seats:
        if seat.level not in (None, *SEAT_LEVELS):
            raise no_such_level(seat.level)
        if seat.guest and seat.level:
            raise BadInput("a computer cannot be a guest")
    return record


def _within_limits(record: Record) -> Record:
    if max(map(len, (record.game, record.title, record.base, record.plugin))) > 300:
        raise BadInput("a game's id or title is over 300 characters")
    for seat in record.seats:
        if len(seat.name) > NAME_LIMIT:
            raise BadInput(
                "the name {seat} is over {most} characters", seat=quoted(seat.name), most=NAME_LIMIT
            )
    return record


@cache
def _converter() -> Any:
    import cattrs

    def exactly(words: str, *kinds: type) -> Callable[[object, object], object]:
        # cattrs would otherwise turn 5 into "5", and "no" into True.
        def check(value: object, _: object) -> object:
            if type(value) not in kinds:
                raise BadInput("expected {words}, not {value}", words=words, value=quoted(value))
            return value

        return check

    def sequence(value: Any, kind: Any) -> tuple[Any, ...]:
        exactly(say("a list"), list)(value, kind)
        return tuple(converter.structure(item, kind.__args__[0]) for item in value)

    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_structure_hook_func(
        lambda t: t == dict[str, Any], exactly(say("a table"), dict)
    )
    converter.register_structure_hook(str, exactly(say("text"), str))
    converter.register_structure_hook(int, exactly(say("a whole number"), int))
    converter.register_structure_hook(bool, exactly(say("true or false"), bool))
    converter.register_structure_hook(float, exactly(say("a number"), int, float))
    converter.register_structure_hook(Value, exactly(say("an option's value"), bool, int, str))
    converter.register_structure_hook_func(lambda t: getattr(t, "__origin__", 0) is tuple, sequence)
    return converter
