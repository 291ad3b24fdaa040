"""Random patiences that between them have every value of every word, as the words declare them."""

from functools import partial

from parlour import BadInput
from parlour.kit._language import kinds
from parlour.kit._patience_language.description import PatienceDescription
from parlour.kit._patience_language.kinds import OneCard, PileId, Rank
from parlour.kit._patience_language.relevance import applying, pile_counts
from parlour.kit._patience_language.vocabulary import WORDS
from parlour.kit.cards import RANKS, SUITS, rank_name
from support import descriptions as themes

# Most shortcuts need foundations that rise in suit, so those games are tried first.
_PRUNED = (themes.runs, themes.singles, themes.singles)
_OTHERS = (themes.spiders, themes.pairs, themes.discards, themes.golf, themes.gaps, themes.shuffles)
_TRIES = 3000
# Chance alone would seldom bring these values what they need.
_COMPANIONS = {
    ("goal", "rows in order"): themes.gaps,
    ("tableau.count", "auto"): {"tableau.cards": [3, 4, 2], "stock.to": "waste"},
    ("tableau.shape", "three peaks"): {
        "suits": list(SUITS.values()),
        "ranks": ["ace", "2", "3", "4", "5", "6", "7"],
        "tableau.count": 28,
    },
    ("score.start", "a number"): {"score.card": 5},
}


def values_of(kind):
    """Each sort of value that a kind takes, by name, with a way to draw one."""
    match kind:
        case kinds.Choice():
            return {phrase: lambda *_, phrase=phrase: phrase for phrase in kind.phrases}
        case kinds.Flag():
            return {str(flag).lower(): lambda *_, flag=flag: flag for flag in (False, True)}
        case kinds.Number():
            low = max(kind.low, 0)
            return {"a number": lambda chance, *_: chance.randint(low, min(kind.high, low + 4))}
        case Rank():
            return {"a rank": lambda chance, words, _: chance.choice(words["ranks"])}
        case OneCard():
            return {"a card": _card}
        case PileId():
            return {"a pile": lambda chance, *_: f"t{chance.randint(1, 3)}"}
        case kinds.Either():
            return {name: draw for part in kind.kinds for name, draw in values_of(part).items()}
        case kinds.Several():
            members = values_of(kind.kind)
            lists = {f"a list with {n}": partial(_list, kind, members, n) for n in members}
            return (members if kind.each else {}) | lists
        case kinds.Table():
            return {"a table": partial(_table, kind)}
    raise NotImplementedError(f"say how to draw a {type(kind).__name__}")


def games_with(key, name, chance):
    """Games that a file could describe, in which the word has such a value and has a bearing."""
    draw = values_of(WORDS[key].kind)[name]
    for attempt in range(_TRIES):
        theme = chance.choice(_PRUNED if attempt < 30 else _PRUNED + _OTHERS)
        words = (themes.twisted(theme) if attempt > 10 or chance.random() < 0.3 else theme)(chance)
        if callable(more := _COMPANIONS.get((key, name), {})):
            words = more(chance)
        else:
            words |= more
        if (table := key.partition(".")[0]) in ("cells", "reserves"):
            words.setdefault(f"{table}.build", chance.choice(("never", "down in any suit")))
            words[f"{table}.count"] = words.get(f"{table}.count") or chance.randint(1, 2)
        try:
            words[key] = draw(chance, words, key)
            if callable(more) or key in applying(PatienceDescription(words)):
                yield themes.checked(words)
        except BadInput:
            continue


def _card(chance, words, key):
    rank = [rank_name(n) for n in range(1, 14)].index(chance.choice(words["ranks"]))
    suit = chance.choice(words["suits"])
    return RANKS[rank] + next(code for code in SUITS if SUITS[code] == suit)


def _list(kind, members, name, chance, words, key):
    length = chance.randint(1, 4)
    if kind.each:
        length = pile_counts(PatienceDescription(words))[key.partition(".")[0]] or 1
    names = [name, *(chance.choice((name, *members)) for _ in range(length - 1))]
    chance.shuffle(names)
    return [members[each](chance, words, key) for each in names]


def _table(kind, chance, words, key):
    draws = (chance.choice([*values_of(part).values()]) for part in (kind.key, kind.value))
    return dict([[draw(chance, words, key) for draw in draws]])


EVERY_VALUE = [(key, name) for key, word in WORDS.items() for name in values_of(word.kind)]
