"""The rules of Durak."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import attrs

from parlour import (
    BadInput,
    Entry,
    Game,
    Gesture,
    Outcome,
    Refusal,
    Rng,
    Scene,
    counted,
    option,
    say,
)
from parlour.kit.cards import SUITS, Card, Cards, concealed, deal_out, fill_in, short_pack
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.tables import on_record
from parlour.kit.words import the_card
from parlour_durak.state import HAND, PASS, TAKE, TRANSFER, Bout, State, faces, height

_PACK = 36
_MOST_BOUTS = 100


@attrs.frozen
class Durak(Game[State, str]):
    """Do not be the last with cards, for that player is the durak, or fool. The pack has 36 cards,
    from sixes up to aces. Each player gets six. The next is turned up to make trumps, and lies
    under the stock. Whoever holds the lowest trump attacks first.

    # A bout

    - The attacker plays any card against the player on their left.
    - The defender beats it with a higher card of its suit, or with a trump if it is not one.
    - The attacker, and then the others, may add a card of any rank that is on the table, and that
      must be beaten too. There can be six attacks, and no more than the defender had cards.
    - If all are beaten, the cards are put aside, and the defender attacks next.
    - A defender who cannot or will not beat one takes every card on the table, with any more of
      those ranks that the others add within the limit. The next player then attacks.
    - Everybody draws up to six from the stock: the attacker first, and the defender last.

    # The end

    Once the stock is gone, a player with no cards is safe. The last with any is the fool, and all
    the others win. If the last go out in the same bout, it is a draw. Over several hands, those who
    were the fool least often win.

    # Rulings

    - Attacks are made and beaten one at a time.
    - With six players there is no stock, and the dealer's last card is shown to make trumps.
    - The lowest trump leads in every hand, and is not shown. If nobody has one, the player to the
      dealer's left leads.
    - A hand is drawn after 100 bouts.
    """

    id = "durak"
    blurb = "Beat off each attack or pick it all up. The last player with cards is the fool."
    family = "Card games"
    other_names = ("Fool", "Podkidnoy durak", "Perevodnoy durak")
    lowest_wins = True

    players: int = option(2, "Seats at the table.", between=(2, 6))
    transfers: bool = option(
        False,
        "A defender who has beaten nothing may add a card of the same rank, and so pass the attack "
        "to the next player, if they hold enough cards to meet it.",
    )
    attackers: str = option(
        "everybody",
        "Who may add cards to an attack.",
        choices=("everybody", "neighbours", "one player"),
    )
    hands: int = option(1, "The hands in a match.", between=(1, 5))

    def setup(self, rng: Rng) -> State:
        return self.deal(Scorecard.blank(self.players), rng)

    def deal(self, scorecard: Scorecard, rng: Rng) -> State:
        dealer, sizes = scorecard.dealer, [HAND] * self.players
        eldest = (dealer + 1) % self.players
        hands, rest = deal_out(
            short_pack(_PACK), sizes, rng, eldest=eldest, played=scorecard.played
        )
        turned = rest[0] if rest else hands[dealer][-1]
        held = [
            (height(c), n) for n, hand in enumerate(hands) for c in hand if c.suit == turned.suit
        ]
        first = min(held)[1] if held else eldest
        bout = Bout(first, (first + 1) % self.players, asked=(first,))
        known = frozenset(() if rest else faces(dealer, (turned,)))
        return State(scorecard, hands, rest[1:] + rest[:1], turned.suit, bout, known)

    def to_move(self, state: State) -> int:
        return state.bout.seat

    def playable(self, state: State) -> list[Card]:
        """The cards with which the seat to move may attack, or defend."""
        bout = state.bout
        if bout.is_defending:
            threat = bout.threat
            return [card for card in state.hand if state.beats(card, threat)]
        ranks = {card.rank for card in bout.cards}
        return [card for card in state.hand if card.rank in ranks or not ranks]

    def transferable(self, state: State) -> list[Card]:
        """The cards with which the defender may pass the attack on."""
        bout = state.bout
        if not self.transfers or not bout.is_defending or bout.defences:
            return []
        heir = state.after(bout.defender)[0]
        has_room = heir != bout.defender and len(state.hands[heir]) > len(bout.attacks)
        return [card for card in state.hand if has_room and card.rank == bout.threat.rank]

    def moves(self, state: State) -> Sequence[str]:
        moves = [card.code for card in self.playable(state)]
        moves += [f"{TRANSFER}:{card.code}" for card in self.transferable(state)]
        return [*moves, TAKE if state.bout.is_defending else PASS] if state.bout.attacks else moves

    def apply(self, state: State, move: str, rng: Rng) -> State:
        kind, _, code = move.rpartition(":")
        card = next((card for card in state.hand if card.code == code), None)
        state = self.playing(state, card, transfers=bool(kind))
        if state.is_over:
            return self._settled(state, rng)
        return state

    def playing(self, state: State, card: Card | None, *, transfers: bool = False) -> State:
        """The hand after a card, or with none after a pass or giving up. It deals no new hand."""
        bout, hands = state.bout, state.hands
        attacker, defender, attacks, defences, asked, is_lost = bout
        if card:
            seat = bout.seat
            kept = tuple(other for other in hands[seat] if other != card)
            hands = (*hands[:seat], kept, *hands[seat + 1 :])
            state = state._replace(hands=hands)
        if card is None:
            is_lost, asked = (True, asked) if bout.is_defending else (is_lost, asked[1:])
        elif transfers:
            attacker, defender, attacks = defender, state.after(defender)[0], (*attacks, card)
            asked = self._attackers(state, attacker, defender)
        elif bout.is_defending:
            defences += (card,)
            if all(card.rank != other.rank for other in bout.cards):  # a new rank asks all again
                asked = self._attackers(state, attacker, defender)
        else:
            asked = asked if attacks else self._attackers(state, attacker, defender)
            attacks += (card,)
        is_full = len(attacks) >= min(HAND, len(hands[defender]) + len(defences))
        asked = () if is_full else tuple(seat for seat in asked if hands[seat])
        bout = Bout(attacker, defender, attacks, defences, asked, is_lost)
        return state._replace(bout=bout) if asked or bout.is_defending else _cleared(state, bout)

    def _attackers(self, state: State, attacker: int, defender: int) -> tuple[int, ...]:
        others = [seat for seat in state.after(defender) if seat not in (attacker, defender)]
        return attacker, *others[: {"neighbours": 1, "one player": 0}.get(self.attackers)]

    def _settled(self, state: State, rng: Rng) -> State:
        if len(left := state.after(0)) == 1:
            entry = Entry(left, 1, say("the fool"), on_record(state.hands[left[0]]))
        else:
            entry = Entry((), None, say("nobody is the fool"))
        scorecard = state.scorecard.closing([entry])
        if scorecard.played == self.hands:
            return state._replace(scorecard=scorecard)
        return self.deal(scorecard, rng)._replace(last=state.last)

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        totals = state.scorecard.totals
        reason = say("out of cards") if self.hands == 1 else say("the fool least often")
        return ranked(totals, reason if any(totals) else say("nobody is the fool"), lowest=True)

    def estimate(self, state: State, seat: int) -> float:
        """Every card is a burden, but a high one or a trump less so."""
        burdens = [
            sum(24 - height(card) - 9 * (card.suit == state.trumps) for card in hand)
            for hand in state.hands
        ]
        return (max(burdens) - burdens[seat]) / 400 - state.scorecard.totals[seat]

    def view(self, state: State, seat: int) -> State:
        shown = state.after(0) if state.is_over and len(state.after(0)) == 1 else [seat]
        hands = (h if n in (seat, *shown) else concealed(h) for n, h in enumerate(state.hands))
        stock = concealed(state.stock[:-1]) + state.stock[-1:]
        return state._replace(hands=tuple(hands), stock=stock)

    def guess(self, view: State, rng: Rng) -> State:
        hands = [list(hand) for hand in view.hands]
        gone = {card[:2] for card in view.bout.cards}
        for seat, card in sorted(view.known):
            blank = next((n for n, held in enumerate(hands[seat]) if not held.rank), None)
            if blank is not None and card[:2] not in gone:
                hands[seat][blank] = card._replace(number=hands[seat][blank].number)
        piles = [*map(tuple, hands), view.stock, view.discards + view.bout.cards]
        *guessed, stock, _ = fill_in(piles, rng, cards=short_pack(_PACK))
        return view._replace(hands=tuple(guessed), stock=stock)

    def scene(self, view: State, seat: int) -> Scene:
        from parlour_durak.table import scene

        moves = self.moves(view) if seat == view.bout.seat and not view.is_over else ()
        return scene(view, seat, moves, self.hands)

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        return [Gesture(*move.split(":"))]

    def picks(self, text: str) -> tuple[str, ...] | None:
        kind, _, code = text.lower().rpartition(":")
        if not kind and code in (TAKE, PASS, "done"):
            return (TAKE if code == TAKE else PASS,)
        with suppress(BadInput):
            if kind in ("", TRANSFER):
                return (*filter(None, [kind]), Card.parse(code).code)
        return None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        bout, pick = view.bout, picks[-1]
        card = next((card for card in view.hand if card.code == pick), None)
        if pick in (TAKE, PASS):
            if bout.is_defending:
                return Refusal(say("you are defending, so beat the card or take it"))
            if bout.attacks:
                return Refusal(say("you are attacking, so add a card or pass"))
            return Refusal(say("you must attack with a card"))
        if picks[0] == TRANSFER and self.transferable(view):
            return Refusal(say("only a card of the same rank passes the attack on"), ["a1"])
        if picks[0] == TRANSFER:
            return Refusal(say("this attack cannot be passed on"))
        if card is None:
            return Refusal(say("you can play only a card from your own hand"), [f"h{bout.seat}"])
        if card in self.playable(view):
            return None
        if not bout.is_defending:
            return Refusal(say("you can add only a rank that is already on the table"))
        threat, marks = bout.threat, [f"a{len(bout.defences) + 1}"]
        if threat.suit == view.trumps:
            return Refusal(say("only a higher trump beats {card}", card=the_card(threat)), marks)
        reason = say(
            "only higher {suit} or a trump can beat {card}",
            suit=SUITS[threat.suit],
            card=the_card(threat),
        )
        return Refusal(reason, marks)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        bout = state.bout
        if move == PASS:
            return say("{name} passes")
        if move == TAKE:
            return counted(len(bout.cards), "{name} takes the card", "{name} takes {count} cards")
        card = the_card(Card.parse(move.rpartition(":")[2]))
        if move.startswith(TRANSFER):
            return say("{name} passes the attack on with {card}", card=card)
        if bout.is_defending:
            return say("{name} beats {other} with {card}", other=the_card(bout.threat), card=card)
        if bout.attacks:
            return say("{name} adds {card}", card=card)
        return say("{name} attacks with {card}", card=card)


def _cleared(state: State, bout: Bout) -> State:
    """The cards are taken or put aside, all draw, and the next bout begins if there is one."""
    hands, stock, discards, players = (
        list(state.hands),
        state.stock,
        state.discards,
        len(state.hands),
    )
    shown = {card[:2] for card in bout.cards}
    known = {(seat, card) for seat, card in state.known if card[:2] not in shown}
    if bout.is_lost:
        hands[bout.defender] += bout.cards
        known |= faces(bout.defender, bout.cards)
    else:
        discards += bout.cards
    order = [n % players for n in range(bout.attacker, bout.attacker + players)]
    for seat in sorted(order, key=lambda seat: seat == bout.defender) if stock else ():
        drawn: Cards = stock[: max(0, HAND - len(hands[seat]))]
        hands[seat], stock = hands[seat] + drawn, stock[len(drawn) :]
        if not stock:
            known |= faces(seat, drawn[-1:])
            break
    state = state._replace(hands=tuple(hands), stock=stock, known=frozenset(known))
    left, bouts = state.after(bout.defender - (not bout.is_lost)), state.bouts + 1
    if len(left) > 1 and bouts < _MOST_BOUTS:
        following = Bout(left[0], left[1], asked=(left[0],))
    else:
        following = Bout(bout.attacker, bout.defender)
    return state._replace(bout=following, discards=discards, bouts=bouts, last=bout)
