"""A hint for a patience that looks at no hidden card."""

from collections import Counter

from parlour._base.blame import blame
from parlour._base.files import MIB
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._play.line import Line
from parlour._search.generic.best_first import best_first, cost_of

_GUESSES, _SECONDS = 4, 0.008
_RECALLED = 200


def fair_hint(line: Line) -> str | None:
    """The move that does best over a few guesses, of those that lead somewhere new."""
    game, view, votes = line.game, line.position.view(0), Counter[str]()
    with blame(game.id):
        states = line.states[: line.cursor + 1][-_RECALLED:]
        played = {game.key(game.view(state, 0)) for state in states}
        for number in range(_GUESSES):
            state = game.guess(view, rng := Rng(f"hint {line.cursor} {number}"))
            steps = {text: game.apply(state, m, rng) for text, m in line.position.legal.items()}
            fresh = [text for text in steps if game.key(game.view(steps[text], 0)) not in played]
            if not fresh:
                continue
            stale = {game.key(steps[text]) for text in steps if text not in fresh}
            found = best_first(
                game, state, lambda n: Rng(f"{n}"), Stop(_SECONDS), 16 * MIB, avoid=stale
            )
            cheapest = min(fresh, key=lambda text: cost_of(game, steps[text], 1))
            votes[next(iter(found.moves or found.guess), cheapest)] += 1
    return max(votes, key=votes.__getitem__, default=None)
