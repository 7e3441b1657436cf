"""`python -m tools.benchmarks.against_chat SERVER LANG LINES [RULE_SHEET]`: gm and plain chat, on one llama.cpp.

SERVER is such as http://127.0.0.1:8080. Both sides go through a proxy that keeps every request. Each has its opening
read before the clock starts, and the player reads for five seconds after every reply and every read-back.
"""

import asyncio
import json
import os
import sys
import tempfile
import threading
import time
from contextlib import aclosing, closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from gm.base.language import language, set_language
from gm.cli.games import game_of, sit_at
from gm.model.endpoint import Endpoint
from gm.model.storyteller import ModelStoryteller
from gm.model.wire import Usage, Wire
from gm.protocol.actions import Action
from gm.saves.save import Save
from gm.session.game import Setup
from gm.session.session import Session

READING_SECONDS = 5
CHAT_ROLE = {
    "en": "You are the game master of this role-playing game. I play Zorg.",
    "fr": "Tu es le meneur de ce jeu de rôle. Je joue Zorg. Réponds en français.",
}
CHAT_CHARACTERS = 11_000  # of history, so that it fits a context of 8,192 tokens beside the rule sheet


def post(url, body):
    return urlopen(Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"}))


class Proxy(BaseHTTPRequestHandler):
    def log_message(self, *_arguments):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        with suppress(OSError), post(self.server.target + self.path, body) as reply:
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for row in reply:
                self.wfile.write(row)


def prompt_tokens(target, request):
    prompt = json.load(post(f"{target}/apply-template", request))["prompt"]
    return len(json.load(post(f"{target}/tokenize", {"content": prompt, "parse_special": True}))["tokens"])


class Screen:
    live = False

    def __init__(self):
        self.blocks, self.first_words = [], None

    def show(self, blocks):
        self.blocks += blocks
        for block in blocks:
            if block.text and block.family != "board":
                print(f"  [{block.kind}] {block.text}")

    def stream(self, words):
        self.first_words = self.first_words or time.perf_counter()
        print("  »", words, flush=True)


async def timed(session, screen, line):
    """Seconds to the first words and to the end, and whether the model's text was used throughout."""
    print(">", line)
    screen.blocks, screen.first_words, started = [], None, time.perf_counter()
    await session.submit(Action(line))
    waits = (screen.first_words or time.perf_counter()) - started, time.perf_counter() - started
    print(f"  ({waits[0]:.1f} s, {waits[1]:.1f} s)", flush=True)
    is_the_models = screen.first_words is not None and not any(block.kind == "warning" for block in screen.blocks)
    await asyncio.sleep(READING_SECONDS)
    return (*waits, is_the_models)


async def with_gm(url, lines, folder):
    screen, teller = Screen(), ModelStoryteller(Endpoint("model", url))
    world = game_of("alien").begin(Setup(seed=int(os.environ.get("SEED") or time.time()), players=("Zorg",)))
    with closing(Save(folder / "game", new=("alien", language(), world))) as save:
        session = Session(sit_at(save, teller), screen)
        for line in ("profile strategist", "take nothing"):
            await session.submit(Action(line))
        opening = "\n".join(block.text for block in screen.blocks if block.kind == "prose")
        await teller.settle()
        turns = []
        for line in lines:
            first, whole, is_the_models = await timed(session, screen, line)
            question = session.sitting.seats.question()
            if is_a_move := bool(question and question.confirms):
                first, after_the_yes, is_the_models = await timed(session, screen, "")
                whole += after_the_yes
            turns.append((is_a_move, first, whole, is_the_models))
        await session.close()
    return opening, turns


async def with_chat(url, lines, sheet, opening):
    wire, waits = Wire(Endpoint("model", url)), []
    start = [
        {"role": "system", "content": f"{CHAT_ROLE[language()]}\n\n{sheet}"},
        {"role": "user", "content": "Go."},
        {"role": "assistant", "content": opening},
    ]
    async with aclosing(wire.stream([*start, {"role": "user", "content": "?"}], Usage())) as chunks:
        await anext(chunks)
    history = []
    for line in lines:
        history.append({"role": "user", "content": line})
        if sum(len(message["content"]) for message in history) > CHAT_CHARACTERS:
            history = history[-5:]
        started = time.perf_counter()
        reply = "".join([chunk async for chunk in wire.stream([*start, *history], Usage())])
        waits.append(time.perf_counter() - started)
        history.append({"role": "assistant", "content": reply})
        print(f"> {line}\n  {reply}\n  ({waits[-1]:.1f} s)", flush=True)
        await asyncio.sleep(READING_SECONDS)
    await wire.close()
    return waits


async def main(target, lines, sheet, folder):
    proxy = ThreadingHTTPServer(("127.0.0.1", 0), Proxy)
    proxy.target, proxy.requests = target, []
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{proxy.server_port}/v1"
    opening, turns = await with_gm(url, lines, folder)
    for name, wanted in (("a free line", False), ("a yes", True)):
        waits = [first for is_a_move, first, _whole, is_told in turns if is_a_move == wanted and is_told]
        print(f"First words after {name}: median {median(waits or [0]):.1f} s, of {len(waits)}")
    told = [index for index, turn in enumerate(turns) if turn[3]]
    print(f"Wholly the model's: {len(told)} of {len(turns)} lines")
    sides = {"gm": (list(proxy.requests), [turn[2] for turn in turns])}
    if sheet:
        proxy.requests.clear()
        waits = await with_chat(url, lines, sheet, opening)
        sides["chat"] = (proxy.requests, waits)
    for name, (requests, waits) in sides.items():
        tokens = sum(prompt_tokens(target, request) for request in requests)
        waited = f"{sum(waits[index] for index in told):.0f} s waited on those lines, {sum(waits):.0f} s on all"
        print(f"{name}: {len(requests)} requests, {tokens} prompt tokens; {waited}")


if __name__ == "__main__":
    server, lang, lines_file, *sheet_file = sys.argv[1:]
    set_language(lang)
    with tempfile.TemporaryDirectory() as os.environ["GM_HOME"]:
        rule_sheet = Path(sheet_file[0]).read_text("utf-8") if sheet_file else ""
        typed = Path(lines_file).read_text("utf-8").splitlines()
        asyncio.run(main(server, typed, rule_sheet, Path(os.environ["GM_HOME"])))
