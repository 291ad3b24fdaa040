"""How scopa lies on the table."""

import attrs

from parlour import Entry, Label, Place, Scene, Score, counted, say
from parlour.kit.cards import RANKS, Cards
from parlour.kit.fishing import forty_value
from parlour.kit.tables import Table, on_record
from parlour.kit.words import capitalised, joined
from parlour_scopa.scoring import COINS, is_settebello
from parlour_scopa.state import State

_WIDTH, _PITCH, _ROW, _NEAR = 4.8, 1.15, 1.5, 2.9
_IN_A_ROW = 5


def scene(view: State, seat: int, target: int, fifteens: bool, prompt: str) -> Scene:
    players = len(view.hands)
    table, dealer = Table(players, seat), None if view.is_over else view.scorecard.dealer
    hands = [
        attrs.evolve(table.cards_of(n, sorted(view.hands[n])), room=1.3 if n == seat else 0.8)
        for n in range(players)
    ]
    backs = [card.turned(False).piece() for card in reversed(view.stock)]
    stock = Place("stock", -4.2, _NEAR, backs, name=say("stock"), shape="card")
    sides = [_pile(view, seat % 2, True), _pile(view, 1 - seat % 2, False)]
    facts = [say("Jack 8, queen 9, king 10"), say("Make 15") if fifteens else ""]
    pieces = on_record(view.capture)
    return Scene(
        ranks=RANKS,
        places=[stock, *(pile for pile, _ in sides), *_lying(view.table), *hands],
        labels=[
            *(table.note(n, "", deals=n == dealer) for n in range(players)),
            *(line for _, lines in sides for line in lines),
            *table.facts(facts),
        ],
        scores=[Score(total, say("points"), target) for total in view.scorecard.totals],
        prompt=prompt,
        sheet=view.scorecard.sheet,
        last_trick=[] if view.taker is None else [Entry(view.taker, None, say("Captured"), pieces)],
    )


def _lying(cards: Cards) -> list[Place]:
    """In one row or two, lowest first, so that sums are easy to see."""
    ordered = sorted(cards, key=forty_value)
    half = len(cards) if len(cards) <= _IN_A_ROW else (len(cards) + 1) // 2
    rows, places = [row for row in (ordered[:half], ordered[half:]) if row], list[Place]()
    for line, row in enumerate(rows):
        pitch, y = min(_PITCH, _WIDTH / max(half - 1, 1)), (line - (len(rows) - 1) / 2) * _ROW
        places += (
            Place(
                f"t{line * half + n + 1}",
                (n - (len(row) - 1) / 2) * pitch,
                y,
                [card.piece(card.code)],
                name=say("table"),
                shape="card",
                in_formation=True,
            )
            for n, card in enumerate(row)
        )
    return places


def _pile(view: State, side: int, is_own: bool) -> tuple[Place, list[Label]]:
    """Everybody saw its cards go there, so it lies face up, and they are counted."""
    cards, sweeps, y = view.piles[side], view.sweeps(side), _NEAR if is_own else -_NEAR
    pick, name = ("ours", say("your captures")) if is_own else ("theirs", say("their captures"))
    counts = [
        counted(len(cards), "1 card", "{count} cards"),
        counted(sum(card.suit == COINS for card in cards), "1 diamond", "{count} diamonds"),
    ]
    prizes = [
        say("Settebello") if any(map(is_settebello, cards)) else "",
        counted(sweeps, "1 scopa", "{count} scopas") if sweeps else "",
    ]
    lines = [capitalised(name), joined(" · ", counts), joined(" · ", prizes)]
    return Place(pick, 2.2, y, [card.piece() for card in cards], name=name, shape="card"), [
        Label(line, 2.85, y + 0.3 * n, size=0.2, align="left") for n, line in enumerate(lines, -1)
    ]
