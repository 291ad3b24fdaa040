"""The evaluation's weights: first by whether the seat is waiting, or by its threats to meet.

`line` is then by the lead and the stake, and `nearness` by the captures needed. `initiative` is by
the best way to meet the threats, and `fork` is for a rival that has one in hand. `freedom` is by
the band of safe squares, and `openings` by that of those that would make a threat.
"""

COUNTER = 100
BANDS = (0, 2, 5, 10, 18)  # the most squares in each band, finest where they are few

# Fitted to self-play by logistic regression.
# A line led with nothing at stake is a burden: it is soon barred, and rivals can threaten in it.
DUEL = {
    "line": [
        [[0, 0, 2, -1], [-22, 0, 0, 0], [-71, -19, 41, 0], [-107, -29, -73, 0], [-135, -18, 0, 0]],
        [
            [0, 0, -2, 1],
            [-23, 20, 57, 43],
            [-77, -16, 54, 0],
            [-108, -50, -65, 0],
            [-134, -46, 0, 0],
        ],
    ],
    "nearness": [[157, 44, -36, -85, -125], [176, 74, -12, -69, -124]],
    "initiative": [[-17, -38, -22, 6], [-45, 3, 34, 0], [-7, 41, 0, 0]],
    "fork": [6, 13, 30],
    "freedom": [[-151, -59, -20, 24, 72, 90], [67, 36, 7, -29, -57, -69]],
    "openings": [[-104, -38, 12, 31, 37, 18], [87, 19, -21, -42, -52, -35]],
}

# Among three or more, lines soon fill with rivals, so any that is still level is worth keeping.
# Threats are priced low, or they would be hoarded and never carried out.
_CROWDED_LINE = [[0, 10, 16, 20], [4, 14, 28, 42], [-20] * 4, [0] * 4, [0] * 4]
CROWD = {"line": [_CROWDED_LINE] * 2, "nearness": [[120, 60, 25, 10, 0]] * 2}
