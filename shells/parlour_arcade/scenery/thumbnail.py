"""A small picture of a game, drawn from its own scene."""

import math

import attrs
from PIL import Image

from parlour._base.errors import ParlourError
from parlour._catalogue.listing import Listing
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.scene import Place
from parlour._contract.theme import Theme
from parlour._play.seats import tokens_of
from parlour._session import Session
from parlour_arcade.art.paint import rounded_mask
from parlour_arcade.canvas import Canvas
from parlour_arcade.scenery.layout import Layout, spots
from parlour_arcade.scenery.motion import Motion
from parlour_arcade.scenery.painter import Painter


def thumbnail(
    listing: Listing, game: AnyGame | None, width: int, height: int, radius: int, theme: Theme
) -> Image.Image:
    canvas = Canvas(max(1, width), max(1, height), 1, theme)
    canvas.background = theme.table
    try:
        _draw(canvas, Session(listing, game or listing.build(), deal=1))
    except ParlourError:
        canvas.text("No picture", canvas.area, height / 9, theme.on_table, align="centre")
    image = canvas.image()
    image.putalpha(rounded_mask(*image.size, radius))
    return image


def _draw(canvas: Canvas, session: Session) -> None:
    # An empty board says little about its game, so a few moves are made on it.
    scene, rng = session._position.scene(0), Rng("thumbnail")
    if not any(place.pieces for place in scene.places):
        for _ in range(min(16, len(scene.places) // 2)):
            if moves := session.legal_moves():
                session.play(rng.choice(moves))
        scene = session._position.scene(0)
    # Nothing will move, so no room is kept for piles to grow.
    scene = attrs.evolve(scene, places=[attrs.evolve(p, room=_used(p)) for p in scene.places])
    motion = Motion()
    motion.aim(scene)
    motion.finish()
    layout = Layout(scene, canvas.area.inset(canvas.area.height * 0.06), 1)
    tokens = tokens_of(session.game)
    painter = Painter(
        canvas, layout, [tokens[s % len(tokens)] for s in range(session.game.players)]
    )
    painter.board()
    painter.actors(motion.in_order())


def _used(place: Place) -> float:
    return math.dist(spots(place)[0], spots(place)[-1]) if place.pieces else 0
