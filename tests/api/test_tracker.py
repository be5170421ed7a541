import json

import msgspec
import pytest

from tests.support.standin import StandInTracker
from tests.worker.core.talk import user
from turnstate import BadEventError, Tracker


def test_a_batch_is_applied_whole_or_not_at_all():
    tracker = Tracker(StandInTracker(), rewind_depth=0)
    tracker.say("c", "area=north").state.clear()
    for bad in ({"conversation_id": "c"}, {"conversation_id": "c", "type": "rewind"}, {"conversation_id": object()}):
        with pytest.raises(BadEventError, match="Event 2"):
            tracker.track([user("area=south"), bad])
    assert tracker.state("c")["area"] == "north"
    assert tracker.end("c").turns == 1
    assert (tracker.state("c"), tracker.end("c")) == ({}, None)


def test_to_dict_gives_what_subscribers_get():
    tracker = Tracker(StandInTracker(), include_text=True)
    (update,) = tracker.track([user("area=north", 0, attributes={"channel": "web"})])
    for output in (update, tracker.end("c")):
        assert output.to_dict() == json.loads(msgspec.json.encode(output))
    fields = update.to_dict()
    assert (fields["text"], fields["changes"][0]) == ("area=north", {"slot": "area", "from": None, "to": "north"})
