"""Stores a small site as this release keeps it, with a game stopped in each phase.

    python -m tests.durability.store_site

Run it for each release that changes a model. The file of a release that is out never changes.
"""

# ruff: noqa: E402

import os
import tomllib
from dataclasses import replace

import django

os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DATABASE_URL="")
django.setup()

from django.conf import global_settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction
from django.test import RequestFactory, override_settings

from benchmarks.server import CHECKOUT
from games import rules, service
from games.play import game_setup
from games.rooms import codes
from games.rules import CLASSIC, PRIME_TIME, QUICKFIRE, SHOW, Action, Move, Phase, Player
from games.rules.rulebook import EVERYONE, LITTLE_ONES, Pace
from games.rules.solo import SOLO
from games.rules.state import Level, Mode
from games.stage import screen_of
from games.stage.state_json import summary
from games.visitors import browsers
from puzzles.models import Bank, Puzzle
from tests.durability.contestant import MORE_SAYINGS, SAYINGS, sensible_move
from tests.durability.stored import ASSIGNMENT, BROWSER_COOKIE, FOLDER, GUESTS, LIST_TITLE, PUPIL
from tests.games.lists.teacher import Teacher
from tests.games.pictures.photos import photo
from tests.games.rooms.party import browser
from tests.site.visitor import PASSWORD

TEAMS = [Player("Owls"), Player("Zoë"), Player("李")]
WITH_A_COMPUTER = [Player("Foxes"), Player("Robot", Level.EASY)]
SPECIAL = {Phase.MYSTERY, Phase.EXPRESS, Phase.RIDING}
ROUND = {Phase.TURN, Phase.CALL, Phase.ROUND_OVER, Phase.QUIT}
# Short, and with every special wedge, to keep the file small.
SHORT_SHOW = replace(SHOW, rounds=2, wheels=(5,))

SHORT_PRIME_TIME = replace(PRIME_TIME, rounds=1, pace=Pace.OFF)
SHORT_EVERYONE = replace(EVERYONE, rounds=4, pace=Pace.OFF)
TOSS_UP = {Phase.TOSS_UP_READY, Phase.TOSS_UP, Phase.TOSS_UP_ANSWER}
FINAL = {Phase.FINAL_SPIN, Phase.FINAL_CALL, Phase.FINAL_SOLVE}
BONUS = {Phase.BONUS_SPIN, Phase.BONUS_PICK, Phase.BONUS_READY, Phase.BONUS_SOLVE, Phase.WON}

GAMES = [
    (Mode.HOT_SEAT, CLASSIC, TEAMS, {Phase.WON}),
    (Mode.HOT_SEAT, SHORT_SHOW, TEAMS, ROUND | SPECIAL | BONUS),
    (Mode.HOT_SEAT, CLASSIC, WITH_A_COMPUTER, {Phase.TURN}),
    (Mode.HOT_SEAT, SHORT_PRIME_TIME, TEAMS, TOSS_UP | FINAL),
    (Mode.HOT_SEAT, replace(QUICKFIRE, rounds=3), TEAMS, TOSS_UP),
    (Mode.HOT_SEAT, SHORT_EVERYONE, TEAMS, {Phase.EVERYONE_SPIN, Phase.EVERYONE}),
    (Mode.HOT_SEAT, replace(LITTLE_ONES, rounds=2), TEAMS, {Phase.TURN, Phase.CALL}),
    (Mode.SOLO, SOLO, TEAMS[:1], {Phase.TURN, Phase.PICK}),
    (Mode.HOSTED, SHORT_SHOW, TEAMS, {Phase.CHOOSING, Phase.TURN, Phase.WON}),
    (Mode.SPINNER, SHORT_SHOW, TEAMS, {Phase.TURN, Phase.ROUND_OVER}),
]
FEWEST_MOVES = 4  # So that each game has a past.
MOST_MOVES = 70
MOST_TRIES = 200


def store(path):
    call_command("migrate", verbosity=0)
    with override_settings(PASSWORD_HASHERS=global_settings.PASSWORD_HASHERS):
        User.objects.create_superuser("quizmaster", password=PASSWORD)
    bank = Bank.objects.create(name="Sayings")
    for answer in SAYINGS + MORE_SAYINGS:
        Puzzle.objects.create(bank=bank, category="Phrase", answer=answer)
    for mode, rulebook, players, phases in GAMES:
        table = game_setup.GameSetup(
            players, rulebook, None if mode is Mode.SPINNER else bank, mode
        )
        for phase in sorted(phases):
            if not any(try_to_stop_in(phase, table) for _ in range(MOST_TRIES)):
                raise RuntimeError(f"No game of {rulebook.name} stopped in {phase}.")
    store_a_list_and_a_room()
    path.write_text("\n".join([*connection.connection.iterdump(), ""]), encoding="utf-8")


@override_settings(ALLOWED_HOSTS=["testserver"])
def store_a_list_and_a_room():
    """A list with a picture and an assignment, and a game of it with teams and a lock-in."""
    teacher = Teacher("\n".join(SAYINGS), browser(BROWSER_COOKIE.partition("=")[2]))
    teacher.press("Move row 2 up", {"Hint 1": "Said to a latecomer"}, title=LIST_TITLE)
    address = f"/lists/edit/{teacher.edit_key}/"
    teacher.client.post(f"{address}pictures/", {"file": photo(f"{SAYINGS[1]}.jpg")})
    teacher.client.post(f"{address}assignments/", {"name": ASSIGNMENT})
    link = teacher.client.get(f"{address}results.json").json()["lessons"][0]["link"]
    pupil = browser(PUPIL)
    attempt = pupil.post(link, {"name": PUPIL}).url
    pupil.post(f"{attempt}moves/", {"version": 1, "action": "pass"})
    game = teacher.start(order="listed", rounds="2", teams="on", look="festive")
    code = codes.room_with_code(game.id).code
    for name, seat in GUESTS.items():
        browser(name).post("/join/", {"code": code, "name": name, "seat": seat})
    browser("Heron").post(f"/games/{game.id}/lock-in/", {"answer": SAYINGS[1]})


@transaction.atomic
def try_to_stop_in(phase, table):
    request = RequestFactory(headers={"Cookie": BROWSER_COOKIE}).get("/")
    visitor = browsers.visitor_of(request)
    game = service.load_current(game_setup.start(table, visitor.browser))
    while game.version <= MOST_MOVES and not game.state.over:
        under_way = game.version > FEWEST_MOVES
        move = Move(Action.QUIT) if under_way and phase is Phase.QUIT else next_move(game)
        game = service.play(game.id, game.version, move, visitor)
        if under_way and game.state.phase is phase and game.state.winners in ((), (0,)):
            if table.mode is Mode.HOSTED:
                codes.room_with_code(game.id)  # Gives the game a room.
            return True
    transaction.set_rollback(True)
    return False


def next_move(game):
    if game.state.computer_to_move:
        return Move(Action.NEXT)
    state = summary(screen_of(game), locked_in=0)
    fields = sensible_move(state | {"actions": rules.view(game.state).actions})
    return Move(Action(fields.pop("action")), **fields)


if __name__ == "__main__":
    project = (CHECKOUT / "pyproject.toml").read_text(encoding="utf-8")
    store(FOLDER / f"{tomllib.loads(project)['project']['version']}.sql")
