"""Hold'em by rules of thumb. A hand's strength is the share of all hands that it is better than."""

from parlour import Rng
from parlour.kit.betting import Betting
from parlour.kit.poker import bits_of, outs, strengths
from parlour_poker.game import TexasHoldem
from parlour_poker.state import CALL, CHECK, FOLD, State, raising


def beginner(game: TexasHoldem, view: State) -> str:
    """Pays to see cards with almost anything, and bets the least, with only the best hands."""
    betting = view.betting
    held = strength(bits_of(view.hands[betting.seat]), bits_of(view.board))
    if held > 0.93 and betting.raises < 2:
        return raised(game, view, 0)
    is_cheap = betting.to_call <= 2 * game.blind(view.scorecard)
    return stay(betting) if is_cheap or held > 0.45 else FOLD


def sound(game: TexasHoldem, view: State, rng: Rng) -> str:
    """Plays few hands, bets the good ones, and calls when the price is right."""
    betting = view.betting
    held = strength(bits_of(view.hands[betting.seat]), bits_of(view.board))
    if held > needed_to_raise(betting, bool(view.board)):
        return raised(game, view, 0.7)
    if not betting.to_call:
        is_bluffing = view.board and len(betting.live) == 2 and not rng.below(8)
        return raised(game, view, 0.7) if is_bluffing else CHECK
    return CALL if held > needed_to_call(betting, bool(view.board)) else FOLD


def strength(hole: int, board: int) -> float:
    """A draw counts as a middling hand, while there are cards to come."""
    made = strengths(board)[hole]
    if board.bit_count() in (0, 5) or not (count := outs(hole, board)):
        return made
    hits = count * (0.04 if board.bit_count() == 3 else 0.022)
    return max(made + (0.97 - made) * hits, min(0.85, 0.3 + 1.2 * hits))


def needed_to_raise(betting: Betting, has_board: bool) -> float:
    """It takes more with each raise before, and with each rival."""
    rivals = len(betting.live) - 1
    share = 0.32 / rivals**0.5 if has_board else 1.8 / rivals**0.7
    return float(1 - share * 0.25**betting.raises)


def needed_to_call(betting: Betting, has_board: bool) -> float:
    """It takes more as the call grows beside the pot, and with each raise before."""
    price = betting.to_call / (betting.pot + betting.to_call)
    if has_board:
        share = (0.85 - 1.35 * price) * 0.5 ** (betting.raises - 1)
    else:
        share = (1.25 - 2.2 * price) * 0.5 ** (betting.raises - 1)
    return float(1 - max(0.025, share / (len(betting.live) - 1) ** 0.2))


def stay(betting: Betting) -> str:
    return CALL if betting.to_call else CHECK


def raised(game: TexasHoldem, view: State, share: float) -> str:
    """The raise that is nearest to that share of the pot, or a call if there is none."""
    wanted, totals = view.betting.pot_raise(share), game.raises(view)
    return raising(min(totals, key=lambda n: abs(n - wanted))) if totals else stay(view.betting)
