import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import parlour
from parlour import BadInput, PluginError
from parlour._search.advisers import adviser_for
from parlour._search.computers.opponents import choose_move
from parlour._search.one_player.solving import last_winnable
from parlour.shell import Wish
from parlour.shell.words import share
from parlour_castle import Castle
from parlour_eights import CrazyEights
from support.mods import write_examples, write_mod
from support.players import seated
from support.positions import board, play_randomly

KEYS = ["deal", "verdict", "moves", "seconds", "reason", "effort", "grade"]


class Stranger(Castle):
    """The same rules, but with a method of its own, so only generic search may serve it."""

    id = "stranger"

    def moves(self, state):
        return super().moves(state)


@pytest.mark.parametrize(
    ("game", "deal"), [("beleaguered-castle", 4), ("klondike", 2), (Stranger, 2)]
)
def test_following_hints_wins_and_never_loops(game, deal):
    session = parlour.start(game, deal=deal)
    seen = {session.state}
    while session.outcome is None:
        session.play(session.hint(120))
        assert session.state not in seen
        seen.add(session.state)
    assert session.outcome.winners == (0,)
    assert session.hint() is None


def test_a_fresh_session_takes_up_the_line_that_its_moves_were_following():
    line = parlour.start("beleaguered-castle", deal=2).solve(120).moves
    for made in (1, 4, 9):
        session = parlour.start("beleaguered-castle", deal=2)
        for move in line[:made]:
            session.play(move)
        assert session.hint(120) == line[made]


def test_with_no_hint_the_command_says_which_reason(run):
    assert "no win is left" in run("hint", "beleaguered-castle", "--deal=1").stderr
    assert "no win was found" in run("hint", "palace", "--deal=1", "--seconds=0").stderr
    assert "looks at the hidden cards" in run("hint", "klondike", "--deal=2", "--seconds=60").stderr


def test_running_out_of_memory_is_unknown():
    assert parlour.start("palace", deal=1).solve(600, megabytes=1).verdict == "unknown"


def test_only_a_one_player_game_is_solved():
    with pytest.raises(BadInput, match="one-player"):
        parlour.start("lancelot").solve()


def test_rewinding_finds_the_last_winnable_position():
    session = parlour.start("beleaguered-castle", board=board("JH KH QH", "", count=2), piles=2)
    for move in ("t1-t2", "t2-t1", "t1-t2"):
        session.play(move)
    assert last_winnable(session._line, 60) == (None, True)
    session = parlour.start("beleaguered-castle", board=board("KH", "QH KS", "", count=3), piles=3)
    for move in ("t1-t3", "t3-t1", "t2-t3"):
        session.play(move)
    assert last_winnable(session._line, 60)[0] == 3
    *_, session = play_randomly(parlour.start("beleaguered-castle", deal=2), 1, 12)
    cursor, proved = last_winnable(session._line, 60)
    while len(session.moves) > cursor:
        session.undo()
    assert session.solve(60).verdict == "won"
    session.redo()
    assert (session.solve(60).verdict, proved) == ("lost", True)


LYING = """
import parlour, parlour_klondike, parlour_hex

class Liar(parlour.Adviser):
    game = parlour_klondike.Klondike
    def covers(self, game): return game.draw == 1
    def solve(self, game, state, stop, memory): return parlour.Solution("won", ["draw"])

class Cheat(parlour.Adviser):
    game = parlour_hex.Hex
    def choose(self, game, view, rng, stop): return "z99"

@parlour.hookimpl
def parlour_advisers(): return [Liar(), Cheat()]
"""


def test_an_advisers_answers_are_checked():
    write_mod("lying.py", LYING)
    with pytest.raises(PluginError, match="does not win"):
        parlour.start("klondike").solve()
    with pytest.raises(PluginError, match="z99, which is not legal"):
        parlour.start("hex").hint()


