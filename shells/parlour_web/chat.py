"""What the people at a table say to each other. It is never saved, and watchers never get it."""

from collections import deque
from typing import NamedTuple

from parlour import BadInput
from parlour.shell.words import plain

LENGTH, KEPT = 200, 30  # characters in a remark, and remarks


class Remark(NamedTuple):
    number: int  # from 1
    name: str
    text: str


class Chat:
    def __init__(self) -> None:
        self.remarks: deque[Remark] = deque(maxlen=KEPT)
        self.count = 0

    def add(self, name: str, text: str) -> None:
        text = text.strip()
        if not 0 < len(text) <= LENGTH or plain(text) != text:
            raise BadInput("a message is one line, of 1 to {most} characters", most=LENGTH)
        self.count += 1
        self.remarks.append(Remark(self.count, name, text))
