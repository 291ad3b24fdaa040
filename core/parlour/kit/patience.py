"""A patience from a deal, a layout and piles with rules."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from parlour._errors import BadInput
from parlour._game import Game, Gesture, Outcome, Refusal, overridden
from parlour._rng import Rng
from parlour._scene import Place, Scene, Score
from parlour._words import counted, listed, nearest
from parlour.kit._board_files import read_board
from parlour.kit._judgement import Judgement, is_plain
from parlour.kit.cards import RANKS, Cards, fill_in, shuffled_pack
from parlour.kit.dealing import Dealer
from parlour.kit.layouts import columns
from parlour.kit.piles import Foundations, Piles, Stock, host_ranks
from parlour.kit.rules import Spread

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
        dealer = Dealer(shuffled_pack(rng, self._decks), self._groups)
        self.deal(dealer)
        if dealer.pack:
            raise BadInput(f"{self.id} leaves {counted(len(dealer.pack), 'card')} undealt")
        return dealer.spread()

    def read_position(self, text: str) -> Spread:
        for i in ("stock", "waste"):
            if i in self._index:
                raise BadInput(f"{self.title} has a {i}, which a board file cannot describe")
        return read_board(text, self._groups, self._foundations)

    def to_move(self, state: Spread) -> int:
        return 0

    def moves(self, state: Spread) -> Sequence[Transfer]:
        return list(self._moves(state))

    def apply(self, state: Spread, move: Transfer, rng: Rng) -> Spread:
        piles, source = list(state.piles), self._index[move.source]
        count = move.cards
        if self._stock and move in (DRAW, REDEAL):
            if "waste" not in self._index:
                raise TypeError("pile_groups() has a Stock, but no Waste to turn it onto")
            count = self._stock.draw if move == DRAW else len(piles[source])
            cards = tuple(card.turned(move == DRAW) for card in piles[source][-count:][::-1])
        else:
            cards = piles[source][-count:]
        target = self._index[move.target if move.target != "f" else self._home(state, cards) or ""]
        piles[source] = left = piles[source][:-count]
        piles[target] += cards
        if left and not left[-1].face_up and move.source != "stock":
            piles[source] = (*left[:-1], left[-1].turned())
        return Spread(tuple(piles), state.ids, state.redeals + (move.target == "stock"))

    def outcome(self, state: Spread) -> Outcome | None:
        if not self._foundations.ids and not any(state.group("t")):
            return Outcome([0], "the tableau is clear")
        if sum(map(len, state.group("f"))) == 52 * self._decks:
            return Outcome([0], "every card is on the foundations")
        # One move is enough to know, unless a subclass has its own idea of the moves.
        moves = self._moves(state) if type(self).moves is Patience.moves else self.moves(state)
        return None if any(moves) else Outcome([], "no move is left")

    def key(self, state: Spread) -> object:
        return self._judgement.key(state) if self._plain else state

    def estimate(self, state: Spread, seat: int) -> float:
        return self._judgement.estimate(state)

    def automatic(self, state: Spread) -> Transfer | None:
        source = self._judgement.automatic(state) if self._plain else None
        return Transfer(source, "f") if source else None

    def view(self, state: Spread, seat: int) -> Spread:
        piles = (tuple(c if c.face_up else c.concealed() for c in pile) for pile in state.piles)
        return state._replace(piles=tuple(piles))

    def guess(self, view: Spread, rng: Rng) -> Spread:
        return view._replace(piles=tuple(fill_in(view.piles, rng, self._decks)))

    def scene(self, view: Spread, seat: int) -> Scene:
        places = []
        for i, pile in zip(view.ids, view.piles, strict=True):
            pieces = [
                card.piece(_pick(i, len(pile) - n) if card.face_up else "")
                for n, card in enumerate(pile)
            ]
            place, caption = self._places[i], self._caption(view, i)
            places.append(attrs.evolve(place, pieces=pieces, caption=caption or place.caption))
        home = Score(sum(map(len, view.group("f"))), "home", 52 * self._decks)
        score = home if self._foundations.ids else Score(sum(map(len, view.group("t"))), "left")
        choosing = self._foundations.rise.start(view) is None
        prompt = "The first card on a foundation sets the rank that they all start from"
        return Scene(places=places, scores=[score], prompt=prompt if choosing else "")

    def gestures(self, view: Spread, move: Transfer) -> Iterable[Gesture]:
        if move in (DRAW, REDEAL):
            return [Gesture("stock")]
        lifted = _pick(move.source, move.cards)
        if move.target != "f":
            return [Gesture(lifted, move.target, default=move.target == self._goal)]
        cards, homes = view.pile(move.source)[-1:], self._foundations
        fitting = [i for i in homes.ids if homes.takes(view.pile(i), cards, view)]
        return [Gesture(lifted, i, default=True) for i in fitting]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if self._stock and text.lower() in ("draw", "redeal"):
            return ("stock",)
        found = re.fullmatch(r"([a-z]+\d*)-([a-z]+\d*)(:\d{1,3})?", text.lower())
        return (found[1] + (found[3] or ":1"), found[2]) if found else None

    def explain(self, view: Spread, picks: tuple[str, ...]) -> Refusal | None:
        source, _, depth = picks[0].partition(":")
        target = None if len(picks) == 1 else self._goal if picks[1] == picks[0] else picks[1]
        for name in (source, target):
            any_home = name == "f" != source and self._foundations.ids
            if name and name not in self._index and not any_home:
                return Refusal(f"there is no pile {name}{nearest(name, self._index)}")
        reason = self._why_held(view, source, int(depth or 1))
        if reason or not target:
            return Refusal(reason, [source]) if reason else None
        cards = view.pile(source)[-int(depth or 1) :]
        if target == "f":
            target = self._home(view, cards) or self._likeliest_home(view, cards)
        reason = self._why_refused(view, source, cards, target)
        return Refusal(reason, [target]) if reason else None

    def rules(self) -> str:
        groups = [group for group in self._groups if group.ids]
        sentences = [rule.sentence for group in groups for rule in group.rules if rule.sentence]
        if type(self).outcome is Patience.outcome:
            goal = "the foundations are full" if self._foundations.ids else "the tableau is clear"
            sentences.append(f"You win when {goal}, and lose when no move is left.")
        return f"{super().rules()}\n\n# Play\n\n" + "\n".join(f"- {s}" for s in sentences)

    def _moves(self, state: Spread) -> Iterator[Transfer]:
        homeward_only = self._must_choose_base(state)
        piles = state.piles
        targets = [] if homeward_only else self._targets
        for source, group, pile in zip(state.ids, self._group_of, piles, strict=True):
            for count in range(1, group.gives(pile) + 1):
                cards = pile[-count:]
                if count == 1 and group.prefix != "f" and self._home(state, cards):
                    yield Transfer(source, "f")
                rank = cards[0].rank
                for index, target, rules, hosts in targets:
                    other = piles[index]
                    if other and other[-1].rank not in hosts[rank]:
                        continue
                    if target != source and rules.takes(other, cards, state):
                        yield Transfer(source, target, count)
        if self._stock and not homeward_only:
            if state.pile("stock"):
                yield DRAW
            elif self._may_redeal(state):
                yield REDEAL

    def _home(self, state: Spread, cards: Cards) -> str | None:
        homes, rank = self._foundations, cards[0].rank
        for i, pile in zip(homes.ids, state.piles[self._homes], strict=True):
            if pile and self._plain and pile[-1].rank % 13 + 1 != rank:
                continue
            if homes.takes(pile, cards, state):
                return i
        return None

    def _must_choose_base(self, state: Spread) -> bool:
        return self._foundations.rise.base == "first" and not any(state.group("f"))

    def _may_redeal(self, state: Spread) -> bool:
        limit = self._stock.redeals if self._stock else 0
        return (limit is None or state.redeals < limit) and any(state.group("waste"))

    def _why_held(self, view: Spread, source: str, count: int) -> str:
        pile, group = view.pile(source), self._group_of[self._index[source]]
        if source == "stock":
            if pile:
                return "the stock is not empty: its cards are drawn onto the waste"
            return "the stock is empty" + ", and there is no redeal" * (not self._may_redeal(view))
        if not 0 < count <= len(pile):
            holds = f"holds {counted(len(pile), 'card')}" if pile else "is empty"
            return f"{self._places[source].name} {holds}"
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

    def _why_refused(self, view: Spread, source: str, cards: Cards, target: str) -> str:
        group, pile = self._group_of[self._index[target]], view.pile(target)
        if source in self._foundations.ids and group.prefix == "f":
            return "it is on a foundation already"
        if source == target:
            return "it is there already"
        if group.prefix != "f" and self._must_choose_base(view):
            return "first put a card on a foundation, to choose the base rank"
        refusing = (rule for rule in group.rules if not rule.takes(pile, cards, view))
        return next((rule.refusal(pile, cards, view) for rule in refusing), "")

    def _likeliest_home(self, view: Spread, cards: Cards) -> str:
        def likeness(i: str) -> tuple[bool, bool]:
            pile = view.pile(i)
            return 0 < len(pile) < 13 and pile[-1].suit == cards[0].suit, not pile

        return max(self._foundations.ids, key=likeness)

    def _caption(self, view: Spread, i: str) -> str:
        if i == "stock":
            return "Redeal" if self._may_redeal(view) else ""
        if i in self._foundations.ids:
            base = self._foundations.rise.start(view)
            return RANKS[base - 1].replace("T", "10") if base else "?"
        return {"cell": "Cell", "reserve": "Reserve"}.get(self._group_of[self._index[i]].name, "")

    @cached_property
    def _groups(self) -> Sequence[Piles]:
        return tuple(self.pile_groups())

    @cached_property
    def _judgement(self) -> Judgement:
        return Judgement(self._groups, self._foundations)

    @cached_property
    def _plain(self) -> bool:
        changed = overridden(type(self), Patience) & {"moves", "apply", "outcome"}
        return is_plain(self._groups) and not changed

    @cached_property
    def _group_of(self) -> list[Piles]:
        return [group for group in self._groups for _ in group.ids]

    @cached_property
    def _targets(self) -> list[tuple[int, str, Piles, list[frozenset[int]]]]:
        others = [(group, host_ranks(group)) for group in self._groups if group.prefix != "f"]
        return [(self._index[i], i, group, hosts) for group, hosts in others for i in group.ids]

    @cached_property
    def _homes(self) -> slice:
        found = [self._index[i] for i in self._foundations.ids]
        return slice(found[0], found[-1] + 1) if found else slice(0)

    @cached_property
    def _goal(self) -> str | None:
        """Where a double-click sends a card."""
        return "f" if self._foundations.ids else "waste" if "waste" in self._index else None

    @cached_property
    def _index(self) -> dict[str, int]:
        return {i: n for n, i in enumerate(i for group in self._groups for i in group.ids)}

    @cached_property
    def _foundations(self) -> Foundations:
        return next((g for g in self._groups if isinstance(g, Foundations)), Foundations(0))

    @cached_property
    def _stock(self) -> Stock | None:
        return next((group for group in self._groups if isinstance(group, Stock)), None)

    @cached_property
    def _decks(self) -> int:
        return len(self._foundations.ids) // 4 or 1

    @cached_property
    def _places(self) -> dict[str, Place]:
        names = {
            i: f"{group.name} {i.removeprefix(group.prefix)}".strip()
            for group in self._groups
            for i in group.ids
        }
        laid = self.layout(self._groups)
        if odd := sorted(names.keys() ^ {place.id for place in laid}):
            raise TypeError(f"layout() needs one place for each pile, and differs in {listed(odd)}")
        return {place.id: attrs.evolve(place, name=names[place.id], shape="card") for place in laid}


def _pick(pile: str, count: int) -> str:
    return pile if count == 1 else f"{pile}:{count}"
