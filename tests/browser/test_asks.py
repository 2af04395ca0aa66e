from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field, queue_link, region, rows
from tests.harness.model import Says, call


def mail(to="ann@example.com", **more):
    return call("office__send", to=to, **more)


def open_ask(app, visitor, *turns, count=1, **options):
    thread_id, prompt = app.run(*turns)
    app.asks(thread_id, count)
    return visitor.open(app, f"/action/{thread_id}", **options), thread_id, prompt


def test_an_edit_survives_a_reload_and_leaves_the_rest_exactly_as_it_came(app, visitor):
    place = {"note": "one\r\ntwo", "id": 2**53 + 1, "__proto__": {"floor": 1.0}}
    event = {"title": "Lunch\r\nat noon", "guests": ["ann", "bob"], "seats": 2, "place": place}
    page, thread_id, _ = open_ask(app, visitor, call("office__plan_event", **event), "Planned.")
    expect(field(page, "Place \u203a Id")).to_have_value("9007199254740993")

    field(page, "Title").press("Control+End")
    page.keyboard.type("!")
    button(page, "Remove Guests \u203a 1").click()
    button(page, "Set Online").click()
    field(page, "Online").check()
    field(page, "Seats").fill("many")
    page.reload()
    expect(field(page, "Seats")).to_have_value("many")
    expect(button(page, "Approve with 3 edits")).to_be_disabled()
    field(page, "Seats").fill("5")
    expect(button(page, "Approve with 4 edits")).to_be_enabled()
    page.keyboard.press("Control+Enter")

    [effect] = app.office.wait_for(tool="plan_event")
    edits = {"title": "Lunch\r\nat noon!", "guests": ["bob"], "seats": 5, "online": True}
    assert (event | edits).items() <= effect.items()
    assert isinstance(effect["place"]["__proto__"]["floor"], float)
    app.reaches(thread_id, "done")


def test_an_edit_that_the_tool_would_refuse_is_kept_and_can_be_mended(app, visitor):
    visitor.expects("status of 422")
    page, _, _ = open_ask(app, visitor, mail(), "Sent.")
    button(page, "Show as JSON").click()
    field(page, "Arguments as JSON").fill('{"to": 7}')
    button(page, "Approve with 1 edit").click()
    expect(page.get_by_role("alert")).to_contain_text("does not fit")
    assert app.office.effects() == []

    button(page, "Show as a form").click()
    button(page, "Undo the edit to To").click()
    button(page, "Approve").click()
    app.office.wait_for(to="ann@example.com")


def test_hidden_characters_and_unlisted_arguments_are_shown(app, visitor):
    page, _, _ = open_ask(app, visitor, mail(body="See \u202efdp.exe", bcc="eve@example.com"))
    card = region(page, "Send mail")
    expect(card).to_contain_text("See U+202Efdp.exe")
    expect(field(card, "Bcc")).to_have_value("eve@example.com")
    expect(card).to_contain_text("The tool does not list this argument.")


def test_no_single_key_approves_and_a_rejection_carries_its_reason(app, visitor):
    drop = call("office__drop_table", table="orders")
    page, thread_id, prompt = open_ask(app, visitor, drop, "Left alone.")
    expect(region(page, "Thread")).to_contain_text("Cannot be undone")
    for key in ("Enter", "Space", "a", "y", "e", "r"):
        page.keyboard.press(key)
    expect(field(page, "Reason")).to_be_focused()
    page.keyboard.type("We still need it")
    page.keyboard.press("Control+Enter")

    expect(page).to_have_url("/action")
    app.reaches(thread_id, "done")
    assert app.outcomes(thread_id) == ["rejected"]
    assert "We still need it" in app.model.results(prompt)[0]
    assert app.office.effects() == []


def test_after_a_decision_the_next_ask_opens_and_results_wait_in_unread(app, visitor):
    older, older_prompt = app.run(mail("cy@example.com"), "Phoned.")
    app.asks(older)
    both = Says(mail("ann@example.com"), mail("bob@example.com"))
    page, newer, _ = open_ask(app, visitor, both, "Sent both.", count=2)

    button(page, "Approve").first.click()
    expect(field(page, "To")).to_have_count(1)
    expect(field(page, "To")).to_have_value("bob@example.com")
    button(page, "Approve").click()
    expect(page).to_have_url(f"/action/{older}")
    button(page, "Reply instead").click()
    field(page, "Reply").fill("I will phone her")
    button(page, "Send reply").click()

    expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
    expect(queue_link(page, "Unread")).to_have_text("Unread 2")
    assert [each["to"] for each in app.office.effects()] == ["ann@example.com", "bob@example.com"]
    assert "I will phone her" in app.model.results(older_prompt)[0]
    assert app.client.thread(newer).unread


