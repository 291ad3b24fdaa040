"""The rules of Go Fish."""

import re
from collections.abc import Iterable, Sequence

import attrs

from parlour import BadInput, Entry, Game, Gesture, Outcome, Refusal, Rng, Scene, option, say
from parlour.kit.cards import ALL_RANKS, RANKS, Card, concealed, deal_out, pack
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.tables import on_record
from parlour.kit.words import capitalised, joined, listed, the_card
from parlour_go_fish import table
from parlour_go_fish.clues import Clues, shared_out
from parlour_go_fish.state import BOOK, Ask, State

_MOST_MISSES = 100
# fmt: off
_PLURALS = (
    say("aces"), say("twos"), say("threes"), say("fours"), say("fives"), say("sixes"),
    say("sevens"), say("eights"), say("nines"), say("tens"), say("jacks"), say("queens"),
    say("kings"),
)
# fmt: on


@attrs.frozen
class GoFish(Game[State, Ask]):
    """Two players get seven cards each, and more get five. Collect books: all four of a rank.

    - On your turn, ask another player for a rank that you hold. They must hand over all that they
      have of it, and then you ask again.
    - If they have none, go fish: draw from the stock. If you draw the rank that you asked for, you
      show it and ask again. Otherwise the turn passes to the left.
    - A book is put down as soon as you have it.

    When all thirteen books are down, whoever has the most wins.

    # Rulings

    - If you have no cards when it is your turn, you draw one and go on. With no stock, you are out.
    - Only a player with cards can be asked. If nobody else has any, the turn passes.
    - The game also ends if 100 asks in a row move no card.
    """

    id = "go-fish"
    title = "Go Fish"
    blurb = "Ask for the ranks that you need, remember who has what, and collect all four."
    family = "Card games"
    other_names = ("Fish", "Authors")

    players: int = option(3, "Seats at the table.", between=(2, 6))
    first_out_ends: bool = option(False, "The game ends when a book leaves somebody with no cards.")
    lucky_draw: bool = option(True, "Drawing the rank that you asked for earns another turn.")
    asked_goes_next: bool = option(False, "The turn passes to whoever said “go fish”.")

    def setup(self, rng: Rng) -> State:
        seats = range(self.players)
        hands, stock = deal_out(pack(), [7 if self.players == 2 else 5 for _ in seats], rng)
        books, clues = ((),) * self.players, (Clues(),) * self.players
        state = State(Scorecard.blank(self.players), hands, stock, books, clues)
        for seat in seats:
            state = _booked(state._replace(seat=seat))
        return state._replace(seat=0)

    def to_move(self, state: State) -> int:
        return state.seat

    def askable(self, state: State) -> list[int]:
        return [seat for seat, hand in enumerate(state.hands) if hand and seat != state.seat]

    def moves(self, state: State) -> Sequence[Ask]:
        ranks = sorted({card.rank for card in state.hand})
        return [Ask(seat, rank) for seat in self.askable(state) for rank in ranks]

    def is_lucky(self, state: State, move: Ask) -> bool:
        """Whether fishing would earn another turn."""
        return self.lucky_draw and bool(state.stock) and state.stock[0].rank == move.rank

    def apply(self, state: State, move: Ask, rng: Rng) -> State:
        asker, (asked, rank) = state.seat, move
        caught, stock = state.of_rank(asked, rank), state.stock
        kept = tuple(card for card in state.hands[asked] if card.rank != rank)
        state = state.holding(asked, kept, state.clues[asked].without(rank))
        clues = state.clues[asker].asking(rank)
        if not caught and self.is_lucky(state, move):
            caught, stock = stock[:1], stock[1:]
        if caught:
            state = state.holding(asker, state.hand + caught, clues.given(caught))
        else:
            clues = clues.drawing(but=rank * self.lucky_draw) if stock else clues
            state = state.holding(asker, state.hand + stock[:1], clues)
        misses = 0 if caught or stock else state.misses + 1
        state = _booked(state._replace(stock=stock if caught else stock[1:], misses=misses))
        is_out = self.first_out_ends and not state.hand
        if is_out or misses >= _MOST_MISSES or not (state.stock or any(state.hands)):
            return state._replace(scorecard=state.scorecard.closing())
        following = asked if self.asked_goes_next else (asker + 1) % self.players
        return self._ready(state if caught else state._replace(seat=following))

    def outcome(self, state: State) -> Outcome | None:
        if not state.scorecard.played:
            return None
        return ranked(state.scorecard.totals, say("the most books"))

    def view(self, state: State, seat: int) -> State:
        hands = (hand if n == seat else concealed(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=concealed(state.stock))

    def guess(self, view: State, rng: Rng) -> State:
        seen = {card[:2] for cards in (*view.hands, *view.books) for card in cards}
        unseen = [card for card in pack() if card[:2] not in seen]
        *hands, stock = shared_out(view.hands, view.stock, view.clues, unseen, rng)
        return view._replace(hands=tuple(hands), stock=stock)

    def estimate(self, state: State, seat: int) -> float:
        standing = [
            books + sum(len(state.of_rank(n, rank)) ** 2 for rank in ALL_RANKS) / 20
            for n, books in enumerate(state.scorecard.totals)
        ]
        return standing.pop(seat) - max(standing)

    def announce(self, state: State, move: Ask, seat: int) -> str | None:
        ranks, caught = _PLURALS[move.rank - 1], state.of_rank(*move)
        missing = BOOK - len(state.of_rank(state.seat, move.rank))
        if len(caught) == missing:
            answer = say("gets the rest")
        elif caught:
            answer = say("gets {cards}", cards=listed(map(the_card, sorted(caught))))
        elif self.is_lucky(state, move):
            card = the_card(state.stock[0])
            answer = say("fishes {card}", card=card) if missing > 1 else say("fishes the last")
        else:
            answer = say("goes fishing") if state.stock else say("gets none")
        if self.players == 2:
            told = say("{name} asks for {ranks}, and {answer}", ranks=ranks, answer=answer)
        else:
            told = say(
                "{name} asks seat {number} for {ranks}, and {answer}",
                number=move.seat + 1,
                ranks=ranks,
                answer=answer,
            )
        books = self.apply(state, move, Rng(0)).books[state.seat][len(state.books[state.seat]) :]
        return joined(". ", [told, *(_a_book(card.rank) for card in books[::BOOK])])

    def scene(self, view: State, seat: int) -> Scene:
        prompt = ""
        if seat == view.seat and not view.scorecard.played:
            is_one = len(self.askable(view)) == 1
            prompt = say("Ask for a rank") if is_one else say("Choose a rank, and then whom to ask")
        return table.scene(view, seat, prompt)

    def gestures(self, view: State, move: Ask) -> Iterable[Gesture]:
        whom = [f"h{move.seat}"] if len(self.askable(view)) > 1 else []
        cards = (card.code for card in view.of_rank(view.seat, move.rank))
        return [Gesture(pick, *whom) for pick in (RANKS[move.rank - 1], *cards)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        found = re.fullmatch(r"(?:ask[:\s]*)?(?:(\d)[:\s]+)?(10|\w)([cdhs]?)", text.lower())
        if not found:
            return None
        try:
            rank = RANKS[Card.parse(f"{found[2]}C").rank - 1]
        except BadInput:
            return None
        return (rank, f"h{int(found[1]) - 1}") if found[1] else (rank,)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if picks[0] == "stock":
            return Refusal(say("you go fishing only when you have asked in vain"))
        if not picks[0][0].isupper() and not picks[0][0].isdecimal():
            return Refusal(say("choose a rank, and then whom to ask"), [f"h{view.seat}"])
        if not any(card.code.startswith(picks[0]) for card in view.hand):
            return Refusal(say("you can ask only for a rank that you hold"), [f"h{view.seat}"])
        rivals = [f"h{seat}" for seat in self.askable(view)]
        if picks[-1] in rivals:
            return None
        return Refusal(say("ask another player who has cards"), rivals)

    def _ready(self, state: State) -> State:
        """Go round until somebody has a card to ask with, and a player to ask."""
        while True:
            if not state.hand and state.stock:
                state = state.holding(state.seat, state.stock[:1], Clues())
                state = state._replace(stock=state.stock[1:])
            if state.hand and self.askable(state):
                return state
            state = state._replace(seat=(state.seat + 1) % self.players)


def _a_book(rank: int) -> str:
    return capitalised(say("a book of {ranks}", ranks=_PLURALS[rank - 1]))


def _booked(state: State) -> State:
    """The seat to move has put down any book that it holds."""
    seat = state.seat
    for rank in ALL_RANKS:
        if len(book := tuple(sorted(state.of_rank(seat, rank)))) == BOOK:
            kept = tuple(card for card in state.hand if card.rank != rank)
            entry = Entry(seat, 1, _a_book(rank), on_record(book))
            state = state.holding(seat, kept, state.clues[seat].without(rank))._replace(
                books=(*state.books[:seat], state.books[seat] + book, *state.books[seat + 1 :]),
                scorecard=state.scorecard.noting([entry]),
            )
    return state
