"""The patience kernel beside the engine. SOLVER_ROUNDS multiplies how much is compared."""

import os
from collections import Counter
from contextlib import suppress
from functools import cache, partial

import attrs

import parlour
from parlour import Rng, Stop
from parlour._catalogue.registry import catalogue
from parlour._contract.rng import move_rng
from parlour._search.generic.best_first import best_first
from parlour._search.patience import data
from parlour._search.patience.data import Pruning, Weights
from parlour._search.patience.encoding.faces import numbers
from parlour._search.patience.encoding.puzzles import puzzle_of
from parlour._search.patience.search.best_first import EXHAUSTED
from parlour._search.patience.search.session import Search
from parlour.kit._patience.stalling import only_turns
from parlour.kit.cards import Card
from parlour.kit.patience import Patience, referee_of
from parlour.kit.rules import Spread
from parlour.kit.stocks import ShuffleGaps
from parlour_castle import Castle
from parlour_freecell import FreeCell
from parlour_klondike import Klondike

ROUNDS = int(os.environ.get("SOLVER_ROUNDS", "1"))
RULES = ("alike", "safe", "talon", "supple", "deferring", "skipping", "foreseeing", "swapping")
RNG_AT = partial(move_rng, 1)
_WEIGHTS = Weights(tableau=2, cell=2, reserve=2, stock=2, waste=2, blocker=1, move=1)


@cache
def _search():
    return Search(64 << 20)


def _begun(puzzle, start):
    _search().begin(puzzle, start, start.pruning, _WEIGHTS)
    return _search()


def kernel_texts(game, state):
    """The kernel's moves with no pruning, each with its text."""
    puzzle = puzzle_of(game)
    start = puzzle.start(state, Pruning())
    search = _begun(puzzle, start)
    search.run(1, RNG_AT)
    moves = search._table["moves"][: search._table["move_count"]].tolist()
    # A foundation is named only where the same cards have a choice of them.
    homes, unnamed = puzzle.encoded.span("f"), data.ANY_HOME << 11
    homeward = [m for m in moves if m & 7 == data.CARRY and m >> 11 & 255 in homes]
    ways = Counter(move | unnamed for move in homeward)
    plain = {move: move | unnamed for move in homeward if ways[move | unnamed] == 1}
    assert len(set(moves)) == len(moves)
    return dict(zip(moves, puzzle.texts(start, (plain.get(m, m) for m in moves)), strict=True))


def kernel_moves(game, state):
    """Each move's text, the piles and redeals after it, and whether it wins."""
    puzzle = puzzle_of(game)
    assert puzzle, f"the kernel does not know a rule of {game.id}; see encoding/pile_rules.py"
    start = puzzle.start(state, Pruning())
    for move, text in kernel_texts(game, state).items():
        # Node 1 is the first to be played, and a search keeps the shuffle that the last one rolled.
        search = _begun(puzzle, start)
        search._nodes[1]["move"] = move
        won = search.run(1, RNG_AT) == 1
        piles = search._table["piles"][: len(state.ids)]
        layers = zip(piles["layers"]["card"], piles["size"], strict=True)
        after = [cards[1 : size + 1].tolist() for cards, size in layers]
        yield text, after, int(search._table["now"]["redeals"]), won


def engine_moves(game, state):
    stock = game._piles.stock
    for move in game.moves(state):
        after = game.apply(state, move, RNG_AT(0))
        redeals = after.redeals if stock and stock.redeals else 0
        yield str(move), [numbers(pile) for pile in after.piles], redeals, is_won(game, after)


def is_won(game, state):
    return game._piles.book.goal.reached(state)


def wander(game, state, chance, moves):
    """The unfinished positions along random play."""
    for _ in range(moves):
        if is_won(game, state) or not (legal := game.moves(state)):
            return
        yield state
        # Left to chance alone, play would seldom go home or reach a redeal.
        onward = [move for move in legal if move.target[0] in "fsw"]
        move = chance.choice(onward if onward and chance.random() < 0.5 else legal)
        state = game.apply(state, move, RNG_AT(0))


def exhaustive_verdict(game, state, rng_at=RNG_AT, most=600):
    """By the game's moves alone, or None if there are too many positions."""
    stock = game._piles.stock
    limit = stock.redeals if stock else 0
    seen, stack = set(), [(state, 0)]
    how = stock.redealing if limit != 0 else None
    shuffles = isinstance(how, ShuffleGaps) or getattr(how, "shuffle", False)
    while stack and len(seen) < most:
        state, played = stack.pop()
        if is_won(game, state):
            return "won"
        for move in sorted(game.moves(state), key=lambda move: move.target[0] == "f"):
            after = game.apply(state, move, rng_at(played))
            # A shuffle depends on how many moves came before it.
            timed = shuffles and after.redeals != limit
            if (key := (after.piles, limit and after.redeals, timed and played)) not in seen:
                seen.add(key)
                stack.append((after, played + 1))
    return None if stack else "lost"


