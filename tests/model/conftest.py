import pytest

from gm.model.endpoint import Endpoint
from gm.model.storyteller import ModelStoryteller
from tests.model.mock_server import MockServer


@pytest.fixture
def server():
    with MockServer() as running:
        yield running


@pytest.fixture
def with_model(start, server):
    """Types the lines with the built-in tables, then carries on with the mock as model."""

    def open_game(kind, *lines, patience=5, context=4096, **setup):
        table = start(kind, *lines, **setup)
        table.reopen(ModelStoryteller(Endpoint("mock", server.url, context, patience)))
        return table

    return open_game


@pytest.fixture
def shop(with_model):
    return lambda **more: with_model("alien", "Zorg", "profile rookie", "take nothing", **more)
