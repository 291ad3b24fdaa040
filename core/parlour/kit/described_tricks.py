"""A game of tricks that is written in the words of a trick file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import joined, say
from parlour._contract.game import Gesture, Outcome, Refusal
from parlour._contract.rng import Rng
from parlour._contract.scene import Scene, Score
from parlour.kit._language.declaring import Declaring
from parlour.kit._tricks.rounds import Round, Terms, Trick
from parlour.kit.cards import Card, Cards
from parlour.kit.matches import Scorecard
from parlour.kit.tricks import TrickGame

# The language is imported only when a game is played, so that listing hundreds stays quick.
if TYPE_CHECKING:
    from parlour.kit._tricks.assembly import Assembly
    from parlour.kit._tricks.language.description import TrickDescription
    from parlour.kit._tricks.rules.plan import Plan

__all__ = ["DescribedTricks"]


class DescribedTricks(TrickGame, metaclass=Declaring):
    # No docstring, as for `Game`. A subclass sets `description`, and overrides what it cannot say.

    # TOML text, its file, or values by dotted key. It is laid over any that is inherited.
    description: ClassVar[str | Path | Mapping[str, Any]] = ""
    _written: ClassVar[tuple[Mapping[str, Any], ...]] = ()
    _offers: ClassVar[Mapping[str, Mapping[str, Any]]] = {}

    def in_words(self) -> "TrickDescription":
        """Its whole description, with this game's options as the defaults."""
        return self.plan.words

    @cached_property
    def plan(self) -> "Plan":
        """What follows from its words. It is the kit's own, and may change."""
        from parlour.kit._tricks.assembly import plan_of

        return plan_of(self, self._written, {name: getattr(self, name) for name in self._offers})

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        sides = self.plan.sides
        return tuple(tuple(range(side, self.players, sides)) for side in range(sides))

    @property
    def lowest_wins(self) -> bool:  # type: ignore[override]
        return bool(self.plan.words["match.wins"] == "lowest")

    def cards(self) -> Sequence[Card]:
        return self.plan.cards

    def hand_size(self, scorecard: Scorecard) -> int:
        return self.plan.sizes[min(scorecard.played, len(self.plan.sizes) - 1)]

    def begins_with_calls(self, state: Round) -> bool:
        return True

    def is_calling(self, state: Round) -> bool:
        return state.terms.stage not in ("play", "over")

    def calls(self, state: Round) -> Sequence[Any]:
        return self._parts.stage(state).calls(state) if self.is_calling(state) else ()

    def playable(self, state: Round, hand: Cards) -> Cards:
        return self._parts.playable(state, hand)

    def strength(self, state: Round, card: Card) -> int:
        return self._parts.strength(state, card)

    def suit_of(self, view: Round, card: Card) -> str:
        return self._parts.suit_of(view, card)

    def points(self, state: Round) -> Iterable[int]:
        return self._parts.points(state)

    def is_over(self, scorecard: Scorecard) -> str | None:
        return self._parts.deals.reason_to_end(scorecard)

    def setup(self, rng: Rng) -> Round:
        return self._deal(Scorecard.blank(self.players), rng)

    def to_move(self, state: Round) -> int:
        if self.is_calling(state):
            return state.terms.actor
        return state.trick.seats(self.players)[len(state.trick.cards)]

    def moves(self, state: Round) -> Sequence[Any]:
        more = [] if self.is_calling(state) else self._parts.tricks.stock_moves(state)
        return [*super().moves(state), *more]

    def apply(self, state: Round, move: Any, rng: Rng) -> Round:
        parts = self._parts
        return (parts.deals.call if self.is_calling(state) else parts.tricks.apply)(
            state, move, rng
        )

    def outcome(self, state: Round) -> Outcome | None:
        return state.terms.ending

    def estimate(self, state: Round, seat: int) -> float:
        return self._parts.estimate(state, seat)

    def view(self, state: Round, seat: int) -> Round:
        return self._parts.view(state, seat)

    def guess(self, view: Round, rng: Rng) -> Round:
        return self._parts.guess(view, rng)

    def announce(self, state: Round, move: Any, seat: int) -> str | None:
        return self._parts.table.announce(state, move, seat) or super().announce(state, move, seat)

    def scene(self, view: Round, seat: int) -> Scene:
        scene = super().scene(view, seat)
        own = self._parts.table.buttons(view) if scene.prompt else []
        places = [*scene.places, *self._parts.table.piles(view)]
        return attrs.evolve(scene, places=places, buttons=own or scene.buttons)

    def facts(self, view: Round) -> Iterable[str]:
        return self._parts.table.facts(view)

    def note(self, view: Round, seat: int) -> str:
        return self._parts.table.note(view, seat)

    def prompt(self, view: Round) -> str:
        parts = self._parts
        return (parts.stage(view) if self.is_calling(view) else parts.table).prompt(view)

    def objection(self, state: Round, card: Card) -> str:
        return self._parts.table.objection(state, card)

    def singled_out(self, view: Round, seat: int) -> Sequence[str]:
        return self._parts.table.singled_out(view, seat)

    def scoreboard(self, view: Round) -> Sequence[Score]:
        target = self.plan.words["match.target"]
        target = None if target == "none" else target
        return [Score(total, say("points"), target) for total in view.scorecard.totals]

    def gestures(self, view: Round, move: Any) -> Iterable[Gesture]:
        codes = getattr(move, "codes", ())
        return [Gesture(*codes, "pass", choosing=len(codes)) if codes else Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        words = re.findall(r"[^\s,:]+", text.lower())
        with suppress(BadInput):
            codes = sorted(Card.parse(word).code for word in words if word != "pass")
            return (*codes, "pass") if len(words) != 1 or not codes else (codes[0],)
        return self._parts.table.call_typed(words)

    def explain(self, view: Round, picks: tuple[str, ...]) -> Refusal | None:
        return self._parts.table.explain(view, picks) or super().explain(view, picks)

    def rules(self) -> str:
        from parlour.kit._tricks.table.rules_page import rules_page

        return joined("\n\n", [rules_page(self.plan), super().rules()])

    @staticmethod
    def _declared(*_: Mapping[str, Any]) -> dict[str, Any]:
        return {}

    def _deal(self, scorecard: Scorecard, rng: Rng, last: Trick | None = None) -> Round:
        return self._parts.deals.deal(scorecard, rng, last, Terms())

    @cached_property
    def _parts(self) -> "Assembly":
        from parlour.kit._tricks.assembly import Assembly

        return Assembly(self)
