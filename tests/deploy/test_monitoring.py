import json
import math
import re
import shutil
import subprocess
import urllib.parse
import urllib.request
from contextlib import suppress

import pytest
import yaml

from deploy.local_kafka import free_port
from tests.support.deployment import ROOT, Deployment, wait_for
from turnstate.schemas.events import Event

pytestmark = pytest.mark.skipif(
    not (shutil.which("prometheus") and shutil.which("promtool")), reason="Prometheus is not installed"
)
FOLDER = ROOT / "deploy/prometheus"
RULES = yaml.safe_load((FOLDER / "alerts.yml").read_text())["groups"][0]["rules"]


def promtool(*arguments):
    done = subprocess.run(["promtool", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_configuration_is_valid_and_every_alert_fires():
    tests = ROOT / "tests/deploy/alerts_test.yml"
    promtool("check", "config", FOLDER / "prometheus.yml")
    promtool("test", "rules", tests)
    cases = [case for group in yaml.safe_load(tests.read_text())["tests"] for case in group["alert_rule_test"]]
    assert {case["alertname"] for case in cases if case["exp_alerts"]} == {rule["alert"] for rule in RULES}


def test_every_grafana_query_has_data_from_a_real_worker(kafka, tmp_path):
    panels = json.loads((ROOT / "deploy/grafana/dashboards/turnstate.json").read_text())["panels"]
    queries = [target["expr"].replace("$__rate_interval", "1m") for panel in panels for target in panel["targets"]]
    alerted = {word for rule in RULES for word in re.findall(r"turnstate_\w+", rule["expr"])}
    address, unanswered = f"127.0.0.1:{free_port()}", {*queries, *alerted}
    assert queries

    def has_data(query):
        url = f"http://{address}/api/v1/query?{urllib.parse.urlencode({'query': query})}"
        with suppress(OSError), urllib.request.urlopen(url, timeout=10) as response:
            return any(math.isfinite(float(series["value"][1])) for series in json.load(response)["data"]["result"])

    def all_answered():
        deployment.send([Event("c", "user", "area=north"), Event("c", type="end")])
        unanswered.difference_update(list(filter(has_data, unanswered)))
        return not unanswered

    with Deployment(kafka.broker, tmp_path) as deployment:
        worker = deployment.start()
        # The shipped configuration, with this worker in place of the name that it looks up.
        config = yaml.safe_load((FOLDER / "prometheus.yml").read_text())
        config |= {"global": {"scrape_interval": "500ms"}, "rule_files": [str(FOLDER / "alerts.yml")]}
        [job] = config["scrape_configs"]
        del job["dns_sd_configs"]
        job["static_configs"] = [{"targets": [f"127.0.0.1:{worker.port}"]}]
        (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(config))
        options = [f"--web.listen-address={address}", "--config.file=prometheus.yml", "--storage.tsdb.path=series"]
        with subprocess.Popen(["prometheus", *options, "--log.level=error"], cwd=tmp_path) as prometheus:
            try:
                worker.ready()
                wait_for(all_answered, what=unanswered)
            finally:
                prometheus.kill()
