"""A stand-in for a language model's server, on loopback."""

import json
import re
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish_reason="stop", **message):
    content = content if content is None or isinstance(content, str) else json.dumps(content)
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return 200, {}, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def failure(status, message="no", headers=None, **error):
    return status, headers or {}, {"error": {"message": message, **error}}


def user_messages(body):
    found = re.findall(r"^User (\d+): (.*)$", body["messages"][1]["content"], re.MULTILINE)
    return {number: json.loads(text) for number, text in found}


def echo(body):
    """Labels `slot=value` in a message, as the stand-in tracker does."""
    pairs = {number: re.findall(r"(\w+)=(\[.*?\]|\S*)", text) for number, text in user_messages(body).items()}
    return completion({number: [{"slot": s, "value": v} for s, v in found] for number, found in pairs.items()})


class StandInTeacher(ThreadingHTTPServer):
    """`answer` gets each request's body. The responses in `script` come first; None among them drops the connection."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answer, self.script = echo, []
        self.bodies, self.headers, self.times = [], [], []
        self.lock = threading.Lock()

    @property
    def heard(self):
        return json.dumps(self.bodies, ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.bodies.append(body)
            server.headers.append(self.headers)
            server.times.append(time.time())
            scripted = [server.script.pop(0)] if server.script else []
        if self.path != "/v1/chat/completions":
            scripted = [failure(404, "no such path")]
        if response := scripted[0] if scripted else server.answer(body):
            status, headers, content = response
            content = content if isinstance(content, bytes) else json.dumps(content).encode()
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(content)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in_teacher():
    with StandInTeacher() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
