"""The `medium` opponent, which plays by rules of thumb and remembers what has gone."""

from collections.abc import Sequence

from parlour.kit.cards import Card
from parlour.kit.tricks import Round
from parlour_hearts.evaluation import height
from parlour_hearts.game import Hearts
from parlour_hearts.passing import worst_of

_QUEEN = "QS"
_NO_SIGN_OF_A_MOON = (0, 1, 2, 13, 14)  # points


class Habits:
    """Shed the dangerous cards, smoke out the queen, duck high, and try to stop a moon."""

    def __init__(self, game: Hearts, view: Round) -> None:
        self._game, self._view, self._seat = game, view, game.to_move(view)
        self._hand, self._trick = view.hands[self._seat], view.trick.cards
        seen = {card.code for card in (*self._hand, *view.played())}
        self._out = [card for card in game.cards() if card.code not in seen]
        self._queen_is_out = _QUEEN not in seen

    def move(self) -> object:
        if self._game.is_calling(self._view):
            return worst_of(self._hand, self._wish_to_pass)
        cards = sorted(self._game.playable(self._view, self._hand), key=height)
        return (self._follow(cards) if self._trick else self._lead(cards)).code

    def _wish_to_pass(self, card: Card) -> int:
        if card.suit == "S":
            return 30 + height(card) if height(card) >= 12 and self._length("S") < 5 else 0
        return height(card) + 2 * (card.suit == "H") + 4 * (self._length(card.suit) <= 2)

    def _lead(self, cards: Sequence[Card]) -> Card:
        masters = [card for card in cards if card.suit == "H" and self._is_master(card)]
        if masters and self._shooter() is not None:
            return masters[0]
        high_spades = [card for card in self._hand if card.suit == "S" and height(card) >= 12]
        spades = [card for card in cards if card.suit == "S"]
        if spades and not high_spades and self._queen_is_out:
            return spades[-1]

        def risk(card: Card) -> tuple[bool, int, int]:
            lower = sum(c.suit == card.suit and height(c) < height(card) for c in self._out)
            return card in high_spades or self._is_master(card), lower, self._length(card.suit)

        return min(cards, key=risk)

    def _follow(self, cards: Sequence[Card]) -> Card:
        game, view, trick = self._game, self._view, self._trick
        best = max(game.strength(view, card) for card in trick)
        winners = [card for card in cards if game.strength(view, card) > best]
        losers = [card for card in cards if card not in winners]
        clean, last = not any(map(game.worth, trick)), len(trick) == game.players - 1
        if (shooter := self._shooter()) is not None:
            return winners[-1] if winners and not clean else self._deny(shooter, cards)
        if queen := [card for card in losers if card.code == _QUEEN]:
            return queen[0]
        if cards[0].suit != trick[0].suit:
            return max(cards, key=self._wish_to_shed)
        winners = [card for card in winners if card.code != _QUEEN] or losers or winners
        if clean and (last or not view.tricks):
            return winners[-1]
        return losers[-1] if losers else winners[-1] if last else winners[0]

    def _wish_to_shed(self, card: Card) -> tuple[bool, int]:
        fears_queen = card.code in ("KS", "AS") and self._queen_is_out
        return fears_queen, height(card) + 3 * (card.suit == "H")

    def _shooter(self) -> int | None:
        """Another seat that has taken every point so far."""
        points = [self._game.taken(self._view, seat) for seat in range(self._game.players)]
        seat = points.index(max(points))
        alone = points[seat] == sum(points) and seat != self._seat
        return seat if alone and points[seat] not in _NO_SIGN_OF_A_MOON else None

    def _deny(self, shooter: int, cards: Sequence[Card]) -> Card:
        """A point if the shooter has lost this trick, and otherwise none."""
        game, view = self._game, self._view
        has_played = (shooter - view.trick.leader) % game.players < len(self._trick)
        lost = has_played and game.winner(view) != shooter
        return min(cards, key=lambda card: bool(game.worth(card)) != lost)

    def _length(self, suit: str) -> int:
        return sum(card.suit == suit for card in self._hand)

    def _is_master(self, card: Card) -> bool:
        return not any(c.suit == card.suit and height(c) > height(card) for c in self._out)
