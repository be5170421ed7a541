"""A dashboard inside the test's process, fed by the real core, and ways to read its page."""

import asyncio
import csv
import threading
from datetime import UTC, datetime

from aiohttp import web
from playwright.sync_api import expect

from tests.worker.dashboard import traffic
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.events import Event
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules
from turnstate.worker.dashboard.batch import Batch
from turnstate.worker.dashboard.health import Health
from turnstate.worker.dashboard.server import make_app
from turnstate.worker.dashboard.store import Store

expect.set_options(timeout=60_000)
SLOTS = (*traffic.VALUES, "reason", "check-in", "e-mail")


class Site:
    def __init__(self, folder, name="store", model="stand-in@1", password=None, **options):
        self.store, self.health, self.live = Store(folder / f"{name}.duckdb", **options), Health(""), True
        self.core = Core(traffic.DoubtingTracker(model, SLOTS), Rules(include_text=True, idle_seconds=1e9))
        self.conversations, self.password = {}, password

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._runner = web.AppRunner(make_app(self.store, self, self.health, self.password), shutdown_timeout=5)
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/"
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._run(self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self.store.close()

    def _run(self, job):
        asyncio.run_coroutine_threadsafe(job, self._loop).result()

    def status(self):
        return {"source": "test", "live": self.live, "flowing": True}

    def track(self, events, silent=()):
        """Afterwards the conversations named in `silent` expire."""
        tracked = self.core.track(events, self.conversations)
        expired = [self.core.expire(name, self.conversations) for name in silent]
        batch = Batch()
        for record in tracked.updates + tracked.summaries + expired:
            batch.add(record, datetime.now(UTC))
        self.store.add(batch)

    def say(self, name, *texts):
        self.track([Event(name, "user", text) for text in texts])


def settle(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def visit(page, url):
    page.goto(url)
    settle(page)


def tab(page, title):
    page.locator("nav").get_by_text(title).click()
    settle(page)


def rows(page, card):
    settle(page)
    return page.eval_on_selector_all(f"#{card} tbody tr", "rows => rows.map(r => [...r.cells].map(c => c.textContent))")


def listed(page):
    settle(page)
    return page.locator("#conversations .lead > a").all_text_contents()


def figure(page, title):
    return page.locator(".figures .card", has=page.get_by_role("heading", name=title)).locator("strong")


def series(page, card):
    script = "canvas => Chart.getChart(canvas).data.datasets.map(set => [set.label, set.data])"
    return dict(page.eval_on_selector(f"#{card} canvas", script))


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value


def csv_of(page, card):
    path = downloaded(page, page.locator(f"#{card}").get_by_text("CSV", exact=True)).path()
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def exported(page, folder):
    downloaded(page, page.get_by_role("link", name="Export").first).save_as(folder / "labelled.jsonl")
    return [[turn.state for turn in dialogue.turns] for dialogue in read_dialogues(folder / "labelled.jsonl")]
