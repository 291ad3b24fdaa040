"""What can be done at the table besides moving: the toolbar, the menu and their keys."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from parlour import BadInput
from parlour.shell import (
    Favour,
    Sitting,
    Step,
    Wish,
    has_boards,
    moved_round,
    write_board,
)
from parlour.shell.words import joined, say, sentence
from parlour_arcade.dialogs import Menu, Message, Prompt
from parlour_arcade.forms.settings import SettingsScreen
from parlour_arcade.forms.setup import SetUp
from parlour_arcade.keys import key_names
from parlour_arcade.screen import Desk
from parlour_arcade.table.requests import Requests
from parlour_arcade.widgets import Action, Entry
from parlour_art import icons


class Command(NamedTuple):
    label: str
    key: str
    action: Action | None  # None while it cannot be done
    icon: str = ""


class Commands:
    def __init__(self, app: Desk, sitting: Sitting, arrive: Action, close: Action) -> None:
        """`arrive` is called when the sitting has gone to another position."""
        self._app, self._sitting, self._arrive, self._close = app, sitting, arrive, close
        self._solo = len(sitting.seats) == 1 and not sitting.is_hosted
        self.requests = Requests(sitting)

    def toolbar(self) -> list[Command]:
        sitting, asking = self._sitting, self.requests.asking
        menu = Command(say("Menu"), "M", partial(self._open, self.menu), icons.MENU)
        if sitting.is_hosted:
            here = [devices for seat, devices in self._app.attendance.items() if seat is not None]
            guests = say("Guests {here}/{all}", here=sum(map(bool, here)), all=len(here))
            return [
                Command(guests, "G", self._app.show_guests, icons.GUEST),
                Command(say("Undo"), "Ctrl+Z", asking(Favour.UNDO), icons.UNDO),
                Command(say("Hint"), "H", asking(Favour.HINT), icons.HINT),
                menu,
            ]
        undo, redo = (partial(self._travel, step) for step in (sitting.undo, sitting.redo))
        return [
            Command(say("Undo"), "Ctrl+Z", undo if sitting.can_undo else None, icons.UNDO),
            Command(say("Redo"), "Ctrl+Y", redo if sitting.can_redo else None, icons.REDO),
            Command(say("Hint"), "H", self._asking(Wish.HINT), icons.HINT),
            menu,
        ]

    def menu(self) -> list[Command]:
        app, sitting = self._app, self._sitting
        deals = partial(self._open, self._deals) if sitting.is_dealt or self._solo else None
        restart = None if sitting.is_hosted else partial(self._travel, sitting.restart)
        return [
            *(Command(*answer) for answer in self.requests.answers()),
            Command(say("New game"), "Ctrl+N", self.new_game),
            Command(say("Choose a deal…"), "", deals),
            Command(say("Restart"), "Ctrl+R", restart),
            Command(say("Players and options…"), "Ctrl+O", self._set_up),
            *(self._solving() if self._solo else self._ending()),
            *([] if sitting.is_hosted else self._keeping()),
            *self.teaching(),
            Command(
                say("Rules"),
                "F1",
                partial(app.show_rules, sitting.listing, sitting.game, sitting.again),
            ),
            Command(say("Keys"), "?", app.show_keys),
            Command(say("Settings"), "", lambda: app.show(SettingsScreen(app))),
            Command(say("Abandon…"), "", None if sitting.step is Step.END else self.ask_abandon),
        ]

    def teaching(self) -> list[Command]:
        teach, again = self._app.teach, self._sitting.again
        return [
            Command(say("How to play"), "", lambda: teach(again())),
            Command(say("Watch it played"), "", lambda: teach(again(), watching=True)),
        ]

    def afterwards(self) -> list[Command]:
        """What is offered when the game has ended. The last is the likeliest."""
        app, sitting = self._app, self._sitting
        outcome, swapped = sitting.frame().outcome, moved_round(sitting.seats, sitting.game)
        same = partial(self._deal, sitting.deal) if sitting.deal else None
        review = Command(say("Review"), "", lambda: app.review(sitting.record(), sitting.number))
        if sitting.is_hosted:
            return [review, Command(say("Rematch"), "", self.requests.asking(Favour.REMATCH))]
        offers = [
            review,
            Command(
                say("Rewind"),
                "",
                self.rewind if self._solo and outcome and not outcome.winners else None,
            ),
            Command(say("Same deal"), "", same),
            Command(
                say("Swap seats"),
                "",
                None if self._solo else lambda: app.deal(sitting.again(), swapped),
            ),
            Command(say("New game"), "", self.new_game),
        ]
        return [offer for offer in offers if offer.action]

    def _keeping(self) -> list[Command]:
        marks = partial(self._open, self._bookmarks) if self._bookmarks() else None
        board = self._save_board if has_boards(self._sitting.game) else None
        return [
            Command(say("Add a bookmark…"), "Ctrl+B", self._ask_bookmark),
            Command(say("Go to a bookmark"), "B", marks),
            Command(say("Save as a board file"), "", board),
        ]

    def _solving(self) -> list[Command]:
        if not self._sitting.solvable:
            return []
        live = self._app.settings.show_winnable
        verdict = say("Hide whether it can be won") if live else say("Show whether it can be won")
        return [
            Command(verdict, "W", partial(self._app.home.change, show_winnable=not live)),
            Command(say("Show me the solution"), "S", self._asking(Wish.SOLUTION)),
            Command(say("Rewind to the last winnable"), "R", self.rewind),
        ]

    def _ending(self) -> list[Command]:
        sitting = self._sitting
        seated = sitting.seats[sitting.viewer].is_present
        playing = (
            sitting.step is not Step.END and seated and not sitting.arbiter.has_left(sitting.viewer)
        )
        claim = self.claim_draw if playing and sitting.arbiter.draw_grounds else None
        offer = self.requests.asking(Favour.DRAW) if sitting.is_hosted else self._offer_draw
        return [
            Command(say("Offer a draw"), "", offer if playing else None),
            Command(say("Claim a draw"), "", claim),
            Command(say("Resign…"), "", self._ask_resign if playing else None),
        ]

    def _deals(self) -> list[Command]:
        grades = {
            "easy": say("An easy deal"),
            "medium": say("A medium deal"),
            "hard": say("A hard deal"),
        }
        offered = grades if self._sitting.solvable else {}
        graded = [Command(grades[g], "", partial(self.new_game, g)) for g in offered]
        return [
            Command(say("The deal of the day"), "", partial(self._deal, "today")),
            *graded,
            Command(say("Deal by number…"), "Ctrl+D", self._ask_deal),
        ]

    def for_key(self, key: str) -> Action | None:
        key = "ctrl+y" if key == "ctrl+shift+z" else key
        deals = self._deals() if self._sitting.is_dealt or self._solo else []
        return next(
            (c.action for c in self.toolbar() + self.menu() + deals if c.key.lower() == key), None
        )

    def new_game(self, grade: str = "") -> None:
        self._app.deal(self._sitting.again(), self._sitting.seats, at_random=True, grade=grade)

    def rewind(self) -> None:
        self._ask(Wish.REWIND)

    def ask_abandon(self) -> None:
        def abandon() -> None:
            self._sitting.leave(abandon=True)
            self._close()

        words = say("It ends here and stays in your history, as played and not won.")
        self._app.show(
            Message(self._app, say("Abandon this game?"), words, (say("Abandon"), abandon))
        )

    def claim_draw(self) -> None:
        self._travel(partial(self._sitting.arbiter.claim_draw, self._sitting.viewer))

    def _ask_resign(self) -> None:
        sitting = self._sitting
        resign = partial(self._travel, partial(sitting.arbiter.resign, sitting.viewer))
        words = sitting.arbiter.resignation(sitting.viewer)
        self._app.show(Message(self._app, say("Resign?"), words, (say("Resign"), resign)))

    def _offer_draw(self, seat: int | None = None) -> None:
        app, sitting = self._app, self._sitting
        if seat is None:
            sitting.arbiter.decline_draw()  # an earlier offer whose question was dismissed
        try:
            sitting.arbiter.offer_draw(sitting.viewer if seat is None else seat)
        except BadInput as refusal:
            app.show(Message(app, say("No draw"), sentence(str(refusal))))
            return
        if not sitting.arbiter.draw_awaits:
            self._arrive()
            return
        asked, offerer = sitting.arbiter.draw_awaits[0], sitting.seats[sitting.viewer].name
        words = say(
            "{offerer} offers a draw. {name}, do you accept?",
            offerer=offerer,
            name=sitting.seats[asked].name,
        )
        app.show(
            Message(app, say("A draw?"), words, (say("Accept"), partial(self._offer_draw, asked)))
        )

    def _asking(self, wish: Wish) -> Action | None:
        may = self._sitting.step not in (Step.COMPUTER, Step.HANDOVER, Step.END)
        return partial(self._ask, wish) if may else None

    def _ask(self, wish: Wish) -> None:
        if (advice := self._sitting.ask(wish)) and advice.turn is not None:
            self._arrive()

    def _open(self, commands: Callable[[], list[Command]]) -> None:
        self._app.show(
            Menu(self._app, [(c.label, key_names(c.key), c.action) for c in commands() if c.action])
        )

    def _travel(self, step: Action) -> None:
        step()
        self._arrive()

    def _deal(self, deal: int | str) -> None:
        self._app.deal(self._sitting.again(deal), self._sitting.seats)

    def _ask_deal(self) -> None:
        words = say("A number from 1 to 10^20, or one of Microsoft's such as ms146692.")
        self._app.show(Prompt(self._app, say("Deal by number"), words, self._deal, Entry(limit=21)))

    def _set_up(self) -> None:
        listing = self._sitting.listing
        answers = listing.chosen(self._sitting.game), self._sitting.seats
        self._app.show(SetUp(self._app, listing, *answers))

    def _ask_bookmark(self) -> None:
        words = say("A name for this position, or leave it blank.")
        self._app.show(
            Prompt(self._app, say("Bookmark"), words, self._sitting.bookmark, Entry(limit=40))
        )

    def _bookmarks(self) -> list[Command]:
        go = self._sitting.return_to
        return [
            Command(joined(". ", [number, mark.name]), "", partial(self._travel, partial(go, mark)))
            for number, mark in enumerate(self._sitting.record().bookmarks, 1)
        ]

    def _save_board(self) -> None:
        folder, name = self._app.home.folder / "boards", self._sitting.listing.id
        path = next(p for n in count(1) if not (p := folder / f"{name}-{n}.board").exists())
        write_board(self._sitting.reveal(), path)
        words = say(
            "This position, with any hidden cards, is in {path}. Its top says how to play it.",
            path=path,
        )
        self._app.show(Message(self._app, say("Board saved"), words))
