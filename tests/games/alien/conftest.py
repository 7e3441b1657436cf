import pytest


@pytest.fixture
def shop(start):
    return start("alien", "Zorg", "profile rookie", "take nothing")
