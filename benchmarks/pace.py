"""How much of a solo game's time the computers take, in Chromium with every animation.

The person plays as a Normal computer would, and thinks for a fixed time before each move.
"""

import os
import time
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import django
from playwright.sync_api import Page, sync_playwright

from benchmarks import chromium
from benchmarks.reporting import finish, parser_for
from benchmarks.server import throwaway_server

THINKING_MS = 3000
TARGETS = {"computers_share": 0.45}

# Notes when each frame is shown, and whether it leaves the move to a computer.
NOTE_FRAMES = """() => {
  window.shown = [];
  const cue = () => document.querySelector("#cue").dataset;
  const note = () => shown.push([performance.now() / 1000, "computer" in cue()]);
  document.addEventListener("wof:frame", note);
  note();
}"""


def persons_move(game_id: str, rng: Random) -> dict[str, str | float | bool] | None:
    """The fields of the person's move, or None once the rounds are over."""
    from games import opponents, rules
    from games.play import storage
    from games.rules.state import Level

    game = storage.load(game_id)
    state = game.state
    if state.in_bonus or state.over:
        return None
    move = rules.Move(rules.Action.NEXT)
    if state.phase is not rules.Phase.ROUND_OVER:
        as_computer = state.with_player(replace(state.player, computer=Level.NORMAL))
        move = opponents.decide(rules.view(as_computer), rng)
    carried = {"letter": move.letter, "answer": move.answer}
    return {"version": game.version, "action": move.action.value, **carried}


def play(page: Page, until: float, rng: Random) -> list[tuple[float, bool]]:
    """The seconds that each move of one game took, and whether it was a computer's."""
    page.goto("/")
    page.get_by_label("On my own").check()
    page.get_by_label("Against computers").check()
    page.get_by_role("button", name="Start game").click()
    page.wait_for_selector("#stage.scripted")
    page.evaluate(NOTE_FRAMES)
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    while time.monotonic() < until:
        page.wait_for_selector("#cue:not([data-computer])", state="attached", timeout=300_000)
        page.wait_for_timeout(THINKING_MS)
        if not (fields := persons_move(page.url.split("/")[-2], rng)):
            break
        page.request.post(f"{page.url}moves/", form=fields | {"csrfmiddlewaretoken": token})
        page.wait_for_selector(f"#cue:not([data-version='{fields['version']}'])", state="attached")
    frames = page.evaluate("shown")
    return [(end - start, by_computer) for (start, by_computer), (end, _) in pairwise(frames)]


def main() -> None:
    parser = parser_for("pace", __doc__)
    parser.add_argument("--seconds", type=int, default=300)
    options = parser.parse_args()
    moves: list[tuple[float, bool]] = []
    with throwaway_server() as server, sync_playwright() as playwright:
        # Django takes Playwright's event loop for async code.
        os.environ.update(server.env, DJANGO_ALLOW_ASYNC_UNSAFE="1")
        django.setup()
        from games import opponents

        opponents.warm_up("en")
        page = chromium.launch(playwright).new_page(base_url=server.url)
        until, rng = time.monotonic() + options.seconds, Random(0)
        while time.monotonic() < until:
            moves += play(page, until, rng)
    computers = [seconds for seconds, by_computer in moves if by_computer]
    persons = [seconds for seconds, by_computer in moves if not by_computer]
    figures = {
        "computers_moves": len(computers),
        "persons_moves": len(persons),
        "computers_move_seconds": mean(computers),
        "persons_move_seconds": mean(persons),
        "share_as_played": sum(computers) / (sum(computers) + sum(persons)),
        # Without the luck of who kept the turn: as if all three had made as many moves.
        "computers_share": 2 * mean(computers) / (2 * mean(computers) + mean(persons)),
    }
    finish(figures, TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
