"""Chromium drives the page, which follows a real worker through Kafka. Expected numbers come from the events alone."""

import csv
import statistics
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.dashboard import CHROMIUM, Dashboard, chromium
from tests.support.deployment import Deployment, wait_for
from tests.worker.dashboard import traffic
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.events import Event

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=60_000)

EVENTS = traffic.events(11, 900, 60)
SESSIONS = traffic.sessions(EVENTS)
VIEWS = ("overview", "slots", "funnel", "corrections", "conversations", "review", "health")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """It fails a test in which a script breaks, or anything is fetched from elsewhere."""
    with browser.new_context(locale="en-US", timezone_id="Europe/Berlin") as context:
        page, faults, hosts = context.new_page(), [], set()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: hosts.add(request.url.split("/")[2].split(":")[0]))
        yield page
    assert not faults
    assert hosts == {"127.0.0.1"}


@pytest.fixture(scope="module")
def live(kafka, tmp_path_factory):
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


def settle(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def visit(page, url):
    page.goto(url)
    settle(page)


def rows(page, card):
    settle(page)
    return page.eval_on_selector_all(f"#{card} tbody tr", "rows => rows.map(r => [...r.cells].map(c => c.textContent))")


def figure(page, title):
    return page.locator(".figures .card", has=page.get_by_role("heading", name=title)).locator("strong")


def series(page, card):
    script = "canvas => Chart.getChart(canvas).data.datasets.map(set => [set.label, set.data])"
    return dict(page.eval_on_selector(f"#{card} canvas", script))


def test_overview(page, live):
    visit(page, live.url)
    expect(figure(page, "Conversations")).to_have_text(str(len(SESSIONS)))
    expect(figure(page, "User turns")).to_have_text(str(sum(len(session.turns) for session in SESSIONS)))
    corrected = sum(bool(session.corrections()) for session in SESSIONS)
    expect(figure(page, "Changed their mind")).to_have_text(f"{corrected / len(SESSIONS):.0%}")
    counts = {f"{slot} {value}": str(count) for (slot, value), count in traffic.value_counts(SESSIONS).items()}
    assert dict(rows(page, "values")) == counts
    expect(page.locator("#timeline")).to_contain_text("every 6 hours")
    ended = Counter((s.started - traffic.START) // timedelta(hours=6) for s in SESSIONS if s.ended)
    assert {index: count for index, count in enumerate(series(page, "timeline")["Ended"]) if count} == ended


def test_slots(page, live):
    visit(page, live.url + "?view=slots")
    page.get_by_label("Slot", exact=True).select_option("taxi-day")
    counts = Counter(session.state["taxi-day"] for session in SESSIONS if "taxi-day" in session.state)
    assert {row[0]: int(row[1]) for row in rows(page, "values")} == counts
    assert {value: sum(points) for value, points in series(page, "trend").items()} == counts


def test_funnel(page, live):
    visit(page, live.url + "?view=funnel&domain=taxi")
    page.get_by_role("link", name="hotel").click()
    filled = [(s, {slot: s.filled_at(slot) for slot in s.state if slot.startswith("hotel")}) for s in SESSIONS]
    filled = [(session, turns) for session, turns in filled if turns]
    assert len(rows(page, "filled")) == len(rows(page, "stops")) == 2
    for slot, count, share, median in rows(page, "filled"):
        found = [turns[slot] for _, turns in filled if slot in turns]
        assert (int(count), float(median)) == (len(found), statistics.median(found))
        assert share == f"{len(found) / len(filled):.0%}"
    for slot, ended, _, still_open in rows(page, "stops"):
        last = Counter(session.ended for session, turns in filled if turns.get(slot) == max(turns.values()))
        assert (int(ended), int(still_open)) == (last[True], last[False])
    lengths = Counter(min(len(session.turns), 20) for session, _ in filled if not session.ended)
    assert {turns: count for turns, count in enumerate(series(page, "lengths")["Open"], 1) if count} == lengths


def test_corrections_and_their_csv(page, live):
    visit(page, live.url + "?view=corrections")
    counts = traffic.correction_counts(SESSIONS)
    assert {tuple(row[:3]): int(row[3]) for row in rows(page, "pairs")} == counts
    page.locator("#slots").get_by_role("link", name="taxi-day").click()
    settle(page)
    with page.expect_download() as download:
        page.locator("#pairs").get_by_text("CSV").click()
    exported = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert exported[0] == ["slot", "from_value", "to_value", "corrections"]
    assert {tuple(row[:3]): int(row[3]) for row in exported[1:]} == {k: n for k, n in counts.items() if "taxi-day" in k}


def test_the_filter_lives_in_the_address_and_applies_to_every_view(page, live):
    visit(page, live.url)
    page.get_by_label("Filter slot").select_option("hotel-area")
    page.get_by_label("Filter value").fill("north")
    page.keyboard.press("Enter")
    page.get_by_label("Period").select_option("custom")
    page.get_by_label("From").fill("2025-03-04T13:00")  # in Berlin, an hour ahead of UTC
    since = traffic.START + timedelta(hours=36)
    wanted = [s for s in SESSIONS if s.state.get("hotel-area") == "north" and s.started >= since]
    visit(page, page.url)
    expect(page.get_by_label("From")).to_have_value("2025-03-04T13:00")
    expect(figure(page, "Conversations")).to_have_text(str(len(wanted)))
    for tab, text in {
        "Slots": f"filled in {len(wanted)} conversations",
        "Funnel": f"Of {len(wanted)} conversations",
        "Review": f"{sum(session.doubts() for session in wanted)} turns to review",
        "Conversations": f"{len(wanted)} conversations",
    }.items():
        page.locator("nav").get_by_text(tab).click()
        expect(page.locator("main").get_by_text(text, exact=True)).to_be_visible()
    page.locator("nav").get_by_text("Corrections").click()
    assert sum(int(row[1]) for row in rows(page, "slots")) == traffic.correction_counts(wanted).total()
    page.go_back()
    page.get_by_title("Remove this filter").click()
    settle(page)
    expect(page.locator("h2")).to_have_text(f"{sum(session.started >= since for session in SESSIONS)} conversations")


def test_search_and_paging(page, live):
    visit(page, live.url + "?view=conversations")
    page.get_by_label("Search ids").press_sequentially("C1")
    page.get_by_label("Status").select_option("end")
    wanted = [session.name for session in SESSIONS if session.ended and session.name.startswith("c1")]
    assert sorted(row[0] for row in rows(page, "conversations")) == sorted(wanted)
    visit(page, live.url + "?view=conversations")
    names = [row[0] for row in rows(page, "conversations")]
    while page.get_by_text("Next").count():
        page.get_by_text("Next").click()
        names += [row[0] for row in rows(page, "conversations")]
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


def test_a_doubtful_turn_is_corrected_and_exported_for_training(page, live, visitor, tmp_path):
    texts = ["maybe hotel-area=nrth", "hotel-stars=4"]
    visitor("doubter", *texts)
    doubts = sum(session.doubts() for session in SESSIONS)
    wait_for(
        lambda: [row["turns"] for row in live.dashboard.api("conversations?search=doubter")["conversations"]] == [2]
    )
    visit(page, live.url + "?view=review")
    expect(page.locator("h2")).to_have_text(f"{doubts + 1} turns to review")
    page.get_by_role("link", name="doubter").click()
    page.get_by_text("Correct or confirm").click()
    page.get_by_label("hotel-area").first.fill("north")
    page.get_by_label("New slot").last.fill("taxi-day")
    page.get_by_label("New value").last.fill("sunday")
    page.get_by_text("Save labels").click()
    expect(page.locator(".label")).to_have_count(2)
    page.locator("nav").get_by_text("Review").click()
    settle(page)
    expect(page.locator("h2")).to_have_text(f"{doubts} turns to review")
    with page.expect_download() as download:
        page.get_by_text("Export 1 labelled").click()
    download.value.save_as(tmp_path / "labelled.jsonl")
    [dialogue] = read_dialogues(tmp_path / "labelled.jsonl")
    assert [(turn.user, turn.state) for turn in dialogue.turns] == [
        (texts[0], {"hotel-area": "north"}),
        (texts[1], {"hotel-area": "north", "hotel-stars": "4", "taxi-day": "sunday"}),
    ]


def test_health(page, live, visitor):
    wait_for(lambda: live.dashboard.api("health")["workers"][0]["state"] == "ready")
    visit(page, live.url + "?view=health")
    live.deployment.producer.produce(live.deployment.topics.turns, b"not an event", b"key")
    visitor("healthy", "hello")
    expect(figure(page, "Rejections")).to_have_text("1")
    expect(figure(page, "Lag")).to_have_text("0")
    expect(figure(page, "Latency")).to_contain_text("ms")
    wait_for(lambda: rows(page, "workers")[0][5] == f"{len(live.deployment.updates()):,}")
    assert rows(page, "workers")[0][:5] == [f"127.0.0.1:{live.worker.port}", "ready", "stand-in@00000000", "4", "0"]
    assert max(filter(None, series(page, "throughput")["Updates"])) > 0


def test_every_view_fits_a_phone(page, live):
    page.set_viewport_size({"width": 360, "height": 700})
    for view in (
        *VIEWS,
        "conversation&conversation=" + str(live.dashboard.api("overview")["latest"][0]["conversation"]),
    ):
        visit(page, f"{live.url}?view={view}")
        assert page.locator("main table, main ol").count()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, view


def test_an_empty_dashboard_says_what_it_waits_for(page, kafka, tmp_path):
    with Dashboard(tmp_path, "--broker", kafka.broker, "--prefix", "nobody") as dashboard:
        for view in VIEWS:
            visit(page, f"{dashboard.url}?view={view}")
            expect(page.locator("main")).to_contain_text("--workers" if view == "health" else "No conversations yet")
        expect(page.locator("#problem")).to_have_text("Waiting for a worker to create topic nobody-state-updates.")
    expect(page.locator("#problem")).to_contain_text("not answering")
