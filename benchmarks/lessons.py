"""Time a list's results with 5 and with 50 lessons of 30 people, on a real server."""

import time
from statistics import median

import httpx

from benchmarks import reporting
from benchmarks.server import throwaway_server

FEW, MANY = 5, 50
PAGES = {"page": "results/", "json": "results.json", "workbook": "results.xlsx"}
MOST_TIMES_AS_MUCH = 12
REPEATS = 9


def main() -> None:
    options = reporting.parser_for("lessons", __doc__).parse_args()
    figures: dict[str, float] = {}
    with throwaway_server() as server, httpx.Client(base_url=server.url, timeout=60) as client:
        fill = f"from benchmarks.big_school import fill; fill({FEW}); fill({MANY})"
        server.wof("shell", "-c", fill)
        for name, path in PAGES.items():
            seconds: dict[int, list[float]] = {FEW: [], MANY: []}
            for lessons in (FEW, MANY) * REPEATS:  # in turn, so that other load slows both alike
                began = time.perf_counter()
                client.get(f"/lists/edit/lessons-{lessons}/{path}").raise_for_status()
                seconds[lessons].append(time.perf_counter() - began)
            few, many = median(seconds[FEW]), median(seconds[MANY])
            figures[f"{name}_{FEW}_ms"], figures[f"{name}_{MANY}_ms"] = few * 1000, many * 1000
            figures[f"{name}_ratio"] = many / few
    targets = {f"{name}_ratio": MOST_TIMES_AS_MUCH for name in PAGES}
    reporting.finish(figures, targets, as_json=options.json)


if __name__ == "__main__":
    main()
