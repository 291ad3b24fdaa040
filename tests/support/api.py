"""The public API as lines of text, and what a later API breaks of an earlier one."""

import importlib
import inspect
import pkgutil
import re

import attrs
import griffe

import parlour
import parlour.kit
import parlour.rl
import parlour.shell.words
from parlour._catalogue import hooks
from parlour._catalogue.registry import catalogue
from parlour_cli.group import commands, launcher
from support.mods import ROOT

KIT = [m.name for m in pkgutil.iter_modules(parlour.kit.__path__) if not m.name.startswith("_")]
MODULES = [
    parlour,
    parlour.rl,
    parlour.shell,
    parlour.shell.words,
    *(importlib.import_module(f"parlour.kit.{name}") for name in KIT),
]
MADE_BY_PARLOUR = ("Arbiter", "Catalogue", "Session", "Sitting")  # from its private types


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


def describe(name, thing, inherited=False):
    """With `inherited`, also what a class gets from its bases, since a method may move up."""
    if not inspect.isclass(thing) or not thing.__module__.startswith("parlour"):
        yield name + (signature(thing) if inspect.isfunction(thing) else "")
        return
    ours = [cls for cls in thing.__mro__ if cls.__module__.startswith("parlour")]
    bases = [base.__name__ for base in ours[1:] if inherited or base in thing.__bases__]
    yield from (f"{name}: {base}" for base in [*bases, "class"])
    if issubclass(thing, tuple) and hasattr(thing, "_fields"):
        yield f"{name} unpacks to {', '.join(thing._fields)}"
    yield from (f"{name} needs {m}" for m in sorted(getattr(thing, "__abstractmethods__", ())))
    owners = ours if inherited else [thing]
    made = any("__init__" in vars(cls) or "__new__" in vars(cls) for cls in owners)
    if made and thing.__name__ not in MADE_BY_PARLOUR:
        yield name + signature(thing)
    members = {member for cls in owners for member in (*vars(cls), *inspect.get_annotations(cls))}
    for member in sorted({*members, *(attrs.fields_dict(thing) if attrs.has(thing) else ())}):
        if not member.startswith("_"):
            value = getattr(thing, member, None)
            called = inspect.isroutine(value) and callable(value)
            yield f"{name}.{member}{signature(value) if called else ''}"


def public_api(inherited=False):
    for module in MODULES:
        for name in module.__all__:
            yield from describe(f"{module.__name__}.{name}", getattr(module, name), inherited)
    yield from (f"hook {n}{signature(f)}" for n, f in vars(hooks).items() if n[:8] == "parlour_")
    # Mods subclass these, and override their rules.
    for listing in catalogue().games.values():
        if listing.id == listing.game.id:
            yield from describe(
                f"{listing.source}.{listing.game.__name__}", listing.game, inherited
            )
        yield f"game {listing.id}"
    for name, command in {"parlour": launcher, **{c.name: c for c in commands()}}.items():
        yield from (f"command {name} {flag}" for p in command.params for flag in p.opts)


def breaks(old, new):
    """What worked with the old lines and would not with the new. griffe judges the signatures."""
    old = [line for line in old if not re.match(rf"\S*\.({'|'.join(MADE_BY_PARLOUR)})\(", line)]
    facts = {line for line in old if "(" not in line and " needs " not in line}
    facts -= {line.partition("(")[0] for line in new}
    gone = {line.removesuffix(": class") for line in facts if line.endswith(": class")}
    facts = {line for line in facts if not any(re.match(rf"{name}[. ]", line) for name in gone)}
    # An old subclass cannot define a method that has since become abstract.
    needs = {line for line in new if " needs " in line and f"{line.split()[0]}: class" in old}
    facts |= needs.difference(old)
    with _as_module(old) as before, _as_module(new) as after:
        changes = griffe.find_breaking_changes(before, after)
        return sorted(facts) + [f"{change.obj.name}: {change.kind.value}" for change in changes]


def is_announced(broken):
    """Whether the changelog has an upgrade step for the name that a line of `breaks` is about."""
    steps = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").partition("### Upgrading")[2]
    name = re.split(r"\.|__", re.split(r"[: ]", broken)[0])[-1]
    return bool(re.search(rf"`(\S*\.)?{name}[`(]", steps))


def _as_module(lines):
    calls = (line.partition("(") for line in lines if "(" in line)
    stubs = (f"def {re.sub(r'[. ]', '__', name)}({rest}: ..." for name, _, rest in calls)
    return griffe.temporary_visited_module("\n".join(stubs))
