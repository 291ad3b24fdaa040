"""The rules of backgammon."""

from collections.abc import Iterable, Sequence

import attrs

from parlour import BadInput, Game, Gesture, Outcome, Refusal, Rng, Scene, Token, option, say
from parlour.kit.dice import roll
from parlour.kit.matches import Scorecard
from parlour.kit.words import filled
from parlour_backgammon.checkers import BAR, HOME, OFF, Move, rearmost, side_of
from parlour_backgammon.evaluation import chances_at_a_glance
from parlour_backgammon.notation import Plays
from parlour_backgammon.refusals import refusal
from parlour_backgammon.scene import place_id, table
from parlour_backgammon.stakes import Stakes, cube_life
from parlour_backgammon.state import (
    BACKGAMMON,
    BEAVER,
    DOUBLE,
    DROP,
    DROPPED,
    GAMMON,
    PLAIN,
    ROLL,
    TAKE,
    Result,
    State,
    Throw,
    by_seat,
)
from parlour_backgammon.xgid import options_in, read_xgid, write_xgid

_STARTS = {
    "standard": side_of({24: 2, 13: 5, 8: 3, 6: 5}),
    "nackgammon": side_of({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
}
_FOR_ONE = {PLAIN: say("every checker is off"), DROPPED: say("the double was dropped")}
_FOR_MORE = {
    PLAIN: say("every checker is off, for {points} points"),
    GAMMON: say("a gammon, for {points} points"),
    BACKGAMMON: say("a backgammon, for {points} points"),
    DROPPED: say("the double was dropped, for {points} points"),
}
_ANNOUNCEMENTS = {
    ROLL: say("{name} rolls"),
    DOUBLE: say("{name} doubles"),
    TAKE: say("{name} takes the double"),
    DROP: say("{name} drops the double"),
    BEAVER: say("{name} beavers"),
}


@attrs.frozen
class Backgammon(Game[State, Move | str]):
    """Bring your fifteen checkers round to your home board, and bear them all off first.

    # Moving

    - You move from your point 24 down to your point 1, and your rival goes the other way. Points 1
      to 6 are your home board.
    - To begin, each player throws one die, and the higher plays both. After that, roll two.
    - Each die moves one checker that many points, and the same checker may use both. A double is
      played four times.
    - Two or more checkers hold a point, and no rival may stop there, even between two dice.
    - A lone checker is a blot. Land on it to hit it, and it goes to the bar.
    - A checker on the bar must enter before any other moves: a 1 enters on your point 24, and a 6
      on your point 19.
    - Play as many dice as you can. If you can play either but not both, play the larger.

    # Bearing off

    - Once all your checkers are home, a die may bear one off from the point of its number.
    - A die larger than your highest point bears off from that point.

    # Scoring

    - A win is 1 point. It is a gammon, for 2, if the loser has borne nothing off. It is a
      backgammon, for 3, if the loser also has a checker on the bar or in your home board.
    - Before you roll you may double the stakes. Your rival either drops, and loses what was at
      stake, or takes, and then owns the cube. Only its owner may double again.
    - A match goes on until somebody has enough points. By the Crawford rule, nobody may double in
      the game after a player first comes within one point of winning it.

    # Playing

    Drag a checker, or click it and then its point. A double-click plays it with the larger die.

    Type a move as 24/18, bar/22 or 6/off, or a whole turn as 24/18 13/11 or 8/5(2) 6/3(2). The
    other moves are roll, double, take and drop. A board file holds an XGID.
    """

    id = "backgammon"
    blurb = "Race your checkers home, hit what you can on the way, and know when to double."
    family = "Board games"
    players = 2
    tokens = (Token("White", "#f6f1e4"), Token("Black", "#2c2a2e"))
    notation = Plays()

    match: int = option(0, "The points that win a match, or 0 for a single game.", between=(0, 25))
    cube: bool = option(True, "Play with the doubling cube.")
    gammons: bool = option(True, "A gammon counts double.")
    backgammons: bool = option(True, "A backgammon counts treble, and not as a gammon.")
    crawford: bool = option(True, "In a match, play the Crawford rule.")
    jacoby: bool = option(False, "In a single game, gammons count only once a double is taken.")
    beavers: bool = option(
        False, "In a single game, whoever is doubled may redouble at once and keep the cube."
    )
    automatic_double: bool = option(
        False, "In a single game, a tie in the opening throw doubles the stakes, once."
    )
    start: str = option(
        "standard",
        "The starting position. Nackgammon has two more checkers at the back.",
        choices=tuple(_STARTS),
    )

    def setup(self, rng: Rng) -> State:
        return self._new_game(Scorecard.blank(2), rng)

    def _new_game(self, scorecard: Scorecard, rng: Rng) -> State:
        first = rng.below(6)
        second = (first + 1 + rng.below(5)) % 6  # a tie would only be thrown again
        tied = self.automatic_double and self.cube and not self.match and rng.below(6) == 0
        side = _STARTS[self.start]
        state = State((side, side), int(second > first), scorecard, cube=2 if tied else 1)
        return state.rolled(first + 1, second + 1)

    def to_move(self, state: State) -> int:
        return 1 - state.seat if state.offered else state.seat

    def moves(self, state: State) -> Sequence[Move | str]:
        if state.offered:
            return [TAKE, DROP, BEAVER] if self.beavers and not self.match else [TAKE, DROP]
        if state.dice:
            return state.turn.moves()
        return [ROLL] if self.bar_to_doubling(state) else [ROLL, DOUBLE]

    def bar_to_doubling(self, state: State) -> str | None:
        """Why the seat whose turn it is may not double, or None if it may."""
        if not self.cube:
            return say("this game is played without the cube")
        if state.crawford:
            return say("nobody may double in the Crawford game")
        if state.owner == 1 - state.seat:
            return say("your rival owns the cube, and only its owner may double")
        if 0 < self.match <= state.scorecard.totals[state.seat] + state.cube:
            return say("the stakes are already enough to win you the match")
        return None

    def apply(self, state: State, move: Move | str, rng: Rng) -> State:
        if isinstance(move, Move):
            state = state.moved(move)
            won = state.turn.won
            return self._scored(state, self.kind_of_win(state), rng) if won else state
        if move == ROLL:
            return state.rolled(*roll(rng, 2))
        if move == DOUBLE:
            return state._replace(offered=True, throws=(Throw(), Throw()))
        if move == DROP:
            return self._scored(state._replace(offered=False), DROPPED, rng)
        cube = state.cube * (4 if move == BEAVER else 2)
        return state._replace(offered=False, cube=cube, owner=1 - state.seat)

    def kind_of_win(self, state: State) -> str:
        """What the seat has won by bearing off its last checker."""
        loser = state.sides[1 - state.seat]
        if loser[OFF] or not self.gammons or (self._has_jacoby and state.owner is None):
            return PLAIN
        return BACKGAMMON if self.backgammons and rearmost(loser) >= BAR - HOME else GAMMON

    @property
    def _has_jacoby(self) -> bool:
        return self.jacoby and self.cube and not self.match

    def _scored(self, state: State, kind: str, rng: Rng) -> State:
        points = state.cube * {GAMMON: 2, BACKGAMMON: 3}.get(kind, 1)
        result = Result(state.seat, kind, points)
        scorecard = state.scorecard.adding(by_seat(state.seat, points, 0))
        if max(scorecard.totals) >= self.match:
            return state._replace(dice=(), scorecard=scorecard, result=result)
        first_within_one = max(state.scorecard.totals) < max(scorecard.totals) == self.match - 1
        crawford = self.cube and self.crawford and first_within_one
        return self._new_game(scorecard, rng)._replace(result=result, crawford=crawford)

    def outcome(self, state: State) -> Outcome | None:
        totals = state.scorecard.totals
        if state.result is None or max(totals) < self.match:
            return None
        winner, kind, points = state.result
        if self.match:
            return Outcome(
                [winner],
                say("the match ends {most} to {least}", most=max(totals), least=min(totals)),
            )
        reason = filled((_FOR_ONE if points == 1 else _FOR_MORE)[kind], points=points)
        return Outcome([winner], reason, payoffs=by_seat(winner, points, -points))

    def stakes(self, state: State) -> Stakes:
        first, second = (self.match - total for total in state.scorecard.totals)
        gammon = 2 if self.gammons else 1
        return Stakes(
            needs=(first, second) if self.match else None,
            multiples=(1, gammon, 3 if self.gammons and self.backgammons else gammon),
            has_cube=self.cube,
            has_crawford=self.crawford,
            has_jacoby=self._has_jacoby,
            in_crawford=state.crawford,
        )

    def estimate(self, state: State, seat: int) -> float:
        stakes, turn = self.stakes(state), state.turn
        if state.result and max(state.scorecard.totals) >= self.match:
            worth = state.result.points if stakes.needs is None else 1
            return worth if seat == state.result.winner else -worth
        chances, life = chances_at_a_glance(turn), cube_life(turn.mine, turn.theirs)
        if state.offered:
            equity = stakes.doubling(state.seat, chances, state.cube, life)
        else:
            equity = stakes.playing_on(state.seat, chances, state.cube, state.owner, life)
        return equity if seat == state.seat else -equity

    def announce(self, state: State, move: Move | str, seat: int) -> str | None:
        return None if isinstance(move, Move) else _ANNOUNCEMENTS[move]

    def scene(self, view: State, seat: int) -> Scene:
        over = self.outcome(view) is not None
        asked = not (over or view.dice) and seat == self.to_move(view)
        choices = [str(move) for move in self.moves(view)] if asked else []
        return table(view, seat, choices, self.match, has_cube=self.cube, over=over)

    def gestures(self, view: State, move: Move | str) -> Iterable[Gesture]:
        if not isinstance(move, Move):
            return [Gesture(move)]
        steps = [step for step in view.turn.legal_steps() if step.start == move.start]
        longest = len(move.dice) == 1 and move.end == min(step.end for step in steps)
        ends = (place_id(view.seat, point) for point in (move.start, move.end))
        return [Gesture(*ends, default=longest)]

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        return refusal(view, picks, self.bar_to_doubling(view))

    def read_position(self, text: str) -> State:
        return read_xgid(text, self.match, has_cube=self.cube)

    @classmethod
    def board_options(cls, text: str) -> dict[str, bool | int]:
        return options_in(text)

    def write_position(self, state: State) -> str:
        if self.outcome(state):
            raise BadInput("the game is over, so it has no position to write")
        rules = state.crawford if self.match else self.jacoby + 2 * self.beavers
        return write_xgid(state, self.match, rules)
