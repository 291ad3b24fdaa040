import json
import re
import shlex
import tomllib

import jsonschema
import pytest

import parlour
from parlour._play.record import replay
from parlour.shell import Draft, catalogue, file_schema, save_copy
from parlour_cli.group import launcher
from parlour_spades import Spades
from support.mods import ROOT, write_mod
from support.players import play, seated
from support.trick_words import GAMES

MANUAL = (ROOT / "docs/tricks.md").read_text("utf-8")
EXAMPLES = dict(
    re.findall(r"`([\w-]+\.(?:toml|py))`[^`]*:\n\n```(?:toml|python)\n(.*?)```", MANUAL, re.S)
)


def played(name, moves=60, **options):
    session = parlour.start(name, deal=2, **options)
    while not session.outcome and len(session.moves) < moves:
        session.play(session.legal_moves()[-1 if len(session.moves) % 3 else 0])
    return session


def test_the_manuals_examples_and_commands_work():
    assert len(EXAMPLES) == MANUAL.count("```toml") + MANUAL.count("```python")
    for name, text in EXAMPLES.items():
        write_mod(name, text)
    assert catalogue().faults == []
    for name in EXAMPLES:
        parlour.check(name.partition(".")[0].replace("_", "-"), games=1, length=8)
    for line in "".join(re.findall(r"```console\n(.*?)```", MANUAL, re.S)).splitlines():
        assert not launcher.main(
            shlex.split(f"{line} {'--length 8' * ('check' in line)}")[1:], standalone_mode=False
        )
    sheet = played("last-laugh").state.scorecard.sheet[0]
    assert (sum(entry.points for entry in sheet), sheet[-1].points) == (13 + 5, 5)


def test_the_example_of_a_score_sheet_runs():
    page = (ROOT / "docs/cards.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], found := {})
    assert len(found["scene"].sheet) == 2


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("players = 3\npartners = true", "partners need four or six players"),
        ("players = 3\npoints.cards.ace = 11", 'points.cards needs score.by = "cards", '),
        ('trumps = "harts"', "line 1: trumps must be .*nearest is 'hearts'"),
        ('trumps = "the turned card"', "line 1: trumps needs deal.turn"),
        ('trumps = "hearts"\npack.cards = 30', "line 2: a pack has 20"),
        ('trumps = "hearts"\nscore.by = "bids"', "line 2: score.by needs bidding.kind"),
        ('trumps = "hearts"\nscore.by = "cards"', "line 2: no card is worth anything"),
        ('trumps = "hearts"\nscore.bags = 10', "line 2: score.bags needs score.by"),
        (
            'trumps = "none"\nplayers = 3\ndeal = {cards = 5, rest = "stock"}',
            "line 3: the stock has 37",
        ),
        ('base = "hearts"\npoints.cards = { QX = 3 }', "line 2: points.cards must be"),
        (
            'base = "hearts"\nplayers = 2\npassing.cards = 4',
            "line 3: there would be over 3000 ways",
        ),
        ('base = "euchre"\nbiding.alone = false', "line 2: there is no key .*bidding"),
    ],
)
def test_a_mistake_is_told_with_its_line(text, told):
    write_mod("mine.toml", text)
    (fault,) = catalogue().faults
    assert re.search(told, fault.message), fault.message


@pytest.mark.parametrize("name", GAMES)
def test_a_game_written_out_plays_alike_and_fits_the_schema(name):
    path = save_copy("mine", catalogue().find(name))
    assert catalogue().faults == []
    jsonschema.validate(
        tomllib.loads(path.read_text("utf-8")), json.loads(json.dumps(file_schema()))
    )
    assert played("mine", 24).moves == played(name, 24).moves


def test_a_house_rule_is_a_line_in_customise():
    draft = Draft(catalogue().find("hearts"))
    assert "passing.cards" in [field.key for field in draft.sections()["Passing"]]
    draft.step("passing.cards", -1)
    draft.type("points.cards", "hearts: 1; QS: 13; AS: 7")
    session = parlour.start(draft.save("Two Passed"), deal=1, players=3)
    assert len(session.legal_moves()) == 17 * 16 // 2
    assert "the ace of spades = 7" in session.game.rules()


def test_a_save_holds_its_description():
    path = write_mod("mine.toml", 'base = "whist"\ndeal.cards = 3')
    sitting = seated(parlour.start("mine", deal=1), *"ABCD")
    sitting.hand_over()
    play(sitting, next(iter(sitting.frame().legal)))
    path.unlink()
    assert [len(hand) for hand in replay(sitting.record()).position.state.hands] == [2, 3, 3, 3]


def test_a_subclass_of_spades_may_change_what_trick_game_lets_it():
    class Mine(Spades):
        id = "mine"
        trumps = "H"

        def calls(self, state):
            return [call for call in super().calls(state) if call != "nil"]

        def hand_size(self, scorecard):
            return 5

    session = parlour.start(Mine, deal=1)
    assert session.legal_moves() == list("12345")
    assert "Trumps: hearts" in session.game.facts(session.state)


def test_a_house_rule_for_one_card_keeps_the_points_of_the_rest():
    write_mod("omnibus.toml", 'base = "hearts"\npoints.cards.JD = -10')
    words = parlour.start("omnibus").game.in_words()
    assert words["points.cards"] == {"hearts": 1, "QS": 13, "JD": -10}


def test_the_dealers_last_card_and_the_trumps_reach_a_program():
    session = parlour.start("whist", deal=1)
    assert session.state.hands[3][-1].code == "6H"
    assert session.summary()["notes"][:2] == ["Trumps: hearts", "The dealer showed the 6 of hearts"]


@pytest.mark.parametrize(
    ("name", "ranks"), [("gin-rummy", "A23456789TJQK"), ("briscola", "24567JQK3A")]
)
def test_a_hand_is_sorted_in_its_games_own_order(name, ranks):
    assert parlour.start(name, deal=1).scene().ranks == ranks
