"""The row of choices that narrows the statistics to some of the games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from spades_desktop.bots.levels import Level
from spades_desktop.progress.statistics import Selection
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Settings
from spades_desktop.text.catalogue import _
from spades_desktop.text.rules import rules_names
from spades_desktop.text.settings import LEVEL_WORDS
from spades_desktop.ui.toolkit.widgets import Row, Stepper, Widget


def filters(
    selection: Selection,
    games: Sequence[Summary],
    settings: Settings,
    select: Callable[[Selection], object],
) -> Widget:
    def stepper(field: str, caption: str, options: Mapping[Any, str]) -> Widget:
        def choose(value: object) -> None:
            changes: dict[str, Any] = {field: value}
            select(replace(selection, **changes))

        chosen = getattr(selection, field)
        return Stepper(field, caption, options, chosen, choose, bare=True).grow(basis=220)

    rule_sets = rules_names(settings.rule_sets, (game.rules for game in games))
    levels = {level: _("Against {level}", level=LEVEL_WORDS[level]()) for level in Level}
    kinds = {False: _("Unassisted games"), True: _("Assisted games"), None: _("All games")}
    return Row(
        stepper("rules", _("Rules"), {None: _("Any rules")} | rule_sets),
        stepper("opponents", _("Opponents"), {None: _("Any opponents")} | levels),
        stepper("assisted", _("Help"), kinds),
    )
