"""Small patiences made up at random."""

from contextlib import suppress

from parlour import BadInput, Rng
from parlour.kit import conditions, refills
from parlour.kit._language.kinds import singles as singles_of
from parlour.kit._patience_language.validation import check_goal, check_plan
from parlour.kit._patience_language.vocabulary import BUILDS, CLIMBS, WORDS
from parlour.kit.cards import SUITS, rank_name
from parlour.kit.described import Described
from parlour.kit.rules import Build, Runs

MOVES = ("one card", "runs", "runs in suit", "runs in colour", "any group", "one card or all")
ORDERS = ("top cards last", "in rounds", "face-down first", "short rounds first", "pile by pile")
_EMPTIES = singles_of(WORDS["tableau.empty"].kind)[0].phrases
SUIT_LISTS = ("CSHD", "CSHD", "CSH", "SH", "CS", "SSH", "SSHH", "S")


def described(words, **methods):
    return type("MadeUp", (Described,), {"id": "made-up", "description": words, **methods})()


def checked(words):
    """The game, or `BadInput` if no file could describe it."""
    game = described(words)
    check_plan(game._plan)
    check_goal(game._plan, game._piles.book, game.setup(Rng(1)))
    return game


def made_up(chance, *themes):
    """The first game from one of these themes that a file could describe."""
    theme = chance.choice(themes)
    while True:
        with suppress(BadInput):
            return checked(theme(chance))


def restricted(chance, *themes):
    """Such a game, with a few of the kit's rules that have no word."""
    game, suit = made_up(chance, *themes), chance.choice("SH")
    by_card = [
        conditions.Only(chance.choice(("S", "SH", "CSD"))),
        conditions.NothingOn(suit=suit),
        conditions.NothingOn(rank=chance.randint(1, 4)),
    ]
    choices = [(kind, rule) for kind in "tf" for rule in by_card]
    choices += [(kind, conditions.OwnSuit()) for kind in "tc"]
    choices += [(kind, conditions.AfterBase()) for kind in ("t", "stock")]
    choices += [("r", refills.Blind()), ("stock", refills.LastTwoFree())]
    plain = "OneCardToASpace KeepsDirection WholeOrNothing ReservesFirst"
    choices += [("t", getattr(conditions, name)()) for name in plain.split()]
    added, curds = chance.sample(choices, chance.randint(1, 3)), chance.random() < 0.15

    def pile_groups(self):
        book = Described.pile_groups(self)
        kinds = {group.prefix for group in book}
        for kind, rule in added:
            if kind in kinds and ("waste" in kinds or type(rule) is not refills.LastTwoFree):
                book = book.adding(kind, rule)
        if curds and game.in_words()["tableau.move"] == "runs":
            book = book.replacing("t", Build, conditions.SuitOrRank())
            return book.replacing("t", Runs, conditions.RunsOrSets())
        return book

    return described(game.description, pile_groups=pile_groups)


