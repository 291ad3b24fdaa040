"""A scene laid out again for a narrow, upright screen. It goes by the scene's shape alone.

Every place keeps its id and its pieces, so picks mean what they did.
"""

import attrs

from parlour import Scene, Theme
from parlour_art.upright import boards, card_tables, patiences
from parlour_art.upright.parts import Upright

_INDEX = 0.3  # a rank's height, in card widths


def stood_upright(scene: Scene, seat: int | None) -> Upright:
    if not scene.places:
        return Upright(scene)
    if patiences.has_columns(scene):
        return patiences.in_columns(scene)
    has_seats = any(place.seat is not None for place in scene.places)
    if not has_seats and any(place.covered_by or place.in_formation for place in scene.places):
        return Upright(patiences.loosened(scene))
    if any(place.shape == "card" for place in scene.places):
        return card_tables.drawn_in(scene, seat)
    return Upright(boards.enlarged(scene))


def large_print(theme: Theme) -> Theme:
    """A phone's cards are too small for pips."""
    faces = attrs.evolve(theme.faces, index=max(_INDEX, theme.faces.index), pips=False)
    return attrs.evolve(theme, faces=faces)
