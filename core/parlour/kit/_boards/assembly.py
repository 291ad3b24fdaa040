"""A description put together: its rules, endings and table, with any parts that Python replaces."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

from parlour._base.errors import BadInput
from parlour.kit._boards.endings.estimates import Estimates
from parlour.kit._boards.endings.outcomes import Endings
from parlour.kit._boards.language.description import BoardDescription
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.rules.sowing import SowingRules
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import State
from parlour.kit._boards.table.base import Table
from parlour.kit._boards.table.pieces import PieceTable
from parlour.kit._boards.table.pits import PitTable
from parlour.kit._boards.table.tracks import TrackTable
from parlour.kit._boards.validation import check_plan
from parlour.kit.grids import Grid

_RULES: dict[str, type[Rules]] = {"pieces": PieceRules, "sowing": SowingRules, "race": RaceRules}
_POSITIONS = {"chess": "fen", "shogi": "fen", "xiangqi": "fen", "draughts": "draughts_fen"}


class Assembly:
    def __init__(self, words: BoardDescription, grid: Grid, own: Mapping[str, Any]) -> None:
        check_plan(plan := Plan(words, grid))
        self.rules, self._own = _RULES[plan.family](plan), own
        self.endings = Endings(self.rules)
        if isinstance(rules := self.rules, PieceRules):
            rules.placing.may_place, rules.effects.captures = (
                own.get("may_place"),
                own.get("captures"),
            )
            rules.captures.lead = own.get("lead", rules.captures.lead)

    @property
    def pieces(self) -> PieceRules:
        if not isinstance(self.rules, PieceRules):
            raise TypeError("a game of pits or a race has no pieces on cells")
        return self.rules

    @cached_property
    def estimates(self) -> Estimates:
        return Estimates(self.rules)

    @cached_property
    def table(self) -> Table:
        if isinstance(self.rules, SowingRules):
            return PitTable(self.rules)
        return TrackTable(self.rules) if isinstance(self.rules, RaceRules) else self.piece_table

    @cached_property
    def piece_table(self) -> PieceTable:
        table = PieceTable(self.pieces, self.endings)
        table.piece = self._own.get("piece", table.piece)
        return table

    def read_position(self, text: str) -> State:
        state: State = self._positions.read_position(self.rules, text)
        outcome = self.endings.outcome(state, lambda _: False)
        if outcome and outcome.winners == (state.turns.seat,) and self.endings.winning_cells(state):
            raise BadInput("the player to move has already won: {why}", why=outcome.reason)
        return state

    def write_position(self, state: State) -> str:
        text: str = self._positions.write_position(self.rules, state)
        return text

    @property
    def _positions(self) -> ModuleType:
        name = (
            _POSITIONS.get(self.rules.words["notation"]) if self.rules.plan.players == 2 else None
        )
        return import_module(f"{__package__}.notation.{name or 'cell_lists'}")
