"""What an installed Parlour holds, and what it needs of its dependencies."""

import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.build import build_wheel

from parlour._catalogue.game_files.saving import save_variant
from parlour._catalogue.registry import catalogue

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        name = build_wheel(str(folder))
    with zipfile.ZipFile(folder / name) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_types_are_shipped(wheel):
    plugins = [path.parent.name for path in ROOT.glob("plugins/*/__init__.py")]
    assert "parlour_castle" in plugins
    assert [name for name in ["parlour", *plugins] if f"{name}/py.typed" not in wheel] == []


def test_every_source_font_template_and_variant_is_shipped_and_no_cache(wheel):
    sources = {
        path.relative_to(ROOT / layer).as_posix(): path.read_bytes()
        for layer in ("core", "plugins", "shells")
        for path in (ROOT / layer).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store"
    }
    assert {".otf", ".ttf", ".txt", ".toml"} <= {Path(name).suffix for name in sources}
    assert {name for name in wheel if ".dist-info/" not in name} == set(sources)
    assert [name for name, content in sources.items() if wheel[name] != content] == []


@pytest.mark.parametrize("changes", [{"cells": 2}, {"piles": 9, "take_back": True}])
@pytest.mark.parametrize(
    "options",
    [
        "options.cells = 1",
        "options.cells = 1\n",
        "options.cells = 1\noptions.piles = 8\n",
        "options = { cells = 1, piles = 8 }\n",
    ],
)
def test_a_variant_with_dotted_or_inline_keys_is_still_valid_once_saved(home, options, changes):
    path = home / "mods" / "roomy.toml"
    path.parent.mkdir(parents=True)
    path.write_text(f'base = "beleaguered-castle"\n{options}')
    games = catalogue().games
    save_variant("Roomy", games["roomy"], changes, games)
    assert tomllib.loads(path.read_text()) == {
        "base": "beleaguered-castle",
        "title": "Roomy",
        "options": tomllib.loads(options)["options"] | changes,
    }
