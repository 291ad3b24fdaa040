"""How President lies on the table."""

from collections.abc import Sequence

from parlour import Button, Entry, Label, Place, Scene, Score, counted, say
from parlour.kit.cards import Cards
from parlour.kit.climbing import TWOS_HIGH, set_name
from parlour.kit.tables import Table, on_record
from parlour.kit.words import joined
from parlour_president.state import PASS, PLAY, State


def scene(view: State, seat: int, sets: Sequence[Cards] | None, hands: int) -> Scene:
    """`sets` is None unless the seat is to move."""
    seats, scorecard = range(len(view.hands)), view.scorecard
    table = Table(len(seats), seat, room=1.2)
    top = [card.piece() for card in (view.trick[-1][1] if view.trick else ())]
    pile = Place(
        "pile", 0, 0, top, name=say("cards to beat"), shape="card", fan="across", room=1.86
    )
    held = [view.ladder.sorted(hand) if n == seat else hand for n, hand in enumerate(view.hands)]
    facts = [
        say("Hand {number} of {count}", number=scorecard.played + (not view.is_over), count=hands),
        say("Twos are high") if view.ladder.ranks == TWOS_HIGH else say("Threes are high"),
    ]
    buttons = [Button(PLAY, say("Play", sense="cards"))] if sets and is_choosing(view) else []
    if sets is not None and view.climb.top:
        buttons.append(Button(PASS, say("Pass")))
    return Scene(
        ranks="3456789TJQKA2",
        places=[pile, *(table.cards_of(owner, held[owner]) for owner in seats)],
        labels=[*table.facts(facts), *(_note(table, view, owner) for owner in seats)],
        scores=[Score(total, say("points")) for total in scorecard.totals],
        buttons=buttons,
        prompt="" if sets is None else _prompt(view, bool(sets)),
        sheet=scorecard.sheet,
        last_trick=[
            Entry(owner, None, set_name(cards), on_record(cards))
            for owner, cards in view.last_trick
        ],
    )


def is_choosing(view: State) -> bool:
    """Whether several cards might be played, so that a click on one must not play it."""
    return not view.debts and len(view.climb.top) != 1


def title(place: int, players: int) -> str:
    """What a player is called who goes out in that place, counting from 0."""
    if place in (0, players - 1):
        return say("Beggar") if place else say("President")
    return say("Vice-president") if place == 1 and players > 3 else say("Citizen")


def _note(table: Table, view: State, seat: int) -> Label:
    if seat in view.out:
        return table.note(seat, title(view.out.index(seat), table.players))
    doing = counted(len(view.hands[seat]), "1 card", "{count} cards")
    if seat in view.climb.passed:
        doing = joined(" · ", [doing, say("Passed")])
    elif seat == view.climb.owner:
        doing = joined(" · ", [doing, say("On top")])
    elif seat in view.standing[:1] + view.standing[-1:]:
        doing = joined(" · ", [doing, title(view.standing.index(seat), table.players)])
    elif not view.standing:
        return table.note(seat, doing, deals=seat == view.scorecard.dealer)
    return table.note(seat, doing)


def _prompt(view: State, can_play: bool) -> str:
    if view.debts and view.debts[0].is_best:
        return say("Hand over your best card")
    if view.debts:
        return say("Choose a card to give back")
    if not view.climb.top:
        return say("Lead a card, or several of one rank")
    if can_play:
        return say("Beat {cards}, or pass", cards=set_name(view.climb.top))
    return say("You cannot beat {cards}, so pass", cards=set_name(view.climb.top))
