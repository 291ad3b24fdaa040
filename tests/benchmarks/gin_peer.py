"""OpenSpiel's simple gin rummy bot, as a player for `card_match.py`.

    python tests/benchmarks/card_match.py gin-rummy hard gin_peer:Simple

Our rules score the hand, so the bot gets the lay-offs that it would not make for itself.
"""

import pyspiel

import parlour
from parlour.kit.cards import Card
from parlour.kit.melds import bit, bits, deadwood

TAKE, DRAW, PASS, KNOCK = 52, 53, 54, 55
WORDS = {"take": TAKE, "draw": DRAW, "pass": PASS}


def action_of(code):
    return "A23456789TJQK".index(code[0]) + 13 * "SCDH".index(code[1])


class Simple:
    """It plays a match's first hand, which it replays in OpenSpiel for each decision."""

    def __init__(self):
        self.game = pyspiel.load_game("gin_rummy")

    def move(self, session, seconds):
        peer, legal = self.replayed(session), session.legal_moves()
        bot = pyspiel.make_simple_gin_rummy_bot(self.game.get_parameters(), session.to_move)
        action, prefix = bot.step(peer), ""
        if action == KNOCK:
            peer.apply_action(KNOCK)
            action, prefix = bot.step(peer), "knock:"
        for move in legal:
            code = move.removeprefix(prefix)
            is_of_its_kind = move.startswith(prefix) and ":" not in code
            if is_of_its_kind and action == (WORDS.get(code) or action_of(code)):
                return move
        # It would throw back the card that it took, which our rules forbid.
        hand = bits(session.state.hand)
        return min(reversed(legal), key=lambda move: deadwood(hand ^ bit(Card.parse(move[-2:]))))

    def replayed(self, session):
        first, peer = session.game.setup(parlour.Rng(session.deal)), self.game.new_initial_state()
        stock = iter(first.stock)
        for card in (*first.hands[0], *first.hands[1], *first.discards):
            peer.apply_action(action_of(card.code))
        for move in session.moves:
            peer.apply_action(WORDS.get(move) or action_of(move))
            if move == "draw":
                peer.apply_action(action_of(next(stock).code))
        return peer
