"""Stores a small site as this release keeps it, with a game stopped in each phase.

    python -m tests.durability.store_site

Run it for each release that changes a model. The file of a release that is out never changes.
"""

# ruff: noqa: E402

import os
import tomllib
from dataclasses import asdict, replace

import django

os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DATABASE_URL="")
django.setup()

from django.conf import global_settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction
from django.test import RequestFactory, override_settings

from benchmarks.server import CHECKOUT
from games import browsers, game_setup, rules, service
from games.rooms import codes
from games.rules import CLASSIC, SHOW, Action, Move, Phase, Player
from games.rules.state import Level, Mode
from puzzles.models import Bank, Puzzle
from tests.durability.contestant import SAYINGS, sensible_move
from tests.durability.stored import BROWSER_COOKIE, FOLDER
from tests.site.visitor import PASSWORD

TEAMS = [Player("Owls"), Player("Zoë"), Player("李")]
WITH_A_COMPUTER = [Player("Foxes"), Player("Robot", Level.EASY)]
SPECIAL = {Phase.MYSTERY, Phase.EXPRESS, Phase.RIDING}
ROUND = {Phase.TURN, Phase.CALL, Phase.ROUND_OVER, Phase.QUIT}
# Short, and with every special wedge, to keep the file small.
SHORT_SHOW = replace(SHOW, rounds=2, wheels=(5,))

GAMES = [
    (Mode.HOT_SEAT, CLASSIC, TEAMS, set(Phase) - SPECIAL - {Phase.CHOOSING, Phase.BONUS_READY}),
    (Mode.HOT_SEAT, SHOW, TEAMS, set(Phase) - {Phase.CHOOSING}),
    (Mode.HOT_SEAT, CLASSIC, WITH_A_COMPUTER, {Phase.TURN}),
    (Mode.HOSTED, SHORT_SHOW, TEAMS, set(Phase)),
    (Mode.SPINNER, SHORT_SHOW, TEAMS, ROUND | SPECIAL),
]
FEWEST_MOVES = 4  # So that each game has a past.
MOST_MOVES = 24


def store(path):
    call_command("migrate", verbosity=0)
    with override_settings(PASSWORD_HASHERS=global_settings.PASSWORD_HASHERS):
        User.objects.create_superuser("quizmaster", password=PASSWORD)
    bank = Bank.objects.create(name="Sayings")
    for answer in SAYINGS:
        Puzzle.objects.create(bank=bank, category="Phrase", answer=answer)
    for mode, rulebook, players, phases in GAMES:
        table = game_setup.GameSetup(
            players, rulebook, None if mode is Mode.SPINNER else bank, mode
        )
        for phase in sorted(phases):
            while not try_to_stop_in(phase, table):
                pass
    path.write_text("\n".join([*connection.connection.iterdump(), ""]), encoding="utf-8")


@transaction.atomic
def try_to_stop_in(phase, table):
    request = RequestFactory(headers={"Cookie": BROWSER_COOKIE}).get("/")
    visitor = browsers.visitor_of(request)
    game = service.load_current(game_setup.start(table, visitor.browser))
    while game.version <= MOST_MOVES and not game.state.over:
        under_way = game.version > FEWEST_MOVES
        move = Move(Action.QUIT) if under_way and phase is Phase.QUIT else next_move(game)
        game = service.play(game.id, game.version, move, visitor)
        if under_way and game.state.phase is phase:
            if table.mode is Mode.HOSTED:
                codes.code_for(game.id)  # Gives the game a room.
            return True
    transaction.set_rollback(True)
    return False


def next_move(game):
    view = rules.view(game.state)
    if view.computer_to_move:
        return Move(Action.NEXT)
    fields = sensible_move(asdict(view) | {"bonus": view.in_bonus})
    return Move(Action(fields.pop("action")), **fields)


if __name__ == "__main__":
    project = (CHECKOUT / "pyproject.toml").read_text(encoding="utf-8")
    store(FOLDER / f"{tomllib.loads(project)['project']['version']}.sql")
