"""Unpacks the app's archive outside the checkout, and uses it with nothing on the path.

Run it with the Python that built the app, whose packages write the files that it uploads.
"""

import atexit
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import Request

import docx
import odfdo
import openpyxl
from PIL import Image
from visit import fetch, opener, post, visit

PATIENCE_SECONDS = 120
MOST_MOVES = 1000
MOST_MEGABYTES = 100
ROWS = [("walrus", "It has tusks"), ("giraffe", "It is tall"), ("penguin", "It cannot fly")]
HEIC = Path(__file__).parents[1] / "tests/games/pictures/on_its_side.heic"
# Stands in for the browser: it notes each link that it is given.
BROWSER = "import sys; print(sys.argv[1], file=open(__file__ + '.txt', 'a'))"


def require(is_so: object, problem: str) -> None:
    if not is_so:
        sys.exit(problem)


def wait_until(is_so: Callable[[], object], problem: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        require(time.monotonic() < deadline, problem)
        time.sleep(0.02)


class App:
    def __init__(self, archive: Path, folder: Path) -> None:
        shutil.unpack_archive(archive, folder / "My apps")
        self.folder = folder / "My apps/wheel-of-not-fortune"
        patterns = ["wheel-of-not-fortune", "*.exe", "*.app/Contents/MacOS/Wheel*"]
        [self.program] = [found for each in patterns for found in self.folder.glob(each)]
        (browser := folder / "browser.py").write_text(BROWSER)
        (opened := folder / "browser.py.txt").touch()
        self.links = lambda: opened.read_text().split("\n")[:-1]
        self.data, self.site = folder / "Zoë's data", ""
        kept = {"SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "HOME"}
        self.env = {name: value for name, value in os.environ.items() if name in kept} | {
            "PATH": str(folder / "nothing"),
            "PORT": "0",
            "WOF_DATA_DIR": str(self.data),
            "BROWSER": f'"{Path(sys.executable).as_posix()}" "{browser.as_posix()}" %s',
        }

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([self.program, *arguments], env=self.env, cwd=self.folder.parent)
        atexit.register(process.kill)
        return process

    def browse_after(self, action: Callable[[], object]) -> float:
        """Follows the link that the action opens, and gives the seconds to its page."""
        before, started = len(self.links()), time.monotonic()
        action()
        wait_until(lambda: len(self.links()) > before, "The app opened no browser.")
        link = self.links()[-1]
        self.site = "/".join(link.split("/")[:3])
        page = fetch(link)
        require("/computer/" in page, f"The first page is not the owner's:\n{page[:5000]}")
        return time.monotonic() - started

    def quit(self) -> None:
        post(self.site, "/computer/quit/")
        wait_until(lambda: not (self.data / "running-at").exists(), "The app did not quit.")


def upload(url: str, name: str = "", content: bytes = b"") -> tuple[str, bytes]:
    """Where a form with this file leads, and what is there."""
    site = "/".join(url.split("/")[:3])
    [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', fetch(f"{site}/"))
    head = f'--{token}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    headers = {"Content-Type": f"multipart/form-data; boundary={token}", "X-CSRFToken": token}
    body = head.encode() + content + f"\r\n--{token}--\r\n".encode()
    with opener.open(Request(url, body, headers), timeout=PATIENCE_SECONDS) as reply:
        return reply.url, reply.read()


def is_missing(url: str) -> bool:
    try:
        fetch(url)
    except HTTPError as error:
        return error.code == 404
    return False


def play_a_game(site: str) -> str:
    game = post(site, "/", seat2="hard", players="2", rounds="1")
    for _ in range(MOST_MOVES):
        state = json.loads(fetch(f"{site}{game}state.json"))
        if state["over"]:
            return game
        action = "next" if "next" in state["actions"] else "pass"
        post(site, f"{game}moves/", action=action, version=state["version"])
    sys.exit("The computer never won its game.")


def lists_as_files() -> dict[str, bytes]:
    book, word, sheet = openpyxl.Workbook(), docx.Document(), odfdo.Document("spreadsheet")
    for row in ROWS:
        book.active.append(row)
        word.add_paragraph(" - ".join(row))
    sheet.body.get_table(0).set_values(ROWS)
    files = {"zoo.txt": "\n".join(map(" – ".join, ROWS)).encode("cp1252")}
    for name, document in {"zoo.xlsx": book, "zoo.docx": word, "zoo.ods": sheet}.items():
        document.save(saved := BytesIO())
        files[name] = saved.getvalue()
    return files


def read_lists(site: str) -> None:
    for name, content in lists_as_files().items():
        link, page = upload(f"{site}/lists/new/", name, content)
        require("/lists/edit/" in link and b"It cannot fly" in page, f"{name} was not read.")


def add_pictures(site: str) -> None:
    saved = site + post(site, "/lists/new/", text="walrus - It has tusks\nowl - \N{OWL}")
    Image.new("RGB", (300, 200), "teal").save(png := BytesIO(), "PNG")
    upload(f"{saved}pictures/", "walrus.png", png.getvalue())
    _, page = upload(f"{saved}pictures/", "comet.heic", HEIC.read_bytes())
    pictures = set(re.findall(r"/pictures/[^/]+/small.jpg", page.decode()))
    require(len(pictures) == 2, f"The list shows {len(pictures)} of its 2 pictures.")
    for picture in pictures:
        fetch(site + picture)


def use(app: App) -> None:
    licences = (app.folder / "LICENCES.txt").read_text("utf-8")
    require("Django Software Foundation" in licences, "The app lacks its packages' licences.")
    print(f"The first page of a first start took {app.browse_after(app.start):.1f} s.")
    visit(app.site)
    game = play_a_game(app.site)
    read_lists(app.site)
    add_pictures(app.site)

    site = app.site
    app.browse_after(app.start)
    require(app.site == site, "A second double click started a second server.")

    _, backup = upload(f"{app.site}/computer/backup/")
    later_game = post(app.site, "/")
    app.browse_after(lambda: upload(f"{app.site}/computer/restore/", "backup", backup))
    require(is_missing(app.site + later_game), "The backup was not restored.")
    app.quit()

    print(f"The first page of a later start took {app.browse_after(app.start):.1f} s.")
    require(json.loads(fetch(f"{app.site}{game}state.json"))["over"], "The game was lost.")
    app.quit()
    app.start("backup", "copy.sqlite3").wait()
    require((app.folder.parent / "copy.sqlite3").exists(), "The app takes no arguments.")


archive = Path(sys.argv[1])
require(archive.stat().st_size < MOST_MEGABYTES * 1e6, f"The app is over {MOST_MEGABYTES} MB.")
with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    app = App(archive, Path(scratch))
    try:
        use(app)
    except BaseException:
        with suppress(OSError, ValueError):
            app.quit()
        raise
print("The app played a game, read lists and pictures, restored a backup and quit.")
