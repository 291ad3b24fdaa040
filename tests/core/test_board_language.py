"""The language of board games: its manual, its mistakes, and whatever can be said in it."""

import json
import random
import re
import shlex
import tomllib

import attrs
import pytest

import parlour
from parlour._play.record import record_of, replay
from parlour._store.exports import from_json, to_json
from parlour.kit.described_boards import DescribedBoard
from parlour.kit.grids import Grid
from parlour.shell import Draft, catalogue
from parlour_chess import Chess
from parlour_cli.group import launcher
from parlour_lancelot import Lancelot
from support.board_words import random_game
from support.mods import ROOT, write_examples, write_mod

MANUAL = (ROOT / "docs/boards.md").read_text("utf-8")
EXAMPLES = dict(
    re.findall(r"`([\w-]+\.(?:toml|py))`:\n\n```(?:toml|python)\n(.*?)```", MANUAL, re.S)
)
PAWNS = 'board = "4 by 4"\nends.lose = "have no move"\n[pieces.pawn]\nstart = "rank 1"\n'


def mine(text, moves="", **options):
    write_mod("mine.toml", text)
    assert catalogue().faults == []
    session = parlour.start("mine", deal=1, **options)
    for move in moves.split():
        session.play(move)
    return session


def test_the_manuals_examples_and_commands_work():
    assert len(EXAMPLES) == MANUAL.count("```toml") + MANUAL.count("```python")
    for name, text in EXAMPLES.items():
        write_mod(name, text)
    assert catalogue().faults == []
    for name in EXAMPLES:
        parlour.check(name.partition(".")[0].replace("_", "-"), games=1, length=8)
    for line in "".join(re.findall(r"```console\n(.*?)```", MANUAL, re.S)).splitlines():
        assert not launcher.main(shlex.split(line)[1:], standalone_mode=False), line


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (PAWNS + 'moves = "one step forwad"', r"line 5: pieces.pawn.moves must be .*slide"),
        (PAWNS + 'move = "one step"', "line 5: there is no key .*nearest is 'moves'"),
        (PAWNS + 'moves = "slide"\npromotes_to = "queen"', "line 6: there is no piece 'queen'"),
        (PAWNS + 'moves = "slide from rank 9"', "line 5: .*goes off the board"),
        (PAWNS + 'moves = "slide within camp"', "line 5: there is no region 'camp'"),
        (PAWNS + 'moves = "one step backward"', "the first player has no move"),
        (
            PAWNS + 'moves = "slide"\n[pieces.rook]\nmoves = "slide"',
            "line 7: no rook is ever in play",
        ),
        (PAWNS.replace("rank 1", "ranks 1 to 3") + 'moves = "slide"', "line 4: two sides start on"),
        ('board = "3 by 3"\nends.win = "4 in a row"', "line 2: .*does not fit"),
        ('board = "3 by 3"', "nobody can win"),
        ('board = "9000 by 9000"\nends.win = "3 in a row"', "line 1: .*at most 25 across"),
        ('board = "5 by 5"\nends.win = "checkmate"', "line 2: .*no piece has royal"),
        ('board = "5 by 5"\nends.win = "capture 3"', "line 2: .*nothing captures"),
        ('board = "pits, 6 a side"\nends.win = "3 in a row"', "line 2: .*another kind of board"),
        ('base = "gomoku"\ncaptures.lead = 3', "line 2: captures.lead does nothing"),
        ('base = "chess"\nends.win = "king reaches e1"', "line 2: the game is over before"),
        ('base = "kalah"\nturn.swap = true', "line 2: turn.swap does nothing"),
        ('base = "y"\ncells.blocked = "m13"', "line 2: .*m13, which is not on this board"),
        ('base = "go"\nends.win = ["capture 9", "dance"]', "line 2: .*not 'dance'"),
        ('base = "hex"\nplayers = 3', "too few sides"),
        ('base = "ludo"\nrace.enter_on = 7', "line 2: the dice can never"),
        ('board = "{size} by 5"\nends.win = "3 in a row"', "line 1: .choices. has no 'size'"),
        ('base = "lancelot"\nsize = 9', "line 2: size is an option"),
        (
            'board = "25 by 25"\nends.lose = "have no move"\npieces.a = { start = "rank 1", '
            'moves = "anywhere" }',
            "too many moves",
        ),
    ],
)
def test_a_mistake_is_told_with_its_line(text, told):
    write_mod("mine.toml", text)
    (fault,) = catalogue().faults
    assert re.search(rf"mine\.toml: .*{told}", fault.message), fault.message


@pytest.mark.parametrize(
    ("way", "ends"),
    [
        ("leap 1 by 2 forward", "a4 b5 d5 e4"),
        ("leap 1 by 2 straight forward", "b5 d5"),
        ("one square forward diagonally", "b4 d4"),
        ("step forward, sideways", "b3 c4 d3"),
        ("like a bishop forward", "a5 b4 d4 e5"),
        ("one or two steps vertically", "c1 c2 c4 c5"),
        ("slide as far as possible horizontally", "a3 e3"),
    ],
)
def test_a_way_as_people_say_it(way, ends):
    piece = f'pieces.man = {{ start = {{ first = "c3", second = "a2" }}, moves = "{way}" }}'
    session = mine(f'board = "5x5"\n{piece}\nends.win = "reach the last row"')
    assert sorted(move[3:] for move in session.legal_moves()) == ends.split()


