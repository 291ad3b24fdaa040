"""The rules of each game of dominoes."""

from collections.abc import Mapping
from typing import ClassVar

import attrs

from parlour import option, say
from parlour.kit.dominoes import End, Line
from parlour_dominoes.rules import LineGame
from parlour_dominoes.state import State


@attrs.frozen
class Dominoes(LineGame):
    """Be the first to lay all your tiles. There are 28, from double blank to double six. Two
    players or two pairs get seven each, and otherwise each gets five. The rest are the boneyard.

    - Whoever holds the highest double leads it, or failing that the tile with most pips. After the
      first hand, the winner of the last leads any tile.
    - In turn, lay a tile at either end of the line, so that the halves which touch are the same.
      Doubles lie crosswise. You must play if you can.
    - If you cannot, draw from the boneyard until you can, and pass if it is empty. In the block
      game nobody draws, and you pass at once.

    # Scoring

    - Whoever goes out scores the pips in the other hands.
    - If nobody can play or draw, the line is blocked. The hand with fewest pips scores those in the
      other hands, less its own.
    - Partners count their pips together.
    - The first to 100 wins.

    # Rulings

    - If the lightest hands tie, nobody scores, and the highest double leads again.
    - A match stops after 100 hands, and the most points win.
    """

    id = "dominoes"
    blurb = "Match the ends of the line, and be first to lay all your tiles."
    other_names = ("Block dominoes", "Draw dominoes", "Bones")


@attrs.frozen
class AllFives(LineGame):
    """Dominoes in which you score as you play, by making the ends add up to a multiple of five.
    There are 28 tiles. Two players or two pairs get seven each, and otherwise each gets five. The
    rest are the boneyard.

    - The first player leads any tile. After the first hand, the winner of the last leads.
    - In turn, lay a tile at an open end, so that the halves which touch are the same. Doubles lie
      crosswise. You must play if you can.
    - If you cannot, draw from the boneyard until you can, and pass if it is empty.
    - The first double is the spinner. Once it has a tile on both sides, one may be laid at each of
      its tips too, so that the line has up to four ends.

    # Scoring

    - After your tile, add up the pips at the ends. If they make 5, 10, 15 and so on, score that.
    - A double at an end counts both halves. So does the spinner, until both its sides are covered;
      its bare tips then count nothing.
    - Whoever goes out scores the pips in the other hands, to the nearest five.
    - If nobody can play or draw, the line is blocked. The hand with fewest pips scores those in the
      other hands less its own, to the nearest five.
    - Partners count their pips together.
    - The first to 150 wins, even in the middle of a hand.

    # Rulings

    - Points are counted for you, so none can be missed and claimed by another.
    - If the lightest hands tie, neither scores for it. Whoever then holds the highest double leads
      it, or failing that the tile with most pips.
    - A match stops after 100 hands, and the most points win.
    """

    id = "all-fives"
    blurb = "Dominoes with a spinner. Score whenever the ends add up to a multiple of five."
    other_names = ("Muggins", "Five Up", "Sniff")
    preset: ClassVar[Mapping[str, int]] = {"target": 150}

    spinner: bool = option(True, "The first double can be played on in four directions.")

    def empty_line(self) -> Line:
        return Line(spins=self.spinner)

    def first_leader(self) -> int | None:
        return 0

    def scored(self, line: Line) -> int:
        total = line.total
        return 0 if total % 5 else total

    def rounded(self, pips: int) -> int:
        return (pips + 2) // 5 * 5

    def kind_of(self, line: Line, end: End) -> str:
        """To cover a double changes the count by another amount than to cover a single half."""
        bone = line.tiles[end.on].bone
        return bone.code if bone.is_double else str(end.pips)

    def facts(self, view: State) -> list[str]:
        return [say("Count: {total}", total=view.line.total)]