def _pack(chance, suit_lists=SUIT_LISTS, cards=(10, 16)):
    suits = [SUITS[code] for code in chance.choice(suit_lists)]
    packs = chance.choice((1, 1, 2)) if len(suits) < 3 else 1
    length = min(max(3, chance.randint(*cards) // (len(suits) * packs)), 7)
    ranks = chance.sample(range(1, 14), length) if chance.random() < 0.1 else range(1, length + 1)
    return {"packs": packs, "suits": suits, "ranks": [rank_name(rank) for rank in ranks]}


def _one_of_each(chance, choices):
    return {key: chance.choice(values) for key, values in choices.items()}


def _building(chance, builds, moves):
    """Foundations that rise in suit, which is where most pruning applies."""
    words = _pack(chance, cards=(12, 20))
    piles = chance.randint(2, 4)
    words |= {"tableau.count": piles} | _one_of_each(
        chance,
        {
            "tableau.build": builds,
            "tableau.move": moves,
            "tableau.empty": ("any", *_EMPTIES, words["ranks"][-1]),
            "tableau.face_down": (0, 0, 0, "all but the top", "alternate"),
            "cells.count": (0, 0, 0, 1),
            "foundations.take_back": (False, False, False, True),
        },
    )
    if chance.random() < 0.35:
        words |= {
            "reserves.count": chance.randint(1, 3),
            "reserves.cards": chance.choice((1, 1, 2)),
        }
    if chance.random() < 0.45:
        words |= {"tableau.cards": chance.randint(2, 4), "stock.to": "waste"}
        words |= {"stock.draw": chance.choice((1, 1, 2, 3))}
        words |= {"stock.redeals": chance.choice(("unlimited",) * 4 + (0, 1))}
    return words


def runs(chance):
    return _building(chance, [b for b in CLIMBS if b.startswith("down")], ("runs",))


def singles(chance):
    return _building(chance, list(CLIMBS), ("one card", "one card", *MOVES))


def spiders(chance):
    words = _pack(chance, ("S", "SH", "SSH"), (8, 12)) | {"tableau.count": chance.randint(3, 4)}
    words |= {"tableau.move": chance.choice(MOVES[1:5])}
    words |= chance.choice(({}, {"tableau.cards": 2, "stock.to": "tableau"}))
    words |= chance.choice(({}, {"foundations.build": "whole suits"}))
    return words | {"goal": chance.choice(("cards home", "whole suits in the tableau"))}


def pairs(chance):
    words = _pack(chance) | {"tableau.build": "never"}
    return words | _one_of_each(
        chance,
        {
            "pairs.match": ("rank", "suit", len(words["ranks"]), len(words["ranks"]) + 1),
            "pairs.within": ("anywhere", "anywhere", "touching", "in line"),
            "tableau.count": (3, 4, 6),
            "tableau.columns": (2, 3),
            "tableau.cards": (1, 1, 2),
            "tableau.empty": ("none", "none", "any"),
            "tableau.refill": ("never", "never", "from the stock"),
            "stock.to": ("nowhere", "waste", "spaces", "tableau"),
        },
    )


def discards(chance):
    words = _pack(chance) | {"tableau.count": chance.randint(2, 4), "tableau.build": "never"}
    words |= {
        "tableau.empty": chance.choice(("none", "any")),
        "tableau.cards": chance.randint(1, 3),
    }
    golf = {"foundations.build": chance.choice([b for b in CLIMBS if " or " in b])}
    golf |= {"goal": "clear the tableau", "stock.to": chance.choice(("foundation", "waste"))}
    aces_up = {"foundations.build": "outranked cards", "stock.to": "tableau"}
    aces_up |= {"cards_left": len(words["suits"]) * words["packs"]}
    osmosis = {"foundations.build": "ranks of the one before", "stock.to": "waste"}
    return words | chance.choice((golf, golf, aces_up, osmosis))


def golf(chance):
    """Dead ends and draws are reckoned only for a pack with every rank."""
    suits = [SUITS[code] for code in chance.choice(("S", "S", "SH", "SS"))]
    words = {"suits": suits, "ranks": WORDS["ranks"].default} | _one_of_each(
        chance,
        {
            "foundations.build": ("up or down in any suit",) * 3 + ("up or down in suit",),
            "foundations.wrap": (False, True),
            "tableau.count": (3, 4, 5),
            "tableau.build": ("never", "never", "never", "down in suit"),
            "tableau.empty": ("none",),
        },
    )
    drawing = {"goal": "clear the tableau", "stock.to": "foundation"}
    return words | chance.choice(({}, drawing | {"tableau.cards": len(suits) + 1}))


def gaps(chance):
    return _pack(chance, cards=(6, 12)) | _one_of_each(
        chance,
        {
            "tableau.gaps": (
                "where the aces fall",
                "aces move to the front",
                "aces start in front",
            ),
            "stock.redeals": (0, 1, 2),
            "stock.redeal": ("shuffle", "shuffle, gaps too"),
        },
    )


def shuffles(chance):
    words = _pack(chance, cards=(9, 12)) | {"tableau.count": 3, "tableau.empty": "none"}
    words |= chance.choice(({}, {"stock.packets": 3}, {"tableau.cards": 2, "stock.to": "tableau"}))
    words |= {"tableau.build": chance.choice(("never", "down in suit"))}
    return words | {"stock.redeal": "shuffle", "stock.redeals": chance.randint(1, 2)}


def _twists(chance, words):
    """Each is a word or a few that go together, with the values that they may take."""
    ranks, flag = words["ranks"], (True,)
    kinds = ("tableau", "foundations", "cells", "reserves", "stock", "waste")
    piles = ["t1", "t2", "t3", *(["r1"] if words.get("reserves.count") else [])]
    covered, *covering = chance.sample(piles, chance.randint(2, 3))
    homes = [*CLIMBS, "ranks of the one before"]
    for table in ("tableau", "cells", "reserves"):
        there = {} if table == "tableau" else {f"{table}.count": (1, 2)}
        empties = ("any", "none", "one below the base", chance.choice(ranks))
        for key, values in {
            "cards": (0, 1, 2, "rising", "falling"),
            "face_down": (1, "all but the top", "alternate", "covered"),
            "dealt": ORDERS,
            "build": list(BUILDS),
            "step": (2,),
            "wrap": flag,
            "move": MOVES,
            "empty": (*empties, chance.sample(empties, 2)),
            "limit": (1, 2, 4, 5),
            "takes_from": [chance.sample(kinds, chance.randint(1, 2))],
            "waits": flag,
            "refill": ("from the stock", "from the waste", "from the reserves"),
        }.items():
            yield there | {f"{table}.{key}": values}
        yield there | {f"{table}.build": list(BUILDS), f"{table}.move": MOVES}
    yield {
        "reserves.count": (1, 2),
        "reserves.cards": (2, 3),
        "tableau.refill": ("from the reserves",),
    }
    yield {"goal": ("clear the tableau",)}
    yield {"cards_left": (1, 3)}
    yield {"covers": [{covered: covering}]}
    yield {"tableau.shape": ("pyramid", "inverted pyramid"), "tableau.count": (3, 6)}
    yield {"tableau.close_up": ("after each move", "once the stock is empty")}
    yield {"foundations.count": (1, 2, 4)}
    yield {"foundations.build": homes}
    yield {"foundations.build": [b for b in CLIMBS if b.startswith("up in")]}
    yield {"foundations.build": [chance.sample(homes, 2)]}
    yield {"foundations.base": ("chosen", "chosen first", chance.choice(ranks))}
    yield {"foundations.base": [chance.sample(["chosen", *ranks], 2)]}
    yield {"foundations.base": ("dealt",), "foundations.start": (1, 1, 2)}
    yield {"foundations.base": ("auto", "chosen"), "foundations.chosen_from": kinds[::3]}
    yield {"foundations.start": ("all", ranks[:1], ranks[1:2])}
    yield {"foundations.step": (2, [1, 2])}
    yield {"foundations.sequence": [chance.sample(ranks, len(ranks)), [*ranks, *ranks[::-1]]]}
    yield {"foundations.size": (len(ranks) + 1, 2 * len(ranks))}
    yield {"foundations.take_back": (True, "once the stock is empty")}
    yield {"stock.to": ("foundation", "tableau", "reserves", "spaces"), "tableau.cards": (1, 2)}
    yield {"stock.spaces": ("are passed over", "bar the deal")}
    yield {"stock.last_to": [covering]}
    yield {"stock.turned": (False,)}
    yield {"stock.redeals": (1, 2, "unlimited")}
    yield {"stock.redeals": (1,), "stock.redeal": ("gather", "shuffle"), "stock.packets": (0, 0, 2)}
    yield {"deal.order": [chance.sample(kinds[:4], 2)]}
    yield {"deal.first": ("the first card's rank", ranks[:1])}
    yield from ({key: flag} for key, word in WORDS.items() if word.default is False)


def twisted(*themes):
    """A theme with a few other words thrown in, which is what tries the conditions for pruning."""

    def theme(chance):
        words = chance.choice(themes)(chance)
        for twist in chance.sample(list(_twists(chance, words)), chance.randint(1, 4)):
            words |= _one_of_each(chance, twist)
        return words

    return theme


PRUNED = (runs, runs, singles, singles, golf, twisted(runs, singles))
ANYTHING = (gaps, pairs, shuffles, twisted(spiders), twisted(pairs), twisted(discards))
ANYTHING += (twisted(golf), *[twisted(runs, singles)] * 4)