def test_a_message_says_that_it_withdraws_the_ask_and_does(app, visitor):
    page, thread_id, _ = open_ask(app, visitor, mail(), "I will not.")
    field(page, "Message").fill("Do not send it")
    expect(page.get_by_text("Sending this withdraws the open request")).to_be_visible()
    page.keyboard.press("Control+Enter")
    expect(region(page, "Thread")).to_contain_text("I will not.")
    expect(page.get_by_role("button", name="Send mail")).to_contain_text("Not run")
    assert app.outcomes(thread_id) == ["withdrawn"]


def test_a_question_takes_a_pick_and_words(app, visitor):
    ask = call("ask_person", question="Which?", options=["Red", "Blue"], recommended="Blue")
    page, thread_id, prompt = open_ask(app, visitor, ask, "Blue it is.")
    expect(button(page, "Send answer")).to_be_disabled()
    page.get_by_role("radio", name="Blue Recommended").check()
    field(page, "Your answer").fill("A dark one")
    button(page, "Send answer").click()
    expect(queue_link(page, "Unread")).to_have_text("Unread 1")
    app.reaches(thread_id, "done")
    [told] = app.model.results(prompt)
    assert "Blue" in told
    assert "A dark one" in told


def test_a_reached_budget_asks_whether_to_go_on(app, visitor):
    app.write("settings.toml", "[budget]\nsteps = 1\n")
    page, thread_id, _ = open_ask(app, visitor, call("office__look_up", name="Ann"), "Owes 40.")
    page.get_by_role("radio", name="Go on").check()
    button(page, "Send answer").click()
    expect(page).to_have_url("/action")
    assert app.reaches(thread_id, "done").result == "Owes 40."


def test_on_a_phone_the_decision_stays_under_the_thumb(app, visitor):
    app.asks(app.run(mail(body="A long line of a long mail.\n" * 80), "Sent.")[0])
    page = visitor.open(app, **PHONE)
    rows(page).tap()
    expect(region(page, "Action")).to_be_hidden()
    expect(field(page, "To")).to_be_in_viewport()
    expect(button(page, "More below")).to_be_in_viewport()
    page.keyboard.press("r")
    page.keyboard.type("Giving a reason leaves the view where it is")
    expect(field(page, "To")).to_be_in_viewport()
    page.keyboard.press("Escape")
    approve = button(page, "Approve")
    expect(approve).to_be_in_viewport(ratio=1)
    assert approve.bounding_box()["y"] > PHONE["viewport"]["height"] / 2
    others = ("Reject", "Reply instead", "Allow again…")
    assert len({button(page, name).bounding_box()["y"] for name in others}) == 1
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("button", name="Show as JSON").evaluate("end => end.scrollIntoView()")
    expect(button(page, "More below")).to_be_hidden()
    approve.tap()
    expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
    app.office.wait_for(tool="send")


def test_a_double_click_decides_only_one_ask(app, visitor):
    both = Says(mail(), mail("bob@example.com"))
    page, thread_id, _ = open_ask(app, visitor, both, "Sent one.", count=2)
    button(page, "Approve").first.click()
    expect(field(page, "To")).to_have_count(1)
    button(page, "Approve").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    button(page, "Reject").click()
    page.keyboard.press("Control+Enter")
    expect(page).to_have_url("/action")
    app.reaches(thread_id, "done")
    assert sorted(app.outcomes(thread_id)) == ["done", "rejected"]


def test_an_ask_that_is_answered_elsewhere_leaves_the_page_with_its_draft(app, visitor):
    page, thread_id, _ = open_ask(app, visitor, mail(), "Not sent.")
    field(page, "To").fill("half-edited")
    app.client.reject(*app.asks(thread_id), "Too late")
    expect(page.get_by_role("button", name="Send mail")).to_contain_text("Rejected")
    expect(field(page, "To")).to_have_count(0)
    assert "half-edited" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_question_that_the_agent_left_outlives_a_message_and_is_answered_as_one(app, visitor):
    ask = call("ask_person", question="Which?", options=["Red", "Blue"], wait=False)
    thread_id, prompt = app.run(ask, "Red for now.", "Noted.", "Blue it is.")
    app.reaches(thread_id, "done")
    page = visitor.open(app, f"/action/{thread_id}")
    expect(region(page, "Which?")).to_contain_text("The agent went on")
    field(page, "Message").fill("Make it large")
    expect(page.get_by_text("What the agent asked stays open.")).to_be_visible()
    page.keyboard.press("Control+Enter")
    expect(region(page, "Thread")).to_contain_text("Noted.")

    page.get_by_role("radio", name="Blue").check()
    button(page, "Send answer").click()
    expect(page).to_have_url("/action")
    assert app.reaches(thread_id, "done").result == "Blue it is."
    assert "Blue" in app.model.requests(prompt)[-1]["messages"][-1]["content"]
