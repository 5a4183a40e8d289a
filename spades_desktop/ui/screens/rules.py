"""The Rules page, made from a set of rules."""

from spades_desktop.engine import RULES_500, Rules
from spades_desktop.play.kinds.daily import DAILY_RULES
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.daily import HOW_IT_WORKS
from spades_desktop.text.rules import rules_names, sections
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import section
from spades_desktop.ui.toolkit.dialog import Dialog
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    Style,
    Widget,
)


def rules_in_play(app: Context, rules: Rules) -> Screen:
    """The page for these rules. The daily deal has its own, as nobody wins it."""
    if rules != DAILY_RULES:
        return RulesScreen(app, rules, browse=False)
    words, usual = "\n\n".join(line() for line in HOW_IT_WORKS), app.link(pages.RULES, RULES_500)
    return Dialog(app.shell, _("The daily deal"), words, _("The 500 rules"), usual)


class RulesScreen(FramedScreen):
    fixed_title = Message("How to play")
    width = 940

    def __init__(self, app: Context, rules: Rules, *, browse: bool = True) -> None:
        """With ``browse``, the player can turn to any other set."""
        super().__init__(app)
        self.rules = rules
        self._sets = rules_names(app.store.settings.rule_sets, [rules])
        self._browse = browse

    def build(self) -> Widget:
        parts = (section(heading, *words) for heading, words in sections(self.rules).items())
        chooser = Stepper(
            "rule_set", _("Rule set"), self._sets, self.rules, self._turn_to, bare=True
        )
        heading = Row(
            Label(self._sets[self.rules], Style.TITLE).grow(), chooser if self._browse else None
        )
        return Panel(Column(heading, Scroll(Column(*parts, gap=24)), gap=16), padding=28)

    def _turn_to(self, rules: Rules) -> None:
        self.rules = rules
