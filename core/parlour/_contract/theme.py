"""The colours that a shell draws with."""

from typing import Any

import attrs

from parlour._contract.card_looks import CLASSIC, CardBack, CardFaces
from parlour._contract.piece_looks import check_colour


def _colour(default: str) -> Any:
    return attrs.field(default=default, validator=check_colour, kw_only=True)


@attrs.frozen(cache_hash=True)
class Theme:
    """Colours as `#rrggbb`. Those left out are the dark theme's."""

    name: str = attrs.field(validator=attrs.validators.instance_of(str))
    table: str = _colour("#226b50")
    on_table: str = _colour("#f1ede2")
    backdrop: str = _colour("#111d19")
    panel: str = _colour("#1a2b25")
    control: str = _colour("#2a4239")
    text: str = _colour("#f1ede2")
    muted: str = _colour("#a7b8ae")
    accent: str = _colour("#ecc067")
    on_accent: str = _colour("#221a08")
    warning: str = _colour("#ff9484")
    highlight: str = _colour("#ffd34d")
    board: str = _colour("#4b3423")
    light: str = _colour("#efe0c0")
    dark: str = _colour("#c9a06a")
    card: str = _colour("#fdfbf4")
    card_back: str = _colour("#8c2f39")
    red: str = _colour("#c8232c")
    black: str = _colour("#1b1d24")
    faces: CardFaces = attrs.field(default=CardFaces(CLASSIC), kw_only=True)
    back: CardBack = attrs.field(default=CardBack(CLASSIC), kw_only=True)


THEMES = (
    Theme("dark"),
    Theme(
        "light",
        table="#8fc0a2",
        on_table="#14261d",
        backdrop="#e9e4d6",
        panel="#faf7ef",
        control="#dcd6c4",
        text="#1f2a25",
        muted="#56625b",
        accent="#1d6b4d",
        on_accent="#fdfbf4",
        warning="#b3261e",
        highlight="#f2a900",
        board="#6b4a30",
    ),
    Theme(
        "high-contrast",
        table="#000000",
        on_table="#ffffff",
        backdrop="#000000",
        panel="#161616",
        control="#454545",
        text="#ffffff",
        muted="#e2e2e2",
        accent="#ffe600",
        on_accent="#000000",
        warning="#ffb0a8",
        highlight="#ffe600",
        board="#303030",
        light="#ffffff",
        dark="#bdbdbd",
        card="#ffffff",
        card_back="#0038b8",
        red="#c40000",
        black="#000000",
    ),
)
