"""Dealing a plan's cards."""

from parlour.kit._patience_language.kinds import rank_of
from parlour.kit._patience_language.plan import Plan
from parlour.kit.cards import SUITS, Card
from parlour.kit.dealing import Dealer
from parlour.kit.piles import Foundations
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Cloth

_USUAL_ORDER = ("tableau", "cells", "reserves", "foundations")


def lay_out(plan: Plan, book: Rulebook, dealer: Dealer) -> None:
    words = plan.words
    if words["deal.sink_kings"]:
        _sink_kings(plan, dealer)
    _bring_first(plan, dealer)
    _start_foundations(plan, book, dealer)
    if plan.has_gaps:
        _lay_rows(plan, dealer)
    for table in dict.fromkeys([*words["deal.order"], *_USUAL_ORDER]):
        if table == "foundations" and isinstance(count := words["foundations.start"], int):
            dealer.round(dealer.ids("f")[:count])
        elif table != "foundations":
            sifting = words["deal.sift"] and table == "tableau"
            for i, face_up in plan.pattern(table):
                home = dealer.foundation_for(dealer.pack[-1]) if sifting else None
                dealer.round([home or i], face_up=face_up or bool(home))
    finish(plan, dealer)


def finish(plan: Plan, dealer: Dealer) -> None:
    """Put what is left in the stock, and turn up whatever play begins with."""
    words = plan.words
    if dealer.pack:
        dealer.stock()
    cloth = Cloth({i: tuple(pile) for i, pile in dealer.piles.items()})
    if words["stock.turned"] and (target := _TURNED.get(words["stock.to"])):
        for _ in range(words["stock.draw"] if target == "waste" else 1):
            cloth.deal("stock", target)
    for i in cloth:
        covered = i in plan.covers and any(cloth[other] for other in plan.covers[i])
        if not covered and (i != "stock" or words["stock.open"]):
            cloth.turn_up(i)
    dealer.piles.update({i: list(pile) for i, pile in cloth.items()})


_TURNED = {"waste": "waste", "foundation": "f1"}


def _sink_kings(plan: Plan, dealer: Dealer) -> None:
    """Such games are dealt from the other end of the pack, as their numbering has it."""
    cards, piles, king = dealer.pack, plan.counts["tableau"], plan.ranks[-1]
    dealt = sum(plan.heights["tableau"]) + plan.started
    for place in [n for n, card in enumerate(cards[:dealt]) if card.rank == king]:
        beneath = (n for n in range(place % piles, place, piles) if cards[n].rank != king)
        lowest = next(beneath, place)
        cards[place], cards[lowest] = cards[lowest], cards[place]
    cards.reverse()


def _bring_first(plan: Plan, dealer: Dealer) -> None:
    first, pack = plan.words["deal.first"], dealer.pack
    if isinstance(first, str):
        rank = pack[-1].rank
        pack.sort(key=lambda card: card.rank == rank)
        return
    for rank in map(rank_of, reversed(first)):
        pack.sort(key=lambda card: 4 - list(SUITS).index(card.suit) if card.rank == rank else 0)


def _start_foundations(plan: Plan, book: Rulebook, dealer: Dealer) -> None:
    start, homes = plan.words["foundations.start"], dealer.ids("f")
    if start == "all":
        bases = [g.rise.order[0] for g in book if isinstance(g, Foundations) for _ in g.ids]
        for number, (i, base) in enumerate(zip(homes, bases, strict=True)):
            dealer.piles[i].append(dealer.take(base, plan.suits[number % len(plan.suits)]))
    elif isinstance(start, list):
        # A bare rank must not take the very card that is named after it.
        for i, name in sorted(zip(homes, start, strict=False), key=lambda p: not named(p[1])[1]):
            dealer.piles[i].append(dealer.take(*named(name)))


def named(name: str) -> tuple[int, str | None]:
    """The rank and any suit of a card in `foundations.start`."""
    return Card.parse(name)[:2] if name[-1].isupper() else (rank_of(name), None)


def _lay_rows(plan: Plan, dealer: Dealer) -> None:
    gaps, ace, ids, width = (
        plan.words["tableau.gaps"],
        plan.ranks[0],
        dealer.ids("t"),
        plan.columns or 1,
    )
    if gaps == "aces start in front":
        for i, suit in zip(ids[::width], plan.suits, strict=True):
            dealer.piles[i].append(dealer.take(ace, suit))
    skipped = {"where the aces fall": 0, "aces move to the front": 1, "aces start in front": 2}[
        gaps
    ]
    dealt = [i for place, i in enumerate(ids) if place % width >= skipped]
    dealer.round(dealt)
    aces = [dealer.piles[i].pop() for i in dealt if dealer.piles[i][-1].rank == ace]
    if gaps == "aces move to the front":
        for i, card in zip(ids[::width], aces, strict=True):
            dealer.piles[i].append(card)
