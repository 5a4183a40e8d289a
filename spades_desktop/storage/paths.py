"""Where the game keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Paths:
    data: Path
    cache: Path
    logs: Path
    exports: Path

    @classmethod
    def for_user(cls) -> Self:
        if folder := os.environ.get("SPADES_DATA_DIR"):
            return cls.under(Path(folder).expanduser().absolute())
        platform = PlatformDirs("spades", appauthor=False)
        exports = platform.user_documents_path / "Spades"
        return cls(
            platform.user_data_path, platform.user_cache_path, platform.user_log_path, exports
        )

    @classmethod
    def under(cls, folder: Path) -> Self:
        return cls(folder, folder / "cache", folder / "logs", folder / "exports")

    @property
    def games(self) -> Path:
        return self.data / "games"

    @property
    def settings(self) -> Path:
        return self.data / "settings.json"
