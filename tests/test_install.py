"""Installs the project as users do, away from the checkout. It takes minutes, so it runs in CI only."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.deployment import ROOT, WorkerProcess
from turnstate.schemas.events import Event

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="set CI=true to test clean installs")
UV = [sys.executable, "-m", "uv", "--quiet"]
ASKED = {"conversation_id": "c", "speaker": "user", "text": "I need a train to Norwich"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_runs_backfill_and_the_worker(deployment, tmp_path, source):
    subprocess.run([*UV, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*UV, "build", "--out-dir", tmp_path, ROOT], check=True)
        (requirement,) = tmp_path.glob("*.whl")
    python, turnstate = tmp_path / "env/bin/python", tmp_path / "env/bin/turnstate"
    subprocess.run([*UV, "pip", "install", "--python", python, "-c", ROOT / "constraints.txt", requirement], check=True)

    claimed = "import importlib.util as u; print(any(map(u.find_spec, ['api', 'worker', 'models', 'schemas'])))"
    assert subprocess.check_output([python, "-c", claimed], cwd=tmp_path) == b"False\n"
    (tmp_path / "log.jsonl").write_text(json.dumps(ASKED))
    update = json.loads(subprocess.check_output([turnstate, "backfill", "log.jsonl"], cwd=tmp_path))
    assert update["state"] == {"train-destination": "norwich"}

    command = [turnstate, "run", *deployment.kafka_options, "--data-dir", tmp_path / "data", "--reply-model", "in-car"]
    deployment.workers.append(WorkerProcess(command, tmp_path / "worker.log"))
    deployment.send([Event(**ASKED)])
    assert deployment.updates(1) == [update]
