"""Runs the commands of docs/own-tracker.md."""

import re
import shlex
import subprocess
import sys

from typer.testing import CliRunner

from tests.support.deployment import ROOT
from turnstate.cli import app
from turnstate.models.datasets import read_dialogues

PAGE = (ROOT / "docs/own-tracker.md").read_text()
COMMANDS = [shlex.split(block)[1:] for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)]
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None; from turnstate.cli import main; main()"


def test_the_page_leads_from_logs_to_a_tracker(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TURNSTATE_DEVICE", "cpu")
    monkeypatch.setenv("TURNSTATE_EPOCHS", "1")
    discover, label, train, evaluate = COMMANDS

    def without_torch(*arguments):
        return subprocess.check_output([sys.executable, "-c", WITHOUT_TORCH, *arguments], text=True)

    (shown,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    assert shown in without_torch(*discover)
    without_torch("label", label[1], "--slots", "draft.yaml", "--out", "drafted.jsonl", "--sample", "10")
    without_torch(*label)
    for name, count in (("drafted.jsonl", 10), ("labelled.jsonl", 80)):
        dialogues = read_dialogues(name, "train")
        assert len(dialogues) == count
        assert {"reason", "order number"} <= {slot for dialogue in dialogues for slot in dialogue.turns[-1].state}
        assert "@example.com" not in (tmp_path / name).read_text()

    assert CliRunner().invoke(app, train, catch_exceptions=False).exit_code == 0
    compared = CliRunner().invoke(app, evaluate, catch_exceptions=False)
    assert compared.exit_code == 0
    assert "described" in compared.stdout
    assert "my-tracker" in compared.stdout
