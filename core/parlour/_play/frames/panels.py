"""The buttons for bids and bets, in the rows that every shell shows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from parlour._contract.scene import Button, Scene

_MOST_KEYS, _MOST_IN_ROW = 30, 7


class PanelRow(NamedTuple):
    """Keys side by side, or a dial that shows one of its `buttons` at a time."""

    buttons: Sequence[Button]
    is_dial: bool


def panel_of(scene: Scene) -> list[PanelRow]:
    """The rows of a scene's panel, if it has one."""
    panel = []
    for name in dict.fromkeys(button.row for button in scene.buttons if button.row):
        buttons = [button for button in scene.buttons if button.row == name]
        is_dial = len(buttons) > _MOST_KEYS
        each = len(buttons) if is_dial else ceil(len(buttons) / ceil(len(buttons) / _MOST_IN_ROW))
        panel += [PanelRow(buttons[n : n + each], is_dial) for n in range(0, len(buttons), each)]
    return panel
