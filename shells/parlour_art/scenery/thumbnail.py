"""A small picture of a game, drawn from its own scene."""

import math
from collections.abc import Sequence
from typing import Any

import attrs
from PIL import Image

from parlour import Game, Place, Scene, Theme, Token
from parlour.shell import Listing, preview, tokens_of
from parlour.shell.words import say
from parlour_art.canvas import Canvas
from parlour_art.geometry import Rect
from parlour_art.paint import rounded_mask
from parlour_art.scenery.layout import Layout, spots
from parlour_art.scenery.motion import Motion
from parlour_art.scenery.painter import Painter


def thumbnail(
    listing: Listing,
    game: Game[Any, Any] | None,
    width: int,
    height: int,
    radius: int,
    theme: Theme,
) -> Image.Image:
    canvas = Canvas(max(1, width), max(1, height), 1, theme)
    canvas.background = theme.table
    if scene := preview(listing, game):
        bare = [attrs.evolve(place, legend="") for place in scene.places]
        draw_still(canvas, canvas.area, attrs.evolve(scene, places=bare), tokens_of(listing.game))
    else:
        words = say("It does not start")
        canvas.text(words, canvas.area, height / 9, theme.on_table, align="centre")
    image = canvas.image()
    image.putalpha(rounded_mask(*image.size, radius))
    return image


def draw_still(
    canvas: Canvas, area: Rect, scene: Scene, tokens: Sequence[Token], names: Sequence[str] = ()
) -> Painter:
    # Nothing will move, so no room is kept for piles to grow.
    scene = attrs.evolve(
        scene, places=[attrs.evolve(p, room=_used(p), tightest=0) for p in scene.places]
    )
    motion = Motion()
    motion.aim(scene)
    motion.finish()
    painter = Painter(canvas, Layout(scene, area.inset(area.height * 0.06), canvas.scale), tokens)
    painter.board(names)
    painter.actors(motion.in_order())
    return painter


def _used(place: Place) -> float:
    if place.fan == "scatter":
        return place.room
    return math.dist(spots(place)[0], spots(place)[-1]) if place.pieces else 0
