"""The host at the window, with guests at their links."""

import subprocess
import sys
from unittest import mock

import pytest

import parlour
from parlour.shell import FACE_DOWN, as_guest, read_seats
from parlour_web.server import Server
from support.hosts import Guest, meanwhile


def hosting(player, game, *kinds):
    named = read_seats(["" if kind == "guest" else kind for kind in kinds])
    seats = [as_guest(s, n) if kinds[n] == "guest" else s for n, s in enumerate(named)]
    player.app.deal(parlour.start(game), seats)
    player.click("Close")
    return Guest(player.app.hosting.host.links[kinds.index("guest")])


def serving(player, *act, **named):
    return meanwhile(player.pass_time, *act, **named)


def test_a_seat_in_the_form_becomes_a_guest_with_a_link(player):
    player.click("lancelot", "kind 1+1")
    assert "Guest" in player.words()
    player.click("Start")
    host = player.app.hosting.host
    assert host.address == "127.0.0.1"
    assert host.links[1] in player.words()
    assert "Not connected" in player.words()
    guest = Guest(host.links[1])
    serving(player, guest.post, "name", name="Bo")
    serving(player, guest.frame)
    assert "Bo Connected" in player.words()
    player.click("Copy the link")
    assert player.app.clipboard == guest.link
    player.click("Withdraw…", "Withdraw")
    assert serving(player, guest.get, "frame").status == 404
    assert host.links[1] in player.words()


def test_the_port_closes_with_the_table_and_the_links_come_back_with_it(player):
    guest = hosting(player, "chess", "Ada", "guest")
    number = player.table.sitting.number
    player.click("Back")
    player.pass_time()
    with pytest.raises(ConnectionRefusedError):
        guest.frame()
    player.app.sit(player.app.home.resume(player.app.home.history.find(number)))
    assert serving(player, guest.frame)["seat"] == 1


def test_the_game_goes_on_under_a_dialog(player):
    guest = hosting(player, "reversi", "guest", "computer:easy")
    player.keys("g")
    serving(player, guest.play, "d3")
    assert serving(player, guest.wait, lambda frame: frame["legal"])["moves"] == 2


def test_undo_and_hints_need_the_guests_consent(player):
    guest = hosting(player, "chess", "Ada", "guest")
    player.keys("h")
    player.pass_time()
    assert "Waiting for Guest 2 to agree" in player.words()
    assert player.table.sitting.wish is player.table.sitting.advice is None
    serving(player, guest.do, "ask", **{"for": "hint"})
    player.wait(lambda: player.table.sitting.advice)
    player.drag("e2", "e4")
    player.keys("ctrl+z", "ctrl+r")
    serving(player, guest.do, "decline")
    assert "Guest 2 has said no" in player.words()
    serving(player, guest.play, "e7e5")
    assert player.table.stage.frame.turn == 2
    serving(player, guest.do, "ask", **{"for": "undo"})
    player.click("Accept")
    player.pass_time()
    assert player.table.stage.frame.turn == serving(player, guest.frame)["moves"] == 1


def test_a_rematch_brings_the_window_along(player):
    guest = hosting(player, "chess", "Ada", "guest")
    serving(player, guest.do, "resign")
    assert "Guest 2 resigned" in player.words()
    player.click("Rematch")
    serving(player, guest.do, "ask", **{"for": "rematch"})
    serving(player, guest.play, "d2d4")
    assert (player.table.stage.frame.seat, player.table.stage.frame.turn) == (1, 1)


@pytest.mark.parametrize(("first", "faces"), [("Ada", 13), ("guest", 0)])
def test_the_window_shows_no_more_than_the_hosts_seat(player, first, faces):
    hosting(player, "hearts", first, "guest", "guest", "guest")
    sitting = player.table.sitting
    for seat in range(3):
        sitting.play(seat, next(iter(sitting.frame(seat).legal)))
        player.pass_time()
    places = player.table.stage.frame.scene.places
    assert sum(piece.code != FACE_DOWN for place in places for piece in place.pieces) <= faces
    assert "Deal " not in player.words()
    player.app.review(sitting.record(), sitting.number)
    assert not {"Export", "Play on from here"} & set(player.app.frame().controls)


def test_nothing_of_the_host_is_imported_until_somebody_hosts():
    script = (
        "import sys, parlour, parlour_cli.group, parlour_arcade.launch as launch;"
        "app = launch.make_app(parlour.shell.Home()); app.deal(parlour.start('chess'));"
        "app.tick(0); app.frame(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "parlour_arcade.app" in modules
    assert not {"parlour_web", "aiohttp", "segno"} & set(modules)


def test_play_on_my_phone_opens_the_launcher_to_the_network_until_it_is_turned_off(player):
    asked, listen = [], Server.listen

    def on_loopback(server, address, port):
        asked.append(address)
        listen(server, "127.0.0.1", port)

    with mock.patch.object(Server, "listen", on_loopback):
        player.click("side Play on my phone")
    phone = Guest(player.app.phone.launcher.link)
    assert (asked, phone.link in player.words()) == (["0.0.0.0"], True)
    player.click("Close")
    assert serving(player, phone.post, "start", game="freecell").status == 200
    player.click("side Play on my phone", "Turn it off")
    with pytest.raises(ConnectionRefusedError):
        phone.get("games")


def test_the_window_chats_and_makes_premoves(player):
    player.app.home.change(clock="5+3")
    guest = hosting(player, "chess", "guest", "Ada")
    serving(player, guest.post, "chat", text="Hello {name}")
    assert "Guest 1: Hello {name}" in player.words()
    player.keys("ctrl+t")
    player.type("Good luck")
    player.keys("enter", "escape")
    assert serving(player, guest.frame)["chat"][-1]["text"] == "Good luck"
    player.drag("e7", "e5")
    serving(player, guest.play, "e2e4")
    assert player.table.sitting.record().moves == ("e2e4", "e7e5")
    assert player.table.stage.frame.turn == 2
