"""Random descriptions of board games, which between them draw every word."""

import re
from contextlib import suppress

from parlour._catalogue.game_files.descriptions import recipe_of, words_of
from parlour.kit._boards.language.description import BoardDescription
from parlour.kit._boards.language.phrases import DIRECTIONS, ENDINGS, WAYS
from parlour.kit._language.description import Flaw
from parlour.kit._language.kinds import Several, members, singles
from parlour.kit._language.typed_values import values_of
from parlour.shell import catalogue

BASES = (
    *("gardner", "lancelot", "four-in-a-row", "reversi", "draughts", "mini-shogi", "mini-xiangqi"),
    *("chess", "capture-go", "six-mens-morris", "brandubh", "fanorona", "ataxx", "amazons", "hex"),
    *("kalah", "oware", "royal-game-of-ur", "ludo", "order-and-chaos", "bagh-chal", "clobber"),
    *("atomic", "racing-kings"),
)
_BOARDS = ("4 by 4", "5 by 6", "6 by 6", "7 by 7 points", "hexagons, 3 a side", "hexagons, 5 by 5")
_BOARDS += ("triangle, 6 a side", "star, 2 a side", "morris, 2 rings", "alquerque, 5 by 5")
_AREAS = ("home rank", "far rank", "centre", "corners", "edges", "dark squares", "a1 to c3", "b2")


def _phrase(form, words, chance):
    for slot, values in {
        "#": "12334",
        "DIRECTIONS": ["", "", *DIRECTIONS],
        "AREA": _AREAS,
        "PIECE": words["kinds"],
    }.items():
        while slot in form:
            form = form.replace(slot, chance.choice(values).replace("_", " "), 1)
    return form


def value_for(key, words, chance):
    kind, word = words.words[key].kind.inner, key.rpartition(".")[2]
    if word in ("moves", "takes") and key.startswith("pieces"):
        limits = ("", "", "", "", " from AREA", " within AREA", " when down to #")
        return [
            _phrase(chance.choice(WAYS) + chance.choice(limits), words, chance)
            for _ in range(chance.randint(1, 2))
        ]
    if key in ("ends.win", "ends.lose", "ends.draw", "ends.claim"):
        kept = words[key] if isinstance(words[key], list) else []
        return [*kept, _phrase(chance.choice(ENDINGS), words, chance)]
    if word in ("promotes_to", "spares", "castles_with", "shoots"):
        return chance.choice(words["kinds"])
    own = {
        "board": _BOARDS,
        "ends.komi": (0.5, 2),
        "cells.links": (["a1 a2 a3", "a1 b2 c3", "a3 b2 c1", "c1 c2 c3"],),
    }
    if ring := own.get(key) or values_of(singles(kind))[:12]:
        return chance.choice(ring)
    ring = values_of(members(kind))[:9] if isinstance(kind, Several) or members(kind) else []
    return chance.sample(ring, min(len(ring), chance.randint(1, 3))) if ring else words[key]


def in_general(key):
    return re.sub(r"pieces\..*\.", "pieces.*.", key)


def random_game(chance, changes=5, unsaid=(), **wanted):
    """A built-in game with some words changed at random. A change that is refused is left out.

    Words that are `unsaid` come first, and it is given any `ending` or `way` that is wanted.
    """
    base = catalogue().find(chance.choice(BASES))
    words = words_of(base.build())
    recipe = recipe_of(words, None, "random", "Random")
    for slot in [*wanted, *[""] * changes]:
        endings = {"ending": ("ends.win", "ends.lose", "ends.draw"), "way": (".moves", ".takes")}
        keys = [
            k for k in words.applying() if k in words.labels and k.endswith(endings.get(slot, ""))
        ]
        fresh = [key for key in keys if in_general(key) in unsaid and key not in words]
        key = chance.choice(fresh or keys or ["ends.win"])
        value = value_for(key, words, chance)
        if slot and keys and isinstance(value, list):
            value[-1] = _phrase(wanted[slot], words, chance)
        with suppress(Flaw):
            changed = BoardDescription({key: value}, words)
            recipe, words = recipe_of(changed, None, "random", "Random"), changed
    return recipe.game
