"""A game for a newcomer to watch."""

import attrs

from parlour._contract.game import is_puzzle
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._play.record import Record, record_of
from parlour._play.seats import default_seats
from parlour._search.computers.opponents import choose_move
from parlour._search.one_player.best_guesses import Guesser
from parlour._search.one_player.solving import Solver

_SECONDS, _LONGEST = 3.0, 800
_CAREFUL = 0.03  # seconds for a move, while there is time for care


def demonstration(line: Line, cancelled: Cancelled = never) -> Record:
    """A whole game if one is found in a few seconds, or else a game's beginning."""
    game = _patience(line, cancelled) if is_puzzle(line.game) else _contest(line, cancelled)
    return attrs.evolve(record_of(game), seats=tuple(default_seats(line.game.players)))


def _contest(line: Line, cancelled: Cancelled) -> Line:
    game, careful, stop = line.dealt(1), Stop(_SECONDS / 2), Stop(_SECONDS, cancelled)
    while not (game.position.outcome or stop() or game.cursor >= _LONGEST):
        # The first seat is the newcomer's, and so is played the better.
        better = game.position.to_move == 0 and not careful()
        level = "medium" if better else "easy"
        # It must never wait for a kernel.
        game.play(choose_move(game, level, is_compiling=True, cancelled=Stop(_CAREFUL)))
    return game


def _patience(line: Line, cancelled: Cancelled) -> Line:
    Solver(line)  # compiles off the clock
    deal, stop = 0, Stop(_SECONDS, cancelled)
    while not stop():
        found = Solver(line.dealt(deal := deal + 1)).at(0, Stop(0.5, cancelled))
        if found.verdict == "won":
            return line.dealt(deal).play_all(found.moves)
    game, guesser = line.dealt(1), Guesser()
    while game.cursor < 40 and not game.position.outcome:
        guesser.quick_search(game, Stop(0.01))
        if (move := guesser.next_move(game)) is None:
            break
        game.play(move)
    return game
