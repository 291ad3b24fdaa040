"""A patience from a deal, a layout and piles with rules."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import counted, joined, listed, looked_up, say
from parlour._contract.game import AnyGame, Game, Gesture, Outcome, Refusal, overridden
from parlour._contract.rng import Rng
from parlour._contract.scene import Place, Scene
from parlour.kit._patience import scenes
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._patience.refusals import refusal
from parlour.kit._piles.spread import kind_of
from parlour.kit._piles.transfers import DRAW, REDEAL, FromStock, Pair, Transfer
from parlour.kit.cards import fill_in
from parlour.kit.dealing import Dealer
from parlour.kit.layouts import columns
from parlour.kit.piles import Piles
from parlour.kit.rulebook import ClearTableau
from parlour.kit.rules import Spread

if TYPE_CHECKING:
    from parlour.kit._patience.referee import Referee
    from parlour.kit._patience.search_aids import SearchAids

__all__ = ["DRAW", "REDEAL", "FromStock", "Pair", "Patience", "Transfer"]


@attrs.frozen
class Patience(Game[Spread, Transfer]):
    """A one-player card game. Give it `pile_groups`."""

    family = "Patience"

    @abstractmethod
    def pile_groups(self) -> Sequence[Piles]:
        """The piles: as a list, or as a `Rulebook` to choose the pack and the goal too."""

    def deal(self, dealer: Dealer) -> None:
        """Lay out the pack: by default all of it, face up, on the tableau."""
        dealer.rest(dealer.ids("t"))

    def layout(self, groups: Sequence[Piles]) -> Sequence[Place]:
        """An empty place for each pile."""
        return columns(groups)

    def in_words(self) -> Mapping[str, object] | None:
        """The same game in the words of a patience file, so that such a file can build on it.

        By default they are worked out, if it has only the kit's plain piles and a plain deal.
        """
        from parlour.kit._patience_language.inference import inferred

        return (
            None if overridden(type(self), Patience) - {"pile_groups", "deal"} else inferred(self)
        )

    def setup(self, rng: Rng) -> Spread:
        dealer = Dealer.shuffling(self._piles.book, rng)
        self.deal(dealer)
        if dealer.pack:
            raise BadInput(
                counted(
                    len(dealer.pack),
                    "{game} leaves 1 card undealt",
                    "{game} leaves {count} cards undealt",
                    game=self.id,
                )
            )
        state = dealer.spread()
        if not any(state.group("t")) and self.outcome(state) == Outcome([0], ClearTableau.reason):
            raise BadInput(
                "{id} would be won before the first move: its goal is to clear the tableau, "
                "so deal to a Tableau, add Foundations, or define outcome",
                id=self.id,
            )
        return state

    def read_position(self, text: str) -> Spread:
        from parlour.kit._patience.board_files import read_board

        return read_board(text, self._piles, lambda: self.setup(Rng(1)))

    def write_position(self, state: Spread) -> str:
        """The board file that `read_position` takes back to this state. It names hidden cards."""
        from parlour.kit._patience.board_files import write_board

        return write_board(state, self._piles, self.read_position)

    def to_move(self, state: Spread) -> int:
        return 0

    def moves(self, state: Spread) -> Sequence[Transfer]:
        return list(self._piles.moves(state))

    def apply(self, state: Spread, move: Transfer, rng: Rng) -> Spread:
        return self._piles.after(state, move, rng)

    def outcome(self, state: Spread) -> Outcome | None:
        if (goal := self._piles.book.goal).reached(state):
            return Outcome([0], looked_up(goal.reason))
        # One move is enough to know, unless a subclass has its own idea of the moves.
        own = type(self).moves is Patience.moves
        moves = self._piles.moves(state) if own else self.moves(state)
        return None if any(moves) else Outcome([], say("no move is left"))

    def key(self, state: Spread) -> object:
        return self._search_aids.key(state)

    def estimate(self, state: Spread, seat: int) -> float:
        return self._search_aids.estimate(state)

    def automatic(self, state: Spread) -> Transfer | None:
        return self._search_aids.automatic(state)

    def view(self, state: Spread, seat: int) -> Spread:
        piles = (tuple(c if c.face_up else c.concealed() for c in pile) for pile in state.piles)
        return state._replace(piles=tuple(piles))

    def guess(self, view: Spread, rng: Rng) -> Spread:
        return view._replace(piles=tuple(fill_in(view.piles, rng, cards=self._piles.book.cards)))

    def scene(self, view: Spread, seat: int) -> Scene:
        return scenes.scene(self._piles, self._places, view)

    def gestures(self, view: Spread, move: Transfer) -> Iterable[Gesture]:
        return scenes.gestures(self._piles, view, move)

    def picks(self, text: str) -> tuple[str, ...] | None:
        if self._piles.stock and text.lower() in ("draw", "redeal"):
            return ("draw",)
        found = re.fullmatch(r"([a-z]+\d*)-([a-z]+\d*)(:\d{1,3})?", text.lower())
        if not found:
            return None
        # The same pick twice would be a double-click.
        return found[1] + (found[3] or (":1" if found[1] == found[2] else "")), found[2]

    def explain(self, view: Spread, picks: tuple[str, ...]) -> Refusal | None:
        return refusal(self._piles, view, picks)

    def rules(self) -> str:
        from parlour.kit._patience.rules_page import play_page

        own_goal = type(self).outcome is Patience.outcome
        return joined("\n\n", [super().rules(), play_page(self._piles.book, own_goal)])

    @cached_property
    def _piles(self) -> PileSet:
        return PileSet(self.pile_groups())

    @cached_property
    def _search_aids(self) -> "SearchAids":
        from parlour.kit._patience.search_aids import SearchAids

        return SearchAids(self._piles, trusted=self._kit_referee is not None)

    @cached_property
    def _kit_referee(self) -> "Referee | None":
        from parlour.kit._patience.referee import Referee

        changed = overridden(type(self), Patience) & {"moves", "apply", "outcome"}
        return None if changed else Referee(self._piles)

    @cached_property
    def _places(self) -> dict[str, Place]:
        laid = self.layout(self._piles.book)
        if odd := sorted(self._piles.index.keys() ^ {place.id for place in laid}):
            raise TypeError(f"layout() needs one place for each pile, and differs in {listed(odd)}")
        return {
            place.id: attrs.evolve(
                place,
                name=self._piles.name(place.id),
                shape="card",
                legend=place.legend
                or (place.id[1:] if kind_of(place.id) == "t" and place.fan else ""),
            )
            for place in laid
        }


def referee_of(game: AnyGame) -> "Referee | None":
    """Only a patience whose moves, their effects and its end are the piles' own has one."""
    # A public attribute could clash with one that a plugin already has.
    return game._kit_referee if isinstance(game, Patience) else None  # noqa: SLF001


def goal_of(game: AnyGame) -> str:
    """The sentence on how a patience is won, if its piles know."""
    known = isinstance(game, Patience) and type(game).outcome is Patience.outcome
    return looked_up(game._piles.book.goal.sentence) if known else ""  # type: ignore[attr-defined]  # noqa: SLF001
