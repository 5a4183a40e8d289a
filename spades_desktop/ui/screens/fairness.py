"""How the deal works, and the player's cards beside what chance gives."""

from spades_desktop.progress.fairness import Luck, luck_of_the_deal
from spades_desktop.text.wording import counted
from spades_desktop.ui import pages
from spades_desktop.ui.screens.parts.pieces import Shelf, note, section
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)

_PROMISES = {
    "The deal": (
        "Each new game draws a number from your computer’s source of randomness. That number alone "
        "decides every deal, before a card is played. The score, the bots’ level and the way "
        "you play have no part in it."
    ),
    "What the bots see": (
        "Each bot, your partner included, sees its own cards, the bids, the score and the cards "
        "played: just what you would see in its seat. Hints know no more than you do."
    ),
    "Check it yourself": (
        "Copy a game’s number from History, and start a game from it at any level: the deals are "
        "the same. To shuffle without this program, sort the cards by the SHA-256 of "
        "number/hand/card, as in 12345/1/AS. North takes the first 13, then East, South and West."
    ),
}


class FairnessScreen(SavedGamesScreen):
    width = 940

    def games_changed(self) -> None:
        self._luck = luck_of_the_deal(self.history.summaries())
        self.refresh()

    def build(self) -> Widget:
        promises = (section(heading, words) for heading, words in _PROMISES.items())
        return page(
            "Fairness",
            Column(self.progress(), self._your_cards(), *promises, gap=20),
            Button("game_number", "Game number…", self.app.link(pages.GAME_NUMBER)),
            Spacer(),
            Button("done", "Done", self.back, primary=True),
        )

    def _your_cards(self) -> Widget:
        if not self._luck:
            return section(
                "Your cards", "Finish a hand to see your cards beside what chance gives."
            )
        hands = counted(self._luck.aces.hands, "hand")
        panels = (
            _luck_panel("aces a hand", self._luck.aces),
            _luck_panel("spades a hand", self._luck.spades),
        )
        return Column(section(f"Your cards, over {hands}"), Shelf(*panels), gap=8)


def _luck_panel(caption: str, luck: Luck) -> Widget:
    low, high = max(0.0, luck.expected - luck.margin), luck.expected + luck.margin
    if luck.usual:
        verdict = "The usual range"
    else:
        verdict = "A lucky run" if luck.dealt > luck.expected else "A lean run"
    headline = Row(Label(f"{luck.dealt:.2f}", Style.FIGURE), Label(caption), gap=10)
    chance = f"Chance gives {luck.expected:.2f}, and {low:.2f} to {high:.2f} for 19 players in 20."
    content = Column(headline, Label(verdict, Style.CAPTION, Tone.US), note(chance), gap=2)
    return Panel(content, inset=True).grow(basis=240)
