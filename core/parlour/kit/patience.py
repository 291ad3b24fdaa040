"""A patience from a deal, a layout and piles with rules."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from parlour._base.errors import BadInput
from parlour._base.words import counted, listed
from parlour._contract.game import Game, Gesture, Outcome, Refusal, overridden
from parlour._contract.rng import Rng
from parlour._contract.scene import Place, Scene, Score
from parlour.kit._board_files import read_board
from parlour.kit._judgement import Judgement, assumptions
from parlour.kit._pile_set import PileSet
from parlour.kit._refusals import refusal
from parlour.kit.cards import RANKS, fill_in, shuffled_pack
from parlour.kit.dealing import Dealer
from parlour.kit.layouts import columns
from parlour.kit.piles import Piles
from parlour.kit.rules import Guarantee, Spread

__all__ = ["DRAW", "REDEAL", "Patience", "Transfer"]


class Transfer(NamedTuple):
    """A move of the top `cards` of one pile to another. The target `f` is the first that fits."""

    source: str
    target: str
    cards: int = 1

    def __str__(self) -> str:
        if "stock" in (self.source, self.target):
            return "draw" if self.source == "stock" else "redeal"
        return f"{self.source}-{self.target}" + (f":{self.cards}" if self.cards > 1 else "")


DRAW = Transfer("stock", "waste")
REDEAL = Transfer("waste", "stock")
_CLEAR = "the tableau is clear"


@attrs.frozen
class Patience(Game[Spread, Transfer]):
    """A one-player card game. Give it `pile_groups`.

    It is won by filling its foundations or, if it has none, by clearing its tableau.
    """

    family = "Patience"

    @abstractmethod
    def pile_groups(self) -> Sequence[Piles]:
        """The piles. There is one pack for every four foundations, or one if there are none."""

    def deal(self, dealer: Dealer) -> None:
        """Lay out the pack: by default all of it, face up, on the tableau."""
        dealer.rest(dealer.ids("t"))

    def layout(self, groups: Sequence[Piles]) -> Sequence[Place]:
        """An empty place for each pile."""
        return columns(groups)

    def setup(self, rng: Rng) -> Spread:
        dealer = Dealer(shuffled_pack(rng, self._piles.decks), self._piles.groups)
        self.deal(dealer)
        if dealer.pack:
            one, many = "{game} leaves 1 card undealt", "{game} leaves {count} cards undealt"
            raise BadInput(counted(len(dealer.pack), one, many, game=self.id))
        if (outcome := self.outcome(dealer.spread())) and outcome.reason == _CLEAR:
            raise BadInput(
                f"{self.id} would be won before the first move: with no foundations its goal is to"
                " clear the tableau, so deal to a Tableau, add Foundations, or define outcome"
            )
        return dealer.spread()

    def read_position(self, text: str) -> Spread:
        for i in ("stock", "waste"):
            if i in self._piles.index:
                raise BadInput(f"{self.title} has a {i}, which a board file cannot describe")
        return read_board(text, self._piles)

    def to_move(self, state: Spread) -> int:
        return 0

    def moves(self, state: Spread) -> Sequence[Transfer]:
        return list(self._moves(state))

    def apply(self, state: Spread, move: Transfer, rng: Rng) -> Spread:
        piles, source = list(state.piles), self._piles.index[move.source]
        count = move.cards
        if self._piles.stock and move in (DRAW, REDEAL):
            if "waste" not in self._piles.index:
                raise TypeError("pile_groups() has a Stock, but no Waste to turn it onto")
            count = self._piles.stock.draw if move == DRAW else len(piles[source])
            cards = tuple(card.turned(move == DRAW) for card in piles[source][-count:][::-1])
        else:
            cards = piles[source][-count:]
        target = self._piles.index[
            move.target if move.target != "f" else self._piles.home(state, cards) or ""
        ]
        piles[source] = left = piles[source][:-count]
        piles[target] += cards
        if left and not left[-1].face_up and move.source != "stock":
            piles[source] = (*left[:-1], left[-1].turned())
        return Spread(tuple(piles), state.ids, state.redeals + (move.target == "stock"))

    def outcome(self, state: Spread) -> Outcome | None:
        if not self._piles.foundations.ids and not any(state.group("t")):
            return Outcome([0], _CLEAR)
        if sum(map(len, state.group("f"))) == 52 * self._piles.decks:
            return Outcome([0], "every card is on the foundations")
        # One move is enough to know, unless a subclass has its own idea of the moves.
        moves = self._moves(state) if type(self).moves is Patience.moves else self.moves(state)
        return None if any(moves) else Outcome([], "no move is left")

    def key(self, state: Spread) -> object:
        return self._judgement.key(state) if Guarantee.ALIKE in self._assumed else state

    def estimate(self, state: Spread, seat: int) -> float:
        return self._judgement.estimate(state)

    def automatic(self, state: Spread) -> Transfer | None:
        source = self._judgement.automatic(state) if Guarantee.PATIENT in self._assumed else None
        return Transfer(source, "f") if source else None

    def view(self, state: Spread, seat: int) -> Spread:
        piles = (tuple(c if c.face_up else c.concealed() for c in pile) for pile in state.piles)
        return state._replace(piles=tuple(piles))

    def guess(self, view: Spread, rng: Rng) -> Spread:
        return view._replace(piles=tuple(fill_in(view.piles, rng, self._piles.decks)))

    def scene(self, view: Spread, seat: int) -> Scene:
        places = []
        for i, pile in zip(view.ids, view.piles, strict=True):
            pieces = [
                card.piece(_pick(i, len(pile) - n) if card.face_up else "")
                for n, card in enumerate(pile)
            ]
            place, caption = self._places[i], self._caption(view, i)
            places.append(attrs.evolve(place, pieces=pieces, caption=caption or place.caption))
        if self._piles.foundations.ids:
            score = Score(sum(map(len, view.group("f"))), "home", 52 * self._piles.decks)
        else:
            score = Score(sum(map(len, view.group("t"))), "left")
        choosing = self._piles.foundations.rise.start(view) is None
        prompt = "The first card on a foundation sets the rank that they all start from"
        return Scene(places=places, scores=[score], prompt=prompt if choosing else "")

    def gestures(self, view: Spread, move: Transfer) -> Iterable[Gesture]:
        if move in (DRAW, REDEAL):
            return [Gesture("stock")]
        lifted = _pick(move.source, move.cards)
        if move.target != "f":
            return [Gesture(lifted, move.target, default=move.target == self._piles.goal)]
        cards, homes = view.pile(move.source)[-1:], self._piles.foundations
        fitting = [i for i in homes.ids if homes.takes(view.pile(i), cards, view)]
        return [Gesture(lifted, i, default=True) for i in fitting]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if self._piles.stock and text.lower() in ("draw", "redeal"):
            return ("stock",)
        found = re.fullmatch(r"([a-z]+\d*)-([a-z]+\d*)(:\d{1,3})?", text.lower())
        return (found[1] + (found[3] or ":1"), found[2]) if found else None

    def explain(self, view: Spread, picks: tuple[str, ...]) -> Refusal | None:
        return refusal(self._piles, view, picks)

    def rules(self) -> str:
        groups = [group for group in self._piles.groups if group.ids]
        sentences = [rule.sentence for group in groups for rule in group.rules if rule.sentence]
        if type(self).outcome is Patience.outcome:
            goal = (
                "the foundations are full"
                if self._piles.foundations.ids
                else "the tableau is clear"
            )
            sentences.append(f"You win when {goal}, and lose when no move is left.")
        return f"{super().rules()}\n\n# Play\n\n" + "\n".join(f"- {s}" for s in sentences)

    def _moves(self, state: Spread) -> Iterator[Transfer]:
        homeward_only = self._piles.must_choose_base(state)
        piles = state.piles
        targets = [] if homeward_only else self._piles.targets
        for source, group, pile in zip(
            state.ids, self._piles.group_of.values(), piles, strict=True
        ):
            for count in range(1, group.gives(pile) + 1):
                cards = pile[-count:]
                if count == 1 and group.prefix != "f" and self._piles.home(state, cards):
                    yield Transfer(source, "f")
                rank = cards[0].rank
                for index, target, rules, hosts in targets:
                    other = piles[index]
                    if other and other[-1].rank not in hosts[rank]:
                        continue
                    if target != source and rules.takes(other, cards, state):
                        yield Transfer(source, target, count)
        if self._piles.stock and not homeward_only:
            if state.pile("stock"):
                yield DRAW
            elif self._piles.may_redeal(state):
                yield REDEAL

    def _caption(self, view: Spread, i: str) -> str:
        if i == "stock":
            return "Redeal" if self._piles.may_redeal(view) else ""
        if i in self._piles.foundations.ids:
            base = self._piles.foundations.rise.start(view)
            return RANKS[base - 1].replace("T", "10") if base else "?"
        return {"cell": "Cell", "reserve": "Reserve"}.get(self._piles.group_of[i].name, "")

    @cached_property
    def _piles(self) -> PileSet:
        return PileSet(self.pile_groups())

    @cached_property
    def _judgement(self) -> Judgement:
        return Judgement(self._piles)

    @cached_property
    def _assumed(self) -> Guarantee:
        changed = overridden(type(self), Patience) & {"moves", "apply", "outcome"}
        return Guarantee.NOTHING if changed else assumptions(self._piles)

    @cached_property
    def _places(self) -> dict[str, Place]:
        laid = self.layout(self._piles.groups)
        if odd := sorted(self._piles.index.keys() ^ {place.id for place in laid}):
            raise TypeError(f"layout() needs one place for each pile, and differs in {listed(odd)}")
        return {
            place.id: attrs.evolve(place, name=self._piles.name(place.id), shape="card")
            for place in laid
        }


def _pick(pile: str, count: int) -> str:
    return pile if count == 1 else f"{pile}:{count}"
