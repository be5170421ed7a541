import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.models.text import words
from turnstate.models.text.spelling import Speller


def plain(text):
    return " ".join(map(words.plain, words.split(text)))


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("19:00", ["7pm", "7 PM", "7 p.m.", "19:00", "7:00pm", "seven pm", "7 o'clock in the evening", "７ｐｍ"]),
        ("19:30", ["7:30 PM", "7.30pm", "730pm", "half past seven pm", "seven thirty pm", "7:30 in the evening"]),
        ("09:05", ["9:05", "09:05", "9:05am"]),
        ("00:00", ["12am", "midnight"]),
        ("12:00", ["12pm", "noon", "12 noon"]),
        ("12:45", ["quarter to one pm", "quarter to 1"]),
        ("23:45", ["quarter to 12 am"]),
        ("at 20:00", ["at 8 in the evening"]),
        ("2", ["two", "Two", "2"]),
        ("25", ["twenty-five", "twenty five"]),
        ("centre", ["center", "Centre"]),
        ("i do not", ["I don't", "i don’t", "i dont"]),
    ],
)
def test_spellings_of_one_thing_become_one(expected, spellings):
    assert {plain(spelling) for spelling in spellings} == {expected}


@pytest.mark.parametrize("text", ["for 4 in the evening", "2 amigos", "$ 7.50", "tennis", "someone", "1930", "25:61"])
def test_what_is_no_time_or_number_stays(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("Guesthouse", "guest house"),
        ("center", "centre"),
        ("The Gandhi", "gandhi"),
        ("cambrigde", "cambridge"),
        ("austria", "austria"),
        ("Four Seasons", "four seasons"),
        ("O'Malley's Bar & Grill", "o'malley's bar & grill"),
        ("four", "4"),
        ("tomorrow 7pm", "tomorrow 19:00"),
        ("room 10234", "room 10234"),
        ("北京饭店", "北京饭店"),
        ("हिन्दी", "हिन्दी"),
    ],
)
def test_a_span_takes_the_labels_spelling_or_comes_out_whole(typed, value):
    speller = Speller(["guest house", "centre", "gandhi", "cambridge", "australia", "room 10235", "北京酒店"])
    assert speller.value(words.split(typed), expects_time=False) == value


def test_where_a_time_is_expected_bare_digits_are_one_unless_ambiguous():
    values = [Speller([]).value(words.split(typed), expects_time=True) for typed in ("19.30", "1930", "19", "7")]
    assert values == ["19:30", "19:30", "19:00", "7"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*"ab7 .:-'北é", "pm", "two ", "half past ", " -s"])).map("".join))
def test_joining_the_words_gives_back_the_text(text):
    assert "".join(words.split(text)).strip() == " ".join(text.split())
    assert isinstance(plain(text), str)
