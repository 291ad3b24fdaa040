"""Numbered squares, FEN and PDN for draughts, and SGF for Hex."""

import attrs
import pytest

import parlour
from parlour import BadInput, IllegalMove
from parlour.shell import Ending, Seat, board_of, games_in, read_export, write_export
from support.players import play, seated

TWO_WAYS = "B:W6,7,14,15:B2"


def last_move(moves, board=None):
    session = parlour.start("draughts", board=board)
    for move in moves.split(","):
        session.play(move)
    return session.moves[-1]


@pytest.mark.parametrize("jump", ["b2-d4-b6", "b2-b6", "b2xb6", "8x15x24", "8-24", "08 x 24!"])
def test_a_jump_may_be_typed_in_any_unambiguous_way(jump):
    assert last_move(f"e3-f4,d6-c5,g3-h4,b6-a5,c3-b4,a5xc3,{jump}") == "b2xd4xb6"


def test_numbered_moves_are_shown_and_refused_in_numbers():
    sitting = seated(parlour.start("draughts"), "A", "B")
    assert [sitting.play(n % 2, m).words for n, m in enumerate(["c3-d4", "22-18", "15-22"])] == [
        "A plays 11-15",
        "B plays 22-18",
        "A plays 15x22",
    ]
    assert {place.id: place.legend for place in sitting.frame().scene.places}["g1"] == "1"
    with pytest.raises(IllegalMove, match="no piece on square 15"):
        last_move("15-19")
    with pytest.raises(IllegalMove, match="numbered 1 to 32"):
        last_move("11-33")


def test_two_jumps_with_the_same_ends_are_written_in_full():
    with pytest.raises(IllegalMove, match="write 2x9x18 or 2x11x18"):
        last_move("2x18", TWO_WAYS)
    assert last_move("2-11-18", TWO_WAYS) == "e1xc3xe5"


@pytest.mark.parametrize(
    "fen", ["B:W21,22,30:B9,10,K3", '[FEN "B:B9-10,K3:W30, 21, 22."]', "b:w21,22,30:bk3,9,10:H0:F1"]
)
def test_a_fen_is_read_and_written(fen):
    session = parlour.start("draughts", board=fen)
    assert session.summary()["places"]["c1"] == ["p0-king"]
    assert board_of(session).endswith("\nB:W21,22,30:BK3,9,10\n")
    assert parlour.start("draughts", board=board_of(session)).state == session.state


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("", "begins with B or W"),
        ("W:W31-50:B1-20", "the squares are 1 to 32"),
        ("B:W9:B9", "two pieces on square 9"),
        ("B:W1:B9", "write K1"),
        ("B:W21:Bx", "such as 9, K3"),
        ("B:W:B", "no pieces"),
    ],
)
def test_a_faulty_fen(fen, reason):
    with pytest.raises(BadInput, match=reason):
        parlour.start("draughts", board=fen)


def test_a_pdn_file(tmp_path):
    (path := tmp_path / "games.pdn").write_text(
        '[Black "A"][White "B"][Result "0-1"]\n1. 11-15 {best} 22 - 18(!) 2.15x22 (2. 9-14) 25x18 *'
        '\n[FEN "W:W27,19:B12,5."][Result "0-1"] 0-1\n[GameType "20"] 1. 32-28 2-0'
    )
    game, problem, international = games_in(path)
    assert game.record().moves == ("c3-d4", "f6-e5", "d4xf6", "g7xe5")
    assert (game.record().seats[0].name, game.record().ending) == ("A", Ending("resigned", 0))
    assert (problem.record().board, problem.record().ending) == ("W:W27,19:B12,5.", None)
    assert international.record().game == "international-draughts"
    assert international.record().moves == ("d4-e5",)


@pytest.mark.parametrize(
    ("game", "name", "start"),
    [
        ("draughts", "a.pdn", {}),
        ("draughts", "a.pdn", {"draw_after": 2, "board": "W:WK30,K31:BK1,K2"}),
        ("hex", "a.sgf", {"size": 4}),
        ("hex", "a.sgf", {"size": 5, "swap": False, "board": "First: a1 b2\nTo move: second"}),
    ],
)
def test_a_whole_game_comes_back_from_its_export(tmp_path, game, name, start):
    session, rng = parlour.start(game, **start), parlour.Rng("export")
    while not session.outcome:
        legal = session.legal_moves()
        session.play("swap" if "swap" in legal else rng.choice(legal))
    seats = (Seat('a]\\ ")', None, 0), Seat("Ж", None, 1))
    record = attrs.evolve(seated(session, "A", "B").record(), seats=seats)
    write_export(record, tmp_path / name)
    back = read_export(tmp_path / name)
    assert (back.moves, back.options, back.seats) == (record.moves, record.options, seats)


def test_what_an_sgf_export_holds(tmp_path):
    sitting = play(seated(parlour.start("hex", size=5), "A", "B"), "a2", "swap", "c3")
    sitting.arbiter.resign(1)
    write_export(sitting.record(), path := tmp_path / "a.sgf")
    assert "".join(path.read_text().split()) == (
        "(;FF[4]CA[UTF-8]GM[11]SZ[5]PB[A]PW[B]RE[B+R];B[a2];W[swap-pieces];B[c3])"
    )


def test_an_sgf_collection(tmp_path):
    (path := tmp_path / "games.sgf").write_bytes(
        b"Games\r\n(;GM[11]SZ[5]PB[Zo\xeb]C[a \\] (;B[e5\\])];B[A2](;W[swap-pieces];B[c3]"
        b"(;W[resign])(;W[d4]))(;W[b2]))\n"
        b"(;GM[11]SZ[5]PB[A]PW[B]RE[W+T];B[a2];W[swap-sides];W[c4];B[ae])"
    )
    first, second = (game.record() for game in games_in(path))
    assert (first.moves, first.ending) == (("a2", "swap", "c3"), Ending("resigned", 1))
    assert first.seats[0].name == "Zoë"
    assert (second.moves, second.ending) == (("a2", "swap", "d3", "e1"), Ending("time", 1))
    assert [seat.name for seat in second.seats] == ["B", "A"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(;GM[6];B[dd])", "no such game"),
        ("(;GM[11]SZ[5:6])", "must be a square"),
        ("(;GM[11]SZ[40])", "from 3 to 19"),
        ("(;GM[11];B[a1];B[a2])", "at move 2, it is White's turn"),
        ("(;GM[11];B[a1];W[a1])", "at move 2, cannot play 'a1': a1 is taken"),
        ("(;GM[11];B[a1];AW[a2])", "in the middle of the game"),
        ("(;GM[11];B[a1]", "cut short"),
        ("(;GM[11]\nC[a1", "line 2 has a"),
        ("(;GM[11]CA[hex])", "character set"),
        ("(;GM[11]SZ[3]AB[a1][a2][a3])", "already won"),
    ],
)
def test_a_faulty_sgf(tmp_path, text, reason):
    (path := tmp_path / "game.sgf").write_text(text)
    with pytest.raises(BadInput, match=reason):
        read_export(path)
