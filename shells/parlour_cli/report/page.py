"""A study as one page, which needs no other file and fetches nothing."""

import json
import operator
from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from importlib.resources import files
from itertools import takewhile

from parlour import Sample, Session, Study
from parlour.shell import Answer, Variation, answers_from, comparison, level_name, team_name
from parlour.shell.words import Language, capitalised, joined, legible, say, wilson
from parlour_cli.report.charts import Bar, bars, histogram
from parlour_cli.report.markup import Markup, tag
from parlour_cli.report.summary import method, side_by_side
from parlour_cli.report.tables import Easel

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_LONGEST_REPLAY, _ENDINGS = 400, 6


def page_of(variations: Sequence[Variation], studies: Sequence[Study], language: Language) -> str:
    return _Page(language).whole(variations, studies)


class _Page:
    def __init__(self, language: Language) -> None:
        self._code, self._easel = language.code, Easel(language)
        self._said = partial(legible, language=language)

    def whole(self, variations: Sequence[Variation], studies: Sequence[Study]) -> str:
        title = self._said(say("A study of {game}", game=variations[0].session.listing.title))
        is_varied = len(studies) > 1
        body = [tag("h1", title), *([self._comparison(variations, studies)] if is_varied else [])]
        for each, study in zip(variations, studies, strict=True):
            # A game in each of many variations is enough to see them by.
            body += self._study(each, study, study.samples[: 1 if len(studies) > 2 else None])
        style, script = (
            Markup((files(__package__) / name).read_text("utf-8"))
            for name in ("page.css", "page.js")
        )
        digest = b64encode(sha256(script.encode()).digest()).decode()
        policy = f"{_POLICY}; script-src 'sha256-{digest}'"
        head = Markup(
            '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        )
        pictures = tag("svg", self._easel.pictures(), class_="pictures", aria_hidden="true")
        return "<!doctype html>\n" + tag(
            "html",
            tag("head", head, tag("title", title), tag("style", style)),
            tag("body", tag("main", *body), pictures, tag("script", script)),
            lang=self._code.replace("_", "-"),
        )

    def _comparison(self, variations: Sequence[Variation], studies: Sequence[Study]) -> Markup:
        labels, said = [each.label for each in variations], self._said
        headings, *rows = side_by_side(variations, studies)
        table = tag(
            "table",
            tag("tr", *(tag("th", said(cell)) for cell in headings)),
            *(tag("tr", *(tag("td", said(cell)) for cell in row)) for row in rows),
        )
        name = say("Player {number} wins", number=1)
        firsts = [
            Bar(said(joined(": ", [label, name])), s.wins[0] / s.games, *s.win_intervals[0])
            for label, s in zip(labels, studies, strict=True)
        ]
        card = self._card(comparison(labels, studies), bars(said(name), firsts))
        return tag("div", card, tag("section", table, class_="figures"))

    def _study(self, variation: Variation, study: Study, samples: Sequence[Sample]) -> list[Markup]:
        session, said = variation.session, self._said
        answers = answers_from(study, session.game)
        cards = [self._card(answer, *self._charts(answer, study, session)) for answer in answers]
        parts = [tag("h2", said(joined(": ", [variation.label, method(study)])))]
        parts.append(tag("div", *cards, class_="cards"))
        games = [self._replay(session, sample) for sample in samples]
        for heading, figures in (
            (say("Where the moves go"), self._heat_maps(session, study)),
            (say("Games to step through"), games),
        ):
            if figures:
                parts += [tag("h3", said(heading)), tag("div", *figures, class_="boards")]
        return parts

    def _card(self, answer: Answer, *charts: Markup) -> Markup:
        said = self._said
        return tag(
            "section",
            tag("h3", said(answer.question)),
            tag("p", said(answer.verdict), class_="verdict"),
            *charts,
            *(tag("p", said(detail)) for detail in answer.details),
        )

    def _charts(self, answer: Answer, study: Study, session: Session) -> list[Markup]:
        title, games, even = self._said(answer.question), study.games, None
        rows: list[tuple[str, float, int]] = []
        match answer.topic:
            case "length":
                return [histogram(title, study.lengths)]
            case "winning":
                won = self._said(say("Won"))
                return [bars(title, [Bar(won, study.wins[0] / games, *study.win_intervals[0])])]
            case "fairness":
                rows = [(team_name(t, session.game), study.wins[t[0]], games) for t in study.teams]
                even = sum(row[1] for row in rows) / len(rows) / games
            case "grades" if study.winnable:
                grades = study.winnable.grades
                rows = [(level_name(g), n, sum(grades.values())) for g, n in grades.items()]
            case "depth":
                even = study.ladder[0].even
                for rung in study.ladder:
                    stronger, weaker = level_name(rung.stronger), level_name(rung.weaker)
                    name = say("{stronger} against {weaker}", stronger=stronger, weaker=weaker)
                    rows.append((name, rung.points, rung.games))
            case "endings" if study.usage and len(study.usage.endings) > 1:
                usual = list(study.usage.endings.items())[:_ENDINGS]
                rows = [(ending, count, study.usage.games) for ending, count in usual]
        shown = [Bar(self._said(capitalised(name)), n / of, *wilson(n, of)) for name, n, of in rows]
        return [bars(title, shown, even)] if shown else []

    def _heat_maps(self, session: Session, study: Study) -> list[Markup]:
        if not study.usage:
            return []
        maps = [(team_name([n], session.game), each) for n, each in enumerate(study.usage.places)]
        maps.append((say("The first move"), study.usage.openings))
        return [
            tag(
                "figure",
                self._easel.svg(self._easel.heat_map(session, counts), name),
                tag("figcaption", self._said(name)),
            )
            for name, counts in maps
            if counts
        ]

    def _replay(self, first: Session, sample: Sample) -> Markup:
        """Each step holds only the marks after those that it shares with the one before."""
        session, said = first.again(sample.deal), self._said
        scene = session.scene(0)
        drawn = self._easel.draw(session, scene)
        numbers: dict[str, int] = {}
        steps: list[tuple[str, str, int, list[int]]] = []
        before: list[int] = []

        def step(caption: str) -> None:
            marks = [numbers.setdefault(mark, len(numbers)) for mark in drawn.marks]
            shared = sum(takewhile(bool, map(operator.eq, before, marks)))
            steps.append((said(caption), drawn.view_box, shared, marks[shared:]))
            before[:] = marks

        step(say("The start"))
        for count, move in enumerate(sample.moves, 1):
            mover = team_name([session.to_move or 0], session.game)
            session.play(move)
            if count > _LONGEST_REPLAY and count < len(sample.moves):
                continue
            held = {place.id: [p.code for p in place.pieces] for place in scene.places}
            scene = session.scene(0)
            changed = [p.id for p in scene.places if held.get(p.id) != [q.code for q in p.pieces]]
            drawn = self._easel.draw(session, scene, scene.lit or changed)
            step(say("{number}. {player}: {move}", number=count, player=mover, move=move))
        title = joined(" ", [say("Deal {deal}.", deal=sample.deal), _result(session)])
        last = len(steps) - 1
        slider = tag("input", type="range", max=last, value=last, aria_label=said(say("Move")))
        controls = (
            tag("button", "‹", aria_label=said(say("Previous move")), value=-1),
            Markup(slider.removesuffix("</input>")),
            tag("button", "›", aria_label=said(say("Next move")), value=1),
        )
        data = json.dumps([list(numbers), steps], separators=(",", ":")).replace("<", "\\u003c")
        return tag(
            "figure",
            self._easel.svg(drawn, title),
            tag("div", *controls, class_="controls"),
            tag("output", steps[-1][0]),
            tag("figcaption", said(title)),
            tag("script", Markup(data), type="application/json"),
            class_="replay",
        )


def _result(session: Session) -> str:
    if not (outcome := session.outcome):
        return say("It did not end.")
    if not outcome.winners:
        return say("Nobody won: {reason}.", reason=outcome.reason)
    side = team_name(outcome.winners, session.game)
    return say("{side} won: {reason}.", side=side, reason=outcome.reason)
