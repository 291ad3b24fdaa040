"""How Go Fish lies on the table."""

import attrs

from parlour import Button, Label, Place, Scene, Score, counted, say
from parlour.kit.cards import RANKS
from parlour.kit.tables import Table
from parlour.kit.words import joined
from parlour_go_fish.state import BOOK, State

_BOOKS_Y, _PANEL = -0.75, (0, 1.05)


def scene(view: State, seat: int, prompt: str) -> Scene:
    players = len(view.hands)
    table, seats = Table(players, seat), range(players)
    backs = [card.turned(False).piece() for card in reversed(view.stock)]
    # One card stands for each book. Whose they are is on the sheet.
    books = sorted(card for cards in view.books for card in cards[::BOOK])
    ranks = sorted({card.rank for card in view.hand}) if prompt else []
    hands = [table.cards_of(n, sorted(view.hands[n])) for n in seats]
    return Scene(
        places=[
            Place("stock", -2.1, _BOOKS_Y, backs, name=say("stock"), shape="card"),
            Place(
                "books",
                -0.85,
                _BOOKS_Y,
                [card.piece() for card in books],
                name=say("books"),
                shape="card",
                fan="right",
                room=3.1,
            ),
            *(attrs.evolve(hand, room=1.2) if hand.seat != seat else hand for hand in hands),
        ],
        labels=[
            *(table.note(n, _note(view, n), deals=n == players - 1) for n in seats),
            Label(say("Books"), -1.35, _BOOKS_Y + 0.9, size=0.2, align="left"),
        ],
        scores=[Score(n, counted(n, "book", "books")) for n in view.scorecard.totals],
        buttons=[Button(RANKS[n - 1], _index(n), at=_PANEL, row=say("Ask for")) for n in ranks],
        prompt=prompt,
        sheet=view.scorecard.sheet,
    )


def _index(rank: int) -> str:
    return RANKS[rank - 1].replace("T", "10")


def _note(view: State, seat: int) -> str:
    """A move names a seat by its number."""
    number = say("Seat {number}", number=seat + 1) if len(view.hands) > 2 else ""
    return joined(" · ", [number, counted(len(view.hands[seat]), "1 card", "{count} cards")])
