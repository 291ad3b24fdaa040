"""Draw the README's pictures.

python tests/benchmarks/pictures.py
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import parlour
from parlour._search.opponents import choose_move
from parlour._seats import read_seats
from parlour._sitting import Sitting
from support.mods import ROOT
from support.players import Player


def save(player, name):
    player.settle()
    (ROOT / "docs/pictures").mkdir(exist_ok=True)
    player.app.frame().image().save(ROOT / f"docs/pictures/{name}.png", optimize=True)


def main():
    player = Player((1280, 800))
    save(player, "launcher")

    castle = parlour.start("beleaguered-castle", deal=2)
    *made, following = castle.solve(60).moves[:13]
    for move in made:
        castle.play(move)
    player.sit(Sitting(castle))
    player.click(player.table.sitting.picker.gesture(following)[0])
    save(player, "castle")

    lancelot = parlour.start("lancelot", deal=1, players=3, excalibur=True)
    while max(lancelot.state.captured) < 4:
        lancelot.play(choose_move(lancelot, "easy", 60))
    player.sit(Sitting(lancelot, read_seats([""] * 3)))
    for move in lancelot.legal_moves():
        player.point(move.removeprefix("x@"))
        if "This takes" in player.words():
            break
    save(player, "lancelot")
    player.app.quit()


if __name__ == "__main__":
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    main()
