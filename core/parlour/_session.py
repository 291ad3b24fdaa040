"""Playing, solving and matching from a program."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from parlour._base.errors import BadInput
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import listing_of
from parlour._contract.adviser import Solution
from parlour._contract.game import AnyGame, Outcome, is_puzzle
from parlour._contract.rng import Deal, random_deal, read_deal
from parlour._contract.scene import Scene
from parlour._play.line import Line, open_line

if TYPE_CHECKING:  # search is imported at its first use, so that the launcher starts without it
    from concurrent.futures import Executor
    from os import PathLike

    from parlour._search.computers.agents import Agent
    from parlour._search.findings import Study, Trained
    from parlour._search.studying.surveys import Played, Solved


class Session:
    """A game in progress. `parlour.start` makes one."""

    def __init__(self, line: Line) -> None:
        self._line = line

    @property
    def game(self) -> AnyGame:
        """The game, whose fields are its options."""
        return self._line.game

    @property
    def listing(self) -> Listing:
        """The game as it is listed."""
        return self._line.listing

    @property
    def deal(self) -> Deal | None:
        """The deal that it began from, or None for a board."""
        return self._line.deal

    @property
    def board(self) -> str | None:
        """The board that it began from, or None for a deal."""
        return self._line.board

    @property
    def state(self) -> Any:
        """The game's own state, with nothing hidden."""
        return self._line.position.state

    @property
    def moves(self) -> list[str]:
        """The moves that led here."""
        return self._line.moves

    @property
    def to_move(self) -> int | None:
        """The seat whose decision it is, or None at the end."""
        return self._line.position.to_move

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._line.position.outcome

    def legal_moves(self) -> list[str]:
        """The text of each legal move."""
        return list(self._line.position.legal)

    def play(self, move: str) -> None:
        """Make a move, or raise `IllegalMove` with the reason and change nothing."""
        self._line.play(move)

    def undo(self) -> bool:
        """Take back one move. False if there is none."""
        return self._line.seek(self._line.cursor - 1)

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        return self._line.seek(self._line.cursor + 1)

    def hint(self, seconds: float = 1.0) -> str | None:
        """The best move found. In a one-player game it is on a winning line, or else None."""
        from parlour._search.computers import opponents
        from parlour._search.one_player import solving

        if is_puzzle(self.game):
            return next(iter(solving.win_to_follow(self._line, seconds).moves), None)
        return None if self.outcome else opponents.choose_move(self._line, "hard", seconds)

    def solve(self, seconds: float = 5.0, *, megabytes: int = 512) -> Solution:
        """Search a one-player game for a win from here, looking at hidden cards too."""
        from parlour._search.one_player import solving

        found = solving.solve(self._line, seconds, megabytes)
        if found.verdict == "won":
            self._line.remember_win(found.moves)
        return found

    def again(self, deal: Deal | None = None) -> "Session":
        """A new session with the same options, from that deal or a random one."""
        return Session(self._line.dealt(random_deal() if deal is None else read_deal(deal)))

    def summary(self, seat: int | None = None) -> dict[str, Any]:
        """One seat's view as JSON data: by default the seat to move, or seat 0 at the end."""
        return self._line.summary((self.to_move or 0) if seat is None else seat)

    def scene(self, seat: int | None = None) -> Scene:
        """One seat's table: by default that of the seat to move, or of seat 0 at the end."""
        seat = (self.to_move or 0) if seat is None else seat
        return self._line.position.scene(self._line.checked_seat(seat))

    def _repr_svg_(self) -> str | None:
        """A notebook shows this. The core cannot draw, so it asks a shell."""
        from parlour._catalogue.registry import offered_by_shells

        painters: list[Callable[[Session], str]] = []
        offered_by_shells("parlour_painters", painters.append)
        return painters[-1](self) if painters else None

    def _repr_html_(self) -> str | None:
        return self._repr_svg_()


