"""Gathering every message of Parlour, or of one plugin, into a catalogue for a translator."""

import ast
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import distributions
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from parlour._base.blame import blame
from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import write_bytes
from parlour._base.phrases import Language, translated
from parlour._base.text import choices, quoted
from parlour._catalogue.game_files.descriptions import languages
from parlour._catalogue.ids import DISTRIBUTION
from parlour._catalogue.languages import catalogue_files, own_folder
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._catalogue.translations import forms, locale_of, read_catalogue
from parlour._contract import checked
from parlour._contract.options import Option
from parlour._contract.rng import Rng
from parlour._contract.scene import texts_in
from parlour._play.line import Line
from parlour._play.seats import tokens_of
from parlour._store.settings import Settings
from parlour.kit._language.form import every_text

# A sense, and the English with its plural if it has one.
Key = tuple[str, tuple[str, ...]]
_SAYING = ("say", "looked_up", "BadInput", "IllegalMove", "AmbiguousMove", "Flaw", "Malformed")
_TRIAL_MOVES = 6


class _Listener(Language):
    """It notes each message that it is asked for."""

    def __init__(self) -> None:
        self.heard: list[Key] = []

    def message(self, text: str, sense: str = "") -> str:
        self.heard.append((sense, (text,)))
        return text

    def plural(self, one: str, many: str, count: int) -> str:
        self.heard.append(("", (one, many)))
        return one


def messages(plugin: str | None = None) -> dict[Key, str]:
    """Each message with where it is from: of the plugin or mod, or else of Parlour itself."""
    sources = [_plugin_named(plugin)] if plugin else _own_plugins()
    found: dict[Key, str] = {}
    for root in map(_root, [*sources, *([] if plugin else ["parlour"])]):
        for file in [root] if root.is_file() else sorted(root.rglob("*.py")):
            for key in _written_in(file) if file.suffix == ".py" else ():
                found.setdefault(key, file.relative_to(root.parent).as_posix())
    texts = {g.id: _texts_of(g) for g in catalogue().games.values() if g.source in sources}
    if not plugin:
        forms_texts = [every_text(language.WORDS({})) for language in languages()]
        texts |= {
            "settings": _texts_in(Settings.options().values()),
            "customise": chain(*forms_texts),
        }
    for where, said in texts.items():
        listener = _Listener()
        for text in said:
            translated(text, listener)
        for key in listener.heard:
            found.setdefault(key, where)
    return {key: where for key, where in found.items() if any(map(str.isalpha, key[1][0]))}


def write_catalogue(code: str, path: Path, plugin: str | None = None) -> tuple[int, int]:
    """Write or update a file, keeping its translations. Returns how many it has, and needs."""
    if (known := locale_of(code)) is None:
        raise BadInput(
            "{name} is not the code of a language, such as nl or pt_BR", name=quoted(code)
        )
    wanted = messages(plugin)
    if plugin:  # Parlour's own catalogues have the kit's sentences
        wanted = {key: wanted[key] for key in wanted if key not in _shipped()}
    template = Catalog(known, fuzzy=False, project=plugin or "Parlour", header_comment="")
    for (sense, english), where in wanted.items():
        text = english if len(english) > 1 else english[0]
        template.add(text, context=sense or None, locations=[(where, None)])  # type: ignore[list-item]
    book = read_catalogue(path) if path.exists() else template
    if book is not template:
        if path.parent == own_folder():  # one file there serves Parlour and every plugin
            for each in book:
                if each.id and any(forms(each.string)) and _key(each) not in wanted:
                    template.add(each.id, context=each.context, locations=each.locations)
        book.update(template, no_fuzzy_matching=True, update_creation_date=False)
    pofile.write_po(written := io.BytesIO(), book, width=100, include_lineno=False)
    write_bytes(path, written.getvalue())
    return sum(all(forms(each.string)) for each in book if _key(each) in wanted), len(wanted)


def _key(message: Message) -> Key:
    return message.context or "", tuple(forms(message.id))


def _shipped() -> set[Key]:
    roots = list(map(_root, _own_plugins()))
    files = (file for files in catalogue_files().values() for file in files)
    first = next((f for f in files if any(map(f.is_relative_to, roots))), None)
    return set(map(_key, read_catalogue(first) if first else ()))


def _own_plugins() -> list[str]:
    entries = (entry for own in distributions(name=DISTRIBUTION) for entry in own.entry_points)
    return list(dict.fromkeys(entry.module.partition(".")[0] for entry in entries))


def _plugin_named(name: str) -> str:
    games = catalogue()
    named = {Path(plugin).name: plugin for plugin in games.plugins}
    named |= {game.id: game.source for game in games.games.values()}
    if name not in named:
        raise BadInput(
            "there is no plugin {name}{hint}", name=quoted(name), hint=choices(name, named)
        )
    return named[name]


def _root(source: str) -> Path:
    """A mod's file, or a plugin's package or module."""
    if Path(source).is_absolute():
        return Path(source)
    module = source.partition(":")[0]
    spec = sys.modules[module].__spec__ if module in sys.modules else find_spec(module)
    path = Path((spec and spec.origin) or "")
    return path.parent if path.stem == "__init__" else path


def _written_in(file: Path) -> Iterator[Key]:
    calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        texts = list(map(_literal, call.args))
        if name == "counted" and len(texts) == 3 and all(texts[1:]):
            yield "", (texts[1], texts[2])
        elif name in _SAYING and texts and texts[0]:
            senses = [_literal(each.value) for each in call.keywords if each.arg == "sense"]
            yield next(iter(texts[1:] if name == "looked_up" else senses), ""), (texts[0],)


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _texts_of(listing: Listing) -> Iterator[str]:
    """What a game says without being marked: its docstring, its options, its pieces and so on."""
    yield from (listing.title, listing.blurb, listing.family)
    yield from _texts_in(listing.options.values())
    with suppress(ParlourError):
        line, rng = Line(listing, game := listing.build(), deal=1), Rng("messages")
        yield listing.rules_page(game)
        yield from (token.name for token in tokens_of(game))
        with blame(listing.id):  # a deck's names are in a file, and few come up in these moves
            printed = checked.printed_pieces(game) or []
        yield from (piece.name for piece in printed)
        while line.cursor < _TRIAL_MOVES and line.position.legal:
            yield from texts_in(line.position.scene(line.position.to_move or 0))
            line.play(rng.choice(list(line.position.legal)))


def _texts_in(options: Iterable[Option]) -> Iterator[str]:
    for option in options:
        yield from (option.label, option.help, *map(option.shown, (*option.choices, *option.words)))
