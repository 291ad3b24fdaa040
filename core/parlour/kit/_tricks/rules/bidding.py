"""The stages in which players speak: auctions, ordering up, naming trumps and bidding tricks."""

from collections.abc import Sequence

from parlour._base.phrases import say
from parlour.kit._tricks.language.vocabulary import AUCTIONS
from parlour.kit._tricks.numeric.numbers import MISERE, NO_TRUMPS, NONE, mode_of
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.exchanges import PASS
from parlour.kit._tricks.rules.names import call_name
from parlour.kit._tricks.rules.plan import MODE_NAMES, NULL_VALUES, Bid
from parlour.kit._tricks.rules.stage import DONE, Stage, gaining, with_terms
from parlour.kit._tricks.rules.tallies import BLIND_NIL, NIL, tricks_bid

HOLD, LOOK, ALONE = "hold", "look", "-alone"
_GAME_NAMES = (*MODE_NAMES[:NO_TRUMPS], "grand", "null")
OPEN_NULL = "null-ouvert"


def _saying(state: Round, call: str) -> Round:
    return with_terms(state, said=(*state.terms.said, (state.terms.actor, call)))


def _alone(state: Round, sides: int) -> Round:
    """The declarer's partners sit out."""
    seats, declarer = range(len(state.hands)), state.terms.declarer
    partners = [seat for seat in seats if seat != declarer and (seat - declarer) % sides == 0]
    return state._replace(trick=state.trick._replace(absent=(*state.trick.absent, *partners)))


class Auction(Stage):
    """Its `declarer` is whoever holds the highest bid so far."""

    name = "auction"

    def begin(self, state: Round) -> Round:
        return self._next(state) if self.words["bidding.kind"] in AUCTIONS else state

    def ladder(self, state: Round) -> list[Bid]:
        return self.plan.ladder(self.game.hand_size(state.scorecard))

    def highest(self, state: Round) -> str:
        return next((c for _, c in reversed(state.terms.said) if c not in (PASS, HOLD)), "")

    def calls(self, state: Round) -> Sequence[str]:
        terms, texts = state.terms, [bid.text for bid in self.ladder(state)]
        higher = texts[texts.index(self.highest(state)) + 1 :] if self.highest(state) else texts
        if self.words["bidding.kind"] == "two at a time":
            is_senior = terms.actor == self._still_in(state)[0] and terms.declarer != NONE
            return [PASS, *([HOLD] if is_senior else higher)]
        is_last = terms.actor == self.in_turn(state)[-1]
        if is_last and terms.declarer == NONE and self.words["bidding.dealer_must"]:
            return higher
        holds = is_last and terms.declarer != NONE and self.words["bidding.dealer_holds"]
        return [PASS, *([HOLD] if holds else ()), *higher]

    def apply(self, state: Round, call: str) -> Round:
        state = _saying(state, call)
        if call != PASS:
            bid = next(bid for bid in self.ladder(state) if bid.text == self.highest(state))
            mode = state.terms.mode if bid.mode == NONE else bid.mode
            state = with_terms(state, declarer=state.terms.actor, mode=mode, is_open=bid.is_open)
            state = with_terms(state, need=bid.tricks, value=bid.value)
        state = self._next(state)
        is_misere = state.terms.actor == DONE and state.terms.mode == MISERE
        return _alone(state, self.plan.sides) if is_misere else state

    def prompt(self, view: Round) -> str:
        if highest := self.highest(view):
            return say("The bid is {bid}", bid=call_name(highest))
        return say("Make the first bid")

    def announce(self, state: Round, call: str, seat: int) -> str:
        if call == HOLD:
            return say("{name} holds {bid}", bid=call_name(self.highest(state)))
        return (
            say("{name} passes")
            if call == PASS
            else say("{name} bids {move}", move=call_name(call))
        )

    def _still_in(self, state: Round) -> list[int]:
        return [seat for seat in self.in_turn(state) if (seat, PASS) not in state.terms.said]

    def _next(self, state: Round) -> Round:
        terms, kind, seats = state.terms, self.words["bidding.kind"], self.in_turn(state)
        waiting = [seat for seat in self._still_in(state) if seat != terms.declarer]
        if kind == "one round":
            waiting = seats[len(terms.said) :]
        elif kind == "two at a time" and terms.declarer == NONE:
            waiting = waiting[1:] or waiting  # the later seat speaks first
        elif kind == "auction" and terms.said:
            waiting.sort(key=lambda seat: (seat - terms.said[-1][0] - 1) % self.plan.players)
        return with_terms(state, actor=waiting[0] if waiting else DONE)


