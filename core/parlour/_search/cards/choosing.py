"""One decision: every plan is played out in the same guesses, and the best on average is taken."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.cards.encoding import deal_of, rules_of, unseen_of, voids_of
from parlour._search.cards.kernel.data import Records
from parlour._search.cards.kernel.playouts import look_over, play_out
from parlour._search.cards.plans import Planner
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.bidding import LOOK
from parlour.kit._tricks.rules.exchanges import Debts
from parlour.kit._tricks.rules.tricks import EXCHANGE
from parlour.kit.described_tricks import DescribedTricks


class Work(NamedTuple):
    guesses: int
    careless: int  # of every hundred cards, those that are played on a whim


WORK = {
    1: Work(3, 75),
    2: Work(4, 62),
    3: Work(5, 50),
    4: Work(7, 40),
    5: Work(12, 26),
    6: Work(18, 19),
    7: Work(28, 13),
    8: Work(44, 9),
    9: Work(70, 6),
    10: Work(5000, 0),
}
_WHIM = 14.0
_CALLING = 3  # times as many guesses, since a wild bid would spoil a partner's game
_BATCH = 400  # playouts, which take a few milliseconds
_ENOUGH, _CLEAR = 40, 3.3  # guesses, and standard errors, for a plan to be dropped


def choose(
    game: DescribedTricks, level: int, view: Round, moves: Sequence[Any], rng: Rng, stop: Stop
) -> Any:
    if sure := [move for move in moves if move in (LOOK, EXCHANGE)]:
        return sure[0]
    work, deals = WORK[level], deal_of(game, view, rng)
    planner, is_calling = Planner(game, view, deals), game.is_calling(view)
    if view.terms.stage == Debts.name:
        return planner.habit(giving=1)[0]
    if not is_calling:
        deals[0]["voids"][: game.players] = voids_of(game, view)
        if rng.below(100) < work.careless and (whim := planner.habit(whim=_WHIM)):
            return whim[0]
    rules, (records, chosen) = rules_of(game.plan), _plans(game, view, planner, deals, moves)
    guesses = work.guesses * (_CALLING if is_calling else 1)
    return _best(rules, records, chosen, unseen_of(game, view, rng), guesses, rng, stop)


def leads_after(
    game: DescribedTricks, view: Round, cards: Sequence[Any], rng: Rng, guesses: int
) -> dict[Any, list[float]]:
    """For each of these cards, the lead that the hand gives in each of the same guesses."""
    deals = deal_of(game, view, rng)
    deals[0]["voids"][: game.players] = voids_of(game, view)
    records, chosen = _plans(game, view, Planner(game, view, deals), deals, cards)
    values, unseen = np.empty((guesses, len(chosen))), unseen_of(game, view, rng)
    play_out(rules_of(game.plan), records, unseen, records[:1].copy(), values, rng.below(2**50))
    # Of a card's several plans, the best comes last.
    return {chosen[n]: values[:, n].tolist() for n in values.sum(axis=0).argsort()}


def _plans(
    game: DescribedTricks, view: Round, planner: Planner, deals: Records, moves: Sequence[Any]
) -> tuple[Records, list[Any]]:
    """A record for each plan, and the move that it begins with."""
    size = min(
        game.hand_size(view.scorecard), int(deals[0]["held"][game.to_move(view)]).bit_count()
    )
    look_over(rules_of(game.plan), deals, size, 0, 0.0)
    plans = planner.plans(moves)
    records = np.repeat(deals, len(plans))
    for record, (_, changes) in zip(records, plans, strict=True):
        for name, value in changes.items():
            record[name] = value
    return records, [move for move, _ in plans]


def _best(
    rules: Records,
    plans: Records,
    moves: list[Any],
    unseen: Records,
    guesses: int,
    rng: Rng,
    stop: Stop,
) -> Any:
    values, last = np.zeros((0, len(plans))), plans[:1].copy()
    while True:
        more = np.empty((min(guesses - len(values), max(4, _BATCH // len(plans))), len(plans)))
        play_out(rules, plans, unseen, last, more, rng.below(2**50))
        values = np.concatenate((values, more))
        best = int(values.sum(axis=0).argmax())
        if len(values) >= guesses or len(set(moves)) == 1 or stop():
            return moves[best]
        if len(values) >= _ENOUGH:
            behind = values[:, [best]] - values
            alive = behind.mean(axis=0) < _CLEAR * behind.std(axis=0) / len(values) ** 0.5
            alive[best] = True
            values, plans = values[:, alive], plans[alive]
            moves = [move for move, kept in zip(moves, alive, strict=True) if kept]


@cache
def warm_up() -> None:
    """Compile or load the kernel, by thinking a little."""
    game, rng = DescribedTricks(), Rng("warm-up")
    state = game.setup(rng)
    choose(game, 10, game.view(state, 0), game.moves(state), rng, Stop(0))
