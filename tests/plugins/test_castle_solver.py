"""The Castle solver against the rules themselves.

To compare far more positions, set SOLVER_ROUNDS to a larger number.
"""

import itertools
import os
import random
import subprocess
import sys
import tracemalloc
from collections import Counter

import numpy as np
import pytest

import parlour
from parlour import Rng, Stop
from parlour._catalogue.registry import catalogue
from parlour._search.advisers import adviser_for
from parlour.kit.cards import SUITS, Card
from parlour.kit.patience import Transfer
from parlour_castle import Castle
from parlour_castle.solver import OpenSolver, moves, solving
from parlour_castle.solver.bits import has, number
from parlour_castle.solver.notation import transfers
from parlour_castle.solver.position import encode, place
from parlour_castle.solver.rules import rules_of
from parlour_freecell import FreeCell
from support.positions import CASES, SEVENTEEN, board

ROUNDS = int(os.environ.get("SOLVER_ROUNDS", "1"))
PLAIN_LIMIT = 400 if ROUNDS == 1 else 800
MEMORY = 64 << 20
RNG = Rng(1)
CHOICES = {
    "direction": ("down", "both"),
    "suit": ("any", "same", "alt"),
    "wrap": (False, True),
    "empty": ("any", "king", "none"),
    "base": ("ace", "chosen", "first"),
    "foundation_suit": ("same", "any"),
    "group": ("single", "run", "suited"),
    "take_back": (False, True),
}
COMBINATIONS = [dict(zip(CHOICES, v, strict=True)) for v in itertools.product(*CHOICES.values())]
COVERED = [o for o in COMBINATIONS if OpenSolver().covers(Castle(aces="mixed", **o))]
# Only the blurred game proves this deal lost in little memory, and only the last search wins that.
SHUFFLING_LOSS, HARD_WIN = 4295, 4552


def never():
    return False


def castle(options, chance, piles):
    cells, side = chance.choice((0, 0, 0, 1, 2)), chance.choice(("none", "none", "2x1"))
    return Castle(aces="mixed", piles=piles, cells=cells, side=side, **options)


def ending(game, chance, cards):
    """A position with this many cards still out, dealt at random."""
    base = 0 if game.base == "ace" else chance.randrange(13)
    homes = [[] for _ in SUITS]
    for height in range(13):
        suits = chance.sample(list(SUITS), 4) if game.foundation_suit == "any" else SUITS
        for home, suit in zip(homes, suits, strict=True):
            home.append(Card((base + height) % 13 + 1, suit))
    ids = game.setup(RNG).ids
    piles = {i: [] for i in ids} | {f"f{n}": home for n, home in enumerate(homes, 1)}
    # Uneven foundations are what make a card unsafe to play.
    odds = [chance.choice((1, 2, 4)) for _ in homes]
    out = [
        chance.choices(homes, [w * bool(h) for w, h in zip(odds, homes, strict=True)])[0].pop()
        for _ in range(cards)
    ]
    tidiness = chance.choice((3, 8, 50))
    for _, card in sorted((n + chance.uniform(0, tidiness), card) for n, card in enumerate(out)):
        room = [
            i for i in ids if i[0] == "t" or (i[0] != "f" and len(piles[i]) < 1 + (i[0] == "r"))
        ]
        piles[chance.choice(room)].append(card)
    return game.setup(RNG)._replace(piles=tuple(tuple(piles[i]) for i in ids))


def winnable(game, state):
    """By plain exhaustive search, or None if there are too many positions."""
    seen, stack = {state}, [state]
    while stack and len(seen) < PLAIN_LIMIT:
        state = stack.pop()
        if sum(map(len, state.group("f"))) == 52:
            return True
        for move in sorted(game.moves(state), key=lambda move: move.target == "f"):
            if (after := game.apply(state, move, RNG)) not in seen:
                seen.add(after)
                stack.append(after)
    return None if stack else False


def wins(game, state, line):
    for text in line:
        state = game.apply(state, {str(move): move for move in game.moves(state)}[text], RNG)
    return game.outcome(state).winners


