import tomllib

import pytest

import parlour
from parlour import BadInput
from parlour._catalogue.game_files.saving import save_variant
from parlour._catalogue.registry import catalogue
from support.mods import write_mod

ROOMY = 'base = "beleaguered-castle"\ntitle = "Château"\n[options]\ncells = 1\n'


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
def test_a_file_is_a_game_with_its_own_rules_page(saved):
    write_mod("roomy.toml", ROOMY, **saved)
    listing = catalogue().find("roomy")
    assert listing.title == "Château"
    assert "t1-c1" in parlour.start("roomy").legal_moves()
    assert "A cell holds any one card." in listing.rules_page(listing.build())
    assert "Cells: 1." in listing.rules_page(listing.build())


def test_a_variant_builds_on_a_variant_whatever_their_order():
    write_mod("roomy.toml", ROOMY)
    write_mod("A Wide One.toml", 'base = "roomy"\n[options]\npiles = 10')
    game = parlour.start("a-wide-one", wrap=True).game
    assert (game.cells, game.piles, game.wrap) == (1, 10, True)


def test_auto_undoes_a_value_that_the_base_set():
    write_mod("small.toml", 'base = "lancelot"\n[options]\nsize = 5\nsupply = 9')
    write_mod("usual.toml", 'base = "small"\n[options]\nsize = "auto"\nsupply = "unlimited"')
    game = parlour.start("usual", players=3).game
    assert (game.size, game.supply) == (10, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROOMY.replace("title", "titel"), "no key 'titel'; the nearest is 'title'"),
        (ROOMY.replace("[options]\n", ""), "option values go under [options]"),
        (ROOMY.replace("cells", "cels"), "no option 'cels'; the nearest is 'cells'"),
        (ROOMY.replace("1", "9"), "cells must be a whole number from 0 to 8, not 9"),
        (ROOMY.replace("1", '"one"'), "cells must be a whole number from 0 to 8, not 'one'"),
        (ROOMY + "Cells = 2", "'cells' and 'Cells' are the same key"),
        (ROOMY + ".".join("a" * 30000) + " = 1", "line 5 is over the limit of 100 dots"),
        (ROOMY + "[" + " . ".join(['"a"'] * 9000) + "]", "over the limit of 100 dots"),
        (ROOMY.replace('"Château"', "7"), "title must be quoted text"),
        (ROOMY.replace("-castle", "-casle"), "the nearest is 'beleaguered-castle'"),
        (ROOMY.replace("beleaguered-castle", "bad"), "cycle: bad → bad"),
        (ROOMY + 'base = "chosen"', "aces must be mixed"),
        (ROOMY + 'side = "4x13"', "side must take at most 40 cards"),
        (ROOMY + "cells =", "not valid TOML"),
        (ROOMY + "x = " + "[" * 20000, "nested too deeply"),
        (ROOMY + "x = " + "9" * 20000, "not valid TOML"),
        (ROOMY + "#" * 65536, "over the limit of 64 KiB"),
        ('base = "lancelot"\noptions = 3', "options must be a table"),
        ("", "base is missing"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_file_names_itself_and_the_cause(text, cause):
    path = write_mod("bad.toml", text)
    with pytest.raises(BadInput) as raised:
        parlour.start("bad")
    assert str(path) in str(raised.value)
    assert cause in str(raised.value)
    assert "lancelot" in catalogue().games


def test_each_file_of_a_cycle_is_reported():
    write_mod("a.toml", 'base = "b"')
    write_mod("b.toml", 'base = "a"')
    assert [f.message.split(": ")[-1] for f in catalogue().faults] == ["a → b → a", "b → a → b"]


def test_saving_a_variant_again_keeps_its_comments_and_never_overwrites_another():
    path = write_mod("roomy.toml", f"# mine\n{ROOMY}")
    games = catalogue().games
    assert save_variant("Château", games["roomy"], {"cells": 2}, games) == "roomy"
    assert path.read_text(encoding="utf-8").startswith("# mine")
    with pytest.raises(BadInput, match="already a game"):
        save_variant("Roomy", games["fortress"], {}, games)
    assert tomllib.loads(path.read_text(encoding="utf-8"))["options"] == {"cells": 2}
