"""Hearts."""

from pathlib import Path

from parlour import hookimpl
from parlour.kit.described_tricks import DescribedTricks

__all__ = ["Hearts"]


class Hearts(DescribedTricks):
    id = "hearts"
    description = Path(__file__).with_name("hearts.toml")


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(6, "hearts")]
