"""What the table of a described game says: its facts, notes and refusals."""

from collections.abc import Iterator
from typing import Any

from parlour._base.phrases import counted, joined, listed, say
from parlour._base.text import capitalised
from parlour._contract.game import Refusal
from parlour._contract.scene import Button, Place
from parlour.kit._piles.card_names import the_card
from parlour.kit._tricks.language.description import BY_CARDS
from parlour.kit._tricks.numeric import play
from parlour.kit._tricks.numeric.numbers import (
    CARDS,
    MISERE,
    NO_TRUMPS,
    NONE,
    TRUMP,
    number_of,
    set_of,
)
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.bidding import Auction, Naming
from parlour.kit._tricks.rules.deals import Deals
from parlour.kit._tricks.rules.exchanges import PASS, Passing
from parlour.kit._tricks.rules.names import call_name
from parlour.kit._tricks.rules.tallies import Counts, Turn, tricks_bid
from parlour.kit._tricks.rules.tricks import CLOSE, EXCHANGE, Tricks
from parlour.kit._tricks.table.scenes import piles_aside
from parlour.kit.cards import SUITS, Card, Cards


class Wording:
    def __init__(self, deals: Deals, tricks: Tricks) -> None:
        self._game, self._deals, self._tricks = deals.game, deals, tricks
        self._words, self._rules = deals.words, deals.plan.numbers

    def facts(self, view: Round) -> Iterator[str]:
        plan, terms = self._game.plan, view.terms
        if plan.deals < 100 and plan.deals > 1 and plan.words["match.target"] == "none":
            number = min(view.scorecard.played + (terms.ending is None), plan.deals)
            yield say("Hand {number} of {hands}", number=number, hands=plan.deals)
        if terms.mode != NONE and terms.stage != "auction" and plan.words["trumps"] != "none":
            name = call_name(Naming(self._game).names[terms.mode])
            yield (
                say("Trumps: {suit}", suit=name)
                if terms.mode < NO_TRUMPS
                else say("Played at {mode}", mode=name)
            )
        if highest := Auction(self._game).highest(view) if terms.value else "":
            bid = call_name(highest)
            yield (
                say("Highest bid: {bid}", bid=bid)
                if terms.stage == "auction"
                else say("Contract: {bid}", bid=bid)
            )
        if plan.words["deal.turn"] == "the dealer's last card" and terms.known and not view.tricks:
            yield say("The dealer showed {card}", card=the_card(terms.known[0].card))
        if terms.closed:
            yield say("The stock is closed")

    def note(self, view: Round, seat: int) -> str:
        terms, words, won = view.terms, self._words, len(view.won(seat))
        if seat in view.trick.absent:
            return say("out") if seat in terms.out else say("sitting out")
        if terms.stage in ("auction", "ordering"):
            since = terms.said[len(terms.said) // self._game.players * self._game.players :]
            said = [
                call
                for by, call in (since if terms.stage == "ordering" else terms.said)
                if by == seat
            ]
            return call_name(said[-1]) if said else ""
        tally, parts = Counts(self._game, view), [say("declarer") if seat == terms.declarer else ""]
        if (bid := view.call(seat)) is not None:
            parts.append(say("bid {bid}, taken {won}", bid=call_name(str(bid)), won=won))
        elif words["bidding.quotas"]:
            parts = [say("quota {quota}, taken {won}", quota=tally.bids[seat], won=won)]
        elif terms.stage in ("play", "over") and (won or words["score.by"] != "cards"):
            parts.append(counted(won, "1 trick", "{count} tricks"))
        points = tally.points[seat] + tally.declared[seat]
        if (
            words["score.by"] in BY_CARDS
            and words["score.by"] != "honours"
            and (won or points)
            and terms.mode != MISERE
        ):
            parts.append(
                counted(abs(points), "1 point", "{count} points") if points >= 0 else f"−{-points}"
            )
        if words["score.bags"]:
            parts.append(counted(tally.bags[seat % self._game.plan.sides], "1 bag", "{count} bags"))
        return joined(" · ", parts)

    def piles(self, view: Round) -> list[Place]:
        """The stock, the turned card and the kitty, as far as the game has them."""
        terms, words = view.terms, self._words

        def pile(name: str, said: str, cards: Cards, face_up: bool = False) -> Place:
            shown = [card.turned(face_up).piece() for card in cards]
            return Place(name, 0, 0, shown, name=said, shape="card", vanishes=True)

        found = []
        if words["deal.rest"] == "stock":
            found.append(pile("stock", say("stock"), view.stock[::-1]))
        if words["deal.turn"] in ("the next card", "the top of the stock"):
            found.append(
                pile("turned", say("turned card"), (terms.turned,) if terms.turned else (), True)
            )
        if words["kitty.cards"]:
            found.append(pile("kitty", say("kitty"), terms.kitty))
        return piles_aside(self._game.players, found)

    def _suit_led(self, view: Round) -> str:
        turn = Turn(self._game, view)
        group = self._rules.group[turn.mode][turn.led]
        return (
            say("trumps")
            if group == TRUMP and turn.mode >= NO_TRUMPS
            else SUITS[self._game.suit_of(view, CARDS[turn.led])]
        )

    def prompt(self, view: Round) -> str:
        rules, turn = self._rules, Turn(self._game, view)
        hand = set_of(view.hands[turn.seat])
        if turn.led == NONE:
            if view.terms.mode == NONE:
                return say("Lead a card. Its suit will be trumps")
            is_opening = not turn.played and rules.opening != NONE and hand >> rules.opening & 1
            return (
                say("Lead {card}", card=the_card(CARDS[rules.opening]))
                if is_opening
                else say("Lead a card")
            )
        suit = self._suit_led(view)
        if not play.must_follow(rules, turn):
            return say("Play any card")
        if hand & rules.members[turn.mode][rules.group[turn.mode][turn.led]]:
            return say("Follow {suit}", suit=suit)
        return say("You have no {suit}, so play another suit", suit=suit)

    def objection(self, state: Round, card: Card) -> str:
        """The first duty that the card does not meet."""
        rules, turn = self._rules, Turn(self._game, state)
        cards, duty = set_of(state.hands[turn.seat]), 0
        while (
            duty < play.DUTIES
            and (cards := play.meeting(rules, turn, duty, cards) or cards) >> number_of(card) & 1
        ):
            duty += 1
        match duty:
            case play.OPENING:
                return say(
                    "the first trick is led with {card}", card=the_card(CARDS[rules.opening])
                )
            case play.UNBROKEN:
                return say(
                    "{suit} are not broken yet, so none may be led while you hold another suit",
                    suit=SUITS.get(self._game.suit_of(state, card), say("trumps")),
                )
            case play.FOLLOWING:
                return say(
                    "{suit} were led, and you must follow suit while you can",
                    suit=self._suit_led(state),
                )
            case play.TRUMPING:
                return say("you cannot follow suit, so you must play a trump")
            case play.BEATING:
                return say("you must beat {card} if you can", card=the_card(CARDS[turn.best]))
            case play.NO_POINTS:
                return say("no card with points may be played to the first trick")
        return say("that card cannot be played now")

    def _refusal_of_call(self, view: Round, picks: tuple[str, ...]) -> Refusal:
        seat, calls = view.terms.actor, [str(call) for call in self._game.calls(view)]
        hand = {card.code for card in view.hands[seat]}
        if view.terms.stage == "passing":
            if set(picks) - {PASS, *hand}:
                return Refusal(say("you can pass only cards from your own hand"), [f"h{seat}"])
            count = self._words["passing.cards"]
            return Refusal(
                say("choose exactly {count} cards, and then pass them", count=count), [f"h{seat}"]
            )
        if set(calls) <= hand:
            return Refusal(say("choose a card from your own hand"), [f"h{seat}"])
        if picks[-1] in hand:
            return Refusal(say("no card is played until the bidding is over"))
        numbers = [call for call in calls if call.isdecimal()]
        is_hooked = self._words["bidding.hook"] and len(view.calls) == self._game.players - 1
        if is_hooked and picks[-1] == str(len(hand) - sum(map(tricks_bid, view.calls))):
            return Refusal(say("the dealer may not make the bids add up to the tricks"))
        if len(numbers) > 4:
            span = say("a number from {low} to {high}", low=numbers[0], high=numbers[-1])
            calls = [*(call for call in calls if call not in numbers), span]
        calls = calls if len(calls) < 8 else [*calls[:4], "…", calls[-1]]
        return Refusal(say("you may say {calls}", calls=listed(calls, "or")))

    def explain(self, view: Round, picks: tuple[str, ...]) -> Refusal | None:
        """None leaves a card's refusal to `TrickGame`."""
        if self._game.is_calling(view):
            return self._refusal_of_call(view, picks)
        if picks[-1] in (EXCHANGE, CLOSE):
            return Refusal(
                say("only the leader may do that, while the stock lasts and has a card to spare")
            )
        if PASS in picks and self._words["passing.cards"]:
            return Refusal(say("cards are passed only before a hand, so play one card"))
        is_call = picks[-1].isdecimal() or call_name(picks[-1]) is not picks[-1]
        return Refusal(say("the bidding is over")) if is_call else None

    def call_typed(self, words: list[str]) -> tuple[str, ...] | None:
        """'bid 3', '7 hearts' or 'clubs alone'."""
        call = "-".join(words[words[0] == "bid" :]).replace("è", "e").replace("nt", "no-trumps")
        if call.isdecimal():
            return (call.lstrip("0") or ("nil" if self._words["bidding.nil"] else "0"),)
        return (call,) if call_name(call) is not call else None

    def announce(self, state: Round, move: Any, seat: int) -> str | None:
        """None leaves a plain card to `TrickGame`."""
        if self._game.is_calling(state):
            return self._deals.stages[state.terms.stage].announce(state, move, seat)
        if move == CLOSE:
            return say("{name} closes the stock")
        if move == EXCHANGE and state.terms.turned:
            return say("{name} exchanges a trump for {card}", card=the_card(state.terms.turned))
        if points := self._tricks.marriage(state, card := Card.parse(move)):
            return say(
                "{name} plays {card}, and declares {points}", card=the_card(card), points=points
            )
        return None

    def buttons(self, view: Round) -> list[Button]:
        """For the seat to move, in place of a panel of calls."""
        if view.terms.stage == Passing.name:
            names = {1: say("Pass left"), -1: say("Pass right"), 2: say("Pass across")}
            return [Button(PASS, names[Passing(self._game).step(view)])]
        moves = [] if self._game.is_calling(view) else self._tricks.stock_moves(view)
        return [Button(move, capitalised(call_name(move))) for move in moves]

    def singled_out(self, view: Round, seat: int) -> list[str]:
        """The cards that the seat is passing, or until it plays those that it has been given."""
        if view.terms.stage == Passing.name:
            return [code for codes in view.terms.passes for code in codes]
        has_played = (
            view.tricks or seat in view.trick.seats(self._game.players)[: len(view.trick.cards)]
        )
        given = (each for each in view.terms.known if each.holder == seat and each.witnesses)
        return [] if has_played else [each.card.code for each in given]
