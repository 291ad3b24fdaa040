"""The rules of 500 rummy."""

from collections.abc import Iterable, Sequence

import attrs

from parlour import Entry, Gesture, Refusal, Rng, counted, option, say
from parlour.kit.cards import ACE, Card, Cards, by_suit
from parlour.kit.melds import bit, bits, completing, extending
from parlour.kit.tables import on_record
from parlour.kit.words import the_card
from parlour_rummy import table
from parlour_rummy.melding import OpenRummy
from parlour_rummy.state import DRAW, PASS, TAKE, State

_HIGH_ACE = 15


@attrs.frozen
class FiveHundredRummy(OpenRummy):
    """Two players get thirteen cards each, and three or four get seven. One card starts the
    discards, which are spread so that all can be seen. You score for the cards that you put into
    melds: sets of three or four of a rank, and runs of three or more in a suit. An ace may be high
    or low, but a run may not turn the corner.

    On your turn:

    - Draw from the stock, or take the top discard. Or take a deeper discard with all those above
      it, if you meld it or lay it off at once.
    - Put down any melds that you wish, and lay off cards that fit anybody's melds.
    - Discard, if you have a card left. It may not be a top discard that you have just taken.

    # Scoring

    A hand ends when somebody is out of cards, or when the stock is empty and the next player
    passes. Each scores what they have put down, less what they still hold. A court card counts
    10, an ace 15, or 1 at the foot of a run, and any other card its number. The first to 500 wins.

    # Rulings

    - There is one pack and no jokers, however many play. So five or six players get six cards.
    - You may discard the card that you have just taken if it is your last.
    - Nobody calls "Rummy!" on a discard that could have been laid off.
    - A hand also ends once discards have been taken 50 times.
    - If the lead is shared at 500 or more, play goes on. A match also ends after 30 hands.
    """

    id = "five-hundred-rummy"
    title = "500 Rummy"
    blurb = "Score for every card that you meld, and dig deep into the discards for more."
    other_names = ("Rummy 500", "Five Hundred Rum", "Pinochle Rummy")
    high_aces = True

    players: int = option(2, "Seats at the table.", between=(2, 6))
    target: int = option(500, "The total that wins the match.", between=(1, 1000))
    fives: bool = option(False, "Every card below a 10 counts 5, and so does a low ace.")
    meld_first: bool = option(False, "You may lay off only once you have put down a meld.")

    def hand_size(self) -> int:
        return {2: 13, 3: 7, 4: 7}.get(self.players, 6)

    def may_lay_off(self, state: State) -> bool:
        return not self.meld_first or bool(state.laid[state.seat])

    def openings(self, state: State) -> list[str]:
        found, hand, ends = [DRAW if state.stock else PASS, TAKE], bits(state.hand), 0
        for meld in state.melds if self.may_lay_off(state) else ():
            ends |= extending(bits(meld), self.high_aces)
        for depth, card in enumerate(reversed(state.discards)):
            if depth and bit(card) & (ends | completing(hand, self.high_aces)):
                found.append(f"{TAKE}:{card.code}")
            hand |= bit(card)
        return found

    def depth(self, state: State, move: str) -> int:
        """How many discards a move takes."""
        codes = [card.code for card in reversed(state.discards)]
        return 1 if move == TAKE else codes.index(move[-2:]) + 1

    def begin_turn(self, state: State, move: str, rng: Rng) -> State:
        if move == PASS:
            return self.end_hand(state, self.scores(state), rng)
        return state.drawing() if move == DRAW else state.taking(self.depth(state, move))

    def worth(self, cards: Iterable[Card], melds: Sequence[Cards] = ()) -> int:
        """What the cards count, as they lie in these melds or else in a hand."""
        low = {meld[0] for meld in melds if meld[1].rank == ACE + 1}
        ranks = [_HIGH_ACE if c.rank == ACE and c not in low else min(c.rank, 10) for c in cards]
        return sum(5 if self.fives and rank < 10 else rank for rank in ranks)

    def scores(self, state: State) -> list[Entry]:
        entries: list[Entry] = []
        for seat, (laid, hand) in enumerate(zip(state.laid, state.hands, strict=True)):
            rows = [
                (self.worth(laid, state.melds), say("Melds"), laid),
                (-self.worth(hand), say("Left in hand"), by_suit(hand)),
            ]
            entries += (
                Entry(seat, points, why, on_record(cards)) for points, why, cards in rows if cards
            )
        return entries

    def estimate(self, state: State, seat: int) -> float:
        standing = [
            total + self.worth(laid) - self.worth(hand) / 4
            for total, laid, hand in zip(
                state.scorecard.totals, state.laid, state.hands, strict=True
            )
        ]
        return standing.pop(seat) - max(standing)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if not move.startswith(f"{TAKE}:"):
            return super().announce(state, move, seat)
        return counted(
            self.depth(state, move) - 1,
            "{name} takes {card} and the card above it",
            "{name} takes {card} and the {count} cards above it",
            card=the_card(Card.parse(move[-2:])),
        )

    def looks(self, view: State) -> table.Looks:
        melded = [self.worth(laid, view.melds) for laid in view.laid]
        notes = [say("{points} melded", points=points) for points in melded]
        return table.Looks(high_aces=True, is_spread=True, notes=notes, count=self.worth)

    def prompt(self, view: State, moves: Sequence[str]) -> str:
        if view.owes and view.taken:
            return say("Meld or lay off {card}", card=the_card(view.taken))
        if view.has_drawn or ":" not in moves[-1]:
            return super().prompt(view, moves)
        if PASS in moves:
            return say("Take from the discards, or pass")
        return say("Draw from the stock, or take from the discards")

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        top = [Gesture(f"{TAKE}:{view.discards[-1].code}")] if move == TAKE else []
        return [*super().gestures(view, move), *top]

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if view.has_drawn or not picks[0].startswith(f"{TAKE}:"):
            return super().explain(view, picks)
        card = Card.parse(picks[0][-2:])
        if card.code not in (each.code for each in view.discards):
            return Refusal(say("{card} is not among the discards", card=the_card(card)))
        why = say("you can take {card} only to meld it or lay it off at once", card=the_card(card))
        return Refusal(why, ["discards"])

    def _picks(self, verb: str, words: list[str]) -> tuple[str, ...] | None:
        if verb == TAKE and len(words) == 1:
            return (f"{TAKE}:{Card.parse(words[0]).code}",)
        return super()._picks(verb, words)
