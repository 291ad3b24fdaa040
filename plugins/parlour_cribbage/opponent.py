"""The computer's play: rules of thumb, and for `hard` averages over the unseen cards."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from parlour import Rng, Stop
from parlour.kit.cards import Card, Cards
from parlour_cribbage.counting import THIRTY_ONE, Ranks, by_rank, pegged, shown, total, value
from parlour_cribbage.game import KEPT, Cribbage, throw_move
from parlour_cribbage.state import State

_CRIBS, _GUESSES = 150, 100
_OPEN_TO_A_TEN = (5, 21)


def habitual_move(game: Cribbage, view: State, rng: Rng, is_beginner: bool) -> str:
    """Keep the points in hand and peg what is there. A beginner ignores the crib and the reply."""
    if view.starter is None:
        sign = 0 if is_beginner else _crib_sign(game, view)

        def points(thrown: Cards) -> float:
            fives = sum(card.rank == 5 for card in thrown)
            return by_rank(_ranks(_kept(view, thrown))) + sign * (by_rank(_ranks(thrown)) + fives)

        return throw_move(max(rng.shuffled(game.throws(view)), key=points))
    cards = view.playable(view.seat)
    if is_beginner and rng.below(2):
        return rng.choice(cards).code
    return max(cards, key=lambda card: _appeal((*view.ranks, card.rank))).code


def best_move(game: Cribbage, view: State, rng: Rng, stop: Stop) -> str:
    if view.starter is None:
        return throw_move(_best_throw(game, view, rng, stop))
    cards = {card.rank: card for card in view.playable(view.seat)}
    leads = {rank: _appeal((*view.ranks, rank)) / 100 for rank in cards}
    for _ in range(_GUESSES if len(cards) > 1 else 0):
        if stop():
            break
        hands = [_ranks(hand) for hand in view.guessed(rng).hands]
        for rank in cards:
            leads[rank] += _played_out(game, view, hands, rank)
    return cards[max(leads, key=leads.__getitem__)].code


def _best_throw(game: Cribbage, view: State, rng: Rng, stop: Stop) -> Cards:
    """The hand is averaged over every starter, and the crib over a sample of its other cards."""
    unseen, throws, sign = view.unseen(), game.throws(view), _crib_sign(game, view)
    hands = {t: fmean(shown(_kept(view, t), starter) for starter in unseen) for t in throws}
    cribs, samples, needed = dict.fromkeys(throws, 0), 0, KEPT + 1 - len(throws[0])
    # A rival who is this near the end will be out before the crib is counted.
    if max(view.scorecard.totals) >= game.target - 5:
        sign = 0
    cards: list[Card] = []
    while sign and samples < _CRIBS and not stop():
        if len(cards) < needed:
            cards = rng.shuffled(unseen)
        starter, *others = (cards.pop() for _ in range(needed))
        for thrown in throws:
            cribs[thrown] += shown((*thrown, *others), starter, is_crib=True)
        samples += 1
    return max(throws, key=lambda t: hands[t] + sign * cribs[t] / max(samples, 1))


def _played_out(game: Cribbage, view: State, dealt: Sequence[Ranks], rank: int) -> float:
    """The side's lead from the rest of the play, if it plays this rank and then all go by habit."""
    hands, seat, count = [list(hand) for hand in dealt], view.seat, view.ranks
    side, totals, lead = game.side(seat), list(view.scorecard.totals), 0.0
    while True:
        hands[seat].remove(rank)
        count = (*count, rank)
        room, points = THIRTY_ONE - total(count), _pegged(count)
        order = [(seat + step) % game.players for step in range(1, game.players + 1)]
        able = [n for n in order if hands[n] and value(hands[n][0]) <= room]
        if not able:
            points += room > 0
            able, count, room = [n for n in order if hands[n]], (), THIRTY_ONE
        weight = 1 if seat in side else -1 / (len(game.teams) - 1)
        lead += weight * points
        for each in game.side(seat) if points else ():
            totals[each] += points
        if totals[seat] >= game.target:
            return weight * game.target
        if not able:
            return lead
        seat = able[0]
        rank = max((_appeal((*count, r)), r) for r in hands[seat] if value(r) <= room)[1]


_pegged = lru_cache(maxsize=1 << 15)(pegged)


@lru_cache(maxsize=1 << 15)
def _appeal(count: Ranks) -> float:
    """Of the card that ends this count: its points, its safety, and else the higher the better."""
    pips = total(count)
    safety = -1 if pips in _OPEN_TO_A_TEN else 0.5 if pips < 5 else 0
    return pegged(count) + safety + count[-1] / 100


def _crib_sign(game: Cribbage, view: State) -> float:
    is_own = view.scorecard.dealer in game.side(view.seat)
    return 1 if is_own else -1 / (len(game.teams) - 1)


def _kept(view: State, thrown: Cards) -> Cards:
    return tuple(card for card in view.hand if card not in thrown)


def _ranks(cards: Cards) -> Ranks:
    return tuple(sorted(card.rank for card in cards))
