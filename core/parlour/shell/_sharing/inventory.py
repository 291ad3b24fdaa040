"""What a game is played with, found by looking at its scenes in games of random moves."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._catalogue.listing import Listing
from parlour._contract import checked
from parlour._contract.game import AnyGame, may_hide
from parlour._contract.pictures import Picture
from parlour._contract.piece_looks import Chips, Die, Domino, Face, Tile
from parlour._contract.rng import Rng
from parlour._contract.scene import FACE_DOWN, Piece, Place, Scene, pieces_of
from parlour._play.line import Line
from parlour.kit.cards import pack

_GAMES, _MOVES, _DEALS = 4, 400, 80
_SMALLEST_BOARD = 4
Moment = list[Scene]  # a position, as each seat sees it


class Inventory(NamedTuple):
    """The bare `board`, the pieces to cut out, the number of `dice`, and whether it has `chips`."""

    board: Scene
    pieces: Sequence[Piece]
    dice: int
    chips: bool


def inventory_of(listing: Listing, game: AnyGame) -> Inventory:
    """The pieces are the game's `printed_pieces`, or else the most of each that are seen."""
    games = [list(_moments(listing, game, deal, _MOVES)) for deal in range(1, _GAMES + 1)]
    scenes = [moment[0] for moments in games for moment in moments]
    with blame(listing.id):
        pieces = checked.printed_pieces(game)
    if pieces is None:
        # Some cards are never turned up in a few games, and each is in sight in some deal.
        deals = range(_GAMES + 1, _DEALS) if any(map(_hides, scenes)) else ()
        pieces = _seen([*games, *(list(_moments(listing, game, deal, 4)) for deal in deals)])
    faces = [[type(piece.face) for _, piece in pieces_of(scene)] for scene in scenes]
    dice, chips = max(each.count(Die) for each in faces), any(Chips in each for each in faces)
    return Inventory(_board(scenes), pieces, dice, chips)


def is_card(piece: Piece) -> bool:
    """Whether it is drawn as a card."""
    is_plain = piece.face is None and piece.seat is None and piece.token is None
    return is_plain or isinstance(piece.face, Face)


def _moments(listing: Listing, game: AnyGame, deal: int, moves: int) -> Iterator[Moment]:
    line, rng = Line(listing, game, deal), Rng(f"inventory {deal}")
    seats = range(game.players if may_hide(game) else 1)
    while True:
        yield [line.position.scene(seat) for seat in seats]
        if line.cursor >= moves or not line.position.legal:
            return
        line.play(rng.choice(list(line.position.legal)))


def _hides(scene: Scene) -> bool:
    return any(piece.code == FACE_DOWN for _, piece in pieces_of(scene))


def _board(scenes: list[Scene]) -> Scene:
    """Whatever is always there, apart from piles of cards."""
    first = scenes[0]
    spots = set.intersection(*({(p.id, p.x, p.y) for p in scene.places} for scene in scenes))
    labels = set.intersection(*(set(scene.labels) for scene in scenes))
    lasting = set.intersection(*(set(scene.shapes) for scene in scenes))
    shapes = [shape for shape in first.shapes if shape in lasting]
    places = [
        attrs.evolve(place, pieces=(), seat=None)
        for place in first.places
        if (place.id, place.x, place.y) in spots and _is_cell(place)
    ]
    is_mat = len(spots) == max(len(scene.places) for scene in scenes)  # and not a map that grows
    if not (shapes or (is_mat and sum(p.shape != "point" for p in places) >= _SMALLEST_BOARD)):
        return Scene()
    return Scene(
        places=places,
        shapes=shapes,
        labels=[label for label in first.labels if label in labels and label.text],
    )


def _is_cell(place: Place) -> bool:
    return place.shape != "card" and not place.vanishes


def _seen(games: list[list[Moment]]) -> list[Piece]:
    most: Counter[Piece] = Counter()
    looks: dict[Piece, Piece | None] = {}
    cards = 0
    for moments in games:
        by_id: defaultdict[str, set[Piece]] = defaultdict(set)
        for scene in (scene for moment in moments for scene in moment):
            lying = [piece for _, piece in pieces_of(scene)]
            cards = max(cards, sum(map(is_card, lying)))
            for piece in set(lying).difference(looks):
                looks[piece] = _look(piece)
            most |= Counter(filter(None, map(looks.get, lying)))
            for piece in lying:
                if (look := looks[piece]) and (is_card(look) or look.seat is None):
                    by_id[piece.id].add(look)
        # Where an id always stands for one card or tile, copies need not be in sight together.
        if all(len(each) == 1 for each in by_id.values()) and len(by_id) <= max(cards, 1):
            most |= Counter(look for each in by_id.values() for look in each)
    return sorted(_whole_packs(most, cards).elements(), key=_order)


def _look(piece: Piece) -> Piece | None:
    """The same for every copy of a piece, however it lies. None if it is nothing to cut out."""
    face = piece.face
    if piece.code == FACE_DOWN or isinstance(face, Die | Chips):
        return None
    if isinstance(face, Picture):
        face = attrs.evolve(face, turns=0, letter="")
    elif isinstance(face, Tile):
        face = attrs.evolve(face, reversed=False)
    elif isinstance(face, Domino):
        if face.first is None or face.second is None:
            return None
        face = Domino(*sorted((face.first, face.second)))
    code = piece.code if is_card(piece) else ""
    return attrs.evolve(piece, id="", code=code, name="", pick="", face=face)


def _whole_packs(most: Counter[Piece], cards: int) -> Counter[Piece]:
    """Ordinary cards come in whole packs, though some copies stay face down."""
    codes = {card.code for card in pack(1)}
    ordinary = [p for p in most if p.face is None and p.code in codes]
    if not ordinary or len(ordinary) < sum(map(is_card, most)):
        return most
    return most | Counter(dict.fromkeys(ordinary, round(cards / len(ordinary))))


def _order(piece: Piece) -> tuple[object, ...]:
    rank = "A23456789TJQK".find(piece.code[:1]) if piece.face is None else 0
    return piece.seat or 0, piece.code[1:], rank, repr(piece)
