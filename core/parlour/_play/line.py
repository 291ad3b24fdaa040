"""A line of play: a deal, the moves made from it, and how far along them we are."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from parlour._base.blame import blame
from parlour._base.errors import BadInput, IllegalMove, PluginError
from parlour._base.files import KIB, read_stream, read_text
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._catalogue.listing import Listing
from parlour._contract import checked
from parlour._contract.game import AnyGame, is_puzzle, may_hide
from parlour._contract.options import resolved
from parlour._contract.rng import (
    Deal,
    Rng,
    deal_rng,
    is_secret,
    move_rng,
    random_deal,
    read_deal,
    secret_deal,
)
from parlour._play.announcements import Announcement, in_common, told
from parlour._play.endings import RESIGNED, TIME, Ending, departure_in, outcome_of
from parlour._play.position import Position

BOARD_LIMIT = 64 * KIB
_DEPARTING = {RESIGNED: say("{name} resigns"), TIME: say("{name} runs out of time")}
_REMEMBERED = 80  # positions, each with its moves and scenes; the rest are only states


class Line:
    def __init__(
        self,
        listing: Listing,
        game: AnyGame,
        deal: Deal | None,
        board: str | None = None,
        seed: Deal | None = None,
        first: Any = None,
    ) -> None:
        """A game from a `board`, or a `first` state, has no deal. Its dice follow from a `seed`."""
        self.listing, self.game, self.deal, self.board, self.seed = listing, game, deal, board, seed
        rng = deal_rng(deal or 1)
        if first is None:
            with blame(game.id):
                first = game.setup(rng) if board is None else game.read_position(board)
        self.shuffled = rng.used
        self.rolled = False  # whether any move has used chance
        self.whole: list[str] = []  # the moves, undone ones too
        self.states = [first]
        self.cursor = 0
        self._positions: dict[int, Position] = {}
        self._departures: dict[int, Ending] = {}  # by the index that each has among the moves
        self._told: dict[tuple[int, int], Announcement] = {}  # by move and seat
        self._ended: tuple[int, Ending, Position] | None = None  # by the players, at that cursor
        self.position = self.at(0)
        self._win: list[str] | None = None  # a whole game that is known to win

    @property
    def moves(self) -> list[str]:
        return self.whole[: self.cursor]

    @property
    def ending(self) -> Ending | None:
        """How the players ended the game here, if they did."""
        return self._ended[1] if self._ended and self._ended[0] == self.cursor else None

    @property
    def departed(self) -> set[int]:
        """The seats that have dropped out by now."""
        return {each.seat for index, each in self._departures.items() if index < self.cursor}

    @property
    def hides_deal(self) -> bool:
        """Whether its deal would give away somebody's hand, or a hosted game's dice."""
        secret = is_secret(self.deal) or (self.game.players > 1 and may_hide(self.game))
        return secret and not self.position.outcome

    def end(self, ending: Ending) -> None:
        """End the game here, dropping any undone moves. The rules' own outcome comes first."""
        outcome = outcome_of(ending, self.game, self.states[: self.cursor + 1], self.departed)
        if not self.position.outcome:
            self._drop_undone()
            self.position = self.position.ended(outcome)
            self._ended = self.cursor, ending, self.position

    def reopen(self) -> None:
        """Take back the players' ending."""
        self._ended = None
        self.position = self.at(self.cursor)

    def told(self, index: int, seat: int | None) -> Announcement:
        """What a seat is told of a move. With None it is what all but its maker are told."""
        if departure := self._departures.get(index):
            return Announcement(self.whole[index], _DEPARTING[departure.kind])
        if seat is None:
            others = [n for n in range(self.game.players) if n != self.mover(index)] or [0]
            return in_common([self.told(index, other) for other in others])
        if (index, seat) not in self._told:
            before, move, after = self.at(index), self.whole[index], self.at(index + 1)
            self._told[index, seat] = told(before, move, after, seat, self.rng(index))
        return self._told[index, seat]

    def rng(self, index: int) -> Rng:
        """The generator for a move. It does not depend on the moves, so undo never reshuffles."""
        return move_rng(self.deal or self.seed, index)

    def at(self, cursor: int) -> Position:
        if self._ended and self._ended[0] == cursor:
            return self._ended[2]
        return self._positions.get(cursor) or self._keep(
            cursor, Position(self.game, self.states[cursor])
        )

    def mover(self, index: int) -> int:
        """The seat that made a move."""
        if departure := self._departures.get(index):
            return departure.seat
        with blame(self.game.id):
            return self.game.to_move(self.states[index])

    def after(self, move: str) -> Position:
        """Where a legal move, or a seat's dropping out, would lead."""
        if departure := self._departure_in(move):
            if position := self.without(departure.seat):
                return position
            raise IllegalMove("cannot play {text}: that seat cannot drop out", text=quoted(move))
        position = self.position.after(move, rng := self.rng(self.cursor))
        self.rolled |= rng.used
        return position

    def without(self, seat: int) -> Position | None:
        """Where two or more sides would play on, if a seat that has no partner dropped out."""
        with blame(self.game.id):
            sides = [team for team in checked.teams(self.game) if team[0] not in self.departed]
        possible = (seat,) in sides and len(sides) > 2 and not self.position.outcome
        return self.position.without(seat) if possible else None

    def extend(self, move: str, position: Position) -> None:
        """Go on to what `after` gave, dropping any undone moves."""
        self._drop_undone()
        if departure := self._departure_in(move):
            self._departures[self.cursor] = departure
        self.whole.append(move)
        self.states.append(position.state)
        self.cursor += 1
        self.position = self._keep(self.cursor, position)

    def recognise(self, text: str) -> list[str]:
        """The moves that were typed, each of which is legal after those before it."""
        position = self.position
        moves = position.recognise(text)
        for index, move in enumerate(moves if checked.notation(self.game) else ()):
            if index:
                position = position.after(moves[index - 1], self.rng(self.cursor + index - 1))
            if move not in position.legal or position.to_move != self.position.to_move:
                wrong = say(
                    "read_moves gave {move}, which is not a legal move of that seat's",
                    move=quoted(move),
                )
                raise PluginError(f"{self.game.id}: {wrong}")
        return moves

    def play(self, text: str) -> None:
        for move in self.recognise(text):
            self.extend(move, self.after(move))

    def play_all(self, moves: Iterable[str]) -> "Line":
        for number, move in enumerate(moves, 1):
            try:
                if self._departure_in(move):
                    self.extend(move, self.after(move))
                else:
                    self.play(move)
            except IllegalMove as error:
                raise IllegalMove("at move {number}, {error}", number=number, error=error) from None
        return self

    def seek(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.whole):
            return False
        self.position, self.cursor = self.at(cursor), cursor
        return True

    def dealt(self, deal: Deal) -> "Line":
        """The same game from another deal."""
        return Line(self.listing, self.game, deal)

    def branch(self, move: str) -> "Line":
        """A line of its own, which goes on from here with that move."""
        line = Line(self.listing, self.game, self.deal, self.board, self.seed)
        for index, made in enumerate(self.moves):
            line.extend(made, self.at(index + 1))
        line.play(move)
        return line

    def remember_win(self, rest: list[str]) -> None:
        self._win = self.moves + rest

    @property
    def known_win(self) -> list[str] | None:
        """The rest of the remembered win, if the moves so far are on it."""
        if self._win is None or self._win[: self.cursor] != self.moves:
            return None
        return self._win[self.cursor :]

    def checked_seat(self, seat: int) -> int:
        players = self.game.players
        if type(seat) is not int or not 0 <= seat < players:
            raise BadInput(
                "the seats are 0 to {players}, not {seat}", players=players - 1, seat=quoted(seat)
            )
        return seat

    def summary(self, seat: int) -> dict[str, Any]:
        position, players = self.position, self.game.players
        scene, outcome = position.scene(self.checked_seat(seat)), position.outcome
        summary: dict[str, Any] = {
            "game": self.listing.id,
            "deal": None if self.hides_deal else self.deal,
            "options": resolved(self.game),
            "moves": self.moves_known_to(seat),
            "to_move": position.to_move,
            "legal": list(position.legal) if seat == position.to_move else [],
            "places": {place.id: [piece.code for piece in place.pieces] for place in scene.places},
            "scores": [score.value for score in scene.scores] or [0] * players,
            "outcome": outcome and outcome.summary(),
        }
        if players > 1 and may_hide(self.game):  # such as the trumps, which are in no place
            summary["notes"] = [str(label.text) for label in scene.labels if label.text]
        return summary

    def moves_known_to(self, seat: int | None) -> list[str]:
        """Until the end, `?` stands for each move that is kept from the seat."""
        if self.position.outcome or self.game.players == 1 or not may_hide(self.game):
            return self.moves
        return [self.told(index, seat).move or "?" for index in range(self.cursor)]

    def _departure_in(self, move: str) -> Ending | None:
        departure = departure_in(move) if self.game.players > 2 else None
        return departure if departure and move not in self.position.legal else None

    def _drop_undone(self) -> None:
        if self.cursor < len(self.whole):
            del self.whole[self.cursor :], self.states[self.cursor + 1 :]
            self._positions = {n: p for n, p in self._positions.items() if n <= self.cursor}
            self._departures = {n: d for n, d in self._departures.items() if n < self.cursor}
            self._told, self._ended = {}, None

    def _keep(self, cursor: int, position: Position) -> Position:
        if len(self._positions) >= _REMEMBERED:
            del self._positions[next(iter(self._positions))]
        self._positions[cursor] = position
        return position


def read_board(path: Path) -> str:
    """A board file's text. `-` is standard input."""
    if str(path) == "-":
        return read_stream(sys.stdin.buffer, say("standard input"), BOARD_LIMIT)
    return read_text(path, BOARD_LIMIT)


def open_line(
    listing: Listing, options: Mapping[str, Any], deal: object = None, board: str | None = None
) -> Line:
    """A game from a deal, a board file's text, or with neither a random deal.

    Beside a board, a deal only rolls the dice. A patience's board always shuffles alike, so that a
    solution holds for it.
    """
    if board is None:
        game = listing.build(options)
        return Line(listing, game, random_deal() if deal is None else read_deal(deal))
    if not isinstance(board, str) or len(board) > BOARD_LIMIT:
        raise BadInput("a board is text, of at most 64 KiB")
    board = board.removeprefix("\ufeff")
    with blame(listing.id):
        implied = checked.board_options(listing.game, board)
    game = listing.build({**implied, **listing.values, **options})
    if not is_puzzle(game):
        return Line(listing, game, None, board, secret_deal() if deal is None else read_deal(deal))
    if deal is not None:
        raise BadInput("give a deal or a board, not both")
    return Line(listing, game, None, board)
