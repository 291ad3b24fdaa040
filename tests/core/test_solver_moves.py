"""The patience kernel plays by just the engine's rules, and declines any game where it cannot."""

import random

import pytest

import parlour
from parlour import Rng
from parlour._search.patience.data import Pruning
from parlour._search.patience.encoding.puzzles import puzzle_of
from parlour.kit._patience_language.vocabulary import WORDS
from parlour.kit.conditions import Covers
from parlour.kit.goals import CardsHome
from parlour.kit.homes import Outranked, UpOrDown
from parlour.kit.pairs import Pairs
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Stock, Tableau, Waste
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Build, Empty, Rise, Rule, Runs
from parlour.kit.stocks import ToPiles, ToWaste, TurnWaste
from support.descriptions import ANYTHING, described, golf, made_up, restricted, runs, singles
from support.solving import (
    ROUNDS,
    built_in_patiences,
    engine_moves,
    exhaustive_verdict,
    kernel_moves,
    kernel_texts,
    kernel_verdict,
    told,
    wander,
    with_options,
)


def compare_along_random_play(game, chance, moves, every=1):
    """Gives the texts of the moves that were compared."""
    texts, first = [], game.setup(Rng(chance.randint(1, 32000)))
    for state in list(wander(game, first, chance, moves))[::-every]:
        expected = sorted(engine_moves(game, state))
        assert sorted(kernel_moves(game, state)) == expected, told(game, state)
        texts += [text for text, *_ in expected]
    return texts


def test_every_built_in_patience():
    chance, games = random.Random(1), built_in_patiences()
    assert len(games) > 200
    for game in games * ROUNDS:
        compare_along_random_play(game, chance, 40, every=16)


def test_the_options_of_castle_freecell_and_klondike():
    chance = random.Random(2)
    for _ in range(30 * ROUNDS):
        compare_along_random_play(with_options(chance), chance, 60, every=10)


def test_made_up_games_that_use_every_word():
    chance, said, texts = random.Random(3), set(), []
    for _ in range(250 * ROUNDS):
        game = made_up(chance, *ANYTHING)
        said.update(game.in_words())
        texts += compare_along_random_play(game, chance, 16, every=2)
    # The words of cells and reserves are the tableau's, and these others change no move.
    unsaid = {key for key in WORDS.keys() - said if not key.startswith(("cells", "reserves"))}
    assert unsaid == {"layout", "score.start", "score.card"}
    assert texts.count("redeal") > 50


def test_made_up_games_with_rules_that_have_no_word():
    chance = random.Random(4)
    for _ in range(120 * ROUNDS):
        compare_along_random_play(restricted(chance, runs, singles, golf), chance, 16, every=2)


def test_a_search_keeps_no_cards_from_the_game_before():
    """A redeal picks up the waste, which in a game without one is the pile after the last."""
    words = {"ranks": ["ace", 2, 3], "tableau": {"count": 3, "cards": 2, "build": "never"}}
    game = described(words | {"stock": {"to": "tableau", "redeals": 2, "redeal": "gather"}})
    wider = described({"tableau.count": 20})
    for deal in range(1, 20):
        kernel_texts(wider, wider.setup(Rng(1)))
        state = game.setup(Rng(deal))
        assert kernel_verdict(game, state, Pruning())[0] == exhaustive_verdict(
            game, state, most=9999
        )


def own(kind):
    return type(f"Own{kind.__name__}", (kind,), {})


def with_piles(*groups, **book):
    methods = {"id": "own", "pile_groups": lambda _: Rulebook(groups, **book)}
    return type("Own", (Patience,), methods)()


PILES, HOMES = Tableau(8), Foundations(4)
FOREIGN = {
    "rule": with_piles(Tableau(8, Build(), Empty(), own(Rule)()), HOMES),
    "build": with_piles(Tableau(8, own(Build)()), HOMES),
    "build of a run": with_piles(Tableau(8, group=Runs(own(Build)())), HOMES),
    "rise": with_piles(PILES, Foundations(4, own(Rise)())),
    "build of a rise": with_piles(PILES, Foundations(4, UpOrDown(build=own(Build)("both")))),
    "pile": with_piles(PILES, HOMES, own(Cells)(2)),
    "goal": with_piles(PILES, HOMES, goal=own(CardsHome)(52)),
    "pairing": with_piles(PILES, HOMES, pairing=own(Pairs)()),
    "dealing": with_piles(PILES, HOMES, Stock(dealing=own(ToWaste)()), Waste()),
    "redealing": with_piles(PILES, HOMES, Stock(redealing=own(TurnWaste)()), Waste()),
    # The kit's own parts, put together as no file could put them.
    "built discards": with_piles(PILES, Foundations(4, Outranked(), Build())),
    "cover by the waste": with_piles(
        Tableau(8, Build(), Empty(), Covers({"t1": ("waste",)})), HOMES, Stock(), Waste()
    ),
    "deal home and out": with_piles(PILES, HOMES, Stock(1, 0, dealing=ToPiles("f", last=("t1",)))),
    "waste dealt out": with_piles(PILES, HOMES, Stock(dealing=ToPiles()), Waste()),
    "built waste": with_piles(PILES, HOMES, Stock(), Waste(Build())),
    "odd numbering": with_piles(PILES.numbered_from(3), HOMES),
}


@pytest.mark.parametrize("part", FOREIGN)
def test_a_part_of_its_own_leaves_a_game_to_generic_search(part):
    assert puzzle_of(with_piles(PILES, HOMES, Cells(2), Stock(), Waste()))
    assert puzzle_of(FOREIGN[part]) is None


@pytest.mark.parametrize(
    "methods",
    [
        {"moves": lambda game, state: [m for m in Patience.moves(game, state) if m.target == "f"]},
        {"apply": lambda game, s, m, rng: Patience.apply(game, s, m, rng) if "f" in m else s},
        {"outcome": lambda _, s: parlour.Outcome([], "too soon") if any(s.group("f")) else None},
    ],
    ids=lambda methods: next(iter(methods)),
)
def test_a_method_of_its_own_is_heeded(methods):
    words = {"suits": ["spades"], "ranks": ["ace", 2, 3], "tableau.count": 2}
    piled = {"deal": lambda _, dealer: (dealer.pack.sort(reverse=True), dealer.rest(["t1"]))}
    usual, changed = described(words, **piled), described(words, **piled, **methods)
    assert exhaustive_verdict(usual, usual.setup(Rng(1))) == "won"
    assert puzzle_of(usual) and not puzzle_of(changed)
    assert parlour.start(type(changed), deal=1).solve().verdict == "lost"
