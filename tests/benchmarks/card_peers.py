"""OpenSpiel's trick games in step with ours, and its search of them as a peer for `card_match.py`.

Ismcts plays Euchre, Oh Hell and Hearts, which it can search only with `passing` set to `none`.
"""

import pyspiel

from parlour import Rng

RANKS, SUITS = "23456789TJQKA", "CDHS"
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Hearts:
    def __init__(self, game, state):
        options = {"pass_cards": False, "qs_breaks_hearts": game.queen_breaks}
        self.game = pyspiel.load_game("hearts", options)
        self.state = self.game.new_initial_state()
        self.play(0, *(card.code for held in zip(*state.hands, strict=True) for card in held))

    def action(self, move):
        return RANKS.index(move[0]) * 4 + SUITS.index(move[1])

    def play(self, *moves):
        for move in moves:
            self.state.apply_action(move if isinstance(move, int) else self.action(move))

    def follow(self, move):
        self.play(move)

    def choose(self, bot, moves):
        return {self.action(move): move for move in moves}[bot.step(self.state)]


class OhHell(Hearts):
    def __init__(self, game, state):
        options = {"players": game.players, "num_tricks_fixed": len(state.hands[0])}
        self.game = pyspiel.load_game("oh_hell", options)
        self.state = self.game.new_initial_state()
        dealt = (card.code for held in zip(*state.hands, strict=True) for card in held)
        self.play(len(state.hands[0]), state.scorecard.dealer, *dealt, state.terms.turned.code)

    def action(self, move):
        return 52 + int(move) if move.isdecimal() else super().action(move)


class Euchre(Hearts):
    """There the declarer says whether to go alone after the dealer's discard, and here before."""

    PASS, ALONE, WITH_PARTNER = 24, 29, 30

    def __init__(self, game, state):
        self.game = pyspiel.load_game("euchre", {"stick_the_dealer": game.stick_the_dealer})
        self.state, self._alone = self.game.new_initial_state(), False
        dealer = state.scorecard.dealer
        hands = state.hands[dealer:] + state.hands[:dealer]
        dealt = (card.code for held in zip(*hands, strict=True) for card in held)
        self.play(dealer, *dealt, state.terms.turned.code)
        self._dealer = dealer

    def action(self, move):
        if (suit := move.removesuffix("-alone")) in _SUIT_NAMES:
            return self.PASS + 1 + _SUIT_NAMES.index(suit)
        return self.PASS if move == "pass" else super().action(move) - 4 * RANKS.index("9")

    def follow(self, move):
        caller = self.state.current_player()
        self.play(move)
        self._alone |= move.endswith("-alone")
        sits_out = move.endswith("-alone") and caller == (self._dealer + 2) % 4
        if sits_out and self.ALONE not in self.state.legal_actions():
            self.play(self.state.legal_actions()[0])
        if self.ALONE in self.state.legal_actions():
            self.play(self.ALONE if self._alone else self.WITH_PARTNER)

    def choose(self, bot, moves):
        move = super().choose(bot, [move for move in moves if not move.endswith("-alone")])
        if move not in _SUIT_NAMES:
            return move
        ahead = self.state.child(self.action(move))
        if self.ALONE not in ahead.legal_actions():
            ahead.apply_action(bot.step(ahead))
        return move + "-alone" * (bot.step(ahead) == self.ALONE)


PEERS = {"hearts": Hearts, "oh-hell": OhHell, "euchre": Euchre}


class Ismcts:
    """It is C++, with random playouts. UCT's constant is a fifth of the payoffs' range."""

    def move(self, session, seconds):
        game, moves = session.game, session.legal_moves()
        if len(moves) == 1:
            return moves[0]
        peer = PEERS[session.listing.id](game, session._line.states[0])
        for move in session.moves:
            peer.follow(move)
        seed = Rng(f"{session.deal} {len(session.moves)}").below(2**30)
        spread = (peer.game.max_utility() - peer.game.min_utility()) / 5
        bot = pyspiel.ISMCTSBot(
            seed,
            pyspiel.RandomRolloutEvaluator(1, seed),
            spread,
            10**9,
            max_wall_clock_time=seconds,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        return peer.choose(bot, moves)
