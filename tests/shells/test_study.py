"""What a study finds, and how the command, its page and Customise report it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import parlour
from parlour import BadInput, StudyInterrupted
from parlour._search.studying import sums
from parlour.shell import answers_from, comparison, find_game, variations_of
from parlour_cli.commands import studying
from parlour_cli.commands.surveying import match
from support.mods import write_examples, write_mod
from support.pages import CHROMIUM, chromium

NOUGHTS = 'board = "3 by 3"\nends.win = "3 in a row"\n'
ESCORT = """
board = "4 by 4"
pieces.pawn.start = { first = "a1 b1", second = "c4 d4" }
pieces.pawn.moves = "one step forward"
pieces.pawn.takes = "one step diagonally forward"
pieces.tower = { start = { first = "d1", second = "a4" }, moves = [] }
ends.win = ["reach the far rank", "capture 4"]
"""
ODD = """
import attrs
from parlour import Label
from parlour.kit.described_boards import DescribedBoard

class Odd(DescribedBoard):
    id, title, description = "odd", {words!r}, {rules!r}

    def scene(self, view, seat):
        return attrs.evolve(super().scene(view, seat), labels=[Label({words!r}, 1, 3)])

    def outcome(self, state):
        return (found := super().outcome(state)) and attrs.evolve(found, reason={words!r})
