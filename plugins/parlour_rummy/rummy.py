"""The rules of basic rummy."""

import attrs

from parlour import Entry, Rng, option, say
from parlour.kit.cards import Cards, by_suit, reshuffled
from parlour.kit.melds import bits, pips
from parlour.kit.tables import on_record
from parlour_rummy import table
from parlour_rummy.melding import OpenRummy
from parlour_rummy.state import DRAW, TAKE, State


@attrs.frozen
class Rummy(OpenRummy):
    """Two players get ten cards each, three or four get seven, and five or six get six. One card
    starts the discards. Be first to get rid of your hand, mostly in melds: sets of three or four
    of a rank, and runs of three or more in a suit. Aces are low.

    On your turn:

    - Draw from the stock, or take the top discard.
    - Put down any melds that you wish, and lay off cards that fit anybody's melds.
    - Discard, if you have a card left. It may not be one that you have just taken.

    # Scoring

    Whoever goes out scores the cards left in the other hands: 1 for an ace, 10 for a court card
    and any other its number. Going out in one turn, with nothing put down before, is going rummy,
    and scores double. The first to 100 wins between two players, and each further player up to
    five adds 50 to that.

    # Rulings

    - You may discard the card that you have just taken if it is your last.
    - When the stock runs out, all the discards but the top one are shuffled to make another.
    - A hand is blocked when the second stock runs out, or once a discard has been taken 50 times.
      The lowest hand then scores what each other hand has more than it.
    - A match also ends after 30 hands, and the highest total wins.
    """

    id = "rummy"
    blurb = "Put down sets and runs, add to anybody's, and be first out of cards."
    other_names = ("Basic Rummy", "Straight Rummy", "Rum")

    players: int = option(2, "Seats at the table.", between=(2, 6))
    target: int = option(
        lambda game: 50 * min(game.players, 5), "The total that wins the match.", between=(1, 500)
    )
    rummy_doubles: bool = option(True, "Going out in one turn scores double.")
    one_meld_a_turn: bool = option(False, "Only one new meld may be put down in a turn.")
    meld_first: bool = option(False, "You may lay off only once you have put down a meld.")
    block: bool = option(False, "There is no second stock: the hand ends with the first.")

    def hand_size(self) -> int:
        return {2: 10, 3: 7, 4: 7}.get(self.players, 6)

    def openings(self, state: State) -> list[str]:
        return [DRAW, TAKE]

    def begin_turn(self, state: State, move: str, rng: Rng) -> State:
        if move == TAKE:
            return state.taking()
        if not state.stock:
            old, top = state.discards[:-1], state.discards[-1:]
            state = state._replace(stock=reshuffled(old, rng), discards=top, recycled=old)
        return state.drawing()

    def may_meld(self, state: State) -> bool:
        return not (self.one_meld_a_turn and state.has_melded)

    def may_lay_off(self, state: State) -> bool:
        return not self.meld_first or bool(state.laid[state.seat])

    def is_last_stock(self, state: State) -> bool:
        return self.block or bool(state.recycled)

    def is_blocked(self, state: State) -> bool:
        return (not state.stock and self.is_last_stock(state)) or super().is_blocked(state)

    def scores(self, state: State) -> list[Entry]:
        counts = [pips(bits(hand)) for hand in state.hands]
        shown = [_left(seat, hand) for seat, hand in enumerate(state.hands) if hand]
        if state.hand:
            lowest = [seat for seat, count in enumerate(counts) if count == min(counts)]
            points = sum(counts) - self.players * min(counts)
            return [*shown, Entry(lowest, points, say("Lowest in a blocked hand"))]
        if self.rummy_doubles and state.laid_now == len(state.laid[state.seat]):
            why = say("Rummy: twice {points}", points=sum(counts))
            return [*shown, Entry(state.seat, 2 * sum(counts), why)]
        return [*shown, Entry(state.seat, sum(counts), say("Went out"))]

    def estimate(self, state: State, seat: int) -> float:
        held = (pips(bits(hand)) / 4 for hand in state.hands)
        standing = [total - n for total, n in zip(state.scorecard.totals, held, strict=True)]
        return standing.pop(seat) - max(standing)

    def looks(self, view: State) -> table.Looks:
        return table.Looks(can_restock=not self.is_last_stock(view))


def _left(seat: int, hand: Cards) -> Entry:
    why = say("Left in hand: {points}", points=pips(bits(hand)))
    return Entry(seat, None, why, on_record(by_suit(hand)))
