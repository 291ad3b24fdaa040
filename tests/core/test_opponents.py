"""Generic search, on games small enough that the right move is plain."""

import os
import sys
from collections import Counter
from typing import NamedTuple

import pytest

import parlour
from parlour import Button, Gesture, Outcome, Rng, Scene
from parlour._search.advisers import adviser_for
from parlour._search.computers import opponents
from parlour._search.computers.opponents import choose_move
from parlour._search.generic.alpha_beta import AlphaBeta
from parlour._search.generic.chance import Dice, every_result
from parlour._search.generic.monte_carlo import MonteCarlo
from parlour._search.generic.playouts import Playouts
from parlour._search.generic.teams import Teams
from parlour._search.generic.tree_nodes import tree_for
from parlour._search.running import spare_core
from support.mods import write_keen_four

LEVELS = ["easy", "medium", "hard"]
THINKERS = LEVELS[1:]


class At(NamedTuple):
    name: str
    wait: int = 0


class Story(parlour.Game):
    """`pages` gives each name a seat and its moves, or an outcome. A move may be a lottery.

    After the first move come `delay` plies in which nothing matters.
    """

    id, players, delay = "story", 2, 0

    def setup(self, rng):
        return At("start")

    def to_move(self, state):
        return state.wait % self.players if state.wait else self.pages[state.name][0]

    def moves(self, state):
        return ["hum", "haw"] if state.wait else list(self.pages[state.name][1])

    def apply(self, state, move, rng):
        if state.wait:
            return At(state.name, state.wait - 1)
        page = self.pages[state.name][1][move]
        page = page if isinstance(page, str) else rng.choice(page)
        return At(page, self.delay if state.name == "start" else 0)

    def outcome(self, state):
        page = self.pages[state.name]
        return page if isinstance(page, Outcome) and not state.wait else None

    def scene(self, view, seat):
        return Scene(buttons=[Button(move, move) for move in self.moves(view)])

    def gestures(self, view, move):
        return [Gesture(move)]


def choices(level, base=Story, deals=6, **attributes):
    game = type("Told", (base,), {"id": "told", **attributes})
    lines = (parlour.start(game, deal=deal)._line for deal in range(1, deals + 1))
    seconds = 0.05 if level == "hard" else 60
    return Counter(choose_move(line, level, seconds) for line in lines)


def won(*seats, payoffs=None):
    return Outcome(seats, "so it ends", payoffs=payoffs)


# Each is served by another search: the exact one, Monte Carlo, and alpha-beta.
SEARCHES = pytest.mark.parametrize(
    "kind",
    [{}, {"delay": 14}, {"delay": 14, "estimate": lambda *_: 0}],
    ids=["short", "long", "estimated"],
)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("secret", [False, True])
def test_a_certain_team_win_is_taken(level, secret):
    moves = {"share": "ours", "gamble": ["alone"] * 9 + ["theirs"]}
    moves |= {f"dither{n}": "start" for n in range(8)}
    pages = {"start": (0, moves), "ours": won(2), "alone": won(0), "theirs": won(1, 3)}
    hiding = {"view": lambda _, s, seat: [s], "guess": lambda _, v, rng: v[0]} if secret else {}
    teams = ((0, 2), (1, 3))
    assert set(choices(level, pages=pages, players=4, teams=teams, **hiding)) == {"share"}


@SEARCHES
@pytest.mark.parametrize("level", THINKERS)
def test_a_partner_is_trusted(level, kind):
    pages = {"start": (0, {"trust": "partner", "settle": "drawn"}), "drawn": won()}
    pages |= {"partner": (2, {"help": "ours", "betray": "theirs"})}
    pages |= {"ours": won(0, 2), "theirs": won(1, 3)}
    teams = ((0, 2), (1, 3))
    assert set(choices(level, pages=pages, players=4, teams=teams, **kind)) == {"trust"}


@SEARCHES
@pytest.mark.parametrize("level", THINKERS)
def test_no_winners_is_a_co_operative_loss(level, kind):
    pages = {"start": (0, {"try": "luck", "quit": "lost"}), "won": won(0, 1), "lost": won()}
    pages |= {"luck": (1, {"roll": ["won", "lost", "lost"]})}
    assert set(choices(level, pages=pages, teams=((0, 1),), **kind)) == {"try"}


@SEARCHES
@pytest.mark.parametrize("scale", [1e-6, 1, 1e12])
def test_payoffs_count_on_any_scale(scale, kind):
    pages = {"start": (0, {"safe": "small", "bold": ["big", "big", "loss"]})}
    pages |= {"small": won(0, payoffs=(scale, -scale)), "loss": won(1, payoffs=(-scale, scale))}
    pages |= {"big": won(0, payoffs=(9 * scale, -9 * scale))}
    assert set(choices("medium", pages=pages, **kind)) == {"bold"}


