"""Write the indexes of game files and the manual's generated pages.

python tests/make_docs.py [--pictures]

With `--pictures` it also draws the README's pictures again.
"""

import json
import os
import sys
import tempfile
from functools import cache
from importlib import import_module

import parlour
from make_reference import api_pages, commands_page, table
from parlour._catalogue import plugin_index
from parlour._catalogue.game_files.index import INDEX, index_of
from parlour._catalogue.game_files.reading import Variant
from parlour._catalogue.registry import catalogue
from parlour._contract.options import spell
from parlour._search.computers.opponents import choose_move
from parlour.kit._boards.language.vocabulary import WORDS as BOARD_WORDS
from parlour.kit._patience_language.vocabulary import WORDS
from parlour.kit._tricks.language.vocabulary import WORDS as TRICK_WORDS
from support.mods import ROOT
from support.players import Player

INTRODUCTION = """# The games

`parlour rules GAME` prints a game's rules, and F1 shows them in play.
[The terminal](terminal.md#typing-moves) has the notation for moves. This page is written by
`python tests/make_docs.py`.
"""
FOLDERS = sorted([*ROOT.glob("plugins/*/variants"), *ROOT.glob("plugins/*/games")])
WORDS_FOLLOW = "<!-- The rest of this page is written by tests/make_docs.py. -->\n"


def games_page():
    games, parts = catalogue().games.values(), [INTRODUCTION]
    for family in sorted({game.family for game in games}):
        members = sorted((game for game in games if game.family == family), key=lambda g: g.id)
        parts += [
            f"## {family}\n",
            table(["Id", "Game"], [(f"`{g.id}`", g.blurb) for g in members]),
        ]
    parts.append(
        "## Options\n\nA game's relatives have those of its options that still apply to them.\n"
    )
    for game in (game for game in games if game.options and not game.relative_of):
        rows = [(f"`{n}`", o.allowed, spell(o.default), o.help) for n, o in game.options.items()]
        parts += [f"### {game.title}\n", table(["Option", "Values", "Default", "Meaning"], rows)]
    return "\n".join(parts)


def patiences_page():
    """The page as it is, with its table of words brought up to date."""
    lessons = (ROOT / "docs/patiences.md").read_text("utf-8").partition(WORDS_FOLLOW)[0]
    rows = [
        (f"`{word.key}`", word.help, word.kind.allowed, f"`{json.dumps(word.default)}`")
        for word in WORDS.values()
        if not word.key.startswith(("cells.", "reserves."))
    ]
    shared = (
        "`cells` and `reserves` take the tableau's words from `count` to `refill`. By default a\n"
        "cell starts empty and holds any one card; a reserve starts with one and takes none.\n"
    )
    words = table(["Key", "Says", "Values", "Default"], rows)
    return f"{lessons}{WORDS_FOLLOW}\n{shared}\n{words}"


def boards_page():
    lessons = (ROOT / "docs/boards.md").read_text("utf-8").partition(WORDS_FOLLOW)[0]
    rows = [
        (
            f"`{w.key.replace('*', 'NAME')}`",
            w.help,
            allowed_in_brief(w),
            f"`{json.dumps(w.default)}`",
        )
        for w in BOARD_WORDS.values()
        if w.key != "gaps"
    ]
    by_side = "A word marked † may have a table, with a value for each side.\n"
    return (
        f"{lessons}{WORDS_FOLLOW}\n{by_side}\n{table(['Key', 'Says', 'Values', 'Default'], rows)}"
    )


def tricks_page():
    lessons = (ROOT / "docs/tricks.md").read_text("utf-8").partition(WORDS_FOLLOW)[0]
    rows = [
        (f"`{w.key}`", w.help, allowed_in_brief(w), f"`{json.dumps(w.default)}`")
        for w in TRICK_WORDS.values()
        if w.key != "gaps"
    ]
    words = table(["Key", "Says", "Values", "Default"], rows).replace("(#", "(boards.md#")
    return f"{lessons}{WORDS_FOLLOW}\n{words}"


def allowed_in_brief(word):
    """The phrases that the page has taught are linked to, and not listed again."""
    text = word.kind.allowed
    taught = {
        "board": "[a board](#boards)",
        "pieces.*.moves": "[ways](#pieces)",
        "ends.win": "[endings](#endings)",
    }
    for key, link in (
        taught | {"cells.only": "[an area](#areas)", "choices": "[options](#options)"}
    ).items():
        text = text.replace(BOARD_WORDS[key].kind.allowed, link)
    return text + " †" * (word.kind.inner is not word.kind)


@cache
def read_afresh(path):
    """A file's listing, whatever its folder's index says."""
    variant, files = (
        Variant(path, "afresh"),
        {f.stem: f for d in FOLDERS for f in d.rglob("*.toml")},
    )
    if variant.base in files:
        return variant.listing(read_afresh(files[variant.base]), path.stem)
    return variant.listing(variant.base and catalogue().find(variant.base), path.stem)


def indexes():
    return {folder / INDEX: index_of(folder, read_afresh) for folder in FOLDERS}


def plugin_indexes():
    packages = (p for p in ROOT.glob("plugins/parlour_*") if p.name != "parlour_languages")
    return {
        p / plugin_index.INDEX: plugin_index.plugin_index_of(import_module(p.name))
        for p in packages
    }


def generated():
    """The text that each generated file should have, by its path."""
    return {
        **plugin_indexes(),
        **indexes(),
        ROOT / "docs/games.md": games_page(),
        ROOT / "docs/patiences.md": patiences_page(),
        ROOT / "docs/boards.md": boards_page(),
        ROOT / "docs/tricks.md": tricks_page(),
        ROOT / "docs/commands.md": commands_page(),
        **api_pages(),
    }


def save(player, name):
    player.settle()
    (ROOT / "docs/pictures").mkdir(exist_ok=True)
    player.app.frame().image().save(ROOT / f"docs/pictures/{name}.png", optimize=True)


def draw_pictures():
    player = Player((1280, 800))
    save(player, "launcher")

    castle = parlour.start("beleaguered-castle", deal=2)
    *made, following = castle.solve(60).moves[:13]
    for move in made:
        castle.play(move)
    player.app.home.change(one_click=False)  # so that the card is only lifted
    player.sit(castle)
    player.click(player.gesture(following)[0])
    save(player, "castle")

    lancelot = parlour.start("lancelot", deal=1, players=3, excalibur=True)
    while max(lancelot.state.captured) < 4:
        lancelot.play(choose_move(lancelot._line, "easy", 60))
    player.sit(lancelot, *[""] * 3)
    for move in lancelot.legal_moves():
        player.point(move.removeprefix("x@"))
        if "This takes" in player.words():
            break
    save(player, "lancelot")
    player.app.quit()


if __name__ == "__main__":
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    for make in (
        plugin_indexes,
        indexes,
        generated,
    ):  # the pages list the games that the indexes have
        for path, text in make().items():
            path.write_text(text, encoding="utf-8")
    if "--pictures" in sys.argv:
        draw_pictures()
