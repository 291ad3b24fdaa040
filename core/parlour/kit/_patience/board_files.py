"""A patience's position, read from a board file and written as one."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count

from parlour._base.errors import BadInput
from parlour._base.phrases import counted, listed, say
from parlour.kit._patience.board_foundations import Dealt, beneath, check_homes
from parlour.kit._patience.board_text import Board, parse, rows
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import SUITS, Card, Cards
from parlour.kit.conditions import Gaps
from parlour.kit.dealing import Dealer
from parlour.kit.piles import Cells
from parlour.kit.refills import OpenTop
from parlour.kit.rules import Spread

_Laid = dict[str, list[Card]]


def read_board(text: str, piles: PileSet, dealt: Dealt) -> Spread:
    board, dealer = parse(text, piles.index), Dealer([], piles.groups)
    laid = dealer.piles
    _lay_out(board, dealer)
    absent = Counter(piles.book.cards)
    absent.subtract(piles.book.unused)
    absent.subtract(Card(*card[:2]) for pile in laid.values() for card in pile if card.rank)
    if board.tops:
        absent = _lay_homes(board, laid, piles, absent, dealt)
    _check_pack(_lay_rest(laid, absent))
    if piles.stock and any(isinstance(rule, OpenTop) for rule in piles.stock.rules):
        laid["stock"][-1:] = [card.turned() for card in laid["stock"][-1:]]

    numbers = count()
    for pile in laid.values():
        pile[:] = [card._replace(number=next(numbers)) for card in pile]
    state = dealer.spread()._replace(redeals=_redeals(board, piles))
    if not board.tops:
        check_homes(state, piles, dealt)
    _check_piles(state, piles, dealt)
    return state


def write_board(state: Spread, piles: PileSet, read: Callable[[str], Spread]) -> str:
    """The shortest form that `read` takes back to this very position."""
    for briefly in (True, False):
        text = "".join(f"{line.rstrip()}\n" for line in _lines(state, piles, briefly))
        with suppress(BadInput):
            if _faces(read(text)) == _faces(state):
                return text
    raise BadInput("a board file cannot describe this position")


def _lay_out(board: Board, dealer: Dealer) -> None:
    named = {kind_of(i) for i in board.named}
    reserves, cells = [] if "r" in named else dealer.ids("r"), dealer.ids("c")
    ids = dealer.ids("t") + reserves
    dealer.piles |= zip(ids, rows(board.lines, len(ids), alike=not reserves), strict=True)
    if any(board.cells[len(cells) :]):
        raise BadInput("the board fills more cells than this game's {count}", count=len(cells))
    if any(board.cells) and "c" in named:
        raise BadInput("give the cells on one line or on a line each, not both")
    if board.tops and "f" in named:
        raise BadInput("give the foundations by their top cards or whole, not both")
    dealer.piles |= zip(cells, board.cells, strict=False)
    dealer.piles |= board.named


def _lay_homes(
    board: Board, laid: _Laid, piles: PileSet, absent: Counter[Card], dealt: Dealt
) -> Counter[Card]:
    homes = piles.homes
    if len(board.tops) > len(homes):
        raise BadInput(
            "the board names more foundations than this game's {count}", count=len(homes)
        )
    if not all(top.face_up for top in board.tops):
        raise BadInput("a foundation's cards lie face up")
    built, unplaced = beneath(board.tops, piles, absent, dealt)
    for pile in built:
        free = [i for i in homes if not laid[i]]
        own = homes[list(SUITS).index(pile[-1].suit) :: 4]
        laid[next((i for i in own if i in free), free[0])] = pile
    return unplaced


def _lay_rest(laid: _Laid, absent: Counter[Card]) -> Counter[Card]:
    """Put the cards that are named nowhere in place of the word `rest`."""
    places = [(pile, n) for pile in laid.values() for n, card in enumerate(pile) if not card.rank]
    if len(places) > 1:
        raise BadInput("the board may say 'rest' only once")
    for pile, n in places:
        pile[n : n + 1] = [card.turned(pile[n].face_up) for card in absent.elements()]
        absent.subtract(+absent)
    return absent


def _redeals(board: Board, piles: PileSet) -> int:
    used, allowed = board.redeals or 0, piles.stock.redeals if piles.stock else 0
    if allowed is not None and used > allowed:
        raise BadInput(
            counted(
                used,
                "the board has used 1 redeal, and this game allows {allowed}",
                "the board has used {count} redeals, and this game allows {allowed}",
                allowed=allowed,
            )
        )
    return used


def _check_piles(state: Spread, piles: PileSet, dealt: Dealt) -> None:
    def is_blind(spread: Spread, i: str) -> bool:
        top = spread.pile(i)[-1:]
        return bool(top) and not top[0].face_up and piles.frees(spread, i, top)

    for i, pile in zip(state.ids, state.piles, strict=True):
        group = piles.group_of[i]
        single = isinstance(group, Cells) or any(isinstance(rule, Gaps) for rule in group.rules)
        if single and len(pile) > 1 and len(pile) > len(dealt().pile(i)):
            raise BadInput("{pile} holds one card, not {count}", pile=i, count=len(pile))
        if i != "stock" and is_blind(state, i) and not is_blind(dealt(), i):
            raise BadInput(
                "{pile} ends with a face-down card that nothing covers; turn it up", pile=i
            )
    if piles.foundations.rise.base == "dealt" and not any(state.group("f")):
        raise BadInput("the deal sets this game's base, so the board must start a foundation")


def _check_pack(unplaced: Counter[Card]) -> None:
    def named(cards: Counter[Card]) -> str:
        codes = [card.code for card in cards]
        return listed(
            codes if len(codes) <= 8 else [*codes[:6], say("{number} more", number=len(codes) - 6)]
        )

    repeated, missing = named(-unplaced), named(+unplaced)
    if repeated and missing:
        raise BadInput(
            "the board repeats {repeated} and is missing {missing}",
            repeated=repeated,
            missing=missing,
        )
    if repeated:
        raise BadInput("the board repeats {repeated}", repeated=repeated)
    if missing:
        raise BadInput("the board is missing {missing}", missing=missing)


def _lines(state: Spread, piles: PileSet, briefly: bool) -> Iterator[str]:
    """Freecell Solver's lines where they will do, and else one for each pile by its id."""
    left = dict(zip(state.ids, state.piles, strict=True))
    tableau = {i: left.pop(i) for i in state.ids if kind_of(i) == "t"}
    homes, cells = state.group("f"), state.group("c")
    if briefly or not any(homes):
        left = {i: pile for i, pile in left.items() if kind_of(i) != "f"}
        if tops := [f"{pile[-1].suit}-{pile[-1].code[0]}" for pile in homes if pile]:
            yield f"Foundations: {' '.join(tops)}"
    if cells and all(len(pile) < 2 for pile in cells):
        left = {i: pile for i, pile in left.items() if kind_of(i) != "c"}
        yield f"Freecells: {' '.join(_codes(pile) or '-' for pile in cells)}"
    for i, pile in left.items():
        if i == "stock":
            codes = " ".join(f"^{card}" if card.face_up else card.code for card in reversed(pile))
            yield f"Stock: {codes}  # the next card first" if pile else "Stock:"
        else:
            yield f"{'Waste' if i == 'waste' else i}: {_codes(pile)}"
    if state.redeals:
        yield f"Redeals used: {state.redeals}"
    labelled = bool(left) or len(tableau) > 13
    yield from (f"{i if labelled else ''}: {_codes(pile)}" for i, pile in tableau.items())


def _codes(pile: Cards) -> str:
    return " ".join(card.code if card.face_up else f"<{card}>" for card in pile)


def _faces(state: Spread) -> Spread:
    piles = (tuple(card._replace(number=0) for card in pile) for pile in state.piles)
    return state._replace(piles=tuple(piles))
