"""What a form calls each word, and the section in which it asks for it."""

from parlour._base.phrases import looked_up
from parlour.kit._patience_language.vocabulary import WORDS

_PILES = {
    "count": "Piles",
    "cards": "Cards in each",
    "face_down": "Face down",
    "build": "Building",
    "move": "Moving",
    "empty": "A space takes",
    "wrap": "Ranks wrap round",
    "step": "Step",
    "refill": "Spaces refill",
    "limit": "Most cards",
    "takes_from": "Takes from",
    "waits": "Waits for the stock",
    "dealt": "Dealing order",
}
_LABELS = {
    "Pack": {"packs": "Packs", "suits": "Suits", "ranks": "Ranks"},
    "Tableau": {f"tableau.{key}": label for key, label in _PILES.items()},
    "Foundations": {
        "foundations.count": "Foundations",
        "foundations.build": "Building",
        "foundations.base": "Base rank",
        "foundations.chosen_from": "Chosen from",
        "foundations.start": "Started with",
        "foundations.take_back": "Taking back",
        "foundations.wrap": "Ranks wrap round",
        "foundations.step": "Step",
        "foundations.sequence": "Order of ranks",
        "foundations.size": "Cards to fill",
        "foundations.waits": "Waits for the stock",
    },
    "Stock": {
        "stock.to": "Deals to",
        "stock.draw": "Cards drawn",
        "stock.spaces": "Spaces",
        "stock.last_to": "Last cards to",
        "stock.redeals": "Redeals",
        "stock.redeal": "A redeal will",
        "stock.packets": "Packets of",
        "stock.open": "Open stock",
        "stock.turned": "Turned at the start",
        "waste.single": "Play before drawing",
        "waste.refill": "Waste refills",
    },
    "Cells": {f"cells.{key}": label for key, label in (_PILES | {"count": "Cells"}).items()},
    "Reserves": {f"reserves.{k}": label for k, label in (_PILES | {"count": "Reserves"}).items()},
    "Shape": {
        "layout": "Layout",
        "tableau.shape": "Shape",
        "tableau.columns": "Columns",
        "tableau.gaps": "Gaps",
        "tableau.close_up": "Closing up",
        "covers": "Covered piles",
    },
    "Deal": {
        "deal.order": "Dealt first",
        "deal.from_the_right": "From the right",
        "deal.first": "Ranks on top",
        "deal.sink_kings": "Kings sink",
        "deal.sift": "Sifting",
    },
    "Goal": {
        "goal": "Goal",
        "cards_left": "Cards left over",
        "pairs.match": "Cards pair by",
        "pairs.within": "Pairs must be",
        "score.card": "Points a card",
        "score.start": "Starting points",
    },
}

# Each word's section and label, in the form's order. One with no label still gets a row.
PLACES = {key: (heading, name) for heading, row in _LABELS.items() for key, name in row.items()}
PLACES |= {key: ("More", key) for key in WORDS if key not in PLACES}
PLACES = {key: (looked_up(a, "form"), looked_up(b, "form")) for key, (a, b) in PLACES.items()}
