"""How to play a game, in a few pictures that are taken from a demonstration of it."""

import re
from collections.abc import Iterator

import attrs

from parlour._base.phrases import joined, say
from parlour._base.text import sentence, stopped
from parlour._contract.game import Refusal
from parlour._contract.scene import Changes, Scene, picks_in
from parlour._play.frames.building import Event, FrameBuilder
from parlour._play.line import Line
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour._play.record import Record, replay
from parlour.kit.patience import goal_of
from parlour.shell._learning.rule_sections import RuleSections

_EARLY = 40  # moves, among which examples are looked for
_TRIES, _KINDS = 400, 3


@attrs.frozen(kw_only=True)
class Lesson:
    """A scene with a few sentences. `picks` make a move, unless that is `refused` at `marks`."""

    title: str
    story: str
    handling: str = ""  # what is done with a mouse
    scene: Scene
    picks: tuple[str, ...] = ()
    changes: Changes | None = None  # that the move makes
    refused: bool = False
    marks: tuple[str, ...] = ()
    turn: int = 0
    """How many of the demonstration's moves lead to its scene."""
    rule: str = ""
    """The section of the rules page that its move comes under."""
    alike: tuple[str, ...] = ()
    """Its move, and then the others there of the same kind."""

    @property
    def words(self) -> str:
        return joined(" ", [self.handling, self.story])


def lessons(record: Record) -> list[Lesson]:
    """A few pages that teach a game, from `home.demonstration`. With no moves there is one."""
    line, frames = replay(record), FrameBuilder(record.seats)
    own = [index for index in range(line.cursor) if line.mover(index) == 0]
    aim = joined(" ", [line.listing.blurb, goal_of(line.game)]) or say(
        "The rules page says how to win."
    )
    # An empty board says little about its game.
    shown = 0 if any(place.pieces for place in line.at(0).scene(0).places) else line.cursor // 2
    pages = [Lesson(title=say("The aim"), story=aim, scene=line.at(shown).scene(0), turn=shown)]
    kinds: dict[object, int] = {}
    for index in own[:_EARLY]:
        kinds.setdefault(_kind_of(line.at(index), _picks(line, index)), index)
    sections = RuleSections(line.at(0))
    for index in kinds.values():
        scene, picks = line.at(index).scene(0), _picks(line, index)
        section = sections.for_move(line.at(index), picks, _piles(scene, picks))
        # A kind of move that no section is left for must at least be handled in a new way.
        how = _how(scene, picks)
        if section or (len(pages) <= _KINDS and how not in (page.handling for page in pages)):
            title = section.title if section else say("Another kind of move")
            page = _move(
                title if len(pages) > 1 else say("Making a move"), how, line, frames, index
            )
            pages.append(attrs.evolve(page, rule=section.words if section else ""))
    pages += _refusal(line, own[1:_EARLY])
    events = ((index, frames.event(line, index, 0)) for index in own if index not in kinds.values())
    if gaining := next((i for i, event in events if _scores(line, i, event)), None):
        page = _move(say("Making progress"), "", line, frames, gaining)
        pages += [attrs.evolve(page, alike=page.alike[:1])] * (not any(each.rule for each in pages))
    if line.game.players > 1 and (scoring := sections.titled("Scoring")):
        scene = frames.scene(line, line.cursor, 0)
        pages.append(
            Lesson(title=scoring.title, story=scoring.words, scene=scene, turn=line.cursor)
        )
    if line.position.outcome:
        end = frames.frame(line, 0)
        pages.append(
            Lesson(
                title=say("The end"), story=stopped(end.status), scene=end.scene, turn=line.cursor
            )
        )
    return pages


def _kind_of(position: Position, picks: tuple[str, ...]) -> object:
    """It is equal for moves between the same kinds of pile, when the same is asked of the seat."""
    scene = position.scene(0)
    # A prompt's message, without the suit or the number that fills it in.
    prompt = next((part for part in getattr(scene.prompt, "parts", ()) if type(part) is str), "")
    return _how(scene, picks), prompt, *_piles(scene, picks)


