"""The shipped described tracker, through the Python API."""

import random
from datetime import UTC, datetime

import msgspec
import pytest

from tests.support.deployment import ROOT
from turnstate import Event, Tracker, TurnstateError
from turnstate.models.bundle import SHIPPED
from turnstate.models.interface import Belief
from turnstate.models.loading import load_tracker
from turnstate.worker.core.conversation import encode_conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

DESK = ROOT / "examples/support-desk.yaml"
MOVE = {
    "name": {"description": "the customer's own name", "private": True},
    "from city": {"description": "the city that they move out of"},
    "to city": {"description": "the city that they move to"},
    "rooms": {"description": "how many rooms are moved", "type": "number"},
    "packing": {"description": "whether they want their things packed", "type": "boolean"},
    "start": {"description": "when the van should arrive", "type": "time"},
    "phone": {"description": "the customer's phone number", "type": "phone", "private": True},
}


@pytest.fixture(scope="module")
def desk_model():
    return load_tracker(None, "cpu", slots=DESK)


@pytest.fixture(scope="module")
def move_model():
    return load_tracker(None, "cpu", slots={"slots": MOVE})


@pytest.fixture
def desk(desk_model):
    return Tracker(desk_model)


def test_both_bundles_together_are_under_50_mb():
    assert sum(file.stat().st_size for name in ("described", "sentences") for file in (SHIPPED / name).iterdir()) < 50e6


def test_a_support_chat_is_tracked_from_the_file_alone(desk):
    desk.say("c", "hi, my hiking boots still haven't arrived")
    desk.say("c", "it's KX-48213", system="What is the order number?")
    desk.track([Event("c", "system", "Which day suits you for delivery?")])
    desk.track([Event("c", "user", "tomorrow please", timestamp=datetime(2026, 3, 11, 9, tzinfo=UTC))])
    update = desk.say("c", "Some.One@example.com", system="What is your e-mail address?")
    assert update.state == {
        "reason": "delivery",
        "product": "hiking boots",
        "order id": "KX-48213",
        "delivery day": "2026-03-12",
        "email": "[private]",
    }
    assert all(0 < confidence < 1 for confidence in update.confidence.values())


def test_a_time_takes_its_half_of_the_day_from_the_prompt(move_model):
    update = Tracker(move_model).say("c", "at 7:30 then", system="6 pm is taken. When else could the van arrive?")
    assert update.state == {"start": "19:30"}


@pytest.mark.parametrize(("answer", "count"), [("just the one thanks", "1"), ("both of them", "2")])
def test_a_count_may_be_implied(move_model, answer, count):
    assert Tracker(move_model).say("c", answer, system="How many rooms are we moving?").state == {"rooms": count}


@pytest.mark.parametrize("answer", ["thanks", "020 7946 0958", "KX-482", "I don't know", "ok 12345"])
def test_only_what_fits_replaces_a_typed_value(desk, answer):
    desk.say("c", "my order is KX-48213")
    assert desk.say("c", answer, system="What is the order number?").state["order id"] == "KX-48213"


@pytest.mark.parametrize("message", ["hello", "thanks, bye", "one moment please", "are you a robot?"])
def test_talk_sets_nothing(desk, message):
    assert desk.say("c", message, system="How can I help?").state == {}


def test_an_offer_counts_only_once_it_is_accepted(desk):
    offer = "We have it in size large. Shall I send that?"
    assert "size" not in desk.say("no", "no thanks", system=offer).state
    assert desk.say("yes", "yes please", system=offer).state["size"] == "large"


def test_a_value_deep_in_a_long_message_is_found(desk):
    rambling = "I have been a customer for years and I never had to write to you before. " * 14
    assert desk.say("c", f"{rambling} My order number is PL-20931. {rambling}").state["order id"] == "PL-20931"


def test_look_alike_slots_get_their_own_values(move_model):
    tracker = Tracker(move_model)
    tracker.say("c", "We are moving from Leeds to Bristol, three rooms")
    tracker.say("c", "yes", system="Would you like us to pack your things?")
    state = tracker.say("c", "half past 7 am", system="When should the van arrive?").state
    assert state == {"from city": "leeds", "to city": "bristol", "rooms": "3", "packing": "yes", "start": "07:30"}


@pytest.mark.parametrize(
    ("message", "changed"),
    [
        ("Make it four rooms, sorry, five", {"rooms": "5"}),
        ("Not Bristol after all, we move to Exeter", {"to city": "exeter"}),
        ("Forget the whole thing, we are staying put", dict.fromkeys(["from city", "to city", "rooms"])),
        ("Thanks. My brother lives in Hull, by the way", {}),
    ],
)
def test_a_later_message_changes_only_what_it_means_to(move_model, message, changed):
    tracker = Tracker(move_model)
    before = tracker.say("c", "We are moving from Leeds to Bristol, three rooms").state
    after = tracker.say("c", message, system="Anything else?").state
    assert after == {slot: value for slot, value in (before | changed).items() if value}


