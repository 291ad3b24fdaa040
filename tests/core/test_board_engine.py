"""The engine that plays every board file. Its searches here are limited by work, not by time."""

import random
import subprocess
import sys
from functools import cache
from itertools import count

import pytest

import parlour
from parlour import Rng, Stop
from parlour._search import boards
from parlour._search.boards.engine import Work
from parlour._search.boards.kernel.data import KERNEL, MEMORY
from parlour._search.boards.kernel.search.features import PROVEN, WIN
from parlour._search.boards.levels import engine_of
from parlour._search.computers.opponents import choose_move
from parlour.shell import LEVELS
from support.board_words import random_game
from support.mods import write_examples, write_mod


def at(game, moves="", **start):
    session = parlour.start(game, **(start if "board" in start else {"deal": 1, **start}))
    for move in moves.split():
        session.play(move)
    return session


def thought(session, work=20_000, state=None, seed=1):
    """Its move, and the kernel that found it."""
    engine, state = engine_of(session._line), state or session.state
    return engine.choose(
        state, session.game.moves(state), seed, Stop(600), Work(work, work)
    ), engine.k


def random_states(game, rng, games):
    for _ in range(games):
        state = game.setup(rng)
        while game.outcome(state) is None:
            yield state
            state = game.apply(state, rng.choice(game.moves(state)), rng)


def forces_a_win(game, state, seat, plies):
    if outcome := game.outcome(state):
        return tuple(outcome.winners) == (seat,)
    quantifier = any if state.turns.seat == seat else all
    after = (game.apply(state, move, Rng(1)) for move in game.moves(state))
    return plies > 0 and quantifier(forces_a_win(game, s, seat, plies - 1) for s in after)


@pytest.mark.parametrize("seed", range(2))
def test_it_has_a_legal_move_in_any_description(seed):
    chance = random.Random(seed)
    for _ in range(8):
        session = parlour.start(random_game(chance, 8), deal=1)
        while not session.outcome and len(session.moves) < 16:
            session.play(
                choose_move(session._line, chance.choice(["1", "3", "4", "random", "hard"]), 0.002)
            )


@pytest.mark.parametrize(
    ("fen", "best"),
    [
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "d5d8"),  # a queen given for mate
        ("8/2q1P1k1/8/8/8/8/P7/7K w", "e7e8n"),  # only a knight forks
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "a1a8"),  # mate outranks the fifty moves
    ],
)
def test_at_chess_it_finds(fen, best):
    assert str(thought(at("chess", board=fen), 60_000)[0]) == best


def test_it_repeats_a_position_to_save_a_lost_game():
    move, k = thought(at("chess", "f1e3 h8h7 e3f1 h7h8", board="qq5k/8/8/8/8/8/5PPP/5NK1 w"))
    assert (str(move), k.best_value) == ("f1e3", 0)


def test_it_mates_with_a_rook():
    session = at("chess", board="8/8/8/4k3/8/8/8/R3K3 w")
    while not (session.outcome or session.game.draw_claim(session.state)):
        session.play(str(thought(session, 2000 if session.to_move else 30_000)[0]))
    assert session.outcome.winners == (0,)


@pytest.mark.parametrize("options", [{}, {"excalibur": True}, {"diagonals": True}], ids=str)
def test_it_finds_the_forced_wins_of_lancelot(options):
    session, found = at("lancelot", size=4, target=2, **options), 0
    for state in random_states(game := session.game, Rng("wins"), 5):
        if forces_a_win(game, state, state.turns.seat, 3):
            assert thought(session, 50_000, state)[1].best_value >= PROVEN
            found += 1
    assert found


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("lancelot", {"size": 4, "target": 2, "excalibur": True}),
        ("four-in-a-row", {"columns": 5, "rows": 4}),
        ("three-mens-morris", {}),
    ],
)
def test_a_win_that_it_has_proved_holds_against_every_defence(game, options):
    session, proved = at(game, **options), 0
    for state in random_states(session.game, Rng("proofs"), 8):
        move, k = thought(session, 3000, state)
        if 1 < (plies := WIN - k.best_value) <= 4:
            after = session.game.apply(state, move, Rng(1))
            assert forces_a_win(session.game, after, state.turns.seat, plies - 1)
            proved += 1
    assert proved


