"""On x86 without VNNI, ONNX Runtime's quick int8 product saturates; before 1.30 it did so even when told not to."""

import tomllib
from pathlib import Path

import numpy as np
import torch
from packaging.requirements import Requirement

from turnstate.models.bundle import write_bundle
from turnstate.models.runtime.cpu import Graphs
from turnstate.models.runtime.export import export, row_stage
from turnstate.models.runtime.int8 import to_int8


def test_the_largest_weights_and_inputs_do_not_overflow(tmp_path):
    network, inputs = torch.nn.Sequential(torch.nn.Linear(64, 32, bias=False)), torch.ones(5, 64)
    torch.nn.init.ones_(network[0].weight)
    weights, graphs = export(to_int8(network, lambda: network(inputs)), {"sum": row_stage(lambda n, x: n(x), (64,))})
    (sums,) = Graphs(write_bundle(tmp_path, "open", {}, weights, graphs)).run("sum", inputs.numpy())
    np.testing.assert_allclose(sums, 64, rtol=1e-3)


def test_no_install_can_have_a_runtime_that_overflows():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (runtime,) = (one for one in map(Requirement, project["dependencies"]) if one.name == "onnxruntime")
    assert "1.29.9" not in runtime.specifier
