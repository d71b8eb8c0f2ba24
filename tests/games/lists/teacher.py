"""Uses a list's pages as a browser without JavaScript would."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.models import PuzzleList
from games.play import storage
from games.play.deck import ListDeck
from tests.puzzles.pages import parsed, soup

WORDS = "rain forest\nsolar system\npolar bear\ncoral reef\nthunder cloud"
ANSWERS = WORDS.upper().split("\n")


def fields_of(page, selector):
    """Each field's value, by its name and by its label for screen readers."""
    fields, names = {}, {}
    for field in parsed(page.content).select_one(selector).select(":is(input, select)[name]"):
        names[field.get("aria-label")] = field["name"]
        if field.name == "select":
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") not in ("checkbox", "radio", "file"):
            fields[field["name"]] = field.get("value", "")
        elif field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on")
    return fields, names


def submit(client, page, button="", typed=None, selector="main form:not(#keep)", **changes):
    """Send a page's form. `button` is a button's label; `typed` is by the fields' labels."""
    fields, names = fields_of(page, selector)
    fields |= {names[label]: text for label, text in (typed or {}).items()} | changes
    form = parsed(page.content).select_one(selector)
    if button:
        pressed = next(
            each
            for each in form.select("button")
            if button in (each.get("aria-label"), each.get_text().strip())
        )
        fields |= {pressed["name"]: pressed["value"]} if pressed.has_attr("name") else {}
    return client.post(form.get("action") or page.request["PATH_INFO"], fields, follow=True)


def game_on(page):
    return storage.load(page.request["PATH_INFO"].split("/")[2])


class Teacher:
    """Has one list open. `page` is the page that they are looking at."""

    def __init__(self, source=WORDS, client=None):
        self.client = client or Client()
        is_file = isinstance(source, bytes)
        sent = {"file": SimpleUploadedFile("list", source)} if is_file else {"text": source}
        self.page = self.client.post("/lists/new/", sent, follow=True)
        self.edit_key = self.page.request["PATH_INFO"].split("/")[3]

    @property
    def saved(self):
        return PuzzleList.objects.get(edit_key=self.edit_key)

    @property
    def answers(self):
        return [puzzle.answer for puzzle in self.puzzles]

    @property
    def puzzles(self):
        return ListDeck.of(self.saved).puzzles

    @property
    def copy_link(self):
        return self.get("links.json").json()["copy"]

    @property
    def play_link(self):
        return soup(self.get("share/")).select_one("#play-link")["value"]

    def get(self, tab=""):
        return self.client.get(f"/lists/edit/{self.edit_key}/{tab}", follow=True)

    def open(self, tab=""):
        self.page = self.get(tab)
        return self

    def press(self, button="Save", typed=None, **changes):
        self.page = submit(self.client, self.page, button, typed, **changes)
        return self

    def start(self, **settings):
        return game_on(self.open("game/").press("Start game", **settings).page)
