"""The package that `parlour new` writes."""

import json
import keyword
import re
import sys
from pathlib import Path
from string import Template
from textwrap import indent

from parlour import BadInput
from parlour.shell import Listing, catalogue, write_text
from parlour.shell.words import id_from, quoted

_TEMPLATES = Path(__file__).with_name("templates")


def write_package(name: str, base: Listing | None) -> Path:
    game = id_from(name)
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,59}", game) or re.search(r"[/\\]", name):
        raise BadInput(
            f"a name is ASCII letters, digits and hyphens, as my-game, not {quoted(name)}"
        )
    package, folder = f"parlour_{game.replace('-', '_')}", Path(game)
    if game in catalogue().games or package in (*sys.modules, "parlour_arcade"):
        raise BadInput(f"the name '{game}' is taken")
    if folder.exists():
        raise BadInput(f"{folder} exists already")
    title = game.replace("-", " ").title()
    cls = title.replace(" ", "")
    if keyword.iskeyword(cls) or cls in ("Grid", "Outcome", base and base.game.__name__):
        cls += "Game"
    words = {"id": game, "title": title, "package": package, "cls": cls}
    described = base is not None and base.words is not None
    code = "described.py" if described else "subclass.py" if base else "game.py"
    files = {
        "pyproject.toml": "pyproject.toml",
        f"{package}/__init__.py": code,
        f"tests/test_{package}.py": "test.py",
    }
    words |= _inheriting(base) if base else {}
    for path, template in files.items():
        text = (_TEMPLATES / f"{template}.txt").read_text(encoding="utf-8")
        write_text(folder / path, Template(text).substitute(words))
    return folder


def _inheriting(base: Listing) -> dict[str, str]:
    from parlour.shell import description_of

    # A file's class is made when the file is read, so a package inherits from the one beneath it.
    made_in = None if base.words is None else base.game.__module__
    cls = next(each for each in base.game.__mro__ if each.__module__ != made_in)
    module = cls.__module__
    if (written := catalogue().by_key.get(base.base)) and written.game is cls:
        if written.source.lower().endswith(".py"):
            raise BadInput(f"{base.id} is a mod, and a package can build only on an installed game")
        if getattr(sys.modules.get(written.source), cls.__name__, None) is cls:
            module = written.source
    return {
        "module": module,
        "base": cls.__name__,
        "blurb": json.dumps(f"A relative of {base.title}.", ensure_ascii=False),
        "family": json.dumps(base.family, ensure_ascii=False),
        "preset": repr(dict(base.values)),
        "description": "" if base.words is None else indent(description_of(base) or "", " " * 8),
    }
