import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnstate.models.text import words
from turnstate.models.text.choices import name_choice
from turnstate.models.text.spelling import SlotSpelling, Speller
from turnstate.models.text.turns import prepare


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
        ("19:10", ["ten past seven pm", "10 past 7pm", "ten minutes past 7 in the evening", "seven ten p m", "19h10"]),
        ("at 19:40", ["at twenty to eight pm", "at 7.40 in the evening", "at 7:40 tonight", "at nineteen forty"]),
        ("17:45", ["seventeen forty five", "a quarter to 6pm"]),
        ("20:30", ["half eight in the evening", "half 8 pm"]),
        ("at 09:30", ["at half nine", "at half past 9am"]),
        ("200", ["two hundred"]),
        ("2105", ["two thousand one hundred and five"]),
        ("12", ["a dozen"]),
        ("10 to 12 people", ["ten to twelve people"]),
        ("from 5 to 19:00", ["from five to seven pm"]),
        ("for 4 11:00", ["for 4 11 am"]),
        ("2 20 dollar meals", ["two twenty dollar meals"]),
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


def spelled(text, slot, values=(), in_english=True, span=slice(None)):
    """The value of a span of the user's words."""
    split = words.split(text, in_english)
    places = range(len(split))[span]
    return Speller(values, [slot], in_english).value(0, split, places[0], places[-1], ("", text))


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
    values = ["guest house", "centre", "gandhi", "cambridge", "australia", "room 10235", "北京酒店"]
    assert spelled(typed, SlotSpelling("plain", values), values) == value


@pytest.mark.parametrize(
    ("typed", "closed_set", "value"),
    [
        ("Huntington", ["huntingdon"], "huntington"),
        ("Granville Hotel", ["gonville hotel"], "granville hotel"),
        ("begginer", ["beginner"], "beginner"),
        ("Iran", ["iraq"], "iran"),
        ("Austrian", ["australian"], "austrian"),
        ("Christine Miller", [], "christine miller"),
        ("ahmedmoreau@example.com", [], "ahmedmoreau@example.com"),
        ("KX-11AM", [], "KX-11AM"),
        ("twenty two", [], "22"),
        ("wendsday", ["wednesday"], "wednesday"),
        ("nroth", ["north"], "north"),
        ("soutj", ["south"], "south"),
        ("cars", ["card"], "cars"),
    ],
)
def test_a_value_never_becomes_another_and_typos_mend_only_towards_the_closed_set(typed, closed_set, value):
    others = ["christina miller", "ahmed.moreau@example.com", "2 two", *closed_set]
    assert spelled(typed, SlotSpelling("plain", closed_set), others) == value


@pytest.mark.parametrize(
    "typed", ["Christine Miller", "aB3xK9Qz", "730PM", "10am.club@example.org", "İpek O’Neil", "Two Elms, 4B", "张伟"]
)
def test_names_ids_and_addresses_come_out_as_typed(typed):
    assert spelled(f"It is {typed}.", SlotSpelling("verbatim"), ["christine miller"], span=slice(2, -1)) == typed


def test_a_part_of_a_code_is_widened_and_a_repeat_keeps_its_own_capitals():
    assert spelled("Mail A.b+1@x.org.Thanks", SlotSpelling("verbatim"), span=slice(1, 2)) == "A.b+1@x.org"
    assert spelled("not ab3X but AB3x", SlotSpelling("verbatim"), span=slice(3, 4)) == "AB3x"


def test_english_rules_leave_other_languages_alone():
    text = "Tisch für 2 am Freitag im Zentrum"
    assert "".join(words.split(text, in_english=False)).split() == text.lower().split()
    assert spelled("2 am Freitag", SlotSpelling(), in_english=False) == "2 am freitag"
    assert spelled("ten", SlotSpelling(), ["10"], in_english=False) == "ten"
    assert prepare("", "une table at 7", in_english=False)[1] == "une table at 7"


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("dinner at 7", "dinner at 19:00"),
        ("Good morning, a table at 7:30 on Friday", "Good morning, a table at 19:30 on Friday"),
        ("a breakfast table at 8", "a breakfast table at 08:00"),
        ("lunch at 11:30", "lunch at 11:30"),
        ("dinner at 10 Main Street", "dinner at 10 Main Street"),
        ("a table at 7 am", "a table at 7 am"),
        ("a train at 9:30 and dinner at 7", "a train at 9:30 and dinner at 19:00"),
        ("a train at 7:30", "a train at 7:30"),
    ],
)
def test_the_message_tells_the_half_of_the_day(said, read):
    assert prepare("", said)[1] == read


@pytest.mark.parametrize(
    ("prompt", "said", "read"),
    [
        ("Sorry, 18:00 is full.", "try half past seven then", "try 19:30 then"),
        ("We have 6 PM or 8:15 PM.", "what about 7:30?", "what about 19:30?"),
        ("Sorry, 18:00 is full.", "7:30 am then", "7:30 am then"),
        ("Sorry, 18:00 is full.", "breakfast at 7:30", "breakfast at 7:30"),
        ("Sorry, 18:00 is full.", "11:30 then, for 7", "11:30 then, for 7"),
        ("They run from 06:00 to 19:00.", "7:30 please", "7:30 please"),
    ],
)
def test_the_prompts_times_tell_the_half_of_the_day(prompt, said, read):
    assert prepare(prompt, said)[1] == read


