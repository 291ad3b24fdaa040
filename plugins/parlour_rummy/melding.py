"""What rummy and 500 rummy share: melds go on the table, and anybody may add to them."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from parlour import Entry, Gesture, Refusal, Rng, Scene, say
from parlour.kit.cards import Card, Cards
from parlour.kit.melds import bit, bits, extending, in_order, is_meld, melds_in
from parlour.kit.words import listed, the_card
from parlour_rummy import table
from parlour_rummy.base import MOST_TAKES, AnyRummy, just_taken, last_play
from parlour_rummy.state import DRAW, LAY, MELD, PASS, State

_DISCARD = "discard"


def meld_move(cards: Cards) -> str:
    return f"{MELD}:{','.join(card.code for card in cards)}"


def codes_of(move: str) -> list[str]:
    """The cards that a meld, a lay-off or a discard gives up."""
    return (move.split(":")[1] if ":" in move else move).split(",")


class OpenRummy(AnyRummy):
    high_aces: ClassVar[bool] = False

    @abstractmethod
    def openings(self, state: State) -> list[str]:
        """The ways to begin a turn."""

    @abstractmethod
    def begin_turn(self, state: State, move: str, rng: Rng) -> State:
        """The state after one of the `openings`."""

    @abstractmethod
    def scores(self, state: State) -> list[Entry]:
        """The entries for a hand that has ended."""

    def is_blocked(self, state: State) -> bool:
        """Whether the hand ends after this discard, though nobody is out."""
        return state.takes >= MOST_TAKES

    def may_meld(self, state: State) -> bool:
        return True

    def may_lay_off(self, state: State) -> bool:
        return True

    def plays(self, state: State) -> list[str]:
        """The melds and lay-offs that the seat to move can make."""
        melds = melds_in(state.hand, high_aces=self.high_aces) if self.may_meld(state) else []
        found = [meld_move(meld) for meld in melds if not state.owes or state.taken in meld]
        cards = [card for card in state.hand if not state.owes or card == state.taken]
        for number, meld in enumerate(state.melds if self.may_lay_off(state) else (), 1):
            ends = extending(bits(meld), self.high_aces)
            found += (f"{LAY}:{card.code}:{number}" for card in cards if bit(card) & ends)
        return found

    def moves(self, state: State) -> Sequence[str]:
        if not state.has_drawn:
            return self.openings(state)
        return self.plays(state) + ([] if state.owes else self.discardable(state))

    def apply(self, state: State, move: str, rng: Rng) -> State:
        if not state.has_drawn:
            return self.begin_turn(state, move, rng)
        is_discard, cards = ":" not in move, state.giving_up(codes_of(move))[1]
        state = state.discarding(move) if is_discard else self.laying(state, move)
        if not state.hand or (is_discard and self.is_blocked(state)):
            return self.end_hand(state, [last_play(state.seat, cards), *self.scores(state)], rng)
        return state.next_turn() if is_discard else state

    def laying(self, state: State, move: str) -> State:
        """The state after a meld or a lay-off."""
        state, cards = state.giving_up(codes_of(move))
        melds, laid = list(state.melds), list(state.laid)
        laid[state.seat] += in_order(cards)
        if is_new := move.startswith(MELD):
            melds.append(in_order(cards))
        else:
            at = int(move.rpartition(":")[2]) - 1
            melds[at] = in_order(melds[at] + cards)
        return state._replace(
            melds=tuple(melds),
            laid=tuple(laid),
            owes=False,
            laid_now=state.laid_now + len(cards),
            has_melded=state.has_melded or is_new,
        )

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if not state.has_drawn:
            return super().announce(state, move, seat)
        cards = [the_card(Card.parse(code)) for code in codes_of(move)]
        if len(cards) == len(state.hand):
            return say("{name} goes out with {card}", card=listed(cards))
        if move.startswith(MELD):
            return say("{name} melds {cards}", cards=listed(cards))
        if move.startswith(LAY):
            return say("{name} lays off {card}", card=cards[0])
        return super().announce(state, move, seat)

    def scene(self, view: State, seat: int) -> Scene:
        moves = self.moves(view) if seat == view.seat and not view.is_over else ()
        prompt = self.prompt(view, moves) if moves else ""
        return table.with_melds(view, seat, self.target, moves, prompt, self.looks(view))

    def looks(self, view: State) -> table.Looks:
        """How its table differs from the other's."""
        return table.Looks()

    def prompt(self, view: State, moves: Sequence[str]) -> str:
        """What is asked of the seat to move."""
        if view.has_drawn:
            can_play = ":" in moves[0]
            return say("Meld, lay off or discard") if can_play else say("Discard a card")
        card = the_card(view.discards[-1])
        if PASS in moves:
            return say("Take {card}, or pass", card=card)
        return say("Draw from the stock, or take {card}", card=card)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        if not view.has_drawn:
            return super().gestures(view, move)
        codes = codes_of(move)
        if move.startswith(MELD):
            return [Gesture(*codes, MELD, choosing=len(codes))]
        if not move.startswith(LAY):
            return [Gesture(move, "discards", default=True), Gesture(move, _DISCARD)]
        onto = Gesture(codes[0], f"m{move.rpartition(':')[2]}")
        first = next(each for each in self.plays(view) if each.startswith(f"{LAY}:{codes[0]}"))
        return [onto, Gesture(codes[0], LAY)] if move == first else [onto]

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if refusal := super().explain(view, picks):
            return refusal
        if not view.has_drawn:
            is_draw = picks[0] in (DRAW, "stock")
            return Refusal(say("the stock is empty"), ["stock"]) if is_draw else None
        cards, last = [card for pick in picks if (card := view.card(pick))], picks[-1]
        if view.owes and view.taken and (view.taken not in cards or last.startswith(_DISCARD)):
            return Refusal(say("first meld or lay off {card}", card=the_card(view.taken)))
        if last == MELD or len(cards) > 1:
            if is_meld(cards, high_aces=self.high_aces) and not self.may_meld(view):
                return Refusal(say("you may put down only one meld in a turn"))
            return Refusal(say("a meld is three or more of a rank, or in a row in one suit"))
        if not cards:
            return Refusal(say("choose a card from your hand first"), [f"h{view.seat}"])
        if last.startswith(_DISCARD):
            return just_taken()
        if last == LAY or last.startswith("m"):
            if not self.may_lay_off(view):
                return Refusal(say("you may lay off only once you have put down a meld"))
            return Refusal(say("{card} does not fit there", card=the_card(cards[0])))
        return None

    def _picks(self, verb: str, words: list[str]) -> tuple[str, ...] | None:
        if verb == MELD:
            return (*sorted(Card.parse(word).code for word in words), MELD)
        if verb == LAY and len(words) <= 2:
            return Card.parse(words[0]).code, f"m{words[1].lstrip('m')}" if words[1:] else LAY
        return None if words else (Card.parse(verb).code, "discards")
