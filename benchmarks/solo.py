"""What Solo costs: starting an attempt and a move, against a floor, and a busy day's page."""

import argparse
import json
from collections import defaultdict
from statistics import fmean, median
from typing import Any

import uvloop

from benchmarks.moves import ENV
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import BY_FREQUENCY, Line, Reply

WORDS = [f"{size} {kind}" for size in ("BRIGHT", "DISTANT") for kind in ("COMET", "NEBULA", "MOON")]
WARM_UP, TIMED = 5, 100
FEW, MANY = 100, 100_000
TARGETS = {"start_over_floor": 5, "move_over_floor": 2, "busy_day_over_quiet": 1.5}

SET_ONE = f"""
from games.models import PuzzleList
from games.solo.assignments import set_assignment
rows = [dict(id=str(n), answer=word, category="", hint="") for n, word in enumerate({WORDS})]
print(set_assignment(PuzzleList.objects.create(owner="teacher", rows=rows), "7B").key)
"""
# Copies of the rows of the one game that has been played.
FILL_THE_DAY = """
from django.db import transaction
from games.models import Answer, Game, GuestScore, PlayedPuzzle, Player, PuzzleSet, Round
def copy(model, start, **columns):
    row = model.objects.values().first()
    model.objects.bulk_create(
        model(**row | dict(id=n + 1) | {{name: value(n) for name, value in columns.items()}})
        for n in range(start, min(start + 5000, {count}))
    )
with transaction.atomic():
    for start in range(1, {count}, 5000):
        copy(Game, start, id=str, owner=str)
        for model in (Round, Player, PlayedPuzzle, GuestScore):
            copy(model, start, game_id=str)
        copy(Answer, start, puzzle_id=lambda n: n + 1, person_id=lambda n: n + 1)
    PuzzleSet.objects.update(tally={{"0": Game.objects.count()}})
"""


async def send(line: Line, status: int, *request: Any, **options: Any) -> Reply:
    reply = await line.send(*request, **options)
    if reply.status != status:
        raise RuntimeError(f"{request} was answered {reply.status}.")
    return reply


def next_move(state: dict[str, Any]) -> dict[str, str]:
    """Three spins, a wrong answer, and then the right one."""
    if "pick" in state["actions"]:
        best = sorted(state["letters"], key=BY_FREQUENCY.index)
        vowels = [letter for letter in best if letter in state["vowels"]]
        consonants = [letter for letter in best if letter not in vowels]
        picks = consonants[: state["consonants_to_pick"]] + vowels[: state["vowels_to_pick"]]
        return {"action": "pick", "letters": "".join(picks)}
    if "next" in state["actions"]:
        return {"action": "next"}
    if state["chances"] > 3 and "spin" in state["actions"]:
        return {"action": "spin"}
    answer = "DARK MATTER" if state["chances"] > 2 else WORDS[state["round"] - 1]
    return {"action": "solve", "answer": answer}


async def against_the_floor(server: Server) -> dict[str, Any]:
    """Requests and floors by turns, so that whatever else the machine does weighs on both."""
    link = f"/practice/{server.wof('shell', '-v0', '-c', SET_ONE).stdout.strip()}/"
    line, seconds = Line(server.port), defaultdict[str, list[float]](list)

    async def timed(kind: str, status: int, *request: Any, page: bool = False) -> Reply:
        reply = await send(line, status, *request, page=page)
        seconds[kind].append(reply.seconds)
        seconds["floor"].append((await send(line, 200, "/floor/", {})).seconds)
        return reply

    for number in range(WARM_UP + TIMED):
        if number == WARM_UP:
            seconds.clear()
        pupil = f"pupil-{number}"
        started = await timed("start", 303, link, {"name": pupil}, pupil, page=True)
        game = started.headers["location"]
        while number % 4 == 0:
            state = json.loads((await send(line, 200, f"{game}state.json")).text)
            if state["over"]:
                break
            form = next_move(state) | {"version": str(state["version"])}
            await timed("move", 200, f"{game}moves/", form, pupil)
    ms = {kind: fmean(each) * 1000 for kind, each in seconds.items()}
    return {
        "start_over_floor": ms["start"] / ms["floor"],
        "move_over_floor": ms["move"] / ms["floor"],
        **{f"{kind}_ms": each for kind, each in ms.items()},
    }


async def on_a_busy_day(quiet: Server, busy: Server) -> dict[str, Any]:
    """The daily page with its figures, for one who has played and for one who has not."""
    lines = {server: Line(server.port) for server in (quiet, busy)}
    for server, count in ((quiet, FEW), (busy, MANY)):
        game = (await send(lines[server], 303, "/daily/", {}, "player")).headers["location"]
        await send(
            lines[server], 200, f"{game}moves/", {"action": "pass", "version": "1"}, "player"
        )
        server.wof("shell", "-v0", "-c", FILL_THE_DAY.format(count=count))
    ratios = {}
    for browser in ("player", "newcomer"):
        seconds = defaultdict(list)
        for server in [quiet, busy] * TIMED:
            reply = await send(lines[server], 200, "/daily/", None, browser, page=True)
            seconds[server].append(reply.seconds)
        ratios[browser] = round(median(seconds[busy]) / median(seconds[quiet]), 2)
    return {"busy_day_over_quiet": max(ratios.values()), "busy_day_each": ratios}


async def measure(options: argparse.Namespace) -> dict[str, Any]:
    with throwaway_server(env=ENV) as server:
        figures = await against_the_floor(server)
    if options.quick:
        return figures
    with throwaway_server(env=ENV) as quiet, throwaway_server(env=ENV) as busy:
        return figures | await on_a_busy_day(quiet, busy)


def main() -> None:
    parser = parser_for("solo", __doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the busy day")
    options = parser.parse_args()
    finish(uvloop.run(measure(options)), TARGETS, as_json=options.json)


if __name__ == "__main__":
    main()
