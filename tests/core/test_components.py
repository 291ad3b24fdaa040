"""Pictures, decks, maps and resources."""

import re
from base64 import b64encode
from typing import NamedTuple

import pytest

import parlour
from parlour import BadInput, Picture
from parlour.kit.decks import read_deck
from parlour.kit.maps import Laid, Map, Spot
from parlour.kit.resources import Resources
from parlour.shell import catalogue, mods_folder
from support.components import FILES, PAGE, png, svg, write_orchard
from support.mods import write_mod

USES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
ENTITY = '<!DOCTYPE svg [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>'


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("a.png", None, "there is no such picture"),
        ("a.gif", b"GIF89a", "must be a .png or an .svg"),
        ("a.png", b"GIF89a", "not a PNG"),
        ("a.png", png()[:-20], "damaged"),
        ("a.png", png()[:45] + b"\xff\xff" + png()[47:], "damaged"),
        ("a.png", png((4097, 1)), "4097 by 1 pixels, over the limit of 4096"),
        ("a.svg", svg(" " * 2**21), "over the limit of 2 MiB"),
        ("a.svg", "<svg", "damaged"),
        ("a.svg", "<html/>", "not an SVG"),
        ("a.svg", svg("<script>1</script>"), "script"),
        ("a.svg", svg('<rect onload="1"/>'), "script"),
        ("a.svg", svg('<image href="other.png"/>'), "only to its own parts"),
        ("a.svg", svg('<image href="#other"/>'), "only to its own parts"),
        ("a.svg", svg('<image href="data:image/svg+xml,a"/>'), "only to its own parts"),
        ("a.svg", svg('<use href="other.svg#a"/>'), "only to its own parts"),
        ("a.svg", svg('<rect fill="URL( other.svg#a)"/>'), "only to its own parts"),
        ("a.svg", svg("<style>@import 'other.css';</style>"), "only to its own parts"),
        ("a.svg", ENTITY + svg("<text>&b;</text>"), "entities"),
        ("a.svg", svg(f'<rect id="g0"/>{USES}'), "over the limit of 50000 parts"),
        ("a.svg", svg('<g id="a"><use href="#a"/></g>'), "inside one another"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_picture_is_refused_with_its_path(tmp_path, name, data, why):
    if data:
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(BadInput, match=f"{name}: .*{why}"):
        Picture(tmp_path / name)


def test_an_svg_may_use_its_own_parts_and_hold_a_png(tmp_path):
    inside = '<linearGradient id="a"/><rect width="5" height="5" fill="url(#a)"/>'
    inside += f'<image href="data:image/png;base64,{b64encode(png()).decode()}"/>'
    (tmp_path / "a.SVG").write_text('<!DOCTYPE svg PUBLIC "a" "b">' + svg(inside), "utf-16")
    assert b"url(#a)" in Picture(tmp_path / "a.SVG").data


def test_the_manuals_examples_work():
    write_orchard()
    assert list(FILES) == ["scrumping.toml", "orchard/fruit.csv", "fruit_stall.py"]
    assert catalogue().faults == []
    parlour.check("fruit-stall", games=2)
    session = parlour.start("fruit-stall")
    for move in "450":
        session.play(move)
    assert session.outcome == parlour.Outcome([0], "12 points")
    for example in re.findall(r"```python\n(from parlour.kit.*?)```", PAGE, re.S):
        exec(example, {})


def test_check_reports_a_picture_that_only_a_scene_names():
    write_orchard()
    write_mod(
        "fruit_stall.py", FILES["fruit_stall.py"].replace("fruit.picture", "Picture('x.png')")
    )
    with pytest.raises(parlour.BrokenContract, match=r"x\.png: there is no such picture"):
        parlour.check("fruit-stall")


@pytest.mark.parametrize(
    ("name", "why"),
    [("gone.svg", "no such picture"), ("../a.png", "beneath it"), ("/a.png", "beneath it")],
)
def test_a_board_files_bad_picture_is_reported_at_its_line(name, why):
    write_mod("mine.toml", f'base = "breakthrough"\n[pieces.pawn]\npicture = "{name}"\n')
    with pytest.raises(BadInput, match=f"line 3: .*{why}"):
        catalogue().find("mine")


def test_a_file_outside_the_mods_folder_has_its_pictures_beside_it(tmp_path):
    from parlour.shell import find_game

    (tmp_path / "a.png").write_bytes(png())
    (tmp_path / "mine.toml").write_text('base = "breakthrough"\npieces.pawn.picture = "a.png"')
    session = parlour.start(find_game(str(tmp_path / "mine.toml")))
    face = session.game.scene(session.state, 0).places[0].pieces[0].face
    assert (face.file, face.shape) == (tmp_path / "a.png", "disc")
    assert not mods_folder().exists()


class Card(NamedTuple):
    name: str
    hit_points: int
    weight: float = 0
    rare: bool = False


SHEET = "Name,Hit points,Weight,Rare,Copies\nCafé,3,1.5,yes,2\nMill,-1,,,\nOld,1,,,0\n"
EUROPEAN = SHEET.replace(",", ";").replace("1.5", "1,5")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SHEET, "utf-8"),
        (SHEET.replace("\n", "\r\n"), "utf-8-sig"),
        (SHEET.replace("\n", "\r"), "utf-8"),
        (SHEET.replace(",", "\t"), "utf-16"),
        (EUROPEAN, "cp1252"),
        ("sep=;\nMy deck;;\n\n" + EUROPEAN.replace("\n", "\n;;;;\n"), "utf-8"),
    ],
)
def test_a_deck_is_read_as_spreadsheets_save_it(tmp_path, text, encoding):
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    cafe = Card("Café", 3, 1.5, True)
    assert read_deck(tmp_path / "a.csv", Card) == (cafe, cafe, Card("Mill", -1))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no column is headed name or hit_points"),
        ("name,hit points\n", "no cards"),
        ("name,hit points,name\na,1,b", "two columns are headed name"),
        ("name,hit points\n\na,1.5", "row 3: hit_points must be a whole number, not '1.5'"),
        ("name,hit points\na,1.200", "row 2: hit_points must be a plain number"),
        ("name,hit points\na,", "row 2: hit_points is blank"),
        ("name,hit points\na,1,2", "row 2: it has more cells"),
        ("name,hit points\na,1\nTotal,1", "row 3: it looks like a row of totals"),
        ("name,hit points,copies\na,1,99999", "row 2: copies"),
    ],
)
def test_a_decks_mistake_is_named(tmp_path, text, why):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(BadInput, match=why):
        read_deck(tmp_path / "a.csv", Card)


def test_a_map_grows_within_its_span():
    straight = Laid(0, "gRgR")
    assert [way.edges for way in straight.ways()] == ["RgRg", "gRgR"]
    land = Map(span=2).laying(Spot(0, 0), straight).laying(Spot(1, 0), straight)
    assert sorted(map(str, land.frontier)) == ["n1", "n1e1", "s1", "s1e1"]
    assert {way.turns for _, way in land.fitting(straight)} == {0}
    assert Spot(-1, 2).name == "2 south, 1 west"


def test_resources_are_equal_however_they_were_come_by():
    held = Resources(wood=2) + Resources(gold=1, wood=1) - Resources(gold=1)
    assert {held} == {Resources(wood=3)}
    assert (held.total, held["gold"], held.covers(Resources(gold=1))) == (3, 0, False)
