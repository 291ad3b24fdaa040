"""A patience as the Customise form changes and saves it."""

import random
import tomllib

import pytest

import parlour
from parlour import BadInput
from parlour._catalogue.game_files.descriptions import words_of
from parlour.kit._patience_language.vocabulary import WORDS
from parlour.kit.patience import Patience
from parlour.shell import Draft, can_customise, catalogue
from support.mods import write_mod

STRICT = """
from parlour.kit.described import Described

class Strict(Described):
    id = "strict"
    description = "tableau.count = 8"

    def scene(self, view, seat):
        assert len(view.group("t")) == 8, "only eight"
        return super().scene(view, seat)
"""


def draft_of(game):
    return Draft(catalogue().find(game))


def fields(draft):
    return {field.key: field for section in draft.sections().values() for field in section}


def saved(draft, home, title="Mine"):
    """The file's keys, once it has been shown to make the draft's game."""
    name = draft.save(title)
    assert catalogue().faults == []
    assert dict(words_of(catalogue().find(name).build())) == dict(words_of(draft.game))
    return tomllib.loads((home / f"mods/{name}.toml").read_text(encoding="utf-8"))


def test_every_patience_has_a_form_whose_text_reads_back():
    asked = set()
    for listing in catalogue().games.values():
        if not issubclass(listing.game, Patience) or listing.id == "picture-gallery":
            assert can_customise(listing) == bool(listing.options or words_of(listing.build()))
            continue
        assert can_customise(listing)
        draft = Draft(listing)
        assert "More" not in draft.sections(), "a word has no label"
        asked |= set(shown := fields(draft))
        for key in words_of(draft.game).keys() & shown.keys():
            draft.type(key, shown[key].text)
            assert draft.listing is listing, key
    assert {key for key in WORDS if not key.startswith(("cells.", "reserves."))} <= asked


def test_words_that_do_not_apply_are_hidden_and_left_out(home):
    draft = draft_of("yukon")
    assert not {"cells.cards", "stock.draw", "pairs.within"} & fields(draft).keys()
    draft.step("cells.count", 1)
    draft.step("cells.limit", 1)
    draft.step("cells.count", -1)
    draft.type("tableau.build", "Down by suit")
    assert saved(draft, home) == {
        "base": "yukon",
        "title": "Mine",
        "tableau": {"build": "down in suit"},
    }


def test_a_hidden_word_of_the_base_does_not_stand_in_the_way(home):
    draft = draft_of("klondike")
    draft.type("tableau.gaps", "where the aces fall")
    assert draft.problem == ""
    assert len(draft.deal().state.group("t")) == 52
    assert saved(draft, home)["stock"] == {"to": "nowhere"}


def test_options_and_words_are_saved_together_and_the_later_change_counts(home):
    draft = draft_of("klondike")
    draft.type("stock.draw", "2")
    draft.type("stock.redeals", "5")
    draft.choose({"draw": 3, "redeals": "unlimited"})
    document = saved(draft, home)
    assert (document["options"], document["stock"]) == ({"draw": 3}, {"redeals": 5})


def test_lists_keep_step_with_the_number_of_piles():
    draft = draft_of("yukon")
    draft.step("tableau.count", -1)
    assert fields(draft)["tableau.face_down"].text == "0, 1, 2, 3, 4, 5"
    draft.step("tableau.count", 1)
    assert draft.listing == catalogue().find("yukon")
    draft.type("tableau.count", "9")
    assert fields(draft)["tableau.cards"].text == "1, 6, 7, 8, 9, 10, 11, 11, 11"
    draft = draft_of("freecell")
    draft.type("tableau.cards", "20 20 12")
    assert list(map(len, draft.deal().state.group("t"))) == [20, 20, 12]


def test_a_flaw_is_told_in_the_forms_words_and_cannot_be_saved(home):
    draft = draft_of("yukon")
    draft.type("pairs.match", "13")
    assert (draft.game, fields(draft)["tableau.build"].at_fault) == (None, True)
    assert draft.problem.endswith('set “Tableau › Building” to "never"')
    with pytest.raises(BadInput, match="pairs cannot go with building"):
        draft.save("Mine")
    assert not (home / "mods").exists()


def test_a_change_that_breaks_a_games_own_python_is_a_problem_too():
    write_mod("strict.py", STRICT)
    draft = draft_of("strict")
    draft.step("tableau.count", 1)
    assert draft.game is None
    assert "only eight" in draft.problem


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("packs", "9", "from 1 to 8, not '9'"),
        ("tableau.empty", "kinng", "the nearest is 'king'"),
        ("covers", "t1 t2", "as t1: t2 t3"),
        ("covers", "t1: t2; T1: t3", "each entry once"),
        ("tableau.cards", "", "it must be"),
    ],
)
def test_bad_typing_changes_nothing(key, text, cause):
    draft = draft_of("yukon")
    with pytest.raises(BadInput, match=cause):
        draft.type(key, text)
    assert not any(field.changed for field in fields(draft).values())


@pytest.mark.parametrize(
    "body",
    [
        'base = "yukon"\n',
        'base = "yukon"\ntableau.build = "down in suit"\npacks = 1\ntableau.wrap = true',
        'base = "yukon"\n"tableau.build" = "down in suit"\n',
        'base = "yukon"\ntableau = { build = "down in suit" }\n',
        'base = "yukon"\n[covers]\nt3 = ["t4"]\n[Tableau]\nBuild = "down in suit"\n',
        'base = "freecell"\noptions.cells = 1\n',
        'base = "martha"\n[foundations]\ntake-back = true\n',
        "tableau.count = 8\n",
    ],
    ids=range(8),
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_saving_ones_own_file_keeps_its_comments(home, body, newline):
    lines = [f"{line}  # note {n}" for n, line in enumerate(body.splitlines())]
    path = write_mod("mine.toml", "")
    path.write_bytes(newline.join(["# mine", *lines]).encode())
    draft = draft_of("mine")
    changes = {
        "tableau.build": "down in colour",
        "tableau.empty": "queen",
        "foundations.take_back": "once the stock is empty",
        "cells.count": "2",
        "covers": "t1: t2; t3: t5",
        "layout": "fans",
    }
    for key, text in changes.items():
        draft.type(key, text)
    saved(draft, home)
    text = path.read_text(encoding="utf-8")
    assert text.startswith("# mine")
    assert [n for n in range(len(lines)) if f"# note {n}" not in text] == []
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("edit", ["half typed", 'base = "yukon"\ncells.count = 3'])
def test_a_file_that_was_edited_meanwhile_is_left_alone(edit):
    write_mod("mine.toml", 'base = "yukon"')
    draft = draft_of("mine")
    draft.type("tableau.empty", "any")
    text = (path := write_mod("mine.toml", edit)).read_text()
    with pytest.raises(BadInput, match=r"not valid TOML|another name"):
        draft.save("Mine")
    assert path.read_text() == text


def test_whatever_the_form_shows_is_what_it_saves(home):
    rng, kept = random.Random(1), 0
    patiences = [game for game in catalogue().games.values() if issubclass(game.game, Patience)]
    for listing in rng.sample(patiences, 40):
        draft = Draft(listing)
        for _ in range(4):
            key = rng.choice([key for key, field in fields(draft).items() if field.steps])
            draft.step(key, rng.choice((1, -1)))
            if draft.problem:
                draft.restore(key)
        if draft.game:
            saved(draft, home)
            assert parlour.start("mine", deal=2).state == draft.deal().again(2).state
            (home / "mods/mine.toml").unlink()
            kept += 1
    assert kept > 30
