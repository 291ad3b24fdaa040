"""The table of any game of tricks."""

from collections.abc import Iterator, Sequence

import attrs

from parlour._base.phrases import joined, looked_up, say
from parlour._base.text import capitalised
from parlour._contract.scene import Button, Entry, Label, Place, Scene
from parlour.kit._tricks.game import AnyTricks
from parlour.kit._tricks.rounds import Round, Trick
from parlour.kit._tricks.rules.names import short_name
from parlour.kit.cards import Card
from parlour.kit.tables import Table, on_record

_SORTED = "CDSH"  # black and red by turns


def scene_of(game: AnyTricks, view: Round, seat: int, has_ended: bool) -> Scene:
    table, seats = Table(game.players, seat), range(game.players)
    acting = seat == game.to_move(view) and not has_ended
    calling = game.is_calling(view)
    last = view.tricks[-1] if view.tricks else view.last
    # A finished trick stays in sight until the next is led, or the next hand's calls begin.
    shown = view.trick if view.trick.cards or calling or not last else last
    lying = dict(zip(shown.seats(game.players), shown.cards, strict=False))
    fronts = [
        table.in_front(n, [lying[n].piece()] if n in lying else [], say("card in the trick"))
        for n in seats
    ]
    return Scene(
        places=[*fronts, *(_hand(game, table, view, n) for n in seats)],
        labels=[*table.facts(game.facts(view)), *_notes(game, table, view, shown)],
        scores=game.scoreboard(view),
        buttons=_keys(game.calls(view)) if acting and calling else (),
        prompt=game.prompt(view) if acting else "",
        sheet=view.scorecard.sheet,
        ranks=_plain_order(game, view),
        last_trick=list(_recap(last, game.players)) if last else (),
    )


def piles_aside(players: int, piles: Sequence[Place]) -> list[Place]:
    """Such as the stock and the turned card, where no seat or trick is."""
    if players == 2:
        spots = [(-3.9, 0.0), (-2.7, 0.0), (2.7, 0.0)]
    elif players < 5:
        spots = [(3.2, -2.9), (4.4, -2.9), (2.0, -2.9)]
    else:
        spots = [(-4.95, 2.9), (4.95, 2.9), (2.4, 1.0)]
    return [attrs.evolve(pile, x=x, y=y) for pile, (x, y) in zip(piles, spots, strict=False)]


def _keys(calls: Sequence[object]) -> list[Button]:
    """A row for words, and one for numbers. Bids with trumps get one for each number."""

    def row(call: str) -> str:
        first, _, rest = call.partition("-")
        if first.isdecimal():
            return first if rest else "numbers"
        return "numbers" if call == "nil" else "alone" if rest == "alone" else "words"

    return [
        Button(
            call,
            looked_up(capitalised(name)) if name is call else capitalised(name),
            row=row(call),
            at=(0, 0),
        )
        for call in calls
        if isinstance(call, str) and not _is_card(call)
        for name in [short_name(call)]
    ]


def _is_card(call: str) -> bool:
    return len(call) == 2 and call.isupper()


def _hand(game: AnyTricks, table: Table, view: Round, owner: int) -> Place:
    cards = list(view.hands[owner])
    if all(card.rank for card in cards):
        apart = game.singled_out(view, owner) if owner == table.viewer else ()
        cards.sort(key=lambda card: (card.code in apart, *_order(game, view, card)))
    hand = table.cards_of(owner, cards)
    is_laid_down = owner != table.viewer and cards and cards[0].rank
    return attrs.evolve(hand, room=2.4) if is_laid_down else hand


def _order(game: AnyTricks, view: Round, card: Card) -> tuple[int, int]:
    suit = _SORTED.find(game.suit_of(view, card))
    return suit % (len(_SORTED) + 1), game.strength(view._replace(trick=Trick(0, (card,))), card)


def _plain_order(game: AnyTricks, view: Round) -> str:
    """The ranks of a suit that is not trumps, from the lowest."""
    suits = ([card for card in game.cards() if card.suit == suit] for suit in _SORTED)
    plain = min(suits, key=lambda cards: sum(_order(game, view, card)[1] for card in cards))
    return "".join(
        card.code[0] for card in sorted(plain, key=lambda card: _order(game, view, card)[1])
    )


def _notes(game: AnyTricks, table: Table, view: Round, shown: Trick) -> Iterator[Label]:
    """Every seat has one, even if blank, so that the table keeps its size."""
    for seat in range(game.players):
        took = say("took the trick") if seat == shown.winner else ""
        is_partner = any({seat, table.viewer} <= set(team) for team in game.teams)
        partner = say("partner") if is_partner and seat != table.viewer else ""
        note = joined(" · ", [partner, game.note(view, seat), took])
        yield table.note(seat, capitalised(note), deals=seat == view.scorecard.dealer)


def _recap(trick: Trick, players: int) -> Iterator[Entry]:
    for seat, card in zip(trick.seats(players), trick.cards, strict=True):
        deeds = [
            say("led") if seat == trick.leader else "",
            say("took the trick") if seat == trick.winner else "",
        ]
        yield Entry(seat, None, joined(", ", deeds), on_record([card]))
