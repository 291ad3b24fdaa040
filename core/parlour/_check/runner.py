"""Choosing the seeded random games that test a game, and reporting the one that fails."""

import logging
from collections.abc import Iterator, Mapping

from parlour._base.errors import BadInput, ParlourError, PluginError
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import listing_of
from parlour._check.endless import LONGEST, NEVER_ENDS
from parlour._check.hidden_cards import Identities
from parlour._check.invariants import Breach
from parlour._check.option_values import other_settings
from parlour._check.shrinking import shrink
from parlour._check.trial import SHORT, Pace, Start, Trial
from parlour._contract.game import AnyGame, is_puzzle
from parlour._contract.options import UNLIMITED, spell
from parlour._contract.rng import Deal, Rng, read_deal
from parlour._play.line import open_line

_SILENT_SECONDS, _SHRINKING_SECONDS = 1, 5
_log = logging.getLogger("parlour.check")


class BrokenContract(ParlourError, AssertionError):
    """What `check` found. Making `moves` in deal number `deal` shows it."""

    def __init__(self, message: str, deal: Deal = 1, moves: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.deal, self.moves = deal, moves


def check(
    game: str | type[AnyGame],
    /,
    *,
    games: int = 10,
    length: int | None = None,
    options: Mapping[str, object] | None = None,
    deal: Deal | None = None,
    board: str | None = None,
) -> None:
    """Play `games` seeded random games to their end, or raise `BrokenContract`.

    They are deals 1 onwards unless a `deal` or `board` is given, and go through each number of
    players in turn. Then one more is played for each value of each option that `options` does not
    set. A `length` stops every game after that many moves.
    """
    listing, identities, fixed = listing_of(game), Identities(), dict(options or {})
    if board is not None:  # a bad one is no breach
        fixed = {**listing.chosen(open_line(listing, fixed, deal, board).game), **fixed}
    for number, (built, pace) in enumerate(_plan(listing, games, fixed, board is None), 1):
        if length is not None:
            pace = pace._replace(length=length, must_end=False)
        start = Start(listing, built, 0 if board else read_deal(deal or number), board)
        trial = Trial(start, pace, identities)
        if breach := trial.play(Rng(f"check {number}").choice):
            raise _shortened(start, breach, trial.moves)


def _plan(
    listing: Listing, games: int, fixed: dict[str, object], varies: bool
) -> Iterator[tuple[AnyGame, Pace]]:
    for index in range(games):
        players = listing.seats[index % len(listing.seats)]
        game = listing.build({"players": players, **fixed})
        yield game, _pace(game, closely=30 if index else 1000, must_end=True)
    for setting in other_settings(listing, fixed) if varies else ():
        ((name, value),) = setting.items()
        try:
            game = listing.build(fixed | setting)
        except BadInput:  # the game's own refusal of a mixture
            continue
        except PluginError as error:
            words = f"{listing.id} breaks the contract with an error: {error}"
            raise BrokenContract(f"{words} (--set {name}={spell(value)})") from error
        # A high target, or no limit, may rightly put the end out of reach.
        must_end = value != UNLIMITED and value in listing.options[name].choices
        yield game, _pace(game, closely=10, must_end=must_end)._replace(guards_secrets=False)


def _pace(game: AnyGame, closely: int, must_end: bool) -> Pace:
    must_end = must_end and not is_puzzle(game)
    return Pace(LONGEST if must_end else SHORT, closely, must_end=must_end)


def _shortened(start: Start, breach: Breach, moves: list[str]) -> BrokenContract:
    if NEVER_ENDS in breach.kind and len(moves) >= LONGEST:
        moves = []
    breach, moves, is_done = shrink(start, breach, moves, _SILENT_SECONDS)
    if not is_done:
        words = "%s breaks the contract with %s. Looking for a shorter game, for up to %d seconds."
        _log.warning(words, start.listing.id, breach, _SHRINKING_SECONDS)
        breach, moves, _ = shrink(start, breach, moves, _SHRINKING_SECONDS)
    listing, game, deal, board = start
    settings = [f"--set {name}={spell(value)}" for name, value in listing.chosen(game).items()]
    origin = "from that board" if board else f"--deal {deal}"
    replay = " ".join([origin, *settings, f'--moves "{" ".join(moves)}"'])
    message = f"{listing.id} breaks the contract with {breach} ({replay})"
    return BrokenContract(message, deal, tuple(moves))
