import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field
from tests.harness import office
from tests.harness.model import call
from tests.harness.programs import until

ORDER = {
    "items": [{"sku": "tea", "count": 2}],
    "delivery": {"kind": "post", "name": "Ann", "street": "1 High Street"},
    "speed": "express",
    "coupon": None,
    "gift_note": "Many happy returns",
    "labels": {},
    "terms": "Payment is due in thirty days.\n" * 40 + "x" * 300,
}


@pytest.fixture
def shop(app):
    script = Path(office.__file__).with_name("shop_server.py")
    entry = {"command": sys.executable, "args": [str(script)]}
    app.list_servers(office=app.office.entry, shop=entry)
    until(lambda: "shop" in app.http.get("/api/servers").text, "the shop to be listed")
    assert app.client.trust("shop").state == "connected"
    yield app
    app.http.delete("/api/servers/shop/trust").raise_for_status()
    app.list_servers(office=app.office.entry)


def at(*steps):
    return " \u203a ".join(("Order", *steps))


def test_references_unions_lists_and_maps_are_edited_without_json(shop, visitor):
    thread_id, _ = shop.run(call("shop__order", order=ORDER), "Ordered.")
    shop.asks(thread_id)
    page = visitor.open(shop, f"/action/{thread_id}", **PHONE)
    terms = field(page, at("Terms"))
    expect(terms).to_have_value(ORDER["terms"])
    assert terms.evaluate("area => area.scrollHeight <= area.clientHeight + 1")

    button(page, f"Add to {at('Items')}").click()
    field(page, at("Items", "2", "Sku")).fill("cups")
    field(page, f"Kind of {at('Delivery')}").select_option(label="pickup")
    field(page, at("Delivery", "Store")).select_option(label="South")
    field(page, at("Speed")).select_option(label="None")
    button(page, f"Set {at('Coupon')}").click()
    field(page, at("Coupon")).fill("SPRING")
    button(page, f"Remove {at('Gift note')}").click()
    field(page, f"New name in {at('Labels')}").fill("team")
    page.keyboard.press("Enter")
    field(page, at("Labels", "Team")).fill("sales")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("button", name="Approve with").click()

    expect(page).to_have_url("/action")
    shop.reaches(thread_id, "done")
    [result] = [entry for entry in shop.client.entries(thread_id) if entry.kind == "result"]
    assert json.loads(result.text) == ORDER | {
        "items": [{"sku": "tea", "count": 2}, {"sku": "cups", "count": 1}],
        "delivery": {"kind": "pickup", "name": "Ann", "store": "South"},
        "speed": None,
        "coupon": "SPRING",
        "gift_note": None,
        "labels": {"team": "sales"},
    }