def test_a_long_list_of_names_is_set_by_naming_one_and_not_by_the_topic():
    blends = ["Earl Grey", "Lady Grey", "English Breakfast", "Irish Breakfast", "Russian Caravan", "Masala Chai"]
    values = [*blends, "Lapsang Souchong", "Moroccan Mint", "Jasmine Pearl"]
    tracker = Tracker(slots={"slots": {"blend": {"description": "the tea that is ordered", "values": values}}})
    assert tracker.say("c", "I would like to order some tea").state == {}
    assert tracker.say("c", "Lady Grey please", system="Which one?").state == {"blend": "Lady Grey"}
    assert tracker.say("c", "make that Masala Chai").state == {"blend": "Masala Chai"}


def test_a_mistyped_weekday_is_published_as_the_weekday():
    tracker = Tracker(slots={"slots": {"pickup day": {"description": "the day on which the parcel is collected"}}})
    assert tracker.say("c", "thrusday please", system="Which day shall we come?").state == {"pickup day": "thursday"}


def test_a_whole_name_fills_a_first_and_a_last_name():
    slots = {part: {"description": f"the customer's {part}"} for part in ("first name", "last name")}
    state = Tracker(slots={"slots": slots}, device="cpu").say("c", "Odile Varga", system="May I take your name?").state
    assert state == {"first name": "odile", "last name": "varga"}


def test_private_values_are_neither_published_nor_stored(move_model):
    events = [
        Event("c", "system", "May I have your name?"),
        Event("c", "user", "Quillon Zabrowski"),
        Event("c", "system", "Thanks, Quillon. And your phone number?"),
        Event("c", "user", "+44 20 7946 0958"),
        Event("c", "system", "Mr Zabrowski, we will ring +44 20 7946 0958."),
    ]
    for size in (1, len(events)):
        core, conversations, written = Core(move_model, Rules(include_text=True)), {}, b""
        for first in range(0, len(events), size):
            updates = core.track(events[first : first + size], conversations).updates
            written += msgspec.json.encode(updates) + encode_conversation(conversations["c"])
        assert conversations["c"].belief.state == {"name": "[private]", "phone": "[private]"}
        assert b"Thanks, [private]" in written
        assert not [secret for secret in (b"quillon", b"zabrowski", b"7946") if secret in written.lower()]


def test_a_name_that_is_refused_or_repaired_is_masked_too(move_model):
    events = [Event("c", "system", "May I have your name?"), Event("c", "user", "Quillon, sorry, I mean Zabrowski")]
    (update,) = Core(move_model, Rules(include_text=True)).track(events, {}).updates
    assert update.state == {"name": "[private]"}
    assert not [secret for secret in (b"quillon", b"zabrowski") if secret in msgspec.json.encode(update).lower()]


def test_masking_twice_changes_nothing(move_model):
    for text in ("ring 020 7946 0958 or +1 202 555 0143", "[private] 020 7946 0958", "private 12 [private"):
        once = move_model.mask(text, Belief())
        assert move_model.mask(once, Belief()) == once


def test_an_edited_file_keeps_the_values_of_the_slots_that_remain():
    before = {"order id": {"pattern": r"[A-Z]{2}-\d{5}"}, "email": {"type": "email"}, "product": {}}
    after = {"size": {"values": ["small", "large"]}, **before, "email": {"type": "email", "private": True}}
    del after["product"]
    old, new = (Core(load_tracker(None, "cpu", slots={"slots": slots})) for slots in (before, after))
    conversations = {}
    old.track([Event("c", "user", "my order id is KX-48213 and my email is one@example.com")], conversations)
    (update,) = new.track([Event("c", "user", "thanks")], conversations).updates
    assert update.state == {"order id": "KX-48213", "email": "[private]"}
    assert update.model != old.model.name


@pytest.mark.parametrize("slots", [DESK, {"slots": MOVE}], ids=["desk", "private name"])
def test_results_do_not_depend_on_batches(slots):
    rng = random.Random(0)
    system = ["", "Shall we come at 9am on Friday?", "Your name, please?", "That is £20.", "Large or small?"]
    user = [
        "yes",
        "Quillon",
        "any time",
        "large",
        "ok go ahead",
        "KX-48213 is late",
        "",
        "\0",
        "from Ely at 5",
        "😀" * 99,
    ]
    events = []
    for _ in range(24):
        name = rng.choice("abc")
        events += [Event(name, "system", rng.choice(system)), Event(name, "user", rng.choice(user))]
    together = Tracker(slots=slots, device="cpu").track(events)
    alone = Tracker(slots=slots, device="cpu", threads=1)
    assert [update for event in events for update in alone.track([event])] == together
    assert any(update.state for update in together)


def test_a_tracker_and_a_slots_file_that_do_not_go_together_are_refused():
    with pytest.raises(TurnstateError, match="give it --slots"):
        Tracker("described")
    with pytest.raises(TurnstateError, match="leave out --slots"):
        Tracker("multiwoz", slots=DESK)
