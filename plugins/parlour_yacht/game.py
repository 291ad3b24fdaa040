"""The rules of Yacht."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import attrs

from parlour import Game, Gesture, Outcome, Refusal, Rng, Scene, option, say
from parlour.kit.dice import roll
from parlour.kit.matches import ranked
from parlour.kit.words import listed
from parlour_yacht.boxes import BOXES, DICE, FACES, FOR_BONUS, NAMES, Scoring
from parlour_yacht.card import Tally, box_id, table
from parlour_yacht.notation import Words
from parlour_yacht.state import ROLL, Column, Keep, State

_PAR = (2, 5, 8, 11, 14, 17, 13, 13, 11, 11, 22, 8)  # what each box is worth while it is open
_A_THROW = 3  # and what a throw in hand is


@attrs.frozen
class Yacht(Game[State, Keep | str]):
    """Throw five dice to fill the twelve boxes of your card. The highest total wins.

    - In your turn, roll all five dice. Twice more, you may keep any and roll the rest.
    - End the turn by scoring in one open box, even if the dice make nothing there.
    - Each box is filled once, so the game has twelve rounds. Alone, play for your best score.

    # The boxes

    - Ones to Sixes: the dice that show that number, added up.
    - Full house: three of one number and two of another. It scores all five dice.
    - Four of a kind: at least four alike. It scores those four.
    - Little straight: 1, 2, 3, 4 and 5, for 30.
    - Big straight: 2, 3, 4, 5 and 6, for 30.
    - Choice: any dice, added up.
    - Yacht: five alike, for 50.

    # Playing

    Click the dice to keep, and then Roll. They stay held until you click them again. To score,
    click a box in your column.

    Type roll, keep 3 3 5, or the name of a box, such as full house.
    """

    id = "yacht"
    blurb = "Five dice, three throws, and twelve boxes to fill as richly as you can."
    family = "Dice games"
    other_names = ("Yahtzee", "Yatzy", "Kniffel", "Generala")
    for_score = True
    notation = Words()

    players: int = option(2, "Seats at the table.", between=(1, 6))
    throws: int = option(3, "The most throws in a turn.", between=(1, 5))
    bonus: int = option(0, "Extra points for 63 or more in Ones to Sixes.", between=(0, 100))
    short_straight: bool = option(
        False, "The little straight is any four in a row, for 15, and the big one any five."
    )
    fifth_die: bool = option(False, "Four of a kind scores all five dice.")
    yacht_is_full_house: bool = option(False, "Five alike may be scored as a full house.")
    in_order: bool = option(False, "The boxes must be filled in order, from Ones to Yacht.")

    @property
    def scoring(self) -> Scoring:
        return Scoring(self.short_straight, self.fifth_die, self.yacht_is_full_house)

    def setup(self, rng: Rng) -> State:
        return State(((None,) * len(BOXES),) * self.players)

    def to_move(self, state: State) -> int:
        return state.seat

    def moves(self, state: State) -> Sequence[Keep | str]:
        if not state.thrown:
            return [Keep(())]
        sizes = range(DICE if state.thrown < self.throws else 0)
        keeps = (Keep(faces) for size in sizes for faces in combinations(sorted(state.dice), size))
        return [*self.offers(state), *dict.fromkeys(keeps)]

    def offers(self, state: State) -> dict[str, int]:
        """The boxes that may be filled now, each with what it would score."""
        boxes = state.open_boxes(state.seat)[: 1 if self.in_order else None]
        return {box: self.scoring.points(box, state.dice) for box in boxes if state.thrown}

    def apply(self, state: State, move: Keep | str, rng: Rng) -> State:
        if isinstance(move, Keep):
            return state.throwing(move.faces, roll(rng, DICE - len(move.faces)))
        columns, column = list(state.columns), list(state.columns[state.seat])
        column[BOXES.index(move)] = self.scoring.points(move, state.dice)
        columns[state.seat] = tuple(column)
        return state._replace(columns=tuple(columns), scored=move).handed_on()

    def drop_out(self, state: State, seat: int) -> State:
        """Its card is struck out."""
        columns = [(0,) * len(BOXES) if n == seat else c for n, c in enumerate(state.columns)]
        state = state._replace(columns=tuple(columns), scored="")
        return state.handed_on() if seat == state.seat else state

    def tally(self, column: Column) -> Tally:
        upper = sum(filter(None, column[:FACES]))
        bonus = self.bonus if upper >= FOR_BONUS else 0
        return Tally(upper, bonus, sum(filter(None, column)) + bonus)

    def outcome(self, state: State) -> Outcome | None:
        if any(None in column for column in state.columns):
            return None
        totals = [self.tally(column).total for column in state.columns]
        if self.players == 1:
            return ranked(totals, say("the card is full, with a total of {total}", total=totals[0]))
        return ranked(totals, say("the highest total is {total}", total=max(totals)))

    def estimate(self, state: State, seat: int) -> float:
        hopes = [
            self.tally(column).total + sum(_PAR[n] for n, s in enumerate(column) if s is None)
            for column in state.columns
        ]
        if offers := self.offers(state):
            gain = max(points - _PAR[BOXES.index(box)] for box, points in offers.items())
            hopes[state.seat] += gain + _A_THROW * (self.throws - state.thrown)
        return hopes.pop(seat) - max(hopes, default=0)

    def announce(self, state: State, move: Keep | str, seat: int) -> str:
        if isinstance(move, str):
            points = self.scoring.points(move, state.dice)
            return say("{name} scores {points} in {box}", points=points, box=NAMES[move])
        if not move.faces:
            return say("{name} rolls")
        return say("{name} keeps {faces}, and rolls", faces=listed(map(str, move.faces)))

    def scene(self, view: State, seat: int) -> Scene:
        throws_left = 0 if self.outcome(view) else self.throws - view.thrown
        tallies = [self.tally(column) for column in view.columns]
        scene = table(view, seat, self.offers(view), tallies, throws_left, self.bonus)
        held = view.held if view.thrown and throws_left else 0
        return attrs.evolve(scene, chosen=[f"die{n + 1}" for n in range(held)])

    def gestures(self, view: State, move: Keep | str) -> Iterable[Gesture]:
        if isinstance(move, str):
            return [Gesture(box_id(view.seat, move))]
        return [
            Gesture(*(f"die{n + 1}" for n in chosen), ROLL, choosing=len(chosen))
            for chosen in combinations(range(DICE), len(move.faces))
            if tuple(sorted(view.dice[n] for n in chosen)) == move.faces
        ]

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if not view.thrown:
            return Refusal(say("roll all five dice first"))
        last = picks[-1] if picks else ""
        if last == ROLL or last.startswith("die"):
            if view.thrown == self.throws:
                return Refusal(say("you have had your last throw, so choose a box to score in"))
            return Refusal(say("to keep all five dice, choose a box to score in"))
        box = next((box for box in BOXES if box_id(view.seat, box) == last), None)
        if box is None:
            return Refusal(say("score in one of the open boxes of your own column"))
        if box not in view.open_boxes(view.seat):
            reason = say("you have filled {box} already, and a box is used once", box=NAMES[box])
            return Refusal(reason, [last])
        due = view.open_boxes(view.seat)[0]
        reason = say("the boxes are filled in order, and {box} is next", box=NAMES[due])
        return Refusal(reason, [box_id(view.seat, due)])
