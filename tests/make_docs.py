"""Draw the README's pictures, and write docs/games.md from the games themselves.

python tests/make_docs.py
"""

import os
import tempfile
import textwrap

import parlour
from parlour._base.words import blocks
from parlour._catalogue.registry import catalogue
from parlour._contract.options import spell
from parlour._search.opponents import choose_move
from support.mods import ROOT
from support.players import Player

INTRODUCTION = """# The games

This page is written by `python tests/make_docs.py`, from the rules that the games enforce. The same
rules show in play under F1. [Playing](playing.md#typing-moves) has the notation for moves.
"""


def games_page():
    games = catalogue().games.values()
    lines = [INTRODUCTION]
    for listing in (game for game in games if not game.is_variant):
        lines += [f"## {listing.title}\n", f"`{listing.id}`, {listing.players}. {listing.blurb}"]
        item = False
        for block in blocks(listing.build().rules()):
            was_item, item = item, block.startswith("- ")
            text = f"##{block}" if block.startswith("# ") else block
            lines += [""] * (not (item and was_item))
            lines.append(textwrap.fill(text, 100, subsequent_indent="  " * item))
        lines.append("\n| Option | Values | Default | Meaning |\n|---|---|---|---|")
        for name, o in listing.options.items():
            lines.append(f"| `{name}` | {o.allowed} | {spell(o.default)} | {o.help} |")
        if variants := [game for game in games if game.game is listing.game and game != listing]:
            lines.append("\n| Variant | Options |\n|---|---|")
        for variant in variants:
            values = ", ".join(f"{name} = {spell(value)}" for name, value in variant.values.items())
            lines.append(f"| `{variant.id}` | {values} |")
        lines.append("")
    return "\n".join(lines)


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
    (ROOT / "docs/games.md").write_text(games_page(), encoding="utf-8")
    draw_pictures()
