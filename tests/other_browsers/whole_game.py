"""A game with a seated phone in each other browser. Run by .ci/other-browsers, not scripts/test."""

from contextlib import ExitStack

import pytest

from games.models import Game, Room
from games.play import storage
from games.rules import Phase
from games.rules.letters import hidden
from puzzles.builtin import add_builtin_banks
from tests.other_browsers.drivers import Chromium108, Firefox, WebKit
from tests.other_browsers.screen import Screen

LAPTOP = {"width": 1366, "height": 700}
PHONE = {"width": 450, "height": 780}
BETWEEN_ROUNDS = (Phase.TOSS_UP_READY, Phase.ROUND_OVER, Phase.FINAL_SPIN)
# The least height of a tile, if the whole board is in the window and nothing covers its middle.
TILE_HEIGHT = """() => {
  const tiles = [...document.querySelectorAll(".tile")];
  const inSight = tiles.every((tile) => {
    const { left, top, width, height } = tile.getBoundingClientRect();
    return tile.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
  return inSight && Math.min(...tiles.map((tile) => tile.offsetHeight));
}"""


@pytest.fixture(params=[Firefox, WebKit, Chromium108], ids=lambda browser: browser.__name__)
def new_screen(request, site, tmp_path_factory):
    with ExitStack() as browsers:
        yield lambda size: Screen(
            browsers.enter_context(request.param.start(tmp_path_factory.mktemp("home"), size))
        )


def start(table, site):
    table.driver.open(site / "")
    table.press("#rules-prime_time")
    table.choose("#id_rounds", "1")
    table.press("button.go")
    table.enter_stage()
    return Game.objects.get().pk


def use_the_menu(screen):
    screen.press(".bar [popovertarget=menu]")
    screen.press("#menu [data-setting=quick]")
    screen.press("#menu [popovertargetaction=hide]")
    screen.wait("() => !document.querySelector('#menu').offsetWidth")


def join(table, phone, site):
    table.press(".bar [data-panel][href$='phones/']")
    table.wait_for("#room #room-code")
    phone.driver.open(site / f"join/?code={Room.objects.get().code}")
    phone.fill("#name", "Owls")
    phone.press("button[name=seat][value='0']")
    phone.enter_stage()
    table.wait("() => document.querySelector('#room').innerText.includes('Owls')")
    table.press("#room [popovertargetaction=hide]")


def move(screen, state):
    """One sensible move: spin and call until there is money to bank, then solve."""
    free = [letter for letter in state.language.alphabet if letter not in state.round.called]
    match state.phase:
        case Phase.TOSS_UP:
            screen.press("#do-buzz")
        case Phase.TURN if not state.player.score:
            screen.press("#do-spin")
        case Phase.CALL | Phase.FINAL_CALL:
            screen.press(f".key[value={min(hidden(state) & set(state.language.consonants))}]")
        case Phase.TURN | Phase.TOSS_UP_ANSWER | Phase.FINAL_SOLVE | Phase.BONUS_SOLVE:
            if not screen.call("() => document.querySelector('#answer').offsetWidth"):
                screen.press("#do-solve")
            screen.fill("#answer", state.round.puzzle.answer.lower())
            screen.press("#solve .primary, .solves #send")
        case Phase.BONUS_PICK:
            consonants = [letter for letter in free if letter in state.language.consonants]
            for letter in [*consonants[: state.round.consonants_to_pick], "U"]:
                screen.press(f".key:has([value={letter}])")
            screen.press("#do-pick")
        case _:
            screen.press("#do-spin, #do-next, #do-keep")


def test_a_table_and_a_seated_phone_play_a_game_to_its_winner(new_screen, site, settings):
    settings.WOF_PHONE_URL = site.url
    add_builtin_banks()
    table, phone = new_screen(LAPTOP), new_screen(PHONE)
    game_id = start(table, site)
    use_the_menu(table)
    join(table, phone, site)
    use_the_menu(phone)
    assert table.wait(TILE_HEIGHT) >= 40
    assert phone.wait(TILE_HEIGHT) >= 20

    moved = set()
    while not (game := storage.load(game_id)).state.over:
        state = game.state
        for screen in (table, phone):
            screen.wait_for(f"#cue[data-version='{game.version}']")
        on_phone = state.phase is Phase.TOSS_UP or state.turn == 0
        screen = phone if on_phone and state.phase not in BETWEEN_ROUNDS else table
        move(screen, state)
        screen.wait_for(f"#cue:not([data-version='{game.version}'])")
        moved.add(screen)

    assert game.state.phase is Phase.WON
    assert moved == {table, phone}
    for screen in (table, phone):
        screen.wait(
            "(name) => document.querySelector('.winner')?.textContent.includes(name)",
            game.state.player.name,
        )
        assert screen.errors == []
