"""What there is to say when a game has ended."""

from contextlib import suppress

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.phrases import number, say
from parlour._base.text import duration, sentence
from parlour._play.frames.building import reason_for
from parlour._play.seats import verdict
from parlour._store.history import History
from parlour._store.results import SOLVED
from parlour.shell._table.sitting import Sitting


@attrs.frozen(kw_only=True)
class Report:
    """`mood` is `won`, `lost` or `even`, for the people at the screen. `records` are sentences."""

    mood: str
    title: str
    reason: str
    figures: dict[str, str]
    records: tuple[str, ...] = ()


def report_on(sitting: Sitting, history: History) -> Report:
    from parlour._store.statistics import for_record
    from parlour.shell._learning.ratings import rating_after

    if (outcome := sitting.frame().outcome) is None:
        raise BadInput("the game is not over")
    record, seats = sitting.record(), sitting.seats
    people = [index for index, seat in enumerate(seats) if seat.is_present]
    won = any(seat in outcome.winners for seat in people)
    lost = people and (outcome.winners or len(sitting.teams) == 1)
    figures = {say("Time"): duration(record.seconds), say("Moves"): number(len(record.moves))}
    records = []
    with suppress(ParlourError):  # the table already says that it cannot save
        own = won and len(people) == 1 and sitting.is_kept and history.help_with(record) != SOLVED
        if own and (tally := for_record(history.database, record)):
            figures[say("Wins in a row")] = number(tally.streak)
            earned = not (record.hints or record.undos) and tally.won > 1 and record.board is None
            if earned and record.seconds == tally.best_seconds:
                records.append(say("That is your best time."))
            if earned and len(record.moves) == tally.fewest_moves:
                records.append(say("You have never won in fewer moves."))
            if 1 < tally.streak == tally.best_streak:
                records.append(say("You have never won more in a row."))
            if tally.won == 1:
                records.append(say("That is your first win at this game."))
        if sitting.is_kept and (rating := rating_after(history, sitting)):
            figures[say("Rating")] = rating.figure
            records += [rating.movement, rating.suggestion]
    return Report(
        mood="won" if won else "lost" if lost else "even",
        title=verdict(seats, outcome, sitting.teams),
        reason=sentence(reason_for(outcome, record.ending, seats)),
        figures=figures,
        records=tuple(records),
    )
