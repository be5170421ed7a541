"""The dashboard as a process, and a browser to look at it."""

import json
import os
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager

from deploy.local_kafka import free_port
from tests.support.deployment import wait_for

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


class Dashboard:
    def __init__(self, folder, *options, workers="", env=None, python=sys.executable):
        self.url, self.log = f"http://127.0.0.1:{(port := free_port())}/", folder / "dashboard.log"
        own = ["--data-dir", folder, "--port", port, "--workers", workers]
        with self.log.open("w") as log:
            command = [python, "-m", "turnstate", "dashboard", *map(str, [*own, *options])]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | (env or {}))

    def __enter__(self):
        def listens():
            assert self.process.poll() is None, self.log.read_text()
            return "The dashboard is at" in self.log.read_text()

        with ExitStack() as on_failure:
            on_failure.callback(self.stop, signal.SIGKILL)
            wait_for(listens, what="the dashboard")
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    def request(self, path, headers=None, put=None):
        """The status and the body."""
        body = None if put is None else json.dumps(put).encode()
        request = urllib.request.Request(self.url + path, body, headers or {}, method="PUT" if body else "GET")
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return response.status, response.read().decode("utf-8-sig")
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def api(self, path):
        status, body = self.request(f"api/{path}")
        assert status == 200, body
        return json.loads(body)

    def totals(self):
        return self.api("overview")["totals"][0]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)
