"""A position with a move to find. Lessons, puzzles and second tries are all of this kind."""

from collections.abc import Callable
from functools import cached_property

import attrs

from parlour._base.errors import IllegalMove
from parlour._base.phrases import say
from parlour._contract.game import Refusal
from parlour._contract.scene import Scene, spoken
from parlour._play.line import Line
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour._play.record import Record
from parlour._play.seats import DEFAULT_LEVEL, Seat, default_name
from parlour._search.answers import Answers
from parlour._search.running.searcher import Search
from parlour._store.autosave import Autosave
from parlour.shell._table.seating import LearnerSeating, Seating
from parlour.shell._table.sitting import Sitting

Sit = Callable[[Line, list[Seat], Autosave, type[Seating]], Sitting]


@attrs.define(kw_only=True, slots=False, eq=False)
class Exercise:
    """A `story` to read and a `task` to do at a `sitting`, which saves nothing.

    Send the player's moves to `play`. While it `is_busy`, call `advance` at your own pace.
    """

    title: str
    story: str = ""
    task: str = ""
    """It is empty if there is only something to look at."""
    star: str = ""
    """The place to go to."""
    reach: tuple[str, ...] = ()
    """The places that the piece could go to."""
    example: tuple[str, ...] = ()
    """Picks to point out, which are not allowed if there is a `refusal`."""
    refusal: Refusal | None = None
    shows_seats: bool = True
    """Whether the seats and their scores bear on it."""
    can_play_on: bool = False
    """Whether `home.play_on` can take up its `record`."""
    sequel: int | str = ""
    """Of a puzzle, which to ask for next."""
    _sit: Sit
    _begin: Callable[[], Line]
    _seats: tuple[Seat, ...] = ()
    _answers: Answers | None = None
    _praise: str = say("Well done.")  # with none, the move is put in words
    _rebuke: str = say("That is not the move. Try again.")
    _played: str = ""  # in the game that it comes from
    _second_opinion: Callable[[str], Search[bool | None]] | None = None
    _on_result: Callable[[str], object] = lambda result: None  # `clean`, `helped` or `shown`

    def __attrs_post_init__(self) -> None:
        self.feedback = ""
        self.mood = ""
        """`right` or `wrong`, for the `feedback`."""
        self.is_solved = False
        self._replies: list[str] = []
        self._undo_to: int | None = None
        self._opinion: Search[bool | None] | None = None
        self._hints, self._is_clean = 0, True

    @cached_property
    def sitting(self) -> Sitting:
        """Every seat is a person's, so that no computer moves. Its viewer is the learner."""
        learner, players = self._line.position.to_move or 0, self._line.game.players
        names = [
            say("Player {number}", number=n + 1) if players > 2 else say("Rival")
            for n in range(players)
        ]
        names[learner] = say("Player")
        usual = [Seat(name, None, number) for number, name in enumerate(names)]
        people = [Seat(seat.name, None, seat.token) for seat in self._seats]
        return self._sit(self._line, people or usual, Autosave(), LearnerSeating)

    @cached_property
    def _line(self) -> Line:
        return self._begin()

    @property
    def is_busy(self) -> bool:
        """Whether a reply is to be made, or a move to be judged or taken back."""
        return bool(self._replies or self._opinion) or self._undo_to is not None

    @property
    def awaits_a_move(self) -> bool:
        return bool(self._answers) and not self.is_busy

    @property
    def hinted(self) -> tuple[str, ...]:
        """The picks that hints have given away so far."""
        picks = self._answer_picks if self._hints and self.awaits_a_move else ()
        return picks if self._hints > 1 else picks[:1]

    def play(self, move: str) -> None:
        """Make the player's move, right or wrong. It raises `IllegalMove` as a sitting does."""
        sitting, answers = self.sitting, self._answers
        if not (answers and self.awaits_a_move):
            raise IllegalMove("there is no move to make just now")
        turn = sitting.turn
        sitting.play(sitting.viewer, move)
        sitting.seek(turn + 1)  # a notation may write several moves as one
        move, self._hints = self._line.moves[-1], 0
        if move in answers:
            replies, self._answers = answers[move]
            self._replies = list(replies)
            self.mood, self.feedback = "right", say("That is right. Go on.")
            self._finish(self._praise)
        elif move == self._played:
            self._refuse(say("That is what was played. Look for something better."))
        elif self._second_opinion:
            self._opinion = self._second_opinion(move)
            self.mood, self.feedback = "", say("Looking at that move…")
        else:
            self._refuse(self._rebuke)

    def advance(self) -> bool:
        """Take the next step that needs nobody. Returns whether anything has changed."""
        sitting = self.sitting
        if opinion := self._opinion:
            self._opinion = None  # one that fails is not asked again
            self._undo_to = sitting.turn - 1
            if not opinion.ready():
                self._opinion, self._undo_to = opinion, None
                return False
            self._hear(opinion.answer)
        elif self._undo_to is not None:
            sitting.seek(self._undo_to)
            self._undo_to = None
        elif self._replies:
            sitting.play(sitting.frame().to_move or 0, self._replies.pop(0))
            self._finish(self._praise)
        else:
            return False
        return True

    def hint(self) -> None:
        """The first shows what to move, and the second where. A puzzle so shown is not counted."""
        if not (self._answers and self.awaits_a_move):
            return
        picks, sitting = self._answer_picks, self.sitting
        self._hints, self._is_clean, self.mood = self._hints + 1, False, ""
        if self._hints == 1 and len(picks) > 1:
            self.feedback = _first_step(sitting.frame().scene, picks[0])
        else:
            self._hints, move = 2, name_of(self._line.position, self.answer)
            self.feedback = say("Play {move}.", move=move)
            self._on_result("shown")

    @property
    def answer(self) -> str:
        """A move that is right just now, or nothing."""
        return next(iter(self._answers or ()), "")

    def record(self) -> Record:
        """Its game so far, with the seats that it had, or else against computers."""
        seats = self._seats or [
            seat
            if n == self.sitting.viewer
            else Seat(default_name(n, DEFAULT_LEVEL, len(self.sitting.seats)), DEFAULT_LEVEL, n)
            for n, seat in enumerate(self.sitting.seats)
        ]
        return attrs.evolve(self.sitting.record(), seats=tuple(seats), undone=())

    def cancel(self) -> None:
        """Call it when the player leaves."""
        if self._opinion:
            self._opinion.cancel()

    @property
    def _answer_picks(self) -> tuple[str, ...]:
        return self.sitting.picker().gesture(self.answer)

    def _hear(self, is_good: bool | None) -> None:
        if is_good:
            self._answers = self._undo_to = None
            self._finish(say("That is good too."))
        else:
            unsure = say("The search cannot tell whether that is any better. Try again.")
            self._refuse(unsure if is_good is None else self._rebuke)

    def _refuse(self, words: str) -> None:
        self._undo_to, self._is_clean = self.sitting.turn - 1, False
        self.mood, self.feedback = "wrong", words

    def _finish(self, praise: str) -> None:
        if not (self._answers or self._replies):
            praise = praise or self.sitting.event(self.sitting.turn - 1).account
            self.is_solved, self.mood, self.feedback = True, "right", praise
            self._on_result("clean" if self._is_clean else "helped")


def _first_step(scene: Scene, pick: str) -> str:
    """A square's name alone would read as a pawn's move."""
    for place in scene.places:
        if place.id == pick and place.pieces and place.shape != "card" and place.fan != "scatter":
            return say("Move the {piece} on {cell}.", piece=place.pieces[-1].name, cell=place.name)
    return say("Begin with {this}.", this=spoken(scene, [pick]))


def name_of(position: Position, move: str) -> str:
    """A legal move in the game's notation, or among cards in words."""
    seat = position.to_move or 0
    has_cards = any(place.shape == "card" for place in position.scene(seat).places)
    return Picker(position, seat).spoken(move) if has_cards else position.written(move)
