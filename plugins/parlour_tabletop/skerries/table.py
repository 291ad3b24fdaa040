"""The map with the offer beneath it. A move is a tile, a spot and, if it matters, a way round."""

from collections.abc import Iterator

import attrs

from parlour import Button, Gesture, Piece, Place, Refusal, Scene, Score, counted, say
from parlour.kit.maps import Laid
from parlour.kit.words import looked_up
from parlour_tabletop.skerries.islands import LAND, TILES, Lay, State, unturned

_ROW, _PITCH = 13, 0.48  # of the tiles to come
_OPEN = "#24566a"
# The land, as lines, by the edges that have it: north is 1, east 2, south 4 and west 8.
_LINES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def every_tile() -> list[Piece]:
    return [_piece(unturned(tile)) for tile in range(len(TILES))]


def scene_of(state: State, seat: int) -> Scene:
    places = state.map.places(_piece, _OPEN)
    xs, low = [place.x for place in places], max(place.y for place in places) + 1.5
    middle = (min(xs) + max(xs)) / 2
    for slot, tile in enumerate(state.offer):
        pick, name = "abc"[slot], say("offer {letter}", letter="abc"[slot])
        pieces = [] if tile is None else [attrs.evolve(_piece(unturned(tile)), pick=pick)]
        places.append(Place(pick, middle + (slot - 1) * 1.25, low, pieces, name=name, colour=_OPEN))
    ways = [way for tile in state.offer if tile is not None for way in unturned(tile).ways()]
    prompts = say("You are the puffins: lay a tile"), say("You are the seals: lay a tile")
    return Scene(
        places=[*places, *_coming(state, middle, low + 0.95)],
        scores=[Score(score, counted(score, "point", "points")) for score in state.scores()],
        buttons=[Button(_turn(way), way.turning, piece=_piece(way)) for way in ways],
        prompt=prompts[seat] if seat == state.seat else "",
    )


def gestures_for(state: State, lay: Lay) -> Iterator[Gesture]:
    ways = [way for way in unturned(lay.way.tile).ways() if state.map.fits(lay.spot, way)]
    yield Gesture("abc"[lay.slot], lay.spot, *([_turn(lay.way)] if len(ways) > 1 else []))


def refusal_of(state: State, picks: tuple[str, ...]) -> Refusal | None:
    if picks[0] not in ("a", "b", "c"):
        return Refusal(say("choose a tile from the offer first"), ("a", "b", "c"))
    if len(picks) == 2 and picks[1] in map(str, state.map.frontier):
        return Refusal(say("however it is turned, land would meet sea there"), picks[1:])
    return None


def _coming(state: State, middle: float, y: float) -> Iterator[Place]:
    """Each keeps its place in the row until it is offered."""
    first = len(state.map.tiles) - 1
    for n, tile in enumerate(state.coming, first):
        spot = middle + (n % _ROW - _ROW // 2) * _PITCH, y + n // _ROW * _PITCH
        name = say("tile {number} of the row", number=n + 1)
        pieces = [_piece(unturned(tile))]
        yield Place(f"row{n + 1}", *spot, pieces, name=name, shape="point", width=0.44)


def _turn(way: Laid) -> str:
    return f"turn-{way.tile}-{way.turns}"


def _piece(way: Laid) -> Piece:
    tile = TILES[way.tile]
    land = _LINES[sum(1 << side for side, edge in enumerate(way.edges) if edge == LAND)]
    letter = land + "P" * tile.puffins + "S" * tile.seals + "*" * tile.lighthouses
    face = attrs.evolve(tile.picture, turns=way.turns, letter=f"{letter:3}")
    name = say("{tile}, {turning}", tile=looked_up(tile.name), turning=way.turning)
    return Piece(f"tile-{way.tile}", tile.picture.file.stem, name, face=face)
