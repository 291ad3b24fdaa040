"""Review, lessons, puzzles, ratings and the calendar, in the middle layer."""

import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta

import pytest

import parlour
from parlour import BadInput
from parlour._search.reviewing import steps
from parlour._store.database.migrations import MIGRATIONS
from parlour._store.database.schema import run_script
from parlour.shell import Grade, Home, catalogue, has_puzzles, read_seats
from support.mods import TIC_TAC_TOE, write_mod
from support.players import play

# The first seat calls a coin that it cannot see, or throws the game away.
COIN = """
from parlour import Button, Game, Gesture, Outcome, Scene

class Coin(Game):
    id, title, players = "coin", "Coin", 2
    def setup(self, rng): return rng.choice(["heads", "tails"]), ""
    def to_move(self, state): return 0
    def moves(self, state): return ["heads", "tails", "edge"]
    def apply(self, state, move, rng): return state[0], move
    def outcome(self, state):
        return Outcome([int(state[0] != state[1])], "") if state[1] else None
    def view(self, state, seat): return state if state[1] else ("", "")
    def guess(self, view, rng): return view if view[1] else self.setup(rng)
    def scene(self, view, seat): return Scene(buttons=[Button(m, m) for m in self.moves(view)])
    def gestures(self, view, move): return [Gesture(move)]
"""


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(steps, "_MOST", 0.03)
    monkeypatch.setattr(steps, "_LEAST", 0.03)
    monkeypatch.setattr(steps, "_ATTEMPT", 0.03)


def ended(home, game, moves, seats=("Ada", "Bo"), **options):
    session = parlour.start(game, **options)
    for move in moves[:-1]:
        session.play(move)
    sitting = home.begin(session, read_seats(seats))
    if sitting.seats[session.to_move].level:
        sitting._make(moves[-1], sitting.step)
        return sitting
    return play(sitting, moves[-1])


def reviewed(home, record):
    review = home.learning.review(record)
    while not review.is_done:
        review.advance()
    assert not review.problem
    return review


def prepared(search):
    while not search.ready():
        pass
    return search.answer


def attempt(exercise, move):
    exercise.play(move)
    while exercise.is_busy:
        exercise.advance()
    return exercise.mood


@pytest.mark.parametrize(
    ("game", "moves", "index", "better"),
    [
        ("four-in-a-row", "a g a g a b a", 5, "a"),
        ("tic-tac-toe", "a1 b2 a2 c3 a3", 3, "a3"),
    ],
)
def test_a_blunder_is_found_with_its_better_move_and_can_be_tried_again(game, moves, index, better):
    write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    home, moves = Home(), moves.split()
    review = reviewed(home, ended(home, game, moves).record())
    remark = review.remarks[index]
    assert (remark.seat, remark.grade, remark.better) == (1, Grade.BLUNDER, better)
    assert remark.words == f"A blunder: better was {better}."
    assert review.remarks[index + 1].grade is Grade.BEST
    assert len(review.course) == len(moves) + 1 and review.course[-1] == 1
    assert review.accuracy(1) < review.accuracy(0)
    again = review.retry(index)
    other = next(m for m in again.sitting.frame().legal if m not in (better, moves[index]))
    assert [attempt(again, m) for m in (moves[index], other, better)] == ["wrong", "wrong", "right"]
    assert again.is_solved and again.record().moves == (*moves[:index], better)


def test_a_resignation_is_not_held_against_the_move_before_it():
    home = Home()
    sitting = ended(home, "four-in-a-row", "dd")
    play(sitting, "d").arbiter.resign(0)
    review = reviewed(home, sitting.record())
    assert review.course[-1] == 0 and review.remarks[2].grade < Grade.MISTAKE


def test_bad_luck_is_no_mistake_but_a_hopeless_call_is():
    write_mod("coin.py", COIN)
    home, seats = Home(), ("Ada", "computer")
    calls = [ended(home, "coin", [call], seats, deal=1) for call in ("heads", "tails", "edge")]
    assert {each.frame().outcome.winners for each in calls[:2]} == {(0,), (1,)}
    reviews = [reviewed(home, each.record()) for each in calls]
    assert [review.faults for review in reviews] == [[], [], [0]]
    assert "only by what its player could see" in reviews[2].caveat


def test_an_unfinished_card_game_is_graded_only_for_the_hand_that_its_replay_shows():
    home, session = Home(), parlour.start("hearts", deal=3)
    while len(session.moves) < 12:
        session.play(session.legal_moves()[0])
    record = home.begin(session, read_seats(["Ada", "Bo", "Cy", "Di"]), keep=False).record()
    review = reviewed(home, record)
    assert {remark.seat for remark in review.remarks.values()} == {home.review(record).viewer}


