"""Two tables that differ only in what a seat may not know send that seat the same bytes."""

import json
import random
from unittest import mock

import pytest

import parlour
from parlour import BadInput, Rng
from parlour._contract.scene import picks_in
from parlour._play.position import Position
from parlour._search.computers import opponents
from parlour.shell import Home, as_guest, catalogue, read_seats
from parlour.shell.words import Language
from parlour_web import actions
from parlour_web.hosted_table import Table
from support.mods import some_of, write_examples

ENGLISH = Language()


def hosted(session, known_deal=True, keep=False):
    home, people = Home(), read_seats([""] * session.game.players)
    seats = [as_guest(seat, index) for index, seat in enumerate(people)]
    return Table(home, home.begin(session, seats, keep=keep, known_deal=known_deal))


def sent(table, seat, probes=()):
    """The frame, the move list, the art that may be asked for, and the answers to some posts."""
    table.keep_up()
    visitor, sitting = table.visitors[seat], table.sitting
    frame = table.frame_for(visitor, ENGLISH).body
    moves = [
        table.writer(ENGLISH).event(n, sitting.event_for(seat, n)) for n in range(sitting.turn)
    ]
    return frame, moves, sorted(visitor.art), [answer(table, seat, *probe) for probe in probes]


def answer(table, seat, deed, fields):
    try:
        return deed(table.visitors[seat], {"turn": table.turn, **fields}, ENGLISH)
    except BadInput as refusal:
        return str(refusal)


def probes_for(table, seat, chance, others):
    """Picks of anything, and moves that are refused: among them those legal for somebody else."""
    frame = table.sitting.frame(seat)
    picks = sorted(picks_in(frame.scene))
    for _ in range(12 if picks else 0):
        first, second = chance.choice(picks), chance.choice(picks)
        yield actions.pick, {"picks": [], "pick": first, "how": "lift"}
        yield actions.pick, {"picks": [first], "pick": second, "how": "drop"}
    for text in [*others, "QS", "AH", "nonsense"]:
        if text not in frame.legal and not _is_read(table, seat, text):
            yield actions.move, {"move": text}


def _is_read(table, seat, text):
    try:
        return table.sitting._recognise(text) and table.sitting.frame(seat).legal
    except BadInput:
        return False


def twins(game, moves, chance):
    """For each seat: a table, and one whose hidden things lie otherwise."""
    session = parlour.start(game, deal=chance.randrange(1, 10**6))
    made = []
    while len(made) < moves and not session.outcome:
        made.append(chance.choice(session.legal_moves()))
        session.play(made[-1])
    for seat in range(session.game.players if not session.outcome else 0):
        real, twin = hosted(session), hosted(session)
        line = twin.sitting._line
        for index in range(line.cursor):  # what was announced at the time stands
            for listener in range(session.game.players):
                line.told(index, listener)
        state = session.game.guess(line.position.view(seat), Rng(chance.random()))
        if state != line.states[-1]:
            line.states[-1] = state
            line.position = line._positions[line.cursor] = Position(line.game, state)
            line.deal += 1  # and so do the shuffles to come
            yield seat, real, twin


