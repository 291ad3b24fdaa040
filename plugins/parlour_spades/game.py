"""The rules of Spades."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from parlour import Refusal, Score, option, say
from parlour.kit.cards import Card, Cards
from parlour.kit.matches import Scorecard
from parlour.kit.tricks import Round, TrickGame
from parlour_spades.evaluation import chance_of, height, likely_tricks

NIL = "nil"
TRICKS = 13
NIL_POINTS = BAG_PENALTY = 100
BAGS = 10


def bid_of(state: Round, seat: int) -> int | None:
    """The tricks that the seat has bid, with nil as 0."""
    call = state.call(seat)
    return None if call is None else 0 if call == NIL else int(str(call))


@attrs.frozen
class Spades(TrickGame):
    """Partners sit opposite. Each player bids the tricks that they expect to take, and the two bids
    together are the side's contract.

    - Follow suit if you can. The highest spade takes the trick, or else the highest card of the
      suit led. Aces are high.
    - No spade may be led until one has been played, unless you hold nothing else.
    - A side that makes its contract scores 10 for each trick bid, and 1 for each trick over, which
      is called a bag. A side that fails loses 10 for each trick bid.
    - Every tenth bag costs 100.
    - A bid of nil is to take no trick at all. It scores 100 if it is made, and loses 100 if not.
      Any tricks that its player takes are bags, and are no help to the partner's bid.
    - The game ends when a side reaches 500 or falls to −200, unless the sides are level. The higher
      total wins.
    """

    id = "spades"
    blurb = "Bid your tricks with a partner, and take just that many. Spades are trumps."
    trumps = "S"

    target: int = option(500, "The total that wins.", between=(10, 2000))
    losing_total: int = option(-200, "The total that loses.", between=(-2000, -10))
    partners: bool = option(True, "Those who sit opposite score together.")
    nil: bool = option(True, "Nil may be bid.")
    bags: bool = option(True, "Every tenth bag costs 100.")
    breaking: bool = option(True, "No spade may be led until one has been played.")

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.partners else ((0,), (1,), (2,), (3,))

    def side(self, seat: int) -> tuple[int, ...]:
        return self.teams[seat % len(self.teams)]

    def calls(self, state: Round) -> Sequence[str]:
        bids = [str(tricks) for tricks in range(1, TRICKS + 1)]
        return [NIL, *bids] if self.nil else bids

    def playable(self, state: Round, hand: Cards) -> Cards:
        if state.trick.cards or not self.breaking or any(c.suit == "S" for c in state.played()):
            return super().playable(state, hand)
        return tuple(card for card in hand if card.suit != "S") or hand

    def objection(self, state: Round, card: Card) -> str:
        if state.trick.cards:
            return super().objection(state, card)
        return say("spades are not broken yet, so none may be led while you hold another suit")

    def points(self, state: Round) -> Iterable[int]:
        return [self._score(state, self.side(seat)) for seat in range(self.players)]

    def _score(self, state: Round, side: Sequence[int]) -> int:
        hands = [(bid_of(state, seat) or 0, len(state.won(seat))) for seat in side]
        contract, made = sum(bid for bid, _ in hands), sum(won for bid, won in hands if bid)
        nils = [won for bid, won in hands if not bid]
        bags = sum(nils) + max(0, made - contract)
        score = 10 * contract if made >= contract else -10 * contract
        score += bags + sum(-NIL_POINTS if won else NIL_POINTS for won in nils)
        # All else scores in tens, so a total's last digit counts its bags.
        penalties = (state.scorecard.totals[side[0]] % BAGS + bags) // BAGS if self.bags else 0
        return score - BAG_PENALTY * penalties

    def is_over(self, scorecard: Scorecard) -> str | None:
        *_, second, most = sorted(scorecard.totals[side[0]] for side in self.teams)
        if most == second:
            return None
        if most >= self.target:
            return say("first to {target}", target=self.target)
        fallen = min(scorecard.totals) <= self.losing_total
        return (
            say("ahead when a rival fell to −{total}", total=-self.losing_total) if fallen else None
        )

    def estimate(self, state: Round, seat: int) -> float:
        own = self.side(seat)
        expected = {side: self._expected(state, side) for side in self.teams}
        return expected.pop(own) - max(expected.values())

    def _expected(self, state: Round, side: Sequence[int]) -> float:
        score, left = float(state.scorecard.totals[side[0]]), TRICKS - len(state.tricks)
        contract = made = likely = 0.0
        for seat in side if left else ():
            more, won = likely_tricks(state.hands[seat]), len(state.won(seat))
            if state.trick.cards and self.winner(state) == seat:
                card = state.trick.cards[(seat - state.trick.leader) % self.players]
                more += 0.9 if card.suit != state.trick.suit else (height(card) / 14) ** 3
            if (bid := bid_of(state, seat)) == 0:
                risk = more + sum(max(0, height(card) - 8) for card in state.hands[seat]) / 20
                score += NIL_POINTS * (-1 if won else 2 * 0.4**risk - 1)
            else:
                contract += bid or round(more)
                made, likely = made + won, likely + more
        bags = max(0, made + likely - contract) * (-5 if self.bags else 1)
        return score + bags + 10 * contract * (2 * chance_of(contract - made, likely, left) - 1)

    def announce(self, state: Round, move: Any, seat: int) -> str | None:
        if self.is_calling(state):
            return say("{name} bids nil") if move == NIL else say("{name} bids {move}", move=move)
        return super().announce(state, move, seat)

    def prompt(self, view: Round) -> str:
        return (
            say("Bid the tricks that you expect") if self.is_calling(view) else super().prompt(view)
        )

    def note(self, view: Round, seat: int) -> str:
        bid, won = bid_of(view, seat), len(view.won(seat))
        if bid is None:
            return ""
        return (
            say("Bid {bid}, taken {won}", bid=bid, won=won)
            if bid
            else say("Bid nil, taken {won}", won=won)
        )

    def scoreboard(self, view: Round) -> Sequence[Score]:
        return [Score(total, say("points"), self.target) for total in view.scorecard.totals]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if bid := re.fullmatch(r"(?:bid\s*)?(nil|[0-9]+)", text.lower()):
            return (bid[1].lstrip("0") or NIL,)
        return super().picks(text)

    def explain(self, view: Round, picks: tuple[str, ...]) -> Refusal | None:
        is_bid = picks[-1] == NIL or picks[-1].isdecimal()
        if not self.is_calling(view):
            return Refusal(say("the bidding is over")) if is_bid else super().explain(view, picks)
        if not is_bid:
            return Refusal(say("no card is played until everybody has bid"))
        return Refusal(say("bid nil, or from 1 to 13") if self.nil else say("bid from 1 to 13"))
