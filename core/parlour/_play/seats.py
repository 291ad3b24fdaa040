"""Who sits where: people, computers and their counters."""

import re
from collections.abc import Sequence

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import Phrase, listed, say
from parlour._base.text import nearest, quoted
from parlour._contract.game import AnyGame, Outcome
from parlour._contract.piece_looks import Token

# From the weakest. A level's index is its number, which may be given in place of its name.
LEVELS = ("random", "1", "easy", "3", "4", "medium", "6", "7", "8", "9", "hard")
ENGINE = "engine"  # the level of a seat that a program of the player's takes
SEAT_LEVELS = (*LEVELS, ENGINE)
DEFAULT_LEVEL = "medium"
NAME_LIMIT = 40
_LEVEL_NAMES = {
    **{level: say("level {number}", number=level) for level in LEVELS},
    "random": say("random"),
    "easy": say("easy"),
    "medium": say("medium"),
    "hard": say("hard"),
    ENGINE: say("engine"),
}

# For games that offer none. They differ in shape as well as colour.
_PLAIN_TOKENS = (
    Token("Red", "#c23b32", "M50 14 L59 39 L86 40 L65 56 L72 82 L50 67 L28 82 L35 56 L14 40 "
          "L41 39 Z"),
    Token("Blue", "#2a62b8", "M20 50 A30 30 0 1 0 80 50 A30 30 0 1 0 20 50 Z "
          "M35 50 A15 15 0 1 0 65 50 A15 15 0 1 0 35 50 Z"),
    Token("Yellow", "#e3a326", "M50 16 L82 72 H18 Z"),
    Token("Green", "#1c8563", "M26 26 H74 V74 H26 Z"),
    Token("Purple", "#c265cf", "M50 14 L80 50 L50 86 L20 50 Z"),
    Token("Grey", "#4a515c", "M18 41 H82 V59 H18 Z"),
    Token("Orange", "#d9692b", "M41 18 H59 V41 H82 V59 H59 V82 H41 V59 H18 V41 H41 Z"),
    Token("White", "#ece7da", "M50 84 L18 28 H82 Z"),
)  # fmt: skip


def _named(level: str | None) -> str | None:
    return LEVELS[int(level)] if level in ("2", "5", "10") else level


def _sayable(name: str) -> str:
    """The names that Parlour gives are stored in English, and shown in the player's language."""
    match isinstance(name, str) and re.fullmatch(r"(Player|Computer|Guest(?= ))(?: (\d))?", name):
        case re.Match() as found if found[1] == "Guest":
            return say("Guest {number}", number=found[2])
        case re.Match() as found if found[1] == "Player":
            return say("Player {number}", number=found[2]) if found[2] else say("Player")
        case re.Match() as found:
            return say("Computer {number}", number=found[2]) if found[2] else say("Computer")
    return name


@attrs.frozen
class Seat:
    """A person, or with a `level` a computer. `token` is an index into the game's counters.

    A `guest` is a person who plays from another device.
    """

    name: str = attrs.field(converter=_sayable)
    level: str | None = attrs.field(default=None, converter=_named)
    token: int = 0
    guest: bool = attrs.field(default=False, kw_only=True)

    @property
    def is_present(self) -> bool:
        """Whether it is a person at this machine."""
        return self.level is None and not self.guest

    @property
    def is_unnamed(self) -> bool:
        return isinstance(self.name, Phrase)

    @property
    def strength(self) -> str:
        """A computer's level, in words."""
        return _LEVEL_NAMES.get(self.level or "", "")


def tokens_of(game: AnyGame | type[AnyGame]) -> Sequence[Token]:
    """The counters that a game's seats may choose from."""
    return game.tokens or _PLAIN_TOKENS


def default_name(index: int, level: str | None, players: int) -> str:
    if level:
        return "Computer" if players == 2 and index else f"Computer {index + 1}"
    return f"Player {index + 1}" if index else "Player"


def default_seats(players: int, name: str = "Player") -> list[Seat]:
    """One person, and computers in the other seats."""
    return with_own_name(read_seats(["", *["computer"] * (players - 1)]), name)


def with_own_name(seats: Sequence[Seat], name: str) -> list[Seat]:
    """The seats, with the player's name for the first person who has none."""
    named = list(seats)
    for index, seat in enumerate(seats):
        if seat.is_present and seat.name == default_name(index, None, len(seats)):
            if all(other.name != name for other in seats):
                named[index] = attrs.evolve(seat, name=name)
            break
    return named


def as_guest(seat: Seat, index: int) -> Seat:
    """A person's seat, for somebody at another device."""
    return attrs.evolve(
        seat, name=f"Guest {index + 1}" if seat.is_unnamed else seat.name, guest=True
    )


def checked_name(name: str) -> str:
    if len(name) > NAME_LIMIT:
        raise BadInput(
            "a name is at most {most} characters, not {word}", most=NAME_LIMIT, word=quoted(name)
        )
    return name.strip()


def moved_round(seats: Sequence[Seat], game: AnyGame) -> list[Seat]:
    """The seats for a rematch. Counters that are a game's two sides stay where they are."""
    moved = [*seats[1:], *seats[:1]]
    if len(tokens_of(game)) > len(seats):
        return moved
    return [attrs.evolve(new, token=old.token) for new, old in zip(moved, seats, strict=True)]


def verdict(seats: Sequence[Seat], outcome: Outcome, teams: Sequence[Sequence[int]] = ()) -> str:
    winners = [seat.name for index, seat in enumerate(seats) if index in outcome.winners]
    if len(seats) == 1:
        return say("You won") if winners else say("Game over")
    if len(teams) == 1 and len(winners) in (0, len(seats)):
        return say("Everybody wins") if winners else say("Everybody loses")
    if len(winners) > 1 and set(outcome.winners) in map(set, teams):
        return say("{winners} win", winners=listed(winners))
    if len(winners) == 1:
        return say("{winner} wins", winner=winners[0])
    return say("{winners} share the win", winners=listed(winners)) if winners else say("A draw")


def no_such_level(level: object) -> BadInput:
    return BadInput(
        "a level is 1 to 10, easy, medium, hard or random, not {level}{meant}",
        level=quoted(level),
        meant=nearest(str(level), [each for each in SEAT_LEVELS if each.isalpha()]),
    )


def read_seats(words: Sequence[str]) -> list[Seat]:
    """Seats from `NAME`, `computer` or `computer:LEVEL`."""
    seats = []
    for index, word in enumerate(words):
        kind, _, level = word.strip().lower().partition(":")
        if kind != "computer":
            name = checked_name(word) or default_name(index, None, len(words))
            seats.append(Seat(name, None, index))
            continue
        level = _named(level) or DEFAULT_LEVEL
        if level not in SEAT_LEVELS:
            raise no_such_level(level)
        seats.append(Seat(default_name(index, level, len(words)), level, index))
    return seats
