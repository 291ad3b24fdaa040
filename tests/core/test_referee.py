"""Judging a move without listing the others gives the same answers as the list."""

import random
from functools import partial

import pytest

import parlour
from parlour._catalogue.registry import catalogue
from parlour._contract.rng import move_rng
from parlour._search.one_player.verifying import _replay, check_win
from parlour.kit.conditions import Covers
from parlour.kit.patience import Patience, referee_of
from parlour.kit.piles import Cells, Foundations, Tableau
from parlour.kit.rules import Build, Empty, Rule, Runs
from parlour_klondike import Klondike
from support.mods import write_mod
from support.positions import WINNABLE_DEAL, WINNING_LINE, board

NONSENSE = ["", "t1", "t1-", "T1-F", " draw", "t1-t2:1", "t1-t2:0", "t1-t2:02", "t0-f", "t1-f99"]
OPTIONS = [
    ("klondike", {"draw": 3, "redeals": 1}),
    ("beleaguered-castle", {"aces": "mixed", "base": "first", "cells": 2}),
    ("beleaguered-castle", {"decks": 2, "foundation_suit": "any", "take_back": True}),
    ("beleaguered-castle", {"direction": "both", "group": "run", "side": "4x1"}),
]


def lookalikes(state, legal, chance):
    """Texts that are one slip away from a legal move, and a few at random."""
    names, homes = [*state.ids, "f"], [i for i in state.ids if i[0] == "f"]
    yield from ("draw", "redeal", "stock-waste", "waste-stock", chance.choice(NONSENSE))
    yield f"{chance.choice(names)}-{chance.choice(names)}"
    for move in chance.sample(legal, min(2, len(legal))):
        source, target, count = move
        yield from (f"{target}-{source}", f"{source}-{source}", f"{source}-{target}:{count + 1}")
        cards = f":{count}" if count > 1 else ""
        yield f"{chance.choice(names)}-{target}{cards}"
        for other in (chance.choice(names), "f", chance.choice(homes or names)):
            yield f"{source}-{other}{cards}"


def compare_along_random_play(game, monkeypatch, deal=1, length=15):
    referee, chance, rng = referee_of(game), random.Random(deal), partial(move_rng, deal)
    first = state = game.setup(parlour.Rng(deal))
    texts = []
    while len(texts) < length and not game.outcome(state):
        moves = game.moves(state)
        legal = {str(move): move for move in moves}
        # With no list to fall back on, the referee must judge all but the stock's cards alone.
        with monkeypatch.context() as patch:
            from_stock = [move for text, move in legal.items() if text.startswith("stock-")]
            patch.setattr(game._piles, "moves", lambda _, listed=from_stock: listed)
            for text in [*legal, *lookalikes(state, moves, chance)]:
                found, wanted = referee.find(state, text), legal.get(text)
                assert (found, type(found)) == (wanted, type(wanted)), (game, texts, text)
                assert referee.replay(state, [text], rng)[1] == (text in legal), (game, texts, text)
        # Left to chance alone, play would seldom go home or reach a redeal.
        onward = [text for text, move in legal.items() if move.target[0] in "fsw"]
        texts.append(chance.choice(onward if onward and chance.random() < 0.7 else list(legal)))
        state = game.apply(state, legal[texts[-1]], rng(len(texts) - 1))
    assert referee.replay(first, [*texts, "t1-t1", *texts], rng) == (state, len(texts)), game


def test_every_patience_is_judged_as_its_moves_are_listed(monkeypatch):
    games = [listing.build() for listing in catalogue().games.values()]
    games += [parlour.start(name, **options).game for name, options in OPTIONS]
    refereed = [game for game in games if referee_of(game)]
    assert len(refereed) > 200
    for game in refereed:
        compare_along_random_play(game, monkeypatch)


def test_a_redeal_is_shuffled_as_it_would_be_in_play():
    session = parlour.start("la-belle-lucie", deal=3)
    session.play(session.legal_moves()[0])
    before = session.state
    session.play("redeal")
    referee, rng = referee_of(session.game), session._line.rng
    assert referee.replay(before, ["redeal"], lambda n: rng(1 + n)) == (session.state, 1)
    assert referee.replay(before, ["redeal"], rng) != (session.state, 1)


