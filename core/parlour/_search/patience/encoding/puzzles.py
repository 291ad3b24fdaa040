"""A game and a position as the kernel takes them, and its moves as the game writes them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from parlour._search.patience import data
from parlour._search.patience.data import DOWN, END, Pruning
from parlour._search.patience.encoding.faces import numbers
from parlour._search.patience.encoding.irregular_deals import IrregularDeal
from parlour._search.patience.encoding.pile_rules import Unsupported
from parlour._search.patience.encoding.profiles import profile_for, shape_of
from parlour._search.patience.encoding.rulebook import EncodedRules
from parlour._search.patience.encoding.soundness import allow_pruning
from parlour.kit.patience import DRAW, REDEAL, FromStock, Pair, Patience, Transfer, referee_of
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Spread


class Start(NamedTuple):
    """A packed position, and the pruning that is sound from it."""

    packed: list[int]
    pruning: Pruning
    turned: int  # the talon's cards that are on the waste
    talon: int  # all its cards


class Puzzle:
    """A game that the kernel can play."""

    def __init__(self, book: Rulebook) -> None:
        self.encoded = game = EncodedRules(book)
        self.pruning, self.shape = allow_pruning(game), shape_of(game)
        self.profile = profile_for(game)
        self._irregular = IrregularDeal(game)
        # Reading a record's field is slow, so those that each solve needs are copied.
        rules = game.rules
        self._stock, self._waste = int(rules.first[data.STOCK]), int(rules.first[data.WASTE])
        self._draw, self._counts_redeals = int(rules.draw), bool(rules.redeals > 0)
        self._gains_by_haste = _gains_by_haste(game, self.pruning)
        self._texts: dict[int, str] = {}

    def start(self, state: object, pruning: Pruning | None = None) -> Start | None:
        """None for a state that the kernel cannot play from."""
        if not (isinstance(state, Spread) and state.ids == self.encoded.ids):
            return None
        piles = [numbers(pile) for pile in state.piles]
        faces = sorted([card & ~DOWN for pile in piles for card in pile])
        if faces != self.encoded.faces or not self._irregular.is_playable(piles):
            return None
        pruning = self._irregular.sound_part(pruning or self.pruning, state, piles)
        turned = size = 0
        if pruning.talon:
            waste, stock = piles[self._waste], piles[self._stock]
            piles[self._stock] = waste + [card - DOWN for card in reversed(stock)]
            turned, size, piles[self._waste] = len(waste), len(waste) + len(stock), []
        redeals = min(state.redeals, 127) * self._counts_redeals
        packed = [redeals, data.FREE, 0, 0, 0, turned >> 7, turned & 127]
        for pile in piles:
            packed += *pile, END
        return Start(packed, pruning, turned, size)

    def hastened(self, pruning: Pruning) -> Pruning:
        """The same for a search that need only find a win. It is `hasty` if it may miss one."""
        return pruning._replace(swapping=False, hasty=self._gains_by_haste or pruning.blurred)

    def texts(self, start: Start, moves: Iterable[int]) -> Iterator[str]:
        """The moves as the game writes them, with the draws that one from the talon takes."""
        turned, size = start.turned, start.talon
        for move in moves:
            if move & 7 == data.FROM_TALON:
                while turned != move >> 19:
                    yield str(REDEAL if turned == size else DRAW)
                    turned = 0 if turned == size else min(turned + self._draw, size)
                turned, size = turned - 1, size - 1
            yield self._texts.get(move) or self._texts.setdefault(move, str(self._transfer(move)))

    def _transfer(self, move: int) -> Transfer:
        what, giver, taker, count = move & 7, move >> 3 & 255, move >> 11 & 255, move >> 19
        if what in (data.DRAW, data.REDEAL):
            return DRAW if what == data.DRAW else REDEAL
        ids = self.encoded.ids
        source, target = ids[giver], "f" if taker == data.ANY_HOME else ids[taker]
        if what == data.FROM_TALON:
            return Transfer("waste", target)
        kind = Pair if what == data.PAIR else FromStock if source == "stock" else Transfer
        return kind(source, target, count)


def _gains_by_haste(game: EncodedRules, pruning: Pruning) -> bool:
    """If not, a finder leaves out no move, and so may prove a loss too."""
    rules = game.rules
    unsettled = rules.unsettling or rules.dealing == data.TO_PILES or rules.redealing
    return bool(
        rules.takes_back
        or rules.shuffles
        or (game.piles.takes == data.OUTRANKED).any()
        or (rules.home_size > 1 and not rules.any_group)
        or (unsettled and (pruning.safe or pruning.supple))
    )


@lru_cache(maxsize=64)
def puzzle_of(game: Patience) -> Puzzle | None:
    """None for a game with any rule of its own in Python."""
    if not ((referee := referee_of(game)) and referee.infallible):
        return None
    groups = game.pile_groups()
    try:
        return Puzzle(groups if isinstance(groups, Rulebook) else Rulebook(groups))
    except Unsupported:
        return None
