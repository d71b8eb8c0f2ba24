# PyInstaller's recipe for the app. scripts/bundle runs it.

import platform
import shutil
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parents[1])]

import contents
import licences

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
FOLDER = "wheel-of-not-fortune"
# On Linux it is typed as often as clicked, and a shell would expand the "!".
PROGRAM = FOLDER if SYSTEM == "linux" else "Wheel of !Fortune"
ICON = None if SYSTEM == "linux" else str(Path(SPECPATH, "icon.png"))

modules, data = contents.collect()
data += contents.new_site(Path(workpath, "site"))
found = Analysis(
    [str(contents.CHECKOUT / "wof_site/app.py")],
    pathex=[str(contents.CHECKOUT)],
    hiddenimports=modules,
    datas=data,
    excludes=contents.UNWANTED_MODULES,
)
exe = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name=PROGRAM,
    icon=ICON,
    upx=False,
    # On Windows it prints to a terminal that started it, and hides one that a double click made.
    console=SYSTEM != "macos",
    hide_console="hide-early" if SYSTEM == "windows" else None,
)
wanted = [entry for entry in found.datas if contents.is_wanted(entry[0])]
collected = COLLECT(exe, found.binaries, wanted, name=FOLDER, upx=False)

folder = Path(DISTPATH, FOLDER)
program = folder / Path(exe.name).name
if SYSTEM == "macos":
    app = BUNDLE(
        collected,
        name=f"{PROGRAM}.app",
        icon=ICON,
        bundle_identifier=FOLDER,
        version=contents.VERSION,
        info_plist={"NSLocalNetworkUsageDescription": "Phones on your network can join a game."},
    )
    shutil.rmtree(folder)
    folder.mkdir()
    program = Path(shutil.move(app.name, folder), "Contents/MacOS", PROGRAM)
libraries = [Path(source) for _, source, kind in found.binaries if kind == "BINARY"]
(folder / "LICENCES.txt").write_text(licences.text(libraries), "utf-8")

# A zip file from Python would lose the links between libraries.
archive = shutil.make_archive(
    f"{folder}-{contents.VERSION}-{SYSTEM}-{platform.machine().lower()}",
    "zip" if SYSTEM == "windows" else "gztar",
    root_dir=DISTPATH,
    base_dir=FOLDER,
)
print(f"{archive} is {Path(archive).stat().st_size / 1e6:.0f} MB. The program is")
print(program)
