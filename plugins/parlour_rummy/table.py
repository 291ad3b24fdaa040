"""How the rummies lie on the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import attrs

from parlour import Button, Label, Place, Scene, Score, counted, say
from parlour.kit.cards import RANKS, Cards
from parlour.kit.melds import arrange, bits, pips
from parlour.kit.tables import Table
from parlour.kit.words import joined
from parlour_rummy.state import DRAW, KNOCK, LAY, MELD, PASS, TAKE, State

_SYMBOLS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})
_WIDTH = 10.8
_RIVALS_Y, _PILES_Y, _MELDS_Y, _OWN_Y = -3.4, -1.45, 0.15, 3.55
_ROW, _OVERLAP, _GAP = 1.5, 0.27, 0.3  # between rows of melds, their cards, and two in a row


class Looks(NamedTuple):
    high_aces: bool = False
    is_spread: bool = False  # whether every discard shows
    can_restock: bool = False
    notes: Sequence[str] = ()  # one for each seat
    count: Callable[[Cards], int] = lambda cards: pips(bits(cards))


def for_two(
    view: State, seat: int, target: int, moves: Sequence[str], prompt: str, facts: Sequence[str]
) -> Scene:
    """Gin's table, with the piles between the players."""
    table, buttons = Table(2, seat), _openings(moves)
    hands = [_hand(table, view, owner, Looks()) for owner in (0, 1)]
    if moves and view.has_drawn:
        buttons = [Button(KNOCK, say("Knock"))]
    return Scene(
        ranks=RANKS,
        places=[*_piles(table, view), *(place for place, _ in hands)],
        labels=[*(note for _, note in hands), *table.facts(facts)],
        scores=_scores(view, target),
        buttons=buttons,
        prompt=prompt,
        sheet=view.scorecard.sheet,
    )


def with_melds(
    view: State, seat: int, target: int, moves: Sequence[str], prompt: str, looks: Looks
) -> Scene:
    """The rivals sit in one row, which leaves the whole width for the discards and the melds."""
    players, buttons = len(view.hands), _openings(moves)
    table, share = Table(players, seat), _WIDTH / max(players - 1, 2)
    sizes = [counted(len(hand), "1 card", "{count} cards") for hand in view.hands]
    looks = looks._replace(notes=looks.notes or sizes)
    places, labels = [], []
    for owner in range(players):
        place, note = _hand(table, view, owner, looks)
        x, y, room = ((owner - seat) % players - players / 2) * share, _RIVALS_Y, share - 1.4
        if owner == seat:
            x, y, room = 0, _OWN_Y, _WIDTH - 1
        places.append(attrs.evolve(place, x=x, y=y, room=room))
        labels.append(attrs.evolve(note, x=x, y=y + 0.95))
    stock, discards = (attrs.evolve(pile, y=_PILES_Y) for pile in _piles(table, view))
    if looks.can_restock:
        stock = attrs.evolve(stock, caption=say("Shuffle"))
    if looks.is_spread:
        stock = attrs.evolve(stock, x=0.5 - _WIDTH / 2)
        discards = _spread(discards, view, stock.x + 1.25)
    if moves and view.has_drawn:
        names = {MELD: say("Meld"), LAY: say("Lay off"), "discard": say("Discard")}
        buttons = [Button(pick, name) for pick, name in names.items()]
    return Scene(
        ranks=RANKS,
        places=[stock, discards, *_melds(view.melds), *places],
        labels=labels,
        scores=_scores(view, target),
        buttons=buttons,
        prompt=prompt,
        sheet=view.scorecard.sheet,
    )


def _scores(view: State, target: int) -> list[Score]:
    return [Score(total, say("points"), target) for total in view.scorecard.totals]


def _openings(moves: Sequence[str]) -> list[Button]:
    names = {DRAW: say("Draw", sense="cards"), TAKE: say("Take"), PASS: say("Pass")}
    return [Button(move, name) for move, name in names.items() if move in moves]


def _piles(table: Table, view: State) -> list[Place]:
    backs = [card.turned(False).piece() for card in reversed(view.stock)]
    stock, discards = table.middle(
        [("stock", backs), ("discards", [card.piece() for card in view.discards])]
    )
    return [attrs.evolve(stock, name=say("stock")), attrs.evolve(discards, name=say("discards"))]


def _spread(discards: Place, view: State, x: float) -> Place:
    pieces = [card.piece("" if view.has_drawn else f"{TAKE}:{card}") for card in view.discards]
    return attrs.evolve(discards, x=x, pieces=pieces, fan="right", room=_WIDTH / 2 - 0.5 - x)


def _hand(table: Table, view: State, owner: int, looks: Looks) -> tuple[Place, Label]:
    """One that can be seen has its melds first, and they and its deadwood are written below."""
    cards, words = view.hands[owner], list(looks.notes[owner : owner + 1])
    if cards and cards[0].rank:
        melds, _, loose = arrange(cards, high_aces=looks.high_aces)
        cards = (*(card for meld in melds for card in meld), *loose)
        if owner == table.viewer:
            words += (" ".join(card.code for card in meld).translate(_SYMBOLS) for meld in melds)
            words.append(say("Deadwood {points}", points=looks.count(loose)))
    deals = owner == view.scorecard.dealer and not view.is_over
    return table.cards_of(owner, cards), table.note(owner, joined(" · ", words), deals=deals)


def _melds(melds: Sequence[Cards]) -> list[Place]:
    """Numbered, in rows. A third row makes them overlap, with their corners still showing."""
    spots, x, row = [], 0.0, 0
    for meld in melds:
        width = _GAP + 1 + _OVERLAP * (len(meld) - 1)
        if x + width > _WIDTH:
            x, row = 0, row + 1
        spots.append((x + _GAP + 0.5 - _WIDTH / 2, row))
        x += width
    return [
        Place(
            f"m{number}",
            x,
            _MELDS_Y + line * _ROW / max(row, 1),
            [card.piece() for card in meld],
            name=say("meld {number}", number=number),
            shape="card",
            fan="right",
            room=_OVERLAP * (len(meld) - 1),
            legend=str(number),
        )
        for number, (meld, (x, line)) in enumerate(zip(melds, spots, strict=True), 1)
    ]
