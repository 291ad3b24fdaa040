"""The court figures. Each file is a figure's upper half, and the lower is the same turned round."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

_FOLDER = Path(__file__).with_name("court_cards")
_FACING_LEFT = {"JS", "QH", "KC", "KD", "KH", "KS"}


@lru_cache(maxsize=24)
def upper_half(code: str, width: int, height: int) -> Image.Image:
    with Image.open(_FOLDER / f"{code}.png") as half:
        inks: Image.Image = half.convert("RGB")
    return inks.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)


def pip_spot(code: str) -> tuple[float, float]:
    """Where a figure leaves room for its suit, as shares of its upper half's width and height."""
    return 0.135 if code in _FACING_LEFT else 0.865, 0.19
