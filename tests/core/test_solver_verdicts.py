"""Nothing replays a loss, so the patience kernel's verdicts are compared with exhaustive search."""

import random
import subprocess
import sys
import tomllib
from collections import Counter
from functools import partial
from itertools import product

import numpy as np
import pytest

import parlour
from parlour import Rng
from parlour._catalogue.registry import catalogue
from parlour._contract.rng import move_rng
from parlour._search.patience.data import Pruning, Weights
from parlour._search.patience.encoding import soundness
from parlour._search.patience.encoding.puzzles import puzzle_of
from parlour._search.patience.encoding.rulebook import EncodedRules
from parlour._search.patience.rules.bits import hashed
from parlour._search.patience.search import second_core
from parlour._search.patience.search.session import Search
from parlour.kit._language.kinds import Kind
from parlour.kit._patience_language.vocabulary import WORDS, Word
from support.descriptions import (
    ANYTHING,
    PRUNED,
    described,
    gaps,
    made_up,
    restricted,
    runs,
    shuffles,
)
from support.every_value import EVERY_VALUE, games_with
from support.positions import CASES, SEVENTEEN, board
from support.solving import (
    RNG_AT,
    ROUNDS,
    RULES,
    built_in_patiences,
    compare_prunings,
    compare_python_shortcuts,
    edge_of_defeat,
    ending,
    engine_moves,
    exhaustive_verdict,
    kernel_moves,
    kernel_texts,
    kernel_verdict,
    laid_out,
    session_at,
    told,
    wander,
    with_options,
)


def dealt(game, chance):
    return game.setup(Rng(chance.randint(1, 32000)))


def compare_with_the_engine(game, state, tally, most=250):
    if truth := exhaustive_verdict(game, state, most=most):
        found = session_at(game, state).solve(60)
        if start := puzzle_of(game).start(state):
            compare_prunings(game, state, truth, tally)
        # Generic search proves no loss past a shuffle.
        assert found.verdict == truth or (found.reason == "chance" and not start), told(game, state)
    return truth


def compare_with_plain_search(game, chance, tally):
    """Whether any position of the game was small enough to compare."""
    compared, allowed = False, puzzle_of(game).pruning
    # With no pruning the kernel has just the engine's moves, and exhausts far more of them.
    plainly = partial(kernel_verdict, game, pruning=Pruning(), effort=20_000, replay=False)
    for state in edge_of_defeat(game, dealt(game, chance), chance):
        if truth := plainly(state)[0]:
            compare_prunings(game, state, truth, tally)
            compared = True
    if compared and truth:
        assert exhaustive_verdict(game, state, most=40) in (truth, None), told(game, state)
        compare_python_shortcuts(game, state, truth, tally)
    for state in (dealt(game, chance) for _ in range(20)):
        if kernel_verdict(game, state, allowed, 1000, replay=False)[0] == "lost":
            assert plainly(state)[0] != "won", told(game, state)
            tally["dealt lost"] += 1
    return compared


@pytest.mark.parametrize("part", range(4))
def test_every_value_of_every_word_agrees_with_plain_search(part):
    tally = Counter()
    for (key, name), number in product(EVERY_VALUE[part::4], range(ROUNDS)):
        chance = random.Random(f"{key} {name} {number}")
        games = games_with(key, name, chance)
        drawn = any(compare_with_plain_search(game, chance, tally) for game in games)
        assert drawn, f"no game was drawn in which {key} is {name}"
    print(tally)
    assert min(tally[each] for each in ("won", "lost", ("generic", "won"), ("generic", "lost"))) > 9


def test_a_new_word_must_be_drawn(monkeypatch):
    monkeypatch.setitem(WORDS, "mood", Word("mood", Kind(), "calm", "A new kind of value."))
    with pytest.raises(NotImplementedError, match="how to draw a Kind"):
        next(games_with("mood", "calm", random.Random(1)))


def test_a_space_may_wait_for_the_first_foundation():
    words = dict(catalogue().find("yukon").words) | {"tableau.empty": "one below the base"}
    assert parlour.start(type(described(words)), deal=13).solve(600).verdict == "won"


