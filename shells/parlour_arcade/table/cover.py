"""What people who share a screen see between their turns."""

from parlour.shell import Sitting
from parlour_arcade.geometry import Rect
from parlour_arcade.scenery.painter import counter_picture
from parlour_arcade.widgets import Action, Ui

LIFT = "Show my hand"


def draw_cover(ui: Ui, area: Rect, sitting: Sitting, lift: Action) -> None:
    box = Rect.around(area.centre, min(520, area.width - 32), 270)
    ui.panel(box, ui.theme.panel, 16)
    badge, rest = box.inset(24).split_top(84)
    ui.put(counter_picture(ui, sitting.tokens[sitting.viewer], 68), badge.centre)
    title, rest = rest.split_top(50)
    name = sitting.seats[sitting.viewer].name
    ui.text(f"Pass the device to {name}", title, 25, face="title", align="centre")
    note, rest = rest.split_top(24)
    ui.text("Everybody else, look away.", note, 14, ui.theme.muted, align="centre")
    ui.button(LIFT, Rect.around(rest.split_top(16)[1].centre, 170, 42), lift, "primary")
