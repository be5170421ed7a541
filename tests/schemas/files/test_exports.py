"""Exports by kind. Those in exports/ are model-written, in the shapes of well-known products."""

import csv
import io
import json
import random
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support.logs import HOTEL, read_logs

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "exports.jsonl").read_text().splitlines()]
REFUSED = {
    "support-tweets.csv": "linked only as replies",
    "newest-first-events.jsonl": "--format table",
    "transcript.txt": "transcript in running text",
}
START = 1_799_917_200


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_known_exports(case):
    flags = case.get("options", [])
    options = {name[2:].replace("-", "_"): value for name, value in zip(flags[::2], flags[1::2], strict=True)}
    options = dict((f"{name}s", [value]) if name.endswith("role") else (name, value) for name, value in options.items())
    read = read_logs(HERE / "exports" / case["file"], **options)
    if case["file"] in REFUSED:
        [reject] = read.rejects
        assert (case["may_refuse"], read.events, REFUSED[case["file"]] in reject.reason) == (True, [], True)
        return
    wanted = {name: [*map(tuple, said)] for name, said in case["conversations"].items()}
    assert (read.rejects, read.notes) == ([], [])
    assert list(read.conversations.values()) == list(wanted.values())
    assert "*" in wanted or list(read.conversations) == list(wanted)


def each(make, user="user", system="assistant"):
    """A record for each of the messages, made from its number, role and text."""
    return [make(n, user if speaker == "user" else system, text) for n, (speaker, text) in enumerate(HOTEL)]


def table(rows):
    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def mixed(rows):
    return [rows[n] for n in (3, 0, 4, 2, 1)] if len(rows) == 5 else rows[::-1]


def parquet(rows):
    pq.write_table(pa.Table.from_pylist(rows), file := io.BytesIO())
    return file.getvalue()


def pretty(value):
    return json.dumps(value, indent=1)


