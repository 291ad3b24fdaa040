"""The plans among which a seat chooses: each is a move, with what it changes in the deal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

from parlour._search.cards.encoding import rules_of
from parlour._search.cards.kernel.data import ANYBODY, Records
from parlour._search.cards.kernel.playouts import look_over
from parlour.kit._tricks.numeric.numbers import (
    CARDS,
    MISERE,
    NO_TRUMPS,
    NONE,
    mode_of,
    number_of,
    set_of,
)
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules import bidding, exchanges
from parlour.kit._tricks.rules.exchanges import HAND, PASS, Pass
from parlour.kit._tricks.rules.plan import MODE_NAMES
from parlour.kit._tricks.rules.tallies import NIL, tricks_bid
from parlour.kit._tricks.rules.tricks import CLOSE
from parlour.kit.cards import Card
from parlour.kit.described_tricks import DescribedTricks

Plan = tuple[Any, dict[str, Any]]
_SPARE = 3  # cards that are thought of for a pass, besides those that habit would give


class Planner:
    def __init__(self, game: DescribedTricks, view: Round, deals: Records) -> None:
        self._game, self._view, self._deals = game, view, deals
        self._deal, self._me, self._rules = deals[0], game.to_move(view), game.plan.numbers
        self._partners = sum(
            1 << s for s in game.teams[self._me % len(game.teams)] if s != self._me
        )

    def plans(self, moves: Sequence[Any]) -> list[Plan]:
        ways: dict[str, Callable[[Any], Iterator[Plan]]] = {
            exchanges.Passing.name: self._passes,
            exchanges.KittyOffer.name: self._kitty,
            exchanges.Discarding.name: self._discards,
            bidding.Auction.name: self._auction,
            bidding.OrderingUp.name: self._orders,
            bidding.Naming.name: self._trumps,
            bidding.LateNaming.name: self._trumps,
            bidding.EachBids.name: self._bids,
        }
        return list(ways.get(self._view.terms.stage, self._cards)(moves))

    def habit(self, giving: int = 0, whim: float = 0.0) -> list[str]:
        """The codes of the cards that habit would give away, or else play."""
        cards = look_over(rules_of(self._game.plan), self._deals.copy(), 1, giving, whim)
        return sorted(card.code for number, card in enumerate(CARDS) if cards >> number & 1)

    def _may_shoot(self) -> bool:
        others = (t for seat, t in enumerate(self._deal["taken"]) if seat != self._me)
        return bool(self._rules.moon) and not any(t & self._rules.penalties for t in others)

    def _cards(self, moves: Sequence[str]) -> Iterator[Plan]:
        for move in moves:
            if move == CLOSE:
                yield move, {"closes": 1}
                continue
            card, mode = Card.parse(move), self._view.terms.mode
            changes = {
                "first_card": number_of(card),
                "mode": mode_of(card.suit) if mode == NONE else mode,
            }
            yield move, changes
            if self._may_shoot():
                yield move, changes | {"shooter": self._me}

    def _passes(self, moves: Sequence[Pass]) -> Iterator[Plan]:
        """Some of the worst cards, or a short suit, or the lowest so as to shoot the moon."""
        hand, count = self._view.hands[self._me], len(moves[0].codes)
        worst = self.habit(min(len(hand), count + _SPARE))
        passes = dict.fromkeys(combinations(worst, count), NONE)
        for suit in "CDSH":
            if 0 < len(short := [card.code for card in hand if card.suit == suit]) <= count:
                passes[tuple(sorted([*dict.fromkeys([*short, *self.habit(count)])][:count]))] = NONE
        lowest = sorted(hand, key=lambda card: self._rules.power[NO_TRUMPS][number_of(card)])
        shots = [(tuple(sorted(c.code for c in lowest[:count])), self._me)] * self._may_shoot()
        step = exchanges.Passing(self._game).step(self._view) % self._game.players
        for codes, shooter in (*passes.items(), *shots):
            changes = {
                "passed": set_of(map(Card.parse, codes)),
                "pass_count": count,
                "pass_step": step,
            }
            yield Pass(codes), changes | {"shooter": shooter} | self._unbid()

    def _kitty(self, moves: Sequence[str]) -> Iterator[Plan]:
        for move in moves:
            for mode in self._modes():
                yield move, {"left_kitty": move == HAND, "mode": mode}

    def _discards(self, moves: Sequence[str]) -> Iterator[Plan]:
        deal = self._deal
        for move in moves:
            card, hands = set_of([Card.parse(move)]), deal["hands"].copy()
            hands[self._me] &= ~card
            changes = {
                "hands": hands,
                "aside": deal["aside"] | card,
                "to_discard": deal["to_discard"] - 1,
            }
            for mode in self._modes():
                yield move, changes | {"mode": mode}

    def _trumps(self, moves: Sequence[str]) -> Iterator[Plan]:
        for move in moves:
            mode = bidding.Naming(self._game).mode_of(move)
            yield move, {"mode": mode, "is_open": move == bidding.OPEN_NULL}

    def _bids(self, moves: Sequence[str]) -> Iterator[Plan]:
        for move in moves:
            bids, nils = self._deal["bids"].copy(), self._deal["nils"].copy()
            bids[self._me], nils[self._me] = tricks_bid(move), move == NIL
            yield move, {"bids": bids, "nils": nils}

    def _orders(self, moves: Sequence[str]) -> Iterator[Plan]:
        stage, view = bidding.OrderingUp(self._game), self._view
        is_first, seats = stage.is_first_round(view), stage.in_turn(view)
        later, everybody = (
            sum(1 << s for s in each) for each in (seats[seats.index(self._me) + 1 :], seats)
        )
        for move in moves:
            if move == PASS:
                callers = {
                    "first_callers": later * is_first,
                    "callers": everybody if is_first else later,
                }
                yield move, self._unbid() | callers | {"offered": stage.offered(view)}
                continue
            changes = {
                "declarer": self._me,
                "mode": MODE_NAMES.index(move.removesuffix(bidding.ALONE)),
            }
            changes |= {
                "absent": self._deal["absent"] | self._partners * move.endswith(bidding.ALONE)
            }
            is_refused = not is_first and self._game.plan.words["bidding.turned_card"] == "dealer"
            yield move, changes | ({"turned": NONE} if is_refused else {})

    def _auction(self, moves: Sequence[str]) -> Iterator[Plan]:
        """A bid is taken to win the auction, and a pass to leave it with whoever has it."""
        stage, view = bidding.Auction(self._game), self._view
        ladder = {bid.text: bid for bid in stage.ladder(view)}
        if PASS in moves:
            seats = stage.in_turn(view)
            later = sum(1 << s for s in seats if s != self._me and (s, PASS) not in view.terms.said)
            yield PASS, {} if view.terms.declarer != NONE else self._unbid() | {"callers": later}
        calls = [move for move in moves if move != PASS]
        # Where a higher bid wins no more, only the least is worth making.
        is_paid = self._game.plan.words["score.by"] == "bid value"
        for move in calls if is_paid else calls[:1]:
            bid = ladder[stage.highest(view) if move == bidding.HOLD else move]
            changes = {"declarer": self._me, "need": bid.tricks, "value": bid.value}
            changes |= {"absent": self._deal["absent"] | self._partners * (bid.mode == MISERE)}
            is_fixed = self._game.plan.words["trumps"] not in ("the bidding", "the first lead")
            modes = [view.terms.mode] if is_fixed else self._any_mode(bid.value)
            for mode in modes if bid.mode == NONE else [bid.mode]:
                yield move, changes | {"mode": mode}

    def _unbid(self) -> dict[str, Any]:
        """The bidding is left to the others, or has yet to begin."""
        words, view = self._game.plan.words, self._view
        if words["bidding.kind"] in ("none", "each bids"):
            return {}
        stage = bidding.Auction(self._game)
        least = stage.ladder(view)[0] if words["bidding.kind"] != "ordering up" else None
        return {
            "declarer": ANYBODY,
            "callers": sum(1 << seat for seat in stage.in_turn(view)),
            "must_call": stage.in_turn(view)[-1] if words["bidding.dealer_must"] else NONE,
            "least_need": least.tricks if least else 0,
            "least_value": least.value if least else 0,
        }

    def _modes(self) -> list[int]:
        terms = self._view.terms
        return self._any_mode(terms.value) if terms.mode == NONE else [terms.mode]

    def _any_mode(self, bid: int) -> list[int]:
        return [m for m in self._game.plan.modes if m != MISERE or bid <= self._rules.null_value[0]]
