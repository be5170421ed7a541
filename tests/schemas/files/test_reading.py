import gzip
import io
import json
import subprocess
import sys
import zipfile
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.logs import read_logs
from tests.support.public_data import public
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.files import documents
from turnstate.schemas.formats.times import parse_time

TABLE = """conversation_id,timestamp,speaker,text
007,2027-01-02 09:30:00,customer,"Hello, there"
007,2027-01-02 09:31:00,agent,"Two
lines"
7,2027-01-13 21:05:00,customer,Café
"""


def read(*logs, **options):
    return read_logs(*logs, **options)[:2]


def said(events):
    return [(event.speaker or event.type, event.text) for event in events]


@pytest.mark.parametrize(
    ("name", "user_mark", "conversations"),
    [
        ("botframework/WaterfallPrompt.transcript", '"from":{"id":"n4oj', 1),
        ("openai-chat/stock_toolcall_validation.jsonl", '"role":"user"', 10),
        ("rasa-broker/helpdesk_events.jsonl", '"event":"user"', 5),
        ("sharegpt/dummy_conversation.first10.json", '"from":"human"', 10),
        ("support-csv/simple_example.csv", '"CUSTOMER"', 3),
    ],
)
def test_public_logs_have_the_turns_that_a_text_search_counts(name, user_mark, conversations):
    path = public(f"logs/{name}")
    events, rejects = read(path)
    assert not rejects
    assert sum(event.speaker == "user" for event in events) == "".join(path.read_text().split()).count(user_mark) > 0
    assert len({event.conversation_id for event in events}) == conversations


def test_public_tracker_holds_only_buttons():
    events, [reject] = read(public("logs/rasa-tracker/tracker_moodbot.json"))
    assert [(event.conversation_id, event.type) for event in events] == [("mysender", "button")] * 2
    assert "no user message" in reject.reason


@pytest.mark.parametrize("name", ["woz2/woz_test_en.json.gz", "multiwoz/test.jsonl.gz", "crosswoz/test.json.zip"])
def test_labelled_files_give_the_turns_that_training_reads(name):
    path = public(f"data/{name}")
    events, rejects = read(path)
    assert not rejects
    assert [e.text for e in events if e.speaker == "user"] == [t.user for d in read_dialogues(path) for t in d.turns]


