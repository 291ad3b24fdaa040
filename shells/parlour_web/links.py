"""A table's links, and the file that brings them back."""

import json
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from parlour.shell import Home, write_text
from parlour.shell.words import say

WATCH = "watch"
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def is_same(given: str, own: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), own.encode())


class Links:
    """`tokens` are by seat, with None for watching. `lead` is how far `turn` is past the moves."""

    def __init__(self, home: Home) -> None:
        self._home, self._number = home, 0
        self.tokens: dict[int | None, str] = {}
        self.lead = self.port = 0
        self.request: object = None  # one that is open, as JSON data

    def renew(self, seat: int | None) -> None:
        self.tokens[seat] = new_token()

    def seats_of(self, token: str) -> Iterator[int | None]:
        """Every link is compared whole, so the time taken says nothing of any."""
        same = [is_same(token, own) for own in self.tokens.values()]
        return (seat for seat, matched in zip(self.tokens, same, strict=True) if matched)

    def load(self, number: int) -> None:
        match _read(self._home, number):
            case None | {"next": int()}:
                return
            case {
                "version": 1,
                "links": dict(links),
                "lead": int(lead),
                "port": int(port),
                **more,
            } if _are_sound(links) and 0 <= port < 2**16:
                self.tokens = {None if s == WATCH else int(s): links[s] for s in links}
                self.lead, self.port, self._number = lead, port, number
                self.request = more.get("request")
            case _:
                words = say(
                    "{path} cannot be read, so the guests have new links.",
                    path=_file(self._home, number),
                )
                self._home.tell(words)

    def save(self, number: int) -> None:
        links = {WATCH if seat is None else seat: token for seat, token in self.tokens.items()}
        asked = {"request": self.request} if self.request else {}
        self._write(number, {"links": links, "lead": self.lead, "port": self.port, **asked})
        if self._number not in (0, number):
            self._write(self._number, {"next": number})
        self._number = number

    def _write(self, number: int, kept: Mapping[str, object]) -> None:
        file = _file(self._home, number)
        with suppress(OSError):  # writing will say what is wrong
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_text(file, json.dumps({"version": 1, **kept}))


def latest_game(home: Home, number: int) -> int:
    """The game that a table has gone on to from this one, by rematches."""
    match _read(home, number):
        case {"next": int(later)} if later > number and _file(home, later).exists():
            return latest_game(home, later)
    return number


def _file(home: Home, number: int) -> Path:
    return home.folder / "tables" / f"{number}.json"


def _read(home: Home, number: int) -> object:
    try:
        return json.loads(_file(home, number).read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValueError, RecursionError):
        return {}


def _are_sound(links: dict[str, object]) -> bool:
    return all(
        re.fullmatch(rf"{WATCH}|[0-9]{{1,3}}", seat) and _TOKEN.fullmatch(str(token))
        for seat, token in links.items()
    ) and all(isinstance(token, str) for token in links.values())
