"""One decision: searching ever deeper until the result is proved or the time is up."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

from parlour import Rng, Stop
from parlour_lancelot.lancelot import Lancelot, Move, State
from parlour_lancelot.opponent.encoding import blank, decode, encode
from parlour_lancelot.opponent.ordering import list_moves, next_move
from parlour_lancelot.opponent.position import DEEPEST
from parlour_lancelot.opponent.search import PROVEN, SEARCH, WIN, value_of
from parlour_lancelot.weights import CROWD, DUEL

_GLANCE = 0.004  # seconds between looks at the stop signal


class Search:
    """A search for the seat to move, through at most that many positions."""

    def __init__(self, game: Lancelot, state: State, rng: Rng, positions: int = 2**62) -> None:
        self.game, self.position, self.search = game, encode(game, state), blank(SEARCH)
        self.value = self.depth = 0
        search, ordering = self.search, self.search.ordering
        search.hero, search.limit = state.turns.seat, positions
        for name, weights in (DUEL if game.players == 2 else CROWD).items():
            search.weights[name] = weights
        # Chance settles which of several equal moves comes first, so that games differ.
        ordering["shuffled"][: game.size] = rng.shuffled(range(game.size))
        ordering["history"][search.hero, : game.size**2] = [rng.below(8) for _ in state.board]
        search.move = next_move(ordering, 0, list_moves(self.position, ordering, -1, False))

    def deepen(self) -> Move:
        """The best move. A pass that is cut short still counts, as it tries the leader first."""
        search = self.search
        while self.depth < DEEPEST - 1 and abs(self.value) < PROVEN:
            value = value_of(self.position, search, 1, self.depth + 1, -WIN, WIN)
            if search.positions > search.limit:
                break
            self.value, self.depth = value, self.depth + 1
        return decode(self.game, search.move)

    def until(self, stop: Stop) -> Move:
        """Deepen in a thread, since a kernel can neither read the clock nor hear Ctrl-C."""
        with ThreadPoolExecutor(1) as pool:
            try:
                thinking = pool.submit(self.deepen)
                while not (thinking.done() or stop()):
                    wait([thinking], min(_GLANCE, stop.seconds_left))
            finally:
                self.search.limit = 0
        return thinking.result()


@cache
def warm_up() -> None:
    """Compile or load every kernel, by thinking a little."""
    game, rng = Lancelot(), Rng("warm-up")
    Search(game, game.apply(game.setup(rng), game.grid.squares[0], rng), rng, 100).deepen()
