"""The launcher's tiles: one for a game, and a smaller one for a game to continue."""

from typing import NamedTuple

from parlour.shell import Listing, Saved, can_customise
from parlour.shell.words import counted, say
from parlour_arcade.widgets import Action, Ui
from parlour_art import icons
from parlour_art.geometry import Rect
from parlour_art.paint import faded

WORDS = 130  # a game tile's height below its picture


class TileActions(NamedTuple):
    rules: Action
    customise: Action
    favour: Action
    delete: Action


def picture_frame(rect: Rect) -> Rect:
    return rect.inset(8).split_bottom(WORDS - 12)[1]


def draw_backing(ui: Ui, rect: Rect, name: str, action: Action) -> None:
    hover = ui.control(name, rect, action)
    ui.panel(rect, ui.theme.panel, 12)
    if hover:
        ui.panel(rect, ui.theme.accent, 12, line=1.5)
    ui.ring(name, rect, 12)


def draw_game(
    ui: Ui, rect: Rect, game: Listing, about: str, do: TileActions, starred: bool
) -> None:
    theme, name = ui.theme, game.id
    title, words = rect.inset(14, 8).split_bottom(WORDS - 12)[0].split_top(38)
    star, title = title.split_right(24)
    if game.own_file:
        spot, title = title.split_right(30)
        ui.button("", spot.inset(0, 5), do.delete, "quiet", icons.BIN, name=f"{name} delete")
    ui.text(game.title, title, 19, face="title")
    hover = ui.control(f"{name} favourite", star, do.favour, minor=True)
    ui.icon(
        icons.STAR,
        star.centre,
        17,
        theme.accent if starred else faded(theme.muted, 0.3 + hover / 2),
    )
    ui.ring(f"{name} favourite", star.inset(0, 7))
    foot, words = words.split_bottom(28)
    ui.paragraph(about, words._replace(y=words.y - 3), 12, theme.muted, most=3)
    links = {"customise": (say("Customise"), do.customise)} if can_customise(game) else {}
    for link, (label, action) in (links | {"rules": (say("Rules"), do.rules)}).items():
        spot, foot = foot.split_right(min(ui.measure(label, 12, "bold") + 22, rect.width * 0.36))
        ui.link(label, spot, action, f"{name} {link}")
    ui.block(game.players, foot, 12, theme.accent, "bold")


def draw_figures(ui: Ui, frame: Rect, words: str) -> None:
    """A tab on the lower edge of a game's picture, where it hides least."""
    if words:
        width = min(frame.width, ui.measure(words, 11) + 20)
        label = Rect(frame.x + (frame.width - width) / 2, frame.y + frame.height - 11, width, 20)
        ui.panel(label, ui.theme.control, 10)
        ui.text(words, label, 11, align="centre")


def draw_relatives(ui: Ui, frame: Rect, name: str, count: int, action: Action) -> None:
    """A tab on the picture's upper corner, which opens the games that are folded under it."""
    words = counted(count, "+ 1 relative", "+ {count} relatives")
    width = min(frame.width, ui.measure(words, 12, "bold") + 20)
    tab = Rect(frame.right - width - 4, frame.y + 4, width, 24)
    ui.panel(tab, ui.theme.accent if ui.control(name, tab, action) else ui.theme.control, 12)
    ui.text(words, tab, 12, face="bold", align="centre")
    ui.ring(name, tab, 12)


def draw_unfinished(ui: Ui, rect: Rect, saved: Saved) -> None:
    arrow, words = rect.inset(14, 9).split_right(20)
    title, details = words.split_top(words.height * 0.55)
    ui.icon(icons.PLAY, arrow.centre, 16, ui.theme.accent)
    ui.text(saved.title, title, 15, face="bold")
    ui.block(saved.details, details.inset(0, -3), 12, ui.theme.muted)
