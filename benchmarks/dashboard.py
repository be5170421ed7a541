"""Times every view of the dashboard on five million updates, and a new update's way from Kafka to the page.

python -m benchmarks.dashboard [--updates N] [--keep FOLDER] [--repeats N]

It needs Chromium. With --keep, a second run uses the store that the first one built.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import accumulate, count, islice
from pathlib import Path

import msgspec
import psutil

from deploy.local_kafka import LocalKafka
from tests.support.dashboard import Dashboard, chromium
from tests.support.deployment import Deployment
from turnstate.schemas.outputs import Change, Summary, Update
from turnstate.worker.dashboard.batch import Batch
from turnstate.worker.dashboard.store import Store

DAYS, BATCH = 90, 50_000
DOMAINS = ("hotel", "restaurant", "train", "taxi", "attraction")
VALUE_COUNTS = {"area": 6, "day": 7, "people": 8, "price": 4, "time": 200, "name": 50_000}
VIEWS = ("overview", "slots", "slots&slot=hotel-name", "slots&attribute=channel", "funnel", "corrections",
         "conversations", "conversations&search=CHAT-1077%20", "conversations&search=looking%20for%20Name-77",
         "conversations&search=anything", "conversation&id=chat-1000", "review")  # fmt: skip
FILTERS = {"no filter": "", "7 days": "&last=7d", "40 days": "&last=40d", "a value": "&is.hotel-area=area-0"}


def records(total: int) -> Iterator[Update | Summary]:
    """Conversations of 2 to 12 turns in one or two domains, with text, whose values follow Zipf's law."""
    chance, start, made = random.Random(1), datetime.now(UTC) - timedelta(days=DAYS), 0
    pools = {
        name: chance.choices([f"{name}-{n}" for n in range(size)], None, k=200_000, cum_weights=weights)
        for name, size in VALUE_COUNTS.items()
        for weights in [list(accumulate(1 / rank for rank in range(1, size + 1)))]
    }
    slots = {domain: [(f"{domain}-{name}", pool) for name, pool in pools.items()] for domain in DOMAINS}
    for number in count():
        name, session, moment = (
            f"chat-{number}",
            f"{chance.getrandbits(64):016x}",
            start + timedelta(DAYS * made / total),
        )
        own, turns = slots[chance.choice(DOMAINS)] + slots[chance.choice(DOMAINS)], chance.randint(2, 12)
        turns, state, confidence, corrections = min(turns, total - made), {}, {}, 0
        attributes = {"channel": chance.choice(("web", "app", "phone"))}
        for turn in range(1, turns + 1):
            state, confidence, changes = dict(state), dict(confidence), []
            reason = [("chat-reason", pools["people"])] if turn == 1 else []
            for slot, pool in dict(reason + chance.choices(own, k=turn % 3)).items():
                if (value := chance.choice(pool)) != state.get(slot):
                    corrections += slot in state
                    changes.append(Change(slot, state.get(slot), value))
                    state[slot], confidence[slot] = value, round(1 - chance.random() ** 12 / 2, 4)
            text = f"I am looking for {' and '.join(change.after for change in changes)}, if you have it"
            yield Update(name, session, turn, turn, "message", f"m{made + turn}", moment, state, confidence, changes,
                         "model@00000000", text, "Is there anything else I can help with?", attributes)  # fmt: skip
        ended = "end" if chance.random() < 0.8 else "expired"
        yield Summary(name, session, ended, turns, turns, corrections, moment, moment, 0, state, confidence, "model",
                      "system", f"Which {chance.choice(own)[0]} is it for order {number}?", attributes)  # fmt: skip
        if (made := made + turns) == total:
            return