def assert_secrets_are_kept(game, lengths):
    chance, compared = random.Random(game), 0
    for moves in lengths:
        for seat, real, twin in twins(game, moves, chance):
            legal = [*real.sitting._line.position.legal, *twin.sitting._line.position.legal]
            probes = list(probes_for(real, seat, chance, legal[:: len(legal) // 10 + 1]))
            assert sent(real, seat, probes) == sent(twin, seat, probes), (game, moves, seat)
            assert sent(real, None) == sent(twin, None), (game, moves, "watching")
            compared += 1
    return compared


@pytest.mark.parametrize("game", ["hearts", "spades", "whist", "ladders", "standoff"])
def test_a_game_for_several_keeps_each_seats_secrets(game):
    write_examples()
    assert assert_secrets_are_kept(game, [0, 1, 3, 19])


def test_the_other_games_with_secrets_keep_them():
    games = some_of(set(catalogue().games) - {"hearts", "spades"})
    assert sum(bool(assert_secrets_are_kept(game, [3])) for game in games[::2]) > 10


@pytest.mark.parametrize("game", ["hearts", "standoff"])
def test_which_secret_move_was_made_is_not_told(game):
    write_examples()
    tables = [hosted(parlour.start(game, deal=5)) for _ in range(2)]
    for table, which in zip(tables, (0, -1), strict=True):
        table.sitting.play(0, list(table.sitting.frame(0).legal)[which])
    one, other = tables
    assert sent(one, 0) != sent(other, 0)
    assert sent(one, 1) == sent(other, 1)
    assert sent(one, None) == sent(other, None)


def test_a_hosted_game_has_a_seed_that_cannot_be_searched_for():
    tables = [hosted(parlour.start("hearts", deal=5), known_deal=False) for _ in range(4)]
    deals = [table.sitting.record().deal for table in tables]
    assert len(set(deals)) == 4
    assert all(int(deal.removeprefix("secret-"), 16).bit_length() > 96 for deal in deals)
    assert tables[0].sitting.deal is None
    assert str(deals[0]).encode() not in sent(tables[0], 0)[0]


def test_art_that_was_drawn_for_another_seat_cannot_be_asked_for():
    table = hosted(parlour.start("hearts", deal=5))
    first, second, watching = (set(sent(table, seat)[2]) for seat in (0, 1, None))
    assert len(first - second) == len(second - first) == 13
    assert watching <= first & second


def after_passing(deal, last):
    session = parlour.start("hearts", deal=deal)
    for which in (0, 0, 0, last):
        session.play(session.legal_moves()[which])
    return session


def test_the_last_pass_and_its_cards_ids_reach_only_those_whom_they_concern():
    one, other = (after_passing(1, last) for last in (0, 100))
    assert one.summary(1) == other.summary(1)
    assert one.summary(1)["moves"] == ["?", one.moves[1], "?", "?"]
    assert one.summary(1)["deal"] is None
    for seat in (1, 2, None):
        assert sent(hosted(one), seat) == sent(hosted(other), seat)


def test_ids_do_not_tell_that_an_eight_was_buried():
    def ids(deal):
        scene = hosted(parlour.start("crazy-eights", deal=deal)).sitting.frame(0).scene
        return [{piece.id for piece in place.pieces} for place in scene.places]

    assert all(ids(deal) == ids(1) for deal in range(2, 40))


def test_an_unfinished_game_keeps_its_secrets_from_the_history(run, tmp_path):
    home = Home()
    seats = read_seats(["Ada", *["computer:easy"] * 3])
    sitting = home.begin(session := after_passing(617, 0), seats)
    sitting.bookmark()
    sitting.leave()
    (told,) = json.loads(run("history", "--json").stdout)
    assert (told["deal"], told["moves"]) == (None, [session.moves[0], "?", "?", "?"])
    assert "617" not in run("history").stdout + run("continue", 1, "--text").stdout
    assert not home.history.find(1).record.hints
    run("export", 1, tmp_path / "game.json")
    assert home.history.find(1).record.hints


def test_a_forced_card_is_held_back_as_long_as_a_choice(monkeypatch):
    waits, session = {}, parlour.start("spades", deal=1)
    monkeypatch.setattr(opponents, "perf_counter", lambda: 0)
    monkeypatch.setattr(opponents, "choose_move", lambda line, *_, **__: None)
    while len(waits) < 2:
        is_forced = len(session.legal_moves()) == 1
        with mock.patch.object(opponents, "Stop", return_value=lambda: True) as stop:
            opponents.choose_steadily(session._line, "hard")
        waits[is_forced] = stop.call_args.args[0]
        session.play(session.legal_moves()[0])
    assert waits[True] == waits[False] >= opponents.THINKING_TIME
