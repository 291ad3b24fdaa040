"""The table's commands as the window offers them: its toolbar, its menus and their keys."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from parlour import BadInput
from parlour.shell import COMMANDS, Command, Sitting, commands_for, moved_round, write_board
from parlour.shell.words import joined, say, sentence
from parlour_arcade.dialogs import Menu, Message, Prompt
from parlour_arcade.forms.settings import SettingsScreen
from parlour_arcade.forms.setup import SetUp
from parlour_arcade.keys import key_names
from parlour_arcade.screen import Navigator
from parlour_arcade.table.controls.sheets import show_last_trick, show_sheet
from parlour_arcade.widgets import Action, Entry
from parlour_art import icons

_ICONS = {"undo": icons.UNDO, "redo": icons.REDO, "hint": icons.HINT}  # those on the toolbar
_FOR_CARDS = {"sort": icons.SORT, "last": icons.EYE, "sheet": icons.SHEET}  # while they are of use
_AT_THE_END = ("review", "rewind", "again", "rematch", "new")  # the last is the likeliest
_GRADES = {"easy": say("An easy deal"), "medium": say("A medium deal"), "hard": say("A hard deal")}


class Item(NamedTuple):
    label: str
    key: str
    action: Action | None  # None while it cannot be done
    icon: str = ""


class Menus:
    def __init__(
        self, app: Navigator, sitting: Sitting, arrive: Action, close: Action, redraw: Action
    ) -> None:
        """`arrive` is called when the sitting has gone to another position, and else `redraw`."""
        self._redraw = redraw
        self._app, self._sitting, self._arrive, self._close = app, sitting, arrive, close
        # The commands that need a screen.
        self._screens: dict[str, Action] = {
            "new": self._new_game,
            "deal": self._ask_deal,
            "sheet": partial(show_sheet, app, sitting),
            "last": partial(show_last_trick, app, sitting),
            "sort": partial(self._run, COMMANDS["sort"]),
            "again": lambda: app.deal(sitting.same_deal(), sitting.seats),
            "rematch": lambda: app.deal(sitting.again(), moved_round(sitting.seats, sitting.game)),
            "options": self._set_up,
            "winnable": lambda: app.home.change(show_winnable=not app.settings.show_winnable),
            "mark": self._ask_bookmark,
            "back": partial(self._open, self._bookmarks),
            "board": self._save_board,
            "review": lambda: app.review(sitting.record(), sitting.number),
            "teach": lambda: app.teach(sitting.again()),
            "puzzle": partial(self._open, self._puzzles),
            "watch": lambda: app.teach(sitting.again(), watching=True),
            "rules": partial(app.show_rules, sitting.listing, sitting.game, sitting.again),
        }

    def item(self, name: str) -> Item:
        command, sitting = COMMANDS[name], self._sitting
        label = command.label
        if name == "winnable" and self._app.settings.show_winnable:
            label = say("Hide whether it can be won")
        action = self._screens.get(name)
        if command.action and not (action or command.argument):
            action = partial(self._confirm if command.question else self._run, command)
        allowed = action if command.is_allowed(sitting) else None
        return Item(label, command.key, allowed, (_ICONS | _FOR_CARDS).get(name, ""))

    def buttons(self, *names: str) -> list[tuple[str, Action]]:
        """The labels and actions of those that can be done now."""
        return [(item.label, item.action) for item in map(self.item, names) if item.action]

    def toolbar(self) -> list[Item]:
        menu = Item(say("Menu"), "M", partial(self._open, self._menu), icons.MENU)
        cards = [item for item in map(self.item, _FOR_CARDS) if item.action]
        if not self._sitting.is_hosted:
            return [*cards, *map(self.item, _ICONS), menu]
        here = [devices for seat, devices in self._app.attendance.items() if seat is not None]
        label = say("Guests {here}/{all}", here=sum(map(bool, here)), all=len(here))
        guests = Item(label, "G", self._app.show_guests, icons.GUEST)
        is_seated = any(seat.is_present for seat in self._sitting.seats)
        chat = [Item(say("Chat"), "Ctrl+T", self._app.show_chat, icons.CHAT)] * is_seated
        return [*cards, *chat, guests, self.item("undo"), self.item("hint"), menu]

    def afterwards(self) -> list[tuple[str, Action]]:
        """What is offered when the game has ended."""
        if self._sitting.is_hosted:
            return self.buttons("review", "challenge")
        outcome = self._sitting.frame().outcome
        names = [n for n in _AT_THE_END if n != "rewind" or not (outcome and outcome.winners)]
        short = {COMMANDS["rewind"].label: say("Rewind")}
        return [(short.get(label, label), action) for label, action in self.buttons(*names)]

    def for_key(self, key: str) -> Action | None:
        key = "ctrl+y" if key == "ctrl+shift+z" else key
        items = [self.item(name) for name, each in COMMANDS.items() if each.key.lower() == key]
        own = [*self.toolbar(), *self._extras()]
        return next((i.action for i in items + own if i.action and i.key.lower() == key), None)

    def _menu(self) -> list[Item]:
        elsewhere = {*_ICONS, *_FOR_CARDS, "review", "again", "rematch", "challenge"}
        names = [each.name for each in commands_for(self._sitting) if each.name not in elsewhere]
        deals = Item(say("Choose a deal…"), "", partial(self._open, self._deals))
        items = [deals if name == "deal" else self.item(name) for name in names]
        last = len(items) - (names[-1] == "abandon")
        return [*items[:last], *self._extras(), *items[last:]]

    def _extras(self) -> list[Item]:
        return [
            Item(say("Keys"), "?", self._app.show_keys),
            Item(say("Settings"), "", lambda: self._app.show(SettingsScreen(self._app))),
        ]

    def _deals(self) -> list[Item]:
        grades = _GRADES if self._sitting.solvable else {}
        return [
            Item(say("The deal of the day"), "", partial(self._deal, "today")),
            *(Item(grades[grade], "", partial(self._new_game, grade)) for grade in grades),
            self.item("deal"),
        ]

    def _puzzles(self) -> list[Item]:
        kinds = {"": say("The next puzzle"), "today": say("The puzzle of the day")}
        kinds["mine"] = say("From my own games")
        solve = partial(self._app.puzzle, self._sitting.again())
        return [Item(label, "", partial(solve, which)) for which, label in kinds.items()]

    def _bookmarks(self) -> list[Item]:
        return [
            Item(joined(". ", [n, mark.name]), "", partial(self._run, COMMANDS["back"], str(n)))
            for n, mark in enumerate(self._sitting.record().bookmarks, 1)
        ]

    def _open(self, items: Callable[[], list[Item]]) -> None:
        rows = [(each.label, key_names(each.key), each.action) for each in items() if each.action]
        self._app.show(Menu(self._app, rows))

    def _confirm(self, command: Command) -> None:
        if command.question:
            title, words, yes = command.question(self._sitting, self._sitting.viewer)
            self._app.show(Message(self._app, title, words, (yes, partial(self._run, command))))

    def _run(self, command: Command, argument: str = "") -> None:
        sitting = self._sitting
        before = sitting.selection().picker
        try:
            command.run(sitting, argument=argument)
        except BadInput as refusal:
            self._app.show(Message(self._app, command.label, sentence(str(refusal))))
        if command.name == "abandon":
            self._close()
        elif sitting.selection().picker is not before:
            self._arrive()
        else:
            self._redraw()

    def _new_game(self, grade: str = "") -> None:
        self._app.deal(self._sitting.again(), self._sitting.seats, at_random=True, grade=grade)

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
        mark = partial(self._run, COMMANDS["mark"])
        self._app.show(Prompt(self._app, say("Bookmark"), words, mark, Entry(limit=40)))

    def _save_board(self) -> None:
        folder, name = self._app.home.folder / "boards", self._sitting.listing.id
        path = next(p for n in count(1) if not (p := folder / f"{name}-{n}.board").exists())
        write_board(self._sitting.reveal(), path)
        words = say(
            "This position, with any hidden cards, is in {path}. Its top says how to play it.",
            path=path,
        )
        self._app.show(Message(self._app, say("Board saved"), words))
