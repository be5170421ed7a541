"""The reviewer's job, in Chromium."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.worker.dashboard.browsing import Site, exported, rows, settle, tab, visit
from tests.worker.dashboard.test_store import say
from turnstate.schemas.events import Event
from turnstate.schemas.slots import read_slots

NORTH = {"hotel-area": "north"}


def box(page, slot):
    return page.locator(".editor").get_by_label(slot, exact=True)


def in_view(page):
    return page.locator(".turns [aria-current=true] .user")


def confirm(page, labelled):
    page.keyboard.press("Enter")
    expect(page.locator(".turns .label")).to_have_count(labelled)
    settle(page)


def test_the_queue_is_worked_by_keyboard_and_mixes_in_turns_where_nothing_was_set(page, site, tmp_path):
    for number in range(5):
        site.say(f"c{number}", "hotel-stars=3", f"maybe hotel-area=area{number}")
    site.say("missed", "up north, please")
    visit(page, site.url + "?view=review&below=0.5")
    expect(page.locator("h1")).to_have_text("5 doubtful turns to review")
    steps = [
        ("maybe hotel-area=area4", ["Enter"]),
        ("maybe hotel-area=area3", ["s"]),
        ("maybe hotel-area=area2", ["1", *"north", "Enter"]),
        ("up north, please", ["1", *"north", "Enter"]),
        ("maybe hotel-area=area1", ["Enter"]),
        ("maybe hotel-area=area0", ["u"]),
        ("maybe hotel-area=area1", []),
    ]
    for text, keys in steps:
        expect(in_view(page)).to_have_text(text)
        settle(page)
        for key in keys:
            page.keyboard.press(key)
    stars = {"hotel-stars": "3"}
    assert exported(page, tmp_path) == [[None, NORTH | stars], [None, {"hotel-area": "area4"} | stars], [NORTH]]
    assert rows(page, "accuracy") == [
        ["Whole state", "33%", "3"],
        ["hotel-area", "33%", "3"],
        ["hotel-stars", "100%", "2"],
    ]

    page.locator("#turns h2 a").click()
    page.locator(".title").get_by_text("Review").click()
    expect(in_view(page)).to_have_text("maybe hotel-area=area1")
    tab(page, "Conversations")
    assert {row[0].split()[0]: row[1] for row in rows(page, "conversations") if "labelled" in row[0]} == {
        "c2": "hotel-area northhotel-stars 3", "c4": "hotel-area area4hotel-stars 3", "missed": "hotel-area north"
    }  # fmt: skip
    tab(page, "Review")
    expect(page.get_by_label("Confidence")).to_have_value("0.5")


def test_a_long_conversation_opens_at_its_doubtful_turn_with_one_editor(page, site):
    site.say("long", *[f"hotel-stars={number}" for number in range(30)], "maybe hotel-area=north", *["thanks"] * 20)
    visit(page, site.url + "?view=review")
    expect(page.locator(".editor")).to_have_count(1)
    for part in (in_view(page), page.get_by_role("button", name="Confirm")):
        expect(part).to_be_in_viewport()
    expect(page.locator(".editor label.new")).to_contain_text("40%")


def test_two_reviewers_cannot_overwrite_each_other(new_page, site, tmp_path):
    site.say("c", "maybe hotel-area=nrth", "hotel-stars=4")
    first, second = new_page(), new_page()
    for page, value in [(second, "south"), (first, "north")]:
        visit(page, site.url + "?view=conversation&id=c&seq=1")
        box(page, "hotel-area").fill(value)
    confirm(first, 1)
    confirm(first, 2)
    box(second, "hotel-area").press("Enter")
    expect(second.locator(".editor [role=alert]")).to_contain_text("Someone else")
    expect(second.locator(".label").first).to_contain_text("north")
    expect(box(second, "hotel-area")).to_have_value("south")
    assert exported(first, tmp_path) == [[NORTH, NORTH | {"hotel-stars": "4"}]]
    box(second, "hotel-area").press("Enter")
    expect(second.locator(".label").first).to_contain_text("south")
    assert exported(first, tmp_path) == [[{"hotel-area": "south"}, NORTH | {"hotel-stars": "4"}]]


def test_a_correction_carries_on_but_only_confirmed_turns_are_exported(page, site, tmp_path):
    site.say("c", "maybe hotel-area=nrth")
    visit(page, site.url + "?view=conversation&id=c&seq=1")
    box(page, "hotel-area").fill("north")
    site.say("c", "Thanks", "Bye")
    expect(page.locator(".turns .user")).to_have_count(3)
    expect(box(page, "hotel-area")).to_be_focused()
    confirm(page, 1)
    assert exported(page, tmp_path) == [[NORTH, None, None]]
    assert rows(page, "state") == [["hotel-area", "north", "corrected"]]
    page.get_by_role("button", name="Confirm").dblclick(delay=300)
    expect(in_view(page)).to_have_text("Bye")
    settle(page)
    assert exported(page, tmp_path) == [[NORTH, NORTH, None]]


def test_a_correction_that_is_taken_back_leaves_later_turns_as_they_were(page, site):
    site.say("c", "taxi-day=mon", "yes", "taxi-day=tue", "yes")

    def days():
        return [
            turn["proposed"]["taxi-day"]
            for turn in page.request.get(f"{site.url}api/conversation?id=c").json()["turns"]
        ]

    for day, expected in [("tue", ["tue", "tue", "tue"]), ("mon", ["mon", "tue", "tue"])]:
        visit(page, site.url + "?view=conversation&id=c&seq=1")
        box(page, "taxi-day").fill(day)
        page.keyboard.press("Enter")
        expect(in_view(page)).to_have_text("yes")
        assert days()[1:] == expected


def test_work_survives_back_a_reload_and_a_removal(page, site, tmp_path):
    site.say("c", "maybe hotel-area=nrth")
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    visit(page, site.url + "?view=conversations")
    page.get_by_role("link", name="c", exact=True).click()
    page.locator(".turns").get_by_text("Review").dblclick()
    box(page, "hotel-area").fill("north")
    box(page, "New slot").fill("Taxi-Day")
    page.go_back()
    page.go_forward()
    page.reload()
    expect(box(page, "hotel-area")).to_have_value("north")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".editor [role=alert]")).to_contain_text("both a slot and a value")
    expect(page.locator(".label")).to_have_count(0)
    site.say("other", "taxi-day=friday")
    box(page, "New value").fill("monday")
    confirm(page, 1)
    page.get_by_text("Remove labels").click()
    expect(page.locator(".label")).to_have_count(0)
    settle(page)
    page.get_by_role("button", name="Undo").click()
    assert exported(page, tmp_path) == [[NORTH | {"taxi-day": "monday"}]]
    assert questions == ["beforeunload", "confirm"]


def test_labels_outlive_a_new_model_and_retention_and_score_both_models(page, tmp_path):
    events = [say("c", "maybe hotel-area=north")]
    with Site(tmp_path, "first", "old@1") as site:
        site.track(events)
        visit(page, site.url + "?view=conversation&id=c&seq=1")
        confirm(page, 1)
    with Site(tmp_path, "second", "new@2", retention=timedelta(days=1)) as site:
        site.core.model.slots = ("trail",)
        site.track([say("unlabelled", "hello"), *events])
        visit(page, site.url + "?view=review")
        assert exported(page, tmp_path) == [[NORTH]]
        assert page.locator("#accuracy th.grow").all_text_contents() == ["new@2", "old@1"]
        assert [row[1] for row in rows(page, "accuracy")] == ["0%", "0%", "100%", "100%"]
        tab(page, "Conversations")
        assert [row[0].split()[0] for row in rows(page, "conversations")] == ["c"]


def test_the_editor_offers_the_slots_file_and_the_team_s_own_slots(page, tmp_path):
    def offered(slot):
        box(page, slot).focus()
        return page.locator(f"#{box(page, slot).get_attribute('list')} option")

    with Site(tmp_path, slots=read_slots({"slots": {"size": ["small", "large"]}})) as site:
        site.say("c", "hello", "again")
        site.say("d", "hello")
        visit(page, site.url + "?view=conversation&id=c&seq=1")
        expect(offered("size")).to_have_count(3)
        assert offered("size").evaluate_all("all => all.map(each => each.value)") == ["small", "large", "dontcare"]
        box(page, "New slot").fill("mood")
        box(page, "New value").fill("calm")
        confirm(page, 1)
        visit(page, site.url + "?view=conversation&id=d&seq=1")
        expect(offered("mood")).to_have_attribute("value", "calm")


def test_a_conversation_says_what_resets_and_rewinds_did(page, site):
    site.track(
        [Event("c", type="rewind"), say("c", "one"), Event("c", type="reset"), say("c", "two"), say("c", "three")]
    )
    visit(page, site.url + "?view=conversation&id=c")
    expect(page.locator("#turns h2")).to_have_text("3 messages, of which 2 still count")
    expect(page.locator("li.event")).to_have_text([re.compile("no message to take back"), re.compile("was reset")])
