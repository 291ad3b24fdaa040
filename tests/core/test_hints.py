"""Guesses while a search goes on, the reasons for an `unknown`, grades, and compiling ahead."""

import threading
from itertools import count
from types import SimpleNamespace
from unittest import mock

import attrs
import pytest

import parlour
from parlour import Solution, Stop
from parlour._contract.adviser import GRADES
from parlour._search.generic.best_first import best_first
from parlour._search.one_player.best_guesses import Guesser
from parlour._search.running import precompiling
from parlour._search.running.searcher import Search, Searcher
from parlour._search.studying import surveys
from parlour.shell import Home, Wish
from parlour_cli.terminal.table import Terminal
from support.mods import write_mod
from support.players import seated, session_of


class Budget:
    """A stop signal that counts its calls, and not time."""

    seconds_left = 1000

    def __init__(self, calls):
        self._calls = count(-calls)

    def __call__(self):
        return next(self._calls) >= 0


def generic(game, calls, memory=2**28):
    line = parlour.start(game, deal=1)._line
    return best_first(line.game, line.position.state, line.rng, Budget(calls), memory)


def test_generic_search_says_what_ran_out_and_guesses():
    found = generic("spider", 30)
    assert (found.verdict, found.reason, found.effort) == ("unknown", "time", 30)
    session = parlour.start("spider", deal=1)
    before = session.game.estimate(session.state, 0)
    for move in found.guess:
        session.play(move)
    assert session.game.estimate(session.state, 0) > before
    assert generic("spider", 1000, memory=10**5).reason == "memory"


def test_a_shuffle_leaves_a_loss_unproved():
    def shuffle(state, move, rng):
        return rng.below(1)

    game = SimpleNamespace(key=int, moves=lambda state: ["shuffle"], apply=shuffle)
    game.outcome = game.automatic = game.estimate = lambda *given: None
    assert best_first(game, 0, parlour.Rng, Stop(60), 2**20).reason == "chance"


@pytest.mark.parametrize("game", ["spiderette", "klondike"])
def test_guesses_get_on_with_the_game_and_never_go_back(game):
    line, guesser = parlour.start(game, deal=1)._line, Guesser()
    seen = {line.game.key(line.position.state)}
    while line.position.state.pile("stock"):
        assert guesser.quick_search(line, Budget(8)).verdict == "unknown"
        line.play(guesser.rest(line)[0])
        key = line.game.key(line.position.state)
        assert key not in seen
        seen.add(key)
        assert line.cursor < 120


def test_a_solvers_guess_is_followed_only_while_it_is_legal_and_new():
    line, guesser = parlour.start("freecell", deal=1)._line, Guesser()
    guesser.consider(line, ["t1-c1", "nonsense"], 60)
    assert guesser.rest(line) == ["t1-c1"]
    line.play("t2-c1")
    assert guesser.rest(line) == []
    line, guesser = parlour.start("klondike", deal=1, draw=3)._line, Guesser()
    guesser.consider(line, ["draw"] * 8 + ["redeal", "draw"], 60)
    assert guesser.rest(line) == ["draw"] * 8


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (Solution("won", ["draw"]), "Hint: draw"),
        (Solution("lost"), "No win is left"),
        (Solution("unknown", reason="memory"), "memory ran out. Best guess"),
    ],
)
def test_a_guess_comes_at_once_and_gives_way_to_the_search(monkeypatch, found, words):
    answers = []
    monkeypatch.setattr(Searcher, "run", lambda *given: answers)
    sitting = seated(parlour.start("spider", deal=11))
    guess = sitting.ask(Wish.HINT)
    assert (guess.provisional, guess.move in sitting.frame().legal) == (True, True)
    assert guess.suggesting("it") == "Best guess so far: it"
    assert (sitting.poll(), sitting.wish, sitting.record().hints) == (False, Wish.HINT, True)
    assert session_of(sitting)._line.known_win is None
    answers.append(found)
    assert (sitting.poll(), sitting.wish) == (True, None)
    advice = sitting.advice
    assert words in (advice.suggesting(advice.move) if advice.move else advice.words)


def graded(grade):
    return Solution("won", ["draw"] * 10, effort=int(10 * min(GRADES[grade], 1e9)))


