"""A teacher's list, played by classes in a room and by pupils at home, all through the pages."""

from io import BytesIO

from openpyxl import load_workbook

from games.rooms import codes
from tests.games.lists.teacher import Teacher
from tests.games.lock_ins.hall import words
from tests.games.rooms.party import browser
from tests.puzzles.pages import soup

WORDS = ("COMET", "PLANET", "GALAXY")


class Player:
    """One browser, at one game."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.id = url.split("/")[2]

    @property
    def state(self):
        return self.client.get(f"{self.url}state.json").json()

    def move(self, action, **fields):
        fields |= {"version": self.state["version"], "action": action}
        assert self.client.post(f"{self.url}moves/", fields).status_code == 303
        return self

    def answers(self, *typed):
        """In Solo: the texts typed for each puzzle. One that they leave unsolved is given up."""
        for texts in typed:
            for text in texts.split():
                self.move("solve", answer=text)
            if not texts or texts.split()[-1].upper() not in WORDS:
                self.move("pass")
            if self.state["phase"] != "won":
                self.move("next")
        return self


class School(Teacher):
    def __init__(self):
        super().__init__("\n".join(WORDS), browser("teacher"))
        self.url = f"/lists/edit/{self.edit_key}/"
        self.open("game/").press(title="Space", bonus="off")

    def post(self, path, **fields):
        return self.client.post(path if path.startswith("/") else self.url + path, fields)

    def teach(self, name, table=None, **typed):
        """A game in a room. Each pupil locks in a text for each word, or "" for none."""
        table = table or Player(self.client, self.post("start/").url)
        code = codes.room_with_code(table.id).code
        phones = {pupil: browser(pupil) for pupil in typed}
        for pupil, phone in phones.items():
            phone.post("/join/", {"code": code, "seat": "audience", "name": pupil})
        for word, texts in zip(WORDS, zip(*typed.values(), strict=True), strict=False):
            for phone, text in zip(phones.values(), texts, strict=True):
                if text:
                    assert phone.post(f"{table.url}lock-in/", {"answer": text}).status_code == 303
            table.move("solve", answer=word).move("next")
        self.post(f"results/{table.id}/", name=name)
        return table

    def assign(self, name="Homework", **fields):
        """Gives the lesson's page."""
        reply = self.post("assignments/", name=name, **fields)
        assert reply.status_code == 303
        return reply.url

    def pupil(self, name, device=None):
        """Starts the newest assignment."""
        client = browser(device or name)
        return Player(client, client.post(self.lessons[-1]["link"], {"name": name}).url)

    @property
    def lessons(self):
        return browser("another").get(f"{self.url}results.json").json()["lessons"]

    @property
    def percents(self):
        return {
            lesson["name"]: {person["name"]: person["percent"] for person in lesson["people"]}
            for lesson in self.lessons
        }

    def sees(self, selector, path=None):
        page = browser("another").get(path or f"{self.url}results/")
        assert page.status_code == 200
        return [words(each) for each in soup(page).select(selector)]

    def page_of(self, name):
        links = soup(self.get("results/")).select(".people a")
        return next(link["href"] for link in links if link.bdi.text == name)

    def workbook(self):
        return load_workbook(BytesIO(self.get("results.xlsx").content))
