import sys

import pytest

from turnstate import TurnstateError
from turnstate.models.runtime import devices


@pytest.fixture(autouse=True)
def without_torch(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    devices._say_gpu_is_unused.cache_clear()


def test_asking_for_a_gpu_names_the_extra():
    with pytest.raises(TurnstateError, match=r"--device cuda:1 needs the `gpu` extra"):
        devices.uses_gpu("cuda:1")


@pytest.mark.parametrize(("driver", "device", "notes"), [(True, "auto", 1), (True, "cpu", 0), (False, "auto", 0)])
def test_a_gpu_that_goes_unused_is_mentioned_once(monkeypatch, caplog, driver, device, notes):
    monkeypatch.setattr(devices, "_has_driver", lambda: driver)
    assert [devices.uses_gpu(device) for _ in range(2)] == [False, False]
    assert caplog.text.count("turnstate[gpu]") == notes
