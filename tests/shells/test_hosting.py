"""`parlour host`, as a guest's program meets it."""

import json
import random
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from unittest import mock

import pytest

import parlour
from parlour.shell import Favour, Home, as_guest, nearest_language, read_export, read_seats
from parlour_web import limits
from parlour_web.host import Host
from parlour_web.hosted_table import Table
from parlour_web.server import _name_of
from support.hosts import Guest, frames_from, meanwhile, seats
from support.mods import write_mod

TWO = seats("guest", "guest")


@pytest.fixture
def near():
    """A host in this process, whose limits a test can change."""
    home = Home()
    people = [as_guest(seat, index) for index, seat in enumerate(read_seats(["", ""]))]
    with closing(Host(home, home.begin(parlour.start("chess"), people))) as host:
        host.do = lambda *act, **named: meanwhile(lambda: host.serve(0.002), *act, **named)
        yield host
    home.close()


def test_the_fixed_interface(host):
    table = host("reversi", *TWO)
    assert all(
        re.fullmatch(r"http://127.0.0.1:\d+/[\w-]{22}", g.link) for g in table.guests.values()
    )
    first, second = table[0].frame(), table[1].frame()
    assert (first["version"], first["seat"], first["to_move"], first["outcome"]) == (1, 0, 0, None)
    assert (sorted(first["legal"]), second["legal"]) == (["c4", "d3", "e6", "f5"], [])
    turn = first["turn"]
    for seat, sent, move, reason in [
        (1, turn, "d3", "Guest 1 is to move"),
        (0, turn, "a1", "cannot play"),
        (0, turn + 1, "d3", "moved on"),
    ]:
        refusal = table[seat].post("move", turn=sent, move=move)
        assert refusal.status == 409
        assert reason in refusal.json["reason"]
    assert table.watcher.post("move", turn=turn, move="d3").status == 409
    assert table[0].post("move", turn=turn, move="d3").status == 200
    assert table[0].frame()["turn"] == table[1].frame()["turn"] != turn
    assert table[0].send("GET", f"/{'a' * 22}/frame").status == 404


def test_a_frame_follows_the_language_but_moves_stay_english(host):
    table = host("backgammon", *TWO)
    english, german = table[0].frame(), Guest(table[0].link, "nl;q=0.9, de-CH;q=0.8").frame()
    assert "am Zug" in german["status"]
    assert german["legal"] == english["legal"]


def test_a_move_sent_many_times_is_played_once_even_after_a_take_back(host):
    table = host("four-in-a-row", *TWO)
    turn = table[0].frame()["turn"]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: table[0].post("move", turn=turn, move="d").status, range(8))
    assert sorted(answers) == [200] + [409] * 7
    assert table[0].do("ask", **{"for": "undo"}).status == 200
    assert table[1].frame()["moves"] == 1
    table[1].do("ask", **{"for": "undo"})
    assert table[0].post("move", turn=turn, move="d").status == 409
    assert table[0].frame()["moves"] == 0


def test_after_a_kill_the_game_resumes_with_the_same_links(host, run):
    table = host("hearts", *seats("guest", "guest", "computer:easy", "computer:easy"))
    table[0].post("name", name="Ada")
    table[0].play()
    before, turn = table[1].frame(), table[0].frame()["turn"]
    table.kill()
    again = host("--resume", table.said["id"])
    assert again.said == table.said
    assert again[1].frame() == before
    assert again[0].post("move", turn=turn - 1, move="QS").status == 409
    assert "already being hosted" in run("continue", table.said["id"], "--plain").stderr
    again.kill()
    assert "parlour host --resume" in run("continue", table.said["id"], "--plain").stderr


def test_a_rematch_keeps_the_links_and_is_what_resumes(host):
    table = host("chess", *TWO)
    table[0].do("resign")
    for seat in (0, 1):
        table[seat].do("ask", **{"for": "rematch"})
    assert [table[seat].frame()["seat"] for seat in (0, 1)] == [1, 0]
    table.kill()
    again = host("--resume", table.said["id"])
    assert again.said["links"] == {"0": table[1].link, "1": table[0].link}
    assert again[0].frame()["legal"]


def test_a_hosted_game_is_exported_and_opened_whole(host, run, tmp_path):
    table = host("backgammon", *TWO)
    table[table[0].frame()["to_move"]].play()
    table[0].do("resign")
    run("export", table.said["id"], file := tmp_path / "game.json")
    assert read_export(file) == Home().history.find(table.said["id"]).record


def test_a_stream_carries_each_move_and_a_flag_falls_with_nobody_asking(host, tmp_path):
    later = tmp_path / "an hour later"
    write_mod(
        "hasty.py",
        "import os, parlour._play.clocks as clocks\n"
        f"clocks.monotonic = lambda: 3600 * os.path.exists({str(later)!r})\n",
    )
    table = host("chess", *TWO, "--clock=1")
    with table.watcher.stream() as stream:
        frames = frames_from(stream)
        assert next(frames)["moves"] == 0
        table[0].play("e2e4")
        assert next(frames)["events"][-1]["move"] == "e2e4"
        later.touch()
        assert next(frames)["outcome"]["winners"] == [0]


