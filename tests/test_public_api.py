"""Programs and plugins rely on these names and signatures. Add lines, but never change one."""

import importlib
import inspect
import pkgutil
from pathlib import Path

import attrs

import parlour
import parlour.kit
from make_docs import games_page
from parlour import _hooks
from support.mods import ROOT
from support.positions import CASES

KIT = [m.name for m in pkgutil.iter_modules(parlour.kit.__path__) if not m.name.startswith("_")]
MODULES = [parlour, *(importlib.import_module(f"parlour.kit.{name}") for name in KIT)]


def signature(function):
    """Names, kinds and simple defaults. Annotations print differently from Python to Python."""
    parameters = [
        p.replace(
            annotation=p.empty,
            default=p.default if isinstance(p.default, int | float | str | type | None) else ...,
        )
        for p in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def describe(name, thing):
    if not inspect.isclass(thing) or not thing.__module__.startswith("parlour"):
        yield name + (signature(thing) if inspect.isfunction(thing) else "")
        return
    bases = [base.__name__ for base in thing.__bases__ if base.__module__.startswith("parlour")]
    yield f"{name}: {', '.join(bases) or 'class'}"
    maker = vars(thing).get("__init__") or vars(thing).get("__new__")
    if maker and thing is not parlour.Session:
        yield name + signature(thing)
    fields = attrs.fields_dict(thing) if attrs.has(thing) else ()
    for member in sorted({*vars(thing), *inspect.get_annotations(thing), *fields}):
        if not member.startswith("_"):
            value = getattr(thing, member, None)
            yield f"{name}.{member}" + (
                signature(value) if inspect.isroutine(value) and callable(value) else ""
            )


def public_api():
    for module in MODULES:
        for name in module.__all__:
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    yield from (f"hook {n}{signature(f)}" for n, f in vars(_hooks).items() if n[:8] == "parlour_")
    # Mods subclass these, and override their rules.
    for listing in parlour._registry.catalogue().games.values():
        if listing.id == listing.game.id:
            name = f"{listing.source}.{listing.game.__name__}"
            yield from describe(name, listing.game)
        yield f"game {listing.id}"
    yield from flags()


def flags():
    from parlour_cli.group import commands, launcher

    for name, command in {"parlour": launcher, **{c.name: c for c in commands()}}.items():
        yield from (f"command {name} {flag}" for p in command.params for flag in p.opts)


def test_names_and_signatures_are_as_pinned():
    assert set(public_api()) == set((CASES / "public-api.txt").read_text().splitlines())


def test_the_reference_names_everything_public():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    assert [name for m in MODULES for name in m.__all__ if f"`{name}" not in reference] == []


def test_the_games_page_is_current():
    assert (ROOT / "docs/games.md").read_text(encoding="utf-8") == games_page()


def test_types_are_shipped():
    assert Path(parlour.__file__).with_name("py.typed").exists()
