"""How far ahead each level thinks: not at all, to the end of its turn, or of the game."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from parlour_yacht.boxes import BOXES, DICE, FACES, FOR_BONUS
from parlour_yacht.game import Yacht
from parlour_yacht.opponent.planning import ROW, THROWS, keeping, points, prospects
from parlour_yacht.state import Keep, State

_MADE = ("yacht", "big-straight", "little-straight", "full-house")
_OF_A_FACE, _SPREAD = 2.75, 0.95  # dice that an upper box gets, when a bonus is in sight
_WINNING = 1000


def by_eye(game: Yacht, state: State) -> Keep | str:
    """A beginner takes a pattern that turns up, and otherwise collects the commonest face."""
    offers, dice, scoring = game.offers(state), state.dice, game.scoring
    best = max(offers, key=lambda box: (offers[box], box != "choice"))
    if state.thrown == game.throws or any(offers.get(box) for box in _MADE):
        return best
    runs = [run for box in offers if box.endswith("straight") for run in scoring.runs(box)]
    if near := [run & set(dice) for run in runs if len(run - set(dice)) == 1]:
        return Keep(tuple(sorted(near[-1])))
    face = max(dice, key=lambda face: (dice.count(face), BOXES[face - 1] in offers, face))
    return Keep((face,) * dice.count(face)) if dice.count(face) < DICE else best


def for_the_turn(game: Yacht, state: State) -> Keep | str:
    """The most points now, though it is loath to spend Choice, which will take any dice later."""
    return _best(game, state, lambda box, score: score - 12 * (box == "choice"))


def for_the_game(game: Yacht, state: State) -> Keep | str:
    """The highest total on average, except that the game's last turn is played to win."""
    boxes, tally = state.open_boxes(state.seat), game.tally(state.columns[state.seat])
    expected = prospects(game.scoring, game.throws, in_order=game.in_order)
    card = sum(1 << BOXES.index(box) for box in boxes)
    last = len(boxes) == 1 and 0 < state.seat == game.players - 1
    to_beat = max(game.tally(column).total for column in state.columns[:-1]) if last else 0

    def worth(box: str, score: int) -> float:
        index = BOXES.index(box)
        left, upper = card ^ 1 << index, tally.upper + score * (index < FACES)
        gain = score + float(expected[left]) + game.bonus * _chance_of_bonus(left, upper)
        lead = tally.total - tally.bonus + gain - to_beat
        return gain + _WINNING * ((lead > 0) - (lead < 0)) if last else gain

    return _best(game, state, worth)


def _chance_of_bonus(card: int, upper: int) -> float:
    faces = [face for face in range(1, FACES + 1) if card >> face - 1 & 1]
    if upper >= FOR_BONUS or upper + DICE * sum(faces) < FOR_BONUS:
        return float(upper >= FOR_BONUS)
    to_spare = upper + _OF_A_FACE * sum(faces) + 0.5 - FOR_BONUS
    return (1 + math.erf(to_spare / (_SPREAD * math.hypot(*faces) * math.sqrt(2)))) / 2


def _best(game: Yacht, state: State, worth: Callable[[str, int], float]) -> Keep | str:
    """The best move, given the worth of ending the turn with each score in each box."""
    offers, worth = game.offers(state), cache(worth)
    worths: dict[Keep | str, float] = {box: worth(box, score) for box, score in offers.items()}
    if keeps := [move for move in game.moves(state) if isinstance(move, Keep)]:
        scores = points(game.scoring)[:, [BOXES.index(box) for box in offers]].astype(int).tolist()
        ends = np.array([max(map(worth, offers, row)) for row in scores], np.float32)
        kept = keeping(ends.reshape(len(THROWS), 1), game.throws - state.thrown)
        # A throw that can gain nothing is not made.
        worths |= {k: float(kept[len(k.faces)][ROW[k.faces], 0]) - 1e-3 for k in keeps}
    return max(worths, key=worths.__getitem__)
