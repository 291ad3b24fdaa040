"""Migrating the games that were stored under a bare id, before export 6 and database 4.

No mod could take these ids then, so each can only mean the built-in game.
"""

import attrs

from parlour._catalogue.ids import DISTRIBUTION, STANDARD
from parlour._play.record import Record

_IDS = """
    american-canister bastion beleaguered-castle british-canister canister castle-mount
    castle-of-indolence castles-end chessboard citadel crazy-eights draughts exiled-kings
    fastness fortress freecell hex klondike lancelot lancelot-board-edition lasker lightweight
    morphy palace penelopes-web selective-castle siegecraft streets-and-alleys stronghold
    ten-by-one
""".split()  # noqa: SIM905
_AMONG = f"IN {tuple(_IDS)}"
_PLUGIN = f"CASE WHEN json_extract(record, '$.game') {_AMONG} THEN '{DISTRIBUTION}' END"

# A damaged record is left as it is.
GIVE_KEYS = f"""
    UPDATE games SET record = json_set(
        record,
        '$.base', '{STANDARD}' || json_extract(record, '$.base'),
        '$.plugin', coalesce({_PLUGIN}, json_extract(record, '$.plugin'), '')
    ) WHERE CASE WHEN typeof(record) = 'text' AND json_valid(record) THEN
        json_extract(record, '$.base') {_AMONG}
    END
""" + "".join(
    f"; UPDATE OR IGNORE {table} SET game = '{STANDARD}' || game WHERE game {_AMONG}"
    for table in ("results", "setups", "forms", "helped")
)


def with_keys(record: Record) -> Record:
    if record.base not in _IDS:
        return record
    plugin = DISTRIBUTION if record.game in _IDS else record.plugin
    return attrs.evolve(record, base=STANDARD + record.base, plugin=plugin)
