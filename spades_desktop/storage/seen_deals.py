"""The deals that the game has shown, each with the play that showed it first."""

from spades_desktop.storage.entry_files import EntryFiles


class SeenDeals(EntryFiles[str]):
    """The first play of each deal, filed by the first letter of the deal's digest."""

    def first_play(self, deal: str) -> str | None:
        return self.read(deal[0]).get(deal)

    def claim(self, deal: str, play: str) -> bool:
        """Notes ``play`` as the first, unless there has been one. Says whether it is the first."""
        if self.first_play(deal) is None:
            self.add(deal[0], deal, play)
        return self.first_play(deal) == play
