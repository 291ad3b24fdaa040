"""Setting out a board game's pieces by clicking on its board."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.shell import tokens_of
from parlour.shell.words import capitalised, say, sentence
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout
from parlour_art.scenery.painter import Painter
from parlour_art.scenery.thumbnail import draw_still

if TYPE_CHECKING:
    from parlour.shell import Draft

_TOOL = 44


class SettingOut(Dialog):
    def __init__(self, app: Navigator, draft: "Draft") -> None:
        super().__init__(app, say("Set out the pieces"))
        self._draft, self._tool = draft, 0
        self._scene = draft.layout()

    def submit(self) -> None:
        self.back()

    def draw(self, ui: Ui) -> None:
        body, row = self.box(ui, min(ui.area.width - 88, 860), ui.area.height - 190)
        rest = ui.buttons_from_right(row, (say("Done"), self.back), primary=say("Done"))
        if (scene := self._scene) is None:
            return
        tool, problem = scene.tools[self._tool], sentence(self._draft.problem)
        advice = say(
            "{piece}: click a cell to put one there, or to take it off.",
            piece=capitalised(tool.name),
        )
        ui.block(problem or advice, rest, 13, ui.theme.warning if problem else ui.theme.muted)
        down = max(1, int(body.height // _TOOL))
        tray, area = body.split_left(_TOOL * -(-len(scene.tools) // down) + 12)
        ui.panel(body, ui.theme.table, 8)
        tokens = tokens_of(self._draft.listing.game)
        board = draw_still(ui, area, scene, tokens).layout
        for place in scene.places:
            ui.control(
                f"cell {place.id}", board.outline(place), partial(self._put, place.id), minor=True
            )
            ui.ring(f"cell {place.id}", board.outline(place))
        painter = Painter(ui, Layout(scene, tray, ui.scale, _TOOL - 4), tokens)
        for number, piece in enumerate(scene.tools):
            spot = Rect(
                tray.x + 6 + number // down * _TOOL, tray.y + number % down * _TOOL, _TOOL, _TOOL
            )
            hover = ui.control(f"tool {piece.name}", spot, partial(self._take, number))
            ui.panel(
                spot.inset(1),
                ui.theme.accent if piece is tool else ui.theme.dark if hover else ui.theme.light,
                8,
            )
            painter.piece(piece, spot.centre)
            ui.ring(f"tool {piece.name}", spot)

    def _take(self, number: int) -> None:
        self._tool = number

    def _put(self, place: str) -> None:
        if self._scene:
            self._draft.set_out(place, self._scene.tools[self._tool].id)
            self._scene = self._draft.layout() or self._scene
