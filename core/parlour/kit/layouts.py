"""Where a patience's piles stand on the table."""

from collections.abc import Sequence

from parlour._contract.scene import CARD_HEIGHT, Fan, Place
from parlour.kit.piles import Piles, Stock

__all__ = ["columns", "wings"]

_ACROSS = 1.16
_WIDEST = 15  # piles in one row
_FEW = 4  # cards in a reserve that shares a row
_DOWN = CARD_HEIGHT + 0.14


def _sorted_out(groups: Sequence[Piles]) -> tuple[list[str], list[str], list[str]]:
    """The ids of the tableau, the foundations, and all the rest."""
    tableau = [i for group in groups if group.prefix == "t" for i in group.ids]
    foundations = [i for group in groups if group.prefix == "f" for i in group.ids]
    rest = [i for group in groups if group.prefix not in ("t", "f") for i in group.ids]
    return tableau, foundations, rest


def columns(groups: Sequence[Piles]) -> list[Place]:
    """Piles that fan downwards, under a row with the foundations on the right."""
    tableau, foundations, rest = _sorted_out(groups)
    if len(tableau) > _WIDEST and not rest:
        return _two_tiers(tableau, foundations)
    draw = next((group.draw for group in groups if isinstance(group, Stock)), 0)
    width = max(len(tableau), len(foundations) + len(rest) + bool(draw))
    # The two ends of the row lean apart, so that a cell is not taken for a foundation.
    lean = 0.15 if len(rest) + len(foundations) == width else 0
    spots = {i: spot - lean for spot, i in enumerate(rest)}
    spots |= {i: spot + lean for spot, i in enumerate(foundations, width - len(foundations))}
    places = [
        Place(i, spot * _ACROSS, 0, fan="right", room=0.7, shows=draw)
        if i == "waste" and draw > 1
        else Place(i, spot * _ACROSS, 0)
        for i, spot in spots.items()
    ]
    indent, room = (width - len(tableau)) / 2, max(3.3, width * 0.62 - 2.2)
    return places + [
        Place(i, (indent + spot) * _ACROSS, _DOWN + 0.1, fan="down", room=room)
        for spot, i in enumerate(tableau)
    ]


def _two_tiers(tableau: list[str], foundations: list[str]) -> list[Place]:
    """So many piles in one row would leave the cards small, and the table half empty."""
    across, room = -(-len(tableau) // 2), 3.4
    piles = [
        Place(i, n % across * _ACROSS, n // across * (room + _DOWN + 0.2), fan="down", room=room)
        for n, i in enumerate(tableau)
    ]
    left, top = (across + 0.4) * _ACROSS, room + 0.1 - _DOWN
    homes = [
        Place(i, left + n // 4 * _ACROSS, top + n % 4 * _DOWN) for n, i in enumerate(foundations)
    ]
    return homes + piles


def wings(groups: Sequence[Piles], reserve_cards: int = 1) -> list[Place]:
    """Piles that fan outwards from a column of foundations, with any others in a row above.

    Each reserve gets room to show `reserve_cards`.
    """
    tableau, foundations, rest = _sorted_out(groups)
    rows, packs = (len(tableau) + 1) // 2, (len(foundations) + 3) // 4 or 1
    height = max(rows, 4)
    if reserve_cards <= 1 and len(rest) <= packs * (height - 4):
        middle, rest = rest + foundations, []
    else:
        middle = foundations
    depth = -(-len(middle) // packs)
    places = [
        Place(
            i, (n // depth - (packs - 1) / 2) * _ACROSS, (n % depth + (height - depth) / 2) * _DOWN
        )
        for n, i in enumerate(middle)
    ]
    # Long reserves would crowd one row, so they fan outwards two by two, as the piles do.
    long = [i for i in rest if i.startswith("r") and reserve_cards > _FEW]
    rest, above = [i for i in rest if i not in long], (len(long) + 1) // 2
    inner = (packs + 1) / 2 * _ACROSS + 0.1
    # Sixteen corner marks fit in the least room, which is what the longest pile needs.
    room = 3.9 + 0.9 * (height + above + bool(rest) - 4)
    for n, i in enumerate(long):
        side, y = (-1, 1)[n % 2], (n // 2 - above) * _DOWN - 0.25
        fan: Fan = "left" if side < 0 else "right"
        places.append(Place(i, side * 0.75, y, fan=fan, room=room + inner - 0.75))
    rooms = [0.4 * max(0, reserve_cards - 1) * i.startswith("r") for i in rest]
    x, y = (
        -(sum(rooms) + (len(rest) - 1) * _ACROSS) / 2,
        -(above + 1) * _DOWN - 0.06 - 0.25 * bool(long),
    )
    for i, fanned in zip(rest, rooms, strict=True):
        places.append(Place(i, x, y, fan="right" if fanned else None, room=fanned))
        x += fanned + _ACROSS
    for n, i in enumerate(tableau):
        y = (n % rows + (height - rows) / 2) * _DOWN
        left = n < rows
        places.append(
            Place(i, -inner if left else inner, y, fan="left" if left else "right", room=room)
        )
    return places
