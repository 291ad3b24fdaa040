"""Choosing a tile: by rules of thumb, or by playing out guesses at the other hands."""

from collections.abc import Sequence
from math import sqrt

from parlour import Rng, Stop
from parlour.kit.dominoes import Bone, Line, full_set
from parlour.kit.trials import best_tried
from parlour_dominoes.rules import LineGame, Play
from parlour_dominoes.state import State


def beginner(game: LineGame, view: State) -> str:
    """Takes points when there are any, and otherwise is rid of the heaviest tile."""
    plays = game.plays(view)

    def appeal(move: str) -> tuple[bool, int]:
        return game.scored(view.line.laying(*plays[move])) > 0, plays[move][0].pips

    return max(plays, key=appeal) if plays else game.moves(view)[0]


def by_merit(game: LineGame, view: State) -> list[str]:
    """The moves from the best, counting the tiles that the next player may hold."""
    plays, following = game.plays(view), (view.seat + 1) % game.players
    seen = {*view.hand, *(laid.bone for laid in view.line.tiles)}
    possible = [b for b in full_set() if b not in seen and view.lacks[following].isdisjoint(b)]
    chance = min(1, len(view.hands[following]) / max(1, len(possible)))

    def merit(move: str) -> float:
        bone, line = plays[move][0], view.line.laying(*plays[move])
        replies = [
            max(game.scored(line.laying(other, end)) for end in ends)
            for other in possible
            if (ends := line.ends_for(other))
        ]
        conceded, is_stuck = 0.0, 1.0
        for points in sorted(replies, reverse=True):
            conceded, is_stuck = conceded + is_stuck * chance * points, is_stuck * (1 - chance)
        return _merit(game, view.hand, bone, line) - conceded + 10 * is_stuck

    return sorted(plays, key=merit, reverse=True) or list(game.moves(view))


def searched(game: LineGame, view: State, rng: Rng, stop: Stop) -> str:
    plays = game.plays(view)
    return best_tried(
        by_merit(game, view),
        lambda: game.guess(view, rng),
        lambda state, move: _played_out(game, state, plays[move]),
        stop,
    )


def _merit(game: LineGame, hand: Sequence[Bone], bone: Bone, line: Line) -> float:
    """Score, shed weight and awkward doubles, and leave ends that one can play on again."""
    showing = {end.pips for end in line.ends}
    fitting = sum(other != bone and not showing.isdisjoint(other) for other in hand)
    return game.scored(line) + 0.3 * bone.pips + 2.5 * bone.is_double + 2.5 * sqrt(fitting)


def _played_out(game: LineGame, state: State, play: Play) -> float:
    """The mover's lead at the end of the hand, if all then play by `_merit`."""
    hands, boneyard = [list(hand) for hand in state.hands], list(state.boneyard)
    own, seat, line, passes = game.team(state.seat), state.seat, state.line, 0
    against, lead, plays = -1 / (len(game.teams) - 1), 0.0, [play]
    while passes < game.players:
        hand, passes = hands[seat], passes + 1
        if plays:
            after = [(bone, line.laying(bone, end)) for bone, end in plays]
            bone, line = max(after, key=lambda a: _merit(game, hand, *a)) if after[1:] else after[0]
            hand.remove(bone)
            lead, passes = lead + game.scored(line) * (1 if seat in own else against), 0
            if not hand:
                break
        seat = (seat + 1) % game.players
        plays = [(bone, end) for bone in hands[seat] for end in line.ends if end.pips in bone]
        while not plays and game.can_draw(boneyard):
            hands[seat].append(bone := boneyard.pop())
            plays = [(bone, end) for end in line.ends_for(bone)]
    winner, pips = game.winnings(hands)
    return lead + game.rounded(pips) * (1 if winner in own else against)
