import subprocess
import sys

import pytest

import parlour
from parlour import Rng, Stop
from parlour._search.advisers import adviser_for
from parlour_lancelot import Lancelot
from parlour_lancelot.opponent import Opponent
from parlour_lancelot.opponent.deepening import Search
from parlour_lancelot.opponent.encoding import blank, decode, encode
from parlour_lancelot.opponent.evaluation import evaluate
from parlour_lancelot.opponent.ordering import ORDERING, list_moves, next_move
from parlour_lancelot.opponent.position import play, take_back, winners
from parlour_lancelot.opponent.search import PROVEN, WIN
from parlour_lancelot.opponent.transpositions import key_of

OPTIONS = [
    {},
    {"excalibur": True, "diagonals": True},
    {"size": 4, "target": 50, "excalibur": True},
    {"size": 5, "players": 3, "diagonals": True, "target": 2**63 - 1},
    {"size": 6, "players": 4, "excalibur": True, "supply": 4},
    {"size": 6, "players": 5, "diagonals": True, "shortest_diagonal": 6},
    {"size": 9, "diagonals": True, "shortest_diagonal": 4, "target": 2},
    {"size": 19, "players": 3, "excalibur": True, "diagonals": True, "supply": 12},
]


def random_game(game, rng):
    """Each state in which a move is due."""
    state = game.setup(rng)
    while game.outcome(state) is None:
        yield state
        moves = game.moves(state)
        # Left to chance, the sword would always go in the first few turns.
        moves = moves if rng.below(4) == 0 else [move for move in moves if "@" not in str(move)]
        state = game.apply(state, rng.choice(moves), rng)


def listed(game, position, captures_only=False):
    ordering = blank(ORDERING)
    ordering["shuffled"][:] = range(19)
    count = list_moves(position, ordering, -1, captures_only)
    codes = [next_move(ordering, 0, left) for left in range(count, 0, -1)]
    return {str(decode(game, code)): code for code in codes}


def facts(position):
    arrays = ("owner", "captured", "supply", "count", "filled", "empty")
    return position.seat, position.sword, key_of(position), [position[a].tolist() for a in arrays]


def stand_in(game, state, move):
    """The same move in the first empty row and column, where those are all alike."""
    square = game.grid.named(str(move).removeprefix("x@"))
    if game.diagonals or square is None:
        return str(move)

    def first_like(lines, number):
        empty = [n for n, line in enumerate(lines) if set(line.cells(state.board)) == {None}]
        return empty[0] if number in empty else number

    column = first_like(game.grid.columns, square.column)
    row = first_like(game.grid.rows, square.row)
    return "x@" * ("@" in str(move)) + game.grid.at(column, row).name


def forces_a_win(game, state, seat, plies):
    if outcome := game.outcome(state):
        return tuple(outcome.winners) == (seat,)
    quantifier = any if state.turns.seat == seat else all
    after = (game.apply(state, move, Rng(1)) for move in game.moves(state))
    return plies > 0 and quantifier(forces_a_win(game, s, seat, plies - 1) for s in after)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_kernels_play_by_the_rules(options):
    game, rng = Lancelot(**options), Rng("rules")
    for _ in range(2 if game.size > 6 else 8):
        for state in random_game(game, rng):
            position = encode(game, state)
            before, codes = facts(position), listed(game, position)
            assert set(codes) == {stand_in(game, state, move) for move in game.moves(state)}
            captures = listed(game, position, captures_only=True)
            for text in [*captures, *rng.shuffled(codes)[:3]]:
                after = game.apply(state, decode(game, codes[text]), rng)
                assert (text in captures) == (after.captured != state.captured)
                play(position, codes[text])
                assert facts(position) == facts(encode(game, after))
                outcome = game.outcome(after)
                seats = outcome.winners if outcome else ()
                assert winners(position) == sum(1 << seat for seat in seats)
                take_back(position, codes[text])
                assert facts(position) == before


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_search_gives_a_legal_move_and_leaves_the_position_as_it_was(options):
    game, rng = Lancelot(**options), Rng("legal")
    for state in random_game(game, rng):
        thought = Search(game, state, rng, positions=1000)
        assert str(thought.deepen()) in map(str, game.moves(state))
        assert facts(thought.position) == facts(encode(game, state))


