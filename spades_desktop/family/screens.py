"""What a phone is told to show, already in words. ``assets/family/screens.d.ts`` mirrors it."""

from msgspec import Struct


class Player(Struct, frozen=True, kw_only=True):
    seat: int
    place: str  # bottom, left, top or right
    name: str
    portrait: str
    tone: str  # the colour of its side, which is the same on every screen
    status: str = ""  # such as its bid, until the tricks are counted
    bot: bool = False
    away: bool = False
    lit: bool = False  # it is this seat's turn or, on a sheet, it is ready
    dealer: bool = False
    nil: bool = False
    taken: int = 0
    owed: int | None = None  # None until the play begins
    spoken: str = ""


class Card(Struct, frozen=True):
    code: str
    face: str  # its symbol in the deck's SVG
    suit: str
    refusal: str = ""  # why it cannot be chosen now
    received: bool = False


class Played(Struct, frozen=True):
    place: str
    card: Card
    tone: str
    tag: str  # on the card that is winning
    player: str


class Choice(Struct, frozen=True):
    """A bid, or the look at the cards."""

    move: str
    label: str
    confirm: str
    meaning: str
    warns: bool = False


class Score(Struct, frozen=True):
    name: str
    tone: str
    points: str
    tricks: str
    bags: str
    spoken: str


class Line(Struct, frozen=True):
    caption: str
    value: str


class SideSheet(Struct, frozen=True):
    score: Score
    before: str
    players: list[Player]
    lines: list[Line]
    total: Line


class Portrait(Struct, frozen=True):
    id: str
    name: str
    taken: bool


class Offer(Struct, frozen=True):
    """A seat that can be asked for, and the caption of the button that does so."""

    seat: int
    label: str


class Menu(Struct, frozen=True):
    last_trick: list[Played]
    scores: list[list[str]]  # a row for each hand, under a row of headings
    rules: list[str]


class _Message(Struct, frozen=True, kw_only=True, tag=str.lower):
    pass


class Welcome(_Message, frozen=True):
    """Gives the link's secret to a browser that the host has let in."""

    secret: str


class Refused(_Message, frozen=True):
    words: str


class Notice(_Message, frozen=True):
    """The screen of a browser with no seat: what it waits for, or the seats it can ask for."""

    title: str
    detail: str
    number: str = ""  # which the host sees too
    reclaims: tuple[Offer, ...] = ()


class Joining(_Message, frozen=True):
    title: str
    portraits: list[Portrait]
    players: list[Player]
    offers: list[Offer]  # the best first
    reclaims: tuple[Offer, ...]
    you: Player | None
    longest_name: int


class Playing(_Message, frozen=True, kw_only=True):
    at: str
    title: str
    note: str
    scores: list[Score]
    players: list[Player]  # from the bottom
    trick: list[Played]
    slot: Line | None  # the place of the next card, and its caption
    moment: Line | None
    news: str  # for a screen reader
    lead: str = ""
    prompt: str = ""
    detail: str = ""
    asked: bool = False
    hand: tuple[Card, ...] = ()
    face_down: int = 0
    look: Choice | None = None
    choices: tuple[Choice, ...] = ()
    to_pass: int = 0
    standing_in: bool = False
    menu: Menu


class Sheet(_Message, frozen=True, kw_only=True):
    at: str
    title: str
    detail: str
    tone: str
    winners: list[Player]
    sides: list[SideSheet]
    review: Line | None
    waiting: str
    players: list[Player]
    onward: str
    ready: bool
    menu: Menu


Screen = Notice | Joining | Playing | Sheet
Message = Screen | Welcome | Refused