def test_each_pruning_rule_agrees_with_the_kernel_that_has_none():
    """That has just the engine's moves, and can exhaust far larger positions."""
    chance, tally = random.Random(2), Counter()
    wanted = list(product(RULES, ("won", "lost")))
    for drawn in range(500 * ROUNDS):  # a new word changes the games, so it may take more of them
        if drawn >= 100 * ROUNDS and min(tally[each] for each in wanted) >= 2:
            break
        game = made_up(chance, *PRUNED, runs)
        for _ in range(6):
            for state in edge_of_defeat(game, dealt(game, chance), chance):
                if truth := kernel_verdict(game, state, Pruning(), replay=False)[0]:
                    compare_prunings(game, state, truth, tally)
    print(tally)
    assert [each for each in wanted if tally[each] < 2] == []


def test_pruning_with_rules_that_have_no_word_agrees_with_plain_search():
    chance, tally = random.Random(5), Counter()
    for _ in range(40 * ROUNDS):
        compare_with_plain_search(restricted(chance, *PRUNED), chance, tally)
    assert min(tally["won"], tally["lost"]) > 9


def test_a_rule_that_pruning_does_not_allow_for_gets_none(monkeypatch):
    game = parlour.start("freecell").game
    assert soundness.allow_pruning(EncodedRules(game._piles.book)).safe
    monkeypatch.setattr(soundness, "_ALLOWED_FOR", set(soundness._ALLOWED_FOR) - {"Shortcut"})
    assert soundness.allow_pruning(EncodedRules(game._piles.book)) == Pruning()


def test_endgames_of_real_games_agree_with_the_engine():
    chance, tally = random.Random(3), Counter()
    games = chance.choices(built_in_patiences(), k=25 * ROUNDS)
    for game in games + [with_options(chance) for _ in range(10 * ROUNDS)]:
        first = dealt(game, chance)
        ends = list(wander(game, first, chance, 60))[-1:]
        if late := ending(game, first, chance.randint(8, 25)):
            ends += edge_of_defeat(game, late, chance)
        for state in ends:
            compare_with_the_engine(game, state, tally, most=120)
    print(tally)
    assert min(tally["won"], tally["lost"]) >= 5


def disarranged(state, chance):
    """With a few cards moved anywhere, or turned over."""
    piles = [list(pile) for pile in state.piles]
    for _ in range(chance.randint(1, 2)):
        source = chance.choice([pile for pile in piles if pile])
        card = source.pop()
        if chance.random() < 0.5:
            source.append(card.turned(not card.face_up))
        else:
            chance.choice(piles).append(card)
    return state._replace(piles=tuple(map(tuple, piles)))


def test_a_deal_of_its_own_may_be_as_odd_as_it_likes():
    chance, tally = random.Random(4), Counter()
    for _ in range(40 * ROUNDS):
        game = made_up(chance, *PRUNED, *ANYTHING)
        for attempt in range(8):
            state = disarranged(dealt(game, chance), chance)
            # A redeal among gaps takes it that no place holds two cards.
            if not attempt and not game.in_words().get("tableau.gaps"):
                compare_with_the_engine(game, state, tally)
            if puzzle_of(game).start(state) and not game.outcome(state):
                assert sorted(kernel_moves(game, state)) == sorted(engine_moves(game, state))
                if truth := kernel_verdict(game, state, Pruning(), replay=False)[0]:
                    compare_prunings(game, state, truth, tally)
    print(tally)
    assert min(tally["won"], tally["lost"]) > 30


def counterexamples():
    cases = tomllib.loads((CASES / "solver-traps.toml").read_text())
    return [pytest.param(case["words"], case["piles"], id=name) for name, case in cases.items()]


@pytest.mark.parametrize(("words", "piles"), counterexamples())
def test_a_position_in_which_careless_pruning_goes_wrong(words, piles):
    game = described(words)
    assert compare_with_the_engine(game, laid_out(game, piles), Counter(), most=20_000)


@pytest.mark.parametrize(
    "piles", [("KC KD KS QS", "QC TC JC QD"), ("KS QS KC", "KD TS JS 9S QD")], ids=" / ".join
)
def test_a_card_is_not_safe_just_because_its_guests_are_due_home(piles):
    session = parlour.start("beleaguered-castle", board=board(*piles, count=2), piles=2, suit="alt")
    assert compare_with_the_engine(session.game, session.state, Counter()) == "won"


