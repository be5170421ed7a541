"""A real Apache Kafka on loopback, for the demo, the tests and the benchmarks.

with LocalKafka() as kafka:
    print(kafka.broker)

`python -m deploy.local_kafka [VERSION]` runs one until it is interrupted.
"""

import base64
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from deploy.local_kafka_install import KAFKA_VERSION, install
from turnstate.schemas.errors import TurnstateError

START_SECONDS = 180
# Kills the process group when its input closes, so that a broker never outlives even a killed parent.
TETHER = ["sh", "-c", 'exec 3<&0; (read _ <&3; kill -9 0) & exec "$@"', "sh"]
_JAVA_OPTIONS = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
# Kafka's own waits suit a data centre; these suit one machine.
_QUICK_TIMEOUTS = {
    "group.initial.rebalance.delay.ms": 0,
    "group.min.session.timeout.ms": 1000,
    "transaction.abort.timed.out.transaction.cleanup.interval.ms": 1000,
    "broker.heartbeat.interval.ms": 500,
    "broker.session.timeout.ms": 4000,
}
_ports_given: set[int] = set()


def free_port() -> int:
    """A free loopback port below the range of outgoing connections, so that it is still free for a restart."""
    while True:
        port = random.SystemRandom().randrange(15000, 32000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            if port not in _ports_given:
                _ports_given.add(port)
                return port


class LocalKafka:
    """A cluster of `nodes`, each both broker and controller, whose data is deleted when it stops.

    `settings` are added to every node's own. `listeners` maps the names of extra listeners to their security
    protocols; `address(name)` says where they are. `format_options` go to Kafka's storage tool, such as `--add-scram`.
    """

    def __init__(
        self,
        nodes: int = 1,
        settings: Mapping[str, object] | None = None,
        listeners: Mapping[str, str] | None = None,
        format_options: Sequence[str] = (),
        version: str = KAFKA_VERSION,
        stock_timeouts: bool = False,
    ) -> None:
        self.nodes, self.version, self.stock_timeouts = nodes, version, stock_timeouts
        self._settings = settings or {}
        self._format_options = format_options
        self._protocols = {"PLAINTEXT": "PLAINTEXT", "CONTROLLER": "PLAINTEXT", **(listeners or {})}
        self._ports = {name: [free_port() for _ in range(nodes)] for name in self._protocols}
        self._processes: dict[int, subprocess.Popen[bytes]] = {}

    @property
    def broker(self) -> str:
        """What `--broker` takes."""
        return self.address("PLAINTEXT")

    def address(self, listener: str) -> str:
        return ",".join(f"127.0.0.1:{port}" for port in self._ports[listener])

    def __enter__(self) -> Self:
        java, jars = install(self.version)
        self._java = [java, *_JAVA_OPTIONS, "-cp", f"{jars}/*"]
        self.folder = Path(tempfile.mkdtemp(prefix="turnstate-kafka-"))
        try:
            self._format()
            for node in range(self.nodes):
                self.restart(node, wait=False)
            for node in range(self.nodes):
                self.wait(node)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for node in list(self._processes):
            self.kill(node)
        shutil.rmtree(self.folder, ignore_errors=True)

    def kill(self, node: int = 0) -> None:
        """SIGKILL a node, keeping its data."""
        process = self._processes.pop(node)
        process.kill()
        process.communicate()

    def restart(self, node: int = 0, wait: bool = True) -> None:
        """Start a killed node again, on the same ports."""
        with self.log(node).open("w") as log:
            self._processes[node] = subprocess.Popen(
                [*TETHER, *self._java, "kafka.Kafka", self._properties(node)],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait(self, node: int = 0) -> None:
        """Return once a node serves clients."""
        deadline = time.monotonic() + START_SECONDS
        while "Kafka Server started" not in (log := self.log(node).read_text(errors="replace")):
            if self._processes[node].poll() is not None or time.monotonic() > deadline:
                causes = [line for line in log.splitlines() if "Exception" in line] or ["it gave no reason"]
                raise TurnstateError(f"The local Kafka did not start: {causes[-1].strip()}.")
            time.sleep(0.05)

    def pid(self, node: int = 0) -> int:
        return self._processes[node].pid

    def log(self, node: int = 0) -> Path:
        return self.folder / f"{node}.log"

    def _properties(self, node: int) -> Path:
        return self.folder / f"{node}.properties"

    def _format(self) -> None:
        cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
        for node in range(self.nodes):
            settings = {**self._node_settings(node), **self._settings}
            self._properties(node).write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
            options = [f"--cluster-id={cluster}", f"--config={self._properties(node)}", *self._format_options]
            done = subprocess.run(
                [*self._java, "kafka.tools.StorageTool", "format", *options], capture_output=True, text=True
            )
            if done.returncode:
                raise TurnstateError(f"Kafka could not format its storage: {(done.stderr or done.stdout).strip()}")

    def _node_settings(self, node: int) -> dict[str, object]:
        listeners = [f"{name}://127.0.0.1:{ports[node]}" for name, ports in self._ports.items()]
        voters = [f"{voter}@127.0.0.1:{port}" for voter, port in enumerate(self._ports["CONTROLLER"])]
        replicas, in_sync = min(self.nodes, 3), 2 if self.nodes > 2 else 1
        return {
            "node.id": node,
            "process.roles": "broker,controller",
            "controller.quorum.voters": ",".join(voters),
            "controller.listener.names": "CONTROLLER",
            "inter.broker.listener.name": "PLAINTEXT",
            "listeners": ",".join(listeners),
            "advertised.listeners": ",".join(listeners),
            "listener.security.protocol.map": ",".join(f"{name}:{kind}" for name, kind in self._protocols.items()),
            "log.dirs": self.folder / f"{node}-data",
            "auto.create.topics.enable": "false",
            "offsets.topic.replication.factor": replicas,
            "offsets.topic.num.partitions": self.nodes,
            "transaction.state.log.replication.factor": replicas,
            "transaction.state.log.min.isr": in_sync,
            "transaction.state.log.num.partitions": self.nodes,
            "log.cleaner.dedupe.buffer.size": 32 << 20,
            "log.index.size.max.bytes": 1 << 20,
        } | ({} if self.stock_timeouts else _QUICK_TIMEOUTS)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), LocalKafka(version=(sys.argv[1:] or [KAFKA_VERSION])[0]) as kafka:
            print(kafka.broker, flush=True)
            signal.pause()
    except TurnstateError as error:
        raise SystemExit(str(error)) from None
