"""Spaces that fill, and cards that turn, by themselves."""

import attrs

from parlour._base.phrases import say
from parlour.kit.rules import Cloth, Condition, Dealing, Guarantee, Spread, Upkeep

__all__ = ["Blind", "CloseUp", "LastTwoFree", "OpenTop", "Refill", "Turning"]


@attrs.frozen
class Refill(Upkeep):
    """A space is filled from the `stock`, the `waste` or the reserves (`r`).

    If the waste is empty, the stock first turns more onto it by `dealing`.
    """

    source: str
    dealing: Dealing | None = None

    @property
    def sentence(self) -> str:
        return {
            "stock": say("A space is filled at once from the stock, while that lasts."),
            "waste": say(
                "A space is filled at once from the waste, or failing that from the stock."
            ),
            "r": say("A space is filled at once from the reserve, while that lasts."),
        }[self.source]

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        for i in (i for i in ids if not cloth[i]):
            if self.dealing and cloth["stock"] and not cloth["waste"]:
                self.dealing.deal(cloth)
            if source := next((s for s in cloth.ids(self.source) if cloth[s]), None):
                cloth.deal(source, i)


@attrs.frozen
class CloseUp(Upkeep):
    """Cards move towards the first pile to close any gaps: always, or `once_dealt`."""

    once_dealt: bool = False

    @property
    def sentence(self) -> str:
        if self.once_dealt:
            return say("Once the stock is empty, the cards close up towards the first place.")
        return say("After each move the cards close up towards the first place.")

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        if not (self.once_dealt and cloth.get("stock")):
            close_up(cloth, ids)


def close_up(cloth: Cloth, ids: tuple[str, ...]) -> None:
    piles = sorted((cloth[i] for i in ids), key=lambda pile: not pile)
    cloth.update(zip(ids, piles, strict=True))


@attrs.frozen
class OpenTop(Upkeep):
    """The stock's top card lies face up."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("The stock's top card lies face up, and may be played from there.")

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        cloth.turn_up("stock")


@attrs.frozen
class Turning(Upkeep):
    """An empty waste is turned onto by `dealing`."""

    dealing: Dealing

    @property
    def sentence(self) -> str:
        return say("Whenever the waste is empty, the stock is turned at once.")

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        if cloth["stock"] and not cloth["waste"]:
            self.dealing.deal(cloth)


@attrs.frozen
class Blind(Upkeep):
    """The pile lies face down, unless it has only one card."""

    @property
    def sentence(self) -> str:
        return say("The reserve stays face down until its last card.")

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        for i in ids:
            cloth[i] = tuple(card.turned(len(cloth[i]) == 1) for card in cloth[i])


@attrs.frozen
class LastTwoFree(Condition, Upkeep):
    """Of the stock's last two cards, one goes to the waste and the other stays, face up."""

    @property
    def sentence(self) -> str:
        return say(
            "The stock's last two cards are turned up, one onto the waste, and both may be played."
        )

    def lets_draw(self, spread: Spread) -> bool:
        return len(spread.pile("stock")) > 1

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        if len(cloth["stock"]) == 2:
            cloth.deal("stock", "waste")
            cloth.turn_up("stock")
