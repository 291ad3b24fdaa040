"""How far a share that was measured may be from the truth."""

import math

Z_95 = 1.959964


def wilson(hits: float, tries: float, z: float = Z_95) -> tuple[float, float]:
    """Wilson's interval, which holds even for few tries and for shares near 0 or 1."""
    if not tries:
        return 0.0, 1.0
    middle = (hits + z * z / 2) / (tries + z * z)
    spread = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)
