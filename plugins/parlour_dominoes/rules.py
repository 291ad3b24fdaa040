"""What the games of dominoes have in common."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import attrs

from parlour import (
    BadInput,
    Entry,
    Game,
    Gesture,
    Notation,
    Outcome,
    Piece,
    Refusal,
    Rng,
    Scene,
    counted,
    option,
    say,
)
from parlour.kit.dominoes import HIDDEN, Bone, Bones, End, Line, full_set, pips_in
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.words import listed
from parlour_dominoes.state import DRAW, PASS, State

Play = tuple[Bone, End | None]


class _Typing(Notation):
    """A tile may be typed either way round, and its end named even where there is no choice."""

    def read_moves(self, game: "LineGame", view: State, text: str) -> Sequence[object]:
        tile, _, kind = text.partition(":")
        with suppress(BadInput):
            plays = game.plays(view).items()
            ways = {move: end for move, (bone, end) in plays if end and bone == Bone.parse(tile)}
            named = [move for move, end in ways.items() if game.kind_of(view.line, end) == kind]
            fitting = named or [move for move, end in ways.items() if str(end.pips) == kind]
            return fitting if len(fitting) == 1 else ()
        return ()


@attrs.frozen
class LineGame(Game[State, str]):
    # No docstring, since each game tells all of its own rules.

    family = "Card games"
    notation = _Typing()

    players: int = option(2, "Seats at the table.", between=(2, 4))
    partners: bool = option(False, "With four players, those who sit opposite score together.")
    style: str = option(
        "draw",
        "Whether a player who cannot play draws from the boneyard, or is blocked and passes.",
        choices=("draw", "block"),
    )
    hand_size: int = option(
        lambda game: 7 if len(game.teams) == 2 else 5, "The tiles dealt to each.", between=(3, 7)
    )
    reserve: int = option(0, "The last tiles of the boneyard, which nobody draws.", between=(0, 2))
    target: int = option(100, "The total that wins the match.", between=(1, 300))

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        if self.partners and self.players == 4:
            return (0, 2), (1, 3)
        return tuple((seat,) for seat in range(self.players))

    def team(self, seat: int) -> Sequence[int]:
        return next(team for team in self.teams if seat in team)

    def empty_line(self) -> Line:
        return Line()

    def scored(self, line: Line) -> int:
        """The points for leaving the line so."""
        return 0

    def rounded(self, pips: int) -> int:
        """The points for winning that many pips."""
        return pips

    def kind_of(self, line: Line, end: End) -> str:
        """An end's name in a move. Ends of one name are as good as each other."""
        return str(end.pips)

    def first_leader(self) -> int | None:
        """Who leads to the first hand. With None it is whoever holds the heaviest tile."""
        return None

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), self.first_leader(), rng)

    def deal(self, scorecard: Scorecard, leader: int | None, rng: Rng) -> State:
        tiles, size, seats = rng.shuffled(full_set()), self.hand_size, range(self.players)
        hands = tuple(tuple(sorted(tiles[n * size : (n + 1) * size])) for n in seats)
        heaviest = max(seats, key=lambda seat: max(map(_weight, hands[seat])))
        return State(
            scorecard,
            hands,
            tuple(tiles[size * self.players :]),
            self.empty_line(),
            heaviest if leader is None else leader,
            (frozenset(),) * self.players,
            leads_heaviest=leader is None,
        )

    def to_move(self, state: State) -> int:
        return state.seat

    def plays(self, state: State) -> dict[str, Play]:
        """The tiles that may be laid, by their moves. An end is named only if there is a choice."""
        if not state.line.tiles:
            leads = [max(state.hand, key=_weight)] if state.leads_heaviest else state.hand
            return {bone.code: (bone, None) for bone in leads}
        plays: dict[str, Play] = {}
        for bone in state.hand:
            ends = {self.kind_of(state.line, e): e for e in reversed(state.line.ends_for(bone))}
            for kind, end in ends.items():
                plays[f"{bone.code}:{kind}" if len(ends) > 1 else bone.code] = bone, end
        return plays

    def can_draw(self, boneyard: Sequence[Bone]) -> bool:
        return self.style == "draw" and len(boneyard) > self.reserve

    def moves(self, state: State) -> Sequence[str]:
        return list(self.plays(state)) or [DRAW if self.can_draw(state.boneyard) else PASS]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        showing = frozenset(end.pips for end in state.line.ends)
        if move == DRAW:  # what it lacked before, it may now have drawn
            state = state.holding(tuple(sorted(state.hand + state.boneyard[-1:])))
            state = state.lacking(showing)._replace(boneyard=state.boneyard[:-1])
        elif move == PASS:
            state = state.lacking(state.lacks[state.seat] | showing)
        else:
            state = self._laid(state, *self.plays(state)[move])
        if self.outcome(state):
            return state
        if not state.hand or self._is_blocked(state):
            return self._settled(state, rng)
        return state if move == DRAW else state._replace(seat=(state.seat + 1) % self.players)

    def _laid(self, state: State, bone: Bone, end: End | None) -> State:
        line, scorecard = state.line.laying(bone, end), state.scorecard
        if points := self.scored(line):
            reason = say("the {tile} makes the ends {total}", tile=bone.name, total=line.total)
            scorecard = scorecard.noting([Entry(self.team(state.seat), points, reason)])
        state = state.holding(tuple(other for other in state.hand if other != bone))
        return state._replace(line=line, scorecard=scorecard)

    def _is_blocked(self, state: State) -> bool:
        held = (bone for hand in state.hands for bone in hand)
        return not (self.can_draw(state.boneyard) or any(map(state.line.ends_for, held)))

    def winnings(self, hands: Sequence[Sequence[Bone]]) -> tuple[int | None, int]:
        """Who wins a finished hand, if anybody does, and how many pips."""
        pips = [pips_in(hand) for hand in hands]
        held = {tuple(team): sum(pips[seat] for seat in team) for team in self.teams}
        for seat, hand in enumerate(hands):
            if not hand:
                return seat, sum(pips) - held[tuple(self.team(seat))]
        lightest, *tied = (team for team in held if held[team] == min(held.values()))
        if tied:
            return None, 0
        return min(lightest, key=pips.__getitem__), sum(pips) - 2 * held[lightest]

    def _settled(self, state: State, rng: Rng) -> State:
        winner, pips = self.winnings(state.hands)
        scorecard = state.scorecard.closing(self._entries(state, winner, pips))
        ended = state._replace(scorecard=scorecard)
        return ended if self.outcome(ended) else self.deal(scorecard, winner, rng)

    def _entries(self, state: State, winner: int | None, pips: int) -> Iterator[Entry]:
        if (on := state.line.tiles[-1].on) is not None:
            last, other = state.line.tiles[-1].bone, state.line.tiles[on].bone
            reason = say("the last tile, played on the {other}", other=other.name)
            yield Entry((), None, reason, _on_record([last]))
        if winner is None:
            yield Entry((), None, say("the line is blocked, and the lightest hands tie"))
        elif state.hands[winner]:
            reason = counted(
                pips,
                "the line is blocked, and the others hold 1 pip more",
                "the line is blocked, and the others hold {count} pips more",
            )
            yield Entry(self.team(winner), self.rounded(pips), reason)
        else:
            reason = counted(
                pips,
                "went out, and the others hold 1 pip",
                "went out, and the others hold {count} pips",
            )
            yield Entry(self.team(winner), self.rounded(pips), reason)
        for seat, hand in enumerate(state.hands):
            if hand:
                reason = counted(pips_in(hand), "1 pip left", "{count} pips left")
                yield Entry(seat, None, reason, _on_record(hand))

    def outcome(self, state: State) -> Outcome | None:
        totals = state.scorecard.totals
        if max(totals) >= self.target:
            return ranked(totals, say("first to {target}", target=self.target))
        if state.scorecard.played >= 100:
            return ranked(totals, say("most points after {count} hands", count=100))
        return None

    def estimate(self, state: State, seat: int) -> float:
        totals, hands, own = state.scorecard.totals, state.hands, self.team(seat)
        standing = [t - pips_in(h) / 4 - len(h) for t, h in zip(totals, hands, strict=True)]
        return standing[seat] - max(s for n, s in enumerate(standing) if n not in own)

    def view(self, state: State, seat: int) -> State:
        hands = (hand if n == seat else _hidden(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), boneyard=_hidden(state.boneyard))

    def guess(self, view: State, rng: Rng) -> State:
        """A hand gets none of the numbers that it has been seen to lack, as far as can be."""
        seen = {*(laid.bone for laid in view.line.tiles), *(b for h in view.hands for b in h)}
        unseen, hands = [bone for bone in full_set() if bone not in seen], list(view.hands)
        for seat in sorted(range(self.players), key=lambda seat: -len(view.lacks[seat])):
            if HIDDEN in hands[seat]:
                size = len(hands[seat])
                unseen = sorted(rng.shuffled(unseen), key=view.lacks[seat].isdisjoint)
                hands[seat], unseen = tuple(sorted(unseen[-size:])), unseen[:-size]
        return view._replace(hands=tuple(hands), boneyard=tuple(rng.shuffled(unseen)))

    def facts(self, view: State) -> list[str]:
        """What is written in a corner of the table."""
        return []

    def scene(self, view: State, seat: int) -> Scene:
        from parlour_dominoes.table import scene

        moves = self.moves(view) if seat == view.seat and not self.outcome(view) else ()
        return scene(view, seat, moves, self.facts(view), self.target)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        if move in (DRAW, PASS):
            return [Gesture(move), Gesture("boneyard")] if move == DRAW else [Gesture(move)]
        code, _, kind = move.partition(":")
        ends = (end for end in view.line.ends if self.kind_of(view.line, end) == kind)
        return [Gesture(code, f"t{end.on + 1}") for end in ends] or [Gesture(code)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if text.lower() in (DRAW, PASS):
            return (text.lower(),)
        tile, _, end = text.partition(":")
        with suppress(BadInput):
            return (Bone.parse(tile).code, end) if end else (Bone.parse(tile).code,)
        return None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        plays, hand = self.plays(view), [f"h{view.seat}"]
        if picks[0] in (DRAW, PASS, "boneyard"):
            if plays:
                return Refusal(say("you have a tile that fits, so you must play"), hand)
            if self.can_draw(view.boneyard):
                return Refusal(say("you must draw until a tile fits"), ["boneyard"])
            return Refusal(say("no tile can be drawn, so you must pass"))
        if picks[0] not in (bone.code for bone in view.hand):
            return Refusal(say("you can play only a tile from your own hand"), hand)
        ends = [f"t{end.on + 1}" for end in view.line.ends]
        ways = [move for move in plays if move.startswith(picks[0])]
        if ways and len(picks) > 1 and not picks[1][:1].isdigit():
            return Refusal(say("choose the end that the tile is to go on"), ends)
        if ways:
            return Refusal(say("that tile is played as {moves}", moves=listed(ways, "or")), ends)
        if not view.line.tiles:
            return Refusal(say("you must lead the {tile}", tile=max(view.hand, key=_weight).name))
        numbers = listed(sorted({end.pips for end in view.line.ends}), "or")
        return Refusal(say("a tile must match an end: {numbers}", numbers=numbers), ends)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if move in (DRAW, PASS):
            return say("{name} draws a tile") if move == DRAW else say("{name} passes")
        bone, end = self.plays(state)[move]
        if end is None:
            said = say("{name} leads the {tile}", tile=bone.name)
        else:
            other = state.line.tiles[end.on].bone.name
            said = say("{name} plays the {tile} on the {other}", tile=bone.name, other=other)
        if points := self.scored(state.line.laying(bone, end)):
            return say("{move}, and scores {points}", move=said, points=points)
        return said


def _weight(bone: Bone) -> tuple[bool, int, int]:
    return bone.is_double, bone.pips, bone.high


def _on_record(bones: Iterable[Bone]) -> list[Piece]:
    """The sheet outlasts the hand, so its tiles must not pass for those of a later one."""
    return [attrs.evolve(bone.piece(f"shown-{bone.name}"), code=bone.name) for bone in bones]


def _hidden(bones: Bones) -> Bones:
    return (HIDDEN,) * len(bones)
