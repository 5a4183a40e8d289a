"""More games: the variants, the player's own sets of rules, and a friend's code."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from spades_desktop.engine import SHIPPED_RULES, STANDARD_RULES, Nil, Rules
from spades_desktop.play.house_rules import playable
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.rules import highlights, length, rules_name
from spades_desktop.text.wording import short_call_name
from spades_desktop.ui import pages
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.banners import CODE, NEW_RULES, OWN_RULES, banner
from spades_desktop.ui.screens.parts.banner import Banner
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import group_heading, note
from spades_desktop.ui.screens.parts.tiles import PanelTile, picture_tile
from spades_desktop.ui.toolkit.widgets import Cells, Column, Label, Padded, Row, Style, Widget

_MOST_COLUMNS, _NARROWEST_TILE = 5, 200
_TAGLINES = {
    "solo": Message("No partners: all play alone"),
    "suicide": Message("One partner must bid Nil"),
    "whiz": Message("Bid your spade count, or Nil"),
    "mirror": Message("Always bid your spade count"),
    "jokers-and-deuces": Message("Four trumps above the ace"),
    "koz-maca": Message("Top the best card if you can"),
    "call-break": Message("Five hands, no partners"),
}
_COUNTRIES = {"koz-maca": Message("Turkey"), "call-break": Message("South Asia")}


class _Offer(NamedTuple):
    id: str
    banner: str
    title: str
    tagline: str
    action: Callable[[], object]
    rules: Rules | None = None


class MoreGames(FramedScreen):
    fixed_title = Message("More games")

    def build(self) -> Widget:
        keys = [key for key in SHIPPED_RULES if key not in STANDARD_RULES]
        groups = {
            _("Twists on Spades"): [self._shipped(key) for key in keys if key not in _COUNTRIES],
            _("Around the world"): [self._shipped(key) for key in keys if key in _COUNTRIES],
            _("Your own"): self._own(),
        }
        groups = {heading: offers for heading, offers in groups.items() if offers}
        fit = self.host.area.width // self.host.theme.text_px(_NARROWEST_TILE)
        columns = 1 if self.one_column else min(_MOST_COLUMNS, fit)
        spans = [min(columns, len(offers)) for offers in groups.values()]
        if spans[-2] + spans[-1] < columns:  # the last group takes the rest of its line
            spans[-1] = columns - spans[-2]
        cells: list[Widget] = []
        for (heading, offers), span in zip(groups.items(), spans, strict=True):
            tiles = Cells([self._tile(offer) for offer in offers], min(span, len(offers)))
            cells.append(Column(group_heading(heading), tiles.stretch_down(), gap=8))
        return Cells(cells, columns, spans)

    def _shipped(self, key: str) -> _Offer:
        rules = SHIPPED_RULES[key]
        play = partial(self.app.new_game, rules)
        return _Offer(key, key, rules_name(rules, ()), _TAGLINES[key](), play, rules)

    def _own(self) -> list[_Offer]:
        """Every saved set, and the rules last played if they were never saved."""
        settings, link = self._preferences.settings, self.app.link
        named = [(each.name, each.rules) for each in settings.rule_sets]
        known = (*SHIPPED_RULES.values(), *(playable(rules) for _name, rules in named))
        if playable(settings.last_rules) not in known:
            named.insert(0, (_("Last house rules"), settings.last_rules))
        saved = (
            _Offer(
                f"own {index}",
                OWN_RULES,
                name,
                _in_brief(rules),
                partial(self.app.new_game, rules),
                rules,
            )
            for index, (name, rules) in enumerate(named)
        )
        edit, enter = link(pages.HOUSE_RULES), link(pages.PLAY_A_CODE, False)
        return [
            *saved,
            _Offer("edit", NEW_RULES, _("Make your own"), _("Change any rule, and save it"), edit),
            _Offer("code", CODE, _("Play a code"), _("The same deals as a friend"), enter),
        ]

    def _tile(self, offer: _Offer) -> Widget:
        style, last = self._preferences.deck_style, self._preferences.settings.last_rules
        country = _COUNTRIES[offer.id]() if offer.id in _COUNTRIES else ""
        if self.one_column:

            def picture(height: int) -> Surface:
                nil = short_call_name(Nil())
                return banner(offer.banner, (height * 5 // 4, height), height // 8, style, nil)

            tile = picture_tile(
                offer.id, picture, offer.title, offer.tagline, offer.action, status=country
            )
        else:
            tile = _BannerTile(offer, country, style)
        tile.primary = offer.rules is not None and playable(offer.rules) == playable(last)
        return tile


def _in_brief(rules: Rules) -> str:
    """Its length, and the first of its rules that neither standard game has."""
    usual = {line for each in STANDARD_RULES.values() for line in highlights(each)}
    own = [line for line in highlights(rules) if line not in usual]
    return " · ".join([length(rules), *own[:1]])


class _BannerTile(PanelTile):
    def __init__(self, offer: _Offer, country: str, style: DeckStyle) -> None:
        name = Row(
            Label(offer.title, Style.STRONG).grow(basis=0), note(country) if country else None
        )
        words = Padded(Column(name, note(offer.tagline), gap=2), 9, 5)
        content = Column(Banner(offer.banner, style).stretch_down(), words, gap=6)
        super().__init__(offer.id, content, offer.action, padding=(5, 5), fills=True)
