"""Seats round a card table, as one of them sees it, so that a game needs no coordinates."""

from collections.abc import Iterable, Sequence

import attrs

from parlour._base.phrases import joined, looked_up, say
from parlour._contract.scene import Label, Piece, Place
from parlour.kit.cards import Card

__all__ = ["Table"]

_WIDTH, _DEPTH = 4.2, 2.9  # from the middle to the seats at the sides, and to the near and far
_PITCH = 1.25
_OTHERS_ROOM = 1.5  # backs say nothing, so they lie close


@attrs.frozen
class Table:
    """The `viewer` sits at the near edge, and play goes clockwise from there."""

    players: int
    viewer: int

    def hand(self, owner: int, pieces: Iterable[Piece]) -> Place:
        """A seat's hand, with the id `h0`, `h1` and so on."""
        return Place(
            f"h{owner}",
            *self._chair(owner),
            tuple(pieces),
            name=say("hand"),
            shape="card",
            fan="across",
            room=7.4 if owner == self.viewer else _OTHERS_ROOM,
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

    def facts(self, lines: Iterable[str]) -> list[Label]:
        """What must stay in sight, such as the trumps, in the far left corner."""
        said, x = [line for line in lines if line], -_WIDTH - 1.25
        top = -_DEPTH - 0.9 - (0.3 * len(said) + 0.3) * (self._on_far_side > 1)
        return [
            Label(line, x, top + 0.3 * n, size=0.22, align="left") for n, line in enumerate(said)
        ]

    @property
    def _on_far_side(self) -> int:
        """Two others take the sides, except that one alone, or the middle of three, is opposite."""
        return self.players - 3 if self.players > 2 else self.players - 1

    @property
    def _far_pitch(self) -> float:
        return max(_OTHERS_ROOM + 1.3, 2 * _WIDTH / self._on_far_side)

    def _chair(self, owner: int) -> tuple[float, float]:
        step, far = (owner - self.viewer) % self.players, self._on_far_side
        if step == 0:
            return 0, _DEPTH
        if self.players > 2 and step in (1, self.players - 1):
            return (-_WIDTH if step == 1 else _WIDTH), 0
        return (step - (self.players > 2) - (far + 1) / 2) * self._far_pitch, -_DEPTH
