"""Starts an installed `wof` with a game and a list, then asks for pages and all their files."""

import re
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

PAGES = ["/", "/how-to-play/", "/leaderboard/", "/admin/login/"]

opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def fetch(url: str | Request) -> str:
    with opener.open(url, timeout=60) as reply:
        return str(reply.read(), errors="replace")


def post(site: str, path: str, **fields: str) -> str:
    """The path that the form leads to."""
    [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', fetch(f"{site}/"))
    form = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
    with opener.open(site + path, form, timeout=60) as reply:
        return str(reply.url).removeprefix(site)


def play(site: str) -> list[str]:
    """Uses the libraries that only some pages need, and gives those pages."""
    game = post(site, "/", seat1="hard", interface="de")
    post(site, f"{game}moves/", action="next", version="1")
    if "Runde" not in fetch(site + game):
        sys.exit("The game has no German.")
    return [game, f"{game}phones/", post(site, "/lists/new/", text="owl - hoots\nfox - barks")]


def visit(site: str) -> None:
    if "Spiel starten" not in fetch(Request(f"{site}/", headers={"Accept-Language": "de"})):
        sys.exit("The start page does not come in German.")
    for page in [*PAGES, *play(site)]:
        files = re.findall(r'"(/static/[^"]+)"', fetch(site + page))
        if not files:
            sys.exit(f"{page} names no static file.")
        for file in files:
            fetch(site + file)


if __name__ == "__main__":
    command = [sys.argv[1], "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stdout or []:
                if announced := re.search(r"Play: +(\S+)/", line):
                    visit(announced[1])
                    break
            else:
                sys.exit("wof serve did not start.")
        finally:
            server.terminate()
