import pytest
from typer.testing import CliRunner

from tests.worker.backfill.histories import saved
from turnstate.cli import app
from turnstate.schemas.events import Event


@pytest.mark.parametrize(("said", "advised"), [("How do I reset my password?", True), ("A cheap hotel please", False)])
def test_a_model_that_hardly_fits_points_to_slots(tmp_path, monkeypatch, said, advised):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    log = saved(tmp_path / "log.jsonl", [Event(str(number), "user", said) for number in range(5)])
    done = CliRunner().invoke(app, ["backfill", str(log), "--output", str(tmp_path / "out.jsonl"), "--device", "cpu"])
    assert done.exit_code == 0
    assert ("hardly fits" in done.stderr and "--slots" in done.stderr) == advised
