"""A game served on loopback, driven through --json, whose clock moves only on `wait`."""

import json
import re
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.harness import GM


class Host:
    def __init__(self, *arguments, phones=True, web=False):
        ways = ["--phones", "--host", "127.0.0.1"] * phones + ["--web"] * web
        command = [*GM, *arguments, *ways, "--json"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.last = json.loads(self.process.stdout.readline())
        addresses = re.findall(r"http://\S+", self.last["text"])
        self.table, self.url = addresses[0], addresses[-1]

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.last = json.loads(self.process.stdout.readline())
        return self.last

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.stdin.close()
        assert self.process.wait(20) == 0
        self.process.stdout.close()


class Page:
    """What a browser would send, without the browser."""

    def __init__(self, url, seat=None):
        self.address, self.cookie, self.taps = urlsplit(url), "", 0
        self.cookie = self.request("GET", "").getheader("set-cookie").split(";")[0]
        if seat:
            assert self.post("sit", seat=seat) == {}

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection(self.address.netloc, timeout=20)
        headers = {"Cookie": self.cookie, "Content-Type": "application/json", "Connection": "close"} | headers
        connection.request(method, self.address.path + path, body, headers)
        return connection.getresponse()

    def post(self, does, id=None, **body):
        self.taps += 1
        with self.request("POST", "/act", json.dumps({"id": id or str(self.taps), "does": does, **body})) as response:
            return json.loads(response.read())

    def type(self, line, **more):
        """The refusal, if any."""
        return self.post("type", line=line, **more).get("notice")

    def updates(self):
        with self.request("GET", "/events") as stream:
            yield from (json.loads(row[6:]) for row in stream if row.startswith(b"data: "))

    def reloaded(self):
        return next(self.updates())

    def everything(self):
        update = self.reloaded()
        return "".join(
            (update["panel"], update["ask"], update["look"], *(entry["html"] for entry in update["entries"]))
        )
