"""Narrowing the legal moves as picks arrive. Drags, clicks and keys all feed this."""

from parlour._base.blame import blame
from parlour._base.phrases import listed, say
from parlour._contract import checked
from parlour._contract.game import Refusal
from parlour._contract.rng import Rng
from parlour._contract.scene import Changes, compare, spoken
from parlour._play.position import Position

Picks = tuple[str, ...]


class Picker:
    """The `picks` that one seat has made so far towards a move. Off turn they lead nowhere."""

    def __init__(self, position: Position, seat: int) -> None:
        self._position, self._seat = position, seat
        self._moves: dict[Picks, str] = {}
        self._defaults: dict[str, str] = {}
        self._next: dict[Picks, list[str]] = {}
        self._choices: list[Picks] = []  # of several pieces, each in the gestures' own order
        self._growing: dict[Picks, list[str]] = {}
        self.picks: Picks = ()
        for move, gestures in position.gestures(seat).items():
            for gesture in gestures:
                self._learn(gesture.picks, move)
                if gesture.choosing:
                    self._choices.append(gesture.picks[: gesture.choosing])
                if gesture.default and gesture.picks:
                    self._defaults.setdefault(gesture.picks[0], move)
        if self._choices:
            chosen = tuple(sorted(position.scene(seat).chosen))
            self.picks = chosen if self._choosable(chosen) else ()

    def _learn(self, picks: Picks, move: str) -> None:
        self._moves.setdefault(picks, move)
        for index, pick in enumerate(picks):
            options = self._next.setdefault(picks[:index], [])
            if pick not in options:
                options.append(pick)

    def options(self, picks: Picks | None = None) -> list[str]:
        """What may be picked next, after the picks so far or after the given ones."""
        picks = self.picks if picks is None else picks
        following = self._next.get(picks, [])
        return (
            list(dict.fromkeys([*self._choosable(picks), *following]))
            if self._choices
            else following
        )

    @property
    def chosen(self) -> Picks:
        """The picks so far, if they are a choice of several that is still being made."""
        return self.picks if self._choosable(self.picks) else ()

    def is_choice(self, picks: Picks) -> bool:
        """Whether a gesture begins with a choice of several."""
        return any(picks[: len(choice)] == choice for choice in self._choices)

    def accepts(self, pick: str) -> bool:
        """Whether the pick goes on with the move, or leaves a choice for another kind of move."""
        return pick in self.options() or self._starts_afresh(pick)

    def move_after(self, pick: str) -> str | None:
        """The move that this pick would complete."""
        return None if pick in self.chosen else self._moves.get(self._with(pick))

    def move_by(self, *picks: str) -> str | None:
        """The move that just these picks make."""
        return self._moves.get(picks)

    def default(self, pick: str) -> str | None:
        """The move that a double-click on this pick makes."""
        return self._defaults.get(pick)

    def only_move(self) -> str | None:
        """The move of a piece that has been taken from a `one_click` place and has no other."""
        if len(self.picks) != 1 or self.chosen:
            return None
        at = {
            pick: place
            for place in self._position.scene(self._seat).places
            for pick in (place.id, *(piece.pick for piece in place.pieces))
        }
        if self.picks[0] not in at or not at[self.picks[0]].one_click:
            return None
        moves = {self.move_after(pick) for pick in self.options() if pick in at}
        default = self.default(self.picks[0])
        return default if moves == {default} else None

    def best(self, pick: str) -> str | None:
        """The move that sends a card to its best place: home, or else onto another, or a space."""
        position = self._position
        if pick in self._defaults or position.game.players > 1:
            return self.default(pick)
        places = {place.id: place for place in position.scene(self._seat).places}
        source = next((p for p in places.values() if pick in (c.pick for c in p.pieces)), None)
        ways = {
            move: places[target]
            for target in self.options((pick,))
            if (move := self._moves.get((pick, target))) and target in places
            if self._moves.get((target, pick)) != move  # finding a pair is the player's part
        }
        if source is None or source.shape != "card" or not ways:
            return None
        if source.pieces[0].pick == pick:  # a whole pile gains nothing by a space like its own
            ways = {m: to for m, to in ways.items() if to.pieces or to.fan != source.fan}
        return max(
            ways, key=lambda move: (bool(ways[move].pieces), self._promise(move)), default=None
        )

    @property
    def drawing(self) -> str | None:
        """The move that draws a card or turns the stock, if there is one now."""
        return next((move for move in ("draw", "redeal") if move in self._moves.values()), None)

    def _promise(self, move: str) -> float:
        """It is judged on a guess, so that no hidden card bears on it."""
        position, game, rng = self._position, self._position.game, Rng("best place")
        with blame(game.id):
            state = game.guess(position.view(self._seat), rng)
            after = game.apply(state, position.legal[move], rng)
            return checked.estimate(game, after, self._seat) or 0

    def gesture(self, move: str) -> Picks:
        return next((picks for picks, text in self._moves.items() if text == move), ())

    def spoken(self, move: str) -> str:
        """A move in words: '4 of spades to pile 6'."""
        scene, picks = self._position.scene(self._seat), self.gesture(move)
        if several := [spoken(scene, [pick]) for pick in picks if pick in self._choosable(())]:
            then = spoken(scene, picks[len(several) :])
            return (
                say("{several}, then {then}", several=listed(several), then=then)
                if then
                else listed(several)
            )
        ways = {each.picks for each in self._position.ways_to_make(move)}
        if len(set(picks)) == 2 and picks[::-1] in ways:  # neither goes to the other
            return say(
                "{card} pairs with {other}",
                card=spoken(scene, picks[:1]),
                other=spoken(scene, picks[1:]),
            )
        return spoken(scene, picks) or move

    def pick(self, pick: str) -> str | Refusal | None:
        """The move that this completes, or why it leads to none, or None if more must follow."""
        if move := self.move_after(pick):
            self.picks = ()
            return move
        if not self.accepts(pick):
            return self.objection(*self.picks, pick) or Refusal(say("that is not a legal move"))
        self.picks = self._with(pick)
        return None

    def _with(self, pick: str) -> Picks:
        if pick in self._choosable(self.picks):
            return tuple(sorted(set(self.picks) ^ {pick}))
        return (pick,) if self._starts_afresh(pick) else (*self.picks, pick)

    def _starts_afresh(self, pick: str) -> bool:
        """As when dice are marked for rolling, and the player then scores instead."""
        elsewhere = pick not in self.options() and pick not in self._choosable(())
        return bool(self.chosen) and elsewhere and pick in self.options(())

    def _choosable(self, picks: Picks) -> list[str]:
        """What can be added to a choice that has got this far, or taken back from it."""
        if picks not in self._growing:
            fitting = (choice for choice in self._choices if set(picks).issubset(choice))
            self._growing[picks] = list(dict.fromkeys(p for choice in fitting for p in choice))
        return self._growing[picks]

    def lift(self, pick: str) -> Refusal | None:
        """Take up a piece, even one with nowhere to go, so that the attempt can be explained."""
        refusal = None if pick in self.options(()) else self.objection(pick)
        self.picks = () if refusal else (pick,)
        return refusal

    def objection(self, *picks: str) -> Refusal | None:
        """Why these picks make no move, if the game can say."""
        if self._seat != self._position.to_move:
            return Refusal(say("it is not your move"))
        return self._position.explain(self._seat, picks)

    def preview(self, pick: str) -> Changes | None:
        """What the move that this completes would change, unless that would give a secret away."""
        move = self.move_after(pick)
        if move is None or self._position.has_secrets:
            return None
        after = self._position.after(move, rng := Rng("preview"))
        if rng.used:
            return None
        return compare(self._position.scene(self._seat), after.scene(self._seat))