def test_a_shuffle_is_the_one_that_the_player_gets():
    chance, tally = random.Random(5), Counter()
    for _ in range(25 * ROUNDS):
        kind = type(made_up(chance, shuffles, shuffles, gaps))
        for deal in chance.sample(range(2, 32000), 4):
            session = parlour.start(kind, deal=deal)
            for _ in range(chance.randint(0, 3)):
                if legal := session.legal_moves():
                    session.play(chance.choice(legal))
            truth, misread = (
                exhaustive_verdict(session.game, session.state, rng_at, 200)
                for rng_at in (partial(later_rng, deal, len(session.moves)), RNG_AT)
            )
            if truth:
                assert session.solve(60).verdict == truth, told(session.game, session.state)
                tally[truth, bool(session.moves)] += 1
                tally["turns on the shuffle"] += misread not in (truth, None)
    print(tally)
    assert len(tally) == 5 and min(tally.values()) >= 2


def later_rng(deal, made, index):
    return move_rng(deal, made + index)


def test_a_game_that_could_shuffle_for_ever_is_never_lost():
    words = {"suits": ["spades"], "ranks": ["ace", 2], "tableau": {"count": 1, "build": "never"}}
    game = described(
        words | {"reserves.count": 1, "stock.redeals": "unlimited", "stock.redeal": "shuffle"}
    )
    state = laid_out(game, {"t1": "2S", "r1": "as"})
    found = session_at(game, state).solve(60)
    assert (found.verdict, found.reason) == ("unknown", "chance")


