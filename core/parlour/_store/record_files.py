"""Files of games: Parlour's own exports, and those of a game's notation, told apart by name."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from pathlib import Path

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import has_contents, read_bytes, read_text, write_bytes
from parlour._base.phrases import joined, say
from parlour._base.text import id_from, located, plain
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract import checked
from parlour._contract.game import AnyGame
from parlour._contract.notation import Notation, Transcript
from parlour._contract.rng import is_secret
from parlour._play.record import Record, replay
from parlour._play.transcripts import record_from, transcript_of
from parlour._store.exports import MOVE_LIMIT, SIZE_LIMIT, from_json, to_json

JSON = ".json"
_READING_TIME = 60  # seconds for the largest file, on a slow machine
_TITLE_LIMIT = 120
_NAMES: tuple[Callable[[Listing], Sequence[str]], ...] = (
    lambda game: [game.file_tag or game.id, game.title],
    lambda game: [game.id, *game.other_names],
)
_START = ("game", "options", "description", "deal", "board", "seats")


@attrs.frozen
class FiledGame:
    """One of a file's games. Its moves are not judged until its `record` is asked for."""

    title: str
    _where: str
    _readings: Sequence[tuple[Transcript, Listing]] | Record

    def record(self) -> Record:
        if isinstance(self._readings, Record):
            return self._readings
        errors = []
        # Several games may share a format, and each finds fault with the others'.
        for transcript, listing in sorted(self._readings, key=lambda pair: bool(pair[0].fault)):
            try:
                if len(transcript.moves) > MOVE_LIMIT:
                    raise BadInput("it is over the limit of {most} moves", most=f"{MOVE_LIMIT:,}")
                return record_from(transcript, _game_named(transcript.game, listing))
            except BadInput as error:
                errors.append(error)
        raise BadInput(located(self._where, errors[0]))


def suffixes_for(game: AnyGame) -> list[str]:
    """The endings of the names to which a game can be exported."""
    notation = checked.notation(game)
    return [JSON, notation.suffix] if notation and notation.suffix else [JSON]


def games_in(path: Path) -> list[FiledGame]:
    """A file's games, of which there is at least one."""
    if readers := _readers(path):
        return _transcribed(read_bytes(path, SIZE_LIMIT), path, readers)
    text = read_text(path, SIZE_LIMIT)
    try:
        record = from_json(text)
    except BadInput as error:
        raise BadInput(located(path, error)) from None
    return [FiledGame(plain(record.title), str(path), record)]


def read_export(path: Path) -> Record:
    """A file's first game."""
    return games_in(path)[0].record()


def write_export(record: Record, path: Path, *, force: bool = False) -> None:
    """Write in the name's format. Without `force` it replaces no other game's file."""
    data = export_of(record, path)
    if not force and has_contents(path) and not is_earlier_export(record, path):
        raise occupied(path)
    write_bytes(path, data, private=is_secret(record.deal))


def export_of(record: Record, path: Path) -> bytes:
    """In the format that the name's ending gives. One that would not open again is refused."""
    if len(record.moves + record.undone) > MOVE_LIMIT:
        raise BadInput("it is over the limit of {most} moves", most=f"{MOVE_LIMIT:,}")
    data = _in_notation(record, path) if _readers(path) else (to_json(record) + "\n").encode()
    if len(data) > SIZE_LIMIT:
        raise BadInput("{name}: the file is over the limit of {size}", name=path, size="10 MiB")
    return data


def occupied(path: Path) -> BadInput:
    return BadInput(
        "{path} exists and is not an export of this game; choose another name, or use --force",
        path=path,
    )


def is_earlier_export(record: Record, path: Path) -> bool:
    """Whether the file is as Parlour writes them, and holds nothing that the record does not."""
    with suppress(ParlourError):
        old, data = read_export(path), read_bytes(path, SIZE_LIMIT)
        if _readers(path):
            then = attrs.evolve(record, moves=record.moves[: len(old.moves)], undone=())
            unended = attrs.evolve(then, ending=None)
            return any(data == export_of(each, path) for each in (unended, record))
        made = old.moves + old.undone
        return (
            all(getattr(old, name) == getattr(record, name) for name in _START)
            and (record.moves + record.undone)[: len(made)] == made
            and set(old.bookmarks) <= set(record.bookmarks)
            and set(old.comments) <= set(record.comments)
            and old.ending in (None, record.ending)
            and old.seed in (None, record.seed)
        )
    return False


def _readers(path: Path) -> list[tuple[Notation, Listing]]:
    """The notations for such a name, each with the game that brought it in."""
    suffix = path.suffix.lower()
    if suffix in ("", JSON):
        return []
    readers: dict[Notation, Listing] = {}
    for listing in catalogue().by_key.values():
        notation = None if listing.is_variant else vars(listing.game).get("notation")
        if isinstance(notation, Notation) and notation.suffix == suffix:
            readers.setdefault(notation, listing)
    return list(readers.items())


def _game_named(name: str, reader: Listing) -> Listing:
    """The game that a file says it is of, among those that write such files."""
    if not name or name == reader.file_tag:
        return reader
    games, wanted = catalogue().games.values(), _letters(name)
    tiers = ([g for g in games if wanted in map(_letters, names(g))] for names in _NAMES)
    for game in chain(*tiers):
        if type(game.game.notation) is type(reader.game.notation):
            return game
    raise BadInput("it is {name}, and Parlour has no such game", name=repr(name[:40]))


def _letters(name: str) -> str:
    return id_from(name).replace("-", "")


def _transcribed(
    data: bytes, path: Path, readers: list[tuple[Notation, Listing]]
) -> list[FiledGame]:
    columns, errors = [], []
    for notation, listing in readers:
        try:
            with blame(listing.id, _READING_TIME):
                columns.append([(t, listing) for t in checked.transcripts(notation, data)])
        except BadInput as error:
            errors.append(str(error))
    rows = [list(filter(None, row)) for row in zip_longest(*columns)]
    if not rows:
        raise BadInput(located(path, errors[0] if errors else say("it holds no game")))
    games = []
    for number, readings in enumerate(rows, 1):
        title = plain(next((t.title for t, _ in readings if t.title), "")[:_TITLE_LIMIT])
        where = say("{path}, game {number}", path=path, number=number)
        where = joined(" ", [where, title and f"({title})"])
        games.append(FiledGame(title or readings[0][1].title, where, readings))
    return games


def _in_notation(record: Record, path: Path) -> bytes:
    line, suffix = replay(record), path.suffix.lower()
    notation = checked.notation(line.game)
    if notation is None or notation.suffix != suffix:
        usable = " or ".join(suffixes_for(line.game))
        raise BadInput(
            "{game} has no {suffix} files; choose a name that ends in {usable}",
            game=record.title,
            suffix=suffix,
            usable=usable,
        )
    transcript = transcript_of(line, record)
    with blame(line.game.id):
        data = checked.file_of(notation, line.game, transcript)
    if type(notation).read_file is Notation.read_file:
        return data
    # A mod inherits its base's notation, whose files may not hold what the mod has changed.
    with suppress(BadInput):
        again = replay(_transcribed(data, path, _readers(path))[0].record())
        outcome = again.position.outcome
        if (again.moves, outcome and outcome.winners) == (line.moves, transcript.winners):
            return data
    raise BadInput(
        "a {suffix} file cannot hold this game of {game}; export it as {json}",
        suffix=suffix,
        game=record.title,
        json=JSON,
    )
