"""`parlour serve`: the launcher in a browser, and the tables that it opens."""

import functools
import json
import re
import subprocess
import sys
import zlib
from contextlib import closing
from unittest import mock

import pytest

import parlour
from parlour.shell import Home, Step, as_guest, read_seats
from parlour_web import limits
from parlour_web.host import Host
from support.hosts import Guest, Served, meanwhile
from support.mods import write_mod
from support.positions import board

RANDOM = ["person", "computer:random"]
NIM = """
from parlour import Game, Gesture, Outcome, Place, Scene

class Nim(Game):
    "Take the last."
    id, title, players = "nim", "Nim", 2
    setup = lambda self, rng: (5, 0)
    to_move = lambda self, state: state[1]
    moves = lambda self, state: [n for n in (1, 2) if n <= state[0]]
    apply = lambda self, state, move, rng: (state[0] - move, 1 - state[1])
    outcome = lambda self, state: None if state[0] else Outcome([1 - state[1]], "the last")
    gestures = lambda self, view, move: [Gesture(f"take{move}")]
    scene = lambda self, view, seat: Scene(places=[Place(f"take{n}", n, 0) for n in (1, 2)])
    estimate = lambda self, state, seat: 0
"""


def while_served(test):
    """The test runs in a thread, as a browser would, while the launcher answers it."""

    @functools.wraps(test)
    def run(served, **more):
        served.do(test, served, **more)

    return run


@pytest.fixture
def served(monkeypatch):
    write_mod("nim.py", NIM)
    monkeypatch.setattr(limits, "ACTIONS", 50)
    with closing(Served()) as served:
        yield served


def guests_of(table):
    return {g["seat"]: Guest(g["link"]) for g in table.get("guests").json["guests"]}


def test_the_fixed_interface():
    # The solver's compile would outlast the test.
    script = (
        "import parlour_cli, parlour.shell as s;"
        "s.Home.compile_ahead = lambda home: None; parlour_cli.main()"
    )
    command = [sys.executable, "-c", script, "serve", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            said = json.loads(process.stdout.readline())
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}", said["link"])
            owner = Guest(said["link"])
            page = owner.send("GET", owner.path)
            assert page.status == 200
            assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert {owner.send("GET", p).status for p in ("/", f"/{'a' * 22}/games")} == {404}
        finally:
            process.terminate()


@while_served
def test_a_mod_is_found_and_played_with_hints_and_undo_and_continued(served):
    assert served.owner.get("search?for=nim").json["games"][0] == "nim"
    assert served.owner.get("tile/nim").body[8:12] == b"WEBP"
    table = served.table(game="nim", seats=RANDOM)
    assert table.do("ask", **{"for": "hint"}).status == 200
    assert table.wait(lambda frame: frame["advice"])["advice"]["move"] == "2"
    table.play("1")
    table.wait(lambda frame: frame["moves"] == 2)
    table.do("undo")
    assert table.frame()["moves"] == 0
    table.do("redo")
    table.do("leave")
    assert table.get("frame").status == 404
    (saved,) = served.owner.get("saved?from=0").json["saved"]
    assert served.table("continue", id=saved["id"]).frame()["moves"] == 2
    seats = Home().history.find(saved["id"]).record.seats
    assert seats[0].is_present  # so the window continues it as its own


@while_served
def test_the_form_follows_its_options_and_is_remembered(served):
    form = served.owner.post("form", game="lancelot", options={"players": 3}).json
    assert [seat["kind"] for seat in form["seats"]] == ["person", *["computer:medium"] * 2]
    seats = ["guest", "person", "person"]
    table = served.table(game="lancelot", options={"players": "3"}, seats=seats, clock="3+2")
    assert [seat["clock"] for seat in table.frame()["seats"]] == [180] * 3
    assert [s["kind"] for s in served.owner.post("form", game="lancelot").json["seats"]] == seats


@while_served
def test_a_request_names_no_file_and_no_program(served, tmp_path):
    (file := tmp_path / "mine.toml").write_text('base = "klondike"\ntitle = "Mine"')
    for fields, status in [
        ({"game": str(file)}, 409),
        ({"game": "freecell", "options": {"board": str(file)}}, 409),
        ({"game": "freecell", "options": {"deal": 1}}, 409),
        ({"game": "chess", "seats": ["person", "computer:engine"]}, 400),
        ({"game": "chess", "seats": ["person", []]}, 400),
        ({"game": "chess", "seats": ["guest", "guest"]}, 409),
        ({"game": "chess", "seats": ["person"]}, 409),
        ({"game": "chess", "options": []}, 400),
        ({"game": "chess", "clock": {}}, 409),
        ({"game": "x" * 5000}, 413),
    ]:
        assert served.owner.post("start", **fields).status == status, fields
    assert served.owner.post("continue", id=10**40).status == 409
    assert served.owner.get(f"tile/{file}").status == 404
    assert served.launcher.tables == []
    assert served.table(game="freecell").do("board").status == 404


@while_served
def test_a_guests_link_leads_nowhere_else(served):
    table = served.table(game="chess", seats=["person", "guest"])
    guests = guests_of(table)
    for guest in guests.values():
        for route in ("guests", "games", "saved?from=0", "tile/chess"):
            assert guest.get(route).status == 404
        for route in ("start", "continue", "new", "abandon", "leave", "withdraw", "handover"):
            assert guest.do(route, game="chess", id=1, seat=1).status == 404
        sent = guest.get("frame").body + guest.get("words").body
        assert not any(link.path[1:].encode() in sent for link in (table, served.owner))
    table.do("leave")
    assert guests[1].frame()["seat"] == 1
    table.post("withdraw", seat=1)
    assert (guests[1].get("frame").status, guests_of(table)[1].frame()["seat"]) == (404, 1)


