"""Microsoft's deals, boards on stdin, statistics, and what is said along the way."""

import json

import pytest

import parlour
from parlour_cli.terminal.display import Display
from support.mods import write_mod
from support.positions import CASES

LOST = (CASES / "ms-146692.board").read_text()


def test_a_microsoft_deal_is_its_board_and_a_bare_number_is_not():
    def piles(**start):
        return parlour.start("freecell", **start).summary()["places"]

    assert piles(deal="ms146692") == piles(deal=" MS146692") == piles(board=LOST)
    assert piles(deal=146692) != piles(board=LOST)
    assert piles(deal="ms617") == piles(deal=617)
    assert parlour.start("freecell", deal=f"ms{2**31 - 1}").deal == "ms2147483647"
    for deal in ("ms0", f"ms{2**31}", "ms", "ms1.5"):
        with pytest.raises(parlour.BadInput, match="ms1 to ms2147483647"):
            piles(deal=deal)


def test_microsofts_deals_and_a_board_on_stdin_are_solved(run):
    lines = run("solve", "freecell", "--deal=ms146691-146692", "--seconds=60").stdout.splitlines()
    assert [line.split()[1:3] for line in lines[:2]] == [
        ["ms146691:", "won"],
        ["ms146692:", "lost"],
    ]
    assert "board: lost" in run("solve", "freecell", "--board=-", "--seconds=60", stdin=LOST).stdout


def test_a_microsoft_deal_is_exported_as_one(run, tmp_path):
    for number, deal in enumerate(["146692", "ms146692"], 1):
        run("play", "freecell", "--text", f"--deal={deal}", stdin="t1-c1")
        run("export", number, file := tmp_path / f"{number}.json")
        assert str(json.loads(run("open", file, "--json").stdout)["deal"]) == deal


def test_statistics_show_each_set_of_options_and_can_be_reset(run, player):
    run("play", "freecell", "--text", "--deal=1", "--set=cells=8", stdin="solve")
    run("play", "klondike", "--text", stdin="draw\nabandon")
    stats = json.loads(run("stats", "--json").stdout)
    assert stats["games"]["freecell"]["played"] == 1
    assert stats["options"]["freecell"]["cells = 8"]["won"] == 1
    assert "  Cells: 8" in run("stats").stdout
    assert "no results for 'hex'" in run("stats", "--reset", "hex").stderr
    assert run("stats", "--reset", "Klondike").stdout == "1 result is forgotten.\n"
    player.click("side Statistics")
    assert ("Cells: 8" in player.words(), "Klondike" in player.words()) == (True, False)
    player.click("Reset all…", "Reset")
    assert run("stats").stdout == "No game has ended yet.\n"
    assert len(json.loads(run("history", "--json").stdout)) == 2


def test_a_games_own_words_are_never_given_a_plural(run):
    said = run("show", "beleaguered-castle", "--set=decks=2", "--deal=1", "--plain").stdout
    assert ("10 of hearts twice" in said, "heartss" in said) == (True, False)


COMPILING = """
import logging, time, parlour, parlour_klondike

class Slow(parlour.Adviser):
    game = parlour_klondike.Klondike
    def prepare(self):
        logging.getLogger("parlour").info("Compiling the search.")
        time.sleep(0.3)

@parlour.hookimpl
def parlour_advisers(): return [Slow()]
"""


def test_compiling_is_announced_wherever_a_search_begins(run, player):
    write_mod("slow.py", COMPILING)
    for command in ("solve", "hint"):
        assert "Compiling" in run(command, "klondike", "--deal=2", "--seconds=0").stderr
    player.keys("f5")
    player.sit(parlour.start("klondike", deal=2))
    player.keys("h")
    player.wait(lambda: "Compiling the search." in player.words())


def test_a_worker_whose_pipe_breaks_as_on_windows_gives_a_message(player, monkeypatch):
    def broken():
        raise BrokenPipeError

    player.sit(parlour.start("palace", deal=1))
    player.keys("h")
    monkeypatch.setattr(player.app.home._searcher._worker._pipe, "poll", broken)
    player.settle()
    assert "The search process ended unexpectedly" in player.words()


def test_an_old_windows_console_is_cleared_without_escape_codes(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    display, commands = Display(sentences=False), []
    monkeypatch.setattr("os.system", commands.append)
    display._console.legacy_windows = True
    display.clear()
    assert (commands, capsys.readouterr().out) == (["cls"], "")
