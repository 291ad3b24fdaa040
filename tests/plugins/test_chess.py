"""The laws of chess, against published counts and python-chess."""

from unittest.mock import Mock

import chess
import pytest

import parlour
from parlour_chess import Chess
from support.chess_positions import PERFT, ROOKS

SHUFFLED = Chess(chess960=True)


def perft(state, depth):
    moves = SHUFFLED.moves(state)
    after = (SHUFFLED.apply(state, move, None) for move in moves)
    return len(moves) if depth == 1 else sum(perft(each, depth - 1) for each in after)


def played(moves, board=None, **options):
    session = parlour.start("chess", board=board, **options)
    for move in moves.split():
        session.play(move)
    return session


@pytest.mark.parametrize(("fen", "depth", "count"), PERFT)
def test_published_counts(fen, depth, count):
    assert perft(SHUFFLED.read_position(fen), depth) == count


def test_the_starts_are_numbered_as_usual():
    for number in range(960):
        ours = SHUFFLED.write_position(SHUFFLED.setup(Mock(below={960: number}.get))).strip()
        assert ours == chess.Board.from_chess960_pos(number).fen()


def test_the_deal_chooses_the_start():
    rows = [parlour.start("chess", deal=n, chess960=True).state.board for n in range(1, 30)]
    assert len(set(rows)) > 25
    assert parlour.start("chess", deal=1, chess960=True).state.board == rows[0]


@pytest.mark.parametrize("number", range(10))
def test_random_games_beside_python_chess(number):
    game, rng = Chess(chess960=bool(number % 2)), parlour.Rng(f"game {number}")
    state = game.setup(rng)
    board = chess.Board(game.write_position(state), chess960=game.chess960)
    while True:
        assert game.write_position(state).strip() == board.fen()
        assert game.repetition(game.read_position(board.shredder_fen())) == game.repetition(state)
        ours, theirs = game.outcome(state), board.outcome()
        assert (ours is None) == (theirs is None)
        if ours:
            assert ours.winners == {None: (), True: (0,), False: (1,)}[theirs.winner]
            return
        assert bool(game.draw_claim(state)) == board.is_fifty_moves()
        moves = {str(move): move for move in game.moves(state)}
        assert set(moves) == {move.uci() for move in board.legal_moves}
        rare = [t for t, m in moves.items() if m.partner or m.squares[1] in state.passant]
        text = rng.choice(rare or list(moves))
        state = game.apply(state, moves[text], rng)
        board.push_uci(text)


@pytest.mark.parametrize(
    ("board", "moves", "winners", "reason"),
    [
        (None, "f2f3 e7e5 g2g4 d8h4", (1,), "checkmate"),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "f1f7", (), "stalemate"),
        ("7k/8/8/8/8/2b5/1r6/B6K w", "a1b2", (), "too few"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 149 90", "a1a2", (), "75 moves"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 149 90", "a1a8", (0,), "checkmate"),
        (None, "g1f3 g8f6 f3g1 f6g8 " * 4, (), "5 times"),
    ],
)
def test_endings(board, moves, winners, reason):
    outcome = played(moves, board).outcome
    assert outcome.winners == winners and reason in outcome.reason


@pytest.mark.parametrize("board", ["6nk/8/8/8/8/8/8/N6K w", "5b1k/8/8/8/8/8/8/1B5K w"])
def test_two_minor_pieces_can_mate(board):
    assert played("", board).outcome is None


