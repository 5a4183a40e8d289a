"""``spades family``: opens the game at the family table's lobby, and prints the link."""

from argparse import Namespace
from typing import TYPE_CHECKING

from spades_desktop.cli.output import Failure, rules_named
from spades_desktop.cli.play import open_window
from spades_desktop.family.addresses import home_addresses

if TYPE_CHECKING:
    from spades_desktop.ui.context import Context


def run(options: Namespace) -> int:
    rules = None if options.rules is None else rules_named(options.rules)
    address = options.listen or next(iter(home_addresses()), None)
    if address is None:
        raise Failure("spades family: this computer is on no home network")

    def open_lobby(app: "Context") -> None:
        # Imported here, so that no text command loads pygame.
        from spades_desktop.ui.main import CannotPlay
        from spades_desktop.ui.screens.family.host import open_lobby_at

        try:
            link = open_lobby_at(app, rules, address, options.port)
        except OSError as error:
            place = address if options.port is None else f"{address}:{options.port}"
            cause = str(error.strerror).partition(" (")[0]  # the rest repeats the address
            raise CannotPlay(f"spades family: cannot listen on {place}: {cause}") from None
        print(link, flush=True)

    return open_window(open_lobby, options)
