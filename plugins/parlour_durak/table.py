"""How Durak lies on the table."""

from collections.abc import Iterator, Sequence

from parlour import Button, Entry, Label, Place, Scene, Score, counted, say
from parlour.kit.cards import SUITS, by_suit
from parlour.kit.tables import Table, on_record
from parlour.kit.words import joined, the_card
from parlour_durak.state import PASS, TAKE, TRANSFER, Bout, State

_FIRST, _PITCH = -2.7, 1.45  # where the attacks lie, from the left


def scene(view: State, seat: int, moves: Sequence[str], hands: int) -> Scene:
    """`moves` is empty unless the seat is to move."""
    seats, scorecard = range(len(view.hands)), view.scorecard
    table = Table(len(seats), seat, sides=0, room=1.5 if len(seats) < 5 else 0.85)
    own = sorted(by_suit(view.hands[seat], aces_high=True), key=lambda c: c.suit == view.trumps)
    number = scorecard.played + (not view.is_over)
    facts = [
        say("Trumps: {suit}", suit=SUITS[view.trumps]),
        say("Hand {number} of {count}", number=number, count=hands) if hands > 1 else "",
    ]
    names = {TRANSFER: say("Transfer"), TAKE: say("Take"), PASS: say("Pass")}
    kinds = {move.partition(":")[0] for move in moves}
    return Scene(
        places=[
            *_stock(view),
            *_bout(view.bout),
            *(table.cards_of(n, own if n == seat else view.hands[n]) for n in seats),
        ],
        labels=[
            *table.corners(),
            *(Label(line, -4.75, 1.1 + 0.3 * n, size=0.22) for n, line in enumerate(facts) if line),
            *(_note(table, view, owner) for owner in seats),
        ],
        scores=[Score(total, say("lost")) for total in scorecard.totals]
        if hands > 1
        else [Score(len(hand), say("in hand")) for hand in view.hands],
        buttons=[Button(kind, name) for kind, name in names.items() if kind in kinds],
        prompt=_prompt(view.bout, len(moves) > 1) if moves else "",
        sheet=scorecard.sheet,
        last_trick=[_told(view.last)] if view.last else [],
    )


def _stock(view: State) -> Iterator[Place]:
    """The turned card peeps out from beneath."""
    turned = [card.piece() for card in view.stock[-1:]]
    backs = [card.turned(False).piece() for card in reversed(view.stock[:-1])]
    yield Place("trump", -5, -0.2, turned, name=say("turned card"), shape="card", vanishes=True)
    yield Place("stock", -4.5, 0.05, backs, name=say("stock"), shape="card", vanishes=True)


def _bout(bout: Bout) -> Iterator[Place]:
    """Each defence lies across its attack, and leaves its corner in sight."""
    for n, attack in enumerate(bout.attacks):
        cards = [card.piece() for card in (attack, *bout.defences[n : n + 1])]
        x, name = _FIRST + n * _PITCH, say("attack {number}", number=n + 1)
        yield Place(f"a{n + 1}", x, 0, cards, name=name, shape="card", fan="right", room=0.33)


def _note(table: Table, view: State, seat: int) -> Label:
    bout, count = view.bout, len(view.hands[seat])
    if not count and not (bout.attacks and view.stock):
        return table.note(seat, say("Out"))
    roles = {
        bout.attacker: say("Attacks"),
        bout.defender: say("Takes") if bout.is_lost else say("Defends"),
    }
    role = "" if view.is_over else roles.get(seat, "")
    words = joined(" · ", [role, counted(count, "1 card", "{count} cards")])
    return table.note(seat, words, deals=seat == view.scorecard.dealer and not role)


def _told(bout: Bout) -> Entry:
    pairs = ((attack, *bout.defences[n : n + 1]) for n, attack in enumerate(bout.attacks))
    how = say("took the cards") if bout.is_lost else say("beat off the attack")
    return Entry(bout.defender, None, how, on_record(card for pair in pairs for card in pair))


def _prompt(bout: Bout, has_choice: bool) -> str:
    if not bout.attacks:
        return say("Attack with any card")
    if bout.is_defending and has_choice:
        return say("Beat {card}, or take the cards", card=the_card(bout.threat))
    if bout.is_defending:
        return say("You cannot beat {card}, so take the cards", card=the_card(bout.threat))
    if has_choice:
        return say("Add a card of a rank on the table, or pass")
    return say("You have nothing to add, so pass")
