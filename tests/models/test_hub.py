"""Bundles on the Hugging Face hub, through its real client and a stand-in server."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants

from turnstate.models.bundle import open_bundle
from turnstate.schemas.errors import TurnstateError

FORMAT_1, COMMIT = Path(__file__).with_name("format-1"), "c0ffee" + "0" * 34


@pytest.fixture
def asked(monkeypatch, tmp_path):
    """The paths that the hub is asked for. It has one repository, with the tag v1."""
    paths = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            place, _, file = self.path.rpartition("/")
            found = place in ("/acme/pizza/resolve/v1", f"/acme/pizza/resolve/{COMMIT}")
            content = (FORMAT_1 / file).read_bytes() if found else b""
            self.send_response(200 if found else 404)
            self.send_header("Content-Length", len(content))
            if found:
                self.send_header("X-Repo-Commit", COMMIT)
                self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.end_headers()
            self.wfile.write(content if self.command == "GET" else b"")

        do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        yield paths
        server.shutdown()


def test_a_mistyped_folder_is_not_sent_to_the_hub(asked):
    with pytest.raises(TurnstateError, match=r"no bundle at bundels/mine.*hf://OWNER/NAME"):
        open_bundle("bundels/mine")
    assert not asked


def test_a_revision_pins_every_file(asked):
    bundle = open_bundle("hf://acme/pizza@v1")
    assert bundle.name == open_bundle(FORMAT_1).name
    assert bundle.weights()
    assert f"/acme/pizza/resolve/{COMMIT}/weights.safetensors" in asked
    with pytest.raises(TurnstateError, match="check its name and revision"):
        open_bundle("hf://acme/pizza@v2")
