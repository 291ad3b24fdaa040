"""The compiled search of trick files plays by the table's rules, and sees no hidden card."""

import random

import numpy as np
import pytest

import parlour
from parlour import Rng, Stop
from parlour._search import cards
from parlour._search.cards import choosing
from parlour._search.cards.encoding import deal_of, rules_of, unseen_of
from parlour._search.cards.kernel.playouts import look_over, play_out
from parlour._search.computers.opponents import choose_move
from parlour.kit._tricks.language.vocabulary import WORDS
from parlour.kit._tricks.numeric.numbers import CARDS, set_of
from parlour_spades import Spades
from support.trick_words import GAMES, made_up


def compare_a_playout(game, state, seed):
    """The kernel plays on from a state whose hands it is shown, and the table replays that."""
    rng = Rng(seed)
    view = state._replace(stock=game.view(state, 0).stock)
    deals, unseen, rules = deal_of(game, view, rng), unseen_of(game, view, rng), rules_of(game.plan)
    deals[0]["kitty"], unseen[0]["has_evidence"] = set_of(state.terms.kitty), 0
    if state.terms.mode < 0:
        return False
    last = deals.copy()
    play_out(rules, deals, unseen, last, np.empty((1, 1)), seed)
    played = last[0]
    stock = tuple(CARDS[n] for n in played["stock"][: played["stock_size"]])
    state, hand = state._replace(stock=stock), state.scorecard.played
    for number in played["history"][: played["history_size"]]:
        assert state.scorecard.played == hand, dict(game.in_words())
        assert CARDS[number].code in game.moves(state), dict(game.in_words())
        state = game.apply(state, CARDS[number].code, rng)
    lines, sides = played["lines"][: played["line_count"]], len(game.teams)
    theirs = [lines[lines[:, 0] == seat % sides, 1].sum() for seat in range(game.players)]
    assert (state.scorecard.played, list(state.scorecard.last)) == (hand + 1, theirs)
    return True


def test_made_up_games_that_use_every_word():
    chance, said, compared = random.Random(1), set(), 0
    wanted = WORDS.keys() - {"choices", "gaps", "rulings"}
    for number in range(150):
        game, rng = made_up(chance), Rng(f"made up {number}")
        while number >= 120 and wanted - said and said.issuperset(game.in_words()):
            game = made_up(chance)  # until it has one of the rarest words
        said.update(game.in_words())
        assert "Winning" in game.rules()
        state = game.setup(rng)
        while not game.outcome(state):
            seat, moves = game.to_move(state), game.moves(state)
            view, move = game.view(state, seat), chance.choice(moves)
            if chance.random() < (0.4 if game.is_calling(state) else 0.04):
                assert choosing.choose(game, 3, view, moves, rng, Stop(60)) in moves
                guess = game.guess(view, rng)
                assert (game.view(guess, seat), game.moves(guess)) == (view, moves)
                assert game.scene(view, seat).prompt
                compared += not game.is_calling(state) and compare_a_playout(game, state, number)
            state = game.apply(state, move, rng)
    assert wanted <= said
    assert compared > 200


@pytest.mark.parametrize("name", GAMES)
def test_medium_beats_random_play(name):
    lead = 0
    for deal in range(1, 7):
        for side in (session := parlour.start(name)).game.teams[:2]:
            session = parlour.start(name, deal=deal)
            while not session.state.scorecard.played:
                level = "medium" if session.to_move in side else "random"
                session.play(choose_move(session._line, level))
            totals = session.state.scorecard.totals
            lead += totals[side[0]] - sum(totals) / len(totals)
    assert (-lead if session.game.lowest_wins else lead) > 0


def guessed_strength(calls):
    """The trumps that seat 0 is thought to hold, by the seat after it."""
    session = parlour.start("spades", deal=2)
    session.play(calls)
    game, rng, held = session.game, Rng(1), []
    view = game.view(session.state, 1)
    deals, unseen, rules = deal_of(game, view, rng), unseen_of(game, view, rng), rules_of(game.plan)
    look_over(rules, deals, 13, 0, 0.0)
    for seed in range(200):
        play_out(rules, deals, unseen, deals.copy(), np.empty((1, 1)), seed)
        held.append((int(unseen[0]["piles"][0]) & game.plan.numbers.members[1][4]).bit_count())
    return sum(held) / len(held)


def test_guesses_are_in_line_with_the_bids():
    assert guessed_strength("6") > guessed_strength("1") + 1


def test_guesses_are_in_line_with_the_duty_to_trump():
    session = parlour.start("belote", deal=1)
    game, chance, ruled_out = session.game, random.Random(1), 0
    while not session.state.scorecard.played or ruled_out < 20:
        session.play(chance.choice(session.legal_moves()))
        state, view = session.state, game.view(session.state, session.to_move or 0)
        unseen = unseen_of(game, view, Rng(1))[0]
        for seat, hand in enumerate(state.hands):
            hidden = set_of(hand) & ~set_of(view.hands[seat])
            assert hidden & ~int(unseen["allowed"][seat]) == 0
            ruled_out += unseen["allowed"][seat] != unseen["allowed"][-3]
    assert ruled_out >= 20


def test_a_rule_in_python_gets_generic_search():
    class Doubled(Spades):
        id = "doubled"

        def points(self, state):
            return [2 * n for n in super().points(state)]

    assert cards.covers(Spades()) and not cards.covers(Doubled())
    session = parlour.start(Doubled, deal=1)
    session.play(choose_move(session._line, "1"))
    while not session.state.scorecard.played:
        session.play(session.legal_moves()[1 % len(session.legal_moves())])
    plain = parlour.start("spades", deal=1)
    for move in session.moves:
        plain.play(move)
    assert session.state.scorecard.totals == tuple(2 * n for n in plain.state.scorecard.totals)
