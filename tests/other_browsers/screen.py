"""A page in another browser, used as a person would: only what can be seen can be pressed."""

import json

from tests.other_browsers.drivers import DriverError, until

# The middle of the first match that is in sight, once nothing covers it.
MIDDLE = """(selector) => {
  const control = [...document.querySelectorAll(selector)].find((each) => each.offsetWidth);
  if (document.readyState !== "complete" || document.fonts.status !== "loaded") return null;
  if (!performance.getEntriesByName("first-contentful-paint").length) return null;
  if (!control || control.matches(":disabled") || document.querySelector(".busy")) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(...middle)) && middle;
}"""
KEEP_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}"""


class Screen:
    def __init__(self, driver):
        self.driver = driver

    def call(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self.driver.evaluate(f"JSON.stringify({call} ?? null)"))

    def wait(self, function, *arguments):
        """A page that is being left cannot answer, so an error is waited out too."""
        return until(lambda: self.call(function, *arguments), arguments, DriverError)

    def wait_for(self, selector):
        self.wait("(selector) => Boolean(document.querySelector(selector))", selector)

    def text(self, selector):
        return self.wait("(selector) => document.querySelector(selector)?.innerText", selector)

    def press(self, selector):
        self.driver.click(*self.wait(MIDDLE, selector))

    def fill(self, selector, text):
        self.press(selector)
        self.driver.type(text)

    def choose(self, selector, value):
        """A list's options are drawn by the system, out of a driver's reach."""
        self.wait(
            "(selector, value) => document.querySelector(selector).value = value", selector, value
        )

    def enter_stage(self):
        self.wait_for("#stage.scripted")
        # Where popovers are supplied by a script, it may come a moment later.
        self.wait("() => Boolean(document.body.showPopover)")
        self.call(KEEP_ERRORS)

    @property
    def errors(self):
        return self.call("() => errors")