@while_served
def test_people_who_share_the_phone_see_no_hand_until_it_is_passed(served):
    def faces():
        places = table.frame()["scene"]["places"]
        return {p["seat"] for p in places for card in p["pieces"] if card["code"] != "??"} - {None}

    table = served.table(game="gin-rummy", seats=["person", "person"])
    for _ in range(2):
        assert (faces(), table.frame()["legal"]) == (set(), [])
        table.do("handover")
        assert faces() == {table.frame()["to_move"]}
        table.play("pass")


@while_served
def test_tables_are_limited_and_those_in_use_are_kept(served, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    used, unused = served.table(game="nim"), served.table(game="nim")
    used.frame()
    served.table(game="nim").frame()
    assert (used.get("frame").status, unused.get("frame").status) == (200, 404)
    assert "2 tables are in use" in served.owner.post("start", game="nim").json["reason"]


@while_served
def test_chat_is_for_the_seated_and_is_limited(served):
    table = served.table(game="nim", seats=["person", "guest"])
    guest, watcher = guests_of(table).values()
    assert guest.post("chat", text=" {name} <b>Undo</b> ").status == 200
    assert table.frame()["chat"] == [{"number": 1, "name": "Guest 2", "text": "{name} <b>Undo</b>"}]
    assert (watcher.frame()["chat"], watcher.post("chat", text="hi").status) == (None, 409)
    refused = [table.post("chat", text=text).status for text in ("x" * 201, 7, " ", "a\nb", "\x1b")]
    assert refused == [400, 400, 409, 409, 409]
    with mock.patch("parlour_web.limits.monotonic", return_value=limits.monotonic()):
        assert [guest.post("chat", text="hi").status for _ in range(6)][::5] == [200, 429]


@while_served
def test_a_premove_is_told_to_nobody_else(served):
    table = served.table(game="chess", seats=["person", "guest"], clock="5+3")
    guest, others_news = guests_of(table)[1], served.launcher.tables[0].owner.news
    guest.do("pick", picks=["e7"], pick="e5", how="drop")
    assert (guest.frame()["premove"], others_news.is_set()) == (["e7", "e5"], False)
    table.play("e2e4")
    assert table.frame()["events"][-1]["move"] == "e7e5"


def test_tables_take_turns_at_the_one_worker(served):
    served.launcher.home.search_in_background()
    tables = [served.do(served.table, game="nim", seats=RANDOM[::-1]) for _ in range(2)]
    for table in tables:
        assert served.do(table.wait, lambda frame: frame["legal"])["moves"] == 1


@while_served
def test_a_player_who_wants_only_winnable_deals_gets_one(served):
    served.launcher.home.change(winnable_only=True)
    with mock.patch("parlour._search.studying.surveys.winnable_deal", return_value=617):
        table = served.table(game="freecell")
        table.wait(lambda frame: not frame["notes"])
    assert served.launcher.tables[0].sitting.deal == 617


@while_served
def test_the_form_can_ask_for_a_winnable_deal_or_todays(served):
    with mock.patch("parlour._search.studying.surveys.winnable_deal", return_value=617) as search:
        served.table(game="freecell", deal="hard").wait(lambda frame: not frame["notes"])
    served.table(game="freecell", deal="today")
    hard, todays = (table.sitting.deal for table in served.launcher.tables)
    assert (hard, search.call_args.args[1]) == (617, "hard")
    assert todays == parlour.start("freecell", deal="today").deal


@while_served
def test_a_stream_is_compressed_for_whoever_asks(served):
    table, unpacker, text = served.table(game="nim"), zlib.decompressobj(wbits=31), b""
    asking = f"GET {table.path}/events HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n"
    with table.connect(asking.encode()) as stream, stream.makefile("rb") as sent:
        assert b"Content-Encoding: gzip\r\n" in list(iter(sent.readline, b"\r\n"))
        table.post("name", name="Ada")
        while not (b"Ada" in text and text.endswith(b"\n\n")):
            text += unpacker.decompress(sent.read1())
    assert json.loads(text.split(b"data: ")[-1]) == table.frame()


def hosted(session, *names):
    seats = [s if s.level else as_guest(s, n) for n, s in enumerate(read_seats(names))]
    return closing(Host(home := Home(), home.begin(session, seats, known_deal=True)))


@pytest.mark.parametrize(("other", "status"), [("computer:random", 200), ("", 409)])
def test_a_guest_has_hints_only_with_nobody_else_to_ask(other, status):
    write_mod("nim.py", NIM)
    with hosted(parlour.start("nim"), "", other) as host:
        guest, serve = Guest(host.links[0]), lambda: host.preside(0.002)
        assert meanwhile(serve, guest.do, "ask", **{"for": "hint"}).status == status
        assert bool(meanwhile(serve, guest.frame)["advice"]) == (status == 200)
        assert meanwhile(serve, Guest(host.links[None]).frame)["advice"] is None
        assert host.table.sitting.advice is None  # which a window would show


def test_a_lone_guests_undo_takes_back_what_played_itself():
    with hosted(parlour.start("freecell", board=board("KH QS", "KD", "KS", "KC QH")), "") as host:
        sitting, serve = host.table.sitting, lambda: host.serve(0.002)
        sitting.play(0, "t1-t2")
        assert sitting.step is Step.AUTOPLAY
        sitting.advance()
        meanwhile(serve, Guest(host.links[0]).do, "undo")
        assert sitting.turn == 0
