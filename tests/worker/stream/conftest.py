import pytest

from tests.chaos.traffic import Traffic


@pytest.fixture
def traffic(deployment):
    return Traffic(deployment, seed=0, conversations=40)
