"""Reference cases, and positions made to order."""

import hashlib
import json
import random
from pathlib import Path

import parlour
from parlour.kit.cards import RANKS

CASES = Path(__file__).parent.parent / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def board(*piles, count=8, cells=""):
    """A board file with these piles. Each suit is home up to its lowest card in them."""
    piles = [*piles, *[""] * (count - len(piles))]
    cards = " ".join([*piles, cells.replace("-", "")]).split()
    lowest = {s: min((RANKS.index(c[0]) for c in cards if c[1] == s), default=13) for s in "CSHD"}
    tops = " ".join(f"{s}-{('0' + RANKS)[n]}" for s, n in lowest.items())
    return "\n".join([f"Foundations: {tops}", f"Freecells: {cells}", *(f": {p}" for p in piles)])


# The longest pile that Beleaguered Castle can have.
SEVENTEEN = board(
    "4D TS QH 9C 7S KH QS JD TC 9H 8S 7D 6C 5H 4S 3D 2C",
    "2D KC 9D 4H",
    "9S QD JH 8C 3H",
    "JC 5S JS TD",
    "5D QC 3C 3S 6D",
    "7H 4C KD 6S",
    "7C 5C 8D 2H KS",
    "2S TH 8H 6H",
)


def fingerprint(session):
    """A digest of release 1.0's keys in every seat's summary, and of a deal that it withholds."""
    keys = ("game", "deal", "to_move", "places", "scores", "outcome")
    told = [session.summary(seat) | {"deal": session.deal} for seat in range(session.game.players)]
    seen = [[summary[key] for key in keys] for summary in told]
    return hashlib.sha256(json.dumps(seen, sort_keys=True).encode()).hexdigest()[:8]


def play_randomly(session, seed, moves=60):
    """Make random moves, yielding before each and at the end."""
    chance = random.Random(seed)
    for _ in range(moves):
        yield session
        if not session.legal_moves():
            return
        session.play(chance.choice(session.legal_moves()))
    yield session


WINNABLE_DEAL = 2
WINNING_LINE = """
t5-t3 t5-t7 t6-t5 t6-f t6-t5 t6-t2 t6-t3 t6-f t2-t3:2 t2-f t7-t8:2 t7-f t5-f t3-t5 t3-f t7-t2
t3-t2:2 t7-t2 t7-f t1-f t3-t8 t3-f t5-f t5-f t5-f t1-t6 t1-f t5-f t5-t7 t5-t2 t8-t6:2 t8-t7:2
t8-t6 t8-f t8-t3 t8-t7 t1-t5 t1-f t1-t4 t2-t8 t2-f t8-t2:2 t4-t1:2 t4-f t4-t8 t4-t6 t4-f t4-f
t2-f t2-f t2-f t2-f t8-t2 t6-f t2-f t6-f t2-f t6-f t2-f t5-f t6-t2:2 t2-f t3-t4:2 t3-f t3-f t7-f
t2-f t2-f t2-t3:2 t3-f t1-f t3-f t3-f t7-f t7-f t4-f t1-f t7-f t4-f t7-f
"""


def played(game, moves="", board=None, **options):
    session = parlour.start(game, deal=None if board else 1, board=board, **options)
    for move in moves.split():
        session.play(move)
    return session
