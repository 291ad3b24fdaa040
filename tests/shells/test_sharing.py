"""Packing, installing and printing a game, and how its pictures are drawn."""

import io
import json
import os
import stat
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from PIL import PdfParser

import parlour
from parlour import BadInput, Picture
from parlour.shell import catalogue, install_pack, inventory_of, mods_folder, pack_game, read_pack
from parlour_art import own_pictures
from parlour_art.printing.cutouts import piece_sheets
from parlour_art.printing.paper import MM, Paper
from parlour_cli.group import launcher
from support.components import GREEN, RED, YELLOW, files_under, svg, write_orchard
from support.mods import write_mod

VARIANT = 'base = "freecell"\n'


def command(*arguments):
    launcher(list(map(str, arguments)), standalone_mode=False)


def made(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("parlour.json", json.dumps({"format": 1, "id": "mine", "title": "Mine"}))
        for name, contents in {"mine.toml": VARIANT, **files}.items():
            archive.writestr(name, contents)
    return path


@pytest.fixture
def packed(tmp_path, monkeypatch):
    """Packs one of the manual's games, and then moves to a friend's home."""

    def packed(name):
        write_orchard()
        pack = pack_game(catalogue().find(name), path := tmp_path / "game.parlour")
        monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "friend"))
        return path, pack

    return packed


def test_a_pack_takes_bases_pictures_and_weights_and_no_more(packed):
    write_mod("harder.toml", 'base = "scrumping"\nboard = "6 by 6"\n')
    for name in ("scrumping", "other"):
        write_mod(f"weights/{name}.json", "{}")
    path, pack = packed("harder")
    assert list(pack.files) == [
        *("harder.toml", "orchard/apple.svg", "orchard/grass.svg", "orchard/pear.png"),
        *("scrumping.toml", "weights/scrumping.json"),
    ]
    command("install", path)
    command("install", path)  # the same files are no clash
    assert files_under(mods_folder().parent) == {f"mods/{n}": d for n, d in pack.files.items()}
    assert len(parlour.start("harder").legal_moves()) == 16


def test_python_needs_consent(packed, run, monkeypatch):
    path, pack = packed("fruit-stall")
    assert {"fruit_stall.py", "orchard/fruit.csv", "orchard/pear.png"} <= set(pack.files)
    refused = run("install", path, stdin="y\n")
    assert (refused.returncode, "holds Python (fruit_stall.py)" in refused.stderr) == (1, True)
    monkeypatch.setattr(sys, "stdin", typed := io.StringIO("\ny\n"))
    typed.isatty = lambda: True
    with pytest.raises(BadInput, match="nothing was installed"):
        command("install", path)
    assert not mods_folder().exists()
    command("install", path)
    assert parlour.start("fruit-stall").legal_moves() == list("012345")


def test_a_file_in_any_case_is_replaced_only_when_that_is_asked(tmp_path):
    write_mod("Mine.TOML", old := 'base = "klondike"\n')
    with pytest.raises(BadInput, match="--replace"):
        command("install", path := made(tmp_path / "a.parlour", {}), "--trust")
    assert files_under(mods_folder()) == {"Mine.TOML": old.encode()}
    command("install", path, "--replace")
    assert files_under(mods_folder()) == {"mine.toml": VARIANT.encode()}


@pytest.mark.parametrize(
    "name",
    [
        *("../a.toml", "/a.toml", "art/../../a.png", "C:/a.png", "art//a.png", ".a.toml"),
        *("CON.toml", "art/nul.png", "a.png:b.png", "art./a.png", "MINE~1.toml", "Mine.toml"),
        *("mine.toml/a.png", "a.pth", "art/a.py", "a.py "),
    ],
)
def test_an_unsafe_name_is_refused(tmp_path, name):
    with pytest.raises(BadInput, match=r"not a safe name|two files|may not hold"):
        read_pack(made(tmp_path / "a.parlour", {name: ""}))


def test_links_bombs_and_damage_are_refused(tmp_path):
    link, path = zipfile.ZipInfo("a.png"), tmp_path / "a.parlour"
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for files, why in [
        ({link: "../b.png"}, "is a link"),
        ({"a.txt": bytes(64 * 2**20)}, "64 MiB unpacked"),
        ({f"{n}.txt": "" for n in range(2000)}, "2000 files"),
    ]:
        with pytest.raises(BadInput, match=why):
            read_pack(made(path, files))
    path.write_bytes(made(path, {}).read_bytes()[:-30])
    with pytest.raises(BadInput, match="damaged"):
        read_pack(path)
    os.truncate(path, 33 * 2**20)
    with pytest.raises(BadInput, match="32 MiB"):
        read_pack(path)


