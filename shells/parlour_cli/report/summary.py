"""What the text and the page both say: how a study was made, and variations side by side."""

from collections.abc import Sequence

from parlour import Study
from parlour.shell import Variation, level_name
from parlour.shell.words import counted, joined, listed, number, percent, say


def method(study: Study) -> str:
    if study.winnable:
        return counted(
            study.games, "1 deal, tried by the solver", "{count} deals, tried by the solver"
        )
    levels = study.levels if len(set(study.levels)) > 1 else study.levels[:1]
    return counted(
        study.games,
        "1 game, played by {levels}",
        "{count} games, played by {levels}",
        levels=listed(map(level_name, levels)),
    )


def side_by_side(variations: Sequence[Variation], studies: Sequence[Study]) -> list[list[str]]:
    """A row for each variation, under a row of headings."""
    seats = max(len(study.wins) for study in studies)
    wins = [say("Player {number} wins", number=seat + 1) for seat in range(seats)]
    rows = [
        ["", say("Games"), *wins, say("Draws"), say("Moves"), say("Choices"), say("Lead changes")]
    ]
    for each, study in zip(variations, studies, strict=True):
        found = zip(study.wins, study.win_intervals, strict=True)
        shares = [_share(won / study.games, *interval) for won, interval in found]
        shares += [""] * (seats - len(shares)) + [percent(study.draws / study.games)]
        spreads = study.length, study.branching, study.lead and study.lead.changes
        means = [number(round(spread.mean, 1)) if spread else "" for spread in spreads]
        rows.append([each.label, number(study.games), *shares, *means])
    kept = [n for n in range(len(rows[0])) if any(row[n] for row in rows[1:])]
    return [[row[n] for n in kept] for row in rows]


def _share(share: float, low: float, high: float) -> str:
    interval = joined("–", [number(round(100 * low)), percent(high)])
    return say("{percentage} ({interval})", percentage=percent(share), interval=interval)
