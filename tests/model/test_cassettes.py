"""The wire, against what a real server really sent: llama.cpp with SmolLM3-3B and a context of 8,192 tokens.

The messages are written here, so no prompt or game text can outdate a recording. To record again, serve that model on
127.0.0.1:8080 and run: pytest tests/model/test_cassettes.py --record-mode=rewrite
"""

import asyncio
import json
import re
from pathlib import Path

import pytest

from gm.model.endpoint import Endpoint
from gm.model.wire import ModelFailure, Usage, Wire

ENDPOINT = Endpoint("smollm3-3b", "http://127.0.0.1:8080/v1", patience=600)
FOLDER = Path(__file__).parent / "cassettes" / "test_cassettes"
SCHEMA = {
    "type": "object",
    "properties": {"choice": {"enum": [1, 2]}, "animal": {"type": "string", "maxLength": 12}},
    "required": ["choice", "animal"],
    "additionalProperties": False,
}


def without_headers(request):
    request.headers = {}
    return request


def without_local_details(response):
    """llama.cpp names a model by the path of its file."""
    response["body"]["string"] = re.sub(rb'"model":"[^"]*/', b'"model":"', response["body"]["string"])
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() == "content-type"}
    return response


@pytest.fixture
def vcr_config():
    return {
        "match_on": ["method", "uri", "body"],
        "before_record_request": without_headers,
        "before_record_response": without_local_details,
    }


def chunks_of(request, schema=None):
    async def stream():
        wire = Wire(ENDPOINT)
        messages = [{"role": "system", "content": "/no_think"}, {"role": "user", "content": request}]
        try:
            return [chunk async for chunk in wire.stream(messages, Usage(), schema)]
        finally:
            await wire.close()

    return asyncio.run(stream())


@pytest.mark.vcr
def test_prose_comes_in_pieces_with_its_accents():
    chunks = chunks_of("Recopie exactement, sans rien ajouter : Gérard goûte un éclair à la crème.")
    assert len(chunks) > 5 and "Gérard goûte un éclair à la crème" in "".join(chunks)


@pytest.mark.vcr
def test_a_schema_is_obeyed():
    assert json.loads("".join(chunks_of("Pick 1 or 2, and an animal. Reply in JSON.", SCHEMA))).keys() == {
        "choice",
        "animal",
    }


@pytest.mark.vcr
def test_a_prompt_that_overflows_gets_the_servers_reason():
    with pytest.raises(ModelFailure, match="exceeds the available context"):
        chunks_of("1 2 " * 2500)


def test_cassettes_hold_no_request_header():
    recorded = [path.read_text("utf-8").lower() for path in FOLDER.glob("*.yaml")]
    assert recorded and not any("authorization" in text or "user-agent" in text for text in recorded)
