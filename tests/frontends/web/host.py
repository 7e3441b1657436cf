"""A game served on loopback, driven through --json, whose clock moves only on `wait`."""

import json
import re
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.harness import GM


class Host:
    def __init__(self, *arguments):
        command = [*GM, *arguments, "--phones", "--host", "127.0.0.1", "--json"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.last = json.loads(self.process.stdout.readline())
        self.url = re.search(r"http://\S+", self.last["text"])[0]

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


class Phone:
    """What a browser would send, without the browser."""

    def __init__(self, url):
        self.address, self.cookie, self.taps = urlsplit(url), "", 0
        self.cookie = self.request("GET", "").getheader("set-cookie").split(";")[0]

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection(self.address.netloc, timeout=20)
        headers = {"Cookie": self.cookie, "Content-Type": "application/json", "Connection": "close"} | headers
        connection.request(method, path if path.startswith("//") else self.address.path + path, body, headers)
        return connection.getresponse()

    def post(self, path, **body):
        with self.request("POST", path, json.dumps(body)) as response:
            return json.loads(response.read())

    def tap(self, line, id=None):
        self.taps += 1
        return self.post("/act", id=id or str(self.taps), line=line)

    def updates(self):
        with self.request("GET", "/events") as stream:
            yield from (json.loads(row[6:]) for row in stream if row.startswith(b"data: "))

    def page(self):
        return next(self.updates())["html"]

    def lines(self):
        return re.findall(r'data-line="(.*?)"', self.page())
