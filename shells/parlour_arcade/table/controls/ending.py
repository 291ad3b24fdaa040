"""The card that says how a game ended."""

from parlour.shell import Report
from parlour.shell.words import joined
from parlour_arcade.widgets import Action, Ui
from parlour_art import icons
from parlour_art.geometry import Rect

_FIGURES = 50


def draw_report(ui: Ui, room: Rect, report: Report, dismiss: Action, at_top: bool) -> Rect:
    """In the middle of the room, or else at its top. Returns the room below."""
    theme, width = ui.theme, min(room.width, 440)
    size, title_height = (12, 32) if at_top else (16, 72)
    texts = [(report.reason, theme.text), (joined(" ", report.records), theme.accent)]
    heights = [len(ui.wrap(t, width - 24, size)) * size * 1.4 + 4 if t else 0 for t, _ in texts]
    height = title_height + sum(heights) + _FIGURES + 18
    card = room.split_top(height)[0] if at_top else Rect.around(room.centre, width, height)
    won = report.mood == "won"
    ui.control("report", card, dismiss, focusable=False)
    ui.panel(card, theme.panel, 14)
    ui.panel(
        card, {"won": theme.accent, "lost": theme.warning}.get(report.mood, theme.muted), 14, 2
    )
    title, rest = card.inset(12, 8).split_top(title_height)
    if won and not at_top:
        for edge in (title.x + 16, title.right - 16):
            ui.icon(icons.STAR, (edge, title.centre[1]), 30, theme.accent)
        title = title.inset(34, 0)
    ink = theme.accent if won else theme.warning if report.mood == "lost" else theme.text
    ui.block(report.title, title, title_height * 0.62, ink, "title", "centre")
    for (words, colour), needed in zip(texts, heights, strict=True):
        line, rest = rest.split_top(needed)
        ui.block(words, line, size, colour, align="centre")
    share = rest.width / len(report.figures)
    for label, figure in report.figures.items():
        cell, rest = rest.split_left(share)
        value, name = cell.split_top(28)
        ui.text(figure, value, size + 5, face="bold", align="centre")
        ui.block(label, name.inset(2, 0), 11, theme.muted, align="centre")
    return room.split_top(height + 6)[1]
