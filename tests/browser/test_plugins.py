import os
import shutil

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, region
from tests.harness.office import Office
from tests.harness.plugins import MANIFEST, MARKETPLACE, make, skill, zipped
from tests.harness.programs import until


def look_inside(page, source):
    page.get_by_label("A git URL").fill(str(source))
    page.keyboard.press("Enter")
    return page.get_by_role("dialog")


def test_a_plugin_is_shown_installed_with_a_grant_updated_and_removed(
    app, visitor, audit, tmp_path
):
    desk = Office(tmp_path / "desk").entry
    tools = ["mcp:desk:send", "mcp:desk:drop_table", "mcp:desk:plan_event"]
    files = {
        MANIFEST: {"name": "kit", "version": "1.0", "description": "Runs the <b>desk</b>."},
        ".mcp.json": {"desk": desk},
        "agents/clerk.md": skill(tools=tools, interruptOn={"mcp:desk:plan_event": True}),
        "skills/broken/SKILL.md": "No frontmatter",
        "scripts/tidy.sh": "",
        "hooks/hooks.json": {},
    }
    source = make(tmp_path / "kit", files)
    page = visitor.open(app, "/plugins")
    audit(button(page, "Look inside browser"))

    dialog = look_inside(page, source)
    for words in ("<b>desk</b>", "office_server.py", "scripts/tidy.sh", "hooks", "no frontmatter"):
        expect(dialog).to_contain_text(words)
    audit(dialog)
    page.keyboard.press("Enter")
    expect(dialog.get_by_label("Trust and start 1 server")).to_be_checked()
    expect(dialog.get_by_label("Let its specialists")).not_to_be_checked()
    assert app.client.plugins().items == []
    dialog.get_by_label("Let its specialists").check()
    button(dialog, "Install").click()
    expect(page.get_by_text("drop_table was not granted: it is destructive")).to_be_visible()
    card = region(page, "kit")
    card.get_by_role("button", name="1 server, 1 specialist, 1 skill, 1 grant").click()
    audit(card.get_by_text("clerk may call send of desk"))

    button(card, "Check for an update").click()
    expect(page.get_by_text("kit is up to date.")).to_be_visible()
    make(source, {".mcp.json": {"desk": {**desk, "env": {"MODE": "new"}}}})
    button(card, "Check for an update").click()
    expect(dialog.get_by_label("Changed files")).to_contain_text("changed  .mcp.json")
    expect(dialog).to_contain_text("New or changed")
    dialog.get_by_label("Trust and start").uncheck()
    button(dialog, "Update").click()
    expect(card).to_contain_text("Waits for your trust")

    button(card, "Remove").click()
    button(dialog, "Remove").click()
    expect(card).to_have_count(0)
    # The card goes with the plugin's folder, a moment before the removal has finished.
    until(
        lambda: [each.name for each in app.client.servers().items] == ["office"], "its server to go"
    )


def test_a_plugin_is_picked_from_an_uploaded_marketplace_on_a_phone(app, visitor, audit, tmp_path):
    listed = [{"name": name, "source": f"./{name}"} for name in ("maps", "mail", "gone")]
    files = {MARKETPLACE: {"name": "shop", "plugins": listed}, "large": os.urandom(1_500_000)}
    files |= {"maps/agents/scout.md": skill(), "mail/agents/post.md": skill()}
    visitor.expects("404", "422")
    page = visitor.open(app, "/plugins", **PHONE)
    look_inside(page, "not a source")
    expect(page.get_by_role("alert")).to_contain_text("Give a folder, a ZIP, a git URL")

    page.locator("input[type=file]").set_input_files(zipped(tmp_path / "shop.zip", files))
    dialog = page.get_by_role("dialog")
    button(dialog, "Look inside gone").click()
    audit(dialog.get_by_text('has no folder "gone"'))
    button(dialog, "Look inside mail").click()
    button(dialog, "Cancel").click()
    dialog.get_by_label("Filter the plugins").fill("MAP")
    expect(dialog.get_by_role("listitem")).to_have_count(1)
    button(dialog, "Look inside maps").click()
    button(dialog, "Install").click()
    expect(region(page, "maps")).to_contain_text("1 specialist")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_set_up_is_found_previewed_and_imported(app, visitor, audit):
    files = {"agents/new.md": skill(), "agents/twin.md": skill("Theirs.")}
    source = make(app.folder / ".pizza-bot-oss", files)
    app.write("agents/twin.md", skill("Mine."))
    page = visitor.open(app, "/plugins")
    button(page, "Preview Pizza Bot").click()
    rows = page.get_by_role("dialog").get_by_role("listitem")
    audit(rows.get_by_text("Yours stays"))
    button(page, "Import 1 thing").click()
    expect(rows.first).to_contain_text("Imported")
    assert (app.home / "agents/new.md").read_text() == skill()
    assert (app.home / "agents/twin.md").read_text() == skill("Mine.")
    shutil.rmtree(source)
