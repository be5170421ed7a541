"""Small HTTP servers on loopback, such as a stand-in schema registry that confluent-kafka's clients can use."""

import base64
import json
import ssl
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from confluent_kafka.schema_registry import SchemaRegistryClient

from deploy.local_kafka import free_port


class Server:
    """`answer(method, path, query, body, login)` gives a status and JSON. `identity` is a PEM file, for TLS."""

    def __init__(self, identity=None):
        self._port, self._identity, self._server = free_port(), identity, None
        self.url = f"http{'s' if identity else ''}://127.0.0.1:{self._port}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        answer = self.answer

        class Handler(BaseHTTPRequestHandler):
            def handle_request(self):
                url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
                login = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
                status, content = answer(self.command, url.path, parse_qs(url.query), body, login)
                content = content if isinstance(content, bytes) else json.dumps(content).encode()
                self.send_response(status)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

            do_GET = do_POST = handle_request

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), Handler)
        if self._identity:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self._identity)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class StandInRegistry(Server):
    """While `fault` is set, it is every answer. With a `login`, as USER:PASSWORD, others are refused."""

    def __init__(self, identity=None, login=None):
        super().__init__(identity)
        self.login, self.fault, self.serialises = login, None, True
        self._schemas, self._subjects = [], {}

    def client(self):
        return SchemaRegistryClient({"url": self.url})

    def register(self, subject, schema):
        """Returns its entry, with `id` and `version`."""
        schema = {key: schema[key] for key in ("schema", "schemaType", "references") if schema.get(key)}
        if schema.get("schemaType") == "AVRO":  # which real ones leave out
            del schema["schemaType"]
        if schema not in self._schemas:
            self._schemas.append(schema)
        id, versions = self._schemas.index(schema) + 1, self._subjects.setdefault(subject, [])
        if id not in versions:
            versions.append(id)
        return schema | {
            "id": id,
            "guid": str(uuid.UUID(int=id)),
            "subject": subject,
            "version": versions.index(id) + 1,
        }

    def answer(self, method, path, query, body, login):
        if self.fault:
            return self.fault
        if self.login and login != self.login:
            return 401, {"error_code": 401, "message": "Unauthorized"}
        if "format" in query and not self.serialises:
            return 500, {"error_code": 500, "message": "Internal Server Error"}
        match method, [unquote(step) for step in path.strip("/").split("/")]:
            case "POST", ["subjects", subject, *_]:
                return 200, self.register(subject, json.loads(body))
            case "GET", ["subjects", subject, "versions", version]:
                id = self._subjects.get(subject, [0] * int(version))[int(version) - 1]
            case "GET", ["schemas", "ids", number]:
                id = int(number)
            case "GET", ["schemas", "guids", guid]:
                id = uuid.UUID(guid).int
            case _:
                return 404, {"error_code": 404, "message": "HTTP 404 Not Found"}
        if 0 < id <= len(self._schemas):
            return 200, self._schemas[id - 1]
        return 404, {"error_code": 40403, "message": "Schema not found"}
