"""`make demo`: a local Kafka, a worker and the dashboard, with conversations to watch."""

import argparse
import heapq
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import msgspec
from kafka import KafkaConsumer, KafkaProducer, TopicPartition
from rich.console import Console
from rich.table import Table
from rich.text import Text

from deploy.demo_conversations import REWIND, SHOWN, SLOTS, Exchange, made_up
from deploy.local_kafka import TETHER, LocalKafka, free_port
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Event
from turnstate.schemas.outputs import Update
from turnstate.worker.kafka.topics import Topics

UNATTENDED_SECONDS = 10
PATIENCE_SECONDS = 180
PAST_DAYS, PAST_CONVERSATIONS = 14, 600
IDLE_SECONDS = 20  # short, so that conversations can be seen to go silent
# Other settings in the environment are meant for a real deployment.
PASSED_ON = ("TURNSTATE_MODEL", "TURNSTATE_DEVICE", "TURNSTATE_THREADS")

Send = Callable[[Event], object]
console = Console(highlight=False, markup=False, width=None if sys.stdout.isatty() else 120)


class Service:
    """A turnstate command, which logs to a file and stops with the demo."""

    def __init__(self, stack: ExitStack, folder: Path, command: str, *options: object) -> None:
        self._command, self._log = command, folder / f"{command}.log"
        arguments = [
            *TETHER,
            sys.executable,
            "-m",
            "turnstate",
            command,
            "--data-dir",
            str(folder),
            *map(str, options),
        ]
        env = {k: v for k, v in os.environ.items() if k in PASSED_ON or not k.startswith("TURNSTATE_")}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                arguments, stdin=subprocess.PIPE, stdout=log, stderr=log, env=env, start_new_session=True
            )
        stack.callback(self._process.communicate)
        stack.callback(self._process.kill)  # its data is about to be deleted

    def check(self) -> None:
        if self._process.poll() is not None:
            raise TurnstateError(f"`turnstate {self._command}` stopped: {self._log.read_text().strip()}")

    def wait_for(self, url: str) -> None:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for _ in self.patience():
            with suppress(OSError), direct.open(url, timeout=5):
                return
            time.sleep(0.1)

    def patience(self) -> Iterator[None]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self.check()
            yield
        raise TurnstateError(f"`turnstate {self._command}` gave no answer in {PATIENCE_SECONDS} seconds.")


def events_of(name: str, exchange: Exchange, moment: datetime) -> list[Event]:
    system, user = exchange
    if user == REWIND:
        return [Event(name, type="rewind", timestamp=moment)]
    answer = Event(name, "user", user, timestamp=moment)
    return [Event(name, "system", system, timestamp=moment), answer] if system else [answer]


def show_conversations(send: Send, next_update: Callable[[], Update], pause: float) -> None:
    for title, exchanges in SHOWN.items():
        console.print()
        console.rule(Text(title, "bold"), align="left", style="dim")
        name = title.lower().replace(" ", "-")
        for system, user in exchanges:
            for event in events_of(name, (system, user), datetime.now(UTC)):
                send(event)
            said = Text(f"bot   {system}\n" if system else "", "dim")
            said.append("      (takes the last message back)" if user == REWIND else f"user  {user}", "not dim bold")
            row = Table.grid(padding=(0, 3), expand=True)
            row.add_column(ratio=1)
            row.add_column(ratio=1)
            row.add_row(said, describe(next_update()))
            console.print(row, "")
            time.sleep(pause)
        send(Event(name, type="end", timestamp=datetime.now(UTC)))


def describe(update: Update) -> Text:
    """The whole state, a slot to a line. What this turn changed is starred."""
    changed = {change.slot for change in update.changes}
    lines = [
        Text(f"*{slot}={value}", "bold green") if slot in changed else Text(f" {slot}={value}")
        for slot, value in update.state.items()
    ]
    return Text("\n").join(lines) or Text("(nothing set)", "dim")


def timed(chance: random.Random, name: str, start: datetime, lately: bool) -> Iterator[tuple[datetime, Event]]:
    exchanges, unanswered = made_up(chance, lately)
    moment = start
    for exchange in exchanges:
        yield from ((moment, event) for event in events_of(name, exchange, moment))
        moment += timedelta(seconds=chance.uniform(2, 6))
    if unanswered:
        yield moment, Event(name, "system", unanswered, timestamp=moment)
    else:
        yield moment, Event(name, type="end", timestamp=moment)


