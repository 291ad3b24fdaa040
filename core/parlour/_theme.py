"""The colours that a shell draws with."""

from typing import Any

import attrs

from parlour._scene import check_colour


def _colour(default: str) -> Any:
    return attrs.field(default=default, validator=check_colour, kw_only=True)


@attrs.frozen(cache_hash=True)
class Theme:
    """Colours as `#rrggbb`. Those left out are the dark theme's."""

    name: str
    table: str = _colour("#1f6049")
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
    dark: str = _colour("#d5b98c")
    card: str = _colour("#fdfbf4")
    card_back: str = _colour("#8c2f39")
    red: str = _colour("#c8232c")
    black: str = _colour("#1b1d24")
