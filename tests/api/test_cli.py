import sys
import tomllib

import pytest

from tests.support.deployment import ROOT
from turnstate.cli import main


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["turnstate", *arguments])
    with pytest.raises(SystemExit) as exit:
        main()
    return exit.value.code


def test_version(monkeypatch, capsys):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert (run(monkeypatch, "--version"), capsys.readouterr().out) == (0, f"turnstate {version}\n")


@pytest.mark.parametrize("missing", ["torch", "onnxscript"])
def test_training_names_its_extra_before_it_starts(monkeypatch, tmp_path, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    assert "turnstate[train]" in run(monkeypatch, "train", "absent.jsonl", "--out", str(tmp_path))
