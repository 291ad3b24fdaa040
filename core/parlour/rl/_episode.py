"""A game that is played by numbers. Both kinds of environment are faces of this."""

import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour._base.errors import IllegalMove
from parlour._base.text import quoted
from parlour._catalogue.listing import Listing
from parlour._contract.game import AnyGame
from parlour._contract.rng import read_deal
from parlour._play.line import Line
from parlour._search.findings import LONGEST_GAME
from parlour._session import Session
from parlour.rl._actions import Actions
from parlour.rl._observations import Observations
from parlour.rl._sampling import sample


@lru_cache(maxsize=16)
def _codes_for(listing: Listing, game: AnyGame) -> tuple[Actions, Observations]:
    sampled = sample(listing, game)
    return Actions(sampled), Observations(sampled, game.players)


class Episode:
    _spelt: tuple[int, ...]  # the actions of a move that is not yet whole
    _open: dict[tuple[int, ...], str]  # the legal moves that begin so

    def __init__(self, listing: Listing, game: AnyGame) -> None:
        self.players = game.players
        self.actions, self.observations = _codes_for(listing, game)
        self._begin(Line(listing, game, 1))

    @property
    def is_too_long(self) -> bool:
        return not self.session.outcome and self._line.cursor >= LONGEST_GAME

    def deal(self, luck: np.random.Generator, options: Mapping[str, Any] | None) -> None:
        deal = (options or {}).get("deal")
        self._begin(
            self._line.dealt(int(luck.integers(1, 2**62)) if deal is None else read_deal(deal))
        )

    def observation(self, seat: int) -> NDArray[np.float32]:
        to_move = self.session.to_move
        spelt = self._spelt if seat == to_move else ()
        return self.observations.of(self.session.scene(seat), seat, to_move, spelt)

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.actions.count, np.int8)
        if seat == self.session.to_move:
            mask[[spelling[len(self._spelt)] for spelling in self._open]] = 1
        return mask

    def act(self, action: Any) -> None:
        """Raises `IllegalMove`, and changes nothing, unless the mask allows it."""
        try:
            spelt = (*self._spelt, operator.index(action))
        except TypeError:
            raise IllegalMove(
                "an action is a whole number, not {action}", action=quoted(action)
            ) from None
        left = {each: move for each, move in self._open.items() if each[: len(spelt)] == spelt}
        if not left:
            raise IllegalMove("the action mask does not allow action {action}", action=spelt[-1])
        self._spelt, self._open = spelt, left
        if spelt in left:
            self._line.play(left[spelt])
            self._list_moves()

    def rewards(self) -> list[float]:
        """Nothing until the end. Then a win is 1 and a loss -1, unless one plays for a score."""
        outcome, game = self.session.outcome, self.session.game
        if not outcome or (not outcome.winners and len(game.teams) > 1):
            return [0.0] * self.players
        if game.for_score is True and self.players == 1 and outcome.payoffs:
            return [float(outcome.payoffs[0])]
        return [1.0 if seat in outcome.winners else -1.0 for seat in range(self.players)]

    def text(self) -> str:
        """What the seat to move sees."""
        places = (place for place in self.session.scene().places if place.pieces)
        return "\n".join(f"{p.id}: {' '.join(piece.code for piece in p.pieces)}" for p in places)

    def _begin(self, line: Line) -> None:
        self._line, self.session = line, Session(line)
        self._list_moves()

    def _list_moves(self) -> None:
        self._spelt = ()
        self._open = {self.actions.spelling(move): move for move in self._line.position.legal}


class Face:
    """What both kinds of environment tell of their episode."""

    _episode: Episode
    render_mode: str | None

    @property
    def session(self) -> Session:
        """The game in progress, with nothing hidden. It is for looking at, and not for moves."""
        return self._episode.session

    @property
    def moves(self) -> list[str]:
        """The move that each action makes. The few actions past these spell any other move."""
        return self._episode.actions.moves

    @property
    def observation_parts(self) -> dict[str, slice]:
        """Where each part of an observation is."""
        return self._episode.observations.parts

    def actions_for(self, move: str) -> tuple[int, ...]:
        """The action that makes a move, or the several that spell it."""
        return self._episode.actions.spelling(move)

    def render(self) -> Any:
        return self._episode.text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
