"""The player's settings."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, Rules, Seat

MAX_PLAYER_NAME = 16
MAX_SET_NAME = 40
MAX_RULE_SETS = 50
FAR_BEHIND = 100  # points

PlayerName = Annotated[str, Meta(max_length=MAX_PLAYER_NAME)]
_Pixels = Annotated[int, Meta(ge=1, le=16_384)]


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class BlindNilQuestion(StrEnum):
    """When to ask, before the cards turn up, whether the player bids Blind Nil."""

    QUIET = auto()  # the cards offer it for a moment, and then turn up
    ALWAYS = auto()
    WHEN_BEHIND = auto()  # by ``FAR_BEHIND``
    NEVER = auto()


class PartnerBlind(StrEnum):
    """When a person's computer partner may bid Blind Nil or call Blind Six."""

    FREELY = auto()
    WHEN_NEARLY_LOST = auto()
    NEVER = auto()


class Felt(StrEnum):
    GREEN = auto()
    BLUE = auto()
    WINE = auto()
    SLATE = auto()


class Back(StrEnum):
    NAVY = auto()
    CRIMSON = auto()
    FOREST = auto()
    PLUM = auto()


class SortOrder(StrEnum):
    SPADES_LEFT = auto()
    SPADES_RIGHT = auto()


@dataclass(frozen=True)
class Names:
    """The names that the player has typed. A seat without one goes by its usual name."""

    north: PlayerName = ""
    east: PlayerName = ""
    south: PlayerName = ""
    west: PlayerName = ""

    def of(self, seat: Seat) -> str:
        name: str = getattr(self, seat.title.lower())
        return name.strip()


@dataclass(frozen=True)
class RuleSet:
    name: Annotated[str, Meta(min_length=1, max_length=MAX_SET_NAME)]
    rules: Rules


@dataclass(frozen=True)
class WindowState:
    width: _Pixels = 1280
    height: _Pixels = 800
    maximised: bool = False
    full_screen: bool = False


@dataclass(frozen=True)
class Settings:
    language: Annotated[str, Meta(max_length=16)] = ""  # a code such as "tr", or else the system's
    speed: Speed = Speed.NORMAL
    muted: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70  # per cent
    blind_nil: BlindNilQuestion = BlindNilQuestion.QUIET
    partner_blind: PartnerBlind = PartnerBlind.WHEN_NEARLY_LOST
    characters: Lineup = field(default_factory=Lineup)
    portrait: Character | None = None  # whose face the player wears, if not the hound's
    play_forced: bool = False
    confirm_play: bool = False
    tutor: bool = False
    card_counter: bool = False
    table_talk: bool = True  # the characters' faces and words
    four_colours: bool = False
    large_index: bool = False
    text_scale: Annotated[float, Meta(ge=1, le=2)] = 1.0
    high_contrast: bool = False
    reduced_motion: bool = False
    narration: bool = False
    felt: Felt = Felt.GREEN
    back: Back = Back.NAVY
    sort_order: SortOrder = SortOrder.SPADES_LEFT
    high_cards_left: bool = True
    names: Names = Names()
    lessons_offered: bool = False
    lessons_done: frozenset[str] = frozenset()
    rules_introduced: frozenset[str] = frozenset()  # the variants whose introduction was shown
    rule_sets: Annotated[tuple[RuleSet, ...], Meta(max_length=MAX_RULE_SETS)] = ()
    last_rules: Rules = RULES_500
    edited_rules: Rules | None = None  # what the house-rule editor reopens on
    window: WindowState = WindowState()
