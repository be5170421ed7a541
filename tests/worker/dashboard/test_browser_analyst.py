"""The analyst's job, in Chromium, on made-up support chats whose figures are counted here."""

import random
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.dashboard import Dashboard
from tests.worker.dashboard.browsing import Site, csv_of, figure, listed, rows, series, settle, tab, visit
from tests.worker.dashboard.test_server import backfilled
from turnstate.schemas.events import Event

BERLIN = ZoneInfo("Europe/Berlin")
WEEK = "since=2025-03-10&until=2025-03-16"
LONG = "https://example.org/" + "a-very-long-address/" * 12


def make_chats():
    chance = random.Random(5)
    for number in range(150):
        reason = chance.choice(["refund", "refund", "delivery", "dontcare", None])
        texts = [f"reason={reason}" if reason else "hello"]
        texts += chance.choice([[], ["check-in=monday"], ["check-in=monday", "check-in=friday", "e-mail=a@b.c"]])
        yield SimpleNamespace(
            name=f"chat-{number}",
            started=datetime(2025, 3, 2, 23, 30, tzinfo=UTC) + timedelta(hours=2.25 * number),
            reason=reason,
            texts=texts,
            channel=chance.choice(["web", "app"]),
            silent=chance.random() < 0.4,
            question=chance.choice([f"Is it order {number}?", "Anything else?", None]),
        )


CHATS = list(make_chats())


def between(first, last):
    return [chat for chat in CHATS if first <= chat.started.astimezone(BERLIN).day <= last]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    events = []
    for chat in CHATS:
        said = {"timestamp": chat.started, "attributes": {"channel": chat.channel}}
        events += [Event(chat.name, "user", text, **said) for text in chat.texts]
        events += [Event(chat.name, "system", chat.question)] if chat.question else []
        events += [] if chat.silent else [Event(chat.name, type="end")]
    with Site(tmp_path_factory.mktemp("desk")) as site:
        site.track(events, silent=[chat.name for chat in CHATS if chat.silent])
        yield site


@pytest.mark.parametrize("view", ["overview", "slots&attribute=channel", "funnel", "corrections"])
def test_every_number_leads_to_as_many_conversations(page, desk, view):
    visit(page, f"{desk.url}?view={view}&{WEEK}&is.reason=refund&is.reason=&is.reason=delivery")
    links = page.locator("a.tally").evaluate_all("all => all.map(each => [each.search, each.title])")
    assert len(links) >= 4
    for address, title in dict(links).items():
        total = page.request.get(f"{desk.url}api/conversations{address}&zone=Europe/Berlin").json()["total"]
        assert title.split()[1] == str(total), address


def test_contact_reasons_come_first_against_the_period_before(page, desk):
    def figures(chats):
        silent, corrected = (sum(c.silent for c in chats), sum(len(c.texts) == 4 for c in chats))
        return len(chats), round(100 * silent / len(chats)), round(100 * corrected / len(chats))

    visit(page, desk.url)
    expect(page.locator("main > :first-child h2")).to_have_text("Why they write")
    page.get_by_text("Compare the latest 7 days").click()
    assert [row[0] for row in rows(page, "compared")] == ["refund", "delivery", "No preference", "Not set"]
    assert WEEK in page.url
    (count, silent, corrected), before = (
        figures([chat for chat in between(*days) if chat.reason == "refund"]) for days in [(10, 16), (3, 9)]
    )
    cells = [re.sub(r"\+?0( pt|%)$", r"0\1", cell) for cell in rows(page, "compared")[0]]
    assert cells[1] == f"{count}{round(100 * (count / before[0] - 1)):+}%".replace("+0%", "0%")
    assert cells[3] == f"{silent}%{silent - before[1]:+} pt".replace("+0 pt", "0 pt")
    assert cells[5] == f"{corrected}%{corrected - before[2]:+} pt".replace("+0 pt", "0 pt")
    assert "dontcare" not in page.locator("#values").text_content()
    expect(page.locator("#domains")).to_have_count(0)  # `check-in` and `e-mail` have none
    page.get_by_label("Compare by").select_option("attribute:channel")
    settle(page)
    found = page.locator("#compared td:nth-child(2) > a").all_text_contents()
    assert found == [str(count) for _, count in Counter(chat.channel for chat in between(10, 16)).most_common()]


