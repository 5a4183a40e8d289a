"""Finds the files under ``assets/``."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and an executable hold the assets inside the package; a checkout holds them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
