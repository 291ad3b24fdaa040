"""Skerries and Michaelmas."""

import pytest

import parlour
from parlour import Rng
from parlour.kit.maps import Map, Spot
from parlour.kit.resources import Resources
from parlour_tabletop import Michaelmas, Skerries
from parlour_tabletop.michaelmas.fair import CARDS, Move, Stall
from parlour_tabletop.skerries.islands import TILES, State, unturned


@pytest.mark.parametrize("game", [Skerries, Michaelmas])
def test_it_keeps_the_contract(game):
    parlour.check(game, games=1, length=12)


@pytest.mark.parametrize("game", [Skerries(), Michaelmas(players=4)])
def test_following_the_estimate_beats_chance(game):
    state = game.setup(rng := Rng(1))
    while not game.outcome(state):
        tried = rng.shuffled(game.moves(state))[: 1 if game.to_move(state) else 20]
        state = max((game.apply(state, m, rng) for m in tried), key=lambda s: game.estimate(s, 0))
    assert game.outcome(state).winners == (0,)


def test_an_island_goes_to_the_majority_and_doubles_when_it_is_finished():
    def laying(land, name, y, turns):
        tile = [tile.name for tile in TILES].index(name)
        return land.laying(Spot(0, y), unturned(tile).turned(turns))

    land = laying(laying(Map(), "puffin cape", 0, 2), "seal neck", 1, 0)
    assert State(land, (), ()).scores() == [0, 2]
    assert State(laying(land, "lighthouse cape", 2, 0), (), ()).scores() == [0, 10]
    assert State(laying(land, "puffin cape", 2, 0), (), ()).scores() == [0, 0]


def test_a_tile_is_laid_and_turned_by_clicks(player):
    session = player.sit(parlour.start(Skerries, deal=2), "Ada", "Bo")
    move = next(m for m in session.legal_moves() if len(player.gesture(m)) == 3 and "+" in m)
    player.click(*player.gesture(move))
    assert list(player.session.moves) == [move]


def test_the_highest_bidder_pays_the_last_and_chooses_first():
    session = parlour.start(Michaelmas, deal=1)
    session.play("bid-2")
    assert "bid-2" not in session.legal_moves()
    session.play("bid-0")
    session.play("bid-4")
    assert [stall.goods["coins"] for stall in session.state.stalls] == [5, 9, 1]
    assert session.state.queue == (2, 0, 1, 2, 0, 1)


def test_prizes_cost_goods_and_farms_give_them():
    cider, flock = ([card.name for card in CARDS].index(name) for name in ("Cider", "Flock"))
    assert not Stall().can_keep(cider)
    assert Stall(Resources(apples=3)).keeping(cider) == Stall(Resources(apples=1), points=4)
    state = Michaelmas().setup(Rng(1))._replace(market=(flock,), queue=(0,))
    after = state.after(Move("keep", 1), Rng(1))
    assert (after.round, after.stalls[0].goods["wool"], len(after.market)) == (1, 2, 7)
    assert [sum(card.late == late for card in CARDS) for late in (False, True)] == [27, 27]
