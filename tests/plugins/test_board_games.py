"""The library of board games: against recordings and peers, and rules that those seldom reach."""

import gzip
import json
import random
import re

import pyspiel
import pytest

import parlour
from parlour._store.record_files import read_export, write_export
from parlour.shell import catalogue
from support.mods import ROOT, some_of
from support.players import seated
from support.positions import CASES, played

# One game of each, as Fairy-Stockfish, OpenSpiel or pydraughts played it.
RECORDED = list(
    map(json.loads, gzip.decompress((CASES / "board-games.jsonl.gz").read_bytes()).splitlines())
)
GAMES = [name for name, game in catalogue().games.items() if game.source == "parlour_board_games"]


def ends_of(move):
    squares = re.findall(r"[a-w]\d+", move)
    return "-".join(squares[:1] + squares[1:][-1:]) or move


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["game"])
def test_a_recorded_game(case):
    game = parlour.start(case["game"], deal=1, **case["options"]).game
    state = game.setup(None)
    for seat, move, legal in case["steps"]:
        assert (game.outcome(state), game.to_move(state)) == (None, seat)
        ours = {str(m) if case["uci"] else ends_of(str(m)): m for m in game.moves(state)}
        assert ours.keys() - {"swap"} == set(legal.split())
        state = game.apply(state, ours[move], None)
    if case["winners"] is not None:
        assert list(game.outcome(state).winners) == case["winners"]


def test_nine_in_ten_are_files_with_words_of_their_own():
    files = list(ROOT.glob("plugins/parlour_board_games/games/*/*.toml"))
    listings = [catalogue().games[name] for name in GAMES]
    assert len(files) >= 0.9 * len(GAMES) and len(GAMES) >= 96
    assert len({each.blurb for each in listings}) == len(GAMES)
    assert all(each.other_names for each in listings)
    assert len((ROOT / "plugins/parlour_chess/chess.toml").read_text().splitlines()) <= 60


@pytest.mark.parametrize("seed", range(3))
def test_dots_and_boxes_beside_open_spiel(seed):
    session, chance = played("dots-and-boxes"), random.Random(seed)
    peer = pyspiel.load_game("dots_and_boxes(num_rows=5,num_cols=5)").new_initial_state()
    while not peer.is_terminal():
        assert (session.to_move, len(session.legal_moves())) == (
            peer.current_player(),
            len(peer.legal_actions()),
        )
        action = chance.choice(peer.legal_actions())
        way, row, column = re.findall(r"\((\w),(\d),(\d)", peer.action_to_string(action))[0]
        session.play(
            f"{'abcdefghijk'[2 * int(column) + (way == 'h')]}{2 * int(row) + (way == 'v') + 1}"
        )
        peer.apply_action(action)
    assert peer.returns()[session.outcome.winners[0]] > 0