def test_nobody_is_told_of_a_move_that_is_not_saved(near, monkeypatch):
    first, second = Guest(near.links[0]), Guest(near.links[1])
    turn = near.do(first.frame)["turn"]
    with monkeypatch.context() as broken:
        broken.setattr(type(near.table), "is_saved", property(lambda table: not table.sitting.turn))
        assert near.do(first.post, "move", turn=turn, move="e2e4").status == 503
        assert near.do(second.get, "frame").status == 503
        assert near.do(second.get, "moves?before=1").status == 503
    assert near.do(second.frame)["moves"] == 1


def test_a_withdrawn_link_is_shut_out(near):
    old = Guest(near.links[0])
    with old.stream() as stream:
        frames = frames_from(stream)
        near.do(next, frames)
        near.table.withdraw(0)
        assert near.do(list, frames) == []
    assert near.do(old.get, "frame").status == 404
    assert near.do(Guest(near.links[0]).frame)["seat"] == 0


def test_every_answer_has_the_policy_and_no_file_is_reached(host):
    table = host("chess", *TWO)
    guest = table[0]
    for path in (guest.path, "/page/table/main.js", f"{guest.path}/frame", "/"):
        headers = guest.send("GET", path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert headers["Referrer-Policy"] == "no-referrer"
    for path in ("/page/../host.py", "/page/%2e%2e%2fhost.py", "/page/", f"{guest.path}/art/../x"):
        assert guest.send("GET", path).status == 404
    with guest.connect(f"GET {guest.path} NONSENSE\r\n\r\n".encode()) as bad:
        assert b" 400 " in bad.recv(100)
    assert guest.path[1:] not in table.errors


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("", 400),
        ("[]", 400),
        ("[" * 3000, 400),
        (b"\xff", 400),
        ('{"turn": true, "move": "e4"}', 400),
        ('{"turn": 0, "move": 5}', 400),
        (" " * (limits.BODY + 1), 413),
        (iter([b" " * limits.BODY] * 2), 413),
    ],
    ids=lambda value: str(value)[:8] if isinstance(value, str | int) else "",
)
def test_a_malformed_move_is_refused(near, body, status):
    guest = Guest(near.links[0])
    assert near.do(guest.send, "POST", f"{guest.path}/move", body).status == status


def test_one_link_that_asks_too_much_leaves_the_others_alone(near, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: near.table.visitors[0].requests._when)
    greedy = Guest(near.links[0])
    statuses = near.do(lambda: [greedy.get("words").status for _ in range(2 * limits.REQUESTS + 1)])
    assert statuses == [200] * 2 * limits.REQUESTS + [429]
    assert near.do(Guest(near.links[1]).get, "frame").status == 200


def test_connections_are_limited_for_each_link_and_for_strangers(near, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_CONNECTIONS", 3)
    monkeypatch.setattr(limits, "STRANGERS", 4)
    greedy, other = Guest(near.links[0]), Guest(near.links[1])
    with ExitStack() as stack:
        for _ in range(3):
            assert b" 200 " in near.do(stack.enter_context(greedy.stream()).recv, 20)
        assert near.do(greedy.get, "frame").status == 429
        idle = [stack.enter_context(near.do(greedy.connect, b"GET /")) for _ in range(6)]
        assert near.do(other.get, "frame").status == 200
        with suppress(ConnectionResetError):
            assert near.do(idle[0].recv, 1) == b""


def test_guests_who_neither_read_nor_finish_sending_hold_up_nobody(host):
    table = host("hex", *TWO)
    start = f"POST {table[1].path}/move HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{{"
    with table.watcher.stream() as deaf, table[1].connect(start.encode()):
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        for number in range(40):
            table[number % 2].play()
    assert table[0].frame()["moves"] == 40


def test_a_plugins_failure_is_told_to_the_host_alone(host):
    write_mod(
        "frail.py",
        "from parlour_reversi import Reversi\n"
        "class Frail(Reversi):\n"
        "    id = 'frail'\n"
        "    def apply(self, state, move, rng): raise ValueError('the secret')\n",
    )
    table = host("frail", *TWO)
    answer = table[0].do("move", move="d3")
    assert (answer.status, b"secret" in answer.body) == (500, False)
    table[0].wait(lambda frame: "the secret" in table.errors)


@pytest.mark.parametrize("game", ["hearts", "backgammon", "chess", "yacht", "klondike"])
def test_fuzzed_requests_are_answered_and_break_nothing(host, game):
    chance, players = random.Random(game), parlour.start(game).game.players
    table = host(game, "--deal=1", *seats(*["guest"] * players))
    odd = [None, True, -1, 1e308, 10**40, "", " ", "\0", "\ud800", "{name}", "é" * 199]
    odd += [[], {}, [[]]]
    odd += ["../../etc", "24/99(9)", "e9e9", "roll", "pass", "double", "QS QS QS", "1-1", "²"]
    routes = ["move", "move", "pick", "pick", "name", "ask", "decline", "claim", "frame", "art/x"]
    seen = set()
    for _ in range(150):
        frame = table.watcher.frame()
        guest = table[chance.choice([frame["to_move"] or 0, chance.randrange(players)])]
        if (own := guest.get("frame")).status != 200:
            continue
        picks = [place["id"] for place in frame["scene"]["places"]] + own.json["options"]
        fields = {
            "turn": frame["turn"],
            "move": chance.choice(own.json["legal"] or ["x"]),
            "pick": chance.choice(picks),
            "picks": chance.choices(picks, k=chance.randrange(4)),
            "how": chance.choice(["tap", "lift", "drop", "key", "cancel"]),
            "for": chance.choice(["undo", "hint", "rematch"]),
            "name": "Ada",
        }
        fields |= {key: chance.choice(odd) for key in chance.sample(sorted(fields), 2)}
        body = bytearray(json.dumps(fields).encode())
        if chance.random() < 0.1:
            body[chance.randrange(len(body))] = chance.randrange(256)
        answer = guest.send("POST", f"{guest.path}/{chance.choice(routes)}", bytes(body))
        assert answer.status in (200, 400, 404, 409, 429), (fields, answer)
        seen.add(answer.status)
    assert {200, 400, 409} <= seen
    assert table.watcher.frame()["moves"]
    assert table.errors.count("\n") == 1  # that the deal is known


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["chess", *seats("computer", "computer")], "at least one --seat guest"),
        (["chess", "--listen=nowhere"], "HOST:PORT"),
        (["--resume=9"], "9"),
    ],
)
def test_what_cannot_be_hosted_is_explained(run, words, reason):
    done = run("host", *words)
    assert done.returncode
    assert reason in done.stderr


