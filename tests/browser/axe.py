"""axe-core, run on a page as it stands, in both themes."""

from tests.harness.programs import NODE_MODULES

_OF_COLOUR = ["color-contrast", "link-in-text-block"]
_RUN = """async (options) => {
    // A colour halfway through a transition is one that nobody has to read.
    const passing = document.getAnimations()
        .filter((each) => Number.isFinite(each.effect.getComputedTiming().endTime));
    for (const each of passing) each.finish();
    const { violations } = await axe.run({
        resultTypes: ["violations"], preload: false, ...options,
    });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""


def findings(page):
    """What is serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text())
    found = []
    # The themes differ in nothing but colour, so the other rules are run once.
    for theme, options in (("dark", {"runOnly": _OF_COLOUR}), ("light", {})):
        page.emulate_media(color_scheme=theme)
        found += [f"{page.url}, {theme}: {each}" for each in page.evaluate(_RUN, options)]
    return found
