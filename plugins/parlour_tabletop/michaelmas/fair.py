"""The cards, the bidding and the draft."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from parlour import Outcome, Picture, Rng, counted
from parlour.kit.decks import read_deck
from parlour.kit.matches import ranked
from parlour.kit.resources import Resources

ROUNDS, PICKS = 6, 2
_START, _SALE = Resources(apples=1, honey=1, wool=1, coins=5), Resources(coins=2)


class Card(NamedTuple):
    name: str
    kind: str
    picture: Picture
    late: bool = False
    apples: int = 0
    honey: int = 0
    wool: int = 0
    coins: int = 0
    points: int = 0


CARDS = read_deck(Path(__file__).with_name("cards.csv"), Card)
GOODS_ON = [Resources(apples=c.apples, honey=c.honey, wool=c.wool, coins=c.coins) for c in CARDS]


class Move(NamedTuple):
    """`bid-3` is of coins. `keep-2` and `sell-2` are of the market's second card."""

    verb: str
    number: int

    def __str__(self) -> str:
        return f"{self.verb}-{self.number}"


class Stall(NamedTuple):
    """All that one player has. `harvest` is what its farms give each round."""

    goods: Resources = _START
    harvest: Resources = Resources()
    points: int = 0

    def can_keep(self, card: int) -> bool:
        return CARDS[card].kind != "prize" or self.goods.covers(GOODS_ON[card])

    def keeping(self, card: int) -> "Stall":
        goods, shown, kind = self.goods, GOODS_ON[card], CARDS[card].kind
        return Stall(
            goods + shown if kind == "basket" else goods - shown if kind == "prize" else goods,
            self.harvest + shown if kind == "farm" else self.harvest,
            self.points + CARDS[card].points,
        )

    def given(self, goods: Resources) -> "Stall":
        return self._replace(goods=self.goods + goods)

    def promise(self, rounds: int, picks: int) -> float:
        """Goods are worth most while there are picks left in which to spend them."""
        stock = [
            self.goods[g] + self.harvest[g] * max(0, rounds - 1)
            for g in ("apples", "honey", "wool")
        ]
        usable = min(sum(min(each, 1 + picks) for each in stock), 2.2 * picks)
        coins = self.goods["coins"] + self.harvest["coins"] * max(0, rounds - 1)
        leftovers = (self.goods.total + self.harvest.total * rounds) / 3
        return self.points + leftovers + 0.95 * usable + 0.3 * min(coins, 2 * picks, 8)


class State(NamedTuple):
    """The `deck` is kept in order and drawn from at random, so that nothing is hidden."""

    stalls: tuple[Stall, ...]
    deck: tuple[int, ...]
    round: int = 0
    market: tuple[int | None, ...] = ()
    bids: tuple[tuple[int, int], ...] = ()  # each seat and its bid, as they were made
    queue: tuple[int, ...] = ()  # the seats that are still to take a card

    @classmethod
    def dealt(cls, players: int, rng: Rng) -> "State":
        return cls((Stall(),) * players, tuple(range(len(CARDS)))).laid_out(rng)

    @property
    def seat(self) -> int:
        return self.queue[0] if self.queue else (self.round + len(self.bids)) % len(self.stalls)

    def moves(self) -> list[Move]:
        stall = self.stalls[self.seat]
        if not self.queue:
            taken = {bid for _, bid in self.bids if bid}
            return [Move("bid", n) for n in range(stall.goods["coins"] + 1) if n not in taken]
        cards = [(n, card) for n, card in enumerate(self.market, 1) if card is not None]
        keeps = [Move("keep", n) for n, card in cards if stall.can_keep(card)]
        return keeps + [Move("sell", n) for n, _ in cards]

    def after(self, move: Move, rng: Rng) -> "State":
        if move.verb == "bid":
            return self._bidding(move.number)
        stalls, market, seat = list(self.stalls), list(self.market), self.seat
        card, market[move.number - 1] = market[move.number - 1] or 0, None
        stalls[seat] = (
            stalls[seat].keeping(card) if move.verb == "keep" else stalls[seat].given(_SALE)
        )
        if queue := self.queue[1:]:
            return self._replace(stalls=tuple(stalls), market=tuple(market), queue=queue)
        harvested = tuple(stall.given(stall.harvest) for stall in stalls)
        return State(harvested, self.deck, self.round + 1).laid_out(rng)

    def laid_out(self, rng: Rng) -> "State":
        if self.round == ROUNDS:
            return self
        cards = [card for card in self.deck if CARDS[card].late == (self.round >= ROUNDS // 2)]
        market = sorted(rng.shuffled(cards)[: PICKS * len(self.stalls) + 1])
        deck = tuple(card for card in self.deck if card not in market)
        return self._replace(deck=deck, market=tuple(market))

    def scores(self) -> list[int]:
        is_over = self.round == ROUNDS
        return [stall.points + is_over * (stall.goods.total // 3) for stall in self.stalls]

    def outcome(self) -> Outcome | None:
        if self.round < ROUNDS:
            return None
        scores = self.scores()
        return ranked(scores, counted(max(scores), "1 point", "{count} points"))

    def lead(self, seat: int) -> float:
        """Over the rivals, once the market has been shared out greedily.

        Otherwise a bid would seem a mere loss, and a seat that had just chosen would seem ahead.
        """
        state = self
        while state.round < ROUNDS and not state.queue:
            state = state._bidding(0)
        stalls, left = list(state.stalls), {card for card in state.market if card is not None}
        rounds = ROUNDS - state.round
        picks = PICKS * max(0, rounds - 1)
        for turn, chooser in enumerate(state.queue):
            stall, later = stalls[chooser], picks + (chooser in state.queue[turn + 1 :])
            choices = (_taking(stall, card, rounds, later) for card in (*left, None))
            _, card, stalls[chooser] = max(choices, key=lambda each: each[0])
            left -= {card}
        worths = [stall.promise(rounds, picks) for stall in stalls]
        return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)

    def _bidding(self, amount: int) -> "State":
        bids = (*self.bids, (self.seat, amount))
        if len(bids) < len(self.stalls):
            return self._replace(bids=bids)
        order = tuple(seat for seat, _ in sorted(bids, key=lambda bid: -bid[1]))
        stalls, price = list(self.stalls), dict(bids)[order[0]]
        stalls[order[0]] = stalls[order[0]].given(Resources(coins=-price))
        stalls[order[-1]] = stalls[order[-1]].given(Resources(coins=price))
        return self._replace(stalls=tuple(stalls), bids=bids, queue=order * PICKS)


@lru_cache(maxsize=20_000)  # search meets the same few stalls again and again
def _taking(
    stall: Stall, card: int | None, rounds: int, picks: int
) -> tuple[float, int | None, Stall]:
    """What comes of keeping the card, or else of selling one: a promise, any card, and a stall."""
    kept = card if card is not None and stall.can_keep(card) else None
    after = stall.given(_SALE) if kept is None else stall.keeping(kept)
    return after.promise(rounds, picks), kept, after