@SEARCHES
@pytest.mark.parametrize("level", THINKERS)
def test_chance_is_weighed_however_deep_it_lies(level, kind):
    pages = {"start": (0, {"likely": "a", "unlikely": "b"}), "won": won(0), "lost": won(1)}
    pages |= {
        "a": (1, {"roll": ["won"] * 5 + ["lost"]}),
        "b": (1, {"roll": ["won"] + ["lost"] * 5}),
    }
    assert set(choices(level, pages=pages, **kind)) == {"likely"}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_result_a_thousand_plies_away_is_seen(level):
    pages = {"start": (0, {"right": "won", "wrong": "lost"}), "won": won(0), "lost": won(1)}
    assert set(choices(level, pages=pages, delay=1000)) == {"right"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_long_game_with_secrets_goes_by_its_estimate(level):
    pages = {"start": (0, {"right": "good", "wrong": "bad"}), "good": won(), "bad": won()}
    found = choices(
        level,
        pages=pages,
        delay=10**9,
        estimate=lambda _, state, seat: 1e-4 * ((state.name == "good") != seat),
        view=lambda _, state, seat: {"state": state},
        guess=lambda _, view, rng: view["state"],
    )
    assert set(found) == {"right"}


def test_every_throw_is_counted_with_its_odds():
    class Thrown:
        def apply(self, state, move, rng):
            return move(rng)

    odds = dict(every_result(Thrown(), 0, lambda rng: rng.below(6) + rng.below(6) + 2, 36))
    assert odds == pytest.approx({total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})

    def until_it_is_not_one(rng):
        while not rng.below(6):
            pass

    assert every_result(Thrown(), 0, until_it_is_not_one, 1000) is None


class Hands(Story):
    """Rock, paper and scissors, where the first player may instead settle for a small loss."""

    id, throws = "hands", ("rock", "paper", "scissors")

    def setup(self, rng):
        return ()

    def to_move(self, state):
        return len(state)

    def moves(self, state):
        return self.throws if state else (*self.throws, "settle")

    def apply(self, state, move, rng):
        return (*state, move)

    def outcome(self, state):
        if state == ("settle",):
            return won(1, payoffs=(-0.6, 0.6))
        if len(state) < 2:
            return None
        lead = (self.throws.index(state[0]) - self.throws.index(state[1]) + 1) % 3 - 1
        return won(*[[], [0], [1]][lead], payoffs=(lead, -lead))

    def view(self, state, seat):
        return ("?",) if seat and len(state) == 1 else state

    def guess(self, view, rng):
        return (rng.choice(self.throws),) if view == ("?",) else view


@pytest.mark.parametrize("kind", [{}, {"estimate": lambda *_: 0}])
def test_a_rival_is_not_thought_to_know_a_secret_commitment(kind):
    assert set(choices("medium", Hands, deals=20, **kind)) == set(Hands.throws)


def test_a_secret_commitment_is_not_seen():
    replies = set()
    for throw in Hands.throws:
        session = parlour.start(Hands, deal=1)
        session.play(throw)
        replies.add(tuple(choose_move(session._line, "medium", 60, f"{n}") for n in range(5)))
    assert len(replies) == 1


def test_alpha_beta_plays_out_forcing_moves():
    class Baited(Story):
        id = "baited"
        pages = {  # noqa: RUF012
            "start": (0, {"grab": "up", "wait": "level"}),
            "up": (1, {"retake": "down", "ignore": "level"}),
            "level": (1, {"on": "level"}),
            "down": (0, {"on": "down"}),
        }

        def estimate(self, state, seat):
            return {"up": 1, "down": -5}.get(state.name, 0) * (1 - 2 * seat)

        def forcing_moves(self, state):
            return [move for move in self.moves(state) if move == "retake"]

    search = AlphaBeta(Teams(Baited()), At("start"), Rng("a"), parlour.Stop(60), 3)
    assert search.best(["grab", "wait"]) == "wait"


@pytest.mark.parametrize("is_compiling", [False, True])
def test_easy_usually_sees_a_threat_but_not_always(is_compiling):
    blocks = 0
    for deal in range(1, 41):
        session = parlour.start("four-in-a-row", deal=deal)
        for move in "adada":
            session.play(move)
        blocks += choose_move(session._line, "easy", 60, is_compiling=is_compiling) == "a"
    assert 24 <= blocks < 40


def test_easy_usually_sees_a_capture_coming_but_not_always():
    pages = {"start": (0, {"grab": "up", "wait": "level"}), "level": (1, {"on": "level"})}
    pages |= {"up": (1, {"retake": "down"}), "down": (0, {"on": "down"})}
    found = choices(
        "easy",
        deals=40,
        pages=pages,
        estimate=lambda _, state, seat: {"up": 1, "down": -5}.get(state.name, 0) * (1 - 2 * seat),
        forcing_moves=lambda _, state: ["retake"] if state.name == "up" else [],
    )
    assert 20 < found["wait"] < 40


@pytest.mark.parametrize(("level", "deals"), [("easy", (2, 3, 4, 5)), ("medium", (2,))])
def test_a_hidden_card_changes_no_choice(level, deals):
    for deal in deals:
        line = parlour.start("crazy-eights", deal=deal)._line
        game, state = line.game, line.position.state
        other = game.guess(game.view(state, 0), Rng("other"))
        dealt = type("Dealt", (type(game),), {"id": "dealt", "setup": lambda *_, s=other: s})
        twin = parlour.start(dealt, deal=deal)._line
        assert other.hands[1] != state.hands[1] and len(line.position.legal) > 1
        assert choose_move(twin, level, 60) == choose_move(line, level, 60)


def simulating(game, state, tree=None):
    return MonteCarlo(Teams(game), state, game.moves(state), Rng("a"), tree=tree)


class Wander(Story):
    id, delay = "wander", 30
    pages = {"start": (0, {"a": "x", "b": "y"}), "x": won(0), "y": won(1)}  # noqa: RUF012


def test_monte_carlo_goes_on_from_its_last_tree():
    game, later = Wander(), At("x", 28)
    simulating(game, At("start"), tree_for(game)).run(parlour.Stop(60), 20)
    assert sum(t.visits for t in simulating(game, later, tree_for(game)).tallies.values()) > 5
    assert not simulating(game, later, tree_for(Wander())).tallies


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.parametrize("fails", [False, True])
def test_a_spare_core_adds_its_counts(monkeypatch, fails):
    search, (reading, writing) = simulating(Wander(), At("start")), os.pipe()
    parent, run, children = os.getpid(), search.run, []

    def run_until_the_child_has_ended(stop):
        run(stop, 10)
        if os.getpid() != parent:
            os.write(writing, b"%d" % os.getpid())
            assert not fails
        else:
            children.append(int(os.read(reading, 20)))
            os.waitid(os.P_PID, children[0], os.WEXITED | os.WNOWAIT)

    monkeypatch.setattr(spare_core, "usable_cores", lambda: 2)
    monkeypatch.setattr(search, "run", run_until_the_child_has_ended)
    search.run_on_two_cores(parlour.Stop(60))
    os.close(reading), os.close(writing)
    assert sum(tally.visits for tally in search.tallies.values()) == (10 if fails else 20)
    assert search.in_order(search.tallies) == ["a", "b"]
    with pytest.raises(ChildProcessError):
        os.waitpid(children[0], os.WNOHANG)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["hearts", "spades", "crazy-eights"])