def test_a_win_is_checked_to_its_last_move():
    line, moves = (
        parlour.start("beleaguered-castle", deal=WINNABLE_DEAL)._line,
        WINNING_LINE.split(),
    )
    check_win(line, 0, moves, "it")
    check_win(line.play_all(moves[:9]), 9, moves[9:], "it")
    with pytest.raises(parlour.PluginError, match="does not win"):
        check_win(line, 0, moves[:-1], "it")
    with pytest.raises(parlour.PluginError, match="t7-f1, which is not legal"):
        check_win(line, 0, [*moves[:-1], "t7-f1"], "it")


def test_a_line_may_not_go_on_once_the_game_is_won():
    session = parlour.start("beleaguered-castle", board=board("KS"), take_back=True)
    moves, line = ["t1-f", "f1-t1", "t1-f"], session._line
    with pytest.raises(parlour.PluginError, match="f1-t1, which is not legal"):
        check_win(line, 0, moves, "it")
    assert _replay(session.game, session.state, moves, line.rng)[1] == 1


def test_a_goal_that_leaves_cards_ends_a_line_too():
    game = parlour.start("golf", deal=1).game
    state = game.setup(parlour.Rng(1))
    cleared = [() if i[0] == "t" else pile for i, pile in zip(state.ids, state.piles, strict=True)]
    won = state._replace(piles=tuple(cleared))
    assert "draw" in map(str, game.moves(won))
    assert referee_of(game).replay(won, ["draw"], parlour.Rng) == (won, 0)


def test_a_game_with_moves_of_its_own_is_checked_by_them():
    class NoDrawing(Klondike):
        id = "no-drawing"

        def moves(self, state):
            return [move for move in super().moves(state) if str(move) != "draw"]

    with pytest.raises(parlour.PluginError, match="draw, which is not legal"):
        check_win(parlour.start(NoDrawing, deal=1)._line, 0, ["draw"], "it")


def test_the_kits_moves_are_not_listed_until_they_are_wanted():
    session = parlour.start("freecell", deal=1)
    session.play("t1-c1")
    assert "legal" not in vars(session._line.position)
    assert "t2-c2" in session.legal_moves()


def fail_once_a_cell_is_full(spread):
    return 1 / (not spread.pile("c1"))


class Faulty(Rule):
    def takes(self, pile, cards, spread):
        return len(cards) > 1 or pile != spread.pile("t8") or fail_once_a_cell_is_full(spread)


class OwnBuild(Build):
    pass


def with_tableau(tableau):
    groups = [Cells(4), tableau, Foundations(4)]
    return type("Own", (Patience,), {"id": "own", "pile_groups": lambda _: groups})


def test_a_faulty_rule_is_caught_before_its_position_is_adopted():
    session = parlour.start(with_tableau(Tableau(8, Build("any"), Empty(), Faulty())), deal=1)
    with pytest.raises(parlour.PluginError, match="ZeroDivisionError"):
        session.play("t1-c1")
    assert session.moves == []


@pytest.mark.parametrize(
    "tableau",
    [
        Tableau(8, group=Runs(OwnBuild())),
        Tableau(8, Build(ranks=(1, 2, 3))),
        Tableau(8, Build(), Empty(), Covers({"t8": ("t7", "t9")})),
    ],
)
def test_rules_that_might_fail_are_not_taken_on_trust(tableau):
    assert not referee_of(with_tableau(tableau)()).infallible


def test_deals_share_a_game_only_while_its_rules_are_the_same():
    assert parlour.start("freecell").game is parlour.start("freecell").game
    assert len(parlour.start("freecell", cells=2).state.group("c")) == 2
    python = """
from parlour.kit.described import Described
class Coded(Described):
    id, description = "coded", "tableau.count = {}"
"""
    for piles in (8, 9):
        write_mod("coded.py", python.format(piles))
        write_mod("worded.toml", f"tableau.count = {piles}")
        for name in ("coded", "worded"):
            assert len(parlour.start(name).state.group("t")) == piles
