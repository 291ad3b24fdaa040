"""What a seat may know of a described deal, and guessing the rest."""

from functools import lru_cache

from parlour._contract.rng import Rng
from parlour.kit._tricks.numeric.numbers import CARDS, NO_TRUMPS, NONE, number_of, set_of
from parlour.kit._tricks.numeric.play import beaters
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.bidding import EachBids
from parlour.kit._tricks.rules.plan import Described
from parlour.kit._tricks.rules.stage import Stage, with_terms
from parlour.kit._tricks.rules.tallies import Turn
from parlour.kit._tricks.sharing import shared_out
from parlour.kit.cards import Card, concealed


def dealers_card(game: Described, state: Round) -> Card | None:
    """It lies face up in the dealer's hand until the first trick, if no card changes hands."""
    words, known = game.plan.words, state.terms.known
    is_stirred = words["passing.cards"] or words["passing.debts"] or words["kitty.cards"]
    is_shown = words["deal.turn"] == "the dealer's last card" and not (is_stirred or state.tricks)
    return known[0].card if is_shown and known else None


def view_of(game: Described, state: Round, seat: int) -> Round:
    terms = state.terms
    seen = {seat} - {seat if EachBids(game).is_blind(state, seat) else NONE}
    is_laid_down = terms.stage == "play" and (
        state.tricks or game.plan.words["score.by"] == "game value"
    )
    seen |= {terms.declarer} if terms.is_open and is_laid_down else set()
    passes = zip(Stage(game).in_turn(state), terms.passes, strict=False) if terms.passes else ()
    shown = (card := dealers_card(game, state)) and card[:2]
    return state._replace(
        hands=tuple(
            hand if n in seen else tuple(c if c[:2] == shown else c.concealed() for c in hand)
            for n, hand in enumerate(state.hands)
        ),
        stock=concealed(state.stock),
        terms=terms._replace(
            kitty=concealed(terms.kitty),
            discards=terms.discards if terms.discarder == seat else concealed(terms.discards),
            passes=tuple(codes if giver == seat else () for giver, codes in passes),
            known=tuple(each for each in terms.known if seat in (each.witnesses or (seat,))),
        ),
    )


def guess_from(game: Described, view: Round, rng: Rng) -> Round:
    terms, unseen, allowed = view.terms, *whereabouts(game, view)
    *hands, stock, kitty, discards = shared_out(
        [*view.hands, view.stock, terms.kitty, terms.discards],
        [card for number, card in enumerate(CARDS) if unseen >> number & 1],
        lambda pile, card: bool(allowed[pile] >> number_of(card) & 1),
        rng,
    )
    power, count = game.plan.numbers.power[NO_TRUMPS], game.plan.words["passing.cards"]
    highest = (
        sorted(hands[s], key=lambda c: -power[number_of(c)]) for s in Stage(game).in_turn(view)
    )
    passes = tuple(
        codes or tuple(sorted(card.code for card in cards[:count]))
        for codes, cards in zip(terms.passes, highest, strict=False)
    )
    state = view._replace(hands=tuple(hands), stock=stock)
    return with_terms(state, kitty=kitty, discards=discards, passes=passes)


@lru_cache(maxsize=8)
def whereabouts(game: Described, view: Round) -> tuple[int, list[int]]:
    """The unseen cards, and those that may be in each hand, the stock, kitty and discards."""
    terms, rules = view.terms, game.plan.numbers
    shown = [card for card in (terms.turned, terms.turned_down) if card]
    seen = [*shown, *view.played(), *terms.discards, *(c for hand in view.hands for c in hand)]
    unseen = set_of(game.cards()) & ~set_of(seen)
    allowed = [unseen & ~lacked for lacked in _lacked(game, view)] + [unseen] * 3
    holders = {number_of(each.card): each.holder for each in terms.known}
    holders |= {number_of(card): seat for seat, card in game.known_cards(view)}
    is_first_lead = terms.stage == "play" and not view.played()
    if (
        is_first_lead
        and rules.opening != NONE
        and not (view.stock or terms.kitty or terms.discards)
    ):
        holders[rules.opening] = view.trick.leader
    for card, holder in holders.items():
        # It is still there, unless it has been discarded or, out of sight, given away.
        gone = [len(allowed) - 1] if holder == terms.discarder else []
        if not (game.plan.words["passing.debts"] and terms.debts):
            allowed = [
                a if n in (holder, *gone) else a & ~(1 << card) for n, a in enumerate(allowed)
            ]
    return unseen, allowed


def _lacked(game: Described, view: Round) -> list[int]:
    """For each seat, the cards that would have barred one that it has played since it last drew."""
    rules, lacked = game.plan.numbers, [0] * game.players
    tricks, mode = (*view.tricks, view.trick), view.terms.mode
    for index in range(view.terms.early, len(tricks) if mode != NONE else 0):
        trick = tricks[index]
        if (
            trick is view.trick
            and view.stock
            and game.plan.words["deal.rest"] == "stock"
            and not view.terms.closed
        ):
            break
        for turn, (seat, card) in enumerate(
            zip(trick.seats(game.players), trick.cards, strict=False)
        ):
            then = view._replace(
                tricks=tricks[:index], trick=trick._replace(cards=trick.cards[:turn])
            )
            best = Turn(game, then).best
            kinds = rules.members[mode]
            for split in (beaters(rules, mode, best) if turn else 0, rules.penalties):
                kinds = [part for kind in kinds for part in (kind & split, kind & ~split) if part]
            for kind in kinds:  # the cards of a kind are alike to every duty
                other: Card = CARDS[kind.bit_length() - 1]
                if other[:2] != card[:2] and card not in game.playable(then, (card, other)):
                    lacked[seat] |= kind
    return lacked
