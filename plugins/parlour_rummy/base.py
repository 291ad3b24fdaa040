"""What every rummy shares: the deal, the match, its secrets, and drawing and discarding."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from parlour import BadInput, Entry, Game, Gesture, Outcome, Refusal, Rng, counted, say
from parlour.kit.cards import Card, deal_out, pack
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.tables import on_record
from parlour.kit.words import the_card
from parlour_rummy.state import DRAW, KNOCK, LAY, MELD, PASS, TAKE, State

MOST_HANDS, MOST_TAKES = 30, 50


class AnyRummy(Game[State, str]):
    family = "Card games"
    if TYPE_CHECKING:

        @property
        def target(self) -> int: ...

    @abstractmethod
    def hand_size(self) -> int:
        """How many cards each seat is dealt."""

    def is_over(self, scorecard: Scorecard) -> str | None:
        """Why the match has ended, if it has."""
        best = max(scorecard.totals)
        if best >= self.target and scorecard.totals.count(best) == 1:
            return say("first to {target}", target=self.target)
        if scorecard.played >= MOST_HANDS:
            return counted(MOST_HANDS, "1 hand has been played", "{count} hands have been played")
        return None

    def deal(self, scorecard: Scorecard, rng: Rng) -> State:
        eldest, sizes = (scorecard.dealer + 1) % self.players, [self.hand_size()] * self.players
        hands, rest = deal_out(pack(), sizes, rng, eldest=eldest, played=scorecard.played)
        return State(
            scorecard, hands, rest[1:], rest[:1], eldest, ((),) * self.players, rest[0].rank
        )

    def end_hand(self, state: State, entries: Iterable[Entry], rng: Rng) -> State:
        """Score it, and deal again unless the match is over."""
        scorecard = state.scorecard.closing(entries)
        if self.is_over(scorecard):
            return state._replace(scorecard=scorecard, is_over=True)
        return self.deal(scorecard, rng)

    def discardable(self, state: State) -> list[str]:
        """A card that was just taken may not go straight back, unless it is the only one."""
        return [card.code for card in state.hand if card != state.taken] or [state.hand[0].code]

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), rng)

    def to_move(self, state: State) -> int:
        return state.seat

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        reason = self.is_over(state.scorecard) or say("first to {target}", target=self.target)
        return ranked(state.scorecard.totals, reason)

    def view(self, state: State, seat: int) -> State:
        return state.seen_by(seat)

    def guess(self, view: State, rng: Rng) -> State:
        return view.guessed(rng)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if move == DRAW:
            return say("{name} draws from the stock")
        if move == TAKE:
            return say("{name} takes {card}", card=the_card(state.discards[-1]))
        if move == PASS:
            return say("{name} passes")
        return say("{name} discards {card}", card=the_card(Card.parse(move)))

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        pile = {DRAW: "stock", TAKE: "discards"}.get(move)
        return [Gesture(move), Gesture(pile)] if pile else [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        verb, *words = re.findall(r"[^\s,:]+", text.lower()) or [""]
        if verb in (DRAW, TAKE, PASS, KNOCK, MELD, LAY) and not words:
            return (verb,)
        try:
            return self._picks(verb, words)
        except BadInput:
            return None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if picks[0] in (DRAW, "stock", "discards") or picks[0].startswith(TAKE):
            return Refusal(say("you have already drawn in this turn")) if view.has_drawn else None
        if picks[0] == PASS:
            return Refusal(say("you cannot pass now"))
        if not view.has_drawn:
            return Refusal(say("begin your turn by taking a card"), ["stock", "discards"])
        codes = [pick for pick in picks if pick.isupper()]
        if not all(map(view.card, codes)):
            return Refusal(say("you can play only a card from your own hand"), [f"h{view.seat}"])
        return None

    def _picks(self, verb: str, words: list[str]) -> tuple[str, ...] | None:
        """Those of a typed move that names cards."""
        return None if words else (Card.parse(verb).code,)


def last_play(seat: int, cards: Iterable[Card]) -> Entry:
    """The next deal sweeps the table at once, so the sheet shows what ended the hand."""
    return Entry(seat, None, say("Last play"), on_record(cards))


def just_taken() -> Refusal:
    return Refusal(say("you cannot discard the card that you have just taken"), ["discards"])
