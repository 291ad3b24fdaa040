"""The rules of President."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

import attrs

from parlour import (
    BadInput,
    Entry,
    Game,
    Gesture,
    Notation,
    Outcome,
    Refusal,
    Rng,
    Scene,
    counted,
    option,
    say,
)
from parlour.kit.cards import Card, Cards, concealed, deal_out, fill_in, pack
from parlour.kit.climbing import Climb, Ladder, move_of, set_name, sets_in
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.words import listed, the_card
from parlour_president import table
from parlour_president.state import PASS, PLAY, Debt, State


class _Typing(Notation):
    """Cards may be typed in any order and spelling, with or without commas."""

    def read_moves(self, game: "President", view: State, text: str) -> Sequence[object]:
        return [move for move in game.moves(view) if move.split(",") == _codes_in(text)]


@attrs.frozen
class President(Game[State, str]):
    """Be rid of your cards before the others. The whole pack is dealt, so some may get one more.
    Twos are highest, then aces, kings and so on down to threes. Suits do not matter.

    - The leader plays one card, or several of one rank.
    - In turn, play as many cards of a higher rank, or pass. You may pass though you could play, and
      may still play when your turn comes again.
    - When all the others have passed, whoever played last leads again. If they have no cards left,
      the next player leads.
    - The first out of cards is the president, and the last left with any is the beggar.

    # The next hand

    The beggar hands their best card to the president, who gives back any card, and then leads.

    # Scoring

    You score a point for each player whom you go out before. The most points after the agreed
    number of hands win.

    # Rulings

    - The player to the dealer's left leads to the first hand.
    - The deal passes to the left, and nobody changes seats.
    - There are no jokers, and a two beats only a set of its own size.
    """

    id = "president"
    blurb = "Beat the last card or set, and be first out. The last must give up their best card."
    family = "Card games"
    other_names = ("Scum", "Daifugo", "Capitalism")
    notation = _Typing()

    players: int = option(4, "Seats at the table.", between=(3, 7))
    hands: int = option(5, "The hands in a match.", between=(1, 12))
    exchange: int = option(
        1,
        "The cards that the president and the beggar exchange. With 2, the second and the last but "
        "one exchange a card too.",
        between=(0, 2),
    )
    equal_ranks: bool = option(False, "A set may be played on one of the same rank.")
    passing_is_final: bool = option(False, "Whoever passes cannot play again in that trick.")
    revolutions: bool = option(
        False, "Four of a kind turns the order of ranks upside down, for the rest of the hand."
    )

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), (), rng)

    def deal(self, scorecard: Scorecard, standing: tuple[int, ...], rng: Rng) -> State:
        players, eldest = self.players, (scorecard.dealer + 1) % self.players
        sizes = [len(range((seat - eldest) % players, 52, players)) for seat in range(players)]
        hands, _ = deal_out(pack(), sizes, rng, eldest=eldest, played=scorecard.played)
        debts: list[Debt] = []
        for place in range(min(self.exchange, len(standing) // 2)):
            high, low, cards = standing[place], standing[-1 - place], self.exchange - place
            debts += [Debt(low, high, True)] * cards + [Debt(high, low, False)] * cards
        ladder, climb = Ladder(equals=self.equal_ranks), Climb(standing[0] if standing else eldest)
        return State(scorecard, hands, ladder, climb, standing, tuple(debts))

    def to_move(self, state: State) -> int:
        return state.seat

    def sets(self, state: State) -> list[Cards]:
        """What the seat to move may play, or hand over."""
        if not state.debts:
            return [s for s in sets_in(state.hand) if state.ladder.beats(s, state.climb.top)]
        best = max(state.hand, key=state.ladder.height).rank
        return [(card,) for card in state.hand if card.rank == best or not state.debts[0].is_best]

    def moves(self, state: State) -> Sequence[str]:
        return [*map(move_of, self.sets(state)), *([PASS] if state.climb.top else [])]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        if move == PASS:
            return _climbed(state, state.climb.passing(state.holding))
        seat, hands, cards = state.seat, list(state.hands), _cards(state, move)
        hands[seat] = tuple(card for card in state.hand if card not in cards)
        if state.debts:
            hands[state.debts[0].taker] += cards
            return state._replace(hands=tuple(hands), debts=state.debts[1:])
        state = state._replace(
            hands=tuple(hands),
            played=state.played + cards,
            trick=(*state.trick, (seat, cards)),
            ladder=state.ladder.reversed() if self.is_revolution(cards) else state.ladder,
        )
        if not hands[seat]:
            state = self._gone_out(state, seat)
        if len(holding := state.holding) == 1:
            return self._settled(self._gone_out(state, holding[0]), rng)
        return _climbed(state, state.climb.playing(cards, holding, final=self.passing_is_final))

    def is_revolution(self, cards: Cards) -> bool:
        return self.revolutions and len(cards) == 4

    def _gone_out(self, state: State, seat: int) -> State:
        place = len(state.out)
        entry = Entry(seat, self.players - 1 - place, table.title(place, self.players))
        return state._replace(out=(*state.out, seat), scorecard=state.scorecard.noting([entry]))

    def _settled(self, state: State, rng: Rng) -> State:
        scorecard = state.scorecard.closing()
        if scorecard.played == self.hands:
            return state._replace(scorecard=scorecard)
        return self.deal(scorecard, state.out, rng)._replace(last_trick=state.trick)

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        reason = counted(self.hands, "most points after 1 hand", "most points after {count} hands")
        return ranked(state.scorecard.totals, reason)

    def estimate(self, state: State, seat: int) -> float:
        """Every card is a burden, and a low one the most."""
        burdens = [sum(13 - state.ladder.height(card) for card in hand) for hand in state.hands]
        return state.scorecard.totals[seat] + (sum(burdens) / self.players - burdens[seat]) / 30

    def view(self, state: State, seat: int) -> State:
        hands = (hand if n == seat else concealed(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands))

    def guess(self, view: State, rng: Rng) -> State:
        *hands, _ = fill_in([*view.hands, view.played], rng)
        return view._replace(hands=tuple(hands))

    def scene(self, view: State, seat: int) -> Scene:
        is_acting = seat == view.seat and not view.is_over
        return table.scene(view, seat, self.sets(view) if is_acting else None, self.hands)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        if move == PASS or not table.is_choosing(view):
            return [Gesture(move)]
        codes = move.split(",")
        return [Gesture(*codes, PLAY, choosing=len(codes))]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if text.lower() == PASS:
            return (PASS,)
        return (*codes, PLAY) if (codes := _codes_in(text)) else None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        held, top, hand = {card.code: card for card in view.hand}, view.climb.top, [f"h{view.seat}"]
        if PASS in picks:
            return None if top else Refusal(say("there is nothing to beat, so you cannot pass"))
        codes = dict.fromkeys(pick for pick in picks if pick != PLAY)
        if not codes or codes.keys() - held.keys():
            return Refusal(say("you can play only a card from your own hand"), hand)
        cards = tuple(held[code] for code in codes)
        if view.debts and len(cards) > 1:
            return Refusal(say("hand over one card at a time"), hand)
        if view.debts and cards not in self.sets(view):
            return Refusal(say("you must hand over your best card"), hand)
        if len({card.rank for card in cards}) > 1:
            return Refusal(say("cards that are played together must be of one rank"), hand)
        if view.ladder.beats(cards, top):
            return None
        if len(cards) != len(top) and view.ladder.beats(cards[:1], top[:1]):
            reason = counted(len(top), "play just 1 card", "play {count} cards of one rank")
            return Refusal(reason, ["pile"])
        return Refusal(say("that does not beat {cards}", cards=set_name(top)), ["pile"])

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if move == PASS:
            return say("{name} passes")
        cards = _cards(state, move)
        if state.debts and seat in (state.seat, state.debts[0].taker):
            return say("{name} hands over {card}", card=the_card(cards[0]))
        if state.debts:
            return say("{name} hands over a card")
        named = listed(map(the_card, sorted(cards)))
        if len(cards) == len(state.hand):
            return say("{name} goes out with {card}", card=named)
        if self.is_revolution(cards):
            return say("{name} plays {card}, and the order is reversed", card=named)
        if state.climb.top:
            return say("{name} plays {card}", card=named)
        return say("{name} leads {card}", card=named)


def _codes_in(text: str) -> list[str]:
    with suppress(BadInput):
        return sorted(Card.parse(word).code for word in re.findall(r"(?:10|[^\s,+]){1,2}", text))
    return []


def _cards(state: State, move: str) -> Cards:
    codes = move.split(",")
    return tuple(sorted(card for card in state.hand if card.code in codes))


def _climbed(state: State, climb: Climb) -> State:
    if climb.top:
        return state._replace(climb=climb)
    return state._replace(climb=climb, trick=(), last_trick=state.trick)
