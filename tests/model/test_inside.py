"""A model inside gm. A stand-in for llama.cpp's binding serves the replies, and a mock hub the downloads."""

import hashlib
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from gm.base.errors import UserError
from gm.base.settings import load_settings
from gm.model.endpoint import chosen_endpoint, inside
from gm.model.inside import files
from gm.model.storyteller import ModelStoryteller
from tests.harness import run_gm

WEIGHTS = b"GGUF" + bytes(range(256)) * 400
BINDING = """
from types import SimpleNamespace as Plain
from tests.model.mock_server import MockServer, Reply

def CommonParams():
    return Plain(model=Plain(), sampling=Plain())

def Server(params):
    assert params.hostnames == ["127.0.0.1"] and len(params.api_keys[0]) > 30
    is_known = lambda request: request.headers["authorization"] == f"Bearer {params.api_keys[0]}"
    answer = lambda request: Reply("A till beeps.") if is_known(request) else Reply(status=401)
    return Plain(listening_address=MockServer(answer, port=params.port).__enter__().url)
"""


@pytest.fixture
def model_file(tmp_path):
    (tmp_path / "tiny.gguf").write_bytes(WEIGHTS)
    return tmp_path / "tiny.gguf"


@pytest.fixture
def binding(tmp_path, monkeypatch):
    (tmp_path / "xllamacpp.py").write_text(BINDING)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])]))


def test_a_file_tells_the_story_and_its_server_ends_even_after_a_kill(binding, model_file):
    command = [sys.executable, "-m", "gm", "alien", "--players", "Zorg", "--model", str(model_file), "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        print("1\ntake nothing\nsay 1 hello", file=game.stdin, flush=True)
        assert "A till beeps." in [game.stdout.readline() for _reply in range(4)][-1]
        children = psutil.Process(game.pid).children()
        game.kill()
    _gone, alive = psutil.wait_procs(children, 20)
    assert len(children) == 1 and all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_setup_saves_a_file_in_the_place_of_a_server(binding, model_file, server):
    server.says("Hello.")
    run_gm("model", "setup", "--model", "big", "--base-url", server.url)
    assert "It answers" in run_gm("model", "setup", lines=["0", f"'{model_file}'"]).stdout
    endpoint = chosen_endpoint(load_settings(), None, None)
    assert endpoint.is_inside and endpoint.model == str(model_file)


def test_a_server_may_name_its_model_by_a_file(server):
    assert not chosen_endpoint(load_settings(), "served.gguf", server.url).is_inside


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "can’t be read"), (b"<html>", "not a GGUF model"), (WEIGHTS, "won’t run")],
    ids=range(3),
)
def test_a_file_that_is_no_model_is_named_once_and_the_game_goes_on(start, tmp_path, content, cause):
    """With the real binding."""
    if content:
        (tmp_path / "odd.gguf").write_bytes(content)
    table = start("alien", "Zorg", "profile rookie", "take nothing")
    table.reopen(ModelStoryteller(inside(tmp_path / "odd.gguf")))
    first, second = table.type("What does he look like?"), table.type("What does she look like?")
    assert cause in first and "grey moustache" in first and "odd.gguf" not in second


def test_the_advice_and_the_refusal_follow_the_memory(monkeypatch, model_file):
    for gigabytes, size in ((2, "3B"), (8, "3B"), (16.5, "8B"), (64, "14B")):
        monkeypatch.setattr(files, "memory", lambda gigabytes=gigabytes: gigabytes * 1e9)
        assert files.advised().name.endswith(size)
    monkeypatch.setattr(files, "memory", lambda: 5e8)
    with pytest.raises(UserError, match=r"needs 0\.8 GB of memory"):
        files.check(model_file)


class Hub(BaseHTTPRequestHandler):
    def log_message(self, *_arguments):
        pass

    def do_HEAD(self, status=200, size=None):
        self.send_response(status)
        self.send_header("ETag", f'"{hashlib.sha256(WEIGHTS).hexdigest()}"')
        self.send_header("Content-Length", size or len(WEIGHTS))
        self.end_headers()

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:].partition("-")[0])
        self.server.starts.append(start)
        self.do_HEAD(206 if start else 200, len(WEIGHTS) - start)
        self.wfile.write(WEIGHTS[start:])


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as served:
        served.starts = []
        threading.Thread(target=served.serve_forever, daemon=True).start()
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda *_file: f"http://127.0.0.1:{served.server_port}/f")
        yield served
        served.shutdown()


def partly_downloaded(content):
    offer = files.offers()[0]
    offer.path.parent.mkdir(parents=True)
    offer.path.with_suffix(".part").write_bytes(content)
    return offer


def test_a_download_is_taken_up_where_it_stopped(hub):
    files.download(offer := partly_downloaded(WEIGHTS[:5000]))
    assert hub.starts == [5000] and offer.path.read_bytes() == WEIGHTS


def test_a_damaged_download_is_deleted_and_the_next_is_whole(hub):
    offer = partly_downloaded(b"rubbish")
    with pytest.raises(UserError, match="damaged"):
        files.download(offer)
    files.download(offer)
    assert offer.path.read_bytes() == WEIGHTS


def test_a_full_disk_is_named_before_anything_is_fetched(hub, monkeypatch):
    monkeypatch.setattr(files.shutil, "disk_usage", lambda folder: SimpleNamespace(free=10))
    with pytest.raises(UserError, match="GB more in"):
        files.download(files.offers()[0])
    assert not hub.starts


def test_a_hub_out_of_reach_keeps_what_has_come(monkeypatch):
    offer = partly_downloaded(WEIGHTS[:5000])
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda *_file: f"http://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(UserError, match="download stopped"):
            files.download(offer)
    assert offer.path.with_suffix(".part").stat().st_size == 5000
