import json
from datetime import UTC, datetime
from importlib.resources import files

import jsonschema
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.standin import StandInReplier, StandInTracker
from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import MAX_EVENT_BYTES, Event, decode_event
from turnstate.schemas.json_schemas import TYPES, json_schema
from turnstate.worker.core.core import Core

MESSAGE = {"conversation_id": "c1", "speaker": "user", "text": "hello"}


def decode(fields):
    return decode_event(json.dumps(fields).encode())


def test_unknown_fields_are_ignored_and_a_time_without_a_zone_is_utc():
    event = decode(MESSAGE | {"channel": {"name": "web"}, "timestamp": "2027-01-02T09:00:00"})
    assert event == Event("c1", "user", "hello", timestamp=datetime(2027, 1, 2, 9, tzinfo=UTC))


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (b"secret", "not valid JSON"),
        (b"", "not valid JSON"),
        (b'{"conversation_id": "c", "speaker": "user", "text": "secret\xff"}', "not valid JSON"),
        (b'{"conversation_id": "c", "x": ' + b"[" * 100_000, "nested too deeply"),
        (b'["secret"]', "Expected `object`"),
        ({"speaker": "user", "text": "secret"}, "conversation_id"),
        ({"conversation_id": "c", "speaker": "user"}, "needs `text`"),
        (MESSAGE | {"conversation_id": ""}, "conversation_id"),
        (MESSAGE | {"text": ["secret"]}, "$.text"),
        (MESSAGE | {"speaker": "secret"}, "user or system"),
        (MESSAGE | {"type": "secret"}, "`type` must be"),
        (MESSAGE | {"timestamp": "secret"}, "$.timestamp"),
        (MESSAGE | {"timestamp": "0001-01-01T00:00:00+05:00"}, "out of range"),
        (MESSAGE | {"type": "knowledge"}, "needs `rows`"),
        (MESSAGE | {"type": "knowledge", "rows": [{"secret": ["secret"]}]}, "$.rows"),
        (MESSAGE | {"text": "secret" * (MAX_EVENT_BYTES // 6)}, "over the limit"),
    ],
    ids=range(16),
)
def test_a_bad_record_gets_a_reason_that_does_not_quote_it(record, reason):
    with pytest.raises(BadEventError) as refusal:
        decode_event(record) if isinstance(record, bytes) else decode(record)
    assert reason in str(refusal.value)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("name", TYPES)
def test_published_schemas_are_current(name):
    assert json.loads(files("turnstate.schemas").joinpath(f"json/{name}.json").read_text()) == json_schema(name)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.fixed_dictionaries(
        {"conversation_id": st.sampled_from(["c", "c", "", 1])},
        optional={
            "speaker": st.sampled_from(["user", "system", "bot", None]),
            "text": st.sampled_from(["hi", "", None, 3]),
            "type": st.sampled_from(["message", "rewind", "knowledge", "other"]),
            "rows": st.sampled_from([[], [{"a": "b"}], [1], None]),
        },
    )
)
def test_the_schema_accepts_what_the_decoder_accepts(fields):
    try:
        accepted = bool(decode(fields))
    except BadEventError:
        accepted = False
    assert jsonschema.Draft202012Validator(json_schema("event")).is_valid(fields) == accepted


def test_outputs_fit_their_schemas():
    events = [Event("c", "user", "area=north"), Event("c", type="end")]
    tracked = Core(StandInTracker(), reply_model=StandInReplier()).track(events, {})
    for name, (record,) in (("update", tracked.updates), ("summary", tracked.summaries), ("reply", tracked.replies)):
        jsonschema.validate(json.loads(msgspec.json.encode(record)), json_schema(name))
