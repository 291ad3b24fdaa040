"""Which words make a difference to a patience, given its other words."""

from parlour.kit._language.description import Description, Flaw
from parlour.kit._patience_language.plan import DEALT_TO, Plan
from parlour.kit._patience_language.vocabulary import AUTO, CLIMBS, PREFIXES, WORDS


def pile_counts(words: Description) -> dict[str, int]:
    """How many piles of each kind there are, as nearly as a flawed description can say."""
    try:
        return Plan(words).counts
    except Flaw:
        said = {table: words[f"{table}.count"] for table in PREFIXES}
        usual = {"tableau": 1, "foundations": 4}
        return {t: usual.get(t, 0) if count == AUTO else count for t, count in said.items()}


def applying(words: Description) -> list[str]:
    counts = pile_counts(words)
    if words["tableau.gaps"] != "none":
        kept = {"packs", "suits", "ranks", "layout", "tableau.gaps", "stock.redeals"}
        kept |= {"stock.redeal"} if words["stock.redeals"] else set()
        return [key for key in WORDS if key in kept]
    needs = _stock(words) | _foundations(words, counts["foundations"])
    for table in DEALT_TO:
        needs |= _piles(words, table, counts[table])
    needs |= {
        "cards_left": words["goal"] == "cards home",
        "pairs.within": words["pairs.match"] != "none",
        "score.start": words["score.card"] > 0,
    }
    return [key for key in WORDS if needs.get(key, True)]


def _piles(words: Description, table: str, count: int) -> dict[str, bool]:
    if not count and table != "tableau":
        return {key: key.endswith(".count") for key in WORDS if key.startswith(table)}
    build, dealt = words[f"{table}.build"], words[f"{table}.cards"] != 0
    takes = build != "never" or words[f"{table}.empty"] != "none"
    needs = {
        "face_down": dealt,
        "dealt": dealt,
        "step": build in CLIMBS,
        "wrap": build in CLIMBS,
        "move": build != "never",
        "limit": takes,
        "takes_from": takes,
        "waits": takes and _has_stock(words),
    }
    return {f"{table}.{key}": needed for key, needed in needs.items()}


def _foundations(words: Description, count: int) -> dict[str, bool]:
    if not count:
        idle = ["deal.sift", "score.card", *(k for k in WORDS if k.startswith("foundations"))]
        return {key: key == "foundations.count" for key in idle}
    builds, bases = (set(_each(words[f"foundations.{key}"])) for key in ("build", "base"))
    if words["pairs.match"] != "none" and "foundations.build" not in words:
        builds = {"pairs"}
    ways = {CLIMBS[build][0] for build in builds if build in CLIMBS}
    rises = bool(ways - {"both"})
    return {
        "foundations.base": rises,
        "foundations.chosen_from": rises and bool(bases & {"chosen", "chosen first"}),
        "foundations.start": not builds & {"pairs", "whole suits", "outranked cards"},
        "foundations.step": bool(ways),
        "foundations.sequence": rises,
        "foundations.size": rises,
        "foundations.wrap": "both" in ways or "whole suits" in builds,
        "foundations.waits": _has_stock(words),
        "deal.sift": bool(ways),
    }


def _stock(words: Description) -> dict[str, bool]:
    to, redeals = words["stock.to"], words["stock.redeals"] != 0 and words["stock.to"] != "spaces"
    return {
        "stock.draw": to == "waste",
        "stock.spaces": to in ("tableau", "reserves"),
        "stock.last_to": to in ("tableau", "reserves"),
        "stock.turned": to in ("waste", "foundation"),
        "stock.redeals": to != "spaces",
        "stock.redeal": redeals,
        "stock.packets": redeals and words["stock.redeal"] != "turn the waste",
        "waste.single": to == "waste",
        "waste.refill": to == "waste",
    }


def _has_stock(words: Description) -> bool:
    refills = (words[f"{table}.refill"] for table in DEALT_TO)
    return words["stock.to"] != "nowhere" or words["stock.open"] or "from the stock" in refills


def _each(value: object) -> list[str]:
    return value if isinstance(value, list) else [str(value)]
