"""The rules of gin rummy."""

from collections.abc import Iterable, Sequence

import attrs

from parlour import Entry, Gesture, Refusal, Rng, Scene, counted, option, say
from parlour.kit.cards import ACE, Card
from parlour.kit.matches import Scorecard
from parlour.kit.melds import Arrangement, arrange, bit, bits, deadwood
from parlour.kit.tables import on_record
from parlour.kit.words import the_card
from parlour_rummy import table
from parlour_rummy.base import MOST_TAKES, AnyRummy, just_taken, last_play
from parlour_rummy.state import DRAW, KNOCK, PASS, TAKE, State

WALL, FIRST_STOCK = 2, 31  # cards in the stock
_MOST_DEAD = 4
_GAME_BONUS, _BOX_BONUS = 100, 25


@attrs.frozen
class GinRummy(AnyRummy):
    """Each player gets ten cards, and one is turned up. Try to form melds: sets of three or four
    of a rank, and runs of three or more in a suit. Aces are low. Cards in no meld are deadwood,
    where an ace counts 1, a court card 10 and any other its number.

    - The first upcard is offered to the non-dealer, and then to the dealer. If both pass, the
      non-dealer draws from the stock.
    - On your turn, draw from the stock or take the top discard, and then discard another card.
    - If your discard leaves 10 or less in deadwood, you may knock with it. That ends the hand.

    # Scoring

    Both show their melds, and the defender lays off any cards that fit the knocker's.

    - The knocker scores the difference in deadwood.
    - A defender with as little or less has undercut, and scores the difference and 25.
    - A knock with no deadwood is gin. Nothing is laid off, and it scores the defender's deadwood
      and 25.

    The deal alternates, and the first to 100 wins.

    # Rulings

    - Both hands are melded and laid off for you, so as to leave the least deadwood.
    - A hand is dead, with no score, if a turn ends with two cards in the stock, or once a discard
      has been taken 50 times.
    - A match also ends after four dead hands in a row, or after 30 hands. The higher total wins.
    - Some programs let you discard the card that you have just taken, or score nothing for equal
      deadwood. This one does neither.
    """

    id = "gin-rummy"
    title = "Gin Rummy"
    blurb = "Draw and discard to form sets and runs, and knock before your rival does."
    other_names = ("Gin", "Oklahoma Gin")
    players = 2

    target: int = option(100, "The total that wins the match.", between=(1, 500))
    knock_limit: int = option(
        10, "The most deadwood for a knock. With 0, only gin ends a hand.", between=(0, 10)
    )
    oklahoma: bool = option(
        False, "The first upcard's value is the limit for a knock, and an ace calls for gin."
    )
    gin_bonus: int = option(25, "The bonus for gin.", between=(0, 50))
    undercut_bonus: int = option(25, "The bonus for an undercut.", between=(0, 50))
    last_discard: bool = option(
        False, "With two cards in the stock, the last discard may still be taken for a knock."
    )
    game_bonuses: bool = option(
        False,
        "At the end the winner adds 100, or 200 for a shutout, and each adds 25 for a hand won.",
    )

    def hand_size(self) -> int:
        return 10

    def limit(self, state: State) -> int:
        """The most deadwood for a knock in this hand."""
        if not (self.oklahoma and state.upcard):
            return self.knock_limit
        return 0 if state.upcard == ACE else min(state.upcard, 10)

    def is_opening(self, state: State) -> bool:
        """Whether nobody has yet drawn or taken a card."""
        return len(state.stock) == FIRST_STOCK and not state.takes

    def knocks(self, state: State) -> list[str]:
        """The cards with which the seat to move can knock."""
        hand, limit = bits(state.hand), self.limit(state)
        cards = (card for card in state.hand if card != state.taken)
        return [card.code for card in cards if deadwood(hand ^ bit(card)) <= limit]

    def moves(self, state: State) -> Sequence[str]:
        is_last = len(state.stock) == WALL
        if state.has_drawn:
            knocks = [f"{KNOCK}:{code}" for code in self.knocks(state)]
            return knocks if is_last and state.taken else self.discardable(state) + knocks
        if self.is_opening(state):
            return [TAKE, PASS] if state.passes < self.players else [DRAW]
        if is_last:
            return [TAKE, PASS] if self.knocks(state.taking()) else [PASS]
        return [DRAW, TAKE]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        if move == DRAW:
            return state.drawing()
        if move == TAKE:
            return state.taking()
        if move == PASS:
            if self.is_opening(state):
                return state.next_turn()._replace(passes=state.passes + 1)
            return self.end_hand(state, [_dead_hand()], rng)
        state = state.discarding(move[-2:])
        if move.startswith(KNOCK):
            entries = self.showdown(state)
        elif state.takes < MOST_TAKES and (len(state.stock) > WALL or self.last_discard):
            return state.next_turn()
        else:
            entries = [_dead_hand()]
        return self.end_hand(state, [last_play(state.seat, state.discards[-1:]), *entries], rng)

    def showdown(self, state: State) -> list[Entry]:
        """Both hands and the score, once the seat to move has knocked."""
        knocker, defender = state.seat, 1 - state.seat
        knock = arrange(state.hand)
        defence = arrange(state.hands[defender], knock.melds if knock.deadwood else ())
        lead, bonus = defence.deadwood - knock.deadwood, self.undercut_bonus
        if not knock.deadwood:
            bonus = self.gin_bonus
            why = say("Gin: {points} and a bonus of {bonus}", points=lead, bonus=bonus)
            score = Entry(knocker, lead + bonus, why)
        elif lead > 0:
            why = say("Knock: {more} less {fewer}", more=defence.deadwood, fewer=knock.deadwood)
            score = Entry(knocker, lead, why)
        else:
            why = say("Undercut: {points} and a bonus of {bonus}", points=-lead, bonus=bonus)
            score = Entry(defender, bonus - lead, why)
        return [*_shown(knocker, knock), *_shown(defender, defence), score]

    def is_over(self, scorecard: Scorecard) -> str | None:
        latest = scorecard.sheet[-_MOST_DEAD - 1 : -1]
        if len(latest) == _MOST_DEAD and all(hand[-1].points is None for hand in latest):
            return say("four dead hands in a row")
        return super().is_over(scorecard)

    def end_hand(self, state: State, entries: Iterable[Entry], rng: Rng) -> State:
        entries = list(entries)
        scorecard = state.scorecard.closing(entries)
        if self.game_bonuses and max(scorecard.totals) >= self.target:
            entries += _game_bonuses(scorecard)
        return super().end_hand(state, entries, rng)

    def estimate(self, state: State, seat: int) -> float:
        totals, hands = state.scorecard.totals, [deadwood(bits(hand)) for hand in state.hands]
        return totals[seat] - totals[1 - seat] + (hands[1 - seat] - hands[seat]) / 4

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if not move.startswith(KNOCK):
            return super().announce(state, move, seat)
        card = Card.parse(move[-2:])
        if left := deadwood(bits(state.hand) ^ bit(card)):
            return say(
                "{name} discards {card} and knocks with {points}", card=the_card(card), points=left
            )
        return say("{name} discards {card} and goes gin", card=the_card(card))

    def scene(self, view: State, seat: int) -> Scene:
        moves = self.moves(view) if seat == view.seat and not view.is_over else ()
        limit = self.limit(view)
        facts = [
            say("Knock with {points} or less", points=limit) if limit else say("Gin only"),
            counted(len(view.stock) - WALL, "1 card to draw", "{count} cards to draw"),
        ]
        return table.for_two(view, seat, self.target, moves, self._prompt(view, moves), facts)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        if move.startswith(KNOCK):
            return [Gesture(KNOCK, move[-2:])]
        return super().gestures(view, move)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if refusal := super().explain(view, picks):
            return refusal
        if not view.has_drawn or (len(view.stock) == WALL and view.taken and KNOCK not in picks):
            if len(view.stock) == WALL:
                return Refusal(say("the last discard may be taken only for a knock"))
            return Refusal(
                say("the first upcard must be taken or passed")
                if view.passes < self.players
                else say("both have passed the upcard, so draw from the stock")
            )
        card = view.card(picks[-1])
        if card and card == view.taken:
            return just_taken()
        if picks[0] != KNOCK or picks[-1] in self.knocks(view):
            return None
        if not card and self.knocks(view):
            return Refusal(say("choose the card to discard as you knock"), [f"h{view.seat}"])
        hand, cards = bits(view.hand), [card] if card else view.hand
        left = min(deadwood(hand ^ bit(each)) for each in cards if each != view.taken)
        return Refusal(
            say(
                "that leaves {points} in deadwood, and a knock needs {limit} or less",
                points=left,
                limit=self.limit(view),
            )
        )

    def _picks(self, verb: str, words: list[str]) -> tuple[str, ...] | None:
        if verb in (KNOCK, "gin") and len(words) == 1:
            return KNOCK, Card.parse(words[0]).code
        return super()._picks(verb, words)

    def _prompt(self, view: State, moves: Sequence[str]) -> str:
        if not moves:
            return ""
        if view.has_drawn:
            can_knock = moves[-1].startswith(KNOCK)
            return say("Discard, or knock and then discard") if can_knock else say("Discard a card")
        if TAKE not in moves:
            return say("Draw from the stock") if DRAW in moves else say("You cannot knock, so pass")
        card = the_card(view.discards[-1])
        if PASS in moves:
            return say("Take {card}, or pass", card=card)
        return say("Draw from the stock, or take {card}", card=card)


def _dead_hand() -> Entry:
    return Entry((0, 1), None, say("Nobody knocked"))


def _shown(seat: int, hand: Arrangement) -> list[Entry]:
    rows = [
        (say("Melds"), [card for meld in hand.melds for card in meld]),
        (say("Laid off"), list(hand.laid_off)),
        (say("Deadwood {points}", points=hand.deadwood), list(hand.loose)),
    ]
    return [Entry(seat, None, why, on_record(cards)) for why, cards in rows if cards]


def _game_bonuses(scorecard: Scorecard) -> list[Entry]:
    winner = scorecard.totals.index(max(scorecard.totals))
    if min(scorecard.totals):
        entries = [Entry(winner, _GAME_BONUS, say("Game"))]
    else:
        entries = [Entry(winner, 2 * _GAME_BONUS, say("Shutout"))]
    for seat in (0, 1):
        if won := sum(hand[-1].seats == (seat,) for hand in scorecard.sheet[:-1]):
            why = counted(won, "1 hand won", "{count} hands won")
            entries.append(Entry(seat, _BOX_BONUS * won, why))
    return entries
