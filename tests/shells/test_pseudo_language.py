"""In a longer language with no plain letters, a word that escapes or is cut stands out."""

import re

import pytest

import parlour
from parlour.shell import catalogue, find_language, read_seats
from parlour.shell.words import legible
from parlour_cli.terminal.commands import WORDS
from support.mods import SHIPPED
from support.players import Player, seated

# Names of keys, of things to type and of people are the same in every language.
UNCHANGED = re.compile(
    r"Parlour|Ctrl|Deutsch|English|Español|Français|\bchess|Pseudo|\S*[/\\]\S+|'\w+'"
)
OTHER_NAMES = {
    word
    for listing in catalogue().games.values()
    for name in listing.other_names
    for word in re.findall(r"\w+", name)
}
PLAIN_WORD = re.compile(r"(?<![\w@])[A-Za-z][a-z]{2,}(?![\w@])")
FAMILIES = [
    *("beleaguered-castle", "klondike", "spider", "pyramid", "lancelot", "chess", "draughts"),
    *("hex", "reversi", "four-in-a-row", "backgammon", "crazy-eights", "hearts", "spades"),
]


@pytest.fixture(params=["pseudo", *SHIPPED])
def reader(request, monkeypatch):
    monkeypatch.setenv("PARLOUR_LANGUAGE", request.param)
    player = Player()
    player.app.home.search_in_background(False)
    player.app.home.change(name="Ĺí")
    player.faults = []

    def look():
        player.app.redraw()
        frame = player.app.frame()
        player.faults += frame.cut
        if request.param == "pseudo":
            player.faults += escaped(" ".join(frame.words))

    player.look = look
    yield player
    player.app.quit()


def escaped(text, typed=()):
    return [
        word
        for word in PLAIN_WORD.findall(UNCHANGED.sub("", text))
        if word not in {*typed, *OTHER_NAMES}
    ]


def played(game, moves, **options):
    session, rng = parlour.start(game, deal=3, **options), parlour.Rng(game)
    while len(session.moves) < moves and not session.outcome:
        session.play(rng.choice(sorted(session.legal_moves())))
    return session


def test_the_check_can_fail():
    assert escaped("Úñďó Redo a1 ḟóó") == ["Redo"]


def test_the_home_screens(reader):
    reader.app.sit(reader.app.home.begin(played("klondike", 0)))
    reader.click("stock")
    reader.keys("escape")
    reader.look()
    for path in (
        ["side All games"],
        ["side My variants"],
        ["side History", "Delete 1"],
        ["side History", "Review 1"],
        ["side Statistics"],
        ["side Settings"],
        ["klondike"],
        ["klondike rules"],
        ["klondike customise"],
        ["lancelot"],
        ["hearts"],
    ):
        for target in path:
            reader.click(target)
            reader.look()
        for _ in range(6):
            reader.keys("pagedown")
            reader.look()
        reader.keys(*["escape"] * 3)
    reader.type("?")
    reader.look()
    assert set(reader.faults) == set()


def test_the_tables(reader):
    for game in FAMILIES:
        for moves in (7, 400):
            session = played(game, moves)
            seats = read_seats(["Ĺí", *["computer:easy"] * (session.game.players - 1)])
            reader.app.sit(reader.app.home.begin(session, seats, keep=False))
            reader.table.motion.finish()
            reader.look()
        reader.keys("m")
        reader.look()
        reader.keys("escape")
    assert set(reader.faults) == set()


@pytest.mark.parametrize("piece", range(4))
def test_the_rules_scenes_moves_and_refusals_of_every_game(piece):
    pseudo, found = find_language("pseudo"), {}
    for listing in list(catalogue().games.values())[piece::4]:
        session = played(listing.id, 4)
        sitting = seated(session, *["Ĺí", "Ḃó", "Çý", "Ďí", "Éṽ", "Ƒá"][: session.game.players])
        frame, picker = sitting.frame(session.to_move or 0), sitting.picker(session.to_move or 0)
        places = frame.scene.places
        attempts = [(a.id, b.id) for a in places[::3] for b in places[::2]][:60]
        refusals = filter(None, (picker.objection(*picks) for picks in attempts))
        texts = [
            *(listing.title, listing.blurb, listing.rules_page(session.game), frame.status),
            *(text for place in places for text in (place.name, place.caption, place.legend)),
            *(piece.name for place in places for piece in place.pieces),
            *(event.account for event in frame.events),
            *(refusal.reason for refusal in refusals),
        ]
        typed = session.legal_moves()  # a refusal may name the moves to type
        if words := escaped(" ".join(legible(text, pseudo) for text in texts), typed):
            found[listing.id] = set(words)
    assert found == {}


@pytest.mark.parametrize(
    ("game", "shell"),
    [
        ("klondike", "--text"),
        ("klondike", "--plain"),
        ("lancelot", "--plain"),
        ("hearts", "--text"),
    ],
)
def test_the_terminal(run, game, shell):
    seats = ["--seat=Ĺí", *["--seat=computer:easy"] * (parlour.start(game).game.players - 1)]
    typed = "help\nrules\nhint\ngo\nreview\nundo\nback\nresign"
    done = run("play", game, shell, "--deal=1", *seats, stdin=typed, PARLOUR_LANGUAGE="pseudo")
    ids = {*WORDS, "stock", "waste", "draw", "pass", "parlour"}
    assert set(escaped(done.stdout + done.stderr, ids)) == set()
