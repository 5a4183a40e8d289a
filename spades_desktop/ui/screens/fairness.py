"""How the deal works, and the player's cards beside what chance gives."""

from spades_desktop.progress.fairness import Luck, luck_of_the_deal
from spades_desktop.text.catalogue import Message, _, number, plural
from spades_desktop.ui import pages
from spades_desktop.ui.render.art.emblems import cards_emblem
from spades_desktop.ui.screens.parts.pieces import note, section
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Image,
    Label,
    Panel,
    Panes,
    Row,
    Style,
    Tone,
    Widget,
)

_PROMISES = {
    Message("The deal"): Message(
        "Each new game draws a number from your computer’s source of randomness. That number alone "
        "decides every deal, before a card is played. The score, the bots’ level and the way "
        "you play have no part in it."
    ),
    Message("What the bots see"): Message(
        "Each bot, your partner included, sees its own cards, the bids, the score and the cards "
        "played: just what you would see in its seat. Hints know no more than you do."
    ),
    Message("Check it yourself"): Message(
        "Copy the number from a game’s page, and play it as a code at any level: the deals are "
        "the same. To shuffle without this program, sort the cards by the SHA-256 of "
        "number/hand/card, as in 12345/1/AS. North takes the first 13, then East, South and West."
    ),
}


class FairnessScreen(SavedGamesScreen):
    fixed_title = Message("Are the deals fair?")

    def games_changed(self) -> None:
        self._luck = luck_of_the_deal(self.history.summaries())
        self.refresh()

    def build(self) -> Widget:
        sections = [section(heading(), words()) for heading, words in _PROMISES.items()]
        check = Button("code", _("Play a code"), self.app.link(pages.PLAY_A_CODE, False))
        sections[-1] = Column(sections[-1].stretch_down(), check)
        promises = Panes(*(Panel(each, padding=22).grow(basis=300) for each in sections))
        return Column(self.progress(), *self._your_cards(), promises, gap=16)

    def _your_cards(self) -> list[Widget]:
        if not self._luck:
            words = _("Finish a hand to see your cards beside what chance gives.")
            return [Panel(Label(words, Style.STRONG, align="centre")).stretch_down()]
        aces, spades = self._luck.aces, self._luck.spades
        heading = plural(
            "Your cards, over {count} hand", "Your cards, over {count} hands", aces.hands
        )
        panels = Panes(
            self._luck_panel(_("Aces a hand"), ("AH", "AC", "AD"), aces),
            self._luck_panel(_("Spades a hand"), ("4S", "9S", "QS"), spades),
        )
        return [Label(heading, Style.TITLE), panels.stretch_down()]

    def _luck_panel(self, caption: str, cards: tuple[str, ...], luck: Luck) -> Widget:
        verdict = _("A lucky run") if luck.dealt > luck.expected else _("A lean run")
        chance = _(
            "Chance gives {expected}, and {low} to {high} for 19 players in 20.",
            expected=number(luck.expected, 2),
            low=number(max(0.0, luck.expected - luck.margin), 2),
            high=number(luck.expected + luck.margin, 2),
        )
        words = Column(
            Label(caption, Style.STRONG),
            Label(number(luck.dealt, 2), Style.DISPLAY),
            Label(_("The usual range") if luck.usual else verdict, Style.STRONG, Tone.US),
            note(chance),
            gap=0,
        )
        style = self._preferences.deck_style
        fan = Image(lambda theme: cards_emblem(cards, style, theme.px(110 if theme.short else 180)))
        return Panel(Centred(Row(fan, words.grow(basis=200), gap=20)), padding=22).grow(basis=440)
