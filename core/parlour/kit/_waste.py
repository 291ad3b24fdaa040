"""The usual stock, which is turned onto a waste and back."""

import attrs

from parlour._base.phrases import counted, say
from parlour._contract.rng import Rng
from parlour.kit.rules import Cloth, Dealing, Guarantee, Redealing, Spread


@attrs.frozen
class ToWaste(Dealing):
    """`count` cards are turned onto the waste. With `one_at_a_time` it must be empty first."""

    guarantees = Guarantee.BOTH

    count: int = 1
    one_at_a_time: bool = False

    @property
    def sentence(self) -> str:
        if self.one_at_a_time:
            return say("What is turned from the stock must be played before any more is turned.")
        return counted(
            self.count,
            "The stock turns 1 card at a time onto the waste.",
            "The stock turns {count} cards at a time onto the waste.",
        )

    def possible(self, spread: Spread) -> bool:
        return not (self.one_at_a_time and any(spread.group("waste")))

    def deal(self, cloth: Cloth) -> None:
        if "waste" not in cloth:
            raise TypeError("pile_groups() has a Stock, but no Waste to turn it onto")
        turned = cloth["stock"][: -self.count - 1 : -1]
        cloth["stock"] = cloth["stock"][: -self.count]
        cloth["waste"] += tuple(card.turned() for card in turned)


class TurnWaste(Redealing):
    """A redeal turns the waste over to make the stock."""

    guarantees = Guarantee.BOTH

    @property
    def sentence(self) -> str:
        return say("When the stock runs out, the waste may be turned over as a new one.")

    def possible(self, spread: Spread) -> bool:
        return any(spread.group("waste"))

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        cloth["stock"] += tuple(card.turned(False) for card in reversed(cloth["waste"]))
        cloth["waste"] = ()
