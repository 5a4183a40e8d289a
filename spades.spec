# ruff: noqa: F821 (PyInstaller provides the undefined names)
"""``pyinstaller spades.spec`` makes ``dist/spades``. See docs/building.md."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs

ROOT, WORK = Path(SPECPATH), Path(workpath)
VERSION = runpy.run_path(ROOT / "spades_desktop" / "__init__.py")["__version__"]
ICON = str(ROOT / "assets" / "icon" / "spades.png")
SPEECH = not os.environ.get("SPADES_WITHOUT_SPEECH")
NATIVE_FILES = ["*.dll", "*.dylib", "*.pyd", "*.so"]

if sys.platform == "win32" and sys.version_info < (3, 13):
    sys.exit("Build with Python 3.13 or later: before it, each worker starts with a busy cursor.")

# Reached only by imports that the game never runs, or that do without them.
UNUSED_MODULES = """
    _bz2 _curses _decimal _hashlib _lzma _sqlite3 _ssl _uuid _zstd cffi curses doctest ftplib
    pdb pycparser pydoc pydoc_data pyexpat readline setuptools sqlite3 ssl tkinter unittest
    urllib.request xml xmlrpc
    numpy.f2py numpy.fft numpy.polynomial numpy.testing
    pygame._camera pygame._sdl2 pygame.camera pygame.midi pygame.pypm
    PIL pkg_resources rich tqdm.contrib tqdm.notebook tqdm.rich yaml
""".split()  # noqa: SIM905
LEFT_OUT = re.compile(
    r"freesansbold|NotoSans(Arabic|Georgian|Hebrew|JP|KR|SC)-"  # the game's text is all in Inter
    r"|portmidi\.dll"
    r"|^lib(stdc\+\+|gcc_s|z|expat)\.so"  # a Linux desktop has these, and needs its own
    r"|^lib(decor-0|wayland-client)\.so"
)


def stripped(name: str, source: str, kind: str) -> tuple[str, str, str]:
    """Without debugging symbols, if it is Python's own. Stripping breaks the wheels' libraries."""
    if sys.platform != "linux" or not re.search(r"libpython|lib-dynload", source):
        return name, source, kind
    copy = shutil.copy(source, WORK)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, copy, kind


def windows_options(name: str) -> dict[str, object]:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": "Spades",
        "FileVersion": VERSION,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Spades",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("080904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarStruct("Translation", [0x0809, 0x04B0])
    version = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
    manifest = str(ROOT / "build" / "windows" / "spades.manifest")
    return {"name": name, "icon": ICON, "version": version, "manifest": manifest}


found = Analysis(
    [str(ROOT / "build" / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "spades_desktop/assets")],
    # prism adds its native folder to its search path as it runs, which no analysis can follow.
    binaries=collect_dynamic_libs("prism", search_patterns=NATIVE_FILES) if SPEECH else [],
    hiddenimports=["_cffi_backend"] if SPEECH else [],
    excludes=UNUSED_MODULES if SPEECH else [*UNUSED_MODULES, "prism"],
)
binaries = [stripped(*entry) for entry in found.binaries if not LEFT_OUT.search(entry[0])]
datas = [entry for entry in found.datas if not LEFT_OUT.search(entry[0])]

licences = WORK / "LICENCES.txt"
modules = [name for name, _, _ in found.pure]
modules += [Path(name).parts[0] for name, _, kind in binaries if kind == "EXTENSION"]
libraries = {
    name: path for name, path, kind in binaries if kind == "BINARY" and "_prism_cffi" not in name
}
notices = runpy.run_path(ROOT / "build" / "notices.py")["notices"]
licences.write_text(notices(modules, libraries), "utf-8")
datas.append(("spades_desktop/assets/LICENCES.txt", str(licences), "DATA"))

program = (PYZ(found.pure), found.scripts)
if sys.platform == "win32":
    EXE(*program, binaries, datas, console=False, upx=False, **windows_options("spades"))
    # A program without a console has no standard streams, so the text commands need their own.
    EXE(*program, binaries, datas, upx=False, **windows_options("spades-console"))
else:
    EXE(*program, binaries, datas, name="spades", upx=False)

if sys.platform == "darwin":
    # An app is a folder already, so it holds its files unpacked. macOS ignores case in names.
    inner = EXE(*program, exclude_binaries=True, name="spades-app", console=False, upx=False)
    BUNDLE(
        COLLECT(inner, binaries, datas, name="spades-app", upx=False),
        name="Spades.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="games.spades-desktop.spades",
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.0",
            "NSAppleEventsUsageDescription": "Spades narrates the game through VoiceOver.",
            "NSHighResolutionCapable": True,
        },
    )
