"""Seats round a card table, as one of them sees it, so that a game needs no coordinates."""

from collections.abc import Iterable, Sequence

import attrs

from parlour._base.phrases import counted, joined, looked_up, say
from parlour._contract.piece_looks import Chips
from parlour._contract.scene import Label, Piece, Place
from parlour.kit.cards import Card

__all__ = ["Table", "heap", "on_record"]

_WIDTH, _DEPTH = 4.2, 2.9  # from the middle to the seats at the sides, and to the near and far
_PITCH = 1.25
_OTHERS_ROOM = 1.5  # backs say nothing, so they lie close
_EDGE = _WIDTH + 1.25
_FAR_SPAN = (2 * _EDGE, 2 * _WIDTH, 7.4)  # what the far seats share, by the seats at each side
_SIDE_SEATS = ((), (0,), (1.0, -1.45))  # how far down the table each is, the nearest first


def heap(id: str, x: float, y: float, amount: int, name: str, seat: int | None = None) -> Place:
    """A place for chips, which is not drawn while there are none."""
    worth = counted(amount, "1 chip", "{count} chips")
    pieces = [Piece(f"chips-{id}", str(amount), worth, face=Chips(amount))] if amount else []
    return Place(id, x, y, pieces, name=name, shape="card", seat=seat, vanishes=True)


def on_record(cards: Iterable[Card]) -> list[Piece]:
    """Cards, face up, for an `Entry`."""
    return [card.turned().piece() for card in cards]


@attrs.frozen
class Table:
    """The `viewer` sits at the near edge, and play goes clockwise from there.

    Up to `sides` seats, from 0 to 2, are at each side, and the rest at the far edge. The others'
    hands spread over `room`.
    """

    players: int
    viewer: int
    sides: int = attrs.field(default=1, kw_only=True, validator=attrs.validators.in_(range(3)))
    room: float = attrs.field(default=_OTHERS_ROOM, kw_only=True)

    def hand(self, owner: int, pieces: Iterable[Piece]) -> Place:
        """A seat's hand, with the id `h0`, `h1` and so on."""
        return Place(
            f"h{owner}",
            *self._chair(owner),
            tuple(pieces),
            name=say("hand"),
            shape="card",
            fan="across",
            room=7.4 if owner == self.viewer else self.room,
            stacked=False,
            seat=owner,
        )

    def cards_of(self, owner: int, cards: Iterable[Card]) -> Place:
        """A hand of cards. The viewer picks their own by code, and unseen ones are backs."""
        own = owner == self.viewer
        pieces = (card.turned(bool(card.rank)).piece(card.code * own) for card in cards)
        return self.hand(owner, pieces)

    def in_front(self, owner: int, pieces: Iterable[Piece], name: str = "play") -> Place:
        """What a seat has put on the table, as to a trick, with the id `p0`, `p1` and so on."""
        (x, y), far = self._chair(owner), self._on_far_side
        if y < 0:
            x, y = x / self._far_pitch * _PITCH * 0.9, -0.8
        else:
            x, y = x / _WIDTH * _PITCH, 0.8 if y or far > 1 else 0
        return Place(
            f"p{owner}",
            x,
            y,
            tuple(pieces),
            name=looked_up(name),
            shape="card",
            seat=owner,
            vanishes=True,
        )

    def stake(self, owner: int, amount: int) -> Place:
        """The chips that a seat has bet, with the id `b0`, `b1` and so on."""
        x, y = self._chair(owner)
        if abs(y) == _DEPTH:
            x, y = (x * 0.75, -1.3) if y < 0 else (1.5, 1.3)
        else:
            x, y = x * 0.7, max(y, -1.1)
        return heap(f"b{owner}", x, y, amount, say("bet"), owner)

    def middle(self, piles: Sequence[tuple[str, Iterable[Piece]]]) -> list[Place]:
        """Piles in a row across the middle, from each one's id and pieces."""
        return [
            Place(name, (n - (len(piles) - 1) / 2) * _PITCH, 0, tuple(pieces), shape="card")
            for n, (name, pieces) in enumerate(piles)
        ]

    def note(self, owner: int, text: str, *, deals: bool = False) -> Label:
        """A few words beneath a seat's hand, and whether it is the dealer."""
        x, y = self._chair(owner)
        text = joined(" · ", [say("Dealer") if deals else "", text])
        return Label(text, x, y + 0.95, size=0.2)

    def facts(self, lines: Iterable[str], *, near: bool = False) -> list[Label]:
        """What must stay in sight, such as the trumps, in the far left corner or the `near` one."""
        said, x = [line for line in lines if line], -_EDGE
        top = -_DEPTH - 0.9 - (0.3 * len(said) + 0.3) * (self._on_far_side > 1)
        top = _DEPTH - 0.2 if near else top
        return [
            Label(line, x, top + 0.3 * n, size=0.22, align="left") for n, line in enumerate(said)
        ]

    def corners(self) -> list[Label]:
        """Blank labels that keep the table its full size, whatever lies on it."""
        return [Label("", way * _EDGE, way * (_DEPTH + 1.15), size=0) for way in (-1, 1)]

    @property
    def _on_each_side(self) -> int:
        return min(self.sides, (self.players - 1) // 2)

    @property
    def _on_far_side(self) -> int:
        return self.players - 1 - 2 * self._on_each_side

    @property
    def _far_pitch(self) -> float:
        return max(self.room + 1.3, _FAR_SPAN[self._on_each_side] / self._on_far_side)

    def _chair(self, owner: int) -> tuple[float, float]:
        step, side = (owner - self.viewer) % self.players, self._on_each_side
        if step == 0:
            return 0, _DEPTH
        if (along := min(step, self.players - step)) <= side:
            x = _WIDTH + (_OTHERS_ROOM - self.room) / 2
            return (-x if step == along else x), _SIDE_SEATS[side][along - 1]
        return (step - side - (self._on_far_side + 1) / 2) * self._far_pitch, -_DEPTH
