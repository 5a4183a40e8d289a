"""The family table's own sentences, for the phones and for the host's screens."""

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Deck, Phase, Rules, Seat, Table
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.cards import card_name
from spades_desktop.text.catalogue import Message, _, listed, plural
from spades_desktop.text.characters import NAMES
from spades_desktop.text.people import People
from spades_desktop.text.signs import bid_label
from spades_desktop.text.wording import figure, hands_text

TITLE = Message("Family table")
HOST = Message("Host")
DEALER = Message("D", context="the dealer’s badge")
FIREWALL = Message(
    "Phones reach this computer over your Wi-Fi. If Windows or macOS asks whether to allow "
    "Spades, choose Allow, or no phone can join. Spades listens only while the table is open."
)
NO_NAME = Message("Type your name first.")
LONG_NAME = Message("A name can have {count} letter.", "A name can have up to {count} letters.")
NAME_TAKEN = Message("There is a {name} at the table already. Choose another name.")
SEAT_TAKEN = Message("{name} has that seat. Choose another.")
PORTRAIT_TAKEN = Message("That portrait is taken. Choose another.")
NOT_UNDERSTOOD = Message("The table did not understand that. Reload this page.")
NOT_NOW = Message("That cannot be done now.")
TOO_LATE = Message("The game had already moved on.")
RECONNECTING = Message("Reconnecting…")
LET_A_BOT_PLAY = Message("Let a bot play")


def page_words() -> dict[str, str]:
    """The page's fixed captions, by the names that its scripts use."""
    return {
        "bid": _("Bid", context="button"),
        "change": _("Change name or portrait"),
        "close": _("Close"),
        "connecting": _("Connecting…"),
        "dealer": DEALER(),
        "fadedAreTaken": _("Faded ones are taken"),
        "hostStarts": _("Whoever is at the computer starts the game."),
        "lastTrick": _("Last trick"),
        "menu": _("Last trick, scores and rules"),
        "pass": _("Pass these cards"),
        "reconnecting": RECONNECTING(),
        "resume": _("Play my own cards"),
        "rules": _("Rules"),
        "scores": _("Score sheet"),
        "seated": _("You have your seat"),
        "stillOffline": _(
            "Check that the table is open on the computer, and that this device is on the same "
            "Wi-Fi. If it still does not connect, scan the code again or try another browser."
        ),
        "tapACard": _("Tap a card to raise it"),
        "tapAgain": _("Tap again or flick up to play"),
        "you": _("You"),
        "yourCards": _("Your cards"),
        "yourName": _("Your name"),
        "yourPortrait": _("Your portrait"),
        "yourSeat": _("Your seat"),
    }


def card_names() -> dict[str, str]:
    """The cards of every deck, by their codes."""
    return {card.code: card_name(card) for deck in Deck for card in deck.cards}


def portrait_name(portrait: str) -> str:
    return _("Hound") if portrait == HOUND else NAMES[Character(portrait)]()


def goal(rules: Rules) -> str:
    if rules.win_at is None:
        return hands_text(rules.hand_limit or 0)
    return _("Play to {goal}", goal=rules.win_at)


def waiting_for(table: Table, seat: Seat, people: People) -> str:
    """Whose turn it is, for anyone else."""
    if table.phase is Phase.BIDDING:
        return _("{name} is bidding.", name=people.name(seat))
    if table.phase is Phase.EXCHANGE:
        return _("{name} is passing cards.", name=people.name(seat))
    return _("It is {name}’s turn.", name=people.name(seat))


def bid_status(table: Table, seat: Seat) -> str:
    """What a seat has bid, for its name plate."""
    call = table.bids[seat]
    if call is None:
        return _("Bidding…") if seat is table.turn and table.phase is Phase.BIDDING else ""
    return bid_label(table, seat, call)


def spades_note(table: Table) -> str:
    if table.phase is not Phase.PLAY or not table.rules.must_break_spades:
        return ""
    return _("Spades broken") if table.spades_broken else _("Spades unbroken")


def who_leads(table: Table, people: People) -> str:
    """Where a finished hand leaves the game, for a screen that has no side of its own."""
    assert table.result
    scores = {side: table.result.totals[side].score for side in table.rules.sides}
    first, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    gap, names = scores[first] - scores[second], listed(map(people.name, first.seats))
    if not gap:
        return _("The lead is shared, on {score}", score=figure(scores[first]))
    if table.rules.partners:
        return _("{names} lead by {gap}", names=names, gap=gap)
    return _("{name} leads by {gap}", name=names, gap=gap)


def request(number: int, name: str | None) -> str:
    """What a waiting browser asks of the host: the seat of ``name``, or else to be let in."""
    if name is None:
        return _(
            "Someone came without scanning the code. Their screen shows {number}.", number=number
        )
    return _(
        "Someone asks for {name}’s seat. Their screen shows {number}.", name=name, number=number
    )


def head_count(people: int, bots: int) -> str:
    counts = [plural("{count} person", "{count} people", people)]
    return " · ".join([*counts, plural("{count} bot", "{count} bots", bots)] if bots else counts)


def things_to_check() -> list[tuple[str, str]]:
    """What keeps a phone from connecting, the likeliest first."""
    return [
        (
            _("The same Wi-Fi"),
            _(
                "Put the phone on this computer’s Wi-Fi, and turn its mobile data off if that "
                "Wi-Fi has no internet. Guest networks and some hotspots keep devices apart."
            ),
        ),
        (
            _("The firewall"),
            _(
                "On Windows, open “Allow an app through Windows Firewall” and tick Spades, also "
                "if you once cancelled the prompt. In the Wi-Fi’s properties, make your home "
                "network Private. On a Mac or Linux, allow incoming connections to Spades."
            ),
        ),
        (_("A VPN"), _("Turn it off, on this computer and on the phone.")),
        (
            _("The phone’s browser"),
            _(
                "Allow it to reach nearby devices, and go on past a warning that the page is not "
                "secure. If Safari stays at “Connecting”, try Chrome."
            ),
        ),
    ]
