"""Which words make a difference to a board game, given its other words."""

from parlour.kit._language.description import Description

_EVERY_GAME = (
    *("board", "players", "sides", "ends.", "look.colours", "look.emblems", "choices"),
    *("rulings", "file_tag"),
)
_OF_A_RACE = (
    "race.",
    "turn.again",
    "teams",
    "facing",
    "cells.only",
    "regions",
    "look.board",
    "look.marks",
    "look.picture",
)


def family_of(words: Description) -> str:
    """Pits and tracks have rules of their own: `sowing` and `race`. The rest are of `pieces`."""
    if words["board"].startswith("pits"):
        return "sowing"
    return "race" if words["race.track"] or words["board"].startswith("track") else "pieces"


def applying(words: Description) -> list[str]:
    keys = [key for key in words.words if key not in words["choices"] or key not in words["gaps"]]
    keys = [key for key in keys if key in words or not key.endswith(".picture")]
    if (family := family_of(words)) != "pieces":
        own = (
            ("sowing.", "turn.pass", "look.picture")
            if family == "sowing"
            else (*_OF_A_RACE, "look.homes")
        )
        return [key for key in keys if key.startswith((*_EVERY_GAME, *own))]
    by, kinds = words["captures.by"], words["kinds"]

    def any_piece(word: str) -> bool:
        return any(f"pieces.{kind}.{word}" in words for kind in kinds)

    captures = bool(by) or any_piece("takes")
    moves = any_piece("moves") or any_piece("takes")
    places = not moves or any_piece("hand") or words["captures.fate"] == "kept"
    needs = {key: places for key in keys if key.startswith("placing.")}
    needs |= {key: captures for key in keys if key.startswith("captures.") and key != "captures.by"}
    needs |= {key: False for key in keys if key.startswith(("sowing.", "race."))}
    needs |= {
        "teams": words["players"] > 3,
        "placing.first": places and moves,
        "placing.captures": places and moves and bool(by),
        "placing.pop_out": words["placing.falls"],
        "placing.suicide": "enclosing" in by,
        "captures.priority": words["captures.compulsory"] is not False,
        "captures.lifted": moves and words["captures.chain"] is True,
        "captures.flank": "flanking" in by,
        "captures.hostile": "flanking" in by,
        "captures.lead": "leads" in by,
        "captures.mill": "mills" in by,
        "turn.again": captures,
        "turn.swap": places and words["players"] == 2,
        "turn.no_checks": any_piece("royal"),
        "ends.fewest_wins": words["ends.count"] != "nothing",
        "ends.komi": words["ends.count"] != "nothing",
        "look.characters": any_piece("character"),
        "look.sword": words["placing.swords"] > 0,
    }
    for kind in kinds:
        said = {key.rpartition(".")[2] for key in words if key.startswith(f"pieces.{kind}.")}
        goes, royal = bool(said & {"moves", "takes"}), "royal" in said
        own_needs = dict.fromkeys(("placed_on", "per_file"), places)
        own_needs |= dict.fromkeys(("keeps_to", "en_passant", "promotes_to", "shoots"), goes)
        own_needs |= dict.fromkeys(("promotes_in", "promotion"), "promotes_to" in said)
        own_needs |= dict.fromkeys(("spares", "safe_in"), captures)
        own_needs |= {
            "drops_mate": places and any_piece("royal"),
            "apart": royal,
            "castles_to": "castles_with" in said,
            "guarded_in": "flanking" in by,
            "survives_blasts": "explosion" in by,
            "character": words["look.pieces"] in ("discs", "wedges"),
        }
        needs |= {f"pieces.{kind}.{word}": needed for word, needed in own_needs.items()}
    return [key for key in keys if needs.get(key, True)]
