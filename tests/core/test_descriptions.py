"""Patiences in words, as the manual teaches them."""

import json
import random
import re

import pytest
from hypothesis import given, settings, strategies as st

import parlour
from parlour import BadInput, ParlourError
from parlour._catalogue.game_files.descriptions import recipe_of
from parlour._catalogue.game_files.patiences import words_of
from parlour._catalogue.registry import catalogue
from parlour._play.record import replay
from parlour._store.exports import from_json, to_json
from parlour.kit._language.kinds import Choice, Flag
from parlour.kit._patience_language.vocabulary import WORDS
from support.mods import ROOT, write_mod
from support.players import seated

MANUAL = (ROOT / "docs/patiences.md").read_text("utf-8")
EXAMPLES = dict(
    re.findall(r"`([\w-]+\.(?:toml|py))`[^`]*?:\n\n```(?:toml|python)\n(.*?)```", MANUAL, re.S)
)
RELEASED = [
    name
    for name, game in catalogue().games.items()
    if game.source in ("parlour_castle", "parlour_klondike", "parlour_freecell")
]


def write_examples():
    for name, text in EXAMPLES.items():
        write_mod(name, text)


def assert_play_alike(one, other, moves=40):
    chance = random.Random(1)
    for _ in range(moves):
        assert one.summary()["places"] == other.summary()["places"]
        assert sorted(one.legal_moves()) == sorted(other.legal_moves())
        if one.outcome:
            break
        legal = one.legal_moves()
        move = chance.choice([m for m in legal if m.endswith("-f")] or legal)
        one.play(move)
        other.play(move)
    assert one.outcome == other.outcome


def fault_in(text):
    path = write_mod("mine.toml", text)
    [fault] = catalogue().faults
    return fault.message.removeprefix(f"{path}: ")


def test_every_example_in_the_manual_keeps_the_contract():
    write_examples()
    assert len(EXAMPLES) == MANUAL.count("```toml") + MANUAL.count("```python")
    assert not catalogue().faults
    for name in EXAMPLES:
        parlour.check(name.partition(".")[0], games=1, length=20)


@pytest.mark.parametrize(
    ("example", "game"),
    [("northern", "yukon"), ("siberian", "russian-solitaire"), ("lucie", "la-belle-lucie")],
)
def test_an_example_plays_as_the_manual_says(example, game):
    write_examples()
    assert_play_alike(parlour.start(example, deal=7), parlour.start(game, deal=7))


def test_a_file_can_build_on_a_game_with_a_rule_in_python():
    write_examples()
    write_mod("big-republic.toml", 'base = "republic"\npacks = 2')
    page = parlour.start("big-republic").game.rules()
    assert "A court card never goes on another." in page
    assert "2 packs" in page


@pytest.mark.parametrize("game", RELEASED)
def test_a_released_patience_is_the_same_game_in_words(game):
    write_mod("worded.toml", f'base = "{game}"\nlayout = "columns"')
    assert catalogue().games["worded"].words
    for deal in (3, 40_001):
        assert_play_alike(parlour.start(game, deal=deal), parlour.start("worded", deal=deal), 25)


def test_a_card_that_is_sifted_goes_home_face_up():
    write_mod("mine.toml", 'base = "yukon"\ndeal.sift = true')
    homes = [parlour.start("mine", deal=deal).state.group("f") for deal in range(1, 9)]
    assert {card.face_up for piles in homes for pile in piles for card in pile} == {True}


@pytest.mark.parametrize(("game", "aided"), [("klondike", True), ("freecell", False)])
def test_a_board_that_shows_hidden_cards_counts_as_a_hint(game, aided):
    assert seated(parlour.start(game, deal=1)).reveal().hints is aided


def test_options_are_applied_before_words():
    write_mod("mine.toml", 'base = "klondike"\npacks = 2\n[options]\ndraw = 3')
    session = parlour.start("mine", deal=1)
    session.play("draw")
    assert [len(session.state.pile(i)) for i in ("waste", "stock")] == [3, 104 - 28 - 3]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            '[tableau]\ncount = 8\nbuild = "dwon in suit"',
            r"line 3: tableau.build must .*'down in s",
        ),
        ("[tableau]\ncount = 8\nbiuld = 1", r"line 3: there is no key .*nearest is 'build'"),
        ("[tableau]\ncount = 8\npacks = 2", r"line 3: .*packs goes at the top"),
        ("packs = 9\ntableau.count = 8", r"line 1: packs must be .* 1 to 8, not 9"),
        ("packs = 2\ntableau.count = 1000000000", r"line 2: tableau.count must be .*200"),
        ("tableau.count = 150\ncells.count = 100", r"line 1: a game has at most 200 piles"),
        ("\ntableau = { count = 8, cards = 7 }", r"line 2: the deal needs 56 cards, and there are"),
        ("tableau.count = 8\ntableau.cards = 6", r"line 2: 4 cards are left after the deal"),
        ("tableau.cards = [2, 50]\ntableau.face_down = [2, 0]", r"line 2: t1 is dealt 2 cards"),
        ('tableau.count = 8\n[covers]\nt1 = ["t2"]\nt2 = ["t1"]', r"line 2: .*loop: t1 → t2 → t1"),
        ('tableau.count = 8\ncovers.t1 = ["t9"]', r"line 2: covers names t9"),
        ("tableau.count = 8\nfoundations.count = 3", r"line 2: the goal cannot be reached"),
        ("tableau.count = 8\nfoundations.count = 0", r"line 2: the goal cannot be reached"),
        ('base = "pyramid"\npairs.match = 20', r"line 2: the goal cannot be reached"),
        ('base = "spider"\ntableau.build = "down in alternate colours"', r"line 2: the goal cann"),
        ('base = "golf"\ntableau.refill = "from the waste"', r"line 2: tableau.refill needs the w"),
        ('base = "golf"\ntableau.cards = 0', r"line 2: the goal is to clear the tableau"),
        ('base = "tri-peaks"\ntableau.close_up = "after each move"', r"line 2: .*cannot close up"),
        ('base = "penguin"\ndeal.order = []\ndeal.sift = true', r"line 3: sifting needs"),
        ('base = "frog"\nreserves.count = 0', r"line 2: .*which need its reserves"),
        ('base = "yacht"\npacks = 2', r"line 2: .*has its rules in Python"),
    ],
)
def test_a_mistake_is_told_with_its_line(text, told):
    assert re.match(told, fault_in(text))


