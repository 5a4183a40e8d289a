"""The kinds of match, a file each. ``kind.Kind`` says what a kind settles."""

from spades_desktop.formats.reading import Unreadable
from spades_desktop.play.kinds.challenge import Challenge
from spades_desktop.play.kinds.daily import Daily
from spades_desktop.play.kinds.family import Family
from spades_desktop.play.kinds.ladder import LadderMatch
from spades_desktop.play.kinds.ordinary import Ordinary
from spades_desktop.storage import BadValue, SavedGame

__all__ = ["Challenge", "Daily", "Family", "KeptKind", "LadderMatch", "Ordinary", "kind_of"]

KeptKind = Ordinary | Daily | LadderMatch | Challenge | Family
_BY_KEY: dict[str, type[Daily | LadderMatch | Challenge | Family]] = {
    kind.key: kind for kind in (Daily, LadderMatch, Challenge, Family)
}


def kind_of(saved: SavedGame, bad: list[BadValue] | None = None) -> KeptKind:
    """The kind that a saved game names, or else the one that its seating implies.

    A value that cannot be read is passed over, and its cause is added to ``bad``.
    """
    for key, value in saved.kind_json.items():
        try:
            if value is not None:
                return _BY_KEY[key].read(value, saved.record)
        except Unreadable as error:
            if bad is not None:
                bad.append(BadValue((key,), str(error)))
    return Family() if saved.seating.has_guests else Ordinary()
