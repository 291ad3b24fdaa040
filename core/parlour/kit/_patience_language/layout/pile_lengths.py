"""How long a plan's piles are likely to grow, and so how much room they need."""

from parlour.kit._patience_language.plan import Plan

_BACK = 0.35  # the share of a face's room that a shell gives a back


def longest(plan: Plan, table: str) -> float:
    """The faces that the longest pile shows beneath its top card, in an ordinary game."""
    words, count = plan.words, plan.counts[table]
    if not count or (plan.has_gaps and table == "tableau"):
        return 0
    faces = dict.fromkeys(plan.ids(table), 0.0)
    for i, face_up in plan.pattern(table):
        faces[i] += 1 if face_up else _BACK
    dealt, limit = max(faces.values()), words[f"{table}.limit"]
    fed = plan.in_stock / count if words["stock.to"] == table else 0
    build = words[f"{table}.build"]
    if build == "never":
        built = 0.0
    elif build == "any card":
        built = len(plan.cards) / count
    else:
        # Runs that move whole are built longer than those made a card at a time.
        built = len(plan.ranks) * (0.45 if words[f"{table}.move"] == "one card" else 0.75)
    most = max(dealt, 1) + (fed / 2 if built else fed * 0.8) + built
    if limit != "none":
        most = max(dealt, min(most, limit))
    if not built and max(plan.heights[table]) > 1:
        most = max(most, 1 + _BACK)
    return min(most, len(plan.cards)) - 1


def is_squared(plan: Plan, table: str) -> bool:
    """Whether only the top card of these piles is worth showing."""
    words = plan.words
    if not longest(plan, table):
        return True
    hidden = words[f"{table}.face_down"] == "all but the top"
    fed = words["stock.to"] == table and max(plan.heights[table]) <= 1
    return table != "tableau" and words[f"{table}.build"] == "never" and (hidden or fed)
