"""A hand's score in words."""

from collections.abc import Iterator

from parlour._base.phrases import counted, say
from parlour._contract.scene import Entry
from parlour.kit._tricks.numeric import scoring
from parlour.kit._tricks.numeric.numbers import CARDS, Rules, Tally
from parlour.kit.tables import on_record

_HONOURS = {
    scoring.HIGH: say("high"),
    scoring.LOW: say("low"),
    scoring.JACK: say("the jack of trumps"),
}
_PLAIN = {
    scoring.MOON: say("shot the moon"),
    scoring.MOON_SUFFERED: say("another player shot the moon"),
    scoring.NIL_MADE: say("made a nil"),
    scoring.EVERY_TRICK: say("took every trick"),
    scoring.MISERE_MADE: say("took no trick, as bid"),
    scoring.MISERE_FAILED: say("bid to take no trick, and took one"),
    scoring.DECLARED: say("the king and queen of trumps"),
    scoring.LAST_TRICK: say("took the last trick"),
}


def entries_of(rules: Rules, tally: Tally) -> Iterator[Entry]:
    for side, points, why, first, second in tally.lines[: tally.line_count]:
        seats, shown = (
            range(side, rules.players, rules.sides),
            [CARDS[first]] if why in _HONOURS else [],
        )
        reason = _HONOURS.get(why) or _PLAIN.get(why) or _reason(why, first, second)
        yield Entry(seats, points, reason, on_record(shown))


def _reason(why: int, first: int, second: int) -> str:
    match why:
        case scoring.TAKEN:
            return counted(first, "1 trick", "{count} tricks")
        case scoring.OVER_BOOK:
            return say("took {taken}, and the first {book} score nothing", taken=first, book=second)
        case scoring.QUOTA:
            return say("took {taken}, with a quota of {quota}", taken=first, quota=second)
        case scoring.CARD_POINTS:
            return say("card points: {points}", points=str(first).replace("-", "−"))
        case scoring.MADE:
            return say("needed {bid} and took {taken}", taken=first, bid=second)
        case scoring.FAILED:
            return say("bid {bid} but took {taken}", taken=first, bid=second)
        case scoring.OVERTRICKS:
            return counted(first, "1 trick over", "{count} tricks over")
        case scoring.BAGS:
            return say("reached {bags} bags", bags=first)
        case scoring.NIL_FAILED:
            return say("bid {bid} but took {taken}", taken=first, bid=say("nil"))
        case scoring.SET:
            return say(
                "held the makers to {taken}, when they needed {bid}", taken=first, bid=second
            )
        case scoring.GAME:
            return say("game, for the most card points: {points}", points=first)
        case scoring.SET_BACK:
            return say("bid {bid} but made {made}, and so is set back", made=first, bid=second)
        case scoring.INSIDE:
            return say(
                "beat the takers by {theirs} to {ours}, and won their points",
                ours=first,
                theirs=second,
            )
        case scoring.RACE_WON:
            return say("reached {ours} card points, against {theirs}", ours=first, theirs=second)
        case scoring.CLOSING_FAILED:
            return say("the player who closed the stock fell short, with {points}", points=first)
        case scoring.GAME_WON:
            return say(
                "won with {points} card points, for {times} times the base",
                points=first,
                times=second,
            )
        case scoring.GAME_LOST:
            return say(
                "lost with {points} card points, for {times} times the base, doubled",
                points=first,
                times=second,
            )
    return say("bid {bid} on a game that was worth {value}", value=first, bid=second)
