"""format-1.json was written by commit 4495edc: its stored state, and what it made of the later events from there."""

import json
from pathlib import Path

import msgspec
import pytest

from tests.support.deployment import as_json
from tests.support.standin import StandInReplier, StandInTracker
from tests.worker.core.talk import user
from turnstate.schemas.events import Event
from turnstate.worker.core.conversation import STATE_FORMAT, FutureStateError, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

RELEASED = json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))
CORE = Core(StandInTracker(), Rules(include_text=True), StandInReplier())


def released():
    return {id: decode_conversation(bytes.fromhex(stored)) for id, stored in RELEASED["stored"].items()}


@pytest.mark.parametrize("written_again", [False, True])
def test_state_of_format_1_goes_on_as_it_would_have(written_again):
    conversations = released()
    if written_again:
        conversations = {id: decode_conversation(encode_conversation(one)) for id, one in conversations.items()}
    tracked = CORE.track(msgspec.convert(RELEASED["later_events"], list[Event]), conversations)
    assert (as_json(tracked.updates), as_json(tracked.replies)) == (RELEASED["updates"], RELEASED["replies"])
    assert as_json(tracked.summaries) == [RELEASED["summaries"][0] | {"last_speaker": "user"}]


def test_state_of_format_1_knows_who_spoke_last():
    summary = CORE.summarise("open", released()["open"], "open")
    assert (summary.last_speaker, summary.unanswered) == ("system", "Anything else?")


@pytest.mark.parametrize("id", ["ahead", "unset"])
def test_a_wrong_clock_that_format_1_believed_neither_ends_nor_prolongs_the_session(id):
    events = [
        {"conversation_id": id, "speaker": "user", "text": "hi", "timestamp": f"2026-05-0{day}T10:00:00Z"}
        for day in (4, 6)
    ]
    first, second = CORE.track(msgspec.convert(events, list[Event]), released()).updates
    assert (first.seq > 1, second.seq) == (True, 1)


def test_a_worker_of_format_1_refuses_what_is_written_now():
    """It reads the format only if the first two bytes differ from its own, as they do for a short array."""
    conversations = {}
    CORE.track([user("hi")], conversations)
    stored = encode_conversation(conversations["c"])
    assert stored[:2] != bytes.fromhex(RELEASED["stored"]["open"])[:2]
    assert msgspec.msgpack.decode(stored)[0] > 1


@pytest.mark.parametrize("more", [0, 1, 14, 300])
def test_state_of_a_later_format_is_refused_whatever_its_length(more):
    flat = msgspec.msgpack.decode(bytes.fromhex(RELEASED["stored"]["open"]))[1:]
    for fields in (flat, [flat], [{"another": "shape"}]):
        with pytest.raises(FutureStateError):
            decode_conversation(msgspec.msgpack.encode([STATE_FORMAT + 1, *fields, *[0] * more]))
