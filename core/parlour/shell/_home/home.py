"""The player's home: their settings and stored games, and the ways that a sitting begins."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs

from parlour._base.errors import BadInput, IllegalMove, ParlourError
from parlour._base.files import home, read_toml
from parlour._base.phrases import Language, counted, say, speak
from parlour._catalogue.languages import AUTO, chosen_language
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue, reload_mods
from parlour._contract.game import is_puzzle, may_hide
from parlour._contract.options import Value
from parlour._contract.rng import is_secret, secret_deal
from parlour._play.clocks import Clocks, Timekeeper, wound
from parlour._play.line import Line, open_line
from parlour._play.record import Record, cut_at, listing_for, record_of, replay
from parlour._play.seats import Seat, default_seats, moved_round, with_own_name
from parlour._search.running.searcher import Search, Searcher
from parlour._session import Session, line_from
from parlour._store.autosave import Autosave
from parlour._store.database.file import Database
from parlour._store.filters import Sieve
from parlour._store.history import History, Saved
from parlour._store.settings import load_settings, save_settings
from parlour._store.table_locks import TableLock
from parlour.shell._table.board_files import write_board
from parlour.shell._table.engines import Engines
from parlour.shell._table.seating import ReplaySeating, Seating
from parlour.shell._table.sitting import Sitting

if TYPE_CHECKING:
    from parlour.shell._home.reports import Report
    from parlour.shell._home.statistics import Statistics
    from parlour.shell._learning.learning import Learning
    from parlour.shell._study.running_study import RunningStudy


class Home:
    """The player's `settings`, `history`, `statistics`, `learning` and `engines`.

    It makes each `Sitting`.
    """

    def __init__(self) -> None:
        self._notices: list[str] = []
        self.folder = home()
        self.settings_file = self.folder / "settings.toml"
        self.settings = load_settings(self.settings_file, self.tell)
        speak(chosen_language(self.settings.language, self.tell))
        self.history = History(Database(self.folder / "games.sqlite", self.tell))
        self._searcher, self._training = Searcher(), ExitStack()
        self.engines = Engines(lambda: self.settings, self.tell)

    @property
    def statistics(self) -> "Statistics":
        from parlour.shell._home.statistics import Statistics

        return Statistics(self.history.database)

    @property
    def learning(self) -> "Learning":
        from parlour.shell._learning.learning import Learning

        return Learning(self.history, self._searcher, self._sit)

    @property
    def news(self) -> str:
        """What a search in the background has to say just now, such as that it is compiling."""
        return self._searcher.news

    def search_in_background(self, wanted: bool = True) -> None:
        """From now on no search waits for its answer: each runs in another process."""
        self._searcher.background = wanted

    def compile_ahead(self) -> None:
        """Have another process compile the solver, unless that has been done for this install."""
        # Importing these now also keeps them from holding up the first hint.
        from parlour._search.one_player import best_guesses, solving  # noqa: F401

        self._searcher.compile_ahead(solving.compile_solver)

    def train_in_background(self, game: str) -> None:
        """Have another process tune that game's opponent for a minute, if it is a board file's."""
        from parlour._search import boards
        from parlour._search.computers import practising

        if boards.covers(catalogue().find(game).build()):
            self._training.close()
            practising.practise(game, self._training)

    def notices(self) -> list[str]:
        """What the player has not yet been told."""
        return list(dict.fromkeys([self._notices.pop(0) for _ in range(len(self._notices))]))

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def change(self, **settings: Any) -> None:
        """Change settings now, and for next time if the file can be written."""
        self.settings = attrs.evolve(self.settings, **settings)
        if "language" in settings:
            speak(chosen_language(self.settings.language, self.tell))
        try:
            save_settings(self.settings_file, settings, self.tell)
        except BadInput as error:
            self.tell(say("The setting applies only for now: {error}.", error=error))

    def reload_mods(self) -> None:
        """Run every mod again, saved since or not."""
        reload_mods()
        self._searcher.restart()

    def close(self) -> None:
        """Finish saving, and leave a settings file to edit if anything was ever played here."""
        self._searcher.close()
        self._training.close()
        self.history.close()
        with suppress(BadInput, OSError):
            if self.history.database.path.exists() and not self.settings_file.exists():
                save_settings(self.settings_file, {}, self.tell)

    def last_answers(self, listing: Listing) -> tuple[dict[str, Value], list[Seat]]:
        """The options and seats with which this game was last begun, if they still make a game."""
        values, seats = self.history.recall_form(listing.key)
        try:
            players = listing.build(values).players
        except ParlourError:
            values, players = {}, listing.build().players
        usual = default_seats(players, self.settings.name)
        return values, seats if len(seats) == players else usual

    def remember(self, session: Session, seats: Sequence[Seat]) -> None:
        """Keep a form's answers for next time."""
        self.history.remember_form(session.listing.key, session.listing.chosen(session.game), seats)

    def recent_games(self, limit: int) -> list[Listing]:
        games = catalogue().by_key
        return [games[key] for key in self.history.recent_games(limit) if key in games]

    def is_new_to(self, listing: Listing) -> bool:
        """Whether the player has never made a move in this game."""
        try:
            return not self.history.has_played(listing.key)
        except ParlourError:
            return False

    def unfinished(self, listing: Listing) -> Saved | None:
        """The latest game of it that can be continued."""
        with suppress(ParlourError):
            latest = self.history.newest(1, unfinished=True, among=Sieve(game=listing.key))
            return next((saved for saved in latest if not self.history.obstacle(saved)), None)
        return None

    def winnable_deal(self, session: Session, grade: str | None = None) -> Search[int] | None:
        """The search for a winnable deal: of that grade, or if the player wants only those."""
        from parlour._search.studying import surveys

        if not ((grade or self.settings.winnable_only) and is_puzzle(session.game)):
            return None
        line, grade = line_from(session), grade or self.settings.winnable_grade
        return Search(self._searcher, surveys.winnable_deal, line, grade) if line.shuffled else None

    def demonstration(self, session: Session) -> Search[Record]:
        """The search for a game with a session's options, for a newcomer to watch."""
        from parlour._search.computers.demonstration import demonstration

        return Search(self._searcher, demonstration, line_from(session))

    def turning_points(self, record: Record) -> Search[dict[int, str]]:
        """The search for where a game turned: a sentence on each such move, by its index."""
        from parlour._search.reviewing.steps import turning_points

        return Search(self._searcher, turning_points, replay(record))

    def report(self, sitting: Sitting) -> "Report":
        """On a game that has ended."""
        from parlour.shell._home.reports import report_on

        return report_on(sitting, self.history)

    def verdicts(self, session: Session, deals: Iterable[int], seconds: float) -> Search[list[str]]:
        """The search for the verdict on other deals of a session's game."""
        from parlour._search.studying import surveys

        return Search(self._searcher, surveys.verdicts, line_from(session), deals, seconds)

    def study(self, session: Session) -> "RunningStudy":
        """A hundred games of a session's game, at the medium level."""
        from parlour.shell._study.running_study import RunningStudy

        return RunningStudy(self._searcher, line_from(session))

    def begin(
        self,
        session: Session,
        seats: Sequence[Seat] = (),
        *,
        keep: bool = True,
        known_deal: bool = False,
        clock: str | None = None,
    ) -> Sitting:
        """Sit down where a session has got to: by default the player, against computers.

        With guests the game is dealt afresh in secret, unless a `known_deal` is wanted. A `clock`
        such as `5+3` takes the place of the setting.
        """
        if any(seat.guest for seat in seats) and not known_deal:
            session = session.again(secret_deal())
        clocks = wound(clock or self.settings.clock, session.game.players) if keep else None
        autosave = Autosave(self.history if keep else None, timekeeper=_timekeeper(clocks))
        seats = with_own_name(seats, self.settings.name) if keep else seats
        sitting = self._sit(line_from(session), seats, autosave)
        if keep:
            self.history.note_begun(session.listing.key)
        return sitting

    def rematch(self, old: Sitting) -> Sitting:
        """Another game like one that has been left, with the seats moved round."""
        return self.begin(old.again(), moved_round(old.seats, old.game), clock=old.clock)

    def resume(self, saved: Saved) -> Sitting:
        """A game with guests is refused while it is being hosted elsewhere."""
        claim = None
        if saved.slot.id and any(seat.guest for seat in saved.record.seats):
            claim = TableLock(self.folder, saved.slot.id)
            saved = self.history.find(saved.slot.id)  # its last host may have only just stopped
        record = saved.record
        kept = (record.bookmarks, record.seconds, record.hints, record.undos)
        timekeeper = _timekeeper(record.clocks)
        autosave = Autosave(
            self.history, saved.slot, *kept, begun=True, timekeeper=timekeeper, claim=claim
        )
        autosave.comments = record.comments
        return self._sit(replay(record), record.seats, autosave)

    def review(self, record: Record) -> Sitting:
        """A sitting to `seek` through, which saves nothing."""
        unsaved = Autosave(bookmarks=record.bookmarks, comments=record.comments)
        return self._sit(replay(record), record.seats, unsaved, ReplaySeating)

    def play_on(self, record: Record, turn: int) -> Sitting:
        """A new game from after that many of a record's moves. A head start counts as undo."""
        earlier = cut_at(record, turn)
        seats = [attrs.evolve(seat, guest=False) for seat in record.seats]
        comments = tuple(each for each in record.comments if each.after <= turn)
        autosave = Autosave(self.history, undos=bool(earlier.moves), comments=comments)
        return self._sit(replay(earlier), seats, autosave)

    def branch(self, saved: Saved, turn: int) -> Sitting:
        """`play_on` from a saved game. That shows what is to come, so guests must have finished."""
        line = None if saved.outcome else replay(saved.record)
        if line and any(seat.guest for seat in saved.record.seats):
            if line.shuffled or line.rolled or may_hide(line.game):
                raise BadInput("that would show the guests' cards or dice; finish the game first")
        elif line and line.hides_deal:
            self.history.mark_aided(saved)
        return self.play_on(saved.record, turn)

    def disclosed(self, saved: Saved) -> Record:
        """Its record as it may be shown: until the end, with no deal or move that is a secret."""
        record = saved.record
        present = [index for index, seat in enumerate(record.seats) if seat.is_present]
        if saved.outcome or (len(record.seats) < 2 and present) or saved.damage:
            return record
        deal, moves = None, ["?"] * len(record.moves)  # if its rules cannot say
        with suppress(ParlourError):
            if may_hide(listing_for(record).game):
                moves = replay(record).moves_known_to(present[0] if len(present) == 1 else None)
            else:
                deal, moves = None if is_secret(record.deal) else record.deal, list(record.moves)
        return attrs.evolve(
            record, deal=deal, moves=tuple(moves), undone=(), bookmarks=(), seed=None
        )

    def export(
        self, saved: Saved, path: Path, *, as_board: bool = False, force: bool = False
    ) -> None:
        """Write a saved game to a file. If that shows hidden cards, it counts as a hint."""
        if as_board:
            write_board(saved.record, path, force=force)
        else:
            self.history.export(saved, path, force)
        with suppress(ParlourError):  # a game whose plugin is missing can still be exported
            if not saved.outcome and replay(saved.record).position.has_secrets:
                self.history.mark_aided(saved)

    def reloaded(self, old: Sitting) -> tuple[Sitting, str] | None:
        """If the game's mod has changed: a new game, replayed while legal, and a sentence."""
        if old.is_hosted:  # the rules that the guests sat down to stand
            return None
        was, record, games = old.listing, old.record(), catalogue()
        listing = games.by_key.get(was.key)
        if listing is None and (faults := [f for f in games.faults if f.plugin == was.source]):
            raise BadInput(
                "{game} did not reload: {message}", game=was.title, message=faults[0].message
            )
        if listing is None or listing == was:
            return None
        values = {name: v for name, v in was.chosen(old.game).items() if name in listing.options}
        line = open_line(listing, values, record.deal or record.seed, record.board)
        with suppress(IllegalMove):
            line.play_all(record.moves)
        words = counted(
            line.cursor, "Reloaded, and replayed 1 move", "Reloaded, and replayed {count} moves"
        )
        if lost := record.moves[line.cursor :]:
            words = say("{words}; {lost} is no longer legal", words=words, lost=lost[0])
        seats = old.seats if line.game.players == len(old.seats) else ()
        return self._sit(line, seats, Autosave(self.history, undos=bool(line.cursor))), words

    def _sit(
        self, line: Line, seats: Sequence[Seat], autosave: Autosave, kind: type[Seating] = Seating
    ) -> Sitting:
        seating = kind(seats or default_seats(line.game.players, self.settings.name), line.position)
        self.engines.forgive()
        if autosave.history and may_hide(line.game):
            autosave.hints |= bool(autosave.history.help_with(record_of(line)))
        return Sitting(line, seating, autosave, self._searcher, self.engines, lambda: self.settings)


def players_language() -> Language:
    """The one that a `Home` would speak. It is found without touching any of their files."""
    try:
        setting = str(read_toml(home() / "settings.toml").get("language", AUTO))
    except BadInput:
        setting = AUTO
    return chosen_language(setting, lambda notice: None)


def _timekeeper(clocks: Clocks | None) -> Timekeeper | None:
    return Timekeeper(clocks) if clocks else None
