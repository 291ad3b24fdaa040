"""What a table tells each player of the others."""

import parlour
from parlour.shell import FACE_DOWN, Home, Step, moved_round, read_seats
from support.players import play, seated


def faces_in_hands(scene):
    hands = (place for place in scene.places if place.seat is not None and place.fan)
    return [piece.code for place in hands for piece in place.pieces if piece.code != FACE_DOWN]


def test_all_that_was_done_since_a_seats_turn_is_told_in_words():
    sitting = seated(parlour.start("lancelot", players=3, excalibur=True), "Ada", "Bo", "Cy")
    play(sitting, "a1", "b1", "x@h8")
    assert [event.words for event in sitting.frame(0).events] == [
        *("Ada plays a1", "Bo plays b1", "Cy plays Excalibur on h8")
    ]


def test_a_capture_and_a_swap_are_put_in_words():
    moves = ["a1", "b1", "c1", "h8", "d1"]
    capture = play(seated(parlour.start("lancelot"), "Ada", "Bo"), *moves).event(4)
    assert capture.brief == "Ada plays d1. That takes the counter."
    swap = play(seated(parlour.start("hex"), "Ada", "Bo"), "c3", "swap").event(1)
    assert "swap" in swap.brief


def test_each_line_of_lancelot_shows_its_lead():
    sitting = play(seated(parlour.start("lancelot"), "Ada", "Bo"), "a1", "h8", "c1")
    leads = [(label.text, label.seat) for label in sitting.frame().scene.labels if label.meaning]
    assert sorted(leads) == [("+1", 0), ("+1", 0), ("+1", 1), ("+1", 1), ("+2", 0)]


def test_the_player_has_their_name_and_faces_the_board_in_any_seat():
    home = Home()
    home.change(name="Zoë")
    for game in ("chess", "draughts"):
        sitting = home.begin(parlour.start(game), read_seats(["computer:easy", ""]))
        own = [p.y for p in sitting.frame().scene.places if p.pieces and p.pieces[0].seat == 1]
        other = [p.y for p in sitting.frame().scene.places if p.pieces and p.pieces[0].seat == 0]
        assert (sitting.seats[1].name, min(own) > max(other)) == ("Zoë", True)


def test_a_shared_screen_hides_the_hand_at_once_and_leaves_the_table():
    sitting = seated(parlour.start("crazy-eights", deal=1), "Ada", "computer:easy", "Bo")
    sitting.hand_over()
    assert faces_in_hands(sitting.frame().scene)
    while sitting.step is Step.PERSON:
        sitting.play(0, next(iter(sitting.frame().legal)))
    scene = sitting.frame().scene
    assert (sitting.step, faces_in_hands(scene)) == (Step.COMPUTER, [])
    assert any(p.code != FACE_DOWN for place in scene.places for p in place.pieces)


def test_a_hand_parts_its_colours():
    sitting = seated(parlour.start("spades", deal=1), "Ada", *["computer:easy"] * 3)
    suits = list(dict.fromkeys(code[-1] for code in faces_in_hands(sitting.frame(0).scene)))
    assert [suit in "HD" for suit in suits] in ([True, False] * 2, [False, True] * 2)


def test_the_winning_line_is_lit_and_a_rematch_swaps_the_seats(player):
    session = parlour.start("four-in-a-row")
    for move in "abababa":
        session.play(move)
    player.sit(session, "Ada", "Bo")
    assert set(player.table.stage.frame.scene.lit) == {"a1", "a2", "a3", "a4"}
    player.click("Swap seats")
    assert [seat.name for seat in player.table.sitting.seats] == ["Bo", "Ada"]


def test_partners_stay_together_in_a_rematch():
    seats = moved_round(read_seats(["A", "B", "C", "D"]), parlour.start("spades").game)
    assert {frozenset(s.name for s in seats[n::2]) for n in (0, 1)} == set(
        map(frozenset, ("AC", "BD"))
    )


def test_review_marks_the_move_that_threw_a_game_away():
    home = Home()
    sitting = home.begin(parlour.start("four-in-a-row"), read_seats(["Ada", "Bo"]))
    play(sitting, *"agagaba")
    search = home.turning_points(sitting.record())
    assert search.ready()
    assert 5 in search.answer
