"""What hold'em, the games of dominoes, President and Durak must all do."""

import random
from itertools import chain, repeat

import pytest

import parlour
from parlour import Rng
from parlour._search.advisers import adviser_for

SEATS = {
    "texas-holdem": (2, 9),
    "dominoes": (2, 4),
    "all-fives": (2, 4),
    "president": (3, 7),
    "durak": (2, 6),
}
TABLES = [(game, players) for game, ends in SEATS.items() for players in ends]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_random_games_end_and_their_sheets_add_up(game, players):
    session, chance = parlour.start(game, deal=1, players=players), random.Random(1)
    while not session.outcome:
        session.play(chance.choice(session.legal_moves()))
        assert len(session.moves) < 3000
    card = session.state.scorecard
    entries = [entry for hand in card.sheet for entry in hand]
    assert all(entry.reason for entry in entries)
    totals = [sum(e.points or 0 for e in entries if seat in e.seats) for seat in range(players)]
    assert tuple(totals) == card.totals


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_level_plays_a_legal_hand_from_its_view(game, players):
    session = parlour.start(game, deal=2, players=players)
    rules, adviser, rng = session.game, adviser_for(session.game), Rng("levels")
    while not (session.outcome or session.state.scorecard.played):
        view, level = rules.view(session.state, session.to_move), rng.choice(["easy", "medium", ""])
        if level:
            move = adviser.choose_gently(rules, view, rng, level)
        else:
            move = adviser.choose(rules, view, rng, chain([False] * 8, repeat(True)).__next__)
        assert move in session.legal_moves()
        session.play(move)


@pytest.mark.parametrize("game", SEATS)
def test_the_contract_is_kept(game):
    options = parlour.start(game, players=3).listing.options
    fixed = {name: option.default for name, option in options.items()} | {"players": 3}
    parlour.check(game, games=1, length=30, options=fixed)
