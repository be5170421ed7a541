"""Chromium drives the page, which follows a real worker through Kafka. Expected numbers come from the events alone."""

import csv
import re
import signal
import statistics
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import pytest
from aiohttp import BasicAuth
from playwright.sync_api import expect

from tests.support.dashboard import Dashboard
from tests.support.deployment import Deployment, wait_for
from tests.worker.dashboard import traffic
from tests.worker.dashboard.browsing import Site, csv_of, figure, listed, rows, series, settle, tab, visit
from turnstate.schemas.events import Event

EVENTS = traffic.events(11, 900, 60)
SESSIONS = traffic.sessions(EVENTS)
VIEWS = ("overview", "slots", "funnel", "corrections", "conversations", "review", "health")


@pytest.fixture(scope="module")
def live(browser, kafka, tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    with Deployment(kafka.broker, folder) as deployment:
        worker = deployment.start("--include-text", "--idle-seconds", "1e9", module=traffic.__name__)
        with Dashboard(folder, *deployment.kafka_options, workers=f"127.0.0.1:{worker.port}") as dashboard:
            worker.ready()
            deployment.send(EVENTS)
            wait_until_stored(dashboard)
            yield SimpleNamespace(deployment=deployment, worker=worker, dashboard=dashboard, url=dashboard.url)


@pytest.fixture
def visitor(live):
    """Speaks in a conversation that is erased afterwards."""
    names = set()

    def say(name, *texts):
        names.add(name)
        live.deployment.send([Event(name, "user", text) for text in texts])

    yield say
    live.deployment.send([Event(name, type="erase") for name in names])
    wait_until_stored(live.dashboard)


def wait_until_stored(dashboard):
    def stored():
        rows = list(csv.DictReader(dashboard.request("api/conversations/conversations.csv")[1].splitlines()))
        found = Counter((row["conversation_id"], int(row["turns"]), row["ended"] == "end") for row in rows)
        return found == Counter((session.name, len(session.turns), session.ended) for session in SESSIONS)

    wait_for(stored, what="the dashboard to catch up")


def test_overview(page, live):
    visit(page, live.url)
    expect(figure(page, "Conversations")).to_have_text(str(len(SESSIONS)))
    expect(figure(page, "User turns")).to_have_text(str(sum(len(session.turns) for session in SESSIONS)))
    corrected = sum(bool(session.corrections()) for session in SESSIONS)
    expect(figure(page, "Changed their mind")).to_have_text(f"{corrected / len(SESSIONS):.0%}")
    counts = {f"{slot} {value}": str(count) for (slot, value), count in traffic.value_counts(SESSIONS).items()}
    assert dict(rows(page, "values")) == counts
    expect(page.locator("#timeline")).to_contain_text("every 6 hours")
    midnight = traffic.START - timedelta(hours=1)  # in Berlin
    ended = Counter((s.started - midnight) // timedelta(hours=6) for s in SESSIONS if s.ended)
    assert {index: count for index, count in enumerate(series(page, "timeline")["Ended"]) if count} == ended


def test_slots(page, live):
    visit(page, live.url + "?view=slots")
    page.get_by_label("Compare by").select_option("slot:taxi-day")
    counts = Counter(session.state["taxi-day"] for session in SESSIONS if "taxi-day" in session.state)
    assert {row[0]: int(row[1]) for row in rows(page, "compared")[:-1]} == counts
    assert {value: sum(points) for value, points in series(page, "trend").items()} == counts


def test_funnel(page, live):
    visit(page, live.url + "?view=funnel&domain=taxi")
    page.get_by_role("link", name="hotel", exact=True).click()
    filled = [(s, {slot: s.filled_at(slot) for slot in s.state if slot.startswith("hotel")}) for s in SESSIONS]
    filled = [(session, turns) for session, turns in filled if turns]
    assert len(rows(page, "filled")) == 2
    for slot, count, share, median in rows(page, "filled"):
        found = [turns[slot] for _, turns in filled if slot in turns]
        assert (int(count), float(median)) == (len(found), statistics.median(found))
        assert share == f"{len(found) / len(filled):.0%}"
    lengths = Counter(min(len(session.turns), 20) for session, _ in filled if not session.ended)
    assert {turns: count for turns, count in enumerate(series(page, "lengths")["Open"], 1) if count} == lengths


def test_corrections_and_their_csv(page, live):
    visit(page, live.url + "?view=corrections")
    counts = traffic.correction_counts(SESSIONS)
    assert {tuple(row[:3]): int(row[3]) for row in rows(page, "pairs")} == counts
    page.locator("#slots").get_by_role("link", name="taxi-day").click()
    settle(page)
    exported = csv_of(page, "pairs")
    assert exported[0] == ["slot", "from_value", "to_value", "corrections", "conversations"]
    assert {tuple(row[:3]): int(row[3]) for row in exported[1:]} == {k: n for k, n in counts.items() if "taxi-day" in k}


def test_the_filter_lives_in_the_address_and_applies_to_every_view(page, live):
    visit(page, live.url)
    page.get_by_label("Filter by", exact=True).select_option("is.hotel-area")
    page.get_by_label("Filter value").fill("north")
    page.keyboard.press("Enter")
    page.get_by_label("Period").select_option("custom")
    page.get_by_label("From").fill("2025-03-05")
    since = traffic.START + timedelta(hours=47)  # Berlin is an hour ahead of UTC
    wanted = [s for s in SESSIONS if s.state.get("hotel-area") == "north" and s.started >= since]
    visit(page, page.url)
    expect(figure(page, "Conversations")).to_have_text(str(len(wanted)))
    tab(page, "Compare")
    assert sum(map(int, page.locator("#compared td:nth-child(2) > a").all_text_contents())) == len(wanted)
    for title, text in {
        "Funnel": f"Of {len(wanted)} conversations",
        "Review": f"{sum(session.doubts() for session in wanted)} doubtful turns to review",
        "Conversations": f"{len(wanted)} conversations",
    }.items():
        tab(page, title)
        expect(page.locator("main").get_by_text(text, exact=True).first).to_be_visible()
    tab(page, "Corrections")
    assert sum(int(row[1]) for row in rows(page, "slots")) == traffic.correction_counts(wanted).total()
    page.go_back()
    page.get_by_title("Remove this filter").click()
    settle(page)
    expect(page.locator("h2")).to_have_text(f"{sum(session.started >= since for session in SESSIONS)} conversations")


def test_search_and_paging(page, live):
    visit(page, live.url + "?view=conversations")
    page.get_by_label("Filter by", exact=True).select_option("ended=end")
    page.get_by_label("Search").press_sequentially("C1")
    page.wait_for_url("**search=C1")
    assert sorted(listed(page)) == sorted(s.name for s in SESSIONS if s.ended and s.name.startswith("c1"))
    visit(page, live.url + "?view=conversations")
    names = listed(page)
    while page.get_by_text("Next").is_enabled():
        page.get_by_text("Next").click()
        names += listed(page)
    assert sorted(names) == sorted(session.name for session in SESSIONS)


def test_an_update_a_rewind_and_an_erase_show_without_a_reload(page, live, visitor):
    name, text = "<i>id</i>", "<b>hello</b> hotel-area=<u>o'er</u>"
    visit(page, live.url)
    visitor(name, text, "maybe hotel-area=south")
    page.get_by_role("link", name=name).click()
    expect(page.locator(".turns .user")).to_have_text([text, "maybe hotel-area=south"])
    expect(page.locator(".change").last).to_have_text("hotel-area <u>o'er</u> south 40%")
    live.deployment.send([Event(name, type="rewind")])
    expect(page.locator("li.rewound")).to_contain_text("taken back")
    assert rows(page, "state") == [["hotel-area", "<u>o'er</u>", "90%"]]
    live.deployment.send([Event(name, type="erase")])
    expect(page.locator("#problem")).to_contain_text("erased")
    expect(page.locator("main")).to_be_empty()


def test_health(page, live, visitor):
    wait_for(lambda: live.dashboard.api("health")["workers"][0]["state"] == "ready")
    visit(page, live.url + "?view=health")
    live.deployment.producer.produce(live.deployment.topics.turns, b"not an event", b"key")
    visitor("healthy", "hello")
    expect(figure(page, "Rejections")).to_have_text("1")
    expect(figure(page, "Lag")).to_have_text("0")
    expect(figure(page, "Latency")).to_contain_text(re.compile(r"\d m?s"))
    wait_for(lambda: rows(page, "workers")[0][5] == f"{len(live.deployment.updates()):,}")
    assert rows(page, "workers")[0][:5] == [f"127.0.0.1:{live.worker.port}", "ready", "stand-in@00000000", "4", "0"]
    assert max(filter(None, series(page, "throughput")["Updates"])) > 0


def test_a_stopped_worker_shows_whatever_is_selected(page, live):
    page.set_viewport_size({"width": 360, "height": 700})
    visit(page, live.url + "?view=health")
    expect(page.locator("#status")).to_have_text("Live")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate("getSelection().selectAllChildren(document.querySelector('#workers'))")
    live.worker.process.send_signal(signal.SIGSTOP)
    try:
        expect(page.locator("#status")).to_have_text("No worker is tracking")
        expect(page.locator("#workers .badge")).to_have_text("unreachable")
        expect(page.locator("#workers")).not_to_contain_text("--workers")
    finally:
        live.worker.process.send_signal(signal.SIGCONT)
    expect(page.locator("#status")).to_have_text("Live")


def test_wrong_passwords_do_not_lock_out_those_who_are_signed_in(browser, tmp_path):
    def status(user, password):
        return Dashboard.request(site, "api/status", {"Authorization": BasicAuth(user, password).encode()})[0]

    password = "a long enough password"
    with (
        Site(tmp_path, password=password) as site,
        browser.new_context(http_credentials={"username": "ann", "password": password}) as signed_in,
    ):
        page = signed_in.new_page()
        visit(page, site.url)
        assert status("service", password) == 200
        for user in ("ann", "guest"):
            assert [status(user, f"guess {number}") for number in range(31)] == [401] * 30 + [429]
        assert (status("service", password), status("guest", password)) == (200, 429)
        site.say("c", "hello")
        expect(figure(page, "Conversations")).to_have_text("1")


def test_an_empty_dashboard_says_what_it_waits_for(page, kafka, tmp_path):
    with Dashboard(tmp_path, "--broker", kafka.broker, "--prefix", "nobody") as dashboard:
        for view in VIEWS:
            visit(page, f"{dashboard.url}?view={view}")
            expect(page.locator("main")).to_contain_text("--workers" if view == "health" else "No conversations yet")
        expect(page.locator("#problem")).to_have_text("Waiting for a worker to create topic nobody-state-updates.")
    expect(page.locator("#problem")).to_contain_text("not answering")
