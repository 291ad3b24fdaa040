"""Between a line of play and the transcript that a notation's file holds."""

from collections.abc import Sequence

import attrs

from parlour._base.blame import blame
from parlour._base.errors import AmbiguousMove, BadInput, IllegalMove
from parlour._base.text import plain
from parlour._catalogue.listing import Listing
from parlour._contract.notation import Transcript
from parlour._contract.options import resolved
from parlour._play.endings import AGREED, CLAIMED, RESIGNED, TIME, Ending, grounds_for_draw
from parlour._play.line import Line, open_line
from parlour._play.record import Comment, Record, record_of
from parlour._play.seats import NAME_LIMIT, Seat, default_name

_MOST_DOUBTS = 16  # lines of play that are followed at once
_MOST_EFFORT = 20_000  # moves that are made again for them


def transcript_of(line: Line, record: Record) -> Transcript:
    """A deal means nothing to other programs, so a shuffled start is written as a board."""
    game, outcome, board = line.game, line.position.outcome, line.board
    if (line.shuffled or board is not None) and (write := getattr(game, "write_position", None)):
        with blame(game.id):
            board = write(line.states[0])
    return Transcript(
        moves=[line.at(index).written(move) for index, move in enumerate(line.moves)],
        names=[plain(seat.name) for seat in record.seats] or [""] * game.players,
        options=resolved(game),
        board=board,
        winners=outcome.winners if outcome else None,
        ending=line.ending.kind if line.ending else "",
        comments={each.after: each.text for each in record.comments if each.after <= line.cursor},
    )


def record_from(transcript: Transcript, listing: Listing) -> Record:
    """The game that a transcript tells of, or `BadInput` with the move that cannot be played."""
    if transcript.fault:
        raise BadInput(transcript.fault)
    transcript, line = _first_playable([transcript, *transcript.other_readings], listing)
    if transcript.winners is not None and not line.position.outcome:
        _end(line, set(transcript.winners), transcript.ending)
    players = line.game.players
    names = [*transcript.names, *[""] * players][:players]
    seats = (
        Seat(plain(name).strip()[:NAME_LIMIT] or default_name(seat, None, players), None, seat)
        for seat, name in enumerate(names)
    )
    said = sorted(transcript.comments.items())
    comments = (Comment(min(after, line.cursor), plain(text)) for after, text in said)
    return attrs.evolve(record_of(line), seats=tuple(seats), comments=tuple(comments))


def _first_playable(readings: Sequence[Transcript], listing: Listing) -> tuple[Transcript, Line]:
    """If none is, the fault is that of the one which got the furthest."""
    faults: list[tuple[int, BadInput]] = []
    for reading in readings:
        deal = 1 if reading.board is None else None
        # A notation serves a whole family, of which each game has only some of the options.
        options = {name: v for name, v in reading.options.items() if name in listing.options}
        line = open_line(listing, options if reading.game else reading.options, deal, reading.board)
        try:
            return reading, _played(line, reading)
        except _Unplayable as stop:
            number = next(iter(reading.numbers[stop.index :]), stop.index + 1)
            error = IllegalMove("at move {number}, {error}", number=number, error=stop.error)
            faults.append((stop.index, error))
    raise max(faults, key=lambda fault: fault[0])[1]


@attrs.define
class _Unplayable(Exception):
    index: int
    error: IllegalMove


def _played(first: Line, transcript: Transcript) -> Line:
    """Where a move could be any of several, each is followed until the later moves rule it out."""
    lines, doubt, effort = [first], None, 0
    for index, text in enumerate(transcript.moves):
        going, errors = [], []
        for line in lines:
            try:
                line.play(text)
                going.append(line)
            except AmbiguousMove as error:
                doubt = doubt or _Unplayable(index, error)
                if (effort := effort + index * len(error.moves)) > _MOST_EFFORT:
                    raise doubt from None
                going += [line.branch(move) for move in error.moves]
            except IllegalMove as error:
                errors.append(error)
        lines = going
        if not lines:
            raise _Unplayable(index, errors[0])
        if doubt:
            # Two ways round a circle of jumps, say, come to the same.
            lines = list({line.position.state: line for line in lines}.values())
            if len(lines) > _MOST_DOUBTS:
                raise doubt
            doubt = doubt if len(lines) > 1 else None
    if doubt:
        raise doubt
    return lines[0]


def _end(line: Line, winners: set[int], said: str) -> None:
    """End the game in the way that was said, or else in the usual way that gives its result."""
    claimable = not winners and said != AGREED and grounds_for_draw(line.game, line.states)
    usual = RESIGNED if winners else CLAIMED if claimable else AGREED
    seats = sorted(range(line.game.players), key=lambda seat: seat != line.position.to_move)
    for kind in (TIME, usual) if said == TIME else (usual,):
        for seat in seats:
            line.end(Ending(kind, seat))
            if line.position.outcome and set(line.position.outcome.winners) == winners:
                return
            line.reopen()
    losers = [seat for seat in seats if seat not in winners]
    if not (winners and losers):
        raise BadInput("its result is not one that the players could have given it")
    # The rules make it a draw, since the winner that the file names could not have won.
    line.end(Ending(TIME if said == TIME else RESIGNED, losers[0]))
