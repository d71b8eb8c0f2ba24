"""Time the start page, the editor's save and a room's results, in floors and in milliseconds."""

import re
from collections.abc import Callable
from itertools import count, islice, product
from statistics import median
from string import ascii_uppercase

import uvloop

from benchmarks.hall import ENV
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server
from benchmarks.tables import Line, Table

REPEATS = 21
PAST_GAMES = 50
LIST_ROWS = (30, 500)
ROOMS = ((150, 50), (2000, 20))  # guests, and rounds
TAB = "0123456789"  # Another tab's edit of the same cell would be kept as a second row.
BIG_ROOM = "from benchmarks.big_room import big_room; print(big_room({}, {}))"

Form = dict[str, str] | None


async def measure(server: Server) -> dict[str, float]:
    line, figures, edits = Line(server.port), {}, count()

    async def time(name: str, path: str, browser: str, form: Callable[[], Form] | None) -> None:
        """By turns with the floor. Only a form is sent as a page's script would send it."""
        seconds, floors = [], []
        for _ in range(REPEATS):
            reply = await line.send(path, form() if form else None, browser, page=not form)
            if reply.status != 200:
                raise RuntimeError(f"{path} was answered {reply.status}.")
            seconds.append(reply.seconds)
            floors.append((await line.send("/floor/", {})).seconds)
        figures[name] = median(seconds) / median(floors)
        figures[f"{name}_ms"] = median(seconds) * 1000

    await time("start", "/", "", None)
    for _ in range(PAST_GAMES):
        table = await Table.start(line, seed=0)
    await time(f"start_{PAST_GAMES}_games", "/", table.browser, None)

    for rows in LIST_ROWS:
        words = map("".join, islice(product(ascii_uppercase, repeat=3), rows))
        text = "\n".join(f"RED {word}" for word in words)
        made = await line.send("/lists/new/", {"text": text}, "teacher", page=True)
        editor = re.findall(r"/lists/edit/\w+/", made.headers["location"])[0]
        page = (await line.send(editor, None, "teacher", page=True)).text
        row = re.findall(r'name="(row-\w+-)was"', page)[0]

        def new_hint(row: str = row) -> Form:
            return {"tab": TAB, f"{row}was": "hint=", f"{row}hint": f"Hint {next(edits)}"}

        await time(f"save_{rows}_rows", editor, "teacher", new_hint)
        if f"Hint {next(edits) - 1}" not in (await line.send(editor, page=True)).text:
            raise RuntimeError("The editor did not save.")

    for guests, rounds in ROOMS:
        game = server.wof("shell", "-v0", "-c", BIG_ROOM.format(guests, rounds)).stdout.strip()
        await time(f"results_{guests}_by_{rounds}", f"/games/{game}/record/", "table", None)
    return figures


def main() -> None:
    options = parser_for("pages", __doc__).parse_args()
    with throwaway_server(env=ENV) as server:
        finish(uvloop.run(measure(server)), {}, as_json=options.json)


if __name__ == "__main__":
    main()
