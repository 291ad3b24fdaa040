"""Review, lessons, puzzles and the calendar, as the window and the terminal show them."""

import pytest

import parlour
from parlour._search.reviewing import steps
from parlour.shell import read_seats
from parlour_arcade.screens.exercises import ExerciseScreen
from parlour_arcade.table.screen import Table
from support.players import play


@pytest.fixture
def learner(player, monkeypatch):
    monkeypatch.setattr(steps, "_MOST", 0.03)
    player.app.home.search_in_background(False)
    player.app.home.change(animation="off")
    return player


def make(player, move):
    for pick in player.app.top.sitting.picker().gesture(move):
        player.click(player.app.top.layout.handle(pick))
    player.settle()


def test_a_review_leads_to_the_mistake_and_on_from_a_better_move(learner):
    sitting = learner.app.home.begin(parlour.start("four-in-a-row"), read_seats(["Ada", "Bo"]))
    learner.app.sit(play(sitting, *"agagaba"))
    learner.click("Review")
    learner.pass_time()
    assert "Reviewing: 0%" in learner.words()
    learner.settle()
    learner.click("fault 6")
    assert "Bo plays b. A blunder: better was a." in learner.words()
    assert "b??" in learner.words()
    learner.click("Try again")
    make(learner, "b")
    assert "That is what was played" in learner.words()
    make(learner, "a")
    learner.click("Play on from here")
    assert type(learner.app.top) is Table and learner.session.moves == [*"agagaa"]


def test_a_game_that_may_go_on_is_not_graded(learner):
    sitting = learner.app.home.begin(parlour.start("four-in-a-row"), read_seats(["Ada", "Bo"]))
    learner.app.review(play(sitting, *"agagab").record(), sitting.number)
    learner.settle()
    assert "Move 6 of 6" in learner.words() and "Try again" not in learner.words()


def test_a_lesson_waits_for_its_move(learner):
    learner.app.teach(parlour.start("draughts"))
    learner.settle()
    learner.click("Next")
    assert "Move it to the star." in learner.words()
    make(learner, learner.app.top.exercise.answer)
    assert "Well done." in learner.words()
    learner.keys("enter")
    assert "3 of" in learner.words() and learner.app.home.history.count() == 0


def test_the_puzzle_of_the_day_begins_a_streak(learner):
    learner.click("side Every day")
    while "Four in a Row" not in learner.words():
        learner.click("puzzle+1")
    learner.click("Solve")
    learner.settle()
    assert isinstance(learner.app.top, ExerciseScreen)
    while not (puzzle := learner.app.top.exercise).is_solved:
        make(learner, puzzle.answer)
    learner.keys("escape")
    assert "Your streak is 1 day." in learner.words()


def test_the_set_up_form_offers_the_level_that_suits(learner):
    session = parlour.start("four-in-a-row")
    for move in "ababab":
        session.play(move)
    play(learner.app.home.begin(session, read_seats(["", "computer:1"])), "a")
    learner.click("four-in-a-row")
    assert "Suggested opponent: level 3." in learner.words()
    learner.click("Play that level", "Start")
    assert learner.table.sitting.seats[1].level == "3"


def test_the_terminal_grades_a_file_and_shows_its_comments(run, tmp_path):
    (file := tmp_path / "trap.pgn").write_text("1. f3 {Airy.} e5 2. g4 Qh4# 0-1\n")
    said = run("open", file, "--text", stdin="review\nretry 3\ng4\nhint\nhint\n").stdout
    assert "Airy." in said and "g4. A blunder: better was " in said
    assert "That is what was played" in said and "\nPlay " in said