RESAVED = {
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "semicolons": lambda text: "sep=;\n" + text.replace(",", ";").replace("Hello;", "Hello,"),
    "tabs": lambda text: text.replace(",", "\t").replace("Hello\t", "Hello,"),
    "header": lambda text: text.replace("conversation_id,timestamp,speaker,text", " Chat ID,Time (UTC),ROLE,Message"),
    "title and blank rows": lambda text: "Chats, 2027,,\n\n" + text.replace("\n7", "\n,,,\n\n7") + "\n\n",
    "two exports joined": lambda text: text.replace("\n7", "\nconversation_id,timestamp,speaker,text\n7"),
    "day first": lambda text: text.replace("2027-01-02", "02/01/2027").replace("2027-01-13", "13/01/2027"),
    "month first": lambda text: text.replace("2027-01-02", "1/2/27").replace("2027-01-13 21:05:00", "1/13/27 9:05 PM"),
    "date apart": lambda text: text.replace("timestamp", "date,time").replace("-02 ", "-02,").replace("-13 ", "-13,"),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_table_reads_the_same_however_it_was_saved(saved, how):
    events, rejects = read(saved(RESAVED[how](TABLE)))
    assert not rejects
    assert [(e.conversation_id, e.speaker, e.text, f"{e.timestamp:%d %b %H:%M %z}") for e in events] == [
        ("007", "user", "Hello, there", "02 Jan 09:30 +0000"),
        ("007", "system", "Two\nlines", "02 Jan 09:31 +0000"),
        ("7", "user", "Café", "13 Jan 21:05 +0000"),
    ]


@pytest.mark.parametrize(
    ("content", "cause", "options"),
    [
        (TABLE.replace("conversation_id", "ref"), "--conversation-column", {"conversation_column": "Ref"}),
        (TABLE.replace("agent", "Dana"), "--system-role", {"system_roles": ["*"]}),
        (TABLE.replace("customer", "Kunde"), "'Kunde'", {"user_roles": ["kunde"]}),
        (TABLE.replace("2027-01-02", "02/01/2027"), "--date-order", {"date_order": "dmy"}),
        (TABLE.encode("utf-16"), "--encoding", {"encoding": "utf-16"}),
        (TABLE.encode("cp1252"), "--encoding", {"encoding": "cp1252"}),
    ],
)
def test_what_is_unclear_is_named_with_the_option_that_settles_it(saved, content, cause, options):
    assert cause in read(saved(content))[1][0].reason
    assert read(saved(content), **options) == read(saved(TABLE))


def test_a_damaged_record_in_a_wrapper_is_not_passed_over(saved):
    good, bad = {"conversations": [{"from": "human", "value": "a"}]}, {"conversations": 5}
    for document in ({"data": [bad, good], "tags": ["x"]}, {"a": bad, "b": good, "version": 1}):
        events, [reject] = read(saved(json.dumps(document, indent=1)))
        assert (len(events), json.loads(reject.record)) == (2, bad)


def test_lines_after_one_that_is_too_long_are_read(saved, monkeypatch):
    monkeypatch.setattr("turnstate.schemas.files.entries.MAX_RECORD_CHARACTERS", 1000)
    records = [{"sender_id": "s", "event": "user", "text": text} for text in ("a", "x" * 2_000_000, "b")]
    events, [reject] = read(saved(records))
    assert (said(events), reject.line) == ([("user", "a"), ("user", "b")], 2)


def test_bad_rows_are_rejected_by_line(saved):
    rows = ["8,,customer,a,b", "1.2E+15,,customer,a", ",,customer,a", "8,soon,customer,a", '8,,customer,"a"b']
    events, rejects = read(saved(TABLE + "\n".join(rows) + "\n9,,customer,fine\n"))
    assert [reject.line for reject in rejects] == [6, 7, 8, 9, 10]
    assert rejects[0].record == rows[0]
    assert events[-1].text == "fine"


def test_parquet_and_flat_json_are_tables_too(saved, tmp_path):
    rows = [{"Session": 7.0, "role": "User", "content": "hi", "created_at": 1_800_000_000_000, "more": [1]}]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "p")
    [event], _ = read(tmp_path / "p")
    assert (event.conversation_id, event.text, event.timestamp.timestamp()) == ("7", "hi", 1_800_000_000)
    assert read(saved(rows)) == read(saved(json.dumps(rows))) == ([event], [])


@pytest.mark.parametrize(
    "spelling",
    [
        *("2027-01-31T10:30:00+01:00", "2027-01-31 09:30:00 UTC", "2027/01/31 9:30", "31.01.2027 09:30", 1801387800),
        *("1801387800000", "Sun, 31 Jan 2027 09:30:00 GMT", "Jan 31, 2027 9:30 AM", "46418.39583333", "202701310930"),
        "Sun Jan 31 2027 11:30:00 GMT+0200",
    ],
)
def test_time_spellings(spelling):
    assert parse_time(spelling) == datetime(2027, 1, 31, 9, 30, tzinfo=UTC)


@pytest.mark.parametrize("spelling", ["09:30", "Jan 31", "01/02/2027", "31 Jan 2027 9:30 CST", "12", True, 1e300])
def test_times_that_would_be_a_guess_are_refused(spelling):
    with pytest.raises(BadEventError):
        parse_time(spelling)


def test_openai_keeps_only_the_conversations_text(saved):
    parts = [{"type": "text", "text": "a"}, {"type": "image_url"}, {"type": "text", "text": "b"}]
    roles = [("system", "prompt"), ("user", parts), ("assistant", None), ("tool", "42"), ("assistant", "c")]
    events, _ = read(saved([{"messages": [{"role": role, "content": content} for role, content in roles]}] * 2))
    assert said(events) == [("user", "a b"), ("system", "c"), ("end", None)] * 2
    assert {event.conversation_id for event in events} == {"log:1", "log:2"}


def test_sharegpt_in_every_wrapping(saved):
    record = {"id": 5, "conversations": [{"from": "human", "value": "a"}, {"from": "gpt", "value": ""}]}
    for content in ([record], json.dumps([record]), json.dumps(record, indent=1), json.dumps({"data": [record]})):
        events, rejects = read(saved(content))
        assert (said(events), events[0].conversation_id, rejects) == ([("user", "a"), ("end", None)], "5", [])


