"""What a study or a training finds."""

from pathlib import Path

import attrs

from parlour._contract.rng import Deal

LONGEST_GAME = 5000  # moves


@attrs.frozen
class Spread:
    """The `mean` of some numbers, their standard `deviation`, and the `least` and the `most`.

    The 95% interval for the mean reaches `margin` to each side of it.
    """

    mean: float
    deviation: float
    least: float
    most: float
    margin: float = 0.0


@attrs.frozen
class Lead:
    """How often the lead `changes` in a game, over `games` that were `judged_by` one thing.

    That is `scores`, `estimate` or `playouts`. Of the `led` games that had a leader half-way,
    the leader `held` on in so many.
    """

    games: int
    judged_by: str
    changes: Spread
    led: int
    held: int


@attrs.frozen
class Usage:
    """What occurred in the `games` that were watched, of which `repeats` were played before.

    `endings` counts games, `pieces` the moves made with each piece or card, and `places` each
    seat's moves to each place, with the games' first moves also in `openings`. `unused_moves` says
    how often each move that nobody chose was legal. Only a board file lists its endings, so only
    it can have `unused_endings`.
    """

    games: int
    repeats: int
    endings: dict[str, int]
    pieces: dict[str, int]
    places: list[dict[str, int]]
    openings: dict[str, int]
    unused_endings: list[str]
    unused_pieces: list[str]
    unused_moves: dict[str, int]


@attrs.frozen
class Rung:
    """The `stronger` level took `points` from `games` against the `weaker`, in each seat in turn.

    If thinking did not help, its share would be `even`.
    """

    stronger: str
    weaker: str
    games: int
    points: float
    even: float


@attrs.frozen
class Winnable:
    """A solver's verdicts on a patience's deals, and how many wins had each of the `grades`."""

    won: int
    lost: int
    unknown: int
    grades: dict[str, int]


@attrs.frozen
class Sample:
    """One game of a study, to play again from its `deal`."""

    deal: Deal
    moves: list[str]


@attrs.frozen
class Study:
    """What `games` games were like. `wins` has a count for each seat, and a shared win is in each.

    `length` is in moves, and `lengths` counts the games of each. The mean of `branching` is the
    choices at a move, over all moves; the rest of it compares the games' own means, to a tenth.
    A game is `unfinished` if it reached 5,000 moves, or the solver could not decide it.

    `win_intervals` and `draw_interval` are 95% intervals for shares of the games. `edge` has the
    seats of the one of the `teams` that wins more than chance explains, if any does. `gap` is the
    best team's share of wins less the worst's. `payoffs` has a spread for each seat, if any.
    """

    games: int
    wins: list[int]
    draws: int
    unfinished: int
    length: Spread
    branching: Spread
    levels: list[str] = attrs.Factory(list)
    teams: list[list[int]] = attrs.Factory(list)
    win_intervals: list[tuple[float, float]] = attrs.Factory(list)
    draw_interval: tuple[float, float] = (0.0, 1.0)
    edge: list[int] = attrs.Factory(list)
    gap: float = 0.0
    payoffs: list[Spread] = attrs.Factory(list)
    lead: Lead | None = None
    ladder: list[Rung] = attrs.Factory(list)
    winnable: Winnable | None = None
    lengths: dict[int, int] = attrs.field(factory=dict, repr=False)
    usage: Usage | None = attrs.field(default=None, repr=False)
    samples: list[Sample] = attrs.field(factory=list, repr=False)


class StudyInterrupted(KeyboardInterrupt):
    """Ctrl-C during a study. Its `study` has the games that had been played by then."""

    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study


@attrs.frozen
class Trained:
    """After `games` of self-play, it took `points` from `played` games against its former self.

    `search` is the kind that it chose. `path` is its file of weights, or None if it lost the match.
    """

    games: int
    played: int
    points: float
    search: str
    path: Path | None