def _alike(position: Position, move: str) -> tuple[str, ...]:
    picks = {text: ways[0].picks for text, ways in position.gestures(0).items() if ways}
    kind = _kind_of(position, picks.get(move, ()))
    return tuple(dict.fromkeys([move, *(m for m in picks if _kind_of(position, picks[m]) == kind)]))


def _piles(scene: Scene, picks: tuple[str, ...]) -> list[str]:
    """The kinds of pile that the first two picks are on."""
    piles = {
        pick: _unnumbered(place.id)
        for place in scene.places
        for pick in (place.id, *(piece.pick for piece in place.pieces))
        if place.shape == "card"
    }
    return [piles[pick] for pick in picks[:2] if pick in piles]


def _unnumbered(place: str) -> str:
    return re.sub(r"\d+", "", place)


def _scores(line: Line, index: int, event: Event) -> bool:
    """Whether a move changes its maker's score, and shows more than a card being played."""
    before, after = (line.at(each).scene(0).scores[:1] for each in (index, index + 1))
    plain = line.game.players > 1 and line.at(index).has_secrets and not event.effects
    return before != after and not plain


def _picks(line: Line, index: int) -> tuple[str, ...]:
    return Picker(line.at(index), 0).gesture(line.whole[index])


def _move(title: str, how: str, line: Line, frames: FrameBuilder, index: int) -> Lesson:
    event = frames.event(line, index, 0)
    return Lesson(
        title=title,
        story=event.account,
        changes=event.changes,
        handling=how,
        scene=frames.scene(line, index, 0),
        picks=_picks(line, index),
        turn=index,
        alike=_alike(line.at(index), line.whole[index]),
    )


def _how(scene: Scene, picks: tuple[str, ...]) -> str:
    """What the hand does to make a move."""
    buttons = {button.id for button in scene.buttons} | {tool.id for tool in scene.tools}
    if picks and picks[-1] in buttons:
        if len(picks) == 1:
            return say("Some moves are made with a button.")
        return say("Click each thing that you choose, and then the button.")
    if len(picks) > 1:
        return say("Drag a card or a piece to where it should go.")
    if any(piece.pick in picks for place in scene.places for piece in place.pieces):
        return say("Click a card or a piece to play it.")
    return (
        say("Click a place to play there.")
        if scene.held
        else say("Click a pile or a place to use it.")
    )


def _refusal(line: Line, turns: list[int]) -> Iterator[Lesson]:
    """An attempt that the rules object to. One that they can point at is the most telling."""
    tried: list[tuple[Scene, tuple[str, ...], Refusal, int]] = []
    for index in turns[:: max(1, len(turns) // 8)]:
        scene, picker = line.at(index).scene(0), Picker(line.at(index), 0)
        for picks in list(_attempts(scene, picker, _picks(line, index)))[:_TRIES]:
            if refusal := picker.objection(*picks):
                tried.append((scene, picks, refusal, index))
    if tried:
        scene, picks, refusal, turn = max(
            tried, key=lambda each: (bool(each[2].marks), _is_built(*each[:2]))
        )
        words = joined(
            " ", [sentence(refusal.reason), say("Try a move, and the table says why not.")]
        )
        marks = tuple(refusal.marks)
        yield Lesson(
            title=say("What is not allowed"),
            story=words,
            scene=scene,
            picks=picks,
            refused=True,
            marks=marks,
            turn=turn,
        )


def _attempts(scene: Scene, picker: Picker, made: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Those like a move that was made, but for their last pick."""
    lifts = [piece.pick for place in scene.places for piece in place.pieces if piece.pick]
    alike = (
        lifts
        if made[-1:] and made[-1] in lifts and len(made) == 1
        else [p.id for p in scene.places]
    )
    if made and made[-1] in picks_in(scene) and not picker.is_choice(made):
        legal = picker.options(made[:-1])
        yield from ((*made[:-1], pick) for pick in alike if pick not in (*legal, *made))


def _is_built(scene: Scene, picks: tuple[str, ...]) -> bool:
    return any(place.id == picks[-1] and place.legend for place in scene.places)
