import random
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import duckdb
import pytest

from tests.support.deployment import ROOT
from tests.worker.dashboard import traffic
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Event
from turnstate.schemas.slots import read_slots
from turnstate.worker.dashboard.batch import Batch
from turnstate.worker.dashboard.conversation import latest_update
from turnstate.worker.dashboard.filters import parse_filter
from turnstate.worker.dashboard.selection import select
from turnstate.worker.dashboard.store import TABLES, Store
from turnstate.worker.dashboard.views import show
from turnstate.worker.dashboard.vocabulary import Vocabulary

NOW = datetime.now(UTC)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "store.duckdb")) as store:
        yield store


def add(store, records, received=NOW):
    batch = Batch()
    for record in records:
        batch.add(record, received)
    store.add(batch)


def track(events):
    tracked = traffic.make_core().track(events, {})
    return tracked.updates + tracked.summaries


def view(store, name, query=""):
    with select(store, parse_filter(query, NOW), whole="pairs" if name == "corrections" else name) as selection:
        return show(name, selection)


def say(name, text, minutes=0, **fields):
    return Event(name, "user", text, timestamp=traffic.START + timedelta(minutes=minutes), **fields)


def assert_exact(store, expected, query=""):
    listed = view(store, "conversations", query)["conversations"]
    assert sorted(
        (row["conversation_id"], row["turns"], row["ended"] == "end", row["corrections"], sorted(row["state"].items()))
        for row in listed
    ) == sorted((s.name, len(s.turns), s.ended, len(s.corrections()), sorted(s.state.items())) for s in expected)
    pairs = view(store, "corrections", query)["pairs"]
    found = {(row["slot"], row["from_value"], row["to_value"]): row["corrections"] for row in pairs}
    assert found == traffic.correction_counts(expected)
    assert view(store, "review", query)["doubtful"] == sum(session.doubts() for session in expected)


@pytest.mark.parametrize(("seed", "timestamps", "message_ids"), [(1, True, True), (2, False, True), (3, True, False)])
def test_counts_are_exact_across_batches_restarts_and_replays(tmp_path, seed, timestamps, message_ids):
    events = traffic.events(seed, 400, 20, timestamps, message_ids, erase=0.03)
    tracked, chance = traffic.make_core().track(events, {}), random.Random(seed)
    # The two topics are not in step, so a summary may come before its updates or after their erase.
    queues = [list(tracked.updates), list(tracked.summaries)]
    while any(queues):
        with closing(Store(tmp_path / "store.duckdb")) as store:
            for _ in range(4):
                add(store, [q.pop(0) for q in queues for _ in range(min(len(q), chance.randrange(60)))])
    with closing(Store(tmp_path / "store.duckdb")) as store:
        assert_exact(store, traffic.sessions(events))
        for start in range(0, len(tracked.updates), 150):
            add(store, tracked.updates[start : start + 150] + tracked.summaries)
        assert_exact(store, traffic.sessions(events))


def test_counts_are_exact_with_neither_ids_nor_timestamps(store):
    events = traffic.events(4, 400, 20, timestamps=False, message_ids=False, erase=0.03)
    core, conversations = traffic.make_core(), {}
    for start in range(0, len(events), 50):
        batch = Batch()
        for index, event in enumerate(events[start : start + 50], start):
            tracked = core.track([event], conversations)
            for record in tracked.updates + tracked.summaries:
                batch.add(record, NOW + timedelta(seconds=index))
        store.add(batch)
    assert_exact(store, traffic.sessions(events))


def test_a_filter_applies_to_every_count(store):
    events = traffic.events(5)
    add(store, track(events))
    since = traffic.START + timedelta(hours=5)
    wanted = [s for s in traffic.sessions(events) if s.state.get("hotel-area") in ("north", "east")]
    wanted = [session for session in wanted if session.started >= since]
    assert wanted
    assert_exact(store, wanted, "since=2025-03-03T06:00%2B01:00&is.hotel-area=north&is.hotel-area=east")
    most = [s for s in traffic.sessions(events) if s.state.get("hotel-stars") and s.started >= since]
    assert_exact(store, most, "since=2025-03-03T05:00Z&is.hotel-stars=3&is.hotel-stars=4")
    assert_exact(store, [s for s in traffic.sessions(events) if s.started < since], "until=2025-03-03T05:00Z")
    assert view(store, "overview", "is.hotel-area=o'brien")["nothing"]


