"""Hold'em by reading the rivals.

A rival's range gives each two cards a weight, by how well they fit what it has done in this hand.
Hands are drawn from the ranges, and each move is valued by who would pay and who would then win.
"""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from parlour import Rng, Stop
from parlour.kit.betting import Betting
from parlour.kit.poker import bits_of, drawn, strengths, value_of
from parlour_poker import habits
from parlour_poker.game import TexasHoldem
from parlour_poker.state import CALL, FOLD, RAISE, State, raising, total_of

_SIZES = (0.4, 0.7, 1.1)  # of the pot
_BATCH, _MOST_BATCHES, _LEAST_BATCHES = 10, 120, 5
_BLUFFS = 0.06  # how often a weak hand is bet, beside a strong one
_TRAPS = 0.25  # how often a strong hand is not


class _Reply(NamedTuple):
    """The strengths that a rival needs to call a move and to raise it, and its stake in a call."""

    seat: int
    to_call: float
    to_raise: float
    paid: int


class _Plan(NamedTuple):
    move: str
    after: Betting
    replies: list[_Reply]


def most_profitable(game: TexasHoldem, view: State, rng: Rng, stop: Stop) -> str:
    betting, seat = view.betting, view.betting.seat
    usual = habits.sound(game, view, rng)
    # Before the flop, too much of a hand's worth lies in the betting that is still to come.
    if not view.board and betting.to_call * 4 < betting.all_in:
        return _opening(game, view, usual)
    hole, board = bits_of(view.hands[seat]), bits_of(view.board)
    moves = [habits.stay(betting), *(habits.raised(game, view, size) for size in _SIZES)]
    if (totals := game.raises(view)) and totals[-1] <= betting.pot_raise(2):
        moves.append(raising(totals[-1]))
    plans = [_plan(view, move) for move in dict.fromkeys(moves)]
    ranges = {rival: _range(view, rival, hole | board) for rival in betting.live if rival != seat}
    gains, held = dict.fromkeys(moves, 0.0), _strengths(board)
    for batch in range(_MOST_BATCHES):
        if stop():
            if batch < _LEAST_BATCHES:
                return usual
            break
        for _ in range(_BATCH):
            holes = dict(_dealt(ranges, hole | board, rng)) | {seat: hole}
            whole = board | drawn(5 - len(view.board), board | sum(holes.values()), rng)
            values = {owner: value_of(cards | whole) for owner, cards in holes.items()}
            now = {owner: held[cards] for owner, cards in holes.items()}
            for plan in plans:
                gains[plan.move] += _gain(view, plan, now, values)
    best = max(gains, key=gains.__getitem__)
    return FOLD if betting.to_call and gains[best] < 0 else best


def _opening(game: TexasHoldem, view: State, usual: str) -> str:
    """A pot that nobody has raised is raised or left, with more hands as fewer have yet to act."""
    betting = view.betting
    if betting.raises > 1 or not betting.to_call:
        return usual
    behind = len(betting.waiting) - 1
    limpers = len(betting.live) - len(betting.waiting)
    share = 0.75 / max(1, behind) ** 0.8 / (1 + limpers / 2)
    if strengths(0)[bits_of(view.hands[betting.seat])] > 1 - share:
        return habits.raised(game, view, 0.8)
    return usual


@lru_cache(maxsize=8)
def _strengths(board: int) -> Mapping[int, float]:
    return {hole: habits.strength(hole, board) for hole in strengths(board)}


def _range(view: State, rival: int, seen: int) -> tuple[list[int], list[float]]:
    """The hands that the rival may hold, and the running total of their weights."""
    holes = [hole for hole in strengths(0) if not hole & seen]
    weights = [1.0] * len(holes)
    for kind, shown, before in view.actions:
        if before.seat == rival:
            held = _strengths(bits_of(view.board[:shown]))
            bar = habits.needed_to_raise(before, shown > 0)
            floor = habits.needed_to_call(before, shown > 0) if kind == CALL else 0
            fits = {level: _fit(kind, level, floor, bar) for level in set(held.values())}
            weights = [w * fits[held[hole]] for w, hole in zip(weights, holes, strict=True)]
    return holes, list(accumulate(weights))


def _fit(kind: str, strength: float, to_call: float, to_raise: float) -> float:
    if kind == RAISE:
        return _BLUFFS * (1 - to_raise) * 4 + _above(strength, to_raise)
    stays = _BLUFFS + _above(strength, to_call) if kind == CALL else 1
    return stays * (1 - (1 - _TRAPS) * _above(strength, to_raise))


def _above(strength: float, bar: float) -> float:
    """A soft step, since nobody's standards are known exactly."""
    return 0.5 + 0.5 * math.tanh((strength - bar) / (0.3 * (1 - bar) + 0.005))


def _dealt(
    ranges: Mapping[int, tuple[list[int], list[float]]], taken: int, rng: Rng
) -> Iterator[tuple[int, int]]:
    for rival, (holes, weights) in ranges.items():
        hole = taken
        while hole & taken:
            hole = holes[bisect(weights, weights[-1] * rng.below(2**30) / 2**30)]
        taken |= hole
        yield rival, hole


def _plan(view: State, move: str) -> _Plan:
    betting, has_board = view.betting, bool(view.board)
    after = betting.raise_to(total_of(move)) if move.startswith(RAISE) else betting.call()
    replies = []
    for rival in (other for other in after.live if other != betting.seat):
        asked = after._replace(waiting=(rival,))
        to_call = habits.needed_to_call(asked, has_board) if asked.to_call else 0
        may_raise = asked.to_call and asked.raises_allowed()
        to_raise = habits.needed_to_raise(asked, has_board) if may_raise else 1
        replies.append(_Reply(rival, to_call, to_raise, after.paid[rival] + asked.to_call))
    return _Plan(move, after, replies)


def _gain(view: State, plan: _Plan, now: Mapping[int, float], values: Mapping[int, int]) -> float:
    """What the move wins beside folding, with these strengths now and these hands at the end."""
    seat, after = view.betting.seat, plan.after
    stake, callers = after.paid[seat], [r for r in plan.replies if now[r.seat] >= r.to_call]
    cost = stake - view.betting.paid[seat]
    pot = sum(min(paid, stake) for paid in after.paid)
    pot += sum(min(r.paid, stake) - min(after.paid[r.seat], stake) for r in callers)
    if not callers:
        return pot - cost
    if any(now[r.seat] > max(r.to_raise, now[seat]) for r in callers) and now[seat] < 0.93:
        return -cost  # it is raised off its hand
    rivals = [values[reply.seat] for reply in callers]
    share = (values[seat] >= max(rivals)) / (1 + rivals.count(values[seat]))
    later = 0.0
    if len(view.board) < 5 or (after.waiting and not after.high):
        # More is bet later: good hands pay one another, and a poor one is often bet out of the pot.
        more = min(0.5 * pot, after.stacks[seat], max(after.stacks[r.seat] for r in callers))
        if more and now[seat] < 0.6:
            share *= 0.75
        elif max(now[reply.seat] for reply in callers) > 0.6:
            later = more * (2 * share - 1)
    return share * pot - cost + later
