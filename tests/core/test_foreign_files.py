"""Game files as other programs write them."""

import pytest

import parlour
from parlour import BadInput
from parlour._play.record import replay
from parlour.shell import board_of, read_export, write_export

NAMES = ["Zoë Müller", "François"]
SAMPLES = {
    "pgn": '[White "{}"]\n[Black "{}"]\n\n1. e4 e5 *\n',
    "pdn": '[Black "{}"]\n[White "{}"]\n\n1. 11-15 22-18 *\n',
    "sgf": "(;FF[4]GM[11]SZ[5]PB[{}]PW[{}];B[a1];W[b2])\n",
}


@pytest.fixture
def read(tmp_path):
    def read(ending, text, encoding="utf-8"):
        (file := tmp_path / f"game.{ending}").write_bytes(text.encode(encoding))
        return read_export(file)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("ending", SAMPLES)
def test_names_are_read_in_any_usual_encoding(read, ending, encoding):
    record = read(ending, SAMPLES[ending].format(*NAMES), encoding)
    assert [seat.name for seat in record.seats] == NAMES


@pytest.mark.parametrize("ending", SAMPLES)
def test_names_in_any_script_are_written_and_read_back(read, ending, tmp_path):
    record = read(ending, SAMPLES[ending].format("Алёна", "小林"))
    write_export(record, again := tmp_path / f"again.{ending}")
    assert [seat.name for seat in read_export(again).seats] == ["Алёна", "小林"]


def test_a_character_set_that_is_not_for_text_is_refused(read):
    with pytest.raises(BadInput, match="punycode"):
        read("sgf", f"(;GM[11]CA[punycode]C[{'a' * 500_000}];B[a1])")


@pytest.mark.parametrize("null", ["--", "Z0"])
def test_a_null_move_is_named(read, null):
    with pytest.raises(BadInput, match=f"at move 1, {null} is a null move"):
        read("pgn", f"1. e4 {null} 2. d4 *")


def test_a_start_that_only_chess960_has_is_chess960(read):
    fen = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"
    record = read("pgn", f'[SetUp "1"]\n[FEN "{fen}"]\n\n1. O-O *')
    assert (record.options["chess960"], record.moves) == (True, ("f1g1",))


@pytest.mark.parametrize(
    ("termination", "kind"),
    [
        ("Lunchtime won by resignation", "resigned"),
        ("Lunchtime won on time", "time"),
        ("Time forfeit", "time"),
    ],
)
def test_a_name_does_not_decide_how_a_game_ended(read, termination, kind):
    tags = f'[White "Lunchtime"]\n[Result "1-0"]\n[Termination "{termination}"]'
    assert read("pgn", f"{tags}\n\n1. e4 1-0").ending.kind == kind


def test_play_past_a_fifth_repetition_is_kept(read):
    record = read("pgn", "Nf3 Nf6 Ng1 Ng8 " * 6 + "e4 *")
    assert (len(record.moves), replay(record).position.outcome) == (25, None)


def test_a_move_number_needs_no_full_stop_before_castling(read):
    assert read("pgn", "1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 0-0 *").moves[-1] == "e1g1"


def test_an_epd_line_with_counts_is_a_position():
    session = parlour.start("chess", board="7k/8/8/8/8/8/8/K7 w - - ;D1 3 ;D2 9")
    assert session.summary()["places"]["a1"] == ["K"]
    session = parlour.start("chess", board="r6k/8/8/8/8/8/8/1K6 w - - hmvc 12; fmvn 30;")
    assert " 12 30" in board_of(session)


def test_the_next_move_shows_which_jump_was_meant(read):
    start = '[FEN "B:W6,7,14,15,32:B2"]\n\n'
    assert read("pdn", f"{start}1. 2x18 7-2 *").moves[0] == read("pdn", f"{start}2x9x18 *").moves[0]
    assert read("pdn", f"{start}1. 2x18 6-1 *").moves[0] == "e1xc3xe5"


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 0-0",
        "1. 11-15 % the usual\n22-18 *",
        "1. f6-e5 c3-d4 *",
        "/FEN B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12/ 1. 11-15 22-18 *",
    ],
)
def test_pdn_in_its_other_forms(read, text):
    assert read("pdn", text).moves == read("pdn", "1. 11-15 22-18 *").moves


def test_hex_in_its_other_forms(read):
    usual = read("sgf", "(;GM[11]SZ[5];B[b1];W[swap-pieces];B[c3];W[d2])")
    assert len(usual.moves) == 4
    assert len(read("sgf", "(;GM[11]SZ[5];B[b1];W[swap-pieces];W[c3];B[d2])").moves) == 4
    assert read("sgf", "(;FF[4]EV[hex.ch]SZ[5];W[cc];B[bd])").moves == ("c3", "b4")
    assert read("sgf", "(;SZ[19];B[dd])").game == "go"


def test_spider_says_when_too_few_cards_are_left_to_deal():
    lines = ["Foundations: C-K C-K S-K S-K H-K H-K D-K", "Stock: KD QD JD TD 9D 8D 7D 6D 5D 4D"]
    session = parlour.start("spider", board="\n".join([*lines, ": 3D", ": 2D AD", *[":"] * 8]))
    with pytest.raises(BadInput, match="too few cards are left"):
        session.play("draw")
