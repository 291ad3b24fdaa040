"""Games unlike the built-in ones: dice, labels, passes, and few legal squares."""

import parlour
from parlour._play.seats import read_seats
from parlour._sitting import Sitting
from parlour.kit.boards import PlacingGame
from parlour.kit.grids import Grid
from parlour_arcade.art import icons
from parlour_arcade.canvas import Canvas
from support.mods import write_mod
from support.players import Player

PIG = """
from parlour import Button, Game, Gesture, Label, Outcome, Scene

class Pig(Game):
    id = "pig"
    players = 2

    def setup(self, rng):
        return 0, 0

    def to_move(self, state):
        return state[0]

    def moves(self, state):
        return ["roll", "hold"] if state[1] else ["roll"]

    def apply(self, state, move, rng):
        return (state[0], state[1] + 4) if move == "roll" else (1 - state[0], 0)

    def outcome(self, state):
        return Outcome([state[0]], "twenty") if state[1] >= 20 else None

    def scene(self, view, seat):
        labels = [Label("Pig", 0, 0), Label(f"Pot: {view[1]}", 0, 1)]
        return Scene(labels=labels, buttons=[Button("roll", "Roll"), Button("hold", "Hold")])

    def gestures(self, view, move):
        return [Gesture(move)]
"""


def seated(session):
    player = Player()
    player.sit(Sitting(session, read_seats(["Ada", "Bo"])))
    return player


def test_plain_mode_reads_out_the_labels_that_change(run):
    write_mod("pig.py", PIG)
    said = run("play", "pig", "--plain", "--seat=Ada", "--seat=Bo", stdin="roll\nroll").stdout
    assert "Pot: 4." in said
    assert "Pot: 8." in said
    assert said.count("Pig.") == 1


def test_a_move_that_moves_no_piece_is_announced_and_an_illegal_button_is_dead():
    write_mod("pig.py", PIG)
    player = seated(parlour.start("pig"))
    assert "pick hold" not in player.app.frame().controls
    player.click("pick roll", "pick hold")
    assert "Ada plays hold. Bo to move" in player.words()


def test_crosses_mark_barred_squares_only_while_they_are_the_fewer(monkeypatch):
    class Row(PlacingGame):
        id = "row"
        grid = Grid(5, 1)

        def moves(self, state):
            return super().moves(state)[:2]

        def outcome(self, state):
            return None

    drawn = []
    monkeypatch.setattr(Canvas, "icon", lambda _, path, *how: drawn.append(path))
    player = seated(parlour.start(Row))
    assert icons.CROSS not in drawn
    player.click("a1")
    player.settle()
    assert icons.CROSS in drawn