def rows(name):
    lines = (CASES / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")][1:]


def test_the_reference_verdicts_for_castle():
    known = [row for row in rows("castle-verdicts.tsv") if row[1] != "unknown"]
    for deal, verdict in known[: 25 * ROUNDS]:
        assert parlour.start("beleaguered-castle", deal=int(deal)).solve(600).verdict == verdict


def test_what_solvitaire_wins_is_never_lost():
    tally = Counter()
    for name, deal, verdict in rows("solvitaire.tsv"):
        if int(deal) <= 4 * ROUNDS and (name, deal) != ("simple-simon", "6"):
            game, _, draw = name.partition(" draw=")
            session = parlour.start(game, deal=int(deal), **({"draw": int(draw)} if draw else {}))
            # The rules that a proof of loss would rest on are tried even if a finder wins first.
            for swapping in {False, (pruning := puzzle_of(session.game).pruning).swapping}:
                proving = pruning._replace(blurred=swapping, swapping=swapping)
                found = kernel_verdict(session.game, session.state, proving, 50_000)[0]
                assert found in (verdict, None), (name, deal)
                tally[found] += 1
    print(tally)
    assert tally["won"] > 10 and tally["lost"] > 3


def test_the_one_deal_that_solvitaire_wins_and_our_rules_do_not():
    """It sends single cards home in Simple Simon. By the rules, only one six can ever move."""
    session = parlour.start("simple-simon", deal=6)
    assert compare_with_the_engine(session.game, session.state, Counter()) == "lost"


def test_freecell_has_its_famous_impossible_deal():
    assert parlour.start("freecell", deal=11982).solve(600).verdict == "lost"
    assert parlour.start("freecell", deal=11982, cells=5).solve(600).verdict == "won"


def test_the_longest_pile_that_castle_can_have():
    assert parlour.start("beleaguered-castle", board=SEVENTEEN).solve(600).verdict != "unknown"


@pytest.mark.parametrize("name", ["beleaguered-castle", "klondike", "la-belle-lucie"])
def test_a_position_always_gets_the_same_line(name):
    first = parlour.start(name, deal=2).solve(600)
    parlour.start("freecell", deal=5).solve(600)
    assert first.verdict == "won"
    assert parlour.start(name, deal=2).solve(60, megabytes=256).moves == first.moves


def test_running_out_of_time_says_so():
    found = parlour.start("freecell", deal=11982).solve(0)
    assert (found.verdict, found.reason) == ("unknown", "time")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak from /proc")
def test_memory_stays_under_the_cap():
    script = """
import re, parlour
from parlour.kit.described import Described
def kibibytes(name):
    return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
class Hopeless(Described):
    id = "hopeless"
    description = {"tableau": {"count": 8, "build": "any card"}, "foundations.count": 3}
session = parlour.start(Hopeless, deal=1)
session.solve(0, megabytes=1)
before = kibibytes("VmRSS")
found = session.solve(600, megabytes=8)
print(found.verdict, found.reason, kibibytes("VmHWM") - before)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=600)
    verdict, reason, grown = done.stdout.decode().split()
    assert (verdict, reason) == ("unknown", "memory")
    assert 2 << 10 < int(grown) <= 8 << 10


def test_more_memory_than_there_is_does_no_harm():
    assert parlour.start("freecell", deal=1).solve(600, megabytes=1 << 40).verdict == "won"


LARGEST = {
    "most piles": {"tableau.count": 168, "tableau.move": "runs"},
    "one pile": {"tableau": {"count": 1, "build": "any card", "move": "any group"}},
    "talon": {
        "tableau": {"count": 168, "cards": 0},
        "stock": {"to": "waste", "redeals": "unlimited"},
    },
    "shuffle": {"tableau.count": 168, "stock": {"redeals": 99, "redeal": "shuffle"}},
    "pairs": {"tableau": {"count": 199, "build": "never"}, "pairs.match": "suit"},
    "one foundation": {
        "goal": "clear the tableau",
        "tableau": {"count": 199, "cards": 1, "build": "never"},
        "foundations": {"build": "up or down", "wrap": True},
        "stock.to": "foundation",
    },
    "gaps": {
        "packs": 3,
        "tableau.gaps": "aces move to the front",
        "stock": {"redeals": 2, "redeal": "shuffle, gaps too"},
    },
}


@pytest.mark.parametrize("name", LARGEST)
def test_the_largest_games_fit(name):
    """With NUMBA_BOUNDSCHECK=1 and a NUMBA_CACHE_DIR of its own, any overrun raises."""
    game = described({"packs": 8} | LARGEST[name])
    state = game.setup(Rng(1))
    for pruning in (Pruning(), puzzle_of(game).hastened(puzzle_of(game).pruning)):
        kernel_verdict(game, state, pruning, 20_000)
    assert sorted(kernel_texts(game, state).values()) == sorted(map(str, game.moves(state)))
    assert session_at(game, state).solve(60, megabytes=2).reason != "time"


@pytest.mark.parametrize("game", ["freecell", "beleaguered-castle", "klondike", "spider-one-suit"])
def test_a_win_never_makes_two_moves_running_where_one_or_none_would_do(game):
    wins = 0
    for deal in range(1, 5):
        session = parlour.start(game, deal=deal)
        moves, states, reachable = session.solve(600).moves, [session.state], []
        for move in moves:
            legal = session.game.moves(session.state)
            reachable.append({session.game.apply(session.state, m, None) for m in legal})
            session.play(move)
            states.append(session.state)
        assert len(set(states)) == len(states)
        assert not any(later in near for near, later in zip(reachable, states[2:], strict=False))
        wins += bool(moves)
    assert wins


def test_a_win_that_takes_endless_sorting_gives_way_to_a_shorter():
    moves = parlour.start("canfield", deal=68).solve(600).moves
    assert 0 < len(moves) - moves.count("draw") < 140


def test_a_second_core_changes_no_answer(monkeypatch):
    answers = []
    for has_two in (False, True):
        monkeypatch.setattr(second_core, "usable_cores", lambda has_two=has_two: 1 + has_two)
        found = [parlour.start("king-albert", deal=deal).solve(600) for deal in (34, 35)]
        answers.append([(each.verdict, each.moves, each.effort) for each in found])
    assert answers[0] == answers[1]
    assert [verdict for verdict, _, _ in answers[0]] == ["won", "lost"]


def test_no_card_on_one_pile_is_keyed_as_the_floor_of_another():
    """Otherwise a card that lay on it would be keyed as if it had moved to that empty pile."""
    puzzle, search = puzzle_of(parlour.start("palace").game), Search(1 << 22)
    start = puzzle.start(parlour.start("palace", deal=1).state)
    search.begin(puzzle, start, Pruning(), Weights())
    search.run(1, None)
    floors = search._table["piles"]["layers"]["exact"][: len(puzzle.encoded.ids), 0]
    with np.errstate(over="ignore"):
        firsts = {hashed(floor, card) for floor in floors for card in range(128)}
    assert len(firsts) == 128 * len(floors) and firsts.isdisjoint(floors)


def test_a_rank_that_starts_at_home_leaves_the_card_that_is_named():
    game = described({"foundations.start": ["ace", "AS"], "tableau.count": 8})
    homes = [game.setup(Rng(deal)).group("f")[:2] for deal in range(1, 20)]
    assert {(one[0].suit != "S", other[0].code) for one, other in homes} == {(True, "AS")}
