"""Mods for tests, among them the tutorial's own."""

import itertools
import os
import re
import textwrap
from pathlib import Path

from parlour._base.files import mods_folder

ROOT = Path(__file__).parent.parent.parent
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"`(\w+\.py)`[^`]*?:\n\n```python\n(.*?)```", TUTORIAL, re.S))
TIC_TAC_TOE = EXAMPLES["tic_tac_toe.py"]
_saves = itertools.count(1)


def write_mod(name, text, **how):
    path = mods_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, **{"encoding": "utf-8", **how})
    os.utime(path, (next(_saves),) * 2)  # a test saves faster than a file system's clock ticks
    return path


def write_examples():
    for name, text in EXAMPLES.items():
        write_mod(name, text)


SHIPPED = sorted(file.stem for file in ROOT.glob("plugins/parlour_languages/*.po"))


def some_of(games):
    """For a slow sweep: every third game, or with ALL_GAMES=1 each one."""
    return sorted(games)[:: 1 if os.environ.get("ALL_GAMES") else 3]


def write_keen_four():
    """The tutorial's Connect Four, with the two methods that help search."""
    methods = re.search(r"Add these to `ConnectFour`:\n\n```python\n(.*?)```", TUTORIAL, re.S)[1]
    game = EXAMPLES["connect_four.py"].replace("connect-four", "keen-four")
    write_mod("keen.py", game + textwrap.indent(methods, "    "))
