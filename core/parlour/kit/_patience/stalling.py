"""Whether all that is left of a patience is to turn its stock round and round."""

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour.kit._piles.spread import Spread
from parlour.kit._piles.transfers import DRAW, REDEAL

_MOST_POSITIONS = 300


def only_turns(game: AnyGame, state: object) -> bool:
    """It is said only once the whole stock has been seen, and so gives no card away.

    Other moves may be left, if they only go to and fro and none brings a card into play.
    """
    if not (isinstance(state, Spread) and any(state.group("stock") + state.group("waste"))):
        return False
    if not state.redeals and any(state.group("stock")):
        return False
    start, seen, waiting, turns = _standing(state), {game.key(state)}, [state], False
    while waiting:
        here = waiting.pop(0)
        for move in () if game.outcome(here) else game.moves(here):
            after = game.apply(here, move, rng := Rng("turning"))
            turns |= move in (DRAW, REDEAL)
            if rng.used or any(now < was for now, was in zip(_standing(after), start, strict=True)):
                return False
            if (key := game.key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return False
    return turns


def _standing(state: Spread) -> tuple[int, int, int]:
    """The cards to be drawn, those face down on the table, and those that are not home."""
    talon = sum(map(len, state.group("stock") + state.group("waste")))
    hidden = sum(not card.face_up for pile in state.group("t") + state.group("r") for card in pile)
    return talon, hidden, -sum(map(len, state.group("f")))
