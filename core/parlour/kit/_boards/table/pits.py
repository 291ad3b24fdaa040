"""The table of a game of pits and seeds."""

from collections.abc import Iterable, Sequence

from parlour._base.phrases import say
from parlour._contract.game import Gesture, Refusal
from parlour._contract.piece_looks import Stone, Token
from parlour._contract.scene import Button, Label, Piece, Place, Scene, Score, Shape
from parlour.kit._boards.rules.sowing import SowingRules
from parlour.kit._boards.state import PASS, Move, State
from parlour.kit._boards.table.base import Table
from parlour.kit._boards.table.surface import pictured, rounded

_WOOD, _HOLLOW, _INK = "#a8713a", "#5b3719", "#fdf3dc"
_SEEDS = [Token("Seed", each) for each in ("#e9dcc0", "#9fb37a", "#d9a55b", "#c9806a", "#b9c4c9")]
_PITCH, _ROW = 1.25, 0.62


class PitTable(Table):
    faces_player = True

    def __init__(self, rules: SowingRules) -> None:
        self._rules, size = rules, rules.size
        self._ids = [f"{letter}{seat + 1}" for seat in (0, 1) for letter in rules.letters]
        self._half = _PITCH * (size - 1) / 2
        self._seeds = [
            Piece(f"seed-{n}", "seed", say("seed"), token=_SEEDS[n % 5], face=Stone(0.24))
            for n in range(2 * size * rules.words["sowing.seeds"])
        ]

    def scene(self, state: State, seat: int, moves: Sequence[Move], turned: bool) -> Scene:
        rules, size, way = self._rules, self._rules.size, -1 if turned else 1
        held: list[list[Piece]] = [[] for _ in range(2 * size + 2)]
        for seed, hollow in zip(self._seeds, rules.hollows(state), strict=False):
            held[hollow].append(seed)
        end = self._half + _PITCH + 0.1
        shapes = [
            Shape(
                rounded(-end - 0.8, -1.75, end + 0.8, 1.75, 0.7),
                colour=_WOOD,
                name=say("the board"),
            )
        ]
        places, labels = [], []
        for pit, name in enumerate(self._ids):
            side = way * (-1 if pit >= size else 1)
            x, letter = side * (pit % size * _PITCH - self._half), rules.letters[pit % size]
            said = say(
                "{name}'s {thing}",
                name=rules.plan.side_name(pit // size),
                thing=say("pit {letter}", letter=letter),
            )
            places.append(
                Place(
                    name,
                    x,
                    side * _ROW,
                    held[pit],
                    name=said,
                    shape="circle",
                    colour=_HOLLOW,
                    fan="scatter",
                )
            )
            labels.append(Label(str(len(held[pit])), x, side * 1.4, size=0.32, colour=_INK))
            labels.append(Label(letter, x, side * 2, size=0.26))
        for owner in (0, 1):
            side = way * (-1 if owner else 1)
            x, seeds = (
                side * (-end if rules.words["sowing.clockwise"] else end),
                held[2 * size + owner],
            )
            said = say("{name}'s {thing}", name=rules.plan.side_name(owner), thing=say("store"))
            shapes.append(Shape(rounded(x - 0.55, -1.12, x + 0.55, 1.12, 0.55), colour=_HOLLOW))
            places.append(
                Place(
                    f"store{owner + 1}",
                    x,
                    0,
                    seeds,
                    name=said,
                    shape="point",
                    fan="scatter",
                    room=1.1,
                )
            )
            labels.append(Label(str(len(seeds)), x, side * 1.4, size=0.32, colour=_INK))
        targets = [e.numbers[0] for e in rules.endings if e.form == "capture #"]
        return Scene(
            places=places,
            shapes=pictured(shapes, self._rules.plan),
            labels=labels,
            scores=[
                Score(count, say("seeds"), min(targets, default=None)) for count in state.captured
            ],
            buttons=[Button(PASS, say("Pass"))] if PASS in moves else [],
            prompt=say("It is still your turn") if state.mover == seat == state.turns.seat else "",
            turned=turned,
        )

    def gestures(self, state: State, move: Move) -> Iterable[Gesture]:
        return [Gesture(move if move == PASS else f"{move}{state.turns.seat + 1}")]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (text.lower(),)

    def explain(self, state: State, picks: tuple[str, ...]) -> Refusal | None:
        rules, seat, pick = self._rules, state.turns.seat, picks[-1]
        pick = f"{pick}{seat + 1}" if len(pick) == 1 else pick
        if pick == PASS:
            return Refusal(say("you may not pass while you have a move"))
        if pick not in self._ids:
            return Refusal(
                say("a move is the letter of a pit, from a to {name}", name=rules.letters[-1])
            )
        own = [self._ids[pit] for pit in rules.rows[seat]]
        if pick not in own:
            return Refusal(say("you may sow only from your own side"), own)
        if not state.board[self._ids.index(pick)]:
            return Refusal(say("that pit is empty"))
        is_legal = pick[0] in rules.moves(state)
        return None if is_legal else Refusal(say("you must give seeds to a rival who has none"))
