"""The show that greets a win. All of it follows from its age, so nothing is kept between frames."""

import math
import random
from collections.abc import Collection, Sequence

from parlour_art import icons, paint
from parlour_art.canvas import Canvas, picture
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.motion import Actor
from parlour_art.scenery.painter import Painter

SECONDS = 6.0
_COLOURS = ("#ffd76a", "#fdfbf4", "#ff7a63", "#6db9ff", "#7be3b0")
_FLIGHT, _QUEUE = 0.7, 1.2  # seconds for one card to join the ring, and for all to have set off
_ROCKETS, _SPARKS, _BURST = 9, 22, 1.5


def ring_dance(painter: Painter, actors: Sequence[Actor], area: Rect, age: float) -> None:
    """The pieces leave their piles, wheel round the result, and go back."""
    layout, (x, y), landed, flying = painter.layout, area.centre, [], []
    across, down = area.width / 2 - layout.unit * 0.7, area.height / 2 - layout.unit * 0.75
    for number, actor in enumerate(actors):
        share = number / len(actors)
        away = _eased(
            min(age - (1 - share) * _QUEUE, SECONDS - age - (1 - share) * _QUEUE) / _FLIGHT
        )
        turn, (home_x, home_y) = math.tau * share + age * 0.9, layout.point(actor.spot)
        swell = 0.9 + 0.1 * math.sin(turn * 5 - age * 4)
        to_x, to_y = x + across * swell * math.cos(turn), y + down * swell * math.sin(turn)
        at = home_x + (to_x - home_x) * away, home_y + (to_y - home_y) * away
        if away:
            flying.append((actor, at, 1 - away * 0.2))
        else:
            landed.append(actor)
    painter.actors(landed)
    for actor, at, size in flying:
        painter.piece(actor.face, at, stretch=(size, size))


def wave(painter: Painter, actors: Sequence[Actor], winners: Collection[int], age: float) -> None:
    """The winners' pieces leap, one after another across the board."""
    layout, leaping = painter.layout, []
    for actor in actors:
        x, y = layout.point(actor.spot)
        phase = age * 1.1 - (x - layout.bounds.x) / layout.bounds.width
        is_up = actor.piece.seat in winners and 0 < phase < 5 and phase % 1.6 < 0.45
        if height := is_up and math.sin(phase % 1.6 / 0.45 * math.pi):
            leaping.append((actor, (x, y - height * layout.unit * 0.35), 1 + height * 0.3))
    painter.actors(actor for actor in actors if all(actor is not up for up, _, _ in leaping))
    for actor, at, size in leaping:
        place = layout.places.get(actor.place)
        painter.piece(actor.face, at, stretch=(size, size), width=place.width if place else 1)


def fireworks(canvas: Canvas, area: Rect, age: float) -> None:
    chance = random.Random(1)
    for rocket in range(_ROCKETS):
        centre = (
            area.x + area.width * (0.12 + 0.76 * (rocket * 0.38 % 1)),
            area.y + area.height * chance.uniform(0.2, 0.6),
        )
        spent = (age - rocket * (SECONDS - _BURST) / _ROCKETS) / _BURST
        if 0 < spent < 1:
            _burst(canvas, centre, area.height * 0.22, spent, _COLOURS[rocket % len(_COLOURS)])


def _burst(canvas: Canvas, centre: Point, reach: float, spent: float, colour: str) -> None:
    star = picture(paint.emblem, icons.STAR, canvas.px(20), colour)
    for spark in range(2 * _SPARKS):
        turn = math.pi * spark / _SPARKS
        far, size = reach * (1 - (1 - spent) ** 3) * (1 - spark % 2 * 0.4), 1 - spent * 0.6
        at = centre[0] + far * math.cos(turn), centre[1] + far * math.sin(turn) + 40 * spent**2
        canvas.put(star, at, min(1, 2.5 * (1 - spent)), (size, size))


def _eased(share: float) -> float:
    share = max(0.0, min(share, 1.0))
    return share * share * (3 - 2 * share)
