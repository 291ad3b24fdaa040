"""A kernel's cache may be damaged or unwritable, and a real compile is announced."""

import importlib.util
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from parlour.kit import kernels

SOURCE = """
from parlour.kit.kernels import kernel

@kernel()
def double(x):
    return x + x

@kernel()
def quadruple(x):
    return double(double(x))
"""
NOTICE = "INFO parlour Compiling the search. This happens once, and can take a minute.\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Import the kernels afresh, so that they know only what is on the disk."""
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    (tmp_path / "doubling.py").write_text(SOURCE)

    def load():
        kernels._cache_for.cache_clear()
        spec = importlib.util.spec_from_file_location("doubling", tmp_path / "doubling.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "doubling", module)
        spec.loader.exec_module(module)
        return module

    return load


def zero_the_machine_code(data):
    start = max(data.find(b"\x7fELF"), 0) + 64
    return data[:start] + bytes(200) + data[start + 200 :]


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-40], lambda data: data[::-1], zero_the_machine_code],
    ids=["emptied", "truncated", "garbage", "zeroed"],
)
def test_a_damaged_cache_heals(load, tmp_path, ending, damage):
    load().quadruple(1)
    for path in tmp_path.rglob(f"*.{ending}"):
        path.write_bytes(damage(path.read_bytes()))
    for hits in (0, 1):
        quadruple = load().quadruple
        assert (quadruple(5), len(quadruple.stats.cache_hits)) == (20, hits)


def test_a_full_disk_costs_only_the_cache(load, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    assert (load().double(2), list(tmp_path.rglob("*.nb[ic]"))) == (4, [])


def test_an_edit_to_another_file_is_noticed(load, tmp_path):
    load().quadruple(1)
    (tmp_path / "helper.py").write_text("LIMIT = 2")
    quadruple = load().quadruple
    assert (quadruple(1), len(quadruple.stats.cache_hits)) == (4, 0)


def test_only_a_kernel_that_really_compiles_is_announced_and_only_once(load, tmp_path):
    script = """
import logging, numba, doubling
logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s %(message)s")
assert numba.njit(lambda: 1)() == 1
assert doubling.quadruple(1) == 4
logging.warning("loaded")
assert doubling.quadruple(0.5) == 2
"""
    load().quadruple(1)
    path = os.pathsep.join([str(tmp_path), *sys.path])
    environment = {**os.environ, "PYTHONPATH": path, "NUMBA_CACHE_DIR": ""}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, f"WARNING root loaded\n{NOTICE}")


def test_a_lone_module_does_not_read_the_packages_beside_it(load, tmp_path):
    load().quadruple(1)
    (tmp_path / "other").mkdir()
    (tmp_path / "other/code.py").write_text("LIMIT = 2")
    quadruple = load().quadruple
    assert (quadruple(1), len(quadruple.stats.cache_hits)) == (4, 1)
