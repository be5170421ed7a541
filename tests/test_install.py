"""Installs the project as users do, away from the checkout. It takes a while, so it runs in CI only."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.dashboard import Dashboard
from tests.support.deployment import ROOT, WorkerProcess, wait_for
from turnstate.schemas.events import Event

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="set CI=true to test clean installs")
UV = [sys.executable, "-m", "uv", "--quiet"]
ASKED = {"conversation_id": "c", "speaker": "user", "text": "I need a train to Norwich"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_is_small_and_runs_backfill_the_worker_and_the_dashboard(
    deployment, tmp_path, monkeypatch, source
):
    monkeypatch.chdir(tmp_path)
    subprocess.run([*UV, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*UV, "build", "--out-dir", tmp_path, ROOT], check=True)
        (requirement,) = tmp_path.glob("*.whl")
    python, turnstate = tmp_path / "env/bin/python", tmp_path / "env/bin/turnstate"
    pinned = ["--constraint", ROOT / "constraints.txt", "--compile-bytecode"]  # pip compiles too
    subprocess.run([*UV, "pip", "install", "--python", python, *pinned, requirement], check=True)

    size = sum(path.lstat().st_blocks * 512 for path in (tmp_path / "env").rglob("*"))
    print(f"A plain install from {source} takes {size / 1e6:.0f} MB.")
    assert size < 700e6

    claimed = (
        "import importlib.util as u; print(any(map(u.find_spec, ['api', 'worker', 'models', 'schemas', 'torch'])))"
    )
    assert subprocess.check_output([python, "-c", claimed], cwd=tmp_path) == b"False\n"
    (tmp_path / "log.jsonl").write_text(json.dumps(ASKED))
    update = json.loads(subprocess.check_output([turnstate, "backfill", "log.jsonl"], cwd=tmp_path))
    assert update["state"] == {"train-destination": "norwich"}

    refused = subprocess.run([turnstate, "train", "log.jsonl", "--out", "out"], capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n"), "turnstate[train]" in refused.stderr) == (1, 1, True)

    command = [turnstate, "run", *deployment.kafka_options, "--data-dir", tmp_path / "data", "--reply-model", "in-car"]
    deployment.workers.append(WorkerProcess(command, tmp_path / "worker.log"))
    deployment.send([Event(**ASKED)])
    assert deployment.updates(1) == [update]
    with Dashboard(tmp_path, *deployment.kafka_options, python=python) as dashboard:
        assert dashboard.request("")[0] == 200
        wait_for(lambda: dashboard.request("api/state/c")[0] == 200, what="the conversation on the dashboard")
