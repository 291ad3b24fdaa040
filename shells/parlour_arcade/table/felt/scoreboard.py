"""The panel of seats beside a table: whose move it is, how far each has got, and who won."""

import math
from collections.abc import Sequence

from parlour import Piece, Scene, Score
from parlour.shell import Frame, Sitting
from parlour.shell.words import duration, joined, say
from parlour_art import icons, paint
from parlour_art.canvas import Canvas
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout
from parlour_art.scenery.painter import Painter, counter_picture

WIDTH = 224
_GAP = 10  # between teams
_HURRY = 20  # seconds


def height_for(seats: int, column: Rect) -> float:
    return min(72 * seats, max(column.height * 0.5, min(52 * seats, column.height)))


def draw_scoreboard(canvas: Canvas, area: Rect, sitting: Sitting, frame: Frame) -> None:
    """Partners are listed together, inside one outline."""
    gap = _GAP if 1 < len(sitting.teams) < len(sitting.seats) else 0
    gaps = gap * (len(sitting.teams) - 1)
    pitch, rest = (height_for(len(sitting.seats), area) - gaps) / len(sitting.seats), area
    for team in sitting.teams if gap else [range(len(sitting.seats))]:
        rows, rest = rest.split_top(pitch * len(team))
        if gap and len(team) > 1:
            canvas.panel(rows.inset(-4, -1), paint.faded(canvas.theme.on_table, 0.2), 17)
        for index in team:
            row, rows = rows.split_top(pitch)
            _seat(canvas, row.inset(0, 3), sitting, frame, index)
        rest = rest.split_top(gap)[1]


def _seat(canvas: Canvas, rect: Rect, sitting: Sitting, frame: Frame, index: int) -> None:
    theme, seat, token = canvas.theme, sitting.seats[index], sitting.tokens[index]
    outcome, scores = frame.outcome, frame.scene.scores
    won = outcome is not None and index in outcome.winners
    ink, muted = (theme.on_accent,) * 2 if won else (theme.text, theme.muted)
    canvas.panel(rect, theme.accent if won else theme.panel, 12)
    if index == frame.to_move:
        canvas.panel(rect, theme.highlight, 12, line=2.5)
    score = scores[index] if index < len(scores) else None
    inside = rect.inset(10, 4)
    if score and score.target and rect.height > 52:
        bar, inside = inside.split_bottom(14)
        filled = ink if won else theme.accent
        _progress(canvas, bar.inset(0, 4), score, filled, paint.faded(ink, 0.16))
    elif frame.captured and len(sitting.seats) == 2 and rect.height > 52:
        strip, inside = inside.split_bottom(19)
        taken = [piece for piece in frame.captured if piece.seat != index]
        _trophies(canvas, strip.split_left(40)[1], taken, sitting)
    badge, words = inside.split_left(42)
    centre = (badge.x + 17, badge.centre[1])
    canvas.panel(Rect.around(centre, 34, 34), paint.faded(ink, 0.35), 17)  # black on dark shows
    canvas.put(counter_picture(canvas, token, 31), centre)
    name, detail = Rect.around(words.centre, words.width, 36).split_top(20)
    if won:
        star, name = name.split_right(20)
        canvas.icon(icons.STAR, star.centre, 18, ink)
    if (left := sitting.arbiter.time_left(index)) is not None:
        shown, urgent = duration(math.ceil(left)), left < _HURRY and not won
        clock, name = name.split_right(canvas.measure("0" * len(shown), 15, "bold"))
        canvas.text(shown, clock, 15, theme.warning if urgent else ink, "bold", "right")
    canvas.text(seat.name, name, 15, ink, "bold")
    note = say("Dropped out") if sitting.arbiter.has_left(index) else seat.strength
    canvas.text(joined(" · ", [score or token.name, note]), detail, 11.5, muted)


def _trophies(canvas: Canvas, strip: Rect, pieces: Sequence[Piece], sitting: Sitting) -> None:
    """They lie on a pale tray, where dark pieces show."""
    if pieces:
        side, pitch = strip.height, min(15, (strip.width - strip.height - 4) / len(pieces))
        canvas.panel(
            strip._replace(width=side + 4 + pitch * (len(pieces) - 1)), canvas.theme.dark, 6
        )
        painter = Painter(canvas, Layout(Scene(), strip, canvas.scale, side), sitting.tokens)
        for number, piece in enumerate(pieces):
            painter.piece(piece, (strip.x + 2 + side / 2 + pitch * number, strip.centre[1]))


def _progress(canvas: Canvas, bar: Rect, score: Score, filled: str, empty: str) -> None:
    target = score.target or 1
    if not (isinstance(target, int) and 0 < target <= 16):
        canvas.panel(bar, empty, 4)
        share = min(1, max(0, score.value / target))
        canvas.panel(bar._replace(width=bar.width * share), filled, 4)
        return
    pitch = (bar.width + 3) / target
    for n in range(target):
        pip = Rect(bar.x + n * pitch, bar.y, pitch - 3, bar.height)
        canvas.panel(pip, filled if n < score.value else empty, 3)