def build(path: Path, total: int) -> None:
    source, seconds, now = records(total), 0.0, datetime.now(UTC)
    with closing(Store(path)) as store:
        while chunk := list(islice(source, BATCH)):
            started, batch = time.perf_counter(), Batch()
            for record in chunk:
                batch.add(record, now)
            store.add(batch)
            seconds += time.perf_counter() - started
    print(f"Stored {total / seconds:,.0f} updates a second, in {path.stat().st_size / 1e6:,.0f} MB.", flush=True)


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def time_views(page, server: psutil.Process, repeats: int) -> None:
    print(f"Milliseconds from a change of address to the drawn view: median (and worst) of {repeats}; server's CPU")
    print(f"{'':48}" + "".join(f"{title:>20}" for title in FILTERS))
    script = """async address => {
        const main = document.querySelector("main"), started = performance.now();
        (await import("./static/address.js")).go(address);
        while (main.ariaBusy === "true") await new Promise(requestAnimationFrame);
        return performance.now() - started;
    }"""
    for view in VIEWS:
        cells = []
        for query in FILTERS.values():
            used = cpu_seconds(server)
            times = [page.evaluate(script, f"?view={view}{query}") for _ in range(repeats)]
            used = (cpu_seconds(server) - used) / repeats
            assert page.locator("main .card").count(), view
            cells.append(f"{statistics.median(times):.0f} ({max(times):.0f}); {1000 * used:.0f}")
        print(f"{view:48}" + "".join(f"{cell:>20}" for cell in cells), flush=True)


def time_lookups(dashboard: Dashboard, server: psutil.Process, conversations: int) -> None:
    times, used = [], cpu_seconds(server)
    for number in random.Random(3).sample(range(conversations), 200):
        started = time.perf_counter()
        assert dashboard.api(f"state/chat-{number}")["conversation_id"] == f"chat-{number}"
        times.append(1000 * (time.perf_counter() - started))
    used = 1000 * (cpu_seconds(server) - used) / len(times)
    print(f"A state lookup: median {statistics.median(times):.1f} ms, worst of {len(times)} {max(times):.1f} ms; "
          f"{used:.1f} ms of the server's CPU.", flush=True)  # fmt: skip


def time_freshness(page, deployment: Deployment) -> None:
    """A steady flow keeps both the store and the page busy while one update is followed."""
    chance, times, run = random.Random(2), [], time.time_ns()
    flow = (record for record in records(10**6) if isinstance(record, Update))

    def publish(update: Update, **fields: object) -> None:
        update = msgspec.structs.replace(update, **fields)
        deployment.producer.produce(deployment.topics.updates, msgspec.json.encode(update), update.conversation_id)

    def flow_until(done) -> None:
        while not done():
            for update in islice(flow, 5):
                publish(update, conversation_id=f"{run}-{update.conversation_id}", timestamp=None)
            time.sleep(0.05)

    first = next(flow)
    for number in range(20):
        pause = time.monotonic() + chance.uniform(0.2, 1.2)
        flow_until(lambda: time.monotonic() > pause)  # noqa: B023
        name, started = f"new-{run}-{number}", time.perf_counter()
        # Its time is ahead of the flow's, so that it stays in the list of the latest.
        publish(first, conversation_id=name, timestamp=datetime.now(UTC) + timedelta(seconds=10))
        flow_until(page.get_by_text(name, exact=True).count)
        times.append(time.perf_counter() - started)
    print(f"From publishing an update to seeing it in the overview, amid other traffic: median "
          f"{statistics.median(times):.2f} s, worst of {len(times)} {max(times):.2f} s.")  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=5_000_000)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        path = folder / "dashboard" / "benchmark.duckdb"
        if not path.exists():
            build(path, arguments.updates)
        with LocalKafka() as kafka, Deployment(kafka.broker, scratch) as deployment, chromium() as browser:
            (folder / "dashboard" / f"{deployment.topics.updates}.duckdb").symlink_to(path.name)
            with Dashboard(folder, *deployment.kafka_options) as dashboard:
                page = browser.new_page()
                page.set_default_timeout(300_000)
                page.goto(dashboard.url)
                page.wait_for_selector(".figures")
                server, totals = psutil.Process(dashboard.process.pid), dashboard.totals()
                print("{turns:,} updates in {conversations:,} conversations.".format(**totals))
                time_lookups(dashboard, server, totals["conversations"] // 2)
                time_views(page, server, arguments.repeats)
                page.goto(dashboard.url)
                time_freshness(page, deployment)
                print(f"The dashboard holds {server.memory_info().rss / 1e6:,.0f} MB.")
                dashboard.stop()


if __name__ == "__main__":
    main()
