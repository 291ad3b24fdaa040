"""Surveys that are shared between processes, and the ways that they are cut short."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

import parlour
from parlour._contract.rng import read_deal
from parlour._search.running import jobs
from parlour._search.running.jobs import in_order
from support.mods import write_mod

if sys.platform != "win32":
    import pty
    import resource

ENDLESS = ["solve", "klondike", f"--deal=1-{10**20}", "--seconds=0.05", "--json"]


@pytest.fixture
def survey():
    """Start an endless survey. Whatever the test leaves running is killed."""
    started = []

    def survey(jobs=2, program=("-m", "parlour_cli"), stderr=subprocess.PIPE, **variables):
        started.append(
            subprocess.Popen(
                [sys.executable, *program, *ENDLESS, f"--jobs={jobs}"],
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
                env={**os.environ, **variables},
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        return started[-1]

    yield survey
    for process in started:
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The status and last words. Jobs share the pipes, so this waits for every one of them too."""
    _, errors = process.communicate(timeout=60)
    assert "Traceback" not in errors
    return process.returncode, errors.strip().splitlines()[-1]


def test_jobs_give_what_one_process_gives_in_the_same_order():
    def games(jobs):
        return list(parlour.match("lancelot", ["easy", "easy"], 7, seconds=60, jobs=jobs))

    assert games(2) == games(1)


def test_two_jobs_are_two_processes():
    assert len(set(in_order(os.getpid, [()] * 9, None, 2)) - {os.getpid()}) == 2


def test_a_tasks_error_comes_in_its_turn():
    answers = in_order(read_deal, [("7",), ("x",), ("9",)], None, 2)
    assert next(answers) == 7
    with pytest.raises(parlour.BadInput, match="not 'x'"):
        next(answers)


def test_windows_is_given_no_more_jobs_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert [jobs.Jobs(None, count).width for count in (61, 62, 256)] == [61, 61, 61]


@pytest.mark.posix
def test_more_jobs_than_open_files_get_a_line():
    def restrict():
        resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16))

    command = [sys.executable, "-m", "parlour_cli", *ENDLESS, "--jobs=200"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=restrict, timeout=60)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "cannot start another search process: Too many open files" in done.stderr


@pytest.mark.posix
@pytest.mark.parametrize("pause", [0, 0.01])
def test_a_second_ctrl_c_prints_no_traceback(survey, pause):
    process = survey()
    process.stdout.readline()
    for _ in range(3):
        process.send_signal(signal.SIGINT)
        time.sleep(pause)
    assert ending(process)[0] in (130, -signal.SIGINT)


@pytest.mark.posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_lines_so_far(survey, jobs):
    process = survey(jobs)
    assert [json.loads(process.stdout.readline())["deal"] for _ in range(3)] == [1, 2, 3]
    os.killpg(process.pid, signal.SIGINT)
    status, words = ending(process)
    assert (status, "winnable" in words) == (130, True)


# A real Ctrl-C can land after any call, such as one that takes a lock or half reads a pipe.
AFTER_SOME_CALLS = """
import os, sys, parlour_cli
left = None

def interrupt(frame, event, called):
    global left
    if event == "c_return" and called is print and frame.f_locals.get("found") and left is None:
        left = int(os.environ["CALLS"])
    elif event == "c_return" and left is not None and (left := left - 1) == 0:
        raise KeyboardInterrupt

sys.setprofile(interrupt)
parlour_cli.main()
"""


@pytest.mark.posix
@pytest.mark.parametrize("calls", [1, 110])
def test_ctrl_c_wherever_it_lands(survey, calls):
    assert ending(survey(program=("-c", AFTER_SOME_CALLS), CALLS=str(calls)))[0] == 130


@pytest.mark.posix
def test_ctrl_c_while_a_job_is_starting_prints_nothing_of_the_job(survey, tmp_path):
    # A job imports the program that started it, before any of Parlour's code runs there.
    (tmp_path / "program.py").write_text(
        "import os, signal, parlour_cli\n"
        "parlour_cli.main() if __name__ == '__main__' else os.kill(os.getpid(), signal.SIGINT)\n"
    )
    process = survey(program=[tmp_path / "program.py"])
    assert '"deal": 1' in process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert ending(process)[0] == 130


@pytest.mark.posix
def test_no_job_outlives_a_killed_survey(survey):
    # Each job says that it has begun a search that would never end.
    write_mod(
        "endless.py",
        "import parlour, parlour_klondike\n"
        "class Endless(parlour.Adviser):\n"
        "    game = parlour_klondike.Klondike\n"
        "    def solve(self, *given):\n"
        "        print('begun')\n"
        "        while True: pass\n"
        "@parlour.hookimpl\n"
        "def parlour_advisers(): return [Endless()]",
    )
    process = survey()
    while "begun" not in process.stderr.readline():
        pass
    process.kill()
    assert process.communicate(timeout=60)[0] == ""


@pytest.mark.posix
def test_a_killed_survey_leaves_the_terminal_its_cursor(survey):
    ours, theirs = pty.openpty()
    process = survey(1, stderr=theirs, TERM="xterm-256color")
    os.close(theirs)
    process.stdout.readline()
    process.kill()
    drawn = b""
    with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
        while more := terminal.read(65536):
            drawn += more
    assert b"0%" in drawn
    assert drawn.rfind(b"\x1b[?25h") >= drawn.rfind(b"\x1b[?25l")  # shown since it was hidden


@pytest.mark.posix
def test_a_job_that_dies_is_reported_in_a_line(survey):
    write_mod("fatal.py", "import multiprocessing as m, os\nif m.parent_process(): os._exit(9)\n")
    assert ending(survey()) == (1, "parlour: the search process ended unexpectedly")
