"""The licences of all that the app holds, as one text."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import pi_heif
from contents import CHECKOUT, packages

_LICENCE = re.compile(r"licen[cs]e|copying|notice|^OFL", re.IGNORECASE)
# Their descriptions credit the sources of their word lists, and give those lists' own terms.
_WITH_CREDITS = {"wordfreq", "pyspellchecker", "symspellpy"}


def text(libraries: list[Path]) -> str:
    sections = [
        ("Wheel of !Fortune", _read([CHECKOUT / "LICENSE"])),
        ("Fonts and scripts", _read(_licences_among(sorted(CHECKOUT.glob("static/**/*"))))),
        (f"Python {sys.version.split()[0]}", _read([_pythons_licence()])),
        *map(_of_package, [*packages(), metadata.distribution("pyinstaller")]),
        ("libheif and libde265", _of_heif_libraries()),
        *_of_system_libraries(libraries),
    ]
    return "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{terms}" for name, terms in sections)


def _of_package(package: metadata.Distribution) -> tuple[str, str]:
    terms = _read(_licences_among([Path(file.locate()) for file in package.files or []]))
    if not terms or package.name in _WITH_CREDITS:  # Its metadata at least names its licence.
        terms += f"\n{package.read_text('METADATA')}"
    return f"{package.name} {package.version}", terms


def _of_heif_libraries() -> str:
    """pi-heif's wheel holds these two, but not the texts that their licence asks us to pass on."""
    info = pi_heif.libheif_info()
    versions = {"libheif": info["libheif"], "libde265": info["decoders"]["libde265"].split()[-1]}
    sources = "".join(
        f"{name} is an unchanged shared library, which you may replace. Its source is at\n"
        f"https://github.com/strukturag/{name}/tree/v{version}\n\n"
        for name, version in versions.items()
    )
    return sources + _read([Path(__file__).with_name(f"{each}-3.txt") for each in ("LGPL", "GPL")])


def _pythons_licence() -> Path:
    folders = map(Path, [sysconfig.get_path("stdlib"), sys.base_prefix])
    return next(file for folder in folders for file in folder.glob("LICENSE*.txt"))


def _of_system_libraries(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    """On Debian and Ubuntu. For Windows and macOS, Python comes with its own libraries."""
    if not shutil.which("dpkg"):
        return
    patterns = [f"*/{each.name}" for each in libraries if not each.is_relative_to(sys.prefix)]
    found = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    owners = sorted({line.partition(":")[0] for line in found.splitlines()})
    terms = {name: _read([Path("/usr/share/doc", name, "copyright")]) for name in owners}
    yield from terms.items()
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", " ".join(terms.values()))
    for path in filter(Path.exists, map(Path, sorted(set(cited)))):
        yield str(path), _read([path])


def _licences_among(files: list[Path]) -> list[Path]:
    named = [file for file in files if _LICENCE.search(file.name) or file.parent.name == "licenses"]
    return [file for file in named if file.suffix not in (".py", ".pyc") and file.is_file()]


def _read(files: list[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", errors="replace") for file in files)