def test_each_silent_conversation_is_lost_at_one_place_with_its_unanswered_message(page, desk):
    silent = [chat for chat in CHATS if chat.silent]
    stops = Counter(chat.texts[-1].partition("=")[0].replace("hello", "Nothing set") for chat in silent)
    questions = Counter(re.sub(r"\d+", "#", chat.question) for chat in silent if chat.question)
    visit(page, desk.url + "?view=funnel")
    assert [(row[0], int(row[1])) for row in rows(page, "stops")] == sorted(stops.items(), key=lambda s: (-s[1], s[0]))
    assert {row[0]: int(row[1]) for row in rows(page, "unanswered")} == questions
    expect(figure(page, "The user got no answer")).to_have_text(str(len(silent) - questions.total()))
    page.locator("#unanswered tr", has_text="Is it order").get_by_role("link").click()
    assert set(listed(page)) == {chat.name for chat in silent if (chat.question or "").startswith("Is")}
    name = listed(page)[0]
    page.get_by_role("link", name=name).click()
    expect(page.locator("li.unanswered")).to_have_text(f"Is it order {name.removeprefix('chat-')}?never answered")


def test_someone_who_moves_on_stops_where_they_end_and_counts_once(page, site):
    texts = ["hotel-area=north", "hotel-stars=4 taxi-day=monday"]
    site.track([Event("c", "user", text) for text in texts], silent=["c"])
    visit(page, site.url + "?view=funnel&domain=hotel")
    assert rows(page, "stops") == [["hotel-stars, taxi-day", "1", "100%", "0"]]


def test_a_correction_leads_to_its_conversations_though_they_changed_again(page, site):
    site.say("twice", "taxi-day=monday", "taxi-day=friday", "taxi-day=sunday")
    site.say("never", "taxi-day=friday")
    visit(page, site.url + "?view=corrections")
    page.get_by_role("link", name="friday").click()
    assert listed(page) == ["twice"]
    expect(page.get_by_title("Remove this filter")).to_have_text("taxi-day monday → friday ×")


def test_one_box_finds_ids_past_values_and_text(page, site):
    site.say("Ann-1", "hotel-area=north", "hotel-area=south")
    site.say("bob", "I want a  REFUND, 100%", "e-mail=07700900123")
    site.say("cy", "東京のホテル", "Straße")
    visit(page, site.url)
    searches = {
        "ann-1 ": "Ann-1",
        "North": "Ann-1",
        "a refund": "bob",
        "07700 900 123": "bob",
        "%": "bob",
        "STRASSE": "cy",
    }
    for text, name in searches.items():
        page.get_by_label("Search").fill(text)
        page.wait_for_function("text => new URLSearchParams(location.search).get('search') === text", arg=text)
        assert listed(page) == [name], text
    page.get_by_label("Search").fill("")
    expect(page.locator("#conversations h2")).to_have_text("3 conversations")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "とう", "selectionStart": 2, "selectionEnd": 2})
    site.say("di", "hello")
    expect(page.locator("#conversations h2")).to_have_text("4 conversations")
    keyboard.send("Input.insertText", {"text": "東京"})
    expect(page.locator("#conversations .lead > a")).to_have_text(["cy"])
    expect(page.get_by_label("Search")).to_have_value("東京")


def test_dates_and_daily_bars_are_the_reader_s_whole_days(page, desk):
    visit(page, desk.url)
    page.get_by_label("Period").select_option("custom")
    page.get_by_label("From").press_sequentially("02012025")
    page.get_by_label("Until").press_sequentially("03102025")
    expect(figure(page, "Conversations")).to_have_text(str(len(between(1, 10))))
    visit(page, page.url)
    expect(page.get_by_label("Until")).to_have_value("2025-03-10")
    daily = [sum(counts) for counts in zip(*series(page, "timeline").values(), strict=True)]
    assert daily[-10:] == [len(between(day, day)) for day in range(1, 11)]
    x, y = page.eval_on_selector(
        "#timeline canvas", "c => Object.values(Chart.getChart(c).getDatasetMeta(1).data.at(-1).getCenterPoint())"
    )
    page.locator("#timeline canvas").click(position={"x": x, "y": y})
    expect(page.locator("#conversations")).to_be_visible()
    assert set(listed(page)) == {chat.name for chat in between(10, 10) if chat.silent}


