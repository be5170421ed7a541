from turnstate.models.interface import ReplyRequest
from turnstate.models.replies import context as limits
from turnstate.models.replies.context import build_context, row_facts
from turnstate.models.replies.kvrn.canonical import canonical_token, link_facts
from turnstate.models.replies.words import Phrases


def context_of(rows, *history):
    return build_context(ReplyRequest(history, rows), ["event", "location"], Phrases([]))


def values(row):
    return [(fact.column, fact.label, fact.value.text) for fact in row_facts(0, row, ["location"])]


def test_a_forecast_is_several_facts_and_an_address_is_one():
    assert values({"Monday": "rain, low of -5F", "location": "12 Main St, Leeds"}) == [
        ("location", "", "12 Main St, Leeds"),
        ("monday", "", "rain"),
        ("monday", "low", "-5F"),
    ]


def test_cells_of_every_type_are_read_and_empty_ones_skipped():
    row = {"a": 0, "b": 2.5, "c": False, "d": None, "e": "-", "f": "  "}
    assert values(row) == [("a", "", "0"), ("b", "", "2.5"), ("c", "", "no")]


def test_the_order_of_columns_does_not_matter():
    row = {"time": "8pm", "event": "dinner", "date": "sunday"}
    assert row_facts(0, row, ["event"]) == row_facts(0, dict(reversed(row.items())), ["event"])


def test_among_too_many_rows_those_that_were_mentioned_are_kept():
    rows = [{"event": f"meeting {index}", "time": "9am"} for index in range(99)] + [{"event": "Zumba", "time": "6pm"}]
    context = context_of(rows, ("", "I have a meeting, but when is zumba?"), ("At 6pm.", "Thanks"))
    assert 99 in {fact.row for fact in context.facts}
    assert len({fact.row for fact in context.facts}) == limits.MAX_ROWS


def test_the_largest_request_is_cut_to_the_limits_and_keeps_the_last_message():
    rows = [{f"c{column}": f"{row} {column} " * 200 for column in range(32)} for row in range(100)]
    context = context_of(rows, *[("a " * 1000, "b " * 1000)] * 7, ("a " * 1000, "last one"))
    assert 0 < len(context.facts) <= limits.MAX_FACTS
    assert {len(fact.value.text) for fact in context.facts} == {limits.MAX_CELL_CHARACTERS}
    assert all(fact.value.text.endswith("…") for fact in context.facts)
    assert sum(len(message.words) for message in context.messages) <= limits.MAX_HISTORY_WORDS
    assert [word.text for word in context.messages[-1].words] == ["last", "one"]


def test_a_value_becomes_the_canonical_token_of_the_row_and_day_in_question():
    forecast = {"monday": "rain, low of 50F, high of 60F", "friday": "rain, low of 60F, high of 60F"}
    context = context_of([{"location": city, **forecast} for city in ("boston", "new york")], ("", "How is New York?"))
    words = context.words("Friday has rain and a low of 60 degrees")
    tokens = [canonical_token(context.facts[link]) for link in link_facts(context, words) if link is not None]
    assert tokens == ["new_york_friday", "new_york_friday_low"]
