import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.public_data import public
from turnstate.models.bundle import open_bundle
from turnstate.models.interface import ReplyRequest
from turnstate.models.loading import load_reply_model
from turnstate.models.replies.context import MAX_CELL_CHARACTERS
from turnstate.models.replies.decoding import MAX_REPLY_WORDS
from turnstate.models.replies.scoring import score_replies

DIARY = [
    {"event": "yoga activity", "date": "monday", "time": "9am", "party": "sister"},
    {"event": "dinner", "date": "sunday", "time": "8pm", "party": "Tom"},
]
PLACES = [
    {"poi": "Bean There", "poi_type": "coffee or tea place", "address": "4 Quay Rd", "distance": "1 miles"},
    {"poi": "Fuel Barn", "poi_type": "gas station", "address": "71 Moor Lane", "distance": "6 miles"},
    {"poi": "Zoomgas", "poi_type": "gas station", "address": "9 Kiln Way", "distance": "2 miles"},
]
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SKY = [
    {"location": city, "today": "monday", **dict.fromkeys(DAYS, usual), "friday": friday}
    for city, usual, friday in [
        ("Tromsø", "dry, low of 20F, high of 30F", "sleet, low of 11F, high of 17F"),
        ("Perth", "hot, low of 80F, high of 90F", "warm, low of 60F, high of 70F"),
    ]
]


@pytest.fixture(scope="module")
def model():
    return load_reply_model("in-car")


def ask(model, rows, *history):
    turns = [turn if isinstance(turn, tuple) else ("", turn) for turn in history]
    return model.suggest([ReplyRequest(turns, rows)])[0]


@pytest.mark.parametrize(
    ("rows", "question", "row", "column", "values"),
    [
        (DIARY, "What time is my dinner?", 1, "time", ["8pm", "1pm", "7:45 PM", "19:05", "sundown"]),
        (DIARY, "Who is coming to my dinner?", 1, "party", ["Tom", "aunt", "Xiadani Okonkwo-Brandt", "李雷"]),
        (PLACES, "Where is the nearest gas station?", 2, "poi", ["Valero", "Qwyzzle & Sons", "iFuel"]),
        (PLACES, "What is the address of Fuel Barn?", 1, "address", ["200 Alester Ave", "Hauptstraße 5, Ulm"]),
    ],
)
def test_the_reply_follows_a_changed_value_even_an_unseen_one(model, rows, question, row, column, values):
    for value in values:
        changed = [*rows[:row], rows[row] | {column: value}, *rows[row + 1 :]]
        reply, used = ask(model, changed, question)
        assert [other for other in values if other.lower() in reply.lower()] == [value], reply
        assert changed[row] in used


def test_it_reads_the_right_day_of_an_unseen_city(model):
    reply, used = ask(model, SKY, "What is the weather in Tromsø on Friday?")
    assert "sleet" in reply.lower()
    assert used == SKY[:1]


def test_rows_overrule_what_was_said_before_they_changed(model):
    rows = [DIARY[0], DIARY[1] | {"time": "6pm"}]
    reply, _ = ask(model, rows, "When is my dinner?", ("Your dinner is at 8pm.", "What time is my dinner?"))
    assert "6pm" in reply
    assert "8pm" not in reply


def test_it_finds_the_row_among_a_hundred(model):
    rows = [{"event": f"shift {index}", "date": "friday", "time": "7am"} for index in range(99)]
    rows.insert(60, DIARY[1])
    assert ask(model, rows, "What time is my dinner?").rows == [DIARY[1]]


def test_a_suggestion_does_not_depend_on_its_batch_mates(model):
    questions = ["When is dinner?", "Thanks!", "Find me a gas station", "Will it be hot in Perth?"]
    requests = [ReplyRequest([("", question)], rows) for question in questions for rows in (DIARY, PLACES, SKY, [])]
    random.Random(0).shuffle(requests)
    assert model.suggest(requests) == [model.suggest([request])[0] for request in requests]


CELLS = st.one_of(st.text(), st.integers(), st.floats(), st.booleans(), st.none(), st.just("x, low of 1, high of 2"))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.text(), st.text()), min_size=1, max_size=8),
    st.lists(st.dictionaries(st.text(), CELLS, max_size=6), max_size=20),
)
def test_any_request_gets_a_reply_that_cites_only_its_own_rows(model, history, rows):
    reply, used = ask(model, rows, *history)
    assert len(reply) <= MAX_REPLY_WORDS * (MAX_CELL_CHARACTERS + 1)
    assert all(any(row is given for given in rows) for row in used)


def test_serving_imports_no_torch():
    program = (
        "import sys; from turnstate.models.loading import load_reply_model;"
        "from turnstate.models.interface import ReplyRequest;"
        "print(load_reply_model('in-car').suggest([ReplyRequest([('', 'Thank you')], [])])[0].reply);"
        "sys.exit('torch' in sys.modules)"
    )
    assert (
        "welcome" in subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True).stdout
    )


def test_the_bundle_is_small():
    assert sum(file.stat().st_size for file in open_bundle("in-car").folder.iterdir()) < 5_000_000


def test_it_keeps_its_score_on_the_dev_split(model):
    scores = score_replies(model, public("data/kvret"), "dev")
    assert scores["entity_f1"] > 0.6
    assert scores["bleu"] > 20
