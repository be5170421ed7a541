import json
import re
import subprocess
import sys
import urllib.request

import psutil

from deploy.demo_conversations import SHOWN
from tests.support.deployment import ROOT, wait_for


def test_the_demo_shows_states_and_a_live_dashboard_and_leaves_nothing_running(tmp_path):
    def address():
        assert demo.poll() is None, output.read_text()
        return re.search(r"The dashboard is at (\S+)", output.read_text())

    def latest():
        with urllib.request.urlopen(f"{url}api/overview", timeout=60) as response:
            return json.load(response)["totals"][0]

    output = tmp_path / "output"
    with output.open("w") as log:
        command = [sys.executable, "-m", "deploy.demo", "--seconds", "280"]
        demo = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log)
    try:
        url = wait_for(address, 200)[1]
        wait_for(lambda: latest()["conversations"] > len(SHOWN))
        started = psutil.Process(demo.pid).children(recursive=True)
    finally:
        demo.terminate()
    assert demo.wait(60) == 0
    assert len(started) >= 3
    wait_for(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in started))
    shown = " ".join(output.read_text().split())
    for state in ("*reason=delivery", "*order id=KX-48213", "*email=[private]", "*size=large", "*amount=34.99 GBP"):
        assert state in shown
    assert "Traceback" not in shown
