"""How late `hard` returns, at worst, after its time is up or it is cancelled."""

from time import perf_counter

import parlour
from parlour._search.opponents import choose_move

TABLES = [
    {"size": 4},
    {"size": 8},
    {"size": 14, "players": 5},
    {"size": 19, "players": 2, "excalibur": True, "diagonals": True},
    {"size": 19, "players": 5, "excalibur": True, "diagonals": True},
]
SECONDS = 0.01
MOVES = 60


def lateness(options, cancel):
    session, worst = parlour.start("lancelot", deal=1, **options), 0.0
    while session.outcome is None and len(session.moves) < MOVES:
        due = perf_counter() + SECONDS
        if cancel:
            move = choose_move(
                session._line, "hard", 60, cancelled=lambda due=due: perf_counter() > due
            )
        else:
            move = session.hint(SECONDS)
        worst = max(worst, perf_counter() - due)
        session.play(move)
    return worst


def main():
    began = perf_counter()
    parlour.start("lancelot").hint(0)
    print(f"ready in {perf_counter() - began:.1f} s")
    for options in TABLES:
        timed, cancelled = (1000 * lateness(options, cancel) for cancel in (False, True))
        print(f"{options}: {timed:.1f} ms late, {cancelled:.1f} ms after being cancelled")


if __name__ == "__main__":
    main()
