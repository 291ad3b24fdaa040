"""The option values that `check` tries, each alone."""

from collections.abc import Iterator, Mapping

from parlour._catalogue.listing import Listing
from parlour._contract.options import UNLIMITED, Option, Value, resolved

_FEW = 8  # a range of no more values than this is tried in full


def other_settings(listing: Listing, fixed: Mapping[str, object]) -> Iterator[dict[str, Value]]:
    """One for each value of each option that is not `fixed`."""
    usual = resolved(listing.build(fixed))
    for name, option in listing.options.items():
        for value in () if name in (*fixed, "players") else _values(option):
            if value != usual[name]:
                yield {name: value}


def _values(option: Option) -> list[Value]:
    values = [*option.choices, *(word for word in option.words if word == UNLIMITED)]
    if (low := option.low) is None:
        return values
    high = low + 1000 if option.high is None else option.high
    return [*values, *(range(low, high + 1) if high - low < _FEW else (low, low + 1, high))]
