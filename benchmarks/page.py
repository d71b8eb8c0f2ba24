"""What a cold load of the stage weighs in Chromium, in compressed bytes."""

from urllib.parse import urlsplit

from playwright.sync_api import Browser, Request, sync_playwright

from benchmarks import chromium
from benchmarks.reporting import finish, parser_for
from benchmarks.server import Server, throwaway_server

TARGETS = {"bytes_before_fonts": 60_000, "bytes_with_fonts": 100_000}


def cold_load(browser: Browser, server: Server) -> list[Request]:
    """All that a new Show game's own screen fetches with an empty cache, until it is idle."""
    starter = browser.new_page(base_url=server.url)
    starter.goto("/")
    starter.locator("#rules-show").check()
    starter.get_by_role("button", name="Start game").click()
    starter.wait_for_url("**/games/**")

    page = browser.new_page(storage_state=starter.context.storage_state())
    fetched: list[Request] = []
    page.on("requestfinished", lambda request: fetched.append(request))
    page.goto(starter.url)
    page.wait_for_selector("#stage.scripted")
    page.wait_for_timeout(3000)
    return fetched


def weigh(requests: list[Request]) -> tuple[dict[str, int], dict[str, int]]:
    files: dict[str, int] = {}
    for request in requests:  # A second request for a file is answered from the cache.
        files.setdefault(urlsplit(request.url).path, request.sizes()["responseBodySize"])
    fonts = sum(size for path, size in files.items() if path.endswith(".woff2"))
    figures = {
        "bytes_before_fonts": sum(files.values()) - fonts,
        "bytes_with_fonts": sum(files.values()),
        "requests": len(requests),
        "header_bytes": sum(request.sizes()["responseHeadersSize"] for request in requests),
    }
    return figures, files


def main() -> None:
    options = parser_for("page", __doc__).parse_args()
    with throwaway_server() as server, sync_playwright() as playwright:
        figures, files = weigh(cold_load(chromium.launch(playwright), server))
    if options.json:
        finish({**figures, "files": files}, TARGETS, as_json=True)
    for path, size in sorted(files.items(), key=lambda file: -file[1]):
        print(f"{size:>8,}  {path}")
    finish(figures, TARGETS, as_json=False)


if __name__ == "__main__":
    main()
