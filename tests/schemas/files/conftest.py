import pytest

from tests.support.logs import save


@pytest.fixture
def saved(tmp_path):
    return lambda content, name="log": save(tmp_path / name, content)
