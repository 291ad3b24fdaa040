"""What a click, a drag, a drop or a key means. Every shell reports them here."""

import math
from collections.abc import Callable
from typing import NamedTuple

from parlour._contract.game import Refusal
from parlour._contract.scene import Piece, Place, Scene, picks_in
from parlour._play.picker import Picker, Picks
from parlour._play.position import Position
from parlour.shell._table import premoves

_DOUBLE_CLICK = 0.4  # seconds
_SECOND_CLICK = 1.2  # in which a click on a card that was sent is taken to name its target
_UNTIMED = math.nan  # which is neither soon after any time nor long after it


class _Click(NamedTuple):
    pick: str = ""
    when: float = _UNTIMED
    made_a_move: bool = False  # so a habit of clicking twice must not make another
    sent: str = ""  # the id of the piece that it sent on


class Selection:
    """What one seat is holding or has chosen. `sitting.selection()` gives it.

    Report each event with the pick that it is on, or with "" for the bare table. Each returns the
    move that it completes, for `sitting.play`, or None. Then draw `picker.picks`,
    `picker.options()` and any `refusal`.

    Against a clock, picks that are made off turn become a `premove`, which the sitting plays.
    """

    picker: Picker
    refusal: Refusal | None
    premove: Picks

    def __init__(self, seat: int, one_click: Callable[[], bool], is_timed: bool = False) -> None:
        self._seat, self._one_click, self._is_timed = seat, one_click, is_timed
        self.premove = ()
        self._position: Position | None = None
        self._last = _Click()
        self._deferred: tuple[str, float, bool] | None = None

    def follow(self, position: Position) -> None:
        """The sitting calls this. A new position starts with nothing in hand.

        A piece that was lifted for a premove stays in hand, if it is still there.
        """
        if position is not self._position:
            lifted = self._source if self._position and self.takes_premoves else None
            picks, lets_go = (self.picker.picks, self._lets_go) if lifted else ((), None)
            self._position, self._scene = position, position.scene(self._seat)
            self.picker, self.refusal = Picker(position, self._seat), None
            self._places = _places_by_pick(self._scene)
            self._lets_go: bool | None = None  # on release; None if no press is holding anything
            now = self._places.get(picks[0]) if picks else None
            if now and not position.outcome and premoves.is_movable(self._scene, self._seat, now):
                self.picker.picks, self._lets_go = picks, lets_go

    @property
    def takes_premoves(self) -> bool:
        """Whether picks would make a premove just now."""
        mover = self._position.to_move if self._position else None
        return self._is_timed and mover not in (None, self._seat)

    def due_premove(self) -> str | None:
        """The sitting calls this when the seat's turn comes. The premove is used up."""
        picks, self.premove = self.premove, ()
        return premoves.move_for(picks, self.picker, self._scene) if picks else None

    @property
    def tool(self) -> Piece | None:
        """The tool that is in hand."""
        return next((t for t in self._scene.tools if t.id in self.picker.picks[:1]), None)

    @property
    def is_holding(self) -> bool:
        """Whether a piece is lifted."""
        return self._source is not None

    @property
    def is_gripping(self) -> bool:
        """Whether the press that is under way has hold of a piece, and so may drag it."""
        return self._lets_go is not None or self._deferred is not None

    @property
    def carried(self) -> str:
        """The pick of a card in the seat's own hand that is being pressed or dragged.

        It acts only when it is let go. If that is over another of the hand, call `put_back` and the
        sitting's `move_in_hand`.
        """
        return self._deferred[0] if self._deferred else ""

    def put_back(self) -> None:
        """End the press on a `carried` card, and leave all else as it is."""
        self._deferred = None

    def knows(self, pick: str) -> bool:
        """Whether the scene has this pick."""
        return pick in picks_in(self._scene)

    def click(self, pick: str, when: float = _UNTIMED, same_spot: bool = False) -> str | None:
        """A press and its release."""
        return self.press(pick, when, same_spot) or self.release()

    def press(self, pick: str, when: float = _UNTIMED, same_spot: bool = False) -> str | None:
        """`when` is in seconds by any clock, and `same_spot` is whether the last press was here.

        Without them, no two clicks are taken for a double-click.
        """
        place = self._places.get(pick)
        is_own = place and _is_hand(place) and place.seat == self._seat and pick != place.id
        self._deferred = (pick, when, same_spot) if is_own else None
        return None if is_own else self._press(pick, when, same_spot)

    def _press(self, pick: str, when: float, same_spot: bool) -> str | None:
        last, self._lets_go = self._last, None
        if last.made_a_move and same_spot and when - last.when < _DOUBLE_CLICK:
            return None
        if self.takes_premoves:
            self._last = _Click()
            return self._pick_ahead(pick)
        place, pick = self._places.get(pick), self._meant(pick)
        self._last = _Click(pick, when)
        is_held = self.is_holding and pick == self.picker.picks[-1]
        if place and when - last.when < _SECOND_CLICK and last.sent in (p.id for p in place.pieces):
            self._last = _Click()
            if pick != place.id and self.picker.lift(pick) is None:  # it may still be dragged
                self._lets_go = True
            return None
        if not pick:
            self.refusal = None
            return None if self.tool or self.picker.chosen else self.put_down()
        if is_held and pick == last.pick and when - last.when < _DOUBLE_CLICK:
            return self._noted(self.send(pick))
        move = None if is_held else self._offer(pick)
        self._lets_go = is_held if self.is_holding else None
        return move if move == self.picker.drawing else self._noted(move)

    def release(self) -> str | None:
        """The end of a press that did not drag."""
        deferred, self._deferred = self._deferred, None
        if deferred and self.knows(deferred[0]) and (move := self._press(*deferred)):
            return move
        lets_go, self._lets_go, source = self._lets_go, None, self._source
        if lets_go is None or source is None:
            return None
        if lets_go:
            return self.put_down()
        if self.takes_premoves:
            return None
        piece = next(
            (p for p in source.pieces if p.pick == self.picker.picks[0]), source.pieces[-1]
        )
        return self._noted(self.picker.only_move() or self._best_move(source), piece.id)

    def drag(self, pick: str) -> None:
        """A drag with no press before it, as on a touch screen. Only its drop can make a move."""
        picker, self.refusal = self.picker, None
        if self.takes_premoves:
            self.put_down()
            picker.picks = (pick,) if self._is_movable(pick) else ()
        elif picker.chosen and pick not in picker.chosen and not picker.move_after(pick):
            self._pick(pick)
        elif not picker.chosen and picker.picks[-1:] != (pick,):
            self.refusal = picker.lift(pick)

    def drop(self, target: str) -> str | None:
        """The end of a drag, over the place with this id."""
        carried, self._deferred = self.carried, None
        if carried and self.knows(carried) and target != self._places[carried].id:
            if self.takes_premoves:
                self.premove = ()
                return self._pick_ahead(carried)
            if not self.picker.chosen and (move := self.picker.move_by(carried, target)):
                return move
            self.drag(carried)
        picker, source = self.picker, self._source
        self._lets_go, self._last = None, _Click()
        if source is None:
            return None
        options = picker.options()
        if target in (source.id, picker.picks[-1]) and target not in options:
            return self.put_down()
        if self.takes_premoves:
            self.premove, picker.picks = (*picker.picks, target) if target else (), ()
            return None
        if _is_hand(source) and len(options) == 1:  # a card goes wherever it can only go
            target = options[0]
        return picker.move_by(*picker.picks) or (self._pick(target) if target else self.put_down())

    def choose(self, pick: str) -> str | None:
        """A key that picks, such as Enter."""
        if self.takes_premoves:
            self._pick_ahead(pick)
            return self.release()
        return self._offer(pick) or self.picker.only_move()

    def send(self, pick: str) -> str | None:
        """A double-click or a right click: a piece goes to its best place."""
        self.put_down()
        if move := self.picker.best(pick):
            return move
        if self.picker.options((pick,)):
            self.picker.picks = (pick,)  # only the player can choose
        else:
            self.refusal = self.picker.objection(pick) or self.picker.objection(pick, pick)
        return None

    def next_tool(self) -> None:
        """Swap what is in hand for the next tool, and after the last for no tool."""
        tools = [tool.id for tool in self._scene.tools]
        index = tools.index(self.tool.id) + 1 if self.tool else 0
        self.picker.picks, self._lets_go = tuple(tools[index : index + 1]), None

    def put_down(self) -> str | None:
        """Let go of everything, as Esc does. It makes no move."""
        self.picker.picks, self._lets_go, self._deferred = (), None, None
        self.premove = ()
        return None

    def _is_movable(self, pick: str) -> bool:
        place = self._places.get(pick)
        return bool(place and premoves.is_movable(self._scene, self._seat, place))

    def _pick_ahead(self, pick: str) -> str | None:
        """A pick off turn. It withdraws any premove, and may begin or complete another."""
        place, source, picks = self._places.get(pick), self._source, self.picker.picks
        withdrawn, self.refusal = self.premove, None
        self.put_down()
        if place is None:
            return None
        if source and source.id != place.id:  # even onto one's own piece, which may yet be taken
            self.premove = (*picks, place.id)
        elif self._is_movable(pick):
            self.picker.picks, self._lets_go = (pick,), source is not None
        elif withdrawn != (pick,) and premoves.is_whole_move(self._scene, self._seat, place, pick):
            self.premove = (pick,)
        return None

    @property
    def _source(self) -> Place | None:
        picks = () if self.picker.chosen else self.picker.picks
        place = self._places.get(picks[0]) if picks else None
        return place if place and place.pieces else None

    def _meant(self, pick: str) -> str:
        """A click on a piece may mean its place, and one beside a hand means nothing."""
        place, options = self._places.get(pick), self.picker.options()
        if place is None or pick in options:
            return pick
        if pick == place.id and _is_hand(place) and all(piece.pick for piece in place.pieces):
            return ""
        return place.id if self.picker.picks and place.id in options else pick

    def _offer(self, pick: str) -> str | None:
        """Go on with the move, begin another, or refuse."""
        picker, place, source = self.picker, self._places.get(pick), self._source
        self.refusal = None
        if self.tool and pick == self.tool.id:
            return self.put_down()
        if (self.tool and place is None) or any(pick == tool.id for tool in self._scene.tools):
            picker.picks = ()
        top = place.pieces[-1:] if place and pick == place.id else place.pieces if place else ()
        is_liftable = any(piece.pick for piece in top)
        if (
            pick in picker.options()
            or picker.chosen
            or self.tool
            or not (picker.picks or is_liftable)
        ):
            return self._pick(pick)
        if not picker.picks:
            self.refusal = picker.lift(pick)
            return None
        if pick == picker.picks[-1]:
            return self.put_down()
        if move := self._pick(place.id if place else pick):
            return move
        refusal, is_same_pile = self.refusal, source is not None and source == place
        if is_same_pile or pick in picker.options():
            move = self._offer(pick)
            # Perhaps they meant it as a target, so the reason stays unless it plainly was not.
            if picker.picks and not is_same_pile and place and place.shape == "card":
                self.refusal = refusal
        return move

    def _pick(self, pick: str) -> str | None:
        result = self.picker.pick(pick)
        self.refusal = result if isinstance(result, Refusal) else None
        if self.refusal and not (self.tool or self.picker.chosen):
            self.put_down()
        return result if isinstance(result, str) else None

    def _best_move(self, source: Place) -> str | None:
        picks = self.picker.picks
        if self.refusal or len(picks) > 1 or source.shape != "card" or not self._one_click():
            return None
        # Where a click on an open stock may begin a pair, it must not draw.
        return None if (move := self.picker.best(picks[0])) == self.picker.drawing else move

    def _noted(self, move: str | None, sent: str = "") -> str | None:
        if move:
            self._last = self._last._replace(made_a_move=True, sent=sent)
        return move


def _places_by_pick(scene: Scene) -> dict[str, Place]:
    own = {piece.pick: place for place in scene.places for piece in place.pieces if piece.pick}
    return {place.id: place for place in scene.places} | own


def _is_hand(place: Place) -> bool:
    return place.shape == "card" and not place.stacked
