"""The command line's grammar."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from spades_desktop import __version__
from spades_desktop.arena import parse_team
from spades_desktop.bots.levels import Level
from spades_desktop.cli import advise, bot, family, match, play, replay, review
from spades_desktop.cli.output import RULES_CHOICES, complain
from spades_desktop.engine import Seat
from spades_desktop.family.addresses import USUAL_PORT, may_listen_on
from spades_desktop.formats.game_number import MAX_DIGITS, parse_game_number
from spades_desktop.resources import asset
from spades_desktop.storage import Speed
from spades_desktop.text.catalogue import languages

_SPEEDS = [speed.value for speed in Speed]
_MAX_SEED = 2**64 - 1
_LICENCES = asset("LICENCES.txt")  # only in an executable, which bundles others' software
_LEVEL: dict[str, Any] = {
    "type": str.lower,
    "choices": [level.value for level in Level],
    "metavar": "LEVEL",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message} (see {self.prog} --help)")
        self.exit(2)


def parse(arguments: Sequence[str] | None) -> Namespace:
    """The options, with ``run`` set to the function that carries them out."""
    parser = _Parser(prog="spades", description="The card game Spades. With no command, the game.")
    parser.add_argument("--version", action="version", version=f"Spades {__version__}")
    parser.add_argument(
        "--rules", dest="game_rules", metavar="R", help=f"start a new game: {RULES_CHOICES}"
    )
    parser.add_argument(
        "--seed",
        dest="game_seed",
        type=_seed,
        metavar="N",
        help="deal the game with this number; a game whose number was chosen counts as assisted",
    )
    parser.add_argument("--speed", type=str.lower, choices=_SPEEDS, help="of the animation")
    _add_language(parser, default=None)
    if _LICENCES.exists():
        printing: dict[str, Any] = {"action": "store_const", "dest": "run", "const": _licences}
        parser.add_argument("--licences", help="print those of the bundled software", **printing)
    parser.set_defaults(run=play.run)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int], summary: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    _add_family(command("family", family.run, "open a table at which phones are seats"))
    _add_files(command("replay", replay.run, "check records and print their score sheets"))
    _add_advise(command("advise", advise.run, "say what the seat on turn should do"))
    _add_review(command("review", review.run, "say what a seat's decisions cost, hand by hand"))
    _add_match(command("match", match.run, "play duplicate games between bots"))
    _add_bot(command("bot", bot.run, "play over the bot protocol"))

    options = parser.parse_args(arguments)
    for_the_game = (options.game_rules, options.game_seed, options.speed)
    if options.command and any(value is not None for value in for_the_game):
        parser.error(f"the options of {options.command} go after its name")
    return options


def _add_family(parser: ArgumentParser) -> None:
    _add_language(parser)
    add = parser.add_argument
    add("--rules", metavar="R", help=f"{RULES_CHOICES} (default: the last played)")
    add("--listen", type=_address, metavar="ADDRESS", help="a private address of this computer")
    ports = _whole_number(0, 65_535)
    add("--port", type=ports, metavar="N", help=f"0 for any (default: {USUAL_PORT}, if it is free)")


def _add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a game record, or a pattern: *.json"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a file")


def _add_language(parser: ArgumentParser, default: object = SUPPRESS) -> None:
    codes: dict[str, Any] = {"type": _language, "choices": languages(), "default": default}
    parser.add_argument("--language", help="of the window and of the sentences", **codes)


def _language(text: str) -> str:
    """The language alone, from a code that may name a country too, as ``es_MX`` does."""
    return text.strip().lower().replace("_", "-").partition("-")[0]


def _add_seed(parser: ArgumentParser, default: int | None = 0) -> None:
    words = "for the bot's sampling"
    parser.add_argument("--seed", type=_seed, default=default, metavar="N", help=words)


def _add_advise(parser: ArgumentParser) -> None:
    _add_files(parser)
    parser.add_argument("--bot", default="expert", help="%(choices)s (default: expert)", **_LEVEL)
    _add_seed(parser, default=None)
    _add_language(parser)


def _add_review(parser: ArgumentParser) -> None:
    _add_files(parser)
    seats: dict[str, Any] = {"type": str.upper, "choices": [seat.name for seat in Seat]}
    parser.add_argument("--seat", default="S", help="whose decisions (default: S)", **seats)
    _add_language(parser)


def _add_bot(parser: ArgumentParser) -> None:
    parser.add_argument("level", help="%(choices)s", **_LEVEL)
    _add_seed(parser)


def _add_match(parser: ArgumentParser) -> None:
    add = parser.add_argument
    for side in ("--ns", "--ew"):
        add(side, required=True, type=_team, metavar="BOT", help="a level, exec:COMMAND, or A,B")
    add("--rules", default="500", metavar="R", help=f"{RULES_CHOICES} (default: 500)")
    games = _whole_number(1, 1_000_000)
    add("--games", type=games, default=100, metavar="N", help="rounded up to even (default: 100)")
    add("--seed", type=_seed, metavar="N", help="fix the deals (default: fresh ones)")
    add("--jobs", type=_whole_number(1, 256), metavar="N", help="processes (default: one a core)")
    seconds = _whole_number(1, 86_400)
    add("--timeout", type=seconds, default=10, metavar="S", help="an exec: bot's seconds a move")
    add("--json", action="store_true", help="print one line of JSON")


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.strip().isdecimal() and len(text) <= MAX_DIGITS and lowest <= int(text) <= highest:
            return int(text)
        raise ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")

    return convert


def _address(text: str) -> str:
    if may_listen_on(text.strip()):
        return text.strip()
    raise ArgumentTypeError("must be a private IPv4 address such as 192.168.1.20, or 127.0.0.1")


def _seed(text: str) -> int:
    number = parse_game_number(text)
    if number is None or not 0 <= number <= _MAX_SEED:
        raise ArgumentTypeError(f"must be a whole number from 0 to {_MAX_SEED}")
    return number


def _team(text: str) -> tuple[str, str]:
    try:
        return parse_team(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _licences(options: Namespace) -> int:
    print(_LICENCES.read_text("utf-8"), end="")
    return 0
