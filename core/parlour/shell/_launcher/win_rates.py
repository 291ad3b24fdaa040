"""The winnable share and the typical length of a game, as its plugin measured and shipped them."""

import json
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import MIB, read_bytes, write_text
from parlour._base.phrases import counted, joined, number, say
from parlour._base.text import section
from parlour._catalogue.ids import STANDARD
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import Catalogue, catalogue
from parlour._contract.game import AnyGame
from parlour._contract.options import resolved
from parlour._contract.rng import Rng
from parlour._play.line import Line
from parlour._session import Session
from parlour.shell.words import share

if TYPE_CHECKING:
    from parlour._search.studying.surveys import Solved

_TRIAL_MOVES = 16
_WIDEST = 15  # percentage points, of a range that still tells a player something
_COUNT = [attrs.validators.instance_of(int), attrs.validators.ge(0)]


@attrs.frozen(kw_only=True)
class Figures:
    """A survey's counts, the median `moves` of its wins, and how it was made."""

    won: int = attrs.field(validator=_COUNT)
    lost: int = attrs.field(validator=_COUNT)
    unknown: int = attrs.field(validator=_COUNT)
    moves: int = attrs.field(validator=_COUNT)
    deals: str
    seconds: float = attrs.field(converter=float)
    megabytes: int
    rules: str  # a digest of what was measured

    @property
    def total(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def brief(self) -> str:
        """A few words for a tile, or none if the survey showed too little."""
        if not self.won:
            return say("Seldom winnable") if self.lost >= max(20, 0.95 * self.total) else ""
        low, high = (_percent(n, self.total) for n in (self.won, self.won + self.unknown))
        chance = say("{low}% winnable", low=low)
        if high - low > _WIDEST:
            chance = say("At least {low}% winnable", low=low)
        elif low != high:  # the undecided deals could go either way
            chance = say("{low}–{high}% winnable", low=low, high=high)
        return joined(" · ", [chance, counted(self.moves, "1 move", "{count} moves")])

    @property
    def words(self) -> str:
        """The figures and their method, in sentences."""
        percentage, interval = share(self.won, self.total, self.unknown)
        counts = counted(
            self.total,
            "Of 1 deal, the solver won {won}, proved {lost} lost and left {unknown} undecided.",
            "Of {count} deals, the solver won {won}, proved {lost} lost"
            " and left {unknown} undecided.",
            won=self.won,
            lost=self.lost,
            unknown=self.unknown,
        )
        if self.unknown:
            result = say(
                "That is at least {percentage} winnable ({interval}).",
                percentage=percentage,
                interval=interval,
            )
        else:
            result = say(
                "That is {percentage} winnable ({interval}).",
                percentage=percentage,
                interval=interval,
            )
        length = counted(
            self.moves, "A typical win took it 1 move.", "A typical win took it {count} moves."
        )
        method = say(
            "It had {seconds} s for each deal, and saw every card.", seconds=number(self.seconds)
        )
        return joined(" ", [counts, result, length if self.won else "", method])


def figures_for(listing: Listing, game: AnyGame | None = None) -> Figures | None:
    """What the game's own plugin ships for it, if these are the rules and options measured."""
    found = usual_figures(listing)
    try:
        return found if found and found.rules == _digest(listing, game or listing.build()) else None
    except ParlourError:  # playing it will say what is wrong
        return None


def usual_figures(listing: Listing) -> Figures | None:
    """The figures for a game's usual options, with no check of its rules. It is quick."""
    return _shipped(catalogue(), listing.source).get(_name(listing))


def page_with_figures(listing: Listing, game: AnyGame) -> str:
    """The rules page, ending with the game's figures if it has any."""
    page, found = listing.rules_page(game), figures_for(listing, game)
    return joined("\n\n", [page, section(say("Your chances"), found.words)]) if found else page


def save_figures(
    path: Path, session: Session, results: Iterable["Solved"], seconds: float, megabytes: int
) -> Figures:
    """Put a survey of the session's game in a file of figures, keeping those of other games."""
    games = _read(path) if path.exists() else {}
    deals = [(result.deal, result.verdict, len(result.moves)) for result in results]
    if not deals or session.board is not None:
        raise BadInput("figures need a survey of deals")
    verdicts = [verdict for _, verdict, _ in deals]
    lengths = sorted(length for _, verdict, length in deals if verdict == "won")
    games[_name(session.listing)] = made = Figures(
        won=len(lengths),
        lost=verdicts.count("lost"),
        unknown=verdicts.count("unknown"),
        moves=lengths[len(lengths) // 2] if lengths else 0,
        deals=f"{deals[0][0]}-{deals[-1][0]}",
        seconds=seconds,
        megabytes=megabytes,
        rules=_digest(session.listing, session.game),
    )
    lines = (f"{json.dumps(g)}: {json.dumps(attrs.asdict(games[g]))}" for g in sorted(games))
    write_text(path, "{\n" + ",\n".join(lines) + "\n}\n")
    return made


def _percent(part: int, whole: int) -> int:
    """Rounding never makes a rare win impossible, nor a rare loss."""
    return min(max(round(100 * part / whole), 1), 99 if part < whole else 100)


def _name(listing: Listing) -> str:
    return listing.key.removeprefix(STANDARD) if listing.key.startswith(STANDARD) else listing.id


@lru_cache(maxsize=32)
def _shipped(games: Catalogue, plugin: str) -> dict[str, Figures]:
    found: dict[str, Figures] = {}
    if plugin in games.loaded.offers:
        games.loaded.each(plugin, "parlour_figures", lambda path: found.update(_read(Path(path))))
    return found


def _read(path: Path) -> dict[str, Figures]:
    try:
        games = json.loads(read_bytes(path, MIB))
        known = attrs.fields_dict(Figures)  # a later release may record more
        read = {g: Figures(**{key: games[g][key] for key in known}) for g in dict(games)}
    except KeyError as error:
        raise BadInput(
            "{path}: this is not a file of figures: a game has no {error}", path=path, error=error
        ) from None
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise BadInput(
            "{path}: this is not a file of figures: {why}", path=path, why=error.args[0]
        ) from None
    return {game: figures for game, figures in read.items() if figures.total}


def _digest(listing: Listing, game: AnyGame) -> str:
    """The options and the words, and for rules in Python the moves along a little random play."""
    line, rng = Line(listing, game, 1), Rng("figures")
    facts: list[Any] = [resolved(game), dict(listing.words or {})]
    while line.cursor < _TRIAL_MOVES and (legal := sorted(line.position.legal)):
        facts.append(legal)
        line.play(rng.choice(legal))
    return f"{zlib.crc32(json.dumps(facts, sort_keys=True).encode()):08x}"
