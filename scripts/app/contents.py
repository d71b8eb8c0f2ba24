"""What goes into the app: every module and data file of ours and of requirements/play.txt."""

import os
import re
import shutil
import tomllib
from collections.abc import Iterator
from importlib import metadata
from importlib.machinery import all_suffixes
from pathlib import Path

from games.opponents.word_lists import GRAMMARS
from puzzles.languages import LANGUAGES
from wof_site import cli

CHECKOUT = Path(__file__).resolve().parents[2]
_PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
VERSION = _PROJECT["project"]["version"]

# Packages import these only for features that we do not use. readline's library is GPL.
UNWANTED_MODULES = ["tkinter", "readline", "setuptools", "django.contrib.gis", "PIL._avif"]
_UNWANTED_FOLDERS = {"..", "__pycache__", "tests", "gis"}
_SOURCES = {".py", ".pyi", ".pyx", ".pxd", ".pxi", ".c", ".cpp", ".h", ".po"}
_INTERFACES = {"en", *(folder.name for folder in (CHECKOUT / "wof_site/locale").iterdir())}
_WORD_LISTS = {f"small_{code}" for code in LANGUAGES} | {
    f"large_{code}" for code, grammar in GRAMMARS.items() if grammar.is_extended
}


def packages() -> list[metadata.Distribution]:
    """Those that this system needs, which are the ones installed."""
    locked = (CHECKOUT / "requirements/play.txt").read_text("utf-8")
    names = re.findall(r"^([\w.-]+)==", locked, re.MULTILINE)
    return [found for name in names for found in metadata.distributions(name=name)]


def collect() -> tuple[list[str], list[tuple[str, str]]]:
    """The modules' names, and each data file with its folder in the app.

    Django and the workers import by name, so following import statements would miss some.
    """
    modules, data = [], []
    for source, place in _files():
        if _UNWANTED_FOLDERS.intersection(place.parts):
            continue
        # A package's own shared libraries are in a folder such as `pillow.libs`.
        if place.name.endswith(tuple(all_suffixes())) and "." not in "".join(place.parent.parts):
            name = ".".join([*place.parent.parts, place.name.partition(".")[0]])
            modules.append(name.removesuffix(".__init__"))
        elif not place.parts[0].endswith(".libs"):  # PyInstaller finds those that are used.
            data.append((str(source), str(place.parent)))
    return modules, data


def new_site(folder: Path) -> list[tuple[str, str]]:
    """Makes what `wof_site.prebuilt_site` copies. No secret key goes into the app."""
    shutil.rmtree(folder, ignore_errors=True)
    # These stay set, as PyInstaller reads our settings too.
    os.environ.update(WOF_DATA_DIR=str(folder), WOF_CACHE_DIR="", WOF_DEBUG="", DATABASE_URL="")
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)
    cli.set_up_django()
    from wof_site import auto_migrate, backups, prebuilt_site, static_files

    auto_migrate.prepare_database()
    static_files.collect_if_changed()
    (folder / "collected-static/edition").unlink()  # It marks a copy as finished.
    (folder / "copy").mkdir()
    backups.back_up(database := folder / "copy" / prebuilt_site.DATABASE.name)
    database.chmod(0o644)
    place = prebuilt_site.FOLDER.relative_to(CHECKOUT)
    return [
        (str(database), str(place)),
        (str(folder / "collected-static"), str(place / prebuilt_site.STATIC_FILES.name)),
    ]


def is_wanted(name: str) -> bool:
    """Of the data, leaves out source code and the languages that the game does not have."""
    place = Path(name)
    if place.suffix == ".mo":
        return place.parts[-3] in _INTERFACES and "gis" not in place.parts
    if place.parts[:2] == ("wordfreq", "data"):
        return place.name.partition(".")[0] in _WORD_LISTS
    return place.suffix not in _SOURCES and _UNWANTED_FOLDERS.isdisjoint(place.parts)


def _files() -> Iterator[tuple[Path, Path]]:
    """Each file, and its place once it is installed. Ours are placed as in the wheel."""
    for package in packages():
        for file in package.files or []:
            yield Path(file.locate()), Path(file)
    wheel = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    for folder, place in (
        {name: name for name in wheel["packages"]} | wheel["force-include"]
    ).items():
        for source in filter(Path.is_file, (CHECKOUT / folder).rglob("*")):
            yield source, place / source.relative_to(CHECKOUT / folder)
