import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.models.replies.words import Phrases, join_phrases, phrase_key, sentence, split_words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("7 PM", "7pm"),
        ("7:30 p.m.", "7:30pm"),
        ("60 degrees", "60F"),
        ("Chef Chu’s", "chef chus"),
        ("Zoe\u0308", "zoë"),
        ("1 mile", "1 miles"),
        ("200 Alester Avenue", "200 Alester Ave"),
    ],
)
def test_spellings_of_one_value_share_a_key(one, other):
    assert phrase_key(one) == phrase_key(other)


def test_a_number_does_not_swallow_the_next_word():
    assert phrase_key("10 ames street, 5 friends") == "10 ames street , 5 friends"


def test_the_longest_phrase_wins_and_may_be_plural():
    phrases = Phrases(["conference", "conference room 50", "gas station"])
    words = join_phrases(split_words("two Gas Stations near conference room 50."), phrases)
    assert [word.key for word in words] == ["two", "gas station", "-s", "near", "conference room 50", "."]
    assert sentence(word.text for word in words) == "Two Gas Stations near conference room 50."


def test_a_value_with_its_own_capitals_keeps_them():
    assert sentence(["iStore", "is", "near", ".", "go", "?"]) == "iStore is near. Go?"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text())
def test_splitting_loses_nothing_but_spaces(text):
    words = split_words(text)
    assert "".join("".join(word.text for word in words).split()) == "".join(unicodedata.normalize("NFC", text).split())
    assert all(word.key for word in words)
