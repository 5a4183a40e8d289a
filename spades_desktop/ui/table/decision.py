"""One decision of the person's, from being asked to being made."""

from collections.abc import Callable

import pygame

from spades_desktop.coach.advice import Advice
from spades_desktop.coach.reasons import Way
from spades_desktop.engine import BlindNil, BlindSix, Hand, Look, Move, Phase, Play
from spades_desktop.play.automatic import turns_up_unasked
from spades_desktop.play.match import Match, Objection
from spades_desktop.play.status import Asking
from spades_desktop.storage import BlindNilQuestion
from spades_desktop.text import prompts
from spades_desktop.text.catalogue import _, plural, sentences
from spades_desktop.text.moments import bag_warning
from spades_desktop.text.narration import NO_BIDS, read_received
from spades_desktop.text.reasons import word_clue, word_explanation, word_lead, word_plan
from spades_desktop.ui.table.bidder import BID, Bidder
from spades_desktop.ui.table.messages import AdviceStrip, MessageStrip
from spades_desktop.ui.table.panels import (
    BLIND_NIL,
    BLIND_SIX,
    LOOK,
    blind_nil_panels,
    blind_six_panels,
    exchange_panels,
    quiet_offer,
)
from spades_desktop.ui.table.picker import HAND, Picker
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Row, Style, Widget
from spades_desktop.ui.toolkit.widgets.base import Align

_QUIET_OFFER_SECONDS = 3