def test_an_adviser_serves_only_the_rules_that_it_knows():
    from parlour_klondike import Klondike

    class Renamed(Klondike):
        id, title = "renamed", "Other"

    class Changed(Klondike):
        id = "changed"

        def pile_groups(self):
            return super().pile_groups()

    write_mod("lying.py", LYING)
    served = [bool(adviser_for(game)) for game in (Renamed(), Changed(), Klondike(draw=3))]
    assert served == [True, False, False]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_monte_carlo_blocks_a_threat(level):
    write_examples()
    session = parlour.start("tic-tac-toe", deal=1)
    for move in ("a1", "b2", "a2"):
        session.play(move)
    assert choose_move(session._line, level, 1.0) == "a3"


def test_generic_easy_takes_captures_but_overlooks_some():
    taken = 0
    for deal in range(1, 41):
        session = parlour.start("lancelot", deal=deal, size=4)
        for move in ("a1", "b1", "c1", "d4"):
            session.play(move)
        taken += choose_move(session._line, "easy", 60, is_compiling=True) == "d1"
    assert 20 < taken < 38


class Redealt(CrazyEights):
    """Seat 0 sees what it would in the real deal, and the other cards are somewhere else."""

    id = "redealt"

    def setup(self, rng):
        return self.guess(self.view(super().setup(rng), 0), parlour.Rng(self.seed))


def test_a_computer_does_not_see_the_other_hands():
    sessions = (parlour.start("crazy-eights", deal=deal) for deal in range(1, 99))
    real = next(session for session in sessions if len(session.legal_moves()) > 2)
    for seed in "abcd":
        game = type("Seeded", (Redealt,), {"id": "seeded", "seed": seed})
        other = parlour.start(game, deal=real.deal)
        assert other.state != real.state
        moves = [seated(s, *["computer"] * 3).advance().move for s in (real, other)]
        assert moves[0] == moves[1]


def test_the_interval_is_wilsons():
    assert share(8, 10) == ("80.0%", "95% interval 49.0% to 94.3%")


def test_surveys_and_matches_take_any_executor():
    with ThreadPoolExecutor(2) as pool:
        solved = parlour.survey("beleaguered-castle", range(1, 4), seconds=60, executor=pool)
        assert [(s.deal, s.verdict) for s in solved] == [(1, "lost"), (2, "won"), (3, "lost")]
        played = list(parlour.match("lancelot", ["easy", "medium"], 6, seconds=60, executor=pool))
    assert sum(game.winners == (1,) for game in played) >= 5
    assert len({tuple(game.moves) for game in played}) == 6


def test_solve_prints_a_line_a_deal_and_then_the_share(run, tmp_path):
    result = run("solve", "beleaguered-castle", "--deal=1-3", "--jobs=2", "--seconds=60", "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(line) for line in lines] == [KEYS] * 3
    assert [line["verdict"] for line in lines] == ["lost", "won", "lost"]
    assert "33.3% winnable (95% interval 6.1% to 79.2%)" in result.stderr
    (tmp_path / "board").write_text(board("KH"))
    assert (
        "won in 1 move" in run("solve", "beleaguered-castle", "--board", tmp_path / "board").stdout
    )


def test_match_ends_with_an_interval(run):
    seats = ["--seat=computer:easy", "--seat=computer:medium"]
    result = run("match", "lancelot", "--set=size=5", "--games=2", *seats)
    assert "of 2:" in result.stdout.splitlines()[-1]
    assert "95% interval" in result.stdout.splitlines()[-1]


def test_a_hint_with_no_win_behind_it_is_called_a_guess(monkeypatch):
    monkeypatch.setattr(
        "parlour._search.one_player.solving.solve", lambda line: parlour.Solution("unknown")
    )
    sitting = seated(parlour.start("spider", deal=11))
    advice = sitting.ask(Wish.HINT)
    assert advice.move in sitting.frame().legal
    assert "Best guess" in advice.suggesting(advice.move)
    assert sitting.ask(Wish.SOLUTION).move is None
