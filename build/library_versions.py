"""Asks each library under the LGPL for its version, so that its exact source can be found."""

from ctypes import CDLL, byref, c_char_p, c_uint
from importlib import metadata


def pygame_ce(_path: str) -> str:
    return metadata.version("pygame-ce")


def alsa(path: str) -> str:
    return _answer(path, "snd_asoundlib_version")


def fluidsynth(path: str) -> str:
    return _answer(path, "fluid_version_str")


def glib(path: str) -> str:
    parts = ("major", "minor", "micro")
    return ".".join(str(c_uint.in_dll(CDLL(path), f"glib_{part}_version").value) for part in parts)


def libsndfile(path: str) -> str:
    return _answer(path, "sf_version_string").removeprefix("libsndfile-")


def libxmp(path: str) -> str:
    return c_char_p.in_dll(CDLL(path), "xmp_version").value.decode()


def mpg123(path: str) -> str:
    return _answer(path, "mpg123_distversion", None, None, None)


def util_linux(path: str) -> str:
    version = c_char_p()
    CDLL(path).blkid_get_library_version(byref(version), None)
    return version.value.decode()


def _answer(path: str, function: str, *arguments: object) -> str:
    ask = getattr(CDLL(path), function)
    ask.restype = c_char_p
    return ask(*arguments).decode()
