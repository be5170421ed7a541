"""Labels outlive stores, and only an erase or the user removes them."""

import gzip
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import msgspec
import pytest

from tests.worker.dashboard import traffic
from tests.worker.dashboard.test_store import NOW, add, assert_exact, say, track, view
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Event
from turnstate.schemas.outputs import Summary, Update
from turnstate.schemas.slots import read_slots
from turnstate.worker.dashboard import upgrade
from turnstate.worker.dashboard.filters import parse_filter
from turnstate.worker.dashboard.labelling import ConflictError, Edit, labelled_dialogues, save_labels
from turnstate.worker.dashboard.selection import select
from turnstate.worker.dashboard.store import Store

# The first release tracked log.jsonl into records.jsonl, stored those, and was given the labels below.
FORMAT_1 = Path(__file__).with_name("format-1")
FORMAT_1_LABELS = [
    [
        ("maybe hotel-area=nrth", {"hotel-area": "north"}),
        ("Très bien, hotel-stars=4", {"hotel-area": "north", "hotel-stars": "4"}),
    ],
    [("taxi-day=monday", {"taxi-day": "monday"})],
    [("hotel-area=south hotel-stars=3", {"hotel-area": "south", "hotel-stars": "3"}), ("hotel-area=east", None)],
]
FORMAT_1_EVENTS = msgspec.json.Decoder(Event).decode_lines((FORMAT_1 / "log.jsonl").read_bytes())


def opened(path, **options):
    return closing(Store(path, **options))


def label(store, name, seq, state, seen=None):
    turn = seen or view(store, "conversation", f"id={name}")["turns"][seq - 1]
    with select(store, parse_filter(f"id={name}", NOW)) as selection:
        return save_labels(selection, [Edit(seq, state, turn["text"], turn["label"], turn["proposed"])])[0]


def exported(store, query=""):
    with select(store, parse_filter(query, NOW)) as selection:
        return [[(turn.user, turn.state) for turn in dialogue.turns] for dialogue in labelled_dialogues(selection)]


@pytest.fixture
def format_1(tmp_path):
    (tmp_path / "old.duckdb").write_bytes(gzip.decompress((FORMAT_1 / "store.duckdb.gz").read_bytes()))
    return tmp_path / "old.duckdb"


def test_a_store_of_format_1_opens_whole_with_its_labels(format_1, tmp_path):
    lines = (FORMAT_1 / "records.jsonl").read_text().splitlines()
    records = [msgspec.json.decode(line, type=Update if '"cause"' in line else Summary) for line in lines]
    with opened(tmp_path / "elsewhere/new.duckdb") as new, opened(format_1) as store:
        add(new, records)
        for _ in range(2):  # the second time after a replay, whose erase must spare the session that followed it
            assert exported(store) == FORMAT_1_LABELS
            for name, query in [("funnel", ""), ("corrections", ""), ("slots", ""), ("conversations", "search=FRIDAY")]:
                assert view(store, name, query) == view(new, name, query)
            assert view(store, "conversations", "search=très%20%20BIEN")["total"] == 1
            add(store, records)
        with store.snapshot() as upgraded, new.snapshot() as fresh:
            columns = "SELECT table_name, column_name, data_type FROM duckdb_columns WHERE database_name != 'temp'"
            assert sorted(upgraded.sql(columns).fetchall()) == sorted(fresh.sql(columns).fetchall())
        label(store, "bob", 1, None)
    with opened(format_1) as store:
        assert exported(store) == FORMAT_1_LABELS[:2]


