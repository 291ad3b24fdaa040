"""A deal from its shuffle to its score, and the match that deals make up."""

from typing import Any

from parlour._base.phrases import counted, say
from parlour._contract.game import Outcome
from parlour._contract.rng import Rng
from parlour._contract.scene import Entry
from parlour.kit._tricks.numeric import scoring
from parlour.kit._tricks.numeric.numbers import CARDS, NO_TRUMPS, NONE, mode_of
from parlour.kit._tricks.rounds import Round, Terms, Trick
from parlour.kit._tricks.rules import bidding, exchanges
from parlour.kit._tricks.rules.declarations import with_declarations
from parlour.kit._tricks.rules.plan import MODE_NAMES, Described
from parlour.kit._tricks.rules.sheet import entries_of
from parlour.kit._tricks.rules.stage import DONE, Stage, showing, with_terms
from parlour.kit._tricks.rules.tallies import Counts
from parlour.kit.cards import deal_out
from parlour.kit.matches import Scorecard, ranked

PLAY, OVER = "play", "over"
_STAGES = (
    *(exchanges.Passing, exchanges.Debts, bidding.Auction, bidding.OrderingUp, bidding.DealingMore),
    *(bidding.Naming, exchanges.KittyOffer, exchanges.Discarding, bidding.LateNaming),
    bidding.EachBids,
)
_ROTATION = (*map(mode_of, "HDSC"), NO_TRUMPS)


