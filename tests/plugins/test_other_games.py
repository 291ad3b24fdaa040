import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour.kit.cards import Card, reshuffled, shuffled_pack
from parlour.kit.turns import Turns
from parlour_draughts import Draughts
from parlour_eights import CrazyEights, State
from support.positions import play_randomly


def test_klondike_hides_draws_and_redeals():
    session = parlour.start("klondike", deal=1, draw=3, redeals=1)
    assert session.summary()["places"]["t3"] == ["??", "??", "5C"]
    session.play("t7-f")
    assert session.summary()["places"]["t7"][-2:] == ["??", "JS"]
    for move in ["draw"] * 8 + ["redeal", "draw"]:
        session.play(move)
    assert session.summary()["places"]["waste"] == ["4H", "AC", "4D"]
    assert set(session.summary()["places"]["stock"]) == {"??"}
    for _ in range(7):
        session.play("draw")
    with pytest.raises(IllegalMove, match="no redeal"):
        session.play("redeal")


def test_freecell_builds_in_alternate_colours():
    with pytest.raises(IllegalMove, match="a black 6 goes only on a red 7"):
        parlour.start("freecell", deal=1).play("t1-t2")


def test_draughts_move_tree_counts():
    game, counts = Draughts(), []
    states = [game.setup(None)]
    for _ in range(6):
        states = [game.apply(s, move, None) for s in states for move in game.moves(s)]
        counts.append(len(states))
    counts.append(sum(len(game.moves(state)) for state in states))
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740]


def draughts(quiet=0, **pieces):
    game, board = Draughts(), [None] * 64
    for name, (seat, kind) in pieces.items():
        board[game.grid.named(name)] = seat + 2 * (kind == "king")
    return game.setup(None)._replace(board=tuple(board), quiet=quiet)


def test_crowning_ends_a_jump():
    game, state = Draughts(), draughts(b6=(0, "man"), c7=(1, "man"), e7=(1, "man"))
    (move,) = game.moves(state)
    assert str(move) == "b6xd8"
    assert game.apply(state, move, None).board[move.squares[-1]].kind == "king"


def test_a_king_may_jump_round_to_where_it_began():
    state = draughts(c1=(0, "king"), **dict.fromkeys(["b2", "b4", "d4", "d2"], (1, "man")))
    assert sorted(map(str, Draughts().moves(state))) == ["c1xa3xc5xe3xc1", "c1xe3xc5xa3xc1"]


def test_draughts_is_drawn_without_progress():
    game, state = Draughts(), draughts(79, a1=(0, "king"), a3=(0, "man"), h8=(1, "king"))
    outcomes = {str(m): game.outcome(game.apply(state, m, None)) for m in game.moves(state)}
    assert outcomes["a3-b4"] is None
    assert outcomes["a1-b2"].winners == ()


def cards(text):
    return tuple(Card.parse(code)._replace(number=n) for n, code in enumerate(text.split()))


def test_an_eight_names_the_suit_and_an_empty_stock_is_reshuffled():
    game = CrazyEights(players=2)
    state = State((cards("8C 2D"), cards("3D")), (), cards("4S 5H"), "H", Turns(2))
    state = game.apply(state, "8C", None)
    assert (state.turns.seat, game.moves(state)) == (0, ["clubs", "spades", "hearts", "diamonds"])
    state = game.apply(state, "spades", None)
    assert game.moves(state) == ["draw"]
    state = game.apply(state, "draw", Rng(1))
    assert {card.code for card in state.stock + state.hand} == {"3D", "4S", "5H"}


def test_a_reshuffle_parts_faces_from_identities():
    before = shuffled_pack(Rng(1))
    after = reshuffled(before, Rng("x"))
    assert [card.number for card in after] == [card.number for card in before]
    assert len(set(before) & set(after)) < 6


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_crazy_eights_shows_each_seat_its_own_hand_and_ends(players):
    for session in play_randomly(parlour.start("crazy-eights", deal=3, players=players), 1, 2000):
        places = session.summary(seat=1)["places"]
        assert "??" not in places["h1"]
        assert set(places["h0"] + places["stock"]) <= {"??"}
    assert len(session.outcome.winners) == 1


def test_hex_swaps_by_mirroring_and_is_won_by_a_chain():
    session = parlour.start("hex", size=3)
    session.play("a2")
    session.play("swap")
    assert {name: held for name, held in session.summary()["places"].items() if held} == {
        "b1": ["p1"]
    }
    assert "swap" not in session.legal_moves()
    for move in ("a1", "c1", "b3"):
        session.play(move)
    assert session.outcome is None
    session.play("a2")
    assert session.outcome.winners == (1,)


def test_hex_counts_a_chain_of_bridges_as_better_than_a_clump():
    def worth(moves):
        session = parlour.start("hex", size=7, swap=False)
        for move in moves.split():
            session.play(move)
        return session.game.estimate(session.state, 0)

    assert worth("d4 a1 e2 a2 c6 g7") > worth("d4 a1 e4 a2 c4 g7") > worth("a7 d4 b7 f3 g1 b5")