class Decision:
    def __init__(
        self,
        host: Host,
        preferences: Preferences,
        match: Match,
        propose: Callable[[Move], None],
        claim: Callable[[], None],
        ask_why: Callable[[], None],
    ) -> None:
        self._host, self._preferences, self._match = host, preferences, match
        self._propose, self._claim, self._ask_why = propose, claim, ask_why
        self.view = match.view
        self.advice: Advice | None = None
        self.picker: Picker | None = None
        self.bidder: Bidder | None = None
        self._people = preferences.people(match.saved)
        if self.view.phase is not Phase.BIDDING:
            self.picker = Picker(self.view, preferences.settings, propose)
        elif self.view.hand is not None:
            self.bidder = Bidder(self.view, self._people, propose)
        is_quiet = preferences.settings.blind_nil is BlindNilQuestion.QUIET
        self._offers_quietly = is_quiet and self.view.legal == (Look(), BlindNil())
        self._seconds_offered = 0.0
        lesson = match.kind.lesson
        self._scripted = lesson.next_move(self.view) if lesson else None
        self._shows_advice = False
        self._lead, self._note = "", self._scripted.prompt() if self._scripted else ""
        if self._scripted and self.picker and isinstance(self._scripted.move, Play):
            if self._scripted.is_quiz:
                self.picker.offer_none()
            else:
                self.picker.offer_only(self._scripted.move.card)
        if self._scripted and not self._scripted.is_quiz:
            self._select(self._scripted.move)  # a raised card must not contradict the prompt

    @property
    def control(self) -> str:
        """The id of the control that answers it."""
        if self.picker or self.bidder:
            return HAND if self.picker else BID
        buttons: dict[Move, str] = {BlindNil(): BLIND_NIL, BlindSix(): BLIND_SIX}
        return buttons.get(self.advice.move, LOOK) if self.advice else LOOK

    @property
    def awaits_hint(self) -> bool:
        return isinstance(status := self._match.status, Asking) and status.hint is not None

    @property
    def spoken(self) -> list[str]:
        if self._offers_quietly:
            return [_("Your cards are face down.")]
        if self.view.phase is not Phase.PLAY:
            return self.panels()[0].reading()
        parts = [self._lead or prompts.turn(self.view), self._note or self._reminders()]
        if self._match.can_claim:
            parts.append(_("The rest are yours: press A to claim them."))
        return [sentences(*parts)]

    def resume(self) -> None:
        """Catches up after another screen, which may have taken a click or changed a setting."""
        self._people = self._preferences.people(self._match.saved)
        if self.bidder:
            self.bidder.people = self._people
        if self.picker:
            self.picker.let_go()
            self.picker.follow(self._preferences.settings)

    def let_time_pass(self, seconds: float) -> None:
        """Turns the cards up if the quiet offer of a blind bid is left alone for long enough."""
        runs_out = self._offers_quietly and turns_up_unasked(self.view, self._preferences.settings)
        if runs_out and not self.awaits_hint:
            self._seconds_offered += seconds
            if self._seconds_offered >= _QUIET_OFFER_SECONDS:
                self._propose(Look())

    def on_the_cards(self) -> Widget | None:
        return quiet_offer(self._propose, self._ask_in_full) if self._offers_quietly else None

    def _ask_in_full(self) -> None:
        self._offers_quietly = False
        self._host.top.refresh(LOOK)
        self._host.ignore_double_click()
        for line in self.spoken:
            self._host.say(line)

    def key(self, event: pygame.Event) -> bool:
        return self.bidder is not None and self.bidder.key(event, self._host.time)

    def prompt(self, lead: str, question: str) -> None:
        """Ask in these words, in place of the usual ones."""
        self._lead, self._note = lead, question

    def advise(self, advice: Advice) -> None:
        self._offers_quietly = False
        self.advice, self._shows_advice = advice, True
        reason = advice.reason
        self._tell(word_lead(reason, self._people), word_explanation(reason, self._people))
        self._select(advice.move)

    def refuse(self, objection: Objection) -> None:
        self._shows_advice = False
        self._tell(
            _("Not quite.") if self._scripted else "", prompts.objection(objection, self._people)
        )
        if self._scripted:
            self._select(self._scripted.move)

    def message(self) -> Widget | None:
        """The strip that goes under the trick."""
        if self.view.phase is not Phase.PLAY:
            return None
        advice = None if self._match.can_claim else self._advice_strip()
        return advice or MessageStrip(self._words())

    @property
    def counted_cards(self) -> Hand:
        """The cards that the hint for a bid counts as tricks."""
        means = self.advice.reason.means if self.advice else None
        is_counted = means and means.way is Way.COUNT and not self.view.rules.bids_count_trumps
        return means.cards if means and is_counted else ()

    def _advice_strip(self) -> Widget | None:
        if not (self.advice and self._shows_advice) or self.awaits_hint:
            return None
        reason, people = self.advice.reason, self._people
        has_figures = self.advice.analysis and self.advice.analysis.options[1:]
        why = Button("why", _("Why?"), self._ask_why, small=True) if has_figures else None
        plan, clue = word_plan(reason, people), word_clue(reason, people)
        return AdviceStrip(self._lead, plan, clue, why, self._host.theme)

    def _words(self) -> Widget:
        note = self._note_label()
        if self._match.can_claim:
            words = note or Label(
                plural(
                    "You take the last trick whatever happens.",
                    "You take the last {count} tricks whatever happens.",
                    self.view.tricks_left,
                )
            )
            claim = Button("claim", _("Claim"), self._claim, small=True)
            return Row(words.grow(basis=100), claim, gap=16)
        return note or Label(self._reminders(), align="centre", lead=prompts.turn(self.view))

    def _reminders(self) -> str:
        view = self.view
        parts = [prompts.duty(view), bag_warning(view, view.rules.side_of(view.seat))]
        if view.received and not view.tricks:  # at speed they were gone in a moment
            parts.append(read_received(view, self._people))
        if view.bids_itself and not view.tricks:
            parts.append(NO_BIDS())
        return sentences(*parts)

    def panels(self) -> list[Widget]:
        if self.view.phase is Phase.PLAY or not self._advice_strip():
            return self._panels(self._note_label())
        *roomy, least = self._panels(None)
        with_advice = [Column(panel, self._advice_strip(), gap=8) for panel in roomy]
        return [*with_advice, Column(self._advice_strip(), least, gap=6)]

    def _panels(self, note: Widget | None) -> list[Widget]:
        if self.bidder:
            return self.bidder.panels(note)
        if self._offers_quietly:
            return []
        if self.view.blind_six_is_open:
            return blind_six_panels(self.view, note, self._propose)
        if self.picker is None:
            return blind_nil_panels(self._preferences, self.view, note, self._propose)
        if self.picker.to_pass:
            return exchange_panels(self.view, self._people, note, self.picker)
        return []

    def _select(self, move: Move) -> None:
        if self.picker:
            self.picker.suggest(move)
        if self.bidder:
            self.bidder.suggest(move)

    def _note_label(self) -> Widget | None:
        align: Align = "left" if self.bidder else "centre"  # like the words that it replaces
        if self.awaits_hint:
            return Label(_("Thinking…"), align=align)
        prominent = self.view.phase is Phase.PLAY or self._match.kind.lesson
        style = Style.BODY if prominent else Style.SMALL
        return Label(self._note, style, align=align, lead=self._lead) if self._note else None

    def _tell(self, lead: str, note: str) -> None:
        self._lead, self._note = lead, note
        self._host.say(f"{self._lead} {note}".strip())