def kernel_verdict(game, state, pruning, effort=60_000, replay=True):
    """One search's verdict, or None if it shows nothing, and how many positions it took."""
    puzzle = puzzle_of(game)
    start = puzzle.start(state, pruning)
    search = _begun(puzzle, start)
    end = search.run(effort, RNG_AT)
    expanded = search.expanded
    if end < 0 or start.pruning.swapping:
        return "lost" if end == EXHAUSTED and search.proves_a_loss else None, expanded
    if replay:
        line = search.line_to(end)
        last, made = referee_of(game).replay(state, line, RNG_AT)
        assert made == len(line) and is_won(game, last), (told(game, state), pruning, line)
    return "won", expanded


def ending(game, state, moves):
    """The position so many moves from the end of a win, if one is soon found."""
    puzzle = puzzle_of(game)
    search = _begun(puzzle, puzzle.start(state, puzzle.hastened(puzzle.pruning)))
    if (end := search.run(60_000, RNG_AT)) < 0:
        return None
    return referee_of(game).replay(state, search.line_to(end)[:-moves], RNG_AT)[0]


def only(*rules):
    return Pruning(**dict.fromkeys(rules, True), blurred="swapping" in rules)


def compare_prunings(game, state, truth, tally):
    """No pruning, each rule alone, each left out, all, and all in haste must give the truth.

    A rule is tallied only where it changed the search.
    """
    puzzle = puzzle_of(game)
    allowed = puzzle.start(state).pruning
    rules = [rule for rule in RULES if getattr(allowed, rule)]
    alone = {rule: only(rule) for rule in rules}
    without = {rule: only(*(other for other in rules if other != rule)) for rule in rules}
    expanded = {}
    for pruning in {Pruning(), allowed, *alone.values(), *without.values()}:
        verdict, expanded[pruning] = kernel_verdict(game, state, pruning)
        assert verdict in (truth, None), (told(game, state), pruning, verdict)
        tally["undecided"] += verdict is None and not pruning.swapping
        tally["lost with swaps"] += verdict == "lost" and pruning.swapping
    hasty = puzzle.hastened(allowed)
    assert kernel_verdict(game, state, hasty)[0] in (truth, None), (told(game, state), hasty)
    tally[truth] += 1
    for rule in rules:
        changed = expanded[alone[rule]] != expanded[Pruning()]
        tally[rule, truth] += changed or expanded[without[rule]] != expanded[allowed]


def compare_python_shortcuts(game, state, truth, tally):
    """Generic search merges states by `key` and trusts `automatic`; a table may say it is stuck."""
    found = best_first(game, state, RNG_AT, Stop(600), 1 << 17)
    assert found.verdict in (truth, "unknown"), (told(game, state), found)
    tally["generic", found.verdict] += 1
    if not game.outcome(state) and only_turns(game, state):
        assert truth == "lost", told(game, state)
        tally["stalled"] += 1


def edge_of_defeat(game, state, chance, moves=25):
    """The last position of random play that the kernel wins, and the first that it does not.

    Unsound pruning shows where there are few ways to win.
    """
    exact = puzzle_of(game).pruning._replace(blurred=False, swapping=False)
    edge = []
    for position in wander(game, state, chance, moves):
        edge = [*edge[-1:], position]
        if kernel_verdict(game, position, exact, 20_000, replay=False)[0] != "won":
            return edge
    return edge[-1:]


def told(game, state):
    """Enough to set a failure up again. Face-down cards are in lower case."""
    piles = {
        i: " ".join(card.code if card.face_up else card.code.lower() for card in pile)
        for i, pile in zip(state.ids, state.piles, strict=True)
        if pile
    }
    words = game.in_words()
    return f"{dict(words) if words else game}, {piles}, {state.redeals} redeals"


def laid_out(game, piles):
    """The state that `told` writes so."""
    ids = game.setup(Rng(1)).ids
    codes = (piles.get(i, "").split() for i in ids)
    return Spread(tuple(tuple(Card.parse(c).turned(c.isupper()) for c in p) for p in codes), ids)


def session_at(game, state):
    """A session of the same game, but with a deal of its own that gives this state."""
    own = type(type(game).__name__, (type(game),), {"id": "set-up", "setup": lambda *_: state})
    return parlour.start(own, deal=1, **attrs.asdict(game))


def built_in_patiences():
    games = (listing.build() for listing in catalogue().games.values())
    return [game for game in games if isinstance(game, Patience) and puzzle_of(game)]


def with_options(chance):
    """Castle, FreeCell or Klondike, with any options that go together."""
    kind = chance.choice((Castle, Castle, Castle, FreeCell, Klondike))
    while True:
        options = {name: chance.choice(values) for name, values in _OPTIONS[kind].items()}
        with suppress(parlour.BadInput):
            return kind(**options)


_OPTIONS = {
    Castle: {
        "decks": (1, 1, 1, 2),
        "piles": (3, 4, 6, 8),
        "cells": (0, 0, 1, 2),
        "side": ("none", "none", "cells", "2x1", "2x5"),
        "aces": ("up", "mixed", "mixed", "sift"),
        "direction": ("down", "both"),
        "suit": ("any", "same", "alt"),
        "wrap": (False, True),
        "empty": ("any", "king", "none"),
        "base": ("ace", "chosen", "first"),
        "foundation_suit": ("same", "any"),
        "group": ("single", "run", "suited"),
        "take_back": (False, True),
    },
    FreeCell: {"cells": range(9), "piles": range(4, 14)},
    Klondike: {"draw": (1, 3), "redeals": (None, 0, 1, 2)},
}
