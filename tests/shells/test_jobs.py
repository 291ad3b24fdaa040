"""Surveys that are shared between processes, and the ways that they are cut short."""

import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import parlour
from parlour._search.jobs import Jobs
from support.mods import write_mod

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
    def games(executor):
        return list(parlour.match("lancelot", ["easy", "easy"], 7, seconds=60, executor=executor))

    with Jobs(2) as jobs:
        assert games(jobs) == games(None)


def test_two_jobs_are_two_processes():
    with Jobs(2) as jobs:
        answers = [jobs.submit(os.getpid) for _ in range(9)]
        assert len({answer.result() for answer in answers} - {os.getpid()}) == 2


def test_a_tasks_error_is_its_own():
    with Jobs(2) as jobs:
        refused, dealt = jobs.submit(parlour.start, "no-such-game"), jobs.submit(abs, -3)
        assert dealt.result() == 3
        with pytest.raises(parlour.BadInput, match="no-such-game"):
            refused.result()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_lines_so_far(survey, jobs):
    process = survey(jobs)
    assert [json.loads(process.stdout.readline())["deal"] for _ in range(3)] == [1, 2, 3]
    os.killpg(process.pid, signal.SIGINT)
    status, words = ending(process)
    assert (status, "winnable" in words) == (130, True)


# A real Ctrl-C lands here about once in a hundred times.
AS_A_LOCK_IS_TAKEN = """
import os, sys, parlour_cli
left = None

def interrupt(frame, event, called):
    global left
    if event == "c_return" and called is print and frame.f_locals.get("found") and left is None:
        left = int(os.environ["LOCKS"])
    elif event == "c_return" and left is not None and called.__name__ == "__enter__":
        if (left := left - 1) == 0:
            raise KeyboardInterrupt

sys.setprofile(interrupt)
parlour_cli.main()
"""


@pytest.mark.parametrize("locks", range(1, 6))
def test_ctrl_c_just_as_a_lock_is_taken(survey, locks):
    assert ending(survey(program=("-c", AS_A_LOCK_IS_TAKEN), LOCKS=str(locks)))[0] == 130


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


def test_no_job_outlives_a_killed_survey(survey):
    process = survey()
    process.stdout.readline()
    process.kill()
    assert ending(process)[0] == -signal.SIGKILL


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


def test_a_job_that_dies_is_reported_in_a_line(survey):
    write_mod("fatal.py", "import multiprocessing as m, os\nif m.parent_process(): os._exit(9)\n")
    assert ending(survey()) == (1, "parlour: the search process ended unexpectedly")
