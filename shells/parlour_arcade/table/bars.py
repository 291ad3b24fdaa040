"""The table's top and bottom bars."""

from functools import partial
from typing import TYPE_CHECKING

from parlour._base.words import capitalised, counted
from parlour._contract.game import Refusal
from parlour._contract.options import spell
from parlour._search.solving import peeks
from parlour._sitting import Sitting
from parlour_arcade.dialogs import Message
from parlour_arcade.geometry import Rect
from parlour_arcade.widgets import Action, Ui

if TYPE_CHECKING:
    from parlour_arcade.table.screen import Table

_VERDICTS = {"won": "Winnable", "lost": "Not winnable", "unknown": "Undecided", "": "Solving…"}


def subtitle(sitting: Sitting) -> str:
    """The deal, and whichever options differ from the listed game's."""
    chosen = sitting.listing.chosen(sitting.game)
    options = [
        name if value is True else f"{name} {spell(value)}"
        for name, value in chosen.items()
        if name != "players"
    ]
    return " · ".join([f"Deal {sitting.deal}"] * bool(sitting.deal) + options).replace("_", " ")


def draw_title(ui: Ui, room: Rect, title: str) -> Rect:
    name, room = room.split_left(min(room.width, ui.measure(title, 21, "title") + 14))
    ui.text(title, name, 21, face="title")
    return room


def draw_top(ui: Ui, room: Rect, table: "Table") -> None:
    for label, _, action, icon in reversed(table.commands.toolbar()):
        rect, room = room.split_right(ui.button_width(label, icon))
        ui.button(label, rect, action, "quiet", icon)
    if problem := table.app.home.history.problem:
        rect, room = room.split_right(108)
        words = f"{capitalised(problem)}. You can play on, and Parlour tries again at every move."
        ui.control(
            "Cannot save", rect, partial(table.app.show, Message(table.app, "Cannot save", words))
        )
        ui.panel(rect.inset(4), ui.theme.warning, 14)
        ui.text("Cannot save", rect, 13, ui.theme.backdrop, "bold", "centre")
    ui.text(table.subtitle, draw_title(ui, room, table.sitting.listing.title), 13, ui.theme.muted)


def draw_bottom(ui: Ui, bar: Rect, table: "Table", refusal: Refusal | None, hover: str) -> None:
    sitting, coach, theme = table.sitting, table.coach, ui.theme
    if outcome := sitting.session.outcome:
        buttons: list[tuple[str, Action | None]] = [("New game", table.commands.new_game)]
        if sitting.solo and not outcome.winners:
            rest = ui.buttons_from_right(
                bar, ("Rewind", coach.rewind), *buttons, primary="New game"
            )
            ui.text(coach.note or sitting.result, rest, 16, theme.warning, "bold")
        else:
            ui.fill(bar.inset(-16, -8), theme.accent)
            ui.text(
                sitting.result, ui.buttons_from_right(bar, *buttons), 17, theme.on_accent, "bold"
            )
        return
    if sitting.person_to_move:
        bar = _draw_choices(ui, bar, table)
    words = capitalised(refusal.reason) if refusal else hover or coach.note or _news(table)
    if sitting.solo:
        bar = _draw_verdict(ui, bar, table)
        tally = " · ".join(
            [*map(str, sitting.scene.scores), counted(sitting.session._cursor, "move")]
        )
        width = ui.measure(tally, 13) + 16
        if ui.measure(words, 15, "bold") + width < bar.width:
            ui.text(tally, bar.split_right(width)[0], 13, theme.muted, align="right")
    face = "bold" if refusal else "body"
    size = 15 if ui.measure(words, 15, face) <= bar.width else 12
    ui.text(words, bar, size, theme.warning if refusal else theme.text, face)


def _news(table: "Table") -> str:
    """The prompt, after any move that left nothing to see, such as a pass."""
    sitting, changes = table.sitting, table.stage.last_move
    unseen = changes and not (sitting.solo or changes.arrived or changes.removed)
    # Where something is hidden, a move that shows nothing may be a secret, such as a sealed bid.
    if unseen and not sitting.has_secrets:
        return f"{sitting.last_played}. {sitting.prompt}"
    return sitting.prompt


def _draw_choices(ui: Ui, bar: Rect, table: "Table") -> Rect:
    hand = table.hand
    choices: list[tuple[str, str, Action | None]] = []
    for button in hand.scene.buttons:
        usable = button.id in hand.picker.picks or button.id in hand.picker.options()
        offer = partial(hand.offer, table.layout, button.id)
        choices.append((button.id, button.name, offer if usable else None))
    choices += [(tool.id, tool.name, hand.next_tool) for tool in hand.scene.tools]
    for pick, label, action in reversed(choices):
        rect, bar = bar.split_right(ui.button_width(label) + 8)
        rect = rect.split_left(8)[1]
        lit = pick in (*hand.picker.picks, *table.coach.advice) or hand.picker.only_move(pick)
        ui.button(label, rect, action, "primary" if lit else "plain", name=f"pick {pick}")
        if ui.keyboard and hand.cursor == pick:
            ui.panel(rect.inset(-3), ui.theme.text, 11, line=2)
    return bar


def _draw_verdict(ui: Ui, bar: Rect, table: "Table") -> Rect:
    coach, live = table.coach, table.app.settings.show_winnable
    if coach.verdict == "lost" and (live or coach.note) and table.sitting.can_undo:
        bar = ui.buttons_from_right(bar, ("Rewind", coach.rewind), primary="Rewind")
    if not live:
        return bar
    words = _VERDICTS[coach.verdict]
    words += " (it looks at hidden cards)" if peeks(table.sitting.session) else ""
    chip, bar = bar.split_right(ui.measure(words, 13, "bold") + 34)
    colour = {"won": ui.theme.accent, "lost": ui.theme.warning}.get(coach.verdict, ui.theme.muted)
    ui.panel(chip.split_left(10)[1].inset(0, 4), colour, 14, line=1.5)
    ui.text(words, chip.split_left(10)[1], 13, colour, "bold", "centre")
    return bar