def test_a_position_is_not_the_same_once_a_right_is_lost():
    def same(first, second, board=None):
        one, other = played(first, board), played(f"{first} {second}", board)
        return one.game.repetition(one.state) == other.game.repetition(other.state)

    assert not same("", "h1g1 h8g8 g1h1 g8h8", ROOKS)
    assert same("e2e4", "g8f6 g1f3 f6g8 f3g1")
    assert not same("e2e4 a7a6 e4e5 d7d5", "g1f3 g8f6 f3g1 f6g8")


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "empty"),
        ("8/8/8 w", "needs 8 ranks"),
        ("k7/8/8/8/8/8/8/K6 w", "rank 1 of the position must have 8 cells, not 7"),
        ("k7/8/8/8/8/8/8/K6X w", "'X', which is not a piece"),
        ("k7/8/8/8/8/8/8/K6P w", "pawn, which cannot stand on h1"),
        ("8/8/8/8/8/8/8/K6R w", "Black must have one king"),
        ("k7/8/8/8/8/8/8/K6R", "w or b"),
        ("k6R/8/8/8/8/8/8/K7 w", "Black is in check"),
        ("k7/8/8/8/8/8/8/4K2R w Q", "no rook"),
        ("k7/8/8/8/8/8/4K3/7R w K", "moved to e2"),
        ("k7/8/8/8/8/8/8/4K2R w X", "KQkq"),
        ("k7/8/8/8/8/8/8/4K2R w - e6", "no pawn has just passed"),
        ("k7/8/8/8/8/8/8/4K2R w - - -1 1", "'-1'"),
        (f"{ROOKS}\n{ROOKS}", "one line"),
    ],
)
def test_a_bad_fen_names_its_fault(fen, cause):
    with pytest.raises(parlour.BadInput, match=cause):
        parlour.start("chess", board=fen)


def test_a_fen_that_only_chess960_fits_is_chess960_unless_that_is_ruled_out():
    fen = "k7/8/8/8/8/8/8/3K3R w K"
    assert parlour.start("chess", board=fen).game.chess960
    with pytest.raises(parlour.BadInput, match="chess960"):
        parlour.start("chess", board=fen, chess960=False)


@pytest.mark.parametrize(
    "text", [f'[FEN "{ROOKS}"]', f"# mine\r\n {ROOKS}\r\n", ROOKS[:-4] + " id 1;"]
)
def test_a_fen_as_it_is_found(text):
    assert played("", text).state == played("", ROOKS).state


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        (None, "g1g3", "the knight moves by a leap of 1 by 2"),
        (None, "f1c4", "the pawn on e2 is in the way"),
        (None, "d1d2", "your own pawn is on d2"),
        (None, "e2d3", "only to capture"),
        (None, "e7e5", "no piece on e7"),
        (None, "e2e4q", "the pawn is not promoted there"),
        (None, "e1g1", "bishop on f1 is in the way of castling"),
        (
            "4r2k/8/8/8/8/8/4N3/4K3 w",
            "e2c3",
            "knight on e2 is pinned to your king by the rook on e8",
        ),
        ("4r2k/8/8/8/8/8/P7/4K3 w", "a2a3", "get out of check from the rook on e8"),
        ("3r3k/8/8/8/8/8/8/4K3 w", "e1d1", "would be in check from the rook on d8"),
        ("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "through check, and f1"),
        ("k5r1/8/8/8/8/8/8/4K2R w K", "e1g1", "into check, and g1"),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", "out of check"),
        ("k7/8/8/8/8/8/8/4K2R w -", "e1g1", "never moved"),
        ("k7/8/8/3pP3/8/8/8/4K3 w - -", "e5d6", "only straight after"),
        ("k7/8/8/r2pP2K/8/8/8/8 w - d6", "e5d6", "pinned"),
        ("k7/4P3/8/8/8/8/8/4K3 w", "e7e8", "the pawn must become"),
    ],
)
def test_refusals_teach(board, move, reason):
    with pytest.raises(parlour.IllegalMove, match=reason):
        played(move, board)


def test_castling_is_written_as_the_option_has_it():
    assert played("e1h1", ROOKS).moves == ["e1g1"]
    assert played("e1g1", ROOKS, chess960=True).moves == ["e1h1"]


def test_check_is_shown_and_the_board_faces_the_player():
    session = played("e2e4 f7f6 d1h5")
    scene = session.game.scene(session.state, 1)
    places = {place.id: place for place in scene.places}
    assert [p.id for p in scene.places if p.colour not in ("light", "dark")] == ["e8"]
    assert "check" in scene.prompt and places["e8"].y > places["e1"].y


def test_the_contract_holds_in_chess960():
    parlour.check("chess", games=1, length=60, options={"chess960": True})
    parlour.check("chess", games=1, length=9, board="r3k3/1P6/8/8/8/8/6p1/R3K2R w KQq -")