def line_from(session: Session) -> Line:
    """A line of its own, so that nobody can move in a sitting through the session that began it."""
    line = session._line  # noqa: SLF001
    return Line(line.listing, line.game, line.deal, line.board, line.seed).play_all(line.moves)


def start(
    game: str | type[AnyGame] | Listing,
    /,
    *,
    deal: Deal | None = None,
    board: str | None = None,
    **options: object,
) -> Session:
    """Start a game, given by id, class or listing, from a deal number or a board file's text."""
    return Session(open_line(listing_of(game), options, deal, board))


def survey(
    game: "str | PathLike[str] | Listing",
    deals: Iterable[Deal] = (),
    *,
    seconds: float = 5.0,
    megabytes: int = 512,
    options: Mapping[str, Any] | None = None,
    executor: "Executor | None" = None,
    jobs: int = 1,
    board: str | None = None,
) -> Iterator["Solved"]:
    """Solve each deal of a listed game or a game's file, or a board. Results come in order."""
    from parlour._search.games_for_workers import find_game
    from parlour._search.studying import surveys

    line = open_line(find_game(game), options or {}, 1 if board is None else None, board)
    return surveys.solve_all(line, deals, seconds, megabytes, executor, jobs)


def match(
    game: "str | PathLike[str] | Listing",
    levels: "Sequence[Agent | int]",
    games: int,
    *,
    seconds: float = 1.0,
    deal: Deal = 1,
    options: Mapping[str, Any] | None = None,
    executor: "Executor | None" = None,
    jobs: int = 1,
    board: str | None = None,
) -> Iterator["Played"]:
    """Play computers against each other from `deal` onwards, moving round a seat each game.

    A level may be a function from a seat's summary to a move.
    """
    from parlour._search.games_for_workers import find_game
    from parlour._search.studying import surveys

    if len(levels) < 2:
        raise BadInput(f"a match needs at least 2 seats, not {len(levels)}")
    options = {**(options or {}), "players": len(levels)}
    line = open_line(find_game(game), options, deal, board)
    return surveys.play_all(line, levels, games, seconds, executor, jobs)


def study(
    game: "str | PathLike[str] | Listing",
    *,
    games: int = 100,
    levels: "Agent | int | Sequence[Agent | int]" = "medium",
    seconds: float = 1.0,
    deal: Deal = 1,
    options: Mapping[str, Any] | None = None,
    jobs: int = 1,
    executor: "Executor | None" = None,
    watch: int | None = None,
    ladder: int = 0,
    progress: Callable[[float], object] = lambda share: None,
) -> "Study":
    """Play a listed game or a game's file many times, with one level or one for each seat.

    A level may be a function from a seat's summary to a move. A patience's deals are solved.
    It will `watch` up to so many games for their lead and usage: by default all, or none if they
    run inside the kernel. Each rung of the `ladder` is so many more games between two levels.
    """
    from parlour._search.games_for_workers import find_game
    from parlour._search.studying.running import study_of

    given = list(levels) if isinstance(levels, list | tuple) else [levels]
    if not given:
        raise BadInput("give one level, or a level for each seat")
    players = {} if len(given) == 1 else {"players": len(given)}
    line = open_line(find_game(game), {**(options or {}), **players}, deal)
    seated = given * (line.game.players // len(given))
    return study_of(line, seated, games, watch, ladder, seconds, executor, jobs, progress)


def train(
    game: "str | PathLike[str] | Listing",
    *,
    seconds: float = 60.0,
    options: Mapping[str, Any] | None = None,
    to: "str | PathLike[str] | None" = None,
    jobs: int = 1,
    executor: "Executor | None" = None,
    progress: Callable[[float], object] = lambda share: None,
) -> "Trained":
    """Tune a board file's opponent by self-play. Its weights go beside the mods, or `to` a file."""
    from parlour._search.boards import training
    from parlour._search.games_for_workers import find_game

    line = open_line(find_game(game), options or {}, 1)
    return training.train(line, seconds, Path(to) if to else None, executor, jobs, progress)
