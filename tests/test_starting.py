"""run.py, with real environments and pip, on a stand-in project that installs without a network."""

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs signals and symbolic links")

RUN = Path(__file__).parent.parent / "run.py"
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, *_, **__):
    name = "parlour-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_editable_impl_parlour.pth", os.path.abspath("shells"))
        metadata = "Metadata-Version: 2.1\\nName: parlour\\nVersion: 1\\nRequires-Dist: needed"
        wheel.writestr("parlour-1.dist-info/METADATA", metadata)
        wheel.writestr("parlour-1.dist-info/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr("parlour-1.dist-info/RECORD", "")
    return name
"""
PRODUCT = """
import json, multiprocessing, random, sys, needed

if __name__ == "__main__":
    child = multiprocessing.get_context("spawn").Process(target=random.random)
    child.start()
    child.join()
    print(json.dumps([__file__, sys.argv[1:], sys.stdin.read(), child.exitcode]))
    sys.exit(7)
"""
STRAYS = ("random", "signal", "subprocess", "venv", "pip", "compileall", "multiprocessing")


def make_clone(clone):
    for folder in ("core", "plugins", "shells", "index"):
        (clone / folder).mkdir(parents=True)
    shutil.copy(RUN, clone)
    (clone / "pyproject.toml").write_text(PROJECT)
    (clone / "backend.py").write_text(BACKEND)
    (clone / "shells/parlour_cli.py").write_text(PRODUCT)
    for name in STRAYS:
        (clone / f"{name}.py").write_text("import os; os._exit(99)")
    # As with numba on an Intel Mac, the newest release has no wheel and cannot be built.
    (clone / "index/needed-2.tar.gz").write_text("")
    with zipfile.ZipFile(clone / "index/needed-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("needed.py", "")
        wheel.writestr("needed-1.dist-info/METADATA", "Name: needed\nVersion: 1")
        wheel.writestr("needed-1.dist-info/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr("needed-1.dist-info/RECORD", "")
    return clone


def launch(clone, *arguments):
    environment = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "index", "LC_ALL": "C"}
    environment.pop("PYTHONSAFEPATH", None)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "run.py", *arguments]
    return subprocess.Popen(
        command, cwd=clone, env=environment, encoding="utf-8", start_new_session=True, **pipes
    )


def run_py(clone):
    """The script as a module, for the parts that need no installing."""
    spec = importlib.util.spec_from_file_location("run", clone / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_a_clone_starts_among_stray_files_and_again_under_a_name_with_accents(tmp_path):
    clone = make_clone(tmp_path / "parlour")
    for name, installs in [("parlour", True), ("Renée Á", True), ("Renée Á", False)]:
        clone = clone.rename(tmp_path / name)
        process = launch(clone, "--board", "-")
        printed, said = process.communicate("KH")
        assert (process.returncode, "Installing" in said) == (7, installs), said
        assert json.loads(printed) == [f"{clone}/shells/parlour_cli.py", ["--board", "-"], "KH", 0]


@pytest.fixture
def script(tmp_path):
    """run.py beside a finished environment that has no pip, and a Python that can be removed."""
    script = run_py(make_clone(tmp_path / "parlour"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", script.VENV], check=True)
    script.PYTHON.unlink()
    script.PYTHON.symlink_to(tmp_path / "python")
    (tmp_path / "python").touch()
    (next(script.VENV.glob("lib/*/site-packages")) / "needed.py").touch()
    script.finish_venv()
    assert script.is_whole()
    return script


@pytest.mark.parametrize(
    "lost", ["../../python", "bin/python", "pyvenv.cfg", "parts", "lib/*/*/needed.py"]
)
def test_an_environment_that_lacks_a_part_is_not_whole(script, lost):
    next(script.VENV.glob(lost)).unlink()
    assert not script.is_whole()


def test_a_copy_does_not_use_the_code_of_the_original(script, tmp_path):
    shutil.copytree(script.ROOT, tmp_path / "copy", symlinks=True)
    assert not run_py(tmp_path / "copy").is_whole()


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 14, 0)])
def test_an_unsuitable_python_asks_uv_for_another(script, monkeypatch, version):
    commands = []

    def step(failure, *command):
        commands.append(command)
        return "the-other-python"

    monkeypatch.setattr(script, "step", step)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        script.make_venv()
    assert "cpython>=3.11,<3.14" in commands[-2]
    assert commands[-1] == ("the-other-python", "-I", "-m", "venv", "--clear", script.VENV)


def test_a_failed_step_shows_its_cause_and_then_a_sentence(script, capfd):
    with pytest.raises(SystemExit, match="could not find or fetch one"):
        script.step(script.NO_PYTHON, sys.executable, "-c", "exit('no network')")
    assert capfd.readouterr() == ("", "no network\n")


@pytest.mark.parametrize(("words", "shared"), [([], True), (["-q"], True), (["tests/core"], False)])
def test_the_whole_suite_is_shared_among_the_cores(script, monkeypatch, words, shared):
    commands = []
    monkeypatch.chdir(script.ROOT)
    script.fetch_display = script.install = lambda *_: None
    script.become = lambda *command: commands.extend(command)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    script.main(["test", *words])
    workers = ["-n", "3", "--dist", "worksteal"] if shared else []
    assert commands == ["pytest", *workers, *words]


def test_ctrl_c_twice_while_installing_is_quiet(tmp_path):
    process = launch(make_clone(tmp_path / "parlour"))
    assert "Installing" in process.stderr.readline()
    for _ in range(2):
        os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(), process.returncode) == (("", ""), 130)