def test_a_square_wins_and_a_blocked_cell_says_so():
    session = mine(
        'board = "4 by 4"\ncells.blocked = "d1"\nends.win = ["4-in-a-line", "make a square"]',
        "a1 d4 a2 c4 b1 d3",
    )
    with pytest.raises(parlour.IllegalMove, match="d1 is blocked"):
        session.play("d1")
    session.play("b2")
    assert session.outcome.winners == (0,)


def test_a_lancelot_file_changes_the_lead_the_swords_and_the_way_to_win():
    text = 'base = "lancelot"\ncaptures.lead = 3\nplacing.swords = 2\nends.win = "capture 1"'
    session = mine(text, "x@h8 a1 a2 x@g7 a3 c5 a4 c6 a5")
    assert session.outcome.winners == (0,) and session.state.captured == (1, 0)
    assert list(catalogue().find("mine").options) == [
        "players",
        "diagonals",
        "size",
        "supply",
        "shortest_diagonal",
    ]


def test_a_chain_reaction_in_a_file_is_the_tutorials():
    write_examples()
    file, chance = mine('base = "lancelot"\ncaptures.chain = true', target=30), random.Random(1)
    python, chained = parlour.start("chain-lancelot", target=30), False
    plain = Lancelot(target=30)
    while not file.outcome:
        move, before = chance.choice(file.game.moves(file.state)), file.state
        file.play(str(move))
        python.play(str(move))
        assert file.state.board == python.state.board
        chained |= plain.apply(before, move, None).board != file.state.board
    assert chained


def test_teams_share_a_line_and_a_loser_of_three_drops_out():
    teams = 'board = "4 by 4"\nplayers = 4\nteams = 2\nends.win = "3 in a row"'
    assert mine(teams, "a1 d4 a2 c4 a3").outcome.winners == (0, 2)
    misere = mine('board = "5 by 5"\nplayers = 3\nends.lose = "2 in a row"', "a1 c1 e1 a2 c3 e3")
    assert (misere.outcome, misere.to_move) == (None, 1)


def test_a_save_opens_when_its_file_has_changed_or_gone(home):
    session = mine('base = "go"\ncaptures.fate = "turned"', "a2 a1 b1", size=9, komi=6.5)
    saved = to_json(record_of(session._line))
    for change in (lambda path: path.write_text('base = "chess"'), lambda path: path.unlink()):
        change(home / "mods/mine.toml")
        line = replay(from_json(saved))
        assert (line.position.state, line.game.komi) == (session.state, "6.5")
    assert json.loads(saved)["description"]["captures.fate"] == "turned"


def test_a_subclass_lays_its_words_over_those_that_it_inherits():
    class Crowd(Lancelot):
        id = "crowd"
        description = "players = 3"

    class Short(Chess):
        id = "short"
        description = 'board = "8 by 6"\nshuffled = false'

    assert (parlour.start(Crowd).game.size, parlour.start(Crowd).game.players) == (10, 3)
    with pytest.raises(parlour.BadInput, match="no option 'chess960'"):
        parlour.start(Short, chess960=True)
    parlour.check(Short, games=1, length=10)


def test_a_subclass_may_have_its_own_grid_options_and_moves():
    @attrs.frozen
    class Narrow(Lancelot):
        id = "narrow"
        grid = Grid(3, 5)
        limit: int = parlour.option(2, "Moves that are offered.", between=(1, 9))

        def moves(self, state):
            return super().moves(state)[: self.limit]

    assert parlour.start(Narrow, limit=4).legal_moves() == ["a1", "b1", "c1", "a2"]
    assert issubclass(Narrow, DescribedBoard)
    parlour.check(Narrow, games=1, length=10)


def test_the_form_reads_back_its_own_text_and_saves_what_it_shows(home):
    for name in ("xiangqi", "hnefatafl", "ludo", "oware", "reversi"):
        draft = Draft(listing := catalogue().find(name))
        for field in (field for fields in draft.sections().values() for field in fields):
            draft.type(field.key, field.text)
            assert draft.listing is listing, field.key
    draft = Draft(catalogue().find("chess"))
    draft.type("kinds", "pawn, knight, bishop, rook, queen, king, camel")
    draft.type("pieces.camel.moves", "leap 1 by 3, one step sideways")
    draft.type("pieces.camel.start", "white: a3; black: h6")
    draft.type("ends.win", "reach the far rank, checkmate")
    written = tomllib.loads((home / f"mods/{draft.save('Camels')}.toml").read_text())
    assert written["ends"] == {"win": ["reach the far rank", "checkmate"]}
    assert {"a3b6", "a3b3"} < set(parlour.start("camels").legal_moves())


@pytest.mark.parametrize("seed", range(30))
def test_any_words_are_refused_or_make_a_sound_game(seed):
    parlour.check(random_game(random.Random(seed)), games=1, length=14)


def test_a_king_that_castles_where_it_stands_cannot_castle_again():
    session = parlour.start("chess", board="4k3/8/8/8/8/8/8/1R4KR w HB - 0 1", chess960=True)
    session.play("g1h1")
    assert not session.state.castles


@pytest.mark.parametrize("way", ["like a rook", "jump"])
def test_a_way_for_a_small_army_gives_no_check_in_a_large_one(way):
    def moves(most):
        return mine(
            f"""board = "4 by 4"
            setup = "3g/4/1K2/1g2"
            pieces.king = {{ royal = true, takes = "one step backward", moves = "leap 2" }}
            pieces.guard = {{ takes = "{way} when down to {most}", hand = {{ first = 1 }} }}
            ends.win = "checkmate"
            """
        ).legal_moves()

    assert "a4" in moves(1)
    assert "a4" not in moves(2)
