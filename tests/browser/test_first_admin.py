from playwright.sync_api import expect

from wof_site import first_admin


def test_the_first_admin_follows_the_link_and_lands_in_the_admin(page):
    page.goto("/admin/")
    expect(page.get_by_text("There is no admin yet.")).to_be_visible()

    page.goto(first_admin.setup_path())
    page.get_by_label("Username").fill("quizmaster")
    page.get_by_label("Password:", exact=True).fill("otters spin wheels")
    page.get_by_label("Password confirmation").fill("otters spin wheels")
    page.get_by_role("button", name="Create admin").click()

    expect(page.get_by_role("heading", name="Backstage")).to_be_visible()


def test_the_policy_stops_an_inline_script_and_the_tests_hear_of_it(page, browser_errors):
    browser_errors.expect("Content Security Policy")
    page.goto("/admin/")

    with page.expect_console_message(lambda message: "inline script" in message.text):
        page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.head.append(script);
        }""")

    assert page.evaluate("() => window.ran") is None
    assert browser_errors.seen
