"""`parlour new --toml`, and the schema that its file points to."""

import json
import random
import runpy
import tomllib
from pathlib import Path

import jsonschema
import pytest

import parlour
from parlour import BadInput
from parlour.kit._patience_language.vocabulary import WORDS
from parlour.shell import catalogue, file_schema, save_copy
from parlour_cli.commands.scaffold import write_package
from support.mods import ROOT, some_of, write_mod

SCHEMA = jsonschema.Draft7Validator(file_schema())


def assert_same_play(one, other, moves=6):
    first, second = (parlour.start(game, deal=3) for game in (one, other))
    rng = random.Random(3)
    for _ in range(moves):
        seen = [session.summary() for session in (first, second)]
        for key in ("places", "scores", "outcome"):
            assert seen[0][key] == seen[1][key], one
        assert sorted(first.legal_moves()) == sorted(second.legal_moves()), one
        if first.outcome:
            return
        first.play(move := rng.choice(first.legal_moves()))
        second.play(move)


def test_a_copy_of_any_game_plays_as_it_does_and_fits_the_schema(home, monkeypatch):
    originals = dict((before := catalogue()).games)
    chosen = {*some_of(originals), "martha", "yacht", "domineering", "klondike", "chess", "shogi"}
    with monkeypatch.context() as patched:  # or each copy would read all those before it
        patched.setattr("parlour.shell._launcher.copying.catalogue", lambda: before)
        paths = {
            name: save_copy(f"my-{name}", game)
            for name, game in originals.items()
            if name in chosen
        }
    games = catalogue().games
    assert catalogue().faults == []
    based = set()
    for path in paths.values():
        SCHEMA.validate(document := tomllib.loads(path.read_text(encoding="utf-8")))
        based |= {document.get("base")}
    for name in paths:
        assert_same_play(originals[name], games[paths[name].stem])
    assert {"martha", "yacht", "domineering"} <= based
    assert not {"klondike", "freecell", "fortress", "yukon", "chess", "shogi"} & based


def test_the_command_writes_a_file_that_points_at_the_schema(run, home):
    said = run("new", 'Zoë\'s "Web"', "--from", "spider", "--toml").stdout
    path = home / "mods/zoës-web.toml"
    assert str(path) in said
    pointer = path.read_text(encoding="utf-8").split("\n")[0].removeprefix("#:schema ")
    assert json.loads((path.parent / pointer).read_text()) == json.loads(run("schema").stdout)
    assert catalogue().find("zoës-web").title == 'Zoë\'s "Web"'
    assert "already a game" in run("new", "zoës-web", "--from", "yukon", "--toml").stderr
    assert run("new", "other", "--toml").returncode == 2


def test_a_title_stays_text_in_a_copy():
    write_mod("odd.toml", 'base = "yukon"\ntitle = "a\\npacks = 2\\u0000\\"\\\\"')
    save_copy("b\ncells.count = 1", catalogue().find("odd"))
    assert_same_play("yukon", "b-cells-count-1")


def test_a_broken_file_is_never_overwritten():
    path = write_mod("mine.toml", "half typed")
    with pytest.raises(BadInput, match="already a game"):
        save_copy("mine", catalogue().find("yukon"))
    assert path.read_text().strip() == "half typed"


@pytest.mark.parametrize("base", ["yukon", "martha", "fortress", "mine", "more-cells"])
def test_a_package_starts_from_any_patience(base, tmp_path, monkeypatch):
    write_mod("mine.toml", 'base = "martha"\ntableau.build = "down in suit"')
    write_mod("more-cells.toml", 'base = "klondike"\ncells.count = 2')
    monkeypatch.chdir(tmp_path)
    folder = write_package("packed", catalogue().find(base))
    assert_same_play(base, runpy.run_path(folder / "parlour_packed/__init__.py")["Packed"], 40)


def test_every_shipped_file_fits_the_schema():
    SCHEMA.check_schema(SCHEMA.schema)
    paths = list((ROOT / "plugins").rglob("*.toml"))
    assert len(paths) > 190
    for path in paths:
        SCHEMA.validate(tomllib.loads(Path(path).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "line",
    [
        "colour = 1",
        "packs = 9",
        "tableau = 7",
        "tableau.piles = 7",
        'tableau.build = "sideways"',
        "tableau.cards = []",
        'tableau.cards = [1, "two"]',
        "tableau.wrap = 2",
        'ranks = ["ace", "knave"]',
        'foundations.start = ["ZS"]',
        'covers = { x1 = ["t2"] }',
        'covers = { t1 = ["waste"] }',
        "title = 7",
        f'blurb = "{"x" * 401}"',
        f"other_names = {['a'] * 21}",
        "options.draw = [1]",
    ],
    ids=lambda line: line[:24],
)
def test_the_schema_and_the_reader_refuse_the_same_mistakes(line):
    assert SCHEMA.is_valid({"base": "klondike"})
    text = f'base = "klondike"\n{line}'
    assert not SCHEMA.is_valid(tomllib.loads(text))
    write_mod("bad.toml", text)
    assert len(catalogue().faults) == 1


def test_a_file_needs_a_base_or_a_tableau():
    assert not SCHEMA.is_valid({"title": "Mine"})
    assert not SCHEMA.is_valid({"tableau": {"count": 7}, "options": {}})


def test_the_reader_takes_every_value_that_an_editor_would_offer():
    for word in WORDS.values():
        schema = word.kind.schema()
        assert jsonschema.Draft7Validator(schema).is_valid(word.default)
        for way in schema.get("anyOf", [schema]):
            for value in way.get("enum", ()):
                word.kind.read(value)
