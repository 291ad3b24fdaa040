"""Wording for a game's refusals, prompts and rules. It stays ready for translation."""

from parlour._base.phrases import altered, filled, joined, listed, looked_up
from parlour._base.text import capitalised, itemised, quoted, section
from parlour.kit._piles.card_names import a_card, the_card

__all__ = [
    "a_card",
    "altered",
    "capitalised",
    "filled",
    "itemised",
    "joined",
    "listed",
    "looked_up",
    "quoted",
    "section",
    "the_card",
]