class OrderingUp(Stage):
    """In one round the turned card's suit may be accepted, and in a second any other named."""

    name = "ordering"

    def begin(self, state: Round) -> Round:
        is_held = self.words["bidding.kind"] == "ordering up"
        return with_terms(state, actor=self.in_turn(state)[0]) if is_held else state

    def is_first_round(self, state: Round) -> bool:
        return len(state.terms.said) < len(self.in_turn(state))

    def offered(self, state: Round) -> int:
        """A turned joker offers spades."""
        turned = state.terms.turned
        suit = mode_of(turned.suit) if turned else NO_TRUMPS
        return mode_of("S") if suit == NO_TRUMPS else suit

    def calls(self, state: Round) -> Sequence[str]:
        offered, first = self.offered(state), self.is_first_round(state)
        suits = [MODE_NAMES[mode] for mode in range(NO_TRUMPS) if (mode == offered) == first]
        may_go_alone = self.words["bidding.alone"] and self.plan.sides < self.plan.players
        is_last = len(state.terms.said) == 2 * len(self.in_turn(state)) - 1
        passing = () if is_last and self.words["bidding.dealer_must"] else (PASS,)
        return [*passing, *suits, *(suit + ALONE for suit in suits if may_go_alone)]

    def apply(self, state: Round, call: str) -> Round:
        seat, seats, first = state.terms.actor, self.in_turn(state), self.is_first_round(state)
        state, turned = _saying(state, call), state.terms.turned
        if call == PASS:
            spoken = len(state.terms.said)
            return with_terms(
                state, actor=seats[spoken % len(seats)] if spoken < 2 * len(seats) else DONE
            )
        mode = MODE_NAMES.index(call.removesuffix(ALONE))
        state = with_terms(state, declarer=seat, mode=mode, actor=DONE)
        if turned and self.words["bidding.turned_card"] == "declarer":
            state = with_terms(gaining(state, seat, (turned,), ()), turned=None)
        elif not first:
            state = with_terms(state, turned=None, turned_down=turned)
        return _alone(state, self.plan.sides) if call.endswith(ALONE) else state

    def prompt(self, view: Round) -> str:
        if self.is_first_round(view):
            return say(
                "Will you have {suit} as trumps?", suit=call_name(MODE_NAMES[self.offered(view)])
            )
        return say("Name another suit as trumps")

    def announce(self, state: Round, call: str, seat: int) -> str:
        suit = call_name(call.removesuffix(ALONE))
        if call.endswith(ALONE):
            return say("{name} makes {suit} trumps, and goes alone", suit=suit)
        return say("{name} passes") if call == PASS else say("{name} chooses {suit}", suit=suit)


class DealingMore(Stage):
    name = "dealing"

    def begin(self, state: Round) -> Round:
        size = self.game.hand_size(state.scorecard)
        for seat in self.in_turn(state) if self.words["deal.more"] else ():
            count = size - len(state.hands[seat])
            state = gaining(state, seat, state.stock[:count])._replace(stock=state.stock[count:])
        return state


class Naming(Stage):
    """A declarer who has won an auction names trumps after the kitty, and any other before."""

    name = "naming"

    def begin(self, state: Round) -> Round:
        terms = state.terms
        is_due = (self.words["bidding.kind"] in AUCTIONS) == (type(self) is LateNaming)
        is_wanted = terms.mode == NONE and self.words["trumps"] != "the first lead"
        return with_terms(state, actor=terms.declarer) if is_due and is_wanted else state

    @property
    def names(self) -> Sequence[str]:
        return _GAME_NAMES if self.words["score.by"] == "game value" else MODE_NAMES

    def calls(self, state: Round) -> Sequence[str]:
        terms, calls = state.terms, [self.names[mode] for mode in self.plan.modes if mode != MISERE]
        for is_open, call in enumerate((self.names[MISERE], OPEN_NULL)):
            is_enough = NULL_VALUES[terms.left_kitty + 2 * is_open] >= terms.value
            calls += [call] if MISERE in self.plan.modes and is_enough else []
        return calls

    def apply(self, state: Round, call: str) -> Round:
        return with_terms(state, mode=self.mode_of(call), is_open=call == OPEN_NULL, actor=DONE)

    def mode_of(self, call: str) -> int:
        return MISERE if call == OPEN_NULL else self.names.index(call)

    def prompt(self, view: Round) -> str:
        return say("Choose the trumps")

    def announce(self, state: Round, call: str, seat: int) -> str:
        return say("{name} chooses {suit}", suit=call_name(call))


class LateNaming(Naming):
    name = "late naming"


class EachBids(Stage):
    """The bids are the state's `calls`."""

    name = "bids"

    def begin(self, state: Round) -> Round:
        is_held = self.words["bidding.kind"] == "each bids"
        return with_terms(state, actor=self.in_turn(state)[0]) if is_held else state

    def is_blind(self, state: Round, seat: int) -> bool:
        """Whether the seat has yet to look at its cards."""
        terms = state.terms
        has_looked = state.call(seat) is not None or (seat == terms.actor and terms.has_looked)
        return self.words["bidding.blind_nil"] and terms.stage == self.name and not has_looked

    def calls(self, state: Round) -> Sequence[str]:
        words, size = self.words, len(state.hands[state.terms.actor])
        if self.is_blind(state, state.terms.actor):
            return LOOK, BLIND_NIL
        least = min(max(words["bidding.least"], words["bidding.nil"]), size)
        bids = [*([NIL] if words["bidding.nil"] else ()), *map(str, range(least, size + 1))]
        if words["bidding.hook"] and len(state.calls) == self.plan.players - 1:
            hooked = size - sum(map(tricks_bid, state.calls))
            return [bid for bid in bids if tricks_bid(bid) != hooked] or bids
        return bids

    def apply(self, state: Round, call: str) -> Round:
        if call == LOOK:
            return with_terms(state, has_looked=True)
        calls, seats = (*state.calls, call), [*self.in_turn(state), DONE]
        return with_terms(state._replace(calls=calls), actor=seats[len(calls)], has_looked=False)

    def prompt(self, view: Round) -> str:
        if self.is_blind(view, view.terms.actor):
            return say("Look at your cards, or bid nil without them")
        return say("Bid the tricks that you expect")

    def announce(self, state: Round, call: str, seat: int) -> str:
        if call == LOOK:
            return say("{name} looks at their cards")
        return say("{name} bids {move}", move=call_name(call))
