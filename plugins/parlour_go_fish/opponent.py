"""The computer's play, which is mostly a matter of what it remembers."""

from collections import Counter

from parlour import Rng, Stop
from parlour_go_fish.game import GoFish
from parlour_go_fish.state import Ask, State

_GUESSES = 30
_TELLING = (
    0.25  # the cost, against a sure catch, of showing the others a rank that they did not know
)


def habitual_ask(game: GoFish, view: State, rng: Rng, is_beginner: bool) -> Ask:
    """Ask where the rank is known to be, or else for the longest. A beginner mostly forgets."""
    moves = rng.shuffled(game.moves(view))
    if is_beginner and rng.below(4):
        return moves[0]

    def promise(move: Ask) -> tuple[int, int]:
        return view.clues[move.seat].least(move.rank), -_missing(view, move.rank)

    return max(moves, key=promise)


def best_ask(game: GoFish, view: State, rng: Rng, stop: Stop) -> Ask:
    """Take what is sure. Otherwise weigh the chance of a catch against what the asking tells."""
    moves = rng.shuffled(game.moves(view))
    if sure := [move for move in moves if view.clues[move.seat].least(move.rank)]:
        return min(sure, key=lambda move: _missing(view, move.rank))
    catches, guesses = Counter[tuple[int, int]](), 0
    while guesses < _GUESSES and not stop():
        hands, guesses = game.guess(view, rng).hands, guesses + 1
        catches.update({(seat, card.rank) for seat, hand in enumerate(hands) for card in hand})

    def worth(move: Ask) -> float:
        chance, held = catches[move] / max(guesses, 1), 4 - _missing(view, move.rank)
        is_news = not view.clues[view.seat].least(move.rank)
        return held * (chance - _TELLING * is_news)

    return max(moves, key=worth)


def _missing(view: State, rank: int) -> int:
    return 4 - len(view.of_rank(view.seat, rank))
