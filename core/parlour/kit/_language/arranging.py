"""Where a plan's piles stand on the table."""

from parlour._contract.scene import CARD_HEIGHT, Place
from parlour.kit._language.plan import Plan
from parlour.kit.layouts import columns, wings
from parlour.kit.rulebook import Rulebook


def arrange(plan: Plan, book: Rulebook) -> list[Place]:
    if plan.words["layout"] == "wings":
        return wings(book, max(plan.heights["reserves"], default=1))
    if not (plan.rows or plan.columns):
        return columns(book)
    ids, width = plan.ids("tableau"), plan.columns or 1
    spots = [(x, row / 2) for row, xs in enumerate(plan.rows) for x in xs]
    spots = spots or [(n % width, n // width) for n in range(len(ids))]
    rest = [i for group in book if group.prefix != "t" for i in group.ids]
    places = [Place(i, x * 1.1, y * 1.5) for i, (x, y) in zip(ids, spots, strict=True)]
    return places + [Place(i, n * 1.1, -CARD_HEIGHT - 0.2) for n, i in enumerate(rest)]
