"""Whatever is fed to a reader, only a clean refusal or a valid game comes out."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings, strategies as st

import parlour
from parlour import BadInput
from parlour._catalogue.registry import catalogue
from parlour._store.exports import from_json
from parlour.shell import Home
from support.mods import write_mod
from support.players import seated
from support.positions import CASES, SEVENTEEN

EXPORT = (CASES / "version-1.json").read_text()
VARIANT = (
    'base = "fortress"\ntitle = "A"\n[options]\npiles = 9\ncells = 2\nside = "2x3"\nwrap = true'
)

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner)
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 4))
        added = draw(st.text(max_size=3) | st.text('0123456789AKHS-:"\n[]{}', max_size=3))
        text = text[:at] + added + text[at + cut :]
    return text


def paths(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield (*path, key)
        if isinstance(part, dict | list):
            yield from paths(part, (*path, key))


def edited(path, value):
    document = part = json.loads(EXPORT)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(document)


def assert_valid(sitting):
    json.dumps(sitting.summary())
    assert bool(sitting.summary()["legal"]) != bool(sitting.frame().outcome)
    assert len(sitting.tokens) == sitting.game.players


@settings(max_examples=400)
@given(
    mangled(EXPORT) | st.builds(edited, st.sampled_from(list(paths(json.loads(EXPORT)))), values)
)
def test_exports(text):
    with suppress(BadInput):
        record = from_json(text)
        assert_valid(Home().review(record))


@settings(max_examples=200)
@given(mangled(VARIANT))
def test_variants(text):
    path = write_mod("fuzz.toml", text)
    if faults := catalogue().faults:
        assert faults[0].message.startswith(f"{path}: ")
        assert "Error" not in faults[0].message
    else:
        assert_valid(seated(parlour.start("fuzz", deal=1)))


@settings(max_examples=400)
@given(mangled(SEVENTEEN), st.sampled_from(["beleaguered-castle", "selective-castle", "freecell"]))
def test_boards(text, game):
    with suppress(BadInput):
        session = parlour.start(game, board=text)
        assert len({card.code for pile in session.state.piles for card in pile}) == 52
        assert_valid(seated(session))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EXPORT[:150], "cut short"),
        ('{"name": "left-pad"}', "not a Parlour game"),
        ("", "not a Parlour game"),
        (edited(["version"], 99), "newer Parlour"),
        (edited(["moves"], "d4"), "moves: expected a list"),
        (edited(["moves", 1], "d4"), "at move 2, cannot play 'd4': d4 is taken"),
        (edited(["options", "size"], 99), "size must be"),
        (edited(["base"], "chess"), "'chess', which is missing"),
        (edited(["seats", 1, "level"], "godlike"), "a level is 1 to 10"),
        (edited(["mvoes"], []), "mvoes"),
        (edited(["moves"], ["a1"] * 100_001), "100,000 moves"),
        (EXPORT + " " * 10 * 2**20, "10 MiB"),
        ("[" * 1_000_000, "nested too deeply"),
    ],
    ids=lambda text: text[-20:].strip(),
)
def test_a_bad_export_gets_one_line(run, tmp_path, text, cause):
    (tmp_path / "game.json").write_text(text)
    result = run("open", tmp_path / "game.json", "--json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
