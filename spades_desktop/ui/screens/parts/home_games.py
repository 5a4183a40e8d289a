"""The home screen's ways to start a game."""

from dataclasses import dataclass
from functools import partial

from spades_desktop.engine import JOKERS_AND_DEUCES, STANDARD_RULES, VARIANTS, Rules
from spades_desktop.text.rules import UNNAMED, highlights, in_three_lines, rules_name, tagline
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.home_buttons import GameCard, Link
from spades_desktop.ui.screens.parts.pieces import Shelf
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Label,
    Row,
    Style,
    Tile,
    Tone,
    Widget,
)

_LAST_RULES = "last_rules"
_OFFERED = {**STANDARD_RULES, **VARIANTS, "jokers": JOKERS_AND_DEUCES}  # by their buttons' ids
_IDS = {rules: name for name, rules in _OFFERED.items()}
_CARDS = {
    "250": ((190, 36, 54), "JD", "A quick game"),
    "500": ((29, 52, 99), "KC", "The full game"),
}


def button_for(rules: Rules) -> str:
    """The id of the button that starts a game under them."""
    return _IDS.get(rules, _LAST_RULES)


def rules_of(button: str, last_rules: Rules) -> Rules | None:
    return last_rules if button == _LAST_RULES else _OFFERED.get(button)


@dataclass(frozen=True)
class NewGames:
    app: Context
    default: str  # the id of what Enter does

    def standard(self, *, spelt_out: bool) -> Widget:
        return Shelf(*(self._standard(name, spelt_out) for name in STANDARD_RULES), gap=16)

    def variants(self) -> Widget:
        return Shelf(*map(self._variant, VARIANTS), gap=8)

    def _standard(self, name: str, spelt_out: bool) -> Widget:
        rules, (ink, court_card, remark) = STANDARD_RULES[name], _CARDS[name]
        card = GameCard(
            name,
            ink,
            (court_card, self.app.preferences.deck_style),
            remark,
            highlights(rules) if spelt_out else (),
            partial(self.app.new_game, rules),
            primary=name == self.default,
        )
        card.description = ". ".join([f"Play to {name}", remark, *highlights(rules)])
        return card.grow(basis=230)

    def _variant(self, name: str) -> Widget:
        content = Column(
            Label(rules_name(VARIANTS[name], ()), Style.STRONG, align="centre"),
            Label(tagline(name), Style.SMALL, Tone.MUTED, "centre"),
            gap=0,
        )
        tile = Tile(name, content, partial(self.app.new_game, VARIANTS[name]), padding=(10, 9))
        tile.primary, tile.weight = name == self.default, 1
        return tile

    def others(self) -> Widget:
        last = self.app.preferences.settings.last_rules
        return Row(
            None if last in _IDS else self._starter(_LAST_RULES, last),
            self._starter(_IDS[JOKERS_AND_DEUCES], JOKERS_AND_DEUCES),
            Link("house_rules", "House rules…", self.app.link(pages.HOUSE_RULES)),
            Row(  # these wrap together, so that neither is left alone on a line
                Link("game_number", "Game number…", self.app.link(pages.GAME_NUMBER)),
                Link("challenge", "Challenge…", self.app.link(pages.TAKE_CHALLENGE, False)),
                gap=4,
                align="centre",
            ),
            gap=4,
            align="centre",
        )

    def _starter(self, id: str, rules: Rules) -> Widget:
        link = Link(id, self._name_of(rules), partial(self.app.new_game, rules))
        link.primary = id == self.default
        return link

    def _name_of(self, rules: Rules) -> str:
        name = rules_name(rules, self.app.preferences.settings.rule_sets)
        return "Last house rules" if name == UNNAMED() else name

    def explanation(self, rules: Rules) -> Widget:
        """Of the game that the pointer or the focus is on."""
        name = button_for(rules)
        lines = in_three_lines(name) if name in VARIANTS else highlights(rules)
        title = Label(self._name_of(rules), Style.STRONG, Tone.GOLD)
        return Column(title, *(Label(line, Style.SMALL) for line in lines), gap=2)