@pytest.mark.parametrize("later", ["changed", "lost"])
@pytest.mark.parametrize(
    "text",
    [
        'base = "klondike"\npacks = 2',
        'base = "yukon"\ntableau.build = "down in any suit"',
        'base = "spider"',
        'base = "martha"\ntableau.count = 8',
        "tableau.count = 13",
    ],
)
def test_a_saved_game_needs_no_file(text, later):
    path = write_mod("mine.toml", text)
    session = parlour.start("mine", deal=5)
    while len(session.moves) < 5 and not session.outcome:
        session.play(session.legal_moves()[-1])
    text = to_json(seated(session).record())
    write_mod("mine.toml", 'base = "golf"') if later == "changed" else path.unlink()
    assert replay(from_json(text)).position.state == session.state


def test_a_description_in_an_export_is_held_to_the_same_limits():
    document = json.loads(to_json(seated(parlour.start("yukon", deal=1)).record()))
    document["description"]["packs"] = 10**9
    with pytest.raises(BadInput, match="packs must be"):
        replay(from_json(json.dumps(document)))


def values_of(word):
    if isinstance(word.kind, Flag):
        return [True]
    numbers = [0, 1, 2, 3, 5, 13] * (not isinstance(word.kind, Choice))
    return [*word.kind.allowed.split('"')[1::2], *numbers] or [word.default]


CHANGES = st.sampled_from([(k, value) for k, word in WORDS.items() for value in values_of(word)])
BASES = ["klondike", "spider", "pyramid", "golf", "canfield", "montana", "monte-carlo", "bisley"]


@settings(max_examples=150)
@given(st.sampled_from(BASES), st.lists(CHANGES, min_size=1, max_size=3))
def test_any_words_are_refused_or_make_a_sound_game(base, changes):
    words = {**words_of(catalogue().games[base].build()), **dict(changes)}
    try:
        game = recipe_of(words, None, "mine", "Mine").game
    except ParlourError as error:
        assert isinstance(error, BadInput), words
        assert error.keys
    else:
        parlour.check(game, games=1, length=8)


def test_a_plain_patience_in_python_has_its_words_worked_out_only_if_they_fit():
    assert dict(words_of(parlour.start("klondike", draw=3).game)) == {
        "tableau.count": 7,
        "tableau.cards": "rising",
        "tableau.face_down": "all but the top",
        "tableau.build": "down in alternate colours",
        "tableau.move": "runs",
        "tableau.empty": "king",
        "foundations.take_back": True,
        "stock.to": "waste",
        "stock.draw": 3,
        "stock.turned": False,
        "stock.redeals": "unlimited",
        "deal.from_the_right": True,
    }

    class Backwards(type(parlour.start("freecell").game)):
        def deal(self, dealer):
            dealer.pack.reverse()
            super().deal(dealer)

    assert words_of(Backwards()) is None


NARROW = """
from parlour_freecell import FreeCell

class Narrow(FreeCell):
    id = "narrow"

    def in_words(self):
        words = super().in_words()
        return {}
"""


@pytest.mark.parametrize(
    "words",
    [
        'words | {"tableau.empty": "king"}',
        'words | {"tableau": words["tableau"] | {"empty": "king"}}',
        'words["tableau"].update(empty="king") or words',
    ],
)
def test_a_subclass_builds_its_words_on_those_of_a_built_in_game(words):
    write_mod("narrow.py", NARROW.format(words))
    write_mod("kid.toml", 'base = "narrow"\ncells.count = 2')
    said = catalogue().find("kid").words
    assert (said["cells.count"], said["tableau.empty"], said["tableau.count"]) == (2, "king", 8)


def test_a_fault_in_a_games_words_is_its_own():
    write_mod("narrow.py", NARROW.format('words["nothing"]'))
    write_mod("kid.toml", 'base = "narrow"\ncells.count = 2')
    assert "narrow.py, line 9: KeyError" in str(*catalogue().faults)
    assert {"narrow", "freecell"} <= set(catalogue().games)
