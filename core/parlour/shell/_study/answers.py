"""A study's figures as answers to a designer's questions."""

from collections.abc import Sequence

import attrs

from parlour._base.intervals import wilson
from parlour._base.phrases import counted, joined, listed, number, percent, say
from parlour._base.text import capitalised
from parlour._contract.game import AnyGame
from parlour._search.findings import LONGEST_GAME, Spread, Study, Winnable
from parlour.shell.words import share

_NAMED = 8  # in a list of what never occurred
_OFTEN = 0.2  # of the games may repeat others before the intervals are in doubt


@attrs.frozen
class Answer:
    """What a study says about a `topic`: the `question`, a `verdict`, and lines of `details`."""

    topic: str
    question: str
    verdict: str
    details: Sequence[str] = ()


def answers_from(study: Study, game: AnyGame) -> list[Answer]:
    """Each question that the study can answer. The first is its headline."""
    has_rivals = len(study.teams) > 1
    answers = [
        _fairness(study, game) if has_rivals else _winning(study),
        _grades(study.winnable) if study.winnable and study.wins[0] else None,
        _draws(study) if has_rivals else None,
        _length(study) if study.lengths else None,
        _choices(study) if study.lengths else None,
        _lead(study),
        _depth(study),
        _endings(study),
        _unused(study),
    ]
    return [answer for answer in answers if answer]


def team_name(team: Sequence[int], game: AnyGame) -> str:
    """The seats, counting from 1, with the colour of one that is alone."""
    if len(team) > 1:
        return say("Players {numbers}", numbers=listed(seat + 1 for seat in team))
    if team[0] < len(game.tokens):
        return say("Player {number} ({side})", number=team[0] + 1, side=game.tokens[team[0]].name)
    return say("Player {number}", number=team[0] + 1)


def level_name(level: str) -> str:
    """A level, or a function's name, as a report gives it."""
    names = {"random": say("random"), "easy": say("easy"), "medium": say("medium")}
    names["hard"] = say("hard")
    return say("level {number}", number=level) if level.isdecimal() else names.get(level, level)


def _share(hits: float, tries: int, undecided: int = 0) -> str:
    percentage, interval = share(hits, tries, undecided)
    return say("{percentage} ({interval})", percentage=percentage, interval=interval)


def _mean(spread: Spread) -> str:
    digits = 1 if spread.margin >= 0.1 else 2
    return joined(" ± ", [number(round(each, digits)) for each in (spread.mean, spread.margin)])


def _fairness(study: Study, game: AnyGame) -> Answer:
    if study.edge:
        verdict = say("The edge is with {side}.", side=team_name(study.edge, game))
    elif not any(study.wins):
        verdict = say("Nobody won a game, so no seat has shown an edge.")
    else:
        verdict = counted(
            study.games,
            "No seat shows an edge in 1 game.",
            "No seat shows an edge in {count} games.",
        )
    details = []
    for team in study.teams:
        side, won = team_name(team, game), _share(study.wins[team[0]], study.games)
        details.append(say("{side} won {share}.", side=side, share=won))
    if study.payoffs:
        means = listed(_mean(study.payoffs[team[0]]) for team in study.teams)
        details.append(say("Their mean scores were {scores}.", scores=means))
    if len(set(study.levels)) > 1:
        details.append(say("The seats had different players, so this compares those too."))
    if (usage := study.usage) and usage.repeats > _OFTEN * usage.games:
        warning = say(
            "{share} of the games repeated an earlier one, so they explore little. "
            "A lower level varies more.",
            share=percent(usage.repeats / usage.games),
        )
        details.append(warning)
    return Answer("fairness", say("Does a seat have an edge?"), verdict, details)


def _winning(study: Study) -> Answer:
    question, found = say("How often is it won?"), study.winnable
    if not found:
        verdict = say("The share of wins was {share}.", share=_share(study.wins[0], study.games))
        if study.payoffs:
            score = say("The mean score was {score}.", score=_mean(study.payoffs[0]))
            return Answer("winning", say("How well is it played?"), score, [verdict])
        return Answer("winning", question, verdict)
    won = _share(found.won, study.games, found.unknown)
    verdict = say("The share of deals that can be won is {share}.", share=won)
    if found.unknown:
        verdict = say("The share of deals that can be won is at least {share}.", share=won)
    counts = say(
        "The solver saw every card. It won {won}, proved {lost} lost and left {unknown} undecided.",
        won=number(found.won),
        lost=number(found.lost),
        unknown=number(found.unknown),
    )
    return Answer("winning", question, verdict, [counts])


