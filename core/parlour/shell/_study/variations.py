"""A game with each value of some options or words, and which of them is fairest."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._base.intervals import Z_95
from parlour._base.phrases import joined, listed, percent, say
from parlour._base.text import nearest, quoted
from parlour._catalogue.listing import Listing
from parlour._contract.options import Value, spell
from parlour._search.findings import Study
from parlour._session import Session, start
from parlour.shell._launcher.drafts import Draft
from parlour.shell._study.answers import Answer

_MOST = 64


@attrs.frozen
class Variation:
    """A `session` of the game that these `values` make. A word's value is as it was typed."""

    values: Mapping[str, Value]
    session: Session

    @property
    def label(self) -> str:
        return ", ".join(f"{name}={spell(value)}" for name, value in self.values.items())


def variations_of(
    listing: Listing, options: Mapping[str, Value], varied: Mapping[str, Sequence[str]]
) -> list[Variation]:
    """Each combination of the values. A name is an option's, or else a word of the game's file."""
    if (count := math.prod(map(len, varied.values()))) > _MOST:
        raise BadInput(
            "that makes {count} variations, and the most is {most}", count=count, most=_MOST
        )
    combinations = (dict(zip(varied, texts, strict=True)) for texts in product(*varied.values()))
    return [_variation(listing, options, typed) for typed in combinations]


def _variation(listing: Listing, fixed: Mapping[str, Value], typed: dict[str, str]) -> Variation:
    words = {n: text for n, text in typed.items() if not {n, key_from(n)} & {*listing.options}}
    values = listing.read((name, text) for name, text in typed.items() if name not in words)
    if both := values.keys() & fixed.keys():
        raise BadInput("{name} cannot be both set and varied", name=min(both))
    if not words:
        return Variation(values, start(listing, deal=1, board=None, **fixed, **values))
    draft = Draft(listing)
    draft.choose({**listing.defaults, **fixed, **values})
    for name, text in words.items():
        if key_from(name) not in (known := draft.words()):
            hint = nearest(name, [*listing.options, *known])
            raise BadInput("there is no option or word {name}{hint}", name=quoted(name), hint=hint)
        try:
            draft.type(key_from(name), text)
        except BadInput as error:
            raise BadInput("{name}: {error}", name=name, error=error) from None
    if idle := [name for name in words if not draft.words()[key_from(name)]]:
        raise BadInput("{name} makes no difference to this game", name=idle[0])
    variation = Variation({**values, **words}, draft.deal())
    if draft.problem:
        raise BadInput("with {values}, {problem}", values=variation.label, problem=draft.problem)
    return variation


def fairest(studies: Sequence[Study]) -> int | None:
    """The index of the one with the least `gap`, of those with rivals and games that end."""
    fit = [n for n, s in enumerate(studies) if len(s.teams) > 1 and s.unfinished < s.games]
    return min(fit, key=lambda n: (studies[n].gap, studies[n].draws), default=None)


def comparison(labels: Sequence[str], studies: Sequence[Study]) -> Answer:
    """Which variation is fairest, or with no rivals which is won most."""
    best = fairest(studies)
    if best is None:
        most = max(range(len(studies)), key=lambda n: studies[n].wins[0] / studies[n].games)
        verdict = say("The most games were won with {values}.", values=labels[most])
        low = studies[most].win_intervals[0][0]
        alike = [n for n, s in enumerate(studies) if n != most and s.win_intervals[0][1] >= low]
        doubt = _doubt([labels[n] for n in alike])
        return Answer("comparison", say("Which is won most?"), verdict, doubt)
    study = studies[best]
    gap = percent(study.gap, 1)
    details = [say("Its best and worst seats are {gap} of the games apart.", gap=gap)]
    if study.edge:
        details.append(say("Even there, one seat has an edge."))
    if study.draws > study.games / 2:
        details.append(say("Most of its games are drawn."))
    close = [
        label
        for label, other in zip(labels, studies, strict=True)
        if other is not study and len(other.teams) > 1 and other.unfinished < other.games
        if other.gap - study.gap <= Z_95 * math.hypot(_error(study), _error(other))
    ]
    verdict = say("The fairest is {values}.", values=labels[best])
    return Answer("comparison", say("Which is fairest?"), verdict, details + _doubt(close))


def _doubt(others: Sequence[str]) -> list[str]:
    words = say("These games cannot tell it from {others}.", others=listed(others, "or"))
    return [joined(" ", [words, say("More games might.")])] if others else []


def _error(study: Study) -> float:
    """Of the gap. A win more for each side keeps a clean sweep from seeming certain."""
    games = study.games + 2
    best, worst = ((pick(study.wins) + 1) / games for pick in (max, min))
    return math.sqrt((best + worst - (best - worst) ** 2) / games)
