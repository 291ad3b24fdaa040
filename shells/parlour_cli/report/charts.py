"""A report's two kinds of chart, as SVG. The page's style gives them their colours."""

from collections import Counter
from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from parlour_cli.report.markup import Markup, tag

_WIDTH, _ROW, _COLUMNS = 440, 42, 30


class Bar(NamedTuple):
    """A share from 0 to 1, and its interval."""

    label: str
    share: float
    low: float
    high: float


def bars(title: str, rows: Sequence[Bar], even: float | None = None) -> Markup:
    """A dashed line marks the `even` share."""
    marks = []
    for n, row in enumerate(rows):
        y, low, high = n * _ROW + 20, row.low * _WIDTH, row.high * _WIDTH
        marks += [
            tag("text", shorten(row.label, 60, placeholder="…"), x=0, y=y - 5),
            tag("text", f"{row.share:.0%}", x=_WIDTH, y=y - 5, text_anchor="end"),
            tag("rect", x=0, y=y, width=_WIDTH, height=14, rx=3, class_="track"),
            tag("rect", x=0, y=y, width=row.share * _WIDTH, height=14, rx=3, class_="bar"),
            tag("path", d=f"M{low:.1f} {y + 3}v8m0 -4H{high:.1f}m0 -4v8", class_="interval"),
        ]
        if even:
            marks.append(tag("path", d=f"M{even * _WIDTH:.1f} {y - 3}v20", class_="even"))
    return _chart(title, len(rows) * _ROW, marks)


def histogram(title: str, counts: Mapping[int, int]) -> Markup:
    least, span = min(counts), max(counts) - min(counts) + 1
    step = -(-span // _COLUMNS)
    # Where one side makes most last moves, columns of odd width would go up and down by turns.
    step += step > 1 and step % 2
    columns: Counter[int] = Counter()
    for value, count in counts.items():
        columns[(value - least) // step] += count
    total, tallest, marks = max(columns) + 1, max(columns.values()), []
    width = _WIDTH / total
    for column in range(total):
        first, height = least + column * step, 110 * columns[column] / tallest
        name = f"{first}–{first + step - 1}" if step > 1 else str(first)
        box = {"x": column * width + 1, "y": 114 - height, "width": width - 2, "height": height}
        marks.append(tag("rect", tag("title", f"{name}: {columns[column]}"), class_="bar", **box))
        if column % -(-total // 8) == 0:
            marks.append(
                tag("text", str(first), x=(column + 0.5) * width, y=132, text_anchor="middle")
            )
    return _chart(title, 138, [*marks, tag("path", d=f"M0 114.5H{_WIDTH}", class_="axis")])


def _chart(title: str, height: int, marks: Sequence[Markup]) -> Markup:
    box = f"-6 0 {_WIDTH + 12} {height}"
    return tag("svg", *marks, viewBox=box, role="img", aria_label=title, class_="chart")
