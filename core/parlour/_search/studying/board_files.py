"""The endings and the pieces that a board file lists, so that a study can miss them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from parlour._base.blame import blame
from parlour._contract.game import AnyGame
from parlour._play.line import Line
from parlour.kit.described_boards import DescribedBoard

if TYPE_CHECKING:
    from parlour.kit._boards.language.plan import Ending
    from parlour.kit._boards.rules.base import Rules


def listed_endings(game: AnyGame) -> list[str]:
    rules = _rules_of(game)
    return list(dict.fromkeys(ending.text for ending, _ in _endings(rules))) if rules else []


def listed_pieces(game: AnyGame) -> list[str]:
    """Unless the game names its pieces in Python."""
    rules = _rules_of(game)
    is_plain = getattr(type(game), "piece", None) is DescribedBoard.piece
    if not (rules and is_plain and rules.plan.family == "pieces"):
        return []
    return list(dict.fromkeys(each.name for each in rules.plan.types if each.seat is not None))


def endings_met(line: Line) -> list[str]:
    """Those that the last position meets, and that its outcome gives as the reason."""
    rules, state, outcome = _rules_of(line.game), line.position.state, line.position.outcome
    if not (rules and outcome):
        return []
    from parlour.kit._boards.endings import reasons
    from parlour.kit._boards.endings.conditions import Conditions

    with blame(line.game.id):
        met = Conditions(rules).met
        return [
            ending.text
            for ending, seat in _endings(rules)
            if met(ending, state, seat) and reasons.of(ending, rules, state, seat) in outcome.reason
        ]


def _rules_of(game: AnyGame) -> "Rules | None":
    return game._parts.rules if isinstance(game, DescribedBoard) else None  # noqa: SLF001


def _endings(rules: "Rules") -> Iterator[tuple["Ending", int]]:
    for key in ("ends.win", "ends.lose", "ends.draw"):
        for seat in rules.plan.seats:
            yield from ((ending, seat) for ending in rules.plan.endings(key, seat))
