"""Why a patience refuses a lift or a move."""

from parlour._base.words import choices, counted
from parlour._contract.game import Refusal
from parlour.kit._pile_set import PileSet
from parlour.kit.cards import Cards
from parlour.kit.rules import Spread


def refusal(piles: PileSet, view: Spread, picks: tuple[str, ...]) -> Refusal | None:
    source, _, depth = picks[0].partition(":")
    target = None if len(picks) == 1 else piles.goal if picks[1] == picks[0] else picks[1]
    for name in (source, target):
        any_home = name == "f" != source and piles.foundations.ids
        if name and name not in piles.index and not any_home:
            return Refusal(f"there is no pile {name}{choices(name, piles.index)}")
    reason = _why_held(piles, view, source, int(depth or 1))
    if reason or not target:
        return Refusal(reason, [source]) if reason else None
    cards = view.pile(source)[-int(depth or 1) :]
    if target == "f":
        target = piles.home(view, cards) or _likeliest_home(piles, view, cards)
    reason = _why_refused(piles, view, source, cards, target)
    return Refusal(reason, [target]) if reason else None


def _why_held(piles: PileSet, view: Spread, source: str, count: int) -> str:
    pile, group = view.pile(source), piles.group_of[source]
    if source == "stock":
        if pile:
            return "the stock is not empty: its cards are drawn onto the waste"
        if piles.may_redeal(view):
            return "the stock is empty"
        return "the stock is empty, and there is no redeal"
    if not pile:
        return f"{piles.name(source)} is empty"
    if not 0 < count <= len(pile):
        one, many = "{pile} holds 1 card", "{pile} holds {count} cards"
        return counted(len(pile), one, many, pile=piles.name(source))
    if count <= group.gives(pile):
        return ""
    if not pile[-count].face_up:
        return "a face-down card cannot move"
    for rule in group.rules:
        if (gives := rule.gives(pile)) == 0:
            return rule.refusal(pile, pile[-count:], view)
        if gives is not None and gives < count:
            return f"the {pile[-count].name} is covered by cards that cannot move with it"
    return "only the top card may move"


def _why_refused(piles: PileSet, view: Spread, source: str, cards: Cards, target: str) -> str:
    group, pile = piles.group_of[target], view.pile(target)
    if source in piles.foundations.ids and group.prefix == "f":
        return "it is on a foundation already"
    if source == target:
        return "it is there already"
    if group.prefix != "f" and piles.must_choose_base(view):
        return "first put a card on a foundation, to choose the base rank"
    refusing = (rule for rule in group.rules if not rule.takes(pile, cards, view))
    return next((rule.refusal(pile, cards, view) for rule in refusing), "")


def _likeliest_home(piles: PileSet, view: Spread, cards: Cards) -> str:
    def likeness(i: str) -> tuple[bool, bool]:
        pile = view.pile(i)
        return 0 < len(pile) < 13 and pile[-1].suit == cards[0].suit, not pile

    return max(piles.foundations.ids, key=likeness)
