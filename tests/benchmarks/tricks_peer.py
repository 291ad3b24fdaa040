"""A rule-of-thumb player of Spades. It sees its own view, and remembers the play."""

from parlour_spades.game import bid_of

from parlour.kit.cards import pack


def height(card):
    return 14 if card.rank == 1 else card.rank


class Thumb:
    """Counts winners to bid, cashes them, trumps low, covers a nil, and then avoids bags."""

    def __init__(self, game, view):
        self.game, self.view, self.seat = game, view, game.to_move(view)
        self.hand, self.trick = view.hands[self.seat], view.trick.cards
        seen = {card.code for card in (*self.hand, *view.played())}
        self.out = [card for card in pack() if card.code not in seen]
        self.last = len(self.trick) == game.players - 1

    def move(self):
        if self.game.is_calling(self.view):
            return self.call()
        cards = sorted(self.game.playable(self.view, self.hand), key=height)
        return (self.follow(cards) if self.trick else self.lead(cards)).code

    def length(self, suit):
        return sum(card.suit == suit for card in self.hand)

    def higher_out(self, card):
        return sum(c.suit == card.suit and height(c) > height(card) for c in self.out)

    def lower_out(self, card):
        return sum(c.suit == card.suit and height(c) < height(card) for c in self.out)

    def split(self, cards):
        """Those that would lose the trick so far, and those that would win it."""
        best = max(self.game.strength(self.view, card) for card in self.trick)
        winners = [card for card in cards if self.game.strength(self.view, card) > best]
        return [card for card in cards if card not in winners], winners

    def call(self):
        spades = [height(card) for card in self.hand if card.suit == "S"]
        tricks = sum(len(spades) > 14 - high for high in spades if high >= 12)
        tricks += max(0, len(spades) - 3)
        for suit in "HDC":
            highs = [height(card) for card in self.hand if card.suit == suit]
            tricks += (14 in highs) + 0.8 * (13 in highs and 2 <= len(highs) <= 5)
            tricks += 0.3 * (12 in highs and 3 <= len(highs) <= 4)
            tricks += 0.7 * (len(highs) <= 1 and len(spades) >= 3)
        low = max(spades, default=0) < 11 and sum(height(card) > 10 for card in self.hand) <= 2
        if tricks < 1 and low and bid_of(self.view, self.seat + 2) != 0:
            return "nil"
        return str(min(13, max(1, round(tricks))))

    def is_nil(self, seat):
        return bid_of(self.view, seat) == 0 and not self.view.won(seat % 4)

    def needs(self, seat):
        side = [n for n in self.game.side(seat % 4) if bid_of(self.view, n)]
        return sum(bid_of(self.view, n) - len(self.view.won(n)) for n in side)

    def wants_tricks(self):
        can_set = self.needs(self.seat + 1) >= max(1, len(self.hand) - 1)
        wanted = self.needs(self.seat) > 0 or self.is_nil(self.seat + 2) or can_set
        return wanted and not self.is_nil(self.seat)

    def lead(self, cards):
        if not self.wants_tricks():
            return min(cards, key=lambda card: (not self.higher_out(card), self.lower_out(card)))
        if masters := [card for card in cards if not self.higher_out(card)]:
            return min(masters, key=lambda card: card.suit == "S")
        if self.is_nil(self.seat + 2):
            return cards[-1]
        return min(cards, key=lambda card: (card.suit == "S", self.length(card.suit)))

    def follow(self, cards):
        losers, winners = self.split(cards)
        holder = self.game.winner(self.view)
        partners = holder == (self.seat + 2) % 4
        if not self.wants_tricks() or (self.is_nil(holder) and not partners):
            return losers[-1] if losers else winners[-1] if self.last else winners[0]
        held = self.trick[(holder - self.view.trick.leader) % 4]
        safe = partners and not self.is_nil(holder) and (self.last or not self.higher_out(held))
        if safe or not winners:
            return min(cards, key=lambda card: card.suit == "S")
        masters = [card for card in winners if not self.higher_out(card)]
        trumping = winners[0].suit != self.trick[0].suit
        return masters[0] if masters and not (self.last or trumping) else winners[0]
