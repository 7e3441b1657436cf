"""No request before a model is chosen, and a key only to the server that it belongs to."""

import json
import sys

import pytest

from gm.base.errors import UserError
from gm.base.settings import Settings, load_settings
from gm.model.endpoint import chosen_endpoint, key_for, normalised, providers, store_key
from tests.harness import json_lines, run_gm
from tests.model.mock_server import MockServer, Reply

PLAY = ["", "", "take nothing", "peaceful 2 = 6"]
SECRETS = {
    name: f"secret-{name}"
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY", "MISTRAL_API_KEY")
}


def test_no_request_is_made_until_a_model_is_chosen(server):
    run_gm("alien", lines=PLAY, OPENAI_BASE_URL=server.url, **SECRETS)
    run_gm("alien", "--model", "m", "--base-url", server.url, "--no-model", lines=PLAY)
    assert server.requests == [] and chosen_endpoint(Settings(), None, None) is None


def test_nothing_of_openais_goes_to_another_server(server):
    run_gm(
        "alien",
        "--model",
        "m",
        "--base-url",
        server.url,
        lines=PLAY,
        OPENAI_CUSTOM_HEADERS="X-Key: secret-x",
        **SECRETS,
    )
    assert server.requests and "secret" not in str([request.headers for request in server.requests])


def test_each_presets_key_goes_to_that_provider_alone(monkeypatch):
    keyed = [provider for provider in providers().values() if provider.key_variable]
    for provider in keyed:
        monkeypatch.setenv(provider.key_variable, provider.name)
    assert [key_for(provider.base_url) for provider in keyed] == [provider.name for provider in keyed]
    assert len(keyed) == 7
    for url in ("http://api.openai.com/v1", "https://api.openai.com.example/v1", providers()["ollama"].base_url):
        assert key_for(normalised(url)) == ""
    monkeypatch.setenv("OPENAI_BASE_URL", "https://proxy.example/v1")
    assert (key_for("https://proxy.example/v1"), key_for(providers()["openai"].base_url)) == ("OpenAI", "")


def test_a_key_is_in_no_save_export_or_message(server, home):
    store_key(server.url, "secret-key")
    server.says("Bad key secret-key", status=400)
    played = run_gm("alien", "--model", "m", "--base-url", server.url, lines=[*PLAY, "model", "model prompt"])
    assert server.requests[0].headers["authorization"] == "Bearer secret-key" and "Bad key …" in played.stdout
    kept = [path.read_bytes().decode("latin-1") for path in home.rglob("*.*") if path.name != "keys.json"]
    assert "secret-key" not in "".join(
        [played.stdout, played.stderr, run_gm("export", "--format", "json").stdout, *kept]
    )


def test_a_local_server_is_reached_without_the_proxy(server):
    with MockServer() as proxy:
        variables = dict.fromkeys(("HTTP_PROXY", "http_proxy"), proxy.url) | {"NO_PROXY": "", "no_proxy": ""}
        run_gm("alien", "--model", "m", "--base-url", server.url, lines=PLAY, **variables)
    assert server.requests and not proxy.requests


def test_only_an_address_at_home_defaults_to_plain_http():
    assert normalised("llm.example:8443") == "https://llm.example:8443/v1"
    assert normalised("[2001:db8::1]:8443") == "https://[2001:db8::1]:8443/v1"
    assert normalised("[::1]:8080") == "http://[::1]:8080/v1"
    assert normalised("192.168.1.20:8080") == "http://192.168.1.20:8080/v1"


@pytest.mark.parametrize(
    "typed", ["localhost:11434", " http://LOCALHOST:11434/v1/ ", "http://localhost:11434/v1/chat/completions"]
)
def test_addresses_as_people_paste_them(typed):
    assert normalised(typed) == "http://localhost:11434/v1"


@pytest.mark.parametrize(
    "typed", ["ftp://x", "http://me:pass@x/v1", "http://x/v1?key=1", "http://x:port", "", "two words"]
)
def test_bad_addresses(typed):
    with pytest.raises(UserError, match="address looks like"):
        normalised(typed)


def test_setup_lists_tries_and_saves(home):
    home.mkdir()
    (home / "settings.toml").write_text('# mine\nlang = "en"\n')
    with MockServer(lambda request: Reply("A till beeps twice."), key="secret-key") as server:
        done = run_gm("model", "setup", lines=[server.url, "secret-key", "sma", ""])
        assert "2  small" in done.stdout and load_settings().model.name == "small"
        assert "A till beeps twice." in run_gm("alien", lines=PLAY).stdout
    settings = (home / "settings.toml").read_text()
    assert settings.startswith("# mine") and "secret-key" not in settings + done.stdout
    assert json.loads((home / "keys.json").read_text()) == {server.url: "secret-key"}
    assert sys.platform == "win32" or (home / "keys.json").stat().st_mode & 0o077 == 0


def test_a_failed_setup_saves_nothing(server, home):
    done = run_gm("model", "setup", "--model", "m", "--base-url", server.url)
    assert done.returncode == 1 and "Nothing was changed" in done.stderr and not home.exists()


def test_check_reports_each_job_in_both_languages(server):
    server.says("The guard lowers his flask and looks at you.")
    (rows,) = json_lines(run_gm("model", "check", "--json", "--model", "m", "--base-url", server.url))
    by_job = {(row["lang"], row["job"]): row for row in rows}
    assert by_job["en", "alien_outcome"]["valid"] and by_job["en", "alien_outcome"]["first_words"] is not None
    assert by_job["fr", "alien_outcome"]["wrong_language"] and not by_job["en", "alien_division"]["valid"]
    assert all(row["valid"] or row["failure"] for row in rows)
