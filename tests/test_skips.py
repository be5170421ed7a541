import os
import subprocess
import sys

import pytest

from tests.support.deployment import ROOT

SKIPPING = """
import pytest
def test_data(): pytest.skip("needs a public file")
@pytest.mark.skipif(True, reason="needs a tool")
def test_tool(): pass
@pytest.mark.skipif(True, reason="needs an NVIDIA GPU")
def test_cuda(): pass
"""


@pytest.mark.parametrize(("ci", "outcome"), [("", "4 skipped"), ("true", "1 failed, 1 skipped, 2 errors")])
def test_in_ci_only_a_missing_gpu_is_a_reason_to_skip(tmp_path, ci, outcome):
    (tmp_path / "test_some.py").write_text(SKIPPING)
    (tmp_path / "test_whole.py").write_text("import pytest\npytest.importorskip('absent')")
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "--continue-on-collection-errors", tmp_path]
    done = subprocess.run(
        [*command, "-W", "ignore"], cwd=ROOT, env=os.environ | {"CI": ci}, capture_output=True, text=True
    )
    assert f"= {outcome} in " in done.stdout
