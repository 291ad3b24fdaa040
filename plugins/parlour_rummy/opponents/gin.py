"""Strong gin: count the cards that would help each hand, and play out the choice to knock."""

from parlour import Rng, Stop
from parlour.kit.cards import Card, pack
from parlour.kit.melds import (
    among,
    arrange,
    bit,
    completing,
    deadwood,
    each_bit,
    highest,
    melded,
    pips,
)
from parlour_rummy.gin import FIRST_STOCK, WALL, GinRummy
from parlour_rummy.opponents.counting import CODES, Count
from parlour_rummy.state import KNOCK, TAKE, State

_DRAWS, _DRAWS_LOST = 3.5, 0.15  # that a pair has to fill, and how many fewer for each card drawn
_DANGER = 12.0  # in pips, the cost of giving the rival a meld
_LOOSE = 2.0  # the cost of a loose card, on top of its pips
_SHOWING = 2.0  # the cost of taking a discard in the rival's sight
_LOW = 4  # the highest discard that can be worth taking without a meld
_SAMPLES = 120
_PACK = pack()


def best_move(game: GinRummy, view: State, rng: Rng, stop: Stop) -> str:
    moves, judge = game.moves(view), _Judge(game, view)
    hand = judge.count.hand
    if not view.has_drawn:
        other = next(move for move in moves if move != TAKE)
        if TAKE not in moves or len(view.stock) == WALL:
            return moves[0]
        return TAKE if judge.wants(bit(view.discards[-1]), stop) else other
    cards = [bit(card) for card in view.hand if card != view.taken]
    discard = min(cards, key=lambda card: judge.cost(hand ^ card) + judge.risk(card))
    if not (knocks := game.knocks(view)):
        return CODES[discard]
    knock = min((bit(Card.parse(code)) for code in knocks), key=lambda c: deadwood(hand ^ c))
    if deadwood(hand ^ knock) and len(view.stock) > WALL + 1:
        totals, lead = view.scorecard.totals, 0.0
        for _ in range(_SAMPLES):
            if stop():
                break
            rival, stock = judge.sample(rng)
            # Points beyond the end of the match are worth nothing.
            most, least = game.target - totals[view.seat], totals[1 - view.seat] - game.target
            waiting = judge.waiting(hand ^ discard, discard, rival, stock)
            lead += max(least, min(most, waiting))
            lead -= max(least, min(most, judge.knocking(hand ^ knock, rival)))
        if lead > 0:
            return CODES[discard]
    return f"{KNOCK}:{CODES[knock]}"


class _Judge:
    def __init__(self, game: GinRummy, view: State) -> None:
        self.game, self.limit, self.count = game, game.limit(view), Count.of(view)
        self.unseen = list(each_bit(self.count.unseen))
        self.turns = len(view.discards) // 2  # about how many cards the rival has drawn
        self.draws = max(1, _DRAWS - _DRAWS_LOST * (FIRST_STOCK - len(view.stock)))
        self.hidden = game.hand_size() - self.count.rivals.bit_count()

    def cost(self, hand: int) -> float:
        """The burden of ten cards, less what the draws to come are likely to take off it."""
        now, gains = _burden(hand), 0.0
        for card in each_bit(completing(hand) & self.count.unseen):
            gains += max(0, now - _burden(_thrown(hand | card)[0]))
        return now - self.draws * gains / len(self.unseen)

    def risk(self, card: int) -> float:
        return _DANGER * self.count.danger(card, self.hidden / len(self.unseen))

    def wants(self, top: int, stop: Stop) -> bool:
        """Whether the discard does more for the hand than an average card of the stock."""
        hand = self.count.hand
        if deadwood(_thrown(hand | top, top)[0]) <= self.limit < deadwood(hand):
            return True
        if not melded(hand | top) & top and pips(top) > _LOW:
            return False
        drawing = []
        for card in self.unseen:
            drawing.append(self._after(hand | card, hand | card))
            if stop():
                return bool(melded(hand | top) & top)
        return self._after(hand | top, hand) + _SHOWING < sum(drawing) / len(drawing)

    def sample(self, rng: Rng) -> tuple[int, list[int]]:
        """A rival's hand that has been improved for as many turns as the real one, and a stock."""
        cards, known = rng.shuffled(self.unseen), self.count.rivals
        rival = known + sum(cards[: self.hidden])
        for card in cards[self.hidden :][: self.turns]:
            better = _thrown(rival | card, known)[0]
            if deadwood(better) > self.limit:  # or else it would have knocked
                rival = better
        return rival, rng.shuffled(card for card in cards if not card & rival)

    def knocking(self, knocker: int, defender: int) -> int:
        """What a knock scores for the knocker."""
        left, against = deadwood(knocker), deadwood(defender)
        if not left:
            return against + self.game.gin_bonus
        if defender & completing(melded(knocker)):
            melds = arrange(among(_PACK, knocker)).melds
            against = arrange(among(_PACK, defender), melds).deadwood
        return against - left - self.game.undercut_bonus * (against <= left)

    def waiting(self, hand: int, top: int, rival: int, stock: list[int]) -> int:
        """What it scores to play on for gin or an undercut, against a rival who knocks at once."""
        while len(stock) > WALL:
            rival, top = _turn(rival, top, stock)
            if deadwood(rival) <= self.limit:
                return -self.knocking(rival, hand)
            if len(stock) > WALL:
                hand, top = _turn(hand, top, stock)
                left = deadwood(hand)
                if not left or (left <= self.limit and len(stock) <= WALL + 1):
                    return self.knocking(hand, rival)
        return 0

    def _after(self, hand: int, free: int) -> float:
        """The cost of eleven cards, once the best of the `free` ones has been discarded."""
        loose = free & ~melded(hand)
        return min(self.cost(hand ^ card) for card in each_bit(loose or free))


def _burden(hand: int) -> float:
    loose = hand ^ melded(hand)
    return pips(loose) + _LOOSE * loose.bit_count()


def _thrown(hand: int, kept: int = 0) -> tuple[int, int]:
    """The hand without its highest loose card, and that card."""
    card = highest(hand & ~melded(hand) & ~kept)
    card = card or min(each_bit(hand & ~kept), key=lambda card: deadwood(hand ^ card))
    return hand ^ card, card


def _turn(hand: int, top: int, stock: list[int]) -> tuple[int, int]:
    if melded(hand | top) & top and deadwood((after := _thrown(hand | top, top))[0]) < deadwood(
        hand
    ):
        return after
    return _thrown(hand | stock.pop())
