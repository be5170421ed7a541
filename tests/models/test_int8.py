"""On x86 without VNNI, ONNX Runtime's quick int8 product saturates; before 1.30 it did so even when told not to."""

import tomllib
from pathlib import Path

import numpy as np
import pytest
import torch
from packaging.requirements import Requirement

from turnstate.models.bundle import write_bundle
from turnstate.models.runtime import int8
from turnstate.models.runtime.cpu import SEVEN_BITS, Graphs
from turnstate.models.runtime.export import export, row_stage
from turnstate.models.runtime.int8 import load_weights, to_int8


@pytest.mark.parametrize("largest", [SEVEN_BITS, 127])  # earlier releases wrote all eight bits
def test_the_largest_weights_and_inputs_do_not_overflow(tmp_path, monkeypatch, largest):
    monkeypatch.setattr(int8, "SEVEN_BITS", largest)
    network, inputs = torch.nn.Sequential(torch.nn.Linear(64, 32, bias=False)), torch.ones(5, 64)
    torch.nn.init.ones_(network[0].weight)
    weights, graphs = export(to_int8(network, lambda: network(inputs)), {"sum": row_stage(lambda n, x: n(x), (64,))})
    (sums,) = Graphs(write_bundle(tmp_path, "open", {}, weights, graphs)).run("sum", inputs.numpy())
    np.testing.assert_allclose(sums, 64, rtol=1e-3)


def test_a_channel_far_larger_than_the_rest_does_not_drown_them(tmp_path):
    torch.manual_seed(0)
    network, inputs = torch.nn.Sequential(torch.nn.Linear(64, 32)), torch.randn(500, 64)
    inputs[:, 5] *= 100
    wanted, errors = network(inputs).detach(), []
    for outliers in (0, 1):
        small = to_int8(network, lambda: network(inputs), outliers)
        weights, graphs = export(small, {"sum": row_stage(lambda n, x: n(x), (64,))})
        (sums,) = Graphs(write_bundle(tmp_path / str(outliers), "open", {}, weights, graphs)).run("sum", inputs.numpy())
        errors.append(np.abs(sums - wanted.numpy()).mean())
    assert errors[1] < errors[0] / 10
    load_weights(network, weights)
    torch.testing.assert_close(network(inputs), wanted, atol=0.03, rtol=0)


def test_no_install_can_have_a_runtime_that_overflows():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (runtime,) = (one for one in map(Requirement, project["dependencies"]) if one.name == "onnxruntime")
    assert "1.29.9" not in runtime.specifier
