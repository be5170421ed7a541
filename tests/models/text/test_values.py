import subprocess
import sys
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.models.text.values import value_reader
from turnstate.schemas.slots import Slot, Slots

WEDNESDAY = datetime(2027, 3, 10, 9, tzinfo=UTC).timestamp()
TYPES = ("number", "money", "time", "date", "email", "phone")


def values(kind, text, moment=WEDNESDAY, description="", pattern=None, **file):
    reader = value_reader(Slot("x", description, kind, pattern=pattern), Slots(**file))
    return [reader.value(text, *span, moment) for span in reader.candidates(text)]


def cases(table):
    rows = (line.strip().split(" => ") for line in table.strip().splitlines())
    return pytest.mark.parametrize(("text", "wanted"), [(t, [] if w == "-" else w.split(" | ")) for t, w in rows])


@cases("""
    at ten past seven pm => 19:10
    at twenty to eight pm => 19:40
    half past 7pm => 19:30
    quarter to 1pm => 12:45
    7.30 in the evening => 19:30
    7:30 tonight => 19:30
    dinner at 7 => 19:00
    breakfast at 7, and dinner at 8 => 07:00 | 20:00
    seven thirty p m => 19:30
    after 08h30 => 08:30
    seventeen forty five => 17:45
    3 A.M. please => 03:00
    12am or noon => 00:00 | 12:00
    0 45 p.m. => 12:45
    at 1930 => 19:30
    730pm => 19:30
    ten-thirty, 1930 hrs or 12 midnight => 10:30 | 19:30 | 00:00
    1 night, arriving at 3 night => 03:00
    7 => 07:00
    an appointment at 3 => 15:00
    an appointment at 03:00 => 03:00
    from 5 to 7 pm => 17:00 | 19:00
    2-4pm => 14:00 | 16:00
    11am to 1 => 11:00 | 13:00
    it starts at 8pm, so come at ten past seven => 20:00 | 19:10
    I land at 9am and fly on at 5 => 09:00 | 05:00
    in an hour and a half => 10:30
    15 minutes ago => 08:45
    at 7 20 people are coming => 07:00
    5 to 7 people, 3 nights, $12, 7 March, AB-12, 555 010 4477, 25:00 => -
""")
def test_times(text, wanted):
    assert values("time", text) == wanted


@cases("""
    tomorrow => 2027-03-11
    the day after tomorrow => 2027-03-12
    Friday => 2027-03-12
    Wednesday => 2027-03-17
    this Wednesday => 2027-03-10
    next Friday => 2027-03-19
    last Friday => 2027-03-05
    I ordered it on Friday => 2027-03-05
    I ordered it on Monday and need it Friday => 2027-03-08 | 2027-03-12
    I booked a table for Friday => 2027-03-12
    can it be delivered Friday => 2027-03-12
    I was hoping for Friday => 2027-03-12
    the 3rd => 2027-04-03
    it came on the 3rd => 2027-03-03
    the twenty-first of May => 2027-05-21
    Jan the 19th => 2028-01-19
    broken since January 19 => 2027-01-19
    March 12, 2025 => 2025-03-12
    12-Mar-25 => 2025-03-12
    2027-03-12 => 2027-03-12
    25/12 or 12/25/2027 => 2027-12-25 | 2027-12-25
    03.04.2027 => 2027-04-03
    03/04/2027 => 03/04/2027
    29 February => 2028-02-29
    in two weeks => 2027-03-24
    a week on Friday => 2027-03-19
    in 3 working days => 2027-03-15
    a couple of days ago => 2027-03-08
    the end of the month => 2027-03-31
    Christmas Eve or Easter Monday => 2027-12-24 | 2027-03-29
    from the 28th to the 3rd of June => 2027-05-28 | 2027-06-03
    Friday until Thursday => 2027-03-12 | 2027-03-18
    move it from Friday to Thursday => 2027-03-12 | 2027-03-11
    3-5 May => 2027-05-03 | 2027-05-05
    next week => next week
    May I have the first one? I sat down at 7pm with 4 people and $5, open 24/7 => -
""")
def test_dates(text, wanted):
    assert values("date", text) == wanted


def test_a_date_follows_the_files_zone_and_order_and_the_slots_description():
    assert values("date", "today", timezone="Pacific/Honolulu") == ["2027-03-09"]
    assert values("date", "03/04/2027", date_order="MDY") == ["2027-03-04"]
    assert values("date", "03/04/2027", date_order="DMY") == ["2027-04-03"]
    assert values("date", "Friday", description="when the item was bought") == ["2027-03-05"]
    assert values("date", "Friday", description="when the parcel is delivered") == ["2027-03-12"]
    assert values("date", "25/6/31 or 25 June", description="date of birth") == ["1931-06-25", "25 June"]
    assert values("time", "7", description="the time of the dinner") == ["19:00"]
    assert values("date", "30 February") == [None]


def test_what_needs_a_timestamp_stays_as_typed_without_one():
    assert values("date", "next Friday or 12 May or 12 May 2027", None) == ["next Friday", "12 May", "2027-05-12"]
    assert values("time", "in 2 hours", None) == ["in 2 hours"]


@cases("""
    two hundred people => 200
    twenty two of us => 22
    2.50, 1,200 or 1.200,5 => 2.5 | 1200 | 1200.5
    two and a half => 2.5
    three point one four => 3.14
    1.5 million or 2k => 1500000 | 2000
    it is -5 outside => -5
    2-3 rooms for a 4-night stay => 2 | 3 | 4
    5kg x2 => 5 | 2
    no kids, just me => 0 | 1
    just me and my wife => 2
    only the one => 1
    both of them => 2
    the twenty-first, both the 5th and the blue => -
    just me and my wife and our 3 kids => 3
    one sec, it's one of my sons => -
    agent 007 => 007
    order 5551234567 => 5551234567
    table for 4 at 7pm on 12 March => 4
    5551234567, 555-010-4477, +44 20 7946 0958, call 5550142 => -
    12/03/2027, 2027-03-12, the 3rd, AB-12345, K7, sam.88@example.com, the blue one => -
""")
def test_numbers(text, wanted):
    assert values("number", text) == wanted


