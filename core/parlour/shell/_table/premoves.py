"""A move that is chosen during another's turn, and made as soon as one's own comes.

A game lists no moves off turn, so a premove is only picks. It is judged when it falls due.
"""

from parlour._contract.scene import Place, Scene
from parlour._play.picker import Picker, Picks


def is_movable(scene: Scene, seat: int, place: Place) -> bool:
    """Whether its top piece is one that the seat would lift, and put somewhere else."""
    top = place.pieces[-1] if place.pieces and place.shape != "card" else None
    return bool(top and top.seat == seat and (top.pick or not scene.held))


def is_whole_move(scene: Scene, seat: int, place: Place, pick: str) -> bool:
    """Whether one pick says it all: a card of the seat's hand, or a place to put or sow from."""
    if place.shape == "card":
        return place.seat == seat and pick != place.id
    if scene.held:
        return not place.pieces
    return not any(is_movable(scene, seat, each) for each in scene.places)


def move_for(premove: Picks, picker: Picker, scene: Scene) -> str | None:
    """The legal move that the picks now make. A choice that they leave open is never guessed."""
    places = {place.id: place for place in scene.places}
    if move := picker.move_by(*premove):
        return move
    following = picker.options(premove)
    is_card = premove[0] not in places
    if is_card and len(following) == 1 and following[0] in places:  # it can go only there
        return picker.move_by(*premove, *following)
    return None
