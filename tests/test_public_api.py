"""Whatever a program or plugin could do with a release, it can still do. The API may grow."""

import pytest

from make_docs import FOLDERS, games_page, patiences_page
from parlour._catalogue.game_files.index import INDEX, index_of
from support.api import MODULES, breaks, is_announced, public_api
from support.mods import ROOT
from support.positions import CASES

RELEASES = sorted(CASES.glob("release-*/api.txt"))


@pytest.mark.parametrize("api", RELEASES, ids=lambda api: api.parent.name)
def test_nothing_that_was_released_is_broken_without_an_upgrade_step(api):
    broken = breaks(api.read_text().splitlines(), list(public_api(inherited=True)))
    assert [line for line in broken if not is_announced(line)] == []


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        (["f(a, b=1, *, c=2)", "T unpacks to x", "g()", "command new --flag"], False),
        (["f(a, b=1, *, c)", "T unpacks to x"], True),
        (["f(a, b=2)", "T unpacks to x"], True),
        (["f(a, *, b=1)", "T unpacks to x"], True),
        (["f(z, b=1)", "T unpacks to x"], True),
        (["f(a, b=1)", "T unpacks to x, y"], True),
        (["T unpacks to x"], True),
        (["f(a, b=1)", "T unpacks to x", "T needs more"], True),
    ],
)
def test_growth_is_no_break(new, broken):
    assert bool(breaks(["f(a, b=1)", "T unpacks to x", "T: class"], [*new, "T: class"])) == broken


def test_the_reference_names_everything_public():
    reference = "".join((ROOT / f"docs/{p}.md").read_text("utf-8") for p in ("reference", "shells"))
    assert [name for m in MODULES for name in m.__all__ if f"`{name}" not in reference] == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_an_index_of_game_files_is_current(folder):
    assert (folder / INDEX).read_text(encoding="utf-8") == index_of(folder)


def test_the_lists_of_games_and_words_are_current():
    assert (ROOT / "docs/patiences.md").read_text(encoding="utf-8") == patiences_page()
    assert (ROOT / "docs/games.md").read_text(encoding="utf-8") == games_page()
