import gc
import os
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, settings

from parlour._base.phrases import ENGLISH, speak

# `--quick` runs these files, less the tests that start a command. None needs a kernel or a screen.
QUICK = """
    arranging backgammon board_files castle chess chess_notation seating
    descriptions drafts draughts_and_hex_notation endings family foreign_files home_screens
    ids languages layout mods_in_play notation other_games patience_kit
    patience_rulings patience_tables picker plugins public_api readers records referee selection
    session strangers_games table typing variants yacht
""".split()  # noqa: SIM905

COMPILING = (
    "from parlour._search.one_player.solving import compile_solver; compile_solver(); "
    "from parlour.shell import catalogue; catalogue().read_all(); "
    "[a.prepare() for a in catalogue().loaded.advisers]; "
    "from parlour._search import cards; from parlour._search.running import precompiling; "
    "precompiling.compile_with_receipt(cards.compile_card_kernel)",
    "from parlour._search import boards; from parlour._search.running import precompiling; "
    "precompiling.compile_with_receipt(boards.compile_kernel)",
)

gc.set_threshold(50_000, 20, 50)  # a worker's heap grows large, and is slow to sweep
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each command would start idle threads

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if any test is skipped")
    parser.addoption("--quick", action="store_true", help="run only the tests that are quick")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.name.startswith("test_"):
        return collection_path.stem.removeprefix("test_") not in QUICK or None
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [item for item in items if not {"run", "host"} & set(item.fixturenames)]


def pytest_sessionstart(session):
    """Compile each kernel once, before several workers and their commands all set about it."""
    if session.config.getoption("numprocesses", None) and not session.config.getoption("quick"):
        started = [subprocess.Popen([sys.executable, "-c", each]) for each in COMPILING]
        assert [process.wait() for process in started] == [0, 0]


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("posix"):
        pytest.skip("it needs what Windows lacks")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    if skipped and session.config.getoption("no_skips"):
        for report in skipped:
            reporter.write_line(f"\n{report.nodeid} may not be skipped: {report.longrepr[-1]}")
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def host():
    """Run `parlour host` until the test ends."""
    from support.hosts import Hosted

    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(Hosted(*arguments)))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home of its own, and is spoken to in English."""
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARLOUR_LANGUAGE", "en")
    speak(ENGLISH)
    return tmp_path / "home"


@pytest.fixture
def run():
    """Run the real command, with no display."""

    def run(*arguments, stdin="", **variables):
        return subprocess.run(
            [sys.executable, "-m", "parlour_cli", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "DISPLAY": "", "PYTHONUTF8": "1", **variables},
            timeout=180,
        )

    return run


@pytest.fixture
def player():
    """Someone at the launcher, with no window."""
    from support.players import Player

    player = Player()
    yield player
    player.app.quit()