@pytest.mark.parametrize(
    "listed",
    [
        "Places:\n\n1. **Old Mill**: 3 stars\n2. **Bed and Board**: 4 stars\n3. **The Wren**\n\nWhich one?",
        "Which of these? 1) Old Mill, 2) Bed and Board or 3) The Wren.",
        "Pick one:\n- Old Mill (cheap)\n- Bed and Board - central\n- The Wren",
    ],
)
def test_a_choice_from_a_list_is_read_as_its_name(listed):
    said = ["The second one please", "Number 3", "1", "the last", "book the first for 2 on the 3rd"]
    read = ["Bed and Board please", "The Wren", "Old Mill", "The Wren", "book Old Mill for 2 on the 3rd"]
    assert [prepare(listed, user)[1] for user in said] == read
    for other in ("First, is there parking?", "number 7", "for the first night", "my order number 2"):
        assert prepare(listed, other)[1] == other
    assert prepare("It has 2. Anything else?", "the second one")[1] == "the second one"


@pytest.mark.parametrize(
    ("system", "user", "read"),
    [
        ("Your nearest are Ely, Wells and Old Sarum. Which?", "the last of those", "Old Sarum"),
        ("Which shop was it, Vape Hut or Cloud Nine?", "the former", "Vape Hut"),
        ("It is on at 1:20 pm, 4:50 pm or 8:25 pm.", "middle one please", "4:50 pm please"),
        ("Would you like standard, balcony or recliner?", "The first one", "standard"),
        ("1. 8:40 am\n2. 5:30 pm", "the second one", "5:30 pm"),
        ("A. Tuesday, 8:15 am\nB. Friday, 1 pm", "B works for me", "Friday, 1 pm works for me"),
        ("| # | Item | Price |\n|---|---|---|\n| 1 | Oak Bench | £149 |\n| 2 | Stool | £65 |", "no. 2", "Stool"),
        ("| Item | Price |\n|:--|--:|\n| Oak Bench | £1,490 |\n| Stool | £65 |", "the cheaper one", "Stool"),
        (
            "- **Option A: The Loft**, for 60\n- **Option B: Corn Hall**, for 300",
            "b, on Friday",
            "Corn Hall, on Friday",
        ),
        ("1) 5:00 pm\n2) 10:30 am", "the earliest please", "10:30 am please"),
        ("Try the Milo sofa, the Greta daybed or the Alba recliner.", "last one", "Alba recliner"),
        ("It comes plated, as a buffet, or boxed.", "second option", "buffet"),
        ("How about Sunrise, which has tulips, or Dusk, which has roses?", "the one with a rose", "Dusk"),
        ("1. Old Mill: has a garden\n2. The Wren: welcomes dogs", "the one that takes a dog please", "The Wren please"),
        ("1. Old Mill: has a garden\n2. The Wren: has a garden", "the one with the garden", None),
        ("1. Old Mill: £40\n2. The Wren: ask us", "the cheapest", None),
        ("We have 1. Old Mill 2. The Wren", "2", "The Wren"),
        ("1. Bring boots\n2. Be early\nHow many of you are coming?", "2", None),
        ("Which day, in May or June?", "the second", None),
        ("What is your name and address?", "the second one", None),
        ("Ely is £33, Wells is £29 and Frome is £41.", "first one", "Ely"),
        ("A full wash is £55; a rinse is £25.", "whichever is cheaper", "rinse"),
        ("Post takes 5 days, courier takes 1 and freight takes 2 weeks.", "fastest please", "courier please"),
        ("It is £33 and we add £2.", "the cheaper one", None),
        ("3:30 pm, 9:45 am or 1 pm.", "latest you have", "3:30 pm"),
        ("3:30 pm or 9:45 am?", "Later, thanks", None),
        ("Ely, Wells, Frome or Bath.", "second to last works", "Frome works"),
        ("1. Old Mill (£40)\n2. The Wren (£60)", "the £60 one", "The Wren"),
        ("How about Ely, which is busy, or Wells, which is quiet?", "the quiet one", "Wells"),
        ("There's one in Ely and one in Wells.", "the latter", "Wells"),
        ("I see an iPad 9 and a Surface Go.", "the first one", "iPad 9"),
        ("1 - Oil change\n2 - Tyres\nReply with a number.", "2", "Tyres"),
        ("| Day | Time |\n|---|---|\n| Monday | 08:00 |\n| Friday | 1 pm |", "last pls", "Friday at 1 pm pls"),
        ("1. Post: up to 3 weeks\n2. Van: about a week", "the quickest one", "Van"),
        ("Two or three people?", "2", None),
        ("Ely or Wells?", "the middle one", None),
    ],
)
def test_running_and_lettered_lists_count_where_their_items_are_clear(system, user, read):
    assert name_choice(system, user) == (read or user)


def test_where_a_time_is_expected_bare_digits_are_one_unless_ambiguous():
    values = [spelled(typed, SlotSpelling("time")) for typed in ("19.30", "1930", "19", "7")]
    assert values == ["19:30", "19:30", "19:00", "7"]


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(st.sampled_from([*"ab7 .:-'北é", "pm", "two ", "half past ", " -s", "hundred ", "at ", "ten to "])).map(
        "".join
    )
)
def test_joining_the_words_gives_back_the_text(text):
    assert "".join(words.split(text)).strip() == " ".join(text.split())
    assert isinstance(plain(text), str)


PIECES = [
    "the ",
    "ſecond",
    "fİrst ",
    "number ",
    "ſix",
    "٣",
    "0th",
    "#",
    "dinner ",
    "at ",
    "7",
    ":30",
    "half ",
    "noon",
    " ",
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_message_breaks_the_rewriting(text):
    assert bool(prepare("Which?\n1. Mill\n2. Wren", text)[1]) == bool(text)
