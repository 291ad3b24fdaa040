"""A deal in Python, or a board, may put cards where no move could."""

from parlour._search.patience.data import DOWN, ROWS_IN_ORDER, Pruning
from parlour._search.patience.encoding.rulebook import EncodedRules
from parlour.kit.refills import LastTwoFree, OpenTop
from parlour.kit.rules import Cloth, Rise, Spread

_NEED_ORDINARY_PILES = ("safe", "supple", "deferring", "blurred", "swapping")
_NEED_ORDINARY_HOMES = (*_NEED_ORDINARY_PILES, "alike", "foreseeing")
_NEED_IDLE_DRAWS = ("talon", "skipping")


class IrregularDeal:
    """Looks over a first position, given both as a state and as the kernel's cards."""

    def __init__(self, game: EncodedRules) -> None:
        self._game = game
        self._rising = [
            (homes.rise, n)
            for homes in game.homes
            if type(homes.rise) is Rise
            for n in game.places(homes.ids)
        ]
        self._cells, self._waste = game.span("c"), game.span("waste")
        self._outside = [*game.span("t"), *self._cells, *game.span("r"), *self._waste]
        self._closed_stock = range(0) if game.has(OpenTop, LastTwoFree) else game.span("stock")
        in_rows = game.rules.goal == ROWS_IN_ORDER
        self._places = game.span("t") if in_rows else range(0)
        self._gaps = len(self._places) // int(game.rules.columns) if in_rows else 0

    def is_playable(self, piles: list[list[int]]) -> bool:
        """Whether the kernel's moves from here are the engine's."""
        if any(min(piles[n], default=DOWN) < DOWN for n in self._closed_stock):
            return False
        places = [piles[n] for n in self._places]
        single = all(len(pile) == 1 and pile[0] < DOWN for pile in places if pile)
        return single and places.count([]) == self._gaps

    def sound_part(self, pruning: Pruning, state: Spread, piles: list[list[int]]) -> Pruning:
        unsound: list[str] = []
        if not self._homes_are_in_order(state):
            unsound += _NEED_ORDINARY_HOMES
        # A card may be needed only to turn up a face-down top, by going on it and coming off.
        hidden_top = any(piles[n][-1] >= DOWN for n in self._outside if piles[n])
        if hidden_top or any(len(piles[n]) > 1 for n in self._cells):
            unsound += _NEED_ORDINARY_PILES
        if (pruning.talon or pruning.skipping) and not self._draws_are_idle(state, piles):
            unsound += _NEED_IDLE_DRAWS
        return pruning._replace(**dict.fromkeys(unsound, False)) if unsound else pruning

    def _homes_are_in_order(self, state: Spread) -> bool:
        for rise, index in self._rising:
            pile, own_base = state.piles[index], rise.base == "dealt" and rise.suit != "same"
            for n, card in enumerate(pile):
                fits = (own_base and not n) or rise.takes(pile[:n], (card,), state)
                if not (fits and card.face_up):
                    return False
        return True

    def _draws_are_idle(self, state: Spread, piles: list[list[int]]) -> bool:
        """Whether going through the stock would turn up no other card, and set off no upkeep."""
        if any(max(piles[n], default=0) >= DOWN for n in self._waste):
            return False
        cloth = Cloth(zip(state.ids, state.piles, strict=True))
        for rule, group in self._game.upkeep:
            rule.tend(cloth, group.ids)
        return tuple(cloth.values()) == state.piles
