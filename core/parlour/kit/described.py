"""A patience that is written in the words of a patience file."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from parlour._base.phrases import joined
from parlour._contract.scene import Place
from parlour.kit.dealing import Dealer
from parlour.kit.patience import Patience
from parlour.kit.piles import Piles
from parlour.kit.rulebook import Rulebook

# The language is imported only when a game is played, so that listing hundreds stays quick.
if TYPE_CHECKING:
    from parlour.kit._patience_language.plan import Plan

__all__ = ["Described"]


class Described(Patience):
    # No docstring, as for `Game`. A subclass sets `description`, and overrides what it cannot say.

    description: ClassVar[str | Mapping[str, Any]] = ""  # TOML text, or values by dotted key

    def in_words(self) -> Mapping[str, object]:
        return self._plan.words

    def pile_groups(self) -> Rulebook:
        from parlour.kit._patience_language.rule_objects import rulebook

        return rulebook(self._plan)

    def deal(self, dealer: Dealer) -> None:
        from parlour.kit._patience_language.dealing import lay_out

        lay_out(self._plan, self._piles.book, dealer)

    def layout(self, groups: Sequence[Piles]) -> Sequence[Place]:
        from parlour.kit._patience_language.layout.choosing import arrange

        return arrange(self._plan, self._piles.book)

    def rules(self) -> str:
        from parlour.kit._patience_language.rules_page import deal_page

        own_deal = type(self).deal is not Described.deal
        return joined("\n\n", [super().rules(), "" if own_deal else deal_page(self._plan)])

    @cached_property
    def _plan(self) -> "Plan":
        import tomllib

        from parlour.kit._patience_language.description import PatienceDescription
        from parlour.kit._patience_language.plan import Plan

        written = self.description
        words = tomllib.loads(written) if isinstance(written, str) else written
        return Plan(PatienceDescription(words))
