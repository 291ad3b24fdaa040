"""One game, with the contract tested as it goes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from parlour._base.blame import blame
from parlour._base.errors import ParlourError
from parlour._catalogue.listing import Listing
from parlour._check import invariants
from parlour._check.endless import LONGEST, check_can_end, check_way_out
from parlour._check.hidden_cards import Identities, check_secrets
from parlour._check.invariants import Breach, repeatable
from parlour._check.knowledge import Knowledge
from parlour._check.leaks import Witnessed, check_twins
from parlour._contract import checked
from parlour._contract.game import AnyGame, is_puzzle, may_hide
from parlour._contract.rng import Deal, Rng, deal_rng, move_rng
from parlour._play.position import Position

SHORT = 400  # moves, for a game that random play need not end
_CIRCLING = 60  # moves with no new position

# Given the legal moves, the one to make, or None to stop.
Chooser = Callable[[Sequence[str]], str | None]


class Start(NamedTuple):
    listing: Listing
    game: AnyGame
    deal: Deal
    board: str | None

    def state(self) -> Any:
        game = self.game
        return game.read_position(self.board) if self.board else game.setup(deal_rng(self.deal))


class Pace(NamedTuple):
    """How closely a game is examined."""

    length: int = LONGEST
    closely: int = LONGEST  # the moves at which all is tested
    then_every: int = 25
    must_end: bool = True
    guards_secrets: bool = True  # between those moves too, for one seat or more


class Trial:
    def __init__(self, start: Start, pace: Pace, identities: Identities | None = None) -> None:
        self.moves: list[str] = []
        self._start, self._game, self._pace, self._identities = start, start.game, pace, identities
        self._knowledge = Knowledge(start.game)
        self._last_met: dict[Any, int] = {}  # for each state, the moves made by then
        self._last_new = 0

    def play(self, choose: Chooser) -> Breach | None:
        try:
            self._play(choose)
        except Breach as breach:
            return breach
        except ParlourError as error:
            return Breach("an error", str(error), type(error.__cause__ or error))
        return None

    def _play(self, choose: Chooser) -> None:
        game, pace = self._game, self._pace
        with blame():
            checked.rules(game)
            checked.teams(game)
            checked.printed_pieces(game)
            first = state = repeatable(None, "setup", self._start.state)
            if may_hide(game) and not self._start.board:
                self._knowledge.deal(game.setup)
        while True:
            with blame():
                turn = len(self.moves)
                is_close = turn < pace.closely or not turn % pace.then_every
                legal = self._examined(state, is_close or bool(checked.outcome(game, state)))
                if not legal or turn >= pace.length or not (text := choose(list(legal))):
                    break
                self.moves.append(text)
                state = self._after(state, legal[text], is_close)
                if is_close:
                    invariants.check_hashable(game, state, legal.values())
                if self._is_circling(state) or (turn > SHORT and checked.draw_claim(game, state)):
                    return
        if legal and pace.must_end and len(self.moves) >= pace.length:
            check_can_end(game, first)

    def _examined(self, state: Any, closely: bool) -> dict[str, Any]:
        """The legal moves, by their text."""
        game, seats = self._game, range(self._game.players)
        if closely:
            legal, scenes = invariants.check_position(game, state)
        else:
            legal = invariants.legal_moves(game, state)
            if not (may_hide(game) and self._pace.guards_secrets):
                return legal
            scenes = [checked.scene(game, game.view(state, seat), seat) for seat in seats]
        self._knowledge.see(state, scenes)
        # Where scenes have been skipped, what each seat has seen is not known.
        if self._pace.guards_secrets or len(self.moves) < self._pace.closely:
            check_secrets(game, state, scenes, self._knowledge)
        if self._identities:
            self._identities.note(self._start.deal, scenes)
            self._identities.check()
        if closely:
            invariants.check_guesses(game, state, legal)
            invariants.check_drop_outs(game, state)
        return legal

    def _after(self, state: Any, move: Any, closely: bool) -> Any:
        game, rng = self._game, move_rng(self._start.deal, len(self.moves) - 1)
        if closely:
            repeatable(state, "apply", lambda: game.apply(state, move, rng.afresh()))
            invariants.check_advice(game, state, move)
            if checked.notation(game):
                invariants.check_notation(Position(game, state), str(move))
        after = game.apply(state, move, rng)
        if may_hide(game):
            self._witness(state, move, after, rng, closely)
        return after

    def _witness(self, state: Any, move: Any, after: Any, rng: Rng, closely: bool) -> None:
        game, knowledge = self._game, self._knowledge
        goes_on = game.players > 1 and (game.outcome(after) or game.moves(after))
        watched = Rng(f"watch {len(self.moves)}").below(game.players)
        for seat in range(game.players):
            witnessed = Witnessed(self._start.listing, game, state, move, seat)
            is_watched = self._pace.guards_secrets and (witnessed.sentence or seat == watched)
            if goes_on and (closely or is_watched):
                check_twins(witnessed, knowledge.knows_all(seat), closely)
            knowledge.hear(seat, witnessed.said)
        if rng.used:
            knowledge.deal(partial(game.apply, state, move))

    def _is_circling(self, state: Any) -> bool:
        """A patience may go round for ever, and so is left. Any other game must have a way out."""
        turn = len(self.moves)
        if state not in self._last_met:
            self._last_new = turn
        self._last_met[state] = turn
        if turn - self._last_new < _CIRCLING:
            return False
        if self._pace.must_end:
            since, self._last_new = self._last_new, turn
            check_way_out(self._game, {s for s, met in self._last_met.items() if met > since})
        return is_puzzle(self._game)
