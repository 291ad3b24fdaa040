"""What a game is played with, found by looking at its scenes in games of random moves."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._catalogue.listing import Listing
from parlour._contract import checked
from parlour._contract.game import AnyGame, may_hide
from parlour._contract.pictures import Picture
from parlour._contract.piece_looks import Chips, Die, Domino, Face, Stone, Tile
from parlour._contract.rng import Rng
from parlour._contract.scene import FACE_DOWN, Piece, Place, Scene, pieces_of
from parlour._play.line import Line
from parlour.kit.cards import pack

_GAMES, _MOVES, _OPENING, _DEALS = 8, 360, 8, 70
_WORK = 20_000  # places and pieces seen, after which no more games are begun
_SMALLEST_BOARD = 4
_CODES = {card.code for card in pack(1)}
Moment = list[Scene]  # a position, as each seat sees it


class Inventory(NamedTuple):
    """The bare `board`, the pieces to cut out, and whether `dice` and `chips` are used."""

    board: Scene
    pieces: Sequence[Piece]
    dice: bool
    chips: bool


def inventory_of(listing: Listing, game: AnyGame) -> Inventory:
    """The pieces are the game's `printed_pieces`, or else the most of each that are seen."""
    with blame(listing.id):
        pieces = checked.printed_pieces(game)
    games: list[list[Moment]] = []
    scenes: list[Scene] = []
    while len(games) < _GAMES and sum(map(_work, games)) < _WORK:
        moves = _MOVES if pieces is None else _OPENING
        games.append(list(_moments(listing, game, len(games) + 1, moves)))
        scenes += [moment[0] for moment in games[-1]]
    if pieces is None:
        # Some cards are never turned up in a few games, and each is in sight in some deal.
        deals = range(_GAMES + 1, _DEALS) if any(map(_hides, scenes)) else ()
        pieces = _seen([*games, *(list(_moments(listing, game, deal, 2)) for deal in deals)])
    faces = {type(piece.face) for scene in scenes for _, piece in pieces_of(scene)}
    return Inventory(_board(scenes), pieces, Die in faces, Chips in faces)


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


def _work(moments: list[Moment]) -> int:
    scenes = (scene for moment in moments for scene in moment)
    return sum(1 + len(place.pieces) for scene in scenes for place in scene.places)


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
    dealt: Counter[Piece] = Counter()
    look_of, cards = cache(_look), 0
    for moments in games:
        dealt |= Counter(filter(None, (look_of(piece) for _, piece in pieces_of(moments[0][0]))))
        by_id: defaultdict[str, set[Piece]] = defaultdict(set)
        for scene in (scene for moment in moments for scene in moment):
            lying = [piece for _, piece in pieces_of(scene)]
            cards = max(cards, sum(map(is_card, lying)))
            looks = list(map(look_of, lying))
            most |= Counter(filter(None, looks))
            for piece, look in zip(lying, looks, strict=True):
                if look and is_card(look) and not _is_ordinary(look):
                    by_id[piece.id].add(look)
        # Where an id always stands for one card, copies need not be in sight together.
        if all(len(each) == 1 for each in by_id.values()) and len(by_id) <= cards:
            most |= Counter(look for each in by_id.values() for look in each)
    for look in [each for each in most if isinstance(each.face, Stone)]:
        if attrs.evolve(look, face=None) in most:  # a counter, drawn small where it shares a cell
            del most[look]
    return sorted(_whole_packs(most, dealt, cards).elements(), key=_order)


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


def _is_ordinary(look: Piece) -> bool:
    return look.face is None and look.code in _CODES


def _whole_packs(most: Counter[Piece], dealt: Counter[Piece], cards: int) -> Counter[Piece]:
    """Ordinary cards come in whole packs, and `cards` is the most that lay on the table.

    Some copies stay face down, and a last trick may lie beside the next deal's hands.
    """
    ordinary = list(filter(_is_ordinary, most))
    packs = max(1, round(cards / max(1, sum(map(is_card, most)))))
    return Counter({**most, **{card: max(packs, dealt[card]) for card in ordinary}})


def _order(piece: Piece) -> tuple[object, ...]:
    rank = "A23456789TJQK".find(piece.code[:1]) if piece.face is None else 0
    return piece.seat or 0, piece.code[1:], rank, repr(piece)
