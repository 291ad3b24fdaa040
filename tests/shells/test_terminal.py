import os
import subprocess
import sys

import pytest

if sys.platform != "win32":
    import pty


def at_a_terminal(*arguments, typed, **variables):
    """What the command prints to a real terminal, typing each line when it is asked for one."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", **variables}
    command = [sys.executable, "-m", "parlour_cli", *arguments]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        printed = b""
        for line in typed:
            mark = len(printed)
            while not printed[mark:].endswith((b"> ", b"]: ")):
                printed += os.read(ours, 65536)
            os.write(ours, f"{line}\n".encode())
    os.close(ours)
    return printed.decode()


@pytest.mark.posix
def test_tab_completes_a_move():
    printed = at_a_terminal(
        "play", "beleaguered-castle", "--text", "--deal=1", typed=["t3\t", "quit"]
    )
    assert "t3-t6" in printed


@pytest.mark.posix
@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_honours_no_color(no_colour, coloured):
    printed = at_a_terminal("play", "freecell", "--text", typed=["quit"], NO_COLOR=no_colour)
    assert ("\x1b[1;38" in printed) == coloured


@pytest.mark.posix
def test_the_terminal_asks_who_plays_and_remembers():
    at_a_terminal("play", "lancelot", "--text", typed=["Ada", "wiz", "computer:easy", "", "quit"])
    printed = at_a_terminal("play", "lancelot", "--text", typed=["", "", "", "", "quit"])
    assert "Ada (Wizard)" in printed
    assert "[computer:easy]" in printed


def test_plain_mode_speaks_in_sentences(run):
    result = run("play", "klondike", "--plain", "--deal=1", stdin="t7-f\nt1-t2")
    assert "Pile 3, t3: 2 face-down cards and 5 of clubs on top." in result.stdout
    assert "Ace of spades from pile 7 to foundation 1." in result.stdout
    assert "a red queen goes only on a black king" in result.stderr
    seats = ("--seat=Ada", "--seat=Bea")
    result = run("play", "lancelot", "--plain", *seats, stdin="a1\nb1\nc1\nh8\nd1\nshow")
    assert "Bea's counter removed from b1." in result.stdout
    assert "Ada's counter: a1, c1 and d1." in result.stdout


def test_words_work_from_a_pipe(run):
    words = "rules\nmark start\nhint\nsolve\nback 1\nwinnable\nhelp\nnew 1\nrewind"
    result = run("play", "beleaguered-castle", "--text", "--deal=2", stdin=words)
    assert result.stderr == ""
    for said in ("one rank higher", "Hint: t", "You won", "can be won", "even from the start"):
        assert said in result.stdout


def test_version_examples_and_shell_completion(run):
    assert run("--version").stdout.startswith("parlour 1.")
    assert "parlour play beleaguered-castle --deal 617" in run("--help").stdout
    asking = {
        "_PARLOUR_COMPLETE": "bash_complete",
        "COMP_WORDS": "parlour play kl",
        "COMP_CWORD": "2",
    }
    assert run(**asking).stdout.split() == ["plain,klondike"]
    assert "_PARLOUR_COMPLETE" in run("completion", "zsh").stdout


def test_list_imports_neither_arcade_nor_numba(run):
    imported = run("list", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "parlour._catalogue" in imported
    assert not any(name in imported for name in ("arcade", "numba", "numpy", "PIL"))


@pytest.mark.posix
def test_the_up_key_does_not_recall_what_the_last_person_typed():
    game = ("crazy-eights", "--text", "--deal=2", "--seat=Ada", "--seat=Bob")
    typed = ["", "mark my-secret", "QD", "", "\x1b[A\x1b[A", "quit"]
    printed = at_a_terminal("play", *game, typed=typed)
    before, _, after = printed.partition("Pass the device to Bob")
    assert ("my-secret" in before, "Bob to move" in after) == (True, True)
    assert "my-secret" not in after