def test_a_patience_has_the_move_that_lost_it():
    home, session, rng = Home(), parlour.start("freecell", deal=3), parlour.Rng("x")
    while not session.outcome:
        session.play(rng.choice(session.legal_moves()))
    review = reviewed(home, home.begin(session, keep=False).record())
    (index,) = review.faults
    verdicts = []
    for move in (session.moves[index], review.remarks[index].better):
        other = parlour.start("freecell", deal=3)
        for each in (*session.moves[:index], move):
            other.play(each)
        verdicts.append(other.solve().verdict)
    assert verdicts == ["lost", "won"]


@pytest.mark.parametrize(
    ("game", "titles"),
    [
        ("errant", {"Knight", "Pawn: capturing", "Promotion", "Castling", "En passant", "Winning"}),
        ("draughts", {"Man", "King", "Capturing is a duty", "Chains of captures", "Losing"}),
        ("go", {"A turn", "Captures", "Ko"}),
        ("kalah", {"A turn", "Your store", "Captures"}),
        ("nine-mens-morris", {"A turn", "Man", "Captures"}),
    ],
)
def test_each_piece_and_rule_has_a_move_to_make(game, titles):
    write_mod("errant.toml", 'base = "chess"\ntitle = "E"\npieces.queen.moves = "like a knight"')
    lessons = prepared(Home().learning.lessons(parlour.start(game)))
    tasks = {lesson.title: lesson for lesson in lessons if lesson.task}
    assert titles <= set(tasks)
    if game == "errant":
        queen, places = tasks["Queen"], tasks["Queen"].sitting.frame().scene.places
        assert (len(places), len(queen.reach)) == (36, 8)
        assert attempt(queen, next(m for m in queen.sitting.frame().legal if m != queen.answer))
        assert (queen.mood, queen.sitting.turn) == ("wrong", 0)
    for lesson in tasks.values():
        while not lesson.is_solved:
            assert attempt(lesson, lesson.answer) == "right"
    for title in {"Winning", "Losing"} & set(tasks):
        sitting = tasks[title].sitting
        assert sitting.frame().outcome.winners == (sitting.viewer,)


def test_a_patience_teaches_each_kind_of_pile_in_the_words_of_its_rules_page():
    lessons = prepared(Home().learning.lessons(parlour.start("freecell")))
    cells = next(lesson for lesson in lessons if "cell holds" in lesson.story)
    assert "-c" in cells.answer and attempt(cells, cells.answer) == "right"


def wins(session, seat, moves):
    """By trying everything, with none of the prover's ordering."""
    is_ours, results = session.to_move == seat, []
    if session.outcome or (is_ours and not moves):
        return bool(session.outcome) and session.outcome.winners == (seat,)
    for move in session.legal_moves():
        session.play(move)
        results.append(wins(session, seat, moves - is_ours))
        session.undo()
        if results[-1] == is_ours:
            break
    return any(results) if is_ours else all(results)


@pytest.mark.parametrize("number", [1, 3])
def test_a_puzzle_has_one_answer_and_is_the_same_each_time(number):
    home, session = Home(), parlour.start("four-in-a-row")
    (puzzle,), (same,) = (prepared(home.learning.puzzles(session, number)) for _ in range(2))
    assert puzzle.record().moves == same.record().moves
    for move in puzzle.record().moves:
        session.play(move)
    seat, right = session.to_move, []
    assert puzzle.task.startswith("Find the only move" if number == 3 else "Win in 2 moves")
    for move in session.legal_moves():
        session.play(move)
        right += [move] * (
            not wins(session, 1 - seat, 2) if number == 3 else wins(session, seat, 1)
        )
        session.undo()
    assert right == [puzzle.answer]


def test_a_win_that_comes_with_the_rivals_move_is_a_win():
    write_mod("shun.toml", 'title = "Shun"\nboard = "4 by 4"\nends.lose = "3 in a row"')
    session = parlour.start("shun")
    (puzzle,) = prepared(Home().learning.puzzles(session, 1))
    assert puzzle.task.startswith("Win in ")
    while not puzzle.is_solved:
        attempt(puzzle, puzzle.answer)
    frame = puzzle.sitting.frame()
    assert frame.outcome.winners == (frame.seat,) != (frame.events[-1].seat,)


def test_a_puzzle_is_passed_over_once_solved_or_shown():
    write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    home, session, titles = Home(), parlour.start("tic-tac-toe"), []
    for hints in (1, 0, 0):
        (puzzle,) = prepared(home.learning.puzzles(session))
        for _ in range(hints):
            puzzle.hint()
        while not puzzle.is_solved:
            attempt(puzzle, puzzle.answer)
        titles.append(puzzle.title)
    assert titles == ["Puzzle 1", "Puzzle 2", "Puzzle 3"]
    assert home.history.count() == 0


