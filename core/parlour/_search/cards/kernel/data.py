"""The records that the kernel works on. Cards and modes are as in the kit's `numeric.numbers`.

RULES   the table's `Numbers`, with what the search needs besides
DEAL    the table's `Counts`, with every card's place and what is yet to be settled
UNSEEN  the cards that the searching seat cannot see, and what it knows about them
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.kit._tricks.language.vocabulary import MOST_PLAYERS
from parlour.kit._tricks.numeric.numbers import CARDS, MODES, TRUMP
from parlour.kit._tricks.numeric.scoring import MOST_LINES

PACK, SEATS = len(CARDS), MOST_PLAYERS
PILES = SEATS + 3  # the hands, and then the stock, the kitty and the discards
ANYBODY = -2  # as the declarer: whichever of the `callers` has the hand for it
TO_NOBODY, TO_DEALER, TO_DECLARER = range(3)  # where the turned card goes

FEATURES = """
    prospect mastery_by_swing own_points height shortness trump trump_by_side
    master wins partner_wins mastery ahead ahead_and_last
    ahead_of_partner height_ahead height_of_trump wins_by_lack mastery_by_lack wins_early
    over_heavy under_heavy guards_heavy appeal appeal_won appeal_to_partner
    own_higher left_in_suit marriage shortness_with_trumps trump_length master_beside_trumps
    rival_void
""".split()  # noqa: SIM905
OCCASIONS, LARGEST_HAND = 8, 35

Records: TypeAlias = NDArray[Any]
Deal: TypeAlias = Any
Unseen: TypeAlias = Any


def _record(numbers: str, *others: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype([*((name, np.int64) for name in numbers.split()), *others], align=True)


def _by_seat(names: str, kind: type = np.int64) -> list[tuple[Any, ...]]:
    return [(name, kind, SEATS) for name in names.split()]


RULES = _record(
    """
    players sides pack has_quotas penalties penalty_points breakers opening
    trick book while_drawing divide exact made bid_trick overtrick bags bag_penalty nil all_tricks
    alone set goal by moon follow may_trump must_trump must_beat first_trick_points last_trick
    marriage royal_marriage
    sign is_knockout declarer_leads lead_makes_trumps stock_is_open turned_to discards_first modes
    """,
    *((name, np.int64, (MODES, PACK)) for name in ("group", "power", "above", "worth")),
    ("members", np.int64, (MODES, TRUMP + 1)),
    *((name, np.int64, MODES) for name in ("unbroken", "jack", "game_value")),
    ("null_value", np.int64, 4),
    ("spouse", np.int64, PACK),
    ("appeal", np.float64, (MODES, PACK)),  # what taking a card is worth, a trick being 1
    ("mean_appeal", np.float64, MODES),
    ("habits", np.float32, (OCCASIONS, len(FEATURES))),
    ("heavy", np.int64, MODES),  # the card that is worth several tricks, if there is one
)

DEAL = _record(
    """
    mode seat played finished is_drawing led best winning declarer need value is_open left_kitty
    absent aside closer closed_tricks closed_points line_count
    size dealer in_trick on_table turned kitty stock_size drawn chance
    me first_card closes shooter passed pass_count pass_step to_discard discarder is_settled
    callers first_callers offered must_call least_need least_value history_size
    """,
    *_by_seat("tricks early taken points held bags bids nils married declared hands voids camps"),
    *_by_seat("wants", np.float64),
    ("table_appeal", np.float64),
    ("mean", np.float64, MODES),  # of the `strength` of a hand
    ("spread", np.float64, MODES),
    ("misses", np.float64, 28),  # the chance that one other hand has none of so many cards
    ("features", np.float32, (LARGEST_HAND, len(FEATURES))),
    ("stock", np.int8, PACK),
    ("history", np.int8, PACK),  # the cards that a playout has played
    ("lines", np.int32, (MOST_LINES, 5)),
)

UNSEEN = _record(
    "count has_evidence",
    ("cards", np.int64, PACK),  # those with the fewest places first
    *((name, np.int64, PILES) for name in ("sizes", "allowed", "room", "trial", "piles")),
    # For each seat, the modes of which it has bid on one, and those that it has passed over.
    *_by_seat("took declined"),
)
