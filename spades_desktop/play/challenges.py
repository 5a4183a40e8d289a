"""A challenge to a friend: what its code carries, and who did better."""

from dataclasses import asdict, dataclass, fields
from enum import Enum, auto
from itertools import permutations
from typing import Annotated

from msgspec import Meta, Struct

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SHIPPED_RULES, Rules
from spades_desktop.formats.codes import numbers_in, resembles_a_code, write_code
from spades_desktop.formats.packing import Packer, Unpacker
from spades_desktop.formats.reading import Unreadable, convert
from spades_desktop.formats.rules import FIELD_TYPES, WORDS

LONGEST_TEXT = 10_000  # characters, of a message with a code in it

# The codes that people hold depend on all these, and on their order. A new rule set or field goes
# last, in one of the spare places. Any other change needs a new version.
_VERSION, _VERSIONS = 0, range(8)
_NO_OR_YES = (False, True)
_TABLES = tuple(permutations(Character, 3))
_BASE_RULES, _BASE_PLACES = tuple(SHIPPED_RULES.values()), range(16)
# A field's values are fixed too. ``first_lead`` had two, so its third has the last place to itself.
_FIELDS, _FIELD_PLACES = tuple(field.name for field in fields(Rules)), range(48)
_ALL_LOW_CLUBS, _ALL_LOW_CLUBS_PLACE = "all-low-clubs", _FIELD_PLACES[-1]


_Score = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class FinalScore(Struct, frozen=True, gc=False):
    """How a game ended, for the player's side."""

    won: bool
    us: _Score
    them: _Score  # the best rival's
    hands: Annotated[int, Meta(ge=1, le=10**6)]
    assisted: bool = False


@dataclass(frozen=True)
class Invitation:
    """What a code carries: a game to play, and the sender's result in it."""

    number: int  # the game's, which fixes its deals
    rules: Rules
    lineup: Lineup
    score: FinalScore


class CodeFault(Enum):
    """Why a text gives no challenge to play."""

    NO_CODE = auto()
    DAMAGED = auto()
    TOO_NEW = auto()
    TOO_LONG = auto()
    YOUR_OWN = auto()


def lead_over(ours: FinalScore, theirs: FinalScore) -> int:
    """How many points better our final margin is than theirs."""
    return (ours.us - ours.them) - (theirs.us - theirs.them)


def write_invitation(invitation: Invitation) -> str:
    packer, score = Packer(), invitation.score
    packer.choice(_VERSION, _VERSIONS)
    packer.choice(invitation.lineup.clockwise, _TABLES)
    packer.choice(score.won, _NO_OR_YES)
    packer.choice(score.assisted, _NO_OR_YES)
    _pack_rules(packer, invitation.rules)
    for value in (score.us, score.them, score.hands, invitation.number):
        packer.integer(value)
    return write_code(packer.number)


def read_invitations(text: str) -> list[Invitation] | CodeFault:
    """An invitation for each whole code in the text, or else why there is none."""
    if len(text) > LONGEST_TEXT:
        return CodeFault.TOO_LONG
    numbers = list(numbers_in(text))
    if invitations := list(filter(None, map(_unpack, numbers))):
        return invitations
    if not resembles_a_code(text):
        return CodeFault.NO_CODE
    return CodeFault.TOO_NEW if numbers else CodeFault.DAMAGED


def _unpack(number: int) -> Invitation | None:
    unpacker = Unpacker(number)
    if unpacker.choice(_VERSIONS) != _VERSION:
        return None
    lineup = Lineup(*unpacker.choice(_TABLES))
    score: dict[str, int] = {name: unpacker.choice(_NO_OR_YES) for name in ("won", "assisted")}
    try:
        rules = _unpack_rules(unpacker)
        score |= {name: unpacker.integer() for name in ("us", "them", "hands")}
        invitation = Invitation(unpacker.integer(), rules, lineup, convert(score, FinalScore))
    except (Unreadable, IndexError):
        return None
    return None if unpacker.rest else invitation


def _pack_rules(packer: Packer, rules: Rules) -> None:
    """Packs the nearest shipped set, and then each field that differs from it."""

    def changes(base: Rules) -> list[str]:
        return [name for name in _FIELDS if getattr(rules, name) != getattr(base, name)]

    base = min(_BASE_RULES, key=lambda base: len(changes(base)))
    packer.choice(_BASE_RULES.index(base), _BASE_PLACES)
    packer.choice(len(changes(base)), _FIELD_PLACES)
    for name in changes(base):
        value = getattr(rules, name)
        if value == _ALL_LOW_CLUBS:
            packer.choice(_ALL_LOW_CLUBS_PLACE, _FIELD_PLACES)
            continue
        packer.choice(_FIELDS.index(name), _FIELD_PLACES)
        if options := _options(name):
            packer.choice(value, options)
            continue
        packer.choice(value is None, _NO_OR_YES)
        if value is not None:
            packer.integer(value)


def _unpack_rules(unpacker: Unpacker) -> Rules:
    """Raises ``Unreadable``, or ``IndexError`` for a place that is spare in this version."""
    values = asdict(_BASE_RULES[unpacker.choice(_BASE_PLACES)])
    for _ in range(unpacker.choice(_FIELD_PLACES)):
        if (place := unpacker.choice(_FIELD_PLACES)) == _ALL_LOW_CLUBS_PLACE:
            values["first_lead"] = _ALL_LOW_CLUBS
            continue
        name = _FIELDS[place]
        if options := _options(name):
            values[name] = unpacker.choice(options)
        else:
            values[name] = None if unpacker.choice(_NO_OR_YES) else unpacker.integer()
    return convert(values, Rules)


def _options(field: str) -> tuple[object, ...]:
    """The values that a field can take, or none for a field that is a number."""
    if FIELD_TYPES[field] is bool:
        return _NO_OR_YES
    return tuple(word for word in WORDS.get(field, ()) if word != _ALL_LOW_CLUBS)
