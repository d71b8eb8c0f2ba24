"""Ask Chromium what is wrong with a page."""

import sys
from pathlib import Path

# Installed by scripts/test.
AXE = Path(sys.prefix, "axe/pytest_playwright_axe/resources/axe.min.js")
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
LOOKS = ("studio", "light", "playful", "festive")
CONTROLS = {"button", "link", "textbox", "checkbox", "radio", "combobox", "spinbutton"}


def layout_faults(page, more_boxes="", may_scroll=False):
    """`more_boxes` selects further elements that must not overlap, and must hold their text."""
    page.locator("#stage.busy").wait_for(state="detached")  # A busy stage covers its controls.
    return page.evaluate(LAYOUT_FAULTS, {"moreBoxes": more_boxes, "mayScroll": may_scroll})


def axe_violations(page, **more_options):
    return _axe(page, AXE_TAGS, **more_options) + unnamed_controls(page)


def axe_violations_in_each_look(page):
    """A look changes only colours, so the rest is checked once. Some pages have only one look."""
    faults = _axe(page, AXE_TAGS, rules={"color-contrast": {"enabled": False}}, preload=False)
    for look in LOOKS if page.locator("[data-look]").count() else LOOKS[:1]:
        page.evaluate(
            "(look) => document.querySelector('[data-look]')?.setAttribute('data-look', look)", look
        )
        faults += [f"{look}, {fault}" for fault in _axe(page, COLOUR_RULES, preload=False)]
    return faults + unnamed_controls(page)


def _axe(page, only, **more_options):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text("utf-8"))
    options = {"runOnly": only, "resultTypes": ["violations"], **more_options}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
    ]


def unnamed_controls(page):
    """By Chromium's own tree, which a screen reader is given. Axe can find a name it lacks."""
    devtools = page.context.new_cdp_session(page)
    nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
    devtools.detach()
    return [
        f"A {node['role']['value']} has no name."
        for node in nodes
        if not node["ignored"] and node["role"]["value"] in CONTROLS and not node["name"]["value"]
    ]
