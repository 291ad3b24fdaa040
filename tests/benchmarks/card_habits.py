"""Learn how the playouts of trick games play, and write that to styles.json.

python tests/benchmarks/card_habits.py [--steps 1500] [--deals 300] [STYLE ...]

A deal is played by habit to some decision, each card there is played out, and the weights move
towards the cards that did better. Only the result depends on the hidden hands, and no feature does.
"""

import argparse
import json

import numba
import numpy as np

import parlour
from parlour._search import cards
from parlour._search.cards.encoding import deal_of, rules_of
from parlour._search.cards.kernel.compiling import count, first
from parlour._search.cards.kernel.habits import GIVING, chance, describe, habitual
from parlour._search.cards.kernel.playouts import play, worth
from parlour._search.cards.kernel.prospects import note_wants
from parlour._search.cards.kernel.settling import set_camps
from parlour._search.cards.styles import FILE, style_of
from parlour._search.computers.opponents import choose_move
from parlour.kit._tricks.numeric.numbers import number_of, set_of
from parlour.kit._tricks.numeric.play import is_decided, playable
from parlour.shell import catalogue

BATCH, PACE, DECAY = 96, 0.04, 0.002


@numba.njit
def gradient(books, starts, work, seed, found):
    """Add to `found` the slope of the expected result, at so many decisions."""
    rules, deal, values = books[0], work[0], np.zeros(64)
    for sample in range(BATCH):
        work[0] = starts[(seed * BATCH + sample) * 7919 % len(starts)]
        deal.chance = seed * 1_000_003 + sample
        chance(deal)
        set_camps(rules, deal)
        left = count(rules.pack & ~deal.aside) if deal.is_drawing else deal.size * rules.players
        for _ in range(int(chance(deal) * (left - rules.players))):
            if deal.hands[deal.seat] and not is_decided(rules, deal):
                note_wants(rules, deal)
                play(rules, deal, habitual(rules, deal, 3.0))
        options = playable(rules, deal, deal.hands[deal.seat])
        if count(options) < 2 or is_decided(rules, deal):
            continue
        note_wants(rules, deal)
        occasion, size, deal.me = describe(rules, deal, options, True), count(options), deal.seat
        for index in range(size):
            work[1] = work[0]
            work[1].first_card, options = first(options), options & options - 1
            values[index] = worth(rules, work[1])
        features = deal.features[:size].astype(np.float64)
        merits = (features * rules.habits[occasion]).sum(axis=1)
        odds = np.exp(merits - merits.max())
        odds /= odds.sum()
        pull = odds * (values[:size] - (odds * values[:size]).sum())
        found[occasion] += (features * pull.reshape(-1, 1)).sum(axis=0)


def starts_of(name, deals):
    """Deals whose calls have been made, with every card in place."""
    records = []
    for deal in range(100_001, 100_001 + deals):
        session = parlour.start(name, deal=deal)
        game = session.game
        while not session.outcome and (
            game.is_calling(session.state) or session.state.terms.mode < 0
        ):
            session.play(choose_move(session._line, "3"))
        if not session.outcome:
            state = session.state
            record = deal_of(game, state, parlour.Rng(deal))
            record[0]["kitty"], record[0]["stock_size"] = (
                set_of(state.terms.kitty),
                len(state.stock),
            )
            record[0]["stock"][: len(state.stock)] = list(map(number_of, state.stock))
            records.append(record)
    return np.concatenate(records)


def learn(games, given):
    """Adam, with each game's slope scaled to count alike."""
    lessons = [
        (rules_of(game.plan).copy(), starts_of(name, given.deals)) for name, game in games.items()
    ]
    weights = lessons[0][0][0]["habits"].astype(float)
    mean, square, scales = np.zeros_like(weights), np.zeros_like(weights), [0.0] * len(lessons)
    for step in range(1, given.steps + 1):
        (books, starts), slope = lessons[turn := step % len(lessons)], np.zeros_like(weights)
        books[0]["habits"] = weights
        gradient(books, starts, starts[:2].copy(), step, slope)
        scales[turn] = 0.95 * (scales[turn] or np.abs(slope).mean()) + 0.05 * np.abs(slope).mean()
        slope /= scales[turn] or 1
        mean, square = 0.9 * mean + 0.1 * slope, 0.995 * square + 0.005 * slope**2
        pace = PACE * min(1, 2 - 2 * step / given.steps + 0.05)
        change = mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-3) - DECAY * weights
        weights[: 2 * GIVING] += pace * change[: 2 * GIVING]
    return weights.round(2).tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("styles", nargs="*")
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--deals", type=int, default=300, help="of each game")
    given, by_style = parser.parse_args(), {}
    for listing in catalogue().games.values():
        if listing.family == "Card games" and cards.covers(game := listing.build()):
            by_style.setdefault(style_of(game.plan), {})[listing.id] = game
    for style in given.styles or by_style:
        weights = learn(by_style[style], given)
        styles = json.loads(FILE.read_bytes()) | {style: weights}
        tables = (
            f"{json.dumps(name)}: [\n" + ",\n".join(map(json.dumps, rows)) + "\n]"
            for name, rows in sorted(styles.items())
        )
        FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n")
        print(style, "from", *by_style[style], flush=True)


if __name__ == "__main__":
    main()
