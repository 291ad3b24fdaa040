"""The rules of cribbage."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

import attrs

from parlour import BadInput, Entry, Game, Gesture, Outcome, Refusal, Rng, Scene, option, say
from parlour.kit.cards import JACK, Card, Cards, deal_out, pack
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.tables import on_record
from parlour.kit.words import capitalised, listed, the_card
from parlour_cribbage import table
from parlour_cribbage.counting import THIRTY_ONE, pegged, pegging_words, show_words, shown, value
from parlour_cribbage.state import State, changed

CRIB, KEPT = "crib", 4
_SKUNK = 31  # points short of the game


def throw_move(cards: Iterable[Card]) -> str:
    return f"{CRIB}:{','.join(sorted(card.code for card in cards))}"


@attrs.frozen
class Cribbage(Game[State, str]):
    """Two players get six cards each, and put two in the dealer's crib. Three or four get five,
    and put in one; with three, the crib also gets a card from the pack. Four play as partners.
    Then the starter is turned, and if it is a jack the dealer pegs 2 for his heels.

    Aces are low and count 1, and court cards count 10. The first to peg 121 wins at once.

    # The play

    From the dealer's left, each plays a card and adds it to the count, which may not pass 31. A
    player who cannot play says "go". When nobody can, a new count begins after whoever played last.

    - Making the count 15 or 31 pegs 2.
    - A pair pegs 2, a third of the rank 6, and a fourth 12.
    - Ending a run of three or more, in any order, pegs its length.
    - The last card of a count that falls short of 31 pegs 1.

    # The show

    Each hand is counted with the starter, from the dealer's left, and the crib last of all.

    - Each set of cards that makes 15 scores 2, and so does each pair.
    - Each run of three or more scores its length.
    - Four cards of a suit in the hand score 4, or 5 with the starter.
    - The jack of the starter's suit scores 1 for his nob.

    # Rulings

    - "Go" is said for you and every score is counted for you, so there is no muggins.
    - The crib scores a flush only with all five cards, and the show stops as soon as somebody is
      out. Some programs allow a flush of four there, and count every hand.
    """

    id = "cribbage"
    blurb = "Fifteen two, fifteen four: peg your way round the board to 121."
    family = "Card games"
    other_names = ("Crib", "Six-card Cribbage")

    players: int = option(2, "Seats at the table.", between=(2, 4))
    target: int = option(121, "The total that wins the match.", choices=(61, 121))
    partners: bool = option(True, "With four players, those who sit opposite score together.")
    three_for_last: bool = option(False, "The first player who does not deal starts with 3.")

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        if self.players == 4 and self.partners:
            return (0, 2), (1, 3)
        return tuple((seat,) for seat in range(self.players))

    def side(self, seat: int) -> Sequence[int]:
        """The seats that score with this one."""
        return next(team for team in self.teams if seat in team)

    def setup(self, rng: Rng) -> State:
        state = self.deal(Scorecard.blank(self.players), (0,) * self.players, rng)
        return self._peg(state, 0, 3, say("Three for last")) if self.three_for_last else state

    def deal(self, scorecard: Scorecard, back_pegs: tuple[int, ...], rng: Rng) -> State:
        eldest, each = (scorecard.dealer + 1) % self.players, KEPT // self.players
        sizes, spare = [KEPT + each] * self.players, KEPT % self.players
        hands, rest = deal_out(pack(), sizes, rng, eldest=eldest, played=scorecard.played)
        none, zeros = ((),) * self.players, (0,) * self.players
        return State(
            scorecard, hands, rest[spare:], rest[:spare], eldest, none, none, zeros, back_pegs
        )

    def to_move(self, state: State) -> int:
        return state.seat

    def throws(self, state: State) -> list[Cards]:
        """What the seat to move may put in the crib."""
        return list(combinations(state.hand, len(state.hand) - KEPT))

    def moves(self, state: State) -> Sequence[str]:
        if state.starter is None:
            return [throw_move(cards) for cards in self.throws(state)]
        return [card.code for card in state.playable(state.seat)]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        state = self._play(state, move) if state.starter else self._throw(state, move)
        if state.starter and not any(state.hands):
            state = self._show(state, state.starter)
        if self._is_won(state):
            return state._replace(scorecard=state.scorecard.closing(), is_over=True)
        if any(state.hands):
            return state
        return self.deal(state.scorecard.closing(), state.back_pegs, rng)

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        totals = state.scorecard.totals
        if self.target > 61 and all(not 0 < self.target - n < _SKUNK for n in totals):
            return ranked(totals, say("first to {target}, with a skunk", target=self.target))
        return ranked(totals, say("first to {target}", target=self.target))

    def view(self, state: State, seat: int) -> State:
        return state.seen_by(seat)

    def guess(self, view: State, rng: Rng) -> State:
        return view.guessed(rng)

    def estimate(self, state: State, seat: int) -> float:
        totals, side = state.scorecard.totals, self.side(seat)
        return totals[seat] - max(n for other, n in enumerate(totals) if other not in side)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if state.starter is None:
            if (starter := self._throw(state, move).starter) is None:
                return say("{name} throws to the crib")
            if starter.rank == JACK:
                return say(
                    "{name} throws to the crib, and {card} gives the dealer two for his heels",
                    card=the_card(starter),
                )
            return say("{name} throws to the crib, and {card} is turned", card=the_card(starter))
        card = Card.parse(move)
        count = THIRTY_ONE - state.room + value(card.rank)
        points, why = self._pegging(self._laid(state, move))
        if not points:
            return say("{name} plays {card}, making {count}", card=the_card(card), count=count)
        return say(
            "{name} plays {card}, making {count}, and pegs {points} for {scores}",
            card=the_card(card),
            count=count,
            points=points,
            scores=why,
        )

    def scene(self, view: State, seat: int) -> Scene:
        prompt = self._prompt(view) if seat == view.seat and not view.is_over else ""
        return table.scene(view, seat, self.teams, self.target, prompt)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        if view.starter:
            return [Gesture(move)]
        codes = move.removeprefix(f"{CRIB}:").split(",")
        return [Gesture(*codes, CRIB, choosing=len(codes))]

    def picks(self, text: str) -> tuple[str, ...] | None:
        words = re.findall(r"[^\s,:]+", text.lower())
        try:
            codes = sorted(Card.parse(word).code for word in words if word != CRIB)
        except BadInput:
            return None
        return (*codes, CRIB) if CRIB in words or len(codes) > 1 else tuple(codes) or None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        held, marks = {card.code: card for card in view.hand}, [f"h{view.seat}"]
        if set(picks) - {CRIB, *held}:
            return Refusal(say("you can play only a card from your own hand"), marks)
        if view.starter is None:
            if self.players == 2:
                return Refusal(say("choose two cards, and then put them in the crib"), marks)
            return Refusal(say("choose one card, and then put it in the crib"), marks)
        if CRIB in picks:
            return Refusal(say("the crib is complete, so play one card"), marks)
        if (over := value(held[picks[-1]].rank) - view.room) > 0:
            why = say("that would make {count}, which is over 31", count=THIRTY_ONE + over)
            return Refusal(why, ["count"])
        return None

    def _prompt(self, view: State) -> str:
        if view.starter:
            count = THIRTY_ONE - view.room
            return say("Play a card on {count}", count=count) if count else say("Lead a card")
        is_own = view.scorecard.dealer in self.side(view.seat)
        if self.players == 2:
            if is_own:
                return say("Choose two cards for your crib")
            return say("Choose two cards for the dealer's crib")
        if is_own:
            return say("Choose a card for your crib")
        return say("Choose a card for the dealer's crib")

    def _throw(self, state: State, move: str) -> State:
        cards = tuple(card for card in state.hand if card.code in move)
        state = state._replace(
            hands=changed(state.hands, state.seat, tuple(c for c in state.hand if c not in cards)),
            thrown=changed(state.thrown, state.seat, cards),
            crib=state.crib + cards,
            seat=(state.seat + 1) % self.players,
        )
        if len(state.crib) < KEPT:
            return state
        starter = state.stock[0]
        state = state._replace(starter=starter, stock=state.stock[1:])
        if starter.rank != JACK:
            return state
        return self._peg(state, state.scorecard.dealer, 2, say("Two for his heels"), [starter])

    def _laid(self, state: State, code: str) -> State:
        card, seat = next(card for card in state.hand if card.code == code), state.seat
        return state._replace(
            hands=changed(state.hands, seat, tuple(c for c in state.hand if c != card)),
            played=changed(state.played, seat, (*state.played[seat], card)),
            pile=(*state.pile, card),
        )

    def _pegging(self, state: State) -> tuple[int, str]:
        """What the card that has just been laid scores, and what for."""
        points, words = pegged(state.ranks), pegging_words(state.ranks)
        if state.room and not any(map(state.playable, range(self.players))):
            points += 1
            words.append(say("the go") if any(state.hands) else say("the last card"))
        return points, listed(words)

    def _play(self, state: State, code: str) -> State:
        state = self._laid(state, code)
        points, why = self._pegging(state)
        if points:
            state = self._peg(state, state.seat, points, capitalised(why), state.pile)
        following = [(state.seat + step) % self.players for step in range(1, self.players + 1)]
        for seat in following:
            if state.playable(seat):
                return state._replace(seat=seat)
            stuck_at = changed(state.stuck_at, seat, max(state.stuck_at[seat], state.room))
            state = state._replace(stuck_at=stuck_at)
        leader = next((seat for seat in following if state.hands[seat]), state.seat)
        return state._replace(seat=leader, pile=(), last_pile=state.pile)

    def _show(self, state: State, starter: Card) -> State:
        dealer = state.scorecard.dealer
        seats = [(dealer + step) % self.players for step in range(1, self.players + 1)]
        hands = [(seat, state.played[seat], False) for seat in seats]
        for seat, cards, is_crib in (*hands, (dealer, state.crib, True)):
            if self._is_won(state):
                break
            why = show_words(cards, starter, is_crib)
            why = say("Crib: {scores}", scores=why) if is_crib else why
            points = shown(cards, starter, is_crib)
            state = self._peg(state, seat, points, why, [*sorted(cards), starter])
        return state

    def _peg(
        self, state: State, seat: int, points: int, why: str, cards: Iterable[Card] = ()
    ) -> State:
        side, pegs = self.side(seat), state.back_pegs
        for each in side if points else ():
            pegs = changed(pegs, each, state.scorecard.totals[each])
        # The pieces are named by code, since a card's number would tell when it was dealt.
        entry = Entry(side, points, why, on_record(cards))
        return state._replace(scorecard=state.scorecard.noting([entry]), back_pegs=pegs)

    def _is_won(self, state: State) -> bool:
        return max(state.scorecard.totals) >= self.target