def test_no_level_or_adviser_is_given_a_hidden_card(monkeypatch, name, level):
    session, given = parlour.start(name, deal=2), []
    game, state = session.game, session.state
    seat, guess = session.to_move, type(game).guess

    def watched(self, view, rng):
        given.append(view)
        return guess(self, view, rng)

    def gently(self, game, view, rng, level):
        given.append(view)
        return choose_gently(self, game, view, rng, level)

    if adviser := adviser_for(game):
        choose_gently = type(adviser).choose_gently
        monkeypatch.setattr(type(adviser), "choose_gently", gently)
    monkeypatch.setattr(type(game), "guess", watched)
    if adviser and level == "hard":
        monkeypatch.setattr(opponents, "Decision", None)
    choose_move(session._line, level, 0.02)
    assert given and all(view == game.view(state, seat) != state for view in given)


@pytest.mark.parametrize("name", ["hearts", "spades"])
@pytest.mark.parametrize("played", [0, 8])
def test_a_hidden_card_changes_no_choice_of_the_trick_search(monkeypatch, name, played):
    session = parlour.start(name, deal=3)
    for _ in range(played):
        session.play(session.legal_moves()[0])
    game, real, chosen = session.game, session.state, set()
    view = game.view(real, session.to_move)
    assert len(session.legal_moves()) > 1
    for state in (real, *(game.guess(view, Rng(seed)) for seed in "ab")):
        assert state is real or state.hands != real.hands
        monkeypatch.setattr(type(game), "setup", lambda *_, s=state: s)
        chosen.add(choose_move(parlour.start(name, deal=3)._line, "6", 60))
    assert len(chosen) == 1


def test_a_games_priorities_and_playouts_guide_the_search():
    write_keen_four()
    session = parlour.start("keen-four", deal=1)
    sides = Teams(game := session.game)
    assert str(sides.in_order(session.state, game.moves(session.state))[0]) == "d1"
    for move in ("a1", "a2", "b1", "b2", "c1"):
        session.play(move)
    made = []
    Playouts(sides, [session.state], Dice(0)).play(session.state, made, parlour.Stop(60))
    assert str(made[0][1]) == "d1"


def test_a_playout_move_that_is_not_legal_is_the_games_fault(monkeypatch):
    write_keen_four()
    session = parlour.start("keen-four", deal=1)
    monkeypatch.setattr(type(session.game), "playout_move", lambda *_: "z9")
    with pytest.raises(parlour.PluginError, match="playout_move chose z9"):
        choose_move(session._line, "medium")
