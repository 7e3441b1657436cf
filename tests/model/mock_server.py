"""An OpenAI-compatible server on loopback, whose every reply and fault is scripted."""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    text: str = ""
    deltas: list | None = None  # instead of the text, a word at a time
    status: int = 200
    finish: str | None = "stop"
    pause: float = 0
    raw: list = field(default_factory=list)  # sent after the deltas, as they are
    headers: dict = field(default_factory=dict)
    stall: bool = False  # then keep-alive comments until the client hangs up


@dataclass
class Request:
    headers: dict
    body: dict

    @property
    def prompt(self):
        return "\n\n".join(message["content"] for message in self.body["messages"])

    @property
    def fields(self):
        """Those of the JSON that is asked for."""
        return set(self.body.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("properties", ()))


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_arguments):
        pass

    def _whole(self, status, body, headers=()):
        self.send_response(status)
        for name in headers:
            self.send_header(name, headers[name])
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        key = self.server.owner.key
        if key and self.headers.get("Authorization") != f"Bearer {key}":
            return self._whole(401, {"error": {"message": "no key"}})
        self._whole(200, {"object": "list", "data": [{"id": "big"}, {"id": "small"}]})

    def do_POST(self):
        with suppress(OSError, ValueError):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request = Request({name.lower(): value for name, value in self.headers.items()}, body)
            if request.prompt.endswith('Say "ready".'):
                return self._stream(Reply("ready"))
            self.server.owner.requests.append(request)
            reply = self.server.owner.answer(request)
            if reply.status != 200:
                return self._whole(reply.status, {"error": {"message": reply.text or "scripted"}}, reply.headers)
            self._stream(reply)

    def _stream(self, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for delta in reply.deltas or [{"content": word} for word in re.findall(r"\s*\S+", reply.text)]:
            time.sleep(reply.pause)
            self._chunk({"delta": delta})
        for raw in reply.raw:
            self.wfile.write(raw.encode() + b"\n\n")
        for _beat in range(600 if reply.stall else 0):
            time.sleep(0.05)
            self.wfile.write(b": still here\n\n")
        if reply.finish:
            self._chunk({"delta": {}, "finish_reason": reply.finish})
            usage = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
            self.wfile.write(f"data: {json.dumps(usage)}\n\ndata: [DONE]\n\n".encode())

    def _chunk(self, choice):
        self.wfile.write(f"data: {json.dumps({'choices': [{'index': 0, **choice}]}, ensure_ascii=False)}\n\n".encode())


class MockServer:
    def __init__(self, answer=lambda request: Reply(status=500), key=None, port=0):
        self.answer, self.key, self.requests = answer, key, []
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self._server.shutdown()
        self._server.server_close()

    def says(self, text="", **more):
        self.answer = lambda request: Reply(text, **more)

    def decides(self, prose="The guard rubs his heel.", **reply):
        """`reply` for a structured job, `prose` for any other."""
        self.answer = lambda request: Reply(json.dumps(reply) if request.fields else prose)
