"""Trick games made up at random."""

from contextlib import suppress

from parlour import BadInput
from parlour.kit._language.kinds import Flag, singles
from parlour.kit._tricks.language.description import TrickDescription
from parlour.kit._tricks.language.vocabulary import WORDS
from parlour.kit.described_tricks import DescribedTricks
from parlour.shell import catalogue

GAMES = """
    hearts spades whist knockout-whist german-whist oh-hell euchre pitch five-hundred black-maria
    sergeant-major briscola tressette schnapsen belote skat
""".split()  # noqa: SIM905
_VALUES = {
    "pack.cards": (20, 24, 32, 36, 40, 52),
    "pack.without": ([], ["2C"], ["7"]),
    "pack.evened_by": ([], ["9C", "9D", "9H"]),
    "pack.order": (["10"], ["2", "3"]),
    "pack.trump_order": (["9"], []),
    "pack.always_trumps": (["QC", "QS"], []),
    "deal.cards": (2, 4, 5, "all"),
    "passing.to": (["right"], ["across", "nobody", "left"]),
    "bidding.quotas": ([], [1, 2, 2], [1, 1, 2, 1]),
    "bidding.misere": (0, 100),
    "bidding.open_misere": (0, 300),
    "play.broken_by": (["king"], []),
    "points.cards": ({"hearts": 1, "QS": 5}, {"ace": 11, "10": 10, "JD": -3}),
    "points.trumps": ({"jack": 20}, {}),
    "points.runs": ([20, 50], []),
    "points.fours": ({"jack": 200}, {}),
    "score.goal": (20, 40),
    "match.target": (3, 50, "none"),
    "match.floor": (-5, "none"),
}


def described(words, **methods):
    members = {"id": "made-up", "description": words, **methods}
    game = type(DescribedTricks)("MadeUp", (DescribedTricks,), members)()
    game.in_words()
    return game


def _value(chance, key):
    if key in _VALUES or isinstance(WORDS[key].kind, Flag):
        return chance.choice(_VALUES.get(key, (False, True)))
    values = list(chance.choice(singles(WORDS[key].kind)).values)
    return chance.choice([v for v in values if not isinstance(v, int) or 0 <= v <= 7])


def made_up(chance):
    """A built-in game with a few words changed, of at most two hands."""
    while True:
        words = dict(catalogue().find(chance.choice(GAMES)).build().in_words())
        words = {k: v for k, v in words.items() if k not in ("choices", "gaps", "rulings")}
        with suppress(BadInput):
            for _ in range(chance.randint(1, 5)):
                keys = TrickDescription(words).applying()
                key = chance.choice([k for k in keys if k not in ("choices", "gaps", "rulings")])
                words[key] = _value(chance, key)
            return described(words | {"match.deals": 2})
