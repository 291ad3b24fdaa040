"""A seat's scene as numbers. A scene is made from that seat's view, so it holds no secret."""

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from parlour._contract.scene import Scene
from parlour.rl._sampling import Sampled, kind_of

LIMIT = 10.0  # of any number. Nearly all are from 0 to 1.
_TEXT, _SPELT = 128, 32
_NUMBER = re.compile(r"\d{1,9}")


class Observations:
    """Places and kinds that were never sampled share a last row and a last column."""

    def __init__(self, sampled: Sampled, players: int) -> None:
        self.places = {place: n for n, place in enumerate(sampled.places)}
        self.kinds = {kind: n for n, kind in enumerate(sorted(sampled.kinds))}
        self._most = [*(sampled.kinds[kind] for kind in self.kinds), 1]
        self._top_score = sampled.top_score
        self.shape = len(self.places) + 1, len(self.kinds) + 1
        grid = math.prod(self.shape)
        sizes = {"pieces": grid, "order": grid * sampled.has_piles}
        sizes |= dict.fromkeys(("seat", "to_move", "scores"), players)
        sizes |= {"text": _TEXT, "spelt": _SPELT}
        ends = pairwise([0, *accumulate(sizes.values())])
        self.parts = {name: slice(*span) for name, span in zip(sizes, ends, strict=True)}
        self.size = sum(sizes.values())

    def of(
        self, scene: Scene, seat: int, to_move: int | None, spelt: Sequence[int]
    ) -> NDArray[np.float32]:
        numbers = np.zeros(self.size, np.float32)
        part = {name: numbers[span] for name, span in self.parts.items()}
        pieces, order = part["pieces"], part["order"]
        for place in scene.places:
            row = self.places.get(place.id, len(self.places)) * self.shape[1]
            for height, piece in enumerate(place.pieces):
                column = self.kinds.get(kind_of(piece), len(self.kinds))
                pieces[row + column] += 1 / self._most[column]
                if order.size:
                    order[row + column] = 1 / (len(place.pieces) - height)
        part["seat"][seat] = 1
        if to_move is not None:
            part["to_move"][to_move] = 1
        part["scores"][: len(scene.scores)] = [s.value / self._top_score for s in scene.scores]
        for where, text in _texts(scene):
            wording = f"{where} {_NUMBER.sub('#', text)}"
            part["text"][_bucket(wording, _TEXT)] += 1
            for n, figure in enumerate(_NUMBER.findall(text)):
                part["text"][_bucket(f"{wording} {n}", _TEXT)] += math.log1p(int(figure)) / 4
        for step, action in enumerate(spelt):
            part["spelt"][_bucket(f"{step} {action}", _SPELT)] += 1
        return np.clip(numbers, -LIMIT, LIMIT, out=numbers)


def _texts(scene: Scene) -> Iterator[tuple[object, str]]:
    """Bids, trumps and the like are only written on the table. A board's a to h say nothing."""
    yield from [("prompt", scene.prompt)] if scene.prompt else ()
    yield from ((place.id, place.caption) for place in scene.places if place.caption)
    for label in scene.labels:
        if label.meaning or label.seat is not None or not re.fullmatch(r"[a-z]|\d\d?", label.text):
            yield (round(label.x), round(label.y), label.seat), label.text
    yield from (("held", piece.code) for piece in filter(None, [scene.held]))


def _bucket(text: str, buckets: int) -> int:
    return zlib.crc32(text.encode(errors="replace")) % buckets
