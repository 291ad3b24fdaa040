"""The rules of Texas hold'em."""

import re
from collections.abc import Iterable, Sequence

import attrs

from parlour import Game, Gesture, Outcome, Refusal, Rng, Scene, counted, option, say
from parlour.kit.betting import Betting
from parlour.kit.cards import concealed, deal_out, fill_in, pack
from parlour.kit.matches import Scorecard, ranked
from parlour_poker.state import CALL, CHECK, FOLD, RAISE, Action, State, raising, total_of

_FLOP, _BOARD = 3, 5
_MOST_BETS = 4  # in a round, with a fixed limit
_SPELLINGS = {"allin": "all-in", "half": "half-pot", "halfpot": "half-pot", "pot": "whole-pot"}


@attrs.frozen
class TexasHoldem(Game[State, str]):
    """Win chips by holding the best hand, or by making everybody else fold. Each player gets two
    cards of their own, and five more are turned up for all to share.

    # A hand

    - The player to the dealer's left bets the small blind, and the next the big blind, which is
      twice as much. With only two, the dealer bets the small blind.
    - A round of betting begins to the left of the big blind.
    - Three cards are turned up (the flop), then a fourth (the turn), and then a fifth (the river).
      After each there is a round of betting, which begins to the dealer's left.
    - If all but one fold, that player takes the pot and shows nothing. Otherwise those who are left
      show their cards, and the best five out of anybody's seven win.

    # Betting

    - If there is nothing to match, you may check or bet. If there is, you may fold, call or raise.
    - A bet is at least the big blind, and a raise adds at least as much as the last one did.
    - With pot limit, a raise adds no more than the pot would hold after your call. With a fixed
      limit it adds one big blind, or two from the turn on, and a round has at most four bets.
    - You may always call with all the chips that you have. You can then win from each player only
      as much as you staked, and the rest makes a side pot for the others.
    - Going all in for less than a full raise does not let those who have acted raise again.

    # The hands, from the best

    - Straight flush: five in sequence, of one suit.
    - Four of a kind.
    - Full house: three of a kind and a pair.
    - Flush: five of one suit.
    - Straight: five in sequence. An ace may be at either end.
    - Three of a kind.
    - Two pair.
    - A pair.
    - High card.

    Between hands of one kind the higher ranks win, and then the higher of the other cards among the
    five. Equal hands share the pot.

    # The match

    A player with no chips is out. The match ends when one has them all, or after the agreed number
    of hands, when the most chips win.

    # Rulings

    - You may not fold when you could check, and nobody hides a hand at the showdown.
    - Chips are not split: odd ones go to the winners nearest the dealer's left.
    - The deal passes to the next player who has chips, even if somebody then misses a blind.
    - Bets above 200 go in tens, and above 1,000 in hundreds. The least raise, half the pot, the pot
      and all in are allowed whatever they come to.
    """

    id = "texas-holdem"
    title = "Texas Hold'em"
    blurb = "Two cards of your own and five to share. Bet, bluff and take the pot, for play chips."
    family = "Card games"
    other_names = ("Poker", "Hold'em", "No-limit hold'em")

    players: int = option(6, "Seats at the table.", between=(2, 9))
    limit: str = option(
        "no limit", "How much may be bet.", choices=("no limit", "pot limit", "fixed limit")
    )
    chips: int = option(200, "The chips that each player starts with.", between=(20, 1000))
    small_blind: int = option(1, "The first small blind.", between=(1, 10))
    ante: int = option(0, "What everybody pays into the pot before a hand.", between=(0, 10))
    blinds_double: int = option(
        0, "The blinds double after every so many hands. With 0, they never do.", between=(0, 50)
    )
    hands: int = option(30, "The most hands that are played.", between=(1, 100))
    short_raises_reopen: bool = option(
        False,
        "Going all in for less than a full raise lets everybody raise again. They must add as much "
        "as it did, and reach what a full raise would have.",
    )

    def blind(self, scorecard: Scorecard) -> int:
        """The small blind of the hand that is being played."""
        doublings = scorecard.played // self.blinds_double if self.blinds_double else 0
        return min(self.small_blind << doublings, self.chips * self.players)

    def raises(self, state: State) -> list[int]:
        """The totals that the seat to move may bet, or raise to."""
        betting = state.betting
        if self.limit == "fixed limit":
            return list(betting.raises_allowed(0)) if betting.raises < _MOST_BETS else []
        allowed = betting.raises_allowed(betting.pot_raise() if self.limit == "pot limit" else None)
        named = {*allowed[:1], *allowed[-1:], betting.pot_raise(0.5), betting.pot_raise()}
        return [n for n in allowed if n <= 200 or n % (10 if n < 1000 else 100) == 0 or n in named]

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), self.players - 2, rng)

    def deal(self, scorecard: Scorecard, last_dealer: int, rng: Rng) -> State:
        """The next hand, with its blinds bet."""
        betting = Betting.begin([self.chips + won for won in scorecard.totals], self.ante)
        dealer = betting.after(last_dealer)[0]
        small, big, *_ = betting.after(dealer if len(betting.live) > 2 else dealer - 1)
        blind = self.blind(scorecard)
        betting = betting.opened(big, 2 * blind, [(small, blind), (big, 2 * blind)])
        sizes = [2 * (seat in betting.live) for seat in range(self.players)]
        hands, stock = deal_out(pack(), sizes, rng, eldest=dealer + 1, played=scorecard.played)
        return self._advanced(State(scorecard, dealer, hands, (), stock[:_BOARD], betting), rng)

    def to_move(self, state: State) -> int:
        return state.dealer if state.is_over else state.betting.seat

    def moves(self, state: State) -> Sequence[str]:
        plain = [FOLD, CALL] if state.betting.to_call else [CHECK]
        return [*plain, *map(raising, self.raises(state))]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        betting, kind = state.betting, move.partition(":")[0]
        state = state._replace(actions=(*state.actions, Action(kind, len(state.board), betting)))
        if kind == FOLD:
            hands = (() if seat == betting.seat else hand for seat, hand in enumerate(state.hands))
            state, betting = state._replace(hands=tuple(hands)), betting.fold()
        elif kind == RAISE:
            betting = betting.raise_to(total_of(move), reopens=self.short_raises_reopen)
        else:
            betting = betting.call()
        return self._advanced(state._replace(betting=betting), rng)

    def _advanced(self, state: State, rng: Rng) -> State:
        """Cards are turned, and pots won, until somebody has something to decide."""
        while not state.betting.waiting:
            if len(state.betting.live) == 1 or len(state.board) == _BOARD:
                return self._settled(state, rng)
            count = 1 if state.board else _FLOP
            bet = 4 if self.limit == "fixed limit" and state.board else 2
            state = state._replace(
                board=state.board + state.stock[:count],
                stock=state.stock[count:],
                betting=state.betting.opened(state.dealer, bet * self.blind(state.scorecard)),
            )
        return state

    def _settled(self, state: State, rng: Rng) -> State:
        from parlour_poker.showdown import entries

        scorecard = state.scorecard.closing(entries(state))
        if self._ending(scorecard):
            return state._replace(scorecard=scorecard)
        return self.deal(scorecard, state.dealer, rng)

    def _ending(self, scorecard: Scorecard) -> str | None:
        if max(scorecard.totals) == self.chips * (self.players - 1):
            return say("all the chips")
        if scorecard.played < self.hands:
            return None
        return counted(self.hands, "most chips after 1 hand", "most chips after {count} hands")

    def outcome(self, state: State) -> Outcome | None:
        reason = self._ending(state.scorecard)
        return ranked(state.scorecard.totals, reason) if reason else None

    def estimate(self, state: State, seat: int) -> float:
        """Winnings so far, as if the pot were shared among those who are still in."""
        betting = state.betting
        share = betting.pot / len(betting.live) * (seat in betting.live) - betting.paid[seat]
        return state.scorecard.totals[seat] + (0 if state.is_over else share)

    def view(self, state: State, seat: int) -> State:
        live = state.betting.live
        shown = (seat, *live) if state.is_over and len(live) > 1 else (seat,)
        hands = (hand if n in shown else concealed(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=concealed(state.stock))

    def guess(self, view: State, rng: Rng) -> State:
        *hands, stock, _ = fill_in([*view.hands, view.stock, view.board], rng)
        return view._replace(hands=tuple(hands), stock=stock)

    def scene(self, view: State, seat: int) -> Scene:
        from parlour_poker.table import scene

        is_acting = not view.is_over and seat == view.betting.seat
        raises = self.raises(view) if is_acting else None
        return scene(view, seat, raises, self.chips, self.blind(view.scorecard), self.hands)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        from parlour_poker.table import shortcuts

        same = [pick for pick, meant in shortcuts(view.betting).items() if meant == move]
        return map(Gesture, [move, *same])

    def picks(self, text: str) -> tuple[str, ...] | None:
        word = text.lower()
        if found := re.fullmatch(r"(?:raise|bet|r|b|)\W*(?:to)?\W*([0-9]{1,9})", word):
            return (raising(int(found[1])),)
        word = _SPELLINGS.get(re.sub(r"[\W_]", "", word), word)
        is_known = word in (FOLD, CHECK, CALL, RAISE, "bet", *_SPELLINGS.values())
        return (word,) if is_known else None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        pick, owed, raises = picks[-1], view.betting.to_call, self.raises(view)
        if pick in (FOLD, CALL):
            return None if owed else Refusal(say("there is no bet to match, so you can check"))
        if pick == CHECK:
            return Refusal(say("it costs {chips} to stay in", chips=owed)) if owed else None
        if not pick.startswith((RAISE, "bet", *_SPELLINGS.values())):
            return Refusal(say("cards are not played here: choose what to bet"))
        if not raises:
            return Refusal(say("you cannot raise now"))
        if len(raises) == 1:
            return Refusal(say("the only raise is to {chips}", chips=raises[0]))
        if ":" in pick and raises[0] <= (total := total_of(pick)) <= raises[-1]:
            nearest = min(raises, key=lambda n: abs(n - total))
            return Refusal(say("large bets are round numbers, such as {chips}", chips=nearest))
        return Refusal(say("name a total from {least} to {most}", least=raises[0], most=raises[-1]))

    def announce(self, state: State, move: str, seat: int) -> str | None:
        betting = state.betting
        if move in (FOLD, CHECK):
            return say("{name} folds") if move == FOLD else say("{name} checks")
        if move == CALL and betting.all_in <= betting.high:
            return say("{name} calls {chips}, and is all in", chips=betting.to_call)
        if move == CALL:
            return say("{name} calls {chips}", chips=betting.to_call)
        if (total := total_of(move)) == betting.all_in:
            return say("{name} goes all in for {chips}", chips=total)
        if betting.high:
            return say("{name} raises to {chips}", chips=total)
        return say("{name} bets {chips}", chips=total)
