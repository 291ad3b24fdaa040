"""Choosing a tile: by rules of thumb, or by playing out guesses at the other hands."""

from collections.abc import Sequence
from math import sqrt

from parlour import Rng, Stop
from parlour.kit.dominoes import Bone, Line, full_set
from parlour.kit.trials import best_tried
from parlour_dominoes.games import Dominoes
from parlour_dominoes.rules import LineGame, Play
from parlour_dominoes.state import State

# A set of tiles as a number has a bit for each of these.
_SET = full_set()
_BITS = {bone: 1 << n for n, bone in enumerate(_SET)}
_BEARING = [sum(bit for bone, bit in _BITS.items() if pips in bone) for pips in range(7)]
_BURDENS = [0.3 * bone.pips + 2.5 * bone.is_double for bone in _SET]
_FREEDOM = [2.5 * sqrt(fitting) for fitting in range(len(_SET))]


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
    played_out = _two_ends_played_out if isinstance(game, Dominoes) else _played_out
    return best_tried(
        by_merit(game, view),
        lambda: game.guess(view, rng),
        lambda state, move: played_out(game, state, plays[move]),
        stop,
    )


def _merit(game: LineGame, hand: Sequence[Bone], bone: Bone, line: Line) -> float:
    """Score, shed weight and awkward doubles, and leave ends that one can play on again."""
    showing = {end.pips for end in line.ends}
    fitting = sum(other != bone and not showing.isdisjoint(other) for other in hand)
    return game.scored(line) + _BURDENS[_BITS[bone].bit_length() - 1] + _FREEDOM[fitting]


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


def _two_ends_played_out(game: LineGame, state: State, play: Play) -> float:
    """The same, but much faster, where nothing matters about the line except its two numbers."""
    hands, boneyard = [sum(map(_BITS.__getitem__, h)) for h in state.hands], list(state.boneyard)
    ends, seat, passes = state.line.laying(*play).ends, state.seat, 0
    showing = ends[0].pips, ends[-1].pips
    hands[seat] ^= _BITS[play[0]]
    while hands[seat] and passes < game.players:
        seat, (left, right) = (seat + 1) % game.players, showing
        hand, fits = hands[seat], _BEARING[left] | _BEARING[right]
        while not hand & fits and game.can_draw(boneyard):
            hand |= _BITS[boneyard.pop()]
        best, laid = -1.0, 0
        for covered, kept in ((left, right), (right, left)):
            untried = hand & _BEARING[covered]
            while untried:
                index = untried.bit_length() - 1
                untried ^= (bit := 1 << index)
                opened = sum(_SET[index]) - covered
                fitting = (hand ^ bit) & (_BEARING[opened] | _BEARING[kept])
                if (merit := _BURDENS[index] + _FREEDOM[fitting.bit_count()]) > best:
                    best, laid, showing = merit, bit, (opened, kept)
        hands[seat], passes = hand ^ laid, 0 if laid else passes + 1
    winner, pips = game.winnings([[b for b, bit in _BITS.items() if h & bit] for h in hands])
    return pips if winner in game.team(state.seat) else -pips / (len(game.teams) - 1)
