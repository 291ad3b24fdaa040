"""The terminal's launcher and set-up form."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import typer

from parlour._errors import BadInput
from parlour._listing import Listing
from parlour._options import spell
from parlour._registry import catalogue
from parlour._seats import Seat, default_seats, read_seats
from parlour._session import start_listed
from parlour._sitting import Sitting
from parlour._words import capitalised, plain
from parlour_cli.terminal import Terminal

T = TypeVar("T")


def choose_and_play() -> None:
    games = list(catalogue().games.values())
    for number, game in enumerate(games, 1):
        print(plain(f"{number:3}. {game.title} ({game.id}), {game.players}"))

    def find(answer: str) -> Listing:
        numbered = {str(number): game for number, game in enumerate(games, 1)}
        return numbered.get(answer) or catalogue().find(answer.lower())

    listing = _ask("Which game? Give its number or id", "1", find)
    values = {}
    if listing.seats != (1,) and sys.stdin.isatty():
        for name, option in listing.options.items():
            question = f"{option.help} {option.label} ({option.allowed})"
            values[name] = _ask(question, spell(listing.defaults[name]), option.read)
    session = start_listed(listing, values)
    Terminal(Sitting(session, ask_seats(session.game.players))).run()


def ask_seats(players: int) -> list[Seat]:
    """Ask who plays. A pipe holds moves and not answers, so it gets the default seats."""
    if players == 1 or not sys.stdin.isatty():
        return default_seats(players)

    def checked(so_far: list[str], answer: str) -> str:
        read_seats([*so_far, answer])
        return answer

    words: list[str] = []
    for index in range(players):
        question = f"Seat {index + 1}: a name, or computer[:easy|medium|hard]"
        words.append(_ask(question, "computer" if index else "Player 1", partial(checked, words)))
    return read_seats(words)


def _ask(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(input(plain(f"{question} [{default}]: ")).strip() or default)
        except BadInput as error:
            print(capitalised(plain(str(error))))
        except EOFError:
            print()
            raise typer.Exit from None
