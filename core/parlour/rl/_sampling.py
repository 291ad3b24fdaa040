"""A game lists neither its moves nor its pieces, so they are found by play that never varies."""

from collections import Counter

import attrs

from parlour._catalogue.listing import Listing
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.scene import Piece, Scene
from parlour._play.line import Line

# In moves: in all, since anything new was found, in one game, and between looks at the table.
_MOST, _DRY, _LONGEST, _LOOK = 5000, 1000, 300, 5

Kind = tuple[str, int]


def kind_of(piece: Piece) -> Kind:
    return piece.code, -1 if piece.seat is None else piece.seat


@attrs.define
class Sampled:
    moves: set[str] = attrs.Factory(set)
    places: dict[str, str] = attrs.Factory(dict)  # each one's shape
    kinds: Counter[Kind] = attrs.Factory(Counter)  # the most of each that one place has held
    has_piles: bool = False  # whether a place has held different kinds, whose order may matter
    top_score: float = 1

    def look_at(self, scene: Scene) -> None:
        for place in scene.places:
            self.places.setdefault(place.id, place.shape)
            if place.pieces:
                self.kinds |= (held := Counter(map(kind_of, place.pieces)))
                self.has_piles |= len(held) > 1
        self.top_score = max([self.top_score, *(abs(score.value) for score in scene.scores)])

    def __len__(self) -> int:
        return len(self.moves) + len(self.places) + len(self.kinds)


def sample(listing: Listing, game: AnyGame) -> Sampled:
    found, rng, line, deal, latest = Sampled(), Rng("sampling"), Line(listing, game, 1), 1, 0
    for count in range(_MOST):
        position, known = line.position, len(found)
        found.moves.update(position.legal)
        if position.outcome or not count % _LOOK:
            found.look_at(position.scene(count // _LOOK % game.players))
        latest = count if len(found) > known else latest
        if count - latest > _DRY:
            break
        if position.outcome or line.cursor >= _LONGEST:
            line = line.dealt(deal := deal + 1)
        else:
            line.play(rng.choice(sorted(position.legal)))
    return found
