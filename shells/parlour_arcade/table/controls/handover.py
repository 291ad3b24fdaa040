"""What people who share a screen see between their turns, over a table with no hand showing."""

from parlour.shell import Sitting
from parlour.shell.words import say
from parlour_arcade.widgets import Action, Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.painter import counter_picture

LIFT = say("Show my hand")


def draw_cover(ui: Ui, bar: Rect, sitting: Sitting, lift: Action) -> None:
    theme = ui.theme
    ui.fill(bar.inset(-16, -8), theme.accent)
    badge, rest = ui.buttons_from_right(bar, (LIFT, lift)).split_left(46)
    ui.put(counter_picture(ui, sitting.tokens[sitting.viewer], 34), badge.centre)
    name = sitting.seats[sitting.viewer].name
    words = say("Pass the device to {name}. Everybody else, look away.", name=name)
    ui.block(words, rest, 17, theme.on_accent, "bold")
