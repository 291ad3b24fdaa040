"""Loading one plugin, and asking it what it offers."""

import importlib.util
import inspect
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import pluggy

from parlour._catalogue import hooks
from parlour._contract.game import Game


def run_mod(path: Path) -> ModuleType:
    """Run a mod's source afresh. Cached bytecode could miss two saves within a second."""
    name = "parlour_mod_" + path.stem.replace(".", "_")
    spec = importlib.util.spec_from_file_location(name, path)
    module = importlib.util.module_from_spec(spec) if spec else ModuleType(name)
    sys.modules[name] = module
    exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    return module


def offers(plugin: Any, name: str) -> dict[str, list[Any]]:
    """What each of the plugin's hooks gives, by the hook's name less `parlour_`."""
    # A manager for each plugin, so that one that raises cannot silence the others.
    manager = pluggy.PluginManager("parlour")
    manager.add_hookspecs(hooks)
    manager.register(plugin, name)
    manager.check_pending()
    found = {
        hook.removeprefix("parlour_"): [thing for answer in call() for thing in answer]
        for hook, call in vars(manager.hook).items()
    }
    if not manager.hook.parlour_games.get_hookimpls():
        found["games"] = _games_defined_in(plugin)
    return found


def _games_defined_in(plugin: ModuleType) -> list[type]:
    games = [
        thing
        for thing in dict.fromkeys(filter(inspect.isclass, vars(plugin).values()))
        if issubclass(thing, Game) and f"{thing.__module__}.".startswith(f"{plugin.__name__}.")
    ]
    # One with no id is a helper if another is built on it, and otherwise a mistake to report.
    return [g for g in games if "id" in vars(g) or not set(g.__subclasses__()) & set(games)]
