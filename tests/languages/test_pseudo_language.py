"""Under a pseudo-language, nothing that people see or hear is in English."""

from itertools import cycle

import pytest
from django.test import Client

from games.play import storage
from games.rooms import codes
from puzzles import workers
from puzzles.models import Bank, Puzzle
from tests.games.lists.teacher import Teacher
from tests.games.solo.player import Solo
from tests.languages import pseudo
from tests.puzzles.pages import soup

ANSWERS = [
    f"{colour} {thing}"
    for colour in ("БЕЛЫЙ", "КРАСНЫЙ", "ЗЕЛЕНЫЙ", "ЖЕЛТЫЙ", "ЧЕРНЫЙ", "СИНИЙ")
    for thing in ("ПАРОХОД", "ЧЕМОДАН", "ВЕЛОСИПЕД", "КАРАНДАШ", "САМОВАР", "ШКАФ")
]
HABIT = "spin call flip ride wild buy spin call keep pass solve reveal help next"
HTMX = {"HX-Request": "true"}


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    pseudo.write_catalogue(folder)
    return folder


def stop_workers():
    """A worker learns where the catalogues are as it starts."""
    for worker in workers._idle.queue:
        worker.close()


@pytest.fixture
def unmarked(locale, settings, db):
    """What the test's browsers were shown in English, and where. It must stay empty."""
    settings.LANGUAGES = [*settings.LANGUAGES, (pseudo.CODE, "Ψεύδο")]
    settings.LOCALE_PATHS = [locale]
    stop_workers()
    found = {}
    yield found
    stop_workers()
    assert not found, "\n".join(f"{path}: {text}" for text, path in found.items())


class Reader(Client):
    """A browser that reads all that it is sent."""

    def __init__(self, unmarked, language=pseudo.CODE):
        super().__init__(headers={"Accept-Language": language})
        self.unmarked = unmarked

    def request(self, **request):
        reply = super().request(**request)
        if reply.get("Content-Type", "").startswith("text/"):
            self.unmarked |= dict.fromkeys(pseudo.unmarked_in(reply.text), request["PATH_INFO"])
        return reply

    def read(self, *paths):
        for path in paths:
            assert self.get(path, follow=True).status_code == 200, path


@pytest.fixture
def bank(db):
    bank = Bank.objects.create(name="Вещи", language="ru")
    for answer in ANSWERS:
        Puzzle.objects.create(bank=bank, category="Вещь", answer=answer, hint="Цветная")
    return bank


def next_move(state, answer, habits):
    """Tries a little of everything before it solves."""
    actions, letters = state["actions"], state["letters"]
    consonants = [letter for letter in letters if letter not in state["vowels"]]
    vowels = [letter for letter in letters if letter in state["vowels"]]
    if "pick" in actions:
        picks = consonants[: state["consonants_to_pick"]] + vowels[: state.get("vowels_to_pick", 1)]
        return "pick", {"letters": "".join(picks)}
    if "buzz" in actions:
        return "buzz", {"seat": state["active_seats"][0]}
    hit = next((letter for letter in consonants if letter in answer), "".join(consonants[:1]))
    fields = {
        "call": {"letter": hit},
        "buy": {"letter": "".join(vowels[:1])},
        "solve": {"answer": answer if next(habits["right"]) else "НЕ ЗНАЮ"},
    }
    action = next(action for action in habits["actions"] if action in actions)
    return action, fields.get(action, {})


def play_to_the_end(table, url, at_each_phase):
    habits = {
        "actions": cycle(HABIT.split()),
        "right": cycle([False, True, True]),
    }
    seen = set()
    for _ in range(600):
        state = table.get(f"{url}state.json").json()
        game = storage.load(url.split("/")[2])
        if (state["round_kind"], state["phase"]) not in seen:
            seen.add((state["round_kind"], state["phase"]))
            at_each_phase(game)
        if state["over"]:
            return {kind for kind, _phase in seen}
        if state["phase"] == "choosing":
            action, fields = "next", {}
        else:
            action, fields = next_move(state, game.state.round.puzzle.answer, habits)
        fields |= {"action": action, "version": state["version"], "desk": game.desk_key}
        table.post(f"{url}moves/", fields, headers=HTMX)
    raise AssertionError("The game did not end.")


def test_a_whole_game_with_phones_and_the_desk(unmarked, bank):
    # These browsers ask for English: the game's own language must win.
    table, seated, audience, watcher = (Reader(unmarked, "en") for _ in range(4))
    setup = {"rules": "prime_time", "hosted": "on", "teams": "on", "interface": pseudo.CODE}
    url = table.post("/", setup | {"bank": bank.pk}).url
    code = codes.room_with_code(url.split("/")[2]).code
    for phone, seat, name in ((seated, 0, "Анна"), (audience, "audience", "Борис")):
        phone.read(f"/join/?code={code}")
        assert phone.post("/join/", {"code": code, "seat": seat, "name": name}).status_code == 303
    table.read(*(f"{url}{panel}/" for panel in ("phones", "desk-link", "carry-on")))
    seated.read(f"{url}leave/")

    def look_round(game):
        audience.post(f"{url}lock-in/", {"answer": game.state.round.puzzle.answer}, headers=HTMX)
        for browser in (seated, watcher):  # refused, each for its own reason
            browser.post(f"{url}moves/", {"action": "quit", "version": game.version})
        table.post(f"{url}moves/", {"action": "pick", "version": game.version}, headers=HTMX)
        table.read(url, f"{url}desk/{game.desk_key}/")
        audience.read(url)

    assert play_to_the_end(table, url, look_round) >= {"toss_up", "regular", "final_spin", "bonus"}
    table.read(f"{url}record/")


