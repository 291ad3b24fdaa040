"""The terminal's launcher and set-up form."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import attrs

import parlour
from parlour import BadInput, ParlourError, Session
from parlour.shell import (
    Home,
    Listing,
    Seat,
    Sitting,
    catalogue,
    read_seats,
    search_games,
    tokens_of,
)
from parlour.shell.words import capitalised, choices, joined, legible, listed, quoted, say, spell
from parlour_cli.shells import dealt_at_random

T = TypeVar("T")


def choose_game(home: Home) -> Sitting:
    games = {str(number): game for number, game in enumerate(catalogue().games.values(), 1)}
    for number, game in games.items():
        print(f"{number:>4}. {legible(game.title)} ({legible(game.id)}), {legible(game.players)}")
    for fault in catalogue().faults:
        print(legible(say("Did not load: {fault}", fault=fault)))
    with suppress(ParlourError):  # play says so at its first move
        for saved in home.history.newest(9, unfinished=True):
            words = say("Continue {game}: {details}", game=saved.title, details=saved.details)
            print(f"{f'c{saved.slot.id}':>4}. {legible(words)}")

    if sys.stdin.isatty():
        home.search_in_background()  # so that a search for a deal waits for this compile
        home.compile_ahead()

    def find(answer: str) -> Listing | Sitting:
        if answer[0] in "cC" and answer[1:].isdecimal():
            return home.resume(home.history.find(answer[1:]))
        try:
            return games.get(answer) or catalogue().find(answer)
        except BadInput:
            if not (found := search_games(answer, games.values())):
                raise
        if len(found) > 1:
            raise BadInput(
                "{text} could be {words}",
                text=quoted(answer),
                words=listed((g.id for g in found[:8]), "or"),
            )
        return found[0]

    chosen = _ask(say("Which game? Give its number or id"), "1", find)
    if isinstance(chosen, Sitting):
        return chosen
    values = home.last_answers(chosen)[0]
    if chosen.seats != (1,) and sys.stdin.isatty():
        for name, option in chosen.options.items():
            default = spell(values.get(name, chosen.defaults[name]))
            values[name] = _ask(joined(" ", [option.help, option.label]), default, option.read)
    session = dealt_at_random(home, parlour.start(chosen, deal=None, board=None, **values))
    return home.begin(session, ask_seats(home, session))


def ask_seats(home: Home, session: Session) -> list[Seat]:
    """Ask who plays. A pipe holds moves and not answers, so it gets the default seats."""
    listing, players = session.listing, session.game.players
    if players == 1 or not sys.stdin.isatty():
        return []
    usual = read_seats([home.settings.name, *["computer"] * (players - 1)])
    before, tokens = home.last_answers(listing)[1], tokens_of(session.game)
    computers = [f"computer:{level}" for level in home.engines.levels(session.game)]
    seats: list[Seat] = []
    for index, last in enumerate((before + usual[len(before) :])[:players]):
        question = say(
            "Seat {number}: a name, or {computers}",
            number=index + 1,
            computers=listed(computers, "or"),
        )
        default = f"computer:{last.level}" if last.level else last.name
        seat = _ask(question, default, partial(_seat, index, players))
        free = {t.name: n for n, t in enumerate(tokens) if all(s.token != n for s in seats)}
        token = next(iter(free.values()), 0)
        if session.game.tokens and len(free) > 1:
            default = tokens[last.token if last.token in free.values() else token].name
            token = _ask(
                say("Its counter: {free}", free=listed(free, "or")), default, partial(_token, free)
            )
        seats.append(attrs.evolve(seat, token=token))
    home.remember(session, seats)
    return seats


def _seat(index: int, players: int, answer: str) -> Seat:
    return read_seats([answer] * players)[index]


def _token(free: dict[str, int], answer: str) -> int:
    for name, token in free.items():
        if any(each.lower().startswith(answer.lower()) for each in (name, legible(name))):
            return token
    raise BadInput(
        "there is no free counter {answer}{hint}", answer=quoted(answer), hint=choices(answer, free)
    )


def _ask(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(input(f"{legible(question)} [{legible(default)}]: ").strip() or default)
        except BadInput as error:
            print(legible(capitalised(str(error))))
        except EOFError:
            print()
            sys.exit()
