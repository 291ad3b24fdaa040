"""Autoplay and symmetry, against plain exhaustive search of small positions."""

import itertools
import random

import pytest

import parlour
from parlour.kit.cards import Card, pack
from parlour.kit.rules import Spread
from parlour_castle import Castle
from parlour_klondike import Klondike

RULES = {
    "direction": ["down", "both"],
    "suit": ["any", "same", "alt"],
    "wrap": [False, True],
    "empty": ["any", "king", "none"],
    "base": ["ace", "chosen"],
    "foundation_suit": ["same", "any"],
    "group": ["single", "run", "suited"],
}


def endgame(game, chance, cards, base=1):
    """A position with that many cards still to go home."""
    ids = game.setup(parlour.Rng(1)).ids
    piles = {i: [] for i in ids}
    homes = [i for i in ids if i[0] == "f"]
    for i, suit in zip(homes, itertools.cycle("CSHD")):
        piles[i] = [Card((base + n - 1) % 13 + 1, suit) for n in range(13)]
    for _ in range(cards):
        card = piles[chance.choice(homes[: chance.randint(1, len(homes))])].pop()
        room = [i for i in ids if i[0] != "f" and not (i[0] == "c" and piles[i])]
        i = chance.choice(room)
        piles[i].insert(chance.randint(0, len(piles[i])), card.turned(i != "stock"))
    return Spread(tuple(map(tuple, piles.values())), ids)


def winnable(game, state):
    seen, edge = {state}, [state]
    while edge:
        state = edge.pop()
        if sum(map(len, state.group("f"))) == sum(map(len, state.piles)):
            return True
        for move in sorted(game.moves(state), key=lambda move: move.target == "f"):
            if (after := game.apply(state, move, None)) not in seen:
                seen.add(after)
                edge.append(after)
    return False


def prove(game, state):
    """Whether an automatic move was put to the test."""
    move = game.automatic(state)
    if move is None:
        return False
    assert move in game.moves(state)
    assert winnable(game, game.apply(state, move, None)) or not winnable(game, state), (game, state)
    return True


def test_autoplay_is_safe_under_every_combination_of_rules():
    chance, proved = random.Random(1), 0
    for values in itertools.product(*RULES.values()):
        for extra in ({}, {"cells": 1, "piles": 2}, {"side": "1x1"}, {"decks": 2}):
            game = Castle(
                **{"aces": "mixed", "piles": 3, **extra}, **dict(zip(RULES, values, strict=True))
            )
            base = 1 if game.base == "ace" else chance.randint(1, 13)
            proved += sum(prove(game, endgame(game, chance, 7, base)) for _ in range(2))
    assert proved > 1000


@pytest.mark.parametrize("suit", RULES["suit"])
@pytest.mark.parametrize("base", ["ace", "first"])
def test_autoplay_is_safe_when_cards_may_be_taken_back(suit, base):
    game = Castle(aces="mixed", piles=2, suit=suit, base=base, take_back=True, empty="none")
    chance = random.Random(2)
    assert sum(prove(game, endgame(game, chance, 5)) for _ in range(150)) > 5


def test_autoplay_leaves_the_waste_alone_when_three_are_drawn():
    for draw, move in ((1, "waste-f"), (3, "None")):
        game = Klondike(draw=draw)
        state = Spread(
            ((Card(5, "C", 0, False),), (Card(1, "H"),), *[()] * 11), game.setup(parlour.Rng(1)).ids
        )
        assert str(game.automatic(state)) == move


def test_the_proof_would_catch_a_greedy_autoplay():
    class Greedy(Castle):
        def automatic(self, state):
            return next((move for move in self.moves(state) if move.target == "f"), None)

    game, chance = Greedy(piles=2), random.Random(3)
    with pytest.raises(AssertionError):
        for _ in range(3000):
            prove(game, endgame(game, chance, 8))


def test_autoplay_never_chooses_chessboards_base():
    game = parlour.start("chessboard").game
    assert all(game.automatic(game.setup(parlour.Rng(deal))) is None for deal in range(1, 60))
    in_order = Spread(
        (tuple(sorted(pack(), reverse=True)), *[()] * 13), game.setup(parlour.Rng(1)).ids
    )
    assert game.automatic(in_order) is None


def test_generic_search_agrees_with_exhaustive_search():
    from parlour._search.generic.best_first import best_first

    chance, verdicts = random.Random(4), []
    for _ in range(300):
        game = Castle(
            aces="mixed", piles=2, **{name: chance.choice(v) for name, v in RULES.items()}
        )
        state = endgame(game, chance, 8)
        verdicts.append(best_first(game, state, parlour.Rng, parlour.Stop(60), 2**28).verdict)
        assert verdicts[-1] == ("won" if winnable(game, state) else "lost")
    assert min(verdicts.count("won"), verdicts.count("lost")) > 20
