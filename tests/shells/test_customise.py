"""Customising a game in the window."""

import tomllib

import pytest

from parlour_arcade.forms.winnable import Winnable
from parlour_arcade.widgets import Ui


@pytest.fixture
def yukon(player):
    player.type("yukon")
    player.click("yukon customise")
    return player


def test_words_are_chosen_stepped_and_typed_and_then_played(yukon, home):
    yukon.click("tableau.build", "choose down in suit", "tableau.wrap")
    yukon.click("Cells tab", "cells.count+1", "cells.count")
    yukon.type("lots")
    yukon.keys("enter")
    assert "from 0 to 200, not 'lots'" in yukon.words()
    yukon.keys("ctrl+a")
    yukon.type("2")
    yukon.keys("enter")
    yukon.click("Rules")
    assert "A variant of Yukon" in yukon.words()
    yukon.click("Close", "Save and play")
    assert tomllib.loads((home / "mods/my-yukon.toml").read_text(encoding="utf-8")) == {
        "base": "yukon",
        "title": "My Yukon",
        "tableau": {"build": "down in suit", "wrap": True},
        "cells": {"count": 2},
    }
    assert "t1-c2" in yukon.session.legal_moves()


def test_a_game_that_cannot_work_says_why_and_is_not_saved(yukon, home):
    yukon.click("Pack tab", "ranks", "choose 2", "OK")
    assert "The deal needs 52 cards, and there are 48." in yukon.words()
    assert "Save and play" not in yukon.app.frame().controls
    yukon.keys("ctrl+enter")
    assert not (home / "mods").exists()
    yukon.click("ranks", "choose 2", "OK")
    assert "ace to king" in yukon.words()
    yukon.click("packs+1", "Start over")
    assert "Save and play" in yukon.app.frame().controls


def test_an_unsaved_game_is_surveyed_in_the_background(yukon):
    yukon.click("tableau.build", "choose never", "tableau.empty", "choose none")
    yukon.wait(lambda: "0.0% winnable (95% interval" in yukon.words())
    assert "0 won, 2 lost and 0 unknown" in yukon.words()


def test_undecided_deals_are_not_given_as_a_share(player):
    ui, winnable = Ui(800, 600, 1, player.app.theme), Winnable(player.app.home, None)
    winnable._verdicts = ["unknown", "lost"]
    winnable.draw(ui, ui.area)
    assert "%" not in " ".join(ui.words)
    assert "may be winnable too" in " ".join(ui.words)


def test_pieces_are_set_out_by_clicking(player, home):
    player.type("chess")
    player.click("chess customise", "set out", "tool White's knight", "cell b1", "cell e4")
    player.click("Done", "Save and play")
    written = tomllib.loads((home / "mods/my-chess.toml").read_text(encoding="utf-8"))
    assert written["pieces"] == {"knight": {"start": {"first": "g1 e4", "second": "b8 g8"}}}


def test_relatives_are_folded_under_their_best_known_game(player):
    player.click("side Board games")
    shown = player.app.screens[-1].sections()[0][1]
    assert "chess" in (ids := [game.id for game in shown]) and "atomic" not in ids
    player.click("chess relatives")
    assert "Chess and its relatives" in player.words() and "Almost Chess" in player.words()
    player.keys("escape")
    assert "Almost Chess" not in player.words()
