"""What it takes to keep one."""

from parlour._store.filters import Sieve
from parlour._store.history import Saved
from parlour._store.record_files import FiledGame, games_in, read_export, suffixes_for, write_export
from parlour._store.settings import Settings
