"""The table of a race: the track, each seat's yard and home, and the dice."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import attrs

from parlour._base.phrases import listed, looked_up, say
from parlour._contract.game import Gesture, Refusal
from parlour._contract.piece_looks import Die, Stone
from parlour._contract.scene import Button, Label, Piece, Place, Scene, Score, Shape
from parlour.kit._boards.rules.racing import HOME, YARD, RaceRules
from parlour.kit._boards.state import PASS, ROLL, Move, State
from parlour.kit._boards.table.base import Table
from parlour.kit._boards.table.surface import Point, box, pale, pictured, rounded
from parlour.kit.grids import DIAGONAL, ORTHOGONAL, Square

_MARKED, _HOLLOW = "#d9a441", "#33241a"
_ARROWS = dict(zip(ORTHOGONAL + DIAGONAL, "→↑←↓↗↖↙↘", strict=True))


class TrackTable(Table):
    def __init__(self, rules: RaceRules) -> None:
        self._rules, self._plan, plan = rules, rules.plan, rules.plan
        self._cells = sorted({square for track in rules.tracks for square in track})
        self._yards = [sorted(plan.areas.of("race.yard", seat)) for seat in plan.seats]
        self._frame = box(map(self._centre, plan.grid.squares), 1.05)

    def scene(self, state: State, seat: int, moves: Sequence[Move], turned: bool) -> Scene:
        rules, bare, standing = self._rules, self._bare, dict[str, list[Piece]]()
        for index, far in enumerate(state.board):
            owner = index // rules.size
            piece = Piece(f"piece-{index}", f"p{owner}", say("counter"), seat=owner)
            standing.setdefault(self._place_of(index, far or 0), []).append(piece)
        arrows = {
            s.name: _ARROWS.get(way, "") for s, way in self._plan.turning_points(seat).items()
        }
        places = [
            _holding(p, standing.get(p.id, []), p.caption or arrows.get(p.id, ""))
            for p in bare.places
        ]
        _, (right, low), *_ = self._frame
        spot = right + 1.1, (low + self._frame[2][1]) / 2
        for number in range(count := rules.words["race.dice"]):
            dice = [
                Piece(f"die-{number}", str(value), str(value), face=Die(value))
                for value in state.dice[number : number + 1]
            ]
            y = spot[1] + number - (count - 1) / 2
            places.append(
                Place(
                    f"die-{number + 1}",
                    spot[0],
                    y,
                    dice,
                    name=say("die"),
                    shape="point",
                    width=1.2,
                    vanishes=True,
                )
            )
        words = [move for move in moves if move in (ROLL, PASS)]
        return attrs.evolve(
            bare,
            places=places,
            scores=[
                Score(rules.size - rules.army(state, s), say("home", sense="race"), rules.size)
                for s in self._plan.seats
            ],
            buttons=[
                Button(word, looked_up(str(word).capitalize()), at=spot if word == ROLL else None)
                for word in words
            ],
            prompt=say("You have no move, so pass") if PASS in words else "",
        )

    def gestures(self, state: State, move: Move) -> Iterable[Gesture]:
        if move in (ROLL, PASS):
            return [Gesture(move)]
        rules, seat = self._rules, state.turns.seat
        far, end = rules.advances(state)[str(move)]
        movers = [
            n for n in range(seat * rules.size, (seat + 1) * rules.size) if state.board[n] == far
        ]
        starts = dict.fromkeys(self._place_of(index, far) for index in movers)
        return [Gesture(start, self._place_of(movers[0], end), default=True) for start in starts]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return tuple(text.lower().split("-"))

    def explain(self, state: State, picks: tuple[str, ...]) -> Refusal | None:
        rules, seat = self._rules, state.turns.seat
        if not state.dice:
            return Refusal(say("roll the dice first"))
        if picks[0] in (ROLL, PASS):
            return Refusal(
                say("you may not pass while you have a move")
                if picks[0] == PASS
                else say("you have rolled, and have {dice} to play", dice=sum(state.dice))
            )
        own = range(seat * rules.size, (seat + 1) * rules.size)
        names = {
            n: (self._place_of(n, far), rules.name(seat, far))
            for n in own
            for far in [state.board[n] or 0]
        }
        index = next((n for n in own if picks[0] in names[n]), None)
        if index is None:
            return Refusal(say("you have no piece on {pick}", pick=picks[0]))
        far = state.board[index] or 0
        if obstacle := rules.obstacle(state, far):
            return Refusal(self._why(obstacle))
        end = self._place_of(index, rules.reach(state, far))
        reason = say(
            "the piece must go as far as the throw, which is {count}", count=sum(state.dice)
        )
        return None if picks[-1] in (picks[0], end) else Refusal(reason, [end])

    def announce(self, state: State, move: Move) -> str | None:
        start, _, end = str(move).partition("-")
        if move == ROLL:
            return say("{name} rolls")
        if start == YARD:
            return say("{name} brings a piece in")
        return say("{name} brings a piece home") if end == HOME else None

    def _why(self, obstacle: str) -> str:
        throws = listed(self._rules.words["race.enter_on"], "or")
        return {
            "still": say("that piece cannot move"),
            "entry": say("a piece enters only on a throw of {throws}", throws=throws),
            "inexact": say("a piece goes home only by the exact throw"),
            "own": say("it would land on one of your own"),
            "safe": say("it would land on a rival who is safe there"),
            "block": say("it cannot pass or land on a rival's block"),
        }[obstacle]

    def _centre(self, square: Square) -> Point:
        return self._plan.grid.centre(square.column, square.row)

    def _place_of(self, index: int, far: int) -> str:
        seat, number = divmod(index, self._rules.size)
        if cell := self._rules.cell(seat, far):
            return cell.name
        return f"{HOME}{seat + 1}" if far else f"{YARD}{seat + 1}.{number + 1}"

    @cached_property
    def _bare(self) -> Scene:
        rules, plan = self._rules, self._plan
        shapes, places = [Shape(self._frame, name=say("the board"))], []
        homes = {s: seat for seat in plan.seats for s in plan.areas.of("look.homes", seat)}
        for square in self._cells:
            owner = homes.get(square)
            colour = (
                "light" if owner is None or not plan.tokens else pale(plan.tokens[owner].colour)
            )
            mark = "★" if square in rules.again_at else "•" if square in rules.safe else ""
            colour = _MARKED if square in rules.again_at else colour
            places.append(
                Place(
                    square.name, *self._centre(square), colour=colour, caption=mark, one_click=True
                )
            )
        for seat in plan.seats:
            if yard := list(map(self._centre, self._yards[seat])):
                (left, low), _, (right, top), _ = box(yard, 0.8)
                shapes.append(Shape(rounded(left, top, right, low, 0.4), seat=seat))
                inside = rounded(left + 0.35, top + 0.35, right - 0.35, low - 0.35, 0.3)
                shapes.append(Shape(inside, colour="light"))
            places += self._off_track(seat)
        grid = plan.grid
        labels = [Label(plan.areas.letters[c], *grid.centre(c, -0.78)) for c in range(grid.width)]
        labels += [Label(str(row + 1), *grid.centre(-0.78, row)) for row in range(grid.height)]
        return Scene(places=places, shapes=pictured(shapes, plan), labels=labels)

    def _off_track(self, seat: int) -> Iterator[Place]:
        """A place for each waiting piece, and one for those that are home."""
        rules, plan, side = self._rules, self._plan, self._plan.side_name(seat)
        (left, low), _, (right, top), _ = self._frame
        middle, y = (left + right) / 2, top - 0.6 - seat // 2 if seat % 2 else low + 0.6 + seat // 2
        spots = [(middle + n - rules.size / 2, y) for n in range(rules.size + 1)]
        if yard := list(map(self._centre, self._yards[seat])):
            (left, low), _, (right, top), _ = box(yard, 0)
            across = round(rules.size**0.5 + 0.49)
            pitch = min(1.5, (min(right - left, low - top) + 1) / across)
            corner = [(a + b - pitch * (across - 1)) / 2 for a, b in ((left, right), (top, low))]
            spots[:-1] = [
                (corner[0] + n % across * pitch, corner[1] + n // across * pitch)
                for n in range(rules.size)
            ]
        before, last = rules.tracks[seat][-2:]
        beyond = 2 * last.column - before.column, 2 * last.row - before.row
        cell = plan.grid.at(*beyond)
        is_free = 0 <= beyond[0] < plan.grid.width and 0 <= beyond[1] < plan.grid.height
        home = plan.grid.centre(*beyond) if is_free and cell not in self._cells else spots[-1]
        name = say("{name}'s {thing}", name=side, thing=say("yard"))
        for number, spot in enumerate(spots[:-1], 1):
            yield Place(
                f"{YARD}{seat + 1}.{number}",
                *spot,
                name=name,
                shape="circle",
                colour="dark",
                one_click=True,
            )
        name = say("{name}'s {thing}", name=side, thing=say("home", sense="race"))
        colour = pale(plan.tokens[seat].colour) if plan.tokens and yard else _HOLLOW
        yield Place(f"{HOME}{seat + 1}", *home, name=name, shape="circle", colour=colour)


def _holding(place: Place, pieces: Sequence[Piece], caption: str) -> Place:
    """Pieces that share a cell are drawn small, so that each can be seen."""
    place = attrs.evolve(place, caption=caption)
    if len(pieces) < 2:
        return attrs.evolve(place, pieces=[attrs.evolve(each, pick=place.id) for each in pieces])
    small = [attrs.evolve(each, pick=place.id, face=Stone(0.46)) for each in pieces]
    return attrs.evolve(place, pieces=small, fan="scatter", stacked=False)
