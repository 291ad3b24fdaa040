"""What a description comes to: its cards, how many piles there are, and what each is dealt."""

from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from parlour._base.phrases import counted, say
from parlour.kit._language.description import Description, Flaw
from parlour.kit._patience_language.kinds import MOST_PILES, rank_of
from parlour.kit._patience_language.vocabulary import AUTO, CLIMBS, MOST_CARDS, PREFIXES
from parlour.kit.cards import ALL_RANKS, SUITS, Card

Pattern = tuple[tuple[str, bool], ...]

DEALT_TO = ("tableau", "cells", "reserves")
_THREE_PEAKS: list[list[float]] = [
    [1.5, 4.5, 7.5],
    [1, 2, 4, 5, 7, 8],
    [n + 0.5 for n in range(9)],
    list(range(10)),
]


class Plan:
    def __init__(self, words: Description) -> None:
        self.words = words
        self._patterns: dict[str, Pattern] = {}
        ranks = tuple(map(rank_of, words["ranks"]))
        if len(ranks) < 2 or len(set(ranks)) < len(ranks):
            raise Flaw("ranks must name two or more ranks, each once", "ranks")
        self.ranks = ALL_RANKS if ranks == ALL_RANKS else ranks
        codes = {name: code for code, name in SUITS.items()}
        self.suits = [codes[name] for name in words["suits"]] * words["packs"]
        if not 0 < len(self.suits) * len(ranks) <= MOST_CARDS:
            raise Flaw("a game has from 2 to {most} cards", "suits", "packs", most=MOST_CARDS)
        self.cards = [Card(rank, suit) for suit in self.suits for rank in ranks]
        self.has_gaps = words["tableau.gaps"] != "none"
        self.counts = {table: self._count(table) for table in PREFIXES}
        if (piles := sum(self.counts.values())) > MOST_PILES:
            keys = [f"{table}.count" for table in sorted(PREFIXES, key=self.counts.__getitem__)]
            raise Flaw(
                "a game has at most {most} piles, not {piles}",
                *keys[::-1],
                most=MOST_PILES,
                piles=piles,
            )

    def ids(self, table: str) -> list[str]:
        return [f"{PREFIXES[table]}{n}" for n in range(1, self.counts[table] + 1)]

    def each(self, key: str) -> list[Any]:
        """A word's value for each pile. The values of a short list get equal shares."""
        value, count = self.words[key], self.counts[table := key.partition(".")[0]]
        values = value if isinstance(value, list) else [value]
        if count % len(values):
            message = say(
                "{key} has {count} values, which cannot be shared among {total} piles",
                key=key,
                count=len(values),
                total=count,
            )
            raise Flaw(message, key, f"{table}.count", f"{table}.cards", "packs")
        return [each for each in values for _ in range(count // len(values))]

    @cached_property
    def columns(self) -> int | None:
        """How many piles there are in each row of a tableau that has rows."""
        if self.has_gaps:
            return len(self.ranks) + int(self.words["tableau.gaps"] != "where the aces fall")
        columns: int | str = self.words["tableau.columns"]
        return columns if isinstance(columns, int) else None

    @cached_property
    def rows(self) -> list[list[float]]:
        """For a shape whose cards overlap, where each is along its row, from the far row on."""
        shape, count = self.words["tableau.shape"], self.counts["tableau"]
        if shape == "piles":
            return []
        sizes = [28] if shape == "three peaks" else list(accumulate(range(1, 20)))
        if count not in sizes:
            wanted = (
                say("28 piles")
                if shape == "three peaks"
                else say("10, 15, 21, 28, 36 piles or the like")
            )
            raise Flaw(
                "that shape needs {wanted}, not {count}",
                "tableau.count",
                "tableau.shape",
                wanted=wanted,
                count=count,
            )
        if shape == "three peaks":
            return _THREE_PEAKS
        rows = [[n - row / 2 for n in range(row + 1)] for row in range(sizes.index(count) + 1)]
        return rows if shape == "pyramid" else rows[::-1]

    @cached_property
    def covers(self) -> dict[str, tuple[str, ...]]:
        ids = iter(self.ids("tableau"))
        rows = [[(next(ids), x) for x in row] for row in self.rows]
        covers = {
            i: tuple(other for other, x2 in near if abs(x2 - x) < 1)
            for far, near in pairwise(rows)
            for i, x in far
        }
        return covers | {i: tuple(others) for i, others in self.words["covers"].items() if others}

    @cached_property
    def started(self) -> int:
        """How many cards the deal puts on the foundations."""
        start = self.words["foundations.start"]
        count = len(start) if isinstance(start, list) else start
        count = self.counts["foundations"] if start == "all" else count
        if count > self.counts["foundations"]:
            message = say(
                "foundations.start has {count} cards for {total} piles",
                count=count,
                total=self.counts["foundations"],
            )
            raise Flaw(message, "foundations.start", "foundations.count")
        return int(count)

    @cached_property
    def heights(self) -> dict[str, list[int]]:
        """How many cards each pile is dealt."""
        if self.has_gaps:
            return {table: [0] * self.counts[table] for table in DEALT_TO}
        heights = {table: self._heights(table) for table in DEALT_TO}
        spare = len(self.cards) - self.started - sum(map(sum, heights.values()))
        if spare < 0:
            message = say(
                "the deal needs {count} cards, and there are {total}",
                count=len(self.cards) - spare,
                total=len(self.cards),
            )
            raise Flaw(
                message, *(f"{t}.{k}" for t in DEALT_TO for k in ("cards", "count")), "packs"
            )
        for table in DEALT_TO:
            rest = self.words[f"{table}.cards"] == "the rest" and not any(heights[table])
            if (count := self.counts[table]) and rest:
                heights[table] = [spare // count + (n < spare % count) for n in range(count)]
                spare = 0
        return heights

    @cached_property
    def in_stock(self) -> int:
        dealt = self.started + sum(map(sum, self.heights.values()))
        return 0 if self.has_gaps else len(self.cards) - dealt

    def pattern(self, table: str) -> Pattern:
        """Each card that a kind of pile is dealt, in order: its pile, and whether it is face up."""
        if table not in self._patterns:
            self._patterns[table] = self._pattern(table)
        return self._patterns[table]

    def _pattern(self, table: str) -> Pattern:
        heights, order = self.heights[table], self.words[f"{table}.dealt"]
        sign = -1 if table == "tableau" and self.words["deal.from_the_right"] else 1
        cards = []
        for number, (i, faces) in enumerate(zip(self.ids(table), self._faces(table), strict=True)):
            hidden = next((depth for depth, up in enumerate(faces) if up), len(faces))
            for depth, face_up in enumerate(faces):
                part = (1, depth - hidden) if depth >= hidden else (0, depth)
                turn = {
                    "top cards last": (2, 0) if depth == len(faces) - 1 else part,
                    "in rounds": (0, depth),
                    "face-down first": part,
                    "short rounds first": (0, depth - heights[number]),
                    "pile by pile": (sign * number, depth),
                }[order]
                cards.append((turn, sign * number, i, face_up))
        return tuple((i, face_up) for _, _, i, face_up in sorted(cards))

    def _faces(self, table: str) -> list[list[bool]]:
        key, heights = f"{table}.face_down", self.heights[table]
        if self.words[key] == "alternate":
            return [[(height - depth) % 2 == 1 for depth in range(height)] for height in heights]
        hidden = []
        for i, height, down in zip(self.ids(table), heights, self.each(key), strict=True):
            most = height if i in self.covers else max(0, height - 1)
            if isinstance(down, int) and down > most and height:
                message = counted(
                    height,
                    "{pile} is dealt 1 card, so at most {most} can be face down, not {down}",
                    "{pile} is dealt {count} cards, so at most {most} can be face down, not {down}",
                    pile=i,
                    most=most,
                    down=down,
                )
                raise Flaw(message, key, f"{table}.cards")
            hidden.append({"all but the top": height - 1, "covered": most}.get(down, down))
        return [[d >= down for d in range(h)] for h, down in zip(heights, hidden, strict=True)]

    def _heights(self, table: str) -> list[int]:
        rising = list(range(1, self.counts[table] + 1))
        named = {"the rest": [0] * len(rising), "rising": rising, "falling": rising[::-1]}
        cards = self.words[f"{table}.cards"]
        if cards == "the rest" and table == "tableau" and self.rows:
            return [1] * len(rising)
        return named[cards] if isinstance(cards, str) else self.each(f"{table}.cards")

    def _count(self, table: str) -> int:
        words, count = self.words, self.words[f"{table}.count"]
        if table == "tableau" and self.has_gaps:
            return len(self.suits) * (self.columns or 0)
        if count != AUTO:
            return int(count)
        if table == "foundations":
            builds = words["foundations.build"]
            if self.has_gaps or isinstance(builds, list):
                return 0 if self.has_gaps else max(len(builds), len(self.suits))
            single = builds in ("outranked cards", "pairs") or words["pairs.match"] != "none"
            return 1 if single or CLIMBS.get(builds, ("",))[0] == "both" else len(self.suits)
        if isinstance(cards := words[f"{table}.cards"], list):
            return len(cards)
        return 28 if table == "tableau" and words["tableau.shape"] != "piles" else 0
