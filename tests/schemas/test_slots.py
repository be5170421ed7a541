import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slot, Slots, Value, read_slots

SHOP = r"""
about: support chats of an online shop
timezone: europe/london
date_order: dmy
slots:
  reason:
    description: why the customer gets in touch
    values:
      refund: wants money back
      delivery: {description: asks where an order is, examples: [My parcel has not come]}
      other:
  size: {description: the size that is wanted, values: [small, medium, large]}
  product: {description: the product that the chat is about, examples: [rain jacket]}
  order id: {description: the order number, pattern: '[A-Z]{2}-\d{5}'}
  delivery day: {description: the day on which the order should come, type: date, domain: delivery}
  email: {description: the customer's e-mail address, type: email, private: true}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "slots.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_slots(path)

    return read


def test_a_whole_file_is_read_and_survives_json(read):
    slots = read(SHOP)
    assert (slots.timezone, slots.date_order) == ("Europe/London", "DMY")
    assert [slot.type for slot in slots.slots] == ["values", "values", "text", "pattern", "date", "email"]
    assert slots.slots[0].values == {
        "refund": Value("wants money back"),
        "delivery": Value("asks where an order is", ["My parcel has not come"]),
        "other": Value(),
    }
    assert slots.slots[5].private and slots.slots[4].domain == "delivery"
    assert msgspec.json.decode(msgspec.json.encode(slots), type=Slots) == slots


@pytest.mark.parametrize(
    "text",
    [
        "slots: [name, city]",
        "slots: {name, city}",
        "slots:\n  name:\n  city: ~",
        "slots:\n- name: name\n- city:",
        "slots:\n- name: {}\n- {name: city, type: text}",
        '{\n\t"slots": {\n\t\t"name": null,\n\t\t"city": {}\n\t}\n}',
        "slots:\r\n  name:\r\n  city:\r\n".encode("utf-16"),
        "slots: [name, city]".encode("utf-8-sig"),
    ],
)
def test_a_slot_needs_only_its_name(read, text):
    assert read(text) == Slots(slots=[Slot("name"), Slot("city")])


def test_a_mapping_reads_as_its_json_does(read):
    mapping = {"slots": {"mood": {"values": ["😀", "no", "null", 7], "private": True}, "city": "where to", "x": None}}
    assert read_slots(mapping) == read(json.dumps(mapping))
    assert list(read_slots(mapping).slots[0].values) == ["😀", "no", "null", "7"]


def test_values_stay_as_written(read):
    written = ["no", "010", "12:30", "1e3", "1.50", "null", "2027-01-01", "On"]
    assert list(read(f"slots:\n  no: [{', '.join(written)}]").slots[0].values) == written


def test_aliases_and_merges_work(read):
    slots = read("slots:\n  a: &day {type: date, description: out}\n  b: {<<: *day, description: back}")
    assert slots.slots[1] == Slot("b", "back", "date")


BOMB = "slots:\n  a0: &a0 {type: date}\n" + "".join(
    f"  a{n + 1}: &a{n + 1} {{<<: [{', '.join([f'*a{n}'] * 9)}], description: {'x' * 900}}}\n" for n in range(30)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("slots:\n  a:\n    descripton: x", "line 3: .*did you mean `description`"),
        ("slot:\n  a:", "line 1: .*did you mean `slots`"),
        ("slots:\n  a: {type: dat}", "line 2: .*did you mean `date`"),
        ("slots:\n  a:\n  b:\n  A:", "line 4: the slot 'A' is listed twice"),
        ("slots:\n  a:\n    values:\n    - x\n    - x", "line 5: the value 'x' is listed twice"),
        ("slots:\n  a:\n    type: date\n    type: time", "line 4: .*`type` twice"),
        ("slots:\n  a: {description: red, or blue}", "line 2: .*comma"),
        ("slots:\n  a:\n    values: red, blue", "line 3: .*must be a list"),
        ("slots:\n  a: {type: date, values: [x]}", "line 2: .*keep one"),
        ("slots:\n  a: {type: pattern}", "line 2: .*needs `pattern:`"),
        ("slots:\n  a: {private: maybe}", "line 2: .*true or false"),
        ("slots:\n  a: {pattern: '(?=a)b'}", "line 2: .*look-around"),
        ("slots:\n  a: {pattern: 'a*'}", "line 2: .*empty text"),
        ("slots:\n  a:\n    pattern: a+\n    examples: [b]", "line 4: .*does not match"),
        ('slots:\n  a:\n    pattern: "\\d+"', "line 3: .*backslash"),
        ("slots:\n  a:\n    pattern: [A-Z]{2}", "line 3: .*single quotes"),
        ("slots:\n  a: [x, y\n  b:\n  c:", "line 2: .*brackets"),
        ("slots:\n\ta:", "line 2: .*tabs"),
        ("slots: [a]\ntimezone: Berlin", "line 2: .*did you mean `Europe/Berlin`"),
        ("slots: [a]\ntimezone: ../../x", "line 2: .*not a time zone"),
        ("slots:\n  café:".encode("latin-1"), "line 2: .*UTF-8"),
        ("", "empty"),
        ("about: x", "no slots"),
        ("slots:\n  a: {typ: date}\n  b: {privat: true}", "line 2: .*\n.*line 3: "),
        (f"slots:\n  a: {list(range(201))}", "more than 200 values"),
        (f"slots: {list(range(101))}", "the limit is 100"),
        ("#" * (1 << 21), "larger than 1 MiB"),
        ("slots: " + "[" * 2000, "nesting"),
        ("slots: &a {<<: *a}", "nesting"),
        (BOMB, "aliases"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_mistake_is_named_with_its_line(read, text, message):
    with pytest.raises(TurnstateError, match=message):
        read(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TurnstateError, match=r"absent\.yaml: the file cannot be read"):
        read_slots(tmp_path / "absent.yaml")


WORDS = st.sampled_from(["slots", "name", "values", "type", "pattern", "examples", "date", "<<", "(", "", "a"])
SHAPES = st.recursive(WORDS | st.none(), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(SHAPES)
def test_any_shape_is_read_or_refused_plainly(shape):
    try:
        slots = read_slots({"slots": shape})
    except TurnstateError as error:
        assert str(error).startswith("slots: ")
    else:
        assert msgspec.json.decode(msgspec.json.encode(slots), type=Slots) == slots
