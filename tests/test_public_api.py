"""Whatever a program or plugin could do with a release, it can still do. The API may grow."""

import inspect
import re

import pytest

from make_docs import generated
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
    pages = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/api/*.md"))
    listed = set(re.findall(r"^(?:-|###) `(\w+)", pages, re.MULTILINE))
    assert [name for m in MODULES for name in m.__all__ if name not in {*listed, "rl"}] == []


def test_every_public_class_and_function_has_a_docstring():
    things = {name: getattr(module, name) for module in MODULES for name in module.__all__}
    ours = {n: t for n, t in things.items() if inspect.isclass(t) or inspect.isfunction(t)}
    # A game's docstring is its rules page, and so would be part of every subclass's.
    undescribed = {
        n
        for n, t in ours.items()
        if not (t.__doc__ or n in ("Game", "Described", "DescribedBoard", "DescribedTricks"))
    }
    assert undescribed == set()


def test_the_generated_files_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `python tests/make_docs.py`"
