"""Watching one game: what is played, where, and how it ends. It reads only scenes and gestures."""

import re
import zlib
from collections.abc import Sequence

from parlour._contract.piece_looks import Chips, Die
from parlour._contract.scene import FACE_DOWN, Piece, Scene, pieces_of
from parlour._play.line import Line
from parlour._play.position import Position
from parlour._search.studying import board_files
from parlour._search.studying.leads import Moment, leaders
from parlour._search.studying.sums import Watched

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Watcher:
    def __init__(self, line: Line, number: int) -> None:
        self._line, self._number, self._seen = line, number, Watched(games=1)
        self._opener = self._mover = line.position.to_move
        self._rounds: list[Moment] = []

    def note(self, before: Position, move: str) -> None:
        """The move has just been made."""
        seen, seat, line = self._seen, before.to_move or 0, self._line
        scene, ways = before.scene(seat), before.ways_to_make(move)
        picks = ways[0].picks if ways else ()
        # Lead is judged between rounds, or every capture and its answer would count as two changes.
        if seat == self._opener != self._mover:
            scores = [score.value for score in scene.scores]
            self._rounds.append(Moment(line.cursor - 1, before.state, scores))
        self._mover = seat
        seen.legal.update(before.legal.keys())
        seen.chosen[move] += 1
        seen.pieces.update(dict.fromkeys(_names([p for _, p in pieces_of(scene)]), 0))
        cells = {place.id for place in scene.places if place.shape != "card"}
        goal = next((pick for pick in reversed(picks) if pick in cells), None)
        played = _picked(scene, picks)
        if goal is not None:
            seen.places[seat, goal] += 1
            seen.openings.update([goal] * (line.cursor == 1))
            played += _top_of(line.position.scene(seat), goal)  # placed, or promoted
        seen.pieces.update(_names(played))

    def ended(self) -> Watched:
        seen, line, outcome = self._seen, self._line, self._line.position.outcome
        luck = line.deal if line.shuffled or line.rolled else None
        seen.digests[zlib.crc32(ascii((luck, line.moves)).encode())] += 1
        if outcome is None:
            return seen
        ending = _NUMBER.sub("N", outcome.reason)
        seen.endings[ending], seen.reasons[ending] = 1, outcome.reason
        seen.rules.update(board_files.endings_met(line))
        if found := leaders(line, self._rounds, self._number):
            seen.judges[found.judge], seen.lead_changes[found.changes] = 1, 1
            seen.held.update([] if found.held is None else [found.held])
        return seen


def _names(pieces: Sequence[Piece]) -> list[str]:
    named = (p.name for p in pieces if p.code != FACE_DOWN and not isinstance(p.face, Die | Chips))
    return list(dict.fromkeys(named))


def _top_of(scene: Scene, place_id: str) -> list[Piece]:
    return [piece for place in scene.places if place.id == place_id for piece in place.pieces[-1:]]


def _picked(scene: Scene, picks: Sequence[str]) -> list[Piece]:
    lifted = [piece for _, piece in pieces_of(scene) if piece.pick and piece.pick in picks]
    lifted += [tool for tool in scene.tools if tool.id in picks]
    return lifted or (_top_of(scene, picks[0]) if picks else [])
