"""A board's foundations: worked out from their top cards, or checked if they are given whole."""

from collections import Counter
from collections.abc import Callable

from parlour._base.errors import BadInput
from parlour.kit._patience.pile_set import PileSet
from parlour.kit.cards import SUITS, Card
from parlour.kit.homes import Discards, Outranked, Seeping, UpOrDown, WholeSuit
from parlour.kit.piles import Foundations
from parlour.kit.rules import Rise, Spread
from parlour.kit.stocks import ToPiles

Dealt = Callable[[], Spread]  # any deal of the game: what a deal may do, a board may
_Built = tuple[list[list[Card]], Counter[Card]]


def beneath(tops: list[Card], piles: PileSet, absent: Counter[Card], dealt: Dealt) -> _Built:
    """The foundations under these tops, and how many of each card are then unaccounted for."""
    rise = piles.foundations.rise
    if not _top_tells_all(piles) or _has_own_bases(piles, dealt):
        raise BadInput(
            "in this game a top card does not say what a foundation holds; give each one "
            "whole on a line of its own, as 'f1: AS 2S'"
        )
    if strays := [top for top in tops if top.rank not in rise.order]:
        raise BadInput("{stray} can never be on a foundation", stray=strays[0])
    if isinstance(rise, WholeSuit):
        return _whole_suits(tops, rise, absent)
    # A chosen or dealt base is the one that adds up.
    bases = [0] if rise.base in ("ace", "fixed") else range(len(rise.order))
    tries = (_built_up(tops, rise, base, absent) for base in bases)
    return min(tries, key=lambda tried: sum(map(abs, tried[1].values())))


def check_homes(state: Spread, piles: PileSet, dealt: Dealt) -> None:
    """Refuse a foundation that its rule could not have built."""

    def was_dealt(i: str, card: Card) -> bool:
        start = dealt().pile(i)
        return _has_own_bases(piles, dealt) or (bool(start) and start[0].rank == card.rank)

    unruled = _is_dealt_to(piles) or piles.book.pairing  # cards that come by no foundation's rule
    for i in piles.homes:
        group, pile = piles.group_of[i], state.pile(i)
        if not all(card.face_up for card in pile):
            raise BadInput("{pile} has a face-down card, and a foundation's lie face up", pile=i)
        if not (pile and isinstance(group, Foundations)) or unruled:
            continue
        rise = group.rise
        if isinstance(rise, WholeSuit) and not rise.takes((), pile, state):
            raise BadInput(
                "{pile} must be empty or hold a whole suit, from the highest card down", pile=i
            )
        if type(rise) in (Rise, UpOrDown):
            for height in range(len(pile)):
                under, card = pile[:height], pile[height : height + 1]
                if not rise.takes(under, card, state) and (under or not was_dealt(i, card[0])):
                    raise BadInput(
                        "{card} cannot be on {pile}: {refusal}",
                        card=card[0],
                        pile=i,
                        refusal=rise.refusal(under, card, state),
                    )


def _has_own_bases(piles: PileSet, dealt: Dealt) -> bool:
    return piles.foundations.rise.base == "dealt" and sum(map(bool, dealt().group("f"))) > 1


def _is_dealt_to(piles: PileSet) -> bool:
    dealing = piles.stock and piles.stock.dealing
    return isinstance(dealing, ToPiles) and dealing.kind == "f"


def _top_tells_all(piles: PileSet) -> bool:
    rise = piles.foundations.rise
    return (
        len(piles.foundations.ids) == len(piles.homes)
        and not isinstance(rise, Discards | Outranked | Seeping | UpOrDown)
        and (isinstance(rise, WholeSuit) or rise.size <= len(set(rise.order)))
        and rise.suit != "other"
        and not _is_dealt_to(piles)
    )


def _whole_suits(tops: list[Card], rise: WholeSuit, absent: Counter[Card]) -> _Built:
    if partial := [top for top in tops if top.rank not in (rise.order[0], rise.order[-1])]:
        raise BadInput(
            "only whole suits go home, so {partial} cannot top a foundation", partial=partial[0]
        )
    built = [[Card(rank, top.suit) for rank in reversed(rise.order)] for top in tops]
    unplaced = absent.copy()
    unplaced.subtract(card for pile in built for card in pile)
    return built, unplaced


def _built_up(tops: list[Card], rise: Rise, base: int, absent: Counter[Card]) -> _Built:
    order = rise.order[base:] + rise.order[:base]
    unplaced = absent.copy()
    unplaced.subtract(tops)
    built = []
    for top in tops:
        pile, height = [], order.index(top.rank)
        for depth, rank in enumerate(order[:height]):
            fits = [Card(rank, suit) for suit in _suits_under(top, height - depth, rise.suit)]
            pile.append(next((card for card in fits if unplaced[card] > 0), fits[0]))
            unplaced[pile[-1]] -= 1
        built.append([*pile, top])
    return built, unplaced


def _suits_under(top: Card, distance: int, rule: str) -> list[str]:
    """The suits that a card so far beneath the top may have, the top's own for preference."""
    if rule == "same":
        return [top.suit]
    red = top.red != (rule == "alt" and distance % 2 == 1)
    return [suit for suit in (top.suit, *SUITS) if rule == "any" or (suit in "HD") == red]
