"""The compiled chess opponent."""

import pytest

import parlour
from parlour_chess import Chess
from parlour_chess.opponent.board import key_of, list_moves, play
from parlour_chess.opponent.deepening import Search, code_of
from parlour_chess.opponent.evaluation import evaluate
from support.chess_positions import PERFT

GAME = Chess(chess960=True)


def thought(state, positions=30_000):
    return Search(GAME, state, parlour.Rng("test"), positions)


def legal(boards, ply):
    """Each legal move, while the next ply's board shows it."""
    moves = boards["moves"][ply, : list_moves(boards, ply, False)].tolist()
    return (move for move in moves if play(boards, ply, move))


@pytest.mark.parametrize(("fen", "depth", "count"), PERFT)
def test_published_counts(fen, depth, count):
    def perft(ply):
        return sum(perft(ply + 1) if ply + 1 < depth else 1 for _ in legal(boards, ply))

    boards = thought(GAME.read_position(fen)).search.boards
    assert perft(0) == count


@pytest.mark.parametrize("number", range(6))
def test_its_moves_and_keys_are_the_games(number):
    rng = parlour.Rng(f"game {number}")
    state = GAME.setup(rng)
    boards = thought(state).search.boards
    for ply in range(60):
        moves = GAME.moves(state)
        if not moves:
            break
        assert sorted(legal(boards, ply)) == sorted(map(code_of, moves))
        if state.passant or boards["passant"][ply] == 127:
            assert key_of(boards, ply) == key_of(
                thought(state._replace(earlier=())).search.boards, 0
            )
        move = rng.choice([move for move in moves if move.partner] or moves)
        play(boards, ply, code_of(move))
        state = GAME.apply(state, move, rng)


@pytest.mark.parametrize("fen", [fen for fen, _, _ in PERFT])
def test_it_judges_both_colours_alike(fen):
    men, side = fen.split()[:2]
    mirrored = "/".join(men.swapcase().split("/")[::-1])
    states = map(GAME.read_position, (f"{men} {side}", f"{mirrored} b"))
    one, other = (evaluate(thought(state).search.boards, 0) for state in states)
    assert abs(one - other) <= 2  # division rounds down


@pytest.mark.parametrize(
    ("fen", "best"),
    [
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "d5d8"),  # a queen given for mate
        ("8/2q1P1k1/8/8/8/8/P7/7K w", "e7e8n"),  # only a knight forks
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "a1a8"),  # mate outranks the fifty moves
    ],
)
def test_it_finds(fen, best):
    assert str(thought(GAME.read_position(fen)).deepen()) == best


def test_it_repeats_a_position_to_save_a_lost_game():
    session = parlour.start("chess", board="qq5k/8/8/8/8/8/5PPP/5NK1 w")
    for move in ("f1e3", "h8h7", "e3f1", "h7h8"):
        session.play(move)
    saving = thought(session.state)
    assert (str(saving.deepen()), saving.value) == ("f1e3", 0)


def test_it_mates_with_a_rook():
    state = GAME.read_position("8/8/8/4k3/8/8/8/R3K3 w")
    while not (GAME.outcome(state) or GAME.draw_claim(state)):
        state = GAME.apply(
            state, thought(state, 30_000 if state.turns.seat == 0 else 3000).deepen(), None
        )
    assert GAME.outcome(state).winners == (0,)


def test_a_cancelled_search_ends_with_a_legal_move():
    state = GAME.setup(parlour.Rng(1))
    assert thought(state, 2**62).until(parlour.Stop(1e6, lambda: True)) in GAME.moves(state)