def test_an_upgrade_that_is_cut_short_loses_nothing(format_1, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(upgrade, "_move_labels", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            Store(format_1)
    with opened(format_1) as store:
        assert exported(store) == FORMAT_1_LABELS


def test_a_new_backfill_gets_the_labels_of_a_store_of_format_1_beside_it(format_1):
    with opened(format_1.with_name("new.duckdb")) as store:
        add(store, track(FORMAT_1_EVENTS))
        assert exported(store, "labelled=yes") == FORMAT_1_LABELS


def test_export_drops_rewound_turns_splits_at_a_reset_and_leaves_the_unconfirmed_null(tmp_path):
    events = [say("c", "one"), say("c", "two"), say("c", "oops"), Event("c", type="rewind"), say("c", "three")]
    with opened(tmp_path / "store.duckdb") as store:
        add(store, track([*events, Event("c", type="reset"), say("c", "four")]))
        for seq in (2, 3, 7):
            label(store, "c", seq, {"a": str(seq)})
        assert exported(store) == [[("one", None), ("two", {"a": "2"}), ("three", None)], [("four", {"a": "7"})]]


def test_labels_are_exported_when_their_store_is_gone_and_go_only_to_the_same_messages(tmp_path):
    events = [say("c", "hello"), say("c", "hotel-area=nrth", 1)]
    with opened(tmp_path / "first.duckdb") as store:
        add(store, track([*events, Event("c", type="end"), say("c", "hello", 2)]))
        first = view(store, "conversations")["conversations"][1]["session"]
        for seq, state in [(1, {}), (2, {"hotel-area": "north"})]:
            turn = view(store, "conversation", f"id=c&session={first}")["turns"][seq - 1]
            label(store, f"c&session={first}", seq, state, turn)
        assert view(store, "conversation", "id=c")["turns"][0]["label"] is None
    expected = [[("hello", {}), ("hotel-area=nrth", {"hotel-area": "north"})]]
    with opened(tmp_path / "other words.duckdb") as store:
        add(store, track([say("c", "hi"), events[1]]))
        assert (exported(store), exported(store, "labelled=yes")) == (expected, [])
    with opened(tmp_path / "another session name.duckdb") as store:
        add(store, track([Event("c", "user", event.text, message_id=event.text) for event in events]))
        assert exported(store, "labelled=yes") == expected


def test_retention_spares_labelled_conversations(tmp_path):
    with opened(tmp_path / "store.duckdb") as store:
        add(store, track([say("kept", "hotel-area=north"), say("dropped", "hotel-area=south")]))
        label(store, "kept", 1, {"hotel-area": "east"})
    with opened(tmp_path / "store.duckdb", retention=timedelta(days=30)) as store:
        assert [row["state"] for row in view(store, "conversations")["conversations"]] == [{"hotel-area": "east"}]


def test_an_erase_removes_the_labels_of_any_store_once(tmp_path):
    before, after = [say("ann", "hotel-area=secret")], [say("ann", "", 1, type="erase"), say("ann", "hello", 2)]
    with opened(tmp_path / "first.duckdb") as store:
        add(store, track(before))
        label(store, "ann", 1, {"hotel-area": "secret"})
    with opened(tmp_path / "second.duckdb") as store:
        add(store, track(after))
        assert exported(store) == []
        label(store, "ann", 1, {})
    assert b"secret" not in (tmp_path / "labels.sqlite").read_bytes()
    with opened(tmp_path / "third.duckdb") as store:
        add(store, track(before + after))
        assert exported(store, "labelled=yes") == [[("hello", {})]]


def test_two_dashboards_share_labels_and_cannot_overwrite_each_other(tmp_path):
    events = [say("c", "maybe hotel-area=nrth"), say("c", "thanks")]
    with opened(tmp_path / "a.duckdb") as first, opened(tmp_path / "b.duckdb") as second:
        for store in (first, second):
            add(store, track(events))
        stale = view(second, "conversation", "id=c")["turns"]
        label(first, "c", 1, {"hotel-area": "north"})
        for seq, state in [(1, {"hotel-area": "south"}), (1, None), (2, stale[1]["proposed"])]:
            with pytest.raises(ConflictError):
                label(second, "c", seq, state, stale[seq - 1])
        label(second, "c", 1, {"hotel-area": "north"}, stale[0])  # agreeing is no conflict
        assert exported(first) == [[("maybe hotel-area=nrth", {"hotel-area": "north"}), ("thanks", None)]]
        label(first, "c", 1, None)
        second.tidy()
        assert_exact(second, traffic.sessions(events))


def test_the_queue_puts_words_that_have_been_reviewed_or_skipped_last(tmp_path):
    def queue(query=""):
        return [turn["text"][-1] for turn in view(store, "review", query)["queue"]]

    with opened(tmp_path / "store.duckdb") as store:
        add(store, track([say(f"c{number}", f"maybe taxi-day={day}") for number, day in enumerate("cbaaa")]))
        assert queue() == list("abcaa")
        assert queue("skipped=5.1") == list("bcaa")
        label(store, "c4", 1, {})
        assert queue() == list("bcaa")


def test_labels_are_spelt_as_the_slots_file_has_it_and_keep_no_private_value(tmp_path):
    slots = read_slots({"slots": {"size": ["Extra large"], "e-mail": {"private": True}}})
    with opened(tmp_path / "store.duckdb", slots=slots) as store:
        add(store, track([say("c", "taxi-day=monday")]))
        typed = {"SIZE ": "extra_large", "Email": "ann@example.org", "Taxi-Day": "Don't care"}
        assert label(store, "c", 1, typed) == {"size": "Extra large", "e-mail": "[private]", "taxi-day": "dontcare"}
        with pytest.raises(TurnstateError, match="does not list “huge”"):
            label(store, "c", 1, {"size": "huge"})