def compare(game, state, tally):
    """Check the verdict, and each pruning rule by itself, against exhaustive search."""
    solver = solving.Plan(rules_of(game), state, never, MEMORY)
    if (truth := winnable(game, state)) is None:
        return
    found = solving.solve(game, state, never, MEMORY)
    if found.verdict == "unknown" and game.take_back:  # which can make even a small position vast
        tally["unknown"] += 1
        return
    assert found.verdict == ("won" if truth else "lost"), (game, state)
    tally[found.verdict] += 1
    if solver.lost_when_blurred():
        assert not truth, (game, state)
        tally["lost when blurred"] += 1
    if truth:
        assert wins(game, state, found.moves)
        rules = rules_of(game)
        safe = moves.safe_cards(encode(state, rules), rules)
        for source, pile in zip(state.ids, state.piles, strict=True):
            if pile and has(safe, number(pile[-1])):
                after = game.apply(state, Transfer(source, "f"), RNG)
                assert winnable(game, after) is not False, (game, state)
                tally["safe move"] += 1


@pytest.mark.parametrize("suit", CHOICES["suit"])
@pytest.mark.parametrize("direction", CHOICES["direction"])
def test_small_positions_agree_with_exhaustive_search(direction, suit):
    chance, tally = random.Random(direction + suit), Counter()
    for options in COVERED * 3 * ROUNDS:
        if (options["direction"], options["suit"]) == (direction, suit):
            game = castle(options, chance, piles=chance.randint(2, 4))
            compare(game, ending(game, chance, chance.randint(7, 16)), tally)
    print(tally)
    assert min(tally["won"], tally["lost"]) > 20 and tally["safe move"]
    assert suit == "same" or tally["lost when blurred"] > 10


def test_positions_with_the_base_still_to_choose_agree_with_exhaustive_search():
    chance, tally = random.Random(1), Counter()
    for options in chance.choices([o for o in COVERED if o["base"] != "ace"], k=60 * ROUNDS):
        game = castle(options, chance, piles=chance.randint(2, 3))
        compare(game, ending(game, chance, 52), tally)
    print(tally)
    assert min(tally["won"], tally["lost"]) > 3


def test_the_edge_of_defeat_is_where_exhaustive_search_puts_it():
    """Unsound pruning shows in positions with few ways to win, so wander to the last such."""
    chance, tally = random.Random(3), Counter()
    for _ in range(400 * ROUNDS):
        suit, piles = chance.choice(("any", "any", "alt")), chance.randint(3, 5)
        game = Castle(piles=piles, suit=suit, group=chance.choice(CHOICES["group"]))
        state = ending(game, chance, chance.randint(4 * piles, 6 * piles))
        for step in range(15):
            solver = solving.Plan(rules_of(game), state, never, MEMORY)
            if solver.solve().verdict == "lost":
                tally[winnable(game, state) if step else "dealt lost"] += 1
                break
            assert not solver.lost_when_blurred(), (game, state)
            if not (legal := game.moves(state)):
                break
            state = game.apply(state, chance.choice(legal), RNG)
    print(tally)
    assert not tally[True] and tally[False] > 20


@pytest.mark.parametrize(
    "piles", [("KC KD KS QS", "QC TC JC QD"), ("KS QS KC", "KD TS JS 9S QD")], ids=" / ".join
)
def test_a_card_is_not_safe_just_because_its_guests_are_due_home(piles):
    game, tally = Castle(piles=2, suit="alt"), Counter()
    compare(game, game.read_position(board(*piles, count=2)), tally)
    assert tally["won"]


def essence(position):
    fields = ("base", "spaces", "free_cells", "home", "exposed", "aside")
    return position["under"].tobytes(), *(int(position[field]) for field in fields)


def test_the_kernel_has_exactly_the_moves_of_the_rules():
    chance, listed = random.Random(2), np.empty(moves.MOST_MOVES, np.int16)
    games = [castle(options, chance, chance.randint(3, 9)) for options in COVERED * ROUNDS]
    for game in games + [FreeCell(cells=cells) for cells in range(9)]:
        rules, state = rules_of(game), game.setup(RNG)
        if isinstance(game, Castle):
            state = ending(game, chance, chance.choice((12, 20, 30, 52)))
        for _ in range(4):
            legal = {move: game.apply(state, move, RNG) for move in game.moves(state)}
            expected = {essence(encode(after, rules)) for after in legal.values()}
            reached, count = set(), moves.list_moves(encode(state, rules), rules, listed)
            for move in listed[:count].tolist():
                position = encode(state, rules)
                place(position, move >> 6, move & 63, rules)
                reached.add(essence(position))
                assert essence(position) == essence(
                    encode(legal[next(transfers(state, [move]))], rules)
                )
            assert reached == expected - {essence(encode(state, rules))}, (game, state)
            # Building on the piles makes the runs that the later steps move.
            onward = [after for move, after in legal.items() if move.target[0] == "t"]
            state = chance.choice(onward or [*legal.values()] or [state])


