"""SAN and PGN, beside python-chess."""

import io

import attrs
import chess
import chess.pgn
import pytest

import parlour
from parlour import BadInput, IllegalMove
from parlour.shell import Ending, Seat, games_in, read_export, write_export
from parlour_chess import Chess
from support.players import seated

ANNOTATED = """\
% an escaped line
[Event "A \\"friendly\\" [blitz]"]
[White "Player, Zoë"]
[Black "?"]
[Result "0-1"]

{A comment (with a bracket,
[Not "a tag"] and 1-0} 1.e4 $1 e5!? (1...c5 2.Nf3 (2.c3 {)} d5) d6) 2. Nf3 ; 2. f4 {
2... Nc6 3 Bb5 a6?! 4.O-O +- 0-1

[FEN "4k3/P7/8/8/8/8/8/4K2R b K - 0 40"]
[Result "*"]

40... Kd7 41. a8=N *

[White "Wrong"]

1. e4 e5 2. Ke3 *
"""


def random_game(number, plies=120):
    session, rng = parlour.start("chess", deal=number, chess960=bool(number % 2)), parlour.Rng("x")
    while not session.outcome and len(session.moves) < plies:
        session.play(rng.choice(session.legal_moves()))
    return session


@pytest.mark.parametrize("number", range(1, 3))
def test_every_move_is_written_and_read_as_python_chess_does(number):
    line = random_game(number)._line
    board = chess.Board(line.game.write_position(line.states[0]), chess960=line.game.chess960)
    for index, played in enumerate(line.moves):
        position = line.at(index)
        for move in list(position.legal)[index % 3 :: 3]:
            san = board.san(chess.Move.from_uci(move))
            assert position.written(move) == san
            assert position.recognise(san) == [move]
        board.push_uci(played)


THREE_QUEENS = "6k1/1P6/8/3pP3/Q2Q4/2p5/QP1B4/R3K2R w KQ d6 0 1"


@pytest.mark.parametrize(
    ("typed", "move", "written"),
    [
        ("Qa4c4", "a4c4", "Qa4c4"),
        ("qd4-c4", "d4c4", "Qdc4"),
        ("♕2c4", "a2c4", "Q2c4"),
        ("0-0", "e1g1", "O-O"),
        ("ooo", "e1c1", "O-O-O"),
        ("exd6 e.p.", "e5d6", "exd6+"),
        ("bc3", "b2c3", "bxc3"),
        ("Bc3", "d2c3", "Bxc3"),
        ("be3", "d2e3", "Be3"),
        ("b8Q", "b7b8q", "b8=Q+"),
        ("1. b8=b!?", "b7b8b", "b8=B"),
        ("B2B4", "b2b4", "b4"),
    ],
)
def test_moves_as_people_type_them(typed, move, written):
    sitting = seated(parlour.start("chess", board=THREE_QUEENS), "A", "B")
    event = sitting.play(0, typed)
    assert (event.move, event.written, event.words) == (move, written, f"A plays {written}")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Qc4", "write Q2c4, Qa4c4 or Qdc4"),
        ("b8", "must become a queen"),
        ("Nf3", "you have no knight"),
        ("Rh1-g2", "the rook moves any distance"),
        ("Ra3", "the queen on a2 is in the way"),
        ("e6=Q", "is not promoted there"),
    ],
)
def test_a_refusal_of_san_teaches(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        parlour.start("chess", board=THREE_QUEENS).play(typed)


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_of_several_annotated_games(tmp_path, encoding, newline):
    (path := tmp_path / "club.PGN").write_text(ANNOTATED, encoding=encoding, newline=newline)
    first, second, third = games_in(path)
    assert first.title == 'Player, Zoë – ?, A "friendly" [blitz], 0-1'
    record = first.record()
    assert " ".join(record.moves) == "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1"
    assert [seat.name for seat in record.seats] == ["Player, Zoë", "Player 2"]
    assert record.ending == Ending("resigned", 0)
    assert (second.record().moves, second.record().ending) == (("e8d7", "a7a8n"), None)
    with pytest.raises(BadInput, match=r"game 3 \(Wrong – \?\): at move 2, cannot play 'Ke3'"):
        third.record()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "holds no game"),
        ("1. e4 {e5", "comment that is never closed"),
        ("1. e4 (1. d4 e5", "variation that is never closed"),
        ("1. e4 ) e5", "closes no variation"),
        ("1. e4 e5 1-0 2. Nf3", "moves after its result"),
        ('[Variant "Bughouse"] 1. e4', "no such game"),
        ('[FEN "8/8 w"] *', "8 ranks"),
        ("[FEN 4k3/8/8/8/8/8/8/R3K3 w] 1. Kd1", "is not written as"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "at move 3, cannot play 'a3': the game is over"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(tmp_path, text, reason):
    (path := tmp_path / "game.pgn").write_text(text)
    with pytest.raises(BadInput, match=reason):
        read_export(path)


@pytest.mark.parametrize(
    ("number", "ending", "result"),
    [(1, Ending("resigned", 1), "1-0"), (2, Ending("time", 0), "0-1"), (4, None, "*")],
)
def test_an_export_is_read_by_python_chess_and_by_parlour(tmp_path, number, ending, result):
    seats = (Seat('"A"] \\ {', None, 0), Seat("Ж", None, 1))
    record = seated(random_game(number, 41), "A", "B").record()
    record = attrs.evolve(record, seats=seats, ending=ending)
    write_export(record, path := tmp_path / "game.pgn")
    text = path.read_text("utf-8-sig")
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert tuple(move.uci() for move in theirs.mainline_moves()) == record.moves
    assert (theirs.errors, theirs.headers["Result"]) == ([], result)
    assert '[White "\\"A\\"] \\\\ {"]' in text
    ours = read_export(path)
    assert (ours.moves, ours.seats, ours.ending) == (record.moves, seats, ending)
    assert ours.options == record.options


@pytest.mark.parametrize(("times", "kind"), [(1, "agreed"), (2, "claimed")])
def test_a_draw_was_claimed_if_it_could_be(tmp_path, times, kind):
    (path := tmp_path / "game.pgn").write_text("Nf3 Nf6 Ng1 Ng8 " * times + "1/2-1/2")
    assert read_export(path).ending.kind == kind


def test_who_can_still_win_as_python_chess_judges():
    game, armies = Chess(), ["", "N", "B", "NN", "BB", "B1B", "BN", "R", "Q", "P"]
    for white in armies:
        for black in armies:
            ranks = [f"{army}{8 - len(army)}".replace("11", "2") for army in (black.lower(), white)]
            fen = f"7k/8/{ranks[0]}/8/8/{ranks[1]}/8/4K3 b - - 0 1"
            state, board = game.read_position(fen), chess.Board(fen)
            for seat, colour in enumerate((chess.WHITE, chess.BLACK)):
                assert game.can_win(state, seat) != board.has_insufficient_material(colour), fen
