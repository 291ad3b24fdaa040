"""Hosted tables on this machine, and guests who speak HTTP to them."""

import http.client
import json
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlsplit


def seats(*kinds):
    return [f"--seat={kind}" for kind in kinds]


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


class Guest:
    def __init__(self, link, language="en"):
        self.link, self.language, parts = link, language, urlsplit(link)
        self.address, self.path = ("127.0.0.1", parts.port), parts.path

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(*self.address, timeout=60)
        try:
            connection.request(method, path, body, {"Accept-Language": self.language, **headers})
            response = connection.getresponse()
            return Answer(response.status, response.read(), dict(response.headers))
        finally:
            connection.close()

    def get(self, route):
        return self.send("GET", f"{self.path}/{route}")

    def post(self, route, **fields):
        return self.send("POST", f"{self.path}/{route}", json.dumps(fields))

    def do(self, route, **fields):
        """Post for the present turn."""
        return self.post(route, turn=self.frame()["turn"], **fields)

    def frame(self):
        answer = self.get("frame")
        assert answer.status == 200, answer
        return answer.json

    def wait(self, done):
        deadline = time.monotonic() + 90
        while not done(frame := self.frame()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)
        return frame

    def play(self, move=None):
        frame = self.wait(lambda frame: frame["legal"])
        answer = self.post("move", turn=frame["turn"], move=move or frame["legal"][0])
        assert answer.status == 200, answer

    def connect(self, sending=b""):
        connection = socket.create_connection(self.address, timeout=60)
        connection.sendall(sending)
        return connection

    def stream(self):
        return self.connect(f"GET {self.path}/events HTTP/1.0\r\n\r\n".encode())


def frames_from(stream):
    with stream.makefile("rb") as lines:
        yield from (json.loads(line[6:]) for line in lines if line.startswith(b"data: {"))


class Hosted:
    """`parlour host`, in a process of its own."""

    def __init__(self, *arguments):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - `close` does it
        command = [sys.executable, "-m", "parlour_cli", "host", *map(str, arguments), "--json"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._errors)
        first = self.process.stdout.readline()
        assert first, self.errors
        self.said = json.loads(first)
        self.guests = {int(seat): Guest(link) for seat, link in self.said["links"].items()}
        self.watcher = Guest(self.said["watch"])

    def __getitem__(self, seat):
        return self.guests[seat]

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.process.terminate()
        self.process.wait(60)
        self.process.stdout.close()
        self._errors.close()


def meanwhile(serve, act, *arguments, **named):
    """What a guest gets from a host in this process, which is served until then."""
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(act, *arguments, **named)
        while not done.done():
            serve()
    serve()
    return done.result()


class Served:
    """The launcher, in this process. It answers only while `do` waits."""

    def __init__(self):
        from parlour.shell import Home
        from parlour_web.launcher.server import Launcher

        self.launcher = Launcher(Home())
        self.owner = Guest(self.launcher.link)

    def do(self, *act, **named):
        return meanwhile(lambda: self.launcher.preside(0.002), *act, **named)

    def table(self, route="start", **fields):
        """The owner's link to a table. Like all requests, call it within `do`."""
        answer = self.owner.post(route, **fields)
        assert answer.status == 200, answer
        return Guest(f"{self.launcher.origin}/{answer.json['table']}")

    def close(self):
        self.launcher.close()
        self.launcher.home.close()
