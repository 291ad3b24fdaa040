"""What training has learnt about a game, and the files that keep it."""

import json
import logging
import zlib
from collections.abc import Mapping
from pathlib import Path

import attrs
from attrs.validators import and_, deep_iterable, deep_mapping, ge, in_, instance_of, le

from parlour._base.errors import BadInput
from parlour._base.files import MIB, mods_folder, read_text, write_text
from parlour._base.phrases import say, translated
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._search.boards.tuning.settings import ALPHA_BETA, MONTE_CARLO

# A change to what any feature or parameter means makes every file stale.
_FEATURES = 1
_NO_RULES = ("look", "sides", "rulings", "file_tag", "notation", "choices", "gaps")
_LIMIT, _LARGEST = 4 * MIB, 30_000


_NUMBER = and_(instance_of(int), ge(-_LARGEST), le(_LARGEST))
_TEXT = instance_of(str)


@attrs.frozen
class Knowledge:
    """`rules` is a digest of those that it was learnt under. With `giving`, pieces are a burden."""

    rules: str = attrs.field(default="", validator=_TEXT)
    giving: bool = False
    games: int = attrs.field(default=0, validator=instance_of(int))
    search: str = attrs.field(default="", validator=in_(("", ALPHA_BETA, MONTE_CARLO)))
    settings: Mapping[str, int] = attrs.field(factory=dict, validator=deep_mapping(_TEXT, _NUMBER))
    weights: Mapping[str, list[int]] = attrs.field(
        factory=dict, validator=deep_mapping(_TEXT, deep_iterable(_NUMBER, instance_of(list)))
    )


def digest_of(listing: Listing) -> str:
    words = listing.build().in_words()  # type: ignore[attr-defined]
    said = {key: words.as_written(key) for key in words if key.partition(".")[0] not in _NO_RULES}
    looks = (".look", ".character", ".picture")
    said = {key: value for key, value in said.items() if not key.endswith(looks)}
    return f"{zlib.crc32(json.dumps([_FEATURES, said], sort_keys=True).encode()):08x}"


def own_path(listing: Listing) -> Path:
    """Where the player's training of it is kept."""
    return mods_folder() / "weights" / f"{listing.id}.json"


def weights_beside(file: Path) -> Path:
    return file.parent / "weights" / f"{file.stem}.json"


def files_of(listing: Listing) -> list[Path]:
    """Those of its description: its own, if it has one, and then its bases'."""
    base = catalogue().by_key.get(listing.base, listing)  # a variant's class is not made from it
    described = (vars(each).get("description") for each in base.game.__mro__)
    return [*listing.files, *(each for each in described if isinstance(each, Path))]


def paths_of(listing: Listing) -> dict[Path, bool]:
    """Where its weights might be, and then its bases'; and whether each would be its own."""
    paths = {own_path(listing): True}
    for file in files_of(listing):
        is_own = file == (*listing.files, vars(listing.game).get("description"))[0]
        for path in (weights_beside(mods_folder() / file.name), weights_beside(file)):
            paths.setdefault(path, is_own)
    return paths


def stamps_of(listing: Listing) -> list[tuple[int, int]]:
    """They change when a file of its weights does."""
    found = (path.stat() for path in paths_of(listing) if path.is_file())
    return [(each.st_mtime_ns, each.st_size) for each in found]


def knowledge_of(listing: Listing) -> Knowledge:
    """Its own, or else its nearest base's. A file that is stale or damaged is passed over."""
    for path, is_own in paths_of(listing).items():
        try:
            found = read_knowledge(path) if path.is_file() else None
            if found and is_own and found.rules != digest_of(listing):
                raise BadInput("{path}: it was trained under other rules", path=path)
        except BadInput as error:
            advice = say("{why}; run: parlour train {game}", why=error, game=listing.id)
            logging.getLogger("parlour").warning(translated(advice))
        else:
            if found:
                return found if is_own else attrs.evolve(found, games=0, search="")
    return Knowledge()


def read_knowledge(path: Path) -> Knowledge:
    try:
        return Knowledge(**json.loads(read_text(path, _LIMIT)))
    except (ValueError, TypeError, IndexError, RecursionError):
        raise BadInput("{path}: this is not a file of weights", path=path) from None


def write_knowledge(path: Path, knowledge: Knowledge) -> None:
    """With a line for each group, so that a change can be read."""
    head = attrs.asdict(knowledge)
    groups = (
        f"{json.dumps(name)}:{json.dumps(numbers, separators=(',', ':'))}"
        for name, numbers in head.pop("weights").items()
    )
    write_text(path, json.dumps(head)[:-1] + ', "weights": {\n' + ",\n".join(groups) + "\n}}\n")