@pytest.mark.parametrize("seed", range(3))
def test_ultimate_tic_tac_toe_beside_open_spiel(seed):
    session, chance = played("ultimate-tic-tac-toe"), random.Random(seed)
    peer = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()
    while not peer.is_terminal():
        move = chance.choice(session.legal_moves())
        column, row = "abcdefghi".index(move[0]), int(move[1]) - 1
        if peer.action_to_string(peer.legal_actions()[0]).startswith("Choose"):
            peer.apply_action(row // 3 * 3 + column // 3)
        else:
            assert len(peer.legal_actions()) == len(session.legal_moves())
        peer.apply_action(row % 3 * 3 + column % 3)
        session.play(move)
    assert session.outcome.winners == tuple(s for s in (0, 1) if peer.returns()[s] > 0)


def test_chinese_checkers_opens_with_as_many_moves_as_open_spiel():
    assert len(played("chinese-checkers").legal_moves()) == 14
    assert len(pyspiel.load_game("chinese_checkers").new_initial_state().legal_actions()) == 14


@pytest.mark.parametrize(
    ("game", "board", "moves", "winners", "reason"),
    [
        (
            "xiangqi",
            "3k5/R8/9/9/9/9/9/9/9/4K4 w",
            "a9a10 d10d9 a10a9 d9d10 " * 2,
            (1,),
            "perpetual",
        ),
        ("shogi", "k8/9/9/9/9/9/9/9/1R6K w", "b1a1 a9b9 a1b1 b9a9 " * 3, (1,), "perpetual"),
        ("shogi", "k8/9/1G7/9/9/9/9/9/1R6K[G] w", "G@a8", (0,), "checkmate"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 w", "h7h8 a7a8", (), "both"),
        ("racing-kings", "8/7K/k7/8/8/8/8/8 w", "h7h8", (0,), "reached"),
        ("shatranj", "k7/8/8/8/8/8/r7/R6K w", "a1a2", (0,), "down to 1"),
        ("ataxx", "First: a1\nSecond: c1\nTo move: first", "b1", (0,), "every rival piece"),
        (
            "oware",
            "First: 0 0 0 0 0 0\nSecond: 1 0 0 0 0 0\nCaptured: 24 23\nTo move: second",
            "",
            (),
            "24 to 24",
        ),
        ("capture-go", None, "a2 a1 b1", (0,), "1 piece captured"),
        ("ninuki", None, "a1 a2 b1 a3 a4 k9 c1 k10 d1 k12 e1", (0,), "5 are in a row"),
        ("connect6", None, "a1 k1 k2 a2 a3 k3 k4 a4 a5 k5 k6", (1,), "6 are in a row"),
        ("order-and-chaos", None, "x@a1 x@a2 x@a3 x@a4 o@f6 x@a5", (0,), "5 are in a row"),
        ("three-mens-morris", None, "a1 a2 b2 b1 c2 a3 c2-c3", (0,), "3 are in a row"),
        (
            "hnefatafl",
            "First: c4 e4 d3 d9\nSecond king: d4\nTo move: first",
            "d9-d5",
            (0,),
            "king is captured",
        ),
        (
            "tablut",
            "First: b3 d1\nSecond king: c3\nTo move: first",
            "d1-d3",
            (0,),
            "king is captured",
        ),
        ("brandubh", "First: d1\nSecond king: a3\nTo move: second", "a3-a1", (1,), "reached"),
        (
            "bagh-chal",
            "First: a2\nSecond tiger: a1\nCaptured: 0 4\nFirst in hand: 5\nTo move: second",
            "a1xa3",
            (1,),
            "5 pieces",
        ),
        ("ludo", "First: home home home h5\nDice: 2\nTo move: first", "h5-home", (0,), "home"),
    ],
)
def test_an_ending(game, board, moves, winners, reason):
    outcome = played(game, moves, board).outcome
    assert outcome.winners == winners and reason in outcome.reason


@pytest.mark.parametrize(
    ("game", "board", "moves", "reason"),
    [
        ("go", None, "b1 c1 a2 d2 b3 c3 c2 b2 c2", "ko"),
        ("go", None, "a2 k10 b1 a1", "no liberty"),
        ("shogi", "k8/9/1GN6/9/9/9/9/9/8K[P] w", "P@a8", "not be placed with checkmate"),
        ("shogi", "k8/9/9/9/9/9/4P4/9/8K[P] w", "P*5e", "already have a pawn"),
        ("xiangqi", "3k5/9/9/9/9/9/9/9/9/4K4 w", "e1d1", "in check from the general"),
        ("xiangqi", None, "b1d2", "elephant on c1 is in the way"),
        ("xiangqi", None, "f1e2 a7a6 e2f3 a6a5 f3g4", "your own soldier"),
        ("atomic", "7k/8/8/8/8/8/3p4/3QK3 w", "d1d2", "destroy your own king"),
        ("antichess", None, "e2e4 d7d5 a2a3", "must capture"),
        ("racing-kings", None, "e2c3", "no move may give check"),
        ("international-draughts", "W:W32,35:B27,17,30", "35x24", "greatest capture"),
        (
            "frisian-draughts",
            "W:WK46,45:B1,2",
            "46-41 1-6 41-47 2-8 47-42 8-13 42-48",
            "must rest",
        ),
        ("nine-mens-morris", None, "a1 b2 d1 d2 g1 a4", "first take one"),
        ("nine-mens-morris", None, "a1 b2 a1-a4", "place all your pieces"),
        ("amazons", None, "d1-d5 e7", "must now shoot"),
        ("oware", "First: 1 0 0 0 0 1\nSecond: 0 0 0 0 0 0\nTo move: first", "a", "give seeds"),
        ("kalah", None, "c c", "empty"),
        ("ludo", "First: g3\nDice: 3\nTo move: first", "yard-g2", "only on a throw of 6"),
        ("ludo", "First: g3 g2\nSecond: g5 g5\nDice: 2\nTo move: first", "g3-g5", "block"),
        (
            "royal-game-of-ur",
            "First: c2 a1\nSecond: d2\nDice: 1 0 0 0\nTo move: first",
            "c2-d2",
            "safe",
        ),
        ("seega", None, "c3", "placed only on"),
        ("domineering", None, "a8", "no room"),
    ],
)
def test_a_refusal(game, board, moves, reason):
    *before, last = moves.split()
    session = played(game, " ".join(before), board)
    with pytest.raises(parlour.IllegalMove, match=reason):
        session.play(last)


def test_a_grand_slam_in_oware_takes_nothing():
    session = played("oware", "f", "First: 1 0 0 0 0 2\nSecond: 1 2 0 0 0 0\nTo move: first")
    assert (session.state.captured, session.state.board[6:8]) == ((0, 0), (2, 3))


def test_a_corner_is_captured_in_hasami_shogi_and_placing_captures_nothing_in_seega():
    hasami = played("hasami-shogi", "b5-b1", "First: a2 b5\nSecond: a1 e9 f9\nTo move: first")
    assert (hasami.state.captured, played("seega", "a1 e5 b1 e4 c1").state.captured) == (
        (1, 0),
        (0, 0),
    )


WALLS = (
    "First: e1 e2 e3 e4 e5 e6 e7 e8 e9 h5\nSecond: f1 f2 f3 f4 f5 f6 f7 f8 f9 b2\nTo move: first"
)


def test_go_proposes_the_dead_stones_and_counts_by_area():
    session = played("go", "pass pass", WALLS, size=9)
    assert list(map(str, session.state.trail)) == ["b2", "h5"]
    for move in ("agree", "agree"):
        session.play(move)
    assert session.outcome.reason == "the count is 45 to 43.5"


def test_the_computer_will_not_agree_that_its_living_stones_are_dead():
    session = played("go", "pass pass f1 agree", WALLS, size=9)
    assert session.game.automatic(session.state) == "resume"


@pytest.mark.parametrize(
    ("game", "suffix"),
    [
        *(
            (game, "pgn")
            for game in (
                "crazyhouse",
                "capablanca",
                "three-check",
                "xiangqi",
                "mini-shogi",
                "janggi",
            )
        ),
        *(
            (game, "pdn")
            for game in ("international-draughts", "russian-draughts", "frisian-draughts")
        ),
        ("go", "sgf"),
    ],
)
def test_a_game_comes_back_from_its_players_own_format(tmp_path, game, suffix):
    session, chance = played(game), random.Random(game)
    while not session.outcome and len(session.moves) < 70:
        session.play(chance.choice([move for move in session.legal_moves() if move != "pass"]))
    write_export(seated(session, "A", "B").record(), path := tmp_path / f"game.{suffix}")
    assert (read_export(path).game, list(read_export(path).moves)) == (game, session.moves)


def test_a_go_file_with_a_handicap(tmp_path):
    (path := tmp_path / "a.sgf").write_text("(;GM[1]SZ[9]KM[0.50]HA[2]AB[cc][gg];W[ic];B[];W[tt])")
    record = read_export(path)
    assert (record.moves, record.options["komi"]) == (("j7", "pass", "pass"), "0.5")
    assert record.board.startswith("First: c7 g3")


@pytest.mark.parametrize("game", some_of(GAMES))
def test_a_position_reads_back_as_it_was_written(game):
    session, chance = played(game), random.Random(game)
    while not session.outcome and (
        len(session.moves) < 12 or session.state.duty or session.state.made
    ):
        session.play(chance.choice(session.legal_moves()))
    again = played(game, board=session.game.write_position(session.state))
    assert (sorted(again.state.board, key=str), again.to_move) == (
        sorted(session.state.board, key=str),
        session.to_move,
    )
    assert again.game.write_position(again.state) == session.game.write_position(session.state)