def test_the_reference_verdicts():
    rows = [line.split() for line in (CASES / "castle-verdicts.tsv").read_text().splitlines()[1:]]
    assert len(rows) == 500
    for deal, verdict in rows:
        found = parlour.start("beleaguered-castle", deal=int(deal)).solve(600).verdict
        assert found == verdict or (verdict == "unknown" and found != "unknown"), deal


def test_every_one_pack_variant_is_covered():
    games = [parlour.start(name, deal=1).game for name in catalogue().games]
    family = [game for game in games if isinstance(game, Castle)]
    assert len(family) == 23
    for game in family:
        assert isinstance(adviser_for(game), OpenSolver) == (game.decks == 1)
    assert isinstance(adviser_for(FreeCell()), OpenSolver)


def test_freecell_has_its_famous_impossible_deal():
    assert parlour.start("freecell", deal=11982).solve(600).verdict == "lost"
    assert parlour.start("freecell", deal=11982, cells=5).solve(600).verdict == "won"


def test_boards_and_games_in_progress():
    assert parlour.start("beleaguered-castle", board=board("QS KS", "KH")).solve().verdict == "won"
    assert parlour.start("beleaguered-castle", board=SEVENTEEN).solve(600).verdict != "unknown"
    session = parlour.start("freecell", deal=1)
    for move in session.solve(600).moves[:20]:
        session.play(move)
    assert wins(session.game, session.state, session.solve(600).moves)


def solved(deal, stop=never, memory=MEMORY):
    game = Castle()
    return OpenSolver().solve(game, game.setup(Rng(deal)), stop, memory)


def test_a_position_always_gets_the_same_line():
    first = solved(HARD_WIN)
    solved(2)
    assert first.verdict == "won"
    assert solved(HARD_WIN, Stop(600), 4 * MEMORY) == first


def test_shortening_shortens(monkeypatch):
    short = [len(solved(deal).moves) for deal in range(1, 40)]
    monkeypatch.setattr(solving, "_SHORTENING", ())
    plain = [len(solved(deal).moves) for deal in range(1, 40)]
    assert all(a <= b for a, b in zip(short, plain, strict=True))
    assert sum(short) < sum(plain)


def test_blurring_proves_a_loss_that_has_too_many_real_positions(monkeypatch):
    assert solved(SHUFFLING_LOSS, memory=2 << 20).verdict == "lost"
    monkeypatch.setattr(solving.Plan, "lost_when_blurred", lambda self: False)
    assert solved(SHUFFLING_LOSS, memory=2 << 20).verdict == "unknown"


@pytest.mark.parametrize("deal", [HARD_WIN, SHUFFLING_LOSS])
def test_a_stopped_search_does_no_more_and_claims_nothing(deal, monkeypatch):
    slices, search = [], solving.search
    monkeypatch.setattr(solving, "search", lambda *given: slices.append(1) or search(*given))
    for limit in (0, 3, solving._FIRST_SLICES + 1):
        slices.clear()
        assert solved(deal, lambda: len(slices) >= limit).verdict == "unknown"  # noqa: B023
        assert len(slices) == limit


@pytest.mark.parametrize("memory", [300_000, 1 << 20])
def test_running_out_of_memory_gives_unknown(memory):
    solved(2)
    tracemalloc.start()
    try:
        assert solved(HARD_WIN, memory=memory).verdict == "unknown"
        assert tracemalloc.get_traced_memory()[1] <= memory
    finally:
        tracemalloc.stop()


def test_more_memory_than_there_is_does_no_harm():
    assert solved(2, memory=1 << 60).verdict == "won"


def test_numba_waits_for_prepare_which_compiles_everything():
    script = """
import sys, parlour
sessions = [parlour.start(name, deal=4295) for name in ("beleaguered-castle", "lasker", "freecell")]
assert not {"numba", "numpy"} & set(sys.modules)
from parlour_castle.solver import OpenSolver
OpenSolver().prepare()
from parlour_castle.solver import moves, search, store
kernels = [k for m in (moves, search, store) for k in vars(m).values() if hasattr(k, "signatures")]
before = [len(k.signatures) for k in kernels]
assert [session.solve(600).verdict for session in sessions] == ["lost", "won", "won"]
assert any(before) and before == [len(k.signatures) for k in kernels]
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)