def test_erase_leaves_no_row_and_spares_a_later_session(store):
    question = Event("ann", "system", "A secret?", attributes={"plan": "secret"})
    events = [say("ann", "hotel-area=secret"), question, Event("ann", type="end"), say("ann", "hotel-area=secret", 1)]
    add(store, track(events))
    records = track([*events, say("ann", "", 2, type="erase"), say("ann", "hotel-area=north", 3)])
    for _ in range(2):
        add(store, records)
        assert [row["state"] for row in view(store, "conversations")["conversations"]] == [{"hotel-area": "north"}]
    with store.snapshot() as reader:
        for (table,) in reader.execute("SHOW TABLES").fetchall():
            assert "secret" not in str(reader.execute(f"FROM {table}").fetchall())


def test_retention_deletes_by_last_activity(tmp_path):
    recent = Event("long", "user", "taxi-day=friday", timestamp=NOW)
    with closing(Store(tmp_path / "store.duckdb")) as store:
        add(store, track([say("old", "hotel-area=north"), say("long", "hotel-area=south"), recent]))
    with closing(Store(tmp_path / "store.duckdb", timedelta(days=30))) as store:
        assert [(row["conversation_id"], row["turns"]) for row in view(store, "overview")["latest"]] == [("long", 2)]


def test_times_are_stored_in_utc_and_default_to_when_the_update_was_published(store):
    zoned = Event("zoned", "user", "hi", timestamp=datetime.fromisoformat("2025-03-03T05:30+05:30"))
    add(store, track([zoned, Event("bare", "user", "hi")]))
    assert [row["started_at"] for row in view(store, "overview")["latest"]] == [NOW, traffic.START]


def test_new_and_rising_values(store):
    earlier = [say(f"a{n}", f"hotel-area={'south' if n % 10 == 0 else 'north'}", n) for n in range(200)]
    later = [say(f"b{n}", f"hotel-area={['south', 'south', 'north', 'west'][n % 4]}", 960 + n) for n in range(40)]
    add(store, track(earlier + later))
    movers = view(store, "slots")["movers"]
    assert [(row["value"], row["kind"], row["earlier"], row["recent"]) for row in movers] == [
        ("south", "rising", 20, 20),
        ("west", "new", 0, 10),
    ]


@pytest.mark.parametrize(
    ("closing", "first_text", "days_later", "expected"),
    [("erase", "hello again", 0, [2]), ("erase", "hello", 2, [2]), ("end", "hello", 2, [2, 1])],
)
def test_a_new_session_shows_though_it_begins_with_an_old_one_s_message_id(
    store, closing, first_text, days_later, expected
):
    add(store, track([Event("ann", "user", "hello", message_id="1"), Event("ann", type=closing, message_id="2")]))
    again = [Event("ann", "user", first_text, message_id="1"), Event("ann", "user", "taxi-day=monday", message_id="2")]
    for _ in range(2):
        add(store, track(again), NOW + timedelta(days=days_later, seconds=1))
    listed = view(store, "conversations")["conversations"]
    assert [row["turns"] for row in listed] == expected
    assert listed[0]["ended"] == "open"
    for row in listed:
        link = f"id=ann&session={row['session']}&namesake={row['namesake']}"
        assert len(view(store, "conversation", link)["turns"]) == row["turns"]


@pytest.mark.parametrize("timestamps", [True, False])
def test_the_state_of_an_id_is_its_latest_update_as_published(store, timestamps):
    events = traffic.events(8, timestamps=timestamps, erase=0)
    for number, event in enumerate(events[::7]):
        event.attributes = {"channel": f"channel {number % 3}"}
    updates = traffic.make_core().track(events, {}).updates
    add(store, updates)
    with store.snapshot() as reader:
        for name, update in {update.conversation_id: update for update in updates}.items():
            assert latest_update(reader, name)[0] == update