def test_a_daily_puzzle_that_was_shown_never_counts_for_the_streak():
    write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    home, session = Home(), parlour.start("tic-tac-toe")
    prepared(home.learning.puzzles(session, "today"))[0].hint()
    (puzzle,) = prepared(home.learning.puzzles(session, "today"))
    while not puzzle.is_solved:
        attempt(puzzle, puzzle.answer)
    assert home.learning.calendar().streak == 0


def test_my_own_missed_win_and_missed_save_are_puzzles_until_solved():
    home, session = Home(), parlour.start("four-in-a-row")
    ended(home, "four-in-a-row", "agagagbg", ("Ada", "computer"))
    (puzzle,) = prepared(home.learning.puzzles(session, "mine"))
    assert (puzzle.task, puzzle.answer) == ("Win in 1 move.", "a")
    assert attempt(puzzle, "b") == "wrong" and "what was played" in puzzle.feedback
    assert attempt(puzzle, "a") == "right"
    with pytest.raises(BadInput, match="no missed win"):
        prepared(home.learning.puzzles(session, "mine"))
    ended(home, "four-in-a-row", "agbgegfg", ("Ada", "computer"))
    found = prepared(home.learning.puzzles(session, "mine"))
    assert ("g", "Find the only move that does not lose at once.") in [
        (each.answer, each.task) for each in found
    ]


def test_games_with_dice_or_secrets_have_no_puzzles():
    games = catalogue().games
    found = [has_puzzles(games[name]) for name in ("hex", "ludo", "hearts", "freecell")]
    assert found == [True, False, False, False]
    with pytest.raises(BadInput, match="has no puzzles"):
        Home().learning.puzzles(parlour.start("ludo"))


def test_a_rating_follows_unaided_results_against_the_levels():
    home, listing = Home(), catalogue().games["four-in-a-row"]
    ended(home, listing, "abababa")  # between people
    assert home.learning.ratings() == []
    for level in ("4", "6", "8"):
        sitting = ended(home, listing, "abababa", ("Ada", f"computer:{level}"))
    rating = home.learning.rating(listing, "Ada")
    assert list(rating.course) == sorted({*rating.course}) and rating.level in ("6", "7")
    assert home.report(sitting).figures["Rating"] == f"{rating.value}?"
    aided = home.play_on(sitting.record(), 6)
    aided.play(0, "a")
    assert "Rating" not in home.report(aided).figures
    ended(home, listing, "abababcb", ("Ada", "computer:1"))
    (after,) = home.learning.ratings()
    assert after.course[:-1] == rating.course and after.value < rating.value - 100
    home.statistics.reset()
    assert home.learning.ratings() == []


def test_a_streak_counts_what_was_done_on_its_own_day(monkeypatch):
    home, today = Home(), date(2031, 3, 2)

    def win(deal, on):
        noon = time.mktime((*(today - timedelta(on)).timetuple()[:3], 12, 0, 0, 0, 0, -1))
        monkeypatch.setattr(time, "time", lambda: noon)
        if deal:
            ended(home, "four-in-a-row", "abababa", deal=deal)

    for deal, ago in ((20310224, 6), (20310225, 5), (20310226, 4), (20310227, 1), (20310301, 1)):
        win(deal, ago)
    win(None, 2)
    home.history.note_puzzle("parlour:hex", "20310228", "clean")
    calendar = home.learning.calendar(today)
    assert (calendar.streak, calendar.best_streak) == (2, 3)
    late = calendar.day(date(2031, 2, 27))
    assert ([game.id for game in late.won], late.counts) == (["four-in-a-row"], False)
    assert home.learning.calendar(today + timedelta(1)).streak == 0
    assert [bool(day) for day in calendar.month(today)[0]] == [False] * 5 + [True] * 2


def test_an_older_database_gains_puzzles_which_outlast_a_repair(home):
    home.mkdir()
    with closing(sqlite3.connect(file := home / "games.sqlite")) as old, old:
        for script in MIGRATIONS[:3]:
            run_script(old, script)
        run_script(old, "PRAGMA application_id = 0x50524C52; PRAGMA user_version = 3")
    opened = Home()
    opened.history.note_puzzle("parlour:hex", "20310228", "clean")
    opened.close()
    assert opened.notices() == []
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    repaired = Home()
    assert [game.id for game in repaired.learning.calendar().day(date(2031, 2, 28)).solved] == [
        "hex"
    ]
    assert repaired.notices()