def test_a_link_names_the_same_conversation_in_a_store_built_again(page, tmp_path):
    with Site(tmp_path, "first") as first, Site(tmp_path, "second") as second:
        first.say("ann/1 & ?", "mine")
        second.say("bob", "not mine")
        second.say("ann/1 & ?", "mine")
        second.track([Event("ann/1 & ?", type="end"), Event("ann/1 & ?", "user", "later")])
        visit(page, first.url)
        page.get_by_role("link", name="ann/1").click()
        visit(page, page.url.replace(first.url, second.url))
        expect(page.locator(".turns .user")).to_have_text("mine")
        visit(page, second.url + "?view=conversation&conversation=1")
        expect(page.locator("#problem")).to_contain_text("does not name a conversation")


def test_paging_and_going_back_keep_focus_filter_search_and_place(page, desk):
    visit(page, desk.url + "?view=conversations&search=CHAT&ended=end&page=99")
    pages = -(-sum(not chat.silent for chat in CHATS) // 25)
    expect(page.locator(".pager")).to_contain_text(f"Page {pages} of {pages}")
    page.get_by_text("Previous").press("Enter")
    expect(page.locator(".pager")).to_contain_text(f"Page {pages - 1} of")
    expect(page.get_by_text("Previous")).to_be_focused()
    address = page.url
    for back in (page.go_back, page.locator(".title").get_by_text("Conversations").click):
        page.locator("#conversations .lead > a").last.scroll_into_view_if_needed()
        top = page.evaluate("scrollY")
        page.locator("#conversations .lead > a").last.click()
        expect(page.locator(".turns")).to_be_visible()
        back()
        settle(page)
        assert (page.url, page.evaluate("scrollY")) == (address, top) and top > 0
        expect(page.get_by_label("Search")).to_have_value("CHAT")


def test_choosing_a_value_keeps_the_slot_and_a_cut_table_says_so(page, site):
    events = [Event(f"c{number}", "user", f"taxi-day=day{number:02} ") for number in range(20)]
    site.track([*events, Event("c0", "user", "hotel-area=north")])
    visit(page, site.url + "?view=slots")
    assert len(rows(page, "compared")) == 15
    page.get_by_text("Show more").first.click()
    assert len(rows(page, "compared")) == 20
    page.locator("#compared").get_by_role("link", name="day00").click()
    assert [row[0] for row in rows(page, "compared")] == ["day00"]
    tab(page, "Corrections")
    assert csv_of(page, "slots") == [["slot", "corrections", "conversations"]]


def test_live_updates_show_and_leave_focus_and_a_selection_alone(page, site):
    site.say("first", "hello")
    visit(page, site.url)
    page.get_by_role("link", name="first").focus()
    page.evaluate("getSelection().selectAllChildren(document.querySelector('.excerpt'))")
    site.say("second", "hi")
    expect(figure(page, "Conversations")).to_have_text("2")
    expect(page.get_by_role("link", name="first")).to_be_focused()
    assert page.evaluate("getSelection().toString()").strip() == "hello"


@pytest.mark.parametrize("width", [360, 1280])
def test_long_values_are_shown_whole_and_every_view_fits(page, site, width):
    name = "conversation-" + "0123456789" * 8
    site.track(
        [Event(name, "user", f"maybe reason={LONG}{end}") for end in "12"] + [Event(name, "system", LONG)], [name]
    )
    site.say("short", f"reason={LONG}3")
    page.set_viewport_size({"width": width, "height": 700})
    cut = """[...document.querySelectorAll("main *")].filter(each => !each.matches("input, select, .excerpt")
        && each.clientWidth && each.scrollWidth > each.clientWidth + 1).map(each => each.className || each.tagName)"""
    for view in ("overview", "slots", "funnel", "corrections", "conversations", "review", f"conversation&id={name}"):
        visit(page, f"{site.url}?view={view}")
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(cut)) == (width, []), view


def test_a_file_of_summaries_alone_says_that_updates_are_needed(page, tmp_path):
    with Dashboard(tmp_path, backfilled(tmp_path, "summaries.jsonl", summaries=True)) as dashboard:
        for view in ("corrections", "funnel", "review"):
            visit(page, f"{dashboard.url}?view={view}")
            expect(page.locator("main")).to_contain_text("open the backfill’s file of updates too")
