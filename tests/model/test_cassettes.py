"""Each job against what a real server really sent: llama.cpp with SmolLM2-360M-Instruct.

To record again, serve that model on 127.0.0.1:8080 and run:
pytest tests/model/test_cassettes.py --record-mode=rewrite --rewrite
"""

import asyncio
from pathlib import Path

import pytest

from gm.model.check import TRIALS, run_trial
from gm.model.endpoint import Endpoint

ENDPOINT = Endpoint("smollm2-360M", "http://127.0.0.1:8080/v1", patience=600)
FOLDER = Path(__file__).parent / "cassettes" / "test_cassettes"


def without_headers(request):
    request.headers = {}
    return request


def with_content_type_only(response):
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() == "content-type"}
    return response


@pytest.fixture
def vcr_config():
    return {
        "match_on": ["method", "uri", "body"],
        "before_record_request": without_headers,
        "before_record_response": with_content_type_only,
    }


@pytest.mark.vcr
@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.job)
def test_replay(trial, matches_file):
    calls, seen = asyncio.run(run_trial(ENDPOINT, trial))
    assert calls[0].job == trial.job and calls[0].reply, "the prompt has changed: record again"
    matches_file(FOLDER / f"{trial.job}.txt", seen + "\n")


def test_cassettes_hold_no_request_header():
    recorded = [path.read_text("utf-8").lower() for path in FOLDER.glob("*.yaml")]
    assert len(recorded) == len(TRIALS) and not any(
        "authorization" in text or "user-agent" in text for text in recorded
    )
