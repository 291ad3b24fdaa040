"""From the kernels' moves, which name cards, to the game's, which name piles."""

from collections.abc import Iterable, Iterator

from parlour.kit.patience import Transfer
from parlour.kit.rules import Spread
from parlour_castle.solver.bits import number
from parlour_castle.solver.position import CELL, HOME, SPACE


def transfers(state: Spread, moves: Iterable[int]) -> Iterator[Transfer]:
    piles = {i: [number(card) for card in state.pile(i)] for i in state.ids}
    where = {card: i for i, pile in piles.items() for card in pile}
    for move in moves:
        card, onto = divmod(move, 64)
        source = where[card]
        if onto == HOME:
            target = _foundation(piles, card)
        elif onto in (SPACE, CELL):
            prefix = "t" if onto == SPACE else "c"
            target = next(i for i, pile in piles.items() if i[0] == prefix and not pile)
        else:
            target = where[onto]
        height = piles[source].index(card)
        cards = piles[source][height:]
        del piles[source][height:]
        piles[target] += cards
        where.update(dict.fromkeys(cards, target))
        yield Transfer(source, "f" if onto == HOME else target, len(cards))


def _foundation(piles: dict[str, list[int]], card: int) -> str:
    """Where the card lands. That matters only for taking it back, when foundations keep to suit."""
    homes = [i for i in piles if i[0] == "f"]
    own = (i for i in homes if piles[i] and piles[i][0] & 3 == card & 3)
    return next(own, None) or next(i for i in homes if not piles[i])