@cases("""
    twenty-first, with a lift => 21
    the 5th floor, or the 3rd => 5 | 3
    on the 3rd of May => -
""")
def test_ordinals_are_numbers_for_a_slot_that_ranks(text, wanted):
    assert values("number", text, description="which floor the flat is on") == wanted


@cases("""
    €12.5 => 12.50 EUR
    12,50 € => 12.50 EUR
    1.299 € => 1299 EUR
    $1,200.00 => 1200 USD
    USD 40 or 40gbp => 40 USD | 40 GBP
    fifty quid => 50 GBP
    12 dollars and 5 cents => 12.05 USD
    50p => 0.50 GBP
    $2k, £1.5m => 2000 USD | 1500000 GBP
    $10-$20 => 10 USD | 20 USD
    C$30 => 30 CAD
    300 kr => 300
    about 400 => 400
    3 nights from 12 May at 7 pm, order 4412, 555-010-4477 => -
""")
def test_money(text, wanted):
    assert values("money", text) == wanted


def test_the_files_currency_settles_a_shared_sign():
    assert values("money", "$5, 6, €7, US$8", currency="CAD") == ["5 CAD", "6 CAD", "7 EUR", "8 USD"]


@cases("""
    It's Jo.O'Neil+shop@Mail.Example.co.uk. => jo.o'neil+shop@mail.example.co.uk
    <a_b@example.com>, **zoë@example.org** => a_b@example.com | zoë@example.org
    jo dot smith at example dot com => jo.smith@example.com
    look at example.com, @sam, a@b => -
""")
def test_emails(text, wanted):
    assert values("email", text) == wanted


@cases("""
    +44 (0)20 7946 0958 => +442079460958
    (555) 010-4477. => 5550104477
    555.010.4477 x12 => 5550104477
    07700900123 => 07700900123
    06 12 34 56 78 => 0612345678
    my contact number is 555 010 4477 2 people => 5550104477
    oh seven seven double oh nine oh oh one two three => 07700900123
    order number is 5550104477, #55501044, AB-5550104, 112-1234567-1234567, 4111 1111 1111 1111 => -
    2027-03-12, 12.03.2027, $1234567, 192.168.10.10, 12345 => -
""")
def test_phones(text, wanted):
    assert values("phone", text) == wanted


@pytest.mark.parametrize(
    ("pattern", "text", "wanted"),
    [
        (r"[A-Z]{2}-\d{5}", "é (AB-12345) CD-67890,EF-11111", ["AB-12345", "CD-67890", "EF-11111"]),
        (r"[A-Z]{2}-\d{5}", "XAB-12345 AB-123456 AB-12345-6 thanks", []),
        (r"[A-Z]{2}-\d{5}", "订单AB-12345。\ud83d", ["AB-12345"]),
        (r"(?i)^[a-z]\d$|^[^x]\$$", "is aB a1 or B2 y$", ["a1", "B2", "y$"]),
        (r"\d{3}|\d{3}-\d{2}", "123-45", ["123-45"]),
        (r"\d{4}", "555 010 4477, 1234.5, #9876", ["9876"]),
        (r"\d{10}", "my phone is 5550104477, it's 0123456789", ["0123456789"]),
        (r"\d{3}-\d{4}", "it is 555-0104", ["555-0104"]),
        (r"(a+)+b", "a" * 100_000 + " aab", ["aab"]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_pattern_matches_whole_tokens_as_typed(pattern, text, wanted):
    assert values("pattern", text, pattern=pattern) == wanted


def test_a_pattern_is_found_at_any_place_in_a_long_message():
    for place in range(700, 1100, 3):
        assert values("pattern", "." * place + "AB-12345 " + "z " * 600, pattern=r"[A-Z]{2}-\d{5}") == ["AB-12345"]


def test_a_rough_span_takes_the_whole_value_and_other_words_take_none():
    reader = value_reader(Slot("time", type="time"), Slots())
    assert reader.value("thanks, 3 p.m. is fine", 8, 9, None) == "15:00"
    assert reader.value("thanks, 3 p.m. is fine", 0, 6, None) is None


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from(["%d %B %Y", "%A, %b %d, %Y", "%d/%m/%Y", "%F"]))
def test_any_full_date_is_read_back(day, form):
    assert values("date", f"it is {day:{form}}.", None, date_order="DMY") == [day.isoformat()]


PIECES = (
    "0 1 5 12 24 31 60 9999 ٣ 1,5 00 a an half one twenty hundred thousand dozen point and to past of the in ago from "
    "now next last feb may friday 3rd first pm h noon night hours days years k $ € kr cents p + - / . : ( ) @ dot at İ"
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" ", " ", ""])), max_size=8),
    st.sampled_from([WEDNESDAY, None, 0.0, 1e18]),
)
def test_any_text_gives_ordered_spans_and_never_raises(pieces, moment):
    text = "".join(piece + gap for piece, gap in pieces)
    for kind in TYPES:
        reader = value_reader(Slot("x", type=kind), Slots())
        edges = [edge for span in reader.candidates(text) for edge in span]
        assert edges == sorted(edges)
        assert all(reader.value(text, *span, moment) != "" for span in reader.candidates(text))


def test_readers_need_no_torch():
    code = "import sys, turnstate.models.text.values; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