def test_bot_framework(saved):
    activities = [
        {"type": "typing"},
        {"type": "message", "from": {"role": "bot"}},
        {"type": "message", "recipient": {"role": "bot"}, "text": "a"},
        {"type": "message", "text": "who?"},
        {"type": "endOfConversation"},
    ]
    events, [reject] = read(saved([activity | {"conversation": {"id": "a/b="}} for activity in activities]))
    assert (said(events), reject.line) == ([("user", "a"), ("end", None)], 4)


def test_rasa_events_and_trackers_agree(saved):
    kinds = [("session_started", None), ("user", "/ 5"), ("user", '/inform{"a": 1}'), ("rewind", None), ("bot", None)]
    kinds += [("novelty", None), ("bot", "b"), ("restart", None), ("reset_slots", None)]
    log = [{"event": kind, "text": text, "timestamp": 1.8e9 - n} for n, (kind, text) in enumerate(kinds)]
    events, _ = read(saved([event | {"sender_id": 1} for event in log]))
    assert [kind for kind, _ in said(events)] == ["end", "user", "button", "rewind", "system", "reset", "reset"]
    assert read(saved(json.dumps({"events": log, "sender_id": "1"}, indent=1)))[0] == events


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.text(max_size=30), min_size=1, max_size=9), st.sampled_from([None, 0, 2]), st.integers(1, 40))
def test_a_document_reads_the_same_in_reads_of_any_size(texts, indent, size):
    records = [{"text": text, "n": 12345.5e-7} for text in texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "_READ_CHARACTERS", size)
        text = io.StringIO(json.dumps({"n": 1.25e-30, "all": records}, indent=indent))
        entries = documents.document_entries("", text, lambda value: isinstance(value, dict))
        assert [entry.content for entry in entries] == records


def test_damage_is_reported_and_what_came_before_it_is_kept(saved):
    lines = [json.dumps({"conversation_id": str(n), "speaker": "user", "text": str(n**9)}) for n in range(3000)]
    events, [reject] = read(saved("[\n" + ",\n".join(lines[:3]) + ",\n{oops},\n" + lines[3] + "]"))
    assert (len(events), reject.line) == (3, 5)
    events, [reject] = read(saved(gzip.compress("\n".join(lines).encode())[:-100]))
    assert len(events) > 2000
    assert "cut short" in reject.reason
    assert "nested too deeply" in read(saved("[" * 200_000))[1][0].reason


def test_folders_globs_and_archives(saved, tmp_path):
    for name in ("part-10.csv", "part-2.csv", ".hidden.csv", "notes.md"):
        saved(f"chat,role,text\n1,user,{name}\n", name)
    with zipfile.ZipFile(tmp_path / "z.zip", "w") as archive:
        archive.writestr("in.csv", "chat,role,text\n1,user,zipped\n")
    assert [event.text for event in read(tmp_path)[0]] == ["part-2.csv", "part-10.csv", "zipped"]
    assert len(read(tmp_path / "p*.csv", tmp_path / "part-2.csv")[0]) == 2
    with pytest.raises(TurnstateError, match="no file or folder"):
        read(tmp_path / "absent*")


def test_standard_input(tmp_path):
    command = [sys.executable, "-m", "tests.support.standin_worker", "backfill", "-", "--rejects", tmp_path / "r"]
    done = subprocess.run(command, input=gzip.compress(TABLE.encode()), capture_output=True, check=True)
    assert [json.loads(line)["conversation_id"] for line in done.stdout.splitlines()] == ["007", "7"]


def test_the_command_shows_notes_and_writes_kept_fields(saved, tmp_path):
    saved("chat,role,text,via\n1,user,hi,web\n", "a.csv")
    saved(b"\x89PNG", "chart.png")
    command = [sys.executable, "-m", "tests.support.standin_worker", "backfill", tmp_path, "--keep", "channel=via"]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    assert json.loads(done.stdout)["attributes"] == {"channel": "web"}
    assert ("chart.png" in done.stderr, "Only the user speaks" in done.stderr) == (True, True)
