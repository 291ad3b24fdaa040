"""The pages of the manual that come from docstrings, and from the table of commands."""

import inspect
import re

import griffe

from parlour.shell import COMMANDS
from parlour_cli.terminal.commands import WORDS
from support.api import MODULES
from support.mods import ROOT

MADE = "This page is written by `python tests/make_docs.py`, from {source}."
PAGES = {
    "parlour": ("`parlour`", "playing from Python and writing a game", "reference"),
    "kit": ("`parlour.kit`", "the parts that games are built from", "reference"),
    "shell": ("`parlour.shell`", "writing a shell", "shells"),
}
# What the reference shows is promised. These members are only for Parlour's own layers.
UNPROMISED = {
    "Arbiter": "__init__ follow run_clock timed_turns",
    "Catalogue": "__init__ loaded by_key read_all",
    "Engines": "__init__ forgive give_hints consult report",
    "Listing": "recipe base plugin values",
    "Picker": "__init__",
    "RunningStudy": "__init__",
    "Saved": "rules",
    "Search": "__init__",
    "Selection": "__init__ follow",
    "Session": "__init__",
    "Sieve": "clauses",
    "Sitting": "__init__",
}


def table(headings, rows):
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:], ""])


def commands_page():
    rows = [
        (
            command.label.rstrip("…"),
            command.key,
            f"`{command.name} {command.argument}`".replace(" `", "`")
            if command.name in WORDS
            else "",
            command.help[0].upper() + command.help[1:],
            command.guests_label,
        )
        for command in COMMANDS.values()
    ]
    return f"""# Commands at the table

To do anything but move, choose it from the menu, press its key or type its word. To take back a
move, for example, press Ctrl+Z in the window, or type `undo` in the [terminal](terminal.md).

A menu offers only what is allowed just now. The last column is a [guest's](hosting.md) menu.
The terminal asks for a yes or a no in place of the first three. Only it has "Go to a move".

{table(["Command", "Key", "Typed", "Does", "Guests"], rows)}
{MADE.format(source="the table of commands")}
"""


def api_pages():
    """Each page's path, and its text."""
    loader = griffe.GriffeLoader(search_paths=[ROOT / "core"])
    loader.load("parlour")
    pages = {}
    for page, (title, purpose, guide) in PAGES.items():
        parts = [
            f"# {title}",
            f"Look up any name for {purpose} here. Read [the guide](../{guide}.md) first.\n"
            + (
                ""
                if page == "parlour"
                else "`Scene` and the like are in [`parlour`](parlour.md).\n"
            )
            + MADE.format(source="the docstrings"),
        ]
        for module in MODULES:
            if [*module.__name__.removesuffix(".rl").split("."), "parlour"][1] == page:
                parts += module_section(loader.modules_collection[module.__name__], module)
        if page == "parlour":
            hooks = loader.modules_collection["parlour._catalogue.hooks"].functions
            parts += ["## Hooks", "\n".join(map(item, hooks.values()))]
        pages[ROOT / f"docs/api/{page}.md"] = "\n\n".join(filter(None, parts)) + "\n"
    return pages


def module_section(source, module):
    names = sorted(module.__all__, key=str.lower)
    names = [name for name in names if not inspect.ismodule(getattr(module, name))]
    things = [resolved(source, name) for name in names]
    classes = [thing for thing in things if thing and thing.is_class]
    others = [
        item(thing) if thing else f"- `{name} = {getattr(module, name)!r}`"
        for name, thing in zip(names, things, strict=True)
        if not (thing and thing.is_class)
    ]
    index = ", ".join(f"[`{cls.name}`](#{cls.name.lower()})" for cls in classes)
    yield from (f"## `{module.__name__}`", text(source), index if len(classes) > 20 else "")
    yield "\n".join(others)
    for cls in classes:
        yield f"### `{cls.name}`"
        bases = [f"`{base.canonical_name}`" for base in cls.bases if is_ours(base)]
        yield " ".join([*(f"A kind of {base}." for base in bases), text(cls)]).strip()
        members = [m for m in cls.members.values() if not m.is_alias and is_listed(m)]
        yield "\n".join(map(item, members))


def resolved(module, name):
    """None for a name that griffe cannot see, as when one line assigns several."""
    try:
        thing = module[name]
        return thing.final_target if thing.is_alias else thing
    except (KeyError, griffe.AliasResolutionError):
        return None


def is_ours(base):
    return base.canonical_path.startswith("parlour") and base.canonical_name[0] != "_"


def is_listed(member):
    is_public = member.name == "__init__" or not member.name.startswith("_")
    return is_public and member.name not in UNPROMISED.get(member.parent.name, "").split()


def item(thing):
    words = " ".join(text(thing).split())
    return f"- `{declaration(thing)}`" + (f"  \n  {words}" if words else "")


def declaration(thing):
    if thing.is_function:
        name = thing.parent.name if thing.name == "__init__" else thing.name
        whole = thing.signature(name=name, return_type=True).removesuffix(" -> None")
        whole = re.sub(r"= _[A-Z_]+\b", "= …", whole)
        return whole.replace("(self, ", "(").replace("(self)", "()").replace("(cls, ", "(")
    value = str(thing.value or "")
    is_plain = thing.labels & {"module-attribute", "class-attribute"} and len(value) < 60
    shown = f" = {value}" if value and is_plain and not re.search(r".\(|\b_", value) else ""
    return thing.name + (f": {thing.annotation}" if thing.annotation else "") + shown


def text(thing):
    """A field is often described by the comment on its line."""
    if thing.docstring:
        return thing.docstring.value
    comment = thing.lines[0].partition("  # ")[2] if thing.is_attribute and thing.lines else ""
    return f"{comment[0].upper()}{comment[1:]}." if comment and "ignore[" not in comment else ""
