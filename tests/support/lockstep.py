"""The kernel's rules and the table's, set against each other."""

from collections import Counter

from parlour import Rng
from parlour._search.boards.encoding.games import kernel_of
from parlour._search.boards.encoding.pieces import number_of
from parlour._search.boards.encoding.positions import (
    is_in_play,
    outline,
    outline_of,
    table_move,
    write_position,
)
from parlour._search.boards.encoding.records import Oversized
from parlour._search.boards.kernel.data import OVER, ROLL
from parlour._search.boards.kernel.rules.basics import kind_of
from parlour._search.boards.kernel.rules.game import judge, list_moves, play, when_stuck


def lockstep(game, chance, plies, games=1):
    """Play at random. Now and then the kernel is given the position afresh."""
    rules = game._parts.rules
    try:
        k = kernel_of(rules)
    except Oversized:
        return False
    for number in range(games):
        k.tracks, k.joins = bool(k.lines), k.only_adds and number % 2 == 0
        state, made = game.setup(Rng(chance.randrange(1, 999)))._replace(disputed=True), []
        write_position(k, rules, state)
        for _ in range(plies):
            if is_in_play(state) and chance.random() < 0.05:
                write_position(k, rules, state)
            outcome, result, count = game.outcome(state), judge(k), list_moves(k, False)
            result = result or (0 if count else when_stuck(k))
            assert result == (OVER + sum(1 << s for s in outcome.winners) if outcome else 0), made
            if outcome:
                break
            moves, own = game.moves(state), k.moves[:count].tolist()
            listed = Counter(outline(rules, state, move) for move in moves)
            outlines = Counter(outline_of(k, move) for move in own)
            # A piece with two ways to jump alike has each chain twice in the kernel.
            assert listed.keys() == outlines.keys(), (made, listed.keys() ^ outlines.keys())
            assert listed == outlines or k.jumps.any(), made
            move = chance.choice(own)
            made.append(str(meant := table_move(k, rules, state, moves, move)))
            state = game.apply(state, meant, Rng(chance.randrange(1, 999)))
            play(k, move | (kind_of(move) == ROLL) * (1 + sum(state.dice)) << 32, False)
            if k.family:
                assert k.held[: len(state.board)].tolist() == list(state.board), made
            else:
                assert k.board[: k.cells].tolist() == [
                    number_of(rules.plan, c) for c in state.board
                ], made
            assert (k.seat, *k.captured[: k.players]) == (state.turns.seat, *state.captured), made
    return True
