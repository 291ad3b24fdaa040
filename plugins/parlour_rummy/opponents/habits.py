"""A beginner's play, and the rules of thumb of a sound player."""

from collections.abc import Sequence

from parlour import Rng
from parlour.kit.cards import Card, Cards
from parlour.kit.melds import arrange, bit, bits, completing, deadwood, melded
from parlour_rummy.five_hundred import FiveHundredRummy
from parlour_rummy.gin import GinRummy
from parlour_rummy.melding import OpenRummy, codes_of, meld_move
from parlour_rummy.state import KNOCK, LAY, TAKE, State

_CARDS_FOR_ONE = 3
_PAIR = 4  # in pips, what it is worth to be one card short of a meld


def gin_move(game: GinRummy, view: State, rng: Rng, is_beginner: bool) -> str:
    """Take a discard that melds, keep pairs, throw high cards, and knock as soon as possible."""
    moves, hand = game.moves(view), bits(view.hand)
    if not view.has_drawn:
        top = bit(view.discards[-1])
        is_wanted = melded(hand | top) & top or game.knocks(view.taking())
        return TAKE if is_wanted and TAKE in moves else next(m for m in moves if m != TAKE)
    if knocks := game.knocks(view):
        return f"{KNOCK}:{min(knocks, key=lambda code: deadwood(hand ^ bit(Card.parse(code))))}"
    return _discard(arrange(view.hand).loose, moves, rng, is_beginner)


def open_move(game: OpenRummy, view: State, rng: Rng, is_beginner: bool) -> str:
    """The same where melds go on the table, as they do at the first chance."""
    moves = game.moves(view)
    if view.has_drawn:
        loose = arrange(view.hand, high_aces=game.high_aces).loose
        return next_play(game, view) or _discard(loose, moves, rng, is_beginner)
    takes = [TAKE] if is_beginner else [move for move in moves if move.startswith(TAKE)]
    gains = {move: _gain(game, view, move) for move in takes}
    best = max(takes, key=gains.__getitem__)
    return best if gains[best] > 0 and not (is_beginner and rng.below(2)) else moves[0]


def next_play(game: OpenRummy, view: State) -> str | None:
    """A meld or a lay-off on the way to the least deadwood, if there is one."""
    plays = game.plays(view)
    if not plays:
        return None
    onto = view.melds if game.may_lay_off(view) else ()
    melds, laid_off, _ = arrange(view.hand, onto, high_aces=game.high_aces)
    wanted, codes = set(map(meld_move, melds)), {card.code for card in laid_off}
    fitting = [p for p in plays if p in wanted or (p.startswith(LAY) and codes_of(p)[0] in codes)]
    if len(fitting) < 2 and (fitting or not view.owes):
        return next(iter(fitting), None)

    def left(play: str) -> int:
        after = game.laying(view, play)
        return arrange(after.hand, after.melds, high_aces=game.high_aces).deadwood

    return min(fitting or plays, key=left)


def played_out(game: OpenRummy, view: State) -> State:
    """The state once the seat to move has put down all that it can."""
    while play := next_play(game, view):
        view = game.laying(view, play)
    return view


def _gain(game: OpenRummy, view: State, move: str) -> int:
    """A take pays if it lets a card be put down for every few that come with it."""
    depth = game.depth(view, move) if isinstance(game, FiveHundredRummy) else 1
    laid = played_out(game, view.taking(depth)).laid_now - played_out(game, view).laid_now
    return _CARDS_FOR_ONE * laid - (depth - 1)


def _discard(loose: Cards, moves: Sequence[str], rng: Rng, is_beginner: bool) -> str:
    cards = [card for card in loose if card.code in moves]
    if not cards:
        return next(move for move in moves if ":" not in move)
    if is_beginner:
        return rng.choice(cards).code
    held = bits(loose)
    outs = completing(held)
    return max(cards, key=lambda c: c.rank - _PAIR * (completing(held ^ bit(c)) != outs)).code