def test_a_game_against_computers_and_the_pages_around_it(unmarked, bank):
    table = Reader(unmarked)
    table.read("/", "/how-to-play/", "/leaderboard/", "/join/", "/games/", "/my-things/")
    assert table.post("/", {"player1": "Я", "player2": "Я", "rounds": 99}).status_code == 422
    assert table.get("/join/?code=BBBBB").status_code == table.get("/404").status_code == 404
    url = table.post("/", {"bank": bank.pk, "rounds": 1, "seat3": "easy", "seat2": "easy"}).url
    table.read("/")
    play_to_the_end(table, url, lambda game: table.read(url))
    table.read("/", "/games/", "/leaderboard/?board=casual", f"{url}record/")


@pytest.mark.parametrize("rules", ["everyone", "little_ones"])
def test_a_game_for_a_class(unmarked, bank, rules):
    table, phone = Reader(unmarked), Reader(unmarked)
    url = table.post("/", {"rules": rules, "bank": bank.pk, "rounds": 1}).url.removesuffix(
        "phones/"
    )
    code = codes.room_with_code(url.split("/")[2]).code
    phone.post("/join/", {"code": code, "seat": "audience", "name": "Анна"}, follow=True)

    def look_round(game):
        phone.post(f"{url}lock-in/", {"answer": game.state.round.puzzle.answer}, headers=HTMX)
        table.read(url)
        phone.read(url)

    play_to_the_end(table, url, look_round)
    table.read(f"{url}record/", f"/how-to-play/?back={url}")


def test_an_assignment_and_its_results(unmarked):
    teacher, pupil = Teacher("\n".join(ANSWERS[:2]), Reader(unmarked)), Reader(unmarked)
    edit = f"/lists/edit/{teacher.edit_key}/"
    lesson = teacher.client.post(f"{edit}assignments/", {"name": "Урок"}).url
    link = teacher.client.get(f"{edit}results.json").json()["lessons"][0]["link"]
    pupil.read(link)
    attempt = Solo(link, pupil, name="Анна")
    pupil.read(attempt.solve("НЕ ЗНАЮ").url)
    pupil.read(attempt.play("pass").url)
    pupil.read(attempt.finish().url)
    person = soup(teacher.client.get(lesson)).select_one(".people a")["href"]
    teacher.client.read(f"{edit}results/", f"{link}code/", person)


def test_a_quick_game_and_its_challenge(unmarked, bank):
    player = Reader(unmarked)
    url = player.post("/", {"rules": "solo", "bank": bank.pk}).url
    play_to_the_end(player, url, lambda game: player.read(url))
    challenge = player.post(f"{url}challenge/", {"name": "Анна"}).url
    player.read(challenge)
    Reader(unmarked).read(challenge)


def test_the_spinner(unmarked):
    host = Reader(unmarked)
    host.read("/spinner/", "/spinner/players/")
    host.post("/games/new-spinner/moves/", {"action": "spin", "version": 1}, follow=True)
    host.post("/spinner/players/", {"score0": "много", "initial-score0": "0"})
    host.read("/spinner/")


@pytest.mark.parametrize(
    "text",
    [
        "\n".join([*ANSWERS[:4], ANSWERS[0], "123", "ПРЕВЫСОКОМНОГОРАССМОТРИТЕЛЬСТВУЮЩИЙ"]),
        "Вещь;ШКАФ;в комнате\nВещь;САМОВАР;для чая\nЗверь;МЕДВЕДЬ;в лесу",
        "Звери: лиса, волк\nПтицы: сова, грач\nРыбы: щука, окунь",
    ],
    ids=["faulty rows", "a table", "in doubt"],
)
def test_the_editor_and_the_readers_messages(unmarked, text):
    teacher = Teacher(text, Reader(unmarked))
    edit = f"/lists/edit/{teacher.edit_key}/"
    teacher.client.read(
        *(edit + tab for tab in ("", "reading/", "game/", "wheel/", "share/", "results/"))
    )
    teacher.client.read(f"{edit}print/")
    teacher.client.read("/", "/lists/", f"/play/{teacher.saved.play_key}/")
    teacher.client.read(f"/lists/{teacher.saved.copy_key}/")
    teacher.client.post("/lists/new/", {"text": '[{"ответ": "ШКАФ",,}]'})


def test_the_admins_pages(unmarked, bank, admin_user):
    admin_user.username = "Админ"
    admin_user.save()
    admin = Reader(unmarked)
    admin.force_login(admin_user)
    for model in ("puzzles/bank", "puzzles/puzzle", "games/blockedword"):
        admin.read(f"/admin/{model}/", f"/admin/{model}/add/")
    admin.read("/admin/", "/admin/games/leaderboardentry/", "/admin/puzzles/bank/import/")
    fields = {"text": "\n".join(ANSWERS[:3]), "bank": bank.pk}
    assert admin.post("/admin/puzzles/bank/import/", fields, follow=True).status_code == 200
    del unmarked["Search"], unmarked["True"]  # the alt texts of two of Django's own icons


def test_english_is_found_wherever_it_is_read_out():
    page = '<a title="Menu" data-why="No way" data-phase="turn">Όχι <b>yes</b><template><p>Spin'
    assert pseudo.unmarked_in(page) == {"Menu", "No way", "yes", "Spin"}
