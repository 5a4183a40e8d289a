"""The files of the phone's page. They are read once, so no request ever names a path on disk."""

import json
import re
from string import Template
from typing import NamedTuple

from spades_desktop.family.seats import PORTRAITS
from spades_desktop.resources import asset
from spades_desktop.text.catalogue import Language, language, language_code, speaking
from spades_desktop.text.family import card_names, page_words

_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_LANGUAGE_CODE = re.compile(r"(?:^|,)\s*([a-z]{2,3})\b")
_MOST_LANGUAGES = 8


class File(NamedTuple):
    content: bytes
    media_type: str


class Page:
    def __init__(self, deck: str) -> None:
        """``deck`` is an SVG document with a symbol for each card, drawn by the window's code."""
        faces = (f"{name}{mood}.svg" for name in PORTRAITS for mood in ("", "-glad"))
        paths = {
            **{f"/{path.name}": path for path in asset("family").iterdir()},
            **{f"/portraits/{face}": asset("portraits", face) for face in faces},
            "/wordmark.svg": asset("wordmark.svg"),
        }
        self.files = {
            url: File(path.read_bytes(), _MEDIA_TYPES[path.suffix])
            for url, path in paths.items()
            if path.suffix in _MEDIA_TYPES
        }
        self.files["/deck.svg"] = File(deck.encode(), _MEDIA_TYPES[".svg"])
        self._index = Template(asset("family", "index.html").read_text("utf-8"))

    def file(self, path: str, reader: Language) -> File | None:
        if path != "/":
            return self.files.get(path)
        with speaking(reader):
            words = json.dumps(page_words() | card_names()).replace("<", r"\u003c")
            index = self._index.substitute(words=words, language=language_code())
        return File(index.encode(), "text/html; charset=utf-8")


def preferred_language(accepted: str) -> Language:
    """The first language in a browser's ``Accept-Language`` that the game speaks, or English."""
    for code in _LANGUAGE_CODE.findall(accepted.lower())[:_MOST_LANGUAGES]:
        found = language(code)
        if code == "en" or found.info():
            return found
    return language("en")
