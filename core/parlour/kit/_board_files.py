"""Reading a position in Freecell Solver's text format."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from parlour._base.errors import BadInput
from parlour._base.words import counted, listed, nearest, quoted
from parlour.kit._pile_set import PileSet
from parlour.kit.cards import ACE, SUITS, Card, pack
from parlour.kit.dealing import Dealer
from parlour.kit.rules import Spread

_HEADINGS = {"foundations": "f", "founds": "f", "freecells": "c", "fc": "c"}


def read_board(text: str, piles: PileSet) -> Spread:
    tops, cells, rows = _parse(text)
    dealer, foundations = Dealer([], piles.groups), piles.foundations
    row_ids, cell_ids = dealer.ids("t") + dealer.ids("r"), dealer.ids("c")
    if len(rows) != len(row_ids):
        raise BadInput(
            f"the board has {counted(len(rows), 'pile')}, and this game has {len(row_ids)}"
            + "; write an empty pile as a colon alone" * (len(rows) < len(row_ids))
        )
    if any(cells[len(cell_ids) :]):
        raise BadInput(f"the board fills more cells than this game's {len(cell_ids)}")
    if len(tops) > len(foundations.ids):
        raise BadInput(f"the board names more foundations than this game's {len(foundations.ids)}")
    dealer.piles |= zip(row_ids, rows, strict=True)
    dealer.piles |= zip(cell_ids, cells, strict=False)

    absent = Counter(pack(piles.decks))
    absent.subtract(card for pile in dealer.piles.values() for card in pile)
    # A board names only each foundation's top card, so a chosen base is the one that adds up.
    bases = [ACE] if foundations.rise.base == "ace" else range(1, 14)
    tries = [_build_up(tops, base, absent, foundations.rise.suit == "any") for base in bases]
    built, unplaced = min(tries, key=lambda tried: sum(map(abs, tried[1].values())))
    _check_pack(unplaced)
    for pile in built:
        free = [i for i in foundations.ids if not dealer.piles[i]]
        own = foundations.ids[list(SUITS).index(pile[-1].suit) :: 4]
        dealer.piles[next((i for i in own if i in free), free[0])] = pile

    numbers = count()
    for pile in dealer.piles.values():
        pile[:] = [card._replace(number=next(numbers)) for card in pile]
    return dealer.spread()


def _parse(text: str) -> tuple[list[Card], list[list[Card]], list[list[Card]]]:
    tops: list[Card] = []
    cells: list[list[Card]] = []
    rows: list[list[Card]] = []
    for number, line in enumerate(text.splitlines(), 1):
        heading, colon, body = line.partition("#")[0].rpartition(":")
        heading, words = heading.strip(), body.split()
        try:
            match _HEADINGS.get(heading.lower()):
                case "f":
                    tops += _foundation_tops(words)
                case "c":
                    cells += [[] if word == "-" else [Card.parse(word)] for word in words]
                case _ if heading:
                    known = ("Foundations", "Freecells")
                    raise BadInput(f"{quoted(heading)} is not a heading{nearest(heading, known)}")
                case _ if colon or words:
                    rows.append([Card.parse(word) for word in words])
        except BadInput as error:
            raise BadInput(f"line {number} of the board: {error}") from None
    return tops, cells, rows


def _foundation_tops(words: Iterable[str]) -> Iterable[Card]:
    for word in words:
        suit, dash, rank = word.partition("-")
        if not dash or suit.upper() not in SUITS:
            raise BadInput(f"{quoted(word)} is not a foundation, such as H-A")
        if rank != "0":
            yield Card.parse(rank + suit)


def _build_up(
    tops: list[Card], base: int, absent: Counter[Card], any_suit: bool
) -> tuple[list[list[Card]], Counter[Card]]:
    """The foundations under these tops, and how many of each card are then unaccounted for."""
    unplaced = absent.copy()
    unplaced.subtract(tops)
    built = []
    for top in tops:
        pile = []
        for height in range((top.rank - base) % 13):
            rank = (base + height - 1) % 13 + 1
            fits = [Card(rank, suit) for suit in (top.suit, *(SUITS if any_suit else ()))]
            pile.append(next((card for card in fits if unplaced[card] > 0), fits[0]))
            unplaced[pile[-1]] -= 1
        built.append([*pile, top])
    return built, unplaced


def _check_pack(unplaced: Counter[Card]) -> None:
    def named(cards: Counter[Card]) -> str:
        codes = [card.code for card in cards]
        return listed(codes if len(codes) <= 8 else [*codes[:6], f"{len(codes) - 6} more"])

    problems = [f"repeats {named(-unplaced)}"] if -unplaced else []
    problems += [f"is missing {named(+unplaced)}"] if +unplaced else []
    if problems:
        raise BadInput(f"the board {listed(problems)}")