CHAT = each(lambda n, role, text: {"role": role, "content": text})
PROMPT = {"role": "system", "content": "Recommend the Golden Wok."}
ITEMS = each(lambda n, role, text: {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]})
CALLS = [
    {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": "hmm"}]},
    {"type": "function_call", "call_id": "call_1", "name": "find", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "call_1", "output": "the Golden Wok"},
]
PAIRS = [(HOTEL[n][1], HOTEL[n + 1][1] if n < 4 else None) for n in (0, 2, 4)]
ROWS = each(lambda n, role, text: {"chat_id": "c", "role": role, "text": text})
NOTE = {"chat_id": "c", "role": "agent", "text": "Usually wants the east"}


def activity(n, sender, text, **more):
    return {"type": "message", "id": f"a{n}", "conversation": {"id": "c"}, "from": {"id": sender}, "text": text} | more


def response(n):
    return {"choices": [{"message": CHAT[n], "index": 0}, {"message": CHAT[1], "index": 1}] if n < 5 else []}


KINDS = {
    # Order
    "turn numbers": table(mixed([row | {"Turn No": n + 8} for n, row in enumerate(ROWS)])),
    "a number for each exchange": table(mixed([row | {"turn": n // 2} for n, row in enumerate(ROWS)])),
    "turns against a wrong clock": [row | {"seq": n, "ts": START - n % 2 * 99} for n, row in enumerate(ROWS)],
    "newest first, with ties": table([row | {"time": f"2027-01-14 09:0{n // 2}"} for n, row in enumerate(ROWS)][::-1]),
    "ties broken by id": table(mixed([row | {"id": n + 98, "time": START + n // 3} for n, row in enumerate(ROWS)])),
    "a row without its time": table([row | {"time": "" if n == 2 else START + n} for n, row in enumerate(ROWS)]),
    "several zones": mixed([row | {"time": f"2027-01-14T{9 - n:02}:0{n}-0{n}:00"} for n, row in enumerate(ROWS)]),
    "our names, another time": mixed(
        each(
            lambda n, role, text: {"conversation_id": "c", "speaker": role, "text": text, "sent_at": START + n},
            "user",
            "system",
        )
    ),
    "our names, other roles": each(lambda n, role, text: {"conversation_id": "c", "speaker": role, "text": text}),
    "a list, newest first": [
        {"id": "c", "comments": [one | {"created_at": START + n // 2} for n, one in enumerate(CHAT)][::-1]}
    ],
    "a day's number beside a clock": table(
        mixed([row | {"date": 46401, "time": f"9:0{n}"} for n, row in enumerate(ROWS)])
    ),
    "a spaced header with a zone": table(mixed([row | {" sent_at_utc ": START + n} for n, row in enumerate(ROWS)])),
    "a vague name for the turn": table(mixed([row | {"Order": n} for n, row in enumerate(ROWS)])),
    "an index against the time": table([row | {"index": -n, "time": START + n} for n, row in enumerate(ROWS)]),
    # Lists
    "a list as pandas saves it": table([{"id": "c", "messages": repr(CHAT)}]),
    "a list of pairs": [{"id": "c", "history": PAIRS}],
    "deep list": pretty({"meta": {"v": 1}, "data": {"chat": {"id": "c", "entries": CHAT}}, "tags": [{"text": "vip"}]}),
    "a page of conversations": pretty({"next": None, "results": [{"id": "c", "log": {"items": CHAT}}]}),
    "a page of rows": json.dumps({"count": 5, "rows": ROWS}),
    "a list called turns": [{"id": "c", "turns": each(lambda n, role, text: {"speaker": role, "utterance": text})}],
    "a list called dialogue": [{"dialogue_id": "c", "dialogue": [{"user": q, "bot": a} for q, a in PAIRS]}],
    "a list in a cell": table([{"id": "c", "messages": json.dumps(CHAT)}]),
    "parts in a cell": table([row | {"text": json.dumps([{"type": "text", "text": row["text"]}])} for row in ROWS]),
    "a list in a struct": parquet([{"session": {"id": "c", "history": CHAT}, "embedding": [0.5] * 9}]),
    "a map of messages": [{"chatId": "c", "messages": {f"-N{n}": one for n, one in enumerate(CHAT)}}],
    "lists by id": pretty({"c": CHAT, "d": [PROMPT]}),
    "a first message apart": [
        {
            "id": "c",
            "source": {"body": f"<p>{HOTEL[0][1]}</p>", "author": {"type": "lead"}},
            "parts": {"parts": CHAT[1:]},
        }
    ],
    "typed messages": [
        {
            "session_id": "c",
            "history": each(lambda n, role, text: {"type": role, "data": {"content": text}}, "human", "ai"),
        }
    ],
    "thoughts among parts": [
        {
            "id": "c",
            "contents": each(
                lambda n, role, text: {"role": role, "parts": [{"text": "hm", "thought": True}, {"text": text}]},
                "user",
                "model",
            ),
        }
    ],
    "a list for each exchange": [{"thread_id": "c", "messages": CHAT[n : n + 2]} for n in (0, 2, 4)],
    # Exchanges
    "answer before question": table([{"answer": a, "question": q, "session": "c"} for q, a in PAIRS]),
    "sides by name": [
        {"chat": "c", "user": "ann", "user_message": q} | ({"bot_response": a} if a else {}) for q, a in PAIRS
    ],
    "input and output": parquet([{"session_id": "c", "input": q, "output": a, "model": "m"} for q, a in PAIRS]),
    "exchanges with a prompt": table([{"chat": "c", "system": "Be kind", "user": q, "assistant": a} for q, a in PAIRS]),
    "nested exchanges": mixed(
        [
            {"session_id": "c", "ts": START + n, "request": {"text": q}, "response": {"text": a}}
            for n, (q, a) in enumerate(PAIRS)
        ]
    ),
    "exchanges with their history": [
        {"chat": "c", "query": q, "response": a, "history": CHAT[: 2 * n]} for n, (q, a) in enumerate(PAIRS)
    ],
    "the system before the user": table(
        [{"chat": "c", "system": HOTEL[n - 1][1] * bool(n), "user": HOTEL[n][1]} for n in (0, 2, 4)]
    ),
    # Request logs
    "requests in cells": table(
        [
            {"chat": "c", "request": json.dumps({"messages": CHAT[:n]}), "response": json.dumps(response(n))}
            for n in (1, 3, 5)
        ]
    ),
    "prompts in cells": table(
        [{"chat": "c", "prompt": json.dumps(CHAT[: 2 * n + 1]), "completion": a} for n, (_, a) in enumerate(PAIRS)]
    ),
    "requests and responses": [
        {"metadata": {"session_id": "c"}, "request": {"messages": [PROMPT, *CHAT[:n]]}, "response": response(n)}
        for n in (1, 3, 5)
    ],
    "requests, newest first": [{"conversation_id": "c", "messages": CHAT[:n]} for n in (5, 3, 1)],
    "requests that are retried": [{"conversation_id": "c", "messages": CHAT[:n]} for n in (1, 1, 3, 3, 5)],
    "requests with a window": [{"conversation_id": "c", "messages": CHAT[max(n - 3, 0) : n]} for n in (1, 3, 5)],
    "requests under one id": [{"id": "c", "messages": CHAT[:n]} for n in (1, 3, 5)],
    "requests with a text beside them": [
        {"chat_id": "c", "messages": CHAT[: 2 * n + 1], "response": a, "model": "m"} for n, (_, a) in enumerate(PAIRS)
    ],
    "Responses items": [{"id": "c", "instructions": "Be kind", "input": [PROMPT, ITEMS[0], *CALLS, *ITEMS[1:]]}],
    "Responses items, a line each": [item | {"conversation_id": "c"} for item in (ITEMS[0], *CALLS, *ITEMS[1:])],
    "Responses in a chain": [
        {
            "id": "cde"[n],
            "previous_response_id": [None, "c", "d"][n],
            "input": ITEMS[2 * n : 2 * n + 1],
            "output": CALLS[:1] + ITEMS[2 * n + 1 : 2 * n + 2],
        }
        for n in range(3)
    ],
    "Responses to plain text": [
        {"conversation": {"id": "c"}, "model": "m", "input": q, "output": ITEMS[2 * n + 1 : 2 * n + 2]}
        for n, (q, _) in enumerate(PAIRS)
    ],
    # Bot Framework
    "activities by id prefix": each(activity, "29:ann", "28:desk"),
    "activities by who is greeted": [
        {"type": "conversationUpdate", "conversation": {"id": "c"}, "from": {"id": "u7"}, "recipient": {"id": "b4"}},
        *each(activity, "u7", "b4"),
    ],
    "activities by who replies": pretty(
        each(lambda n, who, text: activity(n, who, text, replyToId=f"a{n - 1}" * (n % 2)), "u7", "b4")
    ),
    "activities edited and deleted": [
        *each(
            lambda n, who, text: activity(n, who, "typo" if n == 2 else text, timestamp=START + n), "29:ann", "28:desk"
        ),
        activity(5, "29:ann", "In the east", timestamp=START + 5),
        activity(2, "29:ann", "tpyo", type="messageUpdate", timestamp=START + 6),
        activity(2, "29:ann", HOTEL[2][1], type="messageUpdate", timestamp=START + 7),
        activity(5, "29:ann", None, type="messageDelete", timestamp=START + 8),
    ],
    # What is not speech
    "a prompt row": table([{"chat_id": "c", "role": "system", "text": "Be kind"}, *ROWS]),
    "a prompt beside an agent": table(
        [
            {"chat": "c"} | one
            for one in (PROMPT, *each(lambda n, role, text: {"role": role, "content": text}, "customer", "agent"))
        ]
    ),
    "a private flag": table([NOTE | {"Is Private": "Yes"}] + [row | {"Is Private": "No"} for row in ROWS]),
    "a public flag": [NOTE | {"public": False}]
    + [row | {"public": True, "channel": {"private": True}} for row in ROWS],
    "a visibility": [NOTE | {"visibility": "private"}] + [row | {"source": "internal"} for row in ROWS],
    "a kind of note": parquet([NOTE | {"kind": "Internal note"}] + [row | {"kind": "chat"} for row in ROWS]),
    "staff called users": each(
        lambda n, role, text: {"chat_id": "c", "sender_type": role, "incoming": not n % 2, "text": text},
        "Contact",
        "User",
    ),
    "HTML": [
        row | {"text": f"<style>p {{}}</style><p><b>{row['text'][:3]}</b>{row['text'][3:].replace(' ', '&nbsp;')}<br>"}
        for row in ROWS
    ],
    "nulls": table([row | {"message_id": "\\N", "time": "NULL"} for row in [*ROWS, NOTE | {"text": "null"}]]),
    # Rasa
    "Rasa Pro": [
        {"conversation_id": "c", "timestamp": "2027-01-14T09:00:00Z", "sequence": 0, "skill_activated": {"name": "x"}},
        *each(
            lambda n, role, text: {"conversation_id": "c", "timestamp": START + n, role: {"text": text}}, "user", "bot"
        ),
    ],
    "exchanges with Rasa Pro's names": [
        {"conversation_id": "c", "user": {"text": q}} | ({"bot": {"text": a}} if a else {}) for q, a in PAIRS
    ],
    "Rasa's events in a wrapper": [
        {"events": each(lambda n, role, text: {"sender_id": "c", "event": role, "text": text}, "user", "bot")}
    ],
    "another log with Rasa's names": [row | {"event": "message_created", "sender_id": 3} for row in ROWS],
}


@pytest.mark.parametrize("kind", KINDS)
def test_other_exports_of_each_kind(saved, kind):
    read = read_logs(saved(KINDS[kind]))
    assert (read.conversations, read.rejects, read.notes) == ({"c": HOTEL}, [], [])


def test_a_conversation_of_many_requests_ends_once_and_an_edit_takes_back_what_followed(saved):
    edited = [*CHAT[:2], {"role": "user", "content": "East"}]
    read = read_logs(saved([{"chat_id": "c", "messages": messages} for messages in (CHAT[:3], CHAT, edited)]))
    assert [event.text or event.type for event in read.events[5:]] == ["rewind", "rewind", "East", "end"]


def test_lines_that_are_bare_lists_are_a_conversation_each(saved):
    for content in ([CHAT, CHAT], pretty([CHAT, CHAT])):
        assert read_logs(saved(content)).conversations == {"log:1": HOTEL, "log:2": HOTEL}


def test_system_is_speech_where_no_other_bot_speaks(saved):
    rows = each(lambda n, role, text: {"chat_id": "c", "role": role, "content": text}, "user", "system")
    assert read_logs(saved(table(rows))).conversations == {"c": HOTEL}


def test_text_that_only_resembles_markup_or_null_stays(saved):
    texts = ["a <b and c> d", "<ann@example.com>", "None", "?a=1&copy=2", "[1]", "i <3 it"]
    assert [event.text for event in read_logs(saved([ROWS[0] | {"text": text} for text in texts])).events] == texts


def test_files_may_say_who_speaks_and_are_ordered_together(saved, tmp_path):
    rows = [{"chat_id": "c", "ts": START + n // 2, "body": text} for n, (_, text) in enumerate(HOTEL)]
    saved(rows[::2], "user-messages.jsonl")
    saved(table(rows[1::2]), "agent-messages.csv")
    assert read_logs(tmp_path)[1:] == ([], [])
    assert read_logs(tmp_path).conversations == {"c": HOTEL}
    files = saved(rows[1::2], "b.jsonl"), saved(rows[::2], "a.jsonl")
    assert read_logs(*files, user_roles=["a.jsonl"], system_roles=["b"]).conversations == {"c": HOTEL}


TIMED = [row | {"time": START + n} for n, row in enumerate(ROWS)]
OURS = [
    {"conversation_id": "c", "speaker": speaker, "text": text, "timestamp": f"2027-01-14T09:0{n}:00Z"}
    for n, (speaker, text) in enumerate(HOTEL)
]


@pytest.mark.parametrize(
    ("content", "advice", "options"),
    [
        (OURS[::-1], "--format table", {"format": "table"}),
        (CHAT, "@file", {"conversation_column": "@file"}),
        (
            [{"chat": "c", "p": {"role": r["role"], "said": r["text"]}} for r in ROWS],
            "'p.said'",
            {"text_column": "p.said"},
        ),
        ([{"chat": "c", "q": q, "a": a} for q, a in PAIRS], "--text-column", {"text_column": "q", "reply_column": "a"}),
        ([{"id": "c", "en": CHAT, "fr": CHAT[:1]}], "LIST.FIELD", {"text_column": "en.content"}),
        (
            [{"id": "c", "lines": [{"by": r["role"], "said": r["text"]} for r in ROWS]}],
            "'lines'",
            {"text_column": "lines[].said", "speaker_column": "by"},
        ),
        (
            each(lambda n, role, text: ROWS[n] | {"role": role}, "Contact", "User"),
            "--system-role user",
            {"system_roles": ["user"]},
        ),
        (each(activity, "u7", "b4"), "'u7' is unknown", {"user_roles": ["u7"], "system_roles": ["*"]}),
        (
            mixed([row | {"logged": f"2027-01-14 09:0{n}"} for n, row in enumerate(ROWS)]),
            "--time-column logged",
            {"time_column": "logged"},
        ),
        (
            mixed([row | {"ingest_time": START + n} for n, row in enumerate(ROWS)]),
            "--time-column ingest_time",
            {"time_column": "ingest_time"},
        ),
        (
            each(lambda n, role, text: ROWS[n] | {"role": role}, "client", "guest"),
            "Only the user speaks",
            {"system_roles": ["guest"]},
        ),
        (
            each(lambda n, role, text: ROWS[n] | {"role": role}, "agent", "bot"),
            "only the system speaks",
            {"user_roles": ["agent"]},
        ),
    ],
)
def test_what_goes_wrong_is_named_and_the_advice_works(saved, content, advice, options):
    read = read_logs(log := saved(content, "c.jsonl"))
    assert advice in [*map(str, read.rejects), *read.notes][0]
    read = read_logs(log, **options)
    assert (read.conversations, read.rejects, read.notes) == ({"c": HOTEL}, [], [])


def test_numbers_as_roles_keep_their_sign_and_lose_their_point(saved):
    log = saved(table(each(lambda n, role, text: ROWS[n] | {"role": role, "is_bot": False}, "1.0", "-1")))
    assert read_logs(log, user_roles=["1"], system_roles=["*"]).conversations == {"c": HOTEL}


def test_an_option_that_names_no_column_is_refused_once(saved):
    for option in ("conversation_column", "speaker_column", "text_column", "time_column", "turn_column"):
        [reject] = read_logs(saved(TIMED), **{option: "typo"}).rejects
        assert "typo is not among the columns 'chat_id'" in reject.reason


def test_our_own_events_keep_the_streams_order(saved):
    assert read_logs(saved(mixed(OURS))).conversations == {"c": mixed(HOTEL)}
    assert read_logs(saved(OURS[::-1]), format="events").conversations == {"c": HOTEL[::-1]}
    assert read_logs(saved(TIMED[::-1]), time_column="none").conversations == {"c": HOTEL[::-1]}


def test_our_own_events_lose_nothing_as_a_table(saved):
    more = [{"type": "knowledge", "rows": [{"a": 1}]}, {"type": "rewind", "event_id": "e", "attributes": {"k": "v"}}]
    log = saved(OURS + [{"conversation_id": "c"} | one for one in more])
    assert read_logs(log, format="table") == read_logs(log)


def test_a_count_that_starts_again_is_not_an_order(saved):
    rows = [row | {"turn": n} for n, row in enumerate(ROWS)] * 2
    assert read_logs(saved(table(rows))).conversations == {"c": HOTEL * 2}


@pytest.mark.parametrize("seed", range(4))
def test_shuffled_rows_in_many_files_and_shares_come_out_in_order_and_sorted_ones_as_they_were(
    saved, monkeypatch, seed
):
    monkeypatch.setattr("turnstate.schemas.files.spool.SORTED_AT_ONCE", 64)
    chance = random.Random(seed)
    rows = [
        {"chat": chance.randrange(40), "role": chance.choice(["user", "bot"]), "text": f"m{n}", "ts": START + n}
        for n in range(600)
    ]
    ordered = read_logs(saved(table(rows)))
    assert [event.text for event in ordered.events] == [row["text"] for row in rows]
    chance.shuffle(rows)
    parts = saved(table(rows[:200]), "a"), saved(rows[200:400], "b"), saved(parquet(rows[400:]), "c")
    assert read_logs(*parts).conversations == ordered.conversations


def test_kept_fields_become_attributes_in_every_format(saved):
    rasa = {"sender_id": "c", "event": "user", "text": "hi"}
    for record in (ROWS[0], OURS[0], rasa, {"id": "c", "messages": CHAT[:1]}):
        read = read_logs(saved([record | {"meta": {"tenant": 7.0}}]), keep=["tenant=meta.tenant", "tier"])
        assert read.events[0].attributes == {"tenant": "7"}
    assert "no value for --keep 'tier'" in read.notes[0]


@pytest.mark.parametrize(
    "time", ["2027-01-01 09:00 +2400", "2027-01-01T09:00-99:00", "1 Jan 2027 9:00 +9999", "9" * 60]
)
def test_an_impossible_time_costs_only_its_record(saved, time):
    rasa = [{"sender_id": "c", "event": "user", "text": "hi", "timestamp": moment} for moment in (time, START)]
    for content in (rasa, table([ROWS[0] | {"time": moment} for moment in (time, START)])):
        read = read_logs(saved(content))
        assert [event.timestamp for event in read.events] == [datetime.fromtimestamp(START, UTC)]
        assert ["time cannot be read" in reject.reason for reject in read.rejects] == [True]