@pytest.mark.parametrize("options", [{}, {"excalibur": True}, {"diagonals": True}], ids=str)
def test_it_finds_forced_wins(options):
    game, rng, found = Lancelot(size=4, target=2, **options), Rng("wins"), 0
    for state in (state for _ in range(8) for state in random_game(game, rng)):
        seat = state.turns.seat
        if forces_a_win(game, state, seat, 3) and not forces_a_win(game, state, seat, 1):
            thought = Search(game, state, rng, positions=50_000)
            thought.deepen()
            assert thought.value >= PROVEN
            found += 1
    assert found


@pytest.mark.parametrize("players", [2, 3])
def test_a_win_that_it_has_proved_holds_against_every_defence(players):
    game = Lancelot(players=players, size=4, target=2, excalibur=True)
    rng, proved = Rng("proofs"), 0
    for state in (state for _ in range(25) for state in random_game(game, rng)):
        thought = Search(game, state, rng, positions=5000)
        after, plies = game.apply(state, thought.deepen(), rng), WIN - thought.value
        if 1 < plies <= 5:
            assert forces_a_win(game, after, state.turns.seat, plies - 1)
            proved += 1
    assert proved


def test_it_returns_as_soon_as_it_has_a_win():
    session = parlour.start("lancelot", target=1)
    for move in ("a1", "b1", "c1", "h8"):
        session.play(move)
    session.play(session.hint(seconds=10**6))
    assert session.outcome.winners == (0,)


@pytest.mark.parametrize("glances", [0, 3])
def test_a_cancelled_search_still_gives_a_move(glances):
    game, answers = Lancelot(size=19, players=5), iter([False] * glances)
    state = game.setup(Rng(1))
    stop = Stop(10**6, lambda: next(answers, True))
    assert Opponent().choose(game, state, Rng(1), stop) in game.moves(state)


def test_its_generator_alone_decides_between_equal_moves():
    game = Lancelot()
    state = game.setup(Rng(1))
    first, again = ([Search(game, state, Rng(n), 500).deepen() for n in range(1, 9)] for _ in "12")
    assert first == again
    assert len(set(first)) > 3


@pytest.mark.parametrize("name", ["lancelot", "lancelot-board-edition"])
def test_it_is_the_adviser_for_lancelot(name):
    assert isinstance(adviser_for(parlour.start(name).game), Opponent)


def test_numba_is_loaded_late_and_a_new_process_compiles_nothing():
    Opponent().prepare()
    script = """if True:
        import sys, parlour
        session = parlour.start("lancelot", players=3, excalibur=True)
        assert not {"numba", "numpy"} & set(sys.modules)
        from numba.core.event import install_recorder
        with install_recorder("numba:compile") as compiled:
            session.play(session.hint(0.02))
            session.play(session.hint(0.02))
        assert not compiled.buffer
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=180)


@pytest.mark.parametrize("options", [{}, {"players": 3, "size": 6, "diagonals": True}])
def test_a_mod_inherits_the_kernels_judgement(options):
    game, rng = Lancelot(**options), Rng("judged")
    weights = Search(game, game.setup(rng), rng).search.weights
    for state in (state for _ in range(3) for state in random_game(game, rng)):
        for seat in range(game.players):
            worth = evaluate(encode(game, state), weights, seat)
            assert game.estimate(state, seat) == pytest.approx(worth / 100, abs=0.011)
        seat, moves = state.turns.seat, game.moves(state)
        gains = [m for m in moves if game.apply(state, m, rng).captured != state.captured]
        assert list(game.forcing_moves(state)) == gains
