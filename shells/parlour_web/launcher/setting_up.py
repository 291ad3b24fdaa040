"""The set-up form: what it offers for a game, and the sitting that its answers begin."""

from functools import partial

from parlour import BadInput, start
from parlour.shell import (
    LEVELS,
    Home,
    Listing,
    Option,
    Seat,
    Sitting,
    Value,
    as_guest,
    read_seats,
    tokens_of,
)
from parlour.shell.words import Language, capitalised, legible, say
from parlour_web.drawing import Data
from parlour_web.launcher.games import listing_named
from parlour_web.messages import Fields, Malformed, text_in

_PERSON, _GUEST = "person", "guest"
# An engine is a program, so no request may ask for one.
_KINDS = {
    _PERSON: say("On this device"),
    _GUEST: say("A friend, by a link"),
    **{
        f"computer:{level}": say("Computer, {level}", level=Seat("", level).strength)
        for level in LEVELS
    },
}
_DEALS = {
    "usual": say("As in my settings"),
    "today": say("The deal of the day"),
    "easy": say("An easy deal"),
    "medium": say("A medium deal"),
    "hard": say("A hard deal"),
}
_LISTED = 40  # numbers, beyond which one is typed


def form(home: Home, fields: Fields, language: Language) -> Data:
    """For those `options`, or with none for the answers that were last given."""
    listing, said = listing_named(text_in(fields, "game")), partial(legible, language=language)
    values, seats = home.last_answers(listing)
    values = _values(listing, fields) if "options" in fields else values
    game, clock = listing.build(values), home.settings.options()["clock"]
    kinds = [*map(_kind_of, seats), *["computer:medium"] * game.players][: game.players]
    tokens, now = tokens_of(game), {**listing.defaults, **values}
    saved = home.unfinished(listing)
    return {
        "options": [_row(each, now[name], language) for name, each in listing.options.items()],
        "seats": [
            {"kind": kind, "name": said(token.name), "colour": token.colour}
            for index, kind in enumerate(kinds if _PERSON in kinds else [_PERSON, *kinds[1:]])
            for token in [tokens[index % len(tokens)]]
        ],
        "kinds": [[kind, said(label)] for kind, label in _KINDS.items()],
        "clock": _row(clock, home.settings.clock, language) if game.players > 1 else None,
        "deal": _deal_row(language) if game.players == 1 and not game.for_score else None,
        "saved": saved and {"id": saved.slot.id, "details": said(saved.details)},
    }


def rules(fields: Fields) -> str:
    listing = listing_named(text_in(fields, "game"))
    return listing.rules_page(listing.build(_values(listing, fields)))


def begin(home: Home, fields: Fields) -> Sitting:
    listing = listing_named(text_in(fields, "game"))
    deal = "today" if _deal_in(fields) == "today" else None
    session = start(listing, deal=deal, board=None, **_values(listing, fields))
    kinds = fields.get("seats", [_PERSON, *["computer:medium"] * (session.game.players - 1)])
    if not (isinstance(kinds, list) and all(type(k) is str and k in _KINDS for k in kinds)):
        raise Malformed("each of seats must be person, guest or computer:LEVEL")
    if _PERSON not in kinds:
        raise BadInput("at least one seat must be played on this device")
    seats = read_seats(["" if kind in (_PERSON, _GUEST) else kind for kind in kinds])
    seats = [as_guest(seat, n) if kinds[n] == _GUEST else seat for n, seat in enumerate(seats)]
    clock = home.settings.options()["clock"].read(fields.get("clock", home.settings.clock))
    sitting = home.begin(session, seats, clock=str(clock))
    home.remember(session, seats)
    return sitting


def grade_in(fields: Fields) -> str | None:
    """Of the winnable deal that is wanted: empty to leave it to the settings, or None for none."""
    return {"today": None, "usual": ""}.get(deal := _deal_in(fields), deal)


def _deal_in(fields: Fields) -> str:
    if not (isinstance(deal := fields.get("deal", "usual"), str) and deal in _DEALS):
        raise Malformed("deal must be usual, today, easy, medium or hard")
    return deal


def _deal_row(language: Language) -> Data:
    return {
        "name": "deal",
        "label": legible(say("Which deal"), language),
        "help": legible(say("An easy, medium or hard deal can always be won."), language),
        "value": "usual",
        "choices": [[name, legible(label, language)] for name, label in _DEALS.items()],
        "typed": False,
    }


def _values(listing: Listing, fields: Fields) -> dict[str, Value]:
    if not isinstance(options := fields.get("options", {}), dict):
        raise Malformed("options must be a JSON object")
    return listing.read(options.items())


def _kind_of(seat: Seat) -> str:
    kind = f"computer:{seat.level}" if seat.level else _GUEST if seat.guest else _PERSON
    return kind if kind in _KINDS else "computer:hard"


def _row(option: Option, value: Value, language: Language) -> Data:
    """It has `choices` if they are few enough to list."""
    low, high = option.low, option.high
    is_listed = low is None or (high is not None and high - low < _LISTED)
    numbers = range(low, high + 1) if is_listed and low is not None and high is not None else ()
    choices = dict.fromkeys([*option.words, *option.choices, *numbers, value])
    return {
        "name": option.name,
        "label": legible(option.label, language),
        "help": legible(option.help, language),
        "value": value,
        "choices": [[each, legible(capitalised(option.shown(each)), language)] for each in choices],
        "typed": not is_listed,
    }
