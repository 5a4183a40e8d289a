"""The licences of all that an executable bundles, worked out from its list of files."""

import re
import runpy
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Mapping
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).parent / "licences"
FONT_LICENCE = Path(__file__).parent.parent / "assets" / "fonts" / "OFL.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$")
# The licences that come with Python, NumPy and prismatoid cover these.
_COVERED = ("python3*", "*openblas*", "gfortran*", "quadmath*", "gcc_s*", "prism.*")
_SOURCES = {"prismatoid": "https://github.com/ethindp/prism"}  # its own metadata gives none
_VERSIONS = runpy.run_path(str(Path(__file__).parent / "library_versions.py"))
_PREFACE = """Spades bundles the software below, unchanged, each under its own licence.

The libraries under the LGPL are separate files inside the executable. To use other versions of
them, install those and build Spades again: docs/building.md in its source says how."""


def notices(modules: Iterable[str], libraries: Mapping[str, str]) -> str:
    """The licences of all that is bundled. ``libraries`` has each native library's path by name.

    Raises ``LookupError`` for a package or a library whose licence is not known.
    """
    known = tomllib.loads((TEXTS / "libraries.toml").read_text("utf-8"))
    sections = {f"Python {sys.version.split()[0]}": _python_licence()}
    sections["The Inter typeface"] = FONT_LICENCE.read_text("utf-8")
    for package in _packages([*modules, "PyInstaller"]):
        if package.name not in known:
            sections[f"{package.name} {package.version}"] = _own_licences(package)
    used = {"pygame-ce": ""}  # each with the path of one of its files
    for library, path in sorted(libraries.items()):
        used |= dict.fromkeys(_owners(library, known), path)
    for name in sorted(used, key=str.lower):
        entry = known[name]
        lines = [entry.get("notice"), "source" in entry and f"Source: {entry['source']}"]
        lines += [f'See "Licence text: {text}" below.' for text in entry.get("texts", ())]
        title = f"{name} {_VERSIONS[entry['version']](used[name])}" if "version" in entry else name
        sections[title] = "\n".join(filter(None, lines))
    for text in sorted({text for name in used for text in known[name].get("texts", ())}):
        sections[f"Licence text: {text}"] = (TEXTS / f"{text}.txt").read_text("utf-8")
    rule = "=" * 79
    parts = (f"{rule}\n{title}\n{rule}\n\n{body.rstrip()}" for title, body in sections.items())
    return "\n\n\n".join([_PREFACE, *parts]) + "\n"


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt").read_text("utf-8", "replace")


def _packages(modules: Iterable[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    return [metadata.distribution(n) for n in sorted(names - {"spades-desktop"}, key=str.lower)]


def _own_licences(package: metadata.Distribution) -> str:
    files = [file for file in package.files if _LICENCE_FILE.search(str(file))]
    files = [file for file in files if file.suffix not in (".py", ".pyc")]
    if not files:
        raise LookupError(f"{package.name} comes with no licence: add it to libraries.toml")
    links = package.metadata.get_all("Project-URL", [])
    if package.name in _SOURCES:
        links.append(f"Source: {_SOURCES[package.name]}")
    texts = (f"--- {file} ---\n\n{file.locate().read_text('utf-8', 'replace')}" for file in files)
    return "\n".join([*links, "", *texts])


def _owners(library: str, known: dict) -> set[str]:
    name = Path(library).name.lower().removeprefix("lib")
    if not _SHARED_LIBRARY.search(name) or any(fnmatch(name, each) for each in _COVERED):
        return set()
    if owners := {key for key in known if any(fnmatch(name, p) for p in known[key]["files"])}:
        return owners
    raise LookupError(f"{library} has no known licence: add it to libraries.toml")
