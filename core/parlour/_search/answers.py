"""What a puzzle or a lesson accepts, as plain data."""

from typing import NamedTuple


class Sequel(NamedTuple):
    """What follows a right move: the others' `replies`, and then the next `answers`, if any."""

    replies: tuple[str, ...] = ()
    answers: "Answers | None" = None


Answers = dict[str, Sequel]  # by each move that is right