def send_past(send: Send, chance: random.Random) -> None:
    """Busier by day and from week to week, so that the charts have a shape."""
    now = datetime.now().astimezone()
    hours = [now - timedelta(hours=back + 1.02) for back in reversed(range(PAST_DAYS * 24))]
    weights = [(13 - abs(hour.hour - 14)) * (1 + index / len(hours)) for index, hour in enumerate(hours)]
    for number, hour in enumerate(sorted(chance.choices(hours, [max(1, w) for w in weights], k=PAST_CONVERSATIONS)), 1):
        start = hour + timedelta(hours=chance.random())
        for _, event in timed(chance, f"chat-{number:04}", start, now - start < timedelta(days=PAST_DAYS / 5)):
            send(event)


def keep_talking(send: Send, chance: random.Random, services: list[Service], seconds: float) -> None:
    deadline, order = time.monotonic() + seconds, count()
    numbers = count(PAST_CONVERSATIONS + 1)
    waiting: list[tuple[datetime, int, Event]] = []
    while time.monotonic() < deadline:
        now = datetime.now(UTC)
        if not waiting or chance.random() < 0.06:
            for moment, event in timed(chance, f"chat-{next(numbers):04}", now, lately=True):
                heapq.heappush(waiting, (moment, next(order), event))
        while waiting and waiting[0][0] <= now:
            send(heapq.heappop(waiting)[2])
        for service in services:
            service.check()
        time.sleep(0.1)


def run(stack: ExitStack, seconds: float) -> None:
    console.print("Starting Kafka (the first run downloads it), a worker and the dashboard…")
    broker = stack.enter_context(LocalKafka()).broker
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="turnstate-demo-")))
    metrics_port, port = free_port(), free_port()
    worker = Service(
        stack, folder, "run", "--broker", broker, "--metrics-port", metrics_port, "--partitions", 1,
        "--slots", SLOTS, "--include-text", "--idle-seconds", IDLE_SECONDS,
    )  # fmt: skip
    dashboard = Service(
        stack,
        folder,
        "dashboard",
        "--broker",
        broker,
        "--port",
        port,
        "--workers",
        f"127.0.0.1:{metrics_port}",
        "--slots",
        SLOTS,
    )
    worker.wait_for(f"http://127.0.0.1:{metrics_port}/readyz")
    producer = KafkaProducer(bootstrap_servers=broker)
    stack.callback(producer.close, timeout=1)

    def send(event: Event) -> None:
        producer.send(Topics.turns, msgspec.json.encode(event), event.conversation_id.encode())

    settings = {"isolation_level": "read_committed", "auto_offset_reset": "earliest", "fetch_max_wait_ms": 50}
    with closing(KafkaConsumer(bootstrap_servers=broker, **settings)) as consumer:
        consumer.assign([TopicPartition(Topics.updates, 0)])

        def next_update() -> Update:
            polls = (consumer.poll(200, max_records=1) for _ in worker.patience())
            [[record]] = next(filter(None, polls)).values()
            return msgspec.json.decode(record.value, type=Update)

        console.print(f"\nThe worker has no labels, only these slots:\n\n{SLOTS.read_text()}")
        console.print("Each message is beside the state that it produced; * marks what changed.")
        show_conversations(send, next_update, pause=0.7 if console.is_terminal else 0)

    chance = random.Random(7)
    send_past(send, chance)
    dashboard.wait_for(f"http://127.0.0.1:{port}/healthz")
    console.rule(style="dim")
    console.print(f"Made-up traffic is flowing, after {PAST_DAYS} days of made-up history. Kafka is at {broker}.")
    console.print("Press Ctrl-C to stop." if seconds == float("inf") else f"The demo stops in {seconds:g} seconds.")
    console.print(f"\nThe dashboard is at http://127.0.0.1:{port}/\n", style="bold")
    keep_talking(send, chance, [worker, dashboard], seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    attended = sys.stdin.isatty() and sys.stdout.isatty()
    default = float("inf") if attended else UNATTENDED_SECONDS
    parser.add_argument("--seconds", type=float, default=default, help="how long traffic flows")
    seconds = parser.parse_args().seconds
    stops = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    for number in stops:
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as stack:
        try:
            with suppress(KeyboardInterrupt):
                run(stack, seconds)
        except TurnstateError as error:
            sys.exit(str(error))
        finally:
            for number in stops:  # a second Ctrl-C must not cut the clean-up short
                signal.signal(number, signal.SIG_IGN)


if __name__ == "__main__":
    main()