def test_at_hex_it_keeps_every_win_that_the_rules_can_prove():
    session, tried = at("hex", size=4, swap=False), set()
    game = session.game

    @cache
    def wins(state, move):
        then = game.apply(state, move, None)._replace(ids=())
        return bool(game.outcome(then)) or not any(wins(then, m) for m in game.moves(then))

    for state in random_states(game, Rng("positions"), 25):
        if state.played in (8, 9) and sum(wins(state, m) for m in game.moves(state)) in (1, 2):
            assert wins(state, thought(session, 3000, state)[0])
            tried.add(state.turns.seat)
    assert tried == {0, 1}


@pytest.mark.parametrize(("opening", "swaps"), [("d4", True), ("a1", False)])
def test_it_swaps_only_a_strong_opening(opening, swaps):
    assert (thought(at("hex", opening, size=7), 10_000)[0] == "swap") == swaps


def test_at_go_it_captures_a_dead_stone_before_it_passes():
    walls = " ".join(f"f{row} g{row}" for row in range(1, 10))
    session = at("go", f"{walls} c3 h2 c7 h8 d5 h5 b5 j5 e5 a9", size=9)
    dead = session.game.grid.named("a9")
    while (move := str(thought(session, 1500)[0])) != "pass":
        session.play(move)
        session.play("pass")
    assert session.state.board[dead] is None
    assert {move for move in session.moves[28:] if move < "f"} == {"a8", "b9"}


def test_compulsory_captures_cannot_take_a_level_far_past_its_work():
    write_mod("mine.toml", 'base = "clobber"\ncaptures.compulsory = true')
    for game in ("fanorona", "mine"):
        assert thought(at(game), 1)[1].nodes < 30_000


def test_with_no_time_at_all_it_still_wins_and_blocks():
    assert at("gomoku", "h8 a15 i8 c15 j8 e15 k8 g15").hint(0) in ("g8", "l8")
    assert at("gomoku", "h8 g8 i8 c15 j8 e15 k8").hint(0) == "l8"
    assert at("y", "a1 c1 a2 b2", size=3, swap=False).hint(0) == "a3"


def test_it_returns_as_soon_as_it_has_a_win():
    session = at("lancelot", "a1 b1 c1 h8", target=1)
    session.play(session.hint(seconds=10**6))
    assert session.outcome.winners == (0,)


@pytest.mark.parametrize("looks", [0, 3])
@pytest.mark.parametrize("game", ["chess", "go", "ludo"])
def test_a_cancelled_search_still_gives_a_move(game, looks):
    session, asked = at(game), count()
    move = choose_move(session._line, "hard", 10**6, cancelled=lambda: next(asked) >= looks)
    assert move in session.legal_moves()


@pytest.mark.parametrize("game", ["lancelot", "hex"])
def test_below_the_top_a_level_follows_from_the_deal_alone(game):
    first, again = ([choose_move(at(game, deal=n)._line, "4") for n in range(1, 9)] for _ in "12")
    assert first == again
    assert len(set(first)) > 2


@pytest.mark.parametrize("level", LEVELS[1:-1])
def test_no_level_misses_a_win_on_offer(level):
    assert choose_move(at("four-in-a-row", "a b a b a c")._line, level) == "a"
    assert choose_move(at("chess", "f2f3 e7e5 g2g4")._line, level) == "d8h4"


@pytest.mark.parametrize(("game", "options"), [("breakthrough", {}), ("y", {"size": 9})])
def test_a_level_beats_one_well_below_it(game, options):
    for weak, strong in (("random", "1"), ("1", "5")):
        played = list(parlour.match(game, [strong, weak], 6, options=options))
        assert sum(each.winners == (0,) for each in played) >= 5


def test_a_rule_in_python_gets_generic_search_and_a_file_gets_the_engine():
    write_examples()
    write_mod("mine.toml", 'base = "lancelot"\ncaptures.chain = true')
    assert boards.player_for(at("mine")._line, 1)
    assert not boards.player_for(at("chain-lancelot")._line, 1)


def test_two_cores_keep_within_the_memory_allowed():
    assert 2 * (KERNEL.itemsize + MEMORY.itemsize) < 256 * 2**20


def test_numba_is_loaded_late_and_a_new_process_compiles_nothing():
    boards.compile_kernel()
    script = """if True:
        import sys, parlour
        from parlour._search.computers.opponents import choose_move
        session = parlour.start("lancelot", players=3, excalibur=True)
        session.play(choose_move(session._line, "easy", is_compiling=True))
        assert not {"numba", "numpy"} & set(sys.modules)
        from numba.core.event import install_recorder
        with install_recorder("numba:compile") as compiled:
            session.play(session.hint(0.02))
        assert "parlour._search.boards.engine" in sys.modules and not compiled.buffer
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=180)
