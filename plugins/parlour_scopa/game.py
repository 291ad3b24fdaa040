"""The rules of scopa."""

import re
from collections.abc import Iterable, Sequence

import attrs

from parlour import (
    BadInput,
    Entry,
    Game,
    Gesture,
    Outcome,
    Refusal,
    Rng,
    Scene,
    counted,
    option,
    say,
)
from parlour.kit.cards import KING, Card, Cards, concealed, deal_out, fill_in, short_pack
from parlour.kit.fishing import captures
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.tables import on_record
from parlour.kit.words import listed, the_card
from parlour_scopa import table
from parlour_scopa.scoring import scores
from parlour_scopa.state import Play, State

HAND, _LAID_OUT, _MOST_HANDS = 3, 4, 50


@attrs.frozen
class Scopa(Game[State, Play]):
    """The pack has no 8, 9 or 10. An ace counts 1, a jack 8, a queen 9 and a king 10. Each player
    gets three cards, and four go face up on the table. Four play as partners.

    - On your turn, play one card. It takes a card of its own value from the table, or if there is
      none, several that add up to it. If it can take, it must. Otherwise it stays on the table.
    - Clearing the table is a scopa, and scores 1, except with the very last card of a hand.
    - When all hands are empty, each player gets three more. At the end, the last to capture takes
      what is left.

    # Scoring

    Each of these scores 1, or nothing if the sides are level:

    - The most cards.
    - The most diamonds, which stand for coins.
    - The settebello, which is the 7 of diamonds.
    - The best primiera: your best card of each suit, where a 7 counts 21, a 6 18, an ace 16, a 5
      15, a 4 14, a 3 13, a 2 12 and a court card 10.

    The first side to end a hand ahead, with 11 or more, wins.

    # Rulings

    - Play goes clockwise. If three kings are laid out, the cards are dealt again.
    - A side that lacks a suit has no primiera.
    - A match also ends after 50 hands.
    """

    id = "scopa"
    blurb = "Italy's fishing game: capture cards by their sums, and sweep the table."
    family = "Card games"
    other_names = ("Escoba", "Scopa di Quindici")

    players: int = option(2, "Seats at the table.", choices=(2, 4))
    target: int = option(11, "The total that wins the match.", between=(1, 31))
    fifteens: bool = option(False, "A card takes any cards that make 15 with it, and no others.")
    napola: bool = option(
        False, "A run of three or more diamonds from the ace scores 1 for each card."
    )

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        return tuple(tuple(range(side, self.players, 2)) for side in (0, 1))

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), rng)

    def deal(self, scorecard: Scorecard, rng: Rng) -> State:
        eldest, sizes = (scorecard.dealer + 1) % self.players, [HAND] * self.players
        while True:
            cards = short_pack(40)
            hands, rest = deal_out(cards, sizes, rng, eldest=eldest, played=scorecard.played)
            if sum(card.rank == KING for card in rest[:_LAID_OUT]) < 3:
                return State(scorecard, hands, rest[_LAID_OUT:], rest[:_LAID_OUT], eldest)

    def to_move(self, state: State) -> int:
        return state.seat

    def captures(self, card: Card, lying: Cards) -> list[Cards]:
        """Each group that the card could take."""
        if self.fifteens:
            return captures(card, lying, total=15, singles_first=False)
        return captures(card, lying)

    def moves(self, state: State) -> Sequence[Play]:
        ways = {card: self.captures(card, state.table) or [()] for card in state.hand}
        return [Play(card, taken, len(ways[card]) > 1) for card in ways for taken in ways[card]]

    def is_scopa(self, state: State, move: Play) -> bool:
        is_last = not state.stock and sum(map(len, state.hands)) == 1
        return len(move.taken) == len(state.table) > 0 and not is_last

    def apply(self, state: State, move: Play, rng: Rng) -> State:
        seat, hands = state.seat, list(state.hands)
        hands[seat] = tuple(card for card in state.hand if card != move.card)
        if self.is_scopa(state, move):
            pieces = on_record([move.card, *move.taken])
            scopa = Entry(self.teams[seat % 2], 1, say("Scopa"), pieces)
            state = state._replace(scorecard=state.scorecard.noting([scopa]))
        if move.taken:
            state = _captured(state, seat, (move.card, *move.taken))
        else:
            state = state._replace(table=(*state.table, move.card))
        state = state._replace(hands=tuple(hands), seat=(seat + 1) % self.players)
        if any(hands):
            return state
        return self._refilled(state) if state.stock else self._scored(state, seat, move, rng)

    def outcome(self, state: State) -> Outcome | None:
        reason = self._is_over(state.scorecard) if state.is_over else None
        return ranked(state.scorecard.totals, reason) if reason else None

    def view(self, state: State, seat: int) -> State:
        hands = (hand if n == seat else concealed(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=concealed(state.stock))

    def guess(self, view: State, rng: Rng) -> State:
        piles = [*view.hands, view.stock, view.table + view.piles[0] + view.piles[1]]
        *hands, stock, _ = fill_in(piles, rng, cards=short_pack(40))
        return view._replace(hands=tuple(hands), stock=stock)

    def estimate(self, state: State, seat: int) -> float:
        totals, side = state.scorecard.totals, seat % 2
        cards = len(state.piles[side]) - len(state.piles[1 - side])
        return totals[side] - totals[1 - side] + cards / 10

    def announce(self, state: State, move: Play, seat: int) -> str | None:
        card, taken = the_card(move.card), listed(map(the_card, move.taken))
        if self.is_scopa(state, move):
            return say("{name} sweeps the table with {card}. Scopa!", card=card)
        if move.taken:
            return say("{name} takes {cards} with {card}", cards=taken, card=card)
        return say("{name} plays {card}", card=card)

    def scene(self, view: State, seat: int) -> Scene:
        prompt = ""
        if seat == view.seat and not view.is_over:
            has_choice = any(move.has_choice for move in self.moves(view))
            prompt = (
                say("Play a card, and where it has a choice, pick what it takes")
                if has_choice
                else say("Play a card")
            )
        return table.scene(view, seat, self.target, self.fifteens, prompt)

    def gestures(self, view: State, move: Play) -> Iterable[Gesture]:
        card, taken = move.card.code, [card.code for card in move.taken]
        ways = [
            Gesture(card, *taken, choosing=1 + len(taken)) if move.has_choice else Gesture(card)
        ]
        return [*ways, Gesture(*taken, card, choosing=len(taken))] if taken else ways

    def picks(self, text: str) -> tuple[str, ...] | None:
        try:
            codes = [Card.parse(word).code for word in re.findall(r"[^\s,:+]+", text)]
        except BadInput:
            return None
        return (*sorted(codes[1:]), codes[0]) if codes else None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        played = [card for card in view.hand if card.code in picks]
        wanted = [card for card in view.table if card.code in picks]
        if len(played) != 1:
            return Refusal(say("play one card from your own hand"), [f"h{view.seat}"])
        if len(wanted) + 1 < len(set(picks)):
            return Refusal(say("you can take only cards that are on the table"))
        card, ways = the_card(played[0]), self.captures(played[0], view.table)
        if not ways:
            return Refusal(say("{card} can take nothing", card=card)) if wanted else None
        if not wanted and len(ways) == 1:
            return None
        choices = listed(("+".join(each.code for each in way) for way in ways), "or")
        return Refusal(say("{card} must take {cards}", card=card, cards=choices))

    def _refilled(self, state: State) -> State:
        dealt, hands = HAND * self.players, []
        for seat in range(self.players):
            hands.append(state.stock[(seat - state.seat) % self.players : dealt : self.players])
        return state._replace(hands=tuple(hands), stock=state.stock[dealt:])

    def _scored(self, state: State, seat: int, move: Play, rng: Rng) -> State:
        # The next deal clears the table at once, so the sheet shows how this one ended.
        last = on_record([move.card, *move.taken])
        entries = [Entry(seat, None, say("Last play"), last)]
        if state.table and state.taker is not None:
            left = on_record(state.table)
            entries.append(Entry(state.taker, None, say("Left on the table"), left))
            state = _captured(state, state.taker, state.table)
        entries += scores(state.piles, self.teams, self.napola)
        scorecard = state.scorecard.closing(entries)
        if self._is_over(scorecard):
            return state._replace(scorecard=scorecard, is_over=True)
        return self.deal(scorecard, rng)

    def _is_over(self, scorecard: Scorecard) -> str | None:
        ours, theirs = scorecard.totals[:2]
        if max(ours, theirs) >= self.target and ours != theirs:
            return say("first to {target}", target=self.target)
        if scorecard.played >= _MOST_HANDS:
            return counted(_MOST_HANDS, "1 hand has been played", "{count} hands have been played")
        return None


def _captured(state: State, seat: int, cards: Cards) -> State:
    ours, theirs = state.piles[seat % 2] + cards, state.piles[1 - seat % 2]
    return state._replace(
        table=tuple(card for card in state.table if card not in cards),
        piles=(theirs, ours) if seat % 2 else (ours, theirs),
        taker=seat,
        capture=cards,
    )
