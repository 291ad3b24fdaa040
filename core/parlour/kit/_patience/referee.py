"""Judging one move of a patience by its text, without listing the others."""

from collections.abc import Callable, Iterator, Sequence

import attrs

from parlour._contract.rng import Rng
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._piles.spread import kind_of
from parlour.kit._piles.transfers import DRAW, REDEAL, Pair, Transfer, read_transfer
from parlour.kit.conditions import Covers
from parlour.kit.piles import frees_any_top
from parlour.kit.rulebook import CardsHome
from parlour.kit.rules import Build, Cloth, Empty, Rule, Spread


class Referee:
    """It is `infallible` if listing the moves cannot fail, so that doing so would prove nothing."""

    def __init__(self, piles: PileSet) -> None:
        self._piles, self._pairing = piles, piles.book.pairing
        # Moves of the stock's own cards are left to the list, as their text has no count.
        self._sources = {
            i: (piles.index[i], group, frees_any_top(group), piles.conditions[i])
            for i, group in piles.group_of.items()
            if i != "stock"
        }
        self._targets = {target.id: target for target in piles.targets if target.id != "stock"}
        self._homes = {i for i in piles.index if kind_of(i) == "f"}
        parts = [*piles.groups, *(rule for group in piles.groups for rule in group.rules)]
        parts += [self._pairing] if self._pairing else []
        self.infallible = all(_is_sound(part, piles) for part in _with_inner_rules(parts))

    def find(self, state: Spread, text: str) -> Transfer | None:
        """The move with this text among `PileSet.moves`, if there is one."""
        move = read_transfer(text)
        if move is DRAW or move is REDEAL:
            if self._piles.stock_move(state) is move and not self._piles.must_choose_base(state):
                return move
        elif move and self._pairing and self._is_pair(state, move):
            return Pair(move.source, move.target, 2)
        elif move and self._landing(state, move):
            return move
        return {str(move): move for move in self._piles.moves(state)}.get(text)

    def replay(
        self, state: Spread, texts: Sequence[str], rng: Callable[[int], Rng]
    ) -> tuple[Spread, int]:
        """Make moves until one is illegal or the goal is reached. Gives how many were made too."""
        piles, goal = self._piles, self._piles.book.goal
        all_home = type(goal) is CardsHome and goal.cards == sum(map(len, state.piles))
        cloth = Cloth(zip(state.ids, state.piles, strict=True))
        for made, text in enumerate(texts):
            # Most moves only carry cards, and judging one finds where they land.
            move = None if self._pairing else read_transfer(text)
            landing = move and self._landing(state, move)
            # If every card must be home, then one that moves from elsewhere shows that it is not.
            unfinished = all_home and move and landing and move.source not in self._homes
            if not unfinished and goal.reached(state):
                return state, made
            if move and landing:
                cloth.move(move.source, landing, move.cards)
                state = piles.settled(cloth, state.ids, state.redeals)
            elif move := self.find(state, text):
                state = piles.make(cloth, state, move, rng(made))
            else:
                return state, made
        return state, len(texts)

    def _landing(self, state: Spread, move: Transfer) -> str | None:
        """The pile on which the cards would land, if the rules let them."""
        piles, (source, target, count) = self._piles, move
        if source == target or source not in self._sources:
            return None
        index, group, frees_top, guarded = self._sources[source]
        pile = state.piles[index]
        lifted = count == 1 and frees_top and pile and pile[-1].face_up
        if not lifted and count > group.gives(pile):
            return None
        cards = pile[-count:]
        if guarded and not piles.frees(state, source, cards):
            return None
        if target not in self._targets:
            return piles.home_named(state, source, cards, target)
        index, _, _, hosts, _ = self._targets[target]
        other = state.piles[index]
        if (other and other[-1].rank not in hosts[cards[0].rank]) or piles.must_choose_base(state):
            return None
        return target if piles.accepts(state, source, cards, target) else None

    def _is_pair(self, state: Spread, move: Transfer) -> bool:
        piles, (one, other, count) = self._piles, move
        if count > 1 or not 0 <= piles.index.get(one, -1) < piles.index.get(other, -1):
            return False
        return not piles.must_choose_base(state) and any(piles.pairs(state, (one, other)))


def _with_inner_rules(parts: Sequence[object]) -> Iterator[object]:
    for part in parts:
        yield part
        if attrs.has(kind := type(part)):
            values = (getattr(part, field.name, None) for field in attrs.fields(kind))
            yield from _with_inner_rules([value for value in values if isinstance(value, Rule)])


def _is_sound(part: object, piles: PileSet) -> bool:
    """Whether it runs no plugin's code, and knows every rank and pile that it will look up."""
    if not type(part).__module__.startswith("parlour.kit."):
        return False
    if isinstance(part, Build | Empty):
        return {card.rank for card in piles.book.cards} <= set(part.ranks)
    if isinstance(part, Covers):
        return all(i in piles.index for others in part.by.values() for i in others)
    return True