def test_names_are_checked(near):
    first, second = Guest(near.links[0]), Guest(near.links[1])
    assert near.do(first.post, "name", name=" Ada ").status == 200
    for name in ("ADA", "", "a\nb", "\x1b[2J", "x" * 99):
        assert near.do(second.post, "name", name=name).status == 409
    assert [seat["name"] for seat in near.do(second.frame)["seats"]] == ["Ada", "Guest 2"]


def test_a_game_is_hosted_once_at_a_time_and_its_links_go_with_it(host, run, home):
    table = host("chess", *TWO)
    second = run("host", "--resume", table.said["id"], "--listen=127.0.0.1:0")
    assert f"already being hosted, by process {table.process.pid}" in second.stderr
    table.kill()
    Home().history.delete(table.said["id"])
    assert list(home.glob("tables/*")) == []


def test_clocks_and_an_open_request_survive_a_resume_and_a_rematch(host):
    table = host("chess", *TWO, "--clock=5+3")
    table[0].do("resign")
    for seat, deed in [(1, "decline"), (0, "decline"), (None, None)]:
        assert table[0].do("ask", **{"for": "rematch"}).status == 200
        if deed:
            table[seat].do(deed)
    table.kill()
    table = host("--resume", table.said["id"])
    assert table[1].frame()["request"]["for"] == "rematch"
    table[1].do("ask", **{"for": "rematch"})
    assert [seat["clock"] for seat in table[0].frame()["seats"]] == [300, 300]


def test_guests_who_share_a_name_keep_their_own_links_in_a_rematch(near):
    home, people = near.table.home, read_seats(["Sam", "Sam"])
    seats = [as_guest(seat, index) for index, seat in enumerate(people)]
    table = Table(home, home.begin(parlour.start("chess"), seats))
    before = dict(table.links.tokens)
    table.sitting.arbiter.resign(0)
    for seat in (0, 1):
        table.sitting.arbiter.ask(Favour.REMATCH, seat)
    table.keep_up()
    assert table.links.tokens == {None: before[None], 0: before[1], 1: before[0]}


def test_a_wrong_link_gets_a_page_in_the_browsers_language(near):
    guest = Guest(near.links[0], "de-AT")
    answer = near.do(guest.send, "GET", f"/{'a' * 22}", Accept="text/html")
    assert (answer.status, answer.headers["Content-Type"][:9]) == (404, "text/html")
    assert b'lang="de"' in answer.body


def test_links_name_an_address_of_the_kind_that_is_listened_on():
    own = {socket.AF_INET: "10.1.2.3", socket.AF_INET6: "fd00::3%eth0"}
    with mock.patch("socket.socket") as made:
        probe = made.return_value.__enter__.return_value
        probe.getsockname = lambda: (own[made.call_args.args[0]], 0)
        assert (_name_of("::"), _name_of("0.0.0.0")) == ("[fd00::3]", "10.1.2.3")


@pytest.mark.parametrize(
    ("wanted", "found"), [("zh-CN", "zh_hans"), ("zh-TW", "zh_hant"), ("pt-BR", "pt_br")]
)
def test_a_browsers_language_finds_its_catalogue(wanted, found):
    assert nearest_language([wanted], ["de", "pt_br", "pt_pt", "zh_hans", "zh_hant"]) == found
