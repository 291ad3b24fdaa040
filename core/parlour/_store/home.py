"""The player's home, as a shell uses it."""

from contextlib import suppress
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import home
from parlour._store.database import Database
from parlour._store.history import History
from parlour._store.settings import load_settings, save_settings


class Home:
    def __init__(self) -> None:
        self._notices: list[str] = []
        self.settings_file = home() / "settings.toml"
        self.settings = load_settings(self.settings_file, self.tell)
        self.history = History(Database(home() / "games.sqlite", self.tell))

    def notices(self) -> list[str]:
        """What the player has not yet been told."""
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return notices

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def change(self, **settings: Any) -> None:
        """Change settings now, and for next time if the file can be written."""
        self.settings = attrs.evolve(self.settings, **settings)
        try:
            save_settings(self.settings_file, settings, self.tell)
        except BadInput as error:
            self.tell(f"The setting applies only for now: {error}.")

    def close(self) -> None:
        """Leave a settings file to edit, if anything was ever played here."""
        self.history.database.close()
        with suppress(BadInput, OSError):
            if self.history.database.path.exists() and not self.settings_file.exists():
                save_settings(self.settings_file, {}, self.tell)