def _grades(found: Winnable) -> Answer | None:
    if not (graded := sum(found.grades.values())):
        return None
    usual = max(found.grades, key=found.grades.__getitem__)
    details = [
        say("{grade}: {share}", grade=capitalised(level_name(grade)), share=_share(count, graded))
        for grade, count in found.grades.items()
    ]
    details.append(say("A grade says how much the solver had to search for each move."))
    verdict = say("The commonest grade is {grade}.", grade=level_name(usual))
    return Answer("grades", say("How hard are the wins?"), verdict, details)


def _draws(study: Study) -> Answer:
    verdict = say("The share of draws was {share}.", share=_share(study.draws, study.games))
    return Answer("draws", say("How often is it drawn?"), verdict)


def _length(study: Study) -> Answer:
    length = study.length
    verdict = say("A game takes {mean} moves on average.", mean=_mean(length))
    if study.winnable:
        verdict = say("The solver's wins take {mean} moves on average.", mean=_mean(length))
    least, most = number(int(length.least)), number(int(length.most))
    details = [say("The shortest took {least}, and the longest {most}.", least=least, most=most)]
    if study.unfinished and not study.winnable:
        stopped = counted(
            study.unfinished,
            "1 game was stopped, unfinished, after {moves} moves.",
            "{count} games were stopped, unfinished, after {moves} moves.",
            moves=number(LONGEST_GAME),
        )
        details.append(stopped)
    return Answer("length", say("How long does it last?"), verdict, details)


def _choices(study: Study) -> Answer:
    verdict = say("A player has {mean} legal moves on average.", mean=_mean(study.branching))
    return Answer("choices", say("How many choices are there?"), verdict)


def _lead(study: Study) -> Answer | None:
    if not (lead := study.lead):
        return None
    verdict = say("The lead changes {mean} times in a game.", mean=_mean(lead.changes))
    judges = {
        "scores": say("the scores"),
        "estimate": say("the game's estimate"),
        "playouts": say("who wins random games from there"),
    }
    held = _share(lead.held, lead.led) if lead.led else ""
    details = [say("The leader at half-way won {share}.", share=held)] if held else []
    details.append(
        counted(
            lead.games,
            "The lead in 1 game was judged by {judge}.",
            "The lead in {count} games was judged by {judge}.",
            judge=judges[lead.judged_by],
        )
    )
    return Answer("lead", say("How often does the lead change?"), verdict, details)


def _depth(study: Study) -> Answer | None:
    if not (rungs := study.ladder):
        return None
    helped = sum(wilson(rung.points, rung.games)[0] > rung.even for rung in rungs)
    verdict = say(
        "More thinking gave a clear gain at {helped} of {steps} steps.",
        helped=helped,
        steps=len(rungs),
    )
    if not helped:
        verdict = say("These games show no clear gain from more thinking.")
    details = [
        counted(
            rung.games,
            "In 1 game against {weaker}, {stronger} scored {share}.",
            "In {count} games against {weaker}, {stronger} scored {share}.",
            weaker=level_name(rung.weaker),
            stronger=level_name(rung.stronger),
            share=_share(rung.points, rung.games),
        )
        for rung in rungs
    ]
    details.append(say("An even share would be {share}.", share=percent(rungs[0].even)))
    return Answer("depth", say("How much does thinking longer help?"), verdict, details)


def _endings(study: Study) -> Answer | None:
    if not (study.usage and (endings := study.usage.endings)) or study.winnable:
        return None
    details = [
        say("{ending}: {share}", ending=capitalised(ending), share=_share(count, study.usage.games))
        for ending, count in list(endings.items())[:_NAMED]
    ]
    verdict = counted(len(endings), "It ended in 1 way.", "It ended in {count} ways.")
    return Answer("endings", say("How does it end?"), verdict, details)


def _unused(study: Study) -> Answer | None:
    if not (usage := study.usage):
        return None
    details = []
    if usage.unused_endings:
        details.append(say("Endings that never came: {list}.", list=_some(usage.unused_endings)))
    if usage.unused_pieces:
        pieces = _some(usage.unused_pieces)
        details.append(say("Pieces or cards that were never played: {list}.", list=pieces))
    if moves := list(usage.unused_moves):
        words = say(
            "Moves that were never chosen, the most often legal first: {list}.", list=_some(moves)
        )
        details.append(words)
    verdict = counted(
        usage.games,
        "Nothing was found unused in the 1 game that was watched.",
        "Nothing was found unused in the {count} games that were watched.",
    )
    if details:
        verdict = counted(
            usage.games,
            "Some things went unused in the 1 game that was watched.",
            "Some things went unused in the {count} games that were watched.",
        )
    return Answer("unused", say("What never occurs?"), verdict, details)


def _some(things: Sequence[str]) -> str:
    rest = len(things) - _NAMED
    return listed([*things[:_NAMED], *([counted(rest, "1 more", "{count} more")] * (rest > 0))])
