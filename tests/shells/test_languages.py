"""Every word that a player sees goes through a catalogue, and what programs read does not."""

import json
import re
import sys
from pathlib import Path

import pytest

import parlour
import parlour_languages
from parlour._catalogue.translations import forms, has_its_gaps, read_catalogue
from parlour.shell import Home, find_language, language_names
from parlour.shell._message_extraction import messages
from parlour.shell.words import counted, legible, listed, say, sentence
from parlour_art import lettering
from support.mods import SHIPPED, TIC_TAC_TOE, write_mod


def catalogue_of(code):
    return read_catalogue(Path(parlour_languages.__file__).with_name(f"{code}.po"))


def write_po(path, *pairs, **how):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    entries = "".join(f'msgid "{english}"\nmsgstr "{said}"\n\n' for english, said in pairs)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(header + entries, **{"encoding": "utf-8", **how})


def test_the_shipped_catalogues_have_every_message_with_its_gaps_and_no_other():
    wanted = set(messages())
    for code in SHIPPED:
        book = catalogue_of(code)
        done = [each for each in book if each.id and all(forms(each.string)) and not each.fuzzy]
        found = {(each.context or "", tuple(forms(each.id))) for each in done}
        assert found == wanted, (
            f"{code}.po lacks {len(wanted - found)} messages, such as {sorted(wanted - found)[:9]}"
            f", and has {len(found - wanted)} too many; see CONTRIBUTING.md"
        )
        assert [each.id for each in done if not has_its_gaps(each)] == []
        assert "translated" in book.header_comment.lower(), "say who or what translated it"


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Stapel"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "nl:es"}, "Columna"),
        ({"LANG": "C", "LANGUAGE": "es"}, "Pile"),
        ({"LANG": "fi_FI.UTF-8"}, "Pile"),
        ({"LANG": "de_DE.UTF-8", "PARLOUR_LANGUAGE": "fr"}, "Colonne"),
    ],
)
def test_the_system_chooses_the_language_unless_the_variable_does(run, variables, words):
    shown = run("show", "klondike", "--deal=1", "--plain", **{"PARLOUR_LANGUAGE": "", **variables})
    assert f"{words} 3" in shown.stdout


def test_the_setting_is_heeded_at_once_and_next_time(monkeypatch):
    monkeypatch.delenv("PARLOUR_LANGUAGE")
    Home().change(language="de")
    assert legible(say("Undo")) == "Zurücknehmen"
    assert Home().settings.language == "de"


def test_programs_are_answered_in_english(run, monkeypatch):
    command = ("show", "klondike", "--deal=1", "--json")
    english, german = (run(*command, PARLOUR_LANGUAGE=code).stdout for code in ("en", "de"))
    assert json.loads(german) == json.loads(english)
    monkeypatch.setenv("PARLOUR_LANGUAGE", "de")
    Home()
    with pytest.raises(parlour.IllegalMove, match="a red queen goes only on a black king"):
        parlour.start("klondike", deal=1).play("t1-t2")


def test_a_refusal_and_a_rules_page_are_in_the_players_language(run):
    typed = "t1-t2\nrules"
    played = run("play", "klondike", "--text", "--deal=1", stdin=typed, PARLOUR_LANGUAGE="de")
    assert "eine rote Dame" in played.stderr
    assert "Talon" in played.stdout and "foundation" not in played.stdout


def test_plurals_lists_and_numbers_follow_the_language():
    french, german = find_language("fr"), find_language("de")
    moves = [counted(n, "1 move", "{count} moves") for n in (0, 1, 2000)]
    assert [legible(each, french) for each in moves[:2]] == ["0 coup", "1 coup"]
    assert [legible(each, german) for each in moves] == ["0 Züge", "1 Zug", "2.000 Züge"]
    assert legible(listed("abc"), german) == "a, b und c"


def test_a_name_is_never_translated_or_filled():
    words = say("{name} to move", name="Undo {name}")
    assert legible(words, find_language("de")) == "Undo {name} ist am Zug"


@pytest.mark.parametrize("how", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
def test_one_file_adds_a_language(home, how):
    write_po(home / "languages/nl.po", ("Undo", "Ongedaan"), **how)
    dutch = find_language("nl_BE")
    assert (legible(say("Undo"), dutch), legible(say("Redo"), dutch)) == ("Ongedaan", "Redo")
    assert language_names()["nl"] == "Nederlands"


def test_a_gap_that_does_not_match_is_reported_and_left_in_english(home):
    write_po(home / "languages/nl.po", ("{name} to move", "{naam.__class__} is aan zet"))
    told = []
    dutch = find_language("nl", tell=told.append)
    assert legible(say("{name} to move", name="Ada"), dutch) == "Ada to move"
    assert "nl.po: line 4: the gaps differ" in told[0]


def test_an_unknown_language_is_reported(run):
    played = run("play", "klondike", "--text", stdin="quit", PARLOUR_LANGUAGE="xx")
    assert "no language 'xx'" in played.stderr


def test_a_plugin_works_without_a_catalogue_and_can_ship_its_own(run, home, tmp_path):
    mod = write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    command = ("play", "tic-tac-toe", "--text", "--seat=Ada", "--seat=Bo")
    german = {"stdin": "a1\nrules", "PARLOUR_LANGUAGE": "de"}
    assert "Bo ist am Zug" in run(*command, **german).stdout

    file = tmp_path / "words/de.po"
    assert run("translate", "de", "--plugin=tic-tac-toe", "--to", file).returncode == 0
    assert 1 <= len(read_catalogue(file)) < 10  # only its own words
    text = re.sub(r'(msgid ".+"\n)msgstr ""', r'\1msgstr "Drei gewinnt"', file.read_text("utf-8"))
    file.write_text(text, "utf-8")
    hook = "\nimport parlour\n@parlour.hookimpl\ndef parlour_languages(): return "
    hook += repr([str(file.parent)])
    write_mod(mod.name, TIC_TAC_TOE + hook)
    assert "Drei gewinnt" in run(*command, **german).stdout


def test_translate_keeps_what_has_been_translated(run, home):
    write_po(home / "languages/nl.po", ("Undo", "Ongedaan"))
    write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    assert re.search(r"nl.po: 0 of \d ", run("translate", "nl", "--plugin=tic-tac-toe").stdout)
    assert legible(say("Undo"), find_language("nl")) == "Ongedaan"


@pytest.mark.skipif(sys.platform != "linux", reason="counts on fontconfig's DejaVu")
@pytest.mark.parametrize("name", ["ლია", "ليلى", "שרה"])
def test_a_name_in_another_script_is_drawn_with_a_font_of_the_system(name):
    drawn = [
        lettering.line(text, "body", 20, "#000000") for text in (name, "\U0010ffff" * len(name))
    ]
    assert drawn[0].tobytes() != drawn[1].tobytes()


def test_a_sentence_leaves_a_files_name_as_it_is():
    clauses = ("bb.txt exists already", "mods/a is a folder", "no card. Try again")
    assert [sentence(each)[:4] for each in clauses] == ["bb.t", "mods", "No c"]
