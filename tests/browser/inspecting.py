"""Ask Chromium what is wrong with a page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
CONTROLS = {"button", "link", "textbox", "checkbox", "radio", "combobox", "spinbutton"}


def layout_faults(page, more_boxes="", may_scroll=False):
    """`more_boxes` selects further elements that must not overlap, and must hold their text."""
    return page.evaluate(LAYOUT_FAULTS, {"moreBoxes": more_boxes, "mayScroll": may_scroll})


def axe_violations(page, **more_options):
    options = {"runOnly": AXE_TAGS, "resultTypes": ["violations"], **more_options}
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in Axe().run(page, options=options).response["violations"]
        for node in violation["nodes"]
    ] + unnamed_controls(page)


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