@pytest.mark.parametrize(
    ("slots", "domains"),
    [
        ("hotel-area hotel-stars taxi-day", "hotel hotel taxi"),
        ("check-in e-mail", "- -"),
        ("check-in check-out", "- -"),
        ("first-name last-name", "- -"),
        ("order-id order-date reason", "- - -"),
    ],
)
def test_a_hyphen_makes_a_domain_only_where_slots_are_named_by_domain(slots, domains):
    found = Vocabulary().domains(("model", slot) for slot in slots.split())
    assert [found[slot] or "-" for slot in slots.split()] == domains.split()


def test_domains_follow_new_slots_and_the_slots_file(tmp_path):
    def domains():
        return {row["domain"]: row["conversations"] for row in view(store, "overview")["domains"]}

    with closing(Store(tmp_path / "store.duckdb")) as store:
        add(store, track([say("a", "hotel-area=north")]))
        assert domains() == {}
        add(store, track([say("b", "hotel-area=north hotel-stars=4 taxi-day=monday")]))
        assert domains() == {"hotel": 2, "taxi": 1}
    slots = read_slots({"slots": {"hotel-area": {"domain": "trip"}, "taxi-day": {"domain": "trip"}, "hotel-stars": ""}})
    with closing(Store(tmp_path / "store.duckdb", slots=slots)) as store:
        assert domains() == {"trip": 2, "": 1}


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Asia/Kathmandu", "America/Santiago"])
@pytest.mark.parametrize("days", [("03-30", "03-30"), ("03-29", "04-07"), ("03-01", "04-20")])
def test_each_bar_holds_the_conversations_of_its_own_span_through_a_change_of_clocks(store, zone, days):
    starts = [datetime(2025, 3, 25, tzinfo=UTC) + timedelta(minutes=97 * number) for number in range(250)]
    add(store, track([Event(f"c{number}", "user", "hi", timestamp=start) for number, start in enumerate(starts)]))
    overview = view(store, "overview", f"since=2025-{days[0]}&until=2025-{days[1]}&zone={zone}")
    for bar in overview["timeline"]:
        assert bar["conversations"] == sum(bar["since"] <= start < bar["until"] for start in starts)
    local = [start.astimezone(ZoneInfo(zone)).strftime("%m-%d") for start in starts]
    assert sum(bar["conversations"] for bar in overview["timeline"]) == sum(days[0] <= d <= days[1] for d in local)
    if overview["period"].step_seconds == 86_400:
        assert {bar["since"].astimezone(ZoneInfo(zone)).hour for bar in overview["timeline"]} == {0}


def test_a_damaged_store_is_not_called_one_in_use(tmp_path):
    with closing(Store(path := tmp_path / "store.duckdb")) as store:
        add(store, track(traffic.events(6)))
    content = path.read_bytes()
    path.write_bytes(content[:12_288] + b"x" * (len(content) - 12_288))
    with pytest.raises(TurnstateError, match="is damaged"):
        Store(path)


def test_the_documented_schema_is_the_real_one(store):
    manual = (ROOT / "docs/dashboard.md").read_text()
    add(store, track(traffic.events(6)))
    with store.snapshot() as reader:
        for table in TABLES:
            [line] = re.findall(rf"^\| `{table}` .*", manual, re.MULTILINE)
            columns = [row[0] for row in reader.execute(f"DESCRIBE {table}").fetchall()]
            assert [name for name in columns if f"`{name}`" not in line and not name.endswith("_hash")] == []
        [example] = re.findall(r"```sql(.*?)```", manual, re.DOTALL)
        assert reader.execute(example.replace("'reason'", "'hotel-area'")).fetchall()


def test_a_store_from_the_future_is_refused(tmp_path):
    Store(tmp_path / "store.duckdb").close()
    with duckdb.connect(tmp_path / "store.duckdb") as database:
        database.execute("UPDATE store SET format = format + 1")
    with pytest.raises(TurnstateError, match="upgrade turnstate"):
        Store(tmp_path / "store.duckdb")
