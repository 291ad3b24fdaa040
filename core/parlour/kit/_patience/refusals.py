"""Why a patience refuses a lift or a move."""

from parlour._base.phrases import counted, say
from parlour._base.text import choices
from parlour._contract.game import Refusal
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._piles.card_names import the_card
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import Cards
from parlour.kit.rules import Attempt, Condition, Spread

_CHOOSE_FIRST = say("first put a card on a foundation, to choose the base rank")


def refusal(piles: PileSet, view: Spread, picks: tuple[str, ...]) -> Refusal | None:
    source, _, depth = picks[0].partition(":")
    if source == "draw" and piles.stock:
        return Refusal(_why_no_draw(piles, view), ["stock"])
    target = None if len(picks) == 1 else piles.goal if picks[1] == picks[0] else picks[1]
    for name in (source, target):
        any_home = name == "f" != source and piles.homes
        if name and name not in piles.index and not any_home:
            return Refusal(
                say("there is no pile {name}{hint}", name=name, hint=choices(name, piles.index))
            )
    reason = _why_held(piles, view, source, int(depth or 1))
    if reason or not target:
        return Refusal(reason, [source]) if reason else None
    cards = view.pile(source)[-int(depth or 1) :]
    if target == "f":
        fitting = piles.homes_for(view, source, cards)
        target = fitting[0] if fitting else _likeliest_home(piles, view, cards)
    reason = _why_refused(piles, view, source, cards, target)
    return Refusal(reason, [target]) if reason else None


def _why_no_draw(piles: PileSet, view: Spread) -> str:
    if piles.must_choose_base(view):
        return _CHOOSE_FIRST
    if not (piles.stock and (cards := view.pile("stock"))):
        if piles.may_redeal(view):
            return say("the stock is empty")
        return say("the stock is empty, and there is no redeal")
    if piles.stock.dealing.possible(view):
        return say("the stock is not empty: its cards are dealt by drawing")
    return piles.stock.dealing.refusal(cards, (), view)


def _why_held(piles: PileSet, view: Spread, source: str, count: int) -> str:
    pile, group = view.pile(source), piles.group_of[source]
    if source == "stock" and not (pile and pile[-1].face_up):
        return _why_no_draw(piles, view)
    if not pile:
        return say("{pile} is empty", pile=piles.name(source))
    if not 0 < count <= len(pile):
        return counted(
            len(pile), "{pile} holds 1 card", "{pile} holds {count} cards", pile=piles.name(source)
        )
    cards = pile[-count:]
    if count <= group.gives(pile):
        holding = (rule for rule in piles.conditions[source] if not rule.frees(view, source, cards))
        return next((rule.refusal(pile, cards, view) for rule in holding), "")
    if not cards[0].face_up:
        return say("a face-down card cannot move")
    for rule in group.rules:
        if (gives := rule.gives(pile)) == 0:
            return rule.refusal(pile, cards, view)
        if gives is not None and gives < count:
            return say(
                "{card} is covered by cards that cannot move with it", card=the_card(cards[0])
            )
    return say("only the top card may move")


def _why_refused(piles: PileSet, view: Spread, source: str, cards: Cards, target: str) -> str:
    group, pile, pairing = piles.group_of[target], view.pile(target), piles.book.pairing
    if kind_of(source) == group.prefix == "f":
        return say("it is on a foundation already")
    if source == target:
        return say("it is there already")
    if group.prefix != "f" and piles.must_choose_base(view):
        return _CHOOSE_FIRST
    if pairing and pile and group.prefix != "f":
        pairs = pairing.matches(cards[0], pile[-1]) and pairing.near(source, target)
        return _why_held(piles, view, target, 1) or (
            "" if pairs else pairing.refusal(pile, cards, view)
        )
    if target == "stock":
        return say("no card may be put on the stock")
    attempt = Attempt(view, source, target, cards)
    for rule in group.rules:
        barred = isinstance(rule, Condition) and not rule.allows(attempt)
        if barred or not rule.takes(pile, cards, view):
            return rule.refusal(pile, cards, view)
    return ""


def _likeliest_home(piles: PileSet, view: Spread, cards: Cards) -> str:
    def likeness(i: str) -> tuple[bool, bool]:
        pile = view.pile(i)
        return 0 < len(pile) < 13 and pile[-1].suit == cards[0].suit, not pile

    return max(piles.homes, key=likeness)