"""


def test_tic_tac_toe_is_drawn_and_thinking_helps_only_at_first():
    write_mod("noughts.toml", NOUGHTS)
    found = parlour.study("noughts", games=20, levels=7, ladder=8)
    assert (found.draws, found.edge, found.usage.endings) == (20, [], {"the board is full": 20})
    assert found.usage.unused_endings == ["3 in a row"]
    assert found.draw_interval == pytest.approx((0.839, 1), abs=0.001)
    assert found.ladder[0].points > 5 > found.ladder[-1].points


def test_the_swap_rule_takes_away_the_first_players_edge():
    varied = variations_of(find_game("hex"), {"size": 4}, {"swap": ["no", "yes"]})
    plain, swapped = (
        parlour.study("hex", games=30, options={"size": 4, **each.values}) for each in varied
    )
    assert plain.edge == [0] and plain.wins[0] > 26 and swapped.wins[0] < 18
    said = comparison([each.label for each in varied], [plain, swapped])
    assert said.verdict == "The fairest is swap=true."


def test_what_never_occurs_is_named():
    write_mod("escort.toml", ESCORT)
    usage = parlour.study("escort", games=30, levels="random", watch=30).usage
    assert (usage.unused_pieces, usage.unused_endings) == (["tower"], ["capture 4"])
    assert usage.openings.keys() == {"a2", "b2"} and sum(usage.openings.values()) == 30
    assert {"c3", "d3"} <= usage.places[1].keys() and "a4" not in usage.places[1]
    stubborn = parlour.study("four-in-a-row", games=2, levels=lambda seen: seen["legal"][0])
    assert (len(stubborn.usage.unused_moves), stubborn.usage.repeats) == (3, 1)


def test_the_lead_is_followed_by_the_scores_or_else_by_playouts():
    found = parlour.study("kalah", games=1, levels="random", watch=1, deal=3)
    session, leaders, mover = parlour.start("kalah"), [], 0
    for move in found.samples[0].moves:
        ours, theirs = session.summary()["scores"]
        leaders += [ours < theirs] if session.to_move == 0 != mover and ours != theirs else []
        mover = session.to_move
        session.play(move)
    leaders += session.outcome.winners
    changes = sum(leaders[n] != leaders[n + 1] for n in range(len(leaders) - 1))
    assert (found.lead.judged_by, found.lead.changes.mean) == ("scores", changes) and changes
    write_examples()
    lead = parlour.study("tic-tac-toe", games=20, levels="random").lead
    assert lead.judged_by == "playouts" and lead.held > lead.led / 2


def test_a_patience_is_solved_and_its_wins_graded():
    found = parlour.study("freecell", games=3, deal=11981, seconds=20)
    assert (found.winnable.won, found.winnable.lost, found.wins, found.draws) == (2, 1, [2], 0)
    assert sum(found.winnable.grades.values()) == 2 and found.length.least >= 52
    assert "66.7%" in answers_from(found, parlour.start("freecell").game)[0].verdict


def test_any_executor_gives_the_same_figures():
    from distributed import Client

    def study(**how):
        return parlour.study("hex", games=6, options={"size": 4}, ladder=2, deal=9, **how)

    local = {"processes": False, "protocol": "tcp://", "n_workers": 1, "threads_per_worker": 2}
    with (
        ThreadPoolExecutor(2) as threads,
        Client(**local, host="127.0.0.1", dashboard_address=None) as client,
    ):
        assert study() == study(executor=threads) == study(executor=client.get_executor())


def test_the_sums_stop_growing(monkeypatch):
    monkeypatch.setattr(sums, "MOST_KEYS", 10)
    usage = parlour.study("go-fish", games=12, levels="random").usage
    assert (usage.games, len(usage.pieces) <= 10, len(usage.unused_moves) <= 10) == (12, True, True)


def test_ctrl_c_reports_the_games_so_far(monkeypatch, capsys):
    def stop_half_way(show, before, parts, share):
        if share >= 0.5:
            raise KeyboardInterrupt

    how = {"levels": "easy", "options": {"size": 4}}
    with pytest.raises(StudyInterrupted) as stopped:
        parlour.study("hex", games=8, progress=lambda done: stop_half_way(0, 0, 0, done), **how)
    assert stopped.value.study == parlour.study("hex", games=4, **how)
    monkeypatch.setattr(studying, "_part", stop_half_way)
    with pytest.raises(studying.click.Abort):
        arguments = ["hex", "--set", "size=4", "--games", "8", "--ladder", "0"]
        studying.study(arguments, standalone_mode=False)
    said = capsys.readouterr()
    assert "Hex: 4 games, played by medium" in said.out and "stopped early" in said.err


def test_the_command_varies_a_files_words(capsys, tmp_path):
    (file := tmp_path / "noughts.toml").write_text(NOUGHTS)
    vary = "ends.win=2 in a row,3 in a row"
    how = ["--vary", vary, "--level", "random", "--games", "5000", "--json"]
    studying.study([str(file), *how], standalone_mode=False)
    found = json.loads(capsys.readouterr().out)
    short, usual = found["studies"]
    assert usual["wins"][0] / 5000 == pytest.approx(737 / 1260, abs=0.03)
    assert (short["length"]["least"], usual["length"]["least"]) == (3, 5)
    assert found["fairest"] == min(found["studies"], key=lambda each: each["gap"])["values"]


@pytest.mark.parametrize(
    ("varied", "cause"),
    [
        ({"bord": ["1"]}, "no option or word 'bord'; the nearest is 'board'"),
        ({"size": ["5"]}, "size cannot be both set and varied"),
        ({"swap": ["perhaps"]}, "swap must be"),
        ({"ends.win": ["levitate"]}, "ends.win: "),
        ({"ends.komi": ["1"]}, "ends.komi makes no difference"),
    ],
)
def test_a_variation_that_cannot_be_made_says_why(varied, cause):
    with pytest.raises(BadInput, match=cause):
        variations_of(find_game("hex"), {"size": 4}, varied)


def test_a_match_shows_wins_by_seat(capsys):
    seats = "--seat computer:7 " * 2
    match(f"hex --set size=3 --set swap=no {seats} --games 4".split(), standalone_mode=False)
    said = capsys.readouterr().out
    assert "computer 1 (7) won 2 of 4" in said and "seat 1 won 4 of 4" in said


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_stands_alone_steps_through_games_and_keeps_a_mods_words_as_text(run, tmp_path):
    words, file = "</script><b>X</b>[red]", tmp_path / "page.html"
    (mod := tmp_path / "odd.py").write_text(ODD.format(words=words, rules=NOUGHTS))
    said = run("study", mod, "--games", 10, "--level", "random", "--ladder", 2, "--html", file)
    assert f"{words}: 10 games, played by random" in said.stdout and "<b>" not in file.read_text()
    with chromium() as browser:
        page, requests, errors = browser.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(file.as_uri())
        assert page.inner_text("h1") == f"A study of {words}"
        assert page.locator("svg.chart").count() >= 3 and page.locator("circle").count() >= 18
        replay = page.locator(".replay").first
        replay.locator("input").fill("0")
        pictures = replay.locator("use").count()
        replay.get_by_label("Next move").click()
        assert replay.locator("output").inner_text().startswith("1. Player 1")
        assert replay.locator("use").count() > pictures and not page.locator("b").count()
        assert words in replay.locator("svg").text_content()
        assert words in replay.locator("figcaption").inner_text()
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
    assert not errors


def test_customise_says_whether_the_variant_is_fair(player):
    player.type("hex")
    player.click("hex customise")
    assert "whether it is fair" in player.words()
    form = player.app.screens[-1]
    form._draft.choose({"size": 3, "swap": False})
    player.wait(lambda: "The edge is with Player 1." in player.words())
    form._draft.choose({"size": 3, "swap": True})
    player.pass_time()
    assert "Player 1." not in player.words()
    player.wait(lambda: "The edge is with Player 2." in player.words())
