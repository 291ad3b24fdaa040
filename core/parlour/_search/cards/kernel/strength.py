"""How many tricks a card or a hand is likely to take, from what its holder can see."""

from parlour._search.cards.kernel.compiling import count, first, inner
from parlour.kit._tricks.numeric.numbers import TRUMP, Rules


@inner
def mastery(rules: Rules, mode: int, card: int, hand: int, out: int, density: float) -> float:
    """The chance that a card takes a trick. `density` is the share of `out` that is in hands."""
    group = rules.group[mode][card]
    suit, above = rules.members[mode][group], rules.above[mode][card]
    higher, own_higher = count(out & above) * density, count(hand & above)
    if group == TRUMP:
        rivals = count(out & suit) * density / (rules.players - 1)
        return max(
            0.3 + 0.7 / (1 + higher * higher * 0.7), min(0.92, 0.55 + 0.3 * (own_higher - rivals))
        )
    guards = count(hand & suit & ~above) - 1
    sure = 1 / (1 + higher * higher * (0.8 if guards >= higher else 2.2))
    if not out & rules.members[mode][TRUMP]:
        return max(sure, 0.75 * (own_higher * (rules.players - 1) >= count(out & suit)))
    # It must come before anybody has run out of the suit.
    rounds = count(out & suit) * density / (rules.players - 1) - own_higher - higher
    return sure * min(0.92, max(0.15, 0.35 + 0.22 * rounds))


@inner
def strength(rules: Rules, mode: int, hand: int, out: int, density: float) -> float:
    """Roughly the tricks that a hand will take."""
    total, cards = 0.0, hand
    while cards:
        total += mastery(rules, mode, first(cards), hand, out, density)
        cards &= cards - 1
    trumps = count(hand & rules.members[mode][TRUMP])
    for group in range(TRUMP if trumps else 0):
        if rules.members[mode][group] and count(hand) > 3:
            total += (
                0.1
                * min(trumps, 3)
                * max(0, 1 + count(hand) // 8 - count(hand & rules.members[mode][group]))
            )
    return total
