"""How hold'em lies on the table."""

from collections.abc import Iterator, Sequence

import attrs

from parlour import Button, Label, Place, Scene, Score, say
from parlour.kit.betting import Betting
from parlour.kit.poker import hand_name, hand_value
from parlour.kit.tables import Table, heap
from parlour.kit.words import capitalised, joined
from parlour_poker.state import CALL, CHECK, FOLD, State, raising

_BOARD = ("flop1", "flop2", "flop3", "turn", "river")
_PANEL = (3.3, 3.15)  # beside the viewer's cards
_KEYPAD = range(4, 31)  # so many amounts each get a key, which has room only for a number


def scene(
    view: State, seat: int, raises: Sequence[int] | None, chips: int, blind: int, hands: int
) -> Scene:
    """`raises` is None unless the seat is to move."""
    betting, seats, scorecard = view.betting, range(len(view.hands)), view.scorecard
    table = Table(len(seats), seat, sides=2 if len(seats) > 5 else 1, room=0.62)
    stacks = [chips + won for won in scorecard.totals] if view.is_over else betting.stacks
    facts = [
        say("Hand {number} of {count}", number=scorecard.played + (not view.is_over), count=hands),
        "" if view.is_over else say("Blinds {small} and {big}", small=blind, big=2 * blind),
        *_pots(view),
    ]
    held = view.hands[seat] and capitalised(hand_name(hand_value(view.hands[seat] + view.board)))
    gathered = 0 if view.is_over else betting.pot - sum(betting.bets)
    return Scene(
        places=[
            *_board(view),
            heap("pot", 0, 1.2, gathered, say("pot")),
            *(table.stake(n, 0 if view.is_over else betting.bets[n]) for n in seats),
            heap(f"stack{seat}", -1.5, 3.1, stacks[seat], say("chips")),
            *(_hand(table, view, n) for n in seats),
        ],
        labels=[
            *table.corners(),
            *table.facts([*facts, held or ""], near=True),
            *(_note(table, view, n, stacks[n]) for n in seats),
        ],
        scores=[Score(stack, say("chips")) for stack in stacks],
        buttons=[] if raises is None else list(_buttons(betting, raises)),
        prompt="" if raises is None else _prompt(betting, bool(raises)),
        sheet=scorecard.sheet,
    )


def shortcuts(betting: Betting) -> dict[str, str]:
    """Buttons for the usual sizes of bet, each with the move that it stands for."""
    return {
        "half-pot": raising(betting.pot_raise(0.5)),
        "whole-pot": raising(betting.pot_raise()),
        "all-in": CALL if betting.all_in <= betting.high else raising(betting.all_in),
    }


def _hand(table: Table, view: State, owner: int) -> Place:
    cards = (card.turned(bool(card.rank)).piece() for card in view.hands[owner])
    hand = attrs.evolve(table.hand(owner, cards), room=table.room)
    if hand.pieces:
        return hand
    why = say("Folded") if view.betting.stacks[owner] else say("Out")
    return attrs.evolve(hand, caption=why, stacked=True)


def _board(view: State) -> Iterator[Place]:
    for n, id in enumerate(_BOARD):
        cards = [card.piece() for card in view.board[n : n + 1]]
        yield Place(id, (n - 2) * 1.07, -0.05, cards, name=say("the board"), shape="card")


def _pots(view: State) -> Iterator[str]:
    """Side pots are told apart once the round in which somebody went all in is over."""
    betting = view.betting
    if view.is_over:
        return
    earlier = tuple(paid - bet for paid, bet in zip(betting.paid, betting.bets, strict=True))
    sides = [pot.amount for pot in betting._replace(paid=earlier).pots()[1:]]
    yield say("Pot: {chips}", chips=betting.pot)
    if sides:
        yield say("In side pots: {chips}", chips=joined(", ", sides))


def _note(table: Table, view: State, seat: int, stack: int) -> Label:
    words = say("All in") if view.hands[seat] and not (stack or view.is_over) else str(stack)
    return table.note(seat, words, deals=seat == view.dealer)


def _prompt(betting: Betting, may_raise: bool) -> str:
    if not betting.to_call:
        return say("Check, or raise") if betting.high else say("Check, or bet")
    if may_raise:
        return say("Fold, call {chips}, or raise", chips=betting.to_call)
    return say("Fold, or call {chips}", chips=betting.to_call)


def _buttons(betting: Betting, raises: Sequence[int]) -> Iterator[Button]:
    def button(id: str, name: str, row: str) -> Button:
        return Button(id, name, at=_PANEL, row=row)

    if betting.to_call:
        yield button(FOLD, say("Fold"), "answers")
        yield button(CALL, say("Call {chips}", chips=betting.to_call), "answers")
    else:
        yield button(CHECK, say("Check", sense="poker"), "answers")
    names = {"half-pot": say("Half pot"), "whole-pot": say("Pot"), "all-in": say("All in")}
    legal = {CALL, *map(raising, raises)}
    for pick, move in shortcuts(betting).items():
        if move in legal:
            yield button(pick, names[pick], "sizes")
    for total in raises:
        if len(raises) in _KEYPAD:
            name = str(total)
        elif betting.high:
            name = say("Raise to {chips}", chips=total)
        else:
            name = say("Bet {chips}", chips=total)
        yield button(raising(total), name, "amounts")
