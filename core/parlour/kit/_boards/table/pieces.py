"""The table of a game of pieces: its scene, and the gestures that make its moves."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

import attrs

from parlour._base.phrases import looked_up, say
from parlour._base.text import capitalised
from parlour._contract.game import Gesture, Refusal
from parlour._contract.scene import Button, Label, Piece, Place, Scene
from parlour.kit._boards.endings.outcomes import Endings
from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.sides import EMBLEMS
from parlour.kit._boards.state import ANSWER, MARK, OVER, POP, SWAP, SWORD, Drop, Move, State, Step
from parlour.kit._boards.table.base import Table
from parlour.kit._boards.table.looks import looks_of
from parlour.kit._boards.table.status import prompt_for, scores_of, territory
from parlour.kit._boards.table.surface import bare_board, turned_round
from parlour.kit._boards.wording.refusals import Refusals
from parlour.kit.grids import Line, Square

_CHECK = "#d9584a"
_STAYS = "stay"  # the pick that declines a promotion
_TYPED = re.compile(r"((?:[a-z]\d\d?[-x]?){1,40}?)=?([a-z+]?)")


class PieceTable(Table):
    """`piece` is a field, so that a game in Python can replace it."""

    def __init__(self, rules: PieceRules, endings: Endings) -> None:
        self._rules, self._endings, self._plan, plan = rules, endings, rules.plan, rules.plan
        self._looks, self._refusals = looks_of(plan), Refusals(rules)
        self.piece: Callable[[State, Square], Piece] = self.plain_piece
        self._standing = lru_cache(maxsize=2048)(self._made)
        self._occupied = lru_cache(maxsize=2048)(_occupied)
        is_limited = rules.placing.is_limited
        has_choice = any(len(stock) > 1 for stock in rules.placing.stock)
        self._has_hands = is_limited and (plan.moves_pieces or has_choice)
        self.faces_player = _armies_face(plan)

    def plain_piece(self, state: State, square: Square) -> Piece:
        code = SWORD if square == state.sword else state.board[square] or 0
        piece = self._standing(int(code), state.ids[square] if state.ids else int(square), square)
        if state.duty in (MARK, ANSWER, OVER) and square in state.trail:
            return attrs.evolve(piece, name=say("dead stone"), face=None, emblem=EMBLEMS["cross"])
        return piece

    def scene(self, state: State, seat: int, moves: Sequence[Move], turned: bool) -> Scene:
        plan, rules, bare = self._plan, self._rules, self._turned if turned else self._bare
        places = [
            place if state.board[s] is None else self._occupied(place, self.piece(state, s))
            for s, place in zip(plan.grid.squares, bare.places, strict=False)
        ]
        if rules.checkers(state, state.turns.seat):
            for king in rules.check.kings(state.board, state.turns.seat):
                shape = "circle" if places[king].shape == "point" else places[king].shape
                places[king] = attrs.evolve(places[king], colour=_CHECK, shape=shape)
        held, *tools = self._in_reach(state, seat) or [None]
        return Scene(
            places=[*places, *self._hands(state, turned)],
            shapes=bare.shapes,
            labels=[*bare.labels, *self._leads(state), *territory(rules, state, places)],
            scores=scores_of(rules, state),
            buttons=list(self._buttons(state, moves)),
            held=held,
            tools=list(filter(None, tools)),
            prompt=prompt_for(rules, state, seat, moves),
            turned=turned,
            lit=[] if moves else [square.name for square in self._endings.winning_cells(state)],
        )

    def gestures(self, state: State, move: Move) -> Iterable[Gesture]:
        rules, seat = self._rules, state.turns.seat
        if isinstance(move, Step):
            return self._step_gestures(state, move)
        if isinstance(move, Drop):
            piece = rules.effects.placed_by(move, seat)
            is_held = not self._has_hands and [piece] == rules.hand(state, seat)[:1]
            return [Gesture(move.square) if is_held else Gesture(self._pick(piece), move.square)]
        if isinstance(move, str):
            column = rules.placing.columns.get(move)
            landing = column and rules.placing.landing(state.board, column)
            return map(
                Gesture, sorted(column, key=lambda s: s < (landing or 0)) if column else [move]
            )
        if state.duty:
            is_stone = state.board[move] is not None and rules.agrees_on_dead
            return map(Gesture, rules.captures.group(state.board, move)[0] if is_stone else [move])
        return [Gesture(move), *(Gesture(source, move) for source in self._sources(state, move))]

    def picks(self, text: str) -> tuple[str, ...] | None:
        text, plan = text.lower(), self._plan
        if text in ("pass", SWAP) or (self._rules.placing.columns and "@" not in text):
            return (text,)
        letter, at, name = text.partition("@")
        if at:
            piece = plan.lettered(letter, 0)
            return (self._pick(piece), name) if piece and plan.grid.named(name) else None
        typed = _TYPED.fullmatch(text)
        names = re.findall(r"[a-z]\d+", typed[1]) if typed else []
        if not typed:
            return None
        becomes = plan.lettered(typed[2], 0)
        return (*names, *([becomes.kind] if becomes else typed[2]))

    def explain(self, state: State, picks: tuple[str, ...]) -> Refusal | None:
        seat = state.turns.seat
        for piece in self._plan.types:
            if picks[0] == self._pick(piece) and piece.seat in (seat, None):
                return self._refusals.of_placing(state, piece, self._plan.grid.named(picks[-1]))
        if picks[0].startswith("hand-"):
            return Refusal(say("that piece is not yours"))
        return self._refusals.of(state, picks)

    def announce(self, state: State, move: Move) -> str | None:
        swapped = self._rules.effects.swapped(state) if move == SWAP else None
        words = swapped and say(
            "{name} swaps, taking over {old} as {new}", old=state.last, new=swapped[1]
        )
        return words or None

    @cached_property
    def _bare(self) -> Scene:
        return bare_board(self._plan)

    @cached_property
    def _turned(self) -> Scene:
        return turned_round(self._bare, self._plan)

    def _made(self, code: int, identity: int, square: Square) -> Piece:
        pick = square.name if self._plan.types[code].patterns else ""
        return attrs.evolve(self._looks[code], id=f"piece-{identity}", pick=pick)

    def _pick(self, piece: PieceType) -> str:
        """Of a piece in hand, or of a tool. It is the same for every seat."""
        if piece.code == SWORD:
            return self._looks[SWORD].code
        return f"hand-{piece.letter}"

    def _in_reach(self, state: State, seat: int) -> list[Piece | None]:
        """The piece that follows the pointer, and then the tools."""
        rules = self._rules
        stock = rules.hand(state, seat) if rules.plan.moves_pieces else rules.placing.stock[seat]
        if state.duty or (self._has_hands and rules.effects.plain[seat] is None) or not stock:
            return []
        tools = [
            *stock[1:],
            *([self._plan.types[SWORD]] if rules.placing.swords_left(state) else []),
        ]
        held = attrs.evolve(self._looks[stock[0].code], id="held")
        # A held piece would hide which pieces can be moved.
        is_moving = rules.plan.moves_pieces and not rules.words["placing.first"]
        return [
            None if is_moving else held,
            *(attrs.evolve(self._looks[t.code], id=self._pick(t)) for t in tools),
        ]

    def _hands(self, state: State, turned: bool) -> Iterator[Place]:
        """The first seat's lies below the board, and the others' above it and further out."""
        plan, rules = self._plan, self._rules
        xs, ys = zip(*(point for shape in self._bare.shapes for point in shape.points), strict=True)
        middle, span = (min(xs) + max(xs)) / 2, max(xs) - min(xs) - 1.4
        for seat in plan.seats if self._has_hands else ():
            stock = rules.placing.stock[seat]
            away = 0.6 + seat // 2
            y = max(ys) + away if seat % 2 == turned else min(ys) - away
            for index, piece in enumerate(stock):
                is_own, count = (
                    seat == state.turns.seat,
                    max(0, rules.placing.in_hand(state, piece)),
                )
                pick = self._pick(piece) if is_own else ""
                ids = (f"hand-{piece.code}-{seat}-{n}" for n in range(count if count < 100 else 1))
                pieces = [attrs.evolve(self._looks[piece.code], id=each, pick=pick) for each in ids]
                name = say("{name}'s {thing}", name=plan.side_name(seat), thing=say("hand"))
                place = Place(
                    f"hand-{seat}-{piece.letter}",
                    middle,
                    y,
                    pieces,
                    name=name,
                    shape="point",
                    stacked=False,
                    vanishes=True,
                )
                if len(stock) == 1 and 1 < piece.supply < ENDLESS:
                    yield attrs.evolve(place, fan="across", room=span)
                else:
                    yield attrs.evolve(
                        place,
                        x=middle
                        + (index - (len(stock) - 1) / 2) * min(1.25, span / max(len(stock) - 1, 1)),
                    )

    def _sources(self, state: State, square: Square) -> list[str]:
        """What a placed piece may be dragged from: the hand, or a piece that it is to copy."""
        rules, seat = self._rules, state.turns.seat
        if rules.words["placing.next_to_own"]:
            near = (s for s in self._plan.neighbours[square] if state.board[s] is not None)
            return [s.name for s in near if self._plan.types[state.board[s] or 0].seat == seat]
        piece = rules.effects.plain[seat]
        return [self._pick(piece)] if piece and self._has_hands else []

    def _step_gestures(self, state: State, move: Step) -> list[Gesture]:
        start, end = move.squares[0], move.squares[-1]
        if move.partner:
            lands = self._rules.castling.route(state.board, move.partner)[1]
            ends = [end, move.partner, *([lands] if abs(lands - start) > 1 else [])]
            return [Gesture(start, each) for each in dict.fromkeys(ends)]
        piece = self._plan.types[state.board[start] or 0]
        picks: list[object] = [*move.squares, *filter(None, [move.aim])]
        if piece.promotions and len(choices := self._choices(state, move)) > 1:
            picks.append(choices[move.becomes].kind if move.becomes else _STAYS)
        return [Gesture(*picks)]

    def _choices(self, state: State, move: Step) -> dict[str, PieceType]:
        """What the piece may be once it has gone that way, by the letter in the move."""
        piece = self._plan.types[state.board[move.squares[0]] or 0]
        if piece.promotes_in.isdisjoint((move.squares[0], move.squares[-1])):
            return {}
        steps = self._rules.steps.of_piece(state, move.squares[0], piece.code)
        letters = [step.becomes for step in steps if step.squares == move.squares]
        return {each: self._plan.lettered(each, piece.seat or 0) or piece for each in letters}

    def _buttons(self, state: State, moves: Sequence[Move]) -> Iterator[Button]:
        offered: dict[str, PieceType] = {}
        for move in moves:
            if isinstance(move, Step) and len(found := self._choices(state, move)) > 1:
                offered |= {each.kind if letter else _STAYS: each for letter, each in found.items()}
            elif isinstance(move, str) and move.startswith(POP):
                yield Button(move, say("Pop {move}", move=move[-1]))
            elif isinstance(move, str) and move not in self._rules.placing.columns:
                yield Button(move, looked_up(move.capitalize()))
        for pick, piece in offered.items():
            name = say("Do not promote") if pick == _STAYS else capitalised(piece.name)
            yield Button(pick, name, piece=attrs.evolve(self._looks[piece.code], id=f"new-{pick}"))

    def _leads(self, state: State) -> Iterator[Label]:
        """A badge for each row and column that somebody leads."""
        plan, lead = self._plan, self._rules.captures.lead
        if self._badged:  # a blank keeps their room, so a phone's board does not change size
            yield attrs.evolve(plan.grid.badge(self._badged[0], "", 0), seat=None)
        for line in self._badged:
            for seat in sorted(
                {
                    plan.team[c % plan.players]
                    for c in line.cells(state.board)
                    if c is not None and c >= 0
                }
            ):
                if (count := lead(state.board, line, seat)) > 0:
                    yield self._badge(line, seat, count)

    @cached_property
    def _badged(self) -> list[Line]:
        straight = {*self._plan.grid.rows, *self._plan.grid.columns}
        return [line for line in self._plan.lines if "leads" in self._plan.by and line in straight]

    @cached_property
    def _badge(self) -> Callable[[Line, int, int], Label]:
        @lru_cache(maxsize=1024)
        def badge(line: Line, seat: int, lead: int) -> Label:
            meaning = say("{name} leads {line} by {lead}", line=line.name, lead=lead)
            return self._plan.grid.badge(line, f"+{lead}", seat, meaning)

        return badge


def _occupied(empty: Place, piece: Piece) -> Place:
    if piece.code == "blocked" and empty.shape != "point":
        return attrs.evolve(empty, colour="board", caption="×")
    return attrs.evolve(empty, pieces=(piece,))


def _armies_face(plan: Plan) -> bool:
    """Whether two armies start at opposite ends."""
    standing = list(zip(plan.grid.squares, plan.start, strict=True))
    rows = [[s.row for s, c in standing if c is not None and c >= 0 and c % 2 == n] for n in (0, 1)]
    if not (plan.players == 2 and plan.moves_pieces and all(rows)):
        return False
    return sum(rows[1]) / len(rows[1]) - sum(rows[0]) / len(rows[0]) >= 1