@pytest.mark.posix
def test_nothing_is_written_through_a_link(tmp_path):
    mods_folder().mkdir(parents=True)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (mods_folder() / "art").symlink_to(elsewhere)
    with pytest.raises(BadInput, match="in the way"):
        install_pack(read_pack(made(tmp_path / "a.parlour", {"art/a.txt": ""})), replace=True)
    assert os.listdir(elsewhere) == []


@pytest.mark.parametrize("fault", ["a bad game", "a full disk"])
def test_a_failed_install_leaves_all_as_it_was(tmp_path, monkeypatch, fault):
    write_mod("mine.toml", 'base = "klondike"\n')
    before, rename = files_under(mods_folder()), Path.rename

    def failing(path, target):
        if Path(target).name == "mine.toml":
            raise OSError(28, "No space left on device")
        return rename(path, target)

    if fault == "a full disk":
        monkeypatch.setattr(Path, "rename", failing)
    pack = read_pack(made(tmp_path / "a.parlour", {"mine.toml": 'base = "?"', "art/a.txt": ""}))
    with pytest.raises(BadInput, match="No space" if "disk" in fault else "was not installed"):
        install_pack(pack, replace=True)
    assert (files_under(mods_folder()), os.listdir(mods_folder())) == (before, ["mine.toml"])


def test_a_dropped_pack_with_python_waits_for_a_yes(packed, player):
    path, _ = packed("fruit-stall")
    player.app.drop([str(path)])
    assert "holds Python" in player.words()
    player.keys("enter")
    assert "fruit-stall" not in catalogue().games
    player.app.drop([str(path)])
    player.click("Trust and install")
    assert "Fruit Stall is now among your games" in player.words()
    player.app.drop([__file__])
    assert "not a Parlour pack" in player.words()


def test_the_window_draws_a_board_files_pictures(player):
    write_orchard()
    player.sit(parlour.start("scrumping"), "Ada", "Bo")
    image = player.app.frame().image()
    assert [image.getpixel(player.locate(at)) for at in ("a1", "d4", "h8")] == [RED, GREEN, YELLOW]


@pytest.mark.parametrize(("turns", "spot"), [(0, (20, 3)), (1, (36, 20)), (3, (3, 20))])
def test_a_tile_turns_clockwise(tmp_path, turns, spot):
    (tmp_path / "a.svg").write_text(svg('<rect width="10" height="2" fill="red"/>'))
    image = own_pictures.piece(Picture(tmp_path / "a.svg", turns=turns), "#000000", 40)
    assert (image.getpixel(spot), image.getpixel((20, 20))[3]) == ((*RED, 255), 0)


@pytest.mark.parametrize(
    ("game", "cells", "copies"),
    [("freecell", 0, {1: 52}), ("euchre", 0, {1: 24}), ("spider", 0, {2: 52}), ("kalah", 14, None)],
)
def test_a_games_pieces_are_found_by_playing(game, cells, copies):
    listing = catalogue().find(game)
    found = inventory_of(listing, listing.build())
    assert len(found.board.places) == cells
    counts = Counter(Counter(found.pieces).values())
    assert counts == copies if copies else len(found.pieces) == 48


def test_a_card_is_cut_at_63_by_88_millimetres():
    card = parlour.Piece("", "AS", "")
    sheets = list(piece_sheets(Paper("letter", ""), [card] * 10, (), 20 * MM))
    upright, level = ([item for item in sheets[1].items if item[n] <= 2] for n in (3, 4))
    across, down = upright[1].x - upright[0].x, level[1].y - level[0].y
    assert (len(sheets), round(across / 300 * 25.4), round(down / 300 * 25.4)) == (2, 63, 88)


def test_print_writes_a_pdf_and_replaces_only_its_own(tmp_path):
    write_orchard()
    for game, pages in (("fruit-stall", 2), ("scrumping", 3)):
        command("print", game, path := tmp_path / "game.pdf")
        with PdfParser.PdfParser(str(path)) as pdf:
            box = pdf.read_indirect(pdf.pages[-1])[b"MediaBox"]
            assert (len(pdf.pages), round(box[2]), round(box[3])) == (pages, 595, 842)
    path.write_text("mine")
    for name in ("print", "pack"):
        with pytest.raises(BadInput, match="exists already"):
            command(name, "scrumping", path)
