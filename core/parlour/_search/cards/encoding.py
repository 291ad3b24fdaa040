"""A game's rules and a seat's view, as the kernel's records."""

from functools import lru_cache

import numpy as np

from parlour._contract.rng import Rng
from parlour._search.cards.kernel.data import DEAL, PACK, PILES, RULES, SEATS, UNSEEN, Records
from parlour._search.cards.kernel.settling import SUITS
from parlour._search.cards.styles import style_of, styles
from parlour.kit._tricks.language.description import BY_CARDS
from parlour.kit._tricks.numeric.numbers import (
    BY_HONOURS,
    NO_TRUMPS,
    NONE,
    TRUMP,
    number_of,
    set_of,
)
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.bidding import Auction, OrderingUp
from parlour.kit._tricks.rules.exchanges import PASS, Discarding
from parlour.kit._tricks.rules.plan import Plan
from parlour.kit._tricks.rules.secrets import whereabouts
from parlour.kit._tricks.rules.tallies import Counts
from parlour.kit.described_tricks import DescribedTricks

_HEAVY = 3  # tricks' worth


@lru_cache(maxsize=8)
def rules_of(plan: Plan) -> Records:
    books, words = np.zeros(1, RULES), plan.words
    rules = books[0]
    for name, value in vars(plan.numbers).items():
        rules[name] = value
    rules["sign"] = -1 if words["match.wins"] == "lowest" else 1
    rules["is_knockout"] = words["match.wins"] == "last left in"
    rules["declarer_leads"] = words["play.lead"] == "the declarer"
    rules["lead_makes_trumps"] = words["trumps"] == "the first lead"
    rules["stock_is_open"] = words["deal.turn"] == "the top of the stock"
    rules["turned_to"] = ("nobody", "dealer", "declarer").index(words["bidding.turned_card"])
    rules["discards_first"] = words["kitty.discard"] == "before"
    rules["modes"] = sum(1 << mode for mode in plan.modes)
    rules["habits"] = styles()[style_of(plan)]
    in_pack = np.array([rules["pack"] >> card & 1 for card in range(PACK)])
    worth = rules["worth"] * in_pack * (words["score.by"] in BY_CARDS)
    worth[NO_TRUMPS + 1] = 0
    a_trick = np.abs(worth).sum(axis=1, keepdims=True) / in_pack.sum() * plan.players
    rules["appeal"] = appeal = rules["sign"] * worth / np.maximum(a_trick, 1e-9)
    for mode in range(NO_TRUMPS if rules["by"] == BY_HONOURS else 0):
        is_low = (rules["group"][mode] == TRUMP) & (rules["power"][mode] < 4)
        rules["appeal"][mode] = 0.3 * appeal[mode] + 0.6 * is_low
        rules["appeal"][mode, rules["jack"][mode]] += 1.2
    rules["mean_appeal"] = rules["appeal"].sum(axis=1) / in_pack.sum()
    rules["heavy"] = np.where(appeal.min(axis=1) < -_HEAVY, appeal.argmin(axis=1), NONE)
    return books


def deal_of(game: DescribedTricks, view: Round, rng: Rng) -> Records:
    """With only the cards that the seat to move can see."""
    deals, terms, me = np.zeros(1, DEAL), view.terms, game.to_move(view)
    deal, rules = deals[0], rules_of(game.plan)[0]
    for name, value in vars(Counts(game, view)).items():
        if name != "lines":
            deal[name] = [*value, *[0] * SEATS][:SEATS] if isinstance(value, list) else value
    on_table = [number_of(card) for card in view.trick.cards]
    own = {
        "mode": terms.mode,
        "me": me,
        "seat": me,
        "dealer": view.scorecard.dealer,
        "size": game.hand_size(view.scorecard),
        "in_trick": len(on_table),
        "on_table": set_of(view.trick.cards),
        "table_appeal": rules["appeal"][terms.mode][on_table].sum(),
        "turned": number_of(terms.turned) if terms.turned else NONE,
        "is_settled": not game.is_calling(view),
        "to_discard": Discarding(game).count - len(terms.discards),
        "discarder": terms.discarder,
        "chance": rng.below(2**50),
        **dict.fromkeys(("first_card", "shooter", "offered", "must_call"), NONE),
    }
    for name, value in own.items():
        deal[name] = value
    deal["hands"][: game.players] = [set_of(hand) for hand in view.hands]
    return deals


def unseen_of(game: DescribedTricks, view: Round, rng: Rng) -> Records:
    unseens, terms = np.zeros(1, UNSEEN), view.terms
    unseen, (cards, allowed) = unseens[0], whereabouts(game, view)
    guessed = game.guess(view, rng)
    places = [*range(game.players), *range(SEATS, PILES)]
    piles = [*guessed.hands, guessed.stock, guessed.terms.kitty, guessed.terms.discards]
    unseen["allowed"][places] = allowed
    unseen["piles"][places] = [set_of(pile) & cards for pile in piles]
    unseen["sizes"][places] = sizes = [(set_of(pile) & cards).bit_count() for pile in piles]
    numbers = [card for card in range(PACK) if cards >> card & 1]
    numbers.sort(key=lambda n: sum(s for s, a in zip(sizes, allowed, strict=True) if a >> n & 1))
    unseen["count"], unseen["cards"][: len(numbers)] = len(numbers), numbers
    unseen["has_evidence"] = bool(terms.said or view.calls or terms.declarer != NONE)
    _note_calls(game, view, unseen)
    return unseens


def voids_of(game: DescribedTricks, view: Round) -> list[int]:
    """For each seat, the groups of which it is known to have no card."""
    cards, allowed = whereabouts(game, view)
    members = game.plan.numbers.members[view.terms.mode]
    return [
        sum(1 << group for group, those in enumerate(members) if those & cards and not those & may)
        for may in allowed[: game.players]
    ]


def _note_calls(game: DescribedTricks, view: Round, unseen: Records) -> None:
    terms, any_suit = view.terms, SUITS if view.terms.mode == NONE or view.terms.said else 0
    if game.plan.words["bidding.kind"] == "ordering up":
        turned = terms.turned or terms.turned_down
        offered = OrderingUp(game).offered(view._replace(terms=terms._replace(turned=turned)))
        first = 1 << (offered if turned else terms.mode)
        for index, (seat, call) in enumerate(terms.said):
            if call == PASS:
                unseen["declined"][seat] = first if index < game.players else SUITS & ~first
    else:
        modes = {bid.text: bid.mode for bid in Auction(game).ladder(view)} if terms.said else {}
        for seat, call in terms.said:
            if call != PASS:
                unseen["took"][seat] = (
                    any_suit if modes.get(call, NONE) == NONE else 1 << modes[call]
                )
            elif not unseen["took"][seat]:
                unseen["declined"][seat] = SUITS
    if terms.declarer != NONE and terms.mode != NONE:
        unseen["took"][terms.declarer] = 1 << terms.mode
