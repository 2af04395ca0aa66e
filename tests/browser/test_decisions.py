import pytest
from playwright.sync_api import expect

from laterbox.schema.agents import Question
from tests.browser.visitor import button, field, queue_link, region
from tests.harness.outsiders import agent_in, repository

WORDING = "What agents should follow"


@pytest.fixture
def agent(app, tmp_path):
    while left := app.http.get("/api/decisions").json()["items"]:
        for each in left:
            app.http.patch(f"/api/decisions/{each['id']}", json={"retired": True})
    with agent_in(app, repository(tmp_path / "shop")) as made:
        yield made


def told(agent):
    return [each.text for each in agent.decisions()]


def test_a_recorded_answer_is_listed_reworded_retired_and_restored(app, agent, visitor, audit):
    page = visitor.open(app, "/all")
    queue_link(page, "Decisions").click()
    audit(page.get_by_text("Record as a decision"))

    sent = agent.send("Prices", questions=[Question(text="Cents or floats?")])
    [ask] = app.asks(sent.thread_id)
    app.answer(ask, "respond", message="Cents", record="Use cents.").raise_for_status()
    row = region(page, "shop").get_by_role("listitem")
    expect(row).to_contain_text("Recorded by you")
    row.get_by_role("link", name="Open the thread").click()
    expect(page.get_by_role("heading", name="Prices")).to_be_visible()
    page.go_back()

    button(row, "Edit").click()
    field(page, WORDING).fill("Use whole cents.")
    app.http.patch(f"/api/decisions/{agent.decisions()[0].id}", json={"text": "Use pence."})
    page.reload()
    button(row, "Edit").click()
    expect(field(page, WORDING)).to_have_value("Use whole cents.")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Use pence.")
    button(page, "Save").click()
    expect(row).to_contain_text("Use whole cents.Reworded by you")
    assert told(agent) == ["Use whole cents."]

    button(row, "Retire").click()
    expect(row).to_be_hidden()
    assert told(agent) == []
    field(page, "Retired").check()
    button(row, "Restore").click()
    expect(row).to_be_hidden()
    assert told(agent) == ["Use whole cents."]


def test_one_is_added_to_a_project_and_a_refusal_loses_nothing(app, agent, visitor):
    visitor.expects("status of 422")
    agent.present()
    for number in range(200):
        app.http.post("/api/decisions", json={"text": f"Rule {number}"}).raise_for_status()
    page = visitor.open(app, "/all")
    page.keyboard.press("Control+k")
    page.get_by_role("option", name="Decisions").click()

    button(page, "Add a decision").click()
    expect(button(page, "Add")).to_be_disabled()
    field(page, "Project").select_option("shop")
    field(page, WORDING).fill("x" * 2001)
    button(page, "Add").click()
    expect(page.get_by_role("alert")).to_contain_text("2000")
    expect(field(page, WORDING)).to_have_value("x" * 2001)
    field(page, WORDING).fill("Never force-push.")
    button(page, "Add").click()

    # It is on the second page of the listing.
    expect(region(page, "shop")).to_contain_text("Never force-push.")
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(201)
    assert told(agent) == ["Never force-push."]
