from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import axe_violations
from tests.browser.scenes import everyday
from tests.browser.screens import always, faults_on_screens, is_small, show_as
from tests.games.pictures.photos import image_bytes, stored_picture
from tests.games.rules.table import Table

SEND = """(target, [kind, names, bytes]) => {
  const data = new DataTransfer();
  for (const name of names) {
    data.items.add(new File([name.endsWith(".svg") ? "<svg/>" : new Uint8Array(bytes)], name));
  }
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  target.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def send(target, kind, *names):
    target.evaluate(SEND, [kind, names, list(image_bytes())])


def with_clue(table, **clue):
    puzzle = table.state.round.puzzle._replace(**clue)
    table.state = table.state.with_round(replace(table.state.round, puzzle=puzzle))
    return table


def test_pictures_are_dropped_pasted_and_chosen_in_the_editor(page, site, browser_errors):
    browser_errors.expect("status of 422")
    page.goto("/lists/new/")
    page.get_by_role("button", name="Start from an empty grid").click()
    page.get_by_label("Answer 1", exact=True).fill("owl")
    send(page.locator("h1"), "drop", "cat.jpg", "logo.svg", "Owl.jpg")
    expect(page.locator("#rows img")).to_have_count(2)
    expect(page.locator("#uploading")).to_contain_text("“logo.svg” was not added")
    expect(page.get_by_label("Answer 2", exact=True)).to_have_value("cat")

    page.get_by_label("Answer 3", exact=True).fill("fox")
    send(page.get_by_label("Answer 3", exact=True), "paste", "image.png")
    expect(page.get_by_label("Change the picture of row 3")).to_be_visible()
    expect(page.get_by_label("Answer 3", exact=True)).to_have_value("fox")

    with page.expect_file_chooser() as choice:
        page.get_by_label("Add a picture to row 4").press("Enter")
    choice.value.set_files({"name": "bee.jpg", "mimeType": "image/jpeg", "buffer": image_bytes()})
    expect(page.get_by_label("Answer 4", exact=True)).to_have_value("bee")
    assert axe_violations(page) == []


def test_on_a_phone_a_picture_takes_the_room_that_one_word_leaves(calm_page, site):
    calm_page.set_viewport_size({"width": 390, "height": 664})
    show_as("table", calm_page, site, with_clue(Table("ELEPHANT"), picture=stored_picture()))
    assert calm_page.locator("#picture").bounding_box()["height"] >= 170
    assert calm_page.locator(".tile").first.bounding_box()["height"] >= 32


@pytest.mark.parametrize("role", ["table", "audience", "desk"])
def test_a_picture_fits_on_every_screen(calm_page, site, role):
    table = with_clue(everyday(), picture=stored_picture(), hint="Where was this taken?")
    show_as(role, calm_page, site, table)
    expect(calm_page.get_by_alt_text("Where was this taken?")).to_be_visible()
    may_scroll = always if role == "desk" else is_small  # The host's own controls lie below.
    faults = faults_on_screens(calm_page, role, may_scroll, more_boxes="#picture")
    assert faults + axe_violations(calm_page) == []