def test_only_a_win_with_an_effort_has_a_grade():
    assert [graded(grade).grade for grade in GRADES] == ["easy", "medium", "hard"]
    assert Solution("won", ["draw"]).grade is Solution("lost", effort=1).grade is None


def test_the_table_grades_a_deal_at_its_start_only(monkeypatch):
    monkeypatch.setattr("parlour._search.one_player.solving.solve", lambda line: graded("hard"))
    sitting = seated(parlour.start("klondike", deal=1))
    assert sitting.ask(Wish.HINT).grade == "hard"
    sitting.play(0, "draw")
    assert sitting.ask(Wish.VERDICT).grade is None
    sitting.undo()
    assert "a hard one" in sitting.ask(Wish.VERDICT).words


@pytest.mark.parametrize(("wanted", "deal"), [("any", 2), ("medium", 3), ("hard", 3)])
def test_a_winnable_deal_has_the_nearest_grade_on_offer(monkeypatch, wanted, deal):
    found = {1: Solution("lost"), 2: graded("easy"), 3: graded("medium"), 4: graded("easy")}
    monkeypatch.setattr(surveys, "Solver", lambda line: None)
    monkeypatch.setattr(surveys, "random_deal", count(1).__next__)
    monkeypatch.setattr(surveys, "solve", lambda line, *_, **__: found[line.deal])
    monkeypatch.setattr(surveys, "Stop", lambda seconds, *_: Budget(2 if seconds < 30 else 99))
    home = Home()
    home.settings = attrs.evolve(home.settings, winnable_only=True, winnable_grade=wanted)
    search = home.winnable_deal(parlour.start("klondike"))
    assert (search.ready(), search.answer) == (True, deal)


def test_nothing_is_started_while_the_receipt_for_a_compile_holds(monkeypatch, tmp_path):
    cached, receipt = tmp_path / "kernel.nbi", tmp_path / "receipt.json"
    cached.write_text("code")
    monkeypatch.setattr(precompiling, "_receipts", lambda _: [cached / "unwritable", receipt])
    monkeypatch.setattr("parlour.kit.kernels.kernel_files", lambda: [cached])
    monkeypatch.setattr("os.nice", lambda _: None, raising=False)
    precompiling._compile(mock.Mock(), dict)
    (compiler := precompiling.Compiler()).start(dict)
    assert not compiler.running
    cached.unlink()
    compiler.start(dict)
    assert compiler.running
    compiler.close()
    for damage in ("", "7", "[null]"):
        receipt.write_text(damage)
        assert not precompiling._holds(receipt)


ENDLESS = """
import logging, time, parlour, parlour_klondike

class Slow(parlour.Adviser):
    game = parlour_klondike.Klondike
    def prepare(self):
        logging.getLogger("parlour").info("Compiling the search.")
        time.sleep(600)

@parlour.hookimpl
def parlour_advisers(): return [Slow()]
"""


def test_a_search_that_waits_for_the_compiler_says_so_and_holds_up_no_other(player):
    from parlour._search.computers.opponents import choose_move

    write_mod("slow.py", ENDLESS)
    searcher = player.app.home._searcher
    searcher._compiler = SimpleNamespace(running=True, close=lambda: None)
    player.sit(parlour.start("klondike", deal=1))
    player.keys("h")
    assert "Best guess so far" in player.words()
    player.wait(lambda: searcher._held)
    assert "Best guess so far" in player.words() and "Compiling" in player.words()
    player.wait(Search(searcher, choose_move, parlour.start("hex")._line, "easy").ready)


def test_the_terminal_prints_a_better_hint_over_its_prompt(monkeypatch, capsys):
    answers, said = [], threading.Event()

    def typing(prompt):
        answers.append(Solution("won", ["draw"]))
        said.wait(60)
        return "draw"

    monkeypatch.setattr(Searcher, "run", lambda *given: answers)
    monkeypatch.setattr("builtins.input", typing)
    terminal = Terminal(Home(), seated(parlour.start("spider", deal=11)))
    terminal.typing, interrupt = True, terminal.display.interrupt
    terminal.display.interrupt = lambda *given: (interrupt(*given), said.set())
    terminal.ask(Wish.HINT, patiently=False)
    assert "Best guess so far" in capsys.readouterr().out
    assert terminal.read() == "draw"
    assert "Hint: draw." in capsys.readouterr().out