class Deals:
    def __init__(self, game: Described) -> None:
        self.game, self.plan, self.words = game, game.plan, game.plan.words
        self.stages: dict[str, Stage] = {stage.name: stage(game) for stage in _STAGES}

    def deal(self, card: Scorecard, rng: Rng, last: Trick | None, kept: Terms) -> Round:
        """`kept` has what lasts from the deal before."""
        game, words, seats = self.game, self.words, range(self.plan.players)
        size = game.hand_size(card) - words["deal.more"]
        sizes, eldest = [size * (seat not in kept.out) for seat in seats], card.dealer + 1
        hands, rest = deal_out(game.cards(), sizes, rng, eldest=eldest, played=card.played)
        kitty, rest = rest[: words["kitty.cards"]], rest[words["kitty.cards"] :]
        trick = Trick(eldest, absent=kept.out)
        trick = trick._replace(leader=trick.seats(len(seats))[0])
        state = Round(card, hands, trick, stock=rest, last=last, terms=kept._replace(kitty=kitty))
        state = self._with_trumps(state)
        return self._from(0 if game.begins_with_calls(state) else len(_STAGES), state, rng)

    def call(self, state: Round, call: Any, rng: Rng) -> Round:
        name = state.terms.stage
        state = self.stages[name].apply(state, call)
        if state.terms.actor != DONE:
            return state
        if name in ("auction", "ordering") and state.terms.declarer == NONE:
            return self._closed(state, [Entry((), None, say("everybody passed"))], Terms(), rng)
        return self._from(list(self.stages).index(name) + 1, state, rng)

    def scored(self, state: Round) -> Counts:
        scoring.score(self.plan.numbers, tally := Counts(self.game, state))
        return tally

    def finish(self, state: Round, rng: Rng) -> Round:
        words, tally, seats = self.words, self.scored(state), range(self.plan.players)
        entries = list(entries_of(self.plan.numbers, tally))
        usual = Scorecard.blank(len(seats)).closing(entries).totals
        own = zip(seats, self.game.points(state), usual, strict=True)  # a subclass may differ
        entries += [
            Entry(seat, a - b, say("by this game's own rule")) for seat, a, b in own if a != b
        ]
        kept = Terms(bags=tuple(tally.bags) if words["score.bags"] else ())
        if words["passing.debts"]:
            kept = kept._replace(
                debts=tuple(tally.tricks[seat] - tally.bids[seat] for seat in seats)
            )
        if words["match.wins"] == "last left in":
            kept = kept._replace(out=tuple(seat for seat in seats if not tally.tricks[seat]))
            fallen = (seat for seat in kept.out if seat not in state.terms.out)
            entries += [Entry(seat, None, say("took no trick, and is out")) for seat in fallen]
        if words["trumps"] == "the last winner's choice":
            in_turn = Stage(self.game).in_turn(state)
            kept = kept._replace(declarer=max(in_turn, key=tally.tricks.__getitem__))
        return self._closed(state, entries, kept, rng)

    def reason_to_end(self, card: Scorecard) -> str | None:
        words, totals = self.words, sorted(card.totals[: self.plan.sides])
        target, floor, wins = words["match.target"], words["match.floor"], words["match.wins"]
        first, second = totals[:2] if wins == "lowest" else totals[:-3:-1]
        if words["deal.next"] == "the same" and words["match.play_on"] and first == second:
            return say("no more hands are dealt") if card.played >= 2 * self.plan.deals else None
        if target != "none" and totals[-1] >= target and wins != "declarer only":
            if wins == "lowest":
                return say("fewest points when {target} was reached", target=target)
            return say("first to {target}", target=target)
        if floor != "none" and totals[0] <= floor:
            total = str(floor).replace("-", "−")
            return say("ahead when a rival fell to {total}", total=total)
        if card.played >= self.plan.deals and first == second:
            return counted(card.played, "level after the hand", "level after {count} hands")
        if card.played >= self.plan.deals:
            return counted(card.played, "ahead after the hand", "ahead after {count} hands")
        return None

    def _with_trumps(self, state: Round) -> Round:
        words, terms, card = self.words, state.terms, state.scorecard
        turned, rule, turn = None, words["trumps"], words["deal.turn"]
        if turn == "the dealer's last card":
            dealer = Stage(self.game).in_turn(state)[-1]
            turned = state.hands[dealer][-1]
            state = showing(state, dealer, (turned,))
        elif turn != "none" and terms.declarer == NONE and state.stock:
            turned = state.stock[0]
            state = with_terms(state._replace(stock=state.stock[1:]), turned=turned)
        mode = {"none": NO_TRUMPS, "in rotation": _ROTATION[card.played % len(_ROTATION)]}.get(
            rule, NONE
        )
        if rule in MODE_NAMES:
            mode = MODE_NAMES.index(rule)
        elif rule == "the dealer's choice":
            state = with_terms(state, declarer=Stage(self.game).in_turn(state)[-1])
        elif rule in ("the turned card", "the last winner's choice") and terms.declarer == NONE:
            mode = mode_of(turned.suit) if turned else NO_TRUMPS
        return with_terms(state, mode=mode_of(self.game.trumps) if self.game.trumps else mode)

    def _from(self, first: int, state: Round, rng: Rng) -> Round:
        """The first stage from that one on that this deal has, or else the play."""
        for stage in list(self.stages.values())[first:]:
            if (state := stage.begin(state)).terms.actor != DONE:
                return with_terms(state, stage=stage.name)
        state = with_terms(state._replace(trick=self._first_trick(state)), stage=PLAY)
        return with_declarations(self.plan, self.game.begin_play(state))

    def _first_trick(self, state: Round) -> Trick:
        seats, terms, opening = (
            Stage(self.game).in_turn(state),
            state.terms,
            self.plan.numbers.opening,
        )
        leaders = [terms.declarer] if self.words["play.lead"] == "the declarer" else []
        if opening != NONE:
            leaders = [s for s in seats if CARDS[opening][:2] in (c[:2] for c in state.hands[s])]
        return state.trick._replace(leader=next(s for s in (*leaders, *seats) if s != NONE))

    def _closed(self, state: Round, entries: list[Entry], kept: Terms, rng: Rng) -> Round:
        state = state._replace(scorecard=state.scorecard.closing(entries))
        kept = kept if state.tricks else kept._replace(bags=state.terms.bags, out=state.terms.out)
        if ending := self._ending(state, kept):
            return with_terms(state, stage=OVER, ending=ending, bags=kept.bags)
        return self.deal(state.scorecard, rng, state.tricks[-1] if state.tricks else None, kept)

    def _ending(self, state: Round, kept: Terms) -> Outcome | None:
        words, card, declarer = self.words, state.scorecard, state.terms.declarer
        sides, target = self.game.teams, words["match.target"]
        if len(left := [side for side in sides if set(side) - set(kept.out)]) == 1:
            return Outcome(left[0], say("the last left in"))
        for side in sides if words["match.tricks"] != "none" else ():
            if (taken := sum(len(state.won(seat)) for seat in side)) >= words["match.tricks"]:
                return Outcome(side, say("{tricks} tricks in one hand", tricks=taken))
        has_made = (
            declarer != NONE and card.last[declarer] > 0 and "declarer" in words["match.wins"]
        )
        if has_made and target != "none" and card.totals[declarer] >= target:
            reason = say("first to {target}", target=target)
            return Outcome(sides[declarer % len(sides)], reason, payoffs=card.totals)
        why = self.game.is_over(card)
        return ranked(card.totals, why, lowest=self.game.lowest_wins) if why else None
