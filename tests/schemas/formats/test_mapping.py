import random
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

import msgspec
import pytest

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import decode_event
from turnstate.schemas.formats.mapping import Envelope, Mapping, MappingOptions

NINE = datetime(2027, 1, 14, 9, tzinfo=UTC)


def mapped(record, envelope=Envelope(), origins=(), **options):  # noqa: B008
    return Mapping(MappingOptions(**options), origins).events(record, envelope)


def said(events):
    return [(event.conversation_id, event.speaker, event.text) for event in events]


@pytest.mark.parametrize(
    "record",
    [
        {"chatId": 7, "role": "CUSTOMER", "body": "hi", "sentAt": 1799917200000},
        {"conversation": {"id": "7"}, "sender": {"type": "visitor"}, "message": {"text": "hi"}, "ts": 1799917200.0},
        {"type": "message.created", "payload": {"session_id": 7.0, "direction": "in", "text": "hi", "time": NINE}},
        {"ticket_id": Decimal(7), "is_user": True, "content": [{"type": "text", "text": "hi"}], "created": 1799917200},
        {"before": {"text": "old"}, "after": {"chat_id": 7, "role": "ROLE_USER", "text": "hi", "ts": 1799917200}},
        {"chat": {"$oid": "7"}, "from": "human", "text": "<p>hi</p>", "createdAt": {"$date": "2027-01-14T09:00:00Z"}},
        {"payload": '{"thread_id": "7.0", "author": "client", "text": "hi", "timestamp": "2027-01-14 09:00"}'},
    ],
)
def test_usual_names_need_no_options(record):
    [event] = mapped(record)
    assert (*said([event]), event.timestamp) == (("7", "user", "hi"), NINE)


def test_paths_reach_nested_fields_lists_the_key_and_headers():
    record = {"p": {"Who": {"k": 2}, "blocks": [{"v": "hi"}]}, "@timestamp": 1799917200}
    envelope = Envelope("chat", b'{"room": 7}', [("X-Room", b"8")], 1799917260000)
    options = {"speaker_column": "p.who.k", "user_roles": ["2"], "text_column": "p.blocks[0].v"}
    for path, conversation in [("@key.room", "7"), ("@header.x-room", "8"), ("@topic", "chat"), ("a,@topic", "chat")]:
        [event] = mapped(record, envelope, conversation_column=path, **options)
        assert (*said([event]), event.timestamp) == ((conversation, "user", "hi"), NINE)
    record = {"role": "user", "text": "hi"}
    for key in (b"7", (7).to_bytes(8)):
        [event] = mapped(
            record, msgspec.structs.replace(envelope, key=key), conversation_column="@key", time_column="@timestamp"
        )
        assert (event.conversation_id, event.timestamp.minute) == ("7", 1)


def test_a_topic_may_say_who_speaks():
    record = {"chat_id": 1, "sender": "Dana", "text": "hi"}
    pair = ("support.user-messages", "support.agent-messages")
    assert [mapped(record, Envelope(topic), pair)[0].speaker for topic in pair] == ["user", "system"]
    roles = {"user_roles": ["a"], "system_roles": ["b"], "text_column": "text,answer.body"}
    assert said(mapped(record, Envelope("a"), ("a", "b"), **roles)) == [("1", "user", "hi")]
    assert said(mapped({"chat": 1, "answer": {"body": "x"}}, Envelope("b"), ("a", "b"), **roles)) == [
        ("1", "system", "x")
    ]
    with pytest.raises(BadEventError, match="--speaker-column"):
        mapped({"chat_id": 1, "text": "hi"}, Envelope("customer-chat"), ("customer-chat",))


def test_a_repeated_history_keeps_its_ids():
    history = [
        {"role": role, "content": text} for role, text in [("user", "yes"), ("assistant", "ok"), ("user", "yes")]
    ]
    first, second = (mapped({"session_id": 1, "request": {"messages": history[:n]}}) for n in (1, 3))
    assert first == second[:1]
    assert len({event.event_id for event in second}) == 3


@pytest.mark.parametrize("options", [{"text_column": "@value"}, {"keep": ["=a"]}, {"timezone": "Mars"}])
def test_a_mistaken_option_is_refused_before_any_record(options):
    with pytest.raises(TurnstateError):
        Mapping(MappingOptions(**options))


KEYS = """chat_id conversation id role from type text content messages response choices input output time date turn
private source user bot parts mapping current_node parent rows attributes conversation_id speaker channelId value"""
VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    1e300,
    float("nan"),
    2**70,
    Decimal(7),
    b"\xff",
    NINE,
    [],
    {},
    "",
    "user",
    "assistant",
]
VALUES += [
    "hi",
    "message",
    "messageDelete",
    "knowledge",
    "9:00",
    "2027-01-01 09:00 +2400",
    "<p>a",
    '[{"text": 1}]',
    "{",
]


def anything(chance, depth):
    kind = chance.random() if depth else 1
    if kind < 0.2:
        return a_record(chance, depth - 1)
    if kind < 0.35:
        return [chance.choice([a_record, a_record, anything])(chance, depth - 1) for _ in range(chance.randrange(3))]
    return chance.choice(VALUES)


def a_record(chance, depth):
    base = chance.choice([{}, {"role": "user", "content": "hi"}, {"conversation_id": 1, "speaker": "bot", "text": "a"}])
    return base | {key: anything(chance, depth) for key in chance.sample(KEYS.split(), chance.randrange(4))}


def test_any_record_is_mapped_or_rejected_and_never_by_what_came_before():
    def outcome(mapping, record):
        try:
            return [msgspec.json.encode(event) for event in mapping.events(record, Envelope(place="p"))]
        except BadEventError as error:
            return str(error)

    chance, options, tracked = random.Random(1), MappingOptions(keep=["source"]), 0
    records = [a_record(chance, 2) for _ in range(700)]
    forwards, backwards = Mapping(options), Mapping(options)
    outcomes = [outcome(forwards, record) for record in records]
    assert [outcome(backwards, record) for record in records[::-1]] == outcomes[::-1]
    for events in outcomes:
        with suppress(BadEventError):
            tracked += len([*map(decode_event, events)]) if isinstance(events, list) else 0
    assert tracked > 100
